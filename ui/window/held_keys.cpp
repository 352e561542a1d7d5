#include "ui/window/held_keys.h"

#include <QAbstractButton>
#include <QAbstractSpinBox>
#include <QApplication>
#include <QComboBox>
#include <QKeyEvent>
#include <QLineEdit>

namespace fissura {

namespace {

bool takesText(const QWidget& widget) {
    const auto* combo = qobject_cast<const QComboBox*>(&widget);
    return qobject_cast<const QLineEdit*>(&widget) != nullptr ||
           qobject_cast<const QAbstractSpinBox*>(&widget) != nullptr || (combo != nullptr && combo->isEditable());
}

} // namespace

HeldKeys::HeldKeys(QWidget& window) : window_(window) {
    qApp->installEventFilter(this);
}

bool HeldKeys::eventFilter(QObject* watched, QEvent* event) {
    const QEvent::Type type = event->type();
    if (type == QEvent::WindowDeactivate && watched == &window_) {
        Q_EMIT bareChanged(false);
        Q_EMIT panningChanged(false);
    }
    if (type != QEvent::KeyPress && type != QEvent::KeyRelease && type != QEvent::ShortcutOverride)
        return false;
    const auto* widget = qobject_cast<QWidget*>(watched);
    if (widget == nullptr || widget->window() != &window_)
        return false;

    const auto& key = dynamic_cast<const QKeyEvent&>(*event);
    if (type == QEvent::ShortcutOverride) {
        if (takesText(*widget) && (key.key() == Qt::Key_Return || key.key() == Qt::Key_Enter))
            event->accept();
        return false;
    }
    const bool pressed = type == QEvent::KeyPress;
    if (pressed && key.key() == Qt::Key_Escape && takesText(*widget))
        Q_EMIT escapedFromText();
    const bool space = key.key() == Qt::Key_Space;
    // Space still presses a button that was reached with the keyboard.
    const bool forButton = space && qobject_cast<const QAbstractButton*>(widget) != nullptr &&
                           window_.testAttribute(Qt::WA_KeyboardFocusChange);
    if ((!space && key.key() != Qt::Key_H) || forButton ||
        (pressed && (takesText(*widget) || key.modifiers() != Qt::NoModifier)))
        return false;
    if (!key.isAutoRepeat())
        Q_EMIT space ? panningChanged(pressed) : bareChanged(pressed);
    return true;
}

} // namespace fissura
