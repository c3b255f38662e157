#include "core/equations/system.h"

#include <pursuitlab/lanes.h>

namespace pursuit::equations {
namespace {

class TypedPhase final : public sdk::Phase,
                         public sdk::ExactJacobian,
                         public sdk::TaylorSeries,
                         public sdk::SecondOrder,
                         public sdk::lanes::LaneEquations {
public:
    TypedPhase(std::shared_ptr<const System> system, std::vector<double> constants)
        : mSystem(std::move(system)),
          mConstants(std::move(constants)),
          mRates(mSystem->rates(mConstants)),
          mWatch(mSystem->watch(mConstants))
    {
    }

    void rates(double t, sdk::Values y, sdk::Output dydt) const override { mRates.run(t, y, dydt); }

    const void* extension(std::string_view wanted) const override
    {
        constexpr std::size_t longestInLanes = 4096; // instructions; any more spill out of the cache
        if (wanted == sdk::AbruptRates::id)
            return mWatch.isEmpty() ? nullptr : sdk::offer<sdk::AbruptRates>(&mWatch, wanted);
        if (wanted == LaneEquations::id)
            return mRates.length() > longestInLanes ? nullptr : sdk::lanes::offer(this, wanted);
        if (wanted == SecondOrder::id)
            return form().pairs.empty() ? nullptr : sdk::offer<SecondOrder>(this, wanted);
        return wanted == TaylorSeries::id ? sdk::offer<TaylorSeries>(this, wanted)
                                          : sdk::offer<ExactJacobian>(this, wanted);
    }

    const Form& form() const override { return mSystem->secondOrderForm(); }

    void series(double t, sdk::Values y, double h, sdk::Output terms) const override
    {
        std::call_once(mSeriesIsMade,
                       [&] { mSeries = std::make_unique<formula::SolutionSeries>(mSystem->series(mConstants)); });
        mSeries->expand(t, y, h, terms);
    }

    void jacobian(double t, sdk::Values y, sdk::Output matrix) const override
    {
        std::call_once(mJacobianIsMade,
                       [&] { mJacobian = std::make_unique<formula::Tape>(mSystem->jacobian(mConstants)); });
        mJacobian->run(t, y, matrix);
        for (std::size_t j = 0; j < y.size(); ++j) {
            const sdk::Output column = matrix.subspan(j * y.size(), y.size());
            if (!std::ranges::all_of(column, [](double entry) { return std::isfinite(entry); }))
                takeDifference(t, y, j, column);
        }
    }

    sdk::Values constants() const override { return mRates.fixed(); }

    bool matches(const LaneEquations& other) const override
    {
        const auto* typed = dynamic_cast<const TypedPhase*>(&other);
        return typed != nullptr && typed->mRates.sharesCodeWith(mRates);
    }

    bool evaluate(std::span<const sdk::lanes::Stage> stages, const sdk::lanes::Groups& groups) const noexcept override
    {
        return mRates.runStages(stages, groups);
    }

private:
    /// For where the rules give no derivative, as for v hypot(u, v) at rest, or an infinite one, as for sqrt(h) at 0.
    void takeDifference(double t, sdk::Values y, std::size_t variable, sdk::Output column) const
    {
        constexpr double share = 1.5e-8; // √ε, which balances truncation against rounding
        std::vector<double> moved(y.begin(), y.end());
        std::vector<double> slope(y.size());
        const double size = std::abs(std::ranges::max(moved, {}, [](double value) { return std::abs(value); }));
        moved[variable] += share * (size > 0 ? size : 1);
        rates(t, y, slope);
        rates(t, moved, column);
        for (std::size_t i = 0; i < y.size(); ++i)
            column[i] = (column[i] - slope[i]) / (moved[variable] - y[variable]);
    }

    std::shared_ptr<const System> mSystem;
    std::vector<double> mConstants;
    formula::Tape mRates;
    formula::Watch mWatch;
    mutable std::once_flag mJacobianIsMade;
    mutable std::unique_ptr<formula::Tape> mJacobian;
    mutable std::once_flag mSeriesIsMade;
    mutable std::unique_ptr<formula::SolutionSeries> mSeries;
};

} // namespace

std::shared_ptr<const sdk::Phase> phaseOf(std::shared_ptr<const System> system, std::vector<double> constants)
{
    return std::make_shared<TypedPhase>(std::move(system), std::move(constants));
}

} // namespace pursuit::equations
