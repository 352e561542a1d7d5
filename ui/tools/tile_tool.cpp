#include "ui/tools/tile_tool.h"

#include "ui/convert.h"

#include <QPainter>
#include <QSettings>

namespace fissura {

int TileTool::side() {
    return std::max(QSettings().value("tileSide", 512).toInt(), 64);
}

void TileTool::setSide(int side) {
    QSettings().setValue("tileSide", side);
}

cv::Rect TileTool::tileAt(QPointF point) const {
    const ImageEntry* image = document().current();
    const cv::Point pixel = toCv(point);
    if (image == nullptr || !image->bounds().contains(pixel))
        return {};
    if (const auto facts = document().facts())
        for (const TrainingTile& tile : facts->tiles)
            if (tile.area.contains(pixel))
                return tile.area;
    const TileGrid grid{side(), side()};
    return grid.areaOf(grid.keyAt(pixel)) & image->bounds();
}

void TileTool::press(QPointF point, Qt::KeyboardModifiers /*modifiers*/) {
    map().openTile(tileAt(point));
}

void TileTool::paint(QPainter& painter) const {
    const int step = side();
    const cv::Rect shown =
        document().current() != nullptr ? toCv(viewport().visible()) & document().current()->bounds() : cv::Rect();
    painter.setPen(QColor(255, 255, 255, 110));
    for (const TileKey key : TileGrid{step, step}.keysIn(step * viewport().zoom >= 12 ? shown : cv::Rect()))
        painter.drawRect(viewport().toScreen(toQt(TileGrid{step, step}.areaOf(key) & document().current()->bounds())));
    if (const auto at = pointer())
        painter.fillRect(viewport().toScreen(toQt(tileAt(*at))), QColor(255, 255, 255, 35));
}

} // namespace fissura
