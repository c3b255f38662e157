#include "core/study/smoothness.h"

namespace pursuit {

double firstRoughTime(const Reference& reference)
{
    constexpr int parts = 500;      // a switch that depends on the state is seen only where a part's ends differ
    constexpr double margin = 1e-9; // of the time: a switch at either end leaves every step smooth inside
    ReferenceReader reader(reference);
    const auto path = [&](double t, sdk::Output y) { std::ranges::copy(reader.stateAt(t), y.begin()); };
    const double gap = margin * reference.end;
    for (std::size_t i = 0; i < reference.phases.size(); ++i) {
        const sdk::Phase& phase = *reference.phases[i].phase;
        const double end = (i + 1 < reference.phases.size() ? reference.phases[i + 1].t : reference.end) - gap;
        double t = reference.phases[i].t + gap;
        if (const double corner = phase.nextCorner(t); corner < end)
            return corner;
        const auto* abrupt = sdk::extensionOf<sdk::AbruptRates>(phase);
        while (abrupt != nullptr && t < end) {
            const double from = std::exchange(t, std::min(t + reference.end / parts, end));
            if (const double found = abrupt->firstSwitch(from, t, path); found < sdk::never)
                return found;
        }
    }
    return sdk::never;
}

} // namespace pursuit
