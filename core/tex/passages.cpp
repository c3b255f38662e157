#include "core/tex/passages.h"

#include "core/base/tr.h"
#include "core/tex/parser.h"
#include "core/tex/writer.h"

#include <QRegularExpression>

#include <array>

namespace pursuit::tex {
namespace {

constexpr qsizetype longestFormula = 4000;
constexpr char16_t firstMask = 0xe000; // Unicode leaves these to private use
constexpr std::size_t mostMasks = 6000;

/// Where the formula that starts at `from` meets `closing`, or −1. The dollars of \text{if $x$} close nothing.
qsizetype closingOf(const QString& text, qsizetype from, const QString& closing)
{
    const QStringView rest = QStringView(text).mid(from, longestFormula);
    qsizetype first = -1;
    int depth = 0;
    for (qsizetype i = 0; i < rest.size() && !rest.sliced(i).startsWith(u"\n\n"); ++i) {
        if (rest.sliced(i).startsWith(closing)) {
            if (depth <= 0)
                return from + i;
            first = first < 0 ? from + i : first;
        }
        depth += static_cast<int>(rest[i] == '{') - static_cast<int>(rest[i] == '}');
        i += rest[i] == '\\' ? 1 : 0;
    }
    return first;
}

/// Of what stands between two single dollar signs.
bool isPrices(const QString& between, QStringView after)
{
    static const QRegularExpression markup(R"([\\^_=])");
    return !between.contains(markup) &&
           (between.front().isSpace() != between.back().isSpace() || (!after.isEmpty() && after.front().isDigit()));
}

/// Nothing if `opening` starts no formula after all.
std::optional<Passage> formulaAt(const QString& text, const QRegularExpressionMatch& opening)
{
    static const QHash<QString, QString> closings{{"$", "$"}, {"$$", "$$"}, {R"(\()", R"(\))"}, {R"(\[)", R"(\])"}};
    const QString sign = opening.captured();
    const QString closing = closings.value(sign, QString(sign).replace("begin", "end"));
    const qsizetype end = closingOf(text, opening.capturedEnd(), closing);
    const QString between = text.mid(opening.capturedEnd(), std::max<qsizetype>(end - opening.capturedEnd(), 0));
    if (between.trimmed().isEmpty() || (sign == "$" && isPrices(between, QStringView(text).sliced(end + 1))))
        return std::nullopt;
    const QString written = sign + between + closing;
    return Passage{sign == "$" || sign == R"(\()" ? Passage::Kind::Inline : Passage::Kind::Display, written,
                   closings.contains(sign) ? between : written};
}

QStringList faultsInProse(QString prose)
{
    static const QRegularExpression quoted(R"(`[^`]*`|\\\$|\$\d|\d ?\$)");
    static const QRegularExpression markup(R"(\\[A-Za-z]{2,}(\{)?|\$+|\\[(\[](?=[^\])]*[\\^_=]))");
    QStringList faults;
    for (const QRegularExpressionMatch& match : markup.globalMatch(prose.replace(quoted, " "))) {
        const QString command = match.captured().remove('{').left(40);
        if (!command.back().isLetter())
            faults << Tr::tr("%1 is never closed.").arg(command) +
                          (command == "$" ? ' ' + Tr::tr("Write \\$ for a dollar sign.") : QString());
        else if (isKnownCommand(command) || match.hasCaptured(1))
            faults << Tr::tr("%1 is outside dollar signs, so it is shown as it is typed.").arg(command);
    }
    return faults;
}

} // namespace

std::vector<Passage> passagesOf(const QString& text)
{
    static const QRegularExpression opening(
        R"((\\[\\$]|(?<!`)(`++)[^`]{1,400}\2)|\$\$?|\\[(\[]|\\begin\{[A-Za-z]+\*?\})");
    if (!text.contains('$') && !text.contains('\\'))
        return {{Passage::Kind::Prose, text, text}};
    std::vector<Passage> passages;
    qsizetype taken = 0;
    const auto addProse = [&](qsizetype end) {
        if (const QString prose = text.mid(taken, end - taken); !prose.isEmpty())
            passages.push_back({Passage::Kind::Prose, prose, QString(prose).replace(R"(\$)", "$")});
    };
    for (QRegularExpressionMatch match = opening.match(text); match.hasMatch();) {
        if (const std::optional<Passage> formula = match.hasCaptured(1) ? std::nullopt : formulaAt(text, match)) {
            addProse(match.capturedStart());
            taken = match.capturedStart() + passages.emplace_back(*formula).written.size();
        }
        // The first match has checked the text, and doing so at each would take as long as the text squared.
        match = opening.match(text, std::max(taken, match.capturedEnd()), QRegularExpression::NormalMatch,
                              QRegularExpression::DontCheckSubjectStringMatchOption);
    }
    addProse(text.size());
    return passages;
}

QStringList faultsIn(const QString& text)
{
    QStringList faults;
    for (const Passage& passage : passagesOf(text))
        faults += passage.kind == Passage::Kind::Prose ? faultsInProse(passage.written) : parse(passage.content).faults;
    faults.removeDuplicates();
    return faults;
}

QString readable(const QString& text)
{
    QString plain;
    for (const Passage& passage : passagesOf(text))
        plain +=
            passage.kind == Passage::Kind::Prose ? passage.content : toPlain(parse(passage.content).root).trimmed();
    return plain;
}

QString withEmphasis(QString text, const Tags& bold, const Tags& italic)
{
    const auto between = [](int stars) {
        return QRegularExpression(
            QString(R"((?<![\w*)\]'])\*{%1}([^\s*](?:[^*]*[^\s*])?)\*{%1}(?![\d(]|\*(?!\*)))").arg(stars),
            QRegularExpression::UseUnicodePropertiesOption);
    };
    static const std::array patterns{between(1), between(2), between(3)};
    const std::array<Tags, 3> tags{italic, bold, Tags(bold.first + italic.first, italic.second + bold.second)};
    for (std::size_t i = 0; i < patterns.size(); ++i)
        text.replace(patterns.at(i), tags.at(i).first + R"(\1)" + tags.at(i).second);
    return text;
}

MaskedText::MaskedText(const QString& whole)
{
    static const QRegularExpression masks(R"(\p{Co})");
    for (Passage& passage : passagesOf(whole)) {
        if (passage.kind == Passage::Kind::Prose || formulas.size() == mostMasks) {
            text += passage.written.remove(masks);
            continue;
        }
        const QChar mask(static_cast<char16_t>(firstMask + formulas.size()));
        text += mask;
        formulas.push_back(std::move(passage));
    }
}

QString MaskedText::restored(const QString& converted, const std::function<QString(const Passage&)>& shown) const
{
    QString whole;
    for (const QChar c : converted) {
        const int index = c.unicode() - firstMask;
        whole += index >= 0 && index < std::ssize(formulas) ? shown(formulas[index]) : c;
    }
    return whole;
}

} // namespace pursuit::tex
