#include "tests/support/survey.h"

#include "core/detect/tuning.h"
#include "core/report/tables.h"
#include "core/site/appraisal.h"
#include "core/site/plan_gestures.h"
#include "core/survey/intake.h"
#include "models/ernet/segmenter.h"
#include "models/rcnn/detector.h"

namespace fissura::test {

Q_CONSTRUCTOR_FUNCTION(tuneProcess)

const Segmenter& shippedSegmenter() {
    static const auto segmenter = loadSegmenter(resolveModel({}, ModelKind::Masks), chooseDevice(DeviceChoice::Auto));
    return *segmenter;
}

const Detector& shippedDetector() {
    static const auto detector = loadDetector(resolveModel({}, ModelKind::Boxes), chooseDevice(DeviceChoice::Auto));
    return *detector;
}

ImageOptions inUtm(double metresPerPixel) {
    return {georeferenceIn("EPSG:32632", {500'000, metresPerPixel, 0, 5'000'000, 0, -metresPerPixel})};
}

Survey::Survey(const cv::Mat& image, const ImageOptions& options, const Path& name)
    : project(scratch / "survey.fissura", Project::Mode::OpenOrCreate),
      id(addImages(project, {writeImage(scratch / name, image, options)}, {}, {}).images.at(0)) {}

Edit Survey::apply(Edit edit) {
    edit.image = id;
    return applyEdit(project, edit, Imagery(image())).undo;
}

void Survey::setConfidence(const cv::Mat1b& confidence) {
    apply(
        {.confidence = packTiles(confidence, {}), .detected = networkGrid.keysIn(image().bounds()), .model = "drawn"});
}

DetectionJob::Summary Survey::detect(DetectionJob job, const Monitor& monitor) {
    job.images = {id};
    return job.run(project, shippedSegmenter(), monitor);
}

std::vector<Finding> Survey::findings() {
    std::vector<Finding> all = project.findings(id, image().bounds());
    std::ranges::stable_sort(all, std::greater(), [](const Finding& finding) { return finding.pixels.length; });
    return all;
}

std::vector<Finding> Survey::findings(Status status) {
    std::vector<Finding> some = findings();
    std::erase_if(some, [&](const Finding& finding) { return finding.status != status; });
    return some;
}

std::vector<FindingPointer> Survey::assessed() {
    return findingsOf(project, image(), Site(project).assessorOf(image()));
}

std::vector<FindingPointer> Survey::listed() {
    return FindingRows::listed(assessed());
}

void Survey::revisePlan(const std::function<void(Plan&, const Site&)>& revise) {
    apply(fissura::revisePlan(project, image(), revise));
}

void Survey::setBoxes(const std::vector<Box>& boxes) {
    Edit edit{.boxCells = {image().bounds()}, .boxArea = image().bounds()};
    for (const Box& box : boxes)
        edit.added.emplace_back(Record::of(Record::Kind::FoundBox, box)).crack.anchor = {};
    apply(edit);
}

Chosen Survey::with(const FindingPointer& finding) {
    Chosen chosen{{finding}, assessed()};
    std::erase_if(chosen.neighbours,
                  [&](const FindingPointer& other) { return other->kind != Kind::Crack || other->id == finding->id; });
    return chosen;
}

Chosen Survey::choose(const Polyline& points) {
    Chosen chosen;
    for (Finding& finding : findings())
        chosen.neighbours.push_back(std::make_shared<const Finding>(std::move(finding)));
    for (const cv::Point2f point : points) {
        chosen.findings.push_back(std::ranges::min(chosen.neighbours, {}, [&](const FindingPointer& finding) {
            return nearestPoint(finding->crack.centreline, point).distance;
        }));
        std::erase(chosen.neighbours, chosen.findings.back());
    }
    return chosen;
}

cv::Mat1b Survey::mask() {
    return storedMask(project, image()).effective(image().bounds());
}

std::vector<Finding> comparable(std::vector<Finding> findings) {
    for (Finding& finding : findings)
        finding.id = 0;
    std::ranges::sort(findings, {}, [](const Finding& finding) {
        return std::tuple(finding.crack.anchor.y, finding.crack.anchor.x, finding.status, finding.pixels.length);
    });
    return findings;
}

std::vector<Finding> measuredAfresh(Project& project, ImageId id) {
    const ImageEntry image = project.image(id);
    const Scratch scratch;
    Project fresh(scratch / "fresh.fissura", Project::Mode::OpenOrCreate);
    Edit edit{.image = addImages(fresh, {image.file}, {}, {}).images.at(0),
              .threshold = image.threshold,
              .scale = image.scale};
    for (const TileKey key : maskGrid.keysIn(image.bounds())) {
        edit.confidence[key] = project.tile(id, Layer::Confidence, key);
        edit.marks[key] = project.tile(id, Layer::Marks, key);
    }
    for (const auto kind : {Record::Kind::Cut, Record::Kind::Join, Record::Kind::Remark, Record::Kind::Rejection,
                            Record::Kind::Acceptance})
        std::ranges::copy(project.records(id, kind, image.bounds()), std::back_inserter(edit.added));
    return comparable(applyEdit(fresh, edit, Imagery(image)).changed);
}

} // namespace fissura::test
