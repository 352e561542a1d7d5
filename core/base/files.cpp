#include "core/base/files.h"

#include "core/base/folder_lock.h"
#include "core/base/platform.h"

#include <algorithm>
#include <cerrno>
#include <cstdint>
#include <fstream>
#include <random>

namespace fissura {

namespace fs = std::filesystem;

namespace {

std::string lastSystemError() {
    return std::generic_category().message(errno);
}

/// A hidden folder beside a file, for its next version and whatever side files the writer makes.
/// It is named after the file, so that the next writer finds and removes the one that a killed process left.
class PartialFolder {
public:
    explicit PartialFolder(const Path& target) {
        fs::create_directories(target.parent_path());
        const std::string start = ".partial-" + std::to_string(fs::hash_value(target.filename())) + '-';
        for (int number = 0;;) {
            path_ = target.parent_path() / (start + std::to_string(number));
            const bool isNew = fs::create_directory(path_);
            const bool isOurs = lock_.emplace(path_).isOurs().value_or(isNew);
            if (isOurs && isNew)
                return;
            std::error_code stays;
            if (isOurs)
                fs::remove_all(path_, stays);
            if (!isOurs || stays)
                ++number;
        }
    }

    ~PartialFolder() {
        std::error_code ignored;
        fs::remove_all(path_, ignored);
    }

    PartialFolder(const PartialFolder&) = delete;
    PartialFolder& operator=(const PartialFolder&) = delete;

    Path file() const { return path_ / "partial"; }

private:
    Path path_;
    std::optional<FolderLock> lock_;
};

} // namespace

FileError::FileError(const Path& file, const std::string& cause)
    : std::runtime_error(file.string() + ": " + cause), cause_(cause) {}

TemporaryFolder::TemporaryFolder() {
    do
        path_ = fs::temp_directory_path() / ("fissura-" + std::to_string(std::random_device()()));
    while (!fs::create_directory(path_));
    fs::permissions(path_, fs::perms::owner_all);
}

TemporaryFolder::~TemporaryFolder() {
    std::error_code ignored;
    fs::remove_all(path_, ignored);
}

void requireReadable(const Path& file) {
    std::error_code error;
    const auto status = fs::status(file, error);
    if (!fs::exists(status))
        throw FileError(file, "there is no such file");
    if (!fs::is_regular_file(status))
        throw FileError(file, fs::is_directory(status) ? "this is a folder, not a file" : "not an ordinary file");
    if (!std::ifstream(file))
        throw FileError(file, "cannot be read: " + lastSystemError());
    if (fs::file_size(file) == 0)
        throw FileError(file, "the file is empty");
}

std::string readWhole(const Path& file) {
    requireReadable(file);
    std::string bytes(fs::file_size(file), ' ');
    if (!std::ifstream(file, std::ios::binary).read(bytes.data(), std::ssize(bytes)))
        throw FileError(file, "cannot be read: " + lastSystemError());
    return bytes;
}

std::string readAnnotationFile(const Path& file) {
    requireReadable(file);
    if (fs::file_size(file) > 256 << 20)
        throw FileError(file, "past the limit of 256 MiB for an annotation file");
    const std::string text = readWhole(file);
    return text.starts_with("\xEF\xBB\xBF") ? text.substr(3) : text;
}

void writeWhole(const Path& file, const std::function<void(const Path&)>& write) {
    if (fs::exists(file) && !fs::is_regular_file(file))
        throw FileError(file, "cannot be replaced, because it is not an ordinary file");
    const Path target = fs::weakly_canonical(fs::absolute(file));
    try {
        const PartialFolder folder(target);
        const Path partial = folder.file();
        write(partial);
        flushToDisk(partial);
        if (std::error_code ignored; fs::exists(target))
            fs::permissions(partial, fs::status(target).permissions(), ignored);
        fs::rename(partial, target);
    } catch (const std::system_error& error) {
        throw FileError(file, "cannot be written: " + error.code().message());
    }
}

void writeWholeStream(const Path& file, const std::function<void(std::ostream&)>& write) {
    writeWhole(file, [&](const Path& partial) {
        std::ofstream stream(partial, std::ios::binary);
        if (stream) {
            write(stream);
            stream.close();
        }
        if (!stream)
            throw FileError(file, "cannot be written: " + lastSystemError());
    });
}

std::string fingerprintOf(const Path& file) {
    requireReadable(file);
    const auto size = fs::file_size(file);
    const bool small = size <= 4 << 20;
    const std::uintmax_t sampleCount = small ? 1 : 16;
    std::ifstream stream(file, std::ios::binary);
    std::string sample(small ? size : 16 << 10, '\0');
    std::uint64_t hash = 0xcbf29ce484222325; // FNV-1a, which is the same on every system
    for (std::uintmax_t i = 0; i < sampleCount; ++i) {
        stream.seekg(
            static_cast<std::streamoff>((size - sample.size()) * i / std::max<std::uintmax_t>(sampleCount - 1, 1)));
        if (!stream.read(sample.data(), std::ssize(sample)))
            throw FileError(file, "cannot be read: " + lastSystemError());
        for (const char byte : sample)
            hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001b3;
    }
    return fingerprintStartOf(file) + std::to_string(hash);
}

std::string fingerprintStartOf(const Path& file) {
    std::error_code missing;
    return std::to_string(fs::file_size(file, missing)) + '-';
}

bool haveSameContent(const Path& first, const Path& second) {
    std::ifstream a(first, std::ios::binary), b(second, std::ios::binary);
    using Bytes = std::istreambuf_iterator<char>;
    return a && b && std::equal(Bytes(a), Bytes(), Bytes(b), Bytes());
}

Path placeOf(const Path& file) {
    return fs::weakly_canonical(fs::absolute(file).parent_path()) / file.filename();
}

std::string extensionOf(const Path& file) {
    std::string extension = file.extension().string();
    std::ranges::transform(extension, extension.begin(), [](unsigned char c) { return std::tolower(c); });
    return extension;
}

} // namespace fissura
