#include "core/base/files.h"

#include "core/base/errors.h"
#include "core/base/tr.h"

#include <QCryptographicHash>
#include <QDateTime>
#include <QDir>
#include <QFileInfo>
#include <QSaveFile>

#include <span>

#ifdef Q_OS_WASM
#include <emscripten/val.h>
#elif defined(Q_OS_WIN)
#include <qt_windows.h>
#endif

namespace pursuit {
namespace {

/// In place and in one pass, since a track may take half of the memory.
void unifyLineEnds(QString& text)
{
    if (!text.contains('\r') && !text.contains(QChar::ByteOrderMark))
        return;
    const std::span<QChar> all(text.data(), text.size());
    const auto isAt = [&](std::size_t i, char16_t c) { return i < all.size() && all[i] == c; };
    std::size_t kept = 0;
    for (std::size_t i = 0; i < all.size(); ++i) {
        const QChar c = all[i];
        if (c != QChar::ByteOrderMark &&
            (c != '\r' || !(isAt(i + 1, '\n') || (isAt(i + 1, '\r') && isAt(i + 2, '\n')))))
            all[kept++] = c == '\r' ? QChar('\n') : c;
    }
    text.truncate(static_cast<qsizetype>(kept));
}

bool holdsUnicode(const QByteArray& bytes)
{
    return QLatin1StringView(unicodeDecoderFor(bytes).name()) != "UTF-8" || bytes.isValidUtf8();
}

QString fromWindows1252(const QByteArray& bytes)
{
#ifdef Q_OS_WASM
    const auto decoder = emscripten::val::global("TextDecoder").new_(emscripten::val("windows-1252"));
    return QString::fromEcmaString(decoder.call<emscripten::val>("decode", QByteArray(bytes).toEcmaUint8Array()));
#elif defined(Q_OS_WIN)
    QString text(bytes.size(), Qt::Uninitialized);
    const auto size = static_cast<int>(bytes.size());
    text.truncate(MultiByteToWideChar(1252, 0, bytes.constData(), size, reinterpret_cast<wchar_t*>(text.data()), size));
    return text;
#else
    QStringDecoder decoder("windows-1252");
    if (!decoder.isValid()) // Qt has it only when built with ICU
        throw InputError(Tr::tr("The text is not in UTF-8 or UTF-16. Save it as UTF-8."));
    return decoder(bytes);
#endif
}

} // namespace

QStringDecoder unicodeDecoderFor(QByteArrayView start, QStringConverter::Flags flags)
{
    // Qt knows UTF-16 by its byte order mark, or else by its first character, whose other byte is 0.
    const char16_t firstCharacter = start.size() < 2 ? 0 : uchar(start[0]) | uchar(start[1]);
    return QStringDecoder(QStringConverter::encodingForData(start, firstCharacter).value_or(QStringConverter::Utf8),
                          flags);
}

QString decodeText(const QByteArray& bytes)
{
    // Excel saves CSV in Windows-1252, with nothing in the file to say so.
    QString text = holdsUnicode(bytes) ? QString(unicodeDecoderFor(bytes, QStringConverter::Flag::Stateless)(bytes))
                                       : fromWindows1252(bytes);
    if (text.endsWith(QChar(0x1a))) // the end-of-file mark of old DOS tools
        text.chop(1);
    unifyLineEnds(text);
    return text;
}

QString readTextFile(const QString& path, qint64 maxBytes, bool* isUnicode)
{
    const QFileInfo info(path);
    if (!info.exists())
        throw InputError(Tr::tr("%1: there is no such file.").arg(path));
    if (info.isDir())
        throw InputError(Tr::tr("%1 is a folder, not a file.").arg(path));
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw InputError(Tr::tr("%1 cannot be read: %2.").arg(path, file.errorString()));
    if (info.size() > maxBytes)
        throw InputError(
            Tr::tr("%1 is larger than the limit of %2 MB.").arg(path, QString::number(maxBytes / 1000000)));
    const QByteArray bytes = file.read(info.isFile() ? info.size() : maxBytes);
    if (bytes.startsWith("PK\x03\x04") && path.endsWith(".zip", Qt::CaseInsensitive))
        throw InputError(Tr::tr("%1 is a zip archive. Unpack it, and open a file from inside it.").arg(path));
    QString text = withContext(path, [&] { return decodeText(bytes); });
    if (text.contains(QChar::Null) || bytes.startsWith("PK\x03\x04") || bytes.startsWith("%PDF"))
        throw InputError(
            Tr::tr("%1 is not a text file, or has no mark of its encoding. Save it as plain text or CSV, in UTF-8.")
                .arg(path));
    if (isUnicode != nullptr)
        *isUnicode = holdsUnicode(bytes);
    return text;
}

QByteArray readBytes(const QString& path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw InputError(Tr::tr("%1 cannot be read: %2.").arg(path, file.errorString()));
    return file.readAll();
}

void writeFile(const QString& path, const QByteArray& bytes)
{
    QSaveFile file(path);
    const auto fault = [&] { return Failure(Tr::tr("%1 cannot be written: %2.").arg(path, file.errorString())); };
    if (!file.open(QIODevice::WriteOnly))
        throw fault();
    // Qt 6.4 commits a file whose last bytes did not fit unless they are flushed first, and gives no reason for it.
    if (file.write(bytes) != bytes.size() || !file.flush())
        throw Failure(Tr::tr("%1 cannot be written: the disk is full or has failed.").arg(path));
    if (!file.commit())
        throw fault();
}

QString keepCopy(const QString& path)
{
    const QFileInfo info(path);
    const QString stem = info.completeBaseName() + QDateTime::currentDateTime().toString("-yyyyMMdd-HHmmss");
    QString copy = info.dir().filePath(stem + '.' + info.suffix());
    for (int n = 2; QFileInfo::exists(copy); ++n)
        copy = info.dir().filePath(stem + '-' + QString::number(n) + '.' + info.suffix());
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw Failure(Tr::tr("%1 cannot be read: %2.").arg(path, file.errorString()));
    writeFile(copy, file.readAll());
    return copy;
}

QString installedPath(const QString& name)
{
    return QCoreApplication::applicationDirPath() + "/../lib/pursuitlab/" + name;
}

QString encodingAdvice(const QString& name)
{
    return Tr::tr("%1 is not in UTF-8, so it was read in the encoding Windows-1252. If it is in another, such as "
                  "Windows-1251, save it as UTF-8.")
        .arg(name);
}

QByteArray sha256Of(QByteArrayView bytes)
{
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex();
}

QByteArray fileChecksum(const QString& path)
{
    QFile file(path);
    QCryptographicHash hash(QCryptographicHash::Sha256);
    const bool read = QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) && hash.addData(&file);
    return read ? hash.result().toHex() : QByteArray();
}

} // namespace pursuit
