#pragma once

#include "ui/document/document.h"
#include "ui/panels/thumbnails.h"

#include <QListView>

namespace fissura {

/// The project's images, each with its thumbnail, state and crack length.
class SurveyPanel : public QListView {
    Q_OBJECT

public:
    explicit SurveyPanel(Document& document);

    /// The selected images, or else the current one.
    std::vector<ImageId> chosen() const;

    /// For when an image's overviews have been built.
    void renewThumbnails();

    QSize sizeHint() const override { return {250, 300}; }
    QSize minimumSizeHint() const override { return {170, 80}; }

protected:
    bool event(QEvent* event) override;

private:
    class Model;
    class Row;

    void showCurrent();

    Document& document_;
    Thumbnails thumbnails_;
};

} // namespace fissura
