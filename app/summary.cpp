#include "app/summary.h"

#include <format>

namespace fissura {

std::string counted(std::int64_t count, const std::string& noun) {
    return std::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

Summary::Summary(Project& project) {
    const Transaction snapshot = project.read();
    images = project.images();
    ledger = Ledger::of(project);
    for (const ImageEntry& image : images)
        if (image.scale.isKnown())
            metres = ledger.total.tally.crackMetres;
        else
            unscaledPixels += tallyOf(image).crackPixels;
}

std::string Summary::sentence() const {
    std::string text = counted(std::ssize(images), "image") + ", " + counted(ledger.total.tally.rows, "finding");
    if (metres)
        text += std::format(", {:.2f} m of cracks", *metres);
    if (unscaledPixels > 0)
        text += std::format(", {:.0f} px of cracks on images with no scale (see --gsd)", unscaledPixels);
    return text;
}

} // namespace fissura
