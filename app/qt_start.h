#pragma once

#include "ui/language/language.h"

#include <QApplication>

namespace fissura {

/// Qt, for as long as this lives. Without the window it needs no display, and serves to draw charts and reports.
/// It starts in English, like the command line.
class QtStart {
public:
    enum class For { Window, Files };

    explicit QtStart(For use) : count_(use == For::Window ? 1 : 3), application_(count_, arguments_.data()) {
        QApplication::setOrganizationName("fissura");
        QApplication::setApplicationVersion(FISSURA_VERSION);
        useLanguage(Language::English);
    }

private:
    std::array<std::string, 3> words_{"fissura", "-platform", "offscreen"};
    std::array<char*, 4> arguments_{words_[0].data(), words_[1].data(), words_[2].data(), nullptr};
    int count_;
    QApplication application_;
};

} // namespace fissura
