#include "core/experiment/workbook_file.h"

#include "core/base/files.h"
#include "core/base/names.h"
#include "core/base/tr.h"
#include "core/experiment/carried_files.h"
#include "core/experiment/experiment_toml.h"
#include "core/experiment/figure_file.h"
#include "core/experiment/table_settings.h"
#include "core/experiment/toml_comments.h"

namespace pursuit {
namespace {

constexpr std::size_t mostScenes = 500;

QStringList sceneKeys()
{
    return QStringList{"title", "caption", "notes"} + keysOf(sceneSettings()) + keysOf(viewSettings({})) +
           QStringList{"pins"};
}

/// The view that a scene or a figure has of `experiment`.
ViewState readView(const ScenarioInfo& scenario, const TomlTable& table, const Experiment& experiment)
{
    ViewState view;
    readSettings(viewSettings(scenario), table, view);
    if (view.run > std::ssize(experiment.runs))
        throw table.fault(
            "run", Tr::tr("There is no run %1: the runs are 1 to %2.").arg(view.run).arg(experiment.runs.size()));
    return view;
}

Scene readScene(const Registry& registry, const TomlTable& table, const Experiment& base)
{
    Scene scene{table.text("title"), table.text("caption").trimmed(), table.text("notes").trimmed()};
    scene.experiment = readExperimentTables(registry, table, base);
    const ScenarioInfo& scenario = registry.scenario(scene.experiment.scenario);
    readSettings(sceneSettings(), table, scene);
    scene.view = readView(scenario, table, scene.experiment);
    for (const QString& pin : table.texts("pins"))
        scene.pins << withContext(table.place("pins"), [&] { return findParameter(scenario, pin).key; });
    return scene;
}

/// Without the settings of other views.
QVariantMap viewEntries(const SettingTable<ViewState>& settings, const ViewState& view)
{
    QVariantMap entries = savedValues(settings, view);
    const QStringList shown = view.isSideBySide()
                                  ? QStringList{view.view, ChartName(view.first).view, ChartName(view.beside).view}
                                  : QStringList{view.view};
    for (const Setting<ViewState>& setting : settings) {
        if (std::ranges::none_of(shown, [&](const QString& id) { return isActive(setting.parameter, {{"view", id}}); }))
            entries.remove(setting.parameter.key);
    }
    return entries;
}

QString sceneToml(const Registry& registry, const Scene& scene, const QDir& folder)
{
    const ScenarioInfo& scenario = registry.scenario(scene.experiment.scenario);
    QVariantMap entries = viewEntries(viewSettings(scenario), fittedView(scenario, scene.view));
    entries.insert({{"title", scene.title}, {"caption", scene.caption}, {"notes", scene.notes}, {"pins", scene.pins}});
    entries.insert(savedValues(sceneSettings(), scene));
    if (scene.kind == Scene::Kind::Chart)
        entries.remove("kind");
    return "\n[[scenes]]\n" + tomlEntries(entries, sceneKeys()) +
           experimentToml(registry, scene.experiment, folder, "scenes.");
}

SettingTable<FigureStyle> axisSettings()
{
    SettingTable<FigureStyle> settings = figureSettings();
    std::erase_if(settings, [](const Setting<FigureStyle>& setting) { return !setting.parameter.repeats; });
    return settings;
}

void readOtherViews(const Registry& registry, const TomlTable& figure, Workbook& workbook)
{
    ScenarioInfo anyScenario; // the labels may have been made for a scene
    for (const ScenarioInfo& scenario : registry.scenarios())
        std::ranges::copy(scenario.plots, std::back_inserter(anyScenario.plots));
    for (const TomlTable& table :
         figure.tables("views", QStringList{"view", "first", "beside"} + keysOf(axisSettings()))) {
        ViewState view;
        FigureStyle style;
        readSettings(viewSettings(anyScenario), table, view);
        readSettings(axisSettings(), table, style);
        if (chartsOf(view) == chartsOf(workbook.view) || workbook.otherViews.contains(chartsOf(view)))
            throw table.fault({}, Tr::tr("%1 is given twice.").arg(view.view));
        workbook.otherViews[chartsOf(view)] = {style.labels, style.ranges};
    }
}

void readStyles(const Registry& registry, const TomlTable& top, Workbook& workbook)
{
    const ScenarioInfo& scenario = registry.scenario(workbook.experiment.scenario);
    const TomlTable figure =
        top.table("figure", keysOf(viewSettings(scenario)) + keysOf(figureSettings()) + QStringList{"views", "name"});
    workbook.view = readView(scenario, figure, workbook.experiment);
    readSettings(figureSettings(), figure, workbook.figure);
    if (const QString name = figure.text("name"); !name.isEmpty())
        workbook.exportedFigure =
            workbook.figures[withContext(figure.place("name"), [&] { return figureIndex(workbook.figures, name); })]
                .name;
    if (figure.contains("views"))
        readOtherViews(registry, figure, workbook);
    readSettings(reportSettings(), top.table("report", keysOf(reportSettings())), workbook.report);
}

QString stylesToml(const ScenarioInfo& scenario, Workbook workbook)
{
    // The figure may have been set up for another scenario, or for a run that has gone since.
    const SettingTable<ViewState> ofView = viewSettings(scenario);
    ViewState view = fittedView(scenario, workbook.view);
    if (view.view != workbook.view.view) // the zoom and the rest were for that view
        view = {};
    view.run = std::min(view.run, static_cast<int>(workbook.experiment.runs.size()));
    setFigureView(workbook, view);
    QString text;
    QVariantMap entries = viewEntries(ofView, view);
    if (std::ranges::count(workbook.figures, workbook.exportedFigure, &ComposedFigure::name) > 0)
        entries["name"] = workbook.exportedFigure;
    if (view != ViewState() || workbook.figure != FigureStyle() || entries.contains("name"))
        text += "\n[figure]\n" + tomlEntries(entries, keysOf(ofView)) + settingsToml(figureSettings(), workbook.figure);
    for (const auto& [charts, texts] : workbook.otherViews.asKeyValueRange()) {
        QVariantMap names{{"view", charts[0]}, {"first", charts[1]}, {"beside", charts[2]}};
        names.removeIf([](QVariantMap::iterator name) { return name->toString().isEmpty(); });
        text += "\n[[figure.views]]\n" + tomlEntries(names, {"view"}) +
                settingsToml(axisSettings(), {.labels = texts.labels, .ranges = texts.ranges});
    }
    if (workbook.report != ReportStyle())
        text += "\n[report]\n" + tomlEntries(savedValues(reportSettings(), workbook.report));
    return text;
}

void checkTopLevel(const Registry& registry, const TomlTable& top)
{
    const QString& path = top.document.path;
    if (!top.contains("scenario") &&
        std::ranges::any_of(familyTables(), [&](const QString& key) { return top.contains(key); }))
        throw InputError(Tr::tr("%1 is a scheme, not an experiment. Run it with --scheme.").arg(path));
    if (top.contains("tasks") || top.contains("answers"))
        throw InputError(
            Tr::tr("%1 is a lab or a submission, not an experiment. See pursuitlab lab --help.").arg(path));
    if (const QString id = matchName(top["scenario"].toString(), idsOf(registry.scenarios())); !id.isEmpty()) {
        for (const Parameter& parameter : allParameters(registry.scenario(id))) {
            if (top.contains(parameter.key))
                throw top.fault(parameter.key, Tr::tr("%1 is a setting. Put it under [settings].").arg(parameter.key));
        }
    }
    top.allowOnly(QStringList{"format", "title", "notes", "scenes", "figure", "figures", "report", "files"} +
                  experimentKeys());
    if (!top.contains("scenario"))
        throw top.fault({}, Tr::tr("it names no scenario. Add a line such as scenario = \"%1\".")
                                .arg(idsOf(registry.scenarios()).value(0)));
}

/// Nothing unless all that the file says is understood, and so is in the hands of whoever saves over it.
std::optional<QString> understoodText(const Registry& registry, const QString& path)
{
    try {
        workbookFromToml(registry, readToml(path));
        return readTextFile(path, largestTomlFile);
    } catch (const InputError&) {
        return std::nullopt;
    }
}

/// A file that could not be opened again must not replace one that can.
void checkReadable(const Registry& registry, const QByteArray& bytes, const QString& path)
{
    try {
        if (bytes.size() > largestTomlFile)
            throw InputError(
                Tr::tr("%1 is larger than the limit of %2 MB.").arg(path, QString::number(largestTomlFile / 1000000)));
        workbookFromToml(registry, parseToml(QString::fromUtf8(bytes), path));
    } catch (const InputError& error) {
        throw Failure(Tr::tr("Nothing was saved, because the file could not be opened again.") + ' ' + error.message());
    }
}

} // namespace

Workbook workbookFromToml(const Registry& registry, const TomlDocument& document)
{
    document.checkFormat();
    const TomlTable top(document, document.root);
    checkTopLevel(registry, top);
    Workbook workbook{readExperimentTables(registry, top)};
    const std::vector<TomlTable> scenes = top.tables("scenes", sceneKeys() + experimentKeys());
    if (scenes.size() > mostScenes)
        throw scenes[mostScenes].fault({}, Tr::tr("a lecture may have at most %1 scenes.").arg(mostScenes));
    for (const TomlTable& scene : scenes)
        workbook.scenes.push_back(readScene(registry, scene, workbook.experiment));
    workbook.figures = readFigures(registry, top, workbook.experiment);
    workbook.experiment.title = top.text("title");
    workbook.notes = top.texts("notes").join('\n').trimmed();
    readStyles(registry, top, workbook);
    return workbook;
}

Workbook readWorkbook(const Registry& registry, const QString& path)
{
    const TomlDocument document = readToml(path);
    Workbook workbook = workbookFromToml(registry, document);
    if (const std::vector<WantedFile> missing = unpackFiles(registry, document, workbook); !missing.empty())
        throw InputError(missing.front().request(path));
    return workbook;
}

QString portableToml(const Registry& registry, const Workbook& workbook)
{
    return workbookToml(registry, workbook, QDir::root(), Carry::Everything);
}

QString workbookToml(const Registry& registry, Workbook workbook, const QDir& folder, Carry carry)
{
    const QString files = packFiles(registry, workbook, folder, carry);
    QVariantMap header{{"format", fileFormat}};
    if (!workbook.experiment.title.isEmpty())
        header["title"] = workbook.experiment.title;
    if (!workbook.notes.isEmpty())
        header["notes"] = workbook.notes;
    QString text = tomlEntries(header, {"format", "title"}) +
                   experimentToml(registry, workbook.experiment, folder, {}) +
                   stylesToml(registry.scenario(workbook.experiment.scenario), workbook);
    for (const ComposedFigure& figure : workbook.figures)
        text += figureToml(registry, figure, workbook.experiment, folder);
    for (const Scene& scene : workbook.scenes)
        text += sceneToml(registry, scene, folder);
    return text + files;
}

QStringList saveWorkbook(const Registry& registry, const Workbook& workbook, const QString& path)
{
    const QFileInfo file(path);
    const std::optional<QString> old = file.isFile() && file.size() > 0 ? understoodText(registry, path) : QString();
    const QByteArray bytes =
        withCommentsOf(old.value_or(QString()), workbookToml(registry, workbook, file.absoluteDir())).toUtf8();
    checkReadable(registry, bytes, path);
    QStringList remarks;
    if (!old)
        remarks << Tr::tr("%1 held something that is not part of an experiment, so the old file is kept as %2.")
                       .arg(path, keepCopy(path));
    writeFile(path, bytes);
    return remarks;
}

} // namespace pursuit
