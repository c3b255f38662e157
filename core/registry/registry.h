#pragma once

#include "core/registry/metadata.h"
#include "core/scheme/scheme.h"

#include <QFileInfo>
#include <QJsonObject>

#include <memory>
#include <vector>

namespace pursuit {

class FaultHandler;

struct PluginFile {
    QString path;
    QString id;
    QString title;
    bool isScheme = false;
    bool isOutside = false; ///< It is not in the program's own folder, so it is checked, and used through a proxy.
    QString refusal;        ///< Why it is not in use; empty if it is.
};

/// The plugins found in some folders. Immutable, so any thread may use it. Plugins are never unloaded.
class Registry {
public:
    /// Throws an InputError for an outside scenario that must be refused.
    using Vetting = void (*)(const Registry&, const ScenarioInfo&);

    /// Each of `places` is a folder of plugins, or one plugin. Of two plugins with one id, the first is used.
    Registry(const QStringList& places, Vetting vet);

    /// The program's own folder of plugins, then those in PURSUITLAB_PLUGIN_PATH, then the user's.
    static QStringList standardFolders();
    /// The library or the folder of data at `path`. Its ending does not matter, so that one command line serves on
    /// every system. Throws InputError if there is none.
    static QFileInfo pluginNamed(const QString& path);

    const std::vector<ScenarioInfo>& scenarios() const { return mScenarios; }
    const std::vector<std::shared_ptr<const Scheme>>& schemes() const { return mSchemes; }
    const std::vector<PluginFile>& files() const { return mFiles; }
    QStringList schemeIds() const;
    /// What has gone wrong so far in calls to plugins that could not end a run, such as those that paint.
    QStringList faults() const;
    /// Whether faults() can ever have any.
    bool hasOutsidePlugins() const { return !mFaultHandlers.empty(); }

    /// These throw an InputError that says why that plugin was refused, or suggests the nearest id.
    const ScenarioInfo& scenario(const QString& id) const;
    std::shared_ptr<const Scheme> scheme(const QString& id) const;
    /// Throws that InputError if there is a refused plugin with this id or file name, and none in use.
    void explainRefusal(const QString& id) const;

private:
    /// Those that are part of the program, as in a browser.
    void loadLinked();
    void load(PluginFile& file);
    /// `root` makes the plugin's object. It is not called unless the header is sound.
    void add(PluginFile& file, const QJsonObject& header, const std::function<QObject*()>& root);
    template <typename Interface>
    const Interface* proxyIfOutside(const Interface& plugin, const PluginFile& file);
    void refuseUnsoundScenarios(Vetting vet);

    std::vector<ScenarioInfo> mScenarios;
    std::vector<std::shared_ptr<const Scheme>> mSchemes;
    std::vector<PluginFile> mFiles;
    QMap<QString, int> mSchemeRanks;
    std::vector<std::shared_ptr<const FaultHandler>> mFaultHandlers;
    std::vector<std::shared_ptr<const void>> mProxies;
};

} // namespace pursuit
