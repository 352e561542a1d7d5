#pragma once

#include "core/store/record.h"

namespace fissura {

/// Makes one box of each object that several cells found, and leaves out those that the inspector has dealt with.
/// The best come first, each with the id of its first piece.
std::vector<Record> standingBoxes(const std::vector<Record>& found, const std::vector<Record>& dealtWith);

} // namespace fissura
