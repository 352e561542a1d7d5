#pragma once

#include "core/dataset/box_scores.h"
#include "core/tiling/curve.h"
#include "ui/charts/chart.h"

#include <QCoreApplication>

namespace fissura {

/// The charts of a model's training and of its scores.
class LearningCharts {
    Q_DECLARE_TR_FUNCTIONS(LearningCharts)

public:
    static Chart loss(const Curve& curve);
    static Chart accuracy(const Curve& curve);
    /// At an IoU of 0.5, 0.6 and 0.7, as the mean of the classes.
    static Chart precisionAndRecall(const BoxScores& scores);
};

} // namespace fissura
