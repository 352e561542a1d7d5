#include "core/tiling/worker_pool.h"

#include <algorithm>
#include <ranges>

namespace fissura {

WorkerPool::WorkerPool(int threads, void (*prepare)()) {
    for (int i = 0; i < threads; ++i)
        workers_.emplace_back([this, prepare](const std::stop_token& stop) {
            prepare();
            work(stop);
        });
}

WorkerPool::~WorkerPool() {
    dropWaitingTasks();
}

void WorkerPool::dropWaitingTasks() {
    const std::scoped_lock lock(mutex_);
    tasks_.clear();
}

void WorkerPool::push(std::packaged_task<void()> task) {
    const std::scoped_lock lock(mutex_);
    tasks_.push_back(std::move(task));
    wake_.notify_one();
}

void WorkerPool::forEach(std::size_t count, const std::function<void(std::size_t)>& task) {
    struct Share {
        std::vector<std::packaged_task<void()>> tasks;
        std::atomic<std::size_t> next = 0;
    };
    // A worker that comes late finds nothing left to do, so nobody waits for one that is busy.
    const auto share = std::make_shared<Share>();
    const auto help = [share] {
        for (std::size_t i = share->next++; i < share->tasks.size(); i = share->next++)
            share->tasks[i]();
    };
    std::vector<std::future<void>> results;
    for (std::size_t i = 0; i < count; ++i)
        results.push_back(share->tasks.emplace_back([&task, i] { task(i); }).get_future());
    {
        const std::scoped_lock lock(mutex_);
        for (std::size_t helpers = 1; helpers < std::min(count, workers_.size()); ++helpers)
            tasks_.emplace_front(help);
    }
    wake_.notify_all();
    help();
    std::ranges::for_each(results, &std::future<void>::wait);
    std::ranges::for_each(results, &std::future<void>::get);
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

void forEach(WorkerPool* helpers, std::size_t count, const std::function<void(std::size_t)>& task) {
    if (helpers != nullptr)
        helpers->forEach(count, task);
    else
        std::ranges::for_each(std::views::iota(std::size_t{0}, count), task);
}

} // namespace fissura
