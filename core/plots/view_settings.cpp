#include "core/base/names.h"
#include "core/base/tr.h"
#include "core/plots/views.h"
#include "core/settings/solver_settings.h"

#include <numbers>

namespace pursuit {
namespace {

constexpr double leastPitch = 0.05;

std::vector<double> readNumbers(const QString& key, const QVariant& value, const QList<qsizetype>& sizes,
                                const QString& shape)
{
    std::vector<double> numbers =
        numbersIn(checkedValue({.key = key, .type = Parameter::Type::List, .min = -1e300, .max = 1e300}, value));
    if (!sizes.contains(std::ssize(numbers)))
        throw InputError(Tr::tr("%1: write it as %2.").arg(key, shape));
    return numbers;
}

Setting<ViewState> zoomSetting(std::optional<figure::Box> ViewState::* member, const QString& key)
{
    const auto read = [](const Parameter& parameter, const QVariant& given) {
        const std::vector<double> ends = readNumbers(parameter.key, given, {4}, "[left, right, bottom, top]");
        if (ends[0] >= ends[1] || ends[2] >= ends[3])
            throw InputError(Tr::tr("%1: left must be less than right, and bottom less than top.").arg(parameter.key));
        return QVariant::fromValue(
            figure::Box{figure::Range{ends[0], ends[1]}, figure::Range{ends[2], ends[3]}, figure::Range{0, 0}});
    };
    return keptIn(member, {.key = key, .parse = read}, [member](const ViewState& view) {
        if (!(view.*member))
            return QVariant();
        const auto& [x, y, z] = (view.*member).value_or(figure::Box());
        return QVariant(listOf({x.low, x.high, y.low, y.high}));
    });
}

Setting<ViewState> cameraSetting()
{
    const auto read = [](const Parameter& parameter, const QVariant& given) {
        std::vector<double> numbers = readNumbers(parameter.key, given, {2, 3, 5}, "[yaw, pitch, zoom]");
        numbers.resize(std::max<std::size_t>(numbers.size(), 3), 1);
        numbers.resize(5, 0);
        if (numbers[1] < leastPitch || numbers[1] > std::numbers::pi / 2 || !(numbers[2] > 0))
            throw InputError(Tr::tr("camera: the pitch must be from 0.05 to pi/2, and the zoom above 0."));
        return QVariant::fromValue(figure::Camera{numbers[0], numbers[1], numbers[2], {numbers[3], numbers[4]}});
    };
    const auto saved = [](const ViewState& view) {
        const auto& [yaw, pitch, zoom, pan] = view.camera;
        return view.camera == figure::Camera() ? QVariant() : QVariant(listOf({yaw, pitch, zoom, pan.x(), pan.y()}));
    };
    return keptIn(&ViewState::camera,
                  {.key = "camera",
                   .help = Tr::tr("Where a 3D view is seen from, such as 30deg,25deg."),
                   .argument = "YAW,PITCH",
                   .parse = read},
                  saved);
}

/// A setting that names one of `ids`. `complaint` is as for requireName.
Setting<ViewState> nameSetting(QString ViewState::* member, Parameter parameter, const QStringList& ids,
                               const QString& complaint)
{
    parameter.type = Parameter::Type::Choice;
    for (const QString& id : ids)
        parameter.choices.push_back({id});
    parameter.argument = "NAME";
    parameter.parse = [=](const Parameter&, const QVariant& given) {
        return requireName(given.toString(), ids, complaint);
    };
    return keptIn(member, parameter);
}

/// One of the two charts of side-by-side.
Setting<ViewState> chartSetting(QString ViewState::* member, const QString& key, const QString& help,
                                const QStringList& ids)
{
    Setting<ViewState> setting = nameSetting(member, {.key = key, .help = help, .optional = true}, ids, {});
    setting.parameter.parse = [ids](const Parameter&, const QVariant& given) {
        return checkedChartName(given.toString(), ids);
    };
    return setting;
}

/// Files have it only when it is set.
Setting<ViewState> rareFlag(bool ViewState::* member, Parameter parameter)
{
    parameter.type = Parameter::Type::Flag;
    return keptIn(member, parameter,
                  [member](const ViewState& view) { return view.*member ? QVariant(true) : QVariant(); });
}

} // namespace

QString checkedChartName(const QString& name, const QStringList& views)
{
    const QString view = requireName(name.section(':', 0, 0), views, Tr::tr("There is no view \"%1\"."));
    const Parameter number{.key = name.left(80), .type = Parameter::Type::Integer, .min = 1, .max = 100};
    const int chart = name.contains(':') ? checkedValue(number, name.section(':', 1)).toInt() : 1;
    return chart == 1 ? view : view + ':' + QString::number(chart);
}

ViewState fittedView(const ScenarioInfo& scenario, ViewState view)
{
    for (const Setting<ViewState>& setting : viewSettings(scenario)) {
        try {
            ViewState trial;
            if (const QVariant value = setting.saved(view); value.isValid())
                setting.set(trial, value);
        } catch (const InputError&) {
            setting.store(view, {});
        }
    }
    return view;
}

ViewState lessonView(const ScenarioInfo& scenario, const QString& preset)
{
    ViewState view;
    for (const auto& [key, value] : findPreset(scenario, preset).lessonView.asKeyValueRange())
        findSetting(viewSettings(scenario), key).set(view, value);
    return view;
}

SettingTable<ViewState> viewSettings(const ScenarioInfo& scenario)
{
    const QStringList plots = idsOf(scenario.plots);
    QStringList seconds = plots;
    for (const View& view : views()) {
        if (view.id != ViewState().view && !view.id.isEmpty() && appliesTo(view.problems, scenario))
            seconds << view.id;
    }
    SettingTable<ViewState> table{
        nameSetting(
            &ViewState::view,
            {.key = "view", .help = Tr::tr("What to draw: %1, or a scenario's own plot.").arg(viewNames().join(", "))},
            viewNames() + plots, Tr::tr("There is no view \"%1\".")),
        chartSetting(&ViewState::first, "first",
                     Tr::tr("The first chart of side-by-side: any view, or VIEW:2 for its second chart."), seconds),
        chartSetting(&ViewState::beside, "beside", Tr::tr("The second chart of side-by-side."), seconds),
        keptIn(&ViewState::time, {.key = "time",
                                  .help = Tr::tr("Show the time cursor there."),
                                  .min = -latestTime,
                                  .max = latestTime,
                                  .argument = "T"}),
        zoomSetting(&ViewState::zoom, "zoom"),
        zoomSetting(&ViewState::secondZoom, "second_zoom"),
        rareFlag(&ViewState::secondUnequalScales, {.key = "second_unequal_scales"}),
        rareFlag(&ViewState::unequalScales, {.key = "unequal_scales", .title = Tr::tr("Unequal scales")}),
        rareFlag(&ViewState::fitsRuns,
                 {.key = "fit_runs",
                  .title = Tr::tr("Fit all runs"),
                  .help = Tr::tr("Take in even a run that blows up, on a symmetric log axis if need be.")}),
        cameraSetting(),
    };
    for (const View& view : views()) {
        for (const Setting<ViewState>& setting :
             view.settings != nullptr ? view.settings() : SettingTable<ViewState>()) {
            if (!keysOf(table).contains(setting.parameter.key))
                table.push_back(setting);
            table[keysOf(table).indexOf(setting.parameter.key)].parameter.when["view"] << view.id;
        }
    }
    return table;
}

} // namespace pursuit
