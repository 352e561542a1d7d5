#pragma once

#include <filesystem>
#include <functional>
#include <stdexcept>
#include <string>

namespace fissura {

using Path = std::filesystem::path;

/// A failure that belongs to one file. Its message names the file, then the cause.
class FileError : public std::runtime_error {
public:
    FileError(const Path& file, const std::string& cause);

    const std::string& cause() const { return cause_; }

private:
    std::string cause_;
};

/// A new folder that only this user can enter. It goes, with all in it, when this does.
class TemporaryFolder {
public:
    TemporaryFolder();
    ~TemporaryFolder();
    TemporaryFolder(const TemporaryFolder&) = delete;
    TemporaryFolder& operator=(const TemporaryFolder&) = delete;

    const Path& path() const { return path_; }

private:
    Path path_;
};

/// Throws unless `file` is an ordinary file that is not empty and can be read.
void requireReadable(const Path& file);

std::string readWhole(const Path& file);

/// The text of a file of annotations or settings, without a byte order mark. Throws if it is past the limit.
std::string readAnnotationFile(const Path& file);

/// Lets `write` fill a temporary file that then replaces `file`, so that a failure leaves the old one intact.
void writeWhole(const Path& file, const std::function<void(const Path&)>& write);
void writeWholeStream(const Path& file, const std::function<void(std::ostream&)>& write);

/// Identifies a file's content by its size and a hash: of all of it up to 4 MiB, and of samples beyond that.
std::string fingerprintOf(const Path& file);
/// The part of it that follows from the size, which costs no reading.
std::string fingerprintStartOf(const Path& file);
bool haveSameContent(const Path& first, const Path& second);

/// An absolute path in which the folder is resolved and the name is not, so that a link keeps the name it is known by.
Path placeOf(const Path& file);

/// The extension in lower case, with its dot.
std::string extensionOf(const Path& file);

} // namespace fissura
