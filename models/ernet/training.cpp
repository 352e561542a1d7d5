#include "models/ernet/training.h"

#include "models/ernet/loss.h"
#include "models/training/augmenter.h"
#include "models/training/crop_sampler.h"
#include "models/training/loop.h"

#include <sstream>

namespace fissura {

void trainMasks(const std::vector<SampleSet>& sets, const MaskTrainingOptions& options, const Monitor& monitor) {
    at::manual_seed(options.seed);
    const torch::Device device(options.device.cuda ? torch::kCUDA : torch::kCPU);
    const auto network = options.from.empty() ? std::make_shared<Ernet>(options.config) : Ernet::load(options.from);
    network->to(device);
    CropSampler sampler(sets, options.cropSize, device);
    const Augmenter augmenter(options.cropSize, device);

    Lesson lesson{.network = *network, .file = network->toModelFile()};
    std::ostringstream recipe;
    recipe << lesson.file.metadata["config"] << "; crop " << options.cropSize << "; Dice " << options.outputDice;
    for (const SampleSet& set : sets) {
        recipe << "; " << set.name << ", " << set.size << " images, weight " << set.weight;
        lesson.samplesPerEpoch += set.size;
    }
    lesson.recipe = recipe.str();

    const auto inputType = trainingType(options.device);
    lesson.loss = [&](Random& random) {
        const auto planes = [&](int count) {
            return torch::empty({options.batchSize, count, options.cropSize, options.cropSize}, device);
        };
        const auto images = planes(3);
        const MaskTruth truth{planes(1), planes(1)};
        for (int i = 0; i < options.batchSize; ++i) {
            Crop crop = sampler.draw(random);
            augmenter.apply(crop, random);
            images[i].copy_(crop.image);
            truth.cracks[i].copy_(crop.cracks);
            truth.weights[i].copy_(crop.weights);
        }
        const auto input = networkInput(images.permute({0, 2, 3, 1}).contiguous(), inputType);
        const auto output = [&] {
            const MixedPrecision precision(options.device);
            return (*network)(input);
        }();
        return ernetLoss(output, truth, options.outputDice);
    };
    train(lesson, options, monitor);
}

} // namespace fissura
