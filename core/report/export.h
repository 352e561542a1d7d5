#pragma once

#include "core/report/report.h"

namespace fissura {

/// Those from `Masks` on are datasets, which go into a folder.
enum class ExportFormat { Csv, Sections, Pdf, GeoPackage, GeoJson, Dxf, Masks, Coco, Voc, Yolo, LabelMe };

constexpr std::array<std::string_view, 11> exportFormatNames{"csv",   "sections", "pdf", "gpkg", "geojson", "dxf",
                                                             "masks", "coco",     "voc", "yolo", "labelme"};

/// Writes a project's results. The window and the command line both run this.
struct ExportJob {
    ExportFormat format = ExportFormat::Csv;
    Path output;
    bool acceptedOnly = false;
    /// For a dataset: only the finished training tiles.
    bool tiles = false;
    /// Lays a report out, which takes Qt.
    std::function<void(const Report&, const Path&, const Monitor&)> writePdf;

    /// The format that a file's extension stands for.
    static std::optional<ExportFormat> formatOf(const Path& file);
    bool isDataset() const { return format >= ExportFormat::Masks; }

    /// Each file is written whole or not at all, and never over the project, its images, or the file of its road or
    /// sections. A notice names the images that have no result, so that they do not pass for sound.
    void run(Project& project, const Monitor& monitor) const;
};

} // namespace fissura
