#include "ui/panels/findings_model.h"

#include "core/report/report.h"
#include "ui/convert.h"
#include "ui/style/colours.h"
#include "ui/style/theme.h"
#include "ui/style/wording.h"

#include <QScopedValueRollback>

#include <unordered_set>

namespace fissura {

namespace {

QString textOf(const Finding& finding, int column) {
    switch (column) {
    case FindingsModel::Id: return QString::number(finding.number());
    case FindingsModel::StatusColumn: return Wording::of(finding.status);
    case FindingsModel::SeverityColumn: return Wording::of(finding.assessment.severity);
    case FindingsModel::Length: return Wording::sizeOf(finding);
    case FindingsModel::Width: return Wording::widthOf(finding);
    case FindingsModel::Confidence: return Wording::confidenceOf(finding);
    case FindingsModel::Type: return Wording::shortNameOf(finding);
    default: return toQt(finding.remark.note).simplified();
    }
}

bool isNumeric(int column) {
    return column == FindingsModel::Id || (column >= FindingsModel::Length && column <= FindingsModel::Confidence);
}

double numberOf(const Finding& finding, int column) {
    const Extent extent = finding.metres.value_or(finding.pixels);
    switch (column) {
    case FindingsModel::StatusColumn: return static_cast<int>(finding.status);
    case FindingsModel::SeverityColumn: return badnessOf(finding);
    case FindingsModel::Length: return extent.length;
    case FindingsModel::Width: return extent.meanWidth;
    case FindingsModel::Confidence: return finding.crack.confidence > 0 ? finding.crack.confidence : 2;
    case FindingsModel::Id: return static_cast<double>(finding.number());
    default: return 0;
    }
}

} // namespace

bool FindingFilter::passes(const Finding& finding) const {
    const std::array byShow{finding.status != Status::Rejected, finding.status == Status::Pending,
                            finding.status == Status::Accepted, finding.status == Status::Rejected, true};
    const auto mentions = [&](int column) { return textOf(finding, column).contains(text, Qt::CaseInsensitive); };
    return (show == Show::All ? finding.isListed() : finding.counts()) && byShow.at(static_cast<std::size_t>(show)) &&
           (!shorterThan ||
            (finding.kind == Kind::Crack && finding.metres.value_or(finding.pixels).length < *shorterThan)) &&
           (text.isEmpty() || mentions(FindingsModel::Type) || mentions(FindingsModel::Note) ||
            mentions(FindingsModel::SeverityColumn) || textOf(finding, FindingsModel::Id) == text);
}

FindingsModel::FindingsModel(Document& document) : document_(document) {
    connect(&document, &Document::currentChanged, this, &FindingsModel::reload);
    connect(&document, &Document::findingsReset, this, &FindingsModel::reload);
    connect(&document, &Document::findingsChanged, this, [this](const std::vector<FindingId>& ids) {
        std::vector<FindingPointer> fresh;
        for (const FindingId id : ids)
            if (FindingPointer finding = document_.findings()->find(id))
                fresh.push_back(std::move(finding));
        const std::unordered_set changed(ids.begin(), ids.end());
        if (!ids.empty())
            replace([&](FindingId id) { return changed.contains(id); }, std::move(fresh));
    });
    connect(&document, &Document::selectionChanged, this, &FindingsModel::showSelection);
    connect(&selection_, &QItemSelectionModel::selectionChanged, this, &FindingsModel::takeSelection);
}

int FindingsModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(rows_.size());
}

int FindingsModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant FindingsModel::data(const QModelIndex& index, int role) const {
    const Finding& finding = *at(index.row());
    // The status shows as an icon, which leaves room for the width on a small screen.
    if (index.column() == StatusColumn ? role == Qt::ToolTipRole || role == Qt::AccessibleTextRole
                                       : role == Qt::DisplayRole)
        return textOf(finding, index.column());
    if (role == Qt::TextAlignmentRole && isNumeric(index.column()))
        return QVariant::fromValue(Qt::AlignRight | Qt::AlignVCenter);
    if (role == Qt::DecorationRole && index.column() == SeverityColumn)
        return swatch(colours::of(finding.assessment.severity));
    if (role == Qt::DecorationRole && index.column() == StatusColumn && finding.status != Status::Pending)
        return icon(finding.status == Status::Accepted ? "accept" : "reject");
    return {};
}

QVariant FindingsModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (section == StatusColumn && role == Qt::DecorationRole)
        return icon("accept");
    if (orientation != Qt::Horizontal || role != (section == StatusColumn ? Qt::ToolTipRole : Qt::DisplayRole))
        return {};
    return std::array{tr("No."),   tr("Status"),     tr("Severity"), tr("Size"),
                      tr("Width"), tr("Confidence"), tr("Type"),     tr("Note")}
        .at(section);
}

void FindingsModel::sort(int column, Qt::SortOrder order) {
    column_ = std::max(column, 0);
    order_ = order;
    reload();
}

void FindingsModel::setFilter(FindingFilter filter) {
    filter_ = std::move(filter);
    reload();
    // What is filtered out must not be accepted or rejected unseen.
    takeSelection();
}

FindingsModel::Row FindingsModel::rowOf(FindingPointer finding) const {
    return {numberOf(*finding, column_), column_ >= Type ? textOf(*finding, column_).toCaseFolded() : QString(),
            finding->id, std::move(finding)};
}

bool FindingsModel::comesBefore(const Row& a, const Row& b) const {
    const auto key = [](const Row& row) { return std::tie(row.number, row.text, row.id); };
    return order_ == Qt::AscendingOrder ? key(a) < key(b) : key(b) < key(a);
}

void FindingsModel::reload() {
    replace([](FindingId) { return true; }, document_.findings()->all());
}

void FindingsModel::replace(const std::function<bool(FindingId)>& outdated, std::vector<FindingPointer> fresh) {
    {
        const QScopedValueRollback guard(syncing_, true);
        beginResetModel();
        std::erase_if(rows_, [&](const Row& row) { return outdated(row.id); });
        const auto kept = std::ssize(rows_);
        for (FindingPointer& finding : fresh)
            if (filter_.passes(*finding))
                rows_.push_back(rowOf(std::move(finding)));
        const auto before = [this](const Row& a, const Row& b) { return comesBefore(a, b); };
        std::sort(rows_.begin() + kept, rows_.end(), before);
        std::inplace_merge(rows_.begin(), rows_.begin() + kept, rows_.end(), before);
        endResetModel();
    }
    showSelection();
}

std::optional<std::pair<int, int>> FindingsModel::selectedSpan() const {
    const QItemSelection ranges = selection_.selection();
    if (ranges.empty())
        return {};
    return std::pair(std::ranges::min(ranges, {}, &QItemSelectionRange::top).top(),
                     std::ranges::max(ranges, {}, &QItemSelectionRange::bottom).bottom());
}

void FindingsModel::showSelection() {
    if (syncing_)
        return;
    const QScopedValueRollback guard(syncing_, true);
    const auto isSelected = [&](int row) { return row < rowCount() && document_.selection().contains(rows_[row].id); };
    QItemSelection ranges;
    for (int first = 0; first < rowCount() && !document_.selection().empty(); ++first)
        if (isSelected(first)) {
            const int top = first;
            while (isSelected(first + 1))
                ++first;
            ranges.select(index(top, 0), index(first, ColumnCount - 1));
        }
    selection_.select(ranges, QItemSelectionModel::ClearAndSelect);
}

void FindingsModel::takeSelection() {
    if (syncing_)
        return;
    const QScopedValueRollback guard(syncing_, true);
    std::set<FindingId> ids;
    for (const QItemSelectionRange& range : selection_.selection())
        for (int row = range.top(); row <= range.bottom(); ++row)
            ids.insert(rows_[row].id);
    if (ids != document_.selection()) {
        document_.select(std::move(ids));
        Q_EMIT picked();
    }
}

} // namespace fissura
