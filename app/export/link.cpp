#include "app/export/link.h"

#include "core/base/errors.h"
#include "core/base/toml.h"
#include "core/base/tr.h"

#include <QStringList>
#include <QUrl>

#include <zlib.h>

namespace pursuit {
namespace {

constexpr auto inAddress = QByteArray::Base64UrlEncoding | QByteArray::OmitTrailingEquals;

InputError damagedLink()
{
    return InputError(Tr::tr("This link is damaged. Part of it may have been cut off when it was copied or sent. Copy "
                             "all of it again, or ask for it as a file."));
}

QString entryOf(const QString& name, const QByteArray& value)
{
    return QString::fromLatin1(QUrl::toPercentEncoding(name) + '=' + value);
}

/// The stream's own checksum finds any damage.
QByteArray unpacked(const QByteArray& packed, qsizetype room)
{
    QByteArray bytes(room, Qt::Uninitialized);
    auto size = static_cast<uLongf>(room);
    auto used = static_cast<uLong>(packed.size());
    const int status = uncompress2(reinterpret_cast<Bytef*>(bytes.data()), &size,
                                   reinterpret_cast<const Bytef*>(packed.data()), &used);
    if (status == Z_BUF_ERROR)
        throw InputError(Tr::tr("This link holds more than the limit of %1 MB.").arg(largestTomlFile / 1'000'000));
    if (status != Z_OK)
        throw damagedLink();
    return bytes.left(static_cast<qsizetype>(size));
}

} // namespace

QString fragmentOf(const PageLink& link)
{
    constexpr int sizeBytes = 4; // which Qt puts before zlib's stream
    QStringList entries;
    if (!link.lab.isEmpty())
        entries << entryOf("lab", QUrl::toPercentEncoding(link.lab));
    if (link.scene > 0)
        entries << entryOf("scene", QByteArray::number(link.scene));
    for (const NamedFile& file : link.files)
        entries << entryOf(file.name, qCompress(file.bytes, Z_BEST_COMPRESSION).mid(sizeBytes).toBase64(inAddress));
    QString fragment = entries.join('&');
    if (fragment.size() > longestFragment) {
        throw InputError(Tr::tr("The link would have %1 characters, and the limit is %2. Send the file, or put it on a "
                                "course's site with \"pursuitlab site\".")
                             .arg(fragment.size())
                             .arg(longestFragment));
    }
    return fragment;
}

PageLink readFragment(const QString& fragment)
{
    if (fragment.size() > longestFragment) {
        throw InputError(Tr::tr("This link has %1 characters, and the limit is %2. Ask for it as a file.")
                             .arg(fragment.size())
                             .arg(longestFragment));
    }
    const auto decoded = [](const QString& text) { return QUrl::fromPercentEncoding(text.toUtf8()); };
    PageLink link;
    qsizetype room = largestTomlFile;
    // A link that is copied out of a page's source has "&amp;", and some mail programs encode the "=".
    for (const QString& entry : QString(fragment).replace("&amp;", "&").split('&', Qt::SkipEmptyParts)) {
        const QString name = decoded(entry).section('=', 0, -2);
        const QString value = decoded(entry).section('=', -1);
        if (name == "lab" && !value.isEmpty()) {
            link.lab = value;
        } else if (name == "scene" && value.toInt() > 0) {
            link.scene = value.toInt();
        } else if (isPlainPath(name)) {
            link.files.push_back({name, unpacked(QByteArray::fromBase64(value.toLatin1(), inAddress), room)});
            room -= link.files.back().bytes.size();
        } else {
            throw damagedLink();
        }
    }
    if (link.files.empty() == link.lab.isEmpty())
        throw damagedLink();
    return link;
}

} // namespace pursuit
