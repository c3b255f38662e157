#pragma once

#include "core/base/work.h"
#include "core/experiment/sources.h"

#include <QByteArray>
#include <QStringList>

#include <vector>

namespace pursuit {

/// A file to write, with those that go beside it, such as the figures of a LaTeX report.
class Output {
public:
    /// Throws, before any work is done, unless the path ends in one of `kinds`, its folder exists, and none of the
    /// `sources` would be lost. `form` is that of the file, if it holds the whole of the work.
    Output(const QString& path, const QStringList& kinds, Sources sources, const DocumentForm& form = {});

    /// The path's ending, in small letters.
    static QString kindOf(const QString& path);

    QString kind() const { return kindOf(mPath); }
    QString fileName() const;

    /// Returns the name by which the main file can refer to it, which needs no escaping in TeX, Markdown or a shell.
    /// `role` becomes part of the name: "report-figure-2.svg". A number whose file is a source is passed over.
    QString addBeside(const QString& role, const QString& ending, const QByteArray& bytes);

    /// No file is replaced until all are written in full. Throws Failure or Cancelled.
    void write(const QByteArray& bytes, const Progress& progress) const;

private:
    QString mPath;
    Sources mSources;
    std::vector<std::pair<QString, QByteArray>> mBeside; ///< Paths and contents.
    QMap<QString, int> mLastNumbers;                     ///< By role.
};

} // namespace pursuit
