#include "core/survey/edit.h"

#include "core/base/monitor.h"
#include "core/survey/remeasure.h"

namespace fissura {

namespace {

void storeFindings(Project& project, Remeasured remeasured, Outcome& outcome) {
    std::map<FindingId, const Finding*> unclaimed;
    for (const Finding& old : remeasured.stale)
        unclaimed[old.id] = &old;
    for (Finding& finding : remeasured.fresh) {
        if (const auto old = unclaimed.extract(finding.id); old && *old.mapped() == finding)
            continue;
        project.save(outcome.image.id, finding);
        outcome.changed.push_back(std::move(finding));
    }
    for (const auto& [id, old] : unclaimed) {
        project.removeFinding(id);
        outcome.removed.push_back(id);
        outcome.undo.former.push_back(*old);
    }
}

/// Gives nothing if another writer changed the image while this one was measuring.
std::optional<Outcome> tryToApply(Project& project, const Edit& edit, const Imagery& imagery) {
    Transaction snapshot = project.read();
    Draft draft(project, edit, imagery);
    Remeasured remeasured = remeasure(project, draft, edit);
    snapshot.commit();

    Transaction transaction = project.write();
    if (project.image(edit.image).revision != draft.image().revision)
        return {};
    Outcome outcome = draft.store();
    storeFindings(project, std::move(remeasured), outcome);
    project.save(outcome.image);
    outcome.image = project.image(edit.image);
    transaction.commit();
    return outcome;
}

} // namespace

Outcome applyEdit(Project& project, const Edit& edit, const Imagery& imagery) {
    constexpr double patienceSeconds = 1;
    for (const Stopwatch clock; clock.seconds() < patienceSeconds;)
        if (auto outcome = tryToApply(project, edit, imagery))
            return std::move(*outcome);
    // With the lock held from the start, nobody can come between.
    Transaction transaction = project.write();
    Outcome outcome = tryToApply(project, edit, imagery).value(); // NOLINT(bugprone-unchecked-optional-access)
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
