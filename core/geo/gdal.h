#pragma once

#include "core/base/files.h"

#include <memory>

class GDALDataset;

namespace fissura {

/// Prepares GDAL, once: only the drivers that we use, no network, a capped cache, and no messages of its own.
void initialiseGdal();

/// GDAL's last error on this thread, without the file name that it likes to repeat.
std::string lastGdalError(const Path& file);

struct DatasetCloser {
    void operator()(GDALDataset* dataset) const;
};
using DatasetHandle = std::unique_ptr<GDALDataset, DatasetCloser>;

/// Closes a dataset that was being written, and throws if any of the writing failed.
void finishWriting(DatasetHandle dataset, const Path& file);

/// A file that only GDAL sees, for as long as this lives.
class MemoryFile {
public:
    /// One for GDAL to make.
    MemoryFile();
    explicit MemoryFile(std::string content);
    ~MemoryFile();
    MemoryFile(const MemoryFile&) = delete;
    MemoryFile& operator=(const MemoryFile&) = delete;

    const char* name() const { return name_.c_str(); }

private:
    std::string name_, content_;
};

} // namespace fissura
