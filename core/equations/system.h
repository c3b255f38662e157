#pragma once

#include "core/equations/scope.h"
#include "core/equations/statements.h"
#include "core/formula/series.h"
#include "core/formula/watch.h"

#include <mutex>

namespace pursuit::equations {

/// What decides a System: all that was typed but the values of the constants that are numbers.
struct SystemText {
    QStringList lines;
    QStringList numbers;             ///< The names of those constants.
    QMap<QString, QString> formulas; ///< The other constants.
    sdk::Clock clock;

    bool operator==(const SystemText&) const = default;
};

/// Typed equations, solved for their highest derivatives and compiled as a first-order system. One serves all the
/// points of a sweep. The graph's inputs are the time elapsed, the variables, and the constants that are numbers.
/// Immutable.
class System {
public:
    /// Throws an InputError with the key "equations" or "constants".
    explicit System(SystemText text);

    const SystemText& text() const { return mText; }
    const Statements& statements() const { return mStatements; }
    std::size_t size() const { return static_cast<std::size_t>(mStatements.variables.size()); }
    QStringList constantNames() const { return mText.numbers + mText.formulas.keys(); }
    /// Every name is bound or defined in it.
    const Scope& scope() const { return mScope; }
    /// Per unit of elapsed time.
    const std::vector<formula::Graph::Id>& rateNodes() const { return mRates; }

    // These take the values of the constants that are numbers.
    formula::Tape rates(sdk::Values constants) const { return mRateTape.with(constants); }
    formula::Watch watch(sdk::Values constants) const { return mWatch.with(constants); }
    /// In the order of sdk::ExactJacobian.
    formula::Tape jacobian(sdk::Values constants) const;
    formula::SolutionSeries series(sdk::Values constants) const;
    /// It has no pairs unless every variable is in one.
    const sdk::SecondOrder::Form& secondOrderForm() const { return mSecondOrder; }

private:
    Scope scopeOfNames() const;
    std::vector<formula::Graph::Id> solveForRates();
    sdk::SecondOrder::Form pairVariables();

    SystemText mText;
    Statements mStatements;
    Scope mScope;
    std::vector<formula::Graph::Id> mRates;
    formula::Tape mRateTape;
    formula::Watch mWatch;
    sdk::SecondOrder::Form mSecondOrder;
    // Few schemes and studies want these.
    mutable std::once_flag mSeriesIsMade;
    mutable std::optional<formula::SolutionSeries> mSeries;
    mutable std::once_flag mJacobianIsMade;
    mutable std::optional<formula::Tape> mJacobian;
};

/// The equations with these values of the constants that are numbers.
std::shared_ptr<const sdk::Phase> phaseOf(std::shared_ptr<const System> system, std::vector<double> constants);

} // namespace pursuit::equations
