#include "core/survey/edit.h"

#include "core/base/monitor.h"
#include "core/survey/measured_edit.h"

namespace fissura {

Outcome applyEdit(Project& project, const Edit& edit, const Imagery& imagery, WorkerPool* helpers) {
    const auto attempt = [&] { return MeasuredEdit(project, edit, imagery, helpers).store(); };
    constexpr double patienceSeconds = 1;
    for (const Stopwatch clock; clock.seconds() < patienceSeconds;)
        if (auto outcome = attempt())
            return std::move(*outcome);
    // With the lock held from the start, nobody can come between.
    Transaction transaction = project.write();
    Outcome outcome = attempt().value(); // NOLINT(bugprone-unchecked-optional-access)
    transaction.commit();
    return outcome;
}

LayeredMask storedMask(Project& project, const ImageEntry& image) {
    const auto reader = [&project, id = image.id](Layer layer) {
        return MaskReader([&project, id, layer](TileKey key) { return project.tile(id, layer, key); });
    };
    return {reader(Layer::Confidence), reader(Layer::Marks), image.threshold};
}

} // namespace fissura
