#include "core/plots/studies.h"

#include "core/base/errors.h"
#include "core/base/tr.h"

namespace pursuit {

Study runStudy(const QString& kind, const Registry& registry, const Experiment& experiment, RegionCache& regions,
               const Progress& progress)
{
    if (!hasStudy(registry.scenario(experiment.scenario), kind))
        throw InputError(Tr::tr("This scenario is a search, and has no scheme to study. Sweep a setting instead."));
    if (kind == "convergence")
        return studyConvergence(registry, experiment, progress);
    if (kind == "work")
        return studyWork(registry, experiment, progress);
    if (kind == "stability")
        return studyStability(registry, experiment, regions, progress);
    return kind == "sweep" ? studySweep(registry, experiment, progress) : studyOptimum(registry, experiment, progress);
}

Exhibit exhibit(const Study& study)
{
    return std::visit([](const auto& result) { return exhibit(result); }, study);
}

} // namespace pursuit
