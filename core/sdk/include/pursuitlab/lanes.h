#pragma once

// Equations that advance many runs at once, one in each lane of the processor's vectors. A scenario writes them once,
// as a template over the number type, and LaneModel makes of that both a Phase's scalar functions and the vector code.
// docs/plugins.md has an example. A scenario needs only LaneModel and offer; the rest is how the program calls them.

#include <pursuitlab/extensions.h>
#include <pursuitlab/wide.h>

#include <tuple>
#include <utility>

namespace pursuit::sdk::lanes {

/// An earlier stage's slopes, and their weight in a sum.
struct Term {
    const double* slope = nullptr;
    double weight = 0;
};

/// h (sum of the earlier terms + weight rate), for the variable at offset `at`. Every Runge-Kutta sum is formed here,
/// which is why a run has the same bits in a lane as alone. `Terms` is a std::span or, to unroll the sum, a std::array.
template <typename Real, typename Terms>
Real increment(Real h, const Terms& earlier, double weight, Real rate, std::size_t at)
{
    [[maybe_unused]] const auto valueOf = [at](const Term& term) -> Real {
        return term.weight * load<Real>(term.slope + at);
    };
    if (earlier.empty())
        return (h * weight) * rate;
    Real sum{};
    if constexpr (std::is_same_v<Terms, std::span<const Term>>) {
        sum = valueOf(earlier.front());
        for (const Term& term : earlier.subspan(1))
            sum += valueOf(term);
    } else if constexpr (std::tuple_size_v<Terms> != 0) {
        sum = std::apply([&](const auto&... terms) -> Real { return (... + valueOf(terms)); }, earlier);
    }
    return h * (sum + weight * rate);
}

/// Bounds within which a run can meet no event. They are tested while the rates are worked out, which costs little,
/// since the processor is then waiting for a square root or a division.
struct Bounds {
    const double* inUse = nullptr;       ///< 1, or 0 for a spare lane.
    const double* leastGaps = nullptr;   ///< Each gap must be above its own.
    const double* squaredSize = nullptr; ///< The state's must be below this.
    double* closestGap = nullptr;        ///< Lowered by the points that are within bounds.
    double* outside = nullptr;           ///< Set to 1 where a lane in use is out of bounds, and otherwise to 0.
};

/// One stage of a Runge-Kutta step in every lane: it takes the rates at `y`, and while they are still in registers
/// forms `next`, which is `start` plus their increment(). No output overlaps an input.
///
/// Lanes come in groups of `width`, and each array is laid out as `y[group * stride + variable * width + lane]`.
struct Stage {
    const double* constants = nullptr;
    const double* t = nullptr;
    const double* h = nullptr;
    double c = 0; ///< The rates are taken at t + c h.
    const double* y = nullptr;
    double* dydt = nullptr;
    const Bounds* bounds = nullptr; ///< Only where `y` is `start`, and there are no earlier terms.

    const double* start = nullptr;
    std::span<const Term> earlier;
    double weight = 0;
    double* next = nullptr;
};

struct Groups {
    std::size_t width = 1; ///< See withWidth.
    std::size_t stride = 0;
    std::size_t count = 1; ///< With a width of 1 there is only one.
};

/// A phase's rates and gaps, to the same bits, for any values of its constants. The phase's guards must all be gaps.
/// Immutable.
class LaneEquations {
public:
    static constexpr std::string_view id = "org.pursuitlab.LaneEquations/1";
    virtual ~LaneEquations() = default;

    /// All that may differ between lanes.
    virtual Values constants() const = 0;
    /// Whether the two differ only in the values of their constants.
    virtual bool matches(const LaneEquations& other) const = 0;
    /// One stage after another; false if a lane is out of bounds. A spare lane may hold any numbers.
    virtual bool evaluate(std::span<const Stage> stages, const Groups& groups) const noexcept = 0;
};

/// What Phase::extension returns for a phase that has these equations.
inline const void* offer(const LaneEquations* equations, std::string_view id)
{
    return sdk::offer(equations, id);
}

/// What equations read and write in a single run. An output that is not wanted is never computed.
template <bool WantsRates>
class SingleLane {
public:
    using Real = double;

    SingleLane(Values constants, double t, Values y, Output result)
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
    Values mConstants;
    double mT;
    Values mY;
    Output mResult;
};

/// The same, for one group of a stage's lanes. `Earlier` is the number of earlier terms, or std::dynamic_extent.
template <typename Number, std::size_t Earlier, bool HasBounds>
class StageLanes {
public:
    using Real = Number;

    /// Evaluates every group. False if a lane is out of bounds.
    template <typename Equations>
    PURSUITLAB_IN_LANES static bool run(const Equations& equations, const Stage& stage, const Groups& groups)
    {
        StageLanes lanes(stage);
        const std::size_t stride = groups.stride;
        Real outside{}; // NOLINT(misc-const-correctness): only a stage with bounds changes it
        for (std::size_t left = widthOf<Real> == 1 ? 1 : groups.count; left > 0; --left, lanes.mFirst += stride) {
            lanes.mH = load<Real>(lanes.mStage.h + lanes.mFirst);
            if constexpr (HasBounds)
                outside += lanes.evaluateAndTest(equations);
            else
                equations(std::as_const(lanes));
        }
        return sumOfLanes(outside) == 0;
    }

    Real t() const { return load<Real>(mStage.t + mFirst) + mStage.c * mH; }
    Real y(std::size_t variable) const { return load<Real>(mStage.y + offset(variable)); }
    Real constant(std::size_t index) const { return load<Real>(mStage.constants + offset(index)); }

    void setGap(std::size_t guard, Real gap) const
    {
        if constexpr (HasBounds) {
            mWithin = ifAbove(gap, load<Real>(mBounds.leastGaps + offset(guard)), mWithin);
            mClosest = lesser(mClosest, gap);
        }
    }

    PURSUITLAB_IN_LANES void setRate(std::size_t variable, Real rate) const
    {
        const std::size_t at = offset(variable);
        const Real start = load<Real>(mStage.start + at);
        store(rate, mStage.dydt + at);
        store<Real>(start + increment<Real>(mH, mTerms, mStage.weight, rate, at), mStage.next + at);
        if constexpr (HasBounds)
            mSquaredSize += start * start;
    }

private:
    static constexpr bool isCounted = Earlier != std::dynamic_extent;

    explicit StageLanes(const Stage& stage) : mStage(stage)
    {
        if constexpr (HasBounds)
            mBounds = *stage.bounds;
        if constexpr (isCounted)
            [&]<std::size_t... Index>(std::index_sequence<Index...>) {
                mTerms = {stage.earlier[Index]...};
            }(std::make_index_sequence<Earlier>());
        else
            mTerms = stage.earlier;
    }

    /// Gives 1 in the lanes that are out of bounds. Each test is put so that a value which is not a number fails it.
    template <typename Equations>
    PURSUITLAB_IN_LANES Real evaluateAndTest(const Equations& equations) const
    {
        const Real inUse = load<Real>(mBounds.inUse + mFirst);
        const Real closestBefore = load<Real>(mBounds.closestGap + mFirst);
        mWithin = inUse;
        mClosest = closestBefore;
        mSquaredSize = Real{};
        equations(*this);
        const Real within = ifAbove(load<Real>(mBounds.squaredSize + mFirst), mSquaredSize, mWithin);
        store<Real>(ifAbove(within, Real{}, mClosest, closestBefore), mBounds.closestGap + mFirst);
        store<Real>(inUse - within, mBounds.outside + mFirst);
        return inUse - within;
    }

    std::size_t offset(std::size_t row) const { return mFirst + row * widthOf<Real>; }

    // Copies, so that the compiler knows that no store changes them.
    Stage mStage;
    Bounds mBounds;
    std::conditional_t<isCounted, std::array<Term, isCounted ? Earlier : 0>, std::span<const Term>> mTerms{};
    std::size_t mFirst = 0;
    Real mH{};
    mutable Real mWithin{};
    mutable Real mClosest{};
    mutable Real mSquaredSize{};
};

/// `Equations` has `==`, and a template `operator()(const Lane& lane) const` that reads the lane's t, y and constants
/// and sets every rate and every gap once. It must not throw.
template <typename Equations>
class LaneModel final : public LaneEquations {
public:
    /// `constants` must outlive it.
    LaneModel(Equations equations, Values constants) : mEquations(std::move(equations)), mConstants(constants) {}

    const Equations& equations() const { return mEquations; }
    void rates(double t, Values y, Output dydt) const { mEquations(SingleLane<true>(mConstants, t, y, dydt)); }
    void gaps(double t, Values y, Output gaps) const { mEquations(SingleLane<false>(mConstants, t, y, gaps)); }

    Values constants() const override { return mConstants; }

    bool matches(const LaneEquations& other) const override
    {
        const auto* same = dynamic_cast<const LaneModel*>(&other);
        return same != nullptr && same->mEquations == mEquations;
    }

    bool evaluate(std::span<const Stage> stages, const Groups& groups) const noexcept override
    {
        return withWidth(groups.width, Pass(), &mEquations, stages, &groups);
    }

private:
    struct Pass {
        template <typename Real>
        bool operator()(std::type_identity<Real> /*type*/, const Equations* equations, std::span<const Stage> stages,
                        const Groups* groups) const
        {
            bool within = true;
            for (const Stage& stage : stages) {
                if (stage.bounds != nullptr)
                    within = StageLanes<Real, 0, true>::run(*equations, stage, *groups);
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
            return within;
        }
    };

    Equations mEquations;
    Values mConstants;
};

} // namespace pursuit::sdk::lanes
