#pragma once

#include "core/figure/drawing.h"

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
