#pragma once

#include "core/site/ledger.h"
#include "ui/charts/chart.h"

#include <QCoreApplication>
#include <QPainter>

namespace fissura {

/// Draws a survey from above, north up, for the window and the report.
class SiteMap {
    Q_DECLARE_TR_FUNCTIONS(SiteMap)

public:
    /// `zoom` is in the painter's units a metre, and `line` is the width of a thin line in them.
    SiteMap(const Ledger& ledger, const QRectF& frame, cv::Point2d centre, double zoom, double line);

    /// All the footprints and sections, on the plane. It is empty if nothing is on the map.
    static cv::Rect2d boundsOf(const Ledger& ledger);
    static SiteMap fitted(const Ledger& ledger, const QRectF& frame, double line);

    cv::Point2d centre() const { return centre_; }
    double zoom() const { return zoom_; }
    QPointF toScreen(cv::Point2d point) const;
    cv::Point2d toPlane(QPointF onScreen) const;
    QPolygonF toScreen(const Points& points) const;
    QPainterPath toScreen(const Region& region) const;

    /// The ground that each image counts, by how cracked it is.
    void paintImageHeat(QPainter& painter) const;
    void paintSectionHeat(QPainter& painter) const;
    /// The footprints, and the path from photo to photo.
    void paintFlight(QPainter& painter, const std::vector<ImageEntry>& images) const;
    void paintCentrelines(QPainter& painter) const;
    void paintPin(QPainter& painter, cv::Point2d place, const QString& text) const;
    /// `unit` is the name of `metresPerUnit` metres.
    void paintScaleAndNorth(QPainter& painter, double metresPerUnit, const QString& unit) const;

    /// By percent cracked. Ground that was not seen has a grey of its own.
    static QColor heatOf(const Totals& totals);
    /// Fills a section, and hatches it if much of it was not seen.
    static void paintHeat(QPainter& painter, const QPainterPath& outline, const Section& section, const Totals& totals,
                          double line);
    static Legend heatLegend();

private:
    const Ledger& ledger_;
    QRectF frame_;
    cv::Point2d centre_;
    double zoom_, line_;
};

} // namespace fissura
