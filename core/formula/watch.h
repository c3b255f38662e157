#pragma once

#include "core/formula/tape.h"

#include <pursuitlab/extensions.h>

namespace pursuit::formula {

/// Finds where some formulas jump, kink or pulse. It follows two kinds of quantity: *switches*, which are constant on
/// each smooth piece, and *pulses*, the parts that can be large for a moment. Interval arithmetic proves that a stretch
/// of time has no surprise in them, and any other stretch is halved. Immutable, and cheap to copy.
class Watch final : public sdk::AbruptRates {
public:
    /// The graph's inputs are those of a Tape.
    static Watch over(Graph graph, std::span<const Graph::Id> outputs, std::size_t variables, sdk::Values constants);
    Watch with(sdk::Values constants) const;
    /// Whether there is nothing to find.
    bool isEmpty() const { return mAll.outputs() == 0; }

    double firstSwitch(double t0, double t1, const Path& path) const override;
    double hiddenChange(double t0, double t1, const Path& path) const override;

private:
    Watch(Tape inTime, Tape all, Tape margins, std::size_t switches, std::size_t variables)
        : mInTime(std::move(inTime)),
          mAll(std::move(all)),
          mMargins(std::move(margins)),
          mSwitches(switches),
          mVariables(variables)
    {
    }

    Tape mInTime;  ///< The switches that depend only on the time.
    Tape mAll;     ///< Those, then the other switches, then the pulses.
    Tape mMargins; ///< How far each switch in time is from changing, then the rates of those.
    std::size_t mSwitches;
    std::size_t mVariables; ///< 0 if nothing that is followed depends on them.
};

} // namespace pursuit::formula
