#include "core/experiment/carried_files.h"

#include "core/base/files.h"
#include "core/base/tr.h"

#include <QCryptographicHash>
#include <QRegularExpression>
#include <QStandardPaths>

namespace pursuit {
namespace {

constexpr qint64 largestCarried = 1 << 20;
constexpr qint64 mostCarried = 4 * largestCarried; ///< In all, which keeps the text within every reader's limit.

QString storeFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/files/";
}

/// It cannot lead out of a folder on any system.
QString bareName(const QString& name)
{
    static const QRegularExpression unfit(R"([/\\:*?"<>|\x00-\x1f]|^[.\s]|[.\s]$)");
    return name.right(100).replace(unfit, "_");
}

/// Gets the parameter, whether any run reads it, and the path, which it may change.
using FileVisitor = std::function<void(const Parameter&, bool, QString&)>;

void visitFiles(const ScenarioInfo& scenario, Experiment& experiment, const FileVisitor& visit)
{
    for (const Parameter& parameter : scenario.parameters) {
        if (parameter.type != Parameter::Type::File)
            continue;
        const bool used = std::ranges::any_of(experiment.runs, [&](const Run& run) {
            return isActive(parameter, layeredSettings(scenario, experiment, run));
        });
        const auto visitLayer = [&](SettingValues& settings) {
            if (QString path = settings.value(parameter.key).parsed.toString(); QDir::isAbsolutePath(path)) {
                visit(parameter, used, path);
                settings[parameter.key] = path;
            }
        };
        visitLayer(experiment.settings);
        for (Run& run : experiment.runs)
            visitLayer(run.settings);
    }
}

void visitFiles(const Registry& registry, Workbook& workbook, const FileVisitor& visit)
{
    visitFiles(registry.scenario(workbook.experiment.scenario), workbook.experiment, visit);
    for (Scene& scene : workbook.scenes)
        visitFiles(registry.scenario(scene.experiment.scenario), scene.experiment, visit);
}

/// Returns where it is now.
QString unpack(const QString& name, const QByteArray& bytes, const QString& sha256)
{
    const QString folder = storeFolder() + sha256.left(16);
    QDir().mkpath(folder);
    QString path = folder + '/' + name;
    writeFile(path, bytes);
    return path;
}

} // namespace

bool WantedFile::isAt(const QString& candidate) const
{
    return !sha256.isEmpty() && fileChecksum(candidate) == sha256;
}

QString WantedFile::request(const QString& source) const
{
    return (QFileInfo::exists(path)
                ? Tr::tr("%1 was made with another %2 than the one beside it: its SHA-256 begins %3.")
                : Tr::tr("%1 needs the file %2, whose SHA-256 begins %3."))
        .arg(source, name(), sha256.left(12));
}

QString packFiles(const Registry& registry, Workbook& workbook, const QDir& folder, Carry carry)
{
    QString tables;
    QHash<QString, QString> names; // by path
    qint64 room = mostCarried;
    const auto pack = [&](const Parameter& parameter, const QString& path) {
        QFile file(path);
        if (!file.open(QIODevice::ReadOnly))
            throw InputError(Tr::tr("%1 cannot be read: %2.").arg(path, file.errorString()), parameter.key);
        const QString own = bareName(QFileInfo(path).fileName());
        QString name = own;
        for (int n = 2; !names.key(name).isEmpty(); ++n)
            name = bareName(QString::number(n) + '-' + own.right(90));
        QVariantMap entries{{"sha256", QString(fileChecksum(path))}};
        // A file that stands in for one of the scenario's built-in ones is a map, which may not be the author's to pass
        // on.
        if (parameter.choices.empty() && file.size() <= std::min(largestCarried, room)) {
            entries["base64"] = QString(file.read(largestCarried).toBase64());
            room -= file.size();
        }
        tables += "\n[files." + tomlKey(name) + "]\n" + tomlEntries(entries, {"sha256"});
        names[path] = name;
    };
    visitFiles(registry, workbook, [&](const Parameter& parameter, bool used, QString& path) {
        if (carry == Carry::Unpacked && !path.startsWith(storeFolder()))
            return;
        if (!used && carry == Carry::Everything) {
            path.clear();
            return;
        }
        if (!names.contains(path))
            pack(parameter, path);
        path = folder.absoluteFilePath(names[path]);
    });
    return tables;
}

std::vector<WantedFile> unpackFiles(const Registry& registry, const TomlDocument& document, Workbook& workbook)
{
    const QVariantMap files = document.table(document.root["files"], "files");
    for (auto it = files.keyBegin(); it != files.keyEnd(); ++it) {
        document.table(files[*it], "files." + *it, QStringList{"sha256", "base64"});
        if (it->isEmpty() || bareName(*it) != *it)
            throw document.fault("files." + *it, Tr::tr("\"%1\" is not a plain name for a file.").arg(*it));
    }
    const QDir folder = QFileInfo(document.path).absoluteDir();
    std::vector<WantedFile> missing;
    QHash<QString, QString> places; // by name
    const auto locate = [&](const QString& key, const QString& path, const QString& name) {
        const QVariantMap entries = files[name].toMap();
        const WantedFile wanted{key, path, entries["sha256"].toString().toLower()};
        if (entries.contains("base64")) {
            const QByteArray bytes = QByteArray::fromBase64(entries["base64"].toByteArray());
            if (QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex() != wanted.sha256)
                throw document.fault("files." + name, Tr::tr("its copy of %1 is damaged.").arg(name));
            return unpack(name, bytes, wanted.sha256);
        }
        for (const QString& candidate : {path, QDir::current().absoluteFilePath(name)}) {
            if (wanted.isAt(candidate))
                return candidate;
        }
        missing.push_back(wanted);
        return path;
    };
    visitFiles(registry, workbook, [&](const Parameter& parameter, bool /*used*/, QString& path) {
        const QString name = folder.relativeFilePath(path);
        if (!files.contains(name))
            return;
        if (!places.contains(name))
            places[name] = locate(parameter.key, path, name);
        path = places[name];
    });
    return missing;
}

void relocateFile(const Registry& registry, Workbook& workbook, const QString& from, const QString& to)
{
    visitFiles(registry, workbook, [&](const Parameter& /*parameter*/, bool /*used*/, QString& path) {
        if (path == from)
            path = to;
    });
}

} // namespace pursuit
