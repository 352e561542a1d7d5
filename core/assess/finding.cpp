#include "core/assess/finding.h"

namespace fissura {

Finding Finding::of(Crack crack, Status status, const Ground& ground) {
    Finding finding{.status = status, .pixels = extentOf(crack.centreline), .position = ground.lonLatOf(crack.anchor)};
    if (const auto toMetres = ground.pixelToMetres(crack.anchor))
        finding.metres = extentOf(crack.centreline, *toMetres);
    finding.crack = std::move(crack);
    return finding;
}

Region Finding::region() const {
    return Region::inside(pointsOf(crack.centreline));
}

Box Finding::box() const {
    return boxOf(crack, label);
}

bool addsToCrackLength(const std::string& type) {
    return type != "joint" && type != "sealed";
}

bool isMeshType(const std::string& type) {
    return type == "alligator" || type == "block";
}

Points pointsOf(const Centreline& line) {
    Points points;
    for (const Vertex& vertex : line)
        points.emplace_back(vertex.position);
    return points;
}

Crack outlineOf(Points points) {
    const Region region = Region::inside(points);
    Crack outline{.anchor = region.empty() ? points.front() : region.innerPoint()};
    if (points.back() != points.front())
        points.push_back(points.front());
    for (const cv::Point2d point : points)
        outline.centreline.push_back({point});
    return outline;
}

Crack outlineOf(const Box& box) {
    const Box b = box.mapped(1, 1, -0.5F, -0.5F);
    return {{{{b.left, b.top}}, {{b.right, b.top}}, {{b.right, b.bottom}}, {{b.left, b.bottom}}, {{b.left, b.top}}},
            cv::Point2f(b.left + b.right, b.top + b.bottom) / 2};
}

Box boxOf(const Crack& outline, std::optional<BoxClass> label) {
    const auto boxAt = [&](const Vertex& vertex) {
        const auto [x, y] = vertex.position;
        return Box{x, y, x, y, label.value_or(BoxClass()), outline.confidence > 0 ? outline.confidence : 1};
    };
    Box box = boxAt(outline.centreline.front());
    for (const Vertex& vertex : outline.centreline)
        box = box.joined(boxAt(vertex));
    return box.mapped(1, 1, 0.5F, 0.5F);
}

void Tally::add(const Finding& finding) {
    const bool stands = finding.status != Status::Rejected;
    rows += finding.isListed() && stands ? 1 : 0;
    if (!finding.counts())
        return;
    ++(stands ? findings : rejected);
    pending += finding.status == Status::Pending ? 1 : 0;
    crackPixels += stands ? finding.assessment.crackPixels : 0;
    crackMetres += stands ? finding.assessment.crackMetres : 0;
}

Tally& Tally::operator+=(const Tally& other) {
    return *this = {rows + other.rows,         findings + other.findings,       pending + other.pending,
                    rejected + other.rejected, crackPixels + other.crackPixels, crackMetres + other.crackMetres};
}

} // namespace fissura
