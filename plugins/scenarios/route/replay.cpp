#include "plugins/scenarios/route/replay.h"

#include "plugins/common/terrain/long_moves.h"

namespace pursuit::terrain {

CostUnit unitOf(Criterion criterion)
{
    if (criterion == Criterion::Energy)
        return {Replay::tr("MJ"), 1e6};
    return {criterion == Criterion::Shortest ? Replay::tr("m") : Replay::tr("s")};
}

std::vector<sdk::Waypoint> Replay::journey() const
{
    const Map& map = mSearch->walker().map();
    std::vector<Cell> route = mSearch->routeTo(mSearch->goal());
    if (route.empty())
        route = {mSearch->start()};
    const std::vector<Totals> totals = totalsAlong(mSearch->walker(), route);
    std::vector<sdk::Waypoint> waypoints(route.size());
    for (std::size_t i = 0; i < route.size(); ++i) {
        const sdk::Place centre = map.grid.centre(route[i]);
        waypoints[i] = {totals[i].time,
                        {centre[0], centre[1], map.height(route[i]), 1.0 * route[i].column, 1.0 * route[i].row}};
    }
    return waypoints;
}

/// With enough decimals to tell neighbouring cells apart.
QString Replay::costText(double cost) const
{
    const Walker& walker = mSearch->walker();
    const double unit = unitOf(walker.criterion()).size;
    const double oneMove =
        walker.cost(Move{.length = walker.map().grid.cellWidth, .factor = walker.mover().isTank ? 0.1 : 1}) / unit;
    return QString::number(cost / unit, 'f',
                           std::clamp(2 - static_cast<int>(std::floor(std::log10(oneMove * 2))), 0, 9));
}

QStringList Replay::neighbourRow(Cell cell, std::size_t direction, std::int64_t number) const
{
    const QStringList names{tr("N"), tr("NE"), tr("E"), tr("SE"), tr("S"), tr("SW"), tr("W"), tr("NW")};
    const QString& name = names[static_cast<qsizetype>(direction)];
    const Walker& walker = mSearch->walker();
    const Cell next = neighbour(cell, direction);
    if (markOf(next, number) == Mark::Closed)
        return {name, costText(mSearch->costAfter(next, number)), {}, {}, tr("already closed")};
    const std::optional<Move> move = walker.measure(cell, next);
    if (!move)
        return {name, {}, {}, {}, walker.map().grid.contains(next) ? tr("blocked") : tr("off the map")};
    if (!walker.move(cell, next))
        return {name, {}, {}, {}, tr("too steep: %1").arg(std::abs(move->gradient), 0, 'f', 2)};
    const double before = mSearch->costAfter(next, number - 1);
    const double now = mSearch->costAfter(next, number);
    QString verdict = now < before ? tr("cheaper than %1").arg(costText(before)) : tr("no cheaper this way");
    if (now < before && costText(now) == costText(before))
        verdict = tr("a little cheaper this way");
    if (before == sdk::never)
        verdict = tr("joins the frontier");
    return {name, costText(now), costText(mSearch->estimate(next)), costText(now + mSearch->estimate(next)), verdict};
}

QString Replay::caption(Cell cell, std::int64_t number) const
{
    const QString name = QString("[%1, %2]").arg(cell.column).arg(cell.row);
    if (cell == mSearch->goal()) {
        return tr("The goal, %1, has the least f on the frontier, so the search ends.").arg(name) + ' ' +
               (mSearch->weight() > 1
                    ? tr("The estimate h was too large, so a cheaper route may have been passed over.")
                    : tr("No way through any other cell can cost less."));
    }
    const QString taken =
        number == 1 ? tr("The start, %1, is all of the frontier. It is closed, and offers each neighbour a way.")
                    : tr("Cell %1 has the least f on the frontier. It is closed, and offers each neighbour a way.");
    if (number == steps())
        return taken.arg(name) + ' ' + tr("The frontier is now empty, so there is no route.");
    if (std::cmp_greater(mSearch->moves(), directions.size()))
        return taken.arg(name) + ' ' +
               tr("The table has only the nearest eight of its %1 neighbours.").arg(mSearch->moves());
    return taken.arg(name) + ' ' +
           (mSearch->weight() > 0 ? tr("g is the cost so far, and h estimates the cost still to come.")
                                  : tr("g is the cost so far. Dijkstra's algorithm has no estimate, so h is 0."));
}

sdk::SearchStep Replay::step(std::int64_t number) const
{
    const Cell cell = mSearch->closedIn(number);
    const double g = mSearch->costAfter(cell, number);
    const double h = mSearch->estimate(cell);
    sdk::SearchStep step{
        .cell = cell,
        .numbers = {{"g", g}, {"h", h}, {"f", g + h}},
        .caption = caption(cell, number),
        .formula = {QString("f = g + h = %1 + %2 = %3 %4")
                        .arg(costText(g), costText(h), costText(g + h), unitOf(mSearch->walker().criterion()).name)},
        .labels = {{cell, "f = " + costText(g + h)}},
        .table = {{tr("To"), "g", "h", "f", tr("What happens")}}};
    for (const Cell passed : mSearch->routeTo(cell))
        step.trail.push_back(mSearch->walker().map().grid.centre(passed));
    for (std::size_t direction = 0; direction < directions.size() && cell != mSearch->goal();
         direction += mSearch->moves() == 4 ? 2 : 1)
        step.table.push_back(neighbourRow(cell, direction, number));
    constexpr int labelled = 4;
    for (int row = cell.row - labelled; row <= cell.row + labelled; ++row) {
        for (int column = cell.column - labelled; column <= cell.column + labelled; ++column) {
            if (const Cell near{column, row}; markOf(near, number) == Mark::Frontier)
                step.labels.push_back({near, costText(mSearch->costAfter(near, number) + mSearch->estimate(near))});
        }
    }
    return step;
}

} // namespace pursuit::terrain
