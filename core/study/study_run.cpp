#include "core/study/study_run.h"

#include "core/base/tr.h"

namespace pursuit {

std::vector<StudyRun> shownRuns(const Registry& registry, const Experiment& experiment)
{
    std::vector<StudyRun> runs;
    int index = 0;
    for (RunSpec& spec : resolveRuns(registry, experiment)) {
        if (!experiment.runs[index].hidden)
            runs.push_back({std::move(spec), index});
        ++index;
    }
    return runs;
}

std::vector<StudyRun> studyRuns(const Registry& registry, const Experiment& experiment)
{
    std::vector<StudyRun> runs = shownRuns(registry, experiment);
    if (runs.empty())
        throw InputError(Tr::tr("Every run is hidden."));
    return runs;
}

bool mayCapture(const Registry& registry, const Experiment& experiment)
{
    try {
        return std::ranges::any_of(shownRuns(registry, experiment), [](const StudyRun& run) {
            return !run.spec.scenario->searches() &&
                   !buildProblem(run.spec, {}, Names::Unread)->start->guards().empty();
        });
    } catch (const InputError&) {
        return true;
    }
}

} // namespace pursuit
