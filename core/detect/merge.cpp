#include "core/detect/merge.h"

#include "core/detect/shard_set.h"
#include "core/detect/tuning.h"
#include "core/measure/skeleton.h"
#include "core/store/stored_model.h"
#include "core/survey/edit.h"
#include "core/tiling/worker_pool.h"

#include <ranges>

namespace fissura {

namespace {

void copySettings(Project& first, Project& merged) {
    for (const auto& [name, value] : first.settings())
        if (!name.starts_with(Shard::setting))
            merged.setSetting(name, value);
    for (const ModelKind kind : {ModelKind::Masks, ModelKind::Boxes})
        if (!first.modelFingerprint(kind).empty())
            merged.useModel(kind, StoredModel(first, kind).file());
}

/// Records and then findings get new ids, in the order that detection gives them.
void copyResults(Project& shard, ImageId id, const std::set<TileKey>& own, Project& merged) {
    Transaction transaction = merged.write();
    for (const Layer layer : {Layer::Confidence, Layer::Marks, Layer::Skeleton})
        for (const TileKey key : shard.tileKeys(id, layer))
            merged.saveTiles(id, layer, {{key, shard.tile(id, layer, key)}});
    for (const auto& [key, model] : shard.detected(id))
        merged.markDetected(id, key, model);
    for (const auto& [key, seen] : shard.seen(id))
        merged.markSeen(id, key, seen);
    // Each shard that borders on a cell has found its boxes.
    for (Record& record : shard.records(id))
        if (record.kind != Record::Kind::FoundBox || own.contains(networkGrid.keyAt(record.crack.anchor))) {
            record.id = 0;
            merged.save(id, record);
        }
    ImageEntry image = merged.image(id);
    for (Finding& finding : shard.findings(id, image.bounds())) {
        finding.id = 0;
        merged.save(id, finding);
    }
    if (image.error.empty())
        image.error = shard.image(id).error;
    merged.save(image);
    transaction.commit();
}

/// The tiles of `maskGrid` that are near another shard's, by row.
std::map<int, std::vector<TileKey>> seamsOf(const ImageEntry& image, const std::vector<Share>& shares) {
    std::map<int, std::vector<TileKey>> seams;
    for (const Share& share : shares)
        if (const auto own = share.find(image.id); own != share.end())
            for (const TileKey tile : own->second)
                for (const TileKey key : maskGrid.keysIn(networkGrid.areaOf(tile) & image.bounds())) {
                    const cv::Rect near = grown(maskGrid.areaOf(key), SkeletonTile::greatestReach) & image.bounds();
                    if (!std::ranges::includes(own->second, networkGrid.keysIn(near)))
                        seams[key.row].push_back(key);
                }
    return seams;
}

void joinAcrossSeams(Project& merged, const ImageEntry& image, const std::vector<Share>& shares, WorkerPool& workers,
                     const Monitor& monitor) {
    const Imagery imagery(image);
    for (const auto& row : std::views::values(seamsOf(image, shares))) {
        monitor.throwIfStopped();
        cv::Rect band;
        for (const TileKey key : row)
            band |= grown(maskGrid.areaOf(key), SkeletonTile::leastReach) & image.bounds();
        // Widths are measured on the image, so this also fails if that is missing.
        if (imagery.raster().layout() != Raster::Layout::Tiles)
            imagery.keep(imagery.read(band));
        applyEdit(merged, {.image = image.id, .seams = row}, imagery, &workers);
    }
}

void mergeInto(Project& merged, const ShardSet& set, int threads, const Monitor& monitor) {
    Transaction transaction = merged.write();
    Project first(set.files.front());
    copySettings(first, merged);
    for (ImageEntry image : set.images)
        merged.save(image);
    transaction.commit();

    const ProgressMeter meter(monitor);
    for (std::size_t i = 0; i < set.files.size(); ++i) {
        Project shard(set.files[i]);
        const Transaction snapshot = shard.read();
        for (double done = 0; const auto& [id, own] : set.shares[i]) {
            meter.report((static_cast<double>(i) + done++ / static_cast<double>(set.shares[i].size())) /
                             static_cast<double>(set.files.size()),
                         shard.file().filename().string());
            copyResults(shard, id, own, merged);
        }
    }
    WorkerPool workers(threads, tuneThread);
    for (const ImageEntry& image : merged.images())
        if (image.error.empty())
            joinAcrossSeams(merged, image, set.shares, workers, monitor);
        else
            monitor.notice(FileError(image.file, image.error).what());
}

} // namespace

void mergeShards(const std::vector<Path>& shards, const Path& output, int threads, const Monitor& monitor) {
    if (std::filesystem::exists(output))
        throw FileError(output, "it exists already, and merging makes a new project");
    const ShardSet set = ShardSet::of(shards);
    writeWhole(output, [&](const Path& file) {
        Project merged(file, Project::Mode::OpenOrCreate);
        mergeInto(merged, set, threads, monitor);
        merged.checkpoint();
    });
    // Paths to the imagery start from the project's folder, and it was written in another.
    Project merged(output);
    Transaction transaction = merged.write();
    for (ImageEntry& image : merged.images())
        merged.save(image);
    transaction.commit();
}

} // namespace fissura
