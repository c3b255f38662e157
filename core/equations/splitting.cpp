#include "core/equations/splitting.h"

#include <QRegularExpression>

#include <algorithm>
#include <functional>

namespace pursuit::equations {
namespace {

using formula::Source;

/// At each place outside brackets that `cuts`.
std::vector<Source> splitWhere(const Source& source, const std::function<bool(qsizetype)>& cuts)
{
    std::vector<Source> parts{source};
    int depth = 0;
    for (qsizetype i = source.from; i < source.to; ++i) {
        const QChar c = source.line[i];
        depth +=
            static_cast<int>(c == '(' || c == '[' || c == '{') - static_cast<int>(c == ')' || c == ']' || c == '}');
        if (depth == 0 && cuts(i)) {
            parts.back().to = i;
            parts.emplace_back(source.line, i + 1, source.to);
        }
    }
    return parts;
}

} // namespace

std::vector<Source> statementsIn(const QString& line)
{
    static const QRegularExpression fullStop(R"((?<![0-9])\.$)");
    static const QRegularExpression domain(R"(^[tx]\s*(>=?|≥|⩾)\s*0$)"); // which books add, and which changes nothing
    const QString text = line.trimmed().remove(fullStop);
    std::vector<Source> statements;
    for (const Source& part : splitWhere(text, [&](qsizetype i) { return text[i] == ','; })) {
        const QString own = part.text();
        if (own.isEmpty() || own.contains(domain))
            continue;
        if (statements.empty() || std::ranges::any_of(own, [](QChar c) { return QStringView(u"=<≤⩽").contains(c); }))
            statements.push_back(part);
        else
            statements.back().to = part.to;
    }
    return statements;
}

std::vector<Source> sidesOf(const Source& statement)
{
    const QString& line = statement.line;
    return splitWhere(statement, [&](qsizetype i) {
        return line[i] == '=' && (i == 0 || !QStringView(u"<>!=").contains(line[i - 1])) && line.mid(i + 1, 1) != u"=";
    });
}

} // namespace pursuit::equations
