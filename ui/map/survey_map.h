#pragma once

#include "ui/document/document.h"
#include "ui/report/site_map.h"

#include <QWidget>

namespace fissura {

/// The whole survey from above: the flight, how cracked each section or image is, and the worst places.
class SurveyMap : public QWidget {
    Q_OBJECT

public:
    explicit SurveyMap(Document& document);

    void fit();
    /// Null until the survey has been summed.
    std::optional<SiteMap> map() const;

Q_SIGNALS:
    /// The user clicked a place, which is this point of the image that is now current.
    void placeChosen(QPointF inImage);

protected:
    void paintEvent(QPaintEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    /// The image that counts that ground, or else any that shows it. Zero if there is none.
    ImageId imageAt(cv::Point2d place) const;
    void paintWorst(QPainter& painter, const SiteMap& map) const;

    Document& document_;
    /// The centre and the zoom, once the user has moved the map.
    std::optional<std::pair<cv::Point2d, double>> view_;
    QPointF pressed_, grabbed_;
};

} // namespace fissura
