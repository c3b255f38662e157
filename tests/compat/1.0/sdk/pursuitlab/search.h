#pragma once

#include <pursuitlab/scenery.h>

#include <QMap>
#include <QStringList>

#include <cstdint>
#include <vector>

namespace pursuit::sdk {

/// What a search did in one step.
struct SearchStep {
    struct Label {
        Cell cell;
        QString text;
    };

    Cell cell;                     ///< The one in hand.
    std::vector<Place> trail;      ///< The way by which it was reached.
    QMap<QString, double> numbers; ///< For JSON, by names that are the same in every language.
    QString caption;
    QStringList formula;
    std::vector<Label> labels;
    std::vector<QStringList> table; ///< The first row is the header.
};

struct Waypoint {
    double t = 0;
    std::vector<double> variables; ///< All of the layout's.
};

/// A finished search over the backdrop's cells, which can be played again. Immutable.
class Search {
public:
    enum class Mark { Unseen, Frontier, Closed };

    virtual ~Search() = default;

    /// The journey that it found; if there is none, only the start.
    virtual std::vector<Waypoint> journey() const = 0;
    virtual std::int64_t steps() const = 0;
    /// How a cell stood after that many steps.
    virtual Mark markOf(Cell cell, std::int64_t steps) const = 0;
    /// The first step is 1.
    virtual SearchStep step(std::int64_t number) const = 0;
};

} // namespace pursuit::sdk
