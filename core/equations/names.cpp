#include "core/equations/names.h"

#include "core/base/errors.h"
#include "core/base/tr.h"
#include "core/formula/symbols.h"

#include <QRegularExpression>

namespace pursuit::equations {

QString plainName(const QString& typed)
{
    return formula::PlainText(typed).text.replace('"', "''").trimmed();
}

void checkName(const QString& name, const QString& time, const QStringList& taken)
{
    static const QRegularExpression word(R"(^[\p{L}_][\p{L}\p{M}0-9_]*$)");
    if (!name.contains(word) || name == time || name == "pi" || name.contains(u'π') || name == "deg")
        throw InputError(Tr::tr("\"%1\" cannot be a name. Use a word other than %2, pi and deg.").arg(name, time));
    if (taken.contains(name))
        throw InputError(Tr::tr("the name %1 is used twice.").arg(name));
}

} // namespace pursuit::equations
