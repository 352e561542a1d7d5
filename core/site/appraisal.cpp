#include "core/site/appraisal.h"

#include "core/assess/meshes.h"
#include "core/mask/box_index.h"
#include "core/site/boxes.h"
#include "core/survey/area_gestures.h"

#include <opencv2/core.hpp>

namespace fissura {

namespace {

/// A mesh's outline runs along its outer cracks, to within this many pixels.
constexpr double outlineTolerance = 12;

double lengthInside(const Finding& crack, const Region& region) {
    const Centreline& line = crack.crack.centreline;
    const auto inside =
        std::ranges::count_if(line, [&](const Vertex& vertex) { return region.contains(vertex.position); });
    return crack.pixels.length * static_cast<double>(inside) / static_cast<double>(line.size());
}

/// What the inspector has erased must not come back as a possible miss.
bool isOnErasedCrack(const Finding& box, LayeredMask& mask) {
    const cv::Rect bounds = boundsOf(box.crack.centreline);
    int erased = 0;
    for (const cv::Rect part : maskGrid.split(bounds))
        if (const cv::Mat1b marks = mask.marks.read(part); !marks.empty())
            if (const cv::Mat1b confidence = mask.confidence.read(part); !confidence.empty())
                erased += cv::countNonZero((confidence >= mask.threshold) & (marks & mark::out));
    return erased > std::max(bounds.width, bounds.height);
}

/// Lists each defect once. The inspector's outlines come first, then meshes, then the inspector's boxes, and then
/// the model's.
class Appraisal {
public:
    Appraisal(std::vector<FindingPointer> cracks, const Assessor& assessor)
        : cracks_(std::move(cracks)), assessor_(assessor) {
        for (std::size_t i = 0; i < cracks_.size(); ++i) {
            assessments_.push_back(assessor.assess(*cracks_[i]));
            index_.insert(boundsOf(cracks_[i]->crack.centreline), i);
        }
    }

    void addOutline(const Record& record) {
        Finding area = findingOf(record, Kind::Area);
        if (isMeshType(area.remark.type) && area.status != Status::Rejected)
            absorb(area, freeCracksIn(area));
        add(std::move(area));
    }

    void addMeshes(const std::vector<Record>& remarks) {
        std::vector<const Finding*> candidates;
        for (std::size_t i = 0; i < cracks_.size(); ++i)
            if (cracks_[i]->status != Status::Rejected && assessments_[i].partOf == 0 &&
                addsToCrackLength(assessments_[i].type))
                candidates.push_back(cracks_[i].get());
        for (const Mesh& mesh : meshesOf(candidates, assessor_.scale.gsdMm)) {
            Finding area = findingOf({.crack = outlineOf(mesh.outline), .status = Status::Accepted}, Kind::Area);
            const std::vector<std::size_t> members = freeCracksIn(area);
            if (members.empty())
                continue;
            area.id = -cracks_[std::ranges::min(members, {}, [&](std::size_t i) { return cracks_[i]->id; })]->id;
            area.remark = remarkOnMesh(area.region(), remarks);
            area.assessment.type = mesh.type();
            absorb(area, members);
            add(std::move(area));
        }
    }

    void addBox(const Record& record, LayeredMask& mask) {
        Finding box = findingOf(record, Kind::Box);
        FindingId partOf = 0;
        if (box.status != Status::Rejected) {
            partOf = box.isPossibleMiss() ? crackUnder(box) : 0;
            if (partOf == 0 && record.kind == Record::Kind::FoundBox && box.isPossibleMiss() &&
                isOnErasedCrack(box, mask))
                partOf = box.id;
            if (partOf == 0 && (record.kind == Record::Kind::FoundBox || box.label == BoxClass::Alligator))
                partOf = areaLike(box);
            if (partOf == 0 && box.label == BoxClass::Alligator)
                absorb(box, freeCracksIn(box));
        }
        add(std::move(box), partOf);
    }

    std::vector<FindingPointer> result() && {
        for (std::size_t i = 0; i < cracks_.size(); ++i)
            if (cracks_[i]->assessment != assessments_[i]) {
                auto assessed = std::make_shared<Finding>(*cracks_[i]);
                assessed->assessment = std::move(assessments_[i]);
                cracks_[i] = std::move(assessed);
            }
        cracks_.insert(cracks_.end(), areas_.begin(), areas_.end());
        return std::move(cracks_);
    }

private:
    Finding findingOf(const Record& record, Kind kind) const {
        Finding finding{.id = record.id,
                        .crack = record.crack,
                        .status = record.status,
                        .remark = record.remark,
                        .kind = kind,
                        .label = record.label};
        if (!finding.isPossibleMiss())
            finding.squareMetres = assessor_.squareMetresOf(finding.region());
        if (assessor_.scale.isKnown())
            finding.metres.emplace();
        if (const Plane& plane = assessor_.layout->plane; assessor_.placement && !plane.isLocal()) {
            const cv::Point2d site = plane.toSite(assessor_.placement->toPlane(finding.crack.anchor));
            finding.position = {site.x, site.y};
        }
        return finding;
    }

    /// A crack that the inspector has remarked on stays a finding of its own.
    std::vector<std::size_t> freeCracksIn(const Finding& area) const {
        const Region region = area.region().grown(outlineTolerance);
        std::vector<std::size_t> inside = index_.near(region.bounds());
        std::erase_if(inside, [&](std::size_t i) {
            const Finding& crack = *cracks_[i];
            return crack.status == Status::Rejected || crack.remark != Remark() || assessments_[i].partOf != 0 ||
                   !addsToCrackLength(assessments_[i].type) || lengthInside(crack, region) <= crack.pixels.length / 2;
        });
        return inside;
    }

    void absorb(Finding& area, const std::vector<std::size_t>& members) {
        double resolved = 0, confidence = 0;
        for (const std::size_t i : members) {
            const Finding& crack = *cracks_[i];
            assessments_[i] = assessor_.assess(crack, area.id);
            area.kind = Kind::Area;
            area.members.push_back(crack.id);
            area.status = std::min(area.status, crack.status);
            area.assessment.crackPixels += assessments_[i].crackPixels;
            area.assessment.crackMetres += assessments_[i].crackMetres;
            area.crack.maskWidthMax = std::max(area.crack.maskWidthMax, crack.crack.maskWidthMax);
            area.pixels += crack.pixels;
            if (area.metres && crack.metres)
                *area.metres += *crack.metres;
            resolved += crack.crack.widthResolved ? crack.pixels.length : 0;
            confidence += crack.crack.confidence * crack.pixels.length;
        }
        area.crack.widthResolved = resolved > area.pixels.length / 2;
        if (area.isMesh())
            area.crack.confidence = static_cast<float>(confidence / area.pixels.length);
    }

    /// A rejected crack counts too, or it would come back as a possible miss.
    FindingId crackUnder(const Finding& box) const {
        const Region region = box.region();
        double total = 0;
        std::pair<double, FindingId> longest;
        for (const std::size_t i : index_.near(boundsOf(box.crack.centreline))) {
            const double length = lengthInside(*cracks_[i], region);
            total += length;
            longest = std::max(longest, {length, cracks_[i]->id});
        }
        return total > 0.3 * std::max(box.box().width(), box.box().height()) ? longest.second : 0;
    }

    /// An earlier area or box that marks the same defect.
    FindingId areaLike(const Finding& box) const {
        const Region region = box.region();
        for (const std::size_t i : areaIndex_.near(boundsOf(box.crack.centreline))) {
            const Finding& other = *areas_[i];
            const bool bothMeshes = box.label == BoxClass::Alligator && isMeshType(other.assessment.type);
            if (const Region theirs = other.region();
                bothMeshes ? (region & theirs).area() > 0.3 * std::min(region.area(), theirs.area())
                           : box.box().iou(other.box()) > 0.6)
                return other.id;
        }
        return 0;
    }

    void add(Finding area, FindingId partOf = 0) {
        const Assessment ofCracks = std::exchange(area.assessment, assessor_.assess(area, partOf));
        if (addsToCrackLength(area.assessment.type)) {
            area.assessment.crackPixels = ofCracks.crackPixels;
            area.assessment.crackMetres = ofCracks.crackMetres;
        }
        // Its cracks may reach out of it, into ground that counts.
        if (area.assessment.share == 0 && ofCracks.crackPixels > 0)
            area.assessment.share = std::numeric_limits<double>::min();
        if (partOf == 0 && area.status != Status::Rejected)
            areaIndex_.insert(boundsOf(area.crack.centreline), areas_.size());
        areas_.push_back(std::make_shared<const Finding>(std::move(area)));
    }

    std::vector<FindingPointer> cracks_, areas_;
    const Assessor& assessor_;
    std::vector<Assessment> assessments_;
    BoxIndex<std::size_t> index_, areaIndex_;
};

} // namespace

std::vector<FindingPointer> appraise(std::vector<FindingPointer> cracks, Project& project, const ImageEntry& image,
                                     const Assessor& assessor, bool acceptedOnly) {
    const auto recordsOf = [&](Record::Kind kind) { return project.records(image.id, kind, image.bounds()); };
    const auto isWanted = [&](Status status) { return !acceptedOnly || status == Status::Accepted; };
    std::erase_if(cracks, [&](const FindingPointer& crack) { return !isWanted(crack->status); });
    std::ranges::sort(cracks, {}, &Finding::id);
    Appraisal appraisal(std::move(cracks), assessor);

    for (const Record& outline : recordsOf(Record::Kind::Outline))
        if (isWanted(outline.status))
            appraisal.addOutline(outline);
    if (assessor.scale.isKnown())
        appraisal.addMeshes(recordsOf(Record::Kind::MeshRemark));
    std::vector<Record> boxes = recordsOf(Record::Kind::Box), dealtWith = recordsOf(Record::Kind::Dismissal);
    dealtWith.insert(dealtWith.end(), boxes.begin(), boxes.end());
    std::ranges::move(standingBoxes(recordsOf(Record::Kind::FoundBox), dealtWith), std::back_inserter(boxes));
    LayeredMask mask = storedMask(project, image);
    for (const Record& box : boxes)
        if (isWanted(box.status))
            appraisal.addBox(box, mask);
    return std::move(appraisal).result();
}

std::vector<FindingPointer> findingsOf(Project& project, const ImageEntry& image, const Assessor& assessor,
                                       bool acceptedOnly) {
    std::vector<FindingPointer> cracks;
    for (Finding& crack : project.findings(image.id, image.bounds()))
        cracks.push_back(std::make_shared<const Finding>(std::move(crack)));
    return appraise(std::move(cracks), project, image, assessor, acceptedOnly);
}

} // namespace fissura
