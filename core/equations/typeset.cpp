#include "core/equations/typeset.h"

#include "core/base/tr.h"

#include <QRegularExpression>

namespace pursuit::equations {
namespace {

using figure::MathBox;
using formula::Expression;
using formula::Op;

/// How tightly a typeset part holds together. One that is looser than its place needs gets brackets.
enum class Binding { Choice, Or, And, Comparison, Sum, Product, Fraction, Power, Atom };

struct Part {
    std::vector<MathBox> pieces;
    Binding binding = Binding::Atom;
    bool startsWithDigit = false;
    bool hasWord = false; ///< A name of several letters, which a space alone would not part from the next.
    std::vector<std::pair<MathBox, MathBox>> cases;

    MathBox whole() const
    {
        MathBox box;
        for (const MathBox& piece : pieces)
            box << piece;
        return box;
    }
};

class Typesetter {
public:
    explicit Typesetter(const figure::Metrics& metrics) : mMetrics(metrics) {}

    /// With the space that a sign has on either side.
    MathBox sign(const QString& text) const
    {
        return figure::mathSpace(0.24) << upright(text) << figure::mathSpace(0.24);
    }

    Part set(const Expression& tree)
    {
        mTree = &tree;
        mParts.clear();
        for (const Expression::Node& node : tree.nodes)
            mParts.push_back(partOf(node));
        return mParts.back();
    }

private:
    MathBox upright(const QString& text) const { return lettering({text}, mMetrics); }
    const Part& operand(const Expression::Node& node, std::size_t index) const { return mParts[node.operands[index]]; }

    static Part within(const Part& part, Binding loosest)
    {
        return part.binding < loosest ? Part{{fenced(part.whole(), '(', ')')}} : part;
    }

    Part name(const QString& typed) const
    {
        static const QRegularExpression parts(R"(^(.+?)(?:_(.+?)|([0-9]+))?('*)$)");
        const QRegularExpressionMatch match = parts.match(typed);
        const QString greek = flattened(figure::markedUp("$\\" + match.captured(1) + '$'));
        const QString stem = greek.size() == 1 && greek[0].isLetter() ? greek : match.captured(1);
        MathBox box = lettering({stem, true}, mMetrics);
        if (const QString index = match.captured(2) + match.captured(3); !index.isEmpty())
            box = withSubscript(box, lettering({index, index.size() == 1 && index[0].isLetter()}, mMetrics));
        constexpr double primeKern = 0.07;
        for (qsizetype prime = 0; prime < match.capturedLength(4); ++prime)
            box.place(upright("′"), {box.width - (prime > 0 ? 2 : 0) * primeKern, 0});
        return {.pieces = {box}, .hasWord = stem.size() > 1};
    }

    Part number(const QString& typed) const
    {
        if (typed.front().isLetter())
            return name(typed.toLower());
        const QStringList halves = typed.toLower().split('e');
        if (halves.size() == 1)
            return {{upright(typed)}, Binding::Atom, true};
        const QString exponent = QString::number(halves[1].toInt()).replace('-', u'−');
        return {{withSuperscript(upright(halves[0] + "×10"), upright(exponent))}, Binding::Product, true};
    }

    static Part joined(const Part& left, MathBox between, const Part& right, Binding binding)
    {
        Part part{left.pieces, binding, left.startsWithDigit};
        part.pieces.push_back(between << right.pieces.front());
        part.pieces.insert(part.pieces.end(), right.pieces.begin() + 1, right.pieces.end());
        return part;
    }

    Part infix(const Expression::Node& node, const QString& text, Binding binding) const
    {
        const auto tighter = static_cast<Binding>(static_cast<int>(binding) + 1);
        const Part left = within(operand(node, 0), binding == Binding::Comparison ? tighter : binding);
        return joined(left, sign(text), within(operand(node, 1), tighter), binding);
    }

    Part product(const Expression::Node& node) const
    {
        const bool isSigned = mTree->nodes[node.operands[0]].op == Op::Negate;
        const Part left = isSigned ? operand(node, 0) : within(operand(node, 0), Binding::Product);
        const Part right = within(operand(node, 1), Binding::Product);
        const bool needsDot =
            right.startsWithDigit || right.binding == Binding::Fraction || left.hasWord || right.hasWord;
        const MathBox between =
            needsDot ? figure::mathSpace(0.1) << upright("·") << figure::mathSpace(0.1) : figure::mathSpace(0.1);
        return {{left.whole() << between << right.whole()}, Binding::Product, left.startsWithDigit, right.hasWord};
    }

    Part choice(const Expression::Node& node) const
    {
        const Part& otherwise = operand(node, 2);
        Part part{.binding = Binding::Choice, .cases = otherwise.cases};
        if (part.cases.empty())
            part.cases.emplace_back(otherwise.whole(), upright(Tr::tr("otherwise")));
        part.cases.emplace(part.cases.begin(), operand(node, 1).whole(), operand(node, 0).whole());
        part.pieces = {fenced(columns(part.cases), '{', ' ')};
        return part;
    }

    Part call(const Expression::Node& node) const
    {
        MathBox arguments = operand(node, 0).whole();
        if (node.operands[1] != Expression::none)
            arguments << upright(", ") << operand(node, 1).whole();
        const bool isValue = node.op == Op::ValueAt;
        MathBox box = isValue ? name(node.text).whole() : figure::mathSpace(0.06) << upright(node.text);
        return {{box << fenced(arguments, '(', ')')}};
    }

    static QString relationOf(Op op)
    {
        const QMap<Op, QString> signs{{Op::Less, "<"},           {Op::LessOrEqual, "≤"}, {Op::Greater, ">"},
                                      {Op::GreaterOrEqual, "≥"}, {Op::Equal, "="},       {Op::NotEqual, "≠"}};
        return signs[op];
    }

    Part partOf(const Expression::Node& node) const
    {
        const auto inner = [&](Binding loosest) { return within(operand(node, 0), loosest).whole(); };
        switch (node.op) {
        case Op::Number:
            return number(node.text);
        case Op::Name:
            return name(node.text);
        case Op::Negate:
            return {{upright("−") << inner(Binding::Product)}, Binding::Sum, false, operand(node, 0).hasWord};
        case Op::Add:
        case Op::Subtract:
            return infix(node, node.op == Op::Add ? "+" : "−", Binding::Sum);
        case Op::Multiply:
            return product(node);
        case Op::Divide:
            return {{fraction(operand(node, 0).whole(), operand(node, 1).whole())}, Binding::Fraction};
        case Op::Power:
            return {{withSuperscript(inner(Binding::Atom), operand(node, 1).whole())},
                    Binding::Power,
                    operand(node, 0).startsWithDigit};
        case Op::Sqrt:
            return {{radical(operand(node, 0).whole())}, Binding::Power};
        case Op::Abs:
            return {{fenced(operand(node, 0).whole(), '|', '|')}};
        case Op::Degrees:
            return {{inner(Binding::Atom) << upright("°")}, Binding::Power, operand(node, 0).startsWithDigit};
        case Op::Not:
            return {{upright("not ") << inner(Binding::Sum)}, Binding::Comparison};
        case Op::Or:
            return infix(node, "or", Binding::Or);
        case Op::And: {
            if (!node.isChained)
                return infix(node, "and", Binding::And);
            const Expression::Node& last = mTree->nodes[node.operands[1]];
            return joined(operand(node, 0), sign(relationOf(last.op)), within(operand(last, 1), Binding::Sum),
                          Binding::Comparison);
        }
        case Op::Select:
            return choice(node);
        default:
            return isComparison(node.op) ? infix(node, relationOf(node.op), Binding::Comparison) : call(node);
        }
    }

    const figure::Metrics& mMetrics;
    const Expression* mTree = nullptr;
    std::vector<Part> mParts;
};

} // namespace

MathBox typesetName(const QString& name, const figure::Metrics& metrics)
{
    return Typesetter(metrics).set({{{.op = Op::Name, .text = name}}}).whole();
}

std::vector<MathBox> typeset(const Statement& statement, const figure::Metrics& metrics)
{
    Typesetter setter(metrics);
    std::vector<MathBox> pieces;
    for (const Expression& side : statement.trees) {
        Part part = setter.set(side);
        if (part.binding < Binding::Sum && part.cases.empty() && statement.trees.size() > 1)
            part.pieces = {fenced(part.whole(), '(', ')')};
        if (!pieces.empty())
            part.pieces.front() = setter.sign("=") << part.pieces.front();
        pieces.insert(pieces.end(), part.pieces.begin(), part.pieces.end());
    }
    return pieces;
}

} // namespace pursuit::equations
