// The Integrator contract, held against its hardest users. Each is a whole family in a few lines, for one variable, and
// nothing outside this file knows of it.

#include "core/batch/batch.h"
#include "core/experiment/scheme_file.h"
#include "core/inspect/frames.h"
#include "core/study/scheme_card.h"
#include "tests/support/problems.h"

#include <numbers>

namespace pursuit::test {
namespace {

template <typename Kind>
class AdaptiveRule final : public StepRule {
public:
    explicit AdaptiveRule(const QVariantMap& /*data*/) {}

    std::unique_ptr<Integrator> makeIntegrator(const IntegratorSetup& setup) const override
    {
        return std::make_unique<Kind>(setup);
    }
    Traits traits() const override { return {.adaptive = true}; }
    QString kind() const override { return "for tests"; }
    int evaluationsPerStep() const override { return 1; }
};

struct Node {
    double t = 0;
    double y = 0;
};

/// Lagrange's polynomial through the nodes.
double through(std::span<const Node> nodes, double t)
{
    double sum = 0;
    for (const Node& node : nodes) {
        double term = node.y;
        for (const Node& other : nodes)
            term *= &other == &node ? 1 : (t - other.t) / (node.t - other.t);
        sum += term;
    }
    return sum;
}

/// Backward differences of orders 1 to 4 on unequal steps. It keeps its past points, its order and its Jacobian.
class VariableBdf final : public Integrator {
public:
    explicit VariableBdf(const IntegratorSetup& setup) : Integrator(setup) {}

    std::unique_ptr<Integrator> clone() const override { return std::make_unique<VariableBdf>(*this); }
    std::size_t memory() const override { return 2 * mPast.size() + 1; }
    int errorOrder() const override { return static_cast<int>(mOrder) + 1; }

    void restart(const sdk::Phase& /*phase*/) override
    {
        mPast.clear();
        mOrder = 1;
        mJacobian.reset();
    }

    Result step(CountedSystem& system, const sdk::Step& step, sdk::Output next) override
    {
        if (mPast.empty()) // the slope stands in for a point before the first
            mPast = {{step.t, step.y[0]}, {step.t - step.h, step.y[0] - step.h * step.slope[0]}};
        if (!mJacobian)
            system.jacobian(step.t, step.y, step.slope, {&mJacobian.emplace(), 1});
        // The new polynomial's slope at t is linear in y: it is (y − the older one's value) × gain, plus that one's
        // slope.
        const double t = step.t + step.h;
        const auto older = std::span(mPast).first(mOrder);
        double gain = 0;
        for (const Node& node : older)
            gain += 1 / (t - node.t);
        const double olderSlope = (through(older, t + step.h / 1e3) - through(older, t - step.h / 1e3)) * 500 / step.h;
        next[0] = through(std::span(mPast).first(mOrder + 1), t);
        for (int iteration = 0; iteration < 2; ++iteration) {
            double rate = 0;
            system.rates(t, next, {&rate, 1});
            next[0] -= ((next[0] - through(older, t)) * gain + olderSlope - rate) / (gain - *mJacobian);
        }
        mNew = {t, next[0]};
        mScale = step.scale[0];
        mOrderUsed = mOrder;
        return {{.error = estimate(mOrder)}};
    }

    double conclude(double error) override
    {
        if (error > 1)
            return Integrator::conclude(error);
        const auto growth = [&](std::size_t order) { return std::pow(estimate(order), -1.0 / double(order + 1)); };
        for (const std::size_t order : {mOrderUsed - 1, mOrderUsed + 1}) {
            if (order >= 1 && order <= 4 && order < mPast.size() && growth(order) > growth(mOrder))
                mOrder = order;
        }
        const double factor = std::min(0.7 * growth(mOrder), 1.5);
        mPast.insert(mPast.begin(), mNew);
        mPast.resize(std::min<std::size_t>(mPast.size(), 5));
        return factor;
    }

    DenseOutput interpolate(const sdk::Phase& /*phase*/, const sdk::Step& /*step*/, sdk::Values /*next*/) const override
    {
        return [nodes = mPast, used = mOrderUsed + 1](double t, sdk::Output y) {
            y[0] = through(std::span(nodes).first(used), t);
        };
    }

    Working trace(const sdk::Phase& /*phase*/, const sdk::Step& /*step*/, sdk::Values /*next*/) const override
    {
        return {.operations = {{.caption = QString("Order %1.").arg(mOrderUsed)}}};
    }

private:
    double estimate(std::size_t order) const
    {
        const double predicted = through(std::span(mPast).first(order + 1), mNew.t);
        return std::abs(mNew.y - predicted) * (mNew.t - mPast[0].t) / (mNew.t - mPast[order].t) / mScale;
    }

    std::vector<Node> mPast; ///< Newest first.
    std::size_t mOrder = 1;
    std::size_t mOrderUsed = 1;
    std::optional<double> mJacobian;
    Node mNew;
    double mScale = 1;
};

/// What a Taylor method needs of a problem beyond its rates.
class Derivatives {
public:
    static constexpr std::string_view id = "test.Derivatives/1";
    virtual ~Derivatives() = default;
    /// The k-th derivative of the solution through y, over k factorial.
    virtual double coefficient(double y, int k) const = 0;
};

class TaylorSeries final : public Integrator {
public:
    static constexpr int degree = 6;

    explicit TaylorSeries(const IntegratorSetup& setup) : Integrator(setup) {}

    std::unique_ptr<Integrator> clone() const override { return std::make_unique<TaylorSeries>(*this); }
    std::size_t memory() const override { return degree + 1; }
    int errorOrder() const override { return degree; }

    void restart(const sdk::Phase& phase) override
    {
        mDerivatives = sdk::extensionOf<Derivatives>(phase);
        if (mDerivatives == nullptr)
            throw InputError("This problem gives no derivatives.");
    }

    Result step(CountedSystem& /*system*/, const sdk::Step& step, sdk::Output next) override
    {
        for (int k = 0; k <= degree; ++k)
            mCoefficients[k] = mDerivatives->coefficient(step.y[0], k);
        next[0] = sumUpTo(degree, step.h);
        return {{.error = std::abs(next[0] - sumUpTo(degree - 1, step.h)) / step.scale[0]}};
    }

    DenseOutput interpolate(const sdk::Phase& /*phase*/, const sdk::Step& step, sdk::Values /*next*/) const override
    {
        return [copy = *this, start = step.t](double t, sdk::Output y) { y[0] = copy.sumUpTo(degree, t - start); };
    }

    Working trace(const sdk::Phase& /*phase*/, const sdk::Step& step, sdk::Values /*next*/) const override
    {
        Working working;
        for (int k = 1; k < degree; ++k)
            working.operations.push_back(
                {.kind = Operation::Kind::Point, .caption = "Term", .point = {sumUpTo(k, step.h)}});
        working.operations.push_back({.caption = "Last term"});
        return working;
    }

    std::vector<Complex> amplification(Complex z) override
    {
        Complex sum = 1;
        for (int k = degree; k > 0; --k)
            sum = 1.0 + z * sum / double(k);
        return {sum};
    }

private:
    double sumUpTo(int last, double h) const
    {
        double sum = 0;
        for (int k = last; k >= 0; --k)
            sum = sum * h + mCoefficients[k];
        return sum;
    }

    const Derivatives* mDerivatives = nullptr;
    std::array<double, degree + 1> mCoefficients{};
};

const bool hasTestFamilies = addFamily({.tables = {"test_bdf"}, .read = makeRule<AdaptiveRule<VariableBdf>>}) &&
                             addFamily({.tables = {"test_taylor"}, .read = makeRule<AdaptiveRule<TaylorSeries>>});

std::shared_ptr<const Scheme> schemeOfFamily(const QString& table)
{
    return std::make_shared<Scheme>(schemeFromData(table, {{table, QVariantMap()}}));
}

/// Prothero and Robinson's stiff equation, whose solution from y = 1 is cos t. A second phase starts at t = 1, and the
/// run stops where y falls to zero.
class StiffCosine final : public sdk::Phase, public sdk::ExactJacobian {
public:
    static constexpr double stiffness = 1e4;

    StiffCosine(int& jacobians, double end) : mJacobians(jacobians), mEnd(end) {}

    void rates(double t, sdk::Values y, sdk::Output dydt) const override
    {
        dydt[0] = -stiffness * (y[0] - std::cos(t)) - std::sin(t);
    }
    void jacobian(double /*t*/, sdk::Values /*y*/, sdk::Output matrix) const override
    {
        ++mJacobians;
        matrix[0] = -stiffness;
    }
    const void* extension(std::string_view wanted) const override { return sdk::offer<ExactJacobian>(this, wanted); }
    std::vector<sdk::Guard> guards() const override { return {{.kind = sdk::Guard::Kind::Crossing}}; }
    void gaps(double /*t*/, sdk::Values y, sdk::Output gaps) const override { gaps[0] = y[0]; }
    double endTime() const override { return mEnd; }
    sdk::Transition after(double /*t*/, sdk::Values /*y*/, std::span<const std::size_t> fired) const override
    {
        return {fired.empty() ? std::make_shared<StiffCosine>(mJacobians, sdk::never) : nullptr};
    }

private:
    int& mJacobians;
    double mEnd;
};

/// y′ = y², whose solution from y = 1 is 1 / (1 − t). The run stops at y = 4.
class Reciprocal final : public sdk::Phase, public Derivatives {
public:
    void rates(double /*t*/, sdk::Values y, sdk::Output dydt) const override { dydt[0] = y[0] * y[0]; }
    double coefficient(double y, int k) const override { return std::pow(y, k + 1); }
    const void* extension(std::string_view wanted) const override { return sdk::offer<Derivatives>(this, wanted); }
    std::vector<sdk::Guard> guards() const override { return {{.kind = sdk::Guard::Kind::Crossing}}; }
    void gaps(double /*t*/, sdk::Values y, sdk::Output gaps) const override { gaps[0] = 4 - y[0]; }
};

class IntegratorTest : public QObject {
    Q_OBJECT

private slots:
    void aBdfKeepsItsJacobianAndFindsEvents()
    {
        int jacobians = 0;
        const Reference bare{problemOf(std::make_shared<StiffCosine>(jacobians, 1), {1})};
        const Solution solution = solveBatch({.reference = bare, .method = methodOf(schemeOfFamily("test_bdf"), 10)});
        VERIFY_NEAR(solution.t, std::numbers::pi / 2, 1e-8);
        QCOMPARE(jacobians, 2); // one for each phase
        // An explicit scheme would need a step below about 3 / stiffness.
        QVERIFY(solution.counts.steps < StiffCosine::stiffness * solution.t / 30);
    }

    void aBdfIsReplayedFromCheckpointsWithItsHistory()
    {
        int jacobians = 0;
        const auto problem = problemOf(std::make_shared<StiffCosine>(jacobians, 1), {1});
        const Method method = methodOf(schemeOfFamily("test_bdf"), 0.14, 1e-12);
        Driver driver(*problem, method);
        std::vector<Driver> copies;
        QStringList captions;
        while (!driver.state().isOver()) {
            copies.push_back(driver);
            driver.advance({});
            captions << driver.working().operations.back().caption;
        }
        QVERIFY(captions.first() == "Order 1." && captions.contains("Order 4."));
        for (Driver& copy : copies) {
            while (!copy.state().isOver())
                copy.advance({});
            QVERIFY(copy.state().y() == driver.state().y() && copy.steps() == driver.steps());
        }
        QCOMPARE(jacobians, 2); // the run's own, and that of the copy from before the first step
    }

    void aTaylorMethodAsksThePhaseForMore()
    {
        const Method method = methodOf(schemeOfFamily("test_taylor"), 10);
        const Reference reference = makeReference(problemOf(std::make_shared<Reciprocal>(), {1}), method);
        const Solution solution = solve(reference, method);
        VERIFY_NEAR(solution.t, 0.75, 1e-9);

        const StepTrace trace = traceStep(solution, reference, 1);
        const std::vector<Frame> frames = framesOf(trace, solution, {.sources = {0, -1, -1}});
        QCOMPARE(frames.size(), TaylorSeries::degree + 2U); // with the start and the error
        VERIFY_NEAR(frames[2].point[0], 1 + trace.h + trace.h * trace.h, 1e-15);
    }

    void aSchemeThatDoesNotSuitIsRefused()
    {
        int jacobians = 0;
        const Reference bare{problemOf(std::make_shared<StiffCosine>(jacobians, 1), {1})};
        VERIFY_MENTIONS(complaintOf([&] { solve(bare, methodOf(schemeOfFamily("test_taylor"), 1)); }),
                        "no derivatives");
    }

    void aCardAsksTheIntegratorAboutStability()
    {
        // The sum of z^k / k! up to k = 6 returns to 1 at this z.
        const SchemeCard card = schemeCard(*schemeOfFamily("test_taylor"));
        VERIFY_NEAR(card.realIntervals.at(0).low, -3.5534412584623, 1e-8);
    }
};

PURSUIT_TEST(IntegratorTest);

} // namespace
} // namespace pursuit::test

#include "integrator_test.moc"
