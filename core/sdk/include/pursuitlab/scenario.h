#pragma once

#include <pursuitlab/host.h>
#include <pursuitlab/problem.h>

#include <QStringList>
#include <QVariant>
#include <QtPlugin>

#include <memory>
#include <vector>

namespace pursuit::sdk {

/// A compiled formula. Safe to call from many threads at once.
class Formula {
public:
    virtual ~Formula() = default;

    /// `arguments` are in the order of the variables that it was compiled with.
    virtual double evaluate(Values arguments) const = 0;
    virtual bool uses(const QString& variable) const = 0;
};

/// One run's settings, already checked against the plugin's metadata. Valid only during Scenario::build.
class Settings : public Host {
public:
    virtual QVariant value(const QString& key) const = 0;
    /// Throws an InputError that names `key` if `text` is not a formula in `variables`.
    virtual std::shared_ptr<const Formula> compile(const QString& key, const QString& text,
                                                   const QStringList& variables) const = 0;
    /// The text of the file that `key` names, in whatever encoding it was saved, with "\n" for every line end.
    virtual QString fileText(const QString& key) const = 0;
    /// Long work calls this every few milliseconds. If the result is no longer wanted it throws; let that pass.
    virtual void poll() const = 0;

    /// It starts at 0 and runs forward unless the metadata has "t_start". The value of "t_end" is an elapsed time.
    virtual Clock clock() const { return {}; }

    /// False at a sweep's points, where nobody reads the layout's names, titles and units, so they may be left empty.
    virtual bool wantsNames() const = 0;

    double number(const QString& key) const { return value(key).toDouble(); }
    QString text(const QString& key) const { return value(key).toString(); }
    std::vector<double> numbers(const QString& key) const { return toNumbers(value(key)); }

    std::vector<std::vector<double>> points(const QString& key) const
    {
        std::vector<std::vector<double>> result;
        for (const QVariant& point : value(key).toList())
            result.push_back(toNumbers(point));
        return result;
    }

private:
    static std::vector<double> toNumbers(const QVariant& list)
    {
        std::vector<double> result;
        for (const QVariant& item : list.toList())
            result.push_back(item.toDouble());
        return result;
    }
};

class Scenario {
public:
    virtual ~Scenario() = default;

    /// Called from any thread. Throws InputError for settings that do not fit together.
    virtual Problem build(const Settings& settings) const = 0;
};

} // namespace pursuit::sdk

#define PURSUITLAB_SCENARIO_IID "org.pursuitlab.Scenario/2"
Q_DECLARE_INTERFACE(pursuit::sdk::Scenario, PURSUITLAB_SCENARIO_IID)
