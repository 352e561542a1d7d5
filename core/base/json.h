#pragma once

#include "core/base/files.h"

#include <nlohmann/json.hpp>

namespace fissura {

using Json = nlohmann::ordered_json;

/// Text that is not UTF-8, such as an odd file name, is replaced and never stops the writing.
inline std::string textOf(const Json& json, int indent = -1) {
    return json.dump(indent, ' ', false, Json::error_handler_t::replace);
}

/// The message of one of the library's exceptions, without its code.
inline std::string causeOf(const Json::exception& error) {
    const std::string message = error.what();
    return message.substr(message.find("] ") + 2, 200);
}

/// Throws an error that names the file unless it holds JSON within the limits.
inline Json readJson(const Path& file) {
    try {
        return Json::parse(readAnnotationFile(file), [&](int depth, Json::parse_event_t, Json&) {
            if (depth > 32)
                throw FileError(file, "past the limit of 32 levels of nesting");
            return true;
        });
    } catch (const Json::exception& error) {
        throw FileError(file, "not JSON in UTF-8: " + causeOf(error));
    }
}

} // namespace fissura
