#include "models/ernet/loss.h"
#include "models/ernet/segmenter.h"
#include "models/ernet/training.h"

#include "core/dataset/evaluation.h"
#include "core/detect/segmentation.h"
#include "core/store/model_kind.h"
#include "models/averaging.h"
#include "tests/support/images.h"
#include "tests/support/scratch.h"

#include <random>

using namespace fissura;
using namespace fissura::test;

namespace {

std::int64_t parameterCount(const ErnetConfig& config) {
    std::int64_t count = 0;
    for (const auto& parameter : Ernet(config).parameters())
        count += parameter.numel();
    return count;
}

torch::Tensor randomInput() {
    return networkInput(torch::randint(256, {2, 64, 96, 3}, torch::kByte), torch::kFloat);
}

MaskSet drawnCracks() {
    return {"drawn", 8, [](std::size_t index) {
                const auto shift = static_cast<float>(index) * 9;
                const Polyline line = meander({0, 10 + shift}, {128, 110 - shift});
                cv::Mat3b image = pavement({128, 128}, static_cast<int>(index));
                drawCrack(image, line, 6);
                const cv::Mat1b mask = lineMask(image.size(), line, 6);
                return MaskSample{128, 128, {image.datastart, image.dataend}, {mask.datastart, mask.dataend}};
            }};
}

MaskTrainingOptions briefly(const Path& output, double epochs, DeviceChoice device = DeviceChoice::Cpu) {
    return {{.output = output, .epochs = epochs, .batchSize = 8, .cropSize = 64, .device = chooseDevice(device)}};
}

} // namespace

class ErnetTest : public QObject {
    Q_OBJECT

    Scratch scratch_;

private Q_SLOTS:
    void configGivesBothSizes() {
        COMPARE_NEAR(parameterCount({}), 350'000, 10'000);
        COMPARE_NEAR(parameterCount(ErnetConfig::paper()), 12'300'000, 200'000);
    }

    void everyVariantLearnsThroughAllItsParts() {
        for (const ErnetConfig& config :
             {ErnetConfig{}, {.bdam = false}, {.erm = false}, {.ffm = false}, ErnetConfig::paper()}) {
            const Ernet network(config);
            for (const auto& parameter : network.parameters())
                parameter.detach().add_(torch::randn_like(parameter), 0.01);
            const auto cracks = (torch::rand({2, 1, 64, 96}) > 0.8).to(torch::kFloat);
            ernetLoss(network(randomInput()), {cracks, torch::ones_like(cracks)}, 0).loss.backward();
            for (const auto& parameter : network.named_parameters())
                QVERIFY2(parameter->grad().defined() && parameter->grad().abs().sum().item<double>() > 0,
                         parameter.key().c_str());
        }
        for (const ErnetConfig& config : {ErnetConfig{.bdam = false}, {.erm = false}, {.ffm = false}})
            QCOMPARE_LT(parameterCount(config), parameterCount({}));
    }

    void freezingChangesNoResult() {
        const auto network = loadNetwork<Ernet>(resolveModel({}, ModelKind::Masks));
        const torch::NoGradGuard noGrad;
        const auto input = randomInput();
        network->eval();
        const auto plain = (*network)(input).cells;
        network->freeze(torch::kFloat);
        QVERIFY(torch::allclose((*network)(input).cells, plain, 1e-3, 1e-3));
    }

    void bytesAgreeWithFloatsAndAcrossDevices() {
        cv::Mat3b road = pavement({640, 480});
        for (const float width : {3.F, 6.F, 12.F})
            drawCrack(road, meander({20, 30 * width}, {620, 460 - 30 * width}), width, 0.5);
        const auto cracksOn = [&](const Device& device) -> cv::Mat1b {
            const auto segmenter = loadSegmenter(resolveModel({}, ModelKind::Masks), device);
            return segmentImage(*segmenter, {.area = {{}, road.size()}, .rgb = road}) >= 128;
        };
        const cv::Mat1b integers = cracksOn({.bytes = true});
        QCOMPARE_GE(iouOf(integers, cracksOn({})), 0.95);
        QCOMPARE_GE(iouOf(integers, cracksOn(chooseDevice(DeviceChoice::Auto))), 0.99);
        // Without oneDNN, the processor takes the GPU's way.
        at::globalContext().setUserEnabledMkldnn(false);
        const cv::Mat1b rounded = cracksOn({.bytes = true});
        at::globalContext().setUserEnabledMkldnn(true);
        QCOMPARE_GE(iouOf(integers, rounded), 0.99);
    }

    void unknownPixelsTeachNothing() {
        const Ernet network({});
        const ErnetOutput output = network(randomInput());
        const auto weights = torch::ones({2, 1, 64, 96});
        weights.narrow(3, 0, 48).zero_();
        QCOMPARE(ernetLoss(output, {1 - weights, weights}, 1).loss.item<double>(),
                 ernetLoss(output, {torch::zeros_like(weights), weights}, 1).loss.item<double>());
    }

    void fileCarriesItsConfigAndWeights() {
        const Ernet network({.semantic = 24, .erm = false});
        writeModelFile(scratch_ / "m.safetensors", modelFileOf(network));
        const ModelFile loaded = modelFileOf(*loadNetwork<Ernet>(scratch_ / "m.safetensors"));
        QCOMPARE(loaded.metadata, modelFileOf(network).metadata);
        for (const auto& [name, tensor] : tensorsOf(network))
            QVERIFY(tensor.equal(loaded.tensors.at(name)));
    }

    void averageIsTheMeanOfModelsOfOneConfig() {
        const Ernet first({}), second({}), other({.erm = false});
        for (const auto& [name, network] : {std::pair{"first", &first}, {"second", &second}, {"other", &other}})
            writeModelFile(scratch_ / name, modelFileOf(*network));
        averageModels({scratch_ / "first", scratch_ / "second"}, scratch_ / "mean");
        for (const auto& [name, mean] : tensorsOf(*loadNetwork<Ernet>(scratch_ / "mean")))
            QVERIFY(torch::allclose(mean, (tensorsOf(first).at(name) + tensorsOf(second).at(name)) / 2, 1e-5, 1e-6));
        VERIFY_CONTAINS(failureOf([&] { averageModels({scratch_ / "other", scratch_ / "first"}, scratch_ / "mean"); }),
                        "other: it is another network");
    }

    void badModelsAreNamedWithTheirCause() {
        const auto loading = [&](const std::string& bytes) {
            return failureOf([&] { loadNetwork<Ernet>(writeText(scratch_ / "bad", bytes)); });
        };
        const std::string whole = contentOf(resolveModel({}, ModelKind::Masks));
        VERIFY_CONTAINS(loading("PK, as a pickled model starts"),
                        "bad: not a usable model: it is not in the safetensors format");
        VERIFY_CONTAINS(loading(whole.substr(0, whole.size() - 100)), "cut short");
        VERIFY_CONTAINS(loading(whole.substr(0, whole.size() - 4) + "\xff\xff\xff\x7f"), "not finite");
        writeModelFile(scratch_ / "other", {{{"weight", torch::ones(3)}}, {}});
        VERIFY_CONTAINS(loading(contentOf(scratch_ / "other")), "not a Fissura crack mask model");

        std::mt19937 random(1);
        for (int i = 0; i < 150; ++i) {
            std::string damaged = whole;
            damaged[random() % 3000] = "0123456789-[]{}\",x"[random() % 18];
            const QString failure = loading(damaged);
            QVERIFY2(failure.isEmpty() || failure.contains("bad: not a "), qPrintable(failure));
        }
    }

    void trainingLearnsToFindCracks() {
        MaskTrainingOptions options = briefly(scratch_ / "learnt", 200, DeviceChoice::Auto);
        options.cropSize = 128;
        options.learningRate = 0.02;
        trainMasks({drawnCracks()}, options, {});
        QCOMPARE_GT(evaluate(*loadSegmenter(options.output, options.device), drawnCracks(), {}, {}).scores.iou(), 0.6);
    }

    void resumedTrainingEndsAsAWholeOneDoes() {
        trainMasks({drawnCracks()}, briefly(scratch_ / "whole", 12), {});
        MaskTrainingOptions options = briefly(scratch_ / "resumed", 12);
        std::stop_source stop;
        const auto stopHalfway = [&](const Progress& progress) {
            if (progress.fraction > 0.4)
                stop.request_stop();
        };
        QVERIFY_THROWS_EXCEPTION(Cancelled, trainMasks({drawnCracks()}, options, {stop.get_token(), stopHalfway}));
        QVERIFY(!std::filesystem::exists(options.output));
        VERIFY_CONTAINS(failureOf([&] { trainMasks({drawnCracks()}, briefly(options.output, 13), {}); }),
                        "other data or settings");

        int steps = 0;
        trainMasks({drawnCracks()}, options, {.progress = [&](const Progress&) { ++steps; }});
        QCOMPARE(steps, 7);
        QVERIFY(!std::filesystem::exists(options.checkpoint()));
        const Tensors resumed = readModelFile(options.output).tensors;
        for (const auto& [name, tensor] : readModelFile(scratch_ / "whole").tensors)
            QVERIFY2(tensor.equal(resumed.at(name)), name.c_str());
    }
};

QTEST_GUILESS_MAIN(ErnetTest)
#include "ernet_test.moc"
