#include "core/plots/stability_study.h"

#include "core/base/numbers.h"
#include "core/base/tr.h"
#include "core/inspect/projection.h"
#include "core/plots/csv.h"
#include "core/plots/json.h"
#include "core/plots/studies.h"
#include "core/solve/time_text.h"
#include "core/study/amplification.h"

#include <set>
#include <span>

namespace pursuit {
namespace {

using namespace figure;

constexpr double farOut = 1e7;

/// The part of the plane that shows a region's shape: all of a closed boundary, the middle of an endless one.
void includeBoundary(const StabilityRegion& region, Figure& figure)
{
    constexpr double endlessBeyond = 20;
    constexpr double middleRadius = 2.5;
    for (const std::vector<Point>& outline : region.outlines) {
        const bool endless = std::ranges::any_of(
            outline, [](const Point& point) { return std::hypot(point[0], point[1]) > endlessBeyond; });
        for (const Point& point : outline) {
            if (!endless || std::hypot(point[0], point[1]) < middleRadius) {
                figure.axes[0].range.include(point[0]);
                figure.axes[1].range.include(point[1]);
            }
        }
        if (endless)
            figure.axes[0].range.include(-3);
    }
}

/// The axes widen to take in those within `reach` of 0. Of dots too close to tell apart, only the first is drawn.
void addEigenvalues(const StabilityRun& result, double reach, Figure& figure)
{
    Curve dots{
        .style = {seriesInk(result.run.spec.lineStyle), Dash::None, runStyle(result.run.spec.lineStyle).shape, 1, 0.55},
        .name = result.run.spec.shortLabel};
    constexpr double cells = 300; // across `reach`
    std::set<std::pair<long, long>> taken;
    for (const Spectrum& spectrum : result.spectra) {
        // A last step that was cut short to end on time would put a dot where the run's h has none.
        const Method& method = result.run.spec.method;
        if (!method.adaptive && spectrum.t > 0 && &spectrum == &result.spectra.back() &&
            spectrum.h < 0.999 * method.step)
            continue;
        for (const Complex z : spectrum.z) {
            if (std::abs(z) > 1000 * reach ||
                !taken.emplace(std::lround(cells * z.real() / reach), std::lround(cells * z.imag() / reach)).second)
                continue;
            dots.points.push_back({z.real(), z.imag(), 0});
            dots.times.push_back(spectrum.t);
            if (std::abs(z) < reach) {
                figure.axes[0].range.include(z.real());
                figure.axes[1].range.include(z.imag());
            }
        }
    }
    if (constexpr std::size_t few = 12; dots.points.size() <= few)
        dots.style.opacity = 1;
    dots.strays = std::ranges::any_of(dots.points, [&](const Point& z) { return std::hypot(z[0], z[1]) >= reach; });
    figure.content.curves.push_back(std::move(dots));
}

/// Runs with one step on a linear problem have the same hλ. One dot then hides less of the regions than a stack would.
bool mergeSameDots(std::span<Curve> dots, double reach, Figure& figure)
{
    const auto isNear = [&](const Point& a, const Point& b) {
        return std::hypot(a[0] - b[0], a[1] - b[1]) < 1e-4 * reach;
    };
    const auto isSame = [&](const Curve& curve) {
        return !curve.strays && std::ranges::equal(curve.points, dots.front().points, isNear);
    };
    if (dots.size() < 2 || !std::ranges::all_of(dots, isSame))
        return false;
    Curve shared{dots.front().points, {.dash = Dash::None, .shape = Shape::Circle}};
    for (Curve& curve : dots)
        curve.style.shape = Shape::None; // they stay, for hovering and for the annotations that are tied to them
    figure.content.curves.push_back(std::move(shared));
    return true;
}

Figure growthFigure(const Stability& study)
{
    Figure figure{Tr::tr("Growth of an error in one step")};
    figure.axes[0] = timeAxis(study.comparison.runs.front().layout(), 1.12 * study.comparison.endTime());
    figure.axes[1] = {plain(Tr::tr("Largest growth factor"))};
    figure.content.curves.push_back(
        {{{figure.axes[0].range.low, 1, 0}, {figure.axes[0].range.high, 1, 0}}, referenceStyle});
    double most = 1.001;
    double lowestPeak = 1; // so that every run shows somewhere
    for (const StabilityRun& result : study.runs) {
        Curve curve{.style = runStyle(result.run.spec.lineStyle),
                    .name = result.run.spec.shortLabel,
                    .endLabel = markedUp(result.run.spec.shortLabel)};
        double peak = 0;
        for (const Spectrum& spectrum : result.spectra) {
            curve.points.push_back({clockOf(study).timeAt(spectrum.t), std::min(spectrum.growth, 1e6), 0});
            peak = std::max(peak, curve.points.back()[1]);
        }
        most = std::max(most, peak);
        lowestPeak = peak > 0 ? std::min(lowestPeak, peak) : lowestPeak;
        figure.content.curves.push_back(std::move(curve));
    }
    figure.axes[1].logarithmic = most > 10;
    figure.axes[1].range = {most > 10 ? 0.7 * lowestPeak : lowestPeak - 0.15 * (most - lowestPeak), most};
    return figure;
}

/// The regions with the runs' eigenvalues on them, and the growth of errors over time.
ViewContent stabilityContent(const Stability& study)
{
    std::vector<RegionEntry> entries;
    Table table{{Tr::tr("Run"), Tr::tr("Stability"), Tr::tr("Largest |hλ| in the run"), Tr::tr("Leaves the region")}};
    for (const StabilityRun& result : study.runs) {
        entries.push_back({result.region, result.run.spec.shortLabel, result.run.spec.lineStyle});
        double largest = notANumber;
        bool isComplex = false;
        for (const Spectrum& spectrum : result.spectra) {
            for (const Complex z : spectrum.z) {
                largest = std::fmax(largest, std::abs(z));
                isComplex = isComplex || std::abs(z.imag()) > 1e-3 * std::abs(z.real()) + 1e-6;
            }
        }
        const Scheme& scheme = *result.run.spec.method.scheme;
        QString limits = stabilityText(scheme, result.region->realIntervals);
        if (isComplex && !needsSecondOrder(scheme) && !result.region->realIntervals.empty())
            limits = Tr::tr("%1 if λ is real").arg(limits);
        const std::optional<double> leavesAt = result.leavesAt;
        const QString leaves =
            leavesAt ? Tr::tr("at %1").arg(timeText(*leavesAt, study.comparison.runs.front().layout())) : Tr::tr("no");
        table.rows.push_back({{result.run.spec.label, limits, readableNumber(largest, 3),
                               result.spectra.empty() || choosesItsOrder(result.run.spec.method) ? "–" : leaves},
                              result.run.spec.lineStyle});
    }
    Figure regions = regionFigure(entries);
    regions.clock = clockOf(study);
    regions.title = Tr::tr("Stability regions and hλ");
    const double reach = 2 * std::max(regions.axes[0].range.length(), regions.axes[1].range.length());
    const std::size_t outlines = regions.content.curves.size();
    for (const StabilityRun& result : study.runs)
        addEigenvalues(result, reach, regions);
    const bool isShared = mergeSameDots(std::span(regions.content.curves).subspan(outlines), reach, regions);
    regions.legend.push_back(
        {Tr::tr("$h\\lambda$ of each run"),
         {.ink = isShared ? Ink::Strong : Ink::Muted, .dash = Dash::None, .shape = Shape::Circle}});
    return {{regions, growthFigure(study)}, table, gatherFindings(study.runs)};
}

/// The eigenvalues at time `t`.
Marks stabilityCursor(const Stability& study, double t)
{
    Marks marks;
    for (const StabilityRun& result : study.runs) {
        const auto later = std::ranges::upper_bound(result.spectra, t * (1 + 1e-12), {}, &Spectrum::t);
        if (later == result.spectra.begin())
            continue;
        const Ink ink = seriesInk(result.run.spec.lineStyle);
        for (const Complex z : std::prev(later)->z) {
            const auto same = std::ranges::find_if(marks.marks, [&](const Mark& mark) {
                return mark.ink != ink && std::abs(Complex(mark.at[0], mark.at[1]) - z) <= 1e-4 * std::abs(z);
            });
            if (same == marks.marks.end())
                marks.marks.push_back({{z.real(), z.imag(), 0}, Shape::Circle, ink, 1.9});
            else
                *same = {same->at, Shape::Circle, Ink::Strong, 1.2};
        }
    }
    return marks;
}

QJsonObject stabilityJson(const Stability& study)
{
    const auto ofSpectrum = [&](const Spectrum& spectrum) {
        const QJsonArray z =
            jsonArray(spectrum.z, [](Complex mode) { return jsonNumbers({mode.real(), mode.imag()}); });
        return QJsonObject{{"t", clockOf(study).timeAt(spectrum.t)}, {"z", z}, {"growth", jsonNumber(spectrum.growth)}};
    };
    const auto ofRun = [&](const StabilityRun& result) {
        return runJson(result.run.spec,
                       {{"real_intervals", intervalsJson(result.region->realIntervals)},
                        {"leaves_at", jsonNumber(clockOf(study).timeAt(result.leavesAt.value_or(notANumber)))},
                        {"eigenvalues", jsonArray(result.spectra, ofSpectrum)},
                        {"findings", findingsJson(result.findings)}});
    };
    return runsJson(study.runs.front().run.spec, jsonArray(study.runs, ofRun));
}

QByteArray stabilityCsv(const Stability& study)
{
    QByteArray text = csvHeader({"kind", "t", "re", "im"});
    for (const StabilityRun& result : study.runs) {
        for (const std::vector<figure::Point>& outline : result.region->outlines) {
            for (const figure::Point& point : outline)
                text += csvRow(result.run.spec, {"boundary", {}, point[0], point[1]});
        }
        for (const Spectrum& spectrum : result.spectra) {
            for (const Complex z : spectrum.z)
                text += csvRow(result.run.spec, {"eigenvalue", clockOf(study).timeAt(spectrum.t), z.real(), z.imag()});
        }
    }
    return text;
}

StudyResult runStability(const StudyRequest& request)
{
    const auto study = std::make_shared<const Stability>(
        studyStability(request.registry, request.experiment, *request.regions, request.progress));
    return {.content = [study] { return stabilityContent(*study); },
            .json = [study] { return stabilityJson(*study); },
            .csv = [study] { return stabilityCsv(*study); },
            .cursors =
                [study](double t) { return std::vector{stabilityCursor(*study, t), timeRule(study->comparison, t)}; }};
}

} // namespace

Figure regionFigure(const std::vector<RegionEntry>& entries)
{
    Figure figure{Tr::tr("Stability region"), Space::EqualAspect};
    figure.axes[0].title = {{"Re "}, {"hλ", true}};
    figure.axes[1].title = {{"Im "}, {"hλ", true}};
    const Style axis{.ink = Ink::Muted, .width = 0.4};
    figure.content.curves = {{{{-farOut, 0, 0}, {farOut, 0, 0}}, axis}, {{{0, -farOut, 0}, {0, farOut, 0}}, axis}};
    figure.axes[0].range = {-0.5, 0.2};
    figure.axes[1].range = {-0.3, 0.3};
    for (const RegionEntry& entry : entries) {
        Style style = runStyle(entry.lineStyle);
        figure.legend.push_back({entry.label, style});
        style.shape = Shape::None;
        figure.content.areas.push_back({entry.region->outlines, style.ink, entries.size() > 2 ? 0.09 : 0.15});
        for (const std::vector<Point>& outline : entry.region->outlines)
            figure.content.curves.push_back({outline, style, entry.label});
        includeBoundary(*entry.region, figure);
    }
    if (std::ranges::all_of(entries, [](const RegionEntry& entry) { return entry.region->outlines.empty(); }))
        figure.note = Tr::tr("The region is empty.");
    return figure;
}

Study stabilityStudy()
{
    return {
        .id = "stability",
        .problems = Problems::Equations,
        .tab = [] { return Tr::tr("Stability"); },
        .heading = [] { return Tr::tr("Stability"); },
        .hint = [] { return Tr::tr("Shaded is stable. Space plays, and the large dots are hλ at the time cursor."); },
        .secondChart = [] { return Tr::tr("Growth of an error in one step"); },
        .followsTime = true,
        .run = runStability};
}

} // namespace pursuit
