#include "core/survey/skeleton_update.h"

#include "core/measure/skeleton.h"

#include <opencv2/imgproc.hpp>

#include <ranges>

namespace fissura {

namespace {

/// The bounds of the points that only one of the two has.
cv::Rect differenceOf(const std::vector<SkeletonPoint>& a, const std::vector<SkeletonPoint>& b) {
    const auto order = [](const SkeletonPoint& p) {
        return std::tie(p.y, p.x, p.confidence, p.flags, p.clearanceSquared, p.width);
    };
    std::vector<SkeletonPoint> different;
    std::ranges::set_symmetric_difference(a, b, std::back_inserter(different), {}, order, order);
    cv::Rect bounds;
    for (const SkeletonPoint& point : different)
        bounds |= cv::Rect(point.x, point.y, 1, 1);
    return bounds;
}

LayeredMask maskOf(const SkeletonUpdate::Layers& layers) {
    return {MaskReader(std::bind_front(layers.tile, Layer::Confidence)),
            MaskReader(std::bind_front(layers.tile, Layer::Marks)), layers.threshold};
}

/// Neighbours go to one thread, which then unpacks most tiles only once.
void forEachPatch(const auto& keys, WorkerPool* helpers, const std::function<void(const std::vector<TileKey>&)>& task) {
    constexpr TileGrid patchGrid{4, 4};
    std::map<TileKey, std::vector<TileKey>> byPlace;
    for (const TileKey key : keys)
        byPlace[patchGrid.keyAt({key.column, key.row})].push_back(key);
    const auto values = std::views::values(byPlace);
    const std::vector<std::vector<TileKey>> patches(values.begin(), values.end());
    forEach(helpers, patches.size(), [&](std::size_t i) { task(patches[i]); });
}

/// Bounds the part of each touched tile in which the mask itself is different.
std::map<TileKey, cv::Rect> reshapedParts(const SkeletonUpdate& update, WorkerPool* helpers) {
    std::map<TileKey, cv::Rect> parts;
    std::mutex mutex;
    forEachPatch(update.touched, helpers, [&](const std::vector<TileKey>& patch) {
        LayeredMask before = maskOf(update.before), after = maskOf(update.after);
        for (const TileKey key : patch) {
            const auto isBlankIn = [key](const SkeletonUpdate::Layers& layers) {
                return layers.tile(Layer::Confidence, key).empty() && layers.tile(Layer::Marks, key).empty();
            };
            cv::Rect part = maskGrid.areaOf(key);
            // A tile that had nothing is not worth comparing.
            if (!before.isBlank(key))
                part = cv::boundingRect(cv::Mat1b(before.effective(part) != after.effective(part))) + part.tl();
            else if (isBlankIn(update.after))
                continue;
            const std::scoped_lock lock(mutex);
            parts[key] = part;
        }
    });
    return parts;
}

} // namespace

SkeletonUpdate::Result SkeletonUpdate::run(WorkerPool* helpers) const {
    std::map<TileKey, std::vector<cv::Rect>> reshapedNear;
    for (const auto& [key, part] : reshapedParts(*this, helpers))
        for (const TileKey near :
             maskGrid.keysIn(grown(maskGrid.areaOf(key), SkeletonTile::greatestReach) & imagery.image().bounds()))
            reshapedNear[near].push_back(part);
    std::map<TileKey, cv::Rect> changed;
    for (const TileKey key : seams)
        reshapedNear[key].push_back(changed[key] = maskGrid.areaOf(key));

    Result result;
    std::mutex mutex;
    const GreySource grey = [this](cv::Rect area) { return imagery.grey(area); };
    forEachPatch(std::views::keys(reshapedNear), helpers, [&](const std::vector<TileKey>& patch) {
        LayeredMask mask = maskOf(after);
        for (const TileKey key : patch) {
            const SkeletonTile old = SkeletonTile::unpacked(before.tile(Layer::Skeleton, key));
            const cv::Rect window = grown(maskGrid.areaOf(key), old.reach);
            const bool stale =
                std::ranges::any_of(reshapedNear.at(key), [&](cv::Rect area) { return !(area & window).empty(); });
            SkeletonTile fresh = stale ? skeletonOf(mask, grey, key) : old;
            stampLayers(fresh, mask, key);
            const cv::Rect difference = differenceOf(old.points, fresh.points);
            if (difference.empty() && fresh.reach == old.reach)
                continue;
            Packed packed = fresh.packed();
            const std::scoped_lock lock(mutex);
            result.tiles[key] = std::move(packed);
            if (!difference.empty())
                changed[key] |= difference + maskGrid.areaOf(key).tl();
        }
    });
    std::ranges::copy(std::views::values(changed), std::back_inserter(result.changed));
    return result;
}

} // namespace fissura
