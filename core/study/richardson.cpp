#include "core/study/richardson.h"

namespace pursuit {
namespace {

/// A result, and the weights with which each power of h is still in its error.
struct Extrapolated {
    State y;
    State powers;
};

/// The blend of the two in which that power cancels.
Extrapolated withoutPower(const Extrapolated& coarse, const Extrapolated& fine, std::size_t power)
{
    const double share = fine.powers[power] / (coarse.powers[power] - fine.powers[power]);
    const auto blend = [share](double better, double worse) { return better + share * (better - worse); };
    Extrapolated result = fine;
    std::ranges::transform(fine.y, coarse.y, result.y.begin(), blend);
    std::ranges::transform(fine.powers, coarse.powers, result.powers.begin(), blend);
    return result;
}

} // namespace

std::vector<RichardsonRow> richardsonTable(const std::vector<Measurement>& points, const ErrorProbe& probe)
{
    const sdk::Layout& layout = probe.reference().problem->layout;
    const int order = probe.method().scheme->order;
    std::vector<RichardsonRow> rows;
    std::vector<Extrapolated> before;
    for (const Measurement& point : points) {
        RichardsonRow& row = rows.emplace_back(RichardsonRow{point.steps});
        std::vector<Extrapolated> now;
        if (!point.end.empty()) {
            now = {{point.end}};
            for (std::size_t power = 0; power < mostExtrapolations; ++power)
                now[0].powers.push_back(std::pow(points.front().steps / point.steps, order + static_cast<int>(power)));
            for (std::size_t power = 0; order > 0 && power < std::min(before.size(), mostExtrapolations); ++power)
                now.push_back(withoutPower(before[power], now[power], power));
        }
        for (const Extrapolated& entry : now) {
            row.values.push_back(entry.y.front());
            row.errors.push_back(probe.errorOf(entry.y));
        }
        if (now.size() > 1)
            row.estimate = errorBetween(layout, now[0].y, now[1].y);
        before = std::move(now);
    }
    return rows;
}

} // namespace pursuit
