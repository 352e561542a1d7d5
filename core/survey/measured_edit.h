#pragma once

#include "core/survey/remeasure.h"

namespace fissura {

/// An edit with the new measurements of the cracks that it touches. Making one reads the project, and takes no lock.
class MeasuredEdit {
public:
    MeasuredEdit(Project& project, const Edit& edit, const Imagery& imagery, WorkerPool* helpers);

    /// Stores it in one transaction, or gives nothing if another writer has changed the image meanwhile.
    std::optional<Outcome> store();

private:
    Project& project_;
    std::unique_ptr<Draft> draft_;
    Remeasured remeasured_;
};

} // namespace fissura
