#pragma once

#include "core/figure/figure.h"

#include <QSize>
#include <QVariant>

namespace pursuit {

/// How a view looks in a file. Whatever is 0 or empty is chosen to suit it.
struct FigureStyle {
    double width = 0; ///< Millimetres.
    double height = 0;
    double fontSize = 8; ///< Points.
    double dpi = 0;
    bool grey = false;
    bool embed = true;         ///< The file carries its experiment.
    bool editableText = false; ///< In an SVG, in place of outlines.
    figure::LegendPlace legend = figure::LegendPlace::Automatic;
    std::array<QStringList, 3> labels; ///< For each axis, one for each panel; see figure::markedUp.
    std::array<QStringList, 3> ranges; ///< Likewise; see parseAxisRange.

    QSize size{0, 0}; ///< Of an animation, in pixels.
    double seconds = 4;
    double framesPerSecond = 25;

    bool operator==(const FigureStyle&) const = default;
};

/// The style's keys in a [figure] table. With hyphens they are also options of the `export` command.
QStringList figureKeys();
/// Checks and sets one of them; an empty text restores its default. Throws an InputError that names it.
void setFigureSetting(FigureStyle& style, const QString& key, const QVariant& value);
/// The settings that are not left to the figure, as setFigureSetting reads them.
QVariantMap figureTable(const FigureStyle& style);

/// In the order of figure::LegendPlace.
QStringList legendPlaces();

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

/// The same three for a [report] table and the `report` command.
QStringList reportKeys();
void setReportSetting(ReportStyle& style, const QString& key, const QVariant& value);
QVariantMap reportTable(const ReportStyle& style);

} // namespace pursuit
