#include "core/tex/writer.h"

#include "core/tex/symbols.h"

#include <QHash>
#include <QRegularExpression>

namespace pursuit::tex {
namespace {

// NOLINTBEGIN(misc-no-recursion): a formula is a tree, of limited depth

struct TexWriter {
    const std::function<QString(const QString&)>& escaped;

    /// A space parts a command from a letter.
    static void append(QString& text, const QString& more)
    {
        static const QRegularExpression endsInCommand(R"(\\[A-Za-z]+$)");
        constexpr qsizetype longestCommand = 24;
        if (!more.isEmpty() && more[0].isLetter() && text.right(longestCommand).contains(endsInCommand))
            text += ' ';
        text += more;
    }

    QString inside(const Node& node) const
    {
        if (node.kind != Node::Kind::Row)
            return (*this)(node);
        QString text;
        for (const Node& part : node.parts)
            append(text, (*this)(part));
        return text;
    }

    QString braced(const Node& node) const { return '{' + inside(node) + '}'; }

    static QString symbol(const Node& node)
    {
        const bool isPlain = node.spelling.size() == 1 && node.spelling[0].isLetterOrNumber();
        const bool isTurned = isPlain && node.italic != node.text[0].isLetter();
        QString command;
        if (node.bold)
            command = isPlain && !node.italic ? R"(\mathbf)" : R"(\boldsymbol)";
        else if (isTurned)
            command = node.italic ? R"(\mathit)" : R"(\mathrm)";
        else if (node.spelling.startsWith('^') || node.spelling.startsWith(":="))
            return node.role == Role::Relation ? node.spelling : "{{}" + node.spelling + '}';
        return command.isEmpty() ? node.spelling : command + '{' + node.spelling + '}';
    }

    /// Whatever TeX or Markdown would take for markup is written as a symbol between the words.
    QString words(const Node& node) const
    {
        static const QRegularExpression piece(R"(([<>|&\\{}$%#_*\[\]])|([~^`\p{Cc}])|[^<>|&\\{}$%#_*\[\]~^`\p{Cc}]+)");
        QString command = node.italic ? R"(\textit{)" : R"(\text{)";
        if (node.bold)
            command = R"(\textbf{)";
        QString text;
        for (const QRegularExpressionMatch& match : piece.globalMatch(node.text)) {
            if (match.hasCaptured(1))
                text += '{' + symbolOf(match.captured()).spelling + '}';
            else
                text += command + (match.hasCaptured(2) ? " " : escaped(match.captured())) + '}';
        }
        return text.count('}') == 1 ? text : '{' + text + '}';
    }

    QString scripts(const Node& node) const
    {
        const Node& base = node.parts[0];
        const Node& below = node.parts[1];
        const Node& above = node.parts[2];
        if (!node.spelling.isEmpty() && node.text.isEmpty() && (below.isEmpty() || above.isEmpty()))
            return node.spelling + braced(node.spelling == R"(\underset)" ? below : above) + braced(base);
        return (base.kind == Node::Kind::Scripts ? braced(base) : (*this)(base)) +
               (below.isEmpty() ? QString() : '_' + braced(below)) + QString(node.text.size(), '\'') +
               (above.isEmpty() ? QString() : '^' + braced(above));
    }

    QString grid(const Node& node) const
    {
        QStringList lines;
        for (const Node& line : node.parts) {
            QStringList cells;
            for (const Node& cell : line.parts)
                cells << inside(cell);
            lines << (line.isRuled ? R"(\hline )" : "") + cells.join(" & ");
        }
        return R"(\begin{)" + node.spelling + '}' + (node.spelling == "array" ? '{' + node.text + '}' : QString()) +
               lines.join(R"( \\ )") + R"(\end{)" + node.spelling + '}';
    }

    QString operator()(const Node& node) const
    {
        const QList<Node>& parts = node.parts;
        switch (node.kind) {
        case Node::Kind::Row:
            return braced(node);
        case Node::Kind::Symbol:
            return symbol(node);
        case Node::Kind::Words:
            return words(node);
        case Node::Kind::Fraction:
            return node.spelling + braced(parts[0]) + braced(parts[1]);
        case Node::Kind::Root:
            return R"(\sqrt)" + (parts[1].isEmpty() ? QString() : '[' + inside(parts[1]) + ']') + braced(parts[0]);
        case Node::Kind::Scripts:
            return scripts(node);
        case Node::Kind::Accent:
            return node.spelling + braced(parts[0]);
        case Node::Kind::Fenced: {
            QString text = R"(\left)" + parts[0].spelling;
            append(text, inside(parts[1]));
            return text + R"(\right)" + parts[2].spelling;
        }
        case Node::Kind::Grid:
            return grid(node);
        default:
            return node.spelling;
        }
    }
};

/// In brackets, unless it is one word or number.
QString plainOperand(const Node& node)
{
    const QString text = toPlain(node);
    return std::ranges::all_of(text, [](QChar c) { return c.isLetterOrNumber() || c == '.'; }) ? text
                                                                                               : '(' + text + ')';
}

QString plainScript(const Node& script, bool isRaised)
{
    const QString ordinary = isRaised ? "0123456789+−" : "0123456789+−nij";
    const QString small = isRaised ? "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻" : "₀₁₂₃₄₅₆₇₈₉₊₋ₙᵢⱼ";
    QString text = toPlain(script).remove(' ');
    if (!std::ranges::all_of(text, [&](QChar c) { return ordinary.contains(c); }))
        return (isRaised ? '^' : '_') + plainOperand(script);
    for (QChar& c : text)
        c = small[ordinary.indexOf(c)];
    return text;
}

QString plainRow(const Node& row)
{
    QString text;
    Role last = Role::Open;
    for (const Node& part : row.parts) {
        const bool followsValue = last == Role::Ordinary || last == Role::Close;
        const bool isSign = part.role == Role::Relation || (part.role == Role::Binary && followsValue);
        if (isSign || (last == Role::Operator && part.role == Role::Ordinary && part.kind != Node::Kind::Fenced))
            text += ' ';
        text += toPlain(part) + (isSign || part.role == Role::Punctuation ? " " : "");
        last = part.kind == Node::Kind::Style ? last : part.role;
    }
    return text.replace("  ", " ");
}

QString accented(const QString& text, const QString& accent)
{
    static const QHash<QString, char16_t> marks{{"hat", 0x302}, {"tilde", 0x303}, {"bar", 0x304},
                                                {"dot", 0x307}, {"ddot", 0x308},  {"vec", 0x20d7}};
    return text.size() == 1 && marks.contains(accent) ? text + marks[accent] : accent + '(' + text + ')';
}

} // namespace

QString toTex(const Node& formula, const std::function<QString(const QString&)>& escaped)
{
    return TexWriter{escaped}.inside(formula);
}

QStringList breakablePieces(const Node& formula)
{
    QStringList pieces;
    Node piece;
    Node style;
    int depth = 0;
    Role last = Role::Open;
    for (const Node& part : formula.parts) {
        const bool isSign = part.role == Role::Relation || (part.role == Role::Binary && part.text != u"·");
        if (isSign && depth <= 0 && (last == Role::Ordinary || last == Role::Close))
            pieces << toTex(std::exchange(piece, {.parts = {style, {}}})); // the empty group keeps the sign's spaces
        depth += static_cast<int>(part.role == Role::Open) - static_cast<int>(part.role == Role::Close);
        if (part.kind == Node::Kind::Style)
            style = part;
        else
            last = part.role;
        piece.parts.push_back(part);
    }
    return pieces << toTex(piece);
}

QString toPlain(const Node& formula)
{
    const QList<Node>& parts = formula.parts;
    switch (formula.kind) {
    case Node::Kind::Row:
        return plainRow(formula);
    case Node::Kind::Space:
        return formula.size > 0.2 ? " " : "";
    case Node::Kind::Fraction:
        return formula.spelling == R"(\binom)" ? "C(" + toPlain(parts[0]) + ", " + toPlain(parts[1]) + ')'
                                               : plainOperand(parts[0]) + '/' + plainOperand(parts[1]);
    case Node::Kind::Root:
        return plainScript(parts[1], true) + "√" + plainOperand(parts[0]);
    case Node::Kind::Scripts:
        return toPlain(parts[0]) + plainScript(parts[1], false) + formula.text + plainScript(parts[2], true);
    case Node::Kind::Accent:
        return accented(toPlain(parts[0]), formula.spelling.mid(1));
    case Node::Kind::Fenced:
        return parts[0].text + toPlain(parts[1]) + parts[2].text;
    case Node::Kind::Grid: {
        QStringList lines;
        for (const Node& line : parts) {
            QStringList cells;
            std::ranges::transform(line.parts, std::back_inserter(cells), toPlain);
            lines << cells.join(formula.spelling == "array" ? ", " : " ").simplified();
        }
        return lines.join("; ");
    }
    default:
        return formula.text;
    }
}

// NOLINTEND(misc-no-recursion)

} // namespace pursuit::tex
