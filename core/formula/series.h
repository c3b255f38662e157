#pragma once

#include "core/formula/series_plan.h"
#include "core/formula/tape.h"

namespace pursuit::formula {

/// The Taylor series of the solution of y′ = f(t, y), by automatic differentiation of f. Each coefficient of each part
/// of the formulas follows from the lower ones, so order p costs p² for each operation. Immutable, and cheap to copy.
class SolutionSeries {
public:
    /// `rates` are one for each variable. The graph's inputs are as for a Tape.
    SolutionSeries(Graph graph, std::span<const Graph::Id> rates, sdk::Values constants);

    SolutionSeries with(sdk::Values constants) const;

    /// As sdk::TaylorSeries::series.
    void expand(double t, sdk::Values y, double h, sdk::Output terms) const;

private:
    SolutionSeries(Tape tape, std::shared_ptr<const SeriesPlan> plan);
    static SolutionSeries compiled(Graph graph, std::span<const Graph::Id> rates, sdk::Values constants);

    Tape mTape;
    std::shared_ptr<const SeriesPlan> mPlan;
};

} // namespace pursuit::formula
