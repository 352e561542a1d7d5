#include "core/dataset/samples.h"

#include "core/detect/box_grid.h"
#include "core/detect/preprocessing.h"
#include "core/mask/tile_grid.h"
#include "core/measure/whole_mask.h"

#include <opencv2/imgproc.hpp>

namespace fissura {

namespace {

/// A crack often runs a little past the box that was drawn around it.
constexpr int boxMargin = 12;

MaskSample maskSampleOf(const Example& example) {
    const Pixels pixels = example.read();
    cv::Mat1b labels =
        example.mask ? example.mask(pixels.area.size()) : cv::Mat1b(pixels.area.size(), MaskSample::sound);
    if (!example.mask && example.boxes)
        for (const auto& [name, box] : *example.boxes)
            labels(grown(cv::Rect2f(box.left, box.top, box.width(), box.height()), boxMargin) & pixels.area) =
                MaskSample::unknown;
    if (!pixels.valid.empty())
        labels.setTo(MaskSample::unknown, ~pixels.valid);
    return {labels.cols, labels.rows, {pixels.rgb.datastart, pixels.rgb.dataend}, {labels.datastart, labels.dataend}};
}

/// At the size at which detection would see it.
BoxSample boxSampleOf(const Example& example, const std::string& preprocessing) {
    cv::Mat3b rgb = example.read().rgb;
    const cv::Size2f whole = rgb.size(), size = BoxGrid(rgb.size(), example.scale).workingSize();
    cv::resize(rgb, rgb, size, 0, 0, cv::INTER_AREA);
    rgb = Preprocessing(preprocessing)(rgb);
    BoxSample sample{rgb.cols, rgb.rows, {rgb.datastart, rgb.dataend}};
    for (const Box& box : trueBoxesOf(example, whole))
        sample.boxes.push_back(box.mapped(size.width / whole.width, size.height / whole.height));
    return sample;
}

} // namespace

MaskSet maskSetOf(Dataset dataset) {
    const auto examples = std::make_shared<const std::vector<Example>>(std::move(dataset.examples));
    return {dataset.name, examples->size(),
            [examples](std::size_t index) { return maskSampleOf(examples->at(index)); }};
}

BoxSet boxSetOf(Dataset dataset, const Monitor& monitor) {
    dataset.checkClasses(monitor);
    const auto examples = std::make_shared<const std::vector<Example>>(std::move(dataset.examples));
    return {dataset.name, examples->size(), [examples](std::size_t index, const std::string& preprocessing) {
                return boxSampleOf(examples->at(index), preprocessing);
            }};
}

std::vector<Box> trueBoxesOf(const Example& example, cv::Size size) {
    std::vector<Box> boxes = example.classedBoxes();
    for (Box& box : boxes) {
        box = box.within({0, 0, static_cast<float>(size.width), static_cast<float>(size.height)});
        if (box.area() == 0)
            throw FileError(example.source, "a box lies outside its image");
    }
    if (example.mask && (!example.boxes || example.boxesOmitCracks))
        addBoxesAround(boxes, cracksOf(example.mask(size)), size);
    return boxes;
}

void addBoxesAround(std::vector<Box>& boxes, const std::vector<Crack>& cracks, cv::Size imageSize) {
    constexpr double shortestLength = 40;
    constexpr int margin = 4;
    std::vector<Box> candidates;
    for (const Crack& crack : cracks)
        if (extentOf(crack.centreline).length >= shortestLength) {
            const cv::Rect2f area = grown(boundsOf(crack.centreline), margin) & cv::Rect({}, imageSize);
            Box& box = candidates.emplace_back(area.x, area.y, area.br().x, area.br().y);
            box.label = box.crackClass();
        }
    std::ranges::stable_sort(candidates, std::greater(), &Box::area);
    for (const Box& box : candidates)
        if (std::ranges::none_of(boxes, [&](const Box& larger) {
                return box.within(larger).area() > 0.7 * box.area() || box.iou(larger) > 0.4;
            }))
            boxes.push_back(box);
}

} // namespace fissura
