#include "ui/panels/detail_panel.h"

#include "ui/convert.h"
#include "ui/panels/parts.h"
#include "ui/panels/width_plot.h"
#include "ui/style/colours.h"
#include "ui/style/theme.h"
#include "ui/style/wording.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>

namespace fissura {

namespace {

/// The value that all the findings have, or else an empty one.
template <class Value>
Value common(const std::vector<FindingPointer>& findings, Value Remark::* member) {
    const Value& first = findings.front()->remark.*member;
    return std::ranges::all_of(findings, [&](const auto& finding) { return finding->remark.*member == first; })
               ? first
               : Value();
}

} // namespace

DetailPanel::DetailPanel(Document& document)
    : document_(document), heading_(plainLabel()), measurements_(plainLabel()), plot_(new WidthPlot),
      type_(new QComboBox), severity_(new QComboBox), note_(new QLineEdit) {
    QLabel* empty = plainLabel(tr("Click a finding, or press D to step through them.\nEnter accepts, and X rejects."));
    empty->setAlignment(Qt::AlignCenter);
    empty->setForegroundRole(QPalette::PlaceholderText);
    addWidget(empty);
    addWidget(makeForm());

    connect(&document, &Document::selectionAboutToChange, this, &DetailPanel::commitTyping);
    connect(&document, &Document::selectionChanged, this, &DetailPanel::showSelection);
    connect(&document, &Document::findingsChanged, this, &DetailPanel::showSelection);
    connect(&document, &Document::findingsReset, this, &DetailPanel::showSelection);
    for (const QLineEdit* field : {type_->lineEdit(), note_}) {
        connect(field, &QLineEdit::editingFinished, this, &DetailPanel::commitTyping);
        connect(field, &QLineEdit::returnPressed, this, &DetailPanel::editingDone);
    }
    connect(type_, &QComboBox::activated, this, [this] {
        type_->lineEdit()->setModified(true);
        commitTyping();
        Q_EMIT editingDone();
    });
    connect(severity_, &QComboBox::activated, this, [this](int index) {
        revise(tr("Set Severity"), [index](Remark& remark) { remark.severity = static_cast<Severity>(index); });
        Q_EMIT editingDone();
    });
}

QWidget* DetailPanel::makeForm() {
    QFont bold = heading_->font();
    bold.setBold(true);
    heading_->setFont(bold);
    measurements_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    type_->setObjectName("type");
    type_->setEditable(true);
    type_->setCompleter(nullptr);
    type_->setInsertPolicy(QComboBox::NoInsert);
    type_->addItem({});
    for (const std::string& type : Wording::knownTypes())
        type_->addItem(Wording::ofType(type));
    severity_->setObjectName("severity");
    severity_->addItem(tr("By width"));
    for (const Severity severity : {Severity::Low, Severity::Medium, Severity::High})
        severity_->addItem(swatch(colours::of(severity)), Wording::of(severity));
    note_->setObjectName("note");
    type_->setMinimumWidth(70);
    severity_->setMinimumWidth(70);

    auto* overrides = new QHBoxLayout;
    auto* severityLabel = new QLabel(tr("Severity"));
    severityLabel->setBuddy(severity_);
    overrides->addWidget(type_, 1);
    overrides->addSpacing(6);
    overrides->addWidget(severityLabel);
    overrides->addWidget(severity_, 1);
    auto* form = new QWidget;
    auto* layout = new QFormLayout(form);
    layout->setContentsMargins(8, 6, 8, 8);
    layout->addRow(heading_);
    layout->addRow(measurements_);
    layout->addRow(plot_);
    layout->addRow(tr("Type"), overrides);
    layout->addRow(tr("Note"), note_);
    return form;
}

void DetailPanel::showSelection() {
    std::vector<FindingPointer> selected = document_.selected();
    // Typing is about the crack as it was, if measuring again has just taken it away.
    if (selected.size() != shown_.size())
        commitTyping();
    if (std::exchange(shown_, std::move(selected)) == shown_)
        return;
    setCurrentIndex(shown_.empty() ? 0 : 1);
    if (shown_.empty())
        return;
    showMeasurements();
    if (!type_->lineEdit()->isModified()) {
        const QString type = Wording::ofType(common(shown_, &Remark::type));
        type_->setCurrentIndex(type_->findText(type));
        type_->setEditText(type);
    }
    if (!note_->isModified())
        note_->setText(toQt(common(shown_, &Remark::note)));
    const std::string& found = shown_.front()->assessment.type;
    type_->lineEdit()->setPlaceholderText(shown_.size() == 1 && !found.empty() ? Wording::ofType(found)
                                                                               : tr("Unknown"));
    severity_->setItemText(0, shown_.front()->kind == Kind::Crack ? tr("By width") : Wording::of(Severity::Unrated));
    severity_->setCurrentIndex(static_cast<int>(common(shown_, &Remark::severity)));
}

void DetailPanel::showMeasurements() {
    plot_->setFinding(shown_.size() == 1 && shown_.front()->kind == Kind::Crack ? shown_.front() : nullptr);
    const Finding& first = *shown_.front();
    if (shown_.size() > 1) {
        double length = 0;
        for (const FindingPointer& finding : shown_)
            length += finding->metres.value_or(finding->pixels).length;
        heading_->setText(tr("%L1 findings").arg(shown_.size()));
        measurements_->setText(
            tr("Length %1 in all").arg(first.metres ? Wording::metres(length) : Wording::pixels(length)));
        return;
    }
    const Assessment& assessment = first.assessment;
    heading_->setText(QStringList{Wording::nameOf(first) + ' ' + QString::number(first.number()),
                                  Wording::of(assessment.severity), Wording::of(first.status)}
                          .join(" · "));
    QStringList facts;
    if (first.squareMetres)
        facts << tr("area %1").arg(Wording::sizeOf(first));
    if (first.pixels.length > 0)
        facts << tr("length %1").arg(Wording::lengthOf(first)) << tr("mean width %1").arg(Wording::widthOf(first));
    facts << tr("confidence %1").arg(Wording::confidenceOf(first));
    if (assessment.station)
        facts << tr("chainage %1").arg(Wording::metres(assessment.station->chainage));
    if (assessment.share < 0.995)
        facts << tr("%1 of it counts here").arg(Wording::percent(assessment.share));
    QString text = facts.join(" · ");
    text[0] = text[0].toUpper();
    if (first.isPossibleMiss() && first.isListed())
        text += '\n' + tr("No crack is measured here. If there is one, trace it with T.");
    else if (first.kind == Kind::Crack && !first.crack.widthResolved)
        text += '\n' + tr("The image cannot resolve this width, so it is an upper bound.");
    else if (first.kind == Kind::Crack && assessment.type.empty())
        text += '\n' + tr("Draw the road (W), and its direction gives the type.");
    measurements_->setText(text);
}

void DetailPanel::commitTyping() {
    const auto takeTyped = [](QLineEdit& field) {
        const bool typed = field.isModified();
        field.setModified(false);
        return typed;
    };
    const bool newType = takeTyped(*type_->lineEdit());
    const bool newNote = takeTyped(*note_);
    if (newType || newNote)
        revise(newNote ? tr("Write Note") : tr("Set Type"),
               [=, type = Wording::typeFrom(type_->currentText()), note = note_->text().toStdString()](Remark& remark) {
                   remark.type = newType ? type : remark.type;
                   remark.note = newNote ? note : remark.note;
               });
}

void DetailPanel::revise(const QString& name, const std::function<void(Remark&)>& revision) {
    document_.perform(name, shown_, [=](Project& project, const ImageEntry& image, const Chosen& chosen) {
        return remark(project, image, chosen.findings, revision);
    });
}

} // namespace fissura
