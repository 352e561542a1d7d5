#pragma once

#include "ui/background.h"

#include <QCache>
#include <QImage>

#include <set>

namespace fissura {

/// Small pictures that are made in the background when a view first asks for them.
class Thumbnails : public QObject {
    Q_OBJECT

public:
    /// Null until it is made, and if making it fails.
    QImage get(const QString& key, std::function<QImage()> make) {
        constexpr int mostWaiting = 6;
        if (const QImage* image = cache_[key])
            return *image;
        // The rest are asked for again at the next repaint, if they are still in view.
        if (std::ssize(making_) < mostWaiting && making_.insert(key).second)
            worker_.run(
                [make = std::move(make)] {
                    try {
                        return make();
                    } catch (const std::exception&) {
                        // The map names the cause when the image is opened.
                        return QImage();
                    }
                },
                [this, key](const QImage& image) {
                    making_.erase(key);
                    cache_.insert(key, new QImage(image), image.sizeInBytes() + 1024);
                    Q_EMIT arrived();
                });
        return {};
    }

    bool hasFailed(const QString& key) const { return cache_.contains(key) && cache_[key]->isNull(); }
    void clear() { cache_.clear(); }
    bool isBusy() const { return worker_.isBusy(); }

Q_SIGNALS:
    void arrived();

private:
    QCache<QString, QImage> cache_{64 << 20};
    std::set<QString> making_;
    Background worker_;
};

} // namespace fissura
