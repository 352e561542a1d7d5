#include "models/rcnn/collage.h"

#include "models/conv.h"

namespace fissura {

using torch::Tensor;

namespace {

/// Whether enough of a box is left in a cutting to be labelled. A piece of a crack is a crack, however short.
bool isStillSeen(const Box& part, const Box& whole) {
    const bool lengthways = isCrackClass(whole.label) || whole.label == BoxClass::Repair;
    const bool upright = whole.height() > whole.width();
    const float across = upright ? part.width() / whole.width() : part.height() / whole.height();
    const float along = upright ? part.height() : part.width();
    return part.area() >= 16 && (part.area() > whole.area() / 3 || (lengthways && across > 0.5 && along > 32));
}

Box transposed(const Box& box) {
    const BoxClass other = box.label == BoxClass::Longitudinal ? BoxClass::Transverse : BoxClass::Longitudinal;
    return {box.top, box.left, box.bottom, box.right, isCrackClass(box.label) ? other : box.label};
}

/// Where a cutting starts along one axis. It holds as much as it can of the stretch that it aims at.
std::int64_t cuttingStart(Random& random, double from, double to, std::int64_t length, std::int64_t limit) {
    const double start = std::lerp(from, to - static_cast<double>(length), random.uniform(-0.1, 1.1));
    return std::clamp<std::int64_t>(std::lround(start), 0, limit - length);
}

/// Where a side is cut into panes, from end to end.
std::vector<int> seams(Random& random, int side, bool cut) {
    if (!cut)
        return {0, side};
    return {0, static_cast<int>(side * random.uniform(0.3, 0.7)), side};
}

} // namespace

CollageSampler::CollageSampler(const std::vector<BoxSet>& sets, const std::string& preprocessing, int side,
                               torch::Device device)
    : mix_(sets,
           [=](const BoxSet& set, std::size_t index) {
               BoxSample sample = set.load(index, preprocessing);
               const auto rgb = torch::from_blob(sample.rgb.data(), {sample.height, sample.width, 3}, torch::kByte);
               return Source{rgb.to(device, torch::kByte, false, true), sample.boxes};
           }),
      side_(side), device_(device) {}

/// Potholes and alligator cracking are rare on any road, so images get a second chance to show them.
CollageSampler::Source CollageSampler::drawSource(Random& random) {
    const auto has = [](const Source& source, BoxClass label) {
        return std::ranges::count(source.boxes, label, &Box::label) > 0;
    };
    for (int chance = 0; chance < 2; ++chance)
        if (Source source = mix_.draw(random);
            has(source, BoxClass::Pothole) || (chance == 0 && has(source, BoxClass::Alligator)))
            return source;
    return mix_.draw(random);
}

std::vector<Box> CollageSampler::fill(const Tensor& pane, Random& random) {
    const auto [pixels, boxes] = drawSource(random);
    const bool transposes = random.chance(0.5);
    const Tensor target = transposes ? pane.transpose(1, 2) : pane;
    const double zoom = random.logUniform(0.65, 1.3);
    const double stretch = random.logUniform(0.85, 1 / 0.85);
    const auto sourceLength = [&](int axis, double factor) {
        const auto wanted = std::lround(static_cast<double>(target.size(axis + 1)) / factor);
        return std::clamp<std::int64_t>(wanted, 1, pixels.size(axis));
    };
    const auto width = sourceLength(1, zoom * stretch), height = sourceLength(0, zoom / stretch);
    Box aim{0, 0, static_cast<float>(pixels.size(1)), static_cast<float>(pixels.size(0))};
    if (!boxes.empty() && random.chance(0.75))
        aim = boxes[random.below(std::ssize(boxes))];
    const auto x = cuttingStart(random, aim.left, aim.right, width, pixels.size(1));
    const auto y = cuttingStart(random, aim.top, aim.bottom, height, pixels.size(0));

    const auto shownLength = [&](int axis, std::int64_t length, double factor) {
        return std::clamp<std::int64_t>(std::lround(static_cast<double>(length + 1) * factor), 1, target.size(axis));
    };
    const auto shownWidth = shownLength(2, width, zoom * stretch), shownHeight = shownLength(1, height, zoom / stretch);
    auto cutting = resized(pixels.narrow(0, y, height).narrow(1, x, width).contiguous().permute({2, 0, 1}), shownWidth,
                           shownHeight)
                       .contiguous();
    const bool mirrors = random.chance(0.5), upends = random.chance(0.5);
    if (mirrors)
        cutting = cutting.flip(2);
    if (upends)
        cutting = cutting.flip(1);
    target.narrow(1, 0, shownHeight).narrow(2, 0, shownWidth).copy_(cutting);

    const Box frame{0, 0, static_cast<float>(shownWidth), static_cast<float>(shownHeight)};
    const float scaleX = frame.right / static_cast<float>(width), scaleY = frame.bottom / static_cast<float>(height);
    std::vector<Box> shown;
    for (const Box& box : boxes) {
        const Box whole = box.mapped(1, 1, static_cast<float>(-x), static_cast<float>(-y)).mapped(scaleX, scaleY);
        Box part = whole.within(frame);
        if (!isStillSeen(part, whole))
            continue;
        if (mirrors)
            std::tie(part.left, part.right) = std::pair(frame.right - part.right, frame.right - part.left);
        if (upends)
            std::tie(part.top, part.bottom) = std::pair(frame.bottom - part.bottom, frame.bottom - part.top);
        shown.push_back(transposes ? transposed(part) : part);
    }
    return shown;
}

std::pair<Crop, std::vector<Box>> CollageSampler::draw(Random& random) {
    const auto image =
        torch::full({3, side_, side_}, 2 * greyLevelsPerUnit, torch::dtype(torch::kByte).device(device_));
    const bool whole = random.chance(0.25);
    const auto rows = seams(random, side_, !whole && random.chance(0.65));
    std::vector<Box> boxes;
    for (std::size_t row = 1; row < rows.size(); ++row) {
        const auto columns = seams(random, side_, !whole && (rows.size() == 2 || random.chance(0.5)));
        for (std::size_t column = 1; column < columns.size(); ++column) {
            const int top = rows[row - 1], left = columns[column - 1];
            for (const Box& box : fill(image.slice(1, top, rows[row]).slice(2, left, columns[column]), random))
                boxes.push_back(box.mapped(1, 1, static_cast<float>(left), static_cast<float>(top)));
        }
    }
    return {Crop{image.to(torch::kFloat)}, boxes};
}

} // namespace fissura
