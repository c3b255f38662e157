#include "core/experiment/plugins.h"

#include "core/base/errors.h"
#include "core/base/tr.h"
#include "core/experiment/resolve.h"

namespace pursuit {
namespace {

/// Forms take it for granted that defaults and presets are valid settings. Throws InputError.
void checkPresets(const Registry& registry, const ScenarioInfo& scenario)
{
    QSet<QString> keys;
    for (const Parameter& parameter : allParameters(scenario)) {
        if (keys.contains(parameter.key))
            throw InputError(Tr::tr("There is already a setting %1.").arg(parameter.key));
        keys << parameter.key;
    }
    for (const Preset& preset : scenario.presets) {
        blaming(Tr::tr("preset %1").arg(preset.id), [&] {
            Experiment experiment = withPresetRuns(registry, {.scenario = scenario.id, .preset = preset.id});
            experiment.runs.push_back({preset.settings});
            for (const Run& run : experiment.runs) {
                for (const QString& key : run.settings.keys())
                    findParameter(scenario, key);
            }
            resolveRuns(registry, experiment);
        });
    }
}

} // namespace

Registry loadPlugins(const QStringList& places)
{
    return {places, checkPresets};
}

} // namespace pursuit
