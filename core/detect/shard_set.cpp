#include "core/detect/shard_set.h"

#include "core/site/site.h"

#include <format>
#include <ranges>

namespace fissura {

namespace {

std::vector<Path> inOrder(const std::vector<Path>& files) {
    std::vector<Path> ordered;
    for (const Path& file : files) {
        Project project(file);
        const auto shard = Shard::of(project);
        if (!shard)
            throw FileError(file, "it is not a shard: it was not made by detect --shard");
        if (ordered.empty())
            ordered.resize(shard->count);
        if (shard->count != std::ssize(ordered))
            throw FileError(file, std::format("it is shard {}, but {} is one of {}", shard->text(),
                                              files.front().string(), ordered.size()));
        Path& place = ordered[shard->number - 1];
        if (!place.empty())
            throw FileError(file, std::format("shard {} is repeated: {} holds it too", shard->text(), place.string()));
        place = file;
    }
    std::string missing;
    for (std::size_t i = 0; i < ordered.size(); ++i)
        if (ordered[i].empty())
            missing += std::format("{}{}/{}", missing.empty() ? "" : ", ", i + 1, ordered.size());
    if (!missing.empty())
        throw std::runtime_error("shards are missing: " + missing);
    return ordered;
}

/// How a shard's job differs from the first one's, or nothing.
std::string differenceOf(Project& shard, const std::vector<ImageEntry>& images, Project& first,
                         const std::vector<ImageEntry>& expected) {
    const auto identity = [](const ImageEntry& image) { return std::tie(image.id, image.fingerprint); };
    const auto settings = [](const ImageEntry& image) {
        return std::tie(image.scale, image.threshold, image.roadDirection);
    };
    if (!std::ranges::equal(images, expected, {}, identity, identity))
        return "it has other images";
    if (const auto odd = std::ranges::mismatch(images, expected, {}, settings, settings).in1; odd != images.end())
        return odd->name() + " has another scale, sensitivity or road direction in it";
    if (shard.plan() != first.plan())
        return "it has another road, sections or profile";
    if (shard.setting(Shard::boxScoreSetting) != first.setting(Shard::boxScoreSetting))
        return "it has another --box-score";
    return {};
}

/// Adds the models that it used to `models`.
void requireFinished(Project& shard, const ImageEntry& image, const Share& share, std::set<std::string>& models) {
    const auto own = share.contains(image.id) ? share.at(image.id) : std::set<TileKey>();
    const auto detected = shard.detected(image.id);
    if (!std::ranges::includes(own, std::views::keys(detected)))
        throw FileError(shard.file(), "it holds more of " + image.name() + " than its share");
    if (detected.size() < own.size() && image.error.empty())
        throw FileError(shard.file(), "it has not finished " + image.name() + "; run its detect command again");
    if (own.size() < networkGrid.keysIn(image.bounds()).size() && (image.hasMarks || shard.hasRecords(image.id)))
        throw FileError(shard.file(), "it has corrections to " + image.name() + ", of which another shard has a part");
    std::ranges::copy(std::views::values(detected), std::inserter(models, models.end()));
}

} // namespace

ShardSet ShardSet::of(const std::vector<Path>& files) {
    ShardSet set{inOrder(files)};
    Project first(set.files.front());
    const Site site(first);
    set.images = site.images();
    set.shares = sharesOf(site, static_cast<int>(set.files.size()));
    std::set<std::string> models;
    for (std::size_t i = 0; i < set.files.size(); ++i) {
        Project shard(set.files[i]);
        const std::vector<ImageEntry> images = shard.images();
        if (const std::string difference = differenceOf(shard, images, first, set.images); !difference.empty())
            throw FileError(shard.file(), "it does not match " + first.file().string() + ": " + difference);
        for (const ImageEntry& image : images)
            requireFinished(shard, image, set.shares[i], models);
        if (models.size() > 1)
            throw FileError(shard.file(), "it does not match the shards before it: it was detected with other models, "
                                          "or with another choice of --no-boxes or --thorough");
    }
    return set;
}

} // namespace fissura
