#pragma once

#include "ui/tools/box_tool.h"
#include "ui/tools/brush_tool.h"
#include "ui/tools/cut_tools.h"
#include "ui/tools/lasso_tools.h"
#include "ui/tools/road_tool.h"
#include "ui/tools/ruler_tool.h"
#include "ui/tools/select_tools.h"
#include "ui/tools/tile_tool.h"
#include "ui/tools/trace_tool.h"

namespace fissura {

/// A map's tools, of which one is in hand.
class Toolbox : public QObject {
    Q_OBJECT

public:
    explicit Toolbox(MapView& map)
        : select(map), brush(map, BrushTool::Mode::Paint), eraser(map, BrushTool::Mode::Erase), lasso(map), trace(map),
          split(map), join(map), ruler(map), area(map), box(map), outline(map), exclude(map), road(map), tiles(map),
          map_(map) {}

    ~Toolbox() override { map_.setTool(nullptr); }

    void take(Tool& tool) {
        map_.setTool(inHand_ = &tool);
        Q_EMIT hintChanged(tool.hint());
    }

    void resizeBrush(int steps) {
        if (auto* round = qobject_cast<BrushTool*>(inHand_)) {
            round->resize(steps);
            Q_EMIT hintChanged(round->hint());
        }
    }

    SelectTool select;
    BrushTool brush, eraser;
    LassoTool lasso;
    TraceTool trace;
    SplitTool split;
    JoinTool join;
    RulerTool ruler;
    AreaTool area;
    BoxTool box;
    OutlineTool outline;
    ExcludeTool exclude;
    RoadTool road;
    TileTool tiles;

Q_SIGNALS:
    void hintChanged(const QString& hint);

private:
    MapView& map_;
    Tool* inHand_ = nullptr;
};

} // namespace fissura
