#include "core/scheme/formula_text.h"

#include "core/base/numbers.h"
#include "core/base/tr.h"

#include <QRegularExpression>

namespace pursuit {
namespace {

struct Term {
    Coefficient weight;
    QString symbol;
    int slot = Piece::noSlot;
};

QString lagged(const QString& letter, int lag)
{
    return letter + "ₙ" + (lag == 0 ? QString() : (lag > 0 ? "₋" : "₊") + subscript(std::abs(lag)));
}

void addSum(const std::vector<Term>& terms, FormulaLine& line)
{
    for (std::size_t i = 0; i < terms.size(); ++i) {
        QString text = weightPrefix(terms[i].weight) + terms[i].symbol;
        if (i > 0) {
            line.push_back({text.startsWith(u'−') ? " − " : " + "});
            text.remove(0, text.startsWith(u'−') ? 1 : 0);
        }
        line.push_back({text, terms[i].slot});
    }
}

/// points + h (slopes)
void addCombination(std::vector<Term> points, std::vector<Term> slopes, FormulaLine& line)
{
    const auto isZero = [](const Term& term) { return term.weight.value == 0; };
    std::erase_if(points, isZero);
    std::erase_if(slopes, isZero);
    addSum(points, line);
    if (slopes.empty())
        return;
    const bool bracketed = slopes.size() > 1 || slopes.front().weight.value != 1;
    line.push_back({QString(points.empty() ? "h " : " + h ") + (bracketed ? "(" : "")});
    addSum(slopes, line);
    if (bracketed)
        line.push_back({")"});
}

/// "tₙ + 3h/10"
QString stageTime(double c)
{
    if (std::abs(c) < 1e-14)
        return "tₙ";
    const QString start = c > 0 ? "tₙ + " : "tₙ − ";
    for (int denominator = 1; denominator <= 100; ++denominator) {
        const double numerator = std::round(std::abs(c) * denominator);
        if (std::abs(numerator / denominator - std::abs(c)) < 1e-13)
            return start + (numerator == 1 ? QString() : exactNumber(numerator)) + 'h' +
                   (denominator == 1 ? QString() : '/' + QString::number(denominator));
    }
    return start + readableNumber(std::abs(c), 4) + 'h';
}

std::vector<FormulaLine> linesOf(const Scheme& scheme, const Tableau& tableau)
{
    const auto addFrom = [&](const Weights& weights, FormulaLine& line) {
        std::vector<Term> slopes(weights.size());
        for (int j = 0; j < std::ssize(weights); ++j)
            slopes[j] = {weights[j], slopeSymbol(scheme, j), j};
        addCombination({{{1, "1"}, pointSymbol(0)}}, slopes, line);
    };
    std::vector<FormulaLine> lines;
    for (int i = 0; i < std::ssize(tableau.a); ++i) {
        FormulaLine& line =
            lines.emplace_back(FormulaLine{{slopeSymbol(scheme, i), i}, {" = f(" + stageTime(tableau.c[i]) + ", "}});
        addFrom(tableau.a[i], line);
        line.push_back({")"});
    }
    addFrom(tableau.b, lines.emplace_back(FormulaLine{{pointSymbol(-1) + " = "}}));
    return lines;
}

std::vector<FormulaLine> linesOf(const Scheme& scheme, const Multistep& rule)
{
    const auto lineOf = [&](const QString& left, const LinearFormula& formula) {
        std::vector<Term> points(formula.y.size());
        for (int j = 0; j < std::ssize(formula.y); ++j)
            points[j] = {formula.y[j], pointSymbol(j)};
        std::vector<Term> slopes{{formula.fNext, slopeSymbol(scheme, 0), 0}};
        for (int j = 0; j < std::ssize(formula.f); ++j)
            slopes.push_back({formula.f[j], slopeSymbol(scheme, j + 1), j + 1});
        FormulaLine line{{left + " = "}};
        addCombination(points, slopes, line);
        return line;
    };
    const auto modified = [](const QString& left, const QString& start, const Coefficient& weight,
                             const QString& miss) {
        FormulaLine line{{left + " = "}};
        addSum({{{1, "1"}, start}, {weight, miss}}, line);
        return line;
    };
    std::vector<FormulaLine> lines;
    if (rule.predictor)
        lines.push_back(lineOf("P", *rule.predictor));
    if (const Coefficient& weight = rule.predictorModifier; weight.value != 0)
        lines.push_back(modified("M", "P", {-weight.value, weight.text}, "(Pₙ − Cₙ)"));
    lines.push_back(lineOf(rule.correctorModifier.value != 0 ? "C" : pointSymbol(-1), rule.formula));
    if (rule.correctorModifier.value != 0)
        lines.push_back(modified(pointSymbol(-1), "C", rule.correctorModifier, "(P − C)"));
    return lines;
}

} // namespace

QString subscript(int number)
{
    QString text;
    for (const QChar digit : QString::number(number))
        text += QChar(u'₀' + digit.digitValue());
    return text;
}

QString pointSymbol(int lag)
{
    return lagged("y", lag);
}

QString slopeSymbol(const Scheme& scheme, int slot)
{
    const Multistep* rule = scheme.multistep();
    if (rule == nullptr)
        return 'k' + subscript(slot + 1);
    if (slot == 0 && rule->predictor)
        return rule->predictorModifier.value != 0 ? "f(M)" : "f(P)";
    return lagged("f", slot - 1);
}

QString weightPrefix(const Coefficient& weight)
{
    static const QRegularExpression fraction(R"(^[-+−]?\s*(\d+\s*/\s*\d+)$)");
    static const QRegularExpression decimal(R"(^[-+−]?[\d.,]+([eE][-+]?\d+)?$)");
    QString sign = weight.value < 0 ? "−" : "";
    if (std::abs(weight.value) == 1)
        return sign;
    if (const auto match = fraction.match(weight.text); match.hasMatch())
        return sign + match.captured(1).remove(' ') + "·";
    if (weight.text.contains(decimal))
        return sign + readableNumber(std::abs(weight.value)) + "·";
    return '(' + QString(weight.text).replace('-', QChar(u'−')).replace("sqrt", "√") + ")·";
}

std::vector<FormulaLine> formulaLines(const Scheme& scheme)
{
    if (const Tableau* tableau = scheme.tableau())
        return linesOf(scheme, *tableau);
    return scheme.multistep() != nullptr ? linesOf(scheme, *scheme.multistep()) : std::vector<FormulaLine>();
}

QString lineText(const FormulaLine& line)
{
    QString text;
    for (const Piece& piece : line)
        text += piece.text;
    return text;
}

QStringList formulaText(const Scheme& scheme)
{
    QStringList text;
    std::ranges::transform(formulaLines(scheme), std::back_inserter(text), lineText);
    return text.isEmpty() ? QStringList{scheme.method} : text;
}

} // namespace pursuit
