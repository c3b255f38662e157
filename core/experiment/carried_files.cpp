#include "core/experiment/carried_files.h"

#include "core/base/files.h"
#include "core/base/tr.h"
#include "core/experiment/file_store.h"
#include "core/experiment/needed_data.h"
#include "core/table/track.h"

namespace pursuit {
namespace {

constexpr qint64 largestCarried = 1 << 20;
constexpr qint64 mostCarried = 4 * largestCarried; ///< In all, which keeps the text within every reader's limit.

void visitAllFiles(const Registry& registry, Workbook& workbook, const FileVisitor& visit)
{
    visitFiles(registry.scenario(workbook.experiment.scenario), workbook.experiment, visit);
    for (Scene& scene : workbook.scenes)
        visitFiles(registry.scenario(scene.experiment.scenario), scene.experiment, visit);
    for (ComposedFigure& figure : workbook.figures) {
        if (figure.experiment)
            visitFiles(registry.scenario(figure.experiment->scenario), *figure.experiment, visit);
    }
}

/// The [files] tables of one document.
class FileTables {
public:
    explicit FileTables(const QDir& folder) : mFolder(folder) {}

    const QString& text() const { return mText; }
    qint64 room() const { return std::min(largestCarried, mRoom); }

    /// Each returns the path by which the document knows the file.
    QString addContent(const QString& path, const QByteArray& bytes) { return add(path, sha256Of(bytes), bytes); }

    QString addFile(const Parameter& parameter, const QString& path, bool mayTravel)
    {
        QFile file(path);
        if (!file.open(QIODevice::ReadOnly))
            throw InputError(Tr::tr("%1 cannot be read: %2.").arg(path, file.errorString()), parameter.key);
        if (!mByPath.contains(path))
            mByPath[path] = mayTravel && file.size() <= room() ? addContent(path, file.read(largestCarried))
                                                               : add(path, fileChecksum(path), std::nullopt);
        return mByPath[path];
    }

private:
    QString add(const QString& path, const QString& sha256, const std::optional<QByteArray>& bytes)
    {
        const QString own = bareName(QFileInfo(path).fileName());
        QString name = own;
        for (int n = 2; mChecksums.value(name, sha256) != sha256; ++n)
            name = bareName(QString::number(n) + '-' + own.right(90));
        if (!mChecksums.contains(name)) {
            QVariantMap entries{{"sha256", sha256}};
            if (bytes) {
                entries["base64"] = QString(bytes->toBase64());
                mRoom -= bytes->size();
            }
            mText += "\n[files." + tomlKey(name) + "]\n" + tomlEntries(entries, {"sha256"});
            mChecksums[name] = sha256;
        }
        return mFolder.absoluteFilePath(name);
    }

    QDir mFolder;
    QString mText;
    QHash<QString, QString> mChecksums; ///< By name.
    QHash<QString, QString> mByPath;
    qint64 mRoom = mostCarried;
};

} // namespace

void visitFiles(const ScenarioInfo& scenario, Experiment& experiment, const FileVisitor& visit)
{
    for (const Parameter& parameter : scenario.parameters) {
        if (parameter.type != Parameter::Type::File)
            continue;
        const auto visitLayer = [&](SettingValues& settings) {
            if (QString path = settings.value(parameter.key).parsed.toString(); QDir::isAbsolutePath(path)) {
                visit(parameter, path);
                settings[parameter.key] = path;
            }
        };
        visitLayer(experiment.settings);
        for (Run& run : experiment.runs)
            visitLayer(run.settings);
    }
}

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
    FileTables tables(folder);
    if (carry != Carry::Everything) {
        visitAllFiles(registry, workbook, [&](const Parameter& parameter, QString& path) {
            if (carry == Carry::Unpacked && isStored(path))
                path = tables.addFile(parameter, path, true);
        });
        return tables.text();
    }
    keepNeededData(registry, workbook, [&](const DataUse& use) -> DataFile {
        const auto& [path, columns] = use.file;
        if (use.isTrack) {
            if (const std::optional<QByteArray> plain = table::plainTrack(path, columns, use.until, tables.room()))
                return {tables.addContent(path, *plain)};
        }
        // A file that stands in for one of the scenario's built-in ones is a map, which may not be the author's to pass
        // on.
        return {tables.addFile(*use.parameter, path, !use.isTrack && use.parameter->choices.empty()), columns};
    });
    return tables.text();
}

std::vector<WantedFile> unpackFiles(const Registry& registry, const TomlDocument& document, Workbook& workbook)
{
    const TomlTable files(document, document.root["files"], "files");
    for (const QString& name : files.values.keys()) {
        files.table(name).allowOnly({"sha256", "base64"});
        if (name.isEmpty() || bareName(name) != name)
            throw files.fault(name, Tr::tr("\"%1\" is not a plain name for a file.").arg(name));
    }
    const QDir folder = QFileInfo(document.path).absoluteDir();
    std::vector<WantedFile> missing;
    QHash<QString, QString> places; // by name
    const auto isTrack = [&](const QString& key) {
        return std::ranges::any_of(registry.scenarios(), [&](const ScenarioInfo& scenario) {
            return scenario.declares(table::columnsKey(key));
        });
    };
    const auto locate = [&](const QString& key, const QString& path, const QString& name) {
        const QVariantMap entries = files[name].toMap();
        const WantedFile wanted{key, path, entries["sha256"].toString().toLower()};
        if (entries.contains("base64")) {
            const QByteArray bytes = QByteArray::fromBase64(entries["base64"].toByteArray());
            if (sha256Of(bytes) != wanted.sha256)
                throw files.fault(name, Tr::tr("its copy of %1 is damaged.").arg(name));
            const QString place = storeFiles({{name, bytes}});
            // A figure of release 1.0 must still show what it showed.
            const std::optional<QByteArray> retimed = isTrack(key) ? table::trackOnItsOwnClock(place) : std::nullopt;
            return retimed ? storeFiles({{name, *retimed}}) : place;
        }
        for (const QString& candidate :
             {path, QDir::current().absoluteFilePath(name), storedPath(name, wanted.sha256)}) {
            if (wanted.isAt(candidate))
                return candidate;
        }
        missing.push_back(wanted);
        return path;
    };
    visitAllFiles(registry, workbook, [&](const Parameter& parameter, QString& path) {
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
    visitAllFiles(registry, workbook, [&](const Parameter& /*parameter*/, QString& path) {
        if (path == from)
            path = to;
    });
}

} // namespace pursuit
