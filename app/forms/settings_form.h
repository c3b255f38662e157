#pragma once

#include "core/experiment/experiment.h"

#include <QWidget>

class QBoxLayout;

namespace pursuit {

class Editor;
class Field;
class Results;

/// Fields for a changing choice of settings. They are rebuilt only when that choice changes, so a slider survives
/// its own drag.
class SettingsForm : public QWidget {
    Q_OBJECT

public:
    /// Gets the layered settings, and names the keys to show.
    using Keys = std::function<QStringList(const QVariantMap&)>;

    /// With `run`, it edits that run's own settings, and each has a button that takes it away.
    SettingsForm(Editor& editor, const Results& results, Keys keys, std::optional<std::size_t> run = {},
                 Qt::Orientation orientation = Qt::Vertical);

    /// The scenario's parameters that have an effect, and each number in its tables.
    static QStringList scenarioKeys(const ScenarioInfo& scenario, const QVariantMap& settings);
    /// The solver's settings that matter to some run.
    static QStringList solverKeys(const Registry& registry, const Experiment& experiment, const QVariantMap& settings);
    /// Those of them that the window's form has.
    static QStringList solverKeys(const Editor& editor, const Results& results, const QVariantMap& settings);

    /// For when the choice of keys has changed, and the settings have not.
    void refresh();

private:
    /// A row that has too little room becomes a column.
    void fitRow();
    /// A track has one under its field, in place of a field for its columns.
    bool hasColumnChooser(const QString& key) const;
    Field* makeField(const QString& key);
    QWidget* makeStepChooser(const QString& key);

    Editor& mEditor;
    const Results& mResults;
    Keys mKeys;
    std::optional<std::size_t> mRun;
    bool mIsColumn;
    QBoxLayout* mLayout;
    QString mShownScenario;
    QStringList mShownKeys;
    std::vector<Field*> mFields;
};

} // namespace pursuit
