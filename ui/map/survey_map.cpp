#include "ui/map/survey_map.h"

#include "ui/convert.h"
#include "ui/map/furniture.h"
#include "ui/style/wording.h"

#include <QMouseEvent>
#include <QTextDocument>

namespace fissura {

namespace {

constexpr int legendHeight = 48;
constexpr std::size_t worstPlaces = 5;

bool isSectioned(const Ledger& ledger) {
    return ledger.layout->sections.size() > 1;
}

} // namespace

SurveyMap::SurveyMap(Document& document) : document_(document) {
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    connect(&document, &Document::ledgerChanged, this, qOverload<>(&QWidget::update));
    connect(&document, &Document::currentChanged, this, qOverload<>(&QWidget::update));
}

void SurveyMap::fit() {
    view_.reset();
    update();
}

std::optional<SiteMap> SurveyMap::map() const {
    const Ledger* ledger = document_.ledger();
    if (ledger == nullptr || SiteMap::boundsOf(*ledger).empty())
        return {};
    const QRectF frame = rect().adjusted(0, 0, 0, -legendHeight);
    return view_ ? SiteMap(*ledger, frame, view_->first, view_->second, 1) : SiteMap::fitted(*ledger, frame, 1);
}

void SurveyMap::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillRect(rect(), palette().base());
    const auto shown = map();
    if (!shown) {
        drawLabel(painter, rect().center(),
                  document_.ledger() == nullptr ? tr("Summing up the survey…")
                                                : tr("No image has a place on the map. That takes a georeference, or a "
                                                     "photo's position, heading and scale."));
        return;
    }
    const Ledger& ledger = *document_.ledger();
    isSectioned(ledger) ? shown->paintSectionHeat(painter) : shown->paintImageHeat(painter);
    shown->paintFlight(painter, document_.images());
    shown->paintCentrelines(painter);
    if (const auto current = ledger.entries.find(document_.current() != nullptr ? document_.current()->id : 0);
        current != ledger.entries.end())
        if (const auto& place = current->second.place)
            painter.strokePath(shown->toScreen(place->footprint), QPen(palette().color(QPalette::Link), 2.5));
    paintWorst(painter, *shown);
    shown->paintScaleAndNorth(painter, 1, tr("m"));

    const QRect strip(0, height() - legendHeight, width(), legendHeight);
    painter.fillRect(strip, palette().window());
    painter.setPen(palette().color(QPalette::WindowText));
    Legend legend = SiteMap::heatLegend();
    legend.insert(legend.begin(),
                  {QColor(), tr("%1 of cracks. Cracked:").arg(Wording::metres(ledger.total.tally.crackMetres))});
    legend.emplace_back(QColor(), tr("1 to %1 are the worst places").arg(worstPlaces));
    if (const auto unplaced =
            std::ranges::count_if(ledger.entries, [](const auto& each) { return !each.second.place; }))
        legend.emplace_back(QColor(), tr("Images with no place: %L1").arg(unplaced));
    paintLegend(painter, strip.adjusted(10, 6, 0, 0), legend);
}

void SurveyMap::paintWorst(QPainter& painter, const SiteMap& map) const {
    const Ledger& ledger = *document_.ledger();
    std::multimap<double, const Region*, std::greater<>> worst;
    if (isSectioned(ledger))
        for (const auto& [place, totals] : ledger.total.sections)
            worst.emplace(totals.crackedArea, &ledger.layout->sections[place].region);
    else
        for (const auto& [id, entry] : ledger.entries)
            if (entry.place)
                worst.emplace(entry.account.whole.crackedArea, &entry.place->footprint);
    for (std::size_t rank = 0; const auto& [cracked, region] : worst)
        if (cracked > 0 && ++rank <= worstPlaces)
            map.paintPin(painter, region->innerPoint(), QString::number(rank));
}

ImageId SurveyMap::imageAt(cv::Point2d place) const {
    ImageId found = 0;
    for (const auto& [id, entry] : document_.ledger()->entries)
        if (entry.place && entry.place->footprint.contains(place) &&
            (found == 0 || entry.counted.contains(entry.place->placement.toPixel(place))))
            found = id;
    return found;
}

void SurveyMap::wheelEvent(QWheelEvent* event) {
    if (const auto shown = map()) {
        const double zoom = std::clamp(shown->zoom() * std::pow(1.25, event->angleDelta().y() / 120.0), 1e-4, 2e3);
        const cv::Point2d fixed = shown->toPlane(event->position());
        view_ = {fixed + (shown->centre() - fixed) * (shown->zoom() / zoom), zoom};
        update();
    }
}

void SurveyMap::mousePressEvent(QMouseEvent* event) {
    pressed_ = grabbed_ = event->position();
}

void SurveyMap::mouseMoveEvent(QMouseEvent* event) {
    const auto shown = map();
    if (!shown)
        return;
    const cv::Point2d place = shown->toPlane(event->position());
    if (event->buttons() != Qt::NoButton) {
        view_ = {shown->centre() + shown->toPlane(std::exchange(grabbed_, event->position())) - place, shown->zoom()};
        update();
        return;
    }
    QStringList lines;
    const Ledger& ledger = *document_.ledger();
    for (std::size_t i = 0; i < ledger.layout->sections.size(); ++i)
        if (ledger.layout->sections[i].region.contains(place))
            lines << Wording::of(ledger.layout->sections[i], ledger.total.section(i));
    if (const int index = document_.indexOf(imageAt(place)); index >= 0)
        lines << toQt(document_.images()[index].name());
    setToolTip(lines.empty() ? QString() : Qt::convertFromPlainText(lines.join('\n')));
}

void SurveyMap::mouseReleaseEvent(QMouseEvent* event) {
    const auto shown = map();
    if (!shown || (event->position() - pressed_).manhattanLength() > 5)
        return;
    const cv::Point2d place = shown->toPlane(event->position());
    if (const ImageId id = imageAt(place); id != 0)
        if (const auto placed = document_.ledger()->entries.at(id).place) {
            document_.setCurrent(id);
            Q_EMIT placeChosen(toQt(placed->placement.toPixel(place)));
        }
}

} // namespace fissura
