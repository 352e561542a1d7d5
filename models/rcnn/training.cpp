#include "models/rcnn/training.h"

#include "core/base/names.h"
#include "models/rcnn/collage.h"
#include "models/rcnn/network.h"
#include "models/training/augmenter.h"

namespace fissura {

namespace {

std::shared_ptr<FasterRcnn> networkFor(const BoxTrainingOptions& options) {
    if (!options.from.empty())
        return loadNetwork<FasterRcnn>(options.from);
    auto network = std::make_shared<FasterRcnn>(options.config);
    try {
        if (!options.backboneWeights.empty())
            network->backbone().startFrom(options.backboneWeights);
    } catch (const FileError&) {
        throw;
    } catch (const std::runtime_error& error) {
        throw FileError(options.backboneWeights, "not the weights of a " +
                                                     std::string(nameIn(backboneNames, options.config.backbone)) +
                                                     " backbone: " + error.what());
    }
    return network;
}

} // namespace

void trainBoxes(const std::vector<BoxSet>& sets, const BoxTrainingOptions& options, const Monitor& monitor) {
    at::manual_seed(options.seed);
    const torch::Device device(options.device.cuda ? torch::kCUDA : torch::kCPU);
    const auto network = networkFor(options);
    network->to(device);
    CollageSampler sampler(sets, network->config().preprocessing, options.cropSize, device);
    const Augmenter augmenter(options.cropSize, device);

    Lesson lesson{.network = *network, .file = modelFileOf(*network), .recipe = network->config().toJson()};
    lesson.describe(sets);
    if (!network->config().isLight())
        lesson.settledPart = "backbone.";
    lesson.attempt = [&](Random& random) {
        const auto type = trainingType(options.device);
        const auto images = torch::empty({options.batchSize, options.cropSize, options.cropSize, 3}, device);
        std::vector<std::vector<Box>> truth;
        for (int i = 0; i < options.batchSize; ++i) {
            auto [crop, boxes] = sampler.draw(random);
            augmenter.photograph(crop, random);
            images[i].copy_(crop.image.permute({1, 2, 0}));
            truth.push_back(std::move(boxes));
        }
        return network->attempt(networkInput(images, type), truth, options.device);
    };
    train(lesson, options, monitor);
}

} // namespace fissura
