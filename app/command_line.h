#pragma once

namespace fissura {

/// Runs what the arguments ask for. Returns 0 for success, 2 for a wrong call and 1 for a failure.
int runCommandLine(int argc, char** argv);

} // namespace fissura
