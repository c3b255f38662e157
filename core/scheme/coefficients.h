#pragma once

#include "core/base/errors.h"

#include <QVariantMap>

#include <vector>

namespace pursuit {

struct Coefficient {
    double value = 0;
    QString text = "0"; ///< As its author wrote it, such as "1/6".
    /// How far it may be from the number that was meant: the last place of a long decimal, and otherwise 0.
    double rounding = 0;
};

using Weights = std::vector<Coefficient>;

/// As they were written.
QVariant weightTexts(const Weights& weights);

/// One table of a scheme file or of a plugin's metadata. Whatever is wrong in it throws an InputError whose key is the
/// dotted path of the entry. A missing entry is empty, or zero.
class CoefficientTable {
public:
    /// `keys` are the entries that the table `name` may have.
    CoefficientTable(const QVariantMap& data, const QString& name, const QStringList& keys);

    Coefficient coefficient(const QString& key) const { return coefficient(key, mTable.value(key)); }
    bool has(const QString& key) const { return mTable.contains(key); }
    int count(const QString& key, int least, int most) const;
    Weights weights(const QString& key) const { return weights(key, mTable.value(key)); }
    std::vector<Weights> rows(const QString& key) const;

    InputError fault(const QString& key, const QString& message) const;

private:
    QString path(const QString& key) const { return mName + '.' + key; }
    QVariantList list(const QString& key, const QVariant& value) const;
    Coefficient coefficient(const QString& key, const QVariant& value) const;
    Weights weights(const QString& key, const QVariant& value) const;

    QString mName;
    QVariantMap mTable;
};

} // namespace pursuit
