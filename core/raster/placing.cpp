#include "core/raster/placing.h"

#include <boost/algorithm/string/case_conv.hpp>
#include <boost/algorithm/string/predicate.hpp>
#include <boost/algorithm/string/trim.hpp>
#include <gdal_priv.h>

namespace fissura {

namespace {

/// The text of the small file that has this extension in place of the image's, if there is one.
std::string textBeside(const Path& file, const std::string& extension) {
    for (const std::string& cased : {extension, boost::to_upper_copy(extension)}) {
        const Path side = Path(file).replace_extension(cased);
        if (std::error_code missing;
            std::filesystem::file_size(side, missing) < 1 << 20 && !std::filesystem::is_empty(side))
            return boost::trim_copy(readAnnotationFile(side));
    }
    return {};
}

/// A world file names no CRS, and GIS programs put one in a .prj file beside it, as WKT or in ArcInfo's form.
OGRSpatialReference crsBeside(const Path& file) {
    const std::string text = textBeside(file, ".prj");
    OGRSpatialReference crs;
    if (boost::istarts_with(text, "Projection"))
        crs.importFromESRI(CPLStringList(CSLTokenizeString2(text.c_str(), "\r\n", 0)).List());
    else if (!text.empty())
        crs.SetFromUserInput(text.c_str(), OGRSpatialReference::SET_FROM_USER_INPUT_LIMITATIONS_get());
    return crs;
}

/// GDAL finds a world file itself, but passes over one that starts with a byte order mark.
bool readWorldFile(const Path& file, GDALGeoTransform& transform) {
    const std::string own = extensionOf(file);
    const auto read = [&](const std::string& extension) {
        const std::string text = textBeside(file, extension);
        return !text.empty() && GDALLoadWorldFile(MemoryFile(text).name(), transform.data()) != 0;
    };
    return own.size() > 2 && (read({'.', own[1], own.back(), 'w'}) || read(own + 'w') || read(".wld"));
}

} // namespace

std::optional<Georeference> transformOf(GDALDataset& dataset, const Path& file) {
    GDALGeoTransform transform;
    if (dataset.GetGeoTransform(transform) != CE_None && !readWorldFile(file, transform))
        return {};
    Georeference georeference;
    std::copy_n(transform.data(), georeference.transform.size(), georeference.transform.begin());
    return georeference;
}

std::optional<Georeference> georeferenceOf(GDALDataset& dataset, const Path& file) {
    std::optional<Georeference> georeference = transformOf(dataset, file);
    if (!georeference)
        return {};
    const OGRSpatialReference* own = dataset.GetSpatialRef();
    if (const OGRSpatialReference crs = own != nullptr ? *own : crsBeside(file); !crs.IsEmpty())
        georeference->crs = crs.exportToWkt(std::array<const char*, 2>{"FORMAT=WKT2", nullptr}.data());
    return georeference;
}

} // namespace fissura
