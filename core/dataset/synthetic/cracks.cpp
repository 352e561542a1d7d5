#include "core/dataset/synthetic/cracks.h"

#include <array>
#include <numbers>
#include <span>

namespace fissura::synthetic {

namespace {

/// A single crack in the plan of a section.
struct Line {
    cv::Point2f from;
    cv::Point2f to;
    float widthMillimetres;
    int branches;
};

/// Interconnected cracks in the plan of a section: rails along the road, joined by staggered rungs.
struct Network {
    std::string_view type;
    cv::Point2f corner;
    /// Nodes along each rail, and rails.
    cv::Size nodes;
    cv::Point2f spacing;
    /// How far a rung pulls its rails in, as a share of their spacing. It turns bricks into a honeycomb.
    float pull;
    /// How far each node strays, as a share of their spacing.
    float disorder;
    float widthMillimetres;
};

// The first four come near the middle, so that a small image has cracks too.
const std::array lines{
    Line{{230, -1400}, {150, 1400}, 25, 2},   Line{{-2750, 150}, {-90, 130}, 13, 2},
    Line{{-760, -800}, {-90, -170}, 7, 0},    Line{{400, 160}, {2450, 120}, 8, 1},
    Line{{-1650, 1400}, {-1560, 420}, 10, 1}, Line{{2830, -1400}, {2760, -150}, 15, 0},
    Line{{1980, 1330}, {2800, 520}, 21, 1},   Line{{-2950, 980}, {-2000, 1060}, 5, 0},
    Line{{560, 1150}, {1650, 1190}, 4.5f, 0},
};

const std::array networks{
    Network{"alligator", {-2500, -1200}, {14, 5}, {88, 120}, 0.12f, 0.27f, 8},
    Network{"block", {660, -1120}, {9, 3}, {220, 400}, 0.02f, 0.1f, 11},
};

constexpr float lineJitter = 55;
/// How far neighbouring nodes of a network drift together, which varies the size of its pieces.
const cv::Point2f networkDrift(75, 45);
constexpr float driftSize = 330;
constexpr float longestStep = 13;
/// A stretch is bent by up to this share of its length, but long ones keep their course.
constexpr float waviness = 0.2f;
constexpr float largestBend = 42;
constexpr float taperLength = 170;
/// Any narrower, and the mask would break into dots.
constexpr float narrowestWidth = 1.5f;
/// What the image's border leaves of a crack is dropped if it has fewer.
constexpr std::size_t fewestKnots = 3;

std::string_view typeOf(cv::Point2f course) {
    const float slope = std::abs(course.y) / lengthOf(course);
    return slope < 0.5f ? "longitudinal" : slope > std::numbers::sqrt3_v<float> / 2 ? "transverse" : "diagonal";
}

/// Which ends of a crack die out in sound asphalt. The others meet another crack.
struct Tips {
    bool first;
    bool last;
};

/// Grows the cracks of one section, in the coordinates of its plan.
class Grower {
public:
    explicit Grower(cv::RNG random) : random_(random) {}

    std::vector<TrueCrack> grow() && {
        for (const Line& line : lines)
            add(line);
        for (const Network& network : networks)
            add(network);
        return std::move(cracks_);
    }

private:
    void add(const Line& line) {
        const std::array ends{line.from + jitter(random_, lineJitter), line.to + jitter(random_, lineJitter)};
        const cv::Point2f course = ends[1] - ends[0];
        add(typeOf(course), ends, line.widthMillimetres, {true, true});
        const std::vector<Knot> trunk = cracks_.back().knots;
        for (int branch = 0; branch < line.branches; ++branch) {
            const double share = (branch + random_.uniform(0.35, 0.65)) / line.branches;
            const cv::Point2f root =
                trunk[static_cast<std::size_t>(share * static_cast<double>(trunk.size()))].position;
            const float angle = random_.uniform(0.6f, 1.f) * (branch % 2 == 0 ? 1.f : -1.f);
            const cv::Point2f reach = turned(course, angle) * (random_.uniform(240.f, 380.f) / lengthOf(course));
            add(typeOf(reach), std::array{root, root + reach}, 3 + line.widthMillimetres / 4, {false, true});
        }
    }

    /// A row for each rail.
    cv::Mat_<cv::Point2f> scatterNodes(const Network& network) {
        const Noise drift(random_.next());
        cv::Mat_<cv::Point2f> nodes(network.nodes);
        for (int rail = 0; rail < nodes.rows; ++rail)
            for (int node = 0; node < nodes.cols; ++node) {
                cv::Point2f place(cv::Point(node, rail));
                place += jitter(random_, network.disorder);
                place.y += (rail + node) % 2 == 0 ? network.pull : -network.pull;
                place = network.corner + cv::Point2f(place.x * network.spacing.x, place.y * network.spacing.y);
                nodes(rail, node) = place + cv::Point2f(networkDrift.x * drift.smooth(place, driftSize),
                                                        networkDrift.y * drift.smooth(-place, driftSize));
            }
        return nodes;
    }

    void add(const Network& network) {
        const cv::Mat_<cv::Point2f> nodes = scatterNodes(network);
        cv::Range above(0, 0);
        for (int rail = 0; rail < nodes.rows; ++rail) {
            // Outer rails are shorter and finer, as the damage spreads from the middle.
            const int remoteness = std::abs(rail - nodes.rows / 2);
            const int spared = remoteness * nodes.cols / 9;
            const cv::Range extent(random_.uniform(0, spared + 2), nodes.cols - random_.uniform(0, spared + 2));
            const float width = network.widthMillimetres * (1.25f - 0.25f * static_cast<float>(remoteness));
            add(network.type, std::span(nodes[rail] + extent.start, nodes[rail] + extent.end), width, {true, true});
            const cv::Range shared = extent & above;
            for (int node = shared.start; node < shared.end; ++node)
                if ((rail + node) % 2 == 1)
                    add(network.type, std::array{nodes(rail - 1, node), nodes(rail, node)},
                        width * random_.uniform(0.6f, 0.9f), {false, false});
            above = extent;
        }
    }

    void add(std::string_view type, std::span<const cv::Point2f> through, float widthMillimetres, Tips tips) {
        TrueCrack crack{type, {{through.front()}}};
        for (const cv::Point2f point : through.subspan(1))
            meander(crack.knots, point);
        widen(crack, widthMillimetres / millimetresPerPixel, tips);
        cracks_.push_back(std::move(crack));
    }

    /// Midpoint displacement, which gives the kinks of a fracture where smooth noise would give a river.
    void meander(std::vector<Knot>& knots, cv::Point2f to) {
        const cv::Point2f from = knots.back().position;
        const cv::Point2f step = to - from;
        const float length = lengthOf(step);
        if (length <= longestStep) {
            knots.push_back({to});
            return;
        }
        const float bend = std::min(waviness, largestBend / length) * random_.uniform(-1.f, 1.f);
        meander(knots, from + step * random_.uniform(0.4f, 0.6f) + cv::Point2f(-step.y, step.x) * bend);
        meander(knots, to);
    }

    void widen(TrueCrack& crack, float meanWidth, Tips tips) {
        const Noise noise(random_.next());
        for (Knot& knot : crack.knots) {
            const auto taper = [&](const Knot& tip) {
                return 0.15f + 0.85f * ramp(0, taperLength, lengthOf(knot.position - tip.position));
            };
            knot.width = std::exp(0.4f * noise.smooth(knot.position, 260) + 0.35f * noise.fractal(knot.position, 50));
            knot.width *= (tips.first ? taper(crack.knots.front()) : 1) * (tips.last ? taper(crack.knots.back()) : 1);
        }
        const float scale = meanWidth / crack.meanWidth();
        for (Knot& knot : crack.knots)
            knot.width = std::max(knot.width * scale, narrowestWidth);
    }

    cv::RNG random_;
    std::vector<TrueCrack> cracks_;
};

void appendVisibleParts(const TrueCrack& crack, cv::Size imageSize, std::vector<TrueCrack>& parts) {
    const auto visible = [&](const Knot& knot) { return cv::Rect({}, imageSize).contains(knot.position); };
    const auto end = crack.knots.end();
    for (auto first = crack.knots.begin(); first != end;) {
        const auto last = std::find_if_not(first, end, visible);
        if (TrueCrack part{crack.type, {first, last}}; part.knots.size() >= fewestKnots)
            parts.push_back(std::move(part));
        first = std::find_if(last, end, visible);
    }
}

} // namespace

float TrueCrack::length() const {
    float sum = 0;
    for (std::size_t i = 1; i < knots.size(); ++i)
        sum += lengthOf(knots[i].position - knots[i - 1].position);
    return sum;
}

float TrueCrack::meanWidth() const {
    float area = 0;
    for (std::size_t i = 1; i < knots.size(); ++i)
        area += lengthOf(knots[i].position - knots[i - 1].position) * (knots[i].width + knots[i - 1].width) / 2;
    return area / length();
}

std::vector<TrueCrack> growCracks(const Road& road, cv::Size imageSize, Noise noise) {
    std::vector<TrueCrack> cracks;
    for (const Section& section : road.sections())
        for (TrueCrack& crack : Grower(noise.randomIn(section.index)).grow()) {
            for (Knot& knot : crack.knots)
                knot.position = road.pixelOf(section, knot.position);
            appendVisibleParts(crack, imageSize, cracks);
        }
    return cracks;
}

} // namespace fissura::synthetic
