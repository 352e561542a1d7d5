#pragma once

#include "core/geo/georeference.h"

#include <optional>

namespace fissura {

/// By meaning: the text of one coordinate system varies with PROJ's version, and with what a thread has read before.
bool giveSamePlace(const std::optional<Georeference>& a, const std::optional<Georeference>& b);

} // namespace fissura
