#pragma once

#include "core/store/project.h"

#include <mutex>

namespace fissura {

/// Lends connections to a project, so that any worker can read it without waiting for another.
class SharedProject {
public:
    explicit SharedProject(Path file) : file_(std::move(file)) {}

    const Path& file() const { return file_; }

    template <class Use>
    auto with(const Use& use) {
        const auto giveBack = [this](Project* project) {
            const std::scoped_lock lock(mutex_);
            idle_.emplace_back(project);
        };
        const std::unique_ptr<Project, decltype(giveBack)> project(borrow().release(), giveBack);
        return use(*project);
    }

private:
    std::unique_ptr<Project> borrow() {
        const std::scoped_lock lock(mutex_);
        if (idle_.empty())
            return std::make_unique<Project>(file_);
        auto project = std::move(idle_.back());
        idle_.pop_back();
        return project;
    }

    Path file_;
    std::mutex mutex_;
    std::vector<std::unique_ptr<Project>> idle_;
};

} // namespace fissura
