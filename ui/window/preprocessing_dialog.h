#pragma once

#include "ui/charts/chart_view.h"
#include "ui/window/workspace.h"

#include <QDialog>

class QGridLayout;
class QLineEdit;

namespace fissura {

/// Shows the imagery through the box model's filters while it is open, with the grey histograms of crack and
/// background from which to choose a threshold. It changes no result.
class PreprocessingDialog : public QDialog {
    Q_OBJECT

public:
    explicit PreprocessingDialog(Workspace& workspace);

    bool isSettled() const { return !counting_.isBusy(); }

private:
    struct Number {
        QString name;
        double least, most, usual, step;
    };

    void addMethod(const QString& method, const QString& name, const std::vector<Number>& numbers);
    void preview(const Preprocessing& preprocessing);
    void apply();
    void count();

    Workspace& workspace_;
    QGridLayout* grid_;
    QLineEdit* text_;
    ChartView* histograms_;
    /// Each gives its method as text, or nothing if it is off.
    std::vector<std::function<QString()>> methods_;
    Pacer counting_{3, [this] { count(); }};
};

} // namespace fissura
