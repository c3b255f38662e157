#include "typed_system.h"

#include <QRegularExpression>

namespace pursuit::equations {
namespace {

constexpr qsizetype mostEquations = 200;

void checkName(const QString& name, const QStringList& taken, const QString& key)
{
    static const QRegularExpression word(R"(^[\p{L}_][\p{L}0-9_]*$)");
    if (!word.match(name).hasMatch() || name == "t" || name == "pi" || name == "π" || name == "deg")
        throw sdk::InputError(
            Tr::tr("%1: \"%2\" cannot be a name. Use a word other than t, pi and deg.").arg(key, name), key);
    if (taken.contains(name))
        throw sdk::InputError(Tr::tr("%1: the name %2 is used twice.").arg(key, name), key);
}

} // namespace

TypedSystem::TypedSystem(const sdk::Settings& settings) : mClock(settings.clock())
{
    const QStringList equations = settings.value("equations").toStringList();
    if (equations.isEmpty() || equations.size() > mostEquations)
        throw sdk::InputError(
            Tr::tr("equations: there are %1, and there must be from 1 to %2.").arg(equations.size()).arg(mostEquations),
            "equations");
    const QStringList rightSides = readLeftSides(equations);
    readConstants(settings.value("constants").toMap());
    const QStringList names = QStringList{"t"} + mVariables + mConstantNames;
    for (qsizetype i = 0; i < rightSides.size(); ++i) {
        try {
            mRates.push_back(settings.compile("equations", rightSides[i], names));
        } catch (const sdk::InputError& error) {
            throw sdk::InputError(Tr::tr("%1 This is in the equation for %2.").arg(error.message(), mVariables[i]),
                                  error.key());
        }
    }
    const QString stop = settings.text("stop");
    if ((stop.contains('<') || stop.contains('>')) && !stop.contains('?'))
        throw sdk::InputError(
            Tr::tr("stop: give a value that falls to zero, not a condition: y - 2 in place of y < 2."), "stop");
    if (!stop.isEmpty())
        mStop = settings.compile("stop", stop, names);
}

QStringList TypedSystem::readLeftSides(const QStringList& equations)
{
    static const QRegularExpression derivative(
        R"(^\s*(?|([^\s'’′=]+?)\s*['’′](?:\(t\))?|d([^\s/=]+)\s*/\s*dt)\s*=(.*)$)");
    static const QRegularExpression higher(R"(^[^=]*(['’′]\s*['’′]|["″”]|d\^?[2²]))");
    QStringList rightSides;
    for (const QString& equation : equations) {
        if (equation.contains(higher)) {
            throw sdk::InputError(
                Tr::tr("equations: \"%1\" is of second order. Write it as two equations, such as x' = v and v' = -x.")
                    .arg(equation),
                "equations");
        }
        const auto match = derivative.match(equation);
        if (!match.hasMatch())
            throw sdk::InputError(Tr::tr("equations: \"%1\" is not of the form x' = formula.").arg(equation.left(80)),
                                  "equations");
        const QString name = match.captured(1).normalized(QString::NormalizationForm_KC);
        checkName(name, mVariables, "equations");
        mVariables << name;
        rightSides << match.captured(2);
    }
    return rightSides;
}

void TypedSystem::readConstants(const QVariantMap& table)
{
    for (const auto& [typed, value] : table.asKeyValueRange()) {
        const QString name = typed.normalized(QString::NormalizationForm_KC);
        checkName(name, mVariables, "constants");
        if (value.typeId() != QMetaType::Double)
            throw sdk::InputError(Tr::tr("constants: %1 must be one number.").arg(name), "constants");
        mConstantNames << name;
        mConstants.push_back(value.toDouble());
    }
}

bool TypedSystem::uses(const QString& name) const
{
    return std::ranges::any_of(mRates, [&](const auto& rate) { return rate->uses(name); }) ||
           (mStop && mStop->uses(name));
}

sdk::Values TypedSystem::arguments(double t, sdk::Values y) const
{
    static thread_local std::vector<double> values;
    values.resize(1 + y.size() + mConstants.size());
    values[0] = mClock.timeAt(t);
    std::ranges::copy(mConstants, std::ranges::copy(y, values.begin() + 1).out);
    return values;
}

void TypedSystem::rates(double t, sdk::Values y, sdk::Output dydt) const
{
    const sdk::Values values = arguments(t, y);
    for (std::size_t i = 0; i < mRates.size(); ++i)
        dydt[i] = mClock.directed(mRates[i]->evaluate(values));
}

std::vector<sdk::Guard> TypedSystem::guards() const
{
    return std::vector<sdk::Guard>(mStop ? 1 : 0, {sdk::Guard::Kind::Crossing});
}

void TypedSystem::gaps(double t, sdk::Values y, sdk::Output gaps) const
{
    if (!mStop)
        return;
    // A square root has no value just past its zero, which must still count as the fall.
    const double value = mStop->evaluate(arguments(t, y));
    gaps[0] = std::isnan(value) ? -1 : value;
}

} // namespace pursuit::equations
