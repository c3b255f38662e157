#include "core/experiment/sources.h"

#include "core/base/tr.h"
#include "core/experiment/carried_files.h"
#include "core/experiment/scheme_file.h"

#include <QDir>

#include <filesystem>

namespace pursuit {
namespace {

bool isSameFile(const QString& one, const QString& other)
{
    std::error_code missing;
    return std::filesystem::equivalent(one.toStdU16String(), other.toStdU16String(), missing);
}

/// As hill.prj and hill.tif.aux.xml are to hill.tif. A figure named hill.pdf is not one.
QStringList sideFilesOf(const QFileInfo& data)
{
    QStringList paths;
    for (const QFileInfo& file : data.dir().entryInfoList(QDir::Files)) {
        if (file.fileName().startsWith(data.completeBaseName() + '.', Qt::CaseInsensitive) &&
            !writtenEndings().contains(file.suffix(), Qt::CaseInsensitive))
            paths << file.filePath();
    }
    return paths;
}

bool holdsOneOf(const QString& path, const QList<QVariantMap>& schemes)
{
    try {
        return !schemes.isEmpty() && QFileInfo(path).isFile() && schemes.contains(readSchemeFile(path));
    } catch (const InputError&) {
        return false;
    }
}

} // namespace

void Sources::add(const Registry& registry, Experiment experiment)
{
    for (const QVariantMap& scheme : std::as_const(experiment.schemes)) {
        if (!schemes.contains(scheme))
            schemes << scheme;
    }
    visitFiles(registry.scenario(experiment.scenario), experiment, [&](const Parameter& /*parameter*/, QString& path) {
        if (!files.contains(path))
            files << path << sideFilesOf(QFileInfo(path));
    });
}

void Sources::add(const Registry& registry, const Workbook& workbook)
{
    add(registry, workbook.experiment);
    for (const Scene& scene : workbook.scenes)
        add(registry, scene.experiment);
    for (const ComposedFigure& figure : workbook.figures)
        add(registry, figure.experiment.value_or(workbook.experiment));
}

bool Sources::wouldBeLost(const QString& path, const DocumentForm& written) const
{
    const auto isThere = [&](const QString& source) { return isSameFile(path, source); };
    const bool savesDocument = !form.format.isEmpty() && written == form;
    return (isThere(document) && !savesDocument) || std::ranges::any_of(files, isThere) || holdsOneOf(path, schemes);
}

void Sources::protect(const QString& path, const DocumentForm& written) const
{
    if (wouldBeLost(path, written))
        throw InputError(
            Tr::tr("%1 is a file that this work was read from, so it is not replaced. Choose another name.").arg(path));
}

QStringList writtenEndings()
{
    return {"toml", "pdf", "svg", "png", "tex", "csv", "geojson", "gif", "mp4", "html", "md", "plmap"};
}

} // namespace pursuit
