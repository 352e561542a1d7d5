#include "core/raster/image_file.h"

#include "core/raster/raster.h"

#include <gdal_priv.h>
#include <tiffio.h>

#include <format>

namespace fissura {

namespace {

/// GDAL holds a whole block of every band in memory to read any pixel of it.
constexpr double maxBlockBytes = 1 << 30;

std::vector<Path> sourcesOf(GDALDataset& dataset) {
    const CPLStringList files(EQUAL(dataset.GetDriverName(), "VRT") ? dataset.GetFileList() : nullptr);
    return files.empty() ? std::vector<Path>() : std::vector<Path>(files.begin() + 1, files.end());
}

void requireWithinLimits(GDALDataset& dataset, const Path& file) {
    const cv::Size size(dataset.GetRasterXSize(), dataset.GetRasterYSize());
    if (std::max(size.width, size.height) > Raster::maxSide || cv::Size2d(size).area() > Raster::maxPixels)
        throw FileError(file, std::format("its {}×{} pixels are past the limit of 1,000,000 a side and 100 gigapixels",
                                          size.width, size.height));
    GDALRasterBand& band = *dataset.GetRasterBand(1);
    cv::Size block;
    band.GetBlockSize(&block.width, &block.height);
    if (cv::Size2d(block).area() * dataset.GetRasterCount() * GDALGetDataTypeSizeBytes(band.GetRasterDataType()) >
        maxBlockBytes)
        throw FileError(file, "it is stored in blocks past the limit of 1 GiB each; save it as a tiled TIFF");
}

} // namespace

DatasetHandle openImage(const Path& file) {
    initialiseGdal();
    requireReadable(file);
    CPLErrorReset();
    // An absolute path cannot be taken for one of GDAL's connection strings.
    const std::string name = std::filesystem::absolute(file).string();
    DatasetHandle dataset(GDALDataset::Open(name.c_str(), GDAL_OF_RASTER));
    if (!dataset && CPLGetLastErrorType() != CE_None)
        throw FileError(file, "the image is damaged: " + lastGdalError(file));
    if (!dataset || dataset->GetRasterCount() == 0)
        throw FileError(file, "not an image in a format that Fissura reads (JPEG, TIFF, PNG, WebP, BMP, VRT)");
    requireWithinLimits(*dataset, file);
    // GDAL cannot reach it, but would say only that there is no such file.
    for (const Path& source : sourcesOf(*dataset))
        if (source.string().find("://") != std::string::npos)
            throw FileError(file, "it names the network address " + source.string() + ", and Fissura fetches nothing");
    return dataset;
}

std::vector<Path> sourcesOf(const Path& file) {
    try {
        return extensionOf(file) == ".vrt" ? sourcesOf(*openImage(file)) : std::vector<Path>();
    } catch (const FileError&) {
        return {};
    }
}

TiffTags TiffTags::of(const Path& file) {
    const std::unique_ptr<TIFFOpenOptions, decltype(&TIFFOpenOptionsFree)> options(TIFFOpenOptionsAlloc(),
                                                                                   TIFFOpenOptionsFree);
    const TIFFErrorHandlerExtR silent = [](TIFF*, void*, const char*, const char*, va_list) { return 1; };
    TIFFOpenOptionsSetErrorHandlerExtR(options.get(), silent, nullptr);
    TIFFOpenOptionsSetWarningHandlerExtR(options.get(), silent, nullptr);
    // Unmapped, and without the table of its blocks.
    const std::unique_ptr<TIFF, decltype(&TIFFClose)> tiff(TIFFOpenExt(file.string().c_str(), "rmO", options.get()),
                                                           TIFFClose);
    if (!tiff)
        return {};
    std::uint16_t orientation = ORIENTATION_TOPLEFT;
    TIFFGetField(tiff.get(), TIFFTAG_ORIENTATION, &orientation);
    return {orientation, TIFFIsTiled(tiff.get()) == 0 && TIFFNumberOfStrips(tiff.get()) == 1};
}

} // namespace fissura
