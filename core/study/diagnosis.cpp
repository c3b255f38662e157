#include "core/study/diagnosis.h"

#include "core/base/numbers.h"
#include "core/base/tr.h"
#include "core/solve/time_text.h"
#include "core/study/spectrum.h"

namespace pursuit {
namespace {

constexpr double farAboveScale = 10;    ///< An error of so many times the solution's size has blown up.
constexpr double unstableDecades = 2;   ///< Growth by more powers of ten than this is instability.
constexpr double followingShare = 0.05; ///< With an error above this share of its size, the solution is lost.
constexpr double shareBeforeRoughness = 0.9;
constexpr auto defaultStarter = "rk4";

Repair useSteps(const std::vector<double>& steps)
{
    QStringList counts;
    for (const double count : steps)
        counts << exactNumber(count);
    return {Tr::tr("Use %1 to %2 steps").arg(counts.first(), counts.last()), "--steps " + counts.join(','),
            [steps](Experiment& experiment) {
                experiment.study["steps"] = listOf(steps);
                experiment.study.remove("fit");
            }};
}

/// The first time along the reference at which the rates have a jump, a kink or a corner that equal steps do not end
/// on. `never` if none is known of.
double firstRoughTime(const Reference& reference)
{
    constexpr int parts = 500;      // a switch that depends on the state is seen only where a part's ends differ
    constexpr double margin = 1e-9; // of the time: a switch at either end leaves every step smooth inside
    ReferenceReader reader(reference);
    const auto path = [&](double t, sdk::Output y) { std::ranges::copy(reader.stateAt(t), y.begin()); };
    const double gap = margin * reference.end;
    for (std::size_t i = 0; i < reference.phases.size(); ++i) {
        const sdk::Phase& phase = *reference.phases[i].phase;
        const double end = (i + 1 < reference.phases.size() ? reference.phases[i + 1].t : reference.end) - gap;
        double t = reference.phases[i].t + gap;
        if (const double corner = phase.nextCorner(t); corner < end)
            return corner;
        const auto* abrupt = sdk::extensionOf<sdk::AbruptRates>(phase);
        while (abrupt != nullptr && t < end) {
            const double from = std::exchange(t, std::min(t + reference.end / parts, end));
            if (const double found = abrupt->firstSwitch(from, t, path); found < sdk::never)
                return found;
        }
    }
    return sdk::never;
}

class Diagnoser {
public:
    Diagnoser(const Registry& registry, const ErrorProbe& probe, Measurements points)
        : mRegistry(registry), mProbe(probe), mPoints(points)
    {
    }

    std::vector<Finding> examine() const
    {
        if (mPoints.size() < 2)
            return {{{}, Tr::tr("Fewer than two points lie in the fit's window, so there is no order to give.")}};
        const bool blownUp = std::ranges::any_of(mPoints, [&](const Measurement& point) {
            return point.diverged || point.error > farAboveScale * mProbe.scale();
        });
        if (!blownUp && showsOrder(mPoints, mOrder))
            return {};
        if (mProbe.time() >= mProbe.firstCapture() * (1 - 1e-4) || mReference.end < mProbe.time() * (1 - 1e-9))
            return {singularEndpoint()};

        if (const std::optional<Finding> finding = blownUp ? std::nullopt : roundedCoefficients())
            return {*finding};

        std::vector<Finding> findings;
        const double decades = mostDecadesOfGrowth();
        const bool isUnstable = blownUp || decades > unstableDecades || !isZeroStable(mScheme);
        if (isUnstable)
            findings.push_back(unstable(decades));
        if (const std::optional<Finding> finding = isUnstable ? std::nullopt : roughSlope())
            return {*finding};
        addNoiseFloors(findings);
        if (const std::optional<Finding> finding = blownUp ? std::nullopt : poorStarter())
            findings.insert(findings.begin(), *finding);
        if (findings.empty())
            findings.push_back(coarseSteps().value_or(unexplained()));
        return findings;
    }

private:
    const sdk::Layout& layout() const { return mReference.problem->layout; }

    Repair measureAt(double elapsed) const
    {
        const double t = layout().clock.timeAt(elapsed);
        return {Tr::tr("Measure at %1").arg(timeText(elapsed, layout())), "--at " + exactNumber(t),
                [t](Experiment& experiment) { experiment.study["at"] = t; }};
    }

    /// The steps that suited the longer time would not suit this one, so they are left to the study.
    Repair measureEarlier() const
    {
        Repair repair = measureAt(roundedTo(mProbe.time() / 4, 2));
        repair.options += " --steps=";
        repair.apply = [setTime = repair.apply](Experiment& experiment) {
            setTime(experiment);
            experiment.study.remove("steps");
            experiment.study.remove("fit");
        };
        return repair;
    }

    /// Over those points that do not already show the order with the next.
    double mostDecadesOfGrowth() const
    {
        double most = 0;
        for (std::size_t i = 0; i + 1 < mPoints.size(); ++i) {
            if (mProbe.isMeasurable(mPoints[i + 1]) && !showsOrder(mPoints.subspan(i, 2), mOrder))
                most = std::max(most, decadesOfGrowth(mReference, mScheme, mPoints[i].steps));
        }
        return most;
    }

    /// Whether the next two pairs, well above the noise, both miss the order. A slope may pass through it by chance.
    bool leavesOrder(Measurements later) const
    {
        return later.size() > 2 && mProbe.isMeasurable(later[2]) && !showsOrder(later.first(2), mOrder) &&
               !showsOrder(later.subspan(1, 2), mOrder);
    }

    /// The first few points that show the order, among those given and their doublings. If there are any, those
    /// whose every pair is within `settledSlack` of it.
    std::optional<std::vector<Measurement>> finerPointsThatWork(double settledSlack = INFINITY) const
    {
        std::vector<Measurement> points(mPoints.begin() + 1, mPoints.end());
        const auto firstStretch = [&](std::size_t length,
                                      double slack = INFINITY) -> std::optional<std::vector<Measurement>> {
            const auto isClose = [&](double order) { return std::abs(order - mOrder) <= slack; };
            for (std::size_t i = 0; i + length <= points.size(); ++i) {
                const Measurements stretch = Measurements(points).subspan(i, length);
                const bool small = stretch.front().error < (length > 2 ? 1 : 1e-3) * mProbe.scale();
                if (small && mProbe.isMeasurable(stretch.back()) && showsOrder(stretch, mOrder) &&
                    showsOrder(stretch.last(2), mOrder) && !leavesOrder(Measurements(points).subspan(i + length - 1)) &&
                    std::ranges::all_of(pairwiseOrders(stretch), isClose))
                    return std::vector(stretch.begin(), stretch.end());
            }
            return std::nullopt;
        };
        while (!firstStretch(3, settledSlack) && 2 * points.back().steps <= mProbe.stepAllowance() &&
               !mProbe.isNoise(points.back()))
            points.push_back(mProbe.withSteps(2 * points.back().steps));
        if (auto settled = firstStretch(3, settledSlack))
            return settled;
        // A scheme of high order may meet the noise before it settles, or have room for only one pair above it.
        return firstStretch(3) ? firstStretch(3) : firstStretch(2);
    }

    /// The finest steps whose errors stand clear of the noise and show the order.
    std::optional<std::vector<double>> coarserStepsThatWork() const
    {
        std::vector<Measurement> points;
        for (auto steps = static_cast<std::int64_t>(std::min(mPoints.back().steps, mProbe.stepAllowance()));
             steps >= 1 && points.size() < 4; steps /= 2) {
            const Measurement point = mProbe.withSteps(static_cast<double>(steps));
            if (mProbe.isMeasurable(point))
                points.insert(points.begin(), point);
        }
        for (; points.size() >= 2; points.erase(points.begin())) {
            if (showsOrder(points, mOrder))
                return stepsOf(points);
        }
        return std::nullopt;
    }

    Finding singularEndpoint() const
    {
        const bool captured = mProbe.firstCapture() < sdk::never;
        const std::optional<Repair> repair =
            mProbe.safeTime() < mProbe.time() ? std::optional(measureAt(mProbe.safeTime())) : std::nullopt;
        if (mReference.shortfall && !captured)
            return {mReference.solutionEnds() ? "singular-endpoint" : "reference-limited",
                    mReference.shortfall->message, repair};
        const QString sentence =
            captured ? Tr::tr("The error is measured at or after the capture (%1). The line of sight has no direction "
                              "at a meeting, so no scheme keeps its order there.")
                           .arg(timeText(mProbe.firstCapture(), layout()))
                     : Tr::tr("The solution cannot be followed past %1, which is before the time of measuring.")
                           .arg(timeText(mReference.end, layout()));
        return {"singular-endpoint", sentence, repair};
    }

    Finding unstable(double decades) const
    {
        if (!isZeroStable(mScheme))
            return {"unstable", Tr::tr("The scheme is not zero-stable: its errors pile up from step to step, so "
                                       "shorter steps do not help.")};
        const QString cause =
            decades > unstableDecades
                ? Tr::tr("The scheme is unstable at some of these steps: over the run it multiplies by about %1 an "
                         "error that should not grow.")
                      .arg("10" + superscript(static_cast<int>(std::min(std::round(decades), 999.0))))
                : Tr::tr("The scheme is unstable at some of these steps: the error is far larger than the solution.");
        if (const auto points = finerPointsThatWork())
            return {"unstable", cause, useSteps(stepsOf(*points))};
        const QString outlook =
            mPoints.back().error < 1e-9 * mProbe.scale()
                ? Tr::tr("At the steps where it is stable, too little error is left to show the order.")
                : Tr::tr("The shorter steps that were tried do not bring the order back.");
        return {"unstable", cause + ' ' + outlook, measureEarlier()};
    }

    void addNoiseFloors(std::vector<Finding>& findings) const
    {
        // An error that is small but still falling as fast as it should is no sign of noise.
        const auto atMost = [&](auto level) {
            for (std::size_t i = 1; i < mPoints.size(); ++i) {
                const bool stillFalling = fittedOrder(mPoints.subspan(i - 1, 2)) > mOrder - fitSlack;
                if (mPoints[i].error <= level(mPoints[i]) && (!stillFalling || mPoints[0].error <= level(mPoints[0])))
                    return true;
            }
            return false;
        };
        const bool rounding = atMost([&](const Measurement& point) { return mProbe.roundingLevel(point.steps); });
        const bool reference = !mReference.exact && atMost([&](const Measurement&) { return mProbe.referenceLevel(); });
        if (!rounding && !reference)
            return;
        std::optional<Repair> repair;
        if (const auto steps = coarserStepsThatWork())
            repair = useSteps(*steps);
        else if (!rounding)
            repair = measureEarlier();
        if (reference) {
            findings.push_back({"reference-limited",
                                Tr::tr("The errors are down at the numerical reference's own, about %1, so they no "
                                       "longer measure the scheme.")
                                    .arg(scientificNumber(mProbe.uncertainty(), 1)),
                                std::exchange(repair, std::nullopt)});
        }
        if (const int bits = mProbe.method().precision; rounding && bits < fullPrecision) {
            findings.push_back(
                {"round-off",
                 Tr::tr("The errors are down at the rounding of %1 bits, where more steps only add more of it.")
                     .arg(bits),
                 repair});
        } else if (rounding) {
            findings.push_back({"round-off",
                                Tr::tr("The errors are down at rounding, near 10⁻¹³ of the solution's size, where "
                                       "shorter steps gain nothing."),
                                repair});
        }
    }

    std::optional<Finding> poorStarter() const
    {
        Method method = mProbe.method();
        const std::shared_ptr<const Scheme> given = method.starter;
        // A scenario that has a `starter` of its own leaves no way to choose the solver's.
        if (!needsStarter(*method.scheme) || mProbe.run().spec.scenario->declares("starter"))
            return std::nullopt;

        const bool hasDefault = mRegistry.schemeIds().contains(defaultStarter);
        for (const auto& starter : {hasDefault ? mRegistry.scheme(defaultStarter) : method.accurate, method.accurate}) {
            if (starter->order <= given->order)
                continue;
            method.starter = starter;
            std::vector<Measurement> again;
            for (const Measurement& point : mPoints)
                again.push_back(mProbe.withSteps(point.steps, method));
            const bool farBetter = again.back().error < mPoints.back().error / 3;
            while (again.size() > 2 && !mProbe.isMeasurable(again.back()))
                again.pop_back();
            const double order = fittedOrder(again);
            const bool restored =
                showsOrder(again, mOrder) || std::abs(order - mOrder) < std::abs(fittedOrder(mPoints) - mOrder) - 0.5;
            const bool tooCrude = given->order + 1 < mOrder;
            if (!farBetter || (!restored && !tooCrude))
                continue;
            const auto apply = [index = mProbe.run().index, id = starter->id](Experiment& experiment) {
                assign(experiment.runs.at(index).settings, "starter", id);
            };
            return Finding{
                "starter",
                Tr::tr("The errors of the first steps, taken by %1, stay in the solution and outweigh the rest. "
                       "Started by %2, the same steps show order %3.")
                    .arg(given->shortTitle, starter->shortTitle, readableNumber(order, 3)),
                Repair{Tr::tr("Start with %1").arg(starter->shortTitle), "--set starter=" + starter->id, apply}};
        }
        return std::nullopt;
    }

    /// Decimals that miss the order conditions leave an error of low order, which shows once the rest is small enough.
    std::optional<Finding> roundedCoefficients() const
    {
        constexpr double reach = 300; // the largest error that they can explain, as a multiple of their rounding
        const double rounding = mScheme.rule->checkOrder().value_or(OrderCheck()).rounding;
        const bool isExplained =
            mPoints.back().error < reach * rounding * mProbe.scale() && fittedOrder(mPoints.last(2)) < mOrder - 1;
        if (!isExplained)
            return std::nullopt;
        return Finding{"round-off", Tr::tr("The scheme's decimals meet its order conditions only to %1, and the errors "
                                           "are down at that. Write its coefficients as fractions.")
                                        .arg(scientificNumber(rounding, 1))};
    }

    std::optional<Finding> roughSlope() const
    {
        constexpr int orderAcrossAKink = 2;
        const double t = firstRoughTime(mReference);
        if (t == sdk::never)
            return std::nullopt;
        // The roughness may be harmless, so that the order holds down to the noise or at shorter steps.
        std::vector<Measurement> clear;
        std::ranges::copy_if(mPoints, std::back_inserter(clear),
                             [&](const Measurement& point) { return mProbe.isMeasurable(point); });
        if (clear.size() < 2 || showsOrder(clear, mOrder) || (mOrder <= orderAcrossAKink && finerPointsThatWork()))
            return std::nullopt;
        const QString sentence =
            mReference.problem->start->nextCorner(0) == t
                ? Tr::tr("The target's path has corners, the first at %1, and a step across a corner loses order.")
                : Tr::tr("The slope has a jump or a kink, the first at %1. A step across it loses order, whatever the "
                         "scheme.");
        return Finding{"not-smooth", sentence.arg(timeText(t, layout())),
                       measureAt(roundedTo(shareBeforeRoughness * t, 2))};
    }

    std::optional<Finding> coarseSteps() const
    {
        if (const auto points = finerPointsThatWork(0.15)) {
            return Finding{"coarse-steps",
                           Tr::tr("The steps are too long for the leading error term to rule. From %1 to %2 steps, the "
                                  "measured order is %3.")
                               .arg(exactNumber(points->front().steps), exactNumber(points->back().steps),
                                    readableNumber(fittedOrder(*points), 2)),
                           useSteps(stepsOf(*points))};
        }
        if (!(mPoints.back().error < followingShare * mProbe.scale()))
            return Finding{
                "coarse-steps",
                Tr::tr("The steps are too long for the scheme to follow the solution at all over this time."),
                measureEarlier()};
        return std::nullopt;
    }

    Finding unexplained() const
    {
        const double order = fittedOrder(mPoints);
        if (order < mOrder && isStiffAt(mReference, mScheme, mPoints.back().step))
            return {
                {},
                Tr::tr("The problem is stiff: even the shortest step is longer than its fastest time scale. A stable "
                       "scheme may then show less than its order.")};
        if (order < mOrder && mPoints.size() > 2 && std::abs(fittedOrder(mPoints.last(2)) - order) < 0.1)
            return {"not-smooth",
                    Tr::tr("The order holds steady at %1: the solution is not smooth enough for the textbook's.")
                        .arg(readableNumber(order, 2))};
        if (order > mOrder && fittedOrder(mPoints.first(2)) > mOrder && fittedOrder(mPoints.last(2)) > mOrder)
            return {{},
                    Tr::tr("The order is higher than the textbook's, at shorter steps too: on this problem the leading "
                           "error term is very small or cancels.")};
        return {{},
                Tr::tr("The order does not settle at the shorter steps that were tried either. The solution may not be "
                       "smooth enough, or may need far more steps."),
                measureEarlier()};
    }

    const Registry& mRegistry;
    const ErrorProbe& mProbe;
    Measurements mPoints;
    const Reference& mReference = mProbe.reference();
    const Scheme& mScheme = *mProbe.method().scheme;
    int mOrder = mScheme.order;
};

} // namespace

std::vector<Finding> diagnose(const Registry& registry, const ErrorProbe& probe, Measurements points)
{
    return Diagnoser(registry, probe, points).examine();
}

} // namespace pursuit
