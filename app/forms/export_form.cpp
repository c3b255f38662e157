#include "app/forms/export_form.h"

#include "app/views/widgets.h"
#include "core/figure/legend.h"
#include "core/figure/panels.h"

#include <QComboBox>
#include <QFormLayout>

namespace pursuit {
namespace {

/// Which axis a label or a range belongs to, or -1 for any other key.
qsizetype axisOf(const QString& key)
{
    return key[1] == '_' ? QString("xyz").indexOf(key[0]) : -1;
}

/// The form has plain fields, then lists, then each axis's fields, then switches.
std::tuple<bool, qsizetype, bool> placeInForm(const Parameter& parameter)
{
    return {parameter.type == Parameter::Type::Flag, axisOf(parameter.key), parameter.type == Parameter::Type::Choice};
}

} // namespace

ExportForm::ExportForm(FigureStyle style)
    : ValuesForm([this](const QString& key, const QVariant& value) { set(key, value); }),
      mStyle(std::move(style)),
      mFormat(makeComboBox(tr("Format"))),
      mPanel(makeComboBox(tr("Panel"))),
      mPresets(makeStylePresets([this](const QString& id) {
          applyStylePreset(mStyle, id);
          fillControls();
      }))
{
    fillComboBox(*mFormat,
                 {{tr("PDF"), "pdf"},
                  {tr("SVG"), "svg"},
                  {tr("PNG"), "png"},
                  {tr("LaTeX with pgfplots"), "tex"},
                  {tr("Data as CSV"), "csv"},
                  {tr("Routes as GeoJSON"), "geojson"},
                  {tr("GIF animation"), "gif"},
                  {tr("MP4 animation"), "mp4"}},
                 "pdf");
    rows().addRow(tr("Format"), mFormat);
    rows().addRow(mPresets);
    std::vector<Parameter> parameters;
    std::ranges::transform(mSettings, std::back_inserter(parameters), &Setting<FigureStyle>::parameter);
    std::ranges::stable_sort(parameters, {}, placeInForm);
    for (const Parameter& parameter : parameters) {
        if (axisOf(parameter.key) >= 0 && mPanel->parent() == nullptr)
            rows().addRow(tr("Panel"), mPanel);
        add(parameter);
    }
    for (const QComboBox* box : {mFormat, mPanel})
        connect(box, &QComboBox::currentIndexChanged, this, &ExportForm::fillControls);
    fillControls();
}

QString ExportForm::kind() const
{
    return mFormat->currentData().toString();
}

void ExportForm::set(const QString& key, const QVariant& value)
{
    const Setting<FigureStyle> setting = findSetting(mSettings, key);
    if (axisOf(key) < 0) {
        setting.set(mStyle, value);
        return;
    }
    QStringList texts = setting.saved(mStyle).toStringList();
    const qsizetype panel = std::max(mPanel->currentIndex(), 0);
    texts.resize(std::max(texts.size(), panel + 1));
    texts[panel] = value.toString();
    setting.set(mStyle, texts);
}

void ExportForm::setFigures(const std::vector<figure::Figure>& figures)
{
    mPanels.clear();
    ComboItems items;
    for (const figure::Figure& figure : figures) {
        items.emplace_back(figure::panelLetter(items.size()) + ' ' + figure.title, items.size());
        mPanels.push_back({figure.space, figure.axes});
    }
    mHasLegend = std::ranges::any_of(figures, [](const figure::Figure& figure) {
        return !figure.legend.empty() || figure::namesRunsAtEnds(figure);
    });
    fillComboBox(*mPanel, items, mPanel->currentData());
    showRelevantRows();
}

void ExportForm::fillControls()
{
    QVariantMap values = savedValues(mSettings, mStyle);
    for (auto&& [key, value] : values.asKeyValueRange()) {
        if (axisOf(key) >= 0)
            value = value.toStringList().value(std::max(mPanel->currentIndex(), 0));
    }
    showValues(values);
    showRelevantRows();
    emit changed();
}

bool ExportForm::matters(const Parameter& parameter) const
{
    const QString& key = parameter.key;
    if (holdsData() || !isActive(parameter, {{"format", kind()}}))
        return false;
    if (axisOf(key) < 0)
        return key != "legend" || mHasLegend;
    if (mPanels.empty())
        return false;
    const figure::Space space = mPanels.at(mPanel->currentIndex()).space;
    return (axisOf(key) < 2 || space == figure::Space::Solid) &&
           (space != figure::Space::Bare || key.endsWith("range"));
}

void ExportForm::showRelevantRows()
{
    rows().setRowVisible(mPanel, mPanels.size() > 1 && !holdsData());
    rows().setRowVisible(mPresets, !holdsData());
    for (const Setting<FigureStyle>& setting : mSettings) {
        const QString& key = setting.parameter.key;
        showRow(key, matters(setting.parameter));
        if (key.endsWith("_label") && matters(setting.parameter))
            setHint(key, figure::markupOf(mPanels.at(mPanel->currentIndex()).axes.at(axisOf(key)).title));
    }
}

} // namespace pursuit
