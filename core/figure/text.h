#pragma once

#include <QString>

#include <vector>

namespace pursuit::figure {

struct Span {
    QString text;
    bool italic = false;
    int level = 0; ///< 1 for a superscript, -1 for a subscript.
    bool bold = false;
    bool isFormula = false; ///< Its text is TeX, and the rest means nothing.
};

/// A label. It is spans and not markup, so a user's text can never be taken for formatting.
using Text = std::vector<Span>;

inline Text plain(const QString& text)
{
    return text.isEmpty() ? Text() : Text{{text}};
}

/// An axis title, "x (m)". A one-letter `symbol` is set in italics.
Text quantity(const QString& words, const QString& symbol, const QString& unit);

/// Plain text in which raised and lowered digits (10⁻⁸, k₁) become real scripts. A lone letter before a subscript or
/// an equals sign is set in italics.
Text scripted(const QString& text);

/// A formula of TeX, as one span.
inline Span formulaSpan(const QString& source, bool isDisplayed = false)
{
    return {.text = isDisplayed ? R"(\displaystyle )" + source : source, .isFormula = true};
}

/// What somebody wrote, with formulas where tex::passagesOf finds them. The rest is as from `scripted`.
Text markedUp(const QString& written);
/// The same, where every lone letter is a variable.
Text mathematical(const QString& written);
/// What they would write for this text.
QString markupOf(const Text& text);

/// Each turns a face on, and then off. Unicode keeps these codes for a program's own use, so nobody types them.
inline constexpr QChar boldSwitch{0xfdd0};
inline constexpr QChar italicSwitch{0xfdd1};

inline QString withoutSwitches(QString written)
{
    return written.remove(boldSwitch).remove(italicSwitch);
}

/// As markedUp, broken at its line ends and heeding those switches. A displayed formula has a line of its own.
std::vector<Text> markedUpLines(const QString& written);
bool isDisplayed(const Text& line);

/// In ordinary characters.
QString flattened(const Text& text);

} // namespace pursuit::figure
