#include "models/rcnn/detector.h"
#include "models/rcnn/network.h"
#include "models/rcnn/training.h"

#include "core/dataset/evaluation.h"
#include "models/rcnn/collage.h"
#include "models/training/optimiser.h"
#include "tests/support/images.h"
#include "tests/support/scratch.h"

#include <format>
#include <numeric>
#include <set>

using namespace fissura;
using namespace fissura::test;
using torch::Tensor;

namespace {

/// The expected values below are what torchvision 0.25 and timm 1.0 give for inputs of this formula.
Tensor wave(at::IntArrayRef shape, double phase = 0) {
    const auto i = torch::arange(c10::multiply_integers(shape), torch::kDouble);
    return (i * i * 1e-3 + i * 0.37 + phase).sin().to(torch::kFloat).view(shape);
}

bool isNear(const Tensor& actual, const std::vector<float>& expected) {
    return torch::allclose(actual.flatten(), torch::tensor(expected), 1e-4, 1e-4);
}

/// A ResNet's tensors, as timm names them.
Tensors timmWeights(std::array<int, 4> depths, bool bottleneck) {
    Tensors tensors;
    const auto add = [&](const std::string& conv, const std::string& norm, int in, int out, int kernel) {
        const auto waveFor = [](const std::string& name, at::IntArrayRef shape) {
            return wave(shape, std::accumulate(name.begin(), name.end(), 0));
        };
        tensors[conv + ".weight"] =
            waveFor(conv + ".weight", {out, in, kernel, kernel}) / std::sqrt(in * kernel * kernel);
        for (const std::string& name : {norm + ".weight", norm + ".running_var"})
            tensors[name] = 1 + waveFor(name, out) / 4;
        for (const std::string& name : {norm + ".bias", norm + ".running_mean"})
            tensors[name] = waveFor(name, out) / 10;
    };
    add("conv1", "bn1", 3, 64, 7);
    for (int stage = 0, in = 64; stage < 4; ++stage)
        for (int block = 0; block < depths.at(stage); ++block) {
            const std::string at = std::format("layer{}.{}.", stage + 1, block);
            const int width = 64 << stage, out = bottleneck ? 4 * width : width;
            add(at + "conv1", at + "bn1", in, width, bottleneck ? 1 : 3);
            add(at + "conv2", at + "bn2", width, width, 3);
            if (bottleneck)
                add(at + "conv3", at + "bn3", width, out, 1);
            if (in != out)
                add(at + "downsample.0", at + "downsample.1", in, out, 1);
            in = out;
        }
    return tensors;
}

/// Dark upright bars, and one image with nothing on it.
BoxSet drawnBars() {
    return {"drawn", 6, [](std::size_t index, const std::string&) {
                cv::Mat3b image = pavement({128, 128}, static_cast<int>(index));
                const cv::Rect2f bar(20 + 15 * static_cast<float>(index), 20, 20, 80);
                std::vector<Box> boxes;
                if (index > 0) {
                    image(bar) = cv::Vec3b::all(0);
                    boxes.push_back({bar.x, bar.y, bar.br().x, bar.br().y, BoxClass::Longitudinal});
                }
                return BoxSample{128, 128, {image.datastart, image.dataend}, boxes};
            }};
}

} // namespace

class RcnnTest : public QObject {
    Q_OBJECT

    Scratch scratch_;

private Q_SLOTS:
    void roiAlignAgreesWithTorchvision() {
        const Pyramid pyramid{{wave({2, 2, 6, 8}), wave({2, 2, 3, 4}, 1)}, 8};
        const auto boxes =
            torch::tensor({5.5F, 3.F, 40.F, 30.F, -20.F, -6.F, 30.F, 70.F, 10.F, 12.F, 61.F, 17.F}).view({3, 4});
        QVERIFY(isNear(roiAlign(pyramid, boxes, torch::tensor({0, 1, 1}), torch::tensor({0, 0, 1}), 2),
                       {-0.02277, -0.02091, -0.13371, 0.25153,  0.00418,  0.26104,  0.13159,  -0.1927,
                        0.13806,  -0.18997, 0.12034,  -0.4284,  0.01115,  0.24466,  0.32763,  0.14288,
                        -0.65043, -0.472,   -0.37502, -0.65832, -0.50559, -0.55418, -0.14924, -0.57452}));
    }

    void suppressionAndCodingAgreeWithTorchvision() {
        const auto corners = wave({30, 2}) * 20;
        const auto boxes = torch::cat({corners, corners + wave({30, 2}, 2) * 10 + 25}, 1);
        QVERIFY(suppressNonMaxima(boxes, wave(30, 3), 0.3).equal(torch::tensor({28, 12, 29, 11, 10})));
        const BoxCoder coder{10, 5};
        const auto reference = torch::tensor({10.F, 20.F, 50.F, 40.F});
        QVERIFY(isNear(coder.encode(torch::tensor({14.F, 11.F, 90.F, 45.F}), reference), {5.5, -1, 3.20927, 2.65314}));
        QVERIFY(isNear(coder.decode(torch::tensor({3.F, -2.F, 1.5F, 40.F}), reference),
                       {15.00282, -599.00006, 68.99718, 651.00006}));
    }

    void resNetsAgreeWithTimm() {
        struct Case {
            BackboneKind kind;
            std::array<int, 4> depths;
            std::vector<float> means;
        };
        const torch::NoGradGuard noGrad;
        const auto input = networkInput(((wave({1, 3, 64, 64}) + 1) * 127.5).permute({0, 2, 3, 1}), torch::kFloat);
        for (const auto& [kind, depths, expected] :
             {Case{BackboneKind::ResNet18, {2, 2, 2, 2}, {1.03839, 0.32294, 0.23705, 0.12965}},
              {BackboneKind::ResNet50, {3, 4, 6, 3}, {0.28476, 0.28231, 0.20644, 0.12403}},
              {BackboneKind::ResNet101, {3, 4, 23, 3}, {0.28476, 0.28231, 0.4639, 0.255}}}) {
            writeModelFile(scratch_ / "timm", {timmWeights(depths, kind != BackboneKind::ResNet18)});
            const auto backbone = makeBackbone(kind);
            backbone->startFrom(scratch_ / "timm");
            backbone->eval();
            std::vector<Tensor> means;
            for (const Tensor& features : (*backbone)(input))
                means.push_back((features * wave(features.sizes()).abs()).mean());
            QVERIFY(isNear(torch::stack(means), expected));
        }
        VERIFY_CONTAINS(failureOf([&] { makeBackbone(BackboneKind::ResNet50)->startFrom(scratch_ / "timm"); }),
                        "of a larger network");
    }

    void collagesKeepBoxesOnTheirObjects() {
        CollageSampler sampler({drawnBars()}, "none", 192, torch::kCPU);
        std::set<BoxClass> labels;
        for (int step = 0; step < 40; ++step) {
            Random random(1, step);
            const auto [crop, boxes] = sampler.draw(random);
            for (const Box& box : boxes) {
                const auto inside = crop.image.slice(1, cvCeil(box.top), cvFloor(box.bottom))
                                        .slice(2, cvCeil(box.left), cvFloor(box.right));
                QCOMPARE_LT(inside.mean().item<double>(), 12);
                QCOMPARE(box.label, box.crackClass());
                labels.insert(box.label);
            }
        }
        QCOMPARE(labels.size(), 2);
    }

    void resNet101OverfitsAFewImages() {
        at::manual_seed(1);
        FasterRcnn network({.backbone = BackboneKind::ResNet101});
        std::vector<Tensor> images;
        std::vector<std::vector<Box>> truth;
        for (const std::size_t index : {0, 1, 4}) {
            BoxSample sample = drawnBars().load(index, "none");
            images.push_back(torch::from_blob(sample.rgb.data(), {128, 128, 3}, torch::kByte).clone());
            truth.push_back(sample.boxes);
        }
        const auto input = networkInput(torch::stack(images), torch::kFloat);
        const Device device = chooseDevice(DeviceChoice::Cpu);
        Optimiser optimiser(network, "backbone.");
        for (int step = 1; step <= 30; ++step) {
            network.attempt(input, truth, device).loss.backward();
            optimiser.update(4e-3 * std::min(step / 3.0, (32 - step) / 30.0), step);
        }
        QCOMPARE_GT(network.named_parameters()["backbone.layer3_22.conv3.gain"].abs().sum().item<double>(), 0);

        // So few steps leave the batch norms' running means behind.
        const torch::NoGradGuard noGrad;
        for (int pass = 0; pass < 100; ++pass)
            network.attempt(input, truth, device);
        network.eval();
        BoxScores scores;
        for (int i = 0; i < std::ssize(truth); ++i)
            scores.add(truth[i], network.detect(input.narrow(0, i, 1)));
        QCOMPARE(scores.averagePrecision({}, 0.5), 1.0);
    }

    void networkLearnsAFewImages() {
        BoxTrainingOptions options;
        options.output = scratch_ / "learnt";
        options.epochs = 80;
        options.batchSize = 4;
        options.cropSize = 128;
        options.device = chooseDevice(DeviceChoice::Auto);
        trainBoxes({drawnBars()}, options, {});
        QCOMPARE_GT(
            evaluate(*loadDetector(options.output, options.device), drawnBars(), 1, {}).averagePrecision({}, 0.5), 0.9);
        const Curve curve = curveOf(options.output);
        QCOMPARE_LT(curve.back().loss, curve.front().loss / 2);
    }
};

QTEST_GUILESS_MAIN(RcnnTest)
#include "rcnn_test.moc"
