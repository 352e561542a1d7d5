#pragma once

#include "ui/map/map_layers.h"
#include "ui/panels/findings_model.h"
#include "ui/panels/thumbnails.h"

#include <QListView>

namespace fissura {

/// The table's findings as pictures, for judging dozens at a glance. It shares the table's order and selection.
class ContactSheet : public QListView {
    Q_OBJECT

public:
    ContactSheet(Document& document, FindingsModel& model, const MapLayers& layers);

    /// While H is held.
    void setBare(bool bare);
    bool isSettled() const { return !thumbnails_.isBusy(); }

private:
    class Card;

    FindingsModel& model_;
    const MapLayers& layers_;
    Thumbnails thumbnails_;
    bool bare_ = false;
};

} // namespace fissura
