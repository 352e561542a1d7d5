#pragma once

#include "ui/document/document.h"

#include <QStackedWidget>

class QComboBox;
class QLabel;
class QLineEdit;

namespace fissura {

class WidthPlot;

/// The selected findings' measurements, and the type, severity and note that the inspector can give them.
class DetailPanel : public QStackedWidget {
    Q_OBJECT

public:
    explicit DetailPanel(Document& document);

    /// Stores what has been typed and not yet confirmed.
    void commitTyping();

Q_SIGNALS:
    /// The keys can go back to reviewing.
    void editingDone();

private:
    QWidget* makeForm();
    void showSelection();
    void showMeasurements();
    void revise(const QString& name, const std::function<void(Remark&)>& revision);

    Document& document_;
    std::vector<FindingPointer> shown_;
    QLabel *heading_, *measurements_;
    WidthPlot* plot_;
    QComboBox *type_, *severity_;
    QLineEdit* note_;
};

} // namespace fissura
