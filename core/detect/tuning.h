#pragma once

namespace fissura {

/// Sets the allocator and OpenCV up for many small tiles on our own workers. Call it first thing in a program.
void tuneProcess();

} // namespace fissura
