#include "tests/compat/differences.h"

#include "core/base/files.h"
#include "core/base/toml.h"

#include <QJsonDocument>
#include <QRegularExpression>

#include <cmath>

namespace pursuit::test {
namespace {

/// Prose, paths, and the work of the accurate scheme, which a later version may do better.
bool isFreeToChange(const QString& key)
{
    static const QStringList keys{
        "advice",  "aims", "citation", "closing_evaluations", "cost", "failed_condition", "feedback",        "file",
        "formula", "help", "message",  "newton_residuals",    "note", "reason",           "reference_error", "summary",
        "text",    "title"};
    return keys.contains(key);
}

bool isNumber(const QVariant& value)
{
    return value.typeId() == QMetaType::Double || value.typeId() == QMetaType::LongLong;
}

QVariantMap columnsOf(const QString& text)
{
    static const QRegularExpression comma(R"(,(?=(?:[^"]*"[^"]*")*[^"]*$))");
    const QStringList lines = text.split('\n', Qt::SkipEmptyParts);
    const QStringList header = lines.value(0).split(comma);
    QVariantMap columns{{"#header", lines.value(0)}};
    for (qsizetype column = 0; column < header.size(); ++column) {
        QVariantList cells;
        for (const QString& line : lines.mid(1)) {
            const QString cell = line.split(comma).value(column);
            bool parsed = false;
            const double number = cell.toDouble(&parsed);
            cells << QVariant(QVariantList{parsed ? QVariant(number) : QVariant(cell)});
        }
        columns[header[column]] = cells;
    }
    return columns;
}

bool isKept(double released, double today, const QString& path)
{
    if (path.startsWith("/parameters/") && path.endsWith("/min")) // a wider range breaks nothing
        return today <= released;
    if (path.startsWith("/parameters/") && path.endsWith("/max"))
        return today >= released;
    return std::abs(today - released) <= 1e-6 * std::abs(released) + 1e-9;
}

/// In a list of ids, or of things that have one, others may come between.
QString nameOf(const QVariant& item)
{
    const QVariantMap table = item.toMap();
    return item.typeId() == QMetaType::QString ? item.toString() : table.value("id", table.value("key")).toString();
}

/// Version 1.0 had no word for a run that blew up and stayed finite.
bool isNewWarning(const QVariant& warning, const QVariantList& released)
{
    const auto saysBlownUp = [](const QVariant& one) { return one.toMap().value("code") == "blown-up"; };
    return saysBlownUp(warning) && std::ranges::none_of(released, saysBlownUp);
}

} // namespace

QVariant parsedOutput(const QString& name, const QByteArray& bytes)
{
    if (name.endsWith(".json"))
        return QJsonDocument::fromJson(bytes).toVariant();
    return name.endsWith(".csv") ? columnsOf(decodeText(bytes)) : parseToml(decodeText(bytes), name).root;
}

// NOLINTNEXTLINE(misc-no-recursion): the outputs are a few levels deep
QStringList differences(const QVariant& released, const QVariant& today, bool wordsMayChange, const QString& path)
{
    QStringList changed{path + " was " + released.toString() + ", and is " +
                        (today.isValid() ? today.toString() : "gone")};
    if (isNumber(released) ? !isNumber(today) : released.typeId() != today.typeId())
        return changed;
    if (wordsMayChange && isFreeToChange(path.section('/', -1)))
        return {};
    if (isNumber(released))
        return isKept(released.toDouble(), today.toDouble(), path) ? QStringList() : changed;
    if (path.endsWith("#header")) // new columns go at the end
        return today.toString().startsWith(released.toString()) ? QStringList() : changed;
    if (released.typeId() != QMetaType::QVariantMap && released.typeId() != QMetaType::QVariantList)
        return released == today ? QStringList() : changed;

    QStringList all;
    QVariantMap table = released.toMap();
    if (today.toMap().value("jacobians").toDouble() > 0) // an exact one takes no evaluations
        table.remove("evaluations");
    for (const auto& [key, value] : table.asKeyValueRange())
        all += differences(value, today.toMap().value(key), wordsMayChange, path + '/' + key);
    const QVariantList items = released.toList();
    QVariantList others = today.toList();
    if (path.endsWith("/warnings"))
        others.removeIf([&](const QVariant& warning) { return isNewWarning(warning, items); });
    const bool isByName = wordsMayChange && !nameOf(items.value(0)).isEmpty();
    if (!isByName && items.size() != others.size())
        return {path + " has another length"};
    for (qsizetype i = 0; i < items.size(); ++i) {
        const qsizetype place = isByName ? std::ranges::find(others, nameOf(items[i]), nameOf) - others.begin() : i;
        all += differences(items[i], others.value(place), wordsMayChange, path + '/' + QString::number(i));
    }
    return all;
}

} // namespace pursuit::test
