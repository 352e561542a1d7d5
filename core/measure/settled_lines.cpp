#include "core/measure/settled_lines.h"

namespace fissura {

namespace {

constexpr TileGrid regionGrid{1024, 1024};
constexpr TileGrid cellGrid{32, 32};
/// A mask that has grown moves its skeleton, but the old line still lies inside it.
constexpr float leeway = 4;

} // namespace

const SettledLines::Cells& SettledLines::cellsAround(cv::Point position) {
    const auto [region, isNew] = regions_.try_emplace(regionGrid.keyAt(position));
    if (isNew) {
        const cv::Rect area = grown(regionGrid.areaOf(region->first), greatestReach);
        for (const Centreline& line : fetch_(area))
            for (const Vertex& vertex : line)
                if (area.contains(vertex.position))
                    region->second[cellGrid.keyAt(vertex.position)].push_back(vertex);
    }
    return region->second;
}

bool SettledLines::covers(const Strand::Step& step) {
    const Cells& cells = cellsAround(step.position);
    if (cells.empty())
        return false;
    const float reach = std::min<float>(step.point.clearance() + leeway, greatestReach - 1);
    const auto isNear = [&](const Vertex& vertex) { return cv::norm(vertex.position - step.position) <= reach; };
    return std::ranges::any_of(cellGrid.keysIn(around(step.position, cvCeil(reach))), [&](TileKey key) {
        const auto cell = cells.find(key);
        return cell != cells.end() && std::ranges::any_of(cell->second, isNear);
    });
}

void SettledLines::removeFrom(std::vector<Strand>& strands) {
    std::vector<Strand> rest;
    for (Strand& strand : strands) {
        const std::size_t count = strand.steps.size();
        std::vector<bool> covered;
        for (const Strand::Step& step : strand.steps)
            covered.push_back(covers(step));
        const auto keep = [&](std::size_t from, std::size_t to) {
            const auto span = std::ranges::subrange(covered.begin() + from, covered.begin() + to);
            const auto own = static_cast<std::size_t>(std::ranges::count(span, false));
            if (own == count || static_cast<float>(own) >= shortestCrack / 2)
                rest.push_back(strand.part(from, to));
        };
        std::size_t start = 0;
        for (std::size_t from = 0, to = 0; from < count; from = to) {
            while (to < count && covered[to] == covered[from])
                ++to;
            // A settled line seems to run on past its ends, by the reach.
            const auto overshoot = static_cast<std::size_t>(strand.steps[from].point.clearance() + leeway);
            if (covered[from] && static_cast<float>(to - from) >= shortestCrack + 2 * static_cast<float>(overshoot)) {
                keep(start, from == 0 ? 0 : from + overshoot);
                start = to == count ? count : to - overshoot;
            }
        }
        keep(start, count);
    }
    strands = std::move(rest);
}

} // namespace fissura
