#include "core/dataset/formats/formats.h"
#include "core/dataset/formats/run_lengths.h"

#include <opencv2/core.hpp>

#include <format>
#include <map>

namespace fissura {

namespace {

/// The crack masks of one image.
struct Segments {
    std::vector<std::vector<cv::Point2d>> polygons;
    std::vector<RunLengths> runs;
    OutlineBudget budget;
};

/// The pixels whose centres are inside, as COCO's own tools have it. OpenCV would add those that the outline touches.
void fill(cv::Mat1b& mask, const std::vector<cv::Point2d>& polygon) {
    const auto firstCentreFrom = [](double position, int count) {
        return std::clamp(cvCeil(position - 0.5), 0, count);
    };
    std::map<int, std::vector<int>> crossings;
    for (std::size_t i = 0; i < polygon.size(); ++i) {
        const auto [top, bottom] =
            std::ranges::minmax(polygon[i], polygon[(i + 1) % polygon.size()], {}, &cv::Point2d::y);
        for (int y = firstCentreFrom(top.y, mask.rows); y < firstCentreFrom(bottom.y, mask.rows); ++y)
            crossings[y].push_back(
                firstCentreFrom(std::lerp(top.x, bottom.x, (y + 0.5 - top.y) / (bottom.y - top.y)), mask.cols));
    }
    for (auto& [y, xs] : crossings) {
        std::ranges::sort(xs);
        for (std::size_t i = 0; i + 1 < xs.size(); i += 2)
            std::fill(mask[y] + xs[i], mask[y] + xs[i + 1], 255);
    }
}

cv::Mat1b draw(const Segments& segments, cv::Size size) {
    cv::Mat1b columns = cv::Mat1b::zeros(size.width, size.height);
    for (const RunLengths& runs : segments.runs) {
        std::uint8_t* next = columns.data;
        for (std::size_t i = 0; i < runs.size(); next += runs[i++])
            if (i % 2 == 1)
                std::fill_n(next, runs[i], 255);
    }
    cv::Mat1b mask = columns.t();
    for (const auto& polygon : segments.polygons)
        fill(mask, polygon);
    return mask;
}

RunLengths runsOf(const ParsedJson& segmentation, cv::Size size) {
    const ParsedJson& counts = segmentation.at("counts");
    RunLengths runs = counts.is_string() ? uncompressed(counts) : RunLengths();
    if (!counts.is_string())
        for (const double run : counts.get<std::vector<double>>())
            runs.push_back(std::llround(std::clamp(run, -1.0, 1e15)));
    double total = 0;
    for (const auto run : runs)
        total += run < 0 ? std::numeric_limits<double>::infinity() : static_cast<double>(run);
    if (segmentation.at("size") != ParsedJson{size.height, size.width} || total != cv::Size2d(size).area() ||
        size.empty())
        throw std::invalid_argument(
            std::format("its run lengths do not make up {}×{} pixels", size.width, size.height));
    return runs;
}

void addSegment(Segments& segments, const ParsedJson& segmentation, const Example& example) {
    if (segmentation.is_object()) {
        const RunLengths& runs = segments.runs.emplace_back(runsOf(segmentation, example.statedSize));
        // Each column that a run fills has two ends.
        for (std::size_t i = 1; i < runs.size(); i += 2)
            segments.budget.spend(2 * std::ceil(static_cast<double>(runs[i]) / example.statedSize.height));
        return;
    }
    for (const auto& numbers : segmentation.get<std::vector<std::vector<double>>>()) {
        if (numbers.size() % 2 != 0)
            throw std::invalid_argument("a polygon has an odd count of coordinates");
        auto& polygon = segments.polygons.emplace_back();
        for (std::size_t i = 0; i < numbers.size(); i += 2)
            boxBetween(polygon.emplace_back(numbers[i], numbers[i + 1]), {}, example.source);
        for (std::size_t i = 0; i < polygon.size(); ++i)
            segments.budget.spend(cv::norm(polygon[i] - polygon[(i + 1) % polygon.size()]));
    }
}

/// Ids are numbers or text.
template <class Value>
Value& entryOf(std::map<ParsedJson, Value>& entries, const ParsedJson& annotation, const char* key) {
    const auto found = entries.find(annotation.at(key));
    if (found == entries.end())
        throw std::invalid_argument(std::format("its {} {} is not listed", key, annotation.at(key).dump()));
    return found->second;
}

} // namespace

std::vector<Example> readCoco(const Path& file, const ParsedJson& json) {
    std::vector<Example> examples;
    std::map<ParsedJson, std::size_t> places;
    for (const ParsedJson& image : json.at("images")) {
        if (!places.emplace(image.at("id"), examples.size()).second)
            throw FileError(file, "two images have the id " + image.at("id").dump());
        examples.push_back({.image = imageNamedIn(file, image.at("file_name")),
                            .source = file,
                            .statedSize = cv::Size2d(image.value("width", 0.0), image.value("height", 0.0))});
    }
    std::map<ParsedJson, std::string> names;
    for (const ParsedJson& category : json.at("categories"))
        names[category.at("id")] = category.at("name");

    std::vector<Segments> segments(examples.size());
    std::vector<std::vector<NamedBox>> boxes(examples.size());
    bool hasMasks = false, hasBoxes = false;
    for (int number = 0; const ParsedJson& annotation : json.at("annotations"))
        try {
            ++number;
            const std::size_t place = entryOf(places, annotation, "image_id");
            const std::string& name = entryOf(names, annotation, "category_id");
            if (meansCrack(name) && annotation.contains("segmentation") && !annotation["segmentation"].empty()) {
                addSegment(segments[place], annotation["segmentation"], examples[place]);
                hasMasks = true;
            } else {
                const auto [x, y, width, height] = annotation.at("bbox").get<std::array<double, 4>>();
                boxes[place].push_back({name, boxBetween({x, y}, {x + width, y + height}, file)});
                hasBoxes = true;
            }
        } catch (const std::invalid_argument& error) {
            throw FileError(file, std::format("annotation {}: {}", number, error.what()));
        } catch (const Json::exception& error) {
            throw FileError(file, std::format("annotation {} is malformed: {}", number, causeOf(error)));
        }
    for (std::size_t i = 0; i < examples.size(); ++i) {
        if (hasMasks)
            examples[i].mask = [own = std::move(segments[i])](cv::Size size) { return draw(own, size); };
        if (hasBoxes || !hasMasks)
            examples[i].boxes = std::move(boxes[i]);
        examples[i].boxesOmitCracks = hasMasks;
    }
    return examples;
}

} // namespace fissura
