#include "core/study/comparison.h"
#include "tests/benchmarks/harness.h"
#include "tests/benchmarks/hills.h"
#include "tests/benchmarks/peers/boost_route.h"

namespace pursuit::bench {
namespace {

void route()
{
    constexpr int side = 2048;
    const Experiment experiment = routeOverHills(side);
    const std::function<double()> boostRoute = prepareBoostRoute(hillHeights(side), side, hillCell);
    double ourCost = 0;
    double peerCost = 0;
    const Work ours = [&] { ourCost = ownMetric(compare(registry(), experiment).runs.front().solution, "cost"); };
    ours(); // reads the map, which the plugin then keeps
    const std::vector<double> times = medianSeconds(7, {ours, [&] { peerCost = boostRoute(); }});
    requireAgreement({ourCost}, {peerCost}, 0, 1e-12);
    report("Dijkstra over 2048 x 2048 cells, against Boost.Graph", times[1] / times[0], "x as fast", atLeast(3),
           against(times[0], times[1]));
}

const bool hasRouteGroups = addGroup("route", route);

} // namespace
} // namespace pursuit::bench
