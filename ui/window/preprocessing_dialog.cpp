#include "ui/window/preprocessing_dialog.h"

#include "ui/convert.h"
#include "ui/window/asking.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QLineEdit>
#include <opencv2/imgproc.hpp>

namespace fissura {

namespace {

/// The histograms are of the middle of the view, up to this many pixels a side.
constexpr int widestSample = 2048;
constexpr int levelsPerBin = 4;

/// In percent of the pixels under `mask`.
QList<QPointF> histogramOf(const cv::Mat1b& grey, const cv::Mat1b& mask) {
    cv::Mat1f counts;
    cv::calcHist(std::vector<cv::Mat>{grey}, {0}, mask, counts, {256 / levelsPerBin}, {0, 256});
    const double total = cv::sum(counts)[0];
    QList<QPointF> points;
    for (int bin = 0; total > 0 && std::cmp_less(bin, counts.total()); ++bin)
        points << QPointF(bin * levelsPerBin, 100 * counts(bin) / total);
    return points;
}

} // namespace

PreprocessingDialog::PreprocessingDialog(Workspace& workspace)
    : QDialog(&workspace.centre), workspace_(workspace), grid_(new QGridLayout), text_(new QLineEdit),
      histograms_(new ChartView) {
    setWindowTitle(tr("Preview Preprocessing"));
    setAttribute(Qt::WA_DeleteOnClose);
    addMethod("gaussian", tr("Gaussian"), {{tr("size "), 3, 31, 7, 2}, {tr("σ "), 0.1, 10, 0.8, 0.1}});
    addMethod("median", tr("Median"), {{tr("size "), 3, 31, 3, 2}});
    addMethod("bilateral", tr("Bilateral"),
              {{tr("diameter "), 2, 31, 5, 1}, {tr("colour σ "), 1, 255, 75, 5}, {tr("space σ "), 1, 255, 75, 5}});
    addMethod("threshold", tr("Grey threshold"), {{tr("to zero up to "), 0, 254, 107, 1}});
    text_->setReadOnly(true);
    auto* layout = new QFormLayout(this);
    layout->addRow(plainLabel(tr("A box model uses the filters that it was trained with. This only shows what they do, "
                                 "at the size that is on screen.")));
    layout->addRow(grid_);
    layout->addRow("--preprocess", text_);
    layout->addRow(histograms_);
    connect(&workspace.map, &MapView::viewChanged, &counting_, &Pacer::outdate);
    connect(this, &QDialog::finished, this, [this] { preview(Preprocessing()); });
    apply();
}

void PreprocessingDialog::addMethod(const QString& method, const QString& name, const std::vector<Number>& numbers) {
    auto* used = new QCheckBox(name);
    used->setObjectName(method);
    const int row = grid_->rowCount();
    grid_->addWidget(used, row, 0);
    connect(used, &QCheckBox::toggled, this, &PreprocessingDialog::apply);
    QList<NumberBox*> boxes;
    for (const Number& number : numbers) {
        NumberBox* box =
            boxes.emplace_back(numberBox(number.least, number.most, number.step < 1 ? 1 : 0, number.usual, {}));
        box->setPrefix(number.name);
        box->setSingleStep(number.step);
        box->setKeyboardTracking(false);
        grid_->addWidget(box, row, static_cast<int>(boxes.size()));
        connect(box, &NumberBox::valueChanged, this, [=, this](double value) {
            if (number.step == 2)
                box->setValue(qRound(value) | 1);
            used->setChecked(true);
            apply();
        });
    }
    methods_.emplace_back([=] {
        QString text = method;
        for (const NumberBox* box : boxes)
            text += ':' + QString::number(box->value());
        return used->isChecked() ? text : QString();
    });
}

void PreprocessingDialog::preview(const Preprocessing& preprocessing) {
    LayerStyle style = workspace_.map.layers().style();
    style.preprocessing = preprocessing;
    workspace_.map.layers().setStyle(style);
}

void PreprocessingDialog::apply() {
    QStringList steps;
    for (const auto& method : methods_)
        steps << method();
    steps.removeAll(QString());
    const Preprocessing preprocessing(steps.empty() ? "none" : steps.join('+').toStdString());
    text_->setText(toQt(preprocessing.text()));
    preview(preprocessing);
    counting_.outdate();
}

void PreprocessingDialog::count() {
    const Document& document = workspace_.document;
    const Viewport& view = workspace_.map.viewport();
    const cv::Rect area =
        document.current() != nullptr
            ? toCv(view.visible()) & around(toCv(view.centre), widestSample / 2) & document.current()->bounds()
            : cv::Rect();
    if (area.empty())
        return;
    counting_.worker().run(
        [area, image = *document.current(), imagery = document.imagery(), project = document.project(),
         filter = workspace_.map.layers().style().preprocessing] {
            cv::Mat1b grey;
            cv::cvtColor(filter(imagery->read(area).rgb), grey, cv::COLOR_RGB2GRAY);
            const cv::Mat1b cracks =
                project->with([&](Project& opened) { return storedMask(opened, image).effective(area); });
            return Chart{.title = tr("Grey levels in view, % of the pixels"),
                         .across = tr("Grey level"),
                         .series = {{tr("Crack"), seriesColour(3), histogramOf(grey, cracks)},
                                    {tr("Background"), seriesColour(0), histogramOf(grey, ~cracks)}}};
        },
        [this](Chart chart) { histograms_->setChart(std::move(chart)); });
}

} // namespace fissura
