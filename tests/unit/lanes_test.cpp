#include "core/solve/convoy.h"
#include "core/solve/together.h"
#include "core/study/trials.h"
#include "tests/support/suite.h"

#include <QRandomGenerator>
#include <QRegularExpression>
#include <QThreadPool>

#include <bit>
#include <deque>

namespace pursuit::test {
namespace {

/// Hides a phase's lanes, as in a scenario that has none.
class ScalarPhase final : public sdk::Phase {
public:
    explicit ScalarPhase(std::shared_ptr<const sdk::Phase> phase) : mPhase(std::move(phase)) {}

    void rates(double t, sdk::Values y, sdk::Output dydt) const override { mPhase->rates(t, y, dydt); }
    void prescribed(double t, sdk::Output values) const override { mPhase->prescribed(t, values); }
    std::vector<sdk::Guard> guards() const override { return mPhase->guards(); }
    void gaps(double t, sdk::Values y, sdk::Output gaps) const override { mPhase->gaps(t, y, gaps); }
    void closingSpeeds(double t0, double t1, sdk::Output speeds) const override
    {
        mPhase->closingSpeeds(t0, t1, speeds);
    }
    double endTime() const override { return mPhase->endTime(); }

    sdk::Transition after(double t, sdk::Values y, std::span<const std::size_t> fired) const override
    {
        sdk::Transition transition = mPhase->after(t, y, fired);
        if (transition.next)
            transition.next = std::make_shared<ScalarPhase>(transition.next);
        return transition;
    }

private:
    std::shared_ptr<const sdk::Phase> mPhase;
};

QString bitsOf(double value)
{
    return QString::number(value) + '#' + QString::number(std::bit_cast<quint64>(value), 16);
}

QString fingerprint(const Solution& solution)
{
    const Counts& counts = solution.counts;
    QStringList parts{outcomeId(solution.outcome), bitsOf(solution.t), bitsOf(solution.closestGap),
                      bitsOf(solution.closingTime), bitsOf(solution.finalError)};
    for (const std::int64_t count :
         {counts.steps, counts.starterSteps, counts.rejectedSteps, counts.evaluations, counts.closingEvaluations})
        parts << QString::number(count);
    std::ranges::transform(solution.final, std::back_inserter(parts), bitsOf);
    for (const sdk::Event& event : solution.events)
        parts << bitsOf(event.t) << QString::number(event.guard.by);
    std::ranges::transform(solution.warnings, std::back_inserter(parts), &Warning::code);
    return parts.join(' ');
}

RunSpec specOf(const QString& words)
{
    return resolveRuns(registry(), experimentOf(words)).front();
}

/// Chases of every shape that has lanes, with merges, kinks, escapes and near misses among them.
QString randomChase(QRandomGenerator& random)
{
    const auto number = [&](double low, double high) { return QString::number(low + random.bounded(high - low)); };
    const auto oneOf = [&](const QStringList& choices) { return choices[random.bounded(choices.size())]; };
    const QStringList chases{
        "raptors t_end=2 heading=" + number(-3, 3),
        "raptors t_end=4 heading=" + number(-3, 3) + " speeds=" + oneOf({"[5,25]", "10,25,25"}) +
            " acceleration=" + number(4, 20),
        "bugs t_end=1.5 count=" + oneOf({"3", "4"}) + " height=" + oneOf({"0", "0.3"}),
        "bugs t_end=1.5 speed=1,2," + number(0.5, 3) + ",1",
        "dog-rabbit t_end=1 dog_speed=" + number(0.5, 4) + " current=" + oneOf({"0,0", "0.1,-0.2", "0,0.1,0.2"}),
        "dog-rabbit preset=circle t_end=2 dog_speed=" + number(0.5, 2) + "*rabbit_speed climb=" + oneOf({"0", "0.2"})};
    return oneOf(chases) + " capture=" + oneOf({"located", "located", "step-end", "off"}) +
           " capture_radius=" + oneOf({"0", "1e-4", "0.05", "0.2"}) +
           " steps=" + QString::number(random.bounded(20, 400)) + " starter=" + oneOf({"rk4", "euler", "dopri5"});
}

struct Case {
    QString words;
    Method method;
    Reference reference;
    Errors errors = Errors::None;
    QString expected;
};

Case caseOf(const QString& words, const std::shared_ptr<const Scheme>& scheme, Errors errors)
{
    const RunSpec spec = specOf(words);
    Case made{words, spec.method, {buildProblem(spec)}, errors};
    made.method.scheme = scheme;
    made.method.adaptive = words.contains("tolerance");
    if (errors != Errors::None)
        made.reference = makeReference(made.reference.problem, made.method);

    Reference scalar = made.reference;
    auto problem = std::make_shared<sdk::Problem>(*scalar.problem);
    problem->start = std::make_shared<ScalarPhase>(problem->start);
    scalar.problem = problem;
    Solver solver(scalar, made.method, Detail::Numbers, errors, {});
    solveAlone(solver, {});
    made.expected = fingerprint(solver.finish());
    return made;
}

std::vector<LaneChoice> laneChoices()
{
    std::vector<LaneChoice> choices{{1, 1}, {2, 2}, {2, 7}, {4, 3}, {4, 32}, {8, 5}, {8, 32}};
    std::erase_if(choices, [](const LaneChoice& choice) { return choice.width > lanes::widestWidth(); });
    return choices;
}

void checkTogether(const std::vector<Case>& cases)
{
    for (const LaneChoice choice : laneChoices()) {
        std::deque<Solver> solvers;
        const auto next = [&]() -> Solver* {
            if (solvers.size() == cases.size())
                return nullptr;
            const Case& wanted = cases[solvers.size()];
            return &solvers.emplace_back(wanted.reference, wanted.method, Detail::Numbers, wanted.errors, Progress());
        };
        QHash<const Solver*, QString> results;
        solveTogether(next, [&](Solver& solver) { results[&solver] = fingerprint(solver.finish()); }, choice, {});
        for (std::size_t i = 0; i < cases.size(); ++i) {
            QVERIFY2(results[&solvers[i]] == cases[i].expected,
                     qPrintable(QString("%1, width %2, %3 lanes:\n%4\n%5")
                                    .arg(cases[i].words)
                                    .arg(choice.width)
                                    .arg(choice.lanes)
                                    .arg(results[&solvers[i]], cases[i].expected)));
        }
    }
}

/// How many steps a run takes in its first stay in a lane.
std::int64_t firstLeap(const QString& words, const std::shared_ptr<const Scheme>& scheme)
{
    RunSpec spec = specOf(words);
    spec.method.scheme = scheme;
    const auto problem = buildProblem(spec);
    Driver driver(*problem, spec.method);
    while (driver.steps() < 10)
        driver.advance({});
    const std::optional<Clearance> clearance = clearanceOf(driver, spec.method, sdk::never);
    if (!clearance)
        return 0;
    Flock flock(driver, scheme, {});
    flock.board(driver, *clearance);
    while (flock.size() > 0)
        flock.fly();
    return driver.steps() - 10;
}

class LanesTest : public QObject {
    Q_OBJECT

    static void addExplicitSchemes()
    {
        QTest::addColumn<QString>("id");
        for (const auto& scheme : registry().schemes()) {
            if (!isImplicit(*scheme) && (scheme->tableau() != nullptr || scheme->multistep() != nullptr))
                QTest::newRow(qPrintable(scheme->id)) << scheme->id;
        }
    }

private slots:
    void lanesGiveTheScalarBits_data() { addExplicitSchemes(); }
    void lanesGiveTheScalarBits()
    {
        QFETCH(const QString, id);
        QRandomGenerator random(static_cast<quint32>(qChecksum(id.toLatin1())));
        std::vector<Case> cases(60);
        std::ranges::generate(cases, [&] {
            return caseOf(randomChase(random), registry().scheme(id),
                          random.bounded(8) == 0 ? Errors::Final : Errors::None);
        });
        checkTogether(cases);
    }

    void aConvoyGivesTheScalarBits_data()
    {
        QTest::addColumn<QString>("id");
        QTest::newRow("its last stage is its result") << "dopri5";
        QTest::newRow("it has a coarse estimate") << "dop853";
    }
    void aConvoyGivesTheScalarBits()
    {
        QFETCH(const QString, id);
        QRandomGenerator random(7);
        std::vector<Case> cases(40);
        std::ranges::generate(cases, [&] {
            // Past an unseen meeting the steps stay tiny, which takes long and shows nothing more.
            const QString chase = randomChase(random).replace(QRegularExpression("capture=\\S+"), "capture=located");
            return caseOf(chase + QString(" tolerance=1e-%1").arg(random.bounded(3, 10)), registry().scheme(id),
                          random.bounded(4) == 0 ? Errors::All : Errors::None);
        });
        cases.push_back(caseOf("raptors capture=step-end tolerance=1e-6", registry().scheme(id), Errors::None));
        cases.push_back(caseOf("raptors capture=off t_end=1 tolerance=1e-6", registry().scheme(id), Errors::Final));
        for (const Case& each : cases)
            QVERIFY2(suitsConvoy(Driver(*each.reference.problem, each.method), each.method), qPrintable(each.words));
        checkTogether(cases);
    }

    void everyClosedFormChaseTakesMostStepsInALane_data() { addExplicitSchemes(); }
    void everyClosedFormChaseTakesMostStepsInALane()
    {
        QFETCH(const QString, id);
        for (const QString words : {"raptors", "raptors preset=comic", "bugs", "bugs preset=tetrahedron", "dog-rabbit",
                                    "dog-rabbit preset=circle"})
            QVERIFY2(firstLeap(words + " t_end=0.1 steps=200", registry().scheme(id)) > 180, qPrintable(words));
    }

    void aDivergingRunStopsAtTheSameStep()
    {
        // This formula is consistent but not zero-stable: it grows fivefold in each step.
        auto unstable = std::make_shared<Scheme>(Scheme{.id = "unstable", .order = 3});
        unstable->rule = Multistep{{.y = {{-4}, {5}}, .f = {{4}, {2}}}};
        std::vector<Case> cases;
        for (const QString words :
             {"raptors capture=off", "raptors", "bugs capture=off", "dog-rabbit capture=step-end"}) {
            cases.push_back(caseOf(words + " steps=2000", unstable, Errors::Final));
            QVERIFY2(cases.back().expected.startsWith("diverged"), qPrintable(cases.back().expected));
        }
        checkTogether(cases);
    }

    void aSweepIsTheSameOnAnyThreadsAndLanes_data()
    {
        QTest::addColumn<QString>("words");
        QTest::newRow("time") << "raptors study.vary=heading=-3:3:70";
        QTest::newRow("two settings") << "raptors study.vary=heading=0:1:9;acceleration=0:8:5 study.metric=closest_gap";
        QTest::newRow("step") << "dog-rabbit scheme=abm4 study.vary=step=0.001:0.05:40 study.metric=error.final";
        QTest::newRow("count") << "bugs study.vary=radius=1:2:5;count=2:7 study.metric=evaluations";
    }
    void aSweepIsTheSameOnAnyThreadsAndLanes()
    {
        QFETCH(const QString, words);
        const Sweep sweep = studySweep(registry(), experimentOf(words));
        const SweepRun& run = sweep.runs.front();
        QStringList expected;
        for (std::size_t i = 0; i < run.values.size(); ++i)
            expected << bitsOf(tryPoint(sweep, run.run.spec, sweep.pointAt(i), {}).value);
        QVERIFY(std::ranges::none_of(run.values, [](double value) { return std::isnan(value); }));

        QThreadPool& pool = *QThreadPool::globalInstance();
        const auto restore = qScopeGuard([&pool, before = pool.maxThreadCount()] { pool.setMaxThreadCount(before); });
        for (const int threads : {1, 2, 5}) {
            pool.setMaxThreadCount(threads);
            for (const LaneChoice choice : laneChoices()) {
                std::vector<QString> values(run.values.size());
                tryPoints(
                    sweep, run.run.spec, values.size(),
                    [&](std::size_t i, const Trial& trial) { values[i] = bitsOf(trial.value); }, {}, choice);
                QCOMPARE(QStringList(values.begin(), values.end()), expected);
            }
        }
    }

    void aSweepAgreesWithTheRunOnScreen()
    {
        const QString words = "raptors scheme=heun steps=700 heading=0.5 study.vary=heading=0.5:1:9";
        const Solution shown = runOf(words).solution;
        const auto swept = [&](const QString& metric) {
            return studySweep(registry(), experimentOf(words + " study.metric=" + metric)).runs.front().values.front();
        };
        QCOMPARE(bitsOf(swept("t")), bitsOf(shown.t));
        QCOMPARE(bitsOf(swept("error.max")), bitsOf(shown.maxError));
        // The closed form starts each search from its last, so its last bit depends on what it was asked before.
        VERIFY_NEAR(swept("error.final"), shown.finalError, 1e-13);
    }
};

PURSUIT_TEST(LanesTest);

} // namespace
} // namespace pursuit::test

#include "lanes_test.moc"
