#pragma once

#include "core/base/files.h"

#include <vector>

namespace fissura {

/// Writes the mean of the weights of some models of one kind and config. That is a model only if one was trained on
/// from another, and it is then often better than any of them. It has the last one's record of training.
void averageModels(const std::vector<Path>& models, const Path& output);

} // namespace fissura
