#pragma once

#include "ui/charts/chart.h"

#include <QWidget>

namespace fissura {

class ChartView : public QWidget {
    Q_OBJECT

public:
    ChartView() { setMinimumSize(300, 210); }

    const Chart& chart() const { return chart_; }
    void setChart(Chart chart) {
        chart_ = std::move(chart);
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        chart_.paint(painter, rect().adjusted(4, 4, -4, -4));
    }

private:
    Chart chart_;
};

} // namespace fissura
