#include "core/study/vector_field.h"

#include "core/base/numbers.h"
#include "core/base/scalar_search.h"
#include "core/base/tr.h"
#include "core/figure/contour.h"
#include "core/study/study_run.h"

namespace pursuit {
namespace {

using figure::Range;

constexpr std::size_t gridSide = 151;

/// The equations with the time running back from `end`.
class ReversedPhase final : public sdk::Phase {
public:
    ReversedPhase(const sdk::Phase& phase, double end) : mPhase(phase), mEnd(end) {}

    void rates(double t, sdk::Values y, sdk::Output dydt) const override
    {
        mPhase.rates(mEnd - t, y, dydt);
        std::ranges::transform(dydt, dydt.begin(), std::negate());
    }

private:
    const sdk::Phase& mPhase;
    double mEnd;
};

/// Around the true solutions, since a scheme's may run away.
std::array<Range, 2> naturalWindow(const VectorField& field)
{
    constexpr double margin = 0.3;
    constexpr double beforeBlowUp = 10; // times the start
    std::array<Range, 2> window;
    for (const RunResult* owner : field.comparison.baselineOwners()) {
        const Path& path = owner->baseline->path;
        const double most = owner->reference().solutionEnds()
                                ? beforeBlowUp * std::max(largestMagnitude(path.values(0)), 1.0)
                                : sdk::never;
        for (std::size_t i = 0; i < path.size() && largestMagnitude(path.values(i)) <= most; ++i) {
            window[0].include(path.values(i).front());
            window[1].include(path.values(i).back());
        }
    }
    for (Range& range : window) {
        const double size = std::max(std::abs(range.low), std::abs(range.high));
        range = range.grown(range.length() > 1e-9 * size ? margin * range.length() : std::max(size, 1.0));
    }
    if (!field.isPlane()) {
        const Method& method = field.owner().spec.method;
        window[0] = {};
        window[0].include(method.clock.start);
        window[0].include(method.clock.timeAt(method.endTime));
    }
    return window;
}

/// The grid is a little larger than the window, so that the outlines close out of sight.
double gridValue(const Range& range, double index)
{
    constexpr double overhang = 0.0171; // of the range; no round number, which a line of zeros might fall on
    return range.low + range.length() * ((1 + 2 * overhang) * index / (gridSide - 1) - overhang);
}

bool dependsOnTime(const VectorField& field)
{
    constexpr int samples = 64;
    const RunResult& run = field.owner();
    const std::size_t size = run.solution.problem->initial.size();
    State first(size);
    State later(size);
    for (int i = 1; i <= samples; ++i) {
        const Pair place{gridValue(field.window[0], std::fmod(37.0 * i, gridSide)),
                         gridValue(field.window[1], std::fmod(59.0 * i, gridSide))};
        const sdk::Values y = std::span(place).last(size);
        run.solution.problem->start->rates(0, y, first);
        run.solution.problem->start->rates(run.spec.method.endTime * std::sqrt(1.0 * i / samples), y, later);
        if (distance(first, later) > 0)
            return true;
    }
    return false;
}

/// `pace` is a usual size of the Jacobian in the window, beside which an eigenvalue may count as zero.
Equilibrium classified(const VectorField& field, State y, double pace)
{
    constexpr double zeroShare = 1e-5;
    std::int64_t uncounted = 0;
    CountedSystem system(*field.owner().solution.problem->start, uncounted);
    State slope(y.size());
    system.rates(0, y, slope);
    State jacobian(y.size() * y.size());
    system.jacobian(0, y, slope, jacobian);
    Equilibrium point{y, {}, "degenerate", Tr::tr("Degenerate: the eigenvalues do not decide")};
    if (!isBounded(jacobian))
        return point;
    std::ranges::transform(jacobian, jacobian.begin(),
                           [&](double rate) { return field.comparison.clock().directed(rate); });
    point.eigenvalues = eigenvalues(std::vector<Complex>(jacobian.begin(), jacobian.end()), y.size());
    std::ranges::sort(point.eigenvalues, {}, [](Complex value) { return value.real(); });
    const Complex low = point.eigenvalues.front();
    const Complex high = point.eigenvalues.back();
    if (std::min(std::abs(low), std::abs(high)) <= zeroShare * pace)
        return point;
    const bool turns = std::abs(high.imag()) > zeroShare * std::abs(high);
    point.attracts = high.real() < -zeroShare * std::abs(high);
    const auto name = [&](const char* kind, const QString& title) {
        std::tie(point.kind, point.title) = std::pair(kind, title);
    };
    if (y.size() == 1)
        point.attracts ? name("stable", Tr::tr("Stable")) : name("unstable", Tr::tr("Unstable"));
    else if (turns && std::abs(high.real()) <= zeroShare * std::abs(high))
        name("centre", Tr::tr("Centre"));
    else if (turns)
        point.attracts ? name("stable-spiral", Tr::tr("Stable spiral"))
                       : name("unstable-spiral", Tr::tr("Unstable spiral"));
    else if (low.real() < 0 && high.real() > 0)
        name("saddle", Tr::tr("Saddle"));
    else
        point.attracts ? name("stable-node", Tr::tr("Stable node")) : name("unstable-node", Tr::tr("Unstable node"));
    return point;
}

/// `rates` has a grid for each axis, with y's rows one after another.
std::vector<State> restingPoints(const VectorField& field, const std::array<std::vector<double>, 2>& rates)
{
    const auto placeAt = [&](const Pair& index) {
        return Pair{gridValue(field.window[0], index[1]), gridValue(field.window[1], index[0])};
    };
    const auto directionAt = [&](const Pair& index) { return field.directionAt(placeAt(index)); };
    std::vector<State> points;
    if (field.isPlane()) {
        for (const PlaneRoot& root : planeRoots(rates[0], rates[1], gridSide, directionAt))
            points.push_back(toState(placeAt(root.at)));
        return points;
    }
    const auto rateAt = [&](double row) { return directionAt({row, 0})[1]; };
    for (std::size_t i = 0; i + 1 < gridSide; ++i) {
        const auto row = static_cast<double>(i);
        const double low = rates[1][i * gridSide];
        const double high = rates[1][(i + 1) * gridSide];
        if (high == 0 && low != 0)
            points.push_back({placeAt({row + 1, 0})[1]});
        if (!(low * high < 0))
            continue;
        const double root = low > 0 ? fallingRoot(rateAt, row, row + 1) : fallingRoot(rateAt, row + 1, row);
        if (std::abs(rateAt(root)) < 1e-6 * std::abs(high - low)) // or it is a pole or a jump
            points.push_back({placeAt({root, 0})[1]});
    }
    return points;
}

void addEquilibria(VectorField& field, const std::array<std::vector<double>, 2>& rates)
{
    constexpr std::size_t mostEquilibria = 50;
    constexpr double rounding = 1e-10; // of the window
    const std::size_t firstAxis = field.isPlane() ? 0 : 1;
    std::vector<double> paces;
    for (std::size_t i = 0; i < rates[1].size(); ++i) {
        const double pace = std::hypot(field.isPlane() ? rates[0][i] / field.window[0].length() : 0,
                                       rates[1][i] / field.window[1].length());
        if (std::isfinite(pace))
            paces.push_back(pace);
    }
    std::ranges::sort(paces);
    std::vector<State> points = restingPoints(field, rates);
    std::ranges::sort(points);
    for (State& y : points) {
        bool isInside = field.equilibria.size() < mostEquilibria;
        for (std::size_t i = 0; i < y.size(); ++i) {
            const Range& range = field.window.at(firstAxis + i);
            y[i] = std::abs(y[i]) < rounding * range.length() ? 0 : y[i];
            isInside = isInside && range.contains(y[i]);
        }
        if (isInside)
            field.equilibria.push_back(classified(field, y, paces[paces.size() / 2]));
    }
}

} // namespace

Pair VectorField::directionAt(const Pair& place) const
{
    const sdk::Problem& problem = *owner().solution.problem;
    const sdk::Clock& clock = comparison.clock();
    const std::size_t size = problem.initial.size();
    Pair rates{};
    problem.start->rates(size == 2 ? 0 : clock.elapsedAt(place[0]), std::span(place).last(size),
                         std::span(rates).last(size));
    return {size == 2 ? clock.directed(rates[0]) : 1, clock.directed(rates[1])};
}

State VectorField::startThrough(const Pair& place) const
{
    constexpr double tolerance = 1e-10;
    if (isPlane())
        return {roundedTo(place[0], 3), roundedTo(place[1], 3)};
    const double elapsed = comparison.clock().elapsedAt(place[0]);
    State start{place[1]};
    if (elapsed > 0) {
        const ReversedPhase reversed(*owner().solution.problem->start, elapsed);
        integrate(*owner().spec.method.accurate, {tolerance, tolerance * window[1].length()}, reversed, 0, elapsed,
                  start)
            .stateAt(elapsed, start);
    }
    constexpr double furthest = 1e6; // times the window, beyond which no fixed step would bring it back
    return {std::abs(start[0] - place[1]) < furthest * window[1].length() ? roundedTo(start[0], 6)
                                                                          : roundedTo(place[1], 3)};
}

VectorField studyField(const Registry& registry, const Experiment& experiment, const Progress& progress)
{
    for (const StudyRun& run : studyRuns(registry, experiment)) {
        if (const std::size_t size = buildProblem(run.spec)->initial.size(); size > 2)
            throw InputError(
                Tr::tr("A field can be drawn for one or two variables, and these equations have %1.").arg(size));
    }
    VectorField field{compare(registry, experiment, Detail::Picture, progress)};
    const std::vector<double> asked = numbersIn(experiment.study["window"]);
    field.window =
        asked.empty() ? naturalWindow(field) : std::array{Range{asked[0], asked[1]}, Range{asked[2], asked[3]}};
    field.isAutonomous = !dependsOnTime(field);

    std::array<std::vector<double>, 2> axes;
    for (std::size_t i = 0; i < 2 * gridSide; ++i)
        axes.at(i / gridSide).push_back(gridValue(field.window.at(i / gridSide), static_cast<double>(i % gridSide)));
    std::array<std::vector<double>, 2> rates;
    for (const double y : axes[1]) {
        progress.check();
        for (const double x : axes[0]) {
            const Pair direction = field.directionAt({x, y});
            rates[0].push_back(direction[0]);
            rates[1].push_back(direction[1]);
        }
    }
    if (field.isAutonomous)
        addEquilibria(field, rates);
    for (std::vector<double>& values : std::span(rates).last(field.isPlane() ? 2 : 1)) {
        std::ranges::replace_if(values, [](double value) { return !std::isfinite(value); }, 1);
        std::vector<figure::Point>& line = field.nullclines.emplace_back();
        for (const std::vector<figure::Point>& outline : figure::outlinesBelowZero(axes[0], axes[1], values)) {
            line.insert(line.end(), outline.begin(), outline.end());
            line.insert(line.end(), {outline.front(), figure::gap});
        }
    }
    return field;
}

} // namespace pursuit
