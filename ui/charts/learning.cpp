#include "ui/charts/learning.h"

namespace fissura {

namespace {

Series seriesOf(const Curve& curve, double CurvePoint::* value, double factor, QColor colour) {
    Series series{.colour = colour};
    for (const CurvePoint& point : curve)
        series.points << QPointF(static_cast<double>(point.step), factor * point.*value);
    return series;
}

} // namespace

Chart LearningCharts::loss(const Curve& curve) {
    return {
        .title = tr("Loss"), .across = tr("Step"), .series = {seriesOf(curve, &CurvePoint::loss, 1, seriesColour(0))}};
}

Chart LearningCharts::accuracy(const Curve& curve) {
    return {.title = tr("Accuracy on the training batches, %"),
            .across = tr("Step"),
            .series = {seriesOf(curve, &CurvePoint::accuracy, 100, seriesColour(1))},
            .reach = 100};
}

Chart LearningCharts::precisionAndRecall(const BoxScores& scores) {
    Chart chart{.title = tr("Precision, %"), .across = tr("Recall, %"), .reach = 100};
    for (const double iou : {0.5, 0.6, 0.7}) {
        Series series{tr("IoU %L1").arg(iou), seriesColour(chart.series.size())};
        for (double recall = 0; const double precision : scores.precisions({}, iou).value_or(BoxScores::Precisions()))
            series.points << QPointF(recall++, 100 * precision);
        chart.series.push_back(series);
    }
    return chart;
}

} // namespace fissura
