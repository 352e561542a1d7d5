#include "core/base/numbers.h"
#include "core/dataset/formats/formats.h"
#include "core/raster/raster.h"

#include <boost/algorithm/string.hpp>

#include <format>
#include <map>
#include <regex>

namespace fissura {

namespace fs = std::filesystem;

namespace {

using ClassNames = std::map<double, std::string>;

std::vector<std::string> partsOf(const std::string& text, const char* separators) {
    std::vector<std::string> parts;
    boost::split(parts, text, boost::is_any_of(separators));
    for (std::string& part : parts)
        boost::trim_if(part, boost::is_any_of(" \t'\""));
    return parts;
}

std::vector<std::string> linesOf(const Path& file) {
    const std::string text = boost::replace_all_copy(readLabelFile(file), "\r\n", "\n");
    if (std::ranges::count_if(text, [](char character) { return character == '\n' || character == '\r'; }) > 100'000)
        throw FileError(file, "past the limit of 100,000 lines");
    return partsOf(text, "\r\n");
}

/// The `names` of Ultralytics' data.yaml: listed or numbered, in brackets or a line each.
ClassNames namesInYaml(const Path& file) {
    static const std::regex item(R"((?:(-)|(\d+)['"]?\s*:)?\s*['"]?([^'"#]*).*)");
    std::string text;
    for (const std::string& line : linesOf(file))
        text += '\n' + line.substr(0, line.find('#'));
    const auto start = text.find("\nnames:");
    if (start == std::string::npos)
        throw FileError(file, "it has no 'names' for the classes");
    const std::string rest = boost::trim_left_copy(text.substr(start + 7, 1 << 16));
    const bool bracketed = rest.starts_with('[') || rest.starts_with('{');
    ClassNames names;
    for (const std::string& part :
         bracketed ? partsOf(rest.substr(1, rest.find_first_of("]}") - 1), ",") : partsOf(rest, "\n")) {
        const std::string entry = boost::trim_copy(part.substr(0, 1000));
        std::smatch match;
        if (entry.empty())
            continue;
        if (!std::regex_match(entry, match, item) || !(bracketed || match[1].matched || match[2].matched))
            break;
        names.emplace(numberIn(match.str(2)).value_or(names.size()), boost::trim_copy(match.str(3)));
    }
    return names;
}

/// Whether it is a part of a dataset as Ultralytics lays them out, such as images/train.
bool isPart(const Path& folder) {
    return fs::canonical(folder).parent_path().filename() == "images";
}

Path labelFolderOf(const Path& folder) {
    if (fs::is_directory(folder / "labels"))
        return folder / "labels";
    return isPart(folder) ? folder / "../../labels" / fs::canonical(folder).filename() : folder;
}

std::optional<Path> classFileOf(const Path& folder) {
    for (const char* above : {"", "..", "../.."})
        for (const char* name : {"classes.txt", "labels/classes.txt", "obj.names", "data.yaml", "dataset.yaml"})
            if (fs::exists(folder / above / name) && (above != std::string_view("../..") || isPart(folder)))
                return folder / above / name;
    return {};
}

ClassNames classNamesOf(const Path& folder) {
    const auto file = classFileOf(folder);
    if (!file)
        throw FileError(folder, "a YOLO dataset needs a classes.txt or a data.yaml that names its classes");
    if (file->extension() == ".yaml")
        return namesInYaml(*file);
    ClassNames names;
    for (const std::string& line : linesOf(*file))
        names.emplace(names.size(), line);
    return names;
}

Path labelFileOf(const Path& image, const Path& labelFolder) {
    return (labelFolder / image.stem()).concat(".txt");
}

/// A line is a class with a centre and a size, and perhaps a score, or a class with the corners of an outline.
NamedBox boxOf(std::vector<std::string> words, const ClassNames& names, cv::Size size, const Path& file) {
    std::vector<double> n;
    for (const std::string& word : words) {
        const auto number = numberIn(word);
        if (!number || (!n.empty() && std::abs(*number - 0.5) > 1))
            throw std::invalid_argument("'" + word + "' is not a number from 0 to 1 with a point as its decimal mark");
        n.push_back(*number);
    }
    if (n.size() < 5 || (n.size() > 6 && n.size() % 2 == 0))
        throw std::invalid_argument("it is not a class followed by x, y, width and height");
    if (!names.contains(n[0]))
        throw std::invalid_argument("the class " + words[0] + " has no name");
    cv::Point2d least(n[1] - n[3] / 2, n[2] - n[4] / 2), most(n[1] + n[3] / 2, n[2] + n[4] / 2);
    if (n.size() > 6) {
        least = most = {n[1], n[2]};
        for (std::size_t i = 3; i < n.size(); i += 2) {
            least = {std::min(least.x, n[i]), std::min(least.y, n[i + 1])};
            most = {std::max(most.x, n[i]), std::max(most.y, n[i + 1])};
        }
    }
    return {names.at(n[0]), boxBetween({least.x * size.width, least.y * size.height},
                                       {most.x * size.width, most.y * size.height}, file)};
}

} // namespace

bool isYolo(const Path& folder) {
    const Path labels = labelFolderOf(folder);
    return classFileOf(folder) && std::ranges::any_of(imagesOf(folder), [&](const Path& image) {
               return fs::exists(labelFileOf(image, labels));
           });
}

std::vector<Example> readYolo(const Path& folder) {
    const ClassNames names = classNamesOf(folder);
    const Path labels = labelFolderOf(folder);
    std::vector<Example> examples;
    for (const Path& image : imagesOf(folder)) {
        Example& example = examples.emplace_back(image, labelFileOf(image, labels));
        auto& boxes = example.boxes.emplace();
        // An image with no objects has an empty file, or none.
        if (!fs::exists(example.source) || fs::is_empty(example.source))
            continue;
        const cv::Size size = Raster(image).size();
        for (int number = 0; const std::string& line : linesOf(example.source)) {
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
