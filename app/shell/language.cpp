#include "app/shell/language.h"

#include "app/platform/platform.h"
#include "core/base/files.h"

#include <QCoreApplication>
#include <QDir>
#include <QLibraryInfo>
#include <QLocale>
#include <QSettings>

namespace pursuit {

namespace {

constexpr auto catalogueFolder = ":/translations";
constexpr auto languageKey = "language";

/// The first of the locale's languages that the program speaks.
QString spokenCode(const QLocale& locale)
{
    const std::vector<Language> spoken = languages();
    for (const QString& wanted : locale.uiLanguages()) {
        if (std::ranges::count(spoken, wanted.section('-', 0, 0), &Language::code) > 0)
            return wanted.section('-', 0, 0);
    }
    return {};
}

} // namespace

std::vector<Language> languages()
{
    std::vector<Language> all{{"en", "English"}};
    for (const QFileInfo& file : QDir(catalogueFolder).entryInfoList(QDir::Files, QDir::Name)) {
        const QString code = file.completeBaseName().section('_', 1);
        const QString name = QLocale(code).nativeLanguageName().section(' ', 0, 0);
        all.push_back({code, name.left(1).toUpper() + name.mid(1)});
    }
    return all;
}

Translations::Translations(const QString& code)
{
    const QString spoken = spokenCode(code.isEmpty() ? QLocale::system() : QLocale(code.toLower()));
    mAvailable = !spoken.isEmpty();
    if (mOwn.load("pursuitlab_" + spoken + ".qm", catalogueFolder)) {
        QCoreApplication::installTranslator(&mOwn);
        const QString qtFolder =
            platform::isBrowser ? installedPath("translations") : QLibraryInfo::path(QLibraryInfo::TranslationsPath);
        if (mQt.load("qtbase_" + spoken, qtFolder))
            QCoreApplication::installTranslator(&mQt);
    }
}

QString savedLanguage()
{
    return QSettings().value(languageKey).toString();
}

void saveLanguage(const QString& code)
{
    QSettings().setValue(languageKey, code);
}

} // namespace pursuit
