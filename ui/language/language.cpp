#include "ui/language/language.h"

#include "core/base/names.h"

#include <QFontDatabase>
#include <QFontMetrics>
#include <QGuiApplication>
#include <QSettings>
#include <QTranslator>

#include <clocale>
#include <set>
#include <span>

namespace fissura {

namespace {

constexpr auto languageSetting = "language";

/// For `System`, that of the first of the user's languages that is one of ours, or else English.
QLocale localeOf(Language language) {
    if (language != Language::System)
        return QLocale(QLatin1StringView(nameIn(languageNames, language)));
    for (const QString& wanted : QLocale::system().uiLanguages())
        for (const std::string_view name : std::span(languageNames).subspan(1))
            if (QLocale ours{QLatin1StringView(name)}; ours.language() == QLocale(wanted).language())
                return ours;
    return QLocale::English;
}

} // namespace

Language preferredLanguage() {
    return valueIn<Language>(languageNames, QSettings().value(languageSetting).toString().toStdString());
}

void setPreferredLanguage(Language language) {
    QSettings().setValue(languageSetting, QLatin1StringView(nameIn(languageNames, language)));
}

bool canShow(Language language) {
    return charactersWithNoFont(localeOf(language).nativeLanguageName()).empty();
}

void useLanguage(Language language) {
    const QLocale locale = localeOf(language), system = QLocale::system();
    if (!canShow(language))
        throw std::runtime_error("no installed font can show " +
                                 QLocale::languageToString(locale.language()).toStdString() +
                                 ". Install one, such as Noto Sans CJK, or choose another language");
    // Qt gives the C library the user's locale as it starts, and a decimal comma must reach no file.
    std::setlocale(LC_NUMERIC, "C");
    QLocale::setDefault(language == Language::System || locale.language() == system.language() ? system : locale);
    // Otherwise a system in another language draws Chinese with the Japanese forms of its characters.
    QFontDatabase::setApplicationFallbackFontFamilies(QChar::Script_Han, {"Noto Sans CJK SC", "Source Han Sans SC"});

    delete qApp->findChild<QTranslator*>();
    if (auto* translator = new QTranslator(qApp); translator->load("fissura_" + locale.name(), ":/translations"))
        QCoreApplication::installTranslator(translator);
}

QLocale wordingLocale() {
    const auto* translator = qApp->findChild<QTranslator*>();
    return translator == nullptr || translator->isEmpty() ? QLocale(QLocale::English) : QLocale(translator->language());
}

QStringList charactersWithNoFont(const QString& text) {
    const QFontMetrics metrics(QGuiApplication::font());
    const QList<uint> all = text.toUcs4();
    QStringList missing;
    for (const char32_t character : std::set<char32_t>(all.begin(), all.end()))
        if (QChar::isPrint(character) && !QChar::isSpace(character) && !metrics.inFontUcs4(character))
            missing << QString::fromUcs4(&character, 1);
    return missing;
}

} // namespace fissura
