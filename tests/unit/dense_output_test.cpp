#include "tests/support/problems.h"

#include <QRandomGenerator>

#include <numbers>

namespace pursuit::test {
namespace {

/// Kepler's problem in the plane, as x, y and their velocities.
class Orbit final : public sdk::Phase {
public:
    static constexpr double eccentricity = 0.3;

    void rates(double /*t*/, sdk::Values y, sdk::Output dydt) const override
    {
        const double cube = std::pow(std::hypot(y[0], y[1]), 3);
        std::ranges::copy(std::array{y[2], y[3], -y[0] / cube, -y[1] / cube}, dydt.begin());
    }

    /// From Kepler's equation, with the nearest point at t = 0.
    static State at(double t)
    {
        double anomaly = t;
        for (int i = 0; i < 8; ++i)
            anomaly -= (anomaly - eccentricity * std::sin(anomaly) - t) / (1 - eccentricity * std::cos(anomaly));
        const double minor = std::sqrt(1 - eccentricity * eccentricity);
        const double pace = 1 / (1 - eccentricity * std::cos(anomaly));
        return {std::cos(anomaly) - eccentricity, minor * std::sin(anomaly), -std::sin(anomaly) * pace,
                minor * std::cos(anomaly) * pace};
    }
};

/// One step from the true orbit, with its dense output.
struct DenseStep {
    DenseStep(const QString& scheme, double start, double h) : y(Orbit::at(start)), next(y)
    {
        std::int64_t evaluations = 0;
        CountedSystem system(orbit, evaluations);
        State slope(4);
        system.rates(start, y, slope);
        const State scale(4, 1.0);
        const sdk::Step step{start, h, y, slope, scale};
        const auto integrator = makeIntegrator(*registry().scheme(scheme), 4);
        integrator->restart(orbit);
        integrator->step(system, step, next);
        dense = integrator->interpolate(orbit, step, next);
    }

    State at(double t) const
    {
        State result(4);
        dense(t, result);
        return result;
    }

    Orbit orbit;
    State y;
    State next;
    DenseOutput dense;
};

/// y′ = cos t for each of many variables, which makes a reference too large to keep whole.
class Sines final : public sdk::Phase {
public:
    void rates(double t, sdk::Values /*y*/, sdk::Output dydt) const override { std::ranges::fill(dydt, std::cos(t)); }
};

class DenseOutputTest : public QObject {
    Q_OBJECT

private slots:
    void hasItsOrder_data()
    {
        QTest::addColumn<double>("order");
        QTest::addColumn<double>("h");
        QTest::newRow("dopri5") << 5.0 << 0.04;
        QTest::newRow("dop853") << 7.0 << 0.12;
    }
    void hasItsOrder()
    {
        QFETCH(const double, order);
        QFETCH(const double, h);
        const auto errorOf = [](double length) {
            constexpr double start = 0.7;
            const DenseStep step(QTest::currentDataTag(), start, length);
            double largest = 0;
            for (const double share : {0.1, 0.35, 0.6, 0.85})
                largest =
                    std::max(largest, distance(step.at(start + share * length), Orbit::at(start + share * length)));
            return largest;
        };
        // The error of one step has one more power of h than the order.
        VERIFY_NEAR(std::log2(errorOf(h) / errorOf(h / 2)), order + 1, 0.3);
    }

    void meetsTheStepAtBothEnds()
    {
        QRandomGenerator random(3);
        for (const QString scheme : {"dopri5", "dop853", "bulirsch-stoer"}) {
            for (int i = 0; i < 20; ++i) {
                const double start = random.bounded(6.0);
                const double h = 0.01 + random.bounded(0.5);
                const DenseStep step(scheme, start, h);
                QVERIFY(distance(step.at(start), step.y) < 1e-14 && distance(step.at(start + h), step.next) < 1e-14);
            }
        }
    }

    void theReferenceIsAsGoodBetweenItsSteps()
    {
        const Reference reference = makeReference(problemOf(std::make_shared<Orbit>(), Orbit::at(0)),
                                                  methodOf(registry().scheme("rk4"), 2 * std::numbers::pi));
        ReferenceReader reader(reference);
        const auto errorAt = [&](double t) { return distance(reader.stateAt(t), Orbit::at(t)); };
        const std::vector<double>& times = reference.steps->times;
        QVERIFY(times.size() > 100);
        for (std::size_t i = 1; i < times.size(); ++i)
            VERIFY_NEAR(errorAt(std::lerp(times[i - 1], times[i], 0.4)), 0,
                        errorAt(times[i]) + errorAt(times[i - 1]) + 1e-14);
    }

    void aReferenceTooLongToKeepIsSolvedAgain()
    {
        const Reference reference =
            makeReference(problemOf(std::make_shared<Sines>(), State(1000)), methodOf(registry().scheme("rk4"), 60));
        const auto& stretches = reference.steps->stretches;
        QVERIFY(stretches.front().dense.steps() > 0 && stretches[stretches.size() - 4].dense.steps() == 0);
        ReferenceReader reader(reference);
        for (const double t : {59.9, 0.3, 47.0, 47.1, 12.5, 60.0})
            VERIFY_NEAR(reader.stateAt(t).back(), std::sin(t), 1e-12);

        // It is checked only where it kept its state, and must still own up to its error between those times.
        QCOMPARE(reference.end, 60);
        QVERIFY(reference.largestUncertainty() < 1e-9);
        for (int tenth = 1; tenth <= 600; ++tenth) {
            const double t = tenth / 10.0;
            QVERIFY2(reader.errorOf(t, State(1000, std::sin(t))) <= reference.uncertaintyAt(t),
                     qPrintable(QString::number(t)));
        }
    }
};

PURSUIT_TEST(DenseOutputTest);

} // namespace
} // namespace pursuit::test

#include "dense_output_test.moc"
