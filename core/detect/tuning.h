#pragma once

namespace fissura {

/// Sets OpenCV up for many small tiles on our own workers. Call it first thing in a program.
void tuneProcess();

/// The part of that which each further thread must do for itself.
void tuneThread();

} // namespace fissura
