#pragma once

#include <QLocale>

#include <array>
#include <string_view>

/// The language of the window and the report, which is one for the whole process. Data files never follow it.
namespace fissura {

enum class Language { System, English, German, Chinese };

/// Those after the first are locales' names, as in the files of `translations/`.
constexpr std::array<std::string_view, 4> languageNames{"system", "en", "de", "zh_CN"};

/// The user's setting.
Language preferredLanguage();
void setPreferredLanguage(Language language);

/// Whether an installed font has its letters.
bool canShow(Language language);

/// Words and numbers follow it from now on. Numbers keep the system's conventions, unless another language than the
/// system's is chosen. Throws if no font can show it.
void useLanguage(Language language);

/// For the words that Qt supplies, such as the months. `QLocale()` is for numbers, and may be of any language.
QLocale wordingLocale();

/// Each character of `text` that no installed font has, once.
QStringList charactersWithNoFont(const QString& text);

} // namespace fissura
