#include "core/settings/solver_settings.h"

#include "core/base/numbers.h"
#include "core/solve/method.h"

namespace pursuit {

SettingTable<Method> solverSettings(const QString& timeUnit, double endTime, std::optional<double> startTime)
{
    using Schemes = Parameter::Schemes;
    constexpr double shortest = 1e-12;
    static constexpr double tiniest = 1e-30;
    const double latest = startTime ? latestTime : 1e12;
    SettingTable<Method> table{
        {{.key = "scheme",
          .type = Parameter::Type::Scheme,
          .title = Tr::tr("Scheme"),
          .help = Tr::tr("The integration scheme: an id or a scheme file."),
          .defaultValue = "rk4"},
         [](Method& method, const QVariant& scheme) {
             method.scheme = scheme.value<std::shared_ptr<const Scheme>>();
             method.adaptive = method.scheme->adaptive;
         }},
        {{.key = "t_end",
          .title = Tr::tr("End time"),
          .help = Tr::tr("When a run stops if nothing has ended it."),
          .unit = timeUnit,
          .defaultValue = endTime,
          .min = startTime ? -latest : shortest,
          .max = latest},
         [](Method& method, const QVariant& end) {
             method.clock.direction = end.toDouble() < method.clock.start ? -1 : 1;
             method.endTime = method.clock.elapsedAt(end.toDouble());
             if (method.endTime < std::max(shortest * std::abs(method.clock.start), tiniest))
                 throw InputError(
                     Tr::tr("t_end: it must differ from the start time, %1.").arg(exactNumber(method.clock.start)),
                     "t_end");
         }},
        {{.key = "adaptive",
          .type = Parameter::Type::Flag,
          .title = Tr::tr("Adaptive"),
          .help = Tr::tr("Whether a scheme that can choose its own steps does so. If not, it takes equal ones."),
          .defaultValue = true,
          .schemes = Schemes::AbleToAdapt},
         [](Method& method, const QVariant& adapts) {
             method.adaptive = method.scheme && method.scheme->adaptive && adapts.toBool();
         }},
        {{.key = "steps",
          .type = Parameter::Type::Integer,
          .title = Tr::tr("Steps"),
          .help = Tr::tr("The number of equal steps up to the end time, for fixed-step schemes."),
          .defaultValue = 1000.0,
          .min = 1,
          .slider = SliderRange{4, 1e4, true},
          .schemes = Schemes::FixedStep},
         [](Method& method, const QVariant& steps) { method.step = method.endTime / steps.toDouble(); }},
        keptIn(&Method::step, {.key = "step",
                               .title = Tr::tr("Step h"),
                               .help = Tr::tr("The length of a step, in place of their number."),
                               .unit = timeUnit,
                               .min = 0,
                               .max = latest,
                               .aboveMin = true,
                               .slider = SliderRange{1e-4, 1, true},
                               .schemes = Schemes::FixedStep}),
        keptIn(&Method::tolerance,
               {.key = "tolerance",
                .title = Tr::tr("Tolerance"),
                .help = Tr::tr("The error allowed in a step, as a share of each variable, for adaptive schemes."),
                .defaultValue = 1e-9,
                .min = 1e-15,
                .max = 1,
                .slider = SliderRange{1e-13, 1e-2, true},
                .schemes = Schemes::Adaptive}),
        keptIn(&Method::absoluteTolerance,
               {.key = "absolute_tolerance",
                .title = Tr::tr("Absolute tolerance"),
                .help = Tr::tr(
                    "The error allowed in a step however small a variable is. By default it equals the tolerance."),
                .min = 1e-300,
                .max = 1e100,
                .slider = SliderRange{1e-20, 1e-2, true},
                .optional = true,
                .placeholder = Tr::tr("the same"),
                .schemes = Schemes::Adaptive}),
        keptIn(&Method::starter, {.key = "starter",
                                  .type = Parameter::Type::Scheme,
                                  .title = Tr::tr("Starter"),
                                  .help = Tr::tr("The one-step scheme that takes a multistep scheme's first steps."),
                                  .defaultValue = "rk4",
                                  .schemes = Schemes::Multistep}),
        keptIn(&Method::capture,
               {.key = "capture",
                .type = Parameter::Type::Choice,
                .title = Tr::tr("Capture"),
                .help = Tr::tr(
                    "Whether capture is located accurately, tested only at the ends of steps, or not sought at all."),
                .defaultValue = "located",
                .choices = {{"located", Tr::tr("Located")},
                            {"step-end", Tr::tr("At step ends")},
                            {"off", Tr::tr("Off")}}}),
        {{.key = "precision",
          .type = Parameter::Type::Integer,
          .title = Tr::tr("Precision"),
          .help = Tr::tr("The bits to which each state, stage and slope is rounded. Single precision has 24."),
          .unit = Tr::tr("bits"),
          .defaultValue = double{fullPrecision},
          .min = 2,
          .max = fullPrecision,
          .slider = SliderRange{8, fullPrecision}},
         [](Method& method, const QVariant& bits) { method.precision = bits.toInt(); }},
    };
    if (startTime) {
        table.insert(
            table.begin() + 1, // before t_end, which is measured from it
            {{.key = "t_start",
              .title = Tr::tr("Start time"),
              .help = Tr::tr("The time of the initial values. With an end time below it, the run goes backwards."),
              .unit = timeUnit,
              .defaultValue = *startTime,
              .min = -latest,
              .max = latest},
             [](Method& method, const QVariant& start) { method.clock.start = start.toDouble(); }});
    }
    return table;
}

QStringList reservedKeys()
{
    return {"scheme", "t_end", "steps", "step"};
}

bool affects(const Parameter& parameter, const Method& method)
{
    switch (parameter.schemes) {
    case Parameter::Schemes::FixedStep:
        return !method.adaptive;
    case Parameter::Schemes::Adaptive:
        return method.adaptive;
    case Parameter::Schemes::AbleToAdapt:
        return method.scheme && method.scheme->adaptive;
    case Parameter::Schemes::Multistep:
        return method.scheme && !method.adaptive && needsStarter(*method.scheme);
    case Parameter::Schemes::All:
        break;
    }
    return true;
}

} // namespace pursuit
