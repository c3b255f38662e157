#include "core/plots/csv.h"

#include "core/base/numbers.h"
#include "core/study/summary.h"

namespace pursuit {
namespace {

QString csvCell(const QVariant& value)
{
    if (value.typeId() != QMetaType::QString)
        return value.isValid() && std::isfinite(value.toDouble()) ? exactNumber(value.toDouble()) : QString();
    QString text = value.toString();
    if (!text.isEmpty() && QString("=+-@\t\r").contains(text[0]))
        text.prepend('\'');
    const bool needsQuotes = std::ranges::any_of(text, [](QChar c) { return QStringView(u",;\"\n\r").contains(c); });
    return needsQuotes ? '"' + text.replace('"', "\"\"") + '"' : text;
}

QByteArray pathRows(const QVariantList& name, const Path& path, const Reference& reference, const QStringList& columns,
                    bool isReference)
{
    const sdk::Layout& layout = reference.problem->layout;
    QHash<QString, qsizetype> columnOf;
    for (qsizetype i = 0; i < columns.size(); ++i)
        columnOf[columns[i]] = i;
    QByteArray text;
    for (std::size_t i = 0; i < path.size(); ++i) {
        const Sample& sample = path.samples()[i];
        QVariantList values(columns.size());
        for (std::size_t k = 0; k < layout.variables.size(); ++k)
            values[columnOf[layout.variables[k].name]] = path.values(i)[k];
        const double t = layout.clock.timeAt(sample.t);
        const double uncertainty = sample.t > 0 ? reference.uncertaintyAt(sample.t) : 0;
        const double error = csvError(sample.error, boundIfUnclear(sample.error, uncertainty));
        const QVariantList where =
            isReference ? QVariantList{QString("reference"), {}, t, {}}
                        : QVariantList{stepKindId(sample.kind), static_cast<double>(sample.step), t, error};
        text += csvRow(name + where + values);
    }
    return text;
}

QByteArray figureRows(const figure::Figure& figure, int panel)
{
    QByteArray text;
    int item = 0;
    const auto add = [&](const QString& kind, const QString& name, const std::vector<figure::Point>& points,
                         const QVariant& value = {}) {
        ++item;
        for (const figure::Point& point : points) {
            if (!std::isnan(point[0]))
                text += csvRow({panel, kind, item, name, point[0], point[1],
                                figure.space == figure::Space::Solid ? QVariant(point[2]) : QVariant(), value});
        }
    };
    for (const figure::Curve& curve : figure.content.curves)
        add("curve", curve.name, curve.points);
    for (const figure::Arrow& arrow : figure.content.arrows)
        add("arrow", figure::flattened(arrow.label), {arrow.from, arrow.to});
    for (const figure::Mark& mark : figure.content.marks)
        add("mark", figure::flattened(mark.label), {mark.at});
    for (const figure::Caption& caption : figure.content.captions)
        add("mark", figure::flattened(caption.text), {caption.at});
    const figure::Raster raster = figure.raster.value_or(figure::Raster());
    for (int cell = 0; cell < std::ssize(raster.values); ++cell) {
        const auto [row, column] = std::div(cell, raster.columns);
        add("cell", {},
            {{std::lerp(raster.x.low, raster.x.high, (column + 0.5) / raster.columns),
              std::lerp(raster.y.low, raster.y.high, (row + 0.5) / raster.rows), 0}},
            raster.values[cell]);
    }
    return text;
}

} // namespace

QByteArray csvRow(const QVariantList& cells)
{
    QStringList texts;
    for (const QVariant& cell : cells)
        texts << csvCell(cell);
    return texts.join(',').toUtf8() + '\n';
}

double csvError(double error, double below)
{
    return std::isnan(below) ? error : notANumber;
}

QByteArray csvHeader(const QStringList& columns)
{
    return csvRow(QVariant(QStringList{"run", "scheme"} + columns).toList());
}

QByteArray csvRow(const RunSpec& spec, const QVariantList& cells)
{
    return csvRow(QVariantList{spec.label, methodId(spec)} + cells);
}

QByteArray pathsCsv(const Comparison& comparison)
{
    QStringList columns;
    for (const RunResult* run : comparison.baselineOwners()) {
        for (const sdk::Variable& variable : run->layout().variables)
            columns << variable.name;
    }
    columns.removeDuplicates();
    QByteArray text = csvHeader(QStringList{"kind", "step", "t", "error"} + columns);
    for (const RunResult* run : comparison.shown())
        text += pathRows({run->spec.label, methodId(run->spec)}, run->solution.path, run->reference(), columns, false);
    for (const RunResult* owner : comparison.baselineOwners()) {
        const QString kind = owner->reference().exact ? "exact" : "numerical";
        text += pathRows({referenceLabel(comparison, *owner), kind}, owner->baseline->path, owner->reference(), columns,
                         true);
    }
    return text;
}

QByteArray figuresCsv(const std::vector<figure::Figure>& figures)
{
    QByteArray text = "panel,kind,item,name,x,y,z,value\n";
    for (std::size_t panel = 0; panel < figures.size(); ++panel)
        text += figureRows(figures[panel], static_cast<int>(panel) + 1);
    return text;
}

} // namespace pursuit
