#pragma once

#include <QPainter>

#include <functional>

namespace fissura {

/// The text that `paint` draws, with a space after each run of it.
QString paintedText(const std::function<void(QPainter&)>& paint);

} // namespace fissura
