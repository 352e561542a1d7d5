#pragma once

#include <filesystem>
#include <stop_token>

/// Everything that is specific to the operating system.
namespace fissura {

std::filesystem::path executablePath();

/// The cores that this process may run on, which a scheduler can limit.
int availableCores();

bool hasDisplay();
bool standardErrorIsTerminal();
bool isWritable(const std::filesystem::path& path);
void flushToDisk(const std::filesystem::path& file);

/// Keeps freed tensors in the heap. Otherwise every tile pays to have its pages mapped and zeroed again.
void keepFreedMemory();

/// Lets the window's threads go first whenever they have work.
void lowerThreadPriority();

/// Turns the first Ctrl-C or termination request into a stop request. A second one ends the process.
/// Call it before any other thread starts.
std::stop_token stopOnInterrupt();

long peakMemoryBytes();

} // namespace fissura
