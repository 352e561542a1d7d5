#include "core/measure/tracing.h"

#include "core/measure/debranching.h"
#include "core/measure/smoothing.h"
#include "core/tiling/worker_pool.h"

#include <deque>
#include <ranges>
#include <set>
#include <utility>

namespace fissura {

namespace {

using Pixel = SkeletonIndex::Pixel;

bool comesFirst(const Pixel* a, const Pixel* b) {
    return std::tie(a->position.y, a->position.x) < std::tie(b->position.y, b->position.x);
}

/// Connected skeletons that a bridge or a join might link, and that must therefore be traced together.
class Cluster {
public:
    Cluster(SkeletonIndex& skeleton, TraceOptions& options, Pixel& seed) : skeleton_(skeleton), options_(options) {
        for (waiting_.push_back(&seed); !waiting_.empty();) {
            Pixel* start = waiting_.back();
            waiting_.pop_back();
            if (!start->visited)
                addComponent(*start);
            if (waiting_.empty())
                followJoins();
        }
    }

    std::size_t pixelCount() const { return neighbours_.size(); }

    /// Different clusters may be traced at once, with one mutex between them.
    std::vector<Crack> trace(std::mutex& settledMutex) {
        std::ranges::sort(components_, comesFirst, [](const auto& nodes) { return nodes.front(); });
        std::vector<Strand> strands;
        for (const auto& nodes : components_)
            std::ranges::move(debranch(nodes), std::back_inserter(strands));
        std::vector<cv::Point2f> cuts;
        std::ranges::copy_if(options_.cuts, std::back_inserter(cuts), [&](cv::Point2f cut) { return isNear(cut); });

        bridgeGaps(strands);
        applyCuts(strands, cuts);
        {
            const std::scoped_lock lock(settledMutex);
            options_.settled.removeFrom(strands);
        }
        std::vector<Join> joins;
        for (const std::size_t join : joins_)
            joins.push_back(options_.joins[join]);
        applyJoins(strands, joins);
        separateNewLength(strands);
        std::vector<Crack> cracks;
        for (const Strand& strand : strands)
            if (Crack crack = crackFrom(strand, options_.imageSize); extentOf(crack.centreline).length >= shortestCrack)
                cracks.push_back(std::move(crack));
        return cracks;
    }

private:
    bool isNear(cv::Point2f point) const { return grown(bounds_, SkeletonTile::greatestReach).contains(point); }

    void addComponent(Pixel& start) {
        std::vector<Pixel*> nodes;
        Pixel* first = &start;
        start.visited = true;
        for (std::vector stack{&start}; !stack.empty();) {
            Pixel* pixel = stack.back();
            stack.pop_back();
            first = std::min(first, pixel, comesFirst);
            bounds_ |= cv::Rect(pixel->position, cv::Size(1, 1));
            const auto& neighbours = neighbours_.emplace_back(skeleton_.neighboursOf(*pixel));
            pixel->neighbours = &neighbours;
            if (neighbours.size() != 2)
                nodes.push_back(pixel);
            if (neighbours.size() == 1)
                awaitEndsNear(*pixel);
            for (Pixel* neighbour : neighbours)
                if (!std::exchange(neighbour->visited, true))
                    stack.push_back(neighbour);
        }
        if (nodes.empty())
            nodes.push_back(first);
        std::ranges::sort(nodes, comesFirst);
        components_.push_back(std::move(nodes));
    }

    void awaitEndsNear(const Pixel& end) {
        for (Pixel* other : skeleton_.within(end.position, widestGap))
            if (!other->visited && isBridgeable(cv::norm(other->position - end.position), end.point, other->point) &&
                skeleton_.neighboursOf(*other).size() == 1)
                waiting_.push_back(other);
    }

    /// A join gathers all that lies near its ends at once, so one that is partly visited is partly ours.
    void followJoins() {
        for (std::size_t i = 0; i < options_.joins.size(); ++i) {
            const Join& join = options_.joins[i];
            if (!isNear(join.from) && !isNear(join.to))
                continue;
            std::vector<Pixel*> near = skeleton_.within(join.from, Join::tolerance + 1);
            std::ranges::copy(skeleton_.within(join.to, Join::tolerance + 1), std::back_inserter(near));
            if (std::ranges::any_of(near, &Pixel::visited) && joins_.insert(i).second)
                waiting_.insert(waiting_.end(), near.begin(), near.end());
        }
    }

    SkeletonIndex& skeleton_;
    TraceOptions& options_;
    std::vector<Pixel*> waiting_;
    std::deque<SkeletonIndex::Neighbours> neighbours_;
    /// The ends and junctions of each connected skeleton.
    std::vector<std::vector<Pixel*>> components_;
    std::set<std::size_t> joins_;
    cv::Rect bounds_;
};

/// Gathers clusters, and traces a good many at once on the helpers.
class Tracer {
public:
    Tracer(SkeletonIndex& skeleton, TraceOptions& options) : skeleton_(skeleton), options_(options) {}

    void addClusterOf(Pixel& seed) {
        constexpr std::size_t batchPixels = 200'000;
        pixels_ += clusters_.emplace_back(skeleton_, options_, seed).pixelCount();
        if (pixels_ > batchPixels)
            traceBatch();
    }

    std::vector<Crack> finish() && {
        traceBatch();
        std::ranges::stable_sort(cracks_, {},
                                 [](const Crack& crack) { return std::pair(crack.anchor.y, crack.anchor.x); });
        return std::move(cracks_);
    }

private:
    void traceBatch() {
        std::vector<std::vector<Crack>> traced(clusters_.size());
        std::mutex mutex;
        forEach(options_.helpers, traced.size(), [&](std::size_t i) { traced[i] = clusters_[i].trace(mutex); });
        std::ranges::move(std::views::join(traced), std::back_inserter(cracks_));
        clusters_.clear();
        pixels_ = 0;
    }

    SkeletonIndex& skeleton_;
    TraceOptions& options_;
    std::deque<Cluster> clusters_;
    std::size_t pixels_ = 0;
    std::vector<Crack> cracks_;
};

} // namespace

std::vector<Crack> traceCracks(SkeletonIndex& skeleton, std::span<const cv::Rect> changed, TraceOptions options) {
    // What a change has parted from its old neighbours lies within a gap's reach of it, or at the far end of a join.
    std::vector<cv::Rect> areas;
    for (const cv::Rect area : changed)
        areas.push_back(grown(area, widestGap + 2));
    for (const Join& join : options.joins)
        if (std::ranges::any_of(changed, [&](cv::Rect area) {
                return grown(area, widestGap).contains(join.from) || grown(area, widestGap).contains(join.to);
            }))
            for (const cv::Point end : {join.from, join.to})
                areas.push_back(around(end, Join::tolerance + 1));

    Tracer tracer(skeleton, options);
    for (const cv::Rect area : areas)
        for (const TileKey key : maskGrid.keysIn(area))
            for (Pixel& pixel : skeleton.pixelsOf(key))
                if (!pixel.visited && area.contains(pixel.position))
                    tracer.addClusterOf(pixel);
    return std::move(tracer).finish();
}

} // namespace fissura
