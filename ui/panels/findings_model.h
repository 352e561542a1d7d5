#pragma once

#include "ui/document/document.h"

#include <QAbstractTableModel>
#include <QItemSelectionModel>

namespace fissura {

struct FindingFilter {
    /// Only `All` shows what counts in another image, or nowhere.
    enum class Show { Standing, Pending, Accepted, Rejected, All };

    Show show = Show::Standing;
    /// Found in the type, the severity or the note.
    QString text;
    /// In metres, or in pixels without a scale.
    std::optional<double> shorterThan;

    bool passes(const Finding& finding) const;
};

/// The current image's findings, filtered and in order. Its selection is the document's.
/// It sorts by itself and merges changes in, since a proxy model is too slow for tens of thousands of rows.
class FindingsModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { Id, StatusColumn, SeverityColumn, Length, Width, Confidence, Type, Note, ColumnCount };

    explicit FindingsModel(Document& document);

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    void sort(int column, Qt::SortOrder order) override;

    void setFilter(FindingFilter filter);
    const FindingPointer& at(int row) const { return rows_[row].finding; }
    /// The first and the last selected row, or nothing.
    std::optional<std::pair<int, int>> selectedSpan() const;

    QItemSelectionModel& selectionModel() { return selection_; }

Q_SIGNALS:
    /// The user picked rows in a view.
    void picked();

private:
    struct Row {
        double number;
        QString text;
        FindingId id;
        FindingPointer finding;
    };

    Row rowOf(FindingPointer finding) const;
    bool comesBefore(const Row& a, const Row& b) const;
    /// Drops the rows that are `outdated`, and merges `fresh` findings in.
    void replace(const std::function<bool(FindingId)>& outdated, std::vector<FindingPointer> fresh);
    void reload();
    void showSelection();
    void takeSelection();

    Document& document_;
    FindingFilter filter_;
    int column_ = Id;
    Qt::SortOrder order_ = Qt::AscendingOrder;
    std::vector<Row> rows_;
    QItemSelectionModel selection_{this};
    bool syncing_ = false;
};

} // namespace fissura
