#pragma once

// What core/batch needs in order to take the same steps as the family's own integrator.

#include "core/families/tableau.h"
#include "core/scheme/integrator.h"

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
    std::size_t length = 0;      ///< From one row to the next.
    double* estimates = nullptr; ///< Of the error: a row for each of two, then a row of zeros. Null if none is wanted.

    /// All of these, in that order, from `first` on.
    static StageRows within(double* first, const Tableau& tableau, std::size_t length)
    {
        const std::size_t stages = tableau.stages() * length;
        return {first, first + stages, first + 2 * stages, length, first + 2 * stages + length};
    }
    static std::size_t countFor(const Tableau& tableau) { return 2 * tableau.stages() + 4; }

    double* slope(std::size_t stage) const { return slopes + stage * length; }
    double* point(std::size_t stage) const { return points + stage * length; }
    double* zeros() const { return estimates + 2 * length; }
};

/// A tableau's explicit stages, as instructions that point at some rows. Each takes its slope and forms the next one's
/// point, and a tableau's last stage forms the result.
class StagePlan {
public:
    StagePlan() = default;
    /// `common` gives the time, the step, the constants and the start.
    StagePlan(const Tableau& tableau, const lanes::Stage& common, const StageRows& rows);
    StagePlan(StagePlan&&) noexcept = default;
    StagePlan& operator=(StagePlan&&) noexcept = default;
    Q_DISABLE_COPY(StagePlan)
    ~StagePlan() = default;

    std::vector<lanes::Stage> stages;
    std::vector<lanes::Stage> estimates; ///< Of the error. They take no slope, and are only for formNext.

private:
    std::vector<lanes::Term> mTerms; ///< The stages point into it.
};

/// The second half of a stage whose slope is already there, for the lanes from `first`.
template <typename Real>
PURSUITLAB_IN_LANES void formNext(const lanes::Stage& stage, std::size_t variables, std::size_t first = 0)
{
    const Real h = lanes::load<Real>(stage.h + first);
    for (std::size_t i = first; i < first + variables * lanes::widthOf<Real>; i += lanes::widthOf<Real>) {
        const Real change =
            lanes::increment<Real>(h, stage.earlier, stage.weight, lanes::load<Real>(stage.dydt + i), i);
        lanes::store<Real>(lanes::load<Real>(stage.start + i) + change, stage.next + i);
    }
}

/// Gives an integrator of this family its next try, of length `h`, already worked out. `numbers` are laid out by
/// StageRows::within, and are `spacing` apart. They must last until the driver's step is over, and that step cannot be
/// traced. The integrator ignores them if it is asked for another try.
void adoptTry(Integrator& integrator, double h, sdk::Values scale, const double* numbers, std::size_t spacing);

} // namespace pursuit
