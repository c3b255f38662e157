#include "app/cli/commands.h"
#include "app/cli/terminal.h"
#include "core/base/tr.h"
#include "core/conformance/check.h"
#include "core/experiment/plugins.h"
#include "core/plots/json.h"

#include <QFileInfo>

namespace pursuit {

void checkPlugin(const QString& path, bool json)
{
    const QFileInfo entry = Registry::pluginNamed(path);
    // Ahead of other people's plugins, so that an older copy among them does not take its id.
    QStringList places = Registry::standardFolders();
    places.insert(1, entry.filePath());
    const Registry registry = loadPlugins(places);
    const auto found = std::ranges::find(registry.files(), entry.canonicalFilePath(), &PluginFile::path);
    if (found == registry.files().end())
        throw InputError(Tr::tr("%1 is not in use, since another plugin of that name lies beside it.").arg(path));
    const PluginFile& file = *found;

    QJsonArray results;
    int failures = 0;
    const auto report = [&](const QString& id, const QString& title, const QString& fault) {
        failures += fault.isEmpty() ? 0 : 1;
        results << QJsonObject{{"id", id}, {"passed", fault.isEmpty()}, {"reason", fault}};
        if (json)
            return;
        print((fault.isEmpty() ? Tr::tr("ok") : Tr::tr("FAILED")).leftJustified(7) + ' ' + id + ": " + title);
        if (!fault.isEmpty())
            print(QString(8, ' ') + fault);
    };
    report("loads", Tr::tr("It can be loaded."), file.refusal);
    for (const Check& check : file.refusal.isEmpty() ? checksOf(registry, file) : std::vector<Check>())
        report(check.id, check.title, faultOf(registry, check));

    if (json)
        print(versioned({{"file", file.path}, {"id", file.id}, {"passed", failures == 0}, {"checks", results}}));
    if (failures > 0)
        throw Failure(Tr::tr("%1 fails %2 of %3 checks.")
                          .arg(entry.fileName(), QString::number(failures), QString::number(results.size())));
    if (!json)
        print(Tr::tr("%1 passes every check.").arg(entry.fileName()));
}

} // namespace pursuit
