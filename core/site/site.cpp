#include "core/site/site.h"

#include <ogr_geometry.h>

namespace fissura {

namespace {

/// A crack's end may lie just past the image's edge.
constexpr int edgeMargin = 2;

PointMap toPlaneBy(const Placement& placement) {
    return std::bind_front(&Placement::toPlane, placement);
}

PointMap toPixelsBy(const Placement& placement) {
    return std::bind_front(&Placement::toPixel, placement);
}

/// A plane is truest near its origin, so that is on the road if there is one.
Plane planeFor(const Plan& plan, const std::vector<ImageEntry>& images) {
    for (const ImageEntry& image : images) {
        const Ground ground = image.ground();
        auto origin = ground.siteOf({});
        if (!origin)
            continue;
        if (ground.isLocal())
            return {};
        if (plan.hasRoad())
            origin = plan.outline.empty() ? plan.centrelines.front().front() : plan.outline.bounds().tl();
        return Plane({origin->x, origin->y});
    }
    return {};
}

std::optional<Placement> placementOf(const ImageEntry& image, const Plane& plane) {
    const Ground ground = image.ground();
    bool placed = !image.size.empty() && ground.isLocal() == plane.isLocal();
    const Placement placement(image.size, [&](cv::Point2d pixel) {
        const auto site = ground.siteOf(pixel);
        placed = placed && site;
        return plane.fromSite(site.value_or(cv::Point2d()));
    });
    return placed && std::isnormal(placement.pixelArea()) ? std::optional(placement) : std::nullopt;
}

/// The union of the runs of cells in each row.
Region regionOf(const cv::Mat1b& cells) {
    std::vector<Region::Polygon> runs;
    for (int top = 0, bottom = 1; top < cells.rows; top = bottom++) {
        while (bottom < cells.rows && std::equal(cells[top], cells[top] + cells.cols, cells[bottom]))
            ++bottom;
        for (int left = 0, right = 1; left < cells.cols; left = right++) {
            while (right < cells.cols && (cells(top, right) != 0) == (cells(top, left) != 0))
                ++right;
            if (cells(top, left) != 0)
                runs.push_back(
                    Region::ofPixels({cv::Point(left, top) * Seen::cellSide, cv::Point(right, bottom) * Seen::cellSide})
                        .polygons()
                        .front());
        }
    }
    return runs.size() > 1 ? Region(*Region(runs).geometry()) : Region(runs);
}

/// As much of the side nearer to `other` than to `own` as lies within `reach` of them.
Region sideOf(cv::Point2d other, cv::Point2d own, double reach) {
    const cv::Point2d middle = (own + other) / 2, away = (other - own) * (reach / cv::norm(other - own));
    const cv::Point2d across(-away.y, away.x);
    return Region(std::vector<Region::Polygon>{Region::Polygon{
        {middle - across, middle + across, middle + across + away, middle - across + away, middle - across}}});
}

bool reachesNearerTo(const Region& region, cv::Point2d other, cv::Point2d own) {
    return std::ranges::any_of(region.polygons(), [&](const Region::Polygon& polygon) {
        return std::ranges::any_of(
            polygon.front(), [&](cv::Point2d corner) { return (corner - (own + other) / 2).dot(other - own) > 1e-6; });
    });
}

} // namespace

Site::Site(Project& project) : project_(project), images_(project.images()) {
    Plan plan = project.plan();
    const Plane plane = planeFor(plan, images_);
    layout_ = std::make_shared<const Layout>(std::move(plan), plane);
    for (const ImageEntry& image : images_)
        if (const auto placement = placementOf(image, plane))
            places_.emplace(image.id,
                            Place{*placement, Region::ofPixels(image.bounds()).mapped(toPlaneBy(*placement))});
}

const ImageEntry& Site::image(ImageId id) const {
    const auto found = std::ranges::lower_bound(images_, id, {}, &ImageEntry::id);
    if (found == images_.end() || found->id != id)
        throw FileError(project_.file(), "the image is no longer in the project");
    return *found;
}

std::vector<ImageId> Site::neighboursOf(ImageId id) const {
    std::vector<ImageId> near;
    const auto own = places_.find(id);
    if (own == places_.end())
        return near;
    for (const auto& [other, place] : places_)
        if (other != id && !(place.footprint.bounds() & own->second.footprint.bounds()).empty())
            near.push_back(other);
    std::ranges::stable_sort(near, {}, [&](ImageId other) {
        return cv::norm(places_.at(other).placement.centre() - own->second.placement.centre());
    });
    return near;
}

std::optional<Crs> Site::crs() const {
    if (places_.empty())
        return {};
    for (const ImageEntry& image : images_)
        if (image.georeference && places_.contains(image.id)) {
            if (Crs own(image.georeference->crs); !own.isGeographic())
                return own;
            break;
        }
    const cv::Point2d site = layout_->plane.toSite(places_.begin()->second.placement.centre());
    return Crs::utmZoneAt({site.x, site.y});
}

std::optional<Region> Site::roadIn(const ImageEntry& image) const {
    const auto place = places_.find(image.id);
    if (place == places_.end() || layout_->road.empty())
        return {};
    const Placement& placement = place->second.placement;
    const Region frame = Region::ofPixels(grown(image.bounds(), 8 * edgeMargin)).mapped(toPlaneBy(placement));
    return (layout_->road & frame).mapped(toPixelsBy(placement));
}

Region Site::exclusionsOf(const ImageEntry& image) const {
    Region hidden;
    for (const Record& record : project_.records(image.id, Record::Kind::Exclusion, image.bounds()))
        hidden = hidden | Region::inside(pointsOf(record.crack.centreline));
    return hidden;
}

const Region& Site::seenBy(const ImageEntry& image) {
    if (const auto known = seen_.find(image.id); known != seen_.end())
        return known->second;
    cv::Mat1b cells = cv::Mat1b::zeros(Seen::cellsIn(image.size));
    for (const auto& [key, seen] : project_.seen(image.id))
        if (const cv::Rect area =
                TileGrid{Seen::cellsAcross, Seen::cellsAcross}.areaOf(key) & cv::Rect({}, cells.size());
            !area.empty())
            seen.unpacked()(area - area.tl()).copyTo(cells(area));
    const Region whole = Region::ofPixels(image.bounds());
    const bool sawAll = std::find(cells.data, cells.data + cells.total(), 0) == cells.data + cells.total();
    return seen_[image.id] = (sawAll ? whole : regionOf(cells) & whole) - exclusionsOf(image);
}

Region Site::withoutOthers(Region own, const ImageEntry& image) {
    const cv::Point2d centre = places_.at(image.id).placement.centre();
    for (const ImageId id : neighboursOf(image.id)) {
        const ImageEntry& other = this->image(id);
        const Place& place = places_.at(id);
        const cv::Point2d otherCentre = place.placement.centre();
        // A mosaic is placed more truly than a photo. Of two that lie in one place, the first counts.
        const bool sameKind = other.georeference.has_value() == image.georeference.has_value();
        const bool byDistance = sameKind && cv::norm(otherCentre - centre) > 1e-3;
        const bool outranks = sameKind ? id < image.id : other.georeference.has_value();
        if (byDistance ? !reachesNearerTo(own, otherCentre, centre) : !outranks)
            continue;
        const Region theirs = seenBy(other).mapped(toPlaneBy(place.placement));
        const cv::Rect2d both = own.bounds() | theirs.bounds();
        own = own - (byDistance ? theirs & sideOf(otherCentre, centre, 2 * (both.width + both.height)) : theirs);
    }
    return own;
}

Assessor Site::assessorOf(const ImageEntry& image) {
    Assessor assessor{.layout = layout_, .scale = image.scale, .roadDirection = image.roadDirection};
    assessor.counted = Region::ofPixels(grown(image.bounds(), edgeMargin));
    if (const auto place = places_.find(image.id); place != places_.end()) {
        const Placement& placement = assessor.placement.emplace(place->second.placement);
        const Region whole = assessor.counted.mapped(toPlaneBy(placement));
        if (const Region own = withoutOthers(whole, image); own != whole)
            assessor.counted = own.mapped(toPixelsBy(placement));
    }
    if (const auto road = roadIn(image))
        assessor.counted = assessor.counted & *road;
    assessor.counted = assessor.counted - exclusionsOf(image);
    assessor.seen = assessor.counted & seenBy(image);
    return assessor;
}

} // namespace fissura
