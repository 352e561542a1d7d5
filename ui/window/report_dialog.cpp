#include "ui/window/report_dialog.h"

#include "ui/convert.h"
#include "ui/language/core_messages.h"
#include "ui/window/asking.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QScreen>
#include <QScrollBar>

namespace fissura {

namespace {

constexpr int pageWidth = 720;
constexpr int mostPreviewed = 40;

} // namespace

ReportDialog::ReportDialog(Workspace& workspace, bool acceptedOnly)
    : QDialog(&workspace.centre), workspace_(workspace), acceptedOnly_(acceptedOnly), form_(new QFormLayout),
      pages_(new QListWidget), state_(plainLabel(tr("Laying out the report…"))) {
    setWindowTitle(tr("Report"));
    resize(QSize(1180, 900).boundedTo(screen()->availableSize() * 0.92));
    pages_->setObjectName("pages");
    pages_->setIconSize({pageWidth, 2 * pageWidth});
    pages_->setSpacing(6);
    pages_->setSelectionMode(QAbstractItemView::NoSelection);
    pages_->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    pages_->verticalScrollBar()->setSingleStep(40);
    pages_->setStyleSheet("QListWidget { background: #70747a }");
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QPushButton* write = buttons->addButton(tr("Save PDF…"), QDialogButtonBox::ActionRole);
    write->setObjectName("savePdf");
    write->setDefault(true);
    buttons->button(QDialogButtonBox::Close)->setAutoDefault(false);
    auto* side = new QVBoxLayout;
    side->addLayout(form_, 1);
    side->addWidget(state_);
    side->addWidget(buttons);
    auto* layout = new QHBoxLayout(this);
    layout->addLayout(side, 1);
    layout->addWidget(pages_, 2);

    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(write, &QPushButton::clicked, this, &ReportDialog::save);
    for (const Background* worker : {&reader_, &previewing_.worker()})
        connect(worker, &Background::failed, state_,
                [this](const QString& cause) { state_->setText(CoreMessages::translated(cause)); });
    workspace.document.history().whenSettled(this, [this] {
        reader_.run([project = workspace_.document.project()] { return project->with(ReportDetails::of); },
                    [this](ReportDetails details) {
                        details_ = std::move(details);
                        addFields();
                        previewing_.outdate();
                    });
    });
}

void ReportDialog::addFields() {
    for (const auto& [label, text] : {std::pair{tr("Title"), &ReportDetails::title},
                                      {tr("Client"), &ReportDetails::client},
                                      {tr("Site"), &ReportDetails::site},
                                      {tr("Reference"), &ReportDetails::reference},
                                      {tr("Flown"), &ReportDetails::flown},
                                      {tr("Prepared by"), &ReportDetails::company},
                                      {tr("Inspector"), &ReportDetails::inspector}}) {
        auto* field = new QLineEdit(toQt(details_.*text));
        form_->addRow(label, field);
        connect(field, &QLineEdit::textEdited, this, [=, this](const QString& typed) {
            revise([&](ReportDetails& details) { details.*text = typed.toStdString(); });
        });
    }
    auto* title = findChild<QLineEdit*>();
    title->setPlaceholderText(toQt(workspace_.document.project()->file().stem()));
    title->setFocus();
    addLogo();
    const auto addChoice = [this]<class Enum>(const QString& label, const QStringList& names,
                                              Enum ReportDetails::* value) {
        auto* choice = new QComboBox;
        choice->addItems(names);
        choice->setCurrentIndex(static_cast<int>(details_.*value));
        form_->addRow(label, choice);
        connect(choice, &QComboBox::currentIndexChanged, this, [=, this](int index) {
            revise([&](ReportDetails& details) { details.*value = static_cast<Enum>(index); });
        });
    };
    addChoice(tr("Paper"), {tr("A4"), tr("Letter")}, &ReportDetails::paper);
    addChoice(tr("Units"), {tr("Metric"), tr("US")}, &ReportDetails::units);
    NumberBox* cards = numberBox(0, ReportDetails::mostCards, 0, details_.cards, {});
    cards->setToolTip(tr("How many of the worst findings get a card with a picture"));
    form_->addRow(tr("Finding cards"), cards);
    connect(cards, &NumberBox::valueChanged, this,
            [this](double count) { revise([&](ReportDetails& details) { details.cards = qRound(count); }); });
    auto* notes = new QPlainTextEdit(toQt(details_.notes));
    notes->setTabChangesFocus(true);
    form_->addRow(tr("Notes"), notes);
    connect(notes, &QPlainTextEdit::textChanged, this,
            [=, this] { revise([&](ReportDetails& details) { details.notes = notes->toPlainText().toStdString(); }); });
}

void ReportDialog::addLogo() {
    auto *choose = new QPushButton(tr("Choose…")), *remove = new QPushButton(tr("Remove"));
    auto* row = new QHBoxLayout;
    row->addWidget(choose);
    row->addWidget(remove);
    form_->addRow(tr("Logo"), row);
    const auto setLogo = [this](const std::string& logo) {
        revise([&](ReportDetails& details) { details.logo = logo; });
    };
    connect(remove, &QPushButton::clicked, this, [=] { setLogo({}); });
    connect(choose, &QPushButton::clicked, this, [=, this] {
        if (const Path file = chooseFileToRead(*this, tr("Choose a Logo"), tr("Pictures (*.png *.jpg *.jpeg *.svg)"));
            !file.empty())
            reader_.run([file] { return logoFrom(file); }, setLogo);
    });
}

void ReportDialog::revise(const std::function<void(ReportDetails&)>& change) {
    change(details_);
    workspace_.document.history().write([details = details_](Project& project) { details.store(project); });
    previewing_.outdate();
}

void ReportDialog::preview() {
    const auto layOut = [this, details = details_, project = workspace_.document.project(), ratio = devicePixelRatio(),
                         monitor = Monitor{previewing_.worker().stopToken()}] {
        if (!report_ || report_->details.cards != details.cards)
            report_ = project->with([&](Project& opened) {
                const Transaction snapshot = opened.read();
                Site site(opened);
                return Report::of(site, details, acceptedOnly_, monitor);
            });
        report_->details = details;
        const ReportPages pages(*report_, monitor);
        QList<QImage> images;
        for (int page = 0; page < std::min(pages.count(), mostPreviewed); ++page)
            images.emplace_back(pages.preview(page, qRound(pageWidth * ratio))).setDevicePixelRatio(ratio);
        return std::pair(images, pages.count());
    };
    previewing_.worker().run(layOut, [this](const auto& result) {
        const auto& [images, count] = result;
        const int position = pages_->verticalScrollBar()->value();
        pages_->clear();
        for (const QImage& image : images)
            (new QListWidgetItem(pages_))->setData(Qt::DecorationRole, image);
        pages_->doItemsLayout();
        pages_->verticalScrollBar()->setValue(position);
        state_->setText(count > images.size() ? tr("The first %1 of %L2 pages are shown.").arg(images.size()).arg(count)
                                              : tr("%1 pages").arg(count));
    });
}

void ReportDialog::save() {
    Path file = workspace_.document.project()->file();
    file = chooseFileToWrite(*this, tr("Save Report"), file.replace_extension(".pdf"), tr("PDF (*.pdf)"));
    if (file.empty())
        return;
    workspace_.jobs.exportResults({ExportFormat::Pdf, file, acceptedOnly_});
    accept();
}

} // namespace fissura
