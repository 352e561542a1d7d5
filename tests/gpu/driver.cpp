// Checks, times and trains the networks on a machine that has LibTorch but no Qt, GDAL or OpenCV.
// docs/training.md says how to build it and give it samples.
#include "core/base/platform.h"
#include "models/ernet/segmenter.h"
#include "models/ernet/training.h"

#include <algorithm>
#include <fstream>
#include <iostream>

using namespace fissura;

namespace {

constexpr auto usage = "usage: gpu_driver check MODEL SAMPLES\n"
                       "       gpu_driver train MODEL MINUTES BATCH FROM|- SAMPLES=WEIGHT...";

/// Reads a binary PPM or PGM file with no comments in its header.
std::vector<std::uint8_t> readNetpbm(const Path& file, MaskSample& sample) {
    std::ifstream stream(file, std::ios::binary);
    std::string magic;
    int white = 0;
    (stream >> magic >> sample.width >> sample.height >> white).ignore();
    std::vector<std::uint8_t> values(std::size_t{magic == "P6" ? 3U : 1U} * sample.width * sample.height);
    if (!stream.read(reinterpret_cast<char*>(values.data()), std::ssize(values)))
        throw FileError(file, "not a whole PPM or PGM file");
    return values;
}

/// Each NAME.ppm has its `MaskSample` labels in NAME.pgm.
MaskSet samplesIn(const Path& folder) {
    std::vector<Path> images;
    for (const auto& entry : std::filesystem::directory_iterator(folder))
        if (entry.path().extension() == ".ppm")
            images.push_back(entry.path());
    if (images.empty())
        throw FileError(folder, "there are no .ppm files here");
    std::ranges::sort(images);
    return {folder.filename().string(), images.size(), [images](std::size_t index) {
                MaskSample sample;
                sample.rgb = readNetpbm(images[index], sample);
                sample.labels = readNetpbm(Path(images[index]).replace_extension(".pgm"), sample);
                return sample;
            }};
}

/// Leaves out the right and bottom edges that do not fill a cell of the network.
std::vector<std::uint8_t> segment(const Segmenter& segmenter, MaskSample& sample) {
    const int width = sample.width - sample.width % Segmenter::alignment;
    const int height = sample.height - sample.height % Segmenter::alignment;
    const auto row = static_cast<std::size_t>(sample.width);
    std::vector<std::uint8_t> confidence(sample.labels.size());
    segmenter.segment({sample.rgb.data(), width, height, 3 * row}, {confidence.data(), width, height, row});
    return confidence;
}

/// Compares the best device with the processor.
bool check(const Path& model, const MaskSet& samples) {
    const Device device = chooseDevice(DeviceChoice::Auto);
    const auto fast = loadSegmenter(model, device);
    const auto reference = loadSegmenter(model, chooseDevice(DeviceChoice::Cpu));
    double both = 0, either = 0, pixels = 0, seconds = 0;
    for (std::size_t index = 0; index < samples.size; ++index) {
        MaskSample sample = samples.load(index);
        const auto expected = segment(*reference, sample);
        const auto found = segment(*fast, sample);
        const Stopwatch warm;
        segment(*fast, sample);
        seconds += warm.seconds();
        pixels += static_cast<double>(found.size());
        for (std::size_t i = 0; i < found.size(); ++i) {
            both += std::min(found[i], expected[i]) >= 128 ? 1 : 0;
            either += std::max(found[i], expected[i]) >= 128 ? 1 : 0;
        }
    }
    std::cout << "On " << device.description << ": " << pixels / seconds / 1e6 << " megapixels/s from one thread, IoU "
              << 100 * both / either << " with the processor\n";
    return both >= 0.99 * either;
}

void train(const std::vector<std::string>& arguments) {
    MaskTrainingOptions options;
    options.output = arguments.at(1);
    options.minutes = std::stod(arguments.at(2));
    options.batchSize = std::stoi(arguments.at(3));
    options.from = arguments.at(4) == "-" ? "" : arguments.at(4);
    options.device = chooseDevice(DeviceChoice::Auto);
    options.threads = options.device.cuda ? 1 : availableCores();
    std::vector<MaskSet> sets;
    for (std::size_t i = 5; i < arguments.size(); ++i) {
        const auto equals = arguments[i].rfind('=');
        sets.emplace_back(samplesIn(arguments[i].substr(0, equals))).weight =
            std::stod(arguments[i].substr(equals + 1));
    }
    trainMasks(sets, options,
               {.stop = stopOnInterrupt(), .notice = [](const std::string& text) { std::cout << text << '\n'; }});
}

} // namespace

int main(int argc, char** argv) try {
    const std::vector<std::string> arguments(argv + 1, argv + argc);
    if (arguments.size() == 3 && arguments[0] == "check")
        return check(arguments[1], samplesIn(arguments[2])) ? 0 : 1;
    if (arguments.size() < 6 || arguments[0] != "train")
        throw std::invalid_argument(usage);
    train(arguments);
    return 0;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
