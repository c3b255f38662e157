#pragma once

#include "core/figure/figure.h"
#include "core/settings/setting.h"

#include <QSize>
#include <QVariant>

namespace pursuit {

enum class SvgText {
    Outlines, ///< It looks the same where the font is not installed.
    Editable,
};

/// How a view looks in a file. Whatever is 0 or empty is chosen to suit it.
struct FigureStyle {
    double width = 0; ///< Millimetres.
    double height = 0;
    double fontSize = 8; ///< Points.
    double dpi = 0;
    bool grey = false;
    bool embed = true; ///< The file carries its experiment.
    SvgText svgText = SvgText::Outlines;
    figure::LegendPlace legend = figure::LegendPlace::Automatic;
    std::array<QStringList, 3> labels; ///< For each axis, one for each panel; see figure::markedUp.
    std::array<QStringList, 3> ranges; ///< Likewise; see parseAxisRange.

    QSize size{0, 0}; ///< Of an animation, in pixels.
    double seconds = 4;
    double framesPerSecond = 25;

    bool operator==(const FigureStyle&) const = default;
};

/// For a [figure] table, the `export` command and its dialog. Their `when` lists the values of "format", the file's
/// ending, to which they matter.
SettingTable<FigureStyle> figureSettings();

struct StylePreset {
    QString id;
    QString title;
    QVariantMap settings;
};
std::vector<StylePreset> stylePresets();
/// Throws an InputError that suggests the nearest id.
void applyStylePreset(FigureStyle& style, const QString& id);

/// Reads FROM:TO. An end that is left out is not a number. Throws InputError.
figure::Range parseAxisRange(const QString& text);

enum class Paper { A4, Letter };

struct ReportStyle {
    Paper paper = Paper::A4;
    std::optional<QStringList> studies; ///< If absent, those that suit the experiment.
    bool sceneNotes = true;             ///< A handout has the speaker's notes.

    bool operator==(const ReportStyle&) const = default;
};

/// For a [report] table, the `report` command and its dialog.
SettingTable<ReportStyle> reportSettings();

} // namespace pursuit
