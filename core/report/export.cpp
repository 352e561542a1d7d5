#include "core/report/export.h"

#include "core/base/names.h"
#include "core/dataset/dataset_export.h"
#include "core/raster/image_file.h"
#include "core/report/csv.h"
#include "core/report/gis.h"
#include "core/site/plan_import.h"

#include <format>
#include <set>

namespace fissura {

namespace fs = std::filesystem;

namespace {

/// The files that an export must never replace.
class Sources {
public:
    Sources(const Project& project, const std::vector<ImageEntry>& images) {
        for (const char* side : {"", "-wal", "-shm"})
            files_.insert(resolved(resolved(project.file()).concat(side)));
        for (const ImageEntry& image : images)
            add(image.file);
    }

    void protectFrom(const Path& target) const {
        if (files_.contains(resolved(target)))
            throw FileError(target, "this is the project or one of its images, and an export may not replace it");
    }

private:
    void add(const Path& image) {
        if (files_.insert(resolved(image)).second)
            for (const Path& source : sourcesOf(image))
                add(source);
    }

    static Path resolved(const Path& file) {
        std::error_code unreachable;
        return fs::weakly_canonical(fs::absolute(file), unreachable);
    }

    std::set<Path> files_;
};

void noteDoubts(const std::vector<ImageEntry>& images, const Monitor& monitor) {
    constexpr int mostNamed = 10;
    int count = 0;
    for (const ImageEntry& image : images) {
        std::string doubt;
        if (!image.hasWholeMask())
            doubt = " has no complete result: " + (image.error.empty() ? "detection has not finished" : image.error);
        else if (image.isFileMissingOrChanged())
            doubt = " is missing or has changed; its result is of the file as it was";
        if (!doubt.empty() && ++count <= mostNamed)
            monitor.notice(image.name() + doubt);
    }
    if (count > mostNamed)
        monitor.notice(std::format("{} more images are unfinished, missing or changed", count - mostNamed));
}

/// The value of another enumeration that runs beside ours from `first` on.
template <class Other>
Other counterpartOf(ExportFormat format, ExportFormat first) {
    return static_cast<Other>(static_cast<int>(format) - static_cast<int>(first));
}

} // namespace

std::optional<ExportFormat> ExportJob::formatOf(const Path& file) {
    for (const ExportFormat format :
         {ExportFormat::Csv, ExportFormat::Pdf, ExportFormat::GeoPackage, ExportFormat::GeoJson, ExportFormat::Dxf})
        if (extensionOf(file) == std::format(".{}", nameIn(exportFormatNames, format)))
            return format;
    return {};
}

void ExportJob::run(Project& project, const Monitor& monitor) const {
    const Transaction snapshot = project.read();
    Site site(project);
    const Sources sources(project, site.images());
    if (!tiles)
        noteDoubts(site.images(), monitor);
    if (isDataset()) {
        DatasetExport{counterpartOf<DatasetFormat>(format, ExportFormat::Masks), output, tiles, acceptedOnly,
                      std::bind_front(&Sources::protectFrom, &sources)}
            .run(site, monitor);
        return;
    }
    sources.protectFrom(output);
    if (wasImported(project, output))
        throw FileError(output, "the project's road or sections came from this file, and an export may not replace it");
    if (format == ExportFormat::Pdf)
        writePdf(Report::of(site, ReportDetails::of(project), acceptedOnly, monitor), output, monitor);
    else if (format >= ExportFormat::GeoPackage)
        writeGis(output, counterpartOf<GisFormat>(format, ExportFormat::GeoPackage), site, acceptedOnly, monitor);
    else
        writeWholeStream(output, [&](std::ostream& stream) {
            (format == ExportFormat::Csv ? writeFindingsCsv : writeSectionsCsv)(stream, site, acceptedOnly, monitor);
        });
}

} // namespace fissura
