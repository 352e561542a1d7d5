#include "core/tiling/worker_pool.h"

namespace fissura {

WorkerPool::WorkerPool(int threads, void (*prepare)()) {
    for (int i = 0; i < threads; ++i)
        workers_.emplace_back([this, prepare](const std::stop_token& stop) {
            prepare();
            work(stop);
        });
}

WorkerPool::~WorkerPool() {
    const std::scoped_lock lock(mutex_);
    tasks_.clear();
}

void WorkerPool::push(std::packaged_task<void()> task) {
    const std::scoped_lock lock(mutex_);
    tasks_.push_back(std::move(task));
    wake_.notify_one();
}

void WorkerPool::work(const std::stop_token& stop) {
    while (true) {
        std::unique_lock lock(mutex_);
        if (!wake_.wait(lock, stop, [this] { return !tasks_.empty(); }))
            return;
        auto task = std::move(tasks_.front());
        tasks_.pop_front();
        lock.unlock();
        task();
    }
}

} // namespace fissura
