#pragma once

#include "core/base/files.h"
#include "core/base/monitor.h"

#include <QStringList>

/// Where projects are kept.
namespace fissura {

/// The latest first.
QStringList recentProjects();
void rememberProject(const Path& file);

/// `Fissura` in the user's documents.
Path projectFolder();

/// For imagery that is opened with no project: the one that was made for it before, or else a new name.
/// It is never beside the imagery.
Path projectFor(const std::vector<Path>& images, const Path& namesake);

struct Demo {
    Path survey, project;
};

/// Writes the demo survey, and a project with its road, into the user's data folder, unless it is there.
Demo prepareDemo(int threads, const Monitor& monitor);

} // namespace fissura
