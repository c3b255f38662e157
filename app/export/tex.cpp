#include "app/export/tex.h"

#include "core/tex/parser.h"
#include "core/tex/writer.h"

#include <QHash>

namespace pursuit {
namespace {

constexpr auto opening = R"(\documentclass{article}
\usepackage{iftex, amsmath, amssymb}
\ifPDFTeX
  \usepackage[%1]{fontenc}
  \usepackage{mathptmx}
  \newcommand\cyrillic[1]{{\fontencoding{T2A}\fontfamily{cmr}\selectfont #1}}
  % A letter that these fonts lack prints as a question mark. lualatex has more of them.
  \expandafter\def\csname UTFviii@undefined@err\endcsname#1{?}
\else
  \usepackage{mathptmx}
  \usepackage[no-math]{fontspec}
  \IfFontExistsTF{STIXGeneral}{\setmainfont{STIXGeneral}}{\IfFontExistsTF{Times New Roman}{\setmainfont{Times New Roman}}{}}
  \IfFontExistsTF{DejaVu Sans Mono}{\setmonofont[Scale=0.85]{DejaVu Sans Mono}}{}
  \newcommand\cyrillic[1]{#1}
\fi
)";

/// Each symbol, then its name in mathematics.
constexpr auto symbols =
    "− - × \\times · \\cdot → \\rightarrow ← \\leftarrow ≤ \\leq ≥ \\geq ≈ \\approx ≠ \\neq ∞ \\infty ± \\pm √ \\surd "
    "′ ' ‖ \\| ∑ \\Sigma ∂ \\partial ∇ \\nabla ∈ \\in α \\alpha β \\beta γ \\gamma δ \\delta ε \\varepsilon ζ \\zeta "
    "η \\eta θ \\theta ι \\iota κ \\kappa λ \\lambda μ \\mu ν \\nu ξ \\xi π \\pi ρ \\rho σ \\sigma τ \\tau υ \\upsilon "
    "φ \\varphi χ \\chi ψ \\psi ω \\omega Γ \\Gamma Δ \\Delta Θ \\Theta Λ \\Lambda Ξ \\Xi Π \\Pi Σ \\Sigma Φ \\Phi "
    "Ψ \\Psi Ω \\Omega";

QHash<QChar, QString> makeEscapes()
{
    QHash<QChar, QString> escapes{
        {'\\', R"(\textbackslash{})"}, {'^', R"(\textasciicircum{})"}, {'~', R"(\textasciitilde{})"},
        {'<', R"(\textless{})"},       {'>', R"(\textgreater{})"},     {'|', R"(\textbar{})"},
        {'"', R"(\textquotedbl{})"},   {'`', R"(\textasciigrave{})"},  {'\'', R"(\textquotesingle{})"}};
    for (const QChar c : QString("#$%&_{}"))
        escapes[c] = QString('\\') + c;
    // At the start of a line these would be taken for options of the \\ before them.
    for (const QChar c : QString("[]*"))
        escapes[c] = QString('{') + c + '}';
    const QStringList words = QString(symbols).split(' ');
    for (qsizetype i = 0; i < words.size(); i += 2)
        escapes[words[i][0]] = R"(\ensuremath{)" + words[i + 1] + '}';
    return escapes;
}

QString escaped(const QString& text)
{
    static const QHash<QChar, QString> escapes = makeEscapes();
    QString result;
    bool inCyrillic = false;
    for (const QChar c : text.normalized(QString::NormalizationForm_C)) {
        if (const bool cyrillic = c.script() == QChar::Script_Cyrillic; cyrillic != std::exchange(inCyrillic, cyrillic))
            result += cyrillic ? R"(\cyrillic{)" : "}";
        if ((c == '-' || c == ',') && result.endsWith(c))
            result += R"({\kern0pt})"; // or the pair would become a dash or a quotation mark
        result += c.isSpace() || c.category() == QChar::Other_Control ? " " : escapes.value(c, c);
    }
    return inCyrillic ? result + '}' : result;
}

} // namespace

QString texText(const figure::Text& text)
{
    QString result;
    for (const figure::Span& span : text) {
        if (span.isFormula) {
            result += '$' + tex::toTex(tex::parse(span.text).root, escaped) + "{}$"; // never $$, even if it is empty
            continue;
        }
        QString part = escaped(span.text);
        if (span.italic)
            part = R"(\textit{)" + part + '}';
        if (span.bold)
            part = R"(\textbf{)" + part + '}';
        if (span.level != 0)
            part = (span.level > 0 ? R"(\textsuperscript{)" : R"(\textsubscript{)") + part + '}';
        result += part;
    }
    return result;
}

QString texText(const QString& text)
{
    return texText(figure::markedUp(text));
}

QByteArray texDocument(const QString& preamble, const QString& body)
{
    // The Cyrillic fonts are not part of every installation, so they are asked for only when needed.
    const QString encodings = body.contains(R"(\cyrillic{)") ? "T2A,T1" : "T1";
    return (QString(opening).arg(encodings) + preamble + "\\begin{document}\n" + body + "\\end{document}\n").toUtf8();
}

} // namespace pursuit
