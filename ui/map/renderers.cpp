#include "ui/map/renderers.h"

#include "ui/convert.h"
#include "ui/style/colours.h"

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

/// `penOf` gives `Qt::NoPen` for a finding that is not drawn.
QImage renderLines(const FindingSet& findings, cv::Rect area, int level,
                   const std::function<QPen(const Finding&)>& penOf) {
    const Viewport tile{.centre = QPointF(area.x, area.y), .zoom = std::ldexp(1, -level)};
    std::vector<FindingPointer> near = findings.near(grown(area, cvCeil(4 / tile.zoom)));
    if (near.empty())
        return {};
    std::ranges::stable_sort(near, {}, &Finding::severity);
    QImage image = transparentTile(area, level);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const FindingPointer& finding : near) {
        const QPen pen = penOf(*finding);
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

TileLayer::Renderer imageryRenderer(std::shared_ptr<const Picture> picture, const LayerStyle& style) {
    const double gain = std::pow(3, style.contrast);
    const double offset = 128 * (1 - gain) + 100 * style.brightness * gain;
    return [=, picture = std::move(picture)](cv::Rect area, int level) {
        cv::Mat3b adjusted;
        picture->render(area, TileLayer::sizeAt(area, level)).convertTo(adjusted, CV_8U, gain, offset);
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
                return finding.status == Status::Rejected ? QPen(Qt::NoPen) : QPen(colour, 0);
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
            return QPen(bySeverity ? colours::of(finding.severity()) : colours::of(finding.status), width,
                        Qt::SolidLine, Qt::SquareCap, Qt::BevelJoin);
        });
    };
}

} // namespace fissura
