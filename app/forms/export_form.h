#pragma once

#include "app/forms/values_form.h"
#include "core/experiment/output_style.h"

class QComboBox;

namespace pursuit {

/// The controls of a figure's style. Only those that matter to the format and the figures are on show.
class ExportForm : public ValuesForm {
    Q_OBJECT

public:
    explicit ExportForm(FigureStyle style);

    /// As of the last good value of each field.
    const FigureStyle& figureStyle() const { return mStyle; }
    /// The file's ending.
    QString kind() const;
    /// And no picture.
    bool holdsData() const { return kind() == u"csv" || kind() == u"geojson"; }

    /// Their own labels become the hints in the empty fields.
    void setFigures(const std::vector<figure::Figure>& figures);

private:
    void set(const QString& key, const QVariant& value);
    /// From the style. Emits `changed`.
    void fillControls();
    void showRelevantRows();
    bool matters(const Parameter& parameter) const;

    struct Panel {
        figure::Space space = figure::Space::Plain;
        std::array<figure::Axis, 3> axes;
    };

    SettingTable<FigureStyle> mSettings = figureSettings();
    FigureStyle mStyle;
    std::vector<Panel> mPanels;
    bool mHasLegend = true;
    QComboBox* mFormat;
    QComboBox* mPanel;
    QWidget* mPresets;
};

} // namespace pursuit
