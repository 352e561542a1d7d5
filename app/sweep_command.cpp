#include "app/qt_start.h"
#include "app/train_commands.h"
#include "core/dataset/evaluation.h"
#include "core/dataset/samples.h"
#include "core/detect/preprocessing.h"
#include "models/rcnn/detector.h"
#include "ui/charts/chart.h"
#include "ui/convert.h"

#include <opencv2/core.hpp>

#include <format>
#include <regex>

namespace fissura {

namespace {

struct Measure {
    const char* name;
    std::optional<double> iou;
};

constexpr std::array measures{Measure{"mAP", {}}, Measure{"mAP50", 0.5}, Measure{"mAP75", 0.75}};

/// In percent. The spread is the sample's standard deviation.
std::pair<double, double> meanAndSpread(const std::vector<BoxScores>& runs, Measure measure) {
    std::vector<double> values;
    for (const BoxScores& scores : runs)
        values.push_back(100 * scores.averagePrecision({}, measure.iou).value_or(0));
    cv::Scalar mean, deviation;
    cv::meanStdDev(values, mean, deviation);
    const auto count = static_cast<double>(values.size());
    return {mean[0], deviation[0] * std::sqrt(count / std::max(count - 1, 1.0))};
}

} // namespace

void SweepCommand::run(Console& console) const {
    const BoxSet scored = boxSetOf(openDataset(each.validation.front(), Purpose::Scoring));
    std::vector<std::vector<BoxScores>> results(settings.size());
    for (unsigned seed = 0; seed < seeds; ++seed)
        for (std::size_t row = 0; row < settings.size(); ++row) {
            TrainBoxesCommand one = each;
            one.validation.clear();
            one.options.keepsFinished = true;
            one.options.seed += seed;
            one.options.config.preprocessing = Preprocessing(settings[row]).text();
            one.options.output /= std::format(
                "{}-seed-{}.safetensors", std::regex_replace(one.options.config.preprocessing, std::regex(":"), "_"),
                one.options.seed);
            one.run(console);
            results[row].push_back(evaluate(*loadDetector(one.options.output, chooseDevice(each.compute.device)),
                                            scored, each.compute.threads, console.monitor()));
        }

    std::string csv = "preprocessing,seeds";
    std::vector<Chart> charts;
    for (const Measure measure : measures) {
        csv += std::format(",{0}_mean,{0}_sd", measure.name);
        charts.push_back({.title = measure.name,
                          .across = "%",
                          .style = Chart::Style::Rows,
                          .series = {{.colour = seriesColour(5)}}});
    }
    std::string table = std::format("{:>13}{:>13}{:>13}", measures[0].name, measures[1].name, measures[2].name);
    for (std::size_t row = 0; row < settings.size(); ++row) {
        csv += std::format("\r\n{},{}", Preprocessing(settings[row]).text(), seeds);
        table += '\n';
        for (std::size_t column = 0; column < measures.size(); ++column) {
            const auto [mean, spread] = meanAndSpread(results[row], measures[column]);
            csv += std::format(",{:.2f},{:.2f}", mean, spread);
            table += std::format("{:6.1f} ± {:4.1f}", mean, spread);
            charts[column].categories << toQt(settings[row]);
            charts[column].series.front().points << QPointF(static_cast<double>(row), mean);
            charts[column].series.front().spreads << spread;
        }
        table += "  " + settings[row];
    }
    writeWholeStream(each.options.output / "sweep.csv", [&](std::ostream& stream) { stream << csv << "\r\n"; });
    const QtStart qt(QtStart::For::Files);
    writeCharts(each.options.output / "sweep.png", charts, {560, 340});
    console.say("Wrote sweep.csv and sweep.png in " + each.options.output.string());
    console.print(table);
}

} // namespace fissura
