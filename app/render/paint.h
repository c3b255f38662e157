#pragma once

#include "app/render/look.h"

#include <QImage>

class QPainter;

namespace pursuit {

/// One pixel for each cell.
QImage pictureImage(const figure::Picture& picture, const Look& look);
/// PDF viewers blur an image of a few cells, so a printed one is enlarged to about this many pixels a side.
inline constexpr int printedImageSide = 600;
QImage printedImage(const figure::Picture& picture, const Look& look);

/// A line of no width is quick to paint in pixels, but would all but vanish from a vector page.
inline constexpr double thinnestPrintedLine = 0.3;

/// `origin` is the left end of its baseline.
void paintFormula(QPainter& painter, const figure::MathBox& formula, const QPointF& origin, double em,
                  const QColor& colour);

/// With its left end at `origin`, on the middle of a line of text.
void paintText(QPainter& painter, const figure::Text& text, const QPointF& origin, const QColor& colour,
               const Look& look);

void paintLines(QPainter& painter, const std::vector<figure::Line>& lines, const Look& look);
void paintLayer(QPainter& painter, const figure::Layer& layer, const Look& look);

void paintDrawing(QPainter& painter, const figure::Drawing& drawing, const Look& look);

} // namespace pursuit
