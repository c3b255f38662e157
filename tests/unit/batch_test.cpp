#include "core/batch/lane_group.h"
#include "core/study/trials.h"
#include "tests/support/suite.h"

#include <QRandomGenerator>
#include <QRegularExpression>
#include <QThreadPool>

#include <bit>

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

/// y′ = ay, written against the public SDK alone.
class Growth final : public sdk::Phase {
public:
    explicit Growth(double rate) : mRate{rate}, mModel({}, mRate) {}

    void rates(double t, sdk::Values y, sdk::Output dydt) const override { mModel.rates(t, y, dydt); }
    const void* extension(std::string_view id) const override { return lanes::offer(&mModel, id); }

private:
    struct Equations {
        bool operator==(const Equations&) const = default;

        template <typename Lane>
        void operator()(const Lane& lane) const
        {
            lane.setRate(0, lane.constant(0) * lane.y(0));
        }
    };

    std::array<double, 1> mRate;
    lanes::LaneModel<Equations> mModel;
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

Case caseOf(const QString& words, const Method& method, const Reference& reference, Errors errors)
{
    Case made{words, method, reference, errors};
    Reference scalar = made.reference;
    auto problem = std::make_shared<sdk::Problem>(*scalar.problem);
    problem->start = std::make_shared<ScalarPhase>(problem->start);
    scalar.problem = problem;
    Solver solver(scalar, made.method, Detail::Numbers, errors, {});
    while (solver.advance()) {
    }
    made.expected = fingerprint(solver.finish());
    return made;
}

Case caseOf(const QString& words, const std::shared_ptr<const Scheme>& scheme, Errors errors)
{
    RunSpec spec = specOf(words);
    spec.method.scheme = scheme;
    spec.method.adaptive = words.contains("tolerance");
    const auto problem = buildProblem(spec);
    return caseOf(words, spec.method, errors == Errors::None ? Reference{problem} : makeReference(problem, spec.method),
                  errors);
}

std::vector<LaneChoice> laneChoices()
{
    std::vector<LaneChoice> choices{{1, 1}, {2, 2}, {2, 7}, {4, 3}, {4, 32}, {8, 5}, {8, 32}};
    std::erase_if(choices, [](const LaneChoice& choice) { return choice.width > lanes::widestWidth(); });
    return choices;
}

void checkBatch(const std::vector<Case>& cases)
{
    for (const LaneChoice choice : laneChoices()) {
        std::size_t given = 0;
        const auto next = [&]() -> std::optional<BatchRun> {
            if (given == cases.size())
                return std::nullopt;
            const Case& wanted = cases[given];
            return BatchRun{given++, wanted.reference, wanted.method, wanted.errors};
        };
        std::vector<QString> results(cases.size());
        solveBatch(
            next, [&](std::size_t i, const Solution& solution) { results[i] = fingerprint(solution); }, {}, choice);
        for (std::size_t i = 0; i < cases.size(); ++i) {
            QVERIFY2(results[i] == cases[i].expected, qPrintable(QString("%1, width %2, %3 lanes:\n%4\n%5")
                                                                     .arg(cases[i].words)
                                                                     .arg(choice.width)
                                                                     .arg(choice.lanes)
                                                                     .arg(results[i], cases[i].expected)));
        }
    }
}

/// How many steps a run takes in its first stay in a lane.
std::int64_t firstStayInALane(const QString& words, const std::shared_ptr<const Scheme>& scheme)
{
    RunSpec spec = specOf(words);
    spec.method.scheme = scheme;
    const auto problem = buildProblem(spec);
    Driver driver(*problem, spec.method);
    while (driver.steps() < 10)
        driver.advance({});
    const std::optional<RunBounds> bounds = boundsOf(driver, sdk::never);
    if (!bounds || !runsInLanes(spec.method))
        return 0;
    LaneGroup group(driver, scheme, {});
    group.add(driver, *bounds);
    while (group.size() > 0)
        group.takeSteps();
    return driver.steps() - 10;
}

class BatchTest : public QObject {
    Q_OBJECT

private slots:
    void lanesGiveTheScalarBits_data()
    {
        QTest::addColumn<QString>("id");
        for (const auto& scheme : registry().schemes()) {
            if (!isImplicit(*scheme) && scheme->rule->traits().needs == StepRule::Needs::Rates)
                QTest::newRow(qPrintable(scheme->id)) << scheme->id;
        }
    }
    void lanesGiveTheScalarBits()
    {
        QFETCH(const QString, id);
        QRandomGenerator random(static_cast<quint32>(qChecksum(id.toLatin1())));
        std::vector<Case> cases(60);
        std::ranges::generate(cases, [&] {
            return caseOf(randomChase(random), registry().scheme(id),
                          random.bounded(8) == 0 ? Errors::Final : Errors::None);
        });
        checkBatch(cases);
    }

    void adaptiveStagesGiveTheScalarBits_data()
    {
        QTest::addColumn<QString>("id");
        QTest::newRow("its last stage is its result") << "dopri5";
        QTest::newRow("it has a coarse estimate") << "dop853";
    }
    void adaptiveStagesGiveTheScalarBits()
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
        checkBatch(cases);
    }

    void everyClosedFormChaseTakesMostStepsInALane_data()
    {
        QTest::addColumn<QString>("id");
        for (const char* id : {"euler", "heun", "midpoint", "rk4"})
            QTest::newRow(id) << id;
    }
    void everyClosedFormChaseTakesMostStepsInALane()
    {
        QFETCH(const QString, id);
        for (const QString words : {"raptors", "raptors preset=comic", "bugs", "bugs preset=tetrahedron", "dog-rabbit",
                                    "dog-rabbit preset=circle"})
            QVERIFY2(firstStayInALane(words + " t_end=0.1 steps=200", registry().scheme(id)) > 180, qPrintable(words));
    }

    void aDivergingRunStopsAtTheSameStep()
    {
        // Euler multiplies y by 1 + ah in each step, until its slope ay passes 1e150.
        std::vector<Case> cases;
        for (const double rate : {1000.0, 2000.0, 9000.0}) {
            const Method method = specOf("equations scheme=euler t_end=1 steps=1000").method;
            const sdk::Problem problem{
                .layout = {.variables = {{"y"}}}, .initial = {2}, .start = std::make_shared<Growth>(rate)};
            cases.push_back(
                caseOf(QString::number(rate), method, {std::make_shared<sdk::Problem>(problem)}, Errors::None));
            const Solution solution = solveBatch({.reference = cases.back().reference, .method = method});
            QCOMPARE(solution.outcome, Outcome::Diverged);
            VERIFY_NEAR(solution.counts.steps, std::log10(divergence / 2 / rate) / std::log10(1 + rate / 1000), 1);
        }
        checkBatch(cases);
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

PURSUIT_TEST(BatchTest);

} // namespace
} // namespace pursuit::test

#include "batch_test.moc"
