#include "app/shell/scheme_dialog.h"

#include "app/forms/coefficient_editor.h"
#include "app/forms/field.h"
#include "app/forms/scheme_card_view.h"
#include "app/forms/step_editor.h"
#include "app/shell/dialogs.h"
#include "app/views/editor.h"
#include "app/views/widgets.h"
#include "core/base/files.h"
#include "core/experiment/scheme_file.h"
#include "core/scheme/formula_text.h"
#include "core/written/step_text.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QStackedWidget>
#include <QToolButton>

namespace pursuit {

SchemeDialog::SchemeDialog(Editor& editor, Sources sources, QWidget* parent)
    : QDialog(parent),
      mEditor(editor),
      mSources(std::move(sources)),
      mModels(makeComboBox(tr("Start from"))),
      mName(withName(new QLineEdit, tr("Name"))),
      mStep(new StepEditor),
      mCoefficients(new CoefficientEditor),
      mForms(new QStackedWidget),
      mFault(makeLabel({}, "fault", true)),
      mCard(new SchemeCardView)
{
    mSources.schemes.clear(); // a scheme file is this dialog's own document
    setWindowTitle(tr("Scheme editor"));
    resize(1060, 640);
    const QStringList own = editor.experiment().schemes.keys();
    fillComboBox(*mModels, schemeChoices(editor, false),
                 own.isEmpty() ? layeredSettings(editor.scenario(), editor.experiment(),
                                                 editor.experiment().runs.back())["scheme"]
                               : own.last());

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons->addButton(tr("Open a scheme file…"), QDialogButtonBox::ResetRole), &QPushButton::clicked, this,
            &SchemeDialog::openFile);
    mSave = buttons->addButton(tr("Save as a file…"), QDialogButtonBox::ResetRole);
    mUse = buttons->addButton(tr("Add as a run"), QDialogButtonBox::AcceptRole);

    QBoxLayout* top = makeRow({makeLabel(tr("Start from")), {mModels, 1}, makeLabel(tr("Name")), {mName, 1}});
    QBoxLayout* tabs = makeRow();
    for (const auto& [form, title] :
         {std::pair<QWidget*, QString>(mStep, tr("As written")), {mCoefficients, tr("Coefficients")}}) {
        QToolButton* tab = mTabs.at(mForms->addWidget(form)) =
            makeButton(title, [this, chosen = form] { showAs(chosen); }, "tab");
        tab->setCheckable(true);
        tabs->addWidget(tab);
    }
    QWidget* left = makeCard(makeColumn({top, addParts(tabs, {spacer}), {mForms, 1}, mFault}));
    addParts(new QVBoxLayout(this), {{makeRow({{left, 1}, {mCard, 1}}), 1}, buttons});

    connect(mModels, &QComboBox::activated, this,
            [this] { offerToDiscard([this] { startFrom(mModels->currentData().toString()); }); });
    connect(mName, &QLineEdit::textEdited, this, &SchemeDialog::analyse);
    connect(mStep, &StepEditor::edited, this, [this] {
        mTyped = {{"step", mStep->text()}};
        analyse();
    });
    connect(mCoefficients, &CoefficientEditor::changed, this, [this] {
        mTyped = mCoefficients->tables();
        analyse();
    });
    connect(mSave, &QPushButton::clicked, this, &SchemeDialog::saveFile);
    connect(buttons, &QDialogButtonBox::accepted, this, &SchemeDialog::useInExperiment);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    startFrom(mModels->currentData().toString());
    mStep->setFocus();
}

void SchemeDialog::reject()
{
    offerToDiscard([this] { QDialog::reject(); });
}

void SchemeDialog::offerToDiscard(const std::function<void()>& then)
{
    if (!isChanged()) {
        then();
        return;
    }
    ask(this, windowTitle(), tr("Discard the changes to this scheme?"), {{tr("&Discard"), then}, cancelling()},
        Default::Last);
}

void SchemeDialog::keyPressEvent(QKeyEvent* event)
{
    // As in a spreadsheet, Enter leaves a cell and does not close the sheet.
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        focusNextChild();
    else
        QDialog::keyPressEvent(event);
}

QVariantMap SchemeDialog::schemeData() const
{
    QVariantMap result = mTyped;
    result["name"] = mName->text().simplified();
    for (const QString& key : QStringList{"advice", "citation"}) {
        if (mLoaded.contains(key))
            result[key] = mLoaded[key];
    }
    return result;
}

void SchemeDialog::load(const QVariantMap& source)
{
    mLoaded = source;
    mName->setText(source["name"].toString());
    mUse->setText(mEditedId.isEmpty() ? tr("Add as a run") : tr("Update its runs"));
    mTyped = source;
    mTyped.removeIf([](QVariantMap::iterator entry) { return !familyTables().contains(entry.key()); });
    mKept = schemeData();
    showAs(mForms->currentWidget());
}

void SchemeDialog::showAs(QWidget* form)
{
    QVariantMap tables;
    try {
        tables = readRule(mTyped)->tables();
    } catch (const InputError&) {
        form = mTyped.contains("step") ? static_cast<QWidget*>(mStep) : mCoefficients; // where it can be put right
    }
    const QSignalBlocker blocker(mCoefficients);
    if (form == mStep)
        mStep->setText(mTyped.contains("step") ? mTyped["step"].toStringList().join('\n') : stepText(tables));
    else
        mCoefficients->setTables(mTyped.contains("step") ? tables : mTyped);
    mForms->setCurrentWidget(form);
    for (int i = 0; i < mForms->count(); ++i)
        mTabs.at(i)->setChecked(i == mForms->currentIndex());
    analyse();
}

void SchemeDialog::startFrom(const QString& id)
{
    const Experiment& experiment = mEditor.experiment();
    mEditedId = experiment.schemes.contains(id) ? id : QString();
    if (!mEditedId.isEmpty()) {
        load(experiment.schemes[id]);
        return;
    }
    const std::shared_ptr<const Scheme> model = mEditor.registry().scheme(id);
    QVariantMap source = model->rule->tables();
    const bool isFixed = source.isEmpty();
    if (isFixed) // it can only be shown
        source["step"] = "# " + formulaText(*model).join("\n# ") + '\n';
    source["name"] = tr("My scheme");
    load(source);
    if (isFixed) {
        mCard->setEnabled(true);
        mCard->showScheme(*model);
        mStep->setNote(tr("%1 is more than a fixed sum of slopes, so it can be shown but not changed here.")
                           .arg(model->shortTitle));
    }
}

void SchemeDialog::analyse()
{
    QString fault;
    try {
        mCard->showScheme(schemeFromData(tr("My scheme"), schemeData()));
    } catch (const InputError& error) {
        fault = error.message();
    }
    showOrHide(*mFault, mForms->currentWidget() == mStep ? QString() : fault);
    mCard->setEnabled(fault.isEmpty());
    mSave->setEnabled(fault.isEmpty());
    mUse->setEnabled(fault.isEmpty());
}

void SchemeDialog::openFile()
{
    platform::askToOpen(this, {tr("Open a scheme file"), tr("Scheme files (*.toml)")}, [this](const QString& path) {
        reportingFaults(this, [&] {
            const QVariantMap read = readSchemeFile(path);
            offerToDiscard([this, read] {
                mEditedId.clear();
                reportingFaults(this, [&] { load(read); });
            });
        });
    });
}

void SchemeDialog::saveFile()
{
    const platform::FileRequest request{tr("Save the scheme"), tr("Scheme file (*.toml)"), fileStem(mName->text())};
    platform::askToSave(this, request, [this](const QString& path) {
        reportingFaults(this, [&] {
            mSources.protect(path);
            writeFile(path, schemeToml(schemeData()).toUtf8());
            platform::deliver(path);
            mKept = schemeData();
        });
    });
}

void SchemeDialog::useInExperiment()
{
    Experiment wanted;
    mEditor.edit(mUse->text(), [&](Experiment& experiment) {
        QString id = mEditedId;
        if (id.isEmpty())
            id = addScheme(mEditor.registry(), experiment, mName->text(), schemeData());
        experiment.schemes[id] = schemeData();
        if (std::ranges::none_of(experiment.runs, [&](const Run& run) { return run.settings["scheme"] == id; }))
            experiment.runs.push_back({{{"scheme", id}}});
        wanted = experiment;
    });
    if (mEditor.experiment() == wanted)
        accept();
    else
        showOrHide(*mFault, tr("The lab's task does not let you add this scheme. You can still save it as a file."));
}

} // namespace pursuit
