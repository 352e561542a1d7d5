#pragma once

#include <charconv>
#include <cmath>
#include <optional>
#include <string_view>

namespace fissura {

/// The finite number that is the whole of `text`, with a point as its decimal mark in every locale.
inline std::optional<double> numberIn(std::string_view text) {
    if (text.starts_with('+'))
        text.remove_prefix(1);
    double value = 0;
    const auto [stop, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    if (error != std::errc() || stop != text.data() + text.size() || !std::isfinite(value))
        return {};
    return value;
}

} // namespace fissura
