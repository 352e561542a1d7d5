#include "ui/window/tile_guide.h"

#include "core/site/tile_advice.h"
#include "ui/style/wording.h"
#include "ui/tools/tile_tool.h"

namespace fissura {

TileGuide::TileGuide(MapView& map) : map_(map) {
    connect(&worker_, &Background::failed, &map.document(), &Document::failed);
    connect(&map.document(), &Document::imagesReset, this, [this] { suggestions_.clear(); });
}

void TileGuide::suggest() {
    constexpr std::size_t batch = 5;
    Document& document = map_.document();
    if (!suggestions_.empty() || worker_.isBusy()) {
        openNext();
        return;
    }
    Q_EMIT said(tr("Looking for the tile that would teach the most…"));
    document.history().whenSettled(this, [this, project = document.project(), first = document.current()->id] {
        worker_.run(
            [=, side = TileTool::side(), stop = worker_.stopToken()] {
                return project->with([&](Project& opened) {
                    const Transaction snapshot = opened.read();
                    Site site(opened);
                    return suggestTiles(site, first, side, batch, {stop});
                });
            },
            [this](const std::vector<TrainingTile>& tiles) {
                suggestions_.assign(tiles.begin(), tiles.end());
                if (tiles.empty())
                    Q_EMIT said(tr("Every tile is finished."));
                openNext();
            });
    });
}

void TileGuide::openNext() {
    if (suggestions_.empty())
        return;
    const TrainingTile tile = suggestions_.front();
    suggestions_.pop_front();
    map_.document().setCurrent(tile.image);
    map_.openTile(tile.area);
    Q_EMIT said(
        tr("Correct every crack and box in this tile. Y finishes it for training, U for validation, and N skips it."));
}

cv::Rect TileGuide::takeOpenTile() {
    const cv::Rect area = map_.openTile();
    if (area.empty())
        Q_EMIT said(tr("No tile is open. Press N for a suggestion, or choose one with the tile tool (I)."));
    map_.openTile({});
    return area;
}

void TileGuide::finish(TrainingTile::Role role) {
    const cv::Rect area = takeOpenTile();
    if (area.empty())
        return;
    Document& document = map_.document();
    std::erase_if(suggestions_, [&](const TrainingTile& tile) {
        return tile.image == document.current()->id && !(tile.area & area).empty();
    });
    const auto allowed = std::make_shared<bool>();
    document.perform(tr("Finish Tile"), [=](Project& project, const ImageEntry& image) {
        Site site(project);
        Edit edit = finishTile(site, {image.id, area, role});
        *allowed = true;
        return edit;
    });
    document.history().whenSettled(this, [=, this, id = document.current()->id] {
        if (*allowed) {
            Q_EMIT said(tr("Tile finished: %1. N suggests the next one.").arg(Wording::of(role)));
        } else {
            map_.document().setCurrent(id);
            map_.openTile(area);
        }
    });
}

void TileGuide::reopen() {
    if (const cv::Rect area = takeOpenTile(); !area.empty())
        map_.document().perform(tr("Unfinish Tile"), [=](Project& project, const ImageEntry& image) {
            return reopenTile(project, image, area);
        });
}

} // namespace fissura
