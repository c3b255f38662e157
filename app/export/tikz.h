#pragma once

#include "app/export/output.h"
#include "app/export/page.h"

#include <QMap>

namespace pursuit {

/// Writes a page's colours, pens and loose marks in TikZ's terms.
class Tikz {
public:
    /// Pictures go into `output`, as PNG files.
    Tikz(const Page& page, Output& output) : mPage(page), mOutput(output) {}

    /// "12.5bp", from page units.
    static QString length(double units);
    QString point(const QPointF& at) const;

    QString colour(figure::Ink ink);
    QString pen(figure::Style style);
    QString mark(const figure::Symbol& symbol);
    /// The name of a file with the part of the picture that shows, and where that part lies.
    std::pair<QString, QRectF> pictureFile(const figure::Picture& picture);
    /// The name of a PDF, of the page's size, that holds this drawing alone.
    QString graphicFile(const figure::Drawing& drawing);

    QString label(const figure::Label& label);
    QString layer(const figure::Layer& layer);

    /// Of the colours that were used so far.
    QString colourDefinitions() const;

private:
    QString path(const figure::Polyline& line) const;

    const Page& mPage;
    Output& mOutput;
    QMap<QString, QColor> mColours;
};

} // namespace pursuit
