#pragma once

#include "ui/window/workspace.h"

#include <QCoreApplication>

/// The commands that ask something first.
namespace fissura {

class Dialogs {
    Q_DECLARE_TR_FUNCTIONS(Dialogs)

public:
    /// Each of these four is empty if the user cancels.
    static std::vector<Path> chooseImages(QWidget& parent);
    static std::vector<Path> chooseFolder(QWidget& parent);
    static Path chooseProject(QWidget& parent);
    static Path chooseNewProject(QWidget& parent);

    static void exportFindings(Workspace& workspace, bool acceptedOnly);
    static void exportSections(Workspace& workspace, bool acceptedOnly);
    static void exportDataset(Workspace& workspace, bool acceptedOnly);
    static void importDataset(Workspace& workspace);
    static void chooseModel(Workspace& workspace);
    static void setTileSide(Workspace& workspace);
    static void relinkImage(Workspace& workspace);
    static void relinkMissing(Workspace& workspace);
    static void removeImages(Workspace& workspace);
    static void rejectShort(Workspace& workspace);
    static void about(QWidget& parent);
};

} // namespace fissura
