#pragma once

#include "core/base/files.h"

#include <nlohmann/json.hpp>

namespace fissura {

/// For writing. It keeps keys in their order, which makes it slow to read many.
using Json = nlohmann::ordered_json;
using ParsedJson = nlohmann::json;

/// Text that is not UTF-8, such as an odd file name, is replaced and never stops the writing.
inline std::string textOf(const Json& json, int indent = -1) {
    return json.dump(indent, ' ', false, Json::error_handler_t::replace);
}

/// The message of one of the library's exceptions, without its code.
inline std::string causeOf(const Json::exception& error) {
    const std::string message = error.what();
    return message.substr(message.find("] ") + 2, 200);
}

/// Throws `std::length_error` for text that would take too much stack or memory, before it builds anything.
/// The parser's own callback could count as well, but makes long lists take quadratic time.
inline ParsedJson parsedWithinLimits(const std::string& text) {
    int depth = 0, parts = 0;
    bool quoted = false;
    for (std::size_t i = 0; i < text.size(); ++i) {
        const char character = text[i];
        quoted = quoted != (character == '"');
        if (quoted) {
            i += character == '\\' ? 1 : 0;
            continue;
        }
        const bool opens = character == '[' || character == '{';
        depth += opens ? 1 : character == ']' || character == '}' ? -1 : 0;
        parts += opens || character == ',' || character == ':' ? 1 : 0;
        if (depth > 32)
            throw std::length_error("past the limit of 32 levels of nesting");
        if (parts > 20'000'000)
            throw std::length_error("past the limit of 20 million keys and values");
    }
    return ParsedJson::parse(text);
}

/// Throws an error that names the file unless it holds JSON within the limits.
inline ParsedJson readJson(const Path& file) {
    try {
        return parsedWithinLimits(readAnnotationFile(file));
    } catch (const std::length_error& error) {
        throw FileError(file, error.what());
    } catch (const Json::exception& error) {
        throw FileError(file, "not JSON in UTF-8: " + causeOf(error));
    }
}

} // namespace fissura
