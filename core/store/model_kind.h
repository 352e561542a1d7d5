#pragma once

#include "core/base/files.h"
#include "core/base/platform.h"

namespace fissura {

enum class ModelKind { Masks, Boxes };

/// The model that a user names, where nothing and "default" stand for the one that ships.
inline Path resolveModel(const Path& named, ModelKind kind) {
    if (!named.empty() && named != "default")
        return named;
    return shareFolder() / (kind == ModelKind::Masks ? "ernet.safetensors" : "rcnn.safetensors");
}

} // namespace fissura
