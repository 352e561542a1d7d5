#pragma once

#include "core/base/files.h"
#include "ui/panels/parts.h"

#include <QDialog>

class QFormLayout;

/// What the dialogs share.
namespace fissura {

/// A question above some fields, with OK and Cancel.
class Question : public QDialog {
    Q_OBJECT

public:
    Question(QWidget& parent, const QString& title, const QString& text);

    /// Takes the field over.
    template <class Field>
    Field* add(const QString& label, Field* field) {
        addRow(label, field);
        return field;
    }

    bool isConfirmed() { return exec() == Accepted; }

private:
    void addRow(const QString& label, QWidget* field);

    QFormLayout* form_;
};

NumberBox* numberBox(double least, double most, int decimals, double value, const QString& unit);

/// Each is empty if the user cancels. The extension follows the chosen filter, unless the user types one.
Path chooseFileToWrite(QWidget& parent, const QString& title, const Path& suggestion, const QString& filters);
Path chooseFileToRead(QWidget& parent, const QString& title, const QString& filters);

} // namespace fissura
