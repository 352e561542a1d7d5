#include "core/dataset/formats/writers.h"

#include "core/base/json.h"
#include "core/base/names.h"
#include "core/dataset/formats/run_lengths.h"
#include "core/mask/tile_grid.h"

#include <cpl_string.h>
#include <opencv2/imgproc.hpp>

#include <format>

namespace fissura {

namespace {

void writeText(const Path& file, const std::string& text) {
    writeWholeStream(file, [&](std::ostream& stream) { stream << text; });
}

double hundredths(double value) {
    return std::round(100 * value) / 100;
}

class FolderWriter : public DatasetWriter {
public:
    explicit FolderWriter(Path folder) : folder_(std::move(folder)) {}

protected:
    Path newFile(const Path& name) { return *written.insert(folder_ / name).first; }

    Path fileFor(const Annotated& image, const char* subfolder, const char* extension) {
        return newFile((subfolder / image.name.stem()).concat(extension));
    }

private:
    Path folder_;
};

struct MasksWriter : FolderWriter {
    using FolderWriter::FolderWriter;

    void add(const Annotated& image) override {
        writeMaskImage(fileFor(image, "masks", image.georeference ? ".tif" : ".png"), image.mask, image.size,
                       image.georeference);
    }
};

/// Masks are run lengths, since COCO's polygons cannot have holes.
class CocoWriter : public FolderWriter {
public:
    using FolderWriter::FolderWriter;

    void add(const Annotated& image) override {
        images_.push_back({{"id", images_.size() + 1},
                           {"file_name", (Path("images") / image.name).generic_string()},
                           {"width", image.size.width},
                           {"height", image.size.height}});
        if (image.mask)
            addMask(image);
        for (const Box& box : image.boxes)
            annotate(firstBoxCategory + static_cast<int>(box.label), box, box.area())["score"] =
                std::round(box.score * 1e6) / 1e6;
    }

    void finish() override {
        Json categories{{{"id", 1}, {"name", "crack"}}};
        for (int id = firstBoxCategory; const std::string_view name : boxClassNames)
            categories.push_back({{"id", id++}, {"name", name}});
        writeText(newFile("annotations.json"), textOf({{"info", {{"description", "Exported from Fissura"}}},
                                                       {"images", images_},
                                                       {"categories", categories},
                                                       {"annotations", annotations_}}));
    }

private:
    static constexpr int firstBoxCategory = 2;

    Json& annotate(int category, const Box& box, double area) {
        return annotations_.emplace_back(Json{
            {"id", annotations_.size() + 1},
            {"image_id", images_.size()},
            {"category_id", category},
            {"bbox", {hundredths(box.left), hundredths(box.top), hundredths(box.width()), hundredths(box.height())}},
            {"area", hundredths(area)},
            {"iscrowd", 0}});
    }

    void addMask(const Annotated& image) {
        RunLengths runs{0};
        cv::Rect bounds;
        double area = 0;
        for (const cv::Rect strip : TileGrid{maskGrid.width, image.size.height}.split({{}, image.size})) {
            const cv::Mat1b part = image.mask(strip), columns = part.t();
            bounds |= cv::boundingRect(part) + strip.tl();
            area += cv::countNonZero(part);
            for (const std::uint8_t *from = columns.datastart, *to = from; from != columns.dataend; from = to) {
                to = std::find(from, columns.dataend, runs.size() % 2 == 1 ? 255 : 0);
                runs.back() += to - from;
                if (to != columns.dataend)
                    runs.push_back(0);
            }
        }
        if (const cv::Rect2f b = bounds; area > 0)
            annotate(1, {b.x, b.y, b.br().x, b.br().y}, area)["segmentation"] = {
                {"size", {image.size.height, image.size.width}}, {"counts", compressed(runs)}};
    }

    Json images_ = Json::array(), annotations_ = Json::array();
};

struct VocWriter : FolderWriter {
    using FolderWriter::FolderWriter;

    void add(const Annotated& image) override {
        const std::unique_ptr<char, decltype(&VSIFree)> name(
            CPLEscapeString(image.name.string().c_str(), -1, CPLES_XML), VSIFree);
        std::string xml = std::format("<annotation>\n  <folder>images</folder>\n  <filename>{}</filename>\n"
                                      "  <size><width>{}</width><height>{}</height><depth>3</depth></size>\n",
                                      name.get(), image.size.width, image.size.height);
        for (const Box& box : image.boxes)
            xml += std::format("  <object><name>{}</name><difficult>0</difficult><bndbox><xmin>{}</xmin><ymin>{}</ymin>"
                               "<xmax>{}</xmax><ymax>{}</ymax></bndbox></object>\n",
                               nameIn(boxClassNames, box.label), cvRound(box.left), cvRound(box.top),
                               cvRound(box.right), cvRound(box.bottom));
        writeText(fileFor(image, "annotations", ".xml"), xml + "</annotation>\n");
    }
};

struct YoloWriter : FolderWriter {
    using FolderWriter::FolderWriter;

    void add(const Annotated& image) override {
        std::string lines;
        for (const Box& pixels : image.boxes) {
            const Box box =
                pixels.mapped(1.F / static_cast<float>(image.size.width), 1.F / static_cast<float>(image.size.height));
            lines += std::format("{} {:.7f} {:.7f} {:.7f} {:.7f}\n", static_cast<int>(box.label),
                                 (box.left + box.right) / 2, (box.top + box.bottom) / 2, box.width(), box.height());
        }
        writeText(fileFor(image, "labels", ".txt"), lines);
    }

    void finish() override {
        std::string names, yaml = "train: images\nval: images\nnames:\n";
        for (int id = 0; const std::string_view name : boxClassNames) {
            names += std::format("{}\n", name);
            yaml += std::format("  {}: {}\n", id++, name);
        }
        writeText(newFile("classes.txt"), names);
        writeText(newFile("data.yaml"), yaml);
    }
};

/// Outlines that fill exactly the mask. A polygon has no holes, so a shape is cut in two at the top of each hole.
void addOutlines(std::vector<std::vector<cv::Point>>& outlines, const cv::Mat1b& mask, cv::Point origin) {
    std::vector<std::vector<cv::Point>> contours;
    std::vector<cv::Vec4i> hierarchy;
    cv::findContours(mask, contours, hierarchy, cv::RETR_CCOMP, cv::CHAIN_APPROX_SIMPLE, origin);
    for (int i = 0; i < std::ssize(contours); ++i) {
        if (hierarchy[i][3] >= 0)
            continue;
        if (hierarchy[i][2] < 0) {
            outlines.push_back(contours[i]);
            continue;
        }
        const cv::Rect bounds = cv::boundingRect(contours[i]);
        cv::Mat1b shape = cv::Mat1b::zeros(bounds.size());
        cv::fillPoly(shape, std::vector{contours[i]}, 255, cv::LINE_8, 0, -bounds.tl());
        shape &= mask(bounds - origin);
        std::set<int> cuts{bounds.height};
        for (int hole = hierarchy[i][2]; hole >= 0; hole = hierarchy[hole][0])
            cuts.insert(cv::boundingRect(contours[hole]).y + 1 - bounds.y);
        for (int top = 0; const int cut : cuts) {
            addOutlines(outlines, shape.rowRange(top, cut), bounds.tl() + cv::Point(0, top));
            top = cut;
        }
    }
}

struct LabelMeWriter : FolderWriter {
    using FolderWriter::FolderWriter;

    void add(const Annotated& image) override {
        Json shapes = Json::array();
        const auto addShape = [&](std::string_view label, const char* type, const Json& points) {
            shapes.push_back({{"label", label},
                              {"points", points},
                              {"group_id", nullptr},
                              {"shape_type", type},
                              {"flags", Json::object()}});
        };
        std::vector<std::vector<cv::Point>> outlines;
        for (const cv::Rect part : TileGrid{4096, 4096}.split({{}, image.mask ? image.size : cv::Size()}))
            addOutlines(outlines, image.mask(part), part.tl());
        for (const std::vector<cv::Point>& outline : outlines) {
            Json points = Json::array();
            for (std::size_t i = 0; i < std::max<std::size_t>(outline.size(), 3); ++i)
                points.push_back({outline[i % outline.size()].x, outline[i % outline.size()].y});
            addShape("crack", "polygon", points);
        }
        for (const Box& box : image.boxes)
            addShape(nameIn(boxClassNames, box.label), "rectangle",
                     {{hundredths(box.left), hundredths(box.top)}, {hundredths(box.right), hundredths(box.bottom)}});
        writeText(fileFor(image, "images", ".json"), textOf({{"version", "5.0.0"},
                                                             {"flags", Json::object()},
                                                             {"shapes", shapes},
                                                             {"imagePath", image.name.string()},
                                                             {"imageData", nullptr},
                                                             {"imageHeight", image.size.height},
                                                             {"imageWidth", image.size.width}}));
    }
};

} // namespace

std::unique_ptr<DatasetWriter> DatasetWriter::of(DatasetFormat format, const Path& folder) {
    switch (format) {
    case DatasetFormat::Masks: return std::make_unique<MasksWriter>(folder);
    case DatasetFormat::Coco: return std::make_unique<CocoWriter>(folder);
    case DatasetFormat::Voc: return std::make_unique<VocWriter>(folder);
    case DatasetFormat::Yolo: return std::make_unique<YoloWriter>(folder);
    case DatasetFormat::LabelMe: break;
    }
    return std::make_unique<LabelMeWriter>(folder);
}

} // namespace fissura
