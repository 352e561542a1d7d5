#pragma once

#include "core/base/files.h"

#include <torch/nn/module.h>

#include <map>

namespace fissura {

using Tensors = std::map<std::string, torch::Tensor>;

/// The content of a safetensors file: plain numbers and text, so that opening one runs no code.
struct ModelFile {
    Tensors tensors;
    std::map<std::string, std::string> metadata;
};

ModelFile readModelFile(const Path& file);
void writeModelFile(const Path& file, const ModelFile& model);

/// A network's parameters and buffers by name. They share its memory.
Tensors tensorsOf(const torch::nn::Module& network);

/// Fills each of `targets` from its namesake. Throws if one is missing, of another shape, or not finite.
void copyTensors(const Tensors& sources, const Tensors& targets);

} // namespace fissura
