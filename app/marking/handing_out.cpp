#include "app/marking/handing_out.h"

#include "app/export/output.h"
#include "app/export/sharing.h"
#include "core/base/tr.h"

#include <QDir>
#include <QRandomGenerator>

namespace pursuit::lab {

void writeStudentCopy(const Registry& registry, const Lab& lab, const QString& path)
{
    Output(path, {"toml"}, sourcesOf(registry, sampleSheet(registry, lab))).write(studentCopy(lab).toUtf8(), {});
}

void writeVariant(const Registry& registry, const Lab& lab, const QString& path)
{
    checkIsInstructors(sampleSheet(registry, lab));
    if (QFileInfo(path).size() > 0) // a class may have taken the variant that is there
        throw InputError(
            Tr::tr("%1 is there already, and a variant never replaces a file. Choose another name.").arg(path));
    if (!filesNamedIn(registry, lab.document).isEmpty() && QFileInfo(path).dir() != QFileInfo(lab.document.path).dir())
        throw InputError(
            Tr::tr("%1 reads files beside it, so its variant must be in the same folder.").arg(lab.document.path));
    TomlDocument variant = lab.document;
    variant.root["id"] = lab.id + '-' + QString::number(QRandomGenerator::global()->bounded(100'000, 1'000'000));
    variant.root["for_marks"] = true;
    variant.lines["for_marks"] = variant.lines.value("title"); // which gives it its place
    Output(path, {"toml"}, {}).write(labToml(variant).toUtf8(), {});
}

} // namespace pursuit::lab
