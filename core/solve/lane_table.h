#pragma once

#include "core/lanes/lanes.h"
#include "core/solve/state.h"

namespace pursuit {

/// How many runs go side by side, and how many of them one instruction takes. Neither changes any result.
struct LaneChoice {
    std::size_t width = lanes::widestWidth();
    std::size_t lanes = 32;
};

/// `count` rows of a LaneTable, each with a number for every lane.
struct Rows {
    double* first = nullptr;
    std::size_t count = 0;
};

/// The numbers of runs that go side by side, laid out as lanes::LaneStage wants them.
class LaneTable {
public:
    /// Rows to be placed, and how many they are.
    using Parts = std::vector<std::pair<Rows*, std::size_t>>;

    explicit LaneTable(LaneChoice choice);
    Q_DISABLE_COPY_MOVE(LaneTable)
    ~LaneTable() = default;

    static std::size_t rowCount(const Parts& parts);
    /// Once. The parts follow one another, and start as zeros.
    void layOut(const Parts& parts);

    std::size_t width() const { return mWidth; }
    std::size_t lanes() const { return mLanes; }
    /// Those that hold the first `used` lanes.
    lanes::LaneGroups groups(std::size_t used) const { return {mWidth, mStride, (used + mWidth - 1) / mWidth}; }

    /// The lane's number in the first of the rows.
    double& at(const Rows& rows, std::size_t lane) const { return rows.first[mOffsets[lane]]; }

    void put(const Rows& rows, std::size_t lane, sdk::Values values) const
    {
        double* first = &at(rows, lane);
        for (std::size_t row = 0; row < rows.count; ++row)
            first[row * mWidth] = values[row];
    }

    void get(const Rows& rows, std::size_t lane, State& values) const
    {
        values.resize(rows.count);
        const double* first = &at(rows, lane);
        for (std::size_t row = 0; row < rows.count; ++row)
            values[row] = first[row * mWidth];
    }

    void copy(const Rows& rows, std::size_t fromLane, std::size_t toLane) const;

private:
    std::size_t mWidth;
    std::size_t mLanes;
    std::size_t mStride = 0; ///< From one group of lanes to the next.
    std::vector<std::size_t> mOffsets;
    std::vector<double> mNumbers;
};

/// Calls `action` with the offset of each group's first row.
template <typename Real, typename Action>
void forEachGroup(const lanes::LaneGroups& groups, Action action)
{
    const std::size_t stride = groups.stride;
    for (std::size_t left = lanes::widthOf<Real> == 1 ? 1 : groups.count, first = 0; left > 0; --left, first += stride)
        action(first);
}

/// The same for so many rows from there.
template <typename Real, typename Action>
void forEachRow(std::size_t first, std::size_t rows, Action action)
{
    for (std::size_t row = first; row != first + rows * lanes::widthOf<Real>; row += lanes::widthOf<Real>)
        action(row);
}

} // namespace pursuit
