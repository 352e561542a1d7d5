#include "ui/panels/contact_sheet.h"

#include "ui/convert.h"
#include "ui/map/renderers.h"
#include "ui/style/colours.h"
#include "ui/style/wording.h"

#include <QPainter>
#include <QStyledItemDelegate>

namespace fissura {

namespace {

constexpr int pictureSide = 148;
constexpr int padding = 4;

} // namespace

class ContactSheet::Card : public QStyledItemDelegate {
public:
    Card(ContactSheet& sheet, const Document& document)
        : QStyledItemDelegate(&sheet), sheet_(sheet), document_(document) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const override {
        return {pictureSide + 2 * padding, pictureSide + 3 * padding + option.fontMetrics.height()};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const Finding& finding = *sheet_.model_.at(index.row());
        const bool selected = option.state.testFlag(QStyle::State_Selected);
        painter->save();
        painter->setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
        painter->setPen(Qt::NoPen);
        painter->setBrush(selected ? option.palette.highlight() : option.palette.window());
        painter->drawRoundedRect(option.rect, 5, 5);
        painter->translate(option.rect.topLeft() + QPoint(padding, padding));
        painter->setPen(option.palette.color(selected ? QPalette::HighlightedText : QPalette::Text));
        const QRect caption(0, pictureSide + padding, pictureSide, option.fontMetrics.height());
        const QString size = Wording::sizeOf(finding);
        const QString remark = finding.status != Status::Pending ? Wording::of(finding.status)
                               : finding.kind == Kind::Crack     ? Wording::widthOf(finding)
                                                                 : Wording::shortNameOf(finding);
        const int room = pictureSide - option.fontMetrics.horizontalAdvance(size) - padding;
        painter->drawText(caption, Qt::AlignLeft, size);
        painter->drawText(caption, Qt::AlignRight, option.fontMetrics.elidedText(remark, Qt::ElideRight, room));
        paintPicture(*painter, finding);
        painter->restore();
    }

private:
    void paintPicture(QPainter& painter, const Finding& finding) const {
        const auto picture = sheet_.layers_.picture();
        if (!picture)
            return;
        const ImageEntry& image = *document_.current();
        const cv::Rect square = windowAround(finding, image.size, {pictureSide, pictureSide}, 0.25);
        const cv::Rect area = square & image.bounds();
        const Viewport view{.centre = toQt(square).topLeft(), .zoom = static_cast<double>(pictureSide) / square.width};
        const double scale = std::min(1.0, view.zoom * sheet_.devicePixelRatio());
        const cv::Size size(cvCeil(area.width * scale), cvCeil(area.height * scale));
        const QString key = QString("%1 %2 %3 %4").arg(image.id).arg(area.x).arg(area.y).arg(square.width);
        const QImage thumbnail = sheet_.thumbnails_.get(key, [=] { return toQt(picture->render(area, size)); });
        const auto drawBare = [&] {
            painter.fillRect(0, 0, pictureSide, pictureSide, colours::canvas);
            painter.drawImage(view.toScreen(toQt(area)), thumbnail);
        };
        drawBare();
        if (sheet_.bare_ || thumbnail.isNull())
            return;
        painter.setClipRect(0, 0, pictureSide, pictureSide);
        const QColor outline = finding.status == Status::Pending ? colours::selection : colours::of(finding.status);
        drawReveal(painter, finding, view, outline, drawBare);
        painter.setPen(Qt::white);
        const QString number = QString::number(finding.number());
        const QRect corner(QPoint(), painter.fontMetrics().size(0, number) + QSize(8, 0));
        painter.fillRect(corner, QColor(0, 0, 0, 130));
        painter.drawText(corner, Qt::AlignCenter, number);
    }

    ContactSheet& sheet_;
    const Document& document_;
};

ContactSheet::ContactSheet(Document& document, FindingsModel& model, const MapLayers& layers)
    : model_(model), layers_(layers) {
    setModel(&model);
    setSelectionModel(&model.selectionModel());
    setItemDelegate(new Card(*this, document));
    setFlow(LeftToRight);
    setWrapping(true);
    setResizeMode(Adjust);
    setUniformItemSizes(true);
    setSpacing(4);
    setFrameShape(NoFrame);
    setSelectionMode(ExtendedSelection);
    setSelectionBehavior(SelectRows);
    setVerticalScrollMode(ScrollPerPixel);
    connect(&thumbnails_, &Thumbnails::arrived, viewport(), qOverload<>(&QWidget::update));
    connect(&document, &Document::currentChanged, &thumbnails_, &Thumbnails::clear);
    connect(&layers, &MapLayers::pictureCompleted, this, [this] {
        thumbnails_.clear();
        viewport()->update();
    });
    connect(&document, &Document::selectionChanged, this, [this] {
        if (const auto span = model_.selectedSpan(); isVisible() && span && span->first == span->second)
            scrollTo(model_.index(span->first, 0));
    });
}

void ContactSheet::setBare(bool bare) {
    bare_ = bare;
    viewport()->update();
}

} // namespace fissura
