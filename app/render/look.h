#pragma once

#include "core/figure/math_box.h"

#include <QColor>
#include <QFont>
#include <QPen>

namespace pursuit {

/// The type, colours and line weights with which figures are painted.
class Look {
public:
    enum class Medium { Light, Dark, Print, Grey };

    /// `em` is the size of the type in device units.
    Look(const QFont& font, double em, Medium medium);
    /// Serif type on white.
    static Look forPrint(double em, bool grey = false);

    const figure::Metrics& metrics() const { return mMetrics; }
    Medium medium() const { return mMedium; }
    const QFont& font(const figure::Span& span = {}) const;
    /// Formulas are in serif type in every medium. The box is in ems of `formulaEm` units.
    std::shared_ptr<const figure::MathBox> formula(const QString& source) const;
    double formulaEm() const;
    /// Their glyphs are measured at this many pixels, and scaled as they are painted.
    static constexpr int formulaFontSize = 100;
    static QFont formulaFont(const figure::Span& glyphs);

    QColor colour(figure::Ink ink, double opacity = 1) const;
    QPen pen(const figure::Style& style) const;

private:
    class Fonts;

    std::shared_ptr<Fonts> mFonts;
    figure::Metrics mMetrics;
    Medium mMedium;
};

/// From dark blue to yellow for 0 to 1, brighter all the way.
QColor shadeColour(double shade);

} // namespace pursuit
