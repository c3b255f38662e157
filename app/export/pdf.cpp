#include "app/export/pdf.h"

#include "app/export/pausing_buffer.h"
#include "core/base/work.h"
#include "core/tex/passages.h"

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>
#include <QStringEncoder>
#include <QUuid>

#include <zlib.h>

namespace pursuit {
namespace {

constexpr auto attachmentName = "experiment.toml";
constexpr qsizetype largestAttachment = 10'000'000;

/// Qt always writes the time of day. Taking it out moves all that follows, so the table of offsets is corrected.
QByteArray withoutDate(QByteArray pdf, const QByteArray& key)
{
    const qsizetype date = pdf.indexOf("\n/" + key + " (");
    if (date < 0)
        return pdf;
    const qsizetype removed = pdf.indexOf(')', date) + 1 - date;
    pdf.remove(date, removed);

    constexpr qsizetype digits = 10;
    const qsizetype table = pdf.lastIndexOf("\nxref\n") + 1;
    QByteArrayList lines = pdf.mid(table, pdf.lastIndexOf("startxref") - table).split('\n');
    for (QByteArray& line : lines) {
        if (const qint64 offset = line.left(digits).toLongLong(); line.endsWith(" n ") && offset > date)
            line.replace(0, digits, QByteArray::number(offset - removed).rightJustified(digits, '0'));
    }
    return pdf.left(table) + lines.join('\n') + "startxref\n" + QByteArray::number(table) + "\n%%EOF\n";
}

/// Empty if the data is damaged, or would grow beyond any experiment's size.
QByteArray inflated(QByteArrayView packed)
{
    QByteArray bytes(largestAttachment, Qt::Uninitialized);
    auto size = static_cast<uLongf>(bytes.size());
    const int status = uncompress(reinterpret_cast<Bytef*>(bytes.data()), &size,
                                  reinterpret_cast<const Bytef*>(packed.data()), static_cast<uLong>(packed.size()));
    return status == Z_OK ? bytes.left(static_cast<qsizetype>(size)) : QByteArray();
}

} // namespace

QByteArray makePdf(const QSizeF& size, const FileMetadata& metadata,
                   const std::function<void(QPainter&, const NewPage&)>& paint)
{
    PausingBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    {
        QPdfWriter writer(&buffer);
        writer.setResolution(static_cast<int>(unitsPerInch));
        writer.setPageSize(QPageSize(size / unitsPerPoint, QPageSize::Point, {}, QPageSize::ExactMatch));
        writer.setPageMargins({0, 0, 0, 0});
        writer.setTitle(tex::readable(metadata.title));
        writer.setCreator("Pursuit Lab " PURSUITLAB_VERSION);
#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0) // which would add a random id, and the time again
        writer.setDocumentId(QUuid::createUuidV5({}, metadata.title + metadata.experiment));
        writer.setDocumentXmpMetadata("<x:xmpmeta xmlns:x='adobe:ns:meta/'><rdf:RDF "
                                      "xmlns:rdf='http://www.w3.org/1999/02/22-rdf-syntax-ns#'/></x:xmpmeta>");
#endif
        if (!metadata.experiment.isEmpty())
            writer.addFileAttachment(attachmentName, metadata.experiment.toUtf8());
        QPainter painter(&writer);
        painter.setRenderHint(QPainter::LosslessImageRendering);
        paint(painter, [&] { writer.newPage(); });
    }
    return withoutDate(withoutDate(buffer.data(), "CreationDate"), "ModDate");
}

QByteArray experimentInPdf(const QByteArray& pdf)
{
    // A newer Qt writes the name in UTF-16, and a figure may come from a build with either.
    const QByteArray wide =
        QStringEncoder(QStringEncoder::Utf16BE, QStringEncoder::Flag::WriteBom)(QString(attachmentName));
    const qsizetype name =
        std::max(pdf.indexOf(QByteArray("/F (") + attachmentName + ')'), pdf.indexOf("/F (" + wide + ')'));
    const qsizetype reference = name < 0 ? -1 : pdf.indexOf("/EF", name);
    if (reference < 0)
        return {};
    // As in "/EF <</F 12 0 R>>".
    const QByteArray number = pdf.mid(pdf.indexOf("/F", reference) + 2, 20).simplified().split(' ').first();
    const qsizetype object = pdf.indexOf('\n' + number + " 0 obj");
    const qsizetype stream = object < 0 ? -1 : pdf.indexOf("stream", object);
    return stream < 0 ? QByteArray() : inflated(QByteArrayView(pdf).sliced(pdf.indexOf('\n', stream) + 1));
}

} // namespace pursuit
