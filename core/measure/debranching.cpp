#include "core/measure/debranching.h"

#include <boost/graph/adjacency_list.hpp>
#include <boost/graph/dijkstra_shortest_paths_no_color_map.hpp>

namespace fissura {

namespace {

using Pixel = SkeletonIndex::Pixel;

/// The pixels from one node to the next.
struct Chain {
    std::vector<const Pixel*> pixels;
    double length = 0;

    int from() const { return pixels.front()->node; }
    int to() const { return pixels.back()->node; }
};

std::vector<Chain> chainsBetween(const std::vector<Pixel*>& nodes) {
    for (int i = 0; Pixel* node : nodes)
        node->node = i++;
    std::vector<Chain> chains;
    std::set<std::pair<const Pixel*, const Pixel*>> arrivals;
    for (const Pixel* node : nodes)
        for (const Pixel* first : *node->neighbours) {
            if (arrivals.contains({node, first}))
                continue;
            Chain chain{{node}};
            for (const Pixel* next = first;;) {
                const Pixel* previous = chain.pixels.back();
                chain.pixels.push_back(next);
                chain.length += cv::norm(next->position - previous->position);
                if (next->node >= 0) {
                    arrivals.insert({next, previous});
                    break;
                }
                const auto& onward = *next->neighbours;
                next = onward[onward[0] == previous ? 1 : 0];
            }
            chains.push_back(std::move(chain));
        }
    return chains;
}

/// The chains as a tree of shortest paths from the far end of the trunk. A chain that would close a loop is a leaf.
class Tree {
public:
    Tree(std::vector<Chain> chains, std::size_t nodeCount)
        : chains_(std::move(chains)), graph_(nodeCount), leaving_(nodeCount), closesLoop_(chains_.size(), true),
          depth_(chains_.size()) {
        for (const Chain& chain : chains_)
            boost::add_edge(chain.from(), chain.to(), chain.length, graph_);
        root_ = farthestEnd(distancesFrom(0));
        const std::vector<double> distance = distancesFrom(root_);
        for (Chain& chain : chains_)
            if (distance[chain.from()] > distance[chain.to()])
                std::ranges::reverse(chain.pixels);
        std::ranges::stable_sort(chains_, {},
                                 [&](const Chain& chain) { return distance[chain.from()] + chain.length; });

        std::vector<bool> reached(nodeCount);
        reached[root_] = true;
        for (std::size_t i = 0; i < chains_.size(); ++i) {
            leaving_[chains_[i].from()].push_back(i);
            closesLoop_[i] = reached[chains_[i].to()];
            reached[chains_[i].to()] = true;
        }
        for (std::size_t i = chains_.size(); i-- > 0;) {
            const auto next = deepestAfter(i);
            depth_[i] = chains_[i].length + (next ? depth_[*next] : 0);
        }
    }

    std::vector<Strand> strands() const {
        std::vector<Strand> strands;
        std::vector<std::size_t> starts = leaving_[root_];
        std::ranges::stable_sort(starts, std::greater(), [&](std::size_t chain) { return depth_[chain]; });
        for (std::size_t i = 0; i < starts.size(); ++i)
            if (const std::size_t start = starts[i]; i == 0 || !isSpur(start))
                strands.push_back(follow(start, starts));
        return strands;
    }

private:
    using Graph = boost::adjacency_list<boost::vecS, boost::vecS, boost::undirectedS, boost::no_property,
                                        boost::property<boost::edge_weight_t, double>>;

    std::vector<double> distancesFrom(std::size_t node) const {
        std::vector<double> distance(leaving_.size());
        boost::dijkstra_shortest_paths_no_color_map(graph_, node, boost::distance_map(distance.data()));
        return distance;
    }

    bool isEnd(std::size_t node) const { return boost::degree(node, graph_) == 1; }

    std::size_t farthestEnd(const std::vector<double>& distance) const {
        std::size_t best = 0;
        for (std::size_t node = 1; node < distance.size(); ++node)
            if (std::pair(isEnd(node), distance[node]) > std::pair(isEnd(best), distance[best]))
                best = node;
        return best;
    }

    std::optional<std::size_t> deepestAfter(std::size_t chain) const {
        const auto& onward = leaving_[chains_[chain].to()];
        if (closesLoop_[chain] || onward.empty())
            return {};
        return std::ranges::max(onward, {}, [&](std::size_t next) { return depth_[next]; });
    }

    /// A bump in the outline gives a branch about as long as the trunk is wide, and a pinhole gives a small loop.
    bool isSpur(std::size_t chain) const {
        const double clearance = chains_[chain].pixels.front()->point.clearance();
        return depth_[chain] < std::max(clearance + shortestCrack, 3 * clearance) * (closesLoop_[chain] ? 2 : 1);
    }

    /// Takes the deepest way at each junction, and adds the other ways to `starts`.
    Strand follow(std::size_t chain, std::vector<std::size_t>& starts) const {
        const Pixel& first = *chains_[chain].pixels.front();
        Strand strand{{{first.position, first.point}}, {isEnd(first.node)}};
        while (true) {
            for (const Pixel* pixel : std::span(chains_[chain].pixels).subspan(1))
                strand.steps.push_back({pixel->position, pixel->point});
            const auto next = deepestAfter(chain);
            if (!next)
                break;
            std::ranges::remove_copy(leaving_[chains_[chain].to()], std::back_inserter(starts), *next);
            chain = *next;
        }
        strand.open[1] = isEnd(chains_[chain].to());
        return strand;
    }

    std::vector<Chain> chains_;
    Graph graph_;
    std::size_t root_ = 0;
    std::vector<std::vector<std::size_t>> leaving_;
    std::vector<bool> closesLoop_;
    /// The length from a chain's start to the farthest leaf beyond it.
    std::vector<double> depth_;
};

/// Where a branch starts inside its trunk, the width there is the trunk's, so it takes the first that is its own.
void forgetTrunkWidth(Strand& strand) {
    for (int end = 0; end < 2; ++end, strand.reverse()) {
        if (strand.open[0])
            continue;
        const auto inside = static_cast<std::size_t>(1.5F * strand.steps.front().point.clearance() + 2);
        const std::size_t own = std::min(inside, strand.steps.size() / 2);
        for (Strand::Step& step : std::span(strand.steps).first(own)) {
            step.point.clearanceSquared = strand.steps[own].point.clearanceSquared;
            step.point.width = 0;
            step.point.flags = strand.steps[own].point.flags;
        }
    }
}

} // namespace

std::vector<Strand> debranch(const std::vector<Pixel*>& nodes) {
    std::vector<Strand> strands = Tree(chainsBetween(nodes), nodes.size()).strands();
    std::ranges::for_each(strands, forgetTrunkWidth);
    return strands;
}

} // namespace fissura
