#include "core/figure/text.h"

#include "core/tex/parser.h"
#include "core/tex/passages.h"
#include "core/tex/symbols.h"
#include "core/tex/writer.h"

#include <QRegularExpression>

namespace pursuit::figure {
namespace {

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

Text withFormulas(const QString& written, Text (*prose)(const QString&))
{
    Text text;
    for (const tex::Passage& passage : tex::passagesOf(written)) {
        if (passage.kind == tex::Passage::Kind::Prose)
            std::ranges::copy(prose(passage.content), std::back_inserter(text));
        else
            text.push_back(formulaSpan(passage.content, passage.kind == tex::Passage::Kind::Display));
    }
    return text;
}

/// Takes the switches out of the spans, and sets the faces that they ask for.
void applySwitches(std::vector<Text>& lines)
{
    static const QRegularExpression beforeSwitch(QString("(?=[%1%2])").arg(boldSwitch, italicSwitch));
    bool isBold = false;
    bool isItalic = false;
    for (Text& line : lines) {
        for (const Span& span : std::exchange(line, {})) {
            for (const QString& part : span.isFormula ? QStringList{span.text} : span.text.split(beforeSwitch)) {
                isBold = isBold != part.startsWith(boldSwitch);
                isItalic = isItalic != part.startsWith(italicSwitch);
                if (const QString words = withoutSwitches(part); !words.isEmpty())
                    line.push_back({words, span.italic || isItalic, span.level, isBold, span.isFormula});
            }
        }
    }
}

} // namespace

Text quantity(const QString& words, const QString& symbol, const QString& unit)
{
    Text text = scripted(words.isEmpty() || symbol.isEmpty() ? words : words + ' ');
    static const QRegularExpression derivative("^[A-Za-z]'+$");
    const QString letter = tex::greekLetter(QString(symbol).remove('\''));
    if (derivative.match(symbol).hasMatch())
        text.push_back(formulaSpan(symbol));
    else if (!letter.isEmpty())
        text.push_back(formulaSpan(letter + QString(symbol.count('\''), '\'')));
    else if (!symbol.isEmpty())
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

Text markedUp(const QString& written)
{
    return withFormulas(written, scripted);
}

Text mathematical(const QString& written)
{
    static const QRegularExpression variable(
        R"((?<![\p{Ll}\p{Lu}_])(?![Aa] \p{Ll}\p{Ll})[A-Za-zα-ω](?![\p{Ll}\p{Lu}_]))");
    return withFormulas(written, [](const QString& prose) { return withScripts(prose, variable); });
}

QString markupOf(const Text& text)
{
    QString label;
    for (const Span& span : text) {
        const QString script = (span.level > 0 ? "^{" : "_{") + span.text + '}';
        const QString part = span.level == 0 ? span.text : script;
        label += span.italic || span.level != 0 || span.isFormula ? '$' + part + '$' : part;
    }
    return label.remove("$$");
}

std::vector<Text> markedUpLines(const QString& written)
{
    static const QRegularExpression spaces(R"([^\S\n]+)");
    std::vector<Text> lines(1);
    for (tex::Passage& passage : tex::passagesOf(written)) {
        if (passage.kind != tex::Passage::Kind::Prose) {
            const bool ownLine = passage.kind == tex::Passage::Kind::Display;
            if (ownLine)
                lines.emplace_back();
            lines.back().push_back(formulaSpan(passage.content, ownLine));
            if (ownLine)
                lines.emplace_back();
            continue;
        }
        for (const QString& line : passage.content.replace(spaces, " ").split('\n')) {
            const bool isIndented = lines.back().empty() && line.startsWith(' ');
            std::ranges::copy(scripted(line.mid(isIndented ? 1 : 0)), std::back_inserter(lines.back()));
            lines.emplace_back();
        }
        lines.pop_back();
    }
    applySwitches(lines);
    std::erase_if(lines, [](const Text& line) { return line.empty(); });
    return lines;
}

bool isDisplayed(const Text& line)
{
    return line.size() == 1 && line[0].isFormula && line[0].text.startsWith(formulaSpan({}, true).text);
}

QString flattened(const Text& text)
{
    QString result;
    for (const Span& span : text)
        result += span.isFormula ? tex::toPlain(tex::parse(span.text).root).trimmed() : span.text;
    return result;
}

} // namespace pursuit::figure
