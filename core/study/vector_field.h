#pragma once

#include "core/base/plane_roots.h"
#include "core/figure/figure.h"
#include "core/scheme/eigenvalues.h"
#include "core/study/comparison.h"

namespace pursuit {

struct Equilibrium {
    State y;
    std::vector<Complex> eigenvalues;
    QString kind; ///< As in JSON: "saddle".
    QString title;
    bool attracts = false;
};

/// The slopes of one equation over t and y, or of two over their phase plane at the start.
struct VectorField {
    Comparison comparison;
    std::array<figure::Range, 2> window;
    bool isAutonomous = false;
    /// For each variable, where its rate is zero. They reach beyond the window.
    std::vector<std::vector<figure::Point>> nullclines;
    std::vector<Equilibrium> equilibria; ///< None unless it is autonomous.

    const RunResult& owner() const { return *comparison.baselineOwners().front(); }
    bool isPlane() const { return owner().solution.problem->initial.size() == 2; }
    /// The way that a solution goes from there as t rises.
    Pair directionAt(const Pair& place) const;
    /// The initial values of the solution through that place, or as near as there are any.
    State startThrough(const Pair& place) const;
};

/// Throws InputError or Cancelled.
VectorField studyField(const Registry& registry, const Experiment& experiment, const Progress& progress = {});

} // namespace pursuit
