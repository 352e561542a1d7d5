#pragma once

#include "core/site/ledger.h"
#include "ui/document/history.h"
#include "ui/document/image_facts.h"
#include "ui/document/pacer.h"

#include <QTimer>

#include <set>

namespace fissura {

/// An open project as the window sees it: its images, and the findings and selection of the current one.
/// It follows changes from any source, other processes included, and never touches the disk on the GUI thread.
class Document : public QObject {
    Q_OBJECT

public:
    Document(std::shared_ptr<SharedProject> project, std::vector<ImageEntry> images);

    const std::shared_ptr<SharedProject>& project() const { return project_; }
    History& history() { return history_; }

    /// By id.
    const std::vector<ImageEntry>& images() const { return images_; }
    std::vector<ImageId> imageIds() const;
    /// -1 if there is no such image.
    int indexOf(ImageId id) const;
    /// Null if the project has no images.
    const ImageEntry* current() const;
    void setCurrent(ImageId id);

    /// Of the current image. Each image gets new ones, so workers may hold on to them.
    std::shared_ptr<const Imagery> imagery() const;
    std::shared_ptr<const FindingSet> findings() const { return findings_; }
    /// Null while they load.
    std::shared_ptr<const ImageFacts> facts() const { return facts_; }

    /// The sums of the whole project, which lag a moment behind. It is null at first.
    const Ledger* ledger() const { return ledger_.get(); }
    /// Nothing until it has been worked out.
    std::optional<Tally> tallyOf(ImageId id) const;

    const std::set<FindingId>& selection() const { return selection_; }
    std::vector<FindingPointer> selected() const;
    void select(std::set<FindingId> ids);

    using Gesture = std::function<Edit(Project&, const ImageEntry&)>;
    using GestureOnFindings = std::function<Edit(Project&, const ImageEntry&, const Chosen&)>;

    /// Each makes one undo step: of a gesture on the current image, on some of its findings, or on several images.
    void perform(const QString& name, Gesture gesture);
    void perform(const QString& name, std::vector<FindingPointer> findings, GestureOnFindings gesture);
    void performOnEach(const QString& name, std::vector<ImageId> images, Gesture gesture);

    void take(const std::shared_ptr<Outcome>& outcome);
    void setImages(std::vector<ImageEntry> images);
    /// Reads the list of images again.
    void refresh();
    bool isLoading() const { return reader_.isBusy() || assessing_.isBusy(); }
    /// Whether the findings show every edit so far.
    bool isUpToDate() const;
    bool isSumming() const { return summing_.isBusy(); }

Q_SIGNALS:
    /// Images have come or gone.
    void imagesReset();
    void imageChanged(int index);
    void currentChanged();
    /// The current image's findings and masks have all been replaced.
    void findingsReset();
    /// `areas` are where they were and are.
    void findingsChanged(const std::vector<FindingId>& ids, const std::vector<cv::Rect>& areas);
    /// So has the current tally.
    void factsChanged();
    void ledgerChanged();
    void maskChanged(const std::vector<TileKey>& tiles);
    /// Emitted first, so that what is being typed about the old selection can be kept.
    void selectionAboutToChange();
    void selectionChanged();
    /// Undo or redo has selected what it changes.
    void revisited();
    void failed(const QString& message);

private:
    void open(ImageId id);
    void loadFindings();
    void catchUp();
    void reassess();
    void adopt(const Reassessment& fresh);
    void change(const std::vector<FindingPointer>& changed, const std::vector<FindingId>& removed);
    void sum();
    void dropMissingFromSelection();
    void watchOtherProcesses();

    std::shared_ptr<SharedProject> project_;
    std::vector<ImageEntry> images_;
    ImageId current_ = 0;
    mutable std::mutex imageryMutex_;
    std::shared_ptr<const Imagery> imagery_;
    std::shared_ptr<FindingSet> findings_ = std::make_shared<FindingSet>();
    /// The revision of the image that `findings_` shows. It is nothing while they load.
    std::optional<std::int64_t> shownRevision_;
    /// Outcomes that came early, or during loading.
    std::map<std::int64_t, std::shared_ptr<Outcome>> waiting_;
    std::shared_ptr<const ImageFacts> facts_;
    std::shared_ptr<const Ledger> ledger_;
    /// Of the images that have been current, with the revision that each is of.
    std::map<ImageId, std::pair<std::int64_t, Tally>> tallies_;
    std::set<FindingId> selection_;
    QTimer watch_;
    /// These two belong to the reader's thread.
    std::optional<Project> watcher_;
    std::int64_t seenVersion_ = 0;
    History history_;
    Background reader_;
    Pacer assessing_{4, [this] { reassess(); }}, summing_{10, [this] { sum(); }};
};

} // namespace fissura
