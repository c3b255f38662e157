#include "core/formula/formula.h"

#include "core/base/errors.h"
#include "core/base/numbers.h"
#include "core/base/tr.h"
#include "core/formula/notation.h"

#include <QHash>

#include <muParser.h>

#include <algorithm>
#include <atomic>
#include <cmath>
#include <mutex>
#include <numbers>

namespace pursuit {
namespace {

/// muParser reads its variables through pointers, so an evaluator never moves and serves one thread at a time.
class Evaluator {
public:
    explicit Evaluator(const StrictFormula& formula) : mUsed(formula.used), mValues(formula.used.size())
    {
        mParser.DefineConst("pi", std::numbers::pi); // muParser's own has 13 digits
        mParser.DefineConst("e", std::numbers::e);
        mParser.DefineFun("pow", +[](double x, double y) { return std::pow(x, y); });
        mParser.DefineFun("hypot", +[](double x, double y) { return std::hypot(x, y); });
        mParser.DefineFun("cot", +[](double x) { return 1 / std::tan(x); });
        mParser.DefineFun("floor", +[](double x) { return std::floor(x); });
        mParser.DefineFun("ceil", +[](double x) { return std::ceil(x); });
        for (std::size_t i = 0; i < mUsed.size(); ++i)
            mParser.DefineVar('v' + std::to_string(mUsed[i]), &mValues[i]);
        mParser.SetExpr(formula.text);
        mParser.Eval(); // only this checks the syntax
    }
    Q_DISABLE_COPY_MOVE(Evaluator)
    ~Evaluator() = default;

    double evaluate(sdk::Values arguments)
    {
        for (std::size_t i = 0; i < mUsed.size(); ++i)
            mValues[i] = arguments[mUsed[i]];
        return mParser.Eval();
    }

private:
    std::vector<std::size_t> mUsed;
    std::vector<double> mValues;
    mu::Parser mParser;
};

class CompiledFormula final : public sdk::Formula {
public:
    CompiledFormula(const QString& text, const QStringList& variables)
        : mVariables(variables), mStrict(toStrictNotation(text, variables))
    {
        try {
            slotOfThisThread().evaluator = std::make_unique<Evaluator>(mStrict);
        } catch (const mu::ParserError& error) {
            const QString shown = text.size() > 80 ? text.left(78) + "…" : text;
            if (error.GetCode() == mu::ecEXPRESSION_TOO_LONG)
                throw InputError(Tr::tr("\"%1\" is too long once its products are written out.").arg(shown));
            const bool count = error.GetCode() == mu::ecTOO_MANY_PARAMS || error.GetCode() == mu::ecTOO_FEW_PARAMS;
            throw InputError(
                count ? Tr::tr("a function in \"%1\" has the wrong number of arguments.").arg(shown)
                      : Tr::tr("\"%1\" is not a whole formula: a value is missing, or an operator is out of place.")
                            .arg(shown));
        }
    }

    double evaluate(sdk::Values arguments) const override
    {
        Slot& slot = slotOfThisThread();
        const std::scoped_lock lock(slot.mutex);
        if (!slot.evaluator)
            slot.evaluator = std::make_unique<Evaluator>(mStrict);
        return slot.evaluator->evaluate(arguments);
    }

    bool uses(const QString& variable) const override
    {
        return std::ranges::any_of(mStrict.used,
                                   [&](std::size_t i) { return mVariables[static_cast<qsizetype>(i)] == variable; });
    }

private:
    struct alignas(64) Slot {
        std::mutex mutex;
        std::unique_ptr<Evaluator> evaluator;
    };

    /// Threads are dealt out over the slots, so that they seldom wait for each other.
    Slot& slotOfThisThread() const
    {
        static std::atomic<std::size_t> threads = 0;
        thread_local const std::size_t index = threads++;
        return mSlots[index % mSlots.size()];
    }

    mutable std::array<Slot, 16> mSlots;
    QStringList mVariables;
    StrictFormula mStrict;
};

/// Every run's settings are checked at each move of a slider, and all but one of them are as they were.
double rememberedValue(const QString& text)
{
    constexpr qsizetype mostKept = 256;
    static std::mutex mutex;
    static QHash<QString, double> values;
    const std::scoped_lock lock(mutex);
    if (values.size() == mostKept)
        values.clear();
    if (!values.contains(text))
        values.insert(text, CompiledFormula(text, {}).evaluate({}));
    return values[text];
}

} // namespace

std::shared_ptr<const sdk::Formula> compileFormula(const QString& text, const QStringList& variables)
{
    return std::make_shared<CompiledFormula>(text, variables);
}

std::optional<double> plainNumber(const QString& text)
{
    const QStringView word = QStringView(text).trimmed();
    const std::optional<WrittenNumber> number = readNumber(word);
    return number && !word.endsWith(',') ? std::optional(number->value) : std::nullopt;
}

double evaluateConstant(const QString& text)
{
    // Making a parser costs more than all the rest of loading a scheme, and most coefficients are plain fractions.
    const auto numerator = plainNumber(text.section('/', 0, 0));
    const auto denominator = text.contains('/') ? plainNumber(text.section('/', 1)) : 1.0;
    const bool plain = numerator && denominator && !(text.contains('/') && text.contains(','));
    const double value = plain ? *numerator / *denominator : rememberedValue(text);
    if (!std::isfinite(value))
        throw InputError(Tr::tr("%1 is not a finite number.").arg(text));
    return value;
}

} // namespace pursuit
