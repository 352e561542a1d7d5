#include "models/training/loop.h"

#include "models/training/optimiser.h"

#include <ATen/Parallel.h>
#include <ATen/autocast_mode.h>
#include <nlohmann/json.hpp>

namespace fissura {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(CurvePoint, step, loss, accuracy)

namespace {

using Json = nlohmann::json;

/// A short warm-up, then the paper's "poly" decay.
double rateFactor(double fraction) {
    return std::min(0.02 + fraction / 0.02, std::pow(1 - fraction, 0.9));
}

/// A file that cannot be written should fail now, not after the training. This begins to write it, and gives up.
void requireWritable(const Path& file) {
    try {
        writeWhole(file, [](const Path&) { throw Cancelled(); });
    } catch (const Cancelled&) { // NOLINT(bugprone-empty-catch)
    }
}

class Run {
public:
    Run(const Lesson& lesson, const TrainingOptions& options)
        : lesson_(lesson), options_(options), optimiser_(lesson.network, lesson.settledPart),
          recipe_(
              Json{{"lesson", lesson.recipe},
                   {"from", options.from.empty() ? "" : fingerprintOf(options.from)},
                   {"budget", options.epochs ? Json{{"epochs", *options.epochs}} : Json{{"minutes", options.minutes}}},
                   {"batchSize", options.batchSize},
                   {"cropSize", options.cropSize},
                   {"learningRate", options.learningRate},
                   {"seed", options.seed}}
                  .dump(-1, ' ', false, Json::error_handler_t::replace)) {}

    const std::string& recipe() const { return recipe_; }

    double fraction() const {
        const double spent = options_.epochs ? epochs() / *options_.epochs : seconds_ / (60 * options_.minutes);
        return std::min(spent, 1.0);
    }

    std::string summary() const {
        return "epoch " + std::to_string(static_cast<int>(epochs()) + 1) + ", " + std::to_string(samples()) +
               " samples, loss " + Json(std::round((curve_.empty() ? 0 : curve_.back().loss) * 1000) / 1000).dump();
    }

    void step() {
        const Stopwatch clock;
        Random random(options_.seed, steps_);
        const auto [loss, accuracy] = lesson_.attempt(random);
        loss.backward();
        const auto value = loss.item<double>();
        if (!std::isfinite(value))
            throw std::runtime_error("training diverged; try a lower learning rate");
        const double rate = options_.learningRate * rateFactor(fraction());
        optimiser_.update(rate, ++steps_);
        seconds_ += clock.seconds();
        note(value, accuracy.item<double>());
    }

    void resume() {
        const Path file = options_.checkpoint();
        ModelFile checkpoint = readModelFile(file);
        if (checkpoint.metadata["recipe"] != recipe_)
            throw FileError(file, "this checkpoint is from other data or settings. Repeat the command that made it, "
                                  "or delete it to start afresh");
        try {
            copyTensors(checkpoint.tensors, lesson_.file.tensors);
            copyTensors(checkpoint.tensors, optimiser_.state());
            steps_ = Json::parse(checkpoint.metadata["samples"]).get<std::int64_t>() / options_.batchSize;
            seconds_ = Json::parse(checkpoint.metadata["seconds"]);
            curve_ = curveOf(file);
        } catch (const std::exception& error) {
            throw FileError(file, std::string("the checkpoint is damaged: ") + error.what());
        }
    }

    void saveCheckpoint() const {
        ModelFile checkpoint = model();
        checkpoint.tensors.merge(optimiser_.state());
        writeModelFile(options_.checkpoint(), checkpoint);
    }

    ModelFile model() const {
        ModelFile file = lesson_.file;
        file.metadata.insert({{"recipe", recipe_},
                              {"samples", Json(samples()).dump()},
                              {"seconds", Json(seconds_).dump()},
                              {"curve", Json(curve_).dump()}});
        return file;
    }

private:
    /// The curve has a point for each hundredth of the budget, which is the mean of its steps.
    void note(double loss, double accuracy) {
        if (static_cast<double>(curve_.size()) <= std::min(100 * fraction(), 99.0)) {
            if (!curve_.empty())
                options_.observe(curve_);
            curve_.emplace_back();
        }
        CurvePoint& point = curve_.back();
        const double share = 1 / static_cast<double>(steps_ - (curve_.size() > 1 ? curve_[curve_.size() - 2].step : 0));
        point = {steps_, std::lerp(point.loss, loss, share), std::lerp(point.accuracy, accuracy, share)};
    }

    std::int64_t samples() const { return steps_ * options_.batchSize; }
    double epochs() const { return static_cast<double>(samples()) / static_cast<double>(lesson_.samplesPerEpoch); }

    const Lesson& lesson_;
    const TrainingOptions& options_;
    Optimiser optimiser_;
    std::string recipe_;
    std::int64_t steps_ = 0;
    double seconds_ = 0;
    Curve curve_;
};

} // namespace

void train(const Lesson& lesson, const TrainingOptions& options, const Monitor& monitor) {
    at::init_num_threads();
    at::set_num_threads(options.threads);
    at::globalContext().setBenchmarkCuDNN(true);
    Run run(lesson, options);
    if (options.keepsFinished && std::filesystem::exists(options.output) &&
        readModelFile(options.output).metadata["recipe"] == run.recipe())
        return;
    requireWritable(options.output);
    requireWritable(options.checkpoint());
    if (std::filesystem::exists(options.checkpoint())) {
        run.resume();
        monitor.notice("Resuming from " + options.checkpoint().string());
    }

    const ProgressMeter meter(monitor, run.fraction());
    try {
        for (Stopwatch sinceCheckpoint; run.fraction() < 1;) {
            run.step();
            meter.report(run.fraction(), run.summary());
            if (sinceCheckpoint.seconds() > 60 * options.checkpointMinutes && run.fraction() < 1) {
                run.saveCheckpoint();
                options.validate(options.checkpoint());
                sinceCheckpoint = {};
            }
        }
    } catch (const Cancelled&) {
        run.saveCheckpoint();
        throw;
    }
    writeModelFile(options.output, run.model());
    std::filesystem::remove(options.checkpoint());
    monitor.notice("Wrote " + options.output.string() + " (" + run.summary() + ")");
    options.validate(options.output);
}

Curve curveOf(const Path& model) {
    try {
        return Json::parse(readModelFile(model).metadata["curve"]);
    } catch (const Json::exception&) {
        throw FileError(model, "it holds no record of its training");
    }
}

torch::ScalarType trainingType(const Device& device) {
    const bool supported = !device.cuda || at::detail::getCUDAHooks().supportsBFloat16ConvolutionWithCuDNNv8();
    return device.reducedPrecision && supported ? torch::kBFloat16 : torch::kFloat;
}

MixedPrecision::MixedPrecision(const Device& device) : device_(device.cuda ? torch::kCUDA : torch::kCPU) {
    at::autocast::set_autocast_dtype(device_, torch::kBFloat16);
    at::autocast::set_autocast_enabled(device_, trainingType(device) == torch::kBFloat16);
}

MixedPrecision::~MixedPrecision() {
    at::autocast::set_autocast_enabled(device_, false);
    at::autocast::clear_cache();
}

} // namespace fissura
