#pragma once

// What core/batch needs in order to take the same steps as the family's own integrator.

#include "core/families/tableau.h"

#include <pursuitlab/lanes.h>

namespace pursuit {

namespace lanes = sdk::lanes;

/// Null if the scheme is of another family.
const Tableau* tableauOf(const Scheme& scheme);

/// Where a step keeps its numbers. A row holds one state or one slope, for every lane.
struct StageRows {
    double* slopes = nullptr; ///< One row for each stage.
    double* points = nullptr; ///< Likewise. The first is not used, since that point is the step's start.
    double* result = nullptr;
    std::size_t length = 0; ///< From one row to the next.

    double* slope(std::size_t stage) const { return slopes + stage * length; }
    double* point(std::size_t stage) const { return points + stage * length; }
};

/// A tableau's explicit stages, as instructions that point at some rows. Each takes its slope and forms the next one's
/// point, and a tableau's last stage forms the result.
class StagePlan {
public:
    /// `common` gives the time, the step, the constants and the start.
    StagePlan(const Tableau& tableau, const lanes::Stage& common, const StageRows& rows);
    StagePlan(StagePlan&&) noexcept = default;
    StagePlan& operator=(StagePlan&&) noexcept = default;
    Q_DISABLE_COPY(StagePlan)
    ~StagePlan() = default;

    std::vector<lanes::Stage> stages;

private:
    std::vector<lanes::Term> mTerms; ///< The stages point into it.
};

} // namespace pursuit
