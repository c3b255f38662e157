#include "app/export/png.h"

#include "app/export/pausing_buffer.h"
#include "core/base/errors.h"
#include "core/base/tr.h"
#include "core/base/work.h"
#include "core/tex/passages.h"

#include <QBuffer>
#include <QImageReader>

namespace pursuit {
namespace {

constexpr auto experimentKey = "PursuitLabExperiment";
constexpr double metresPerInch = 0.0254;

} // namespace

QByteArray makePng(QImage image, double dpi, const FileMetadata& metadata)
{
    image.setDotsPerMeterX(qRound(dpi / metresPerInch));
    image.setDotsPerMeterY(qRound(dpi / metresPerInch));
    if (!metadata.title.isEmpty())
        image.setText("Title", tex::readable(metadata.title));
    // In Base64, since a reader that leaves the pixels alone runs the lines of a text together.
    if (!metadata.experiment.isEmpty())
        image.setText(experimentKey, metadata.experiment.toUtf8().toBase64());
    PausingBuffer buffer;
    if (!image.save(&buffer, "PNG"))
        throw Failure(Tr::tr("There is not enough memory."));
    return buffer.data();
}

QByteArray experimentInPng(const QByteArray& png)
{
    QBuffer buffer;
    buffer.setData(png);
    return QByteArray::fromBase64(QImageReader(&buffer, "PNG").text(experimentKey).toLatin1());
}

} // namespace pursuit
