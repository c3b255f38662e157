#include "app/cli/convert.h"

#include "app/cli/terminal.h"
#include "app/export/output.h"
#include "core/base/tr.h"
#include "core/experiment/resolve.h"
#include "core/plots/json.h"

#include <pursuitlab/plain_form.h>

namespace pursuit {

void convertCommand(const Registry& registry, const Target& target, const Arguments& arguments)
{
    const QString path = arguments.value("output");
    const RunSpec spec = resolveRuns(registry, target.workbook.experiment).front();
    const auto* form = dynamic_cast<const sdk::PlainForm*>(spec.scenario->plugin);
    if (form == nullptr)
        throw InputError(Tr::tr("The scenario %1 has no map to convert.").arg(spec.scenario->id));
    Sources sources = target.sources;
    sources.add(registry, target.workbook);
    sdk::PlainFile plain;
    withProgress([&](const Progress& progress) {
        plain = form->plainFile(*pluginSettings(spec, progress));
        Output(path, {plain.ending}, sources).write(plain.bytes, progress);
    });
    for (const Warning& warning : plain.warnings)
        printWarning(warning.message);
    if (arguments.has("json"))
        print(versioned({{"file", path}}));
    else
        print(Tr::tr("Wrote %1").arg(path));
}

} // namespace pursuit
