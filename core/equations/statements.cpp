#include "core/equations/statements.h"

#include "core/base/numbers.h"
#include "core/base/tr.h"
#include "core/equations/names.h"
#include "core/equations/splitting.h"
#include "core/formula/formula.h"
#include "core/formula/graph.h"
#include "core/formula/tokens.h"

#include <QRegularExpression>

namespace pursuit::equations {
namespace {

using formula::Expression;
using formula::Op;
using formula::Source;
using formula::stemOf;
using formula::Token;

constexpr qsizetype mostEquations = 200;
constexpr qsizetype mostLines = 1000;
constexpr qsizetype highestOrder = 10;

[[noreturn]] void refuse(const Statement& statement, const QString& complaint)
{
    constexpr qsizetype longestQuote = 80;
    throw InputError(complaint.arg(statement.source.text().left(longestQuote)));
}

bool isDerivative(const Token& token)
{
    return token.kind == Token::Kind::Name && token.text.endsWith('\'');
}

/// The name at the start of a left side, and what is in the bracket after it.
struct Head {
    Token name;
    std::vector<Token> inside;
};

/// Nothing if the side is more than that.
std::optional<Head> headOf(const std::vector<Token>& tokens)
{
    const Token& first = tokens.front();
    if (tokens.size() == 2 && first.kind != Token::Kind::Number)
        return Head{first};
    if (first.kind != Token::Kind::Name || tokens.size() < 5 || tokens[1].kind != Token::Kind::Open)
        return std::nullopt;
    int depth = 0;
    const auto close = std::ranges::find_if(tokens.begin() + 1, tokens.end(), [&](const Token& token) {
        depth += static_cast<int>(token.kind == Token::Kind::Open) - static_cast<int>(token.kind == Token::Kind::Close);
        return depth == 0;
    });
    return tokens.end() - close == 2 ? std::optional(Head{first, {tokens.begin() + 2, close}}) : std::nullopt;
}

/// The t and y of f(t, y). Empty unless the bracket holds only names and commas.
QStringList argumentsOf(const Head& head)
{
    QStringList names;
    for (std::size_t i = 0; i < head.inside.size(); ++i) {
        if (head.inside[i].kind != (i % 2 == 0 ? Token::Kind::Name : Token::Kind::Comma))
            return {};
        if (i % 2 == 0)
            names << head.inside[i].text;
    }
    return names;
}

/// The parser must know the names before it can read a formula, so they are first gathered from the tokens.
class Reader {
public:
    Reader(const QStringList& constants, bool takesAnyName)
        : mConstants(constants),
          mTakesAnyName(takesAnyName),
          mLoose{.names = constants, .takesAnyName = true, .time = "t"}
    {
    }

    Statements read(const QStringList& lines)
    {
        for (const QString& line : lines) {
            for (const Source& source : statementsIn(line))
                mRead.all.push_back({.source = source, .sides = sidesOf(source)});
        }
        if (std::ssize(mRead.all) > mostLines)
            throw InputError(Tr::tr("there may be at most %1 lines, of which %2 may be differential equations.")
                                 .arg(mostLines)
                                 .arg(mostEquations));
        for (Statement& statement : mRead.all)
            noteLeftSide(statement);
        for (const Statement& statement : mRead.all)
            mDerivatives.push_back(statement.kind == Statement::Kind::Differential ? derivativesIn(statement)
                                                                                   : QStringList());
        findHelpers();
        if (!mTakesAnyName)
            refuseJoinedNames();
        orderVariables();
        makeVocabulary();
        for (Statement& statement : mRead.all)
            parseSides(statement);
        for (const Statement& statement : mRead.all) {
            if (statement.kind == Statement::Kind::Range)
                noteRange(statement);
        }
        return std::move(mRead);
    }

private:
    void noteLeftSide(Statement& statement)
    {
        const std::optional<Head>& head = mHeads.emplace_back(
            statement.sides.size() > 1 ? headOf(tokenise(statement.sides.front(), mLoose)) : std::nullopt);
        if (statement.sides.size() == 1)
            statement.kind = Statement::Kind::Range;
        else if (head && !head->inside.empty() &&
                 std::ranges::count(head->inside, Token::Kind::Name, &Token::kind) == 0)
            statement.kind = Statement::Kind::Initial;
        else if (head)
            mLoose.names << stemOf(head->name.text);
        if (const QString text = statement.source.text(); statement.kind == Statement::Kind::Range &&
                                                          !text.contains('<') && !text.contains(u'≤') &&
                                                          !text.contains(u'⩽'))
            refuse(statement, text.front().isDigit()
                                  ? Tr::tr("\"%1\" is not an equation. In a formula, write decimals with a point.")
                                  : Tr::tr("\"%1\" is not of the form x' = formula."));
        if (statement.sides.size() > 2 && statement.kind != Statement::Kind::Initial)
            refuse(statement, Tr::tr(R"("%1" has more than one "=". Put each equation on a line of its own.)"));
    }

    QStringList namesIn(const Statement& statement) const
    {
        QStringList names;
        for (const Source& side : statement.sides) {
            for (const Token& token : tokenise(side, mLoose)) {
                if (token.kind == Token::Kind::Name)
                    names << token.text;
            }
        }
        return names;
    }

    /// The ty' of ty' + 2y = t, and the mv' of mv' = -m g, are products that lack their space.
    void refuseJoinedNames() const
    {
        QStringList used;
        for (const Statement& statement : mRead.all)
            used += namesIn(statement);
        for (const QString& name : std::as_const(used)) {
            const QString stem = stemOf(name);
            if (name == stem || stem.size() < 2 || !stem.back().isLetter() || used.contains(stem))
                continue;
            const QString factor = stem.chopped(1);
            const QString own = stem.last(1);
            const bool isKnownFactor = mConstants.contains(factor) || factor == mTimes.value(0, "t");
            const bool isOwnUndefined = used.contains(own) && !mOrders.contains(own) && !mConstants.contains(own) &&
                                        own != mTimes.value(0, "t") &&
                                        std::ranges::count(mHelpers, own, &Helper::first) == 0;
            if ((isKnownFactor && used.contains(factor)) || isOwnUndefined)
                throw formula::Ambiguity(
                    Tr::tr("%1 could mean the product %2 %3, or a variable named %4. For the product, write the space. "
                           "For the variable, give its initial value in the line, as in %4(0) = 1.")
                        .arg(name, factor, name.mid(factor.size()), stem));
        }
    }

    QStringList derivativesIn(const Statement& statement)
    {
        QStringList names;
        for (const Source& side : statement.sides) {
            for (const Token& token : tokenise(side, mLoose)) {
                if (!isDerivative(token))
                    continue;
                names << token.text;
                qsizetype& order = mOrders[stemOf(token.text)];
                order = std::max(order, token.text.count('\''));
                if (order > highestOrder)
                    throw InputError(
                        side.pointingAt(token.at, Tr::tr("the order may be at most %1.").arg(highestOrder)));
                if (!token.by.isEmpty())
                    mTimes << token.by;
            }
        }
        return names;
    }

    void findHelpers()
    {
        for (std::size_t i = 0; i < mHeads.size(); ++i) {
            const std::optional<Head>& head = mHeads[i];
            if (mRead.all[i].kind == Statement::Kind::Range && namesIn(mRead.all[i]) == QStringList{"x"} &&
                !mOrders.contains("x"))
                mTimes << "x";
            if (!head || mRead.all[i].kind != Statement::Kind::Differential)
                continue;
            const QStringList arguments = argumentsOf(*head);
            if (!mOrders.contains(stemOf(head->name.text)) && (head->inside.empty() || !arguments.isEmpty())) {
                mRead.all[i].kind = Statement::Kind::Helper;
                mHelpers.append({head->name.text, arguments});
            } else if (arguments.size() == 1 && !mLoose.names.contains(arguments.first()) &&
                       !mOrders.contains(arguments.first())) {
                mTimes << arguments.first(); // y'(x) = ...
            } else if (arguments.size() == 1 && mConstants.contains(arguments.first())) {
                refuse(mRead.all[i], Tr::tr("in \"%1\", write the start time as a number."));
            }
        }
        mTimes.removeDuplicates();
        if (mTimes.size() > 1)
            throw InputError(
                Tr::tr("the derivatives are by both %1 and %2, and there can be only one independent variable.")
                    .arg(mTimes[0], mTimes[1]));
    }

    /// Each equation brings the first unknown that it has at its highest order, and that no earlier one brought.
    void orderVariables()
    {
        static const QRegularExpression raisedOrder(R"(\^\([3-9]\))");
        const auto isHighest = [&](const QString& name) { return name.count('\'') == mOrders[stemOf(name)]; };
        qsizetype equations = 0;
        QStringList others;
        for (std::size_t i = 0; i < mRead.all.size(); ++i) {
            others += mDerivatives[i];
            if (mRead.all[i].kind != Statement::Kind::Differential)
                continue;
            if (mDerivatives[i].isEmpty() && !mTakesAnyName && !usesHelper(mRead.all[i]))
                refuse(
                    mRead.all[i],
                    mRead.all[i].source.text().contains(raisedOrder)
                        ? Tr::tr(
                              "\"%1\" has no derivative, since ^ makes a power. Write the fourth derivative as y''''.")
                        : Tr::tr("\"%1\" has no derivative. Write an equation as y' = -y, and an initial value as y(0) "
                                 "= 1."));
            ++equations;
            const auto own = std::ranges::find_if(
                mDerivatives[i], [&](const QString& name) { return isHighest(name) && !mRead.highest.contains(name); });
            if (own != mDerivatives[i].end())
                mRead.highest << *own;
        }
        if (equations > mostEquations || (equations == 0 && !mTakesAnyName))
            throw InputError(Tr::tr("there are %1 differential equations, and there must be from 1 to %2.")
                                 .arg(equations)
                                 .arg(mostEquations));
        std::ranges::copy_if(others, std::back_inserter(mRead.highest), isHighest);
        mRead.highest.removeDuplicates();
        if (equations != mRead.highest.size() && !mTakesAnyName)
            throw InputError(Tr::tr("there must be one equation for each of %1, but the number of equations is %2. A "
                                    "product needs a space, as in m x''.")
                                 .arg(mRead.highest.join(", "), QString::number(equations)));
        for (const QString& name : std::as_const(mRead.highest)) {
            for (qsizetype order = 0; order < name.count('\''); ++order)
                mRead.variables << stemOf(name) + QString(order, '\'');
        }
    }

    bool usesHelper(const Statement& statement) const
    {
        return std::ranges::any_of(tokenise(statement.sides.front(), mLoose), [&](const Token& token) {
            return std::ranges::count(mHelpers, token.text, &Helper::first) > 0;
        });
    }

    void makeVocabulary()
    {
        formula::Vocabulary& words = mRead.vocabulary;
        words.time = mTimes.value(0, "t");
        words.takesAnyName = mTakesAnyName;
        words.names = {words.time};
        for (const QString& name : std::as_const(mRead.highest)) {
            checkName(stemOf(name), words.time, {});
            words.arguments[stemOf(name)] = {words.time};
        }
        words.names += mRead.variables;
        for (const auto& [name, arguments] : std::as_const(mHelpers)) {
            checkName(name, words.time, words.names + mConstants);
            words.names << name;
            words.arguments[name] = arguments.isEmpty() ? QStringList{words.time} : arguments;
            if (!arguments.isEmpty())
                words.functions << name;
        }
        words.names += mConstants + mRead.highest;
    }

    void parseSides(Statement& statement)
    {
        formula::Vocabulary words = mRead.vocabulary;
        for (const Source& side : statement.sides) {
            words.takesValuesAt = statement.kind == Statement::Kind::Initial && &side != &statement.sides.back();
            if (side.text().isEmpty())
                throw InputError(side.pointingAt(side.to, Tr::tr("a side of the equation is missing.")));
            statement.trees.push_back(parseSide(side, words));
        }
        if (statement.kind == Statement::Kind::Initial)
            noteInitialValues(statement);
    }

    /// Of the part of `tree` that ends at node `last`.
    static double timeIn(const Statement& statement, Expression tree, int last)
    {
        tree.nodes.resize(last + 1);
        formula::Graph graph;
        const formula::Graph::Node time =
            graph[graph.add(tree, [&](const QString& /*name*/) { return graph.input(0); })];
        if (time.op != Op::Number || !std::isfinite(time.number))
            refuse(statement, Tr::tr("in \"%1\", write each time as a number."));
        return time.number;
    }

    void noteStart(const Statement& statement, double time)
    {
        if (mRead.start.value_or(time) != time)
            refuse(statement,
                   Tr::tr("\"%1\" is not at the same time as the start. All initial values must hold at one time."));
        mRead.start = time;
    }

    void noteInitialValues(const Statement& statement)
    {
        for (const Expression& tree : std::span(statement.trees).first(statement.trees.size() - 1)) {
            const Expression::Node& root = tree.root();
            if (root.op != Op::ValueAt || std::ranges::count(tree.nodes, Op::ValueAt, &Expression::Node::op) > 1 ||
                (!mRead.variables.contains(root.text) && !mTakesAnyName))
                refuse(statement, Tr::tr("\"%1\" does not give an initial value of one of the variables:") + ' ' +
                                      mRead.variables.join(", "));
            if (mRead.initial.contains(root.text))
                refuse(
                    statement,
                    Tr::tr("\"%1\" gives a second value to one variable. All initial values must hold at one time."));
            noteStart(statement, timeIn(statement, tree, root.operands[0]));
            mRead.initial[root.text] = statement.sides.back().text();
        }
    }

    void noteRange(const Statement& statement)
    {
        const Expression& tree = statement.trees.front();
        const auto comparison = [&](std::size_t side) { return tree.nodes[tree.root().operands[side]]; };
        const auto rises = [&](std::size_t side) {
            return comparison(side).op == Op::Less || comparison(side).op == Op::LessOrEqual;
        };
        if (!tree.root().isChained || !rises(0) || !rises(1) ||
            tree.nodes[comparison(0).operands[1]].text != mRead.vocabulary.time || mRead.end)
            refuse(statement,
                   Tr::tr("\"%1\" is neither an equation nor the one range of times, such as 0 <= t <= 2. To switch "
                          "between formulas, write y' = t < 1 ? 2 : 3."));
        const double low = timeIn(statement, tree, comparison(0).operands[0]);
        const double high = timeIn(statement, tree, comparison(1).operands[1]);
        const bool goesBack = mRead.start == high;
        noteStart(statement, goesBack ? high : low);
        mRead.end = goesBack ? low : high;
    }

    using Helper = std::pair<QString, QStringList>; ///< With its arguments.

    QStringList mConstants;
    bool mTakesAnyName;
    formula::Vocabulary mLoose;
    Statements mRead;
    // For each statement.
    std::vector<std::optional<Head>> mHeads;
    std::vector<QStringList> mDerivatives;

    QHash<QString, qsizetype> mOrders;
    QList<Helper> mHelpers;
    QStringList mTimes;
};

} // namespace

Expression parseSide(const Source& side, const formula::Vocabulary& vocabulary)
{
    const std::optional<double> number = side.text().contains(',') ? plainNumber(side.text()) : std::nullopt;
    return formula::parse(number ? exactNumber(*number) : side, vocabulary);
}

Statements readStatements(const QStringList& lines, const QStringList& constants, bool takesAnyName)
{
    QStringList names;
    std::ranges::transform(constants, std::back_inserter(names), plainName);
    return Reader(names, takesAnyName).read(lines);
}

QStringList unknownNames(const QStringList& lines, const QStringList& constants)
{
    QStringList unknown;
    try {
        const Statements read = readStatements(lines, constants, true);
        const QStringList known = read.vocabulary.names + read.highest + QStringList{"e", "pi"};
        for (const Statement& statement : read.all) {
            for (const formula::Expression& tree : statement.trees) {
                for (const QString& word : tree.names()) {
                    // Whoever types kx means k times x.
                    const QString name = word.size() == 2 && known.contains(word.right(1)) ? word.left(1) : word;
                    if (known.contains(word) || known.contains(name) || unknown.contains(name))
                        continue;
                    checkName(name, read.vocabulary.time, known);
                    unknown << name;
                }
            }
        }
    } catch (const InputError&) {
        return {};
    }
    return unknown;
}

} // namespace pursuit::equations
