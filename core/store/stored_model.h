#pragma once

#include "core/store/project.h"

namespace fissura {

/// The model that a project uses, as a file for as long as this lives.
class StoredModel {
public:
    StoredModel(Project& project, ModelKind kind);

    const Path& file() const { return file_; }

private:
    std::optional<TemporaryFolder> folder_;
    Path file_;
};

} // namespace fissura
