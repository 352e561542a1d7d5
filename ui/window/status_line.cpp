#include "ui/window/status_line.h"

#include "ui/convert.h"
#include "ui/panels/parts.h"
#include "ui/style/theme.h"
#include "ui/style/wording.h"

#include <QBoxLayout>
#include <QProgressBar>
#include <QToolButton>
#include <QtMath>

namespace fissura {

StatusLine::StatusLine(MapView& map, Jobs& jobs)
    : map_(map), jobs_(jobs), message_(plainLabel()), activity_(new QLabel), position_(new QLabel), scale_(new QLabel),
      progress_(new QProgressBar), job_(new QWidget) {
    message_->setObjectName("message");
    message_->setWordWrap(false);
    message_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    position_->setObjectName("position");
    progress_->setFixedSize(140, 8);
    progress_->setTextVisible(false);
    auto* stop = new QToolButton;
    stop->setObjectName("stop");
    stop->setIcon(icon("reject"));
    stop->setAutoRaise(true);
    stop->setToolTip(tr("Stop"));
    auto* jobLayout = new QHBoxLayout(job_);
    jobLayout->setContentsMargins({});
    for (QWidget* part : std::initializer_list<QWidget*>{activity_, progress_, stop})
        jobLayout->addWidget(part);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(6, 0, 6, 0);
    layout->setSpacing(18);
    layout->addWidget(message_, 1);
    for (QWidget* part : std::initializer_list<QWidget*>{job_, position_, scale_})
        layout->addWidget(part);
    setMinimumHeight(job_->sizeHint().height());
    job_->hide();

    restoreHint_.setSingleShot(true);
    connect(&restoreHint_, &QTimer::timeout, this, [this] { message_->setText(hint_); });
    connect(stop, &QToolButton::clicked, &jobs, &Jobs::cancel);
    connect(&jobs, &Jobs::progressed, this, &StatusLine::showProgress);
    connect(&jobs, &Jobs::finished, this, &StatusLine::say);
    connect(&jobs, &Jobs::idle, job_, &QWidget::hide);
    connect(&map, &MapView::pointedAt, this, &StatusLine::showPosition);
    connect(&map, &MapView::viewChanged, position_, &QLabel::clear);
    connect(&map, &MapView::viewChanged, this, &StatusLine::showScale);
    connect(&map.document(), &Document::factsChanged, this, &StatusLine::showScale);
}

void StatusLine::setHint(const QString& hint) {
    message_->setText(hint_ = hint);
}

void StatusLine::say(const QString& message) {
    message_->setText(message);
    restoreHint_.start(std::chrono::seconds(10));
}

void StatusLine::showProgress(const QString& activity, double fraction, double secondsLeft) {
    QStringList parts{activity};
    if (secondsLeft >= 0)
        parts << Wording::timeLeft(secondsLeft);
    if (jobs_.unfinished() > 1)
        parts << tr("%L1 more in the queue").arg(jobs_.unfinished() - 1);
    activity_->setText(parts.join(" · "));
    progress_->setRange(0, secondsLeft < 0 ? 0 : 1000);
    progress_->setValue(qRound(1000 * fraction));
    job_->show();
}

void StatusLine::showPosition(QPointF point) {
    const auto& ground = map_.ground();
    if (!ground)
        return;
    QString text = tr("x %1  y %2").arg(qFloor(point.x())).arg(qFloor(point.y()));
    if (const auto place = ground->lonLatOf(toCv(point)))
        text += "   " + Wording::of(*place);
    position_->setText(text);
}

void StatusLine::showScale() {
    const ImageEntry* image = map_.document().current();
    const auto facts = map_.document().facts();
    scale_->setToolTip(image != nullptr && facts ? Wording::resolutionOf(image->scale, facts->assessor.layout->plan)
                                                 : QString());
    const double zoom = map_.viewport().zoom * map_.devicePixelRatio();
    scale_->setText(image != nullptr ? Wording::scaleOf(*image) + "   " + Wording::percent(zoom) : QString());
}

} // namespace fissura
