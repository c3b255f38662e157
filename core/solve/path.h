#pragma once

#include "core/scheme/state.h"

namespace pursuit {

/// How a run reached a point.
enum class StepKind {
    Start,
    Own,
    Starter,
    Rescue,  ///< Taken by the accurate scheme, since an implicit equation had no solution.
    Closing, ///< Part of the look-ahead that located a capture.
};

/// As in JSON and CSV: "starter".
QString stepKindId(StepKind kind);

struct Sample {
    double t = 0;
    StepKind kind = StepKind::Own;
    std::int64_t step = 0;     ///< How many steps the run had taken.
    double h = 0;              ///< The length of the step that ended here.
    double error = notANumber; ///< The distance from the reference, where there is one.
    bool pinned = false;       ///< It survives thinning.
};

/// Every variable of a layout over time. When full it keeps one sample in three, so any run fits; an odd stride keeps
/// an oscillation from step to step visible.
class Path {
public:
    Path() = default;
    Path(std::size_t width, std::size_t capacity) : mWidth(width), mCapacity(capacity) {}

    /// Offers the next sample. `phase` supplies the prescribed variables, if `y` lacks them.
    void add(const Sample& sample, sdk::Values y, const sdk::Phase& phase);
    /// Keeps a sample of every variable, without thinning.
    void add(const Sample& sample, sdk::Values variables);

    std::size_t size() const { return mSamples.size(); }
    std::size_t width() const { return mWidth; }
    bool isThinned() const { return mStride > 1; }
    const std::vector<Sample>& samples() const { return mSamples; }
    sdk::Values values(std::size_t index) const { return std::span(mValues).subspan(index * mWidth, mWidth); }

    /// The last sample at or before `t`, or else the first.
    std::size_t indexAt(double t) const;
    /// On the straight line between samples, and at rest beyond the ends.
    State valuesAt(double t) const;

private:
    void thin();

    std::size_t mWidth = 0;
    std::size_t mCapacity = 0;
    std::int64_t mStride = 1;
    std::int64_t mSkipped = 0;
    std::vector<Sample> mSamples;
    std::vector<double> mValues;
};

/// How many samples fit in `doubles` numbers, within sensible bounds.
std::size_t sampleCapacity(std::size_t width, std::size_t doubles, std::size_t most);

/// The state followed by the prescribed variables.
State allVariables(const sdk::Phase& phase, double t, sdk::Values y, std::size_t width);

} // namespace pursuit
