#pragma once

#include "core/dataset/samples.h"
#include "models/ernet/segmenter.h"
#include "models/ernet/training.h"
#include "models/rcnn/detector.h"
#include "models/rcnn/training.h"
#include "ui/document/engine.h"

namespace fissura {

/// Gives the window the networks, on the best device.
inline Engine makeEngine(int threads) {
    const auto fineTune = [](const Engine::FineTuning& job, const Monitor& monitor) {
        constexpr double checkpoints = 8;
        MaskTrainingOptions masks;
        BoxTrainingOptions boxes;
        TrainingOptions& options = job.kind == ModelKind::Masks ? static_cast<TrainingOptions&>(masks) : boxes;
        std::tie(options.from, options.output, options.minutes, options.threads, options.observe, options.validate) =
            std::tie(job.from, job.output, job.minutes, job.threads, job.observe, job.validate);
        options.learningRate *= fineTuningPace;
        options.checkpointMinutes = job.minutes / checkpoints;
        options.device = chooseDevice(DeviceChoice::Auto);
        try {
            job.kind == ModelKind::Masks ? trainMasks({maskSetOf(job.data)}, masks, monitor)
                                         : trainBoxes({boxSetOf(job.data)}, boxes, monitor);
        } catch (const Cancelled&) {
            std::error_code noCheckpoint;
            std::filesystem::rename(options.checkpoint(), options.output, noCheckpoint);
        }
    };
    return {[](const Path& file) { return loadSegmenter(file, chooseDevice(DeviceChoice::Auto)); },
            [](const Path& file) { return loadDetector(file, chooseDevice(DeviceChoice::Auto)); }, fineTune, threads};
}

} // namespace fissura
