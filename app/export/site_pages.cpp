#include "app/export/site_pages.h"

#include "core/base/tr.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>
#include <QTranslator>

namespace pursuit {
namespace {

/// In one pass, so that a user's text is never taken for a blank.
QByteArray filledForm(const QString& form, const QHash<QString, QString>& values)
{
    static const QRegularExpression blank("@([A-Z]+)@");
    QString page;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch& match : blank.globalMatch(form)) {
        page += form.mid(copied, match.capturedStart() - copied) + values[match.captured(1)];
        copied = match.capturedEnd();
    }
    return (page + form.mid(copied)).toUtf8();
}

/// For a script element, which no text may end.
QString scriptData(const QJsonObject& object)
{
    return QString::fromUtf8(QJsonDocument(object).toJson(QJsonDocument::Compact)).replace('<', "\\u003c");
}

/// What the page says before the program runs, or when it cannot, in each language.
QJsonObject loaderTexts()
{
    const QMap<QString, const char*> texts{
        {"loading", QT_TRANSLATE_NOOP("pursuit::Loader", "Loading Pursuit Lab…")},
        {"tooOld",
         QT_TRANSLATE_NOOP("pursuit::Loader", "This browser is too old for Pursuit Lab, or has WebAssembly turned off. "
                                              "Use Chrome or Edge 95, Firefox 113, Safari 16.4, or a later one.")},
        {"noScript", QT_TRANSLATE_NOOP("pursuit::Loader", "Pursuit Lab needs JavaScript. Turn it on for this site.")},
        {"notServed",
         QT_TRANSLATE_NOOP("pursuit::Loader", "This page must come from a web server. Put its folder on one, or "
                                              "open the course's link.")},
        {"notLoaded",
         QT_TRANSLATE_NOOP("pursuit::Loader", "Pursuit Lab could not be loaded. Check the connection, and reload "
                                              "the page.")},
        {"crashed",
         QT_TRANSLATE_NOOP("pursuit::Loader", "Pursuit Lab has stopped, perhaps for lack of memory. Reload the page "
                                              "to go on from the work that was last kept.")}};
    const auto translated = [&](const QTranslator& translator) {
        QJsonObject own;
        for (const auto& [key, text] : texts.asKeyValueRange()) {
            const QString translation = translator.translate("pursuit::Loader", text);
            own[key] = translation.isEmpty() ? QString::fromUtf8(text) : translation;
        }
        return own;
    };
    QJsonObject all{{"en", translated(QTranslator())}};
    for (const QFileInfo& file : QDir(":/translations").entryInfoList(QDir::Files)) {
        if (QTranslator translator; translator.load(file.filePath()))
            all[file.completeBaseName().section('_', 1)] = translated(translator);
    }
    return all;
}

QString pageLanguage()
{
    return Tr::tr("en", "The code of this translation's language");
}

/// A course that is not in English opens in its own language, whatever the browser's is.
QString addressOf(const SiteEntry& entry)
{
    const QString language = "lang=" + pageLanguage();
    if (pageLanguage() == "en")
        return workbenchPageName + entry.link;
    return workbenchPageName + (entry.link.startsWith('?') ? entry.link + '&' + language : '?' + language + entry.link);
}

QString sectionOf(const QString& heading, SiteEntry::Kind kind, const std::vector<SiteEntry>& entries)
{
    QString items;
    for (const SiteEntry& entry : entries) {
        if (entry.kind == kind) {
            items +=
                QString("<li><a href=\"%1\">%2</a> <span>%3</span></li>\n")
                    .arg(addressOf(entry).toHtmlEscaped(), entry.title.toHtmlEscaped(), entry.detail.toHtmlEscaped());
        }
    }
    return items.isEmpty() ? QString() : "<h2>" + heading.toHtmlEscaped() + "</h2>\n<ul>\n" + items + "</ul>\n";
}

} // namespace

QByteArray workbenchPage(const QString& form, const SiteProgram& program)
{
    const QJsonObject facts{{"program", QJsonArray::fromStringList(program.files)},
                            {"packedBytes", program.packedBytes},
                            {"texts", loaderTexts()}};
    QString withoutScript; // nothing can choose a language then
    for (const auto& texts : facts["texts"].toObject())
        withoutScript += "<p>" + texts.toObject()["noScript"].toString().toHtmlEscaped() + "</p>";
    return filledForm(form, {{"PROGRAM", program.folder}, {"FACTS", scriptData(facts)}, {"NOSCRIPT", withoutScript}});
}

QByteArray coursePage(const QString& form, const SiteProgram& program, const QString& title,
                      const std::vector<SiteEntry>& entries, const QStringList& files)
{
    const QJsonObject facts{{"program", QJsonArray::fromStringList(program.files)},
                            {"files", QJsonArray::fromStringList(files)}};
    const QString sections = sectionOf(Tr::tr("Lectures"), SiteEntry::Kind::Lecture, entries) +
                             sectionOf(Tr::tr("Labs"), SiteEntry::Kind::Lab, entries) +
                             sectionOf(Tr::tr("Experiments"), SiteEntry::Kind::Experiment, entries);
    return filledForm(
        form,
        {{"PROGRAM", program.folder},
         {"FACTS", scriptData(facts)},
         {"LANGUAGE", pageLanguage().toHtmlEscaped()},
         {"TITLE", title.toHtmlEscaped()},
         {"SECTIONS", sections},
         {"WORKBENCH", Tr::tr("Open the workbench").toHtmlEscaped()},
         {"LICENCES", Tr::tr("Licences").toHtmlEscaped()},
         {"ABOUT",
          Tr::tr("Everything runs in your browser, and your work stays there. After this visit it works offline too.")
              .toHtmlEscaped()}});
}

} // namespace pursuit
