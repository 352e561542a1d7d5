#pragma once

#include "ui/map/map_layers.h"

#include <QScrollArea>

class QCheckBox;
class QGridLayout;
class QLabel;
class QSlider;

namespace fissura {

/// The layers' visibility, opacity and legend, and the sensitivity of the mask.
class LayersPanel : public QScrollArea {
    Q_OBJECT

public:
    LayersPanel(Document& document, MapLayers& layers);

    QSize sizeHint() const override { return {250, 400}; }
    QSize minimumSizeHint() const override { return {widget()->minimumSizeHint().width() + 16, 80}; }

Q_SIGNALS:
    void applyToAllRequested();

private:
    void restyle(const std::function<void(LayerStyle&)>& change);
    void addLayer(const QString& objectName, const QString& name, LayerStyle::Showing LayerStyle::* layer);
    void addAdjustment(const QString& name, double LayerStyle::* value);
    void addSensitivity();
    void addColouring();
    void addRow(QWidget* left, QWidget* right);
    QWidget* legend(const std::vector<std::pair<QColor, QString>>& entries);
    void showThreshold();
    void commitThreshold();

    Document& document_;
    MapLayers& layers_;
    QGridLayout* grid_;
    QSlider* sensitivity_;
    QLabel* sensitivityLabel_;
};

} // namespace fissura
