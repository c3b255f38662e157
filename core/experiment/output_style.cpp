#include "core/experiment/output_style.h"

#include "core/base/errors.h"
#include "core/base/numbers.h"
#include "core/base/tr.h"
#include "core/experiment/table_settings.h"
#include "core/formula/formula.h"

#include <QRegularExpression>

namespace pursuit {
namespace {

using Type = Parameter::Type;

constexpr qsizetype longestLabel = 200;
constexpr double mostMillimetres = 1750;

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

QSize readPixels(const QVariant& value)
{
    const QString text = value.toStringList().isEmpty() ? value.toString() : value.toStringList().join('x');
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
    QStringList texts = isList(value) ? value.toStringList() : QStringList{value.toString()};
    if (areRanges && texts.size() == 2 && isNumber(value.toList().first()))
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

/// Makes a Parameter::parse of a reader whose faults do not name the setting.
auto namingTheKey(const std::function<QVariant(const QVariant&)>& read)
{
    return [read](const Parameter& parameter, const QVariant& given) {
        return withContext(parameter.key, [&] { return read(given); }, parameter.key);
    };
}

/// It is kept in the parameter's unit.
Setting<FigureStyle> lengthSetting(double FigureStyle::* member, Parameter parameter)
{
    const QString unit = parameter.unit;
    parameter.optional = true;
    parameter.argument = "LENGTH";
    parameter.parse = namingTheKey([unit, allowed = figure::Range{parameter.min, parameter.max}](
                                       const QVariant& given) { return readLength(given, unit, allowed); });
    return keptIn(member, parameter, [member, unit](const FigureStyle& style) {
        return style.*member > 0 ? QVariant(exactNumber(style.*member) + unit) : QVariant();
    });
}

/// The labels or the ranges of one axis, one for each panel.
Setting<FigureStyle> axisSetting(bool areRanges, int axis, const QString& help)
{
    const QChar letter("xyz"[axis]);
    const auto member = areRanges ? &FigureStyle::ranges : &FigureStyle::labels;
    return {{.key = letter + QString(areRanges ? "_range" : "_label"),
             .title = (areRanges ? Tr::tr("%1 range") : Tr::tr("%1 label")).arg(letter),
             .help = help,
             .placeholder = areRanges ? Tr::tr("from:to") : QString(),
             .argument = areRanges ? "FROM:TO" : "TEXT",
             .repeats = true,
             .parse = namingTheKey([areRanges](const QVariant& given) { return readPanelTexts(given, areRanges); })},
            [=](FigureStyle& style, const QVariant& texts) { (style.*member).at(axis) = texts.toStringList(); },
            [=](const FigureStyle& style) {
                const QStringList& texts = (style.*member).at(axis);
                if (texts.isEmpty())
                    return QVariant();
                return texts.size() == 1 ? QVariant(texts.first()) : QVariant(texts);
            }};
}

QVariant savedPixels(const FigureStyle& style)
{
    if (style.size.width() == 0)
        return {};
    return QString::number(style.size.width()) +
           (style.size.height() > 0 ? 'x' + QString::number(style.size.height()) : QString());
}

QVariant readStudyKinds(const Parameter& /*parameter*/, const QVariant& given)
{
    QStringList kinds;
    for (const QString& kind : given.toStringList().join(',').split(',', Qt::SkipEmptyParts))
        kinds << requireStudy(kind, {"none"});
    kinds.removeAll("none");
    kinds.removeDuplicates();
    return kinds;
}

} // namespace

SettingTable<FigureStyle> figureSettings()
{
    const QMap<QString, QStringList> inFilms{{"format", {"gif", "mp4"}}};
    const std::vector<Choice> places{{"auto", Tr::tr("Automatic")},
                                     {"top-left", Tr::tr("Top left")},
                                     {"top-right", Tr::tr("Top right")},
                                     {"bottom-left", Tr::tr("Bottom left")},
                                     {"bottom-right", Tr::tr("Bottom right")},
                                     {"above", Tr::tr("Above")},
                                     {"none", Tr::tr("None")}};
    return {
        lengthSetting(&FigureStyle::width, {.key = "width",
                                            .title = Tr::tr("Width"),
                                            .help = Tr::tr("The figure's width, such as 85mm."),
                                            .unit = "mm",
                                            .min = 1,
                                            .max = mostMillimetres,
                                            .placeholder = Tr::tr("85mm a panel")}),
        lengthSetting(&FigureStyle::height, {.key = "height",
                                             .title = Tr::tr("Height"),
                                             .help = Tr::tr("The figure's height."),
                                             .unit = "mm",
                                             .min = 1,
                                             .max = mostMillimetres,
                                             .placeholder = Tr::tr("automatic")}),
        lengthSetting(&FigureStyle::fontSize, {.key = "font_size",
                                               .title = Tr::tr("Font size"),
                                               .help = Tr::tr("The size of its type; 8pt by default."),
                                               .unit = "pt",
                                               .min = 2,
                                               .max = 200,
                                               .placeholder = "8pt"}),
        keptIn(&FigureStyle::dpi, {.key = "dpi",
                                   .title = Tr::tr("Dots per inch"),
                                   .help = Tr::tr("The resolution of a PNG; 300 by default."),
                                   .min = 10,
                                   .max = 4800,
                                   .optional = true,
                                   .placeholder = "300",
                                   .when = {{"format", {"png"}}},
                                   .argument = "N"}),
        keptIn(&FigureStyle::grey, {.key = "grey",
                                    .type = Type::Flag,
                                    .title = Tr::tr("In grey"),
                                    .help = Tr::tr("Draw in shades of grey."),
                                    .helpWhenOff = Tr::tr("Draw in colour, though the file says grey.")}),
        keptIn(&FigureStyle::embed, {.key = "embed",
                                     .type = Type::Flag,
                                     .title = Tr::tr("Carry the experiment inside"),
                                     .help = Tr::tr("Carry the experiment inside, though the file says not to."),
                                     .when = {{"format", {"pdf", "svg", "png", "tex"}}},
                                     .helpWhenOff = Tr::tr("Leave the experiment out of the file.")}),
        keptIn(&FigureStyle::svgText,
               {.key = "svg_text",
                .type = Type::Choice,
                .title = Tr::tr("Text"),
                .help = Tr::tr("An SVG's text: outlines (the default) or editable."),
                .choices = {{"outlines", Tr::tr("As outlines")}, {"editable", Tr::tr("Editable")}},
                .when = {{"format", {"svg"}}},
                .argument = "KIND"}),
        keptIn(&FigureStyle::legend, {.key = "legend",
                                      .type = Type::Choice,
                                      .title = Tr::tr("Legend"),
                                      .help = Tr::tr("Where the legend goes: %1.").arg(idsOf(places).join(", ")),
                                      .choices = places,
                                      .argument = "PLACE"}),
        axisSetting(false, 0, Tr::tr("The x axis's label, such as 'Step $h_0$ (s)'; repeat it for the next panel.")),
        axisSetting(false, 1, Tr::tr("The y axis's label.")),
        axisSetting(false, 2, Tr::tr("The z axis's label.")),
        axisSetting(true, 0, Tr::tr("The x axis's range; an end may be left out. Repeat it for the next panel.")),
        axisSetting(true, 1, Tr::tr("The y axis's range.")),
        axisSetting(true, 2, Tr::tr("The z axis's range.")),
        keptIn(&FigureStyle::size,
               {.key = "size",
                .title = Tr::tr("Pixels"),
                .help = Tr::tr("An animation's size in pixels, or just its width."),
                .optional = true,
                .placeholder = Tr::tr("such as 1280x720"),
                .when = inFilms,
                .argument = "WxH",
                .parse = namingTheKey(readPixels)},
               savedPixels),
        keptIn(&FigureStyle::seconds, {.key = "seconds",
                                       .title = Tr::tr("Seconds"),
                                       .help = Tr::tr("Its length; 4 by default."),
                                       .min = 0.1,
                                       .max = 120,
                                       .optional = true,
                                       .placeholder = "4",
                                       .when = inFilms,
                                       .argument = "N"}),
        keptIn(&FigureStyle::framesPerSecond, {.key = "fps",
                                               .title = Tr::tr("Frames a second"),
                                               .help = Tr::tr("Its frames a second; 25 by default."),
                                               .min = 1,
                                               .max = 50, // browsers slow down a GIF that is any faster
                                               .optional = true,
                                               .placeholder = "25",
                                               .when = inFilms,
                                               .argument = "N"}),
    };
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
    const QVariantMap settings = requireItem(stylePresets(), id, Tr::tr("There is no style \"%1\".")).settings;
    for (const auto& [key, value] : settings.asKeyValueRange())
        findSetting(figureSettings(), key).set(style, value);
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

SettingTable<ReportStyle> reportSettings()
{
    return {
        keptIn(&ReportStyle::paper, {.key = "paper",
                                     .type = Type::Choice,
                                     .title = Tr::tr("Paper"),
                                     .help = Tr::tr("a4 (the default) or letter."),
                                     .choices = {{"a4", Tr::tr("A4")}, {"letter", Tr::tr("Letter")}},
                                     .argument = "NAME"}),
        keptIn(&ReportStyle::studies, {.key = "studies",
                                       .type = Type::Choices,
                                       .title = Tr::tr("Studies"),
                                       .help = Tr::tr("The studies to report, or none."),
                                       .argument = "A,B",
                                       .parse = readStudyKinds}),
        keptIn(&ReportStyle::sceneNotes,
               {.key = "scene_notes",
                .type = Type::Flag,
                .title = Tr::tr("Print your notes under each scene"),
                .help = Tr::tr("Print the speaker's notes in a handout, even if the file says otherwise."),
                .helpWhenOff = Tr::tr("Leave the speaker's notes out of a handout.")},
               [](const ReportStyle& style) { return style.sceneNotes ? QVariant() : QVariant(false); }),
    };
}

} // namespace pursuit
