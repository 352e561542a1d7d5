#include "core/dataset/synthetic/scene.h"

#include <opencv2/imgproc.hpp>

namespace fissura::synthetic {

namespace {

/// Coats and daylight are worked out only at the corners of cells this large.
constexpr int cellSide = 8;
/// The range of a texture's height over which it fades in.
constexpr float fadeHeight = 0.14f;

/// How far beside a crack the dirt that it holds darkens the asphalt.
constexpr float stainReach = 14;
/// Half the distance over which the lens spreads a crack's edge.
constexpr float edgeBlur = 1.8f;
/// How much the stones of the asphalt widen and narrow a crack, at the most.
constexpr float jaggedness = 0.55f;
constexpr float narrowestHalfWidth = 0.72f;
/// The far lip of a crack catches the sun, this far from its shadow.
const cv::Point lipOffset(1, 2);
constexpr int lipMargin = 2;

/// Red, green and blue, and a fourth channel that only keeps pixels aligned.
using Canvas = cv::Mat4f;

/// Row by row, the corners of a tile's cells. Those on its border are its neighbours' too, which leaves no seam.
std::vector<Place> cornersOf(cv::Rect area, const Road& road) {
    std::vector<Place> places;
    for (int y = area.y; y <= area.br().y; y += cellSide)
        for (int x = area.x; x <= area.br().x; x += cellSide)
            places.push_back(road.placeOf(cv::Point(x, y)));
    return places;
}

/// Calls `paint(pixel, value)` with values interpolated from `corners`, whose last channel is a strength.
/// Unlike cv::resize, it skips the cells that have none, and starts no threads inside a worker.
template <class Paint>
void paintCells(const std::vector<cv::Vec4f>& corners, Paint paint) {
    constexpr float pixelShare = 1.f / cellSide;
    const cv::Mat4f field = cv::Mat(corners).reshape(0, Scene::grid.height / cellSide + 1);
    for (int row = 0; row + 1 < field.rows; ++row)
        for (int column = 0; column + 1 < field.cols; ++column) {
            const cv::Vec4f* top = &field(row, column);
            const cv::Vec4f* bottom = &field(row + 1, column);
            if (std::max({top[0][3], top[1][3], bottom[0][3], bottom[1][3]}) <= 0)
                continue;
            for (int y = 0; y < cellSide; ++y) {
                const float down = static_cast<float>(y) * pixelShare;
                cv::Vec4f value = mix(top[0], bottom[0], down);
                const cv::Vec4f step = (mix(top[1], bottom[1], down) - value) * pixelShare;
                for (int x = 0; x < cellSide; ++x, value += step)
                    paint(cv::Point(column * cellSide + x, row * cellSide + y), value);
            }
        }
}

void lay(Canvas& canvas, const Layer& layer, cv::Rect area, const std::vector<Place>& places, Noise noise) {
    std::vector<cv::Vec4f> coats;
    for (const Place& place : places) {
        const auto [colour, cover] = layer.coatAt(place, noise);
        const cv::Vec3f tint = colour / neutralLevel;
        coats.emplace_back(tint[0], tint[1], tint[2], cover);
    }
    if (std::ranges::none_of(coats, [](const cv::Vec4f& coat) { return coat[3] > 0; }))
        return;
    const Texture texture = repeatedOver(layer.texture, area);
    paintCells(coats, [&](cv::Point pixel, const cv::Vec4f& coat) {
        const cv::Vec4f texel = texture[pixel.y][pixel.x];
        cv::Vec4f& colour = canvas[pixel.y][pixel.x];
        const float opacity = (coat[3] + texel[3] * (1.f / 255) - 1) * (1 / fadeHeight);
        if (opacity > 0)
            colour = mix(colour, coat.mul(texel), std::min(opacity, 1.f));
    });
}

void castShadows(Canvas& canvas, const std::vector<Place>& places, Noise noise) {
    std::vector<cv::Vec4f> lights;
    for (const Place& place : places) {
        const cv::Vec3f light = daylightAt(place, noise);
        lights.emplace_back(light[0], light[1], light[2], 1 - light[0]);
    }
    paintCells(lights, [&](cv::Point pixel, const cv::Vec4f& light) { canvas(pixel) = canvas(pixel).mul(light); });
}

/// `depth` reaches `lipMargin` beyond the canvas.
void carve(Canvas& canvas, const cv::Mat1f& depth, const Texture& stones) {
    const cv::Vec4f debris(76, 72, 67, 0);
    for (int y = 0; y < canvas.rows; ++y)
        for (int x = 0; x < canvas.cols; ++x) {
            const cv::Point at(x + lipMargin, y + lipMargin);
            if (depth(at) <= -stainReach)
                continue;
            const float opening = ramp(-edgeBlur, edgeBlur, depth(at));
            const float lip = ramp(-edgeBlur, edgeBlur, depth(at - lipOffset));
            const float sunlitFloor = ramp(0, 4, depth(at - lipOffset));
            const float stain = ramp(-stainReach, 2, depth(at));
            const float rubble = static_cast<float>(stones(y, x)[1]) / neutralLevel;
            const cv::Vec4f surface = canvas(y, x) * (1 - 0.1f * stain + 0.24f * lip);
            const cv::Vec4f floor = debris * (rubble * rubble * (0.62f + 0.3f * sunlitFloor));
            canvas(y, x) = mix(surface, floor, opening);
        }
}

} // namespace

Scene::Scene(cv::Size size, unsigned seed)
    : noise_(seed), road_(size, noise_.variant(-1)), pavement_(pavementLayers(noise_.variant(-2))),
      verge_(vergeLayers(noise_.variant(-3))), trees_(treeLayer(noise_.variant(-4))),
      cracks_(growCracks(road_, size, noise_.variant(-5))) {
    for (const TrueCrack& crack : cracks_)
        for (std::size_t i = 1; i < crack.knots.size(); ++i) {
            const Segment segment{crack.knots[i - 1], crack.knots[i]};
            for (const TileKey tile : grid.keysIn(grown(reachOf(segment), lipMargin)))
                segmentsNear_[tile].push_back(segment);
        }
}

Rendering Scene::render(TileKey tile) const {
    const cv::Rect area = grid.areaOf(tile);
    const std::vector<Place> places = cornersOf(area, road_);
    Canvas canvas = Canvas::zeros(area.size());
    Rendering rendering{{}, cv::Mat1b::zeros(area.size())};

    for (const Layer& layer : pavement_)
        lay(canvas, layer, area, places, noise_);
    if (const auto near = segmentsNear_.find(tile); near != segmentsNear_.end()) {
        const cv::Mat1f depth = depthInCracks(grown(area, lipMargin), near->second);
        carve(canvas, depth, repeatedOver(pavement_.front().texture, area));
        rendering.mask = depth(cv::Rect({lipMargin, lipMargin}, area.size())) > 0;
    }
    for (const Layer& layer : verge_)
        lay(canvas, layer, area, places, noise_);
    castShadows(canvas, places, noise_);
    lay(canvas, trees_, area, places, noise_);
    cv::cvtColor(cv::Mat4b(canvas), rendering.rgb, cv::COLOR_RGBA2RGB);
    return rendering;
}

cv::Rect Scene::reachOf(const Segment& segment) {
    const float halfWidth = std::max(segment.from.width, segment.to.width) / 2 * (1 + jaggedness);
    return grown({cv::Point(segment.from.position), cv::Point(segment.to.position)},
                 cvCeil(halfWidth + stainReach) + 1);
}

/// How far each pixel lies inside the edge of a crack. It is negative outside.
cv::Mat1f Scene::depthInCracks(cv::Rect area, const std::vector<Segment>& segments) const {
    const Texture& asphalt = pavement_.front().texture;
    cv::Mat1f depth(area.size(), -stainReach);
    for (const Segment& segment : segments) {
        const auto& [from, to] = segment;
        const cv::Point2f step = to.position - from.position;
        const cv::Rect reach = (reachOf(segment) & area) - area.tl();
        for (int y = reach.y; y < reach.br().y; ++y)
            for (int x = reach.x; x < reach.br().x; ++x) {
                const cv::Point2f offset = cv::Point2f(area.tl() + cv::Point(x, y)) - from.position;
                const float share = std::clamp(offset.dot(step) / step.dot(step), 0.f, 1.f);
                const cv::Point2f outward = offset - step * share;
                const float distance = std::max(lengthOf(outward), 0.01f);
                const float halfWidth = (from.width + (to.width - from.width) * share) / 2;
                // The stone at the edge decides for the whole ray, or the mask would have specks and pinholes.
                const cv::Point edge = from.position + step * share + outward * (halfWidth / distance);
                const float hollow = 1 - heightAt(asphalt, edge) / neutralLevel;
                const float toEdge = std::max(halfWidth * (1 + jaggedness * hollow), narrowestHalfWidth);
                depth(y, x) = std::max(depth(y, x), toEdge - distance);
            }
    }
    return depth;
}

} // namespace fissura::synthetic
