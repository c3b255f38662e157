#pragma once

#include <array>
#include <cstdint>
#include <queue>
#include <span>
#include <vector>

namespace pursuit::terrain {

struct Candidate {
    double total = 0;
    float estimate = 0; ///< Of equals, the one nearer the goal goes first.
    std::uint32_t index = 0;

    bool operator==(const Candidate&) const = default;
    bool operator>(const Candidate& other) const
    {
        return total != other.total ? total > other.total
                                    : std::pair(estimate, index) > std::pair(other.estimate, other.index);
    }
};

/// A priority queue that is quick while new totals lie a little above the least. Candidates wait unsorted in narrow
/// buckets, and only the bucket in hand is put in order, so they still come out exactly as from a heap.
class Frontier {
public:
    /// `stride` is about the least cost of one move. It affects only the speed.
    explicit Frontier(double stride);

    bool isEmpty() const { return mSize == 0; }
    /// The total must not be negative.
    void push(Candidate candidate);
    /// The least. It must not be empty.
    Candidate pop();
    /// Those of the bucket after the one in hand, once for each bucket. Valid until the next push or pop.
    std::span<const Candidate> takeUpcoming();

private:
    using Heap = std::priority_queue<Candidate, std::vector<Candidate>, std::greater<>>;
    static constexpr std::size_t ringSize = 2048;
    static constexpr std::size_t wordSize = 64;

    std::uint64_t bucketOf(double total) const;
    std::uint64_t nextFilledBucket() const;
    void openNextBucket();

    double mBucketsPerCost;
    std::size_t mSize = 0;
    std::uint64_t mInHand = 0;
    std::uint64_t mForetoldIn = 0;
    std::vector<Candidate> mSorted; ///< The bucket in hand, with the least last.
    Heap mLate;                     ///< Those that came for it, or for an earlier one, after it was sorted.
    std::vector<std::vector<Candidate>> mRing;
    std::vector<std::vector<Candidate>> mSpares;              ///< Emptied buckets, whose memory is still in the cache.
    std::array<std::uint64_t, ringSize / wordSize> mFilled{}; ///< A bit for each bucket of the ring.
    Heap mFar;                                                ///< Those that were beyond the ring.
};

} // namespace pursuit::terrain
