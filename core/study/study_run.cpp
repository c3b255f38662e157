#include "core/study/study_run.h"

#include "core/base/numbers.h"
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

std::optional<double> measuringTime(const Experiment& experiment, const sdk::Clock& clock)
{
    if (!experiment.study.contains("at"))
        return std::nullopt;
    const double elapsed = clock.elapsedAt(experiment.study["at"].toDouble());
    if (elapsed < 1e-12)
        throw InputError(Tr::tr("at: the runs start at %1, and errors can only be measured on their way from there.")
                             .arg(exactNumber(clock.start)),
                         "at");
    return elapsed;
}

} // namespace pursuit
