#include "models/averaging.h"

#include "models/model_file.h"

namespace fissura {

void averageModels(const std::vector<Path>& models, const Path& output) {
    ModelFile mean = readModelFile(models.back());
    std::erase_if(mean.tensors, [](const auto& named) { return named.first.starts_with("optimiser."); });
    Tensors next;
    for (const auto& [name, tensor] : mean.tensors)
        next[name] = torch::empty_like(tensor);
    for (double count = 0; const Path& file : models) {
        ModelFile model = readModelFile(file);
        if (model.metadata["config"] != mean.metadata["config"])
            throw FileError(file, "it is another network than " + models.back().string());
        copyTensors(model.tensors, next);
        ++count;
        for (const auto& [name, tensor] : mean.tensors)
            tensor.lerp_(next[name], 1 / count);
    }
    writeModelFile(output, mean);
}

} // namespace fissura
