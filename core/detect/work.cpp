#include "core/detect/work.h"

#include "core/site/site.h"

#include <opencv2/imgproc.hpp>

namespace fissura {

RoadInTile::RoadInTile(const std::optional<Region>& road, cv::Rect tile) : tile_(tile) {
    if (!road)
        return;
    part_ = *road & Region::ofPixels(tile);
    if (part_->area() > tile.area() - 0.5)
        part_.reset();
}

cv::Rect RoadInTile::bounds() const {
    if (!part_ || isOff())
        return part_ ? cv::Rect() : tile_;
    const cv::Rect2d exact = part_->bounds();
    return cv::Rect(cv::Point(cvCeil(exact.x), cvCeil(exact.y)),
                    cv::Point(cvFloor(exact.br().x) + 1, cvFloor(exact.br().y) + 1)) &
           tile_;
}

cv::Mat1b RoadInTile::mask() const {
    if (!part_)
        return {};
    std::vector<std::vector<cv::Point>> rings;
    for (const Region::Polygon& polygon : part_->polygons())
        for (const Points& ring : polygon)
            rings.emplace_back(ring.begin(), ring.end());
    cv::Mat1b mask = cv::Mat1b::zeros(tile_.size());
    cv::fillPoly(mask, rings, 255, cv::LINE_8, 0, -tile_.tl());
    return mask;
}

std::int64_t RoadInTile::key() const {
    if (!part_)
        return 0;
    // The sum does not depend on where a ring starts.
    std::int64_t sum = 1;
    for (const Region::Polygon& polygon : part_->polygons())
        for (const Points& ring : polygon)
            for (const cv::Point corner : std::span(ring).subspan(1))
                sum += std::int64_t{corner.x - tile_.x + 2} * (corner.y - tile_.y + 4099) *
                       (corner.x - tile_.x + corner.y - tile_.y + 7);
    return sum;
}

std::vector<Work> workOf(const DetectionJob& job, Project& project, const std::string& models) {
    std::vector<Work> all;
    const bool forgets = job.again && !job.area;
    Transaction transaction = forgets ? project.write() : project.read();
    const Site site(project);
    Share share = job.shard ? sharesOf(site, job.shard->count).at(job.shard->number - 1) : Share();
    for (const ImageId id : job.images) {
        Work work{.image = site.image(id), .road = site.roadIn(site.image(id))};
        if (forgets)
            project.forgetDetected(id);
        const auto detected = project.detected(id);
        auto seen = project.seen(id);
        const bool finished = detected.size() == networkGrid.keysIn(work.image.bounds()).size();
        const auto isDone = [&](TileKey key) {
            // A finished image stands, but half of one is not finished with other models.
            const auto done = detected.find(key);
            return done != detected.end() && (finished || done->second == models) &&
                   (seen[key].road == 0 || seen[key].road == work.roadIn(key).key() || work.roadIn(key).isOff());
        };
        for (const TileKey key : networkGrid.keysIn(job.area.value_or(work.image.bounds()) & work.image.bounds()))
            if ((job.area || !isDone(key)) && (!job.shard || share[id].contains(key)))
                work.tiles.push_back(key);
        if (!work.tiles.empty())
            all.push_back(std::move(work));
    }
    transaction.commit();
    return all;
}

} // namespace fissura
