#pragma once

#include "ui/document/document.h"
#include "ui/document/engine.h"

#include <QImage>

namespace fissura {

/// Trains a copy of the project's model on its finished tiles, in the background, and compares the two.
class FineTuner : public QObject {
    Q_OBJECT

public:
    /// A model's result on the validation tiles.
    struct Trial {
        /// IoU for masks and mAP50 for boxes, from 0 to 1. There is none if the tiles hold nothing to find.
        std::optional<double> score;
        /// Of the first few tiles.
        QList<QImage> pictures;
    };

    struct Comparison {
        QList<QImage> truths;
        Trial before, after;
    };

    FineTuner(Document& document, Engine engine);

    void start(ModelKind kind, double minutes);
    /// Ends the training early, and compares what it has learnt so far.
    void stop() { stopTraining_.request_stop(); }
    /// Makes the model that was last compared the project's own.
    void adopt();

    bool isBusy() const { return worker_.isBusy(); }
    /// `counted` follows.
    void countTiles() { counting_.outdate(); }

Q_SIGNALS:
    /// The finished tiles of the whole project.
    void counted(int forTraining, int forValidation);
    void progressed(double fraction, double secondsLeft);
    void learned(const Curve& curve);
    /// The score on the validation tiles, when `fraction` of the time had passed.
    void validated(double fraction, double score);
    void compared(const Comparison& comparison);
    void failed(const QString& message);

private:
    void count();
    Comparison run(ModelKind kind, double minutes, const std::stop_token& stopTraining, const Monitor& monitor);

    Document& document_;
    Engine engine_;
    ModelKind kind_ = ModelKind::Masks;
    /// Holds the new model.
    std::shared_ptr<TemporaryFolder> folder_;
    std::stop_source stopTraining_;
    Background worker_;
    Pacer counting_{10, [this] { count(); }};
};

} // namespace fissura
