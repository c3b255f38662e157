#include "core/scheme/scheme.h"

#include "core/base/errors.h"
#include "core/base/names.h"
#include "core/base/numbers.h"
#include "core/base/tr.h"
#include "core/formula/formula.h"

#include <algorithm>

namespace pursuit {
namespace {

constexpr qsizetype mostWeights = 40;

/// One table of a scheme's data. Its faults name the entry.
class Section {
public:
    Section(const QVariantMap& data, const QString& name, const QStringList& keys)
        : mName(name), mTable(data.value(name).toMap())
    {
        for (auto it = mTable.cbegin(); it != mTable.cend(); ++it) {
            if (!keys.contains(it.key()))
                throw fault(it.key(), Tr::tr("there is no such entry.") + ' ' + suggestion(it.key(), keys));
        }
    }

    InputError fault(const QString& key, const QString& message) const
    {
        return InputError(path(key) + ": " + message, path(key));
    }

    QVariantList list(const QString& key, const QVariant& value) const
    {
        if (value.isValid() && value.typeId() != QMetaType::QVariantList && value.typeId() != QMetaType::QStringList)
            throw fault(key, Tr::tr("it must be a list in square brackets."));
        QVariantList items = value.toList();
        if (items.size() > mostWeights)
            throw fault(key, Tr::tr("a list may have at most %1 entries.").arg(mostWeights));
        return items;
    }

    Coefficient coefficient(const QString& key, const QVariant& value) const
    {
        if (!value.isValid())
            return {};
        const QString text =
            value.typeId() == QMetaType::Double ? exactNumber(value.toDouble()) : value.toString().trimmed();
        return {blaming(path(key), [&] { return evaluateConstant(text); }, path(key)), text};
    }

    Weights weights(const QString& key, const QVariant& value) const
    {
        Weights result;
        for (const QVariant& item : list(key, value))
            result.push_back(coefficient(key, item));
        return result;
    }

    QVariantList list(const QString& key) const { return list(key, mTable.value(key)); }
    Coefficient coefficient(const QString& key) const { return coefficient(key, mTable.value(key)); }
    Weights weights(const QString& key) const { return weights(key, mTable.value(key)); }

private:
    QString path(const QString& key) const { return mName + '.' + key; }

    QString mName;
    QVariantMap mTable;
};

Tableau readTableau(const QVariantMap& data)
{
    const Section section(data, "runge_kutta", {"a", "b", "error", "coarse_error"});
    Tableau tableau{
        .b = section.weights("b"), .error = section.weights("error"), .coarseError = section.weights("coarse_error")};
    const std::size_t stages = tableau.b.size();
    if (stages == 0)
        throw section.fault("b", Tr::tr("it needs one weight for each stage."));
    for (const QVariant& entries : section.list("a")) {
        Weights row = section.weights("a", entries);
        if (row.size() > stages)
            throw section.fault("a", Tr::tr("row %1 is longer than b.").arg(tableau.a.size() + 1));
        row.resize(stages);
        double sum = 0;
        for (const Coefficient& entry : row)
            sum += entry.value;
        tableau.c.push_back(sum);
        tableau.a.push_back(std::move(row));
    }
    if (tableau.a.size() != stages) {
        throw section.fault(
            "a",
            Tr::tr("it needs as many rows as b has weights (%1), but has %2. An explicit scheme's first row is empty.")
                .arg(stages)
                .arg(tableau.a.size()));
    }
    if (!tableau.error.empty() && tableau.error.size() != stages)
        throw section.fault("error", Tr::tr("it needs one weight for each stage."));
    if (!tableau.coarseError.empty() && tableau.coarseError.size() != tableau.error.size())
        throw section.fault("coarse_error", Tr::tr("it needs as many weights as error has."));
    return tableau;
}

LinearFormula readLinearFormula(const Section& section)
{
    LinearFormula formula{section.weights("y"), section.weights("f"), section.coefficient("f_next")};
    if (formula.y.empty())
        throw section.fault("y", Tr::tr("it needs at least the weight of y[n]."));
    return formula;
}

Multistep readMultistep(const QVariantMap& data)
{
    const QStringList keys{"y", "f", "f_next", "modifier"};
    const Section main(data, "multistep", keys);
    Multistep multistep{.formula = readLinearFormula(main), .correctorModifier = main.coefficient("modifier")};
    if (!data.contains("predictor")) {
        if (multistep.correctorModifier.value != 0)
            throw main.fault("modifier", Tr::tr("only a scheme with a predictor can have one."));
        return multistep;
    }
    const Section predictor(data, "predictor", keys);
    multistep.predictor = readLinearFormula(predictor);
    multistep.predictorModifier = predictor.coefficient("modifier");
    if (multistep.predictor->fNext.value != 0)
        throw predictor.fault("f_next", Tr::tr("a predictor is explicit, so this must be 0."));
    if (multistep.formula.fNext.value == 0)
        throw main.fault("f_next", Tr::tr("while this is 0, the corrector never uses the prediction."));
    return multistep;
}

} // namespace

std::size_t historyLength(const Multistep& multistep)
{
    const auto length = [](const LinearFormula& formula) { return std::max(formula.y.size(), formula.f.size()); };
    return std::max(length(multistep.formula), multistep.predictor ? length(*multistep.predictor) : 0);
}

std::size_t explicitStages(const Tableau& tableau)
{
    for (std::size_t i = 0; i < tableau.a.size(); ++i) {
        const auto rest = std::span(tableau.a[i]).subspan(i);
        if (std::ranges::any_of(rest, [](const Coefficient& entry) { return entry.value != 0; }))
            return i;
    }
    return tableau.a.size();
}

bool isImplicit(const Scheme& scheme)
{
    if (const Tableau* tableau = scheme.tableau())
        return explicitStages(*tableau) < tableau->b.size();
    const Multistep* multistep = scheme.multistep();
    return multistep != nullptr && !multistep->predictor && multistep->formula.fNext.value != 0;
}

bool needsStarter(const Scheme& scheme)
{
    return scheme.multistep() != nullptr;
}

QMap<QString, double> schemeNumbers(const Scheme& scheme)
{
    QMap<QString, double> numbers{{"stages", 0}, {"points", 1}};
    if (const Tableau* tableau = scheme.tableau()) {
        numbers["stages"] = static_cast<double>(tableau->b.size());
        for (std::size_t i = 0; i < tableau->b.size(); ++i)
            numbers.insert(
                {{"b" + QString::number(i + 1), tableau->b[i].value}, {"c" + QString::number(i + 1), tableau->c[i]}});
    } else if (const Multistep* rule = scheme.multistep()) {
        numbers["points"] = static_cast<double>(historyLength(*rule));
        for (std::size_t i = 0; i < rule->formula.y.size(); ++i)
            numbers["y" + QString::number(i + 1)] = rule->formula.y[i].value;
    }
    return numbers;
}

std::variant<Tableau, Multistep> readCoefficients(const QVariantMap& data)
{
    const bool rungeKutta = data.contains("runge_kutta");
    if (rungeKutta == data.contains("multistep") || (rungeKutta && data.contains("predictor")))
        throw InputError(
            Tr::tr("a scheme has either a [runge_kutta] table, or a [multistep] table with an optional [predictor]."));
    if (rungeKutta)
        return readTableau(data);
    return readMultistep(data);
}

} // namespace pursuit
