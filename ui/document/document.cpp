#include "ui/document/document.h"

#include "core/base/platform.h"

namespace fissura {

namespace {

bool isSameFile(const ImageEntry& a, const ImageEntry& b) {
    return a.id == b.id && a.file == b.file && a.fingerprint == b.fingerprint;
}

History::Gesture onEach(std::vector<ImageId> images, Document::Gesture gesture) {
    return [images = std::move(images), gesture = std::move(gesture)](Project& project) {
        const Transaction snapshot = project.read();
        std::vector<Edit> edits;
        edits.reserve(images.size());
        for (const ImageId id : images)
            edits.push_back(gesture(project, project.image(id)));
        return edits;
    };
}

} // namespace

Document::Document(std::shared_ptr<SharedProject> project, std::vector<ImageEntry> images)
    : project_(std::move(project)), images_(std::move(images)), history_(project_, [this](const ImageEntry& image) {
          const auto shown = imagery();
          return shown && isSameFile(shown->image(), image) ? shown : std::make_shared<const Imagery>(image);
      }) {
    connect(&history_, &History::stored, this, &Document::take);
    connect(&history_, &History::settled, &assessing_, &Pacer::outdate);
    connect(&history_, &History::failed, this, &Document::failed);
    connect(&reader_, &Background::failed, this, &Document::failed);
    for (Pacer* pacer : {&assessing_, &summing_}) {
        connect(&pacer->worker(), &Background::failed, this, &Document::failed);
        connect(this, &Document::imagesReset, pacer, &Pacer::outdate);
        connect(this, &Document::imageChanged, pacer, &Pacer::outdate);
    }
    connect(&watch_, &QTimer::timeout, this, &Document::watchOtherProcesses);
    watch_.start(std::chrono::seconds(2));
}

std::vector<ImageId> Document::imageIds() const {
    std::vector<ImageId> ids;
    std::ranges::transform(images_, std::back_inserter(ids), &ImageEntry::id);
    return ids;
}

int Document::indexOf(ImageId id) const {
    const auto found = std::ranges::lower_bound(images_, id, {}, &ImageEntry::id);
    return found != images_.end() && found->id == id ? static_cast<int>(found - images_.begin()) : -1;
}

const ImageEntry* Document::current() const {
    const int index = indexOf(current_);
    return index >= 0 ? &images_[index] : nullptr;
}

void Document::setCurrent(ImageId id) {
    if (indexOf(id) < 0)
        id = images_.empty() ? 0 : images_.front().id;
    if (id != current_)
        open(id);
}

void Document::open(ImageId id) {
    select({});
    current_ = id;
    {
        const std::scoped_lock lock(imageryMutex_);
        imagery_ = current() != nullptr ? std::make_shared<const Imagery>(*current()) : nullptr;
    }
    findings_ = std::make_shared<FindingSet>();
    facts_.reset();
    waiting_.clear();
    loadFindings();
    Q_EMIT currentChanged();
}

std::shared_ptr<const Imagery> Document::imagery() const {
    const std::scoped_lock lock(imageryMutex_);
    return imagery_;
}

void Document::loadFindings() {
    shownRevision_.reset();
    reader_.stop();
    if (current() == nullptr)
        return;
    const std::stop_token stop = reader_.stopToken();
    const auto load = [id = current_, stop](Project& project) {
        Monitor{stop}.throwIfStopped();
        Reassessment fresh = Reassessment::of(project, id, nullptr);
        const auto findings = std::make_shared<FindingSet>();
        findings->update(fresh.differenceFrom(*findings).first, {});
        fresh.cracks.clear();
        return std::pair(std::move(fresh), findings);
    };
    reader_.run([this, load] { return project_->with(load); },
                [this, stop](const auto& loaded) {
                    if (stop.stop_requested())
                        return;
                    shownRevision_ = loaded.first.revision;
                    findings_ = loaded.second;
                    adopt(loaded.first);
                    Q_EMIT findingsReset();
                    dropMissingFromSelection();
                    catchUp();
                    if (!ledger_)
                        summing_.outdate();
                });
}

void Document::reassess() {
    if (!shownRevision_ || current() == nullptr)
        return;
    assessing_.worker().run(
        [this, id = current_, findings = findings_] {
            lowerThreadPriority(Priority::Detecting);
            return project_->with([&](Project& project) { return Reassessment::of(project, id, findings.get()); });
        },
        [this, findings = findings_, shown = *shownRevision_](Reassessment fresh) {
            fresh.revision = std::min(fresh.revision, shown);
            if (findings == findings_)
                adopt(fresh);
        });
}

void Document::adopt(const Reassessment& fresh) {
    facts_ = fresh.facts;
    tallies_[current_] = {fresh.revision, fresh.tally};
    const auto [changed, removed] = fresh.differenceFrom(*findings_);
    if (!changed.empty() || !removed.empty())
        change(changed, removed);
    Q_EMIT factsChanged();
}

void Document::change(const std::vector<FindingPointer>& changed, const std::vector<FindingId>& removed) {
    std::vector<FindingId> ids = removed;
    std::ranges::transform(changed, std::back_inserter(ids), &Finding::id);
    Q_EMIT findingsChanged(ids, findings_->update(changed, removed));
    dropMissingFromSelection();
}

void Document::sum() {
    summing_.worker().run(
        [this, before = ledger_, stop = summing_.worker().stopToken()] {
            lowerThreadPriority(Priority::Detecting);
            auto ledger = before ? std::make_shared<Ledger>(*before) : std::make_shared<Ledger>();
            project_->with([&](Project& project) {
                const Transaction snapshot = project.read();
                Site site(project);
                ledger->update(site, {stop});
            });
            return ledger;
        },
        [this](std::shared_ptr<const Ledger> ledger) {
            ledger_ = std::move(ledger);
            Q_EMIT ledgerChanged();
        });
}

bool Document::isUpToDate() const {
    return !history_.isBusy() && facts_ && tallies_.at(current_).first >= current()->revision;
}

std::optional<Tally> Document::tallyOf(ImageId id) const {
    const auto own = tallies_.find(id);
    const auto* summed = ledger_ && ledger_->entries.contains(id) ? &ledger_->entries.at(id) : nullptr;
    if (own != tallies_.end() && (id == current_ || summed == nullptr || summed->revision < own->second.first))
        return own->second.second;
    return summed != nullptr ? std::optional(summed->account.tally) : std::nullopt;
}

std::vector<FindingPointer> Document::selected() const {
    std::vector<FindingPointer> findings;
    for (const FindingId id : selection_)
        if (FindingPointer finding = findings_->find(id))
            findings.push_back(std::move(finding));
    return findings;
}

void Document::select(std::set<FindingId> ids) {
    if (ids == selection_)
        return;
    Q_EMIT selectionAboutToChange();
    selection_ = std::move(ids);
    Q_EMIT selectionChanged();
}

void Document::dropMissingFromSelection() {
    std::set<FindingId> remaining = selection_;
    std::erase_if(remaining, [&](FindingId id) { return findings_->find(id) == nullptr; });
    select(std::move(remaining));
}

void Document::perform(const QString& name, Gesture gesture) {
    if (current() != nullptr)
        history_.perform(name, onEach({current_}, std::move(gesture)), [this, id = current_] { setCurrent(id); });
}

void Document::perform(const QString& name, std::vector<FindingPointer> findings, GestureOnFindings gesture) {
    if (findings.empty())
        return;
    std::set<FindingId> ids;
    for (const FindingPointer& finding : findings)
        ids.insert(finding->id);
    const auto revisit = [this, id = current_, ids] {
        setCurrent(id);
        select(ids);
        Q_EMIT revisited();
    };
    const auto withNeighbours = [set = findings_, findings = std::move(findings),
                                 gesture = std::move(gesture)](Project& project, const ImageEntry& image) {
        return gesture(project, image, set->withNeighbours(findings));
    };
    history_.perform(name, onEach({current_}, withNeighbours), revisit);
}

void Document::performOnEach(const QString& name, std::vector<ImageId> images, Gesture gesture) {
    history_.perform(name, onEach(std::move(images), std::move(gesture)), [] {});
}

void Document::take(const std::shared_ptr<Outcome>& outcome) {
    const int index = indexOf(outcome->image.id);
    if (index < 0)
        return;
    if (outcome->image.revision > images_[index].revision) {
        images_[index] = outcome->image;
        Q_EMIT imageChanged(index);
    }
    if (outcome->image.id == current_) {
        waiting_[outcome->image.revision] = outcome;
        catchUp();
    }
}

void Document::catchUp() {
    while (shownRevision_ && !waiting_.empty() && waiting_.begin()->first <= *shownRevision_ + 1) {
        const std::shared_ptr<Outcome> outcome = waiting_.extract(waiting_.begin()).mapped();
        if (outcome->image.revision <= *shownRevision_)
            continue;
        shownRevision_ = outcome->image.revision;
        // This is quick, and the areas and boxes follow in a moment.
        std::vector<FindingPointer> changed;
        for (Finding& crack : outcome->changed) {
            const FindingPointer before = findings_->find(crack.id);
            crack.assessment = facts_->assessor.assess(crack, before ? before->assessment.partOf : 0);
            changed.push_back(std::make_shared<const Finding>(std::move(crack)));
        }
        assessing_.outdate();
        Q_EMIT maskChanged(outcome->tiles);
        change(changed, outcome->removed);
    }
    // A revision is missing, so somebody else has written.
    if (shownRevision_ && !waiting_.empty())
        loadFindings();
}

void Document::refresh() {
    reader_.run([this] { return project_->with(std::mem_fn(&Project::images)); },
                [this](std::vector<ImageEntry> images) { setImages(std::move(images)); });
}

void Document::watchOtherProcesses() {
    if (reader_.isBusy() || history_.isBusy())
        return;
    reader_.run([this] {
        Project& project = watcher_ ? *watcher_ : watcher_.emplace(project_->file());
        if (const auto version = project.dataVersion(); std::exchange(seenVersion_, version) != version)
            reader_.post([this, images = project.images()]() mutable { setImages(std::move(images)); });
    });
}

void Document::setImages(std::vector<ImageEntry> images) {
    if (std::ranges::equal(images, images_, {}, &ImageEntry::id, &ImageEntry::id)) {
        for (int i = 0; i < std::ssize(images); ++i)
            if (images[i].revision > images_[i].revision) {
                images_[i] = std::move(images[i]);
                Q_EMIT imageChanged(i);
            }
    } else {
        images_ = std::move(images);
        Q_EMIT imagesReset();
    }
    if (current() == nullptr)
        setCurrent(0);
    else if (!isSameFile(*current(), imagery()->image()))
        open(current_);
    else if (shownRevision_ && *shownRevision_ < current()->revision)
        loadFindings();
}

} // namespace fissura
