#include "ui/window/reviewer.h"

namespace fissura {

Reviewer::Reviewer(Document& document, FindingsModel& model) : document_(document), model_(model) {
    // Areas and boxes show their verdicts only once the image has been assessed again.
    connect(&document, &Document::factsChanged, this, [this] {
        if (!document_.isUpToDate())
            return;
        judged_.clear();
        const auto awaited = std::exchange(awaiting_, {});
        if (awaited && document_.selection().empty() && document_.findings()->find(awaited->first) == nullptr)
            advance(awaited->second);
    });
    connect(&document, &Document::currentChanged, this, [this] { awaiting_.reset(); });
    connect(&document, &Document::findingsReset, this, [this] {
        if (std::exchange(continuesInNextImage_, false))
            advance(0);
    });
}

void Reviewer::show(int row) {
    document_.select({model_.at(row)->id});
    Q_EMIT stepped();
}

void Reviewer::step(int direction) {
    const int count = model_.rowCount();
    if (count == 0)
        return;
    if (const auto span = model_.selectedSpan())
        show(((direction > 0 ? span->second : span->first) + direction + count) % count);
    else
        show(direction > 0 ? 0 : count - 1);
}

void Reviewer::accept() {
    judge(tr("Accept"), fissura::accept, Status::Accepted);
}

void Reviewer::reject() {
    judge(tr("Reject"), fissura::reject, Status::Rejected);
}

void Reviewer::discard() {
    const std::vector<FindingPointer> findings = document_.selected();
    document_.select({});
    document_.perform(tr("Delete"), findings, fissura::discard);
}

void Reviewer::judge(const QString& name, Document::GestureOnFindings gesture, Status pointlessFor) {
    std::vector<FindingPointer> findings = document_.selected();
    if (findings.empty())
        return;
    const auto span = model_.selectedSpan();
    // This stores a note that is being typed, ahead of the verdict.
    document_.select({});
    std::erase_if(findings, [&](const FindingPointer& finding) { return finding->status == pointlessFor; });
    for (const FindingPointer& finding : findings)
        judged_.insert(finding->id);
    document_.perform(name, std::move(findings), std::move(gesture));
    advance(span ? span->second + 1 : 0);
}

int Reviewer::rejectShorterThan(double length) {
    const FindingFilter filter{.show = FindingFilter::Show::Pending, .shorterThan = length};
    std::vector<FindingPointer> findings = document_.findings()->all();
    std::erase_if(findings, [&](const FindingPointer& finding) { return !filter.passes(*finding); });
    const int count = static_cast<int>(findings.size());
    document_.perform(tr("Reject Short Cracks"), std::move(findings), fissura::reject);
    return count;
}

void Reviewer::advance(int fromRow) {
    const auto isOpen = [this](const FindingPointer& finding) {
        return finding->status == Status::Pending && finding->counts() && !judged_.contains(finding->id);
    };
    const int count = model_.rowCount();
    for (int i = 0; i < count; ++i)
        if (const int row = (fromRow + i) % count; isOpen(model_.at(row))) {
            awaiting_ = {model_.at(row)->id, row};
            show(row);
            return;
        }
    if (std::ranges::any_of(document_.findings()->all(), isOpen))
        Q_EMIT said(tr("Nothing that the filter shows is pending."));
    else if (!goToNextImage())
        Q_EMIT said(tr("Every finding is reviewed."));
}

bool Reviewer::goToNextImage() {
    const std::vector<ImageEntry>& images = document_.images();
    const auto here = static_cast<std::size_t>(document_.indexOf(document_.current()->id));
    for (std::size_t i = 1; i < images.size(); ++i)
        if (const ImageEntry& image = images[(here + i) % images.size()];
            document_.tallyOf(image.id).value_or(Tally()).pending > 0) {
            continuesInNextImage_ = true;
            document_.setCurrent(image.id);
            return true;
        }
    return false;
}

} // namespace fissura
