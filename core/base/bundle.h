#pragma once

namespace fissura {

/// In a package, tells the libraries where their data is, since they would look where they were built. That also shuts
/// out another program's PROJ data or Qt plugins, which may not fit ours. Call it before any other thread starts.
/// What a package holds depends on the system, so platform.cpp defines this.
void useBundledData();

} // namespace fissura
