#include "app/render/look.h"

#include <QFontMetricsF>
#include <QHash>
#include <QMap>

#include <mutex>

namespace pursuit {
namespace {

using figure::Dash;
using figure::Ink;

struct Palette {
    std::array<QRgb, 8> roles;  ///< Paper, Grid, Frame, Reference, Muted, Accent, Alert and Strong.
    std::array<QRgb, 8> series; ///< Six of Okabe and Ito's colours and two more, or their stand-ins.
};

constexpr Palette lightPalette{{0xffffff, 0xeceef2, 0xb9bfc9, 0xcfd4dc, 0x5f6775, 0x3568d4, 0xc2185b, 0x1d2230},
                               {0xd55e00, 0x0072b2, 0x009e73, 0xcc79a7, 0xe69f00, 0x56b4e9, 0x6b5b4b, 0x8a9a1b}};
constexpr Palette darkPalette{{0x20242c, 0x2e333e, 0x555d6b, 0x4d5564, 0xa3abb9, 0x7aa5ff, 0xff5c8a, 0xe8ebf0},
                              {0xff8a3d, 0x56b4e9, 0x1fc99b, 0xe69ac4, 0xf0c24a, 0xa9b8ff, 0xcdbba7, 0xc4d64f}};
constexpr Palette printPalette{{0xffffff, 0xe8e8e8, 0x000000, 0xd2d2d2, 0x555555, 0x000000, 0xc2185b, 0x000000},
                               lightPalette.series};
constexpr Palette greyPalette{{0xffffff, 0xe8e8e8, 0x000000, 0xd2d2d2, 0x555555, 0x000000, 0x303030, 0x000000},
                              {0x000000, 0x606060, 0x202020, 0x808080, 0x404040, 0x909090, 0x101010, 0x707070}};
constexpr std::array palettes{lightPalette, darkPalette, printPalette, greyPalette}; // in the order of Look::Medium

/// In line widths, and empty for a solid line. The pen has round caps, which lengthen each dash by one.
QList<double> dashPattern(Dash dash)
{
    static const QMap<Dash, QList<double>> patterns{
        {Dash::Dashed, {3, 2.6}},      {Dash::DashDot, {5, 2.4, 0.1, 2.4}},
        {Dash::LongDash, {8, 3}},      {Dash::DashDotDot, {4, 2.2, 0.1, 2.2, 0.1, 2.2}},
        {Dash::ShortDash, {1.4, 2.4}}, {Dash::Dotted, {0.1, 2.1}}};
    return patterns[dash];
}

QRgb viridis(double shade)
{
    // Samples of van der Walt and Smith's map.
    constexpr std::array<QRgb, 9> stops{0x440154, 0x472d7b, 0x3b528b, 0x2c728e, 0x21918c,
                                        0x28ae80, 0x5ec962, 0xaddc30, 0xfde725};
    const double position = shade * (stops.size() - 1);
    const auto index = std::min(static_cast<std::size_t>(position), stops.size() - 2);
    const auto blend = [&](int (*channel)(QRgb)) {
        return qRound(
            std::lerp(channel(stops[index]), channel(stops[index + 1]), position - static_cast<double>(index)));
    };
    return qRgb(blend(qRed), blend(qGreen), blend(qBlue));
}

QFont serifFont()
{
    QFont font;
    font.setFamilies({"STIXGeneral", "STIX Two Text", "Times New Roman", "Liberation Serif", "DejaVu Serif"});
    font.setStyleHint(QFont::Serif, QFont::NoSubpixelAntialias);
    font.setHintingPreference(QFont::PreferNoHinting);
    return font;
}

} // namespace

/// Upright, italic and bold type, at full size and for scripts, and the faces of formulas. For any thread.
class Look::Fonts {
public:
    Fonts(QFont font, double em)
    {
        constexpr double scriptScale = 0.74;
        for (std::size_t i = 0; i < mFonts.size(); ++i) {
            font.setItalic(i % 2 == 1);
            font.setPixelSize(std::max(1, qRound(i % 4 < 2 ? em : scriptScale * em)));
            if (i >= 4)
                font.setBold(true);
            mFonts[i] = font;
        }
        // Beside a screen's own type, this one is small for its size.
        mFormulaEm = font.families() == serifFont().families() ? em : 1.2 * em;
    }

    double formulaEm() const { return mFormulaEm; }

    static QFont inFormula(const figure::Span& span)
    {
        QFont font = serifFont();
        font.setPixelSize(formulaFontSize);
        font.setItalic(span.italic);
        font.setBold(span.bold);
        return font;
    }

    std::shared_ptr<const figure::MathBox> formula(const QString& source)
    {
        const std::scoped_lock lock(mMutex);
        if (mFormulas.size() >= mostKept)
            mFormulas.clear();
        std::shared_ptr<const figure::MathBox>& known = mFormulas[source];
        const auto widthInEms = [this](const figure::Span& span) {
            const std::size_t face = mFonts.size() + (span.italic ? 1 : 0) + (span.bold ? 2 : 0);
            std::optional<double>& width = mWidths[{face, span.text}];
            if (!width)
                width = QFontMetricsF(inFormula(span)).horizontalAdvance(span.text) / formulaFontSize;
            return *width;
        };
        if (!known)
            known = std::make_shared<figure::MathBox>(figure::typeset(source, widthInEms));
        return known;
    }

    const QFont& of(const figure::Span& span) const { return mFonts[indexOf(span)]; }

    /// Widths are remembered, since shaping text is slow and one picture's labels are mostly those of the last.
    double widthOf(const figure::Text& text)
    {
        const std::scoped_lock lock(mMutex);
        if (mWidths.size() >= mostKept)
            mWidths.clear();
        double width = 0;
        for (const figure::Span& span : text) {
            if (span.isFormula) {
                width += formula(span.text)->width * mFormulaEm;
                continue;
            }
            std::optional<double>& known = mWidths[{indexOf(span), span.text}];
            if (!known)
                known = QFontMetricsF(of(span)).horizontalAdvance(span.text);
            width += *known;
        }
        return width;
    }

private:
    static constexpr qsizetype mostKept = 4096;

    static std::size_t indexOf(const figure::Span& span)
    {
        return (span.italic ? 1 : 0) + (span.level != 0 ? 2 : 0) + (span.bold ? 4 : 0);
    }

    std::array<QFont, 8> mFonts;
    double mFormulaEm = 0;
    std::recursive_mutex mMutex;
    QHash<QString, std::shared_ptr<const figure::MathBox>> mFormulas;
    QHash<std::pair<std::size_t, QString>, std::optional<double>> mWidths;
};

Look::Look(const QFont& font, double em, Medium medium)
    : mFonts(std::make_shared<Fonts>(font, em)),
      mMetrics{em, std::bind_front(&Fonts::widthOf, mFonts), medium >= Medium::Print, medium == Medium::Grey},
      mMedium(medium)
{
    mMetrics.overhangOf = [fonts = mFonts, em](const figure::Span& span) {
        constexpr double roomAbove = 1.1; // ems from the baseline, which are enough for ordinary scripts
        constexpr double roomBelow = 0.48;
        const std::shared_ptr<const figure::MathBox> box = fonts->formula(span.text);
        return std::max(box->ascent * fonts->formulaEm() - roomAbove * em,
                        box->descent * fonts->formulaEm() - roomBelow * em) +
               (box->descent > roomBelow ? 0.15 * em : 0);
    };
}

Look Look::forPrint(double em, bool grey)
{
    return {serifFont(), em, grey ? Medium::Grey : Medium::Print};
}

const QFont& Look::font(const figure::Span& span) const
{
    return mFonts->of(span);
}

std::shared_ptr<const figure::MathBox> Look::formula(const QString& source) const
{
    return mFonts->formula(source);
}

double Look::formulaEm() const
{
    return mFonts->formulaEm();
}

QFont Look::formulaFont(const figure::Span& glyphs)
{
    return Fonts::inFormula(glyphs);
}

QColor Look::colour(Ink ink, double opacity) const
{
    const auto& [roles, series] = palettes[static_cast<std::size_t>(mMedium)];
    const int index = static_cast<int>(ink);
    QColor result(index >= 0 ? series[index % series.size()] : roles[index - static_cast<int>(Ink::Paper)]);
    result.setAlphaF(static_cast<float>(opacity));
    return result;
}

QPen Look::pen(const figure::Style& style) const
{
    QPen result(colour(style.ink, style.opacity), style.width * mMetrics.lineWidth(), Qt::SolidLine, Qt::RoundCap,
                Qt::RoundJoin);
    QList<double> pattern = dashPattern(style.dash);
    for (double& part : pattern)
        part /= std::min(style.width, 1.0); // a thin line's dashes are as long as an ordinary one's
    result.setDashPattern(pattern);
    return result;
}

QColor shadeColour(double shade)
{
    static const auto table = [] {
        std::array<QRgb, 1025> colours{};
        for (std::size_t i = 0; i < colours.size(); ++i)
            colours[i] = viridis(static_cast<double>(i) / (colours.size() - 1));
        return colours;
    }();
    return table[qRound(std::clamp(shade, 0.0, 1.0) * (table.size() - 1))];
}

} // namespace pursuit
