#include "core/experiment/output_style.h"

#include "core/base/errors.h"
#include "core/base/names.h"
#include "core/base/numbers.h"
#include "core/base/tr.h"
#include "core/experiment/study_settings.h"
#include "core/experiment/values.h"
#include "core/formula/formula.h"

#include <QRegularExpression>

namespace pursuit {
namespace {

constexpr qsizetype longestLabel = 200;

QStringList paperNames()
{
    return {"a4", "letter"};
}

bool isBlank(const QVariant& value)
{
    return value.typeId() == QMetaType::QString && value.toString().trimmed().isEmpty();
}

/// In `unit`, which is also that of a bare number.
double readLength(const QVariant& value, const QString& unit, const figure::Range& allowed)
{
    static const QRegularExpression pattern(R"(^(.*?)\s*([a-z"]*)$)");
    const QHash<QString, double> points{{"pt", 1},    {"mm", 72 / 25.4}, {"cm", 72 / 2.54}, {"in", 72},
                                        {"inch", 72}, {"inches", 72},    {"\"", 72}};
    const QString text = value.toString();
    const auto match = pattern.match(text.trimmed().toLower());
    const double scale = points.value(match.captured(2).isEmpty() ? unit : match.captured(2)) / points[unit];
    const double length = plainNumber(match.captured(1)).value_or(0) * scale;
    if (!(length > 0))
        throw InputError(Tr::tr("\"%1\" is not a length. Write it as 85mm, 8.5cm, 3.3in or 240pt.").arg(text));
    if (!allowed.contains(length))
        throw InputError(Tr::tr("%1 is out of range. It must be from %2 to %3.")
                             .arg(text, exactNumber(allowed.low) + unit, exactNumber(allowed.high) + unit));
    return std::round(1000 * length) / 1000;
}

QSize readPixels(const QString& text)
{
    static const QRegularExpression pattern(R"(^(\d{1,9})(?:px)?(?:\s*[x×х*,]\s*(\d{1,9}))?\s*(?:px)?$)");
    const auto match = pattern.match(text.trimmed().toLower());
    const QSize size(match.captured(1).toInt(), match.captured(2).toInt());
    const figure::Range allowed{64, 4096};
    if (!allowed.contains(size.width()) || (match.hasCaptured(2) && !allowed.contains(size.height())))
        throw InputError(Tr::tr("write it in pixels, as 1280x720 or just 1280, each from 64 to 4096."));
    return size;
}

/// One text for each panel. A range may also be a list of two numbers.
QStringList readPanelTexts(const QVariant& value, bool areRanges)
{
    const QVariantList items = value.toList();
    QStringList texts = items.isEmpty() ? QStringList{value.toString()} : value.toStringList();
    if (areRanges && items.size() == 2 && items[0].typeId() == QMetaType::Double)
        texts = QStringList{texts.join(':')};
    for (QString& text : texts) {
        text = text.simplified();
        if (text.size() > longestLabel)
            throw InputError(Tr::tr("it may have at most %1 characters.").arg(longestLabel));
        if (areRanges)
            parseAxisRange(text);
    }
    while (!texts.isEmpty() && texts.last().isEmpty())
        texts.removeLast();
    return texts;
}

/// Those settings whose faults do not name their key by themselves.
void setShape(FigureStyle& style, const QString& key, const QVariant& value)
{
    const QString text = value.toString();
    if (key == "width" || key == "height") {
        (key == "width" ? style.width : style.height) = isBlank(value) ? 0 : readLength(value, "mm", {1, 1750});
    } else if (key == "font_size") {
        style.fontSize = isBlank(value) ? FigureStyle().fontSize : readLength(value, "pt", {2, 200});
    } else if (key == "size") {
        style.size = isBlank(value) ? QSize(0, 0) : readPixels(text.isEmpty() ? value.toStringList().join('x') : text);
    } else if (key == "legend") {
        const QString place = requireName(text.simplified().replace(' ', '-'), legendPlaces(),
                                          Tr::tr("\"%1\" is not one of the choices."));
        style.legend = static_cast<figure::LegendPlace>(legendPlaces().indexOf(place));
    } else if (key == "svg_text") {
        style.editableText =
            requireName(text, {"outlines", "editable"}, Tr::tr("\"%1\" is not one of the choices.")) == "editable";
    } else {
        const bool isRange = key.endsWith("range");
        (isRange ? style.ranges : style.labels).at(QString("xyz").indexOf(key[0])) = readPanelTexts(value, isRange);
    }
}

} // namespace

QStringList figureKeys()
{
    return {"width",   "height",  "font_size", "dpi",     "grey",    "embed", "svg_text", "legend", "x_label",
            "y_label", "z_label", "x_range",   "y_range", "z_range", "size",  "seconds",  "fps"};
}

QStringList legendPlaces()
{
    return {"auto", "top-left", "top-right", "bottom-left", "bottom-right", "above", "none"};
}

void setFigureSetting(FigureStyle& style, const QString& key, const QVariant& value)
{
    const auto number = [&](double FigureStyle::* member, double least, double most) {
        style.*member = isBlank(value) ? FigureStyle().*member
                                       : checkedValue({.key = key, .min = least, .max = most}, value).toDouble();
    };
    if (key == "dpi")
        number(&FigureStyle::dpi, 10, 4800);
    else if (key == "seconds")
        number(&FigureStyle::seconds, 0.1, 120);
    else if (key == "fps") // browsers slow down a GIF that is any faster
        number(&FigureStyle::framesPerSecond, 1, 50);
    else if (key == "grey" || key == "embed")
        (key == "grey" ? style.grey : style.embed) = checkedFlag(key, value);
    else
        blaming(key, [&] { setShape(style, key, value); }, key);
}

QVariantMap figureTable(const FigureStyle& style)
{
    QVariantMap table{{"font_size", exactNumber(style.fontSize) + "pt"},
                      {"grey", style.grey},
                      {"embed", style.embed},
                      {"svg_text", style.editableText ? "editable" : "outlines"},
                      {"legend", legendPlaces().at(static_cast<qsizetype>(style.legend))},
                      {"seconds", style.seconds},
                      {"fps", style.framesPerSecond}};
    if (style.width > 0)
        table["width"] = exactNumber(style.width) + "mm";
    if (style.height > 0)
        table["height"] = exactNumber(style.height) + "mm";
    if (style.dpi > 0)
        table["dpi"] = style.dpi;
    if (style.size.width() > 0)
        table["size"] = QString::number(style.size.width()) +
                        (style.size.height() > 0 ? 'x' + QString::number(style.size.height()) : QString());
    for (int axis = 0; axis < 3; ++axis) {
        for (const auto& [kind, texts] : {std::pair("_label", style.labels[axis]), {"_range", style.ranges[axis]}}) {
            if (!texts.isEmpty())
                table["xyz"[axis] + QString(kind)] = texts.size() == 1 ? QVariant(texts.first()) : QVariant(texts);
        }
    }
    return table;
}

std::vector<StylePreset> stylePresets()
{
    const auto page = [](const char* width, const char* height, const char* fontSize) {
        return QVariantMap{{"width", width}, {"height", height}, {"font_size", fontSize}};
    };
    return {{"single-column", Tr::tr("Single column"), page("85mm", "", "8pt")},
            {"double-column", Tr::tr("Double column"), page("170mm", "", "8pt")},
            {"slide", Tr::tr("Slide"), page("720pt", "405pt", "16pt")},
            {"greyscale", Tr::tr("Greyscale"), {{"grey", true}}}};
}

void applyStylePreset(FigureStyle& style, const QString& id)
{
    const std::vector<StylePreset> presets = stylePresets();
    const QStringList ids = idsOf(presets);
    const QVariantMap& settings =
        presets[ids.indexOf(requireName(id, ids, Tr::tr("There is no style \"%1\".")))].settings;
    for (const auto& [key, value] : settings.asKeyValueRange())
        setFigureSetting(style, key, value);
}

figure::Range parseAxisRange(const QString& text)
{
    const QStringList ends = text.isEmpty() ? QStringList(2) : text.split(':');
    if (ends.size() != 2)
        throw InputError(Tr::tr("write it as FROM:TO, such as 0:1. Either end may be left out."));
    const auto read = [](const QString& end) { return end.trimmed().isEmpty() ? std::nan("") : evaluateConstant(end); };
    const figure::Range range{read(ends[0]), read(ends[1])};
    if (range.low >= range.high)
        throw InputError(Tr::tr("in %1, the first end must be less than the second.").arg(text));
    return range;
}

QStringList reportKeys()
{
    return {"paper", "studies", "scene_notes"};
}

void setReportSetting(ReportStyle& style, const QString& key, const QVariant& value)
{
    if (key == "scene_notes") {
        style.sceneNotes = checkedFlag(key, value);
        return;
    }
    if (key == "paper") {
        const QString name = requireName(value.toString(), paperNames(), Tr::tr("There is no paper \"%1\"."));
        style.paper = static_cast<Paper>(paperNames().indexOf(name));
        return;
    }
    QStringList kinds;
    for (const QString& kind : value.toStringList().join(',').split(',', Qt::SkipEmptyParts))
        kinds << requireStudy(kind, {"none"});
    kinds.removeAll("none");
    kinds.removeDuplicates();
    style.studies = kinds;
}

QVariantMap reportTable(const ReportStyle& style)
{
    QVariantMap table{{"paper", paperNames().at(static_cast<qsizetype>(style.paper))}};
    if (!style.sceneNotes)
        table["scene_notes"] = false;
    if (style.studies)
        table["studies"] = *style.studies;
    return table;
}

} // namespace pursuit
