#include "core/lab/expression.h"

#include "core/base/numbers.h"
#include "core/formula/formula.h"
#include "core/scheme/state.h"

#include <QRegularExpression>

namespace pursuit::lab {

namespace {

bool compares(QString text, const Lookup& lookup)
{
    static const QRegularExpression negation(R"(^\s*not\s)");
    static const QRegularExpression relation("<=|>=|==|!=|<|>");
    const bool negated = text.contains(negation);
    text.remove(negation);
    const auto match = relation.match(text);
    const double left = evaluate(match.hasMatch() ? text.left(match.capturedStart()) : text, lookup);
    const double right = match.hasMatch() ? evaluate(text.mid(match.capturedEnd()), lookup) : 0;
    if (std::isnan(left) || std::isnan(right))
        return false;
    const QString sign = match.hasMatch() ? match.captured() : "!=";
    const bool equal = left == right || std::abs(left - right) <= 1e-9 * std::min(std::abs(left), std::abs(right));
    if (equal)
        return negated != (sign.endsWith('=') && sign != "!=");
    return negated != (sign == "!=" || sign.startsWith(left < right ? '<' : '>'));
}

} // namespace

double evaluate(const QString& formula, const Lookup& lookup)
{
    // Numbers are matched too, so that the e of 1e-6 is not taken for a name.
    static const QRegularExpression word(R"([0-9.]+(?:[eE][-+]?[0-9]+)?|([A-Za-z_]\w*+(?:\.\w+)*+)(?!\s*\())");
    QString plain;
    QStringList names;
    std::vector<double> values;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch& match : word.globalMatch(formula)) {
        const bool isTail = match.capturedStart() > 0 && formula[match.capturedStart() - 1].isLetter();
        if (!match.hasCaptured(1) || isTail || QStringList{"pi", "e", "deg"}.contains(match.captured(1)))
            continue;
        values.push_back(lookup(match.captured(1)));
        names << "name" + QString::number(names.size());
        plain += formula.mid(copied, match.capturedStart() - copied) + ' ' + names.last() + ' ';
        copied = match.capturedEnd();
    }
    const auto compiled = compileFormula(plain + formula.mid(copied), names);
    return std::ranges::any_of(values, [](double value) { return std::isnan(value); }) ? notANumber
                                                                                       : compiled->evaluate(values);
}

bool holds(const QString& condition, const Lookup& lookup)
{
    static const QRegularExpression either(R"(\sor\s)");
    static const QRegularExpression both(R"(\sand\s)");
    // Every part is worked out, so that a mistake in any of them shows.
    bool any = false;
    for (const QString& alternative : condition.split(either)) {
        bool all = true;
        for (const QString& part : alternative.split(both))
            all = compares(part, lookup) && all;
        any = any || all;
    }
    return any;
}

QString withValues(QString text, const Lookup& lookup)
{
    static const QRegularExpression field(R"(\{=([^{}]*)\})");
    for (auto match = field.match(text); match.hasMatch(); match = field.match(text)) {
        const double value = evaluate(match.captured(1), lookup);
        const bool isCount = value == std::trunc(value) && std::abs(value) < 1e7;
        text.replace(match.capturedStart(), match.capturedLength(), readableNumber(value, isCount ? 7 : 3));
    }
    return text;
}

} // namespace pursuit::lab
