// The heat equation by the method of lines. Errors are measured against the exact solution of the grid's equations, so
// they are the scheme's alone, and leave out the grid's own.

#include <pursuitlab/equations.h>
#include <pursuitlab/scenario.h>

#include <QObject>

#include <cmath>
#include <numbers>

namespace pursuit::heat {
namespace {

/// The grid's equations have sine waves for eigenvectors, each of which decays at its own rate.
class SineModes final : public sdk::Exact {
public:
    SineModes(const std::vector<double>& initial, double coupling)
    {
        const std::size_t points = initial.size();
        const auto cells = static_cast<double>(points + 1);
        for (std::size_t mode = 1; mode <= points; ++mode) {
            const double turn = std::numbers::pi * static_cast<double>(mode) / cells;
            Mode& added = mModes.emplace_back(Mode{4 * coupling * std::pow(std::sin(turn / 2), 2)});
            double amplitude = 0;
            for (std::size_t i = 0; i < points; ++i)
                amplitude +=
                    2 / cells * initial[i] * added.shape.emplace_back(std::sin(turn * static_cast<double>(i + 1)));
            for (double& value : added.shape)
                value *= amplitude;
        }
    }

    void stateAt(double t, sdk::Output y) override
    {
        std::ranges::fill(y, 0);
        for (const auto& [decay, shape] : mModes) {
            const double left = std::exp(-decay * t);
            for (std::size_t i = 0; i < shape.size(); ++i)
                y[i] += left * shape[i];
        }
    }

private:
    struct Mode {
        double decay = 0;
        std::vector<double> shape;
    };
    std::vector<Mode> mModes;
};

class Heat : public QObject, public sdk::Scenario {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID PURSUITLAB_SCENARIO_IID FILE "plugin.json")
    Q_INTERFACES(pursuit::sdk::Scenario)

public:
    sdk::Problem build(const sdk::Settings& settings) const override
    {
        const auto points = static_cast<int>(settings.number("points"));
        const double coupling = settings.number("diffusivity") * (points + 1) * (points + 1);
        const auto name = [&](int i) { return i < 1 || i > points ? QString("0") : 'u' + QString::number(i); };
        sdk::Problem problem{{.reportsVariables = true}};
        QStringList lines;
        for (int i = 1; i <= points; ++i) {
            lines << QString("%2' = c*(%1 - 2*%2 + %3)").arg(name(i - 1), name(i), name(i + 1));
            problem.layout.variables.push_back({name(i)});
            // The sharp edges of the hot middle half hold the fast modes too.
            problem.initial.push_back(4 * i >= points + 1 && 4 * i <= 3 * (points + 1) ? 1 : 0);
        }
        problem.start =
            settings.service<sdk::EquationReader>()->read(lines, {{"c", coupling}}, settings.clock())->phase();
        problem.exact = [initial = problem.initial, coupling] {
            return std::make_unique<SineModes>(initial, coupling);
        };
        return problem;
    }
};

} // namespace
} // namespace pursuit::heat

#include "heat.moc"
