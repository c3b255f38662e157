#include "plugins/common/chase.h"

namespace pursuit::chase {

sdk::Layout makeLayout(const std::vector<AgentName>& names, std::size_t prescribed, std::size_t dimension,
                       const QString& unit)
{
    sdk::Layout layout{.variables = std::vector<sdk::Variable>(names.size() * dimension),
                       .dimension = static_cast<int>(dimension)};
    layout.agents.reserve(names.size());
    for (std::size_t i = 0; i < names.size(); ++i) {
        sdk::Agent agent{names[i].id, names[i].title, names[i].mention};
        const std::size_t slot = (i + names.size() - prescribed) % names.size();
        for (std::size_t axis = 0; axis < dimension; ++axis) {
            agent.variables[axis] = static_cast<int>(slot * dimension + axis);
            if (!agent.id.isEmpty())
                layout.variables[slot * dimension + axis] = {agent.id + '.' + "xyz"[axis], unit};
        }
        layout.agents.push_back(std::move(agent));
    }
    return layout;
}

double invertIncreasing(const std::function<ValueAndSlope(double)>& f, double target, double guess)
{
    constexpr double closeEnough = 2 * std::numeric_limits<double>::epsilon();
    double low = 0;
    double high = sdk::never;
    double s = guess;
    double lastMove = sdk::never;
    for (int i = 0; i < 400 && high - low > closeEnough * low; ++i) {
        const auto [value, slope] = f(s);
        if (std::abs(value - target) <= closeEnough * target)
            break;
        (value < target ? low : high) = s;
        double next = s + (target - value) / slope;
        // Down the side of an exponential, Newton's steps stay the same length for a very long way.
        const bool isSlow = high < sdk::never && std::abs(next - s) > lastMove / 2;
        const bool bracketed = next > low && next < high;
        if (!bracketed || isSlow)
            next = high < sdk::never ? (low + high) / 2 : 2 * low + 1;
        lastMove = std::abs(next - s);
        s = next;
    }
    return s;
}

} // namespace pursuit::chase
