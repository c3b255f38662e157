#include "core/experiment/needed_data.h"

#include "core/experiment/resolve.h"
#include "core/table/track.h"

#include <algorithm>
#include <utility>

namespace pursuit {
namespace {

/// What takes the place of each file that is needed.
using DataSwaps = QMap<DataFile, DataFile>;

DataFile dataFileIn(const QVariantMap& settings, const Parameter& parameter)
{
    return {settings[parameter.key].toString(), settings[table::columnsKey(parameter.key)].toStringList()};
}

/// One experiment of a workbook, with the view that shows it.
class ShownExperiment {
public:
    ShownExperiment(const Registry& registry, Experiment& experiment, ViewState& view, const QStringList& pins)
        : mRegistry(registry), mScenario(registry.scenario(experiment.scenario)), mExperiment(experiment), mView(view)
    {
        const QStringList varied = pins + experiment.study.value("vary").toStringList();
        mVariesEndTime = varied.join(' ').replace('-', '_').contains("t_end", Qt::CaseInsensitive);
    }

    void addUses(std::vector<DataUse>& uses) const
    {
        for (std::size_t i = 0; i < mExperiment.runs.size(); ++i) {
            for (const DataUse& use : isShown(i) ? usesOf(mExperiment.runs[i]) : std::vector<DataUse>()) {
                const auto known = std::ranges::find(uses, use.file, &DataUse::file);
                if (known == uses.end())
                    uses.push_back(use);
                else
                    known->until = std::max(known->until, use.until);
            }
        }
    }

    /// `figures` are those that know its runs by number.
    void apply(const DataSwaps& swaps, const std::vector<ComposedFigure*>& figures = {})
    {
        const auto namesFile = [&](const Run& run) { return !usesOf(run).empty(); };
        // A label tells how a run differs from the others, so it may change with them.
        std::vector<RunSpec> before = std::ranges::any_of(mExperiment.runs, namesFile)
                                          ? resolveRuns(mRegistry, mExperiment)
                                          : std::vector<RunSpec>();
        for (std::size_t i = before.size(); i-- > 0;) {
            if (!std::ranges::all_of(usesOf(mExperiment.runs[i]),
                                     [&](const DataUse& use) { return swaps.contains(use.file); })) {
                removeRun(mExperiment, i);
                for (ComposedFigure* figure : figures)
                    forgetRun(*figure, i);
                before.erase(before.begin() + static_cast<std::ptrdiff_t>(i));
                mView.run = std::max(std::cmp_greater(mView.run, i) ? mView.run - 1 : mView.run, 1);
            }
        }
        for (const Parameter& parameter : mScenario.parameters) {
            if (parameter.type == Parameter::Type::File)
                swapFiles(parameter, swaps);
        }
        const std::vector<RunSpec> after = before.empty() ? before : resolveRuns(mRegistry, mExperiment);
        for (std::size_t i = 0; i < after.size(); ++i) {
            if (after[i].label != before[i].label)
                mExperiment.runs[i].label = before[i].shortLabel;
        }
    }

private:
    /// The first run stands in if all are hidden, and the step view shows the run that it names.
    bool isShown(std::size_t index) const
    {
        return !mExperiment.runs[index].hidden || (index == 0 && std::ranges::all_of(mExperiment.runs, &Run::hidden)) ||
               (mView.view == "step" && std::cmp_equal(index + 1, mView.run));
    }

    std::vector<DataUse> usesOf(const Run& run) const
    {
        const QVariantMap settings = layeredSettings(mScenario, mExperiment, run);
        std::vector<DataUse> uses;
        for (const Parameter& parameter : mScenario.parameters) {
            const DataFile file = dataFileIn(settings, parameter);
            if (parameter.type == Parameter::Type::File && QDir::isAbsolutePath(file.path) &&
                isActive(parameter, settings))
                uses.push_back({&parameter, file, mScenario.declares(table::columnsKey(parameter.key)),
                                mVariesEndTime ? sdk::never : durationOf(mScenario, settings)});
        }
        return uses;
    }

    void swapFiles(const Parameter& parameter, const DataSwaps& swaps)
    {
        const QString columnsKey = table::columnsKey(parameter.key);
        const auto swappedFor = [&](const Run& run) {
            const DataFile file = dataFileIn(layeredSettings(mScenario, mExperiment, run), parameter);
            return swaps.value(file, {QDir::isAbsolutePath(file.path) ? QString() : file.path});
        };
        const auto store = [&](SettingValues& layer, const DataFile& own, const DataFile& below) {
            if (layer.contains(parameter.key) || own.path != below.path)
                layer[parameter.key] = own.path;
            layer.remove(columnsKey);
            if (own.columns != below.columns)
                layer[columnsKey] = QVariant(own.columns).toList();
        };
        const DataFile common = swappedFor({});
        for (Run& run : mExperiment.runs)
            store(run.settings, swappedFor(run), common);
        store(mExperiment.settings, common, {common.path});
    }

    const Registry& mRegistry;
    const ScenarioInfo& mScenario;
    Experiment& mExperiment;
    ViewState& mView;
    bool mVariesEndTime = false;
};

} // namespace

void keepNeededData(const Registry& registry, Workbook& workbook,
                    const std::function<DataFile(const DataUse&)>& replace)
{
    std::vector<ShownExperiment> experiments;
    std::vector<DataUse> uses;
    for (Scene& scene : workbook.scenes)
        experiments.emplace_back(registry, scene.experiment, scene.view, scene.pins).addUses(uses);
    if (!workbook.scenes.empty()) {
        // A handout shows only the scenes, so one of them stands in for an experiment that needs other files.
        std::vector<DataUse> withOwn = uses;
        ShownExperiment(registry, workbook.experiment, workbook.view, {}).addUses(withOwn);
        if (withOwn.size() > uses.size()) {
            const QString title = workbook.experiment.title;
            for (ComposedFigure& figure : workbook.figures)
                figure.experiment = figure.experiment.value_or(workbook.experiment);
            workbook.experiment = workbook.scenes.front().experiment;
            workbook.experiment.title = title;
            workbook.view = {};
        }
    }
    ShownExperiment own(registry, workbook.experiment, workbook.view, {});
    if (workbook.scenes.empty() && workbook.exportedFigure.isEmpty())
        own.addUses(uses);
    for (ComposedFigure& figure : workbook.figures) {
        for (std::size_t i = 0; i < figure.panels.size(); ++i) {
            Experiment shown = panelExperiment(workbook.experiment, figure, i);
            ShownExperiment(registry, shown, figure.panels[i].view, {}).addUses(uses);
        }
    }
    DataSwaps swaps;
    for (const DataUse& use : uses)
        swaps[use.file] = replace(use);
    for (ShownExperiment& experiment : experiments)
        experiment.apply(swaps);
    std::vector<ComposedFigure*> following;
    for (ComposedFigure& figure : workbook.figures) {
        if (ViewState unused; figure.experiment)
            ShownExperiment(registry, *figure.experiment, unused, {}).apply(swaps, {&figure});
        else
            following.push_back(&figure);
    }
    own.apply(swaps, following);
}

} // namespace pursuit
