// One step of a scheme or of a search, worked through.

#include "core/base/tr.h"
#include "core/inspect/stage_figure.h"
#include "core/plots/json.h"
#include "core/plots/search_figure.h"
#include "core/plots/views.h"

namespace pursuit {
namespace {

constexpr double searchStepsPerSecond = 2;

SettingTable<ViewState> stepSettings()
{
    using Type = Parameter::Type;
    return {
        keptIn(&ViewState::run, {.key = "run",
                                 .type = Type::Integer,
                                 .help = Tr::tr("Whose step to draw; the first run is 1."),
                                 .min = 1,
                                 .argument = "N"}),
        keptIn(&ViewState::step, {.key = "step",
                                  .type = Type::Integer,
                                  .help = Tr::tr("Which step; the first is 1."),
                                  .min = 1,
                                  .max = 2 * mostSteps, // events add steps
                                  .argument = "N"}),
        keptIn(&ViewState::stage, {.key = "stage",
                                   .type = Type::Integer,
                                   .help = Tr::tr("Which stage of the step, as `explain` numbers them."),
                                   .min = 1,
                                   .argument = "N"}),
        keptIn(&ViewState::follow, {.key = "follow",
                                    .help = Tr::tr("The agent or variable whose step is shown."),
                                    .argument = "NAME",
                                    .parse = [](const Parameter&, const QVariant& name) { return name.toString(); }}),
        keptIn(&ViewState::guess, {.key = "guess", .type = Type::Flag}),
        keptIn(&ViewState::stretch, {.key = "stretch", .type = Type::Flag}),
    };
}

void goToStep(std::int64_t step, ViewState& view)
{
    view.step = std::max<std::int64_t>(step, 1);
    view.stage = 1;
}

ViewContent stageContent(const ViewRequest& request)
{
    const ViewState& view = request.state;
    const Inspection inspection = inspect(request.comparison, view.run - 1, view.step, view.follow);
    if (view.stage > std::ssize(inspection.frames) && view.stage != lastStage)
        throw InputError(Tr::tr("There is no stage %1: the stages of this step are 1 to %2.")
                             .arg(view.stage)
                             .arg(inspection.frames.size()));
    const std::size_t last = inspection.frames.size() - 1;
    const std::size_t frame = view.stage == wholeStep || view.stage == lastStage ? last : view.stage - 1;
    if (view.guess && view.stage == 1) {
        figure::Figure question = stageFigure(inspection, 0, {.guessing = true});
        question.title = Tr::tr("The step");
        const Finding asked{{}, Tr::tr("Where will step %1 land?").arg(inspection.trace.number)};
        return {.figures = {question}, .findings = {{inspection.run->spec.shortLabel, asked}}};
    }
    std::vector<figure::Figure> figures;
    for (std::size_t i = view.stage == wholeStep && last > 0 ? last - 1 : frame; i <= frame; ++i)
        figures.push_back(stageFigure(inspection, i, {.stretch = view.stretch, .besideErrors = i < frame}));
    if (figures.size() > 1) {
        figures.front().title = Tr::tr("The step");
        figures.back().title = Tr::tr("Its errors");
    }
    const Finding caption{{}, inspection.frames[frame].caption};
    return {figures,
            stepTable(inspection),
            {{inspection.run->spec.shortLabel, caption}},
            formulaText(*inspection.trace.takenBy)};
}

Slides stageSlides(const ViewRequest& request, double /*seconds*/)
{
    const ViewState& view = request.state;
    const Inspection inspection = inspect(request.comparison, view.run - 1, view.step, view.follow);
    QStringList captions;
    std::ranges::transform(inspection.frames, std::back_inserter(captions), &Frame::caption);
    const auto figures = [inspection, stretch = view.stretch](qsizetype stage) {
        return std::vector{stageFigure(inspection, stage, {.stretch = stretch})};
    };
    return {captions, figures, view.camera};
}

QJsonObject explainedRunJson(const Inspection& inspection)
{
    const StepTrace& trace = inspection.trace;
    const sdk::Layout& layout = inspection.run->layout();
    const auto point = [&](double t, const State& y) {
        return stateJson(layout, allVariables(*trace.phase, t, y, layout.variables.size()));
    };
    const auto stage = [&](const Stage& at) {
        return QJsonObject{{"label", at.label.normalized(QString::NormalizationForm_KC).replace(QChar(u'−'), '-')},
                           {"t", layout.clock.timeAt(at.t)},
                           {"point", point(at.t, at.point)},
                           {"slope", stateJson(layout, directed(layout.clock, at.slope))}};
    };
    QJsonObject fields{
        {"step", jsonNumber(trace.number)},
        {"kind", stepKindId(trace.kind)},
        {"t0", layout.clock.timeAt(trace.t0)},
        {"t1", layout.clock.timeAt(trace.t1)},
        {"taken_by", trace.takenBy->id},
        {"before", point(trace.t0, trace.before)},
        {"after", point(trace.t1, trace.after)},
        {"stages", jsonArray(trace.stages, stage)},
        {"newton_residuals",
         jsonArray(trace.iterates, [](const NewtonIterate& iterate) { return jsonNumber(iterate.residual); })},
        {"rejected", jsonArray(trace.rejected,
                               [](const RejectedTry& tried) {
                                   return QJsonObject{{"step", tried.attempt.h},
                                                      {"error", jsonNumber(tried.attempt.error)}};
                               })},
        {"local_error", jsonNumber(trace.localError)},
        {"global_error", jsonNumber(trace.globalError)},
        {"global_error_below", jsonNumber(trace.globalBelow)}};
    if (!trace.predicted.empty())
        fields["predicted"] = point(trace.t0 + trace.h, trace.predicted);
    return runJson(inspection.run->spec, fields);
}

QJsonObject stagesJson(const ViewRequest& request)
{
    const Comparison& comparison = request.comparison;
    const auto ofRun = [&](const RunResult& run) {
        return explainedRunJson(inspect(comparison, run.index, request.state.step, request.state.follow));
    };
    return runsJson(comparison.runs.front().spec, jsonArray(comparison.runs, ofRun));
}

Listing stagesListing(const ViewRequest& request)
{
    QStringList lines;
    for (const RunResult& run : request.comparison.runs) {
        const Inspection inspection = inspect(request.comparison, run.index, request.state.step, request.state.follow);
        const StepTrace& trace = inspection.trace;
        lines << (run.index > 0 ? "\n" : "") +
                     Tr::tr("%1, step %2, following: %3")
                         .arg(run.spec.label, QString::number(trace.number), inspection.subject.title);
        const QStringList formula = formulaText(*trace.takenBy);
        int number = 0;
        for (const Frame& frame : inspection.frames) {
            lines << '\n' + QString::number(++number).rightJustified(2) + ". " + frame.caption;
            if (frame.line >= 0)
                lines << "      " + formula[frame.line];
            for (const FormulaLine& line : workedLines(trace, frame, inspection.subject.body))
                lines << "        " + lineText(line);
        }
    }
    return {{lines.join('\n')}};
}

Slides searchSlides(const ViewRequest& request, double seconds)
{
    const auto contentAt = [&comparison = request.comparison, first = request.state](qsizetype offset) {
        return searchStepContent(comparison, first.run - 1, first.step + offset);
    };
    const std::int64_t left =
        request.comparison.run(request.state.run - 1).solution.counts.steps - request.state.step + 1;
    QStringList captions;
    while (captions.size() < std::clamp<std::int64_t>(qRound(searchStepsPerSecond * seconds), 1, left))
        captions << contentAt(captions.size()).findings.front().finding.sentence;
    return {captions, [contentAt](qsizetype offset) { return contentAt(offset).figures; }};
}

QJsonObject searchStepJson(const ViewRequest& request)
{
    const auto ofRun = [number = request.state.step](const RunResult& run) {
        const sdk::SearchStep taken = searchStep(run, number);
        QJsonObject fields{{"step", jsonNumber(number)}, {"cell", QJsonArray{taken.cell.column, taken.cell.row}}};
        for (const auto& [name, value] : taken.numbers.asKeyValueRange())
            fields[name] = jsonNumber(value);
        return runJson(run.spec, fields);
    };
    return runsJson(request.comparison.runs.front().spec, jsonArray(request.comparison.runs, ofRun));
}

Listing searchStepListing(const ViewRequest& request)
{
    Listing listing;
    for (const RunResult& run : request.comparison.runs) {
        const ViewContent shown = searchStepContent(request.comparison, run.index, request.state.step);
        listing.parts.emplace_back((run.index > 0 ? "\n" : "") + shown.figures.front().title + "\n\n" +
                                   shown.findings.front().finding.sentence + "\n      " +
                                   shown.formula.join("\n      ") + '\n');
        if (!shown.table.rows.empty())
            listing.parts.emplace_back(shown.table);
    }
    return listing;
}

} // namespace

View stepView()
{
    return {.id = "step",
            .problems = Problems::Equations,
            .page = ViewPage::Step,
            .tab = [] { return Tr::tr("Step"); },
            .hint = [] { return Tr::tr("→ and ← move through the stages of a step; ↓ and ↑ move by whole steps."); },
            .outlivesScenario = true,
            .settings = stepSettings,
            .enter = [](const RunResult& run, double t, ViewState& view) { goToStep(stepAt(run.solution, t), view); },
            .content = stageContent,
            .slides = stageSlides,
            .json = stagesJson,
            .listing = stagesListing,
            .csv = drawnPointsCsv};
}

View searchStepView()
{
    View view = stepView();
    view.problems = Problems::Search;
    view.page = ViewPage::SearchStep;
    view.hint = [] { return Tr::tr("→ and ← move by one step of the search; ↓ and ↑ move by a hundred."); };
    // A cursor that has not been moved stands at the search's end, which is no place to start reading it.
    view.enter = [](const RunResult&, double, ViewState& state) {
        goToStep(static_cast<std::int64_t>(state.time.value_or(1)), state);
    };
    view.content = [](const ViewRequest& request) {
        return searchStepContent(request.comparison, request.state.run - 1, request.state.step);
    };
    view.slides = searchSlides;
    view.json = searchStepJson;
    view.listing = searchStepListing;
    return view;
}

} // namespace pursuit
