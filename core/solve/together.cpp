#include "core/solve/together.h"

#include "core/solve/convoy.h"

namespace pursuit {
namespace {

constexpr std::size_t mostVariablesAboard = 2048; // beyond this, further lanes only spill out of the cache
constexpr std::size_t mostInConvoy = 8;           // each run's driver works at every step, and must stay in the cache

class Dispatcher {
public:
    Dispatcher(const std::function<void(Solver&)>& done, LaneChoice choice) : mDone(done), mChoice(choice)
    {
        mChoice.lanes = choice.width == 1 ? 1 : choice.lanes;
    }

    bool isEmpty() const { return mAboard.empty(); }
    bool hasRoom() const { return isEmpty() || mAboard.size() < lanesFor(*mAboard.back()); }

    /// Takes the run on by itself, for a step at least, until it ends or can take a lane.
    void dispatch(Solver& solver)
    {
        const bool mayJoinConvoy = solver.method().adaptive && mChoice.lanes > 1;
        while (solver.advance()) {
            if (const std::optional<Clearance> clearance =
                    clearanceOf(solver.driver(), solver.method(), solver.unwatchedUntil()))
                groupFor(mFlocks, solver).board(solver.driver(), *clearance);
            else if (mayJoinConvoy && suitsConvoy(solver.driver(), solver.method()))
                groupFor(mConvoys, solver).join(solver);
            else
                continue;
            mAboard.push_back(&solver);
            return;
        }
        mDone(solver);
    }

    void moveFullest()
    {
        if (Flock* flock = fullestOf(mFlocks)) {
            for (const Driver* driver : flock->fly()) {
                Solver& solver = **std::ranges::find(mAboard, driver, [](Solver* run) { return &run->driver(); });
                std::erase(mAboard, &solver);
                solver.noteLeap();
                dispatch(solver);
            }
        } else {
            for (Solver* solver : fullestOf(mConvoys)->step()) {
                std::erase(mAboard, solver);
                dispatch(*solver);
            }
        }
    }

private:
    template <typename Group>
    using Groups = std::vector<std::unique_ptr<Group>>;

    std::size_t lanesFor(Solver& solver) const
    {
        const std::size_t fitting = std::max(mostVariablesAboard / solver.driver().course().y().size(), mChoice.width);
        return std::min({mChoice.lanes, fitting, solver.method().adaptive ? mostInConvoy : fitting});
    }

    template <typename Group>
    Group& groupFor(Groups<Group>& groups, Solver& solver)
    {
        for (const std::unique_ptr<Group>& group : groups) {
            if (group->admits(solver.driver(), *solver.method().scheme))
                return *group;
        }
        return *groups.emplace_back(std::make_unique<Group>(solver.driver(), solver.method().scheme,
                                                            LaneChoice{mChoice.width, lanesFor(solver)}));
    }

    template <typename Group>
    static Group* fullestOf(Groups<Group>& groups)
    {
        // An empty one is kept until now, since the run that left it mostly comes straight back.
        std::erase_if(groups, [](const std::unique_ptr<Group>& group) { return group->size() == 0; });
        return groups.empty() ? nullptr : std::ranges::max_element(groups, {}, &Group::size)->get();
    }

    const std::function<void(Solver&)>& mDone;
    LaneChoice mChoice;
    std::vector<Solver*> mAboard;
    Groups<Flock> mFlocks;
    Groups<Convoy> mConvoys;
};

} // namespace

void solveTogether(const std::function<Solver*()>& next, const std::function<void(Solver&)>& done, LaneChoice choice,
                   const Progress& progress)
{
    Dispatcher dispatcher(done, choice);
    for (bool more = true; more || !dispatcher.isEmpty();) {
        progress.check();
        if (!more || !dispatcher.hasRoom())
            dispatcher.moveFullest();
        else if (Solver* solver = next())
            dispatcher.dispatch(*solver);
        else
            more = false;
    }
}

void solveAlone(Solver& solver, const Progress& progress)
{
    Solver* waiting = &solver;
    solveTogether([&] { return std::exchange(waiting, nullptr); }, [](Solver& /*done*/) {}, {.lanes = 1}, progress);
}

} // namespace pursuit
