#pragma once

#include "core/base/files.h"

#include <QTemporaryDir>
#include <QTest>

#include <fstream>

namespace fissura::test {

/// A folder that goes away with the test.
class Scratch {
public:
    Path path() const { return std::filesystem::canonical(folder_.path().toStdString()); }
    Path operator/(const Path& name) const { return path() / name; }

private:
    QTemporaryDir folder_;
};

inline std::string contentOf(const Path& file) {
    std::ifstream stream(file, std::ios::binary);
    return {std::istreambuf_iterator<char>(stream), {}};
}

inline Path writeText(const Path& file, const std::string& text) {
    writeWholeStream(file, [&](std::ostream& stream) { stream << text; });
    return file;
}

/// The message of what `action` throws, or nothing.
inline QString failureOf(const std::function<void()>& action) {
    try {
        action();
    } catch (const std::exception& error) {
        return error.what();
    }
    return {};
}

} // namespace fissura::test

#define COMPARE_NEAR(actual, expected, tolerance)                                                                      \
    QVERIFY2(std::abs((actual) - (expected)) <= (tolerance),                                                           \
             qPrintable(QString("%1 is not within %2 of %3").arg(actual).arg(tolerance).arg(expected)))

#define VERIFY_CONTAINS(text, part) QVERIFY2(QString(text).contains(part), qPrintable(QString(text)))
