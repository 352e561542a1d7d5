#pragma once

#include "core/mask/tile_grid.h"

#include <algorithm>
#include <map>

namespace fissura {

/// Finds the items whose boxes may touch an area.
template <class Item>
class BoxIndex {
public:
    void insert(cv::Rect box, const Item& item) {
        for (const TileKey key : grid.keysIn(box))
            cells_[key].push_back(item);
    }

    void erase(cv::Rect box, const Item& item) {
        for (const TileKey key : grid.keysIn(box))
            std::erase(cells_[key], item);
    }

    /// In their own order, each once.
    std::vector<Item> near(cv::Rect area) const {
        std::vector<Item> items;
        for (const TileKey key : grid.keysIn(area))
            if (const auto cell = cells_.find(key); cell != cells_.end())
                items.insert(items.end(), cell->second.begin(), cell->second.end());
        std::ranges::sort(items);
        items.erase(std::unique(items.begin(), items.end()), items.end());
        return items;
    }

private:
    static constexpr TileGrid grid{512, 512};
    std::map<TileKey, std::vector<Item>> cells_;
};

} // namespace fissura
