#include "core/batch/batch.h"

#include "core/batch/adaptive_group.h"
#include "core/batch/lane_group.h"

#include <list>

namespace pursuit {
namespace {

constexpr std::size_t mostVariablesInLanes = 2048; // beyond this, further lanes only spill out of the cache

Solution failedRun(const BatchRun& run, const sdk::Error& error)
{
    return {.problem = run.reference.problem,
            .method = run.method,
            .outcome = Outcome::Failed,
            .warnings = {{"failed", error.message()}}};
}

/// The runs that have begun and not ended. Each is in a lane, but for the one that is being stepped alone.
class Batch {
public:
    Batch(const RunDone& done, const Progress& progress, LaneChoice choice)
        : mDone(done), mProgress(progress), mChoice(choice)
    {
        mChoice.lanes = choice.width == 1 ? 1 : choice.lanes;
    }

    bool isEmpty() const { return mRuns.empty(); }
    bool hasRoom() const { return isEmpty() || mRuns.size() < lanesFor(mRuns.back().run); }

    void add(BatchRun run)
    {
        mRuns.emplace_back(std::move(run));
        carryOn(std::prev(mRuns.end()));
    }

    void stepFullestGroup()
    {
        const bool areEqual = std::ranges::any_of(mGroups, [](const LaneGroup& group) { return group.size() > 0; });
        for (const Driver* driver : areEqual ? stepFullest(mGroups) : stepFullest(mAdaptiveGroups)) {
            const auto left = std::ranges::find(mRuns, driver, [](Entry& entry) { return &entry.solver->driver(); });
            if (areEqual)
                left->solver->noteSkip();
            carryOn(left);
        }
    }

private:
    struct Entry {
        explicit Entry(BatchRun given) : run(std::move(given)) {}

        BatchRun run;
        std::unique_ptr<Solver> solver;
    };

    template <typename Group>
    static std::vector<Driver*> stepFullest(std::list<Group>& groups)
    {
        // An empty one is kept until now, since the run that left it mostly comes straight back.
        groups.remove_if([](const Group& group) { return group.size() == 0; });
        return std::ranges::max_element(groups, {}, &Group::size)->takeSteps();
    }

    std::size_t lanesFor(const BatchRun& run) const
    {
        const std::size_t fitting = mostVariablesInLanes / run.reference.problem->initial.size();
        return std::min(mChoice.lanes, std::max(fitting, mChoice.width));
    }

    void carryOn(std::list<Entry>::iterator entry)
    {
        std::optional<Solution> solution;
        try {
            solution = stepAlone(*entry);
        } catch (const sdk::Error& error) {
            solution = failedRun(entry->run, error);
        }
        if (!solution)
            return;
        const std::size_t index = entry->run.index;
        mRuns.erase(entry);
        mDone(index, std::move(*solution));
    }

    /// Takes a step at least, and goes on until the run ends or takes a lane. Then it gives nothing.
    std::optional<Solution> stepAlone(Entry& entry)
    {
        const BatchRun& run = entry.run;
        if (!entry.solver)
            entry.solver = std::make_unique<Solver>(run.reference, run.method, Detail::Numbers, run.errors, mProgress);
        Solver& solver = *entry.solver;
        const bool mayTakeLane = runsInLanes(run.method);
        while (solver.advance()) {
            const std::optional<RunBounds> bounds =
                mayTakeLane ? boundsOf(solver.driver(), solver.unrecordedUntil()) : std::nullopt;
            if (bounds) {
                groupFor(mGroups, run, solver.driver()).add(solver.driver(), *bounds);
                return std::nullopt;
            }
            if (mChoice.lanes > 1 && triesInLanes(solver.driver(), run.method)) {
                groupFor(mAdaptiveGroups, run, solver.driver()).add(solver);
                return std::nullopt;
            }
        }
        return solver.finish();
    }

    template <typename Group>
    Group& groupFor(std::list<Group>& groups, const BatchRun& run, const Driver& driver)
    {
        for (Group& group : groups) {
            if (group.hasRoomFor(driver, *run.method.scheme))
                return group;
        }
        return groups.emplace_back(driver, run.method.scheme, LaneChoice{mChoice.width, lanesFor(run)});
    }

    const RunDone& mDone;
    Progress mProgress;
    LaneChoice mChoice;
    std::list<Entry> mRuns;
    std::list<LaneGroup> mGroups;
    std::list<AdaptiveGroup> mAdaptiveGroups;
};

} // namespace

void solveBatch(const NextRun& next, const RunDone& done, const Progress& progress, LaneChoice choice)
{
    Batch batch(done, progress.part(0), choice);
    for (bool more = true; more || !batch.isEmpty();) {
        progress.check();
        if (!more || !batch.hasRoom())
            batch.stepFullestGroup();
        else if (std::optional<BatchRun> run = next())
            batch.add(std::move(*run));
        else
            more = false;
    }
}

Solution solveBatch(BatchRun run, const Progress& progress)
{
    std::optional<BatchRun> waiting = std::move(run);
    Solution result;
    solveBatch([&] { return std::exchange(waiting, std::nullopt); },
               [&](std::size_t /*index*/, Solution solution) { result = std::move(solution); }, progress, {.lanes = 1});
    return result;
}

} // namespace pursuit
