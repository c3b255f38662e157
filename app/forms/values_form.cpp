#include "app/forms/values_form.h"

#include "app/views/widgets.h"
#include "core/experiment/output_style.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QGridLayout>
#include <QLineEdit>
#include <QSpinBox>
#include <QToolButton>

namespace pursuit {

ValuesForm::ValuesForm(Store store) : mStore(std::move(store)), mRows(new QFormLayout(this))
{
    mRows->setContentsMargins(0, 0, 4, 0);
    mRows->setVerticalSpacing(5);
}

void ValuesForm::add(const Parameter& parameter)
{
    QWidget* control = mControls[parameter.key] = withName(makeControl(parameter), parameter.title);
    if (parameter.type == Parameter::Type::Flag)
        mRows->addRow(control);
    else
        mRows->addRow(parameter.title, control);
}

QWidget* ValuesForm::makeControl(const Parameter& parameter)
{
    const QString& key = parameter.key;
    if (parameter.type == Parameter::Type::Flag) {
        auto* box = new QCheckBox(parameter.title);
        connect(box, &QCheckBox::clicked, this, [this, key](bool on) { enter(key, on); });
        return box;
    }
    if (parameter.type == Parameter::Type::Choice) {
        QComboBox* box = makeComboBox(parameter.title);
        fillComboBox(*box, itemsOf(parameter.choices), {});
        connect(box, &QComboBox::activated, this, [this, key, box] { enter(key, box->currentData()); });
        return box;
    }
    if (parameter.type == Parameter::Type::Integer) {
        auto* box = new QSpinBox;
        box->setRange(static_cast<int>(parameter.min) - (parameter.optional ? 1 : 0),
                      static_cast<int>(std::min(parameter.max, 1e9)));
        box->setSpecialValueText(parameter.placeholder);
        box->setKeyboardTracking(false);
        connect(box, &QSpinBox::valueChanged, this, [this, key, least = parameter.min](int number) {
            enter(key, number < least ? QVariant(QString()) : QVariant(number));
        });
        return box;
    }
    auto* field = new QLineEdit;
    field->setPlaceholderText(parameter.placeholder);
    if (key.endsWith("_label") || key == "title" || key == "text")
        field->setToolTip(tr("TeX goes between dollar signs: Speed $v_0$ (m s$^{-1}$)"));
    connect(field, &QLineEdit::textEdited, this, [this, key](const QString& text) { enter(key, text); });
    connect(field, &QLineEdit::editingFinished, this, [this, key, field] {
        if (!mFaults.contains(key))
            mBeforeTyping[key] = field->text();
    });
    return field;
}

void ValuesForm::enter(const QString& key, const QVariant& value)
{
    try {
        mStore(key, value);
        mFaults.remove(key);
    } catch (const InputError& error) {
        mFaults[key] = titledMessage(error, key, mControls[key]->accessibleName());
        takeBackTyping(key);
    }
    setRole(*mControls[key], mFaults.contains(key) ? "invalid" : "");
    emit changed();
}

/// The start of a refused value may have been accepted, as "25:" of "25:5".
void ValuesForm::takeBackTyping(const QString& key)
{
    try {
        if (mBeforeTyping.contains(key))
            mStore(key, mBeforeTyping[key]);
    } catch (const InputError&) { // NOLINT(bugprone-empty-catch): the field is marked already
    }
}

void ValuesForm::showValues(const QVariantMap& values, bool sparesTyping)
{
    const QString earlierFault = fault();
    for (const auto& [key, control] : mControls.asKeyValueRange()) {
        const QVariant value = values[key];
        auto* field = qobject_cast<QLineEdit*>(control);
        if (sparesTyping && field != nullptr && field->hasFocus() && field->isModified())
            continue;
        if (mFaults.remove(key) > 0)
            setRole(*control, "");
        if (field != nullptr)
            mBeforeTyping[key] = value.toString();
        const QSignalBlocker blocker(control);
        if (field != nullptr && field->text() != value.toString()) {
            field->setText(value.toString());
            field->setCursorPosition(0);
        } else if (auto* choice = qobject_cast<QComboBox*>(control)) {
            choice->setCurrentIndex(choice->findData(value));
        } else if (auto* box = qobject_cast<QCheckBox*>(control)) {
            box->setChecked(value.toBool());
        } else if (auto* number = qobject_cast<QSpinBox*>(control)) {
            number->setValue(value.toInt());
        }
    }
    if (fault() != earlierFault)
        emit changed();
}

void ValuesForm::showRow(const QString& key, bool shown)
{
    mRows->setRowVisible(mControls[key], shown);
}

void ValuesForm::setHint(const QString& key, const QString& hint)
{
    if (auto* field = qobject_cast<QLineEdit*>(mControls[key]))
        field->setPlaceholderText(hint);
}

void ValuesForm::startTyping(const QString& key)
{
    mControls[key]->setFocus();
    if (auto* field = qobject_cast<QLineEdit*>(mControls[key]))
        field->selectAll();
}

QWidget* makeStylePresets(const std::function<void(const QString&)>& choose)
{
    auto* grid = new QGridLayout(new QWidget);
    grid->setContentsMargins(0, 0, 0, 0);
    for (const StylePreset& preset : stylePresets()) {
        QToolButton* button = makeButton(preset.title, [choose, id = preset.id] { choose(id); });
        button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        grid->addWidget(button, grid->count() / 2, grid->count() % 2);
    }
    return grid->parentWidget();
}

} // namespace pursuit
