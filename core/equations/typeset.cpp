#include "core/equations/typeset.h"

#include "core/base/tr.h"
#include "core/tex/symbols.h"

#include <QRegularExpression>

namespace pursuit::equations {
namespace {

using formula::Expression;
using formula::Op;

/// How tightly a typeset part holds together. One that is looser than its place needs gets brackets.
enum class Binding { Choice, Or, And, Comparison, Sum, Product, Fraction, Power, Atom };

struct Part {
    QString tex;
    Binding binding = Binding::Atom;
    bool startsWithDigit = false;
    bool hasWord = false; ///< A name of several letters, which a space alone would not part from the next.
    QStringList cases;
};

QString bracketed(const QString& tex)
{
    return R"(\left()" + tex + R"(\right))";
}

QString wordOf(const QString& words)
{
    return R"(\text{)" + words + '}';
}

Part namePart(const QString& typed)
{
    static const QRegularExpression parts(R"(^(.+?)(?:_(.+?)|([0-9]+))?('*)$)");
    const QRegularExpressionMatch match = parts.match(typed);
    const auto letters = [](QString name, const QString& face) {
        if (QString letter = tex::greekLetter(name); !letter.isEmpty())
            return letter;
        return name.size() == 1 && name != "_" ? name : face + '{' + name.replace('_', R"(\_)") + '}';
    };
    QString tex = letters(match.captured(1), R"(\mathit)");
    const bool isWord = tex.size() > 1;
    if (const QString index = match.captured(2) + match.captured(3); !index.isEmpty())
        tex += "_{" + letters(index, R"(\mathrm)") + '}';
    return {.tex = tex + match.captured(4), .hasWord = isWord};
}

Part numberPart(const QString& typed)
{
    if (typed.front().isLetter())
        return namePart(typed.toLower());
    const QStringList halves = typed.toLower().replace(',', "{,}").split('e');
    if (halves.size() == 1)
        return {halves[0], Binding::Atom, true};
    const QString power = "10^{" + QString::number(halves[1].toInt()) + '}';
    return {halves[0] == "1" ? power : halves[0] + R"({\times})" + power, Binding::Product, true};
}

class Typesetter {
public:
    explicit Typesetter(const Expression& tree) : mTree(tree)
    {
        for (const Expression::Node& node : tree.nodes)
            mParts.push_back(partOf(node));
    }

    const Part& whole() const { return mParts.back(); }

private:
    const Part& operand(const Expression::Node& node, std::size_t index) const { return mParts[node.operands[index]]; }

    static Part within(const Part& part, Binding loosest)
    {
        return part.binding < loosest ? Part{bracketed(part.tex)} : part;
    }

    Part infix(const Expression::Node& node, const QString& sign, Binding binding) const
    {
        const auto tighter = static_cast<Binding>(static_cast<int>(binding) + 1);
        const Part left = within(operand(node, 0), binding == Binding::Comparison ? tighter : binding);
        return {left.tex + sign + within(operand(node, 1), tighter).tex, binding, left.startsWithDigit};
    }

    Part product(const Expression::Node& node) const
    {
        const bool isSigned = mTree.nodes[node.operands[0]].op == Op::Negate;
        const Part left = isSigned ? operand(node, 0) : within(operand(node, 0), Binding::Product);
        const Part right = within(operand(node, 1), Binding::Product);
        const bool needsDot =
            right.startsWithDigit || right.binding == Binding::Fraction || left.hasWord || right.hasWord;
        return {left.tex + (needsDot ? "·" : " ") + right.tex, Binding::Product, left.startsWithDigit, right.hasWord};
    }

    Part choice(const Expression::Node& node) const
    {
        const Part& otherwise = operand(node, 2);
        Part part{.binding = Binding::Choice, .cases = otherwise.cases};
        if (part.cases.empty())
            part.cases << otherwise.tex + '&' + wordOf(Tr::tr("otherwise"));
        part.cases.prepend(operand(node, 1).tex + '&' + operand(node, 0).tex);
        part.tex = R"(\begin{cases})" + part.cases.join(R"(\\ )") + R"(\end{cases})";
        return part;
    }

    Part call(const Expression::Node& node) const
    {
        QString arguments = operand(node, 0).tex;
        if (node.operands[1] != Expression::none)
            arguments += ',' + operand(node, 1).tex;
        return {(node.op == Op::ValueAt ? namePart(node.text).tex : R"(\operatorname{)" + node.text + '}') +
                bracketed(arguments)};
    }

    static QString relationOf(Op op)
    {
        const QMap<Op, QString> signs{{Op::Less, "<"},           {Op::LessOrEqual, "≤"}, {Op::Greater, ">"},
                                      {Op::GreaterOrEqual, "≥"}, {Op::Equal, "="},       {Op::NotEqual, "≠"}};
        return signs[op];
    }

    Part partOf(const Expression::Node& node) const
    {
        const auto inner = [&](Binding loosest) { return within(operand(node, 0), loosest).tex; };
        switch (node.op) {
        case Op::Number:
            return numberPart(node.text);
        case Op::Name:
            return namePart(node.text);
        case Op::Negate:
            return {'-' + inner(Binding::Product), Binding::Sum, false, operand(node, 0).hasWord};
        case Op::Add:
        case Op::Subtract:
            return infix(node, node.op == Op::Add ? "+" : "-", Binding::Sum);
        case Op::Multiply:
            return product(node);
        case Op::Divide:
            return {R"(\frac{)" + operand(node, 0).tex + "}{" + operand(node, 1).tex + '}', Binding::Fraction};
        case Op::Power:
            return {inner(Binding::Atom) + "^{" + operand(node, 1).tex + '}', Binding::Power,
                    operand(node, 0).startsWithDigit};
        case Op::Sqrt:
            return {R"(\sqrt{)" + operand(node, 0).tex + '}', Binding::Power};
        case Op::Abs:
            return {R"(\left|)" + operand(node, 0).tex + R"(\right|)"};
        case Op::Degrees:
            return {inner(Binding::Atom) + "°", Binding::Power, operand(node, 0).startsWithDigit};
        case Op::Not:
            return {wordOf("not ") + inner(Binding::Sum), Binding::Comparison};
        case Op::Or:
            return infix(node, wordOf(" or "), Binding::Or);
        case Op::And: {
            if (!node.isChained)
                return infix(node, wordOf(" and "), Binding::And);
            const Expression::Node& last = mTree.nodes[node.operands[1]];
            return {operand(node, 0).tex + relationOf(last.op) + within(operand(last, 1), Binding::Sum).tex,
                    Binding::Comparison, operand(node, 0).startsWithDigit};
        }
        case Op::Select:
            return choice(node);
        default:
            return isComparison(node.op) ? infix(node, relationOf(node.op), Binding::Comparison) : call(node);
        }
    }

    const Expression& mTree;
    std::vector<Part> mParts;
};

} // namespace

QString texOfName(const QString& name)
{
    return namePart(name).tex;
}

QString texOf(const Expression& expression)
{
    return Typesetter(expression).whole().tex;
}

QString texOf(const Statement& statement)
{
    QStringList sides;
    for (const Expression& side : statement.trees) {
        const Part part = Typesetter(side).whole();
        const bool isLoose = part.binding < Binding::Sum && part.cases.empty() && statement.trees.size() > 1;
        sides << (isLoose ? bracketed(part.tex) : part.tex);
    }
    return sides.join('=');
}

} // namespace pursuit::equations
