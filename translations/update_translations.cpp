// Runs lupdate on the sources and on the texts of plugins, lectures and labs, for the .ts files that are named.

#include "core/base/files.h"
#include "core/base/texts.h"
#include "core/base/toml.h"

#include <QCoreApplication>
#include <QDirIterator>
#include <QJsonDocument>
#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>

namespace {

using namespace pursuit;

QStringList filesBelow(const QString& folder, const QString& pattern)
{
    QStringList paths;
    for (QDirIterator walk(SOURCE_DIR "/" + folder, {pattern}, QDir::Files, QDirIterator::Subdirectories);
         walk.hasNext();)
        paths << walk.next();
    paths.sort();
    return paths;
}

/// lupdate reads neither JSON nor TOML, so their texts are handed to it as C++.
QString asSource(const QString& context, const QVariantMap& table)
{
    QString source;
    withTexts(table, [&](const QString& text) {
        source += "QT_TRANSLATE_NOOP(" + tomlValue(context) + ", " + tomlValue(text) + ");\n";
        return text;
    });
    return source;
}

/// lupdate takes the `sdk` of a return type such as `sdk::Problem` for the class that a function's texts belong to, so
/// it is given copies without such qualifiers.
void copySources(const QString& folder, const QDir& scratch)
{
    static const QRegularExpression misleading(R"("(?:[^"\\\n]|\\.)*"(*SKIP)(*FAIL)|)" // texts stay as they are
                                               R"(\b(?:sdk|std)::|^ *(?:static |const )*\K(?:\w+::)+(?=\w+[&*]* \w))",
                                               QRegularExpression::MultilineOption);
    for (const QString& path : filesBelow(folder, "*.h") + filesBelow(folder, "*.cpp")) {
        const QString copy = scratch.filePath(QDir(SOURCE_DIR).relativeFilePath(path));
        scratch.mkpath(QFileInfo(copy).path());
        writeFile(copy, readTextFile(path, 1'000'000).remove(misleading).toUtf8());
    }
}

} // namespace

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    QString source;
    for (const QString& path : filesBelow("plugins", "plugin.json")) {
        const QVariantMap metadata =
            QJsonDocument::fromJson(readTextFile(path, 1'000'000).toUtf8()).toVariant().toMap();
        source += asSource(metadata["id"].toString(), metadata);
    }
    for (const QString& path : filesBelow("resources", "*.toml"))
        source += asSource(QFileInfo(path).completeBaseName(), readToml(path).root);
    const QTemporaryDir scratch;
    writeFile(scratch.filePath("texts.cpp"), source.toUtf8());

    for (const char* folder : {"app", "core", "plugins"})
        copySources(folder, scratch.path());
    const QStringList options{"-no-obsolete", "-locations",   "none", "-source-language", "en", "-I",
                              scratch.path(), scratch.path(), "-ts"};
    return QProcess::execute(LUPDATE, options + QCoreApplication::arguments().mid(1));
}
