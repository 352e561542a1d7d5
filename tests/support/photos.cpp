#include "tests/support/photos.h"

#include "tests/support/scratch.h"

#include <gdal_priv.h>

#include <format>

namespace fissura::test {

Path writePhoto(const Path& file, const cv::Mat3b& image, const std::map<std::string, std::string>& exif,
                const std::map<std::string, std::string>& dji, bool asElements) {
    writeImage(file, image, {.creation = "QUALITY=95", .adjust = [&](GDALDataset& dataset) {
                                 for (const auto& [name, value] : exif)
                                     dataset.SetMetadataItem(("EXIF_" + name).c_str(), value.c_str());
                             }});
    std::string attributes, elements;
    for (const auto& [name, value] : dji)
        if (asElements)
            elements += std::format("<drone-dji:{0}>{1}</drone-dji:{0}>", name, value);
        else
            attributes += std::format(" drone-dji:{}=\"{}\"", name, value);
    const std::string packet =
        std::format("http://ns.adobe.com/xap/1.0/{}<?xpacket begin=\"\"?><x:xmpmeta><rdf:RDF><rdf:Description{}>{}"
                    "</rdf:Description></rdf:RDF></x:xmpmeta>",
                    '\0', attributes, elements);
    const std::size_t length = packet.size() + 2;
    const std::string marker{'\xFF', '\xE1', static_cast<char>(length >> 8), static_cast<char>(length)};
    return writeText(file, contentOf(file).insert(2, marker + packet));
}

} // namespace fissura::test
