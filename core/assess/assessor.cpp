#include "core/assess/assessor.h"

#include "core/base/names.h"

#include <opencv2/imgproc.hpp>

namespace fissura {

namespace {

/// A run is saw-straight from this length, in metres and in pixels.
constexpr double shortestJoint = 0.75;
constexpr double shortestJointPixels = 100;

/// The middle line of a crack's box.
Centreline axisOf(const Finding& finding) {
    const Box box = finding.box();
    const cv::Point2f middle = finding.crack.anchor;
    const cv::Point2f half =
        box.label == BoxClass::Longitudinal ? cv::Point2f(0, box.height() / 2) : cv::Point2f(box.width() / 2, 0);
    return {{middle - half}, {middle + half}};
}

/// The width that the widest `share` of a crack reaches, as a multiple of its mean.
double widthOfWidest(const Finding& finding, double share) {
    std::vector<float> widths;
    std::ranges::transform(finding.crack.centreline, std::back_inserter(widths), &Vertex::width);
    const auto place = widths.begin() + std::min(cvFloor(share * static_cast<double>(widths.size())),
                                                 static_cast<int>(widths.size()) - 1);
    std::ranges::nth_element(widths, place, std::greater());
    return finding.pixels.meanWidth > 0 ? *place / finding.pixels.meanWidth : 1;
}

} // namespace

std::optional<double> Assessor::squareMetresOf(const Region& region) const {
    return scale.isKnown() ? std::optional(region.area() * std::pow(scale.gsdMm / 1000, 2)) : std::nullopt;
}

std::vector<bool> Assessor::jointSteps(const Finding& crack) const {
    const Centreline& line = crack.crack.centreline;
    std::vector<bool> joint(line.size());
    if (layout->plan.surface != Surface::Concrete || !crack.remark.type.empty())
        return joint;
    std::vector<cv::Point2f> points, corners;
    std::ranges::transform(line, std::back_inserter(points), &Vertex::position);
    cv::approxPolyDP(points, corners, 1.25 + crack.crack.maskWidthMax / 16, false);
    const double shortest =
        std::max(shortestJointPixels, scale.isKnown() ? 1000 * shortestJoint / scale.gsdMm : 3 * shortestJointPixels);
    auto from = points.begin();
    for (const cv::Point2f corner : corners) {
        const auto to = std::find(from, points.end(), corner);
        if (to == points.end())
            break;
        if (cv::norm(*to - *from) >= shortest)
            std::fill(joint.begin() + (from - points.begin()) + 1, joint.begin() + (to - points.begin()) + 1, true);
        from = to;
    }
    return joint;
}

void Assessor::forEachCountedStep(const Finding& crack, const Assessment& assessment,
                                  const std::function<void(cv::Point2d, double)>& take) const {
    if (assessment.type == "transverse" && assessment.partOf == 0 && crack.metres &&
        crack.metres->length < layout->plan.profile.shortestTransverse)
        return;
    // A crack that runs into a joint is traced on along it.
    const std::vector<bool> joint = jointSteps(crack);
    const Centreline& line = crack.crack.centreline;
    for (std::size_t i = 1; i < line.size(); ++i)
        if (const cv::Point2d middle = (line[i - 1].position + line[i].position) / 2;
            (!joint[i] || assessment.type == "joint") && counted.contains(middle))
            take(middle, cv::norm(line[i].position - line[i - 1].position));
}

std::string Assessor::directionOf(const Centreline& line) const {
    double turn = 0;
    if (placement && !layout->alignment.empty()) {
        // The crack as it would be if the road were straight.
        constexpr std::size_t samples = 6;
        Centreline straightened(1);
        for (std::size_t i = 0; i < samples; ++i) {
            const cv::Point2d from = placement->toPlane(line[i * (line.size() - 1) / samples].position);
            const cv::Point2d to = placement->toPlane(line[(i + 1) * (line.size() - 1) / samples].position);
            const cv::Point2d along = layout->alignment.footOf((from + to) / 2).direction;
            const cv::Point2f step = cv::Point2d(along.dot(to - from), along.cross(to - from));
            straightened.push_back({straightened.back().position + step});
        }
        turn = orientationOf(straightened);
    } else if (roadDirection) {
        turn = orientationOf(line) - *roadDirection;
    } else {
        return {};
    }
    turn = std::abs(std::remainder(turn, 180));
    if (turn <= layout->plan.profile.angle)
        return "longitudinal";
    return 90 - turn <= layout->plan.profile.angle ? "transverse" : "diagonal";
}

std::string Assessor::typeOf(const Finding& finding) const {
    if (!finding.remark.type.empty())
        return finding.remark.type;
    if (finding.label)
        return isCrackClass(*finding.label) ? directionOf(axisOf(finding))
                                            : std::string(nameIn(boxClassNames, *finding.label));
    // A mesh brings its type with it.
    if (finding.kind == Kind::Area)
        return finding.assessment.type;
    const std::vector<bool> joint = jointSteps(finding);
    if (static_cast<double>(std::ranges::count(joint, true)) > 0.8 * static_cast<double>(joint.size()))
        return "joint";
    return directionOf(finding.crack.centreline);
}

Severity Assessor::severityOf(const Finding& finding, const std::string& type) const {
    if (finding.remark.severity != Severity::Unrated)
        return finding.remark.severity;
    if (type == "sealed")
        return Severity::Low;
    if (finding.kind != Kind::Crack || !finding.metres || type == "joint")
        return Severity::Unrated;
    const Profile& profile = layout->plan.profile;
    double widthMm = 1000 * finding.metres->meanWidth;
    if (type == "transverse" && profile.transverseShare > 0 && finding.crack.widthResolved)
        widthMm *= widthOfWidest(finding, profile.transverseShare);
    std::optional<Severity> agreed;
    for (const Profile::Bands& bands : profile.bandsFor(layout->plan.surface, type)) {
        const Severity severity = bands.rate(widthMm, finding.crack.widthResolved);
        agreed = agreed.value_or(severity) == severity ? severity : Severity::Unrated;
    }
    return agreed.value_or(Severity::Unrated);
}

Assessment Assessor::assess(const Finding& finding, FindingId partOf) const {
    Assessment result{.type = typeOf(finding), .partOf = partOf};
    result.severity = severityOf(finding, result.type);
    if (placement && !layout->alignment.empty())
        result.station = layout->alignment.footOf(placement->toPlane(finding.crack.anchor)).station;
    if (finding.kind != Kind::Crack) {
        const Region region = finding.region();
        result.share = region.empty() ? 0 : std::min((region & counted).area() / region.area(), 1.0);
        return result;
    }
    double pixels = 0;
    forEachCountedStep(finding, result, [&](cv::Point2d, double length) { pixels += length; });
    result.share = finding.pixels.length > 0 ? std::min(pixels / finding.pixels.length, 1.0) : 0;
    const double adds = addsToCrackLength(result.type) ? result.share : 0;
    result.crackPixels = adds * finding.pixels.length;
    result.crackMetres = adds * finding.metres.value_or(Extent()).length;
    return result;
}

} // namespace fissura
