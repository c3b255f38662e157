#include "core/figure/text.h"

#include <QRegularExpression>

namespace pursuit::figure {
namespace {

constexpr auto greekNames = "alpha beta gamma delta epsilon zeta eta theta iota kappa lambda mu nu xi omicron pi rho "
                            "varsigma sigma tau upsilon phi chi psi omega";

void append(Text& text, const QString& characters, bool italic, int level)
{
    if (text.empty() || text.back().level != level || text.back().italic != italic)
        text.push_back({{}, italic, level});
    text.back().text += characters;
}

/// What `variable` matches is set in italics, as are raised and lowered letters.
Text withScripts(const QString& text, const QRegularExpression& variable)
{
    const QString raised = "⁰¹²³⁴⁵⁶⁷⁸⁹⁻⁺";
    const QString lowered = "₀₁₂₃₄₅₆₇₈₉₋₊ₙᵢⱼ";
    std::vector<bool> italic(text.size());
    for (const QRegularExpressionMatch& match : variable.globalMatch(text))
        italic[match.capturedStart()] = true;
    Text spans;
    for (qsizetype i = 0; i < text.size(); ++i) {
        const QChar c = text[i];
        const int level = static_cast<int>(raised.contains(c)) - static_cast<int>(lowered.contains(c));
        append(spans, level == 0 ? QString(c) : QString(c).normalized(QString::NormalizationForm_KC),
               level == 0 ? italic[i] : c.isLetter(), level);
    }
    return spans;
}

/// "\lambda" as λ. What is not known stays as it is.
QString symbolOf(const QString& token)
{
    const QString name = token.mid(1);
    if (const qsizetype index = QString(greekNames).split(' ').indexOf(name.toLower()); token[0] == '\\' && index >= 0)
        return QChar(static_cast<char16_t>((name[0].isUpper() ? u'Α' : u'α') + index));
    const QHash<QString, QString> others{{"-", "−"},         {R"(\times)", "×"},  {R"(\cdot)", "·"},
                                         {R"(\infty)", "∞"}, {R"(\,)", " "},      {R"(\|)", "‖"},
                                         {R"(\%)", "%"},     {R"(\pm)", "±"},     {R"(\le)", "≤"},
                                         {R"(\ge)", "≥"},    {R"(\approx)", "≈"}, {R"(\partial)", "∂"}};
    return others.value(token, token);
}

void appendMathematics(Text& text, const QString& source)
{
    static const QRegularExpression group(R"(([\^_])(?:\{([^{}]*)\}|(\\[A-Za-z]+|.))|([^\^_]+|.))");
    static const QRegularExpression token(R"(\\[A-Za-z]+|\\[,|%]|.)");
    for (const QRegularExpressionMatch& part : group.globalMatch(source)) {
        const int level = static_cast<int>(part.captured(1) == "^") - static_cast<int>(part.captured(1) == "_");
        for (const QRegularExpressionMatch& match : token.globalMatch(part.captured(part.lastCapturedIndex()))) {
            const QString symbol = symbolOf(match.captured());
            append(text, symbol, symbol[0].isLetter(), level);
        }
    }
}

} // namespace

Text quantity(const QString& words, const QString& symbol, const QString& unit)
{
    Text text = scripted(words.isEmpty() || symbol.isEmpty() ? words : words + ' ');
    if (!symbol.isEmpty())
        text.push_back({symbol, symbol.size() == 1});
    if (!unit.isEmpty())
        std::ranges::copy(scripted(" (" + unit + ')'), std::back_inserter(text));
    return text;
}

Text scripted(const QString& text)
{
    static const QRegularExpression variable(
        R"((?<![\p{Ll}\p{Lu}_.\\])[A-Za-zα-ω](?= =|( [a-z])?([₀-₉ₙᵢⱼ]|\([A-Za-z])))");
    return withScripts(text, variable);
}

Text mathematical(const QString& text)
{
    static const QRegularExpression variable(
        R"((?<![\p{Ll}\p{Lu}_])(?![Aa] \p{Ll}\p{Ll})[A-Za-zα-ω](?![\p{Ll}\p{Lu}_]))");
    return withScripts(text, variable);
}

Text markedUp(const QString& label)
{
    static const QRegularExpression part(R"(\$([^$]+)\$|[^$]+|\$)");
    Text text;
    for (const QRegularExpressionMatch& match : part.globalMatch(label)) {
        if (match.hasCaptured(1))
            appendMathematics(text, match.captured(1));
        else
            std::ranges::copy(scripted(match.captured()), std::back_inserter(text));
    }
    return text;
}

QString markupOf(const Text& text)
{
    QString label;
    for (const Span& span : text) {
        const QString script = (span.level > 0 ? "^{" : "_{") + span.text + '}';
        const QString part = span.level == 0 ? span.text : script;
        label += span.italic || span.level != 0 ? '$' + part + '$' : part;
    }
    return label.remove("$$");
}

QString flattened(const Text& text)
{
    QString result;
    for (const Span& span : text)
        result += span.text;
    return result;
}

} // namespace pursuit::figure
