// Every suite runs in English with a decimal point, whatever the system's language.
#include <QByteArrayView>
#include <QtEnvironmentVariables>

namespace {

[[maybe_unused]] const bool isNeutral = qputenv("LC_ALL", "C.UTF-8") && qunsetenv("LANGUAGE");

} // namespace
