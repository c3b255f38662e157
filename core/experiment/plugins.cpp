#include "core/experiment/plugins.h"

#include "core/base/errors.h"
#include "core/base/tr.h"
#include "core/experiment/resolve.h"
#include "core/experiment/table_settings.h"
#include "core/experiment/view_state.h"

namespace pursuit {
namespace {

/// Each value was checked as the metadata was read. This finds a missing scheme, or values that do not fit together.
void checkPresets(const Registry& registry, const ScenarioInfo& scenario)
{
    for (const Preset& preset : scenario.presets) {
        Experiment experiment = withLesson(registry, {.scenario = scenario.id, .preset = preset.id});
        experiment.runs.emplace_back();
        withContext(Tr::tr("preset %1").arg(preset.id), [&] {
            resolveRuns(registry, experiment);
            lessonView(scenario, preset.id);
        });
    }
}

} // namespace

Registry loadPlugins(const QStringList& places)
{
    return {places, checkPresets};
}

} // namespace pursuit
