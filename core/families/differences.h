#pragma once

// What the multistep schemes of variable step and order share. The letters are those of Hairer, Nørsett and Wanner,
// Solving Ordinary Differential Equations I, section III.5. Throughout, s is the share of the coming step.

#include "core/scheme/working.h"

#include <QVarLengthArray>

namespace pursuit {

inline constexpr int highestVariableOrder = 12;
/// With equal steps there is no estimate to choose an order by.
inline constexpr int equalStepOrder = 5;

/// For a card.
QString chosenOrders(int lowest, int highest);

/// Its coefficients, from the constant one up.
using Polynomial = QVarLengthArray<double, highestVariableOrder + 4>;

double integralOverStep(const Polynomial& polynomial);
/// The one that is 1 at `nodes[index]`, and 0 at the others.
Polynomial lagrangeBasis(const std::vector<double>& nodes, std::size_t index);
/// For a weight that the step's lengths have decided.
Coefficient computedWeight(double value);

/// Vectors at past times, as Krogh's scaled divided differences. With equal steps these are the backward differences.
class Differences {
public:
    Differences(std::size_t size, int mostPoints);

    int points() const { return static_cast<int>(mTimes.size()); }
    /// Newest first, and counted from that one.
    const std::vector<double>& times() const { return mTimes; }
    std::size_t memory() const { return 3 * mPast.size(); }

    /// Forgets all but this point.
    void start(sdk::Values value);
    /// Looks ahead by a step of `h`, with at most so many of the points.
    void aim(double h, int mostPoints);
    /// Tries a value at the end of that step.
    void offer(sdk::Values value);
    /// Makes the value that was offered the newest point.
    void keep();

    /// ψ: from the point so many steps back to the end of the coming step.
    double reach(int back) const { return mStep + (mTimes.front() - mTimes[back]); }
    /// Φ*: the polynomial through the newest k points is the sum of the first k of these, each times its basis.
    sdk::Values carried(int j) const { return row(mCarried, j); }
    /// Φ of the offered value: by how much the polynomial through the newest j points misses it.
    sdk::Values miss(int j) const { return row(mOffered, j); }
    /// Turns basis j, which is 0 at the newest j points and 1 at the step's end, into basis j + 1. Basis 0 is 1.
    void raise(Polynomial& basis) const;
    /// The coefficients, as for a PowerSeries, of the polynomial through the offered value and the newest k points.
    State through(int k) const;

private:
    sdk::Values row(const State& rows, int j) const { return std::span(rows).subspan(j * mSize, mSize); }

    std::size_t mSize;
    int mMostPoints;
    int mUsed = 0; ///< Of the points, by the coming step.
    double mStep = 0;
    std::vector<double> mTimes;
    State mPast;
    State mCarried;
    State mOffered;
};

/// The order and the length of a step, as they were chosen after the try before it.
struct OrderChoice {
    enum class Reason { Start, Best, Waiting, Rejected };

    Reason reason = Reason::Start;
    int order = 1;
    int from = 1;
    /// How many times as long a step the orders below `from`, at it and above it promised; 0 where there was no
    /// telling.
    std::array<double, 3> promised{};

    /// Takes the order with the longest step, and returns that promise.
    double takeBest();
    Operation remark() const;
};

} // namespace pursuit
