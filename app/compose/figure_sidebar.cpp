#include "app/compose/figure_sidebar.h"

#include "app/compose/panel_form.h"
#include "app/forms/values_form.h"
#include "app/views/editor.h"
#include "app/views/widgets.h"
#include "core/base/numbers.h"
#include "core/experiment/figure_file.h"
#include "core/tex/passages.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QScrollArea>
#include <QStackedWidget>
#include <QToolButton>

namespace pursuit {
namespace {

QStringList stillKeys()
{
    return {"width", "height", "font_size", "dpi", "svg_text", "legend", "grey", "embed"};
}

} // namespace

FigureSidebar::FigureSidebar(FigureEditor& figure)
    : mFigure(figure),
      mPage(new ValuesForm([this](const QString& key, const QVariant& value) { setOfPage(key, value); })),
      mPanel(new PanelForm(figure)),
      mAnnotation(new ValuesForm([this](const QString& key, const QVariant& value) { setOfAnnotation(key, value); })),
      mTie(makeLabel({}, "muted", true)),
      mParts(makeComboBox(tr("Selected part"))),
      mTabs(new QStackedWidget)
{
    mTabs->addWidget(makeScrollArea(makePageTab()));
    mTabs->addWidget(makeSelectionTab());
    mTabButtons = {makeButton(
                       tr("Page"), [this] { showTab(0); }, "tab"),
                   makeButton(tr("Selection"), [this] { showTab(1); }, "tab")};
    for (QToolButton* tab : mTabButtons)
        tab->setCheckable(true);
    setLayout(makeColumn({makeRow({mTabButtons[0], mTabButtons[1], spacer}), {mTabs, 1}}));
    showTab(0);

    for (const ValuesForm* form : {mPage, mAnnotation})
        connect(form, &ValuesForm::changed, this, &FigureSidebar::faultChanged);
    connect(mPanel, &PanelForm::faultChanged, this, &FigureSidebar::faultChanged);
    connect(mParts, &QComboBox::activated, this, [this] {
        const QPoint part = mParts->currentData().toPoint();
        mFigure.select(
            {static_cast<std::size_t>(part.x()), part.y() < 0 ? std::nullopt : std::optional<std::size_t>(part.y())});
    });
    connect(&figure, &FigureEditor::selected, this, [this] { refresh(false); });
    connect(&figure, &FigureEditor::picked, this, [this] { showTab(1); });
    connect(&figure, &FigureEditor::changed, this, [this] { refresh(true); });
    refresh(false);
}

QWidget* FigureSidebar::makePageTab()
{
    mPage->add(compositionSettings(), {"format"});
    mPage->rows().addRow(makeStylePresets([this](const QString& id) {
        mFigure.edit(tr("Change the figure's style"),
                     [&](ComposedFigure& figure) { applyStylePreset(figure.style, id); });
        refresh(false);
    }));
    mPage->add(compositionSettings(), {"columns"});
    mPage->add(figureSettings(), stillKeys().first(6));
    mPage->add(compositionSettings(), {"legend_panel", "letters", "share_x", "share_y"});
    mPage->add(figureSettings(), stillKeys().mid(6));
    return widgetOf(makeColumn({mPage, spacer}));
}

QWidget* FigureSidebar::makeSelectionTab()
{
    mAnnotation->add(annotationSettings(), {"text", "at", "to"});
    mAnnotation->rows().addRow(mTie);
    QBoxLayout* buttons =
        makeRow({{mParts, 1},
                 makeButton("←", tr("Move the panel back"), [this] { mFigure.movePanel(-1); }),
                 makeButton("→", tr("Move the panel forward"), [this] { mFigure.movePanel(1); }),
                 makeButton(tr("Delete"), tr("Delete what is selected"), [this] { mFigure.removeSelection(); })});
    return widgetOf(makeColumn({buttons, {makeScrollArea(widgetOf(makeColumn({mPanel, mAnnotation, spacer}))), 1}}));
}

void FigureSidebar::showTab(int index)
{
    mTabs->setCurrentIndex(index);
    mTabButtons[0]->setChecked(index == 0);
    mTabButtons[1]->setChecked(index == 1);
}

QString FigureSidebar::fault() const
{
    QStringList faults{mPage->fault(), mPanel->fault(), mAnnotation->fault()};
    faults.removeAll({});
    return faults.value(0);
}

void FigureSidebar::startTyping()
{
    showTab(1);
    mAnnotation->startTyping("text");
}

void FigureSidebar::setOfPage(const QString& key, const QVariant& value)
{
    mFigure.edit(
        tr("Change the figure's style"),
        [&](ComposedFigure& figure) {
            if (stillKeys().contains(key))
                findSetting(figureSettings(), key).set(figure.style, value);
            else
                findSetting(compositionSettings(), key).set(figure, value);
            figure.legendPanel = std::min<int>(figure.legendPanel, static_cast<int>(panelsInGrid(figure)));
        },
        key);
}

void FigureSidebar::setOfAnnotation(const QString& key, const QVariant& value)
{
    const std::optional<std::size_t> index = mFigure.selection().annotation;
    if (!index)
        return;
    mFigure.editPanel(
        tr("Change an annotation"),
        [&](Panel& panel) {
            PanelAnnotation& annotation = panel.annotations[*index];
            findSetting(annotationSettings(), key).set(annotation, value);
            annotation.run = key == "at" ? 0 : annotation.run;
        },
        key);
}

void FigureSidebar::refresh(bool sparesTyping)
{
    const ComposedFigure& figure = mFigure.figure();
    QVariantMap values = savedValues(figureSettings(), figure.style);
    values.insert(savedValues(compositionSettings(), figure));
    mPage->showValues(values, sparesTyping);
    for (const QString& key : stillKeys())
        mPage->showRow(key, isActive(findSetting(figureSettings(), key).parameter, {{"format", figure.format}}));
    refreshSelection(sparesTyping);
}

void FigureSidebar::refreshSelection(bool sparesTyping)
{
    const ComposedFigure& figure = mFigure.figure();
    const std::vector<Choice> kinds = findSetting(annotationSettings(), "kind").parameter.choices;
    ComboItems parts;
    for (int i = 0; i < std::ssize(figure.panels); ++i) {
        const Panel& panel = figure.panels[i];
        parts.append({panelName(figure, i), QPoint(i, -1)});
        for (int index = 0; const PanelAnnotation& annotation : panel.annotations)
            parts.append(
                {"   " + kinds[static_cast<std::size_t>(annotation.kind)].title + ' ' + tex::readable(annotation.text),
                 QPoint(i, index++)});
    }
    const auto [panel, index] = mFigure.selection();
    fillComboBox(*mParts, parts, QPoint(static_cast<int>(panel), index ? static_cast<int>(*index) : -1));
    mPanel->setVisible(!index);
    mAnnotation->setVisible(index.has_value());
    if (!index) {
        mAnnotation->showValues({});
        return;
    }
    const PanelAnnotation& annotation = mFigure.panel().annotations[*index];
    QVariantMap values = savedValues(annotationSettings(), annotation);
    for (const char* key : {"at", "to"}) {
        QStringList numbers;
        std::ranges::transform(numbersIn(values[key]), std::back_inserter(numbers),
                               [](double x) { return exactNumber(x); });
        values[key] = numbers.join(", ");
    }
    mAnnotation->showValues(values, sparesTyping);
    mAnnotation->showRow("to", annotation.kind == figure::Annotation::Kind::Line);
    mTie->setText(
        annotation.run > 0
            ? tr("It is tied to the curve of run %1, and moves with it. “At” is where it was first placed.")
                  .arg(annotation.run)
            : tr("It is tied to these coordinates. Text or an arrow that is placed on a run's curve follows that."));
}

} // namespace pursuit
