#include "ui/panels/survey_panel.h"

#include "ui/convert.h"
#include "ui/language/core_messages.h"
#include "ui/map/picture.h"
#include "ui/style/colours.h"
#include "ui/style/theme.h"
#include "ui/style/wording.h"

#include <QKeyEvent>
#include <QPainter>
#include <QStyledItemDelegate>
#include <QTextDocument>

namespace fissura {

namespace {

constexpr QSize thumbnailSize(72, 54);
constexpr int padding = 5;

} // namespace

class SurveyPanel::Model : public QAbstractListModel {
public:
    Model(Document& document, QObject* parent) : QAbstractListModel(parent), document_(document) {
        connect(&document, &Document::imagesReset, this, [this] {
            beginResetModel();
            endResetModel();
        });
        connect(&document, &Document::imageChanged, this,
                [this](int row) { Q_EMIT dataChanged(index(row), index(row)); });
    }

    int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(document_.images().size());
    }

    QVariant data(const QModelIndex& index, int role) const override {
        const ImageEntry& image = document_.images()[index.row()];
        if (role == Qt::DisplayRole)
            return toQt(image.file.filename());
        if (role == Qt::ToolTipRole)
            return Qt::convertFromPlainText(
                toQt(image.file) + '\n' +
                (image.error.empty() ? Wording::scaleOf(image) : CoreMessages::translated(toQt(image.error))));
        return {};
    }

private:
    const Document& document_;
};

class SurveyPanel::Row : public QStyledItemDelegate {
public:
    explicit Row(SurveyPanel& panel) : QStyledItemDelegate(&panel), panel_(panel) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const override {
        return {thumbnailSize.width() * 2,
                std::max(thumbnailSize.height(), 3 * option.fontMetrics.height()) + 2 * padding};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const ImageEntry& image = panel_.document_.images()[index.row()];
        const bool selected = option.state.testFlag(QStyle::State_Selected);
        painter->save();
        if (selected)
            painter->fillRect(option.rect, option.palette.highlight());
        const QRect inner = option.rect.adjusted(padding, padding, -padding, -padding);
        paintThumbnail(*painter, {inner.topLeft(), thumbnailSize}, image);

        QRect line = inner.adjusted(thumbnailSize.width() + 2 * padding, 0, 0, 0);
        line.setHeight(inner.height() / 3);
        const auto write = [&](const QString& text, QPalette::ColorRole role) {
            painter->setPen(option.palette.color(selected ? QPalette::HighlightedText : role));
            painter->drawText(line, Qt::AlignVCenter,
                              option.fontMetrics.elidedText(text, Qt::ElideMiddle, line.width()));
            line.translate(0, line.height());
        };
        const auto tally = panel_.document_.tallyOf(image.id);
        write(index.data().toString(), QPalette::Text);
        write(isUnreadable(image) && image.error.empty() ? SurveyPanel::tr("File missing or unreadable")
                                                         : Wording::stateOf(image, tally),
              QPalette::PlaceholderText);
        if (tally && tally->findings > 0)
            write(SurveyPanel::tr("%1 of cracks").arg(Wording::crackLengthOf(image, *tally)),
                  QPalette::PlaceholderText);
        painter->restore();
    }

private:
    static QString keyOf(const ImageEntry& image) { return toQt(image.file) + toQt(image.fingerprint); }
    bool isUnreadable(const ImageEntry& image) const { return panel_.thumbnails_.hasFailed(keyOf(image)); }

    void paintThumbnail(QPainter& painter, const QRect& frame, const ImageEntry& image) const {
        const auto box = cv::Size(cv::Size2d(frame.width(), frame.height()) * (2 * panel_.devicePixelRatio()));
        const QImage thumbnail = panel_.thumbnails_.get(
            keyOf(image), [=] { return Picture(std::make_shared<const Imagery>(image)).thumbnail(box); });
        painter.fillRect(frame, colours::canvas);
        QRect fitted({}, thumbnail.size().scaled(frame.size(), Qt::KeepAspectRatio));
        fitted.moveCenter(frame.center());
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        painter.drawImage(fitted, thumbnail);

        const bool failed = image.state() == ImageState::Failed || isUnreadable(image);
        if (const auto tally = panel_.document_.tallyOf(image.id);
            failed || (image.state() == ImageState::Done && tally && tally->pending == 0)) {
            const QRect badge(frame.bottomRight() - QPoint(20, 20), QSize(19, 19));
            painter.setRenderHint(QPainter::Antialiasing);
            painter.setPen(Qt::NoPen);
            painter.setBrush(panel_.palette().base());
            painter.drawRoundedRect(badge, 4, 4);
            icon(failed ? "warning" : "accept").paint(&painter, badge.adjusted(2, 2, -2, -2));
        }
    }

    SurveyPanel& panel_;
};

SurveyPanel::SurveyPanel(Document& document) : document_(document) {
    setModel(new Model(document, this));
    setItemDelegate(new Row(*this));
    setUniformItemSizes(true);
    setFrameShape(NoFrame);
    setSelectionMode(ExtendedSelection);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setContextMenuPolicy(Qt::ActionsContextMenu);
    connect(&thumbnails_, &Thumbnails::arrived, viewport(), qOverload<>(&QWidget::update));
    for (const auto signal : {&Document::factsChanged, &Document::ledgerChanged})
        connect(&document, signal, viewport(), qOverload<>(&QWidget::update));
    connect(&document, &Document::currentChanged, this, &SurveyPanel::showCurrent);
    connect(&document, &Document::imagesReset, this, &SurveyPanel::showCurrent);
    connect(selectionModel(), &QItemSelectionModel::currentChanged, this, [this](const QModelIndex& index) {
        if (index.isValid())
            document_.setCurrent(document_.images()[index.row()].id);
    });
}

std::vector<ImageId> SurveyPanel::chosen() const {
    std::vector<ImageId> ids;
    for (const QModelIndex& index : selectedIndexes())
        ids.push_back(document_.images()[index.row()].id);
    if (ids.empty() && document_.current() != nullptr)
        ids.push_back(document_.current()->id);
    return ids;
}

bool SurveyPanel::event(QEvent* event) {
    // Here, Select All means the images.
    if (event->type() == QEvent::ShortcutOverride && dynamic_cast<QKeyEvent&>(*event).matches(QKeySequence::SelectAll))
        event->accept();
    return QListView::event(event);
}

void SurveyPanel::renewThumbnails() {
    thumbnails_.clear();
    viewport()->update();
}

void SurveyPanel::showCurrent() {
    if (const ImageEntry* image = document_.current())
        if (const int row = document_.indexOf(image->id); row != currentIndex().row())
            selectionModel()->setCurrentIndex(model()->index(row, 0), QItemSelectionModel::ClearAndSelect);
}

} // namespace fissura
