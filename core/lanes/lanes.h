#pragma once

// Equations that advance many runs at once, one in each lane. A scenario writes them once, as a template, and
// LaneModel makes of that both a Phase's scalar functions and the vector code. docs/architecture.md has an example.

#include "core/lanes/wide.h"

#include <pursuitlab/problem.h>

#include <tuple>
#include <utility>

namespace pursuit::lanes {

/// Limits that a point is tested against while its rates are worked out, when the divider leaves time for it.
struct LaneWatch {
    const double* aboard = nullptr;      ///< 1, or 0 for a spare lane.
    const double* leastGaps = nullptr;   ///< Each gap must be above its own.
    const double* squaredSize = nullptr; ///< The state's must be below this.
    double* closestGap = nullptr;        ///< Lowered by the points that pass.
    double* failed = nullptr;            ///< 1 where a lane that is aboard does not pass, and otherwise 0.
};

/// One evaluation in every lane. Lanes come in groups of `width`, and each array is laid out as
/// `y[group * stride + variable * width + lane]`. No output overlaps an input.
///
/// It also forms the point of the next stage while the rates are still in registers:
/// next = start + h (sum of the earlier terms + weight dydt), or with no earlier terms start + (h weight) dydt.
struct LaneStage {
    struct Term {
        const double* slope = nullptr;
        double weight = 0;
    };

    const double* constants = nullptr;
    const double* t = nullptr;
    const double* h = nullptr;
    double c = 0; ///< The rates are taken at t + c h.
    const double* y = nullptr;
    double* dydt = nullptr;
    const LaneWatch* watch = nullptr; ///< Only where `y` is `start`, and there are no earlier terms.

    const double* start = nullptr;
    std::span<const Term> earlier;
    double weight = 0;
    double* next = nullptr;
};

struct LaneGroups {
    std::size_t width = 1; ///< See withWidth.
    std::size_t stride = 0;
    std::size_t count = 1; ///< With a width of 1 there is only one.
};

/// A phase's rates and gaps, to the same bits, for any values of its constants. Where the state is below 1e150, so must
/// the rates be, as a chase's are. Immutable.
class LaneEquations {
public:
    virtual ~LaneEquations() = default;

    /// All that may differ between lanes.
    virtual sdk::Values constants() const = 0;
    /// Whether the two differ only in the values of their constants.
    virtual bool matches(const LaneEquations& other) const = 0;
    /// One stage after another; false if a lane fails a watch. A spare lane may hold any numbers.
    virtual bool evaluate(std::span<const LaneStage> stages, const LaneGroups& groups) const noexcept = 0;
};

/// The name under which a phase offers its LaneEquations as an extension. Its guards must all be gaps.
inline constexpr std::string_view extensionId = "lanes";

/// Null if the phase has none, and then every run is taken by itself.
inline const LaneEquations* equationsOf(const sdk::Phase& phase)
{
    return static_cast<const LaneEquations*>(phase.extension(extensionId));
}

/// What Phase::extension returns for a phase that has these equations.
inline const void* offer(const LaneEquations* equations, std::string_view id)
{
    return id == extensionId ? equations : nullptr;
}

/// What equations read and write in a single run. An output that is not wanted is never computed.
template <bool WantsRates>
class SingleLane {
public:
    using Real = double;

    SingleLane(sdk::Values constants, double t, sdk::Values y, sdk::Output result)
        : mConstants(constants), mT(t), mY(y), mResult(result)
    {
    }

    double t() const { return mT; }
    double y(std::size_t variable) const { return mY[variable]; }
    double constant(std::size_t index) const { return mConstants[index]; }

    void setRate(std::size_t variable, double rate) const
    {
        if constexpr (WantsRates)
            mResult[variable] = rate;
    }

    void setGap(std::size_t guard, double gap) const
    {
        if constexpr (!WantsRates)
            mResult[guard] = gap;
    }

private:
    sdk::Values mConstants;
    double mT;
    sdk::Values mY;
    sdk::Output mResult;
};

/// The same, for one group of a stage's lanes. `Earlier` is the number of earlier terms, or std::dynamic_extent.
template <typename Number, std::size_t Earlier, bool IsWatched>
class StageLanes {
public:
    using Real = Number;

    /// Evaluates every group. False if a lane fails the watch.
    template <typename Equations>
    static bool run(const Equations& equations, const LaneStage& stage, const LaneGroups& groups)
    {
        StageLanes lanes(stage);
        const std::size_t stride = groups.stride;
        Real failures{}; // NOLINT(misc-const-correctness): only a watched stage changes it
        for (std::size_t left = widthOf<Real> == 1 ? 1 : groups.count; left > 0; --left, lanes.mFirst += stride) {
            lanes.mH = load<Real>(lanes.mStage.h + lanes.mFirst);
            if constexpr (IsWatched)
                failures += lanes.watched(equations);
            else
                equations(std::as_const(lanes));
        }
        return sumOfLanes(failures) == 0;
    }

    Real t() const { return load<Real>(mStage.t + mFirst) + mStage.c * mH; }
    Real y(std::size_t variable) const { return load<Real>(mStage.y + offset(variable)); }
    Real constant(std::size_t index) const { return load<Real>(mStage.constants + offset(index)); }

    void setGap(std::size_t guard, Real gap) const
    {
        if constexpr (IsWatched) {
            mClear = ifAbove(gap, load<Real>(mWatch.leastGaps + offset(guard)), mClear);
            mClosest = lesser(mClosest, gap);
        }
    }

    void setRate(std::size_t variable, Real rate) const
    {
        const std::size_t at = offset(variable);
        const Real start = load<Real>(mStage.start + at);
        store(rate, mStage.dydt + at);
        store<Real>(start + change(at, rate), mStage.next + at);
        if constexpr (IsWatched)
            mSquaredSize += start * start;
    }

private:
    static constexpr bool isCounted = Earlier != std::dynamic_extent;

    explicit StageLanes(const LaneStage& stage) : mStage(stage)
    {
        if constexpr (IsWatched)
            mWatch = *stage.watch;
        if constexpr (isCounted)
            [&]<std::size_t... Index>(std::index_sequence<Index...>) {
                mTerms = {stage.earlier[Index]...};
            }(std::make_index_sequence<Earlier>());
    }

    /// Gives 1 in the lanes that fail. Each test is put so that a value which is not a number fails it.
    template <typename Equations>
    Real watched(const Equations& equations) const
    {
        const Real aboard = load<Real>(mWatch.aboard + mFirst);
        const Real closestBefore = load<Real>(mWatch.closestGap + mFirst);
        mClear = aboard;
        mClosest = closestBefore;
        mSquaredSize = Real{};
        equations(*this);
        const Real clear = ifAbove(load<Real>(mWatch.squaredSize + mFirst), mSquaredSize, mClear);
        store<Real>(ifAbove(clear, Real{}, mClosest, closestBefore), mWatch.closestGap + mFirst);
        store<Real>(aboard - clear, mWatch.failed + mFirst);
        return aboard - clear;
    }

    std::size_t offset(std::size_t row) const { return mFirst + row * widthOf<Real>; }

    Real change(std::size_t at, Real rate) const
    {
        [[maybe_unused]] const auto valueOf = [at](const LaneStage::Term& term) -> Real {
            return term.weight * load<Real>(term.slope + at);
        };
        if constexpr (Earlier == 0) {
            return (mH * mStage.weight) * rate;
        } else if constexpr (isCounted) {
            const Real sum = std::apply([&](const auto&... terms) -> Real { return (... + valueOf(terms)); }, mTerms);
            return mH * (sum + mStage.weight * rate);
        } else {
            Real sum = valueOf(mStage.earlier.front());
            for (const LaneStage::Term& term : mStage.earlier.subspan(1))
                sum += valueOf(term);
            return mH * (sum + mStage.weight * rate);
        }
    }

    // Copies, so that the compiler knows that no store changes them.
    LaneStage mStage;
    LaneWatch mWatch;
    std::array<LaneStage::Term, isCounted ? Earlier : 0> mTerms{};
    std::size_t mFirst = 0;
    Real mH{};
    mutable Real mClear{};
    mutable Real mClosest{};
    mutable Real mSquaredSize{};
};

/// `Equations` has `==`, and a template `operator()(const Lane& lane) const` that reads the lane's t, y and constants
/// and sets every rate and every gap once.
template <typename Equations>
class LaneModel final : public LaneEquations {
public:
    /// `constants` must outlive it.
    LaneModel(Equations equations, sdk::Values constants) : mEquations(std::move(equations)), mConstants(constants) {}

    const Equations& equations() const { return mEquations; }
    void rates(double t, sdk::Values y, sdk::Output dydt) const
    {
        mEquations(SingleLane<true>(mConstants, t, y, dydt));
    }
    void gaps(double t, sdk::Values y, sdk::Output gaps) const
    {
        mEquations(SingleLane<false>(mConstants, t, y, gaps));
    }

    sdk::Values constants() const override { return mConstants; }

    bool matches(const LaneEquations& other) const override
    {
        const auto* same = dynamic_cast<const LaneModel*>(&other);
        return same != nullptr && same->mEquations == mEquations;
    }

    bool evaluate(std::span<const LaneStage> stages, const LaneGroups& groups) const noexcept override
    {
        return withWidth(groups.width, Pass(), &mEquations, stages, &groups);
    }

private:
    struct Pass {
        template <typename Real>
        bool operator()(std::type_identity<Real> /*type*/, const Equations* equations,
                        std::span<const LaneStage> stages, const LaneGroups* groups) const
        {
            bool clear = true;
            for (const LaneStage& stage : stages) {
                if (stage.watch != nullptr)
                    clear = StageLanes<Real, 0, true>::run(*equations, stage, *groups);
                else if (stage.earlier.empty())
                    StageLanes<Real, 0, false>::run(*equations, stage, *groups);
                else if (stage.earlier.size() == 1)
                    StageLanes<Real, 1, false>::run(*equations, stage, *groups);
                else if (stage.earlier.size() == 2)
                    StageLanes<Real, 2, false>::run(*equations, stage, *groups);
                else if (stage.earlier.size() == 3)
                    StageLanes<Real, 3, false>::run(*equations, stage, *groups);
                else
                    StageLanes<Real, std::dynamic_extent, false>::run(*equations, stage, *groups);
            }
            return clear;
        }
    };

    Equations mEquations;
    sdk::Values mConstants;
};

} // namespace pursuit::lanes
