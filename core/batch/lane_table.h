#pragma once

#include "core/batch/batch.h"
#include "core/families/runge_kutta.h"

namespace pursuit {

/// The numbers of runs that have one scheme and matching equations, one run in each lane. They are laid out as
/// lanes::Stage describes.
class LaneTable {
public:
    /// A row has one number for every lane.
    struct Rows {
        double* first = nullptr;
        std::size_t count = 0;
    };
    using Parts = std::vector<std::pair<Rows*, std::size_t>>;

    /// For runs like this one.
    LaneTable(const Driver& first, std::shared_ptr<const Scheme> scheme, LaneChoice choice);
    Q_DISABLE_COPY_MOVE(LaneTable)
    ~LaneTable() = default;

    /// Gives each part so many rows, one part after another. It is called once.
    void layOut(const Parts& parts);

    const lanes::LaneEquations& equations() const { return mEquations; }
    const Tableau& tableau() const { return mTableau; }
    /// If `taken` lanes are in use.
    bool hasRoomFor(const Driver& driver, const Scheme& scheme, std::size_t taken) const;
    /// The groups that one instruction takes, enough for so many lanes.
    lanes::Groups groupsFor(std::size_t taken) const { return {mWidth, mStride, (taken + mWidth - 1) / mWidth}; }
    std::size_t width() const { return mWidth; }

    double& at(const Rows& rows, std::size_t lane, std::size_t row = 0) const
    {
        return rows.first[mOffsets[lane] + row * mWidth];
    }

    void put(const Rows& rows, std::size_t lane, sdk::Values values) const
    {
        for (std::size_t row = 0; row < values.size(); ++row)
            at(rows, lane, row) = values[row];
    }

    void copy(const Rows& rows, std::size_t from, std::size_t to) const
    {
        for (std::size_t row = 0; row < rows.count; ++row)
            at(rows, to, row) = at(rows, from, row);
    }

private:
    std::shared_ptr<const sdk::Phase> mPhase; ///< Owns the equations.
    const lanes::LaneEquations& mEquations;
    std::shared_ptr<const Scheme> mScheme;
    const Tableau& mTableau;
    std::size_t mWidth;
    std::size_t mLanes;
    std::size_t mStride = 0;
    std::vector<double> mNumbers;
    std::vector<std::size_t> mOffsets; ///< Of each lane in a first row.
};

/// Null if the run's phase has none.
const lanes::LaneEquations* laneEquationsOf(const Driver& driver);

} // namespace pursuit
