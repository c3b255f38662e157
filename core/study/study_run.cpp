#include "core/study/study_run.h"

#include "core/base/tr.h"

namespace pursuit {

std::vector<StudyRun> studyRuns(const Registry& registry, const Experiment& experiment)
{
    std::vector<StudyRun> runs;
    int index = 0;
    for (RunSpec& spec : resolveRuns(registry, experiment)) {
        if (!experiment.runs[index].hidden)
            runs.push_back({std::move(spec), index});
        ++index;
    }
    if (runs.empty())
        throw InputError(Tr::tr("Every run is hidden."));
    return runs;
}

std::optional<double> measuringTime(const Experiment& experiment)
{
    return experiment.study.contains("at") ? std::optional(experiment.study["at"].toDouble()) : std::nullopt;
}

} // namespace pursuit
