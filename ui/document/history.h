#pragma once

#include "core/survey/edit.h"
#include "core/tiling/worker_pool.h"
#include "ui/background.h"
#include "ui/document/shared_project.h"

#include <QUndoStack>

namespace fissura {

/// Stores edits in the order that they are made, off the GUI thread, and keeps the way back.
/// An edit that cannot be stored, as on a full disk, waits and is tried again.
class History : public QObject {
    Q_OBJECT

public:
    /// Works out a gesture's edits once those before it are stored.
    using Gesture = std::function<std::vector<Edit>(Project&)>;
    using ImageryOf = std::function<std::shared_ptr<const Imagery>(const ImageEntry&)>;

    /// `imageryOf` is called on the worker.
    History(std::shared_ptr<SharedProject> project, ImageryOf imageryOf);

    /// One undo step. `revisit` is called when it is undone or redone, to show where that happens.
    void perform(const QString& name, Gesture gesture, std::function<void()> revisit);
    /// Something to store in its turn that is no step, such as where the view is.
    void write(std::function<void(Project&)> action);

    /// Calls `action` once every edit so far is stored, unless `context` is destroyed first.
    void whenSettled(const QObject* context, const std::function<void()>& action) const;

    QUndoStack& undoStack() { return stack_; }
    bool isBusy() const { return worker_.isBusy(); }
    bool isBlocked() const { return blocked_; }

Q_SIGNALS:
    void stored(const std::shared_ptr<Outcome>& outcome);
    /// Every edit so far is stored.
    void settled();
    void failed(const QString& message);
    /// `cause` is empty once storing works again.
    void blockedChanged(const QString& cause);

private:
    class Step;
    void flip(const std::shared_ptr<Gesture>& gesture);
    Outcome insist(const Edit& edit, const std::stop_token& stop);
    void setBlocked(const QString& cause);

    std::shared_ptr<SharedProject> project_;
    ImageryOf imageryOf_;
    QUndoStack stack_;
    bool blocked_ = false;
    WorkerPool helpers_;
    Background worker_;
};

} // namespace fissura
