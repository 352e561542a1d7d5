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

void requireKind(const Path& file, const ModelFile& model, const std::string& kind);

/// A network's parameters and buffers by name. They share its memory.
Tensors tensorsOf(const torch::nn::Module& network);

/// Fills each of `targets` from its namesake. Throws if one is missing, of another shape, or not finite.
void copyTensors(const Tensors& sources, const Tensors& targets);

/// Builds a network from the config in its file. Throws an error that names the file unless it holds one of this kind.
template <class Network>
std::shared_ptr<Network> loadNetwork(const Path& file) {
    ModelFile model = readModelFile(file);
    requireKind(file, model, Network::kind);
    try {
        auto network = std::make_shared<Network>(Network::Config::fromJson(model.metadata["config"]));
        copyTensors(model.tensors, tensorsOf(*network));
        return network;
    } catch (const std::runtime_error& error) {
        throw FileError(file, std::string("not a usable model: ") + error.what());
    }
}

template <class Network>
ModelFile modelFileOf(const Network& network) {
    return {tensorsOf(network), {{"kind", Network::kind}, {"config", network.config().toJson()}}};
}

} // namespace fissura
