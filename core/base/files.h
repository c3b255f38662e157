#pragma once

#include <QByteArray>
#include <QString>
#include <QStringDecoder>

namespace pursuit {

/// For a file that starts with these bytes: UTF-16 or UTF-32 if Qt recognises it, and otherwise UTF-8.
QStringDecoder unicodeDecoderFor(QByteArrayView start, QStringConverter::Flags flags = QStringConverter::Flag::Default);

/// A whole file's text. Bytes that are not Unicode are taken as Windows-1252. Every line end becomes "\n".
QString decodeText(const QByteArray& bytes);

/// Throws an InputError that names the file if it is missing, unreadable, too large or not text. `isUnicode` is told
/// false if the bytes had to be taken as Windows-1252, which they need not be.
QString readTextFile(const QString& path, qint64 maxBytes, bool* isUnicode = nullptr);

/// Throws an InputError that names the file.
QByteArray readBytes(const QString& path);

/// Replaces the file whole or not at all. Throws a Failure that names it.
void writeFile(const QString& path, const QByteArray& bytes);

/// Copies a file that is about to be replaced to a dated name beside it, which it returns. Throws Failure.
QString keepCopy(const QString& path);

/// The path of something that is installed with the program, such as its plugins.
QString installedPath(const QString& name);

/// For the user, about a file that was not in Unicode.
QString encodingAdvice(const QString& name);

/// SHA-256, in hexadecimal.
QByteArray sha256Of(QByteArrayView bytes);
/// The same for a file; empty if it cannot be read.
QByteArray fileChecksum(const QString& path);

} // namespace pursuit
