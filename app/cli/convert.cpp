#include "app/cli/convert.h"

#include "app/cli/terminal.h"
#include "core/base/files.h"
#include "core/base/tr.h"
#include "core/experiment/resolve.h"
#include "core/plots/json.h"

#include <pursuitlab/plain_form.h>

#include <QFileInfo>

namespace pursuit {

void convertCommand(const Registry& registry, const Experiment& experiment, const Arguments& arguments)
{
    const QString path = arguments.value("output");
    const RunSpec spec = resolveRuns(registry, experiment).front();
    const auto* form = dynamic_cast<const sdk::PlainForm*>(spec.scenario->plugin);
    if (form == nullptr)
        throw InputError(Tr::tr("The scenario %1 has no map to convert.").arg(spec.scenario->id));
    for (const Parameter& parameter : spec.scenario->parameters) {
        if (parameter.type == Parameter::Type::File && QFileInfo::exists(path) &&
            QFileInfo(spec.settings[parameter.key].toString()) == QFileInfo(path))
            throw InputError(Tr::tr("%1 is the file that is being converted. Choose another name.").arg(path));
    }

    sdk::PlainFile plain;
    withProgress([&](const Progress& progress) { plain = form->plainFile(*pluginSettings(spec, progress)); });
    if (QFileInfo(path).suffix().toLower() != plain.ending)
        throw InputError(Tr::tr("%1: the file's name must end in .%2.").arg(path, plain.ending));
    writeFile(path, plain.bytes);
    for (const Warning& warning : plain.warnings)
        printWarning(warning.message);
    if (arguments.has("json"))
        print(versioned({{"file", path}}));
    else
        print(Tr::tr("Wrote %1").arg(path));
}

} // namespace pursuit
