#pragma once

#include <pursuitlab/track.h>

namespace pursuit::table {

/// Makes a track of the rows of any format.
class TrackBuilder {
public:
    struct Rules {
        bool inDegrees = false; ///< x is the longitude and y the latitude.
        bool hasHeight = false;
        bool timeHasUnit = true;
        bool inAnyOrder = false;
    };

    explicit TrackBuilder(const Rules& rules) : mRules(rules) {}

    /// NaN stands for a blank. Throws an InputError that gives the cause.
    void add(const sdk::TrackRow& row);
    std::size_t size() const { return mRows.size(); }
    Rules& rules() { return mRules; }

    /// There must be a row. Warnings call the file `name`. Throws InputError.
    sdk::Track finish(const QString& name) &&;

private:
    void startAtZero(const QString& name, sdk::Track& track) const;

    Rules mRules;
    std::vector<sdk::TrackRow> mRows;
    std::size_t mOffered = 0;
    std::size_t mPassedOver = 0;
};

} // namespace pursuit::table
