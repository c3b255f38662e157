#pragma once

#include "core/base/errors.h"
#include "core/base/work.h"
#include "core/experiment/experiment.h"
#include "core/solve/method.h"

#include <QDir>

namespace pursuit {

/// One run with every setting checked. It points into the registry.
struct RunSpec {
    const ScenarioInfo* scenario = nullptr;
    QVariantMap settings;
    Method method; ///< That of a search has no schemes.
    QString label;
    QString shortLabel;
    int lineStyle = 0; ///< Picks its colour, dash and symbol.
    std::vector<Warning> warnings;
};

/// Parses a value from a file, a command line or a field, for an experiment to keep. A path is made absolute against
/// `base`, and a scheme file is taken into the experiment. Throws InputError.
SettingValue parseSetting(const Registry& registry, Experiment& experiment, const Parameter& parameter,
                          const QVariant& given, const QDir& base = {});

/// Throws an InputError that names the setting.
std::vector<RunSpec> resolveRuns(const Registry& registry, const Experiment& experiment);

/// Fills in the schemes that locate captures and make references. Throws Failure if a plugin is missing.
void chooseReferenceSchemes(const Registry& registry, Method& method);

/// Changes one numeric setting, far faster than resolving the run anew. Throws InputError.
void changeSetting(RunSpec& spec, const Parameter& parameter, const QVariant& given);

/// With the runs and the settings that its preset suggests, if it suggests any.
Experiment withLesson(const Registry& registry, Experiment experiment);

/// The id of the run's scheme, or of a search's planner.
QString methodId(const RunSpec& spec);

/// The settings that the scenario reads. Runs that agree in them solve the same problem.
QVariantMap problemSettings(const RunSpec& spec);

/// The run's settings as its scenario sees them. They refer to `spec`.
std::unique_ptr<const sdk::Settings> pluginSettings(const RunSpec& spec, const Progress& progress);

/// Whether anyone will read the names in a problem's layout.
enum class Names { Wanted, Unread };

/// Asks the scenario for the problem. Throws InputError for settings that do not fit together, or Cancelled.
std::shared_ptr<const sdk::Problem> buildProblem(const RunSpec& spec, const Progress& progress = {},
                                                 Names names = Names::Wanted);

} // namespace pursuit
