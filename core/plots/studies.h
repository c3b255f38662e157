#pragma once

#include "core/experiment/table_settings.h"
#include "core/plots/view_content.h"
#include "core/study/comparison.h"
#include "core/study/region.h"

#include <QJsonObject>

namespace pursuit {

/// Something that a study can be asked. Studies that declare the same key share its value.
struct StudySetting {
    enum class Control {
        Text,    ///< A field after `label`.
        Choice,  ///< A list of the parameter's choices.
        Ranges,  ///< A line for each KEY=FROM:TO:COUNT, up to the parameter's `max`.
        Dragged, ///< By the result's handles. `label` says so, and a button with the parameter's title resets it.
        Pasted,  ///< A box for many lines, which shows `label` while it is empty, and a button to open a file.
    };

    Parameter parameter; ///< Changing it in the window clears the settings in its `resets`.
    Control control = Control::Text;
    QString label;
    /// Narrows the choices and sets the default that the window shows for a solved run.
    void (*fitTo)(const RunResult&, Parameter&) = nullptr;
};

/// What a click or a drag at a place in a chart does to the experiment.
struct ChartAction {
    QString hint;        ///< For the tooltip.
    QString description; ///< For the undo list.
    std::function<void(Experiment&, const figure::Point&)> apply;
    std::optional<std::size_t> chart; ///< The only one that takes it, if not all do.
    bool staysOnPage = false;         ///< Otherwise, after a click, the window shows the changed runs.
};

/// An upright line in the first chart that can be dragged.
struct StudyHandle {
    double x = 0;
    QString key; ///< Of the study's setting that it changes.
    ChartAction drag;
};

/// A finished study. Its functions share the numbers, which never change, so any thread may call them.
struct StudyResult {
    std::function<ViewContent()> content;
    std::function<QJsonObject()> json;
    std::function<QByteArray()> csv;
    std::function<Listing()> listing; ///< Optional: the charts' numbers, printed before the table.

    QMap<QString, QStringList> chosen; ///< By key, what it took for a setting; for ranges, the count of each.
    QString nothingToShow;             ///< Stands in for the content in a report that did not ask for the study.

    figure::Marks band; ///< What the handles hold.
    std::vector<StudyHandle> handles;
    std::function<std::vector<figure::Marks>(double t)> cursors; ///< For each chart, if the study follows time.
    std::optional<ChartAction> click;
};

struct StudyRequest {
    const Registry& registry;
    const Experiment& experiment;
    Progress progress;
    std::shared_ptr<RegionCache> regions = std::make_shared<RegionCache>();
};

/// A row of the table of studies. Each is also a view, and so has a tab, can be exported and can be a scene.
struct Study {
    QString id;
    QString otherSpelling;
    Problems problems = Problems::Any;
    LazyText tab = nullptr;
    LazyText heading = nullptr;     ///< In a report.
    LazyText hint = nullptr;        ///< In the window's status bar.
    LazyText secondChart = nullptr; ///< As in View.
    bool followsTime = false;
    /// Optional: whether a report that names no studies has it, though it is not the figure's view.
    bool (*isUsual)(const Experiment&, const QString& view) = nullptr;
    /// In the order of their controls. Every scenario has the same keys. They may point to the scenario.
    std::vector<StudySetting> (*settings)(const ScenarioInfo&) = [](const ScenarioInfo&) {
        return std::vector<StudySetting>();
    };
    StudyResult (*run)(const StudyRequest&) = nullptr;
};

Study convergenceStudy();
Study workStudy();
Study stabilityStudy();
Study sweepStudy();
Study optimumStudy();
Study shootingStudy();
Study fieldStudy();
Study identifyStudy();

/// The window offers `most` ranges.
StudySetting varySetting(const ScenarioInfo& scenario, double most);

const std::vector<Study>& studies();
/// Throws an InputError that suggests the nearest name.
const Study& findStudy(const QString& name);

/// Throws InputError or Cancelled.
StudyResult runStudy(const Study& study, const StudyRequest& request);

} // namespace pursuit
