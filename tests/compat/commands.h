#pragma once

#include <QFileInfo>
#include <QList>

namespace pursuit::test {

/// A line of a release's commands.txt.
struct ReleasedCommand {
    QString release;
    int status = 0;
    QString output;
    QString arguments;
};

QFileInfoList releases();
/// Gives the current test a column "command", and a row for each of every release's.
void addReleasedCommands();
/// Puts fresh copies of the files that a release's commands read into `folder`.
bool copyReleasedFiles(const QString& release, const QString& folder);

} // namespace pursuit::test
