#pragma once

#include "tests/support/scratch.h"

#include <map>

namespace fissura::test {

/// While this lives, a write that would take any file past `bytes` fails, as on a full disk.
class FullDisk {
public:
    explicit FullDisk(std::uintmax_t bytes);
    ~FullDisk();
    FullDisk(const FullDisk&) = delete;
    FullDisk& operator=(const FullDisk&) = delete;

private:
    std::uintmax_t formerLimit_;
};

enum class Mishap {
    None,
    /// SIGKILL, after so many seconds.
    Kill,
    /// Death in the middle of the write that would take a file past so many bytes.
    DeathInWrite,
    /// That write fails.
    FullDisk
};

struct Ending {
    /// -1 if it died.
    int status = 0;
    double seconds = 0;
    QString output, messages;
};

/// Runs a program in `folder`. A mishap whose `amount` it never reaches does not happen.
Ending runWith(Mishap mishap, double amount, const QString& program, const QString& arguments, const Path& folder);

/// Every row of a project, but for the view and the paths that tie it to its folder. Throws unless it passes SQLite's
/// checks of integrity and foreign keys.
std::string rowsOf(const Path& project);

/// Each file in and below a folder that is not hidden, with as much of its content as two runs of a job have in common.
using FolderState = std::map<Path, std::string>;
FolderState stateOf(const Path& folder);

} // namespace fissura::test
