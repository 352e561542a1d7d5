#pragma once

#include <QFrame>

class QLabel;

namespace fissura {

/// Says what went wrong, above the work and without interrupting it. It stays until it is dismissed.
class Banner : public QFrame {
    Q_OBJECT

public:
    Banner();

    void add(const QString& message);
    void clear();
    QString text() const;

private:
    QLabel* label_;
    QStringList messages_;
};

} // namespace fissura
