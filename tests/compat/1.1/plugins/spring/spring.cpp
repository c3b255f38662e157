// A phase with every extension for smooth problems: x″ = −x, with a push that starts at t = 1 and a wall at x = −1/2.

#include <pursuitlab/extensions.h>
#include <pursuitlab/scenario.h>

#include <QObject>

using namespace pursuit::sdk;

namespace {

struct Swing : Phase, StateJump, ExactJacobian, TaylorSeries, SecondOrder, Invariants, AbruptRates {
    double push;
    Form pairs{{{0, 1}}};
    QStringList invariants{"energy"};
    explicit Swing(double force) : push(force) {}

    double force(double t) const { return t < 1 ? 0 : push; }

    void rates(double t, Values y, Output dydt) const override
    {
        dydt[0] = y[1];
        dydt[1] = force(t) - y[0];
    }

    std::vector<Guard> guards() const override { return {{.kind = Guard::Kind::Crossing}}; }
    void gaps(double /*t*/, Values y, Output gaps) const override { gaps[0] = y[0] + 0.5; }
    Transition after(double /*t*/, Values /*y*/, std::span<const std::size_t> /*fired*/) const override
    {
        return {std::make_shared<Swing>(push)};
    }
    void jump(double /*t*/, Output y, std::span<const std::size_t> /*fired*/) const override { y[1] = -y[1]; }

    void jacobian(double /*t*/, Values /*y*/, Output matrix) const override
    {
        std::ranges::copy(std::array{0.0, -1.0, 1.0, 0.0}, matrix.begin());
    }

    void series(double t, Values y, double h, Output terms) const override
    {
        std::ranges::copy(y, terms.begin());
        for (std::size_t k = 1; 2 * k < terms.size(); ++k) {
            const double share = h / static_cast<double>(k);
            terms[2 * k] = share * terms[2 * k - 1];
            terms[2 * k + 1] = share * ((k == 1 ? force(t) : 0) - terms[2 * k - 2]);
        }
    }

    const Form& form() const override { return pairs; }
    const QStringList& names() const override { return invariants; }
    double invariant(std::size_t /*index*/, double /*t*/, Values y) const override { return y[0] * y[0] + y[1] * y[1]; }

    double firstSwitch(double t0, double t1, const Path& /*path*/) const override
    {
        return push != 0 && t0 < 1 && t1 >= 1 ? 1 : never;
    }
    double hiddenChange(double /*t0*/, double /*t1*/, const Path& /*path*/) const override { return never; }

    const void* extension(std::string_view wanted) const override
    {
        for (const void* found :
             {offer<StateJump>(this, wanted), offer<ExactJacobian>(this, wanted), offer<TaylorSeries>(this, wanted),
              offer<SecondOrder>(this, wanted), offer<Invariants>(this, wanted), offer<AbruptRates>(this, wanted)}) {
            if (found != nullptr)
                return found;
        }
        return nullptr;
    }
};

class Spring : public QObject, public Scenario {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID PURSUITLAB_SCENARIO_IID FILE "plugin.json")
    Q_INTERFACES(pursuit::sdk::Scenario)

public:
    Problem build(const Settings& settings) const override
    {
        return {.layout = {.variables = {{"x"}, {"v"}}, .reportsVariables = true},
                .initial = {1, 0},
                .start = std::make_shared<Swing>(settings.number("push"))};
    }
};

} // namespace

#include "spring.moc"
