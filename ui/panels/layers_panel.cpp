#include "ui/panels/layers_panel.h"

#include "ui/style/colours.h"
#include "ui/style/theme.h"
#include "ui/style/wording.h"

#include <QCheckBox>
#include <QComboBox>
#include <QGridLayout>
#include <QLabel>
#include <QPushButton>
#include <QSlider>
#include <QStackedWidget>

namespace fissura {

namespace {

QSlider* slider(int least, int most, int value) {
    auto* made = new QSlider(Qt::Horizontal);
    made->setRange(least, most);
    made->setValue(value);
    return made;
}

} // namespace

LayersPanel::LayersPanel(Document& document, MapLayers& layers)
    : document_(document), layers_(layers), grid_(new QGridLayout), sensitivity_(slider(5, 90, 50)),
      sensitivityLabel_(new QLabel) {
    addLayer("centrelines", tr("Centrelines"), &LayerStyle::centrelines);
    addColouring();
    addLayer("mask", tr("Mask"), &LayerStyle::mask);
    addRow(legend({{colours::foundMask, tr("Detected")}, {colours::forcedMask, tr("Confirmed")}}), nullptr);
    addSensitivity();
    addLayer("boxes", tr("Boxes"), &LayerStyle::boxes);
    addLayer("roadLayer", tr("Road"), &LayerStyle::road);
    addLayer("sections", tr("Sections"), &LayerStyle::sections);
    addLayer("imagery", tr("Imagery"), &LayerStyle::imagery);
    addAdjustment(tr("Brightness"), &LayerStyle::brightness);
    addAdjustment(tr("Contrast"), &LayerStyle::contrast);
    grid_->setRowStretch(grid_->rowCount(), 1);
    grid_->setColumnStretch(1, 1);
    grid_->setContentsMargins(8, 0, 8, 6);
    grid_->setVerticalSpacing(5);
    auto* content = new QWidget;
    content->setLayout(grid_);
    setWidget(content);
    setWidgetResizable(true);
    setFrameShape(NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
}

void LayersPanel::restyle(const std::function<void(LayerStyle&)>& change) {
    LayerStyle style = layers_.style();
    change(style);
    layers_.setStyle(style);
}

void LayersPanel::addRow(QWidget* left, QWidget* right) {
    const int row = grid_->rowCount();
    if (left != nullptr)
        grid_->addWidget(left, row, 0, 1, right != nullptr ? 1 : 2);
    if (right != nullptr)
        grid_->addWidget(right, row, 1);
}

void LayersPanel::addLayer(const QString& objectName, const QString& name, LayerStyle::Showing LayerStyle::* layer) {
    const LayerStyle::Showing showing = layers_.style().*layer;
    auto* visible = new QCheckBox(name);
    QFont bold = visible->font();
    bold.setBold(true);
    visible->setFont(bold);
    visible->setObjectName(objectName);
    visible->setChecked(showing.visible);
    QSlider* opacity = slider(0, 100, qRound(100 * showing.opacity));
    opacity->setToolTip(tr("Opacity"));
    grid_->setRowMinimumHeight(grid_->rowCount(), 4);
    addRow(visible, opacity);
    connect(visible, &QCheckBox::toggled, this,
            [=, this](bool checked) { restyle([&](LayerStyle& style) { (style.*layer).visible = checked; }); });
    connect(opacity, &QSlider::valueChanged, this,
            [=, this](int percent) { restyle([&](LayerStyle& style) { (style.*layer).opacity = percent / 100.0; }); });
}

void LayersPanel::addAdjustment(const QString& name, double LayerStyle::* value) {
    QSlider* amount = slider(-10, 10, 0);
    amount->setPageStep(2);
    amount->setAccessibleName(name);
    addRow(new QLabel(name), amount);
    connect(amount, &QSlider::valueChanged, this,
            [=, this](int tenths) { restyle([&](LayerStyle& style) { style.*value = tenths / 10.0; }); });
}

QWidget* LayersPanel::legend(const std::vector<std::pair<QColor, QString>>& entries) {
    auto* box = new QWidget;
    auto* layout = new QGridLayout(box);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(2);
    for (int i = 0; const auto& [colour, name] : entries) {
        auto* patch = new QLabel;
        patch->setPixmap(swatch(colour).pixmap({18, 18}, devicePixelRatio()));
        layout->addWidget(patch, i / 2, i % 2 * 2);
        layout->addWidget(new QLabel(name), i / 2, i % 2 * 2 + 1);
        layout->setColumnStretch(i++ % 2 * 2 + 1, 1);
    }
    return box;
}

void LayersPanel::addColouring() {
    const auto legendOf = [this](const auto& values) {
        std::vector<std::pair<QColor, QString>> entries;
        for (const auto value : values)
            entries.emplace_back(colours::of(value), Wording::of(value));
        return legend(entries);
    };
    auto* legends = new QStackedWidget;
    legends->addWidget(legendOf(colours::severities));
    legends->addWidget(legendOf(std::array{Status::Pending, Status::Accepted, Status::Rejected}));
    auto* colouring = new QComboBox;
    colouring->setObjectName("colouring");
    colouring->addItems({tr("Severity"), tr("Status")});
    addRow(new QLabel(tr("Colour by")), colouring);
    addRow(legends, nullptr);
    connect(colouring, &QComboBox::currentIndexChanged, this, [=, this](int index) {
        legends->setCurrentIndex(index);
        restyle([&](LayerStyle& style) { style.colouring = static_cast<LayerStyle::Colouring>(index); });
    });
}

void LayersPanel::addSensitivity() {
    sensitivity_->setObjectName("sensitivity");
    sensitivity_->setToolTip(tr("Higher finds fainter cracks, and more that are not. Your own edits stay."));
    auto* everywhere = new QPushButton(tr("Use for All"));
    everywhere->setToolTip(tr("Give every image of the survey this sensitivity"));
    addRow(sensitivityLabel_, sensitivity_);
    addRow(nullptr, everywhere);
    connect(everywhere, &QPushButton::clicked, this, &LayersPanel::applyToAllRequested);
    connect(sensitivity_, &QSlider::sliderReleased, this, &LayersPanel::commitThreshold);
    connect(sensitivity_, &QSlider::valueChanged, this, [this](int sensitivity) {
        sensitivityLabel_->setText(tr("Sensitivity %L1").arg(sensitivity));
        restyle([&](LayerStyle& style) { style.previewThreshold = Wording::thresholdOf(sensitivity); });
        if (!sensitivity_->isSliderDown())
            commitThreshold();
    });
    connect(&document_, &Document::currentChanged, this, &LayersPanel::showThreshold);
    connect(&document_.history(), &History::settled, this, &LayersPanel::showThreshold);
    connect(&document_, &Document::findingsReset, this, &LayersPanel::showThreshold);
    showThreshold();
}

void LayersPanel::commitThreshold() {
    const int threshold = Wording::thresholdOf(sensitivity_->value());
    if (document_.current() == nullptr ||
        (threshold == document_.current()->threshold && !document_.history().isBusy()))
        showThreshold();
    else
        document_.perform(tr("Set Sensitivity"), [threshold](Project&, const ImageEntry& image) {
            return Edit{.image = image.id, .threshold = threshold};
        });
}

void LayersPanel::showThreshold() {
    if (sensitivity_->isSliderDown())
        return;
    const QSignalBlocker blocker(sensitivity_);
    sensitivity_->setValue(
        Wording::sensitivityOf(document_.current() != nullptr ? document_.current()->threshold : defaultThreshold));
    sensitivityLabel_->setText(tr("Sensitivity %L1").arg(sensitivity_->value()));
    restyle([](LayerStyle& style) { style.previewThreshold.reset(); });
}

} // namespace fissura
