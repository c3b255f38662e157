#include "app/export/report.h"

#include "app/export/export.h"
#include "app/export/lab_documents.h"
#include "core/base/tr.h"
#include "core/figure/strays.h"
#include "core/plots/own_plots.h"
#include "core/plots/studies.h"
#include "core/plots/views.h"
#include "core/scheme/formula_text.h"
#include "core/study/scheme_card.h"
#include "core/study/statement.h"
#include "core/study/summary.h"
#include "core/tex/passages.h"

#include <QRegularExpression>
#include <QSet>

namespace pursuit {
namespace {

using Heading = Document::Heading;
using Paragraph = Document::Paragraph;

constexpr std::size_t mostReportedFields = 12;

void addNotes(const QString& notes, int level, Document& document)
{
    static const QRegularExpression blankLine(R"(\n\s*\n)");
    if (!notes.isEmpty())
        document.blocks.emplace_back(Heading{Tr::tr("Notes"), level});
    for (const QString& paragraph : notes.split(blankLine, Qt::SkipEmptyParts))
        document.blocks.emplace_back(Paragraph{paragraph});
}

std::ptrdiff_t figuresIn(const Document& document)
{
    return std::ranges::count_if(
        document.blocks, [](const Document::Block& block) { return std::holds_alternative<Document::Figures>(block); });
}

/// Adds the figures, under the next number and with `remark` in their caption, then the formula, table and findings.
void addContent(const ViewContent& content, const figure::Camera& camera, const QString& remark, Document& document,
                bool isHandout = false)
{
    std::vector<Document::Block>& blocks = document.blocks;
    const auto number = 1 + figuresIn(document);
    const QString caption = Tr::tr("Figure %1. %2. %3").arg(QString::number(number), titlesOf(content.figures), remark);
    Document::Figures figures{content.figures, camera, content.figures.size() == 1 ? 90.0 : 80.0, caption.trimmed()};
    if (isHandout) {
        // Neither an inset nor the numbers in a map's cells can shrink.
        const bool isDetailed = std::ranges::any_of(content.figures, [](const figure::Figure& one) {
            return one.inset.has_value() || !one.content.captions.empty();
        });
        figures.height = 98; // where the page has the room
        figures.leastHeight = isDetailed ? 66 : 50;
    }
    blocks.emplace_back(std::move(figures));
    if (!content.formula.isEmpty())
        blocks.emplace_back(Document::Formula{content.formula});
    if (!content.table.header.isEmpty())
        blocks.emplace_back(content.table);
    for (const RunFinding& finding : content.findings) {
        const std::optional<Repair>& repair = finding.finding.repair;
        blocks.emplace_back(Paragraph{
            finding.line() + (repair && !isHandout ? " (" + repair->label + ": " + repair->options + ')' : QString())});
    }
}

void addProblem(const RunSpec& spec, Document& document)
{
    const ScenarioInfo& scenario = *spec.scenario;
    document.blocks.emplace_back(Heading{Tr::tr("The problem")});
    document.blocks.emplace_back(Paragraph{scenario.help});
    if (!scenario.equations.isEmpty())
        document.blocks.emplace_back(Document::Formula{scenario.equations});
    for (const Parameter& parameter : scenario.parameters) {
        const QStringList lines = spec.settings[parameter.key].toStringList();
        if (parameter.type == Parameter::Type::Lines && isActive(parameter, spec.settings) && !lines.isEmpty()) {
            document.blocks.emplace_back(Paragraph{parameter.title + ':'});
            document.blocks.emplace_back(Document::Formula{typesetLines(lines, parameter, spec.settings)});
        }
    }
    if (!scenario.citation.isEmpty())
        document.blocks.emplace_back(Paragraph{Tr::tr("Source of the problem: %1").arg(scenario.citation), true});
}

void addResults(const Comparison& comparison, const ViewState& chosen, Document& document)
{
    const bool closes =
        std::ranges::any_of(comparison.shown(), [](const RunResult* run) { return run->solution.closingTime > 0; });
    const QString dotted = Tr::tr(
        "A path's dotted end is the accurate closing segment that locates a capture, and a cross is the capture.");
    ViewState view{.first = chosen.first,
                   .beside = chosen.view == formulaView().id ? chosen.view : chosen.beside,
                   .plot = chosen.plot,
                   .against = chosen.against,
                   .run = chosen.run};
    for (QString* chart : {&view.first, &view.beside}) {
        if (!findView(comparison, ChartName(*chart).view).compares())
            chart->clear(); // a study has a section of its own
    }
    ViewContent main = comparisonContent(comparison, view);
    if (chosen.fitsRuns)
        std::ranges::for_each(main.figures, figure::fitStrays);
    document.blocks.emplace_back(Heading{Tr::tr("Results")});
    addContent(main, chosen.camera, closes ? dotted : QString(), document);

    std::vector<figure::Figure> others;
    for (const PlotInfo& plot : comparison.runs.front().spec.scenario->plots)
        std::ranges::copy_if(ownFigures(comparison, plot, 0, mostReportedFields), std::back_inserter(others),
                             [&](const figure::Figure& figure) {
                                 return std::ranges::count(main.figures, figure.title, &figure::Figure::title) == 0;
                             });
    for (auto first = others.begin(); first != others.end();) {
        const auto last = first + std::min<std::ptrdiff_t>(2, others.end() - first);
        addContent({{std::exchange(first, last), last}}, {}, {}, document);
    }
}

void addSchemes(const Comparison& comparison, Document& document)
{
    std::vector<const Scheme*> schemes;
    for (const RunResult* run : comparison.shown())
        schemes.push_back(run->spec.method.scheme.get());
    for (const RunResult* run : comparison.shown()) {
        if (run->solution.counts.starterSteps > 0)
            schemes.push_back(run->spec.method.starter.get());
    }
    document.blocks.emplace_back(Heading{Tr::tr("Schemes")});
    QSet<QString> described;
    for (const Scheme* scheme : schemes) {
        if (described.contains(scheme->id))
            continue;
        described << scheme->id;
        document.blocks.emplace_back(Heading{
            Tr::tr("%1: order %2, %3").arg(scheme->title, QString::number(scheme->order), costText(*scheme)), 2});
        document.blocks.emplace_back(Document::Formula{formulaText(*scheme)});
        if (!scheme->citation.isEmpty())
            document.blocks.emplace_back(Paragraph{scheme->citation, true});
    }
}

void addChartScene(const Registry& registry, const Scene& scene, bool isForSpeaker, const Progress& progress,
                   Document& document)
{
    // A scene that starts a step is there to be walked through, and paper can only show where that ends. But the
    // students' copy must not answer a question to the hall.
    ViewState view = scene.view;
    view.stage = view.stage == 1 && (isForSpeaker || !view.guess) ? wholeStep : view.stage;
    const tex::MaskedText caption(scene.caption);
    document.blocks.emplace_back(
        Paragraph{caption.restored(tex::withEmphasis(caption.text, {figure::boldSwitch, figure::boldSwitch},
                                                     {figure::italicSwitch, figure::italicSwitch}),
                                   &tex::Passage::written)});
    if (showsEquations(registry, scene)) {
        const ProblemStatement statement = statementOf(registry, scene.experiment, scene.view.view);
        document.blocks.emplace_back(Document::Formula{statement.equations});
        document.blocks.emplace_back(Paragraph{statement.values.join("; ")});
    }
    SolvedView solved = solveView(registry, scene.experiment, view, Detail::Picture, progress);
    if (solved.comparison)
        dropAdviceToGoOn(*solved.comparison, solved.content.findings);
    addContent(solved.content, view.camera, {}, document, true);
    // It may be read on the next page, away from its figure.
    document.blocks.emplace_back(Paragraph{
        Tr::tr("Settings of figure %1: %2").arg(figuresIn(document)).arg(settingsLine(registry, scene.experiment)),
        true});
}

} // namespace

QStringList reportedStudies(const ScenarioInfo& scenario, const Workbook& workbook)
{
    const QString& view = workbook.view.view;
    QStringList shown{view};
    if (workbook.view.isSideBySide())
        shown << ChartName(workbook.view.first).view << ChartName(workbook.view.beside).view;
    QStringList kinds;
    for (const Study& study : studies()) {
        const bool isUsual =
            shown.contains(study.id) || (study.isUsual != nullptr && study.isUsual(workbook.experiment, view));
        const std::optional<QStringList>& asked = workbook.report.studies;
        if ((asked ? asked->contains(study.id) : isUsual) && appliesTo(study.problems, scenario))
            kinds << study.id;
    }
    return kinds;
}

Document experimentReport(const Registry& registry, const Workbook& workbook, const Progress& progress)
{
    const Experiment& experiment = workbook.experiment;
    const QStringList kinds = reportedStudies(registry.scenario(experiment.scenario), workbook);
    const Progress share = progress.part(1 / static_cast<double>(kinds.size() + 1));
    const Comparison comparison = compare(registry, experiment, detailFor(experiment, "pdf"), share);

    Document document{{displayTitle(comparison)}};
    document.blocks.emplace_back(Heading{document.metadata.title, 0});
    addProblem(comparison.baselineOwners().front()->spec, document);
    addNotes(workbook.notes, 1, document);
    addResults(comparison, workbook.view, document);
    for (const QString& kind : kinds) {
        const Study& study = findStudy(kind);
        document.blocks.emplace_back(Heading{study.heading()});
        try {
            const StudyResult result = runStudy(study, {registry, experiment, share});
            if (!workbook.report.studies && !result.nothingToShow.isEmpty())
                document.blocks.emplace_back(Paragraph{result.nothingToShow});
            else
                addContent(result.content(), {}, {}, document);
        } catch (const InputError& error) {
            if (workbook.report.studies)
                throw;
            document.blocks.emplace_back(Paragraph{error.message()}); // nobody asked for it, so it spoils nothing
        }
    }
    document.blocks.emplace_back(Heading{Tr::tr("Settings")});
    document.blocks.emplace_back(settingsTable(registry, experiment));
    if (comparison.runs.front().spec.method.scheme)
        addSchemes(comparison, document);
    document.blocks.emplace_back(Heading{Tr::tr("Making it again")});
    return document;
}

Document lectureHandout(const Registry& registry, const Workbook& lecture, const Progress& progress)
{
    Document document{{lecture.experiment.title.isEmpty() ? Tr::tr("Lecture") : lecture.experiment.title}};
    std::vector<Document::Block>& blocks = document.blocks;
    blocks.emplace_back(Heading{document.metadata.title, 0});
    addNotes(lecture.notes, 1, document);
    int number = 0;
    for (const Scene& scene : lecture.scenes) {
        const Progress share = progress.part(1 / static_cast<double>(lecture.scenes.size()));
        blocks.emplace_back(Heading{QString::number(++number) + ". " + scene.title});
        if (scene.kind == Scene::Kind::Chart)
            withContext(Tr::tr("Scene %1").arg(number),
                        [&] { addChartScene(registry, scene, lecture.report.sceneNotes, share, document); });
        else
            lab::addMarkdown(scene.caption, document);
        if (lecture.report.sceneNotes)
            addNotes(scene.notes, 2, document);
    }
    return document;
}

} // namespace pursuit
