#pragma once

// What this computer keeps of the labs that were taken on it.

#include "core/lab/sheet.h"

namespace pursuit::lab {

/// Where a student's progress through a lab is kept.
QString progressPath(const QString& labId, const QString& student);

/// The files of the labs that have been opened on this computer, other than bundled ones, by id.
QMap<QString, QString> rememberedLabFiles();
void rememberLabFile(const Lab& lab);

/// The lab that was started last, and by whom. All are empty before the first.
struct LastStart {
    QString labId;
    QString student;
    QString name;
};

LastStart lastStart();
void rememberStart(const LastStart& start);

} // namespace pursuit::lab
