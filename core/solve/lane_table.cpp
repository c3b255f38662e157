#include "core/solve/lane_table.h"

#include <bit>
#include <memory>

namespace pursuit {
namespace {

constexpr std::size_t cacheLine = 64;

} // namespace

LaneTable::LaneTable(LaneChoice choice)
    : mWidth(std::min(choice.width, std::bit_ceil(choice.lanes))),
      mLanes(mWidth == 1 ? 1 : (choice.lanes + mWidth - 1) / mWidth * mWidth)
{
}

std::size_t LaneTable::rowCount(const Parts& parts)
{
    std::size_t rows = 0;
    for (const auto& part : parts)
        rows += part.second;
    return rows;
}

void LaneTable::layOut(const Parts& parts)
{
    mStride = rowCount(parts) * mWidth;
    for (std::size_t lane = 0; lane < mLanes; ++lane)
        mOffsets.push_back(lane / mWidth * mStride + lane % mWidth);
    mNumbers.resize(mLanes / mWidth * mStride + cacheLine / sizeof(double));
    void* start = mNumbers.data();
    std::size_t room = mNumbers.size() * sizeof(double);
    auto* unused = static_cast<double*>(std::align(cacheLine, sizeof(double), start, room));
    for (const auto& [rows, count] : parts)
        *rows = {std::exchange(unused, unused + count * mWidth), count};
}

void LaneTable::copy(const Rows& rows, std::size_t fromLane, std::size_t toLane) const
{
    double* to = &at(rows, toLane);
    const double* from = &at(rows, fromLane);
    for (std::size_t row = 0; row < rows.count; ++row)
        to[row * mWidth] = from[row * mWidth];
}

} // namespace pursuit
