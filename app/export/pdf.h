#pragma once

#include <QByteArray>
#include <QSizeF>
#include <QString>

#include <functional>

class QPainter;

namespace pursuit {

/// Pages are laid out in tenths of a point, so that whole-pixel font sizes are fine enough.
inline constexpr double unitsPerPoint = 10;
inline constexpr double unitsPerInch = 72 * unitsPerPoint;
inline constexpr double unitsPerMillimetre = unitsPerInch / 25.4;

/// What a file says about itself.
struct FileMetadata {
    QString title;
    QString experiment; ///< The text of an experiment file to carry inside; empty for none.
};

using NewPage = std::function<void()>;

/// A PDF whose pages, of `size` units, are painted by `paint`. It has no date. Its fonts are in the order of a QHash,
/// so two processes give the same bytes only with a fixed hash seed.
QByteArray makePdf(const QSizeF& size, const FileMetadata& metadata,
                   const std::function<void(QPainter&, const NewPage&)>& paint);

/// The experiment inside a PDF from makePdf; empty if there is none.
QByteArray experimentInPdf(const QByteArray& pdf);

} // namespace pursuit
