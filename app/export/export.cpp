#include "app/export/export.h"

#include "app/export/animation.h"
#include "app/export/geojson.h"
#include "app/export/pgfplots.h"
#include "app/export/report.h"
#include "core/base/toml.h"
#include "core/base/tr.h"
#include "core/experiment/tex_faults.h"
#include "core/experiment/workbook_file.h"
#include "core/plots/csv.h"

#include <QRegularExpression>

namespace pursuit {
namespace {

const ComposedFigure* exportedOf(const Workbook& workbook)
{
    return workbook.exportedFigure.isEmpty()
               ? nullptr
               : &workbook.figures[figureIndex(workbook.figures, workbook.exportedFigure)];
}

QByteArray stillFile(const Registry& registry, const Workbook& workbook, const Page& page, Output& output)
{
    const FigureStyle& style = exportedStyle(workbook);
    const FileMetadata metadata = figureMetadata(registry, workbook);
    if (output.kind() == "tex")
        return pagePgfplots(page, metadata, output);
    if (output.kind() == "pdf")
        return pagePdf(page, metadata);
    return output.kind() == "svg" ? pageSvg(page, metadata, style.svgText) : pagePng(page, metadata, style.dpi);
}

QStringList findingLines(const ViewContent& content)
{
    QStringList lines;
    std::ranges::transform(content.findings, std::back_inserter(lines), &RunFinding::line);
    return lines;
}

QStringList exportComposed(const Registry& registry, const Workbook& workbook, const ComposedFigure& composed,
                           Output& output, const Progress& progress)
{
    const Experiment experiment = composed.experiment.value_or(workbook.experiment);
    const Composition composition =
        compose(registry, experiment, composed, detailFor(experiment, output.kind()), progress);
    QStringList remarks;
    if (output.kind() == "csv") {
        output.write(figuresCsv(panelFigures(composition)), progress);
    } else {
        const Page page = layOutPage(composition);
        output.write(stillFile(registry, workbook, page, output), progress);
        remarks = texFaultsOf(composed) + texFaultsOf(experiment) + placingFaults(page);
    }
    for (const std::shared_ptr<const SolvedPanel>& panel : composition.solved)
        remarks += findingLines(panel->content);
    remarks.removeDuplicates();
    return remarks;
}

/// A file's name as one word of a command.
QString shellWord(const QString& name)
{
    static const QRegularExpression plain(R"(\A[\p{L}\p{N}_./-]+\z)");
    const QString path = name.startsWith('-') ? "./" + name : name;
    return plain.match(path).hasMatch() ? path : '\'' + QString(path).replace('\'', R"('\'')") + '\'';
}

} // namespace

Detail detailFor(const Experiment& experiment, const QString& kind)
{
    constexpr std::size_t mostDetailedRuns = 6; // each may take some 200 MB
    return isFilmKind(kind) || experiment.runs.size() > mostDetailedRuns ? Detail::Picture : Detail::EveryStep;
}

const FigureStyle& exportedStyle(const Workbook& workbook)
{
    const ComposedFigure* composed = exportedOf(workbook);
    return composed != nullptr ? composed->style : workbook.figure;
}

FileMetadata figureMetadata(const Registry& registry, const Workbook& workbook)
{
    Workbook carried{.experiment = workbook.experiment, .view = workbook.view, .figure = workbook.figure};
    if (const ComposedFigure* composed = exportedOf(workbook)) {
        carried = {.experiment = composed->experiment.value_or(workbook.experiment),
                   .figures = {*composed},
                   .exportedFigure = composed->name};
        carried.figures.front().experiment.reset();
        carried.figure.embed = composed->style.embed;
    }
    FileMetadata metadata{workbook.experiment.title};
    if (carried.figure.embed)
        metadata.experiment = portableToml(registry, carried);
    return metadata;
}

QStringList exportView(const Registry& registry, const Workbook& workbook, const QString& path,
                       const Progress& progress, Sources sources)
{
    const QString kind = Output::kindOf(path);
    DocumentForm form{kind};
    if (kind != "toml") // a figure may replace the one that it was opened from only if it too carries the experiment
        form = exportedStyle(workbook).embed ? DocumentForm{kind, figureIdOf(workbook)} : DocumentForm();
    sources.add(registry, workbook);
    if (const ComposedFigure* composed = exportedOf(workbook); composed != nullptr && kind != "toml") {
        Output output(path, {"pdf", "svg", "png", "tex", "csv", "toml"}, sources, form);
        return exportComposed(registry, workbook, *composed, output, progress);
    }
    Output output(path, {"pdf", "svg", "png", "tex", "csv", "geojson", "gif", "mp4", "toml"}, sources, form);
    const View& row = findView(registry.scenario(workbook.experiment.scenario), workbook.view.view);
    if (kind == "csv" || kind == "geojson") {
        const Experiment& experiment = workbook.experiment;
        const DataExport file =
            kind == "csv" ? row.csv(registry, experiment, workbook.view, progress)
                          : routesGeoJson(compare(registry, experiment, detailFor(experiment, kind), progress));
        output.write(file.text, progress);
        return file.remarks;
    }
    if (kind == "toml") {
        for (const RunSpec& spec : resolveRuns(registry, workbook.experiment))
            buildProblem(spec, progress); // a file that cannot be solved is not worth writing
        return saveWorkbook(registry, workbook, path);
    }
    const bool moves = isFilmKind(kind);
    ViewState view = workbook.view;
    if (moves) {
        if (row.study != nullptr)
            throw studyDoesNotMove();
        view.time.reset();
    }
    if (kind == "mp4")
        findFfmpeg(); // to fail before the work, and not after it

    const SolvedView solved = solveView(registry, workbook.experiment, view, detailFor(workbook.experiment, kind),
                                        progress.part(moves ? 0.1 : 1));
    if (moves) {
        const Film film = filmOf(solved, workbook.figure);
        output.write((kind == "gif" ? filmGif : filmMp4)(film, progress.part(0.9)), progress);
    } else {
        const Page page = layOutPage(solved.content.figures, workbook.figure, view.camera);
        output.write(stillFile(registry, workbook, page, output), progress);
    }
    return texFaultsOf(workbook.figure) + texFaultsOf(workbook.experiment) + findingLines(solved.content);
}

QString figurePath(const QString& folder, const ComposedFigure& figure)
{
    return QDir(folder).filePath(figure.name + '.' + figure.format);
}

QStringList exportFigures(const Registry& registry, Workbook workbook, const QString& folder, const Progress& progress,
                          const Sources& sources)
{
    if (!QDir().mkpath(folder))
        throw Failure(Tr::tr("The folder %1 cannot be made.").arg(folder));
    QStringList remarks;
    for (const ComposedFigure& figure : workbook.figures) {
        workbook.exportedFigure = figure.name;
        const Progress share = progress.part(1 / static_cast<double>(workbook.figures.size()));
        for (const QString& remark : withContext(figure.name, [&] {
                 return exportView(registry, workbook, figurePath(folder, figure), share, sources);
             }))
            remarks << figure.name + ": " + remark;
    }
    return remarks;
}

QStringList exportReport(const Registry& registry, const Workbook& workbook, const QString& path,
                         const Progress& progress, Sources sources)
{
    Workbook carried = workbook;
    for (Scene& scene : carried.scenes)
        scene.notes = workbook.report.sceneNotes ? scene.notes : QString();
    sources.add(registry, workbook);
    Output output(path, documentKinds(), sources, {carried == workbook ? Output::kindOf(path) : QString()});
    Document document = workbook.scenes.empty() ? experimentReport(registry, workbook, progress)
                                                : lectureHandout(registry, workbook, progress);
    document.paper = workbook.report.paper;

    const QString experiment = portableToml(registry, carried);
    const bool carries = workbook.figure.embed && (output.kind() == "pdf" || output.kind() == "html");
    if (carries)
        document.metadata.experiment = experiment;
    const QString source = carries ? output.fileName() : output.addBeside("experiment", "toml", experiment.toUtf8());
    const QString where = carries
                              ? Tr::tr("This file carries its experiment. Pursuit Lab %1 makes it all again with:")
                              : Tr::tr("From the experiment beside this file, Pursuit Lab %1 makes it all again with:");
    document.blocks.emplace_back(Document::Paragraph{where.arg(PURSUITLAB_VERSION), true});
    document.blocks.emplace_back(
        Document::Code{"pursuitlab report " + shellWord(source) + " -o " + shellWord(output.fileName())});
    QVariantMap absent = parseToml(experiment, source).root["files"].toMap();
    absent.removeIf([](QVariantMap::iterator file) { return file->toMap().contains("base64"); });
    if (!absent.isEmpty())
        document.blocks.emplace_back(
            Document::Paragraph{Tr::tr("These must be in the same folder: %1").arg(absent.keys().join(", ")), true});
    writeDocument(document, std::move(output), progress);
    return texFaultsOf(carried);
}

} // namespace pursuit
