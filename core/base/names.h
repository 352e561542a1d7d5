#pragma once

#include <algorithm>
#include <array>
#include <string_view>

namespace fissura {

/// The word for an enumerator, from a list in the order of the values.
template <class Enum, std::size_t count>
constexpr std::string_view nameIn(const std::array<std::string_view, count>& names, Enum value) {
    return names.at(static_cast<std::size_t>(value));
}

/// The enumerator for a word, or the first if the list lacks it.
template <class Enum, std::size_t count>
constexpr Enum valueIn(const std::array<std::string_view, count>& names, std::string_view name) {
    return static_cast<Enum>(static_cast<std::size_t>(std::ranges::find(names, name) - names.begin()) % count);
}

} // namespace fissura
