#include "app/forms/runs_panel.h"

#include "app/forms/field.h"
#include "app/forms/settings_form.h"
#include "app/views/widgets.h"
#include "core/base/tr.h"
#include "core/experiment/values.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QEvent>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QToolButton>

namespace pursuit {

namespace {

/// The schemes, or a search's planners.
QList<std::pair<QString, QVariant>> methodChoices(const Session& session)
{
    const ScenarioInfo& scenario = session.scenario();
    if (!scenario.searches())
        return schemeChoices(session, false);
    QList<std::pair<QString, QVariant>> planners;
    for (const Choice& choice : findParameter(scenario, scenario.planner).choices)
        planners.append({choice.title, choice.id});
    return planners;
}

} // namespace

class RunRow final : public QWidget {
public:
    RunRow(Session& session, std::size_t index)
        : mSession(session),
          mIndex(index),
          mShown(new QCheckBox),
          mSwatch(makeLabel()),
          mScheme(makeComboBox(Tr::tr("Scheme of run %1").arg(index + 1))),
          mSummary(makeLabel({}, "muted", true)),
          mColumn(makeColumn())
    {
        mShown->setAccessibleName(Tr::tr("Show run %1").arg(index + 1));
        mShown->setFocusPolicy(Qt::TabFocus);
        QToolButton* more = makeButton("⋯", Tr::tr("Settings of run %1").arg(index + 1), [this] { toggleDetails(); });
        QBoxLayout* row = makeRow({mShown, mSwatch});
        row->setSpacing(3);
        row->addWidget(mScheme, 1);
        row->addWidget(more);
        mColumn->setSpacing(2);
        mColumn->addLayout(row);
        mColumn->addWidget(mSummary);
        setLayout(mColumn);
        mSummary->setIndent(22);
        connect(mShown, &QCheckBox::clicked, this, [this](bool shown) {
            change(shown ? Tr::tr("Show a run") : Tr::tr("Hide a run"), [&](Run& run) { run.hidden = !shown; });
        });
        connect(mScheme, &QComboBox::activated, this, [this] {
            mSession.set(findParameter(mSession.scenario(), mSession.scenario().methodKey()), mScheme->currentData(),
                         mIndex);
        });
    }

    void refresh(const QList<std::pair<QString, QVariant>>& schemes, const QVariant& commonScheme, int lineStyle)
    {
        if (std::exchange(mLineStyle, lineStyle) != lineStyle)
            paintSwatch();
        const Run& run = mSession.experiment().runs[mIndex];
        mShown->setChecked(!run.hidden);
        mScheme->setEnabled(mSession.mayChange(mSession.scenario().methodKey()));
        fillComboBox(*mScheme, schemes, run.settings.value(mSession.scenario().methodKey(), commonScheme));
        noteOrders(mSession, *mScheme);

        QStringList own;
        if (!run.label.isEmpty())
            own << run.label;
        for (const QString& key : ownKeys()) {
            const Parameter parameter = findParameter(mSession.scenario(), key);
            const auto textOf =
                parameter.choices.empty() ? valueText : readableValue; // a formula stays as it was typed
            own << parameter.title + ": " + textOf(parameter, run.settings[key]).left(40);
        }
        mSummary->setText(own.join(", "));
        mSummary->setVisible(!own.isEmpty() && mDetails == nullptr);
        if (mDetails != nullptr) {
            mOwnSetting->setEnabled(!keysToOffer().isEmpty());
            mRemove->setEnabled(mSession.experiment().runs.size() > 1 && mSession.mayChange("runs"));
            if (mName->text() != run.label && !mName->isModified())
                mName->setText(run.label);
        }
    }

protected:
    bool event(QEvent* event) override
    {
        if (event->type() == QEvent::Show || event->type() == QEvent::StyleChange)
            paintSwatch();
        return QWidget::event(event);
    }

private:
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
            mSession.edit(Tr::tr("Change a run's line"),
                          [&](Experiment& experiment) { setLineStyle(experiment, mIndex, style); });
        });
        return mLineStyles;
    }

    QStringList ownKeys() const
    {
        QStringList keys = mSession.experiment().runs[mIndex].settings.keys();
        keys.removeAll(mSession.scenario().methodKey());
        return keys;
    }

    void change(const QString& description, const std::function<void(Run&)>& edit)
    {
        mSession.edit(description, [&](Experiment& experiment) { edit(experiment.runs.at(mIndex)); });
    }

    void toggleDetails()
    {
        if (mDetails != nullptr) {
            mDetails->hide();
            std::exchange(mDetails, nullptr)->deleteLater(); // one of its own buttons may have asked for this
            mSummary->setVisible(!mSummary->text().isEmpty());
            return;
        }
        mName = new QLineEdit(mSession.experiment().runs[mIndex].label);
        mName->setAccessibleName(Tr::tr("Name of run %1").arg(mIndex + 1));
        mName->setPlaceholderText(Tr::tr("Name (optional)"));
        connect(mName, &QLineEdit::editingFinished, this, [this] {
            if (mName->isModified() && isVisible()) {
                mName->setModified(false);
                change(Tr::tr("Rename a run"), [&](Run& run) { run.label = mName->text().simplified(); });
            }
        });
        QToolButton* add =
            makeButton(Tr::tr("Own setting"), Tr::tr("Give run %1 a setting of its own").arg(mIndex + 1), {});
        add->setPopupMode(QToolButton::InstantPopup);
        add->setMenu(new QMenu(add));
        connect(add->menu(), &QMenu::aboutToShow, this, [this, menu = add->menu()] { fillMenu(*menu); });
        mOwnSetting = add;
        add->setEnabled(!keysToOffer().isEmpty());
        QToolButton* copy = makeButton(Tr::tr("Copy"), Tr::tr("Copy run %1").arg(mIndex + 1), [this] {
            mSession.edit(Tr::tr("Copy a run"), [&](Experiment& experiment) {
                experiment.runs.push_back({experiment.runs.at(mIndex).settings});
            });
        });
        copy->setEnabled(mSession.mayChange("runs"));
        mRemove = makeButton(Tr::tr("Remove"), Tr::tr("Remove run %1").arg(mIndex + 1), [this] {
            toggleDetails(); // or the next run, which takes this row, would offer its own Remove under the pointer
            mSession.edit(Tr::tr("Remove a run"), [&](Experiment& experiment) { removeRun(experiment, mIndex); });
        });
        mRemove->setEnabled(mSession.experiment().runs.size() > 1 && mSession.mayChange("runs"));

        QBoxLayout* column =
            makeColumn({widgetOf(makeRow({mName, makeLineStyleBox()})),
                        new SettingsForm(mSession, [this](const QVariantMap&) { return ownKeys(); }, mIndex)});
        column->addLayout(makeRow({add, copy, mRemove}));
        column->setContentsMargins(10, 2, 0, 8);
        mDetails = widgetOf(column);
        paintSwatch();
        mColumn->addWidget(mDetails);
        mSummary->hide();
    }

    QVariantMap runSettings() const
    {
        return layeredSettings(mSession.scenario(), mSession.experiment(), mSession.experiment().runs.at(mIndex));
    }

    QStringList keysToOffer() const
    {
        const QVariantMap settings = runSettings();
        QStringList keys =
            SettingsForm::solverKeys(mSession, settings) + SettingsForm::scenarioKeys(mSession.scenario(), settings);
        keys.removeIf([&](const QString& key) { return ownKeys().contains(key) || !mSession.mayChange(key); });
        return keys;
    }

    void fillMenu(QMenu& menu)
    {
        menu.clear();
        for (const QString& key : keysToOffer()) {
            const Parameter parameter = findParameter(mSession.scenario(), key);
            menu.addAction(parameter.title, this, [this, parameter, value = settingValue(runSettings(), key)] {
                mSession.set(parameter, value, mIndex);
            });
        }
    }

    Session& mSession;
    std::size_t mIndex;
    int mLineStyle = 0;
    QCheckBox* mShown;
    QLabel* mSwatch;
    QComboBox* mScheme;
    QComboBox* mLineStyles = nullptr; ///< Among the details.
    QToolButton* mOwnSetting = nullptr;
    QLabel* mSummary;
    QBoxLayout* mColumn;
    QWidget* mDetails = nullptr;
    QLineEdit* mName = nullptr;
    QToolButton* mRemove = nullptr;
};

RunsPanel::RunsPanel(Session& session) : mSession(session), mList(makeColumn())
{
    mList->setSpacing(3);
    QToolButton* add = makeButton(tr("+ Add a run"), tr("Add a run"), [this] { addRun(); });
    setRole(*add, "link");
    QBoxLayout* column = makeColumn();
    column->setSpacing(2);
    column->addLayout(mList);
    column->addWidget(add);
    setLayout(column);
    const auto follow = [this, add] {
        add->setVisible(mSession.mayChange("runs"));
        if (!mSession.experiment().scenario.isEmpty())
            refresh();
    };
    connect(&session, &Session::workbookChanged, this, follow);
    connect(&session, &Session::guidanceChanged, this, follow);
    follow();
}

void RunsPanel::refresh()
{
    const Experiment& experiment = mSession.experiment();
    while (mRows.size() > experiment.runs.size()) {
        mRows.back()->hide();
        mRows.back()->deleteLater();
        mRows.pop_back();
    }
    while (mRows.size() < experiment.runs.size())
        mList->addWidget(mRows.emplace_back(new RunRow(mSession, mRows.size())));
    const auto schemes = methodChoices(mSession);
    const QVariant common = layeredSettings(mSession.scenario(), experiment)[mSession.scenario().methodKey()];
    const std::vector<int> styles = lineStylesOf(experiment.runs);
    for (std::size_t i = 0; i < mRows.size(); ++i)
        mRows[i]->refresh(schemes, common, styles[i]);
}

void RunsPanel::addRun()
{
    mSession.edit(tr("Add a run"), [&](Experiment& experiment) {
        // The default scheme, or if that is there already, the next that is not.
        const QString key = mSession.scenario().methodKey();
        const QString common = layeredSettings(mSession.scenario(), experiment)[key].toString();
        QStringList ids;
        for (const auto& choice : methodChoices(mSession))
            ids << choice.second.toString();
        QStringList unused = QStringList{common} + ids.mid(ids.indexOf(common) + 1) + ids;
        for (const Run& run : experiment.runs)
            unused.removeAll(run.settings.value(key, common).toString());
        if (experiment.runs.size() < mostRuns)
            experiment.runs.push_back({{{key, unused.value(0, common)}}});
    });
}

} // namespace pursuit
