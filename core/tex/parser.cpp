#include "core/tex/parser.h"

#include "core/base/names.h"
#include "core/base/tr.h"
#include "core/tex/symbols.h"

#include <QRegularExpression>
#include <QScopedValueRollback>

namespace pursuit::tex {
namespace {

using Kind = Node::Kind;

constexpr int deepestNesting = 60;
constexpr qsizetype longestQuotedCommand = 40;

enum class Command {
    Fraction,
    Root,
    Accent,
    Face,
    Switch,
    Words,
    Name,
    Stack,
    Left,
    Big,
    Style,
    Not,
    Modulus,
    Begin,
    Idle
};

const QHash<QString, Command>& commands()
{
    static const QHash<QString, Command> table = [] {
        const QList<std::pair<Command, QString>> lists{
            {Command::Fraction, "frac dfrac tfrac binom"},
            {Command::Root, "sqrt"},
            {Command::Accent, "hat widehat tilde widetilde bar overline underline vec overrightarrow dot ddot check "
                              "breve acute grave"},
            {Command::Face, "mathrm mathbf mathit mathsf mathtt boldsymbol bm mathbb mathcal"},
            {Command::Switch, "rm bf it"},
            {Command::Words, "text textrm textit textbf mbox"},
            {Command::Name, "operatorname"},
            {Command::Stack, "overset underset stackrel"},
            {Command::Left, "left"},
            {Command::Big, "big bigl bigr Big Bigl Bigr bigg biggl biggr Bigg Biggl Biggr"},
            {Command::Style, "displaystyle textstyle"},
            {Command::Not, "not"},
            {Command::Modulus, "pmod"},
            {Command::Begin, "begin"},
            {Command::Idle, "limits nolimits nonumber notag"}};
        QHash<QString, Command> byName;
        for (const auto& [command, names] : lists) {
            for (const QString& name : names.split(' '))
                byName['\\' + name] = command;
        }
        return byName;
    }();
    return table;
}

/// Commands and single characters. Raised and lowered digits become scripts, so that 10⁻⁵ may be pasted.
QStringList tokensOf(const QString& source)
{
    static const QRegularExpression token(R"(([⁰¹²³⁴-⁹⁺⁻]+)|([₀-₉₊₋ₙᵢⱼ]+)|\\[A-Za-z]+|\\?(?s:.)\p{M}*)");
    QStringList tokens;
    for (const QRegularExpressionMatch& match : token.globalMatch(source)) {
        if (match.lastCapturedIndex() == 0) {
            tokens << match.captured().replace('\n', ' ').replace(u'′', '\'');
            continue;
        }
        tokens << (match.hasCaptured(1) ? "^" : "_") << "{";
        for (const QChar c : match.captured().normalized(QString::NormalizationForm_KC))
            tokens << c;
        tokens << "}";
    }
    return tokens;
}

Node rowOf(QList<Node> parts)
{
    return {.parts = std::move(parts)};
}

/// ℝ or 𝒪 for R or O.
QString otherAlphabet(QChar capital, bool isScript)
{
    const QString early = isScript ? "BℬEℰFℱHℋIℐLℒMℳRℛ" : "CℂHℍNℕPℙQℚRℝZℤ"; // Unicode has these apart from the rest
    if (const qsizetype index = early.indexOf(capital); index >= 0)
        return early[index + 1];
    const char32_t code = (isScript ? U'𝒜' : U'𝔸') + capital.unicode() - 'A';
    return QString::fromUcs4(&code, 1);
}

// NOLINTBEGIN(misc-no-recursion): a formula is a tree, of limited depth

void setFace(Node& node, const QString& command)
{
    for (Node& part : node.parts)
        setFace(part, command);
    if (node.kind != Kind::Symbol || node.role != Role::Ordinary || !node.text[0].isLetterOrNumber())
        return;
    const QChar letter = node.text[0];
    const bool keepsSlant = command == R"(\boldsymbol)" || command == R"(\bm)";
    node.bold = node.bold || keepsSlant || command.endsWith("bf");
    if (letter.unicode() >= 0x80 || keepsSlant)
        return;
    node.italic = command.endsWith("it") || command.endsWith("cal");
    if ((command.endsWith("bb") || command.endsWith("cal")) && letter.isUpper()) {
        node.spelling = command + '{' + letter + '}';
        node.text = otherAlphabet(letter, node.italic);
    }
}

class Parser {
public:
    explicit Parser(const QString& source) : mTokens(tokensOf(source)) {}

    Formula whole()
    {
        Node root;
        while (true) {
            std::ranges::move(row().parts, std::back_inserter(root.parts));
            if (mAt >= mTokens.size())
                break;
            const QString stray = take();
            mFaults << (stray == "&" || stray == R"(\\)" || stray == R"(\hline)"
                            ? Tr::tr("%1 belongs inside an environment, such as \\begin{aligned}…\\end{aligned}.")
                            : Tr::tr("%1 closes nothing."))
                           .arg(stray);
        }
        mFaults.removeDuplicates();
        return {std::move(root), mFaults};
    }

private:
    /// Empty at the end.
    QString next()
    {
        while (mAt < mTokens.size() && mTokens[mAt][0].isSpace())
            ++mAt;
        return mTokens.value(mAt);
    }

    QString take()
    {
        next();
        return mTokens.value(mAt++);
    }

    bool takes(const QString& token) { return next() == token && !take().isEmpty(); }

    bool rowIsOver()
    {
        static const QStringList ends{{}, "}", "&", R"(\\)", R"(\right)", R"(\end)", R"(\hline)"};
        return ends.contains(next());
    }

    Node row(const QString& until = {})
    {
        Node made;
        while (!rowIsOver() && next() != until) {
            if (next() == "^" || next() == "_" || next() == "'")
                addScript(made.parts);
            else if (commands().value(next(), Command::Root) == Command::Idle)
                take();
            else
                made.parts.push_back(atom());
        }
        return made;
    }

    void addScript(QList<Node>& row)
    {
        const QString sign = take();
        if (row.empty() || row.back().kind == Kind::Style || row.back().kind == Kind::Space)
            row.emplace_back();
        Node& last = row.back();
        if (last.kind != Kind::Scripts)
            last = {.kind = Kind::Scripts, .role = last.role, .parts = {last, {}, {}}};
        Node script = sign == "'" ? symbolNamed(R"(\prime)").value_or(Node()) : argument(sign);
        const auto isPrime = [](const Node& part) { return part.kind == Kind::Symbol && part.text == u"′"; };
        Node& place = last.parts[sign == "_" ? 1 : 2];
        if (sign != "_" && (isPrime(script) || (!script.parts.empty() && std::ranges::all_of(script.parts, isPrime)))) {
            last.text += QString(std::max<qsizetype>(std::ssize(script.parts), 1), u'′');
        } else if (place.isEmpty()) {
            place = std::move(script);
        } else {
            mFaults << Tr::tr("%1 comes twice after one symbol. Add braces to show which is meant.").arg(sign);
            row.push_back(std::move(script));
        }
    }

    Node argument(const QString& owner)
    {
        if (!rowIsOver() && next() != "^" && next() != "_")
            return atom();
        mFaults << Tr::tr("%1 lacks an argument.").arg(owner);
        return {};
    }

    void close()
    {
        if (!takes("}"))
            mFaults << Tr::tr("%1 is never closed.").arg('{');
    }

    Node atom()
    {
        const QScopedValueRollback deeper(mDepth, mDepth + 1);
        if (mDepth > deepestNesting) {
            mFaults << Tr::tr("The formula is nested too deeply.");
            mAt = mTokens.size();
            return symbolOf("…");
        }
        const QString token = take();
        if (token == "{") {
            Node group = row();
            close();
            return group;
        }
        if (commands().contains(token))
            return command(token);
        if (token[0] != '\\' || symbolNamed(token))
            return symbolOf(token);
        const QString shown = token.left(longestQuotedCommand);
        const QString nearest = token.size() > 3 ? nearestName(shown, symbolNames() + commands().keys()) : QString();
        mFaults << Tr::tr("%1 is not a command that Pursuit Lab knows.").arg(shown) +
                       (nearest.isEmpty() ? nearest : ' ' + suggestion(shown, {nearest}));
        return {.kind = Kind::Words, .text = token + ' '};
    }

    Node command(const QString& name)
    {
        switch (commands()[name]) {
        case Command::Fraction:
            return {.kind = Kind::Fraction, .spelling = name, .parts = {argument(name), argument(name)}};
        case Command::Root: {
            Node index;
            if (takes("[")) {
                index = row("]");
                if (!takes("]"))
                    mFaults << Tr::tr("%1 is never closed.").arg('[');
            }
            return {.kind = Kind::Root, .parts = {argument(name), index}};
        }
        case Command::Accent:
            return {.kind = Kind::Accent, .spelling = name, .parts = {argument(name)}};
        case Command::Face:
        case Command::Switch: {
            Node part = commands()[name] == Command::Face ? argument(name) : row();
            setFace(part, name);
            return part;
        }
        case Command::Words:
            return words(name);
        case Command::Name: {
            static const QRegularExpression unfit("[^A-Za-z0-9]");
            takes("*");
            const QString word = bracedText(name).remove(unfit);
            return word.isEmpty() ? Node() : Node{Kind::Symbol, word, name + '{' + word + '}', Role::Operator};
        }
        case Command::Stack: {
            const Node script = argument(name);
            const Node base = argument(name);
            const bool isUnder = name == R"(\underset)";
            return {.kind = Kind::Scripts,
                    .spelling = isUnder ? name : R"(\overset)",
                    .role = base.parts.size() == 1 ? base.parts[0].role : base.role,
                    .parts = {base, isUnder ? script : Node(), isUnder ? Node() : script}};
        }
        case Command::Left:
            return fenced(name);
        case Command::Big: {
            Node tall = bracket(name);
            tall.size = 1.2 + (name[1] == 'B' ? 0.6 : 0) + (name.contains("gg") ? 1.2 : 0);
            tall.spelling.prepend(name + ' ');
            return tall;
        }
        case Command::Style:
            return {.kind = Kind::Style, .spelling = name};
        case Command::Not:
            return negated(argument(name));
        case Command::Modulus:
            return rowOf({symbolNamed(R"(\quad)").value_or(Node()),
                          symbolOf("("),
                          {Kind::Words, "mod "},
                          argument(name),
                          symbolOf(")")});
        case Command::Begin:
            return environment(bracedText(name));
        default:
            return {};
        }
    }

    Node negated(Node relation)
    {
        if (relation.kind != Kind::Symbol || relation.role != Role::Relation) {
            mFaults << Tr::tr("%1 must stand before a relation.").arg(R"(\not)");
            return relation;
        }
        relation.text = (relation.text + QChar(0x338)).normalized(QString::NormalizationForm_C);
        relation.spelling.prepend(R"(\not)");
        return relation;
    }

    /// The tokens of an argument, as they were typed.
    QStringList bracedTokens(const QString& owner)
    {
        if (rowIsOver())
            mFaults << Tr::tr("%1 lacks an argument.").arg(owner);
        if (!takes("{"))
            return rowIsOver() ? QStringList() : QStringList{take()};
        QStringList tokens;
        for (int depth = 0; mAt < mTokens.size() && (depth > 0 || mTokens[mAt] != "}"); ++mAt) {
            depth += static_cast<int>(mTokens[mAt] == "{") - static_cast<int>(mTokens[mAt] == "}");
            tokens << mTokens[mAt];
        }
        close();
        return tokens;
    }

    QString bracedText(const QString& owner) { return bracedTokens(owner).join(QString()).simplified(); }

    /// Dollar signs among the words go back into mathematics.
    Node words(const QString& name)
    {
        const Node blank{.kind = Kind::Words, .italic = name.endsWith("it"), .bold = name.endsWith("bf")};
        Node made = rowOf({blank});
        const QStringList tokens = bracedTokens(name);
        for (qsizetype i = 0; i < tokens.size(); ++i) {
            const QString& token = tokens[i];
            const qsizetype closing = token == "$" ? tokens.indexOf("$", i + 1) : -1;
            if (closing > 0 || token[0] == '\\' || token == "~") {
                Parser inner({});
                inner.mTokens = closing > 0 ? tokens.sliced(i + 1, closing - i - 1) : QStringList{token};
                inner.mDepth = mDepth;
                Formula formula = inner.whole();
                mFaults += formula.faults;
                made.parts << std::move(formula.root) << blank;
                i = std::max(i, closing);
            } else if (token != "{" && token != "}") {
                made.parts.back().text += token;
            }
        }
        made.parts.removeIf([](const Node& part) { return part.kind == Kind::Words && part.text.isEmpty(); });
        return made.parts.size() == 1 ? made.parts[0] : made;
    }

    /// Of a full stop, which stands for none, the text is empty.
    Node bracket(const QString& owner)
    {
        QString token = next();
        if (token == "<" || token == ">")
            token = token == "<" ? "⟨" : "⟩";
        Node made = symbolNamed(token).value_or(Node());
        if (made.text.isEmpty() || !QString("()[]{}|‖⟨⟩⌊⌋⌈⌉/.").contains(made.text)) {
            mFaults << Tr::tr("%1 must stand before a bracket.").arg(owner);
            made = symbolOf(".");
        } else {
            take();
        }
        made.kind = Kind::Bracket;
        made.text.remove('.');
        return made;
    }

    Node fenced(const QString& left)
    {
        Node made{.kind = Kind::Fenced, .parts = {bracket(left), row()}};
        const bool isClosed = takes(R"(\right)");
        if (!isClosed)
            mFaults << Tr::tr("%1 is never closed.").arg(left);
        made.parts.push_back(isClosed ? bracket(R"(\right)") : Node{Kind::Bracket, {}, "."});
        return made;
    }

    Node environment(QString name)
    {
        static const QHash<QString, QString> fences{
            {"cases", "{."},   {"matrix", {}},   {"pmatrix", "()"}, {"bmatrix", "[]"}, {"vmatrix", "||"},
            {"Vmatrix", "‖‖"}, {"array", {}},    {"aligned", {}},   {"align", {}},     {"split", {}},
            {"gather", {}},    {"gathered", {}}, {"equation", {}}};
        static const QRegularExpression unfit("[^lcr|]");
        name.remove('*');
        if (!fences.contains(name))
            mFaults << Tr::tr("%1 is not a command that Pursuit Lab knows.")
                           .arg(R"(\begin{)" + name.left(longestQuotedCommand) + '}');
        const bool isAligned = name.startsWith("align") || name == "split";
        Node grid{Kind::Grid, name == "array" ? bracedText(name).remove(unfit) : QString(),
                  isAligned ? "aligned" : "array"};
        readCells(grid);
        if (!takes(R"(\end)") || bracedText(R"(\end)").remove('*') != name)
            mFaults << Tr::tr("%1 is never closed.").arg(R"(\begin{)" + name.left(longestQuotedCommand) + '}');
        if (name == "equation" && grid.parts.size() == 1 && grid.parts[0].parts.size() == 1)
            return grid.parts[0].parts[0];
        const QString usual = isAligned ? "rl" : QString(2, name == "cases" ? 'l' : 'c');
        for (const Node& line : grid.parts) {
            for (qsizetype column = grid.text.size() - grid.text.count('|'); column < std::ssize(line.parts); ++column)
                grid.text += usual[column % 2];
        }
        const QString fence = fences.value(name);
        const auto side = [&](qsizetype index) {
            return Node{Kind::Bracket, QString(fence[index]).remove('.'), symbolOf(fence[index]).spelling};
        };
        return fence.isEmpty() ? grid : Node{.kind = Kind::Fenced, .parts = {side(0), grid, side(1)}};
    }

    void readCells(Node& grid)
    {
        for (bool hasLine = true; hasLine; hasLine = takes(R"(\\)")) {
            Node& line = grid.parts.emplace_back();
            // The extra room of \\[2pt] is not given.
            if (const qsizetype end = mTokens.indexOf("]", mAt);
                mTokens.value(mAt) == "[" && grid.parts.size() > 1 && end > 0)
                mAt = end + 1;
            while (takes(R"(\hline)"))
                line.isRuled = true;
            line.parts.push_back(row());
            while (takes("&"))
                line.parts.push_back(row());
        }
        const Node& last = grid.parts.back();
        if (grid.parts.size() > 1 && last.parts.size() == 1 && last.parts[0].isEmpty() && !last.isRuled)
            grid.parts.pop_back();
    }

    QStringList mTokens;
    qsizetype mAt = 0;
    int mDepth = 0;
    QStringList mFaults;
};

// NOLINTEND(misc-no-recursion)

} // namespace

Formula parse(const QString& source)
{
    return Parser(source).whole();
}

bool isKnownCommand(const QString& command)
{
    return commands().contains(command) || symbolNamed(command);
}

bool takesArgument(const QString& command)
{
    return commands().contains(command) || command == R"(\end)";
}

} // namespace pursuit::tex
