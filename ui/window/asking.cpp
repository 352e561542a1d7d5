#include "ui/window/asking.h"

#include "ui/convert.h"

#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>

namespace fissura {

Question::Question(QWidget& parent, const QString& title, const QString& text)
    : QDialog(&parent), form_(new QFormLayout) {
    setWindowTitle(title);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(plainLabel(text));
    layout->addLayout(form_);
    layout->addWidget(buttons);
}

void Question::addRow(const QString& label, QWidget* field) {
    form_->addRow(label, field);
    if (form_->rowCount() > 1)
        return;
    field->setFocus();
    if (auto* number = qobject_cast<QAbstractSpinBox*>(field))
        number->selectAll();
}

NumberBox* numberBox(double least, double most, int decimals, double value, const QString& unit) {
    auto* box = new NumberBox;
    box->setDecimals(decimals);
    box->setRange(least, most);
    box->setValue(value);
    box->setSuffix(unit);
    return box;
}

Path chooseFileToWrite(QWidget& parent, const QString& title, const Path& suggestion, const QString& filters) {
    QFileDialog dialog(&parent, title, toQt(suggestion), filters);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(toQt(suggestion.extension()));
    QObject::connect(&dialog, &QFileDialog::filterSelected,
                     [&](const QString& filter) { dialog.setDefaultSuffix(filter.section("*.", -1).chopped(1)); });
    return dialog.exec() == QDialog::Accepted ? toPath(dialog.selectedFiles().front()) : Path();
}

Path chooseFileToRead(QWidget& parent, const QString& title, const QString& filters) {
    return toPath(QFileDialog::getOpenFileName(&parent, title, {}, filters));
}

} // namespace fissura
