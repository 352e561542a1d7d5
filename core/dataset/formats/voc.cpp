#include "core/base/numbers.h"
#include "core/dataset/formats/formats.h"
#include "core/geo/gdal.h"

#include <cpl_minixml.h>
#include <cpl_string.h>

namespace fissura {

namespace {

std::string textAt(const CPLXMLNode* node, const std::string& path) {
    return CPLString(CPLGetXMLValue(node, path.c_str(), "")).Trim();
}

NamedBox boxOf(const CPLXMLNode* object, const Path& file) {
    const auto coordinate = [&](const std::string& name) {
        const std::string text = textAt(object, "bndbox." + name);
        const auto number = numberIn(text);
        if (!number)
            throw FileError(file, "a box has '" + text + "' for its " + name + ", not a pixel number");
        return *number;
    };
    return {textAt(object, "name"),
            boxBetween({coordinate("xmin"), coordinate("ymin")}, {coordinate("xmax"), coordinate("ymax")}, file)};
}

void readInto(Example& example) {
    const Path& file = example.source;
    const CPLXMLTreeCloser document(CPLParseXMLString(readLabelFile(file).c_str()));
    if (!document)
        throw FileError(file, "not well-formed XML in UTF-8: " + lastGdalError(file));
    const CPLXMLNode* annotation = CPLGetXMLNode(document.get(), "=annotation");
    if (annotation == nullptr)
        throw FileError(file, "not a Pascal VOC file, which has an <annotation> element");
    const auto side = [&](const char* name) {
        return cv::saturate_cast<int>(numberIn(textAt(annotation, name)).value_or(0));
    };
    example.statedSize = {side("size.width"), side("size.height")};
    auto& boxes = example.boxes.emplace();
    for (const CPLXMLNode* node = annotation->psChild; node != nullptr; node = node->psNext)
        if (node->eType == CXT_Element && EQUAL(node->pszValue, "object"))
            boxes.push_back(boxOf(node, file));
}

} // namespace

std::vector<Example> readVoc(const Path& folder, const std::vector<Path>& files) {
    initialiseGdal();
    std::vector<Example> examples = pairedByStem(imagesOf(folder), files);
    std::ranges::for_each(examples, readInto);
    return examples;
}

} // namespace fissura
