#pragma once

#include <QIcon>

namespace fissura {

/// Gives the application its light or dark look. `Unknown` follows the system, now and when it changes.
void setTheme(Qt::ColorScheme scheme);

/// One of `resources/icons`, drawn in the theme's colours at any size.
QIcon icon(const QString& name);

/// A rounded patch of one colour, for legends and tables.
QIcon swatch(const QColor& colour);

} // namespace fissura
