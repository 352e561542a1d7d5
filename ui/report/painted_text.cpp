#include "ui/report/painted_text.h"

#include <QPaintEngine>

namespace fissura {

namespace {

/// Keeps text, and drops all else.
class Reader : public QPaintEngine {
public:
    Reader() : QPaintEngine(AllFeatures) {}

    bool begin(QPaintDevice* /*device*/) override { return true; }
    bool end() override { return true; }
    Type type() const override { return User; }
    void updateState(const QPaintEngineState& /*state*/) override {}
    void drawImage(const QRectF& /*area*/, const QImage& /*picture*/, const QRectF& /*part*/,
                   Qt::ImageConversionFlags /*flags*/) override {}
    void drawPixmap(const QRectF& /*area*/, const QPixmap& /*picture*/, const QRectF& /*part*/) override {}
    void drawPath(const QPainterPath& /*path*/) override {}
    using QPaintEngine::drawPolygon;
    void drawPolygon(const QPointF* /*points*/, int /*count*/, PolygonDrawMode /*mode*/) override {}
    void drawTextItem(const QPointF& /*place*/, const QTextItem& item) override { text += item.text() + ' '; }

    QString text;
};

/// The image only answers Qt's questions about the device.
struct Sheet : QImage {
    Sheet() : QImage(1, 1, Format_RGB32) {}
    QPaintEngine* paintEngine() const override { return &reader; }

    mutable Reader reader;
};

} // namespace

QString paintedText(const std::function<void(QPainter&)>& paint) {
    Sheet sheet;
    QPainter painter(&sheet);
    paint(painter);
    return sheet.reader.text;
}

} // namespace fissura
