#include "core/dataset/export_record.h"

#include "core/base/json.h"

namespace fissura {

namespace fs = std::filesystem;

namespace {

/// The stamp of each file, by its path in the folder.
using Stamps = std::map<std::string, std::string>;

/// Any saving changes it, and it costs no reading.
std::string stampOf(const Path& file) {
    return fingerprintStartOf(file) + std::to_string(fs::last_write_time(file).time_since_epoch().count());
}

std::map<std::string, Stamps> exportsIn(const Path& record) {
    try {
        return fs::exists(record) ? readJson(record) : ParsedJson::object();
    } catch (const std::exception&) {
        // With a damaged record, no file is known to be ours.
        return {};
    }
}

void removeIfOurs(const Path& folder, const Path& place, const std::string& stamp,
                  const std::function<void(const Path&)>& protect) {
    const Path file = fs::weakly_canonical(folder / place);
    const Path inside = file.lexically_relative(fs::canonical(folder));
    if (inside.empty() || *inside.begin() == ".." || !fs::is_regular_file(file) || stampOf(file) != stamp)
        return;
    try {
        protect(file);
    } catch (const FileError&) {
        return;
    }
    fs::remove(file);
    for (Path parent = inside.parent_path(); !parent.empty() && fs::is_empty(folder / parent);
         parent = parent.parent_path())
        fs::remove(folder / parent);
}

} // namespace

void recordExport(const Path& folder, const std::string& name, const std::set<Path>& files,
                  const std::function<void(const Path&)>& protect) {
    const Path record = folder / ".fissura-export";
    std::map<std::string, Stamps> exports = exportsIn(record);
    const Stamps before = std::exchange(exports[name], {});
    for (const Path& file : files)
        exports[name][file.lexically_relative(folder).generic_string()] = stampOf(file);
    for (const auto& [place, stamp] : before)
        if (std::ranges::none_of(exports, [&](const auto& other) { return other.second.contains(place); }))
            removeIfOurs(folder, place, stamp, protect);
    writeWholeStream(record, [&](std::ostream& stream) {
        stream << ParsedJson(exports).dump(1, ' ', false, ParsedJson::error_handler_t::replace);
    });
}

} // namespace fissura
