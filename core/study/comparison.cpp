#include "core/study/comparison.h"

#include "core/base/errors.h"
#include "core/base/tr.h"
#include "core/study/problem_kind.h"

namespace pursuit {
namespace {

bool shareReference(const RunSpec& a, const RunSpec& b)
{
    return (a.method.capture == CaptureMode::Off) == (b.method.capture == CaptureMode::Off) &&
           problemSettings(a) == problemSettings(b);
}

} // namespace

const ProblemKind& Comparison::kind() const
{
    return kindOf(*runs.front().spec.scenario);
}

const RunResult& Comparison::run(std::size_t index) const
{
    if (index >= runs.size())
        throw InputError(Tr::tr("There is no run %1: the runs are 1 to %2.").arg(index + 1).arg(runs.size()));
    return runs[index];
}

std::vector<const RunResult*> Comparison::shown() const
{
    std::vector<const RunResult*> result;
    for (const RunResult& run : runs) {
        if (!run.hidden)
            result.push_back(&run);
    }
    return result;
}

std::vector<const RunResult*> Comparison::baselineOwners() const
{
    std::vector<const RunResult*> owners;
    for (const RunResult* run : shown()) {
        if (std::ranges::find(owners, run->baseline, &RunResult::baseline) == owners.end())
            owners.push_back(run);
    }
    return owners.empty() ? std::vector{&runs.front()} : owners;
}

double Comparison::endTime() const
{
    double end = 0;
    for (const RunResult* run : baselineOwners())
        end = std::max(end, run->reference().end);
    for (const RunResult* run : shown())
        end = std::max(end, kind().lastCursor(run->solution));
    return end;
}

Comparison compare(const Registry& registry, const Experiment& experiment, Detail detail, const Progress& progress)
{
    constexpr double referenceShare = 0.1;
    Comparison comparison{experiment};
    std::vector<RunResult>& runs = comparison.runs;
    for (RunSpec& spec : resolveRuns(registry, experiment))
        runs.push_back({.spec = std::move(spec),
                        .index = static_cast<int>(runs.size()),
                        .hidden = experiment.runs[runs.size()].hidden});

    std::vector<std::size_t> owners;
    std::vector<std::size_t> ownerOf;
    for (std::size_t i = 0; i < runs.size(); ++i) {
        const auto owner = std::ranges::find_if(
            owners, [&](std::size_t other) { return shareReference(runs[other].spec, runs[i].spec); });
        ownerOf.push_back(owner == owners.end() ? i : *owner);
        if (ownerOf.back() == i)
            owners.push_back(i);
    }
    parallelFor(owners.size(), [&](std::size_t i) {
        RunResult& run = runs[owners[i]];
        const Progress share = progress.part(referenceShare / static_cast<double>(owners.size()));
        try {
            const std::shared_ptr<const sdk::Problem> problem = buildProblem(run.spec, share);
            for (std::size_t other = 0; other < runs.size(); ++other) {
                if (ownerOf[other] == owners[i])
                    checkSize(*problem, runs[other].spec.method);
            }
            run.baseline =
                std::make_shared<Baseline>(comparison.kind().baseline(problem, run.spec.method, detail, share));
        } catch (const InputError& error) {
            if (i == 0)
                throw;
            const QString whose = run.hidden ? Tr::tr("This is in run %1 (%2), which is hidden but still solved.")
                                             : Tr::tr("This is in run %1 (%2).");
            throw InputError(error.message() + ' ' + whose.arg(QString::number(run.index + 1), run.spec.shortLabel),
                             error.key());
        }
    });
    for (std::size_t i = 0; i < runs.size(); ++i)
        runs[i].baseline = runs[ownerOf[i]].baseline;

    parallelFor(runs.size(), [&](std::size_t i) {
        RunResult& run = runs[i];
        run.solution = comparison.kind().solve(run.reference(), run.spec.method, detail,
                                               progress.part((1 - referenceShare) / static_cast<double>(runs.size())));
        std::ranges::copy(run.spec.warnings, std::back_inserter(run.solution.warnings));
    });
    return comparison;
}

} // namespace pursuit
