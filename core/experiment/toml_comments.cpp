#include "core/experiment/toml_comments.h"

#include "core/base/toml.h"
#include "core/base/toml_outline.h"

#include <QSet>

#include <span>

namespace pursuit {
namespace {

using Kind = TomlStatement::Kind;
using Statements = std::span<const TomlStatement>;

/// Scenes and runs get moved and renamed, so each is known both by what it is called and by its number.
enum class Known { ByName, ByNumber };

constexpr QChar joint = u'\n'; ///< Between the parts of a path, since a quoted key may hold a dot.

/// What the item of an array is called, from the statements after its header.
QString itemName(const QString& text, Statements after)
{
    const Statements own(after.begin(), std::ranges::find_if(after, [](const TomlStatement& statement) {
                             return statement.kind != Kind::Entry;
                         }));
    for (const char* key : {"title", "label", "scheme", "view"}) {
        for (const TomlStatement& entry : own) {
            if (entry.key.join('.').toLower() == key)
                return parseTomlValue(text.mid(entry.valueStart, entry.end - entry.valueStart))
                    .value_or(QVariant())
                    .toString()
                    .simplified()
                    .left(100);
        }
    }
    return {};
}

/// The full path of each statement.
QStringList pathsOf(const QString& text, Statements statements, Known known)
{
    QStringList paths;
    QString table;
    QHash<QString, QString> openItems; // by the path of their array
    QHash<QString, int> counts;
    for (const TomlStatement& statement : statements) {
        QString path = statement.kind == Kind::Entry ? table : QString();
        for (const QString& part : statement.key)
            path = openItems.value(path, path) + joint + part.toLower();
        if (statement.kind == Kind::ArrayItem) {
            const QString item =
                path + '#' + (known == Known::ByName ? itemName(text, statements.subspan(paths.size() + 1)) : "");
            path = openItems[path] = item + '#' + QString::number(++counts[item]);
        }
        if (statement.kind != Kind::Entry)
            table = path;
        paths << path;
    }
    return paths;
}

/// Finds the new text's counterparts of the old text's statements.
class Matcher {
public:
    Matcher(const QString& old, Statements before, const QString& fresh, Statements after)
        : mOldNames(pathsOf(old, before, Known::ByName)), mOldNumbers(pathsOf(old, before, Known::ByNumber))
    {
        const QStringList names = pathsOf(fresh, after, Known::ByName);
        const QStringList numbers = pathsOf(fresh, after, Known::ByNumber);
        const QSet<QString> taken(mOldNames.begin(), mOldNames.end());
        for (qsizetype i = 0; i < names.size(); ++i) {
            mByName[names[i]] = i;
            if (!taken.contains(names[i]))
                mByNumber[numbers[i]] = i;
        }
    }

    /// Of the statement itself, or of the table `levels` above it. Negative if there is none.
    qsizetype find(std::size_t index, qsizetype levels) const
    {
        const auto path = [&](const QStringList& paths) {
            return paths[static_cast<qsizetype>(index)].section(joint, 0, -1 - levels);
        };
        return mByName.value(path(mOldNames), mByNumber.value(path(mOldNumbers), -1));
    }

    qsizetype findAround(std::size_t index) const
    {
        for (qsizetype levels = 1; levels < mOldNames[static_cast<qsizetype>(index)].count(joint); ++levels) {
            if (const qsizetype found = find(index, levels); found >= 0)
                return found;
        }
        return -1;
    }

private:
    QStringList mOldNames;
    QStringList mOldNumbers;
    QHash<QString, qsizetype> mByName;
    QHash<QString, qsizetype> mByNumber;
};

QString asLines(const QStringList& comments)
{
    return comments.isEmpty() ? QString() : comments.join('\n') + '\n';
}

} // namespace

QString withCommentsOf(const QString& old, const QString& fresh)
{
    if (!old.contains('#'))
        return fresh;
    TomlOutline before = outlineToml(old);
    TomlOutline after = outlineToml(fresh);
    const Matcher matcher(old, before.statements, fresh, after.statements);
    QString text = before.statements.empty() ? QString() : asLines(std::exchange(before.statements[0].above, {}));
    for (std::size_t i = 0; i < before.statements.size(); ++i) {
        const TomlStatement& statement = before.statements[i];
        if (statement.above.isEmpty() && statement.beside.isEmpty())
            continue;
        const qsizetype own = matcher.find(i, 0);
        const qsizetype place = own >= 0 ? own : matcher.findAround(i);
        QStringList& above = place >= 0 ? after.statements[place].above : after.closing;
        above << statement.above;
        if (own >= 0 && after.statements[own].beside.isEmpty())
            after.statements[own].beside = statement.beside;
        else if (!statement.beside.isEmpty())
            above << "# " + statement.key.join('.') + ':' + statement.beside.mid(1);
    }
    qsizetype copied = 0;
    for (const TomlStatement& statement : after.statements) {
        text += fresh.mid(copied, statement.start - copied) + asLines(statement.above) +
                fresh.mid(statement.start, statement.end - statement.start) +
                (statement.beside.isEmpty() ? QString() : "  " + statement.beside);
        copied = statement.end;
    }
    const QString closing = asLines(after.closing + before.closing);
    return text + fresh.mid(copied) + (closing.isEmpty() ? closing : '\n' + closing);
}

} // namespace pursuit
