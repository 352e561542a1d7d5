#include "core/assess/meshes.h"

#include "core/mask/tile_grid.h"

#include <boost/container/small_vector.hpp>
#include <boost/pending/disjoint_sets.hpp>
#include <boost/unordered/unordered_flat_map.hpp>
#include <opencv2/imgproc.hpp>

#include <map>

namespace fissura {

namespace {

constexpr std::size_t fewestCells = 3;
/// In square metres.
constexpr double largestCell = 10, smallestCell = 0.001;
/// An end this near to a crack, in pixels, meets it. A mask often stops just short of a junction.
constexpr int meetingDistance = 12;
constexpr double mostCanvasPixels = 16e6;

using Cracks = std::span<const Finding* const>;

/// An end of one crack, and the nearest vertex of another.
struct Meeting {
    std::size_t crack = 0, other = 0;
    cv::Point2f end, vertex;
    double distance = meetingDistance + 1;
};

std::vector<Meeting> meetingsOf(Cracks cracks) {
    // Each end is entered in every cell that it reaches, so that a vertex need look only in its own.
    constexpr TileGrid cells{64, 64};
    boost::unordered_flat_map<std::pair<int, int>, boost::container::small_vector<std::uint32_t, 2>> endsNear;
    std::vector<Meeting> meetings;
    meetings.reserve(2 * cracks.size());
    for (std::size_t i = 0; i < cracks.size(); ++i)
        for (const Vertex& end : {cracks[i]->crack.centreline.front(), cracks[i]->crack.centreline.back()}) {
            for (const TileKey cell : cells.keysIn(around(end.position, meetingDistance)))
                endsNear[{cell.row, cell.column}].push_back(static_cast<std::uint32_t>(meetings.size()));
            meetings.push_back({.crack = i, .end = end.position});
        }
    for (std::size_t i = 0; i < cracks.size(); ++i) {
        const Centreline& line = cracks[i]->crack.centreline;
        for (std::size_t v = 0; v < line.size(); ++v) {
            const TileKey cell = cells.keyAt(line[v].position);
            const auto near = endsNear.find({cell.row, cell.column});
            if (near == endsNear.end())
                continue;
            for (const std::size_t end : near->second) {
                Meeting& meeting = meetings[end];
                const std::size_t verticesAway = end % 2 == 0 ? v : line.size() - 1 - v;
                if (const double distance = cv::norm(line[v].position - meeting.end);
                    distance < meeting.distance && (meeting.crack != i || verticesAway > meetingDistance))
                    meeting = {meeting.crack, i, meeting.end, line[v].position, distance};
            }
        }
    }
    std::erase_if(meetings, [](const Meeting& meeting) { return meeting.distance > meetingDistance; });
    return meetings;
}

/// Draws lines small, and takes the holes that they leave for cells.
void addMeshes(std::vector<Mesh>& meshes, const std::vector<Points>& lines, double gsdMm) {
    cv::Rect bounds;
    for (const Points& line : lines)
        for (const cv::Point2d point : line)
            bounds |= around(point, 0);
    const double step = std::max({2.0, 4 / gsdMm, std::sqrt(cv::Size2d(bounds.size()).area() / mostCanvasPixels)});
    const cv::Point2d origin = cv::Point2d(bounds.tl()) - cv::Point2d(2, 2) * step;
    cv::Mat1b canvas = cv::Mat1b::zeros(cvCeil(bounds.height / step) + 5, cvCeil(bounds.width / step) + 5);
    for (const Points& line : lines)
        for (std::size_t i = 1; i < line.size(); ++i)
            cv::line(canvas, (line[i - 1] - origin) / step, (line[i] - origin) / step, 255);

    std::vector<std::vector<cv::Point>> contours, outlines;
    std::vector<cv::Vec4i> hierarchy;
    cv::findContours(canvas, contours, hierarchy, cv::RETR_CCOMP, cv::CHAIN_APPROX_SIMPLE);
    canvas = 0;
    std::vector<std::pair<cv::Point, double>> cells;
    for (std::size_t i = 0; i < contours.size(); ++i)
        if (const double pixels = cv::contourArea(contours[i]) * step * step, area = pixels * std::pow(gsdMm / 1000, 2);
            hierarchy[i][3] >= 0 && area >= smallestCell && area <= largestCell &&
            pixels > std::pow(meetingDistance, 2)) {
            cv::fillPoly(canvas, contours[i], 255);
            cells.emplace_back(contours[i].front(), area);
        }
    cv::findContours(canvas, outlines, cv::RETR_EXTERNAL, cv::CHAIN_APPROX_SIMPLE);
    for (std::vector<cv::Point>& outline : outlines) {
        std::vector<double> areas;
        for (const auto& [corner, area] : cells)
            if (cv::pointPolygonTest(outline, corner, false) >= 0)
                areas.push_back(area);
        if (areas.size() < fewestCells)
            continue;
        std::ranges::sort(areas);
        cv::approxPolyDP(outline, outline, 1, true);
        meshes.push_back(
            {mapped({outline.begin(), outline.end()}, [&](cv::Point2d point) { return origin + point * step; }),
             areas[areas.size() / 2]});
    }
}

} // namespace

std::vector<Mesh> meshesOf(Cracks cracks, double gsdMm) {
    const std::vector<Meeting> meetings = meetingsOf(cracks);
    boost::disjoint_sets_with_storage<> networks(cracks.size());
    for (const Meeting& meeting : meetings)
        networks.union_set(meeting.crack, meeting.other);

    // Each meeting beyond those that a tree needs closes a loop.
    std::vector<int> loops(cracks.size(), 1);
    for (const Meeting& meeting : meetings)
        ++loops[networks.find_set(meeting.crack)];
    for (std::size_t i = 0; i < cracks.size(); ++i)
        --loops[networks.find_set(i)];
    std::map<std::size_t, std::vector<Points>> lines;
    for (std::size_t i = 0; i < cracks.size(); ++i)
        if (const std::size_t network = networks.find_set(i); std::cmp_greater_equal(loops[network], fewestCells))
            lines[network].push_back(pointsOf(cracks[i]->crack.centreline));
    for (const Meeting& meeting : meetings)
        if (const auto network = lines.find(networks.find_set(meeting.crack)); network != lines.end())
            network->second.push_back({meeting.end, meeting.vertex});

    std::vector<Mesh> meshes;
    for (const auto& [network, own] : lines)
        addMeshes(meshes, own, gsdMm);
    return meshes;
}

} // namespace fissura
