#pragma once

#include "ui/panels/findings_model.h"

#include <QWidget>

class QComboBox;
class QDoubleSpinBox;
class QLabel;
class QLineEdit;
class QProgressBar;
class QTableView;

namespace fissura {

/// The table of findings, with its filters and how far the review has come.
class FindingsPanel : public QWidget {
    Q_OBJECT

public:
    FindingsPanel(Document& document, FindingsModel& model);

    void orderBy(FindingsModel::Column column, Qt::SortOrder order);

    QSize sizeHint() const override { return {520, 480}; }

Q_SIGNALS:
    /// The keys can go back to reviewing.
    void editingDone();

private:
    void setUpTable();
    void applyFilter();
    void showState();
    QString emptyText() const;
    bool hasScale() const;

    Document& document_;
    FindingsModel& model_;
    QComboBox* show_;
    QDoubleSpinBox* shorterThan_;
    QLineEdit* search_;
    QTableView* table_;
    QLabel *empty_, *summary_;
    QProgressBar* reviewed_;
};

} // namespace fissura
