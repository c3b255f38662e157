// TeX's rules for sizes, spaces and scripts, simplified. See appendix G of Knuth's TeXbook.

#include "core/figure/math_box.h"
#include "core/tex/parser.h"

#include <QHash>

namespace pursuit::figure {
namespace {

using tex::Node;
using tex::Role;

enum class MathStyle { Display, Text, Script, ScriptScript };

double sizeIn(MathStyle style)
{
    return std::array{1.0, 1.0, 0.72, 0.56}.at(static_cast<std::size_t>(style));
}

MathStyle scriptStyle(MathStyle style)
{
    return style < MathStyle::Script ? MathStyle::Script : MathStyle::ScriptScript;
}

/// In ems. In scripts, only a function's name has any.
double spaceBetween(Role left, Role right, MathStyle style)
{
    const auto either = [&](Role role) { return left == role || right == role; };
    if (either(Role::Operator) && (either(Role::Ordinary) || left == Role::Close || left == right))
        return 0.167;
    if (style >= MathStyle::Script || left == Role::Open || right == Role::Close || right == Role::Punctuation)
        return 0;
    if (either(Role::Relation))
        return left == right ? 0 : 0.278;
    if (either(Role::Binary))
        return 0.222;
    return left == Role::Punctuation ? 0.167 : 0;
}

/// A sign with nothing to one side of it, as in −1, is no operator.
std::vector<Role> rolesOf(const QList<Node>& row)
{
    std::vector<Role> roles;
    Role last = Role::Open;
    for (const Node& part : row) {
        const bool isLone =
            part.role == Role::Binary && ((last != Role::Ordinary && last != Role::Close) || &part == &row.back());
        roles.push_back(isLone ? Role::Ordinary : part.role);
        if (part.kind != Node::Kind::Space && part.kind != Node::Kind::Style)
            last = roles.back();
    }
    return roles;
}

/// How far a subscript tucks in under it.
double leanOf(const Node& base, MathStyle style)
{
    if (base.role == Role::Operator && !base.takesLimits && !base.text.isEmpty() && !base.text[0].isLetter())
        return style == MathStyle::Display ? 0.55 : 0.3; // an integral
    return base.text == u"f" ? 0.17 : 0.02;
}

// NOLINTBEGIN(misc-no-recursion): a formula is a tree, of limited depth

/// Whether it is one letter no taller than an x.
bool isShortLetter(const Node& node)
{
    if (node.kind == Node::Kind::Row)
        return node.parts.size() == 1 && isShortLetter(node.parts[0]);
    return node.kind == Node::Kind::Symbol && node.text.size() == 1 &&
           QString("acegmnopqrsuvwxyzαγεϵηικμνοπρστυφχω").contains(node.text);
}

/// Each function gives a box in the ems of its own style.
struct MathSetter {
    const std::function<double(const Span&)>& widthOf;

    MathBox lettering(const Span& span) const
    {
        // An italic f leans out on both sides.
        const bool leans = span.italic && span.text == u"f";
        const double before = leans ? 0.14 : 0;
        const double after = (span.italic ? 0.035 : 0) + (leans ? 0.13 : 0);
        return {before + widthOf(span) + after, 0.7, 0.22, {{.at = {before, 0}, .span = span}}};
    }

    /// In `inner` style, in the ems of `outer`.
    MathBox scaled(const Node& node, MathStyle inner, MathStyle outer) const
    {
        MathBox box;
        box.place((*this)(node, inner), {}, sizeIn(inner) / sizeIn(outer));
        return box;
    }

    MathBox symbol(const Node& node, MathStyle style) const
    {
        MathBox box = lettering({.text = node.text, .italic = node.italic, .bold = node.bold});
        if (node.text == u"|") { // the font's bar stands on the baseline, and leaves no room
            box.width += 0.08;
            box.glyphs[0].at = {0.04, 0};
        }
        if (node.role != Role::Operator || node.text[0].isLetter())
            return box;
        const bool isIntegral = !node.takesLimits;
        const double displayed = isIntegral ? 1.7 : 1.3;
        const double size = style == MathStyle::Display ? displayed : 0.95;
        box.width += isIntegral ? 0.2 : 0;
        box.ascent = isIntegral ? 0.83 : 0.77;
        box.descent = isIntegral ? 0.32 : 0.26;
        MathBox large;
        large.place(box, {0, MathBox::axis * (size - 1)}, size);
        return large;
    }

    MathBox row(const Node& node, MathStyle style) const
    {
        MathBox box;
        const std::vector<Role> roles = rolesOf(node.parts);
        Role last = Role::Open;
        double pen = 0;
        for (qsizetype i = 0; i < node.parts.size(); ++i) {
            Node part = node.parts[i];
            if (part.kind == Node::Kind::Style && style < MathStyle::Script)
                style = part.spelling == R"(\displaystyle)" ? MathStyle::Display : MathStyle::Text;
            pen += part.kind == Node::Kind::Space ? part.size : 0;
            if (part.kind == Node::Kind::Space || part.kind == Node::Kind::Style)
                continue;
            const bool isFenced = part.kind == Node::Kind::Fenced;
            pen += spaceBetween(last, isFenced ? Role::Open : roles[i], style);
            last = isFenced ? Role::Close : roles[i];
            // A number or a word is one run of glyphs, so that a PDF can be searched for it.
            const auto joins = [&](const Node& other) {
                return other.kind == Node::Kind::Symbol && other.role == Role::Ordinary && !other.italic &&
                       other.bold == part.bold && (other.text[0].isLetterOrNumber() || other.text == u".");
            };
            while (joins(part) && i + 1 < node.parts.size() && joins(node.parts[i + 1]))
                part.text += node.parts[++i].text;
            const MathBox set = (*this)(part, style);
            box.place(set, {pen, 0});
            pen += set.width;
        }
        box.width = std::max(pen, 0.0);
        return box;
    }

    MathBox fraction(const Node& node, MathStyle style) const
    {
        const bool isFull =
            node.spelling == R"(\dfrac)" || (style == MathStyle::Display && node.spelling != R"(\tfrac)");
        const MathStyle inner = isFull ? std::max(style, MathStyle::Text) : scriptStyle(style);
        const MathBox above = scaled(node.parts[0], inner, style);
        const MathBox below = scaled(node.parts[1], inner, style);
        const double clearance = isFull ? 0.11 : 0.06;
        constexpr double margin = 0.16;
        MathBox box{std::max(above.width, below.width) + 2 * margin};
        box.place(above, {(box.width - above.width) / 2, -MathBox::axis - clearance - above.descent});
        box.place(below, {(box.width - below.width) / 2, -MathBox::axis + 1.4 * clearance + below.ascent});
        if (node.spelling == R"(\binom)")
            return fenced("(", box, ")");
        box.strokes.push_back({{margin * 0.7, -MathBox::axis}, {box.width - margin * 0.7, -MathBox::axis}});
        return box;
    }

    MathBox scripts(const Node& node, MathStyle style) const
    {
        MathBox box = (*this)(node.parts[0], style);
        const MathBox below = scaled(node.parts[1], scriptStyle(style), style);
        const MathBox above = scaled(node.parts[2], scriptStyle(style), style);
        if (node.text.isEmpty() &&
            (!node.spelling.isEmpty() || (node.parts[0].takesLimits && style == MathStyle::Display))) {
            MathBox stack{std::max({box.width, below.width, above.width})};
            const double top = node.role == Role::Relation ? 0.4 : box.ascent;
            stack.place(box, {(stack.width - box.width) / 2, 0});
            stack.place(above, {(stack.width - above.width) / 2, -top - 0.04 - above.descent});
            stack.place(below, {(stack.width - below.width) / 2, box.descent + 0.08 + below.ascent});
            return stack;
        }
        const double right = box.width;
        const double rise = std::max({box.ascent - 0.33, above.descent + 0.2, 0.37});
        double drop = std::max({box.descent - 0.06, below.ascent - 0.36, 0.17});
        if (above.width > 0) // the two must not touch
            drop = std::max(drop, below.ascent + above.descent - rise + 0.02);
        constexpr double primeWidth = 0.2;
        for (qsizetype prime = 0; prime < node.text.size(); ++prime)
            box.place(lettering({"′"}), {right + primeWidth * static_cast<double>(prime), 0});
        if (above.width > 0)
            box.place(above, {box.width + 0.02, -rise});
        if (below.width > 0)
            box.place(below, {right - leanOf(node.parts[0], style), drop});
        box.width += 0.02;
        return box;
    }

    MathBox accent(const Node& node, MathStyle style) const
    {
        static const QHash<QString, QString> glyphs{{"hat", "ˆ"},   {"tilde", "˜"}, {"widetilde", "˜"}, {"bar", "¯"},
                                                    {"dot", "˙"},   {"ddot", "¨"},  {"check", "ˇ"},     {"breve", "˘"},
                                                    {"acute", "´"}, {"grave", "`"}};
        constexpr double xHeight = 0.46;
        MathBox box = (*this)(node.parts[0], style);
        const QString name = node.spelling.mid(1);
        const double top = isShortLetter(node.parts[0]) ? xHeight : box.ascent;
        const double lean = box.glyphs.size() == 1 && box.glyphs[0].span.italic ? 0.12 * top : 0;
        const double y = -top - 0.14;
        const double end = box.width + lean;
        if (glyphs.contains(name)) {
            const Span mark{glyphs[name]};
            box.glyphs.push_back({.at = {(box.width - widthOf(mark)) / 2 + lean, xHeight - top}, .span = mark});
        } else if (name == u"underline") {
            box.strokes.push_back({{0, box.descent}, {box.width, box.descent}});
        } else if (name == u"widehat") {
            box.strokes.push_back({{lean, y + 0.04}, {(lean + end) / 2, y - 0.1}, {end, y + 0.04}});
        } else {
            box.strokes.push_back({{lean + 0.03, y}, {end - 0.03, y}});
            if (name != u"overline")
                box.strokes.push_back({{end - 0.15, y - 0.07}, {end - 0.03, y}, {end - 0.15, y + 0.07}});
        }
        box.ascent = std::max(box.ascent, name == u"underline" ? 0 : top + 0.24);
        return box;
    }

    /// Around what is no taller than a line, the font's own brackets do.
    MathBox fenced(const QString& open, const MathBox& inner, const QString& close) const
    {
        const double half = std::max(inner.ascent - MathBox::axis, inner.descent + MathBox::axis);
        const auto side = [&](const QString& shape) {
            return half < 0.68 && !shape.isEmpty() ? symbol({.text = shape}, MathStyle::Text)
                                                   : tallBracket(shape, half + 0.02);
        };
        return side(open) << inner << side(close);
    }

    MathBox grid(const Node& node, MathStyle style) const
    {
        const bool isAligned = node.spelling == u"aligned";
        std::vector<std::vector<MathBox>> rows;
        QList<std::size_t> ruled;
        for (const Node& line : node.parts) {
            if (line.isRuled)
                ruled << rows.size();
            std::vector<MathBox>& cells = rows.emplace_back();
            for (Node cell : line.parts) {
                if (isAligned && cells.size() % 2 == 1) // so that a sign at its start keeps its spaces
                    cell.parts.emplace(cell.parts.begin());
                cells.push_back(row(cell, isAligned ? style : std::max(style, MathStyle::Text)));
            }
        }
        return gridOf(rows, node.text, ruled, !isAligned);
    }

    MathBox operator()(const Node& node, MathStyle style) const
    {
        switch (node.kind) {
        case Node::Kind::Row:
            return row(node, style);
        case Node::Kind::Symbol:
        case Node::Kind::Words:
            return symbol(node, style);
        case Node::Kind::Fraction:
            return fraction(node, style);
        case Node::Kind::Root:
            return radical((*this)(node.parts[0], style), scaled(node.parts[1], MathStyle::ScriptScript, style));
        case Node::Kind::Scripts:
            return scripts(node, style);
        case Node::Kind::Accent:
            return accent(node, style);
        case Node::Kind::Bracket:
            return tallBracket(node.text, node.size / 2);
        case Node::Kind::Fenced:
            return fenced(node.parts[0].text, (*this)(node.parts[1], style), node.parts[2].text);
        case Node::Kind::Grid:
            return grid(node, style);
        default:
            return {std::max(node.size, 0.0)};
        }
    }
};

// NOLINTEND(misc-no-recursion)

} // namespace

MathBox typeset(const QString& source, const std::function<double(const Span&)>& widthOf)
{
    return MathSetter{widthOf}(tex::parse(source).root, MathStyle::Text);
}

} // namespace pursuit::figure
