#pragma once

#include <pursuitlab/scheme.h>

#include <QString>
#include <QVariantMap>

#include <optional>
#include <variant>
#include <vector>

namespace pursuit {

struct Coefficient {
    double value = 0;
    QString text = "0"; ///< As its author wrote it, such as "1/6".
};

using Weights = std::vector<Coefficient>;

/// A Butcher tableau. `a` is square and `c` holds its row sums.
struct Tableau {
    std::vector<Weights> a;
    Weights b;
    std::vector<double> c;
    Weights error;       ///< b minus the embedded weights; empty for a fixed-step scheme.
    Weights coarseError; ///< A second estimate of lower order, which tempers the first as in DOP853.
};

/// y[n+1] = sum of y[j] y[n-j] + h (sum of f[j] f[n-j] + fNext f[n+1]).
struct LinearFormula {
    Weights y;
    Weights f;
    Coefficient fNext;
};

/// With a predictor, a PECE pair. With P the prediction and C the correction, the slope is taken at
/// P - predictorModifier (P - C of the step before), and the result is C + correctorModifier (P - C).
struct Multistep {
    LinearFormula formula;
    std::optional<LinearFormula> predictor;
    Coefficient predictorModifier;
    Coefficient correctorModifier;
};

struct Scheme {
    QString id;
    QString title;
    QString shortTitle;
    QString advice; ///< When to use it.
    QString citation;
    QString method; ///< In words, for a scheme that has no coefficients.
    int order = 0;
    bool adaptive = false;
    std::variant<Tableau, Multistep, const sdk::StepperFactory*> rule;

    const Tableau* tableau() const { return std::get_if<Tableau>(&rule); }
    const Multistep* multistep() const { return std::get_if<Multistep>(&rule); }
};

/// How many points, the present one included, a step needs.
std::size_t historyLength(const Multistep& multistep);

/// The stages before the first that depends on itself or a later one.
std::size_t explicitStages(const Tableau& tableau);

bool isImplicit(const Scheme& scheme);
/// Whether another scheme must take its first steps.
bool needsStarter(const Scheme& scheme);
/// The numbers that a lab may ask about, such as "stages" and "b1".
QMap<QString, double> schemeNumbers(const Scheme& scheme);

/// Reads the `runge_kutta` or `multistep` table of plugin metadata or a scheme file. Throws InputError, whose key
/// is the dotted path of the entry at fault.
std::variant<Tableau, Multistep> readCoefficients(const QVariantMap& data);

} // namespace pursuit
