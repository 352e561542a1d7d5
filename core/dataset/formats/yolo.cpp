#include "core/base/numbers.h"
#include "core/dataset/formats/formats.h"
#include "core/raster/raster.h"

#include <boost/algorithm/string.hpp>

#include <format>
#include <regex>

namespace fissura {

namespace fs = std::filesystem;

namespace {

std::vector<std::string> partsOf(const std::string& text, const char* separators) {
    std::vector<std::string> parts;
    boost::split(parts, text, boost::is_any_of(separators));
    for (std::string& part : parts)
        boost::trim_if(part, boost::is_any_of(" \t\r'\""));
    return parts;
}

/// The `names` of Ultralytics' data.yaml: a list on one line, a list of lines, or numbered lines.
std::vector<std::string> namesInYaml(const Path& file) {
    static const std::regex item(R"(^(-|\d+\s*:)\s*['"]?([^'"#]*).*)");
    const std::string text = '\n' + readAnnotationFile(file);
    const auto start = text.find("\nnames:");
    if (start == std::string::npos)
        throw FileError(file, "it has no 'names' for the classes");
    const std::string rest = boost::trim_left_copy(text.substr(start + 7, 1 << 16));
    if (rest.starts_with('['))
        return partsOf(rest.substr(1, rest.find(']') - 1), ",");
    std::vector<std::string> names;
    for (const std::string& line : partsOf(rest, "\n")) {
        if (std::smatch match; line.size() < 1000 && std::regex_match(line, match, item))
            names.push_back(boost::trim_copy(match.str(2)));
        else if (!line.empty() && !line.starts_with('#'))
            break;
    }
    return names;
}

std::vector<std::string> classNamesOf(const Path& folder) {
    for (const char* name : {"classes.txt", "labels/classes.txt", "obj.names"})
        if (fs::exists(folder / name))
            return partsOf(readAnnotationFile(folder / name), "\n");
    for (const char* name : {"data.yaml", "../data.yaml"})
        if (fs::exists(folder / name))
            return namesInYaml(folder / name);
    throw FileError(folder, "a YOLO dataset needs a classes.txt or a data.yaml that names its classes");
}

/// A line is a class with a centre and a size, and perhaps a score, or a class with the corners of an outline.
NamedBox boxOf(std::vector<std::string> words, const std::vector<std::string>& names, cv::Size size, const Path& file) {
    std::vector<double> n;
    for (const std::string& word : words) {
        const auto number = numberIn(word);
        if (!number || (!n.empty() && std::abs(*number - 0.5) > 1))
            throw std::invalid_argument("'" + word + "' is not a number from 0 to 1 with a point as its decimal mark");
        n.push_back(*number);
    }
    if (n.size() < 5 || (n.size() > 6 && n.size() % 2 == 0))
        throw std::invalid_argument("it is not a class followed by x, y, width and height");
    if (n[0] < 0 || n[0] >= static_cast<double>(names.size()) || std::fmod(n[0], 1) != 0)
        throw std::invalid_argument("the class " + words[0] + " has no name");
    cv::Point2d least(n[1] - n[3] / 2, n[2] - n[4] / 2), most(n[1] + n[3] / 2, n[2] + n[4] / 2);
    if (n.size() > 6) {
        least = most = {n[1], n[2]};
        for (std::size_t i = 3; i < n.size(); i += 2) {
            least = {std::min(least.x, n[i]), std::min(least.y, n[i + 1])};
            most = {std::max(most.x, n[i]), std::max(most.y, n[i + 1])};
        }
    }
    return {names[static_cast<std::size_t>(n[0])], boxBetween({least.x * size.width, least.y * size.height},
                                                              {most.x * size.width, most.y * size.height}, file)};
}

} // namespace

std::vector<Example> readYolo(const Path& folder) {
    const std::vector<std::string> names = classNamesOf(folder);
    std::vector<Example> examples;
    for (const Path& image : imagesOf(folder)) {
        Example& example = examples.emplace_back(image, (folder / "labels" / image.stem()).concat(".txt"));
        auto& boxes = example.boxes.emplace();
        // An image with no objects has an empty file, or none.
        if (!fs::exists(example.source) || fs::is_empty(example.source))
            continue;
        const cv::Size size = Raster(image).size();
        for (int number = 0; const std::string& line : partsOf(readAnnotationFile(example.source), "\n")) {
            std::vector<std::string> words = partsOf(line, " \t");
            std::erase(words, "");
            try {
                if (++number; !words.empty())
                    boxes.push_back(boxOf(std::move(words), names, size, example.source));
            } catch (const std::invalid_argument& error) {
                throw FileError(example.source, std::format("line {}: {}", number, error.what()));
            }
        }
    }
    return examples;
}

} // namespace fissura
