#pragma once

#include "ui/charts/chart_view.h"
#include "ui/document/fine_tuner.h"
#include "ui/panels/parts.h"

#include <QDialog>

class QComboBox;
class QProgressBar;
class QPushButton;
class QScrollArea;

namespace fissura {

/// Starts and follows a fine-tuning, and lets the inspector choose between the old model and the new.
/// Closing it leaves the training to go on.
class FineTuningDialog : public QDialog {
    Q_OBJECT

public:
    FineTuningDialog(Document& document, const Engine& engine, QWidget& parent);

    /// Whether it trains, or holds a new model that is neither taken nor declined.
    bool isUnderWay() const { return state_ != State::Ready; }

protected:
    void showEvent(QShowEvent* event) override;

private:
    enum class State { Ready, Training, Choosing };

    void enter(State state, const QString& message);
    void follow(Document& document);
    void start();
    void showScore(double fraction, double score);
    void showComparison(const FineTuner::Comparison& comparison);
    QString scoreName() const;

    State state_ = State::Ready;
    QComboBox* kind_;
    NumberBox* minutes_;
    QPushButton *start_, *stop_, *keep_, *adopt_;
    QProgressBar* progress_;
    QLabel *tiles_, *message_;
    ChartView *loss_, *score_;
    QScrollArea* pictures_;
    FineTuner tuner_;
};

} // namespace fissura
