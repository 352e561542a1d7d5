#pragma once

#include <cstdint>
#include <string>

namespace fissura::test {

/// Damages a file's content in one to three places, the same way for the same seed. Most changes to text and JSON leave
/// it well-formed, so that they get past the parser to the code that uses the values.
std::string mutated(std::string bytes, std::uint32_t seed);

} // namespace fissura::test
