#pragma once

#include "core/site/site.h"
#include "core/survey/edit.h"

namespace fissura {

/// A part of an image that the inspector has finished, and that is therefore truth.
struct TrainingTile {
    enum class Role { Training, Validation };

    ImageId image = 0;
    cv::Rect area;
    Role role = Role::Training;
    /// It comes from a dataset that has no masks.
    bool onlyBoxes = false;

    static TrainingTile of(ImageId image, const Record& record);
    Record record() const;
};

std::vector<TrainingTile> trainingTilesOf(Project& project, const ImageEntry& image);

/// Fixes every pixel of a tile as it is now, and accepts the cracks and boxes in it. It replaces the tiles that it
/// overlaps. Throws if it would share ground with a tile of the other role, in another image.
Edit finishTile(Site& site, const TrainingTile& tile);

/// The tile is no longer truth. Its pixels stay as the inspector left them.
Edit reopenTile(Project& project, const ImageEntry& image, cv::Rect area);

/// The cracks of a tile as 255, and its accepted boxes, both from its corner.
cv::Mat1b maskOf(Project& project, const TrainingTile& tile);
std::vector<Box> boxesOf(Project& project, const TrainingTile& tile);

} // namespace fissura
