#include "core/dataset/voc.h"

#include "core/raster/raster.h"

#include <cpl_minixml.h>
#include <cpl_string.h>

namespace fissura {

std::vector<cv::Rect> readVocBoxes(const Path& file) {
    constexpr std::uintmax_t maxBytes = 64 << 20;
    initialiseGdal();
    requireReadable(file);
    if (std::filesystem::file_size(file) > maxBytes)
        throw FileError(file, "past the limit of 64 MiB for an annotation file");
    const CPLXMLTreeCloser document(CPLParseXMLFile(std::filesystem::absolute(file).c_str()));
    if (!document)
        throw FileError(file, "not well-formed XML in UTF-8: " + lastGdalError(file));
    const CPLXMLNode* annotation = CPLGetXMLNode(document.get(), "=annotation");
    if (annotation == nullptr)
        throw FileError(file, "not a Pascal VOC file, which has an <annotation> element");

    std::vector<cv::Rect> boxes;
    for (const CPLXMLNode* node = annotation->psChild; node != nullptr; node = node->psNext) {
        if (node->eType != CXT_Element || !EQUAL(node->pszValue, "object"))
            continue;
        const auto coordinate = [&](const std::string& name) {
            const char* text = CPLGetXMLValue(node, ("bndbox." + name).c_str(), "");
            if (CPLGetValueType(text) == CPL_VALUE_STRING || std::abs(CPLAtof(text)) > Raster::maxSide)
                throw FileError(file, "a box has '" + std::string(text) + "' for its " + name + ", not a pixel number");
            return cvRound(CPLAtof(text));
        };
        boxes.emplace_back(cv::Point(coordinate("xmin"), coordinate("ymin")),
                           cv::Point(coordinate("xmax"), coordinate("ymax")));
    }
    return boxes;
}

} // namespace fissura
