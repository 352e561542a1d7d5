#pragma once

#include <QWidget>

class QListWidget;

namespace fissura {

/// What the window shows while no project is open.
class WelcomePage : public QWidget {
    Q_OBJECT

public:
    /// Each action becomes a button.
    explicit WelcomePage(const QList<QAction*>& actions);

Q_SIGNALS:
    void projectChosen(const QString& file);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QListWidget* recent_;
};

} // namespace fissura
