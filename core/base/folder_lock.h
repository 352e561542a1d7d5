#pragma once

#include <filesystem>
#include <optional>

namespace fissura {

/// Tries to claim a folder, until this object or its process ends. It is defined in `platform.cpp`.
class FolderLock {
public:
    explicit FolderLock(const std::filesystem::path& folder);
    ~FolderLock();
    FolderLock(const FolderLock&) = delete;
    FolderLock& operator=(const FolderLock&) = delete;

    /// Nothing if the file system has no such locks.
    std::optional<bool> isOurs() const { return ours_; }

private:
    int descriptor_;
    std::optional<bool> ours_;
};

} // namespace fissura
