#include "core/scheme/formula_text.h"

#include "core/base/numbers.h"

#include <QRegularExpression>

namespace pursuit {

QString laggedSymbol(const QString& letter, int lag)
{
    return letter + "ₙ" + (lag == 0 ? QString() : (lag > 0 ? "₋" : "₊") + subscript(std::abs(lag)));
}

void addSum(const std::vector<WeightedSymbol>& terms, FormulaLine& line)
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

void addCombination(std::vector<WeightedSymbol> points, std::vector<WeightedSymbol> slopes, FormulaLine& line)
{
    const auto isZero = [](const WeightedSymbol& term) { return term.weight.value == 0; };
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

QString subscript(int number)
{
    QString text;
    for (const QChar digit : QString::number(number))
        text += QChar(u'₀' + digit.digitValue());
    return text;
}

QString pointSymbol(int lag)
{
    return laggedSymbol("y", lag);
}

QString stageSymbol(int stage)
{
    return 'k' + subscript(stage + 1);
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
    static const QRegularExpression plainRoot(R"(\*?√\((\d+)\))");
    return '(' + QString(weight.text).replace('-', QChar(u'−')).replace("sqrt", "√").replace(plainRoot, "√\\1") + ")·";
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
    std::ranges::transform(scheme.rule->formula(), std::back_inserter(text), lineText);
    return text.isEmpty() ? QStringList{scheme.method} : text;
}

} // namespace pursuit
