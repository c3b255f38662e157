#include "core/lab/expression.h"

#include "core/base/numbers.h"
#include "core/formula/graph.h"
#include "core/scheme/state.h"

#include <QRegularExpression>

namespace pursuit::lab {
namespace {

using formula::Op;

/// A missing value is not a number, and makes all that is worked out from it missing too. But one true part decides an
/// `or`, and one false part an `and`. Values that differ by no more than `share` of their size compare as equal.
double resultOf(Op op, std::array<double, 3> operands, double share)
{
    auto& [a, b, c] = operands;
    if (op == Op::Or && (std::abs(a) > 0 || std::abs(b) > 0))
        return 1;
    if (op == Op::And && (a == 0 || b == 0))
        return 0;
    if (std::isnan(a) || std::isnan(b) || std::isnan(c))
        return notANumber;
    if (formula::isComparison(op) && std::abs(a - b) <= share * std::min(std::abs(a), std::abs(b)))
        b = a;
    formula::Graph graph;
    return graph[graph.apply(op, graph.number(a), graph.number(b), graph.number(c))].number;
}

/// Every part is worked out, so that a mistake in any of them shows.
double valueOf(const QString& text, const Lookup& lookup, double share)
{
    std::vector<double> values;
    for (const auto& node : formula::parse(text, {.takesAnyName = true, .hasDottedNames = true}).nodes) {
        std::array<double, 3> operands{};
        std::ranges::transform(node.operands, operands.begin(),
                               [&](int index) { return index == formula::Expression::none ? 0 : values[index]; });
        if (node.op == Op::Number)
            values.push_back(node.number);
        else
            values.push_back(node.op == Op::Name ? lookup(node.text) : resultOf(node.op, operands, share));
    }
    return values.back();
}

} // namespace

double evaluate(const QString& formula, const Lookup& lookup)
{
    return valueOf(formula, lookup, 0);
}

bool holds(const QString& condition, const Lookup& lookup)
{
    constexpr double rounding = 1e-9;
    return std::abs(valueOf(condition, lookup, rounding)) > 0;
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
