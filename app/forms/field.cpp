#include "app/forms/field.h"

#include "app/forms/equation_preview.h"
#include "app/platform/platform.h"
#include "app/views/editor.h"
#include "app/views/widgets.h"
#include "core/base/numbers.h"
#include "core/equations/statements.h"
#include "core/experiment/scheme_file.h"
#include "core/experiment/values.h"
#include "core/figure/ticks.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QFileInfo>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPlainTextEdit>
#include <QSlider>
#include <QTimer>
#include <QToolButton>

#include <numbers>

namespace pursuit {
namespace {

using Type = Parameter::Type;

constexpr int sliderPositions = 1000;
constexpr int distinctSliderValues = 500; ///< Roughly, since they are round numbers.
constexpr int charactersPerRow = 32;      ///< Of a text box in the sidebar.
constexpr int typingPauseMs = 700;

bool needsWholeRow(const Parameter& parameter)
{
    const QList<Type> wide{Type::Points, Type::Lines, Type::Table, Type::File, Type::Records};
    return wide.contains(parameter.type) || (parameter.type == Type::Formula && !parameter.slider);
}

} // namespace

ComboItems schemeChoices(const Editor& editor, bool oneStepOnly)
{
    ComboItems choices;
    const auto offer = [&](const Scheme& scheme, const QString& id) {
        if (!oneStepOnly || !needsStarter(scheme))
            choices.append({oneStepOnly ? scheme.shortTitle : scheme.title, id});
    };
    for (const auto& scheme : editor.registry().schemes())
        offer(*scheme, scheme->id);
    for (const QString& id : editor.experiment().schemes.keys())
        offer(*findScheme(editor.registry(), editor.experiment(), id), id);
    return choices;
}

void noteOrders(const Editor& editor, QComboBox& box)
{
    for (const auto& scheme : editor.registry().schemes()) {
        if (const int index = box.findData(scheme->id); index >= 0)
            setItemNote(box, index, Field::tr("order %1").arg(scheme->order));
    }
}

Field::Field(Editor& editor, Parameter parameter, std::optional<std::size_t> run, QWidget* title)
    : mEditor(editor),
      mParameter(std::move(parameter)),
      mRun(run),
      mRange(mParameter.slider),
      mRow(makeRow()),
      mRemark(makeLabel({}, "muted", true)),
      mComplaint(makeLabel({}, "fault", true))
{
    QString unit = mParameter.type == Type::Cell ? tr("cell") : mParameter.unit;
    unit.replace('/', "/\u2060"); // a line must not break inside it
    const QString name = unit.isEmpty() ? mParameter.title : mParameter.title + " (" + unit + ')';
    mInput = withName(makeEditor(), mParameter.title);
    mInput->setAccessibleDescription(mParameter.help);
    setToolTip("<p>" + mParameter.help.toHtmlEscaped() + "</p><p><code>" + mParameter.key.toHtmlEscaped() +
               "</code></p>");

    QBoxLayout* column = makeColumn({mRow}, Gap{1});
    mRow->addWidget(title != nullptr ? title : makeLabel(name, nullptr, true), 11);
    if (needsWholeRow(mParameter)) {
        column->addWidget(mInput);
    } else {
        mInput->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        mRow->addWidget(mInput, mChoice != nullptr || mChoices != nullptr ? 12 : 8);
    }
    if (mParameter.type == Type::File)
        addButton(makeFileButton());
    if (mParameter.type == Type::Records || mParameter.handle.kind == Handle::Kind::Steering)
        addButton(makeButton(tr("Clear"), tr("Clear %1").arg(mParameter.title), [this] { commit(QVariantList()); }));
    if (mRange || mParameter.key.count('.') == 1)
        column->addWidget(makeSlider());
    if (mParameter.holdsEquations && mLines != nullptr) {
        mPreview = new EquationPreview;
        column->addWidget(mPreview);
        connect(mLines, &QPlainTextEdit::textChanged, this, [this] { mPreview->showLines(typedLines(), mConstants); });
    }
    for (QLabel* line : {mRemark, mComplaint}) {
        column->addWidget(line);
        line->hide();
    }
    if (mPreview != nullptr && mEditor.scenario().declares("constants")) {
        mOffer = makeButton({}, tr("Make the unknown names constants"), [this] { addConstants(); }, "primary");
        mOffer->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        mOffer->hide();
        column->addWidget(mOffer);
    }
    setLayout(column);
}

void Field::addButton(QWidget* button)
{
    mRow->addWidget(button);
}

void Field::foldText()
{
    mInput->hide();
    mRow->insertWidget(1, makeButton(tr("As text"), [this] { mInput->setVisible(mInput->isHidden()); }));
}

void Field::layOutOnOneLine()
{
    mRow->setStretch(0, 0);
    mRow->setSpacing(16);
    if (auto* title = qobject_cast<QLabel*>(mRow->itemAt(0)->widget())) {
        title->setWordWrap(false);
        title->setMinimumWidth(0);
    }
    if (mSlider != nullptr) {
        layout()->removeWidget(mSlider);
        mRow->insertWidget(1, mSlider, 8);
    }
    mInput->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    mRow->setStretchFactor(mInput, mSlider != nullptr ? 5 : 1);
}

QWidget* Field::makeFileButton()
{
    const QString name = tr("Choose a file for %1").arg(mParameter.title);
    if (mParameter.choices.empty())
        return makeButton(tr("Choose…"), name, [this] { browse(); });
    QToolButton* button = makeMenuButton(tr("Choose…"), name);
    button->findChild<QMenu*>()->addAction(tr("A file…"), this, &Field::browse);
    for (const Choice& choice : mParameter.choices)
        button->findChild<QMenu*>()->addAction(choice.title, this, [this, id = choice.id] { commit(id); });
    return button;
}

QWidget* Field::makeChoicesButton()
{
    mChoices = makeMenuButton({}, mParameter.title);
    for (const Choice& choice : mParameter.choices) {
        QAction* action =
            mChoices->findChild<QMenu*>()->addAction(choice.title, this, [this, id = choice.id](bool chosen) {
                QVariantList ids = mValue.toList();
                ids.removeAll(id);
                commit(chosen ? ids << id : ids);
            });
        action->setCheckable(true);
        action->setData(choice.id);
    }
    return mChoices;
}

QWidget* Field::makeEditor()
{
    if (mParameter.type == Type::Choice || mParameter.type == Type::Scheme || mParameter.type == Type::Flag) {
        mChoice = makeComboBox(mParameter.title);
        makeRoomFor(*mChoice, mParameter.choices);
        connect(mChoice, &QComboBox::activated, this, [this] { commit(mChoice->currentData()); });
        return mChoice;
    }
    if (mParameter.type == Type::Choices)
        return makeChoicesButton();
    if (mParameter.type == Type::Lines || mParameter.type == Type::Records) {
        mLines = new QPlainTextEdit;
        mLines->setPlaceholderText(tr("none"));
        mLines->setTabChangesFocus(true);
        mLines->installEventFilter(this);
        auto* pause = new QTimer(this);
        pause->setSingleShot(true);
        connect(mLines, &QPlainTextEdit::textChanged, pause, [pause] { pause->start(typingPauseMs); });
        connect(pause, &QTimer::timeout, this, &Field::commitLines);
        return mLines;
    }
    mLine = new QLineEdit;
    mLine->setMaxLength(1'000'000);
    mLine->setAlignment(needsWholeRow(mParameter) ? Qt::AlignLeft : Qt::AlignRight);
    if (mParameter.optional)
        mLine->setPlaceholderText(mParameter.placeholder.isEmpty() ? tr("none") : mParameter.placeholder);
    connect(mLine, &QLineEdit::editingFinished, this, [this] {
        if (mLine->isModified() && isVisible()) {
            mLine->setModified(false);
            commit(typedValue(mParameter, mLine->text()));
        }
    });
    return mLine;
}

QSlider* Field::makeSlider()
{
    mSlider = withName(new QSlider(Qt::Horizontal), tr("%1 slider").arg(mParameter.title));
    const bool whole = mParameter.type == Type::Integer && mRange && !mRange->logarithmic;
    mSlider->setRange(0, whole ? static_cast<int>(mRange->to - mRange->from) : sliderPositions);
    mSlider->setSingleStep(whole ? 1 : sliderPositions / 50);
    mSlider->setPageStep(5 * mSlider->singleStep());
    mSlider->setFocusPolicy(Qt::TabFocus);
    mSlider->installEventFilter(this);
    connect(mSlider, &QSlider::valueChanged, this, &Field::slide);
    return mSlider;
}

bool Field::eventFilter(QObject* watched, QEvent* event)
{
    if (watched == mLines && event->type() == QEvent::FocusOut)
        commitLines();
    if (watched != mSlider)
        return false;
    if (event->type() == QEvent::MouseButtonPress)
        mEditor.beginGesture();
    else if (event->type() == QEvent::MouseButtonRelease)
        mEditor.endGesture();
    // The wheel scrolls the form, and must not change each slider that passes under the pointer.
    if (event->type() == QEvent::Wheel)
        event->ignore();
    return event->type() == QEvent::Wheel;
}

void Field::forgetTyping()
{
    if (!mTypingFault.isEmpty())
        mValue = {};
}

void Field::commit(const QVariant& value)
{
    try {
        mTypingFault.clear();
        mStore ? mStore(value) : mEditor.set(mParameter, value, mRun);
    } catch (const InputError& error) {
        mTypingFault = error.message();
    }
    showComplaint();
}

void Field::commitLines()
{
    if (mLines->document()->isModified() && isVisible()) {
        mLines->document()->setModified(false);
        commit(QVariant(typedLines()).toList());
    }
}

QStringList Field::typedLines() const
{
    return splitOutsideBrackets(mLines->toPlainText(), ";\n");
}

void Field::browse()
{
    const QString filter =
        tr("Suitable files (%1);;All files (*)").arg(mParameter.filter.isEmpty() ? "*" : mParameter.filter);
    platform::askToOpen(this, {mParameter.title, filter, QFileInfo(mValue.toString()).path()},
                        [this](const QString& path) { commit(path); });
}

void Field::slide(int position)
{
    if (!mRange)
        return;
    const double share = static_cast<double>(position) / mSlider->maximum();
    const double between = std::lerp(mRange->from, mRange->to, share);
    if (mParameter.type == Type::Angle) {
        commit(exactNumber(std::round(between * 360 / std::numbers::pi) / 2) + "°"); // to half a degree
        return;
    }
    const double grain = figure::niceStep((mRange->to - mRange->from) / distinctSliderValues);
    const double value = mRange->logarithmic ? roundedTo(mRange->from * std::pow(mRange->to / mRange->from, share), 2)
                                             : roundedTo(grain * std::round(between / grain), 12);
    const double chosen = mParameter.type == Type::Integer ? std::round(value) : value;
    if (bool isNumeric = false; mValue.toDouble(&isNumeric) != chosen || !isNumeric) // a touch is not a change
        commit(chosen);
}

void Field::placeSlider(const QVariantMap& parsed)
{
    std::optional<double> number;
    const QVariant value = settingValue(parsed, mParameter.key);
    if (const QVariantList items = value.toList(); isNumber(value) || items.size() == 1)
        number = items.value(0, value).toDouble();
    if (const double end = durationOf(mEditor.scenario(), parsed); mParameter.key == "step")
        mRange = {end / 1e4, end / 4, true};
    mSlider->setEnabled(number || mParameter.optional);
    if (mSlider->isSliderDown())
        return;
    const QSignalBlocker blocker(mSlider);
    if (!number) {
        mSlider->setValue(0);
        return;
    }
    // The declared range of a record's field cannot suit scenes of every size.
    const bool mayWiden = !mParameter.slider || (mParameter.key.count('.') == 2 && mParameter.type != Type::Angle);
    // Nor can a range that was made for a far larger value, unless the slider itself led here.
    const bool isLost = !mParameter.slider && mRange && *number != 0 && !mSlider->hasFocus() &&
                        !mSlider->underMouse() && std::abs(*number) < (mRange->to - mRange->from) / 50;
    if (isLost || (mayWiden && (!mRange || *number < mRange->from || *number > mRange->to))) {
        const double reach = *number == 0 ? 1 : figure::niceStep(2 * std::abs(*number));
        mRange = {*number > 0 ? 0 : -reach, *number < 0 ? 0 : reach};
    }
    const SliderRange range = mRange.value_or(SliderRange());
    const double at = mParameter.type == Type::Angle ? std::remainder(*number, 2 * std::numbers::pi) : *number;
    const double share = range.logarithmic ? std::log(at / range.from) / std::log(range.to / range.from)
                                           : (at - range.from) / (range.to - range.from);
    const int position = qRound(std::clamp(std::isnan(share) ? 0 : share, 0.0, 1.0) * mSlider->maximum());
    // Rounding the value must not pull the handle back, or the arrow keys could never leave it.
    if (!mSlider->hasFocus() || std::abs(position - mSlider->value()) > 2 * mSlider->singleStep() ||
        mSlider->singleStep() == 1)
        mSlider->setValue(position);
}

void Field::showValue(const QVariantMap& given, const QVariantMap& parsed)
{
    QVariant value = settingValue(given, mParameter.key);
    if (!value.isValid() && mParameter.key.count('.') == 2) // a record leaves out its defaults
        value = mParameter.defaultValue;
    if (mParameter.type == Type::Flag) {
        fillComboBox(*mChoice, {{tr("Yes"), true}, {tr("No"), false}}, value);
    } else if (mParameter.type == Type::Scheme) {
        if (fillComboBox(*mChoice, schemeChoices(mEditor, mParameter.schemes == Parameter::Schemes::Multistep), value))
            noteOrders(mEditor, *mChoice);
    } else if (mChoice != nullptr) {
        fillComboBox(*mChoice, itemsOf(mParameter.choices), value);
    }
    if (const QStringList constants = parsed["constants"].toMap().keys();
        mPreview != nullptr && std::exchange(mConstants, constants) != constants)
        mPreview->showLines(typedLines(), mConstants);
    if (value == mValue && mParameter.key != "step")
        return;
    const bool changed = std::exchange(mValue, value) != value;
    if (mSlider != nullptr)
        placeSlider(parsed);
    if (!changed)
        return;
    mTypingFault.clear();
    showComplaint();
    if (mLine != nullptr) {
        mLine->setText(valueText(mParameter, value));
        if (mParameter.type == Type::File)
            mLine->setText(platform::withShownPaths(mLine->text()));
        mLine->setCursorPosition(mParameter.type == Type::File ? static_cast<int>(mLine->text().size()) : 0);
    } else if (mLines != nullptr) {
        showLines();
    } else if (mChoices != nullptr) {
        for (QAction* action : mChoices->findChild<QMenu*>()->actions())
            action->setChecked(value.toList().contains(action->data()));
        const qsizetype count = value.toList().size();
        const QString few = count == 0 ? tr("none") : readableValue(mParameter, value);
        mChoices->setText(count > 1 ? tr("%1 chosen").arg(count) : few);
    }
}

void Field::showLines()
{
    const bool records = mParameter.type == Type::Records;
    const QStringList lines =
        records ? splitOutsideBrackets(valueText(mParameter, mValue), ";\n") : mValue.toStringList();
    if (typedLines() != lines)
        mLines->setPlainText(lines.join('\n'));
    mLines->document()->setModified(false);
    qsizetype rows = records ? 0 : 1;
    for (const QString& line : lines)
        rows += line.size() / charactersPerRow + 1;
    mLines->setFixedHeight(
        static_cast<int>(std::clamp<qsizetype>(rows, 1, records ? 4 : 9)) * fontMetrics().lineSpacing() + 18);
}

void Field::showRemark(const QString& remark)
{
    showOrHide(*mRemark, remark);
}

void Field::showFault(const QString& message)
{
    mSolvingFault = message;
    showComplaint();
}

void Field::showComplaint()
{
    QString complaint = mTypingFault.isEmpty() ? mSolvingFault : mTypingFault;
    if (complaint.startsWith(mParameter.key + ": "))
        complaint.remove(0, mParameter.key.size() + 2);
    const bool mayOffer = mOffer != nullptr && !complaint.isEmpty() && !mStore && mEditor.mayChange("constants");
    const QStringList unknown = mayOffer ? equations::unknownNames(typedLines(), mConstants) : QStringList();
    if (mOffer != nullptr) {
        mOffer->setText(
            (unknown.size() == 1 ? tr("Make %1 a constant") : tr("Make %1 constants")).arg(unknown.join(", ")));
        mOffer->setVisible(!unknown.isEmpty());
    }
    if (!complaint.isEmpty() && complaint != mComplaint->text())
        scrollIntoView(unknown.isEmpty() ? *static_cast<QWidget*>(mComplaint) : *mOffer);
    showOrHide(*mComplaint, complaint);
    setRole(*mInput, complaint.isEmpty() ? "" : "invalid");
}

void Field::addConstants()
{
    const ScenarioInfo& scenario = mEditor.scenario();
    const Experiment& experiment = mEditor.experiment();
    QVariantMap table =
        givenValues(layeredValues(scenario, experiment, mRun ? experiment.runs[*mRun] : Run()))["constants"].toMap();
    const QStringList lines = typedLines();
    for (const QString& name : equations::unknownNames(lines, mConstants))
        table[name] = 1.0;
    mEditor.beginGesture();
    try {
        mEditor.set(findParameter(scenario, "constants"), table, mRun);
        commit(QVariant(lines).toList());
    } catch (const InputError& error) {
        showFault(error.message());
    }
    mEditor.endGesture();
}

} // namespace pursuit
