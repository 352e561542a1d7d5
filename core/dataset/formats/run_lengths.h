#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace fissura {

/// COCO's masks: the lengths of runs of background and of object in turn, down each column from the left.
using RunLengths = std::vector<std::int64_t>;

/// COCO's compact text form. Reading throws `std::invalid_argument` if it is damaged.
std::string compressed(const RunLengths& runs);
RunLengths uncompressed(const std::string& text);

} // namespace fissura
