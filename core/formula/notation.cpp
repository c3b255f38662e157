#include "core/formula/notation.h"

#include "core/base/errors.h"
#include "core/base/names.h"
#include "core/base/tr.h"
#include "core/formula/symbols.h"

#include <QHash>
#include <QRegularExpression>

#include <algorithm>

namespace pursuit {
namespace {

constexpr qsizetype longestFormula = 10000;
constexpr qsizetype longestQuotedName = 40;

enum class Kind { Number, Name, Function, Open, Close, Suffix, Operator, Comma };

struct Token {
    Kind kind;
    QString text;
    bool doubtful = false; ///< A comma that may be a decimal mark, or a √ whose reach may be meant otherwise.
};

using Tokens = std::vector<Token>;

const QStringList& functionNames()
{
    static const QStringList names{"sin",  "cos",   "tan",   "cot",   "asin", "acos", "atan", "atan2", "sinh",  "cosh",
                                   "tanh", "asinh", "acosh", "atanh", "exp",  "ln",   "log",  "log2",  "log10", "sqrt",
                                   "abs",  "sign",  "floor", "ceil",  "min",  "max",  "pow",  "hypot"};
    return names;
}

/// Empty if the name is not a function's.
QString functionNamed(const QString& name)
{
    static const QHash<QString, QString> spellings{
        {"arcsin", "asin"}, {"arccos", "acos"}, {"arctan", "atan"}, {"arctg", "atan"}, {"arcsen", "asin"},
        {"sen", "sin"},     {"tg", "tan"},      {"ctg", "cot"},     {"lg", "log10"},   {"sgn", "sign"}};
    const QString lower = name.toLower();
    return functionNames().contains(lower) ? lower : spellings.value(lower);
}

bool endsValue(Kind kind)
{
    return kind == Kind::Number || kind == Kind::Name || kind == Kind::Close || kind == Kind::Suffix;
}

bool startsValue(Kind kind)
{
    return kind == Kind::Number || kind == Kind::Name || kind == Kind::Function || kind == Kind::Open;
}

class Tokeniser {
public:
    Tokeniser(const QStringList& variables, std::vector<std::size_t>& used) : mVariables(variables), mUsed(used) {}

    Tokens read(const QString& text)
    {
        static const QRegularExpression pattern(
            R"(((?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[eE][-+]?[0-9]+)?)|([\p{L}_][\p{L}0-9_]*)|((?<=[0-9]),(?=[0-9]))|[<>]=|\S)");
        for (const QRegularExpressionMatch& match : pattern.globalMatch(text)) {
            if (match.hasCaptured(1))
                readNumber(match.captured());
            else if (match.hasCaptured(2))
                readName(match.captured(), QStringView(text).sliced(match.capturedEnd()).trimmed().startsWith('('));
            else if (match.hasCaptured(3))
                mTokens.push_back({Kind::Comma, ",", true});
            else
                readSymbol(match.captured());
        }
        return mTokens;
    }

private:
    void readNumber(const QString& number)
    {
        if (!mTokens.empty() && mTokens.back().kind == Kind::Number)
            throw InputError(Tr::tr("an operator is missing between %1 and %2.").arg(mTokens.back().text, number));
        mTokens.push_back({Kind::Number, number});
    }

    void addVariable(const QString& name)
    {
        const auto index = static_cast<std::size_t>(mVariables.indexOf(name));
        if (std::ranges::count(mUsed, index) == 0)
            mUsed.push_back(index);
        mTokens.push_back({Kind::Name, 'v' + QString::number(index)});
    }

    void readName(const QString& name, bool beforeBracket)
    {
        const QString lower = name.toLower();
        if (mVariables.contains(name))
            addVariable(name);
        else if (const QString function = functionNamed(name); !function.isEmpty())
            mTokens.push_back({Kind::Function, function});
        else if (lower == "pi" || name == "e")
            mTokens.push_back({Kind::Name, lower});
        else if (lower == "deg" || lower == "rad")
            mTokens.push_back({Kind::Suffix, lower == "deg" ? "*(pi/180)" : "*1"});
        else if (name.size() > longestQuotedName || !readRunTogether(name, beforeBracket))
            throw InputError(Tr::tr("\"%1\" has no meaning here.").arg(name.left(longestQuotedName)) + ' ' +
                             adviceFor(name.left(longestQuotedName)));
    }

    /// Text from a PDF loses the thin spaces of `t sin t`.
    bool readRunTogether(const QString& name, bool beforeBracket)
    {
        for (qsizetype start = 0; start < name.size(); ++start) {
            for (qsizetype end = name.size(); end > start; --end) {
                const QString factor = name.left(start);
                const QString function = functionNamed(name.mid(start, end - start));
                const QString argument = name.mid(end);
                if (function.isEmpty() || (start > 0 && !mVariables.contains(factor)) ||
                    (!argument.isEmpty() && (beforeBracket || !mVariables.contains(argument))))
                    continue;
                if (start > 0)
                    addVariable(factor);
                mTokens.push_back({Kind::Function, function});
                if (!argument.isEmpty())
                    addVariable(argument);
                return true;
            }
        }
        return false;
    }

    QString adviceFor(const QString& name) const
    {
        // It is not taken as a product unasked, since vx may as well be a variable that was never declared.
        const QStringList factors = mVariables + QStringList{"e"};
        for (qsizetype cut = 1; cut < name.size(); ++cut) {
            if (factors.contains(name.left(cut)) && factors.contains(name.mid(cut)))
                return Tr::tr("Did you mean \"%1\"?").arg(name.left(cut) + '*' + name.mid(cut));
        }
        const QString nearest = nearestName(name, mVariables + functionNames() + QStringList{"pi"});
        if (!nearest.isEmpty() && (name.size() > 3 || !mVariables.isEmpty()))
            return suggestion(name, {nearest});
        return mVariables.isEmpty() ? Tr::tr("Type a number, or a formula such as pi/7.")
                                    : Tr::tr("The formula may use: %1.").arg(mVariables.join(", "));
    }

    void readSymbol(const QString& symbol)
    {
        const bool closesBars = symbol == "|" && mOpenBars > 0 && endsValue(mTokens.back().kind);
        if (symbol == "|")
            mOpenBars += closesBars ? -1 : 1;
        if (QString("([{").contains(symbol))
            mTokens.push_back({Kind::Open, "("});
        else if (QString(")]}").contains(symbol) || closesBars)
            mTokens.push_back({Kind::Close, ")"});
        else if (symbol == "|")
            mTokens.insert(mTokens.end(), {{Kind::Function, "abs"}, {Kind::Open, "("}});
        else if (symbol == "√")
            mTokens.push_back({Kind::Function, "sqrt", true});
        else if (symbol == ",")
            mTokens.push_back({Kind::Comma, symbol});
        else if (symbol == "=")
            throw InputError(Tr::tr("a formula cannot contain \"=\". Type only its right-hand side."));
        else if (QString("+-*/^<>?:").contains(symbol[0]))
            mTokens.push_back({Kind::Operator, symbol});
        else
            throw InputError(Tr::tr("a formula cannot contain \"%1\".").arg(symbol));
    }

    const QStringList& mVariables;
    std::vector<std::size_t>& mUsed;
    Tokens mTokens;
    int mOpenBars = 0;
};

/// Just past the bracket that closes the one at `open`.
Tokens::iterator pastGroup(Tokens::iterator open, Tokens::iterator end)
{
    int depth = 0;
    for (auto it = open; it != end; ++it) {
        depth += static_cast<int>(it->kind == Kind::Open) - static_cast<int>(it->kind == Kind::Close);
        if (depth == 0)
            return it + 1;
    }
    throw InputError(Tr::tr("a closing bracket is missing."));
}

/// In `sin 2t + 1` the argument is the product that follows the name. Returns its end.
Tokens::iterator pastBareArgument(const Token& function, Tokens::iterator first, Tokens::iterator end)
{
    auto last = first != end && first->text == "-" ? first + 1 : first;
    int factors = 0;
    while (last != end) {
        const bool isPower = factors > 0 && last->text == "^" && last + 1 != end &&
                             (last + 1)->kind != Kind::Function && startsValue((last + 1)->kind);
        if (!isPower && last->kind != Kind::Number && last->kind != Kind::Name && last->kind != Kind::Suffix)
            break;
        factors += static_cast<int>(!isPower);
        last = pastGroup(isPower ? last + 1 : last, end);
    }
    if (factors == 0 || (last != end && last->text == "^"))
        throw InputError(Tr::tr("put the argument of %1 in brackets, as in %1(t)^2.").arg(function.text));
    if (factors > 1 && function.doubtful)
        throw InputError(Tr::tr("it is not clear how far √ reaches. Use brackets, as in √(2t) or √(2)t."));
    return last;
}

/// Takes the 2 out of sin²t. Any other power is left to be refused, since sin⁻¹ t is not 1 / sin t.
Tokens takePower(Tokens& tokens, std::ptrdiff_t at)
{
    const auto first = tokens.begin() + at;
    if (first == tokens.end() || first->text != "^" || first + 1 == tokens.end())
        return {};
    const auto last = pastGroup(first + 1, tokens.end());
    Tokens power(first, last);
    if (power.size() > 4 || power[power.size() / 2].kind != Kind::Number)
        throw InputError(Tr::tr("a power on a function's name is ambiguous. Write asin(t) for the inverse of sin, "
                                "and 1/sin(t) for its reciprocal."));
    tokens.erase(first, last);
    return power;
}

void bracketArguments(Tokens& tokens)
{
    for (std::ptrdiff_t i = 0; i < std::ssize(tokens); ++i) {
        if (tokens[i].kind != Kind::Function)
            continue;
        const Tokens power = takePower(tokens, i + 1);
        if (i + 1 == std::ssize(tokens) || tokens[i + 1].kind != Kind::Open) {
            tokens.insert(pastBareArgument(tokens[i], tokens.begin() + i + 1, tokens.end()), {Kind::Close, ")"});
            tokens.insert(tokens.begin() + i + 1, {Kind::Open, "("});
        }
        if (!power.empty())
            tokens.insert(pastGroup(tokens.begin() + i + 1, tokens.end()), power.begin(), power.end());
    }
}

void checkBrackets(const Tokens& tokens)
{
    struct Group {
        bool takesSeveral = false;
        int commas = 0;
        bool doubtful = false;
    };
    static const QStringList takeSeveral{"min", "max", "pow", "atan2", "hypot"};
    std::vector<Group> groups;
    for (std::size_t i = 0; i < tokens.size(); ++i) {
        if (tokens[i].kind == Kind::Open) {
            groups.push_back({i > 0 && takeSeveral.contains(tokens[i - 1].text)});
        } else if (tokens[i].kind == Kind::Close) {
            if (groups.empty())
                throw InputError(Tr::tr("a closing bracket has no opening one."));
            groups.pop_back();
        } else if (tokens[i].kind == Kind::Comma) {
            if (groups.empty() || !groups.back().takesSeveral)
                throw InputError(
                    Tr::tr("the comma is ambiguous. In a formula, write decimals with a point, as in 1.5*t."));
            Group& call = groups.back();
            call.doubtful = call.doubtful || tokens[i].doubtful;
            if (++call.commas > 1 && call.doubtful)
                throw InputError(Tr::tr("a comma between digits is ambiguous. Write decimals with a point, and put a "
                                        "space after a comma between arguments."));
        }
    }
    if (!groups.empty())
        throw InputError(Tr::tr("a closing bracket is missing."));
}

} // namespace

StrictFormula toStrictNotation(const QString& typed, const QStringList& variables)
{
    if (typed.size() > longestFormula)
        throw InputError(Tr::tr("a formula may have at most %1 characters.").arg(longestFormula));
    StrictFormula formula;
    Tokens tokens = Tokeniser(variables, formula.used).read(withPlainSymbols(typed));
    if (tokens.empty())
        throw InputError(Tr::tr("it is empty."));
    bracketArguments(tokens);
    checkBrackets(tokens);
    for (std::size_t i = 0; i < tokens.size(); ++i) {
        if (i > 0 && endsValue(tokens[i - 1].kind) && startsValue(tokens[i].kind))
            formula.text += '*';
        formula.text += tokens[i].text.toStdString();
    }
    return formula;
}

} // namespace pursuit
