#include "core/study/order_fit.h"

namespace pursuit {

std::vector<double> stepsOf(Measurements points)
{
    std::vector<double> steps(points.size());
    std::ranges::transform(points, steps.begin(), &Measurement::steps);
    return steps;
}

double fittedOrder(Measurements points)
{
    std::vector<std::pair<double, double>> logs;
    double meanX = 0;
    for (const Measurement& point : points) {
        if (point.error > 0)
            meanX += logs.emplace_back(std::log(point.step), std::log(point.error)).first;
    }
    if (logs.size() < 2)
        return notANumber;
    meanX /= static_cast<double>(logs.size());
    double covariance = 0;
    double variance = 0;
    for (const auto& [x, y] : logs) {
        covariance += (x - meanX) * (y - logs.front().second);
        variance += (x - meanX) * (x - meanX);
    }
    return covariance / variance;
}

std::vector<double> pairwiseOrders(Measurements points)
{
    std::vector<double> orders;
    for (std::size_t i = 0; i + 1 < points.size(); ++i)
        orders.push_back(fittedOrder(points.subspan(i, 2)));
    return orders;
}

std::vector<double> measuredOrders(Measurements points)
{
    std::vector<double> orders = pairwiseOrders(points);
    for (std::size_t i = 0; i < orders.size(); ++i)
        orders[i] = std::isnan(points[i].below) && std::isnan(points[i + 1].below) ? orders[i] : notANumber;
    return orders;
}

bool showsOrder(Measurements points, int order)
{
    // A scheme of very high order reaches rounding before its leading error term rules, so it gets more slack.
    const auto isNear = [&](double pairOrder) { return std::abs(pairOrder - order) <= std::max(1.0, 0.2 * order); };
    return std::ranges::all_of(pairwiseOrders(points), isNear) &&
           std::abs(fittedOrder(points) - order) <= (order > 5 ? 0.12 * order : fitSlack);
}

} // namespace pursuit
