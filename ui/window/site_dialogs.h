#pragma once

#include "ui/window/workspace.h"

#include <QCoreApplication>

namespace fissura {

/// The commands that describe the site: its scale, road, sections and rating.
class SiteDialogs {
    Q_DECLARE_TR_FUNCTIONS(SiteDialogs)

public:
    static void setScale(Workspace& workspace);
    static void setRoadDirection(Workspace& workspace);
    static void importRoad(Workspace& workspace);
    static void importSections(Workspace& workspace);
    static void describeRoad(Workspace& workspace);
    static void chooseRating(Workspace& workspace);
    static void removeRoad(Workspace& workspace);
    static void removeSections(Workspace& workspace);
    static void nameOutline(Workspace& workspace, const Points& outline);
};

} // namespace fissura
