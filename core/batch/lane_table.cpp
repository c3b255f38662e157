#include "core/batch/lane_table.h"

#include <bit>

namespace pursuit {

const lanes::LaneEquations* laneEquationsOf(const Driver& driver)
{
    return sdk::extensionOf<lanes::LaneEquations>(driver.state().phase());
}

LaneTable::LaneTable(const Driver& first, std::shared_ptr<const Scheme> scheme, LaneChoice choice)
    : mPhase(first.state().phases().back().phase),
      mEquations(*laneEquationsOf(first)),
      mScheme(std::move(scheme)),
      mTableau(*tableauOf(*mScheme)),
      mWidth(std::min(choice.width, std::bit_ceil(choice.lanes))),
      mLanes(mWidth == 1 ? 1 : (choice.lanes + mWidth - 1) / mWidth * mWidth)
{
}

void LaneTable::layOut(const Parts& parts)
{
    constexpr std::size_t cacheLine = 64;
    for (const auto& [rows, count] : parts)
        mStride += count * mWidth;
    for (std::size_t lane = 0; lane < mLanes; ++lane)
        mOffsets.push_back(lane / mWidth * mStride + lane % mWidth);
    mNumbers.resize(mLanes / mWidth * mStride + cacheLine / sizeof(double));
    void* start = mNumbers.data();
    std::size_t room = mNumbers.size() * sizeof(double);
    auto* unused = static_cast<double*>(std::align(cacheLine, sizeof(double), start, room));
    for (const auto& [rows, count] : parts)
        *rows = {std::exchange(unused, unused + count * mWidth), count};
}

bool LaneTable::hasRoomFor(const Driver& driver, const Scheme& scheme, std::size_t taken) const
{
    return taken < mLanes && &scheme == mScheme.get() && laneEquationsOf(driver)->matches(mEquations);
}

} // namespace pursuit
