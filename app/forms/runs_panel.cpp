#include "app/forms/runs_panel.h"

#include "app/forms/field.h"
#include "app/forms/settings_form.h"
#include "app/views/editor.h"
#include "app/views/widgets.h"
#include "core/base/tr.h"
#include "core/experiment/values.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QToolButton>

namespace pursuit {

namespace {

/// The schemes, or a search's planners.
ComboItems methodChoices(const Editor& editor)
{
    const Parameter method = findParameter(editor.scenario(), editor.scenario().methodKey());
    return method.type == Parameter::Type::Scheme ? schemeChoices(editor, false) : itemsOf(method.choices);
}

} // namespace

class RunRow final : public QWidget {
public:
    RunRow(Editor& editor, const Results& results, std::size_t index)
        : mEditor(editor),
          mResults(results),
          mIndex(index),
          mShown(withName(new QCheckBox, Tr::tr("Show run %1").arg(index + 1))),
          mSwatch(makeLabel()),
          mScheme(makeComboBox(Tr::tr("Scheme of run %1").arg(index + 1))),
          mSummary(makeLabel({}, "muted", true))
    {
        mShown->setFocusPolicy(Qt::TabFocus);
        QToolButton* more = makeButton("⋯", Tr::tr("Settings of run %1").arg(index + 1), [this] { toggleDetails(); });
        setLayout(makeColumn({makeRow({mShown, mSwatch, {mScheme, 1}, more}, Gap{3}), mSummary}, Gap{2}));
        mSummary->setIndent(22);
        onEvent(*this, {QEvent::Show, QEvent::StyleChange}, [this] { paintSwatch(); });
        connect(mShown, &QCheckBox::clicked, this, [this](bool shown) {
            change(shown ? Tr::tr("Show a run") : Tr::tr("Hide a run"), [&](Run& run) { run.hidden = !shown; });
        });
        connect(mScheme, &QComboBox::activated, this, [this] {
            mEditor.set(findParameter(mEditor.scenario(), mEditor.scenario().methodKey()), mScheme->currentData(),
                        mIndex);
        });
    }

    void refresh(const ComboItems& schemes, const QVariant& commonScheme, int lineStyle)
    {
        if (std::exchange(mLineStyle, lineStyle) != lineStyle)
            paintSwatch();
        const Run& run = mEditor.experiment().runs[mIndex];
        mShown->setChecked(!run.hidden);
        mScheme->setEnabled(mEditor.mayChange(mEditor.scenario().methodKey()));
        if (fillComboBox(*mScheme, schemes, run.settings.value(mEditor.scenario().methodKey(), commonScheme).parsed))
            noteOrders(mEditor, *mScheme);

        QStringList own;
        if (!run.label.isEmpty())
            own << run.label;
        for (const QString& key : ownKeys()) {
            const Parameter parameter = findParameter(mEditor.scenario(), key);
            const auto textOf =
                parameter.choices.empty() ? valueText : readableValue; // a formula stays as it was typed
            own << parameter.title + ": " + textOf(parameter, run.settings[key].given).left(40);
        }
        mSummary->setText(own.join(", "));
        refreshDetails();
    }

private:
    /// The summary stands in for the details while they are closed.
    void refreshDetails()
    {
        mSummary->setVisible(mDetails == nullptr && !mSummary->text().isEmpty());
        if (mDetails == nullptr)
            return;
        const std::vector<Run>& runs = mEditor.experiment().runs;
        mOwnSetting->setEnabled(!keysToOffer().isEmpty());
        mCopy->setEnabled(runs.size() < mostRuns && mEditor.mayChange("runs"));
        mRemove->setEnabled(runs.size() > 1 && mEditor.mayChange("runs"));
        if (mName->text() != runs[mIndex].label && !mName->isModified())
            mName->setText(runs[mIndex].label);
    }

    void paintSwatch()
    {
        mSwatch->setPixmap(swatchPixmap(figure::runStyle(mLineStyle), *this));
        if (mDetails == nullptr)
            return;
        constexpr int offered = 8;
        mLineStyles->clear();
        mLineStyles->setIconSize(mSwatch->pixmap().deviceIndependentSize().toSize());
        for (int style = 0; style < std::max(offered, mLineStyle + 1); ++style)
            mLineStyles->addItem(swatchPixmap(figure::runStyle(style), *this), Tr::tr("Style %1").arg(style + 1));
        mLineStyles->setCurrentIndex(mLineStyle);
    }

    QComboBox* makeLineStyleBox()
    {
        mLineStyles = makeComboBox(Tr::tr("Line style of run %1").arg(mIndex + 1));
        mLineStyles->setSizeAdjustPolicy(QComboBox::AdjustToContents);
        connect(mLineStyles, &QComboBox::activated, this, [this](int style) {
            mEditor.edit(Tr::tr("Change a run's line"),
                         [&](Experiment& experiment) { setLineStyle(experiment, mIndex, style); });
        });
        return mLineStyles;
    }

    QStringList ownKeys() const
    {
        QStringList keys = mEditor.experiment().runs[mIndex].settings.keys();
        keys.removeAll(mEditor.scenario().methodKey());
        return keys;
    }

    void change(const QString& description, const std::function<void(Run&)>& edit)
    {
        mEditor.edit(description, [&](Experiment& experiment) { edit(experiment.runs.at(mIndex)); });
    }

    void toggleDetails()
    {
        if (mDetails != nullptr) {
            mDetails->hide();
            std::exchange(mDetails, nullptr)->deleteLater(); // one of its own buttons may have asked for this
        } else {
            mDetails = makeDetails();
            paintSwatch();
            layout()->addWidget(mDetails);
        }
        refreshDetails();
    }

    QWidget* makeDetails()
    {
        mName = withName(new QLineEdit, Tr::tr("Name of run %1").arg(mIndex + 1));
        mName->setPlaceholderText(Tr::tr("Name (optional)"));
        connect(mName, &QLineEdit::editingFinished, this, [this] {
            if (mName->isModified() && isVisible()) {
                mName->setModified(false);
                change(Tr::tr("Rename a run"), [&](Run& run) { run.label = mName->text().simplified(); });
            }
        });
        mOwnSetting = makeMenuButton(Tr::tr("Own setting"), Tr::tr("Give run %1 a setting of its own").arg(mIndex + 1),
                                     [this](QMenu& menu) { fillMenu(menu); });
        mCopy = makeButton(Tr::tr("Copy"), Tr::tr("Copy run %1").arg(mIndex + 1), [this] {
            mEditor.edit(Tr::tr("Copy a run"), [&](Experiment& experiment) {
                experiment.runs.push_back({experiment.runs.at(mIndex).settings});
            });
        });
        mRemove = makeButton(Tr::tr("Remove"), Tr::tr("Remove run %1").arg(mIndex + 1), [this] {
            toggleDetails(); // or the next run, which takes this row, would offer its own Remove under the pointer
            mEditor.edit(Tr::tr("Remove a run"), [&](Experiment& experiment) { removeRun(experiment, mIndex); });
        });

        auto* own = new SettingsForm(mEditor, mResults, [this](const QVariantMap&) { return ownKeys(); }, mIndex);
        QBoxLayout* column =
            makeColumn({widgetOf(makeRow({mName, makeLineStyleBox()})), own, makeRow({mOwnSetting, mCopy, mRemove})});
        column->setContentsMargins(10, 2, 0, 8);
        return widgetOf(column);
    }

    SettingValues runValues() const
    {
        return layeredValues(mEditor.scenario(), mEditor.experiment(), mEditor.experiment().runs.at(mIndex));
    }

    QStringList keysToOffer() const
    {
        const QVariantMap settings = parsedValues(runValues());
        QStringList keys = SettingsForm::solverKeys(mEditor, mResults, settings) +
                           SettingsForm::scenarioKeys(mEditor.scenario(), settings);
        keys.removeIf([&](const QString& key) { return ownKeys().contains(key) || !mEditor.mayChange(key); });
        return keys;
    }

    void fillMenu(QMenu& menu)
    {
        for (const QString& key : keysToOffer()) {
            const Parameter parameter = findParameter(mEditor.scenario(), key);
            menu.addAction(parameter.title, this,
                           [this, parameter, value = settingValue(givenValues(runValues()), key)] {
                               mEditor.set(parameter, value, mIndex);
                           });
        }
    }

    Editor& mEditor;
    const Results& mResults;
    std::size_t mIndex;
    int mLineStyle = 0;
    QCheckBox* mShown;
    QLabel* mSwatch;
    QComboBox* mScheme;
    QLabel* mSummary;
    QWidget* mDetails = nullptr; ///< Null while closed, and then those below it must not be used.
    QLineEdit* mName = nullptr;
    QComboBox* mLineStyles = nullptr;
    QToolButton* mOwnSetting = nullptr;
    QToolButton* mCopy = nullptr;
    QToolButton* mRemove = nullptr;
};

RunsPanel::RunsPanel(Editor& editor, const Results& results)
    : mEditor(editor),
      mResults(results),
      mList(makeColumn({}, Gap{3})),
      mAdd(makeButton(tr("+ Add a run"), tr("Add a run"), [this] { addRun(); }, "link"))
{
    setLayout(makeColumn({mList, mAdd}, Gap{2}));
    connect(&editor, &Editor::workbookChanged, this, &RunsPanel::refresh);
    connect(&editor, &Editor::lockChanged, this, &RunsPanel::refresh);
    refresh();
}

void RunsPanel::refresh()
{
    mAdd->setVisible(mEditor.mayChange("runs"));
    const Experiment& experiment = mEditor.experiment();
    if (experiment.scenario.isEmpty())
        return;
    while (mRows.size() > experiment.runs.size()) {
        mRows.back()->hide();
        mRows.back()->deleteLater();
        mRows.pop_back();
    }
    while (mRows.size() < experiment.runs.size())
        mList->addWidget(mRows.emplace_back(new RunRow(mEditor, mResults, mRows.size())));
    const auto schemes = methodChoices(mEditor);
    const QVariant common = layeredSettings(mEditor.scenario(), experiment)[mEditor.scenario().methodKey()];
    const std::vector<int> styles = lineStylesOf(experiment.runs);
    for (std::size_t i = 0; i < mRows.size(); ++i)
        mRows[i]->refresh(schemes, common, styles[i]);
}

void RunsPanel::addRun()
{
    mEditor.edit(tr("Add a run"), [&](Experiment& experiment) {
        // The default scheme, or if that is there already, the next that is not.
        const QString key = mEditor.scenario().methodKey();
        const QString common = layeredSettings(mEditor.scenario(), experiment)[key].toString();
        QStringList ids;
        for (const auto& choice : methodChoices(mEditor))
            ids << choice.second.toString();
        QStringList unused = QStringList{common} + ids.mid(ids.indexOf(common) + 1) + ids;
        for (const Run& run : experiment.runs)
            unused.removeAll(run.settings.value(key, common).parsed.toString());
        if (experiment.runs.size() < mostRuns)
            experiment.runs.push_back({{{key, unused.value(0, common)}}});
    });
}

} // namespace pursuit
