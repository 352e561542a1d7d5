#include "ui/panels/findings_panel.h"

#include "ui/language/core_messages.h"
#include "ui/panels/parts.h"
#include "ui/style/wording.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QHeaderView>
#include <QLineEdit>
#include <QProgressBar>
#include <QTableView>

namespace fissura {

FindingsPanel::FindingsPanel(Document& document, FindingsModel& model)
    : document_(document), model_(model), show_(new QComboBox), shorterThan_(new NumberBox), search_(new QLineEdit),
      table_(new QTableView), empty_(plainLabel()), summary_(plainLabel()), reviewed_(new QProgressBar) {
    show_->setObjectName("show");
    show_->addItems({tr("Not rejected"), tr("Pending"), tr("Accepted"), tr("Rejected"), tr("All")});
    shorterThan_->setObjectName("shorterThan");
    shorterThan_->setRange(0, 99'999);
    shorterThan_->setDecimals(0);
    shorterThan_->setSingleStep(5);
    shorterThan_->setPrefix(tr("Under "));
    shorterThan_->setSpecialValueText(tr("Any length"));
    shorterThan_->setToolTip(tr("Show only findings that are shorter than this"));
    search_->setPlaceholderText(tr("Type, severity, note"));
    search_->setClearButtonEnabled(true);
    reviewed_->setTextVisible(false);
    reviewed_->setFixedSize(80, 8);
    search_->setMinimumWidth(50);
    summary_->setMinimumWidth(1);
    setUpTable();

    auto* filters = new QHBoxLayout;
    filters->addWidget(show_);
    filters->addWidget(shorterThan_);
    filters->addWidget(search_, 1);
    auto* footer = new QHBoxLayout;
    footer->addWidget(summary_, 1);
    footer->addWidget(reviewed_);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 4, 6, 4);
    layout->addLayout(filters);
    layout->addWidget(table_);
    layout->addLayout(footer);

    connect(show_, &QComboBox::currentIndexChanged, this, &FindingsPanel::applyFilter);
    connect(shorterThan_, &QDoubleSpinBox::valueChanged, this, &FindingsPanel::applyFilter);
    connect(search_, &QLineEdit::textChanged, this, &FindingsPanel::applyFilter);
    connect(search_, &QLineEdit::returnPressed, this, &FindingsPanel::editingDone);
    connect(shorterThan_, &QDoubleSpinBox::returnPressed, this, &FindingsPanel::editingDone);
    connect(show_, &QComboBox::activated, this, &FindingsPanel::editingDone);
    connect(&model, &FindingsModel::modelReset, this, &FindingsPanel::showState);
    connect(&document, &Document::imageChanged, this, &FindingsPanel::showState);
    connect(&document, &Document::factsChanged, this, &FindingsPanel::showState);
    connect(&document, &Document::selectionChanged, this, [this] {
        if (const auto span = model_.selectedSpan(); span && span->first == span->second)
            table_->scrollTo(model_.index(span->first, table_->columnAt(0)));
    });
    showState();
}

void FindingsPanel::setUpTable() {
    table_->setObjectName("findingsTable");
    table_->setModel(&model_);
    table_->setSelectionModel(&model_.selectionModel());
    table_->setSelectionBehavior(QAbstractItemView::SelectRows);
    table_->setShowGrid(false);
    table_->setAlternatingRowColors(true);
    table_->setWordWrap(false);
    table_->setTabKeyNavigation(false);
    table_->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    table_->verticalHeader()->hide();
    table_->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 8);
    QHeaderView& header = *table_->horizontalHeader();
    header.setHighlightSections(false);
    header.setStretchLastSection(true);
    for (int column = 0; const int characters : {4, 2, 12, 7, 9, 10, 11, 8})
        header.resizeSection(column++, fontMetrics().horizontalAdvance('0') * characters + 8);
    header.moveSection(FindingsModel::Type, 2);
    table_->setSortingEnabled(true);
    table_->sortByColumn(FindingsModel::SeverityColumn, Qt::DescendingOrder);

    empty_->setAlignment(Qt::AlignCenter);
    empty_->setForegroundRole(QPalette::PlaceholderText);
    (new QVBoxLayout(table_->viewport()))->addWidget(empty_);
}

void FindingsPanel::orderBy(FindingsModel::Column column, Qt::SortOrder order) {
    table_->sortByColumn(column, order);
}

bool FindingsPanel::hasScale() const {
    return document_.current() == nullptr || document_.current()->scale.isKnown();
}

void FindingsPanel::applyFilter() {
    FindingFilter filter{static_cast<FindingFilter::Show>(show_->currentIndex()), search_->text().trimmed()};
    if (shorterThan_->value() > 0)
        filter.shorterThan = shorterThan_->value() / (hasScale() ? 100 : 1);
    model_.setFilter(std::move(filter));
}

void FindingsPanel::showState() {
    if (const QString unit = hasScale() ? tr(" cm") : tr(" px"); unit != shorterThan_->suffix()) {
        shorterThan_->setSuffix(unit);
        shorterThan_->setValue(0);
    }
    const ImageEntry image = document_.current() != nullptr ? *document_.current() : ImageEntry();
    const Tally tally = document_.tallyOf(image.id).value_or(Tally());
    const auto all = static_cast<int>(tally.findings + tally.rejected);
    const auto reviewed = all - static_cast<int>(tally.pending);
    empty_->setVisible(model_.rowCount() == 0);
    empty_->setText(emptyText());
    // Zeros would say that an image with no result is sound.
    summary_->setText(
        all == 0 && !image.hasWholeMask()
            ? Wording::stateOf(image, tally)
            : tr("%L1 of %L2 reviewed, %3 of cracks").arg(reviewed).arg(all).arg(Wording::crackLengthOf(image, tally)));
    reviewed_->setRange(0, std::max(1, all));
    reviewed_->setValue(reviewed);
}

QString FindingsPanel::emptyText() const {
    const ImageEntry* image = document_.current();
    if (image == nullptr)
        return tr("Add images to begin.");
    if (image->state() == ImageState::Failed)
        return tr("This image failed, so nothing is known of its cracks:\n%1")
            .arg(CoreMessages::translated(QString::fromStdString(image->error)));
    const auto facts = document_.facts();
    const auto tally = document_.tallyOf(image->id);
    if (!facts || !tally)
        return {};
    if (tally->findings + tally->rejected > 0)
        return tr("No finding matches the filter.");
    if (tally->rows > 0)
        return tr("All the findings here are off the road, or count in other images.");
    if (image->state() != ImageState::Done)
        return tr("Press F5 to detect the cracks in this image, or Ctrl+F5 for all images.") + "\n\n" +
               Wording::resolutionOf(image->scale, facts->assessor.layout->plan);
    return tr("No cracks were found.\nRaise the sensitivity, or trace one with T.");
}

} // namespace fissura
