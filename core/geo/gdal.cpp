#include "core/geo/gdal.h"

#include <cpl_http.h>
#include <cpl_vsi_virtual.h>
#include <gdal_frmts.h>
#include <gdal_priv.h>
#include <ogr_srs_api.h>
#include <ogrsf_frmts.h>

#include <mutex>

namespace fissura {

namespace {

constexpr GIntBig cacheBytes = 64 << 20;

/// A VRT from someone else may name any address, and must not make us fetch it.
void removeNetworkAccess() {
    for (const char* prefix : CPLStringList(VSIGetFileSystemsPrefixes()))
        if (!VSIIsLocal(prefix))
            VSIFileManager::RemoveHandler(prefix);
    VSIFileManager::RemoveHandler("/vsicurl?");
    OSRSetPROJEnableNetwork(FALSE);
    // A GeoJSON file may give its coordinate system as a link.
    CPLHTTPSetFetchCallback(
        [](const char*, CSLConstList, GDALProgressFunc, void*, CPLHTTPFetchWriteFunc, void*, void*) {
            auto* refusal = static_cast<CPLHTTPResult*>(CPLCalloc(1, sizeof(CPLHTTPResult)));
            refusal->nStatus = 1;
            return refusal;
        },
        nullptr);
}

} // namespace

void initialiseGdal() {
    static std::once_flag once;
    std::call_once(once, [] {
        CPLSetErrorHandler(CPLQuietErrorHandler);
        GDALSetCacheMax64(cacheBytes);
        // Listing a folder of thousands of photos to open each one takes longer than trying its few side files.
        CPLSetConfigOption("GDAL_DISABLE_READDIR_ON_OPEN", "TRUE");
        CPLSetConfigOption("GDAL_VRT_ENABLE_PYTHON", "NO");
        for (const auto registerDriver : {GDALRegister_GTiff, GDALRegister_JPEG, GDALRegister_PNG, GDALRegister_VRT,
                                          GDALRegister_WEBP, GDALRegister_BMP, GDALRegister_MEM, RegisterOGRGeoJSON,
                                          RegisterOGRGeoPackage, RegisterOGRShape, RegisterOGRLIBKML, RegisterOGRDXF})
            registerDriver();
        removeNetworkAccess();
    });
}

std::string lastGdalError(const Path& file) {
    CPLString message = CPLGetLastErrorMsg();
    for (const std::string& name : {file.string(), file.filename().string()})
        message.replaceAll(name + ", ", "").replaceAll(name + ": ", "");
    // GDAL likes to add which of its settings would hide the error.
    if (const auto advice = message.find(" (this "); advice != std::string::npos)
        message.resize(advice);
    return message.empty() ? "its data could not be read or written" : message;
}

void DatasetCloser::operator()(GDALDataset* dataset) const {
    GDALClose(dataset);
}

void finishWriting(DatasetHandle dataset, const Path& file) {
    if (!dataset || GDALClose(dataset.release()) != CE_None)
        throw FileError(file, "cannot be written: " + lastGdalError(file));
}

MemoryFile::MemoryFile() : name_(VSIMemGenerateHiddenFilename("file")) {}

MemoryFile::MemoryFile(std::string content) : MemoryFile() {
    content_ = std::move(content);
    VSIFCloseL(VSIFileFromMemBuffer(name(), reinterpret_cast<GByte*>(content_.data()), content_.size(), FALSE));
}

MemoryFile::~MemoryFile() {
    VSIUnlink(name());
}

} // namespace fissura
