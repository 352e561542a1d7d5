#include "core/store/stored_model.h"

#include <ostream>

namespace fissura {

StoredModel::StoredModel(Project& project, ModelKind kind) : file_(resolveModel({}, kind)) {
    const std::vector<std::uint8_t> bytes = project.model(kind);
    if (bytes.empty())
        return;
    file_ = folder_.emplace().path() / "project.safetensors";
    writeWholeStream(file_, [&](std::ostream& stream) {
        stream.write(reinterpret_cast<const char*>(bytes.data()), std::ssize(bytes));
    });
}

} // namespace fissura
