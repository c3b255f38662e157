#include "core/base/names.h"

#include "core/base/errors.h"
#include "core/base/tr.h"

#include <algorithm>
#include <numeric>
#include <vector>

namespace pursuit {
namespace {

constexpr qsizetype longestName = 60;

QString folded(const QString& name)
{
    return name.trimmed().toLower().replace('_', '-');
}

/// Insertions, deletions, substitutions and swaps of neighbours.
qsizetype editDistance(const QString& a, const QString& b)
{
    std::vector<qsizetype> older(b.size() + 1);
    std::vector<qsizetype> last(b.size() + 1);
    std::vector<qsizetype> row(b.size() + 1);
    std::iota(last.begin(), last.end(), 0);
    for (qsizetype i = 1; i <= a.size(); ++i) {
        row[0] = i;
        for (qsizetype j = 1; j <= b.size(); ++j) {
            row[j] = std::min({last[j] + 1, row[j - 1] + 1, last[j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                row[j] = std::min(row[j], older[j - 2] + 1);
        }
        older = last;
        last = row;
    }
    return last.back();
}

} // namespace

QString nearestName(const QString& typed, const QStringList& known)
{
    const QString wanted = folded(typed).left(longestName);
    QString best;
    double bestShare = 0.51; // a slip changes at most half of the characters
    for (const QString& name : known) {
        const QString candidate = folded(name);
        double share = static_cast<double>(editDistance(wanted, candidate)) /
                       static_cast<double>(std::max({wanted.size(), candidate.size(), qsizetype{1}}));
        if (std::min(wanted.size(), candidate.size()) >= 3 &&
            (candidate.contains(wanted) || wanted.contains(candidate)))
            share *= 0.5;                                   // an abbreviation, or a name with something added
        share += name.startsWith(typed.left(2)) ? 0 : 1e-3; // λ or Λ: the case that was typed settles a tie
        if (share < bestShare) {
            bestShare = share;
            best = name;
        }
    }
    return best;
}

QString suggestion(const QString& typed, const QStringList& known)
{
    if (const QString nearest = nearestName(typed, known); !nearest.isEmpty())
        return Tr::tr("Did you mean \"%1\"?").arg(nearest);
    return known.isEmpty() ? Tr::tr("There are none to choose from.")
                           : Tr::tr("Choose from: %1.").arg(known.join(", "));
}

QString matchName(const QString& typed, const QStringList& known)
{
    if (known.contains(typed))
        return typed;
    const QString wanted = folded(typed);
    const auto found = std::ranges::find_if(known, [&](const QString& name) { return folded(name) == wanted; });
    return found == known.end() ? QString() : *found;
}

QString requireName(const QString& typed, const QStringList& known, const QString& complaint)
{
    QString name = matchName(typed, known);
    if (name.isEmpty())
        throw InputError(complaint.arg(typed.left(longestName)) + ' ' + suggestion(typed, known));
    return name;
}

} // namespace pursuit
