#include "ui/map/renderers.h"

#include "ui/convert.h"
#include "ui/style/colours.h"
#include "ui/style/wording.h"

#include <QGuiApplication>
#include <QPainter>
#include <opencv2/core.hpp>

namespace fissura {

namespace {

/// Further out than this, a mask is thinner than a line, and there are too many of its tiles to read.
constexpr int coarsestMaskLevel = 3;

QImage transparentTile(cv::Rect area, int level) {
    const cv::Size size = TileLayer::sizeAt(area, level);
    QImage image(size.width, size.height, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    return image;
}

void drawArea(QPainter& painter, const Finding& area, const Viewport& tile, const QPen& pen) {
    if (pen.style() == Qt::NoPen)
        return;
    const QPainterPath outline = onScreen(area.region(), tile);
    if (QColor wash = pen.color(); area.status != Status::Rejected && area.isListed() && !area.isPossibleMiss()) {
        wash.setAlpha(28);
        painter.fillPath(outline, wash);
    }
    if (area.isListed())
        painter.strokePath(outline, QPen(QColor(0, 0, 0, 110), 1.8 * pen.widthF()));
    painter.strokePath(outline, pen);
}

/// `penOf` gives `Qt::NoPen` for a finding that is not drawn.
QImage renderLines(const FindingSet& findings, cv::Rect area, int level,
                   const std::function<QPen(const Finding&)>& penOf) {
    const Viewport tile{.centre = QPointF(area.x, area.y), .zoom = std::ldexp(1, -level)};
    std::vector<FindingPointer> near = findings.near(grown(area, cvCeil(4 / tile.zoom)));
    std::erase_if(near, [](const FindingPointer& finding) { return finding->label.has_value(); });
    if (near.empty())
        return {};
    std::ranges::stable_sort(near, {}, [](const FindingPointer& finding) { return finding->assessment.severity; });
    QImage image = transparentTile(area, level);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const FindingPointer& finding : near) {
        const QPen pen = penOf(*finding);
        if (finding->kind != Kind::Crack) {
            drawArea(painter, *finding, tile, pen);
            continue;
        }
        const QPolygonF line = onScreen(finding->crack.centreline, tile);
        // A dark edge tells a pale line from lane paint.
        if (pen.widthF() > 1) {
            painter.setPen(QPen(QColor(0, 0, 0, 110), 1.8 * pen.widthF(), Qt::SolidLine, Qt::FlatCap, Qt::BevelJoin));
            painter.drawPolyline(line);
        }
        painter.setPen(pen);
        painter.drawPolyline(line);
    }
    return image;
}

void plot(QImage& image, LayeredMask& mask, TileKey key, cv::Rect area, int level) {
    const cv::Rect part = maskGrid.areaOf(key) & area;
    const cv::Mat1b marks = mask.marks.tile(key);
    std::vector<cv::Point> pixels;
    cv::findNonZero(mask.effective(part), pixels);
    auto* const first = reinterpret_cast<QRgb*>(image.bits());
    for (const cv::Point pixel : pixels) {
        const bool forced = !marks.empty() && (marks(pixel) & mark::in) != 0;
        const cv::Point inArea = pixel + part.tl() - area.tl();
        first[(inArea.y >> level) * image.width() + (inArea.x >> level)] =
            (forced ? colours::forcedMask : colours::foundMask).rgb();
    }
}

} // namespace

double bandWidthOf(const Crack& crack, const Viewport& viewport) {
    double sum = 0;
    for (const Vertex& vertex : crack.centreline)
        sum += vertex.maskWidth;
    return 1.4 * sum / static_cast<double>(crack.centreline.size()) * viewport.zoom + 12;
}

QPolygonF onScreen(const Centreline& line, const Viewport& viewport) {
    const auto step = static_cast<std::size_t>(std::max(1.0, 0.6 / viewport.zoom));
    QPolygonF points;
    for (std::size_t i = 0; i < line.size() + step - 1; i += step)
        points << viewport.toScreen(toQt(line[std::min(i, line.size() - 1)].position));
    return points;
}

QPainterPath onScreen(const Region& region, const Viewport& viewport) {
    return pathOf(region, [&](cv::Point2d point) { return viewport.toScreen(toQt(point)); });
}

cv::Rect windowAround(const Finding& finding, cv::Size image, cv::Size2d shape, double margin) {
    constexpr double closest = 1.5;
    const cv::Rect bounds = boundsOf(finding.crack.centreline);
    const cv::Size size = shape * std::max({1 / closest, (1 + margin) * bounds.width / shape.width,
                                            (1 + margin) * bounds.height / shape.height});
    const auto start = [](int from, int length, int side, int limit) {
        return side > limit ? (limit - side) / 2 : std::clamp(from + (length - side) / 2, 0, limit - side);
    };
    return {{start(bounds.x, bounds.width, size.width, image.width),
             start(bounds.y, bounds.height, size.height, image.height)},
            size};
}

void drawReveal(QPainter& painter, const Finding& finding, const Viewport& viewport, const QColor& colour,
                const std::function<void()>& redraw) {
    const auto pen = [](const QColor& ink, double size) {
        return QPen(ink, size, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin);
    };
    const bool crack = finding.kind == Kind::Crack;
    const double width = crack ? bandWidthOf(finding.crack, viewport) : 12;
    QPainterPath path;
    if (crack)
        path.addPolygon(onScreen(finding.crack.centreline, viewport));
    else
        path = onScreen(finding.region().grown(width / 2 / viewport.zoom), viewport);
    painter.strokePath(path, pen(QColor(0, 0, 0, 120), crack ? width + 5 : 5));
    painter.strokePath(path, pen(colour, crack ? width + 3 : 3));
    painter.save();
    painter.setClipPath(crack ? QPainterPathStroker(pen({}, width)).createStroke(path) : path, Qt::IntersectClip);
    redraw();
    painter.restore();
}

TileLayer::Renderer boxRenderer(std::shared_ptr<const FindingSet> findings) {
    return [findings = std::move(findings), ratio = qApp->devicePixelRatio()](cv::Rect area, int level) {
        const Viewport tile{.centre = QPointF(area.x, area.y), .zoom = std::ldexp(1, -level)};
        std::vector<FindingPointer> boxes = findings->near(grown(area, cvCeil(4 / tile.zoom)));
        std::erase_if(boxes, [](const FindingPointer& finding) { return !finding->label; });
        if (boxes.empty())
            return QImage();
        QImage image = transparentTile(area, level);
        QPainter painter(&image);
        QFont font = painter.font();
        font.setPixelSize(qRound(12 * ratio));
        painter.setFont(font);
        for (const FindingPointer& box : boxes) {
            const bool stands = box->status != Status::Rejected;
            const QColor colour = box->status == Status::Pending ? colours::box : colours::of(box->status);
            painter.setOpacity(box->isListed() ? 1 : 0.5);
            drawArea(painter, *box, tile,
                     QPen(colour, (box->isListed() ? 2 : 1) * ratio, stands ? Qt::SolidLine : Qt::DotLine));
            const QRectF frame = tile.toScreen(toQt(box->box()));
            const QString name = Wording::nameOf(*box);
            if (const QRectF tag(frame.topLeft(), painter.fontMetrics().size(0, name) + QSize(6, 0));
                stands && box->isListed() && frame.contains(tag)) {
                painter.fillRect(tag, colour);
                painter.drawText(tag, Qt::AlignCenter, name);
            }
        }
        return image;
    };
}

TileLayer::Renderer imageryRenderer(std::shared_ptr<const Picture> picture, const LayerStyle& style) {
    const double gain = std::pow(3, style.contrast);
    const double offset = 128 * (1 - gain) + 100 * style.brightness * gain;
    return [=, picture = std::move(picture), filter = style.preprocessing](cv::Rect area, int level) {
        const cv::Rect around = grown(area, filter.reach() << level) & picture->bounds();
        const cv::Rect inner((area.tl() - around.tl()) / (1 << level), TileLayer::sizeAt(area, level));
        cv::Mat3b adjusted;
        filter(picture->render(around, TileLayer::sizeAt(around, level)))(inner).convertTo(adjusted, CV_8U, gain,
                                                                                           offset);
        return toQt(adjusted);
    };
}

TileLayer::Renderer maskRenderer(std::shared_ptr<SharedProject> project, ImageEntry image,
                                 std::shared_ptr<const FindingSet> findings) {
    return [project = std::move(project), image = std::move(image), findings = std::move(findings)](cv::Rect area,
                                                                                                    int level) {
        if (level > coarsestMaskLevel)
            return renderLines(*findings, area, level, [](const Finding& finding) {
                const QColor colour = finding.status == Status::Accepted ? colours::forcedMask : colours::foundMask;
                return finding.status == Status::Rejected || finding.kind != Kind::Crack ? QPen(Qt::NoPen)
                                                                                         : QPen(colour, 0);
            });
        return project->with([&](Project& opened) {
            const Transaction snapshot = opened.read();
            QImage tile;
            for (const TileKey key : maskGrid.keysIn(area))
                if (LayeredMask mask = storedMask(opened, image); !mask.isBlank(key))
                    plot(tile.isNull() ? tile = transparentTile(area, level) : tile, mask, key, area, level);
            return tile;
        });
    };
}

TileLayer::Renderer centrelineRenderer(std::shared_ptr<const FindingSet> findings, LayerStyle::Colouring colouring) {
    return [=, findings = std::move(findings), ratio = qApp->devicePixelRatio()](cv::Rect area, int level) {
        const double width = level > coarsestMaskLevel + 1 ? 0 : 1.9 * ratio;
        return renderLines(*findings, area, level, [&](const Finding& finding) {
            if (finding.status == Status::Rejected)
                return QPen(colours::of(finding.status), width, Qt::DotLine, Qt::FlatCap);
            const bool bySeverity = colouring == LayerStyle::Colouring::Severity;
            return QPen(bySeverity ? colours::of(finding.assessment.severity) : colours::of(finding.status), width,
                        Qt::SolidLine, Qt::SquareCap, Qt::BevelJoin);
        });
    };
}

} // namespace fissura
