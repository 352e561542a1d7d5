#pragma once

#include "core/site/training_tiles.h"
#include "ui/document/finding_set.h"

namespace fissura {

/// What the window shows of an image beside its findings.
struct ImageFacts {
    Assessor assessor;
    std::vector<Region> exclusions;
    std::vector<TrainingTile> tiles;
};

/// An image's findings, assessed afresh on a worker.
struct Reassessment {
    std::int64_t revision = 0;
    std::shared_ptr<const ImageFacts> facts;
    Tally tally;
    /// The cracks whose assessment has changed, as they were and as they are. One that was not known before was null.
    std::vector<std::pair<FindingPointer, FindingPointer>> cracks;
    /// All the areas and boxes.
    std::vector<FindingPointer> areas;

    /// Without `known` findings, it reads the stored ones.
    static Reassessment of(Project& project, ImageId id, const FindingSet* known);

    /// What it changes in `findings`, and takes away. A crack that has changed meanwhile is left for next time.
    std::pair<std::vector<FindingPointer>, std::vector<FindingId>> differenceFrom(const FindingSet& findings) const;
};

} // namespace fissura
