#include "ui/document/document.h"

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
    connect(&history_, &History::failed, this, &Document::failed);
    connect(&reader_, &Background::failed, this, &Document::failed);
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
        const Transaction snapshot = project.read();
        const ImageEntry image = project.image(id);
        return std::pair(image.revision, std::make_shared<FindingSet>(project.findings(id, image.bounds())));
    };
    reader_.run([this, load] { return project_->with(load); },
                [this, stop](auto loaded) {
                    if (stop.stop_requested())
                        return;
                    std::tie(shownRevision_, findings_) = std::move(loaded);
                    Q_EMIT findingsReset();
                    dropMissingFromSelection();
                    catchUp();
                });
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
        std::vector<FindingId> ids = outcome->removed;
        std::ranges::transform(outcome->changed, std::back_inserter(ids), &Finding::id);
        const auto areas = findings_->update(std::move(outcome->changed), outcome->removed);
        Q_EMIT maskChanged(outcome->tiles);
        Q_EMIT findingsChanged(ids, areas);
        dropMissingFromSelection();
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
