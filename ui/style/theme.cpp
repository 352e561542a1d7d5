#include "ui/style/theme.h"

#include <QApplication>
#include <QFile>
#include <QIconEngine>
#include <QPainter>
#include <QPixmapCache>
#include <QStyle>
#include <QStyleHints>
#include <QSvgRenderer>

namespace fissura {

namespace {

QPalette paletteFor(bool dark) {
    const auto pick = [dark](QRgb light, QRgb inDark) { return QColor(dark ? inDark : light); };
    QPalette palette(pick(0xf7f8fa, 0x3a3e45), pick(0xf0f1f4, 0x2c2f35));
    palette.setColor(QPalette::Base, pick(0xffffff, 0x222428));
    palette.setColor(QPalette::AlternateBase, pick(0xf6f7f9, 0x272a2f));
    for (const auto role : {QPalette::Highlight, QPalette::Accent})
        palette.setColor(role, pick(0x1f6fd0, 0x3579cf));
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, pick(0x1f6fd0, 0x7db4f5));
    palette.setColor(QPalette::PlaceholderText, pick(0x656c76, 0x9da4ae));
    palette.setColor(QPalette::Mid, pick(0xcfd3d9, 0x484d55));
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(role, pick(0x1d2126, 0xe6e8eb));
        palette.setColor(QPalette::Disabled, role, pick(0xa4a9b1, 0x6c727b));
    }
    return palette;
}

/// Draws an SVG whose `currentColor` stands for the text colour.
class ThemedIcon : public QIconEngine {
public:
    explicit ThemedIcon(QString name) : name_(std::move(name)) {}

    QIconEngine* clone() const override { return new ThemedIcon(name_); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override {
        painter->drawPixmap(rect, pixmap(rect.size() * painter->device()->devicePixelRatio(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State /*state*/) override {
        const auto group = mode == QIcon::Disabled ? QPalette::Disabled : QPalette::Active;
        const QString colour = QApplication::palette().color(group, QPalette::WindowText).name();
        const QString key = name_ + colour + QString::number(size.width());
        QPixmap drawn;
        if (QFile file(":/icons/" + name_ + ".svg"); !QPixmapCache::find(key, &drawn) && file.open(QFile::ReadOnly)) {
            drawn = QPixmap(size);
            drawn.fill(Qt::transparent);
            QPainter painter(&drawn);
            QSvgRenderer(file.readAll().replace("currentColor", colour.toLatin1())).render(&painter);
            painter.end();
            QPixmapCache::insert(key, drawn);
        }
        return drawn;
    }

private:
    QString name_;
};

} // namespace

void setTheme(Qt::ColorScheme scheme) {
    static QMetaObject::Connection following;
    QObject::disconnect(following);
    const auto apply = [](Qt::ColorScheme shown) {
        QApplication::setPalette(paletteFor(shown == Qt::ColorScheme::Dark));
    };
    QStyleHints* hints = QGuiApplication::styleHints();
    if (QApplication::style()->name() != "fusion")
        QApplication::setStyle("Fusion");
    hints->setColorScheme(scheme);
    apply(scheme == Qt::ColorScheme::Unknown ? hints->colorScheme() : scheme);
    if (scheme == Qt::ColorScheme::Unknown)
        following = QObject::connect(hints, &QStyleHints::colorSchemeChanged, hints, apply);
}

QIcon icon(const QString& name) {
    return QIcon(new ThemedIcon(name));
}

QIcon swatch(const QColor& colour) {
    static std::map<QRgb, QImage> drawn;
    QImage& image = drawn[colour.rgba()];
    if (image.isNull()) {
        image = QImage(48, 48, QImage::Format_ARGB32_Premultiplied);
        image.fill(Qt::transparent);
        QPainter painter(&image);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(colour.darker(150), 3));
        painter.setBrush(colour);
        painter.drawRoundedRect(QRectF(9, 9, 30, 30), 7, 7);
    }
    const QPixmap pixmap = QPixmap::fromImage(image);
    QIcon result(pixmap);
    result.addPixmap(pixmap, QIcon::Selected);
    return result;
}

} // namespace fissura
