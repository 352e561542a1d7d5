#pragma once

#include "core/store/database.h"

namespace fissura {

/// Gives an empty database the project's tables if `create` allows it.
/// Throws, and leaves the file untouched, if it is another program's or from a newer Fissura.
void prepareSchema(Database& database, bool create);

} // namespace fissura
