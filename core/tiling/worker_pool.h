#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <future>
#include <mutex>
#include <thread>
#include <vector>

namespace fissura {

/// Starts tasks in the order given, so a task may wait for an earlier one.
/// Destroying the pool finishes the running tasks and drops the rest.
class WorkerPool {
public:
    /// Each thread calls `prepare` before its first task.
    WorkerPool(int threads, void (*prepare)());
    ~WorkerPool();
    WorkerPool(const WorkerPool&) = delete;
    WorkerPool& operator=(const WorkerPool&) = delete;

    int size() const { return static_cast<int>(workers_.size()); }

    /// The future holds the task's result, or what it threw.
    template <class Task>
    auto submit(Task task) {
        std::packaged_task<decltype(task())()> packaged(std::move(task));
        auto result = packaged.get_future();
        push(std::packaged_task<void()>(std::move(packaged)));
        return result;
    }

    /// Calls `task` with each index below `count`, here and on the workers, ahead of the tasks that are waiting.
    void forEach(std::size_t count, const std::function<void(std::size_t)>& task);

    /// Their futures then throw.
    void dropWaitingTasks();

private:
    void push(std::packaged_task<void()> task);
    void work(const std::stop_token& stop);

    std::mutex mutex_;
    std::condition_variable_any wake_;
    std::deque<std::packaged_task<void()>> tasks_;
    std::vector<std::jthread> workers_;
};

/// With no `helpers`, the calling thread does it all.
void forEach(WorkerPool* helpers, std::size_t count, const std::function<void(std::size_t)>& task);

} // namespace fissura
