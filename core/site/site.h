#pragma once

#include "core/assess/assessor.h"
#include "core/store/project.h"

namespace fissura {

/// A project's images and plan, on one plane. It reads through `project` for as long as it lives.
class Site {
public:
    explicit Site(Project& project);

    Project& project() const { return project_; }
    const std::vector<ImageEntry>& images() const { return images_; }
    const ImageEntry& image(ImageId id) const;
    const std::shared_ptr<const Layout>& layout() const { return layout_; }

    struct Place {
        Placement placement;
        /// On the plane.
        Region footprint;
    };

    /// Those that are on the map: the georeferenced ones, and photos with a position, a heading and a scale.
    const std::map<ImageId, Place>& places() const { return places_; }
    /// The others whose footprints may overlap its own, nearest first.
    std::vector<ImageId> neighboursOf(ImageId id) const;

    /// That of the first georeferenced image, or else the UTM zone. There is none if no image is on the map.
    std::optional<Crs> crs() const;

    /// In the image's pixels. There is none if the road has no edge, or the image is not on the map.
    std::optional<Region> roadIn(const ImageEntry& image) const;

    Assessor assessorOf(const ImageEntry& image);

private:
    /// In its pixels, without what hides the road.
    const Region& seenBy(const ImageEntry& image);
    Region exclusionsOf(const ImageEntry& image) const;
    /// Takes out of a part of the plane what other images count.
    Region withoutOthers(Region own, const ImageEntry& image);

    Project& project_;
    std::vector<ImageEntry> images_;
    std::shared_ptr<const Layout> layout_;
    std::map<ImageId, Place> places_;
    std::map<ImageId, Region> seen_;
};

} // namespace fissura
