#include "core/measure/skeleton_index.h"

#include <numeric>
#include <ranges>

namespace fissura {

SkeletonIndex::Tile& SkeletonIndex::tile(TileKey key) {
    if (latest_ != nullptr && latest_->first == key)
        return latest_->second;
    const auto [entry, isNew] = tiles_.try_emplace(key);
    latest_ = &*entry;
    Tile& loaded = entry->second;
    if (isNew) {
        const auto points = SkeletonTile::unpacked(fetch_(key)).points;
        loaded.pixels.reserve(points.size());
        for (const SkeletonPoint& point : points) {
            loaded.pixels.push_back({point, maskGrid.areaOf(key).tl() + cv::Point(point.x, point.y)});
            ++loaded.rows[point.y + 1];
        }
        std::partial_sum(loaded.rows.begin(), loaded.rows.end(), loaded.rows.begin());
    }
    return loaded;
}

SkeletonIndex::Pixel* SkeletonIndex::at(cv::Point position) {
    if (position.x < 0 || position.y < 0)
        return nullptr;
    for (Pixel& pixel : tile(maskGrid.keyAt(position)).row(position.y % maskGrid.height))
        if (pixel.position.x == position.x)
            return &pixel;
    return nullptr;
}

std::vector<SkeletonIndex::Pixel*> SkeletonIndex::within(cv::Point centre, int radius) {
    std::vector<Pixel*> found;
    for (const cv::Rect part : maskGrid.split(around(centre, radius))) {
        Tile& near = tile(maskGrid.keyAt(part.tl()));
        const int top = part.y % maskGrid.height;
        for (auto i = near.rows[top]; i < near.rows[top + part.height]; ++i)
            if (const cv::Point offset = near.pixels[i].position - centre; offset.dot(offset) <= radius * radius)
                found.push_back(&near.pixels[i]);
    }
    return found;
}

SkeletonIndex::Neighbours SkeletonIndex::neighboursOf(const Pixel& pixel) {
    static const std::array<cv::Point, 4> steps{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};
    std::array<Pixel*, 4> straight{};
    for (std::size_t i = 0; i < steps.size(); ++i)
        straight[i] = at(pixel.position + steps[i]);
    Neighbours neighbours;
    for (std::size_t i = 0; i < steps.size(); ++i) {
        const std::size_t next = (i + 1) % steps.size();
        Pixel* neighbour = straight[i];
        if (neighbour == nullptr && straight[next] == nullptr)
            neighbour = at(pixel.position + steps[i] + steps[next]);
        if (neighbour != nullptr)
            neighbours.push_back(neighbour);
    }
    return neighbours;
}

std::vector<TileKey> SkeletonIndex::loadedTiles() const {
    const auto keys = std::views::keys(tiles_);
    return {keys.begin(), keys.end()};
}

} // namespace fissura
