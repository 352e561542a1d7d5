#pragma once

#include "core/base/monitor.h"
#include "core/detect/tuning.h"

#include <QThreadPool>

namespace fissura {

/// Runs work off the GUI thread, and hands its results back there. With one thread, work runs in the order given.
/// Destroying it drops what has not started, and waits for the rest.
class Background : public QObject {
    Q_OBJECT

public:
    explicit Background(int threads = 1) {
        pool_.setMaxThreadCount(threads);
        pool_.setExpiryTimeout(-1);
    }

    ~Background() override {
        stop_.request_stop();
        pool_.clear();
        pool_.waitForDone();
    }

    /// `done` gets what `work` returns. It is not called if that throws.
    template <class Work, class Done>
    void run(Work work, Done done) {
        run([this, work = std::move(work), done = std::move(done)]() mutable {
            post([result = work(), done = std::move(done)]() mutable { done(std::move(result)); });
        });
    }

    template <class Work>
    void run(Work work) {
        if (unfinished_++ == 0)
            Q_EMIT busyChanged(true);
        pool_.start([this, work = std::move(work)]() mutable {
            try {
                tuneThread();
                work();
            } catch (const Cancelled&) {
                post([this] { Q_EMIT cancelled(); });
            } catch (const std::exception& error) {
                post([this, message = QString::fromUtf8(error.what())] { Q_EMIT failed(message); });
            }
            post([this] {
                if (--unfinished_ == 0)
                    Q_EMIT busyChanged(false);
            });
        });
    }

    /// From any thread: calls `action` on the GUI thread, unless this is destroyed first.
    template <class Action>
    void post(Action action) {
        QMetaObject::invokeMethod(this, std::move(action), Qt::QueuedConnection);
    }

    bool isBusy() const { return unfinished_ > 0; }
    int unfinished() const { return unfinished_; }

    /// For work that is given from now on. It is stopped by `stop`, and on destruction.
    std::stop_token stopToken() const { return stop_.get_token(); }
    void stop() { std::exchange(stop_, {}).request_stop(); }

Q_SIGNALS:
    void busyChanged(bool busy);
    void failed(const QString& message);
    void cancelled();

private:
    std::stop_source stop_;
    int unfinished_ = 0;
    QThreadPool pool_;
};

} // namespace fissura
