#pragma once

#include "core/mask/layered_mask.h"
#include "core/store/project.h"
#include "core/survey/imagery.h"

namespace fissura {

class WorkerPool;

/// A change to one image: an inspector's gesture, its undoing, or a result of the model.
struct Edit {
    ImageId image = 0;
    /// Tiles of `change` bytes.
    SparseMask marks;
    std::vector<Record> added, removed;
    std::optional<int> threshold;
    std::optional<Scale> scale;
    std::optional<std::optional<double>> roadDirection;
    /// For the whole project.
    std::optional<Plan> plan;
    /// The inspector is shaping cracks. The accepted ones that this touches are traced again, and what is then
    /// wholly of the inspector's making is accepted.
    bool shapes = false;
    /// In an undoing, the findings that the edit took away, so that they come back under their ids.
    std::vector<Finding> former;

    /// The model's part, which no undo takes back: tiles that replace the stored confidence, the tiles of
    /// `networkGrid` that they finish, and the model's fingerprint.
    SparseMask confidence;
    std::vector<TileKey> detected;
    std::string model;
    /// A tile that is `detected` and not listed here has been seen whole.
    std::map<TileKey, Seen> seen;
    /// The found boxes of these cells give way to those in `added`, as far as their middles lie in
    /// `boxArea`.
    std::vector<cv::Rect> boxCells;
    cv::Rect boxArea;
    /// Tiles of `maskGrid` to thin and trace again though their mask is the same, as where two shards meet.
    std::vector<TileKey> seams;
};

/// What an edit did.
struct Outcome {
    ImageEntry image;
    Edit undo;
    /// New findings, and altered ones under the ids that they had.
    std::vector<Finding> changed;
    std::vector<FindingId> removed;
    /// The tiles of `maskGrid` whose layers changed.
    std::vector<TileKey> tiles;
};

/// Stores an edit, with the new measurements of the cracks that it touches, in one transaction.
/// It measures without locking the project, and starts again if another writer changed the image meanwhile.
Outcome applyEdit(Project& project, const Edit& edit, const Imagery& imagery, WorkerPool* helpers = nullptr);

/// An image's stored mask. It reads through `project` for as long as it lives.
LayeredMask storedMask(Project& project, const ImageEntry& image);

} // namespace fissura
