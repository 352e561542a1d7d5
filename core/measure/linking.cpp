#include "core/measure/linking.h"

#include <optional>
#include <ranges>

namespace fissura {

namespace {

/// The longest stretch of sound pavement, in pixels, that does not split a crack.
constexpr float longestBridge = 12;
/// The cosine of 40°.
constexpr float leastAlignment = 0.766F;

/// Twice a strand's index, plus 1 for its last end.
using EndIndex = std::size_t;

const Strand::Step& stepAt(const std::vector<Strand>& strands, EndIndex end) {
    return strands[end / 2].end(static_cast<int>(end % 2));
}

void append(Strand& whole, const Strand& next) {
    Strand::Step gap = whole.steps.back();
    const cv::Point2f from = gap.position;
    const cv::Point2f across = next.steps.front().position - from;
    gap.bridged = true;
    gap.point.width = 0;
    gap.point.flags &= next.steps.front().point.flags;
    const int count = cvRound(cv::norm(across));
    for (int i = 1; i < count; ++i) {
        gap.position = from + across * i / count;
        whole.steps.push_back(gap);
    }
    whole.steps.insert(whole.steps.end(), next.steps.begin(), next.steps.end());
    whole.open[1] = next.open[1];
}

/// Makes the links in order, passing over any whose end is taken or that would close a ring.
void link(std::vector<Strand>& strands, const std::vector<std::pair<EndIndex, EndIndex>>& links) {
    std::vector<std::optional<EndIndex>> partner(2 * strands.size());
    std::vector<EndIndex> farEnd(partner.size());
    for (EndIndex end = 0; end < farEnd.size(); ++end)
        farEnd[end] = end ^ 1;
    for (const auto& [a, b] : links)
        if (!partner[a] && !partner[b] && farEnd[a] != b && a != b) {
            partner[a] = b;
            partner[b] = a;
            const auto [beyondA, beyondB] = std::pair(farEnd[a], farEnd[b]);
            farEnd[beyondA] = beyondB;
            farEnd[beyondB] = beyondA;
        }

    const auto take = [&](EndIndex entry) {
        if (entry % 2 == 1)
            strands[entry / 2].reverse();
        return std::move(strands[entry / 2]);
    };
    std::vector<Strand> linked;
    for (EndIndex start = 0; start < partner.size(); ++start)
        if (!partner[start] && start < farEnd[start]) {
            linked.push_back(take(start));
            for (auto next = partner[start ^ 1]; next; next = partner[*next ^ 1])
                append(linked.back(), take(*next));
        }
    strands = std::move(linked);
}

bool isForced(const Strand::Step& step) {
    return (step.point.flags & mark::in) != 0;
}

bool holdsNewLength(std::span<const Strand::Step> steps) {
    const auto unforced =
        std::ranges::count_if(steps, [](const auto& step) { return !isForced(step) && !step.bridged; });
    return static_cast<float>(unforced) >= shortestCrack + steps.front().point.clearance();
}

} // namespace

bool isBridgeable(double distance, const SkeletonPoint& a, const SkeletonPoint& b) {
    return distance <= widestGap && distance <= longestBridge + (a.clearance() + b.clearance());
}

void bridgeGaps(std::vector<Strand>& strands) {
    struct End {
        EndIndex index;
        cv::Point2f position, heading;
        SkeletonPoint point;
    };
    std::vector<End> ends;
    for (EndIndex index = 0; index < 2 * strands.size(); ++index) {
        const Strand& strand = strands[index / 2];
        const Strand::Step& step = stepAt(strands, index);
        if (strand.open[index % 2] && strand.steps.size() >= 4 &&
            (step.point.flags & SkeletonPoint::nearForcedOut) == 0)
            ends.push_back({index, step.position, strand.heading(static_cast<int>(index % 2)), step.point});
    }
    std::ranges::sort(ends, {}, [](const End& end) { return std::tuple(end.position.x, end.position.y); });

    std::multimap<float, std::pair<EndIndex, EndIndex>> byDistance;
    for (auto a = ends.begin(); a != ends.end(); ++a)
        for (auto b = a + 1; b != ends.end() && b->position.x - a->position.x <= widestGap; ++b) {
            const cv::Point2f across = b->position - a->position;
            const auto distance = static_cast<float>(cv::norm(across));
            if (isBridgeable(cv::norm(across), a->point, b->point) &&
                std::min(across.dot(a->heading), -across.dot(b->heading)) >= leastAlignment * distance)
                byDistance.insert({distance, {a->index, b->index}});
        }
    const auto links = std::views::values(byDistance);
    link(strands, {links.begin(), links.end()});
}

void applyCuts(std::vector<Strand>& strands, std::span<const cv::Point2f> cuts) {
    constexpr std::size_t margin = 4;
    for (const cv::Point2f cut : cuts)
        for (std::size_t i = strands.size(); i-- > 0;) {
            const auto& steps = strands[i].steps;
            const auto distance = [&](const Strand::Step& step) { return cv::norm(step.position - cut); };
            const auto nearest = std::ranges::min_element(steps, {}, distance);
            const auto at = static_cast<std::size_t>(nearest - steps.begin());
            if (distance(*nearest) > nearest->point.clearance() + 2 || at < margin || at + margin >= steps.size())
                continue;
            Strand rest = strands[i].part(at, steps.size());
            strands[i] = strands[i].part(0, at + 1);
            strands.push_back(std::move(rest));
        }
}

void applyJoins(std::vector<Strand>& strands, std::span<const Join> joins) {
    const auto endNear = [&](cv::Point2f point, std::optional<EndIndex> taken) {
        std::optional<EndIndex> best;
        double least = Join::tolerance;
        for (EndIndex end = 0; end < 2 * strands.size(); ++end)
            if (const double distance = cv::norm(stepAt(strands, end).position - point);
                distance < least && end != taken)
                std::tie(best, least) = std::pair(end, distance);
        return best;
    };
    std::vector<std::pair<EndIndex, EndIndex>> links;
    for (const Join& join : joins)
        if (const auto from = endNear(join.from, {}))
            if (const auto to = endNear(join.to, from))
                links.emplace_back(*from, *to);
    link(strands, links);
}

void separateNewLength(std::vector<Strand>& strands) {
    const auto accepted = [](const Strand::Step& step) { return (step.point.flags & mark::accepted) != 0; };
    std::vector<Strand> parts;
    for (const Strand& strand : strands) {
        const auto& steps = strand.steps;
        const auto indexOf = [&](auto step) { return static_cast<std::size_t>(step - steps.begin()); };
        // The accepted runs, joined over whatever between them is not new length.
        std::vector<std::pair<std::size_t, std::size_t>> runs;
        const auto isNew = [&](std::size_t from, std::size_t to) {
            return from < to && holdsNewLength(std::span(steps).subspan(from, to - from));
        };
        for (auto from = std::ranges::find_if(steps, accepted); from != steps.end();) {
            const auto to = std::find_if_not(from, steps.end(), accepted);
            if (!runs.empty() && !isNew(runs.back().second, indexOf(from)))
                runs.back().second = indexOf(to);
            else
                runs.emplace_back(isNew(0, indexOf(from)) ? indexOf(from) : 0, indexOf(to));
            from = std::find_if(to, steps.end(), accepted);
        }
        if (!runs.empty() && !isNew(runs.back().second, steps.size()))
            runs.back().second = steps.size();

        std::size_t done = 0;
        for (const auto& [from, to] : runs) {
            // A short run is only where an accepted crack crosses this one.
            if (static_cast<float>(to - from) < shortestCrack + 2 * steps[from].point.clearance())
                continue;
            if (from > done)
                parts.push_back(strand.part(done, from + 1));
            parts.push_back(strand.part(from, to));
            done = to - 1;
        }
        if (done + 1 < steps.size())
            parts.push_back(strand.part(done, steps.size()));
    }
    strands = std::move(parts);
}

bool isMadeByHand(const Strand& strand) {
    return !holdsNewLength(strand.steps) &&
           2 * std::ranges::count_if(strand.steps, isForced) > std::ssize(strand.steps);
}

} // namespace fissura
