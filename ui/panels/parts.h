#pragma once

#include <QDoubleSpinBox>
#include <QLabel>

/// Small widgets that the panels share.
namespace fissura {

/// Shows any text as it is, never as markup.
inline QLabel* plainLabel(const QString& text = {}) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setWordWrap(true);
    return label;
}

/// Takes a point or a comma as the decimal mark, whatever the locale, so that 2.5 never turns into 25.
class NumberBox : public QDoubleSpinBox {
public:
    QValidator::State validate(QString& text, int& position) const override {
        text.replace('.', locale().decimalPoint()).replace(',', locale().decimalPoint());
        return QDoubleSpinBox::validate(text, position);
    }
};

} // namespace fissura
