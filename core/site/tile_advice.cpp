#include "core/site/tile_advice.h"

#include <opencv2/imgproc.hpp>

namespace fissura {

namespace {

constexpr std::size_t mostImages = 12;
constexpr std::size_t shortlist = 60;
/// Confidence within this of the threshold is doubt.
constexpr int doubtfulRange = 90;
/// A pixel that the inspector has corrected teaches more than one in doubt.
constexpr double correctionWeight = 3;
/// Looks this far apart, in grey levels, are plainly different.
constexpr double differentLook = 20;

/// Brightness, two tints, contrast and grain.
using Look = cv::Vec<double, 5>;

struct Candidate {
    TrainingTile tile;
    double lessons = 1;
    Look look;
};

Look lookOf(const cv::Mat3b& rgb) {
    cv::Scalar mean, deviation;
    cv::meanStdDev(rgb, mean, deviation);
    cv::Mat grain;
    cv::Laplacian(rgb, grain, CV_16S);
    return {mean[1] / 2, mean[0] - mean[1], mean[2] - mean[1], deviation[1], cv::mean(cv::abs(grain))[1]};
}

double lessonsIn(LayeredMask& mask, cv::Rect area) {
    cv::Mat1b confidence = mask.confidence.read(area), marks = mask.marks.read(area);
    if (confidence.empty() && marks.empty())
        return 0;
    for (cv::Mat1b* layer : {&confidence, &marks})
        if (layer->empty())
            *layer = cv::Mat1b::zeros(area.size());
    const cv::Mat1b doubtful =
        (confidence > std::max(mask.threshold - doubtfulRange, 0)) & (confidence < mask.threshold + doubtfulRange);
    return cv::countNonZero(doubtful & (marks == 0)) +
           correctionWeight * cv::countNonZero((confidence >= mask.threshold) != mask.effective(area));
}

/// Corrected images come before the others, which are taken evenly from the whole survey.
std::vector<const ImageEntry*> imagesToSearch(const Site& site, ImageId first) {
    std::vector<const ImageEntry*> usable, chosen;
    for (const ImageEntry& image : site.images())
        if (image.error.empty() && !image.isFileMissingOrChanged())
            (image.id == first || image.hasMarks ? chosen : usable).push_back(&image);
    std::ranges::stable_partition(chosen, [&](const ImageEntry* image) { return image->id == first; });
    chosen.resize(std::min(chosen.size(), std::max(mostImages / 2, mostImages - std::min(usable.size(), mostImages))));
    const std::size_t more = std::min(usable.size(), mostImages - chosen.size());
    for (std::size_t i = 0; i < more; ++i)
        chosen.push_back(usable[i * usable.size() / more]);
    return chosen;
}

} // namespace

std::vector<TrainingTile> suggestTiles(Site& site, ImageId first, int side, std::size_t count, const Monitor& monitor) {
    const std::vector<const ImageEntry*> images = imagesToSearch(site, first);
    std::vector<Candidate> candidates;
    std::vector<Look> known;
    for (const ImageEntry* image : images) {
        const std::vector<TrainingTile> finished = trainingTilesOf(site.project(), *image);
        const Region counted = site.assessorOf(*image).counted;
        LayeredMask mask = storedMask(site.project(), *image);
        std::vector<Candidate> own;
        for (const cv::Rect area : TileGrid{side, side}.split(image->bounds())) {
            monitor.throwIfStopped();
            if (counted.contains((area.tl() + area.br()) / 2) &&
                std::ranges::none_of(finished, [&](const TrainingTile& tile) { return !(tile.area & area).empty(); }))
                own.push_back({{image->id, area}, 1 + lessonsIn(mask, area)});
        }
        std::ranges::stable_sort(own, std::greater(), &Candidate::lessons);
        own.resize(std::min(own.size(), shortlist / images.size() + count));
        const Imagery imagery(*image);
        for (Candidate& candidate : own)
            candidates.emplace_back(candidate).look = lookOf(imagery.read(candidate.tile.area).rgb);
        for (const TrainingTile& tile : finished)
            known.push_back(lookOf(imagery.read(tile.area).rgb));
    }

    const auto worthOf = [&](const Candidate& candidate) {
        double novelty = 1;
        for (const Look& look : known)
            novelty = std::min(novelty, cv::norm(look - candidate.look) / differentLook);
        return std::sqrt(candidate.lessons) * (0.3 + novelty);
    };
    std::vector<TrainingTile> suggestions;
    while (suggestions.size() < count && !candidates.empty()) {
        const auto best = std::ranges::max_element(candidates, {}, worthOf);
        suggestions.push_back(best->tile);
        known.push_back(best->look);
        candidates.erase(best);
    }
    return suggestions;
}

} // namespace fissura
