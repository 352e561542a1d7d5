#pragma once

#include "core/survey/edit.h"

/// What an inspector can do with boxes and outlines, each as the edit that does it.
namespace fissura {

Edit drawBox(const ImageEntry& image, const Box& box);
/// Each of these two accepts what it changes.
Edit reshapeBox(Project& project, const ImageEntry& image, const Finding& finding, const Box& box);
Edit relabelBoxes(Project& project, const ImageEntry& image, const std::vector<FindingPointer>& boxes, BoxClass label);

/// A distress under a name of the inspector's.
Edit drawOutline(const ImageEntry& image, const Points& outline, const std::string& type);

/// Takes what hides the road out of the count, and out of the ground that was seen.
Edit exclude(const ImageEntry& image, const Points& outline);
Edit removeExclusionsAt(Project& project, const ImageEntry& image, cv::Point2d point);

/// Adds to `edit` the inspector's own record of a box or an outline, under the finding's id, and returns it.
Record& takeOver(Edit& edit, Project& project, const Finding& finding);

/// A box that is given a type takes the class that goes with it.
void remarkOnArea(Edit& edit, Project& project, const Finding& finding, const std::function<void(Remark&)>& revise);

/// The latest remark that was made on much the same ground as a mesh.
Remark remarkOnMesh(const Region& mesh, const std::vector<Record>& oldestFirst);

} // namespace fissura
