#pragma once

#include "ui/map/map_view.h"

#include <deque>

namespace fissura {

/// Leads the inspector from one training tile to the next, and passes their word on each to the document.
class TileGuide : public QObject {
    Q_OBJECT

public:
    explicit TileGuide(MapView& map);

    /// Opens the tile that is most worth doing.
    void suggest();
    /// Each of these two acts on the open tile, and closes it unless that is refused.
    void finish(TrainingTile::Role role);
    void reopen();

    bool isBusy() const { return worker_.isBusy(); }

Q_SIGNALS:
    void said(const QString& message);

private:
    /// Empty, with a word to the user, if none is open.
    cv::Rect takeOpenTile();
    void openNext();

    MapView& map_;
    std::deque<TrainingTile> suggestions_;
    Background worker_;
};

} // namespace fissura
