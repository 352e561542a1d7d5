#pragma once

#include "ui/background.h"

#include <QElapsedTimer>
#include <QTimer>

namespace fissura {

/// Works something out again in the background whenever it is outdated, but for no more than a share of the time.
class Pacer : public QObject {
    Q_OBJECT

public:
    /// `start` gives the work to `worker()`.
    Pacer(int restPerWork, const std::function<void()>& start) {
        timer_.setSingleShot(true);
        connect(&timer_, &QTimer::timeout, this, [=, this] {
            outdated_ = false;
            sinceStart_.start();
            start();
        });
        connect(&worker_, &Background::busyChanged, this, [=, this](bool busy) {
            if (busy)
                return;
            rested_.setRemainingTime(restPerWork * std::min<qint64>(sinceStart_.elapsed(), longestCountedMs));
            if (outdated_)
                outdate();
        });
    }

    void outdate() {
        outdated_ = true;
        if (!worker_.isBusy() && !timer_.isActive())
            timer_.start(std::chrono::milliseconds(rested_.remainingTime()));
    }

    Background& worker() { return worker_; }
    bool isBusy() const { return outdated_ || worker_.isBusy(); }

private:
    /// One slow turn, as when the machine has slept, must not hold the next one up for long.
    static constexpr qint64 longestCountedMs = 400;

    bool outdated_ = false;
    QTimer timer_;
    QElapsedTimer sinceStart_;
    QDeadlineTimer rested_{0};
    Background worker_;
};

} // namespace fissura
