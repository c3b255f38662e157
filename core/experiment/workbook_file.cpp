#include "core/experiment/workbook_file.h"

#include "core/base/files.h"
#include "core/base/names.h"
#include "core/base/tr.h"
#include "core/experiment/carried_files.h"
#include "core/experiment/experiment_toml.h"
#include "core/experiment/table_settings.h"
#include "core/experiment/toml_comments.h"

namespace pursuit {
namespace {

constexpr qsizetype mostScenes = 500;

QStringList sceneKeys()
{
    return QStringList{"title", "caption", "notes"} + keysOf(viewSettings({})) + QStringList{"pins"};
}

void checkRun(const TomlDocument& document, const QString& path, const ViewState& view, const Experiment& experiment)
{
    if (view.run > std::ssize(experiment.runs))
        throw document.fault(
            path + ".run",
            Tr::tr("There is no run %1: the runs are 1 to %2.").arg(view.run).arg(experiment.runs.size()));
}

Scene readScene(const Registry& registry, const TomlDocument& document, const QVariant& entry, const QString& path,
                const Experiment& base)
{
    const QVariantMap table = document.table(entry, path, sceneKeys() + experimentKeys());
    const auto text = [&](const QString& key) { return document.text(table[key], path + '.' + key); };
    Scene scene{text("title"), text("caption").trimmed(), text("notes").trimmed()};
    scene.experiment = readExperimentTables(registry, document, table, path, base);
    readSettings(viewSettings(registry.scenario(scene.experiment.scenario)), document, table, path, scene.view);
    checkRun(document, path, scene.view, scene.experiment);
    const QVariant pins = table["pins"];
    for (const QVariant& pin :
         pins.isValid() && pins.typeId() != QMetaType::QVariantList ? QVariantList{pins} : pins.toList())
        scene.pins << withContext(document.place(path + ".pins"), [&] {
            return findParameter(registry.scenario(scene.experiment.scenario), pin.toString()).key;
        });
    return scene;
}

/// Without the settings of other views.
QVariantMap viewEntries(const SettingTable<ViewState>& settings, const ViewState& view)
{
    QVariantMap entries = savedValues(settings, view);
    for (const Setting<ViewState>& setting : settings) {
        if (!isActive(setting.parameter, entries))
            entries.remove(setting.parameter.key);
    }
    return entries;
}

QString sceneToml(const Registry& registry, const Scene& scene, const QDir& folder)
{
    QVariantMap entries = viewEntries(viewSettings(registry.scenario(scene.experiment.scenario)), scene.view);
    entries.insert({{"title", scene.title}, {"caption", scene.caption}, {"notes", scene.notes}, {"pins", scene.pins}});
    return "\n[[scenes]]\n" + tomlEntries(entries, sceneKeys()) +
           experimentToml(registry, scene.experiment, folder, "scenes.");
}

/// Its key in Workbook::otherViews. Only the default view has a second chart.
std::pair<QString, QString> chartsOf(const ViewState& view)
{
    return {view.view, view.view == ViewState().view ? view.beside : QString()};
}

SettingTable<FigureStyle> axisSettings()
{
    SettingTable<FigureStyle> settings = figureSettings();
    std::erase_if(settings, [](const Setting<FigureStyle>& setting) { return !setting.parameter.repeats; });
    return settings;
}

void readOtherViews(const Registry& registry, const TomlDocument& document, const QVariant& value, Workbook& workbook)
{
    ScenarioInfo anyScenario; // the labels may have been made for a scene
    for (const ScenarioInfo& scenario : registry.scenarios())
        std::ranges::copy(scenario.plots, std::back_inserter(anyScenario.plots));
    for (const QVariant& entry : document.tables(value, "figure.views")) {
        const QString path = "figure.views." + QString::number(workbook.otherViews.size());
        const QVariantMap table = document.table(entry, path, QStringList{"view", "beside"} + keysOf(axisSettings()));
        ViewState view;
        FigureStyle style;
        readSettings(viewSettings(anyScenario), document, table, path, view);
        readSettings(axisSettings(), document, table, path, style);
        if (chartsOf(view) == chartsOf(workbook.view) || workbook.otherViews.contains(chartsOf(view)))
            throw document.fault(path, Tr::tr("%1 is given twice.").arg(view.view));
        workbook.otherViews[chartsOf(view)] = {style.labels, style.ranges};
    }
}

void readStyles(const Registry& registry, const TomlDocument& document, Workbook& workbook)
{
    const SettingTable<ViewState> ofView = viewSettings(registry.scenario(workbook.experiment.scenario));
    const SettingTable<FigureStyle> ofFigure = figureSettings();
    const QVariantMap figure =
        document.table(document.root["figure"], "figure", keysOf(ofView) + keysOf(ofFigure) + QStringList{"views"});
    readSettings(ofView, document, figure, "figure", workbook.view);
    readSettings(ofFigure, document, figure, "figure", workbook.figure);
    if (figure.contains("views"))
        readOtherViews(registry, document, figure["views"], workbook);
    checkRun(document, "figure", workbook.view, workbook.experiment);
    const SettingTable<ReportStyle> ofReport = reportSettings();
    readSettings(ofReport, document, document.table(document.root["report"], "report", keysOf(ofReport)), "report",
                 workbook.report);
}

QString stylesToml(const ScenarioInfo& scenario, Workbook workbook)
{
    // The figure may have been set up for another scenario, or for a run that has gone since.
    const SettingTable<ViewState> ofView = viewSettings(scenario);
    const auto choicesOf = [&](const QString& key) { return idsOf(findSetting(ofView, key).parameter.choices); };
    ViewState view = choicesOf("view").contains(workbook.view.view) ? workbook.view : ViewState();
    view.run = std::min(view.run, static_cast<int>(workbook.experiment.runs.size()));
    if (!choicesOf("beside").contains(view.beside))
        view.beside.clear();
    setFigureView(workbook, view);
    QString text;
    if (view != ViewState() || workbook.figure != FigureStyle())
        text += "\n[figure]\n" + tomlEntries(viewEntries(ofView, view), keysOf(ofView)) +
                settingsToml(figureSettings(), workbook.figure);
    for (const auto& [charts, texts] : workbook.otherViews.asKeyValueRange()) {
        QVariantMap names{{"view", charts.first}};
        if (!charts.second.isEmpty())
            names["beside"] = charts.second;
        text += "\n[[figure.views]]\n" + tomlEntries(names, {"view"}) +
                settingsToml(axisSettings(), {.labels = texts.labels, .ranges = texts.ranges});
    }
    if (workbook.report != ReportStyle())
        text += "\n[report]\n" + tomlEntries(savedValues(reportSettings(), workbook.report));
    return text;
}

QString packedToml(const Registry& registry, Workbook workbook, const QDir& folder, Carry carry)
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
    for (const Scene& scene : workbook.scenes)
        text += sceneToml(registry, scene, folder);
    return text + files;
}

void checkTopLevel(const Registry& registry, const TomlDocument& document)
{
    const QVariantMap& root = document.root;
    if (root.contains("runge_kutta") || root.contains("multistep"))
        throw InputError(Tr::tr("%1 is a scheme, not an experiment. Run it with --scheme.").arg(document.path));
    if (root.contains("tasks") || root.contains("answers"))
        throw InputError(
            Tr::tr("%1 is a lab or a submission, not an experiment. See pursuitlab lab --help.").arg(document.path));
    if (const QString id = matchName(root["scenario"].toString(), idsOf(registry.scenarios())); !id.isEmpty()) {
        for (const Parameter& parameter : allParameters(registry.scenario(id))) {
            if (root.contains(parameter.key))
                throw document.fault(parameter.key,
                                     Tr::tr("%1 is a setting. Put it under [settings].").arg(parameter.key));
        }
    }
    document.table(root, {},
                   QStringList{"format", "title", "notes", "scenes", "figure", "report", "files"} + experimentKeys());
    if (!root.contains("scenario"))
        throw document.fault({}, Tr::tr("it names no scenario. Add a line such as scenario = \"%1\".")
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

void setFigureView(Workbook& workbook, const ViewState& view)
{
    FigureStyle& style = workbook.figure;
    if (const AxisTexts own{style.labels, style.ranges}; own != AxisTexts())
        workbook.otherViews[chartsOf(workbook.view)] = own;
    const AxisTexts texts = workbook.otherViews.take(chartsOf(view));
    style.labels = texts.labels;
    style.ranges = texts.ranges;
    workbook.view = view;
}

Workbook workbookFromToml(const Registry& registry, const TomlDocument& document)
{
    document.checkFormat();
    checkTopLevel(registry, document);
    Workbook workbook{readExperimentTables(registry, document, document.root, {}, {})};
    const QVariantList scenes = document.tables(document.root["scenes"], "scenes");
    if (scenes.size() > mostScenes)
        throw document.fault("scenes." + QString::number(mostScenes),
                             Tr::tr("a lecture may have at most %1 scenes.").arg(mostScenes));
    for (const QVariant& entry : scenes)
        workbook.scenes.push_back(readScene(registry, document, entry,
                                            "scenes." + QString::number(workbook.scenes.size()), workbook.experiment));
    workbook.experiment.title = document.text(document.root["title"], "title");
    const QVariant notes = document.root["notes"];
    QStringList paragraphs;
    for (const QVariant& paragraph : notes.typeId() == QMetaType::QVariantList ? notes.toList() : QVariantList{notes})
        paragraphs << document.text(paragraph, "notes");
    workbook.notes = paragraphs.join('\n').trimmed();
    readStyles(registry, document, workbook);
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
    return packedToml(registry, workbook, QDir::root(), Carry::Everything);
}

QString workbookToml(const Registry& registry, const Workbook& workbook, const QDir& folder)
{
    return packedToml(registry, workbook, folder, Carry::Unpacked);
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
