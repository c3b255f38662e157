#include "app/lab/remembered.h"

#include "core/lab/submission.h"

#include <QFileInfo>
#include <QSettings>
#include <QStandardPaths>

namespace pursuit::lab {
namespace {

constexpr auto labFilesGroup = "lab/files";
constexpr auto lastLabKey = "lab/last";
constexpr auto studentKey = "lab/student";
constexpr auto nameKey = "lab/name";

} // namespace

QString progressPath(const QString& labId, const QString& student)
{
    return QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/labs/" + labId + '/' +
           fileNameFor(student) + ".toml";
}

QMap<QString, QString> rememberedLabFiles()
{
    QSettings settings;
    settings.beginGroup(labFilesGroup);
    QMap<QString, QString> files;
    for (const QString& id : settings.childKeys())
        files[id] = settings.value(id).toString();
    return files;
}

void rememberLabFile(const Lab& lab)
{
    if (!lab.document.path.startsWith(':'))
        QSettings().setValue(labFilesGroup + ('/' + lab.id), QFileInfo(lab.document.path).absoluteFilePath());
}

LastStart lastStart()
{
    const QSettings settings;
    return {settings.value(lastLabKey).toString(), settings.value(studentKey).toString(),
            settings.value(nameKey).toString()};
}

void rememberStart(const LastStart& start)
{
    QSettings settings;
    settings.setValue(lastLabKey, start.labId);
    settings.setValue(studentKey, start.student);
    settings.setValue(nameKey, start.name);
}

} // namespace pursuit::lab
