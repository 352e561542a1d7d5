#include "core/report/report.h"

#include <opencv2/imgproc.hpp>

#include <ranges>

namespace fissura {

namespace {

/// Gathers the lengths along the road in finer steps than the sections.
class Strip {
public:
    explicit Strip(const Alignment& road)
        : road_(road), step_(std::max(0.5, std::ceil((road.end() - road.start()) / mostSteps * 2) / 2)) {
        lengths_.resize(road.empty() ? 0 : cvCeil((road.end() - road.start()) / step_));
    }

    void add(const Assessor& assessor, const std::vector<FindingPointer>& findings) {
        if (!assessor.placement || road_.empty())
            return;
        const Placement& placement = *assessor.placement;
        // The edge of the seen ground passes through every step that it reaches.
        for (const Region::Polygon& polygon : assessor.seen.polygons())
            for (const Points& ring : polygon)
                for (std::size_t i = 1; i < ring.size(); ++i) {
                    const cv::Point2d from = placement.toPlane(ring[i - 1]), to = placement.toPlane(ring[i]);
                    const int samples = cvCeil(4 * cv::norm(to - from) / step_);
                    for (int sample = 0; sample < samples; ++sample)
                        at(from + (to - from) * ((sample + 0.5) / samples));
                }
        std::map<FindingId, const Finding*> byId;
        for (const FindingPointer& finding : findings)
            byId[finding->id] = finding.get();
        for (const FindingPointer& crack : findings) {
            if (crack->kind != Kind::Crack || crack->status == Status::Rejected || crack->assessment.crackMetres == 0)
                continue;
            const Assessment& rating = (crack->isListed() ? *crack : *byId.at(crack->assessment.partOf)).assessment;
            if (addsToCrackLength(rating.type))
                assessor.forEachCountedStep(*crack, crack->assessment, [&](cv::Point2d middle, double pixels) {
                    at(placement.toPlane(middle))[rating.severity] +=
                        pixels * crack->assessment.crackMetres / crack->assessment.crackPixels;
                });
        }
    }

    auto result() const {
        decltype(Report::strip) steps;
        for (const auto& length : lengths_)
            steps.emplace_back(road_.start() + step_ * static_cast<double>(steps.size()), length);
        return steps;
    }

private:
    static constexpr double mostSteps = 120;

    /// What lies past an end of the road goes to its first or last step.
    BySeverity& at(cv::Point2d point) {
        const int step = cvFloor((road_.footOf(point).station.chainage - road_.start()) / step_);
        auto& length = lengths_[std::clamp(step, 0, static_cast<int>(lengths_.size()) - 1)];
        return length ? *length : length.emplace();
    }

    const Alignment& road_;
    double step_;
    std::vector<std::optional<BySeverity>> lengths_;
};

Report::Mark markOf(const FindingPointer& finding, ImageId image, const Assessor& assessor) {
    Report::Mark mark{
        .severity = finding->assessment.severity, .badness = badnessOf(*finding), .image = image, .finding = finding};
    if (assessor.placement) {
        std::vector<cv::Point2f> points;
        std::ranges::transform(finding->crack.centreline, std::back_inserter(points), &Vertex::position);
        cv::approxPolyDP(points, points, 8, false);
        if (finding->kind != Kind::Crack)
            points.push_back(points.front());
        mark.line = mapped({points.begin(), points.end()}, std::bind_front(&Placement::toPlane, *assessor.placement));
    }
    return mark;
}

void keepWorst(std::vector<Report::Mark>& marks, std::size_t cards) {
    std::ranges::stable_sort(marks, std::greater(), &Report::Mark::badness);
    marks.resize(std::min(marks.size(), Report::mostMarks));
    for (Report::Mark& mark : marks | std::views::drop(cards))
        mark.finding.reset();
}

} // namespace

double badnessOf(const Finding& finding) {
    if (!addsToCrackLength(finding.assessment.type) || finding.assessment.type == "repair" || finding.isPossibleMiss())
        return finding.assessment.severity > Severity::Low ? static_cast<int>(finding.assessment.severity) : -1;
    const Extent extent = finding.metres.value_or(finding.pixels);
    const double size = finding.squareMetres.value_or(extent.length * extent.meanWidth);
    // Until the inspector rates them, potholes and meshes rank with medium cracks.
    const bool structural = finding.kind != Kind::Crack && finding.assessment.severity == Severity::Unrated;
    return (structural ? 2 : std::array{1, 0, 2, 3}.at(static_cast<std::size_t>(finding.assessment.severity))) +
           size / (1 + size);
}

Report Report::of(Site& site, const ReportDetails& details, bool acceptedOnly, const Monitor& monitor) {
    Project& project = site.project();
    Report report{project.file().stem().string(), details, acceptedOnly, site.images()};
    if (const auto crs = site.crs())
        report.crsName = crs->name();
    if (acceptedOnly)
        report.leftOut = Ledger::of(project, monitor).total.tally.pending;
    Strip strip(site.layout()->alignment);
    report.ledger.update(
        site, monitor, acceptedOnly, [&](const ImageEntry& image, const Assessor& assessor, const auto& findings) {
            strip.add(assessor, findings);
            for (const FindingPointer& finding : findings)
                if (finding->counts() && finding->status != Status::Rejected) {
                    report.marks.push_back(markOf(finding, image.id, assessor));
                    report.possibleMisses += finding->isPossibleMiss() ? 1 : 0;
                }
            if (report.marks.size() > 2 * mostMarks)
                keepWorst(report.marks, report.details.cards);
            for (const std::string& models : project.detected(image.id) | std::views::values) {
                const auto space = models.find(' ');
                report.maskModels.insert(models.substr(0, space));
                if (space != std::string::npos)
                    report.boxModels.insert(models.substr(space + 1));
            }
            report.sharesByPhotoPositions |= !image.georeference && !site.neighboursOf(image.id).empty();
        });
    keepWorst(report.marks, report.details.cards);
    report.strip = strip.result();
    return report;
}

} // namespace fissura
