#include "app/compose/panel_form.h"

#include "app/compose/gestures.h"
#include "app/compose/own_settings.h"
#include "app/forms/values_form.h"
#include "app/views/editor.h"
#include "app/views/widgets.h"
#include "core/experiment/figure_file.h"
#include "core/figure/navigation.h"
#include "core/figure/panels.h"
#include "core/tex/passages.h"

#include <QComboBox>
#include <QFormLayout>
#include <QMenu>
#include <QToolButton>

namespace pursuit {

PanelForm::PanelForm(FigureEditor& figure)
    : mFigure(figure),
      mChart(makeComboBox(tr("Chart"))),
      mPlace(makeComboBox(tr("Place"))),
      mRuns(makeMenuButton({}, tr("Runs in this panel"), [this](QMenu& menu) { fillRuns(menu); })),
      mValues(new ValuesForm([this](const QString& key, const QVariant& value) { set(key, value); }))
{
    addRows();
    setLayout(makeColumn({mValues}));
    connect(mChart, &QComboBox::activated, this, &PanelForm::chooseChart);
    connect(mPlace, &QComboBox::activated, this, &PanelForm::choosePlace);
    connect(mValues, &ValuesForm::changed, this, &PanelForm::faultChanged);
    connect(&figure, &FigureEditor::selected, this, [this] { refresh(false); });
    for (const auto signal : {&FigureEditor::changed, &FigureEditor::previewed})
        connect(&figure, signal, this, [this] { refresh(true); });
    refresh(false);
}

QString PanelForm::fault() const
{
    return mValues->fault();
}

void PanelForm::addRows()
{
    QFormLayout& rows = mValues->rows();
    const SettingTable<ViewState> ofView = viewSettings({});
    rows.addRow(tr("Chart"), mChart);
    mValues->add(ofView, {"plot", "against"});
    for (const auto& [key, title] :
         {std::pair("run", tr("Run")), std::pair("step", tr("Step")), std::pair("stage", tr("Stage"))}) {
        Parameter parameter = findSetting(ofView, key).parameter;
        parameter.title = title;
        mValues->add(parameter);
    }
    mValues->add(panelSettings(), {"chart", "title"});
    mRuns->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    rows.addRow(tr("Runs"), mRuns);
    rows.addRow(new OwnSettings(mFigure));
    mValues->add(panelSettings(),
                 {"x_label", "x_range", "x_scale", "y_label", "y_range", "y_scale", "z_label", "z_range"});
    mValues->add(ofView, {"fit_runs", "unequal_scales"});
    rows.addRow(tr("Place"), mPlace);
    mValues->add(panelSettings(), {"column_span", "row_span"});
}

void PanelForm::set(const QString& key, const QVariant& value)
{
    const std::size_t index = mFigure.selection().panel;
    mFigure.edit(
        tr("Change a panel"),
        [&](ComposedFigure& figure) {
            Panel& panel = figure.panels[index];
            if (keysOf(panelSettings()).contains(key))
                findSetting(panelSettings(), key).set(panel, value);
            else
                findSetting(viewSettings({}), key).set(panel.view, value);
            if (key.endsWith("_scale") || key == "fit_runs") // the zoom is in the scaled coordinates
                panel.view.resetZoom();
            if (const qsizetype axis = QStringList{"x_range", "y_range"}.indexOf(key);
                axis >= 0 && mFigure.page() != nullptr)
                setRange(*mFigure.page(), index, axis, QString(panel.ranges.at(axis)), figure);
        },
        key);
}

void PanelForm::refresh(bool sparesTyping)
{
    if (mFigure.editor().workbook().figures.empty())
        return;
    const ComposedFigure& figure = mFigure.figure();
    const Panel& panel = mFigure.panel();
    QVariantMap values = savedValues(viewSettings({}), panel.view);
    values.insert(savedValues(panelSettings(), panel));
    mValues->showValues(values, sparesTyping);

    ComboItems charts = itemsOf(mFigure.charts());
    if (panel.insetOf > 0)
        charts.prepend({tr("A part of its panel"), QString()});
    const auto offers = [&](const QString& chart) {
        return std::ranges::count(charts, QVariant(chart), &ComboItems::value_type::second) > 0;
    };
    const QString numbered = panel.view.view + ':' + QString::number(panel.chart);
    if (!offers(panel.view.view))
        charts.append({panel.view.view, panel.view.view});
    fillComboBox(*mChart, charts, offers(numbered) ? numbered : panel.view.view);

    ComboItems places{{tr("In the grid"), 0}};
    const bool hasInsets = std::ranges::count(figure.panels, mFigure.selection().panel + 1, &Panel::insetOf) > 0;
    for (std::size_t i = 0; i < figure.panels.size() && !hasInsets; ++i) {
        if (figure.panels[i].insetOf == 0 && i != mFigure.selection().panel)
            places.append(
                {tr("An inset in %1").arg(figure::panelLetter(static_cast<qsizetype>(i))), static_cast<int>(i) + 1});
    }
    fillComboBox(*mPlace, places, panel.insetOf);

    QStringList runs;
    for (const int run : panel.runs)
        runs << QString::number(run);
    mRuns->setText(runs.isEmpty() ? tr("All") : runs.join(", "));
    showRelevantRows();
}

void PanelForm::showRelevantRows()
{
    const Panel& panel = mFigure.panel();
    for (const char* key : {"plot", "against", "run", "step", "stage"})
        mValues->showRow(key, isActive(findSetting(viewSettings({}), key).parameter, {{"view", panel.view.view}}));
    for (const char* key : {"column_span", "row_span", "title"})
        mValues->showRow(key, panel.insetOf == 0);
    const Page* page = mFigure.page();
    if (page == nullptr)
        return;
    const Composition& composition = mFigure.preview()->composition;
    const std::size_t index = mFigure.selection().panel;
    const std::vector<figure::Figure>& charts = composition.solved[index]->content.figures;
    const figure::Figure& chart = page->figures[index];
    const bool isListed = idsOf(mFigure.charts()).contains(panel.view.view + ":2") && charts.size() == 2;
    mValues->showRow("chart", charts.size() > 1 && !isListed && !panel.magnifies());
    const QString usualTitle = composition.usualTitles[static_cast<qsizetype>(index)];
    mValues->setHint("title", usualTitle.isEmpty() ? tr("none") : tr("%1, or - for none").arg(usualTitle));
    for (std::size_t axis = 0; axis < 3; ++axis) {
        const QChar letter("xyz"[axis]);
        const bool exists = axis < 2 || chart.space == figure::Space::Solid;
        mValues->showRow(letter + QString("_label"), exists && chart.space != figure::Space::Bare);
        mValues->setHint(letter + QString("_label"), figure::markupOf(chart.axes.at(axis).title));
        mValues->showRow(letter + QString("_range"), exists);
        if (axis < 2)
            mValues->showRow(letter + QString("_scale"), mayRescale(chart));
    }
    mValues->showRow("fit_runs",
                     !panel.magnifies() &&
                         (panel.view.fitsRuns || std::ranges::any_of(chart.content.curves, &figure::Curve::strays)));
    mValues->showRow("unequal_scales",
                     panel.view.unequalScales || (mayStretch(chart) && chart.space != figure::Space::Plain));
}

void PanelForm::chooseChart()
{
    const ChartName name(mChart->currentData().toString());
    mFigure.editPanel(tr("Change a panel's chart"), [&](Panel& panel) {
        if (panel.view.view == name.view && panel.chart == name.number)
            return;
        panel.view = {.view = name.view, .plot = panel.view.plot, .against = panel.view.against};
        panel.chart = name.number;
        panel.labels = panel.ranges = {};
        panel.scales = {};
    });
}

void PanelForm::choosePlace()
{
    const std::size_t index = mFigure.selection().panel;
    const int outer = mPlace->currentData().toInt();
    if (outer == mFigure.panel().insetOf)
        return;
    mFigure.edit(tr("Move a panel"), [&](ComposedFigure& figure) {
        Panel& panel = figure.panels[index];
        if (panel.magnifies()) { // it keeps what it showed
            const Panel& source = figure.panels[panel.insetOf - 1];
            panel.view = source.view;
            panel.chart = source.chart;
            panel.runs = panel.runs.isEmpty() ? source.runs : panel.runs;
            const SettingValues own = std::exchange(panel.settings, source.settings);
            for (const auto& [key, value] : own.asKeyValueRange())
                assign(panel.settings, key, value);
        }
        panel.insetOf = outer;
        std::vector<std::size_t> order(figure.panels.size());
        for (std::size_t i = 0; i < order.size(); ++i)
            order[i] = i + (i < index ? 0 : 1);
        order.back() = index;
        keepPanels(figure, order);
    });
    const std::vector<Panel>& panels = mFigure.figure().panels;
    mFigure.select({(outer > 0 ? panels.size() : panelsInGrid(mFigure.figure())) - 1});
}

void PanelForm::fillRuns(QMenu& menu)
{
    Experiment all = mFigure.experiment();
    QList<int> shown = mFigure.panel().runs;
    for (int number = 1; Run & run : all.runs) {
        if (!std::exchange(run.hidden, false) && mFigure.panel().runs.isEmpty())
            shown << number;
        ++number;
    }
    const auto choose = [this](const QList<int>& runs) {
        mFigure.editPanel(tr("Choose a panel's runs"), [&](Panel& panel) { panel.runs = runs; });
    };
    menu.addAction(tr("All"), this, [choose] { choose({}); });
    try {
        const std::vector<StudyRun> runs = shownRuns(mFigure.editor().registry(), all);
        for (const StudyRun& run : runs) {
            const int number = static_cast<int>(run.index) + 1;
            QList<int> toggled = shown;
            if (!toggled.removeOne(number))
                toggled.insert(std::ranges::upper_bound(std::as_const(toggled), number) - toggled.cbegin(), number);
            QAction* action =
                menu.addAction(QString::number(number) + ". " + tex::readable(run.spec.shortLabel).replace('&', "&&"),
                               this, [=] { choose(toggled); });
            action->setCheckable(true);
            action->setChecked(shown.contains(number));
            action->setEnabled(!toggled.isEmpty());
        }
        menu.addSeparator();
        for (const StudyRun& run : runs)
            menu.addAction(tr("Only %1").arg(tex::readable(run.spec.shortLabel).replace('&', "&&")), this,
                           [choose, number = static_cast<int>(run.index) + 1] { choose({number}); });
    } catch (const InputError&) { // NOLINT(bugprone-empty-catch): the picture says what is wrong
    }
}

} // namespace pursuit
