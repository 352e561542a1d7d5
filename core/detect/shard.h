#pragma once

#include "core/store/project.h"

#include <set>

namespace fissura {

class Site;

/// One of several jobs that detect the same images, each into a project of its own.
struct Shard {
    static constexpr int most = 10'000;

    /// It counts from 1.
    int number = 1;
    int count = 1;

    /// From "I/N". Throws `std::invalid_argument` if it is not that.
    static Shard parse(const std::string& text);
    std::string text() const { return std::to_string(number) + "/" + std::to_string(count); }

    /// Which shard a project holds, if any.
    static std::optional<Shard> of(Project& project);
    /// Makes the project this shard's. Throws if it is another's.
    void claim(Project& project, double boxScore) const;

    static constexpr auto setting = "shard", boxScoreSetting = "shard_box_score";
};

/// One shard's tiles of `networkGrid`.
using Share = std::map<ImageId, std::set<TileKey>>;

/// Cuts a project's images into runs with equal work. Photos stay whole if there are enough of them.
std::vector<Share> sharesOf(const Site& site, int count);

} // namespace fissura
