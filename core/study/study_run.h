#pragma once

#include "core/experiment/resolve.h"

#include <functional>

namespace pursuit {

/// A run that takes part in a study.
struct StudyRun {
    RunSpec spec;
    int index = 0; ///< In the experiment.
};

/// The runs that are not hidden.
std::vector<StudyRun> shownRuns(const Registry& registry, const Experiment& experiment);
/// The same, but throws InputError if there are none.
std::vector<StudyRun> studyRuns(const Registry& registry, const Experiment& experiment);

/// Whether a shown run has anything that the setting `capture` could stop it at. If that cannot be told, it may have.
bool mayCapture(const Registry& registry, const Experiment& experiment);

/// The one that all of a study's runs share.
template <typename Study>
const sdk::Clock& clockOf(const Study& study)
{
    return study.runs.front().run.spec.method.clock;
}

/// A change to the experiment that puts a finding right.
struct Repair {
    QString label;   ///< On a button: "Start with RK4".
    QString options; ///< The same on a command line.
    std::function<void(Experiment&)> apply;
};

/// Something that a study has to say about a run.
struct Finding {
    QString code; ///< Empty for a remark that is no diagnosis.
    QString sentence;
    std::optional<Repair> repair;
};

} // namespace pursuit
