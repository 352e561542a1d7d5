#pragma once

#include "core/base/files.h"

#include <QMap>
#include <QString>

namespace fissura::test {

using CsvRow = QMap<QString, QString>;

/// Reads through GDAL's parser, which shares nothing with our writer.
std::vector<CsvRow> readCsv(const Path& file);

} // namespace fissura::test
