#include "ui/window/fine_tuning_dialog.h"

#include "ui/charts/learning.h"
#include "ui/language/core_messages.h"
#include "ui/style/wording.h"
#include "ui/window/asking.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QProgressBar>
#include <QPushButton>
#include <QScreen>
#include <QScrollArea>

namespace fissura {

namespace {

constexpr int pictureSide = 290;

QPushButton* button(const char* name, const QString& text) {
    auto* made = new QPushButton(text);
    made->setObjectName(name);
    made->setAutoDefault(false);
    return made;
}

QHBoxLayout* row(const QList<QWidget*>& widgets, const QList<QWidget*>& stretched) {
    auto* layout = new QHBoxLayout;
    for (QWidget* widget : widgets)
        layout->addWidget(widget, stretched.contains(widget) ? 1 : 0);
    return layout;
}

} // namespace

FineTuningDialog::FineTuningDialog(Document& document, const Engine& engine, QWidget& parent)
    : QDialog(&parent), kind_(new QComboBox), minutes_(numberBox(0.05, 1440, 2, 3, tr(" min"))),
      start_(button("start", tr("Start"))), stop_(button("stop", tr("Stop"))),
      keep_(button("keep", tr("Keep the Old Model"))), adopt_(button("adopt", tr("Use the New Model"))),
      progress_(new QProgressBar), tiles_(plainLabel()), message_(plainLabel()), loss_(new ChartView),
      score_(new ChartView), pictures_(new QScrollArea), tuner_(document, engine) {
    setWindowTitle(tr("Fine-Tune"));
    resize(QSize(960, 820).boundedTo(screen()->availableSize() * 0.9));
    kind_->addItems({tr("Crack masks"), tr("Boxes")});
    message_->setObjectName("message");
    tiles_->setObjectName("tiles");
    progress_->setRange(0, 1000);
    progress_->setTextVisible(false);
    QLabel* guide =
        plainLabel(tr("Fine-tuning teaches a copy of the model with the tiles that you have finished.\n\n"
                      "1. In the main window, press N for a tile, and correct every crack and box in it.\n"
                      "2. Press Y to finish it for training, or U for validation. Twenty and five are a good start.\n"
                      "3. Start here, compare the two models on the validation tiles, and choose one."));
    guide->setAlignment(Qt::AlignTop);
    guide->setMargin(24);
    pictures_->setWidget(guide);
    pictures_->setWidgetResizable(true);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(row({kind_, minutes_, start_, stop_, progress_, tiles_}, {progress_, tiles_}));
    layout->addLayout(row({loss_, score_}, {}));
    layout->addWidget(pictures_, 1);
    layout->addLayout(row({message_, keep_, adopt_}, {message_}));
    loss_->hide();
    score_->hide();

    connect(start_, &QPushButton::clicked, this, &FineTuningDialog::start);
    connect(stop_, &QPushButton::clicked, &tuner_, &FineTuner::stop);
    connect(keep_, &QPushButton::clicked, this,
            [this] { enter(State::Ready, tr("The project keeps its old model.")); });
    connect(adopt_, &QPushButton::clicked, this, [this] {
        tuner_.adopt();
        enter(State::Ready, tr("The project now holds the new model, and detects with it. Detect Again (Shift+F5) "
                               "redoes finished images."));
    });
    follow(document);
    enter(State::Ready, {});
}

void FineTuningDialog::follow(Document& document) {
    connect(&document, &Document::factsChanged, this, [this] {
        if (isVisible())
            tuner_.countTiles();
    });
    connect(&tuner_, &FineTuner::counted, this, [this](int training, int validation) {
        tiles_->setText(tr("Finished tiles: %L1 for training and %L2 for validation").arg(training).arg(validation));
    });
    connect(&tuner_, &FineTuner::progressed, this, [this](double fraction, double secondsLeft) {
        progress_->setValue(qRound(1000 * fraction));
        message_->setText(secondsLeft > 0
                              ? tr("Training, %1. You can close this and work on.").arg(Wording::timeLeft(secondsLeft))
                              : tr("Scoring the new model…"));
    });
    connect(&tuner_, &FineTuner::learned, this, [this](const Curve& curve) {
        loss_->setChart(LearningCharts::loss(curve));
        loss_->show();
        score_->show();
        // The guide, or the last comparison.
        delete pictures_->takeWidget();
    });
    connect(&tuner_, &FineTuner::validated, this, &FineTuningDialog::showScore);
    connect(&tuner_, &FineTuner::compared, this, &FineTuningDialog::showComparison);
    connect(&tuner_, &FineTuner::failed, this,
            [this](const QString& message) { enter(State::Ready, CoreMessages::translated(message)); });
}

void FineTuningDialog::showEvent(QShowEvent* event) {
    QDialog::showEvent(event);
    tuner_.countTiles();
    if (!isUnderWay())
        message_->clear();
}

void FineTuningDialog::enter(State state, const QString& message) {
    state_ = state;
    for (QWidget* setting : std::initializer_list<QWidget*>{kind_, minutes_, start_})
        setting->setEnabled(state == State::Ready);
    stop_->setEnabled(state == State::Training);
    for (QPushButton* choice : {keep_, adopt_})
        choice->setVisible(state == State::Choosing);
    tiles_->setVisible(state != State::Training);
    progress_->setVisible(state == State::Training);
    progress_->setValue(0);
    message_->setText(message);
}

QString FineTuningDialog::scoreName() const {
    return kind_->currentIndex() == 0 ? tr("IoU") : tr("mAP50");
}

void FineTuningDialog::start() {
    enter(State::Training, tr("Scoring the old model…"));
    loss_->setChart(LearningCharts::loss({}));
    score_->setChart({.title = tr("%1 on the validation tiles, %").arg(scoreName()),
                      .across = tr("Minutes"),
                      .series = {{.colour = seriesColour(2)}},
                      .reach = 100});
    tuner_.start(static_cast<ModelKind>(kind_->currentIndex()), minutes_->value());
}

void FineTuningDialog::showScore(double fraction, double score) {
    Chart chart = score_->chart();
    chart.series.front().points << QPointF(fraction * minutes_->value(), 100 * score);
    score_->setChart(std::move(chart));
}

void FineTuningDialog::showComparison(const FineTuner::Comparison& comparison) {
    const auto scoreOf = [&](const FineTuner::Trial& trial) {
        return trial.score ? tr("%1 %L2 %").arg(scoreName()).arg(100 * *trial.score, 0, 'f', 1) : tr("no score");
    };
    auto* sheet = new QWidget;
    auto* grid = new QGridLayout(sheet);
    grid->setAlignment(Qt::AlignTop);
    for (int column = 0; const auto& [title, pictures] :
                         {std::pair{tr("Yours"), comparison.truths},
                          {tr("Old model: %1").arg(scoreOf(comparison.before)), comparison.before.pictures},
                          {tr("New model: %1").arg(scoreOf(comparison.after)), comparison.after.pictures}}) {
        grid->addWidget(plainLabel(title), 0, column);
        for (int line = 1; QImage picture : pictures) {
            picture.setDevicePixelRatio(static_cast<double>(std::max(picture.width(), picture.height())) / pictureSide);
            auto* label = new QLabel;
            label->setPixmap(QPixmap::fromImage(picture));
            grid->addWidget(label, line++, column);
        }
        ++column;
    }
    pictures_->setWidget(sheet);
    enter(State::Choosing, (comparison.after.score > comparison.before.score
                                ? tr("The new model is better on the validation tiles: %2, from %1.")
                                : tr("The new model is no better on the validation tiles: %2, from %1."))
                               .arg(scoreOf(comparison.before), scoreOf(comparison.after)));
    show();
}

} // namespace fissura
