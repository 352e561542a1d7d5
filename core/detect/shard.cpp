#include "core/detect/shard.h"

#include "core/detect/segmentation.h"
#include "core/detect/work.h"
#include "core/site/site.h"

#include <format>
#include <regex>

namespace fissura {

namespace {

/// What is never divided between shards.
struct Lot {
    ImageId image = 0;
    cv::Rect area;
    /// The pixels that the network has to see.
    double work = 0;
};

std::vector<Lot> lotsOf(const Site& site, int shards) {
    std::vector<Lot> lots;
    for (const ImageEntry& image : site.images()) {
        const auto road = site.roadIn(image);
        const bool staysWhole =
            std::ssize(site.images()) >= shards && cv::Size2d(image.size).area() <= Imagery::maxPhotoPixels;
        if (staysWhole)
            lots.push_back({image.id, image.bounds()});
        for (const cv::Rect span : spanGrid.split(image.bounds())) {
            if (!staysWhole)
                lots.push_back({image.id, span});
            lots.back().work += RoadInTile(road, span).bounds().area();
        }
    }
    return lots;
}

} // namespace

Shard Shard::parse(const std::string& text) {
    std::smatch parts;
    if (std::regex_match(text, parts, std::regex(R"((\d{1,6})/(\d{1,6}))")))
        if (const Shard shard{std::stoi(parts[1]), std::stoi(parts[2])};
            shard.number >= 1 && shard.number <= shard.count && shard.count <= most)
            return shard;
    throw std::invalid_argument(
        std::format("'{}' is not a shard: give I/N, with I from 1 to N, and N at most {}", text, most));
}

std::optional<Shard> Shard::of(Project& project) {
    const std::string text = project.setting(setting);
    return text.empty() ? std::nullopt : std::optional(parse(text));
}

void Shard::claim(Project& project, double boxScore) const {
    Transaction transaction = project.write();
    if (const auto held = of(project); held && held->text() != text())
        throw FileError(project.file(),
                        "it holds shard " + held->text() + ", and each shard needs a project of its own");
    project.setSetting(setting, text());
    project.setSetting(boxScoreSetting, std::format("{}", boxScore));
    transaction.commit();
}

std::vector<Share> sharesOf(const Site& site, int count) {
    const std::vector<Lot> lots = lotsOf(site, count);
    double total = 1;
    for (const Lot& lot : lots)
        total += lot.work;
    std::vector<Share> shares(count);
    for (double done = 0; const Lot& lot : lots) {
        const auto tiles = networkGrid.keysIn(lot.area);
        shares.at(cvFloor((done + lot.work / 2) / total * count))[lot.image].insert(tiles.begin(), tiles.end());
        done += lot.work;
    }
    return shares;
}

} // namespace fissura
