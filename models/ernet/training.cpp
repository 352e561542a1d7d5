#include "models/ernet/training.h"

#include "models/ernet/loss.h"
#include "models/training/augmenter.h"
#include "models/training/crop_sampler.h"
#include "models/training/loop.h"

namespace fissura {

void trainMasks(const std::vector<MaskSet>& sets, const MaskTrainingOptions& options, const Monitor& monitor) {
    at::manual_seed(options.seed);
    const torch::Device device(options.device.cuda ? torch::kCUDA : torch::kCPU);
    const auto network =
        options.from.empty() ? std::make_shared<Ernet>(options.config) : loadNetwork<Ernet>(options.from);
    network->to(device);
    CropSampler sampler(sets, options.cropSize, device);
    const Augmenter augmenter(options.cropSize, device);

    Lesson lesson{.network = *network, .file = modelFileOf(*network)};
    lesson.recipe = lesson.file.metadata["config"] + "; Dice " + std::to_string(options.outputDice) + "; plain " +
                    std::to_string(options.plainShare);
    lesson.describe(sets);

    const auto inputType = trainingType(options.device);
    lesson.attempt = [&](Random& random) {
        const auto planes = [&](int count) {
            return torch::empty({options.batchSize, count, options.cropSize, options.cropSize}, device);
        };
        const auto images = planes(3);
        const MaskTruth truth{planes(1), planes(1)};
        for (int i = 0; i < options.batchSize; ++i) {
            const bool plain = options.plainShare > 0 && random.chance(options.plainShare);
            Crop crop = sampler.draw(random, plain);
            if (!plain)
                augmenter.apply(crop, random);
            flip(crop, random);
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
