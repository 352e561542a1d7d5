#pragma once

#include <QObject>

class QWidget;

namespace fissura {

/// Watches the keys that act for as long as they are held, wherever the focus is in a window but in a text field.
/// It also leaves Enter to a text field, which would otherwise lose it to the window's shortcuts.
class HeldKeys : public QObject {
    Q_OBJECT

public:
    explicit HeldKeys(QWidget& window);

Q_SIGNALS:
    /// H.
    void bareChanged(bool held);
    /// Space.
    void panningChanged(bool held);
    void escapedFromText();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QWidget& window_;
};

} // namespace fissura
