#pragma once

namespace pursuit::sdk {

/// Where a run's time starts, and which way it goes.
///
/// Inside the program and its plugins, time always runs forward from 0: it is the time *elapsed* since the start, and
/// rates are per unit of that. A clock turns it into the t that the user types and reads, and nothing else knows how.
struct Clock {
    double start = 0;
    double direction = 1; ///< −1 for a run backwards.

    double timeAt(double elapsed) const { return start + direction * elapsed; }
    double elapsedAt(double t) const { return direction * (t - start); }
    /// Turns a step or a rate from one sense of time to the other.
    double directed(double value) const { return direction * value; }

    bool operator==(const Clock&) const = default;
};

} // namespace pursuit::sdk
