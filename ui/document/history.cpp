#include "ui/document/history.h"

#include "core/base/platform.h"
#include "core/detect/tuning.h"

#include <condition_variable>

namespace fissura {

/// Doing a gesture leaves in its place the one that takes it back, so undo and redo are the same.
class History::Step : public QUndoCommand {
public:
    Step(History& history, const QString& name, Gesture gesture, std::function<void()> revisit)
        : QUndoCommand(name), history_(history), next_(std::make_shared<Gesture>(std::move(gesture))),
          revisit_(std::move(revisit)) {}

    void undo() override { redo(); }
    void redo() override {
        history_.flip(next_);
        if (std::exchange(performed_, true))
            revisit_();
    }

private:
    History& history_;
    std::shared_ptr<Gesture> next_;
    std::function<void()> revisit_;
    bool performed_ = false;
};

History::History(std::shared_ptr<SharedProject> project, ImageryOf imageryOf)
    : project_(std::move(project)), imageryOf_(std::move(imageryOf)), helpers_(availableCores(), tuneThread) {
    connect(&worker_, &Background::failed, this, &History::failed);
    connect(&worker_, &Background::busyChanged, this, [this](bool busy) {
        if (!busy)
            Q_EMIT settled();
    });
}

void History::perform(const QString& name, Gesture gesture, std::function<void()> revisit) {
    stack_.push(new Step(*this, name, std::move(gesture), std::move(revisit)));
}

void History::write(std::function<void(Project&)> action) {
    worker_.run([this, action = std::move(action)] { project_->with(action); });
}

void History::whenSettled(const QObject* context, const std::function<void()>& action) const {
    if (isBusy())
        connect(this, &History::settled, context, action, Qt::SingleShotConnection);
    else
        action();
}

void History::flip(const std::shared_ptr<Gesture>& gesture) {
    worker_.run([this, gesture, stop = worker_.stopToken()] {
        const auto wayBack = std::make_shared<std::vector<Edit>>();
        const Gesture forward = std::exchange(*gesture, [wayBack](Project&) { return std::move(*wayBack); });
        for (const Edit& edit : project_->with(forward)) {
            const auto outcome = std::make_shared<Outcome>(insist(edit, stop));
            wayBack->push_back(std::move(outcome->undo));
            worker_.post([this, outcome] { Q_EMIT stored(outcome); });
        }
    });
}

Outcome History::insist(const Edit& edit, const std::stop_token& stop) {
    while (!stop.stop_requested())
        try {
            Outcome outcome = project_->with([&](Project& project) {
                return applyEdit(project, edit, *imageryOf_(project.image(edit.image)), &helpers_);
            });
            setBlocked({});
            return outcome;
        } catch (const DatabaseError& error) {
            setBlocked(QString::fromUtf8(error.what()));
            std::mutex mutex;
            std::unique_lock lock(mutex);
            std::condition_variable_any().wait_for(lock, stop, std::chrono::seconds(1), [] { return false; });
        }
    throw Cancelled();
}

void History::setBlocked(const QString& cause) {
    worker_.post([this, cause] {
        if (std::exchange(blocked_, !cause.isEmpty()) != !cause.isEmpty())
            Q_EMIT blockedChanged(cause);
    });
}

} // namespace fissura
