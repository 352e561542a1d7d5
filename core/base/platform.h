#pragma once

#include <cstdint>
#include <filesystem>
#include <stop_token>

/// Everything that is specific to the operating system.
namespace fissura {

/// Holds the weights and profiles that ship. It is found from the program's own place, wherever that is put.
std::filesystem::path shareFolder();

/// In a package, tells the libraries where their data is, since they would look where they were built. That also shuts
/// out another program's PROJ data or Qt plugins, which may not fit ours. Call it before any other thread starts.
void useBundledData();

/// The cores that this process may run on, which a scheduler can limit.
int availableCores();

bool hasDisplay();
bool standardErrorIsTerminal();
bool isWritable(const std::filesystem::path& path);
void flushToDisk(const std::filesystem::path& file);

/// Below the window's own thread, which should never wait for a core. The values are Unix's niceness.
enum class Priority { Drawing = 4, Detecting = 10 };

/// For this thread, and those that it starts.
void lowerThreadPriority(Priority priority);

/// Turns the first Ctrl-C or termination request into a stop request. A second one ends the process.
/// Call it before any other thread starts.
std::stop_token stopOnInterrupt();

std::int64_t peakMemoryBytes();

} // namespace fissura
