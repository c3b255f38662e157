#pragma once

#include <pursuitlab/scenario.h>

#include <QMap>
#include <QVariantMap>

#include <optional>
#include <vector>

namespace pursuit {

struct Choice {
    QString id;
    QString title;
};

struct SliderRange {
    double from = 0;
    double to = 1;
    bool logarithmic = false;
};

/// How a parameter is dragged in the trajectory chart.
struct Handle {
    enum class Kind {
        None,
        Point,
        Points,
        Vector,
        Angle,
        Distance,
        Cell,   ///< Of the backdrop. As the first field of a record, a click adds a record there.
        Radius, ///< A field of a record: a distance from its cell.
        Paint,  ///< A field of a record: a rectangle of cells. A stroke adds records, with their first field's choice.
    };
    Kind kind = Kind::None;
    QString agent; ///< Where a vector or an angle starts; whose distance from the origin a distance is.
};

/// One declaration, from which come the form, the drag handle, the checks and `describe`.
struct Parameter {
    enum class Type {
        Number,
        Angle,
        Integer,
        Choice,
        Point,
        Points,
        List,
        Formula,
        Lines,
        Table,
        File,
        Scheme,
        Choices,
        Cell,
        Rectangle,
        Records
    };

    QString key;
    Type type = Type::Number;
    QString title;
    QString help;
    QString unit;
    QVariant defaultValue;

    double min = -1e9;
    double max = 1e9;
    bool aboveMin = false; ///< `min` itself is not allowed.
    std::optional<SliderRange> slider;
    std::vector<Choice> choices;          ///< Also the only names of a table, or what may stand in place of a file.
    QList<Parameter> fields;              ///< Of each record.
    QString filter;                       ///< Of a file: "*.csv *.txt".
    std::optional<QStringList> variables; ///< Of a formula. If absent, the scenario checks the text.
    bool optional = false;                ///< It may be empty.
    QString placeholder;                  ///< What that means, in a word: "automatic".
    bool shared = false;                  ///< A list for which one number may stand.

    QMap<QString, QStringList> when; ///< It has effect only while these choices hold; "*.png" matches by ending.
    QString unless;                  ///< It has no effect while this list is not empty.
    QStringList resets;              ///< Giving it drops the preset's values of these.
    Handle handle;
};

struct Preset {
    QString id;
    QString title;
    QString help;
    QVariantMap settings;
    QVariantList runs; ///< The settings of the runs that show it best. The window starts with them.
};

struct MetricInfo {
    QString id;
    QString title;
    QString unit;
    QString shownUnit; ///< In tables and plots, where the value is divided by `shownPer`.
    double shownPer = 1;
    bool inTable = false;
};

/// A view of the scenario's own.
struct PlotInfo {
    QString id;
    QString title;
    QStringList metrics; ///< Drawn against time. With none, the problem supplies the data.
};

struct ScenarioInfo {
    QString id;
    QString title;
    QString help;
    QStringList equations; ///< Lines of plain text, for reports.
    QString citation;
    QString timeUnit;
    double endTime = 1;
    int rank = 0; ///< Its place in lists.
    std::vector<Parameter> parameters;
    std::vector<Preset> presets; ///< Never empty; the first is the default.
    std::vector<MetricInfo> metrics;
    std::vector<PlotInfo> plots;
    QString planner; ///< If its problems are searches: the choice that takes the place of the scheme.
    const sdk::Scenario* plugin = nullptr;

    bool searches() const { return !planner.isEmpty(); }
    /// The setting that names a run.
    QString methodKey() const { return searches() ? planner : "scheme"; }
};

/// The ids of `items`, in order.
template <typename Items>
QStringList idsOf(const Items& items)
{
    QStringList ids;
    for (const auto& item : items)
        ids << item.id;
    return ids;
}

QString typeName(Parameter::Type type);

/// Throws an InputError that suggests the nearest key, so that a slip in a plugin's metadata is never ignored.
void requireKnownEntries(const QVariantMap& table, const QStringList& keys);

/// Throws an InputError that says what is wrong with the metadata.
ScenarioInfo readScenarioInfo(const QVariantMap& metadata);

} // namespace pursuit
