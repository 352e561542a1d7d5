#pragma once

#include <QCoreApplication>

namespace fissura {

/// The core speaks English, and a project keeps its errors so. This translates the usual ones as they are shown.
class CoreMessages {
    Q_DECLARE_TR_FUNCTIONS(CoreMessages)

public:
    /// What it does not know stays as it is.
    static QString translated(QString message);
};

} // namespace fissura
