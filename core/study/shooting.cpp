#include "core/study/shooting.h"

#include "core/base/numbers.h"
#include "core/base/plane_roots.h"
#include "core/base/scalar_search.h"
#include "core/base/tr.h"
#include "core/formula/formula.h"
#include "core/study/trials.h"

namespace pursuit {
namespace {

/// The roots of one function from its values at 0, 1, 2, …, with further values wherever those leave a doubt.
class LineSearch {
public:
    struct Root {
        double at = 0;
        double miss = 0;
        int tries = 0;
    };

    LineSearch(const std::vector<double>& scan, ScalarFunction miss) : mMiss(std::move(miss))
    {
        for (std::size_t i = 0; i < scan.size(); ++i)
            mKnown[static_cast<double>(i)] = scan[i];
        for (std::size_t i = 0; i < scan.size(); ++i) {
            const auto at = static_cast<double>(i);
            const double before = i > 0 ? scan[i - 1] : notANumber;
            const double after = i + 1 < scan.size() ? scan[i + 1] : notANumber;
            mTries = 0;
            if (scan[i] == 0) {
                hasStretch = hasStretch || before == 0;
                if (before != 0)
                    roots.push_back({at, 0, 0});
            } else if (differInSign(scan[i], after)) {
                refine(at, at + 1);
            } else if (dipsTowardsZero(before, scan[i], after)) {
                searchDip(at);
            }
            if (i + 1 < scan.size() && std::isnan(scan[i]) != std::isnan(after))
                searchEdge(std::isnan(after) ? at : at + 1, std::isnan(after) ? at + 1 : at);
        }
    }

    std::vector<Root> roots;
    std::vector<double> jumps; ///< Where it changes sign without passing through zero.
    bool hasStretch = false;   ///< Of nothing but roots.

private:
    static bool differInSign(double a, double b) { return (a < 0 && b > 0) || (a > 0 && b < 0); }

    static bool dipsTowardsZero(double before, double middle, double after)
    {
        const double left = (before - middle) / middle;
        const double right = (after - middle) / middle;
        return left > 0 && right >= 0 && left + right > 1;
    }

    double valueAt(double at)
    {
        if (!mKnown.contains(at)) {
            mKnown[at] = mMiss(at);
            ++mTries;
        }
        return mKnown[at];
    }

    void refine(double a, double b)
    {
        constexpr double finest = 1e-12;   // of the space between two points
        constexpr double mostNoise = 0.25; // of the change over the bracket, as a loose tolerance leaves
        const auto [above, below] = valueAt(a) > 0 ? std::pair(a, b) : std::pair(b, a);
        const double at = fallingRoot(std::bind_front(&LineSearch::valueAt, this), above, below, finest);
        const auto found = mKnown.find(at);
        const double beyond = (above > below ? std::next(found) : std::prev(found))->second;
        if (found->second == 0 || std::abs(beyond - found->second) <= mostNoise * (valueAt(above) - valueAt(below)))
            roots.push_back({at, found->second, std::exchange(mTries, 0)});
        else
            jumps.push_back(at);
    }

    /// Two roots may lie between the same two points, or the function may just touch zero.
    void searchDip(double at)
    {
        constexpr double finest = 1e-7;
        constexpr double touching = 1e-9; // of the dip's depth
        const double sign = std::copysign(1.0, valueAt(at));
        const Minimum least = goldenMinimum([&](double x) { return sign * valueAt(x); }, at - 1, at + 1, finest);
        if (std::abs(least.value) <= touching * std::abs(valueAt(at - 1) + valueAt(at + 1))) {
            roots.push_back({least.at, valueAt(least.at), mTries});
        } else if (least.value < 0) {
            refine(at - 1, least.at);
            refine(least.at, at + 1);
        }
    }

    /// A solution that is about to blow up sweeps through every value first.
    void searchEdge(double good, double bad)
    {
        constexpr int bisections = 20;
        for (int i = 0; i < bisections && mEdgeTriesLeft-- > 0; ++i) {
            const double middle = (good + bad) / 2;
            if (differInSign(valueAt(good), valueAt(middle)))
                refine(good, middle);
            (std::isnan(valueAt(middle)) ? bad : good) = middle;
        }
    }

    ScalarFunction mMiss;
    std::map<double, double> mKnown;
    int mTries = 0;
    int mEdgeTriesLeft = 200;
};

double missAt(const Shooting& study, std::size_t aim, const RunSpec& spec, const std::vector<double>& point,
              const Progress& progress)
{
    const Trial trial = tryPoint(study.scans[aim], spec, point, progress);
    return trial.missed ? notANumber : trial.value - study.aims[aim].value;
}

void shootAlongLine(const Shooting& study, ShootingRun& result, const Progress& progress)
{
    const Variation& variation = study.variations().front();
    const std::vector<double> scan = study.misses(0, &result - study.runs.data());
    const LineSearch search(
        scan, [&](double index) { return missAt(study, 0, result.run.spec, {variation.valueAt(index)}, progress); });
    for (const LineSearch::Root& root : search.roots)
        result.hits.push_back({{variation.valueAt(root.at)}, {root.miss}, root.tries});
    if (!search.jumps.empty())
        result.findings.push_back(
            {"jump", Tr::tr("At %1 = %2 the miss changes sign by a jump, so there is no hit there.")
                         .arg(variation.variable.key, readableNumber(variation.valueAt(search.jumps.front())))});
    if (search.hasStretch)
        result.findings.push_back(
            {{}, Tr::tr("The target is hit over a whole stretch, of which only the start is listed.")});
}

void shootInPlane(const Shooting& study, ShootingRun& result, const Progress& progress)
{
    const std::size_t run = &result - study.runs.data();
    const auto pointAt = [&](const Pair& index) {
        return std::vector{study.variations()[0].valueAt(index[0]), study.variations()[1].valueAt(index[1])};
    };
    const auto misses = [&](const Pair& index) {
        return Pair{missAt(study, 0, result.run.spec, pointAt(index), progress),
                    missAt(study, 1, result.run.spec, pointAt(index), progress)};
    };
    for (const PlaneRoot& root :
         planeRoots(study.misses(0, run), study.misses(1, run), study.variations()[1].count, misses)) {
        const Pair left = misses(root.at);
        result.hits.push_back({pointAt(root.at), {left.begin(), left.end()}, root.evaluations});
    }
}

Finding noHit(const Shooting& study, std::size_t run)
{
    QString sentence = Tr::tr("Nothing in this range hits the target.");
    for (std::size_t aim = 0; aim < study.aims.size(); ++aim) {
        std::vector<double> misses = study.misses(aim, run);
        std::erase_if(misses, [](double miss) { return std::isnan(miss); });
        if (misses.empty())
            continue;
        const auto [least, most] = std::ranges::minmax(misses);
        const auto& [metric, value] = study.aims[aim];
        sentence += ' ' + Tr::tr("%1 goes from %2 to %3.")
                              .arg(metric, readableNumber(value + least, 4), readableNumber(value + most, 4));
    }
    return {"no-root", sentence};
}

/// Around each hit, points that are ever nearer to it. With no hit, an even choice.
void addTrialPaths(Shooting& study, const Progress& progress)
{
    constexpr std::size_t mostHitsDrawn = 6;
    const ShootingRun& first = study.runs.front();
    const Sweep& scan = study.scans.front();
    const std::size_t count = scan.runs.front().values.size();
    std::map<std::vector<double>, double> points;
    constexpr std::size_t evenChoice = 8;
    for (std::size_t i = 0; first.hits.empty() && i <= evenChoice; ++i)
        points[scan.pointAt(i * (count - 1) / evenChoice)] = 0.5;
    const auto drawn = std::span(first.hits).first(std::min(first.hits.size(), mostHitsDrawn));
    for (const Hit& hit : drawn) {
        for (const double side : {-1.0, 1.0}) {
            for (int halvings = 0; halvings < 4; ++halvings) {
                std::vector<double> point;
                for (const Variation& variation : study.variations()) {
                    const auto last = static_cast<double>(variation.count - 1);
                    const double away = std::ldexp(last / 5 / static_cast<double>(drawn.size()), -halvings);
                    const double index = variation.indexOf(hit.point[point.size()]) + side * away;
                    point.push_back(variation.valueAt(std::clamp(std::round(index), 0.0, last)));
                }
                points[point] = 0.2 * (halvings + 1);
            }
        }
    }
    for (const Hit& hit : drawn)
        points[hit.point] = 1;
    for (const auto& [point, nearness] : points) {
        if (std::optional<Solution> solution = solvePoint(scan, first.run.spec, point, progress))
            study.paths.push_back({point, std::move(*solution), nearness});
    }
}

/// A target that the present settings nearly hit, so that there is something to see.
Aim defaultAim(const RunSpec& spec, const Progress& progress)
{
    const Solution solution = solveBatch({.reference = {buildProblem(spec)}, .method = spec.method}, progress.part(0));
    const sdk::Layout& layout = solution.problem->layout;
    if (solution.outcome == Outcome::Caught)
        return {"t", roundedTo(layout.clock.timeAt(solution.t), 2)};
    return {finalValues(layout).front().id, solution.final.empty() ? 0 : roundedTo(solution.final.front(), 2)};
}

} // namespace

std::vector<Aim> parseAims(const QString& text)
{
    std::vector<Aim> aims;
    for (const QString& part : text.split(';', Qt::SkipEmptyParts)) {
        if (part.count('=') != 1 || aims.size() == 2)
            throw InputError(Tr::tr("hit: give METRIC=VALUE, as in final.y=0, or two of them."), "hit");
        aims.push_back({part.section('=', 0, 0).trimmed().replace(u'′', '\'').replace(u'’', '\''),
                        withContext("hit", [&] { return evaluateConstant(part.section('=', 1)); }, "hit")});
    }
    if (aims.size() == 2 && aims[0].metric == aims[1].metric)
        throw InputError(Tr::tr("hit: give two different metrics."), "hit");
    return aims;
}

std::vector<double> Shooting::misses(std::size_t aim, std::size_t run) const
{
    const SweepRun& scan = scans[aim].runs[run];
    std::vector<double> all(scan.values.size());
    for (std::size_t i = 0; i < all.size(); ++i)
        all[i] = scan.missed[i] ? notANumber : scan.values[i] - aims[aim].value;
    return all;
}

Shooting studyShooting(const Registry& registry, const Experiment& experiment, const Progress& progress)
{
    Shooting study{parseAims(experiment.study["hit"].toString())};
    if (study.aims.empty())
        study.aims = {defaultAim(studyRuns(registry, experiment).front().spec, progress)};
    const QStringList varied = experiment.study["vary"].toStringList();
    if (std::ssize(study.aims) != std::max<qsizetype>(varied.size(), 1))
        throw InputError(Tr::tr("hit: shooting needs as many targets as settings to vary, which is one or two."),
                         "hit");
    for (const QString& text : varied) {
        const Variation variation = parseVariation(registry.scenario(experiment.scenario), text);
        if (variation.variable.parameter.type == Parameter::Type::Integer || variation.count == 1 ||
            variation.from == variation.to)
            throw InputError(Tr::tr("vary: shooting needs a range of a setting that is not a whole number."), "vary");
    }
    for (const Aim& aim : study.aims) {
        Experiment scanned = experiment;
        scanned.study["metric"] = aim.metric;
        study.scans.push_back(
            studySweep(registry, scanned, progress.part(0.9 / static_cast<double>(study.aims.size()))));
    }
    for (const SweepRun& scan : study.scans.front().runs)
        study.runs.push_back({.run = scan.run, .findings = scan.findings});
    parallelFor(study.runs.size(), [&](std::size_t i) {
        ShootingRun& result = study.runs[i];
        (study.aims.size() == 1 ? shootAlongLine : shootInPlane)(study, result, progress);
        std::ranges::sort(result.hits, {}, &Hit::point);
        if (result.hits.empty())
            result.findings.insert(result.findings.begin(), noHit(study, i));
    });
    addTrialPaths(study, progress);
    return study;
}

} // namespace pursuit
