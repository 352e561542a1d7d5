#include "core/survey/measured_edit.h"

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

} // namespace

MeasuredEdit::MeasuredEdit(Project& project, const Edit& edit, const Imagery& imagery, WorkerPool* helpers)
    : project_(project) {
    const Transaction snapshot = project.read();
    draft_ = std::make_unique<Draft>(project, edit, imagery, helpers);
    remeasured_ = remeasure(project, *draft_, edit);
}

std::optional<Outcome> MeasuredEdit::store() {
    const ImageEntry& image = draft_->image();
    Transaction transaction = project_.write();
    if (project_.image(image.id).revision != image.revision)
        return {};
    Outcome outcome = draft_->store();
    storeFindings(project_, std::move(remeasured_), outcome);
    project_.save(outcome.image);
    outcome.image = project_.image(image.id);
    transaction.commit();
    return outcome;
}

} // namespace fissura
