#include "core/experiment/figure_file.h"

#include "core/base/tr.h"
#include "core/experiment/experiment_toml.h"
#include "core/experiment/table_settings.h"

namespace pursuit {
namespace {

using Kinds = Parameter::Type;

constexpr qsizetype longestPanelText = 400;
constexpr double mostColumns = 12;

template <typename Owner>
Setting<Owner> textSetting(QString Owner::* member, Parameter parameter)
{
    parameter.type = Kinds::Formula;
    parameter.optional = true;
    parameter.parse = [](const Parameter& own, const QVariant& given) {
        if (isList(given) || isTable(given) || given.toString().size() > longestPanelText)
            throw InputError(own.key + ": " +
                             Tr::tr("it must be a text of at most %1 characters.").arg(longestPanelText));
        return QVariant(given.toString().simplified());
    };
    return keptIn(member, parameter);
}

/// A list of `least` to `most` numbers. `shape` shows how it is written.
template <typename Owner>
Setting<Owner> numbersSetting(const QString& key, qsizetype least, qsizetype most, const QString& shape,
                              const std::function<void(Owner&, std::vector<double>)>& store,
                              const std::function<std::vector<double>(const Owner&)>& saved)
{
    const auto parse = [=](const Parameter&, const QVariant& given) {
        QVariant list = checkedValue({.key = key, .type = Kinds::List, .min = -1e300, .max = 1e300}, given);
        if (list.toList().size() < least || list.toList().size() > most)
            throw InputError(Tr::tr("%1: write it as %2.").arg(key, shape));
        return list;
    };
    return {{.key = key, .type = Kinds::List, .parse = parse},
            [store](Owner& owner, const QVariant& list) { store(owner, numbersIn(list)); },
            [saved](const Owner& owner) { return saved(owner).empty() ? QVariant() : QVariant(listOf(saved(owner))); }};
}

Setting<PanelAnnotation> pointSetting(const QString& key, const QString& title, figure::Point PanelAnnotation::* member)
{
    Setting<PanelAnnotation> setting = numbersSetting<PanelAnnotation>(
        key, 2, 3, "[x, y]",
        [member](PanelAnnotation& annotation, std::vector<double> numbers) {
            numbers.resize(3);
            std::ranges::copy(numbers, (annotation.*member).begin());
        },
        [member](const PanelAnnotation& annotation) {
            const figure::Point& point = annotation.*member;
            return std::vector(point.begin(), point.end() - (point[2] == 0 ? 1 : 0));
        });
    setting.parameter.title = title;
    return setting;
}

/// The label or the range of one axis, checked as those of a whole page are.
Setting<Panel> panelAxisSetting(const Setting<FigureStyle>& ofPage)
{
    const auto member = ofPage.parameter.key.endsWith("range") ? &Panel::ranges : &Panel::labels;
    const qsizetype axis = QString("xyz").indexOf(ofPage.parameter.key[0]);
    Parameter parameter = ofPage.parameter;
    parameter.type = Kinds::Formula;
    return {parameter,
            [=](Panel& panel, const QVariant& texts) { (panel.*member).at(axis) = texts.toStringList().value(0); },
            [=](const Panel& panel) { return QVariant((panel.*member).at(axis)); }};
}

Setting<Panel> scaleSetting(std::size_t axis)
{
    const QChar letter("xy"[axis]);
    const Parameter parameter{.key = letter + QString("_scale"),
                              .type = Kinds::Choice,
                              .title = Tr::tr("%1 scale").arg(letter),
                              .choices = {{"auto", Tr::tr("Automatic")},
                                          {"linear", Tr::tr("Linear")},
                                          {"log", Tr::tr("Logarithmic")},
                                          {"symlog", Tr::tr("Symmetric logarithmic")}}};
    const QStringList ids = idsOf(parameter.choices);
    return {parameter,
            [=](Panel& panel, const QVariant& id) {
                panel.scales.at(axis) = static_cast<AxisScale>(ids.indexOf(id.toString()));
            },
            [=](const Panel& panel) { return QVariant(ids.at(static_cast<qsizetype>(panel.scales.at(axis)))); }};
}

/// Only what differs from the default is written.
template <typename Owner>
QString changedToml(const SettingTable<Owner>& settings, const Owner& owner)
{
    const QVariantMap usual = savedValues(settings, Owner());
    QVariantMap values = savedValues(settings, owner);
    values.removeIf([&](QVariantMap::iterator entry) { return usual[entry.key()] == *entry; });
    return tomlEntries(values, keysOf(settings));
}

/// Those of a still picture. Its panels have their own labels and ranges.
SettingTable<FigureStyle> pageSettings()
{
    SettingTable<FigureStyle> settings = figureSettings();
    std::erase_if(settings, [](const Setting<FigureStyle>& setting) {
        return setting.parameter.repeats || setting.parameter.when["format"].contains("gif");
    });
    return settings;
}

Panel readPanel(const Registry& registry, const TomlTable& table, const ComposedFigure& figure, Experiment& experiment)
{
    const ScenarioInfo& scenario = registry.scenario(experiment.scenario);
    Panel panel;
    readSettings(viewSettings(scenario), table, panel.view);
    readSettings(panelSettings(), table, panel);
    if (std::cmp_greater(panel.insetOf, figure.panels.size()) ||
        (panel.insetOf > 0 && figure.panels[panel.insetOf - 1].insetOf > 0))
        throw table.fault("inset_of", Tr::tr("inset_of must be the number of an earlier panel that is no inset."));
    if (panel.insetOf > 0 && !table.contains("view"))
        panel.view.view.clear();
    const TomlTable settings = table.table("settings");
    panel.settings = readSettingLayer(registry, settings, experiment);
    for (auto key = panel.settings.keyBegin(); key != panel.settings.keyEnd(); ++key) {
        if (!mayBePanels(scenario, findParameter(scenario, *key)))
            throw settings.fault(
                *key, Tr::tr("%1 belongs to the whole experiment, so a panel cannot have its own.").arg(*key));
    }
    for (const TomlTable& entry : table.tables("annotations", keysOf(annotationSettings()))) {
        if (panel.annotations.size() == mostAnnotations)
            throw entry.fault({}, Tr::tr("a panel may have at most %1 annotations.").arg(mostAnnotations));
        readSettings(annotationSettings(), entry, panel.annotations.emplace_back());
    }
    return panel;
}

ComposedFigure readFigure(const Registry& registry, const TomlTable& table, const std::vector<ComposedFigure>& others,
                          Experiment& whole)
{
    ComposedFigure figure;
    const QString name = table.contains("name") ? table.text("name") : freeFigureName(others);
    figure.name = withContext(table.place("name"), [&] { return checkedFigureName(name, others); });
    readSettings(compositionSettings(), table, figure);
    readSettings(pageSettings(), table, figure.style);
    if (std::ranges::any_of(experimentKeys(), [&](const QString& key) { return table.contains(key); })) {
        figure.experiment = readExperimentTables(registry, table, whole);
        figure.experiment->title.clear();
    }
    Experiment& experiment = figure.experiment ? *figure.experiment : whole;
    const QStringList keys =
        keysOf(viewSettings({})) + keysOf(panelSettings()) + QStringList{"settings", "annotations"};
    for (const TomlTable& entry : table.tables("panels", keys)) {
        if (figure.panels.size() == mostPanels)
            throw entry.fault({}, Tr::tr("a figure may have at most %1 panels.").arg(mostPanels));
        figure.panels.push_back(readPanel(registry, entry, figure, experiment));
    }
    if (figure.panels.empty())
        throw table.fault({}, Tr::tr("a figure needs at least one [[figures.panels]] table."));
    if (std::cmp_greater(figure.legendPanel, figure.panels.size()))
        throw table.fault("legend_panel", Tr::tr("There is no panel %1.").arg(figure.legendPanel));
    return figure;
}

} // namespace

SettingTable<ComposedFigure> compositionSettings()
{
    return {
        keptIn(&ComposedFigure::format,
               {.key = "format",
                .type = Kinds::Choice,
                .title = Tr::tr("Format"),
                .help = Tr::tr("For --figure all: pdf, svg, png or tex, in place of each figure's own."),
                .choices = {{"pdf", "PDF"}, {"svg", "SVG"}, {"png", "PNG"}, {"tex", Tr::tr("LaTeX with pgfplots")}},
                .argument = "KIND"}),
        keptIn(&ComposedFigure::columns, {.key = "columns",
                                          .type = Kinds::Integer,
                                          .title = Tr::tr("Columns"),
                                          .help = Tr::tr("How many columns of panels there are."),
                                          .min = 1,
                                          .max = mostColumns,
                                          .optional = true,
                                          .placeholder = Tr::tr("automatic"),
                                          .argument = "N"}),
        keptIn(&ComposedFigure::hasLetters, {.key = "letters",
                                             .type = Kinds::Flag,
                                             .title = Tr::tr("Letter the panels"),
                                             .helpWhenOff = Tr::tr("Leave out the panels' letters.")}),
        keptIn(&ComposedFigure::sharesX, {.key = "share_x",
                                          .type = Kinds::Flag,
                                          .title = Tr::tr("Share the x axis"),
                                          .help = Tr::tr("Panels with the same quantity along x share that axis.")}),
        keptIn(&ComposedFigure::sharesY, {.key = "share_y",
                                          .type = Kinds::Flag,
                                          .title = Tr::tr("Share the y axis"),
                                          .help = Tr::tr("The same for y.")}),
        keptIn(&ComposedFigure::legendPanel, {.key = "legend_panel",
                                              .type = Kinds::Integer,
                                              .title = Tr::tr("Legend in panel"),
                                              .min = 1,
                                              .max = mostPanels,
                                              .optional = true,
                                              .placeholder = Tr::tr("automatic")}),
    };
}

SettingTable<Panel> panelSettings()
{
    const auto count = [](const QString& key, const QString& title, double most) {
        return Parameter{.key = key, .type = Kinds::Integer, .title = title, .min = 1, .max = most};
    };
    Parameter outer = count("inset_of", {}, mostPanels);
    outer.optional = true;
    SettingTable<Panel> table{
        keptIn(&Panel::chart, count("chart", Tr::tr("Which of its charts"), 100)),
        textSetting(&Panel::title, {.key = "title", .title = Tr::tr("Title")}),
        keptIn(&Panel::columnSpan, count("column_span", Tr::tr("Columns wide"), mostColumns)),
        keptIn(&Panel::rowSpan, count("row_span", Tr::tr("Rows high"), mostColumns)),
        keptIn(&Panel::insetOf, outer),
        numbersSetting<Panel>(
            "place", 4, 4, "[left, top, width, height]",
            [](Panel& panel, const std::vector<double>& shares) {
                panel.place = {shares[0], shares[1], shares[2], shares[3]};
                if (std::min(shares[2], shares[3]) < 0.1 || !QRectF(-0.001, -0.001, 1.002, 1.002).contains(panel.place))
                    throw InputError(
                        Tr::tr("place: an inset must lie between 0 and 1, and be at least 0.1 wide and high."));
            },
            [](const Panel& panel) {
                const QRectF& place = panel.place;
                return place.isNull() ? std::vector<double>()
                                      : std::vector{place.x(), place.y(), place.width(), place.height()};
            }),
        numbersSetting<Panel>(
            "runs", 1, mostRuns, "[1, 2]",
            [count](Panel& panel, const std::vector<double>& numbers) {
                panel.runs.clear();
                for (const double number : numbers)
                    panel.runs << checkedValue(count("runs", {}, mostRuns), number).toInt();
            },
            [](const Panel& panel) { return std::vector<double>(panel.runs.begin(), panel.runs.end()); }),
    };
    for (const QChar letter : QString("xyz")) {
        for (const char* kind : {"_label", "_range"})
            table.push_back(panelAxisSetting(findSetting(figureSettings(), letter + QString(kind))));
        if (letter != 'z')
            table.push_back(scaleSetting(letter == 'x' ? 0 : 1));
    }
    return table;
}

SettingTable<PanelAnnotation> annotationSettings()
{
    return {
        keptIn(&PanelAnnotation::kind, {.key = "kind",
                                        .type = Kinds::Choice,
                                        .choices = {{"text", Tr::tr("Text")},
                                                    {"arrow", Tr::tr("Arrow")},
                                                    {"horizontal", Tr::tr("Horizontal line")},
                                                    {"vertical", Tr::tr("Vertical line")},
                                                    {"line", Tr::tr("Line")}}}),
        textSetting(&PanelAnnotation::text, {.key = "text", .title = Tr::tr("Text")}),
        pointSetting("at", Tr::tr("At"), &PanelAnnotation::at),
        pointSetting("to", Tr::tr("Other end"), &PanelAnnotation::to),
        numbersSetting<PanelAnnotation>(
            "offset", 2, 2, "[right, up]",
            [](PanelAnnotation& annotation, const std::vector<double>& ems) { annotation.offset = {ems[0], ems[1]}; },
            [](const PanelAnnotation& annotation) {
                return std::vector{annotation.offset.x(), annotation.offset.y()};
            }),
        keptIn(&PanelAnnotation::run,
               {.key = "run", .type = Kinds::Integer, .min = 1, .max = mostRuns, .optional = true}),
        keptIn(&PanelAnnotation::curve, {.key = "curve", .type = Kinds::Integer, .min = 1}),
        keptIn(&PanelAnnotation::along, {.key = "along", .min = -1e300, .max = 1e300}),
    };
}

std::vector<ComposedFigure> readFigures(const Registry& registry, const TomlTable& top, Experiment& experiment)
{
    const QStringList keys =
        QStringList{"name", "panels"} + keysOf(compositionSettings()) + keysOf(pageSettings()) + experimentKeys();
    std::vector<ComposedFigure> figures;
    for (const TomlTable& table : top.tables("figures", keys)) {
        if (figures.size() == mostFigures)
            throw table.fault({}, Tr::tr("an experiment may have at most %1 figures.").arg(mostFigures));
        figures.push_back(readFigure(registry, table, figures, experiment));
    }
    return figures;
}

QString figureToml(const Registry& registry, const ComposedFigure& figure, const Experiment& experiment,
                   const QDir& folder)
{
    const ScenarioInfo& scenario =
        registry.scenario(figure.experiment ? figure.experiment->scenario : experiment.scenario);
    QString text = "\n[[figures]]\n" + tomlEntries({{"name", figure.name}}) +
                   changedToml(compositionSettings(), figure) + settingsToml(pageSettings(), figure.style);
    if (figure.experiment)
        text += experimentToml(registry, *figure.experiment, folder, "figures.");
    for (const Panel& panel : figure.panels) {
        ViewState view = fittedView(scenario, panel.view);
        const QString id = std::exchange(view.view, ViewState().view); // it is written even if it is the default
        text += "\n[[figures.panels]]\n" + (panel.magnifies() ? QString() : tomlEntries({{"view", id}})) +
                changedToml(viewSettings(scenario), view) + changedToml(panelSettings(), panel);
        if (!panel.settings.isEmpty())
            text += "\n[figures.panels.settings]\n" + tomlEntries(givenValues(panel.settings));
        for (const PanelAnnotation& annotation : panel.annotations)
            text += "\n[[figures.panels.annotations]]\n" + changedToml(annotationSettings(), annotation);
    }
    return text;
}

} // namespace pursuit
