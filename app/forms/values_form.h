#pragma once

#include "core/settings/setting.h"

#include <QWidget>

class QFormLayout;

namespace pursuit {

/// A row for each of some plain settings. Each keystroke counts at once. A value that is refused marks its field, and
/// leaves the setting as it was.
class ValuesForm : public QWidget {
    Q_OBJECT

public:
    /// Gets the key and what was entered. It may throw InputError.
    using Store = std::function<void(const QString&, const QVariant&)>;

    explicit ValuesForm(Store store);

    void add(const Parameter& parameter);
    /// Those with these keys, in this order.
    template <typename Owner>
    void add(const SettingTable<Owner>& settings, const QStringList& keys)
    {
        for (const QString& key : keys)
            add(findSetting(settings, key).parameter);
    }
    /// For rows of other kinds.
    QFormLayout& rows() { return *mRows; }

    /// It forgets the faults. With `sparesTyping`, the field that is being typed in stays as it is.
    void showValues(const QVariantMap& values, bool sparesTyping = false);
    void showRow(const QString& key, bool shown);
    void setHint(const QString& key, const QString& hint);
    void startTyping(const QString& key);
    /// What is wrong with a field; empty if nothing is.
    QString fault() const { return mFaults.isEmpty() ? QString() : mFaults.first(); }

signals:
    void changed();

private:
    QWidget* makeControl(const Parameter& parameter);
    void enter(const QString& key, const QVariant& value);
    void takeBackTyping(const QString& key);

    Store mStore;
    QFormLayout* mRows;
    QMap<QString, QWidget*> mControls;
    QMap<QString, QString> mBeforeTyping; ///< The text of each field.
    QMap<QString, QString> mFaults;       ///< By key.
};

/// A button for each style that journals and slides ask for. `choose` gets its id.
QWidget* makeStylePresets(const std::function<void(const QString&)>& choose);

} // namespace pursuit
