#pragma once

#include <filesystem>
#include <stop_token>

/// Everything that is specific to the operating system.
namespace fissura {

/// Holds the weights and profiles that ship. It is found from the program's own place, wherever that is put.
std::filesystem::path shareFolder();

/// The cores that this process may run on, which a scheduler can limit.
int availableCores();

bool hasDisplay();
bool standardErrorIsTerminal();
bool isWritable(const std::filesystem::path& path);
void flushToDisk(const std::filesystem::path& file);

/// Keeps about this much freed memory in the heap, or every tensor pays to have its pages mapped and zeroed again.
void keepFreedMemory(int megabytes);

/// Below the window's own thread, which should never wait for a core. The values are Unix's niceness.
enum class Priority { Drawing = 4, Detecting = 10 };

/// For this thread, and those that it starts.
void lowerThreadPriority(Priority priority);

/// Turns the first Ctrl-C or termination request into a stop request. A second one ends the process.
/// Call it before any other thread starts.
std::stop_token stopOnInterrupt();

long peakMemoryBytes();

} // namespace fissura
