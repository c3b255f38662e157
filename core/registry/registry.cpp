#include "core/registry/registry.h"

#include "core/base/errors.h"
#include "core/base/files.h"
#include "core/base/names.h"
#include "core/base/texts.h"
#include "core/base/tr.h"
#include "core/registry/proxy.h"
#include "core/registry/stepper_rule.h"

#include <QCoreApplication>
#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QPluginLoader>
#include <QRegularExpression>
#include <QSet>
#include <QStandardPaths>

#include <algorithm>

namespace pursuit {
namespace {

constexpr int metadataVersion = 1;
constexpr auto dataFileName = "plugin.json";
constexpr qint64 largestMetadata = 1'000'000; ///< Bytes.

/// A plugin that is only data, as Qt would describe it if it were a library.
QJsonObject dataHeader(const QString& folder)
{
    QJsonParseError error;
    const QString text = readTextFile(QDir(folder).filePath(dataFileName), largestMetadata);
    const QJsonDocument document = QJsonDocument::fromJson(text.toUtf8(), &error);
    if (error.error != QJsonParseError::NoError) {
        throw InputError(Tr::tr("Its plugin.json cannot be read at line %1: %2.")
                             .arg(text.toUtf8().left(error.offset).count('\n') + 1)
                             .arg(error.errorString()));
    }
    const QJsonObject metadata = document.object();
    if (std::ranges::none_of(familyTables(true), [&](const QString& table) { return metadata.contains(table); }))
        throw InputError(Tr::tr("Its plugin.json has no coefficients, so it must be built into a library."));
    return {{"IID", PURSUITLAB_SCHEME_IID}, {"MetaData", metadata}};
}

/// All that can be checked without running any of the plugin's code.
QVariantMap checkedMetadata(const QJsonObject& header, PluginFile& file)
{
    const QString iid = header["IID"].toString();
    QVariantMap metadata = header["MetaData"].toObject().toVariantMap();
    // An interface's id is its name, a slash, and the version of the SDK that the plugin was compiled with.
    const auto isA = [&](const QString& ours) { return iid.section('/', 0, 0) == ours.section('/', 0, 0); };
    file.isScheme = isA(PURSUITLAB_SCHEME_IID);
    file.id = metadata.value("id").toString();
    file.title = translatedText(file.id, metadata.value("title", file.id));
    if (!file.isScheme && !isA(PURSUITLAB_SCENARIO_IID))
        throw InputError(
            Tr::tr("Its interface, %1, is not a scenario or a scheme of this version of Pursuit Lab.").arg(iid));
    if (iid != PURSUITLAB_SCENARIO_IID && iid != PURSUITLAB_SCHEME_IID) {
        throw InputError(
            Tr::tr("It was built with another version of the SDK (%1), so rebuild it with this one.").arg(iid));
    }
    if (const int sdk = metadata.value("sdk").toInt(); sdk != metadataVersion) {
        throw InputError(Tr::tr("Its plugin.json is for SDK version %1, and this program reads version %2. Bring it up "
                                "to date, and rebuild it.")
                             .arg(sdk)
                             .arg(metadataVersion));
    }
    static const QRegularExpression idPattern("^[a-z][a-z0-9-]*$");
    if (!idPattern.match(file.id).hasMatch())
        throw InputError(Tr::tr("Its id must be made of small letters, digits and hyphens."));
    return metadata;
}

QObject* instantiate(QPluginLoader& loader)
{
    // Without this hint a missing symbol ends the process at its first call.
    loader.setLoadHints(QLibrary::ResolveAllSymbolsHint | QLibrary::PreventUnloadHint);
    if (!loader.load())
        throw InputError(Tr::tr("It needs a library or a symbol that is not here: %1").arg(loader.errorString()));
    try {
        return loader.instance();
    } catch (...) {
        throw InputError(Tr::tr("Its constructor failed: %1").arg(FaultHandler::caughtText()));
    }
}

template <typename Interface>
const Interface& asInterface(QObject* root)
{
    const auto* plugin = qobject_cast<Interface*>(root);
    if (plugin == nullptr)
        throw InputError(
            Tr::tr("It does not implement the interface that its metadata promises. Is Q_INTERFACES missing?"));
    return *plugin;
}

/// `factory` is called only for a scheme that has a stepper of its own.
Scheme readScheme(const QVariantMap& metadata, const std::function<const sdk::StepperFactory&()>& factory)
{
    requireKnownEntries(metadata, familyTables(true) + QStringList{"sdk", "id", "title", "citation", "rank", "order",
                                                                   "short_title", "advice", "stepper"});
    const QString id = metadata["id"].toString();
    const QVariant title = metadata.value("title", id);
    Scheme scheme{.id = id,
                  .title = translatedText(id, title),
                  .shortTitle = translatedText(id, metadata.value("short_title", title)),
                  .advice = translatedText(id, metadata["advice"]),
                  .citation = metadata["citation"].toString(),
                  .order = metadata["order"].toInt()};
    if (scheme.order < 1)
        throw InputError(Tr::tr("Its metadata gives no order."));
    if (metadata.contains("stepper")) {
        const QVariantMap stepper = metadata["stepper"].toMap();
        requireKnownEntries(stepper, {"method", "adaptive"});
        scheme.method = translatedText(id, stepper["method"]);
        scheme.rule = stepperRule(factory(), stepper["adaptive"].toBool());
    } else {
        scheme.rule = readRule(metadata);
    }
    scheme.adaptive = scheme.rule->traits().adaptive;
    return scheme;
}

QString ownFolder()
{
    return installedPath("plugins");
}

bool isDataPlugin(const QFileInfo& entry)
{
    return entry.isDir() && QDir(entry.filePath()).exists(dataFileName);
}

/// The libraries and the folders of data in a folder of plugins; or the place itself, if it is one plugin.
QFileInfoList pluginsAt(const QString& place)
{
    QFileInfoList entries = QDir(place).entryInfoList(QDir::Files | QDir::Dirs | QDir::NoDotAndDotDot, QDir::Name);
    entries.removeIf([](const QFileInfo& entry) {
        return entry.isDir() ? !isDataPlugin(entry) : !QLibrary::isLibrary(entry.fileName());
    });
    if (const QFileInfo entry(place); entry.isFile() || (entries.isEmpty() && isDataPlugin(entry)))
        return {entry};
    return entries;
}

/// A library's source folder may lie beside it. That is one plugin, and whichever of the two works stands for it.
void dropRefusedNamesakes(std::vector<PluginFile>& files)
{
    const auto nameOf = [](const PluginFile& file) {
        const QFileInfo entry(file.path);
        return entry.dir().filePath(entry.completeBaseName());
    };
    QSet<QString> working;
    for (const PluginFile& file : files) {
        if (file.refusal.isEmpty())
            working << nameOf(file);
    }
    std::erase_if(files,
                  [&](const PluginFile& file) { return !file.refusal.isEmpty() && working.contains(nameOf(file)); });
}

} // namespace

Registry::Registry(const QStringList& places, Vetting vet)
{
    const QString own = QFileInfo(ownFolder()).canonicalFilePath();
    loadLinked();
    QSet<QString> seen;
    for (const QString& place : places) {
        const bool isOwn = QFileInfo(place).canonicalFilePath() == own;
        for (const QFileInfo& entry : pluginsAt(place)) {
            PluginFile file{.path = entry.canonicalFilePath(), .isOutside = !isOwn};
            if (seen.contains(file.path))
                continue;
            seen << file.path;
            try {
                load(file);
            } catch (const std::exception& error) {
                file.refusal = QString::fromUtf8(error.what());
            }
            mFiles.push_back(file);
        }
    }
    dropRefusedNamesakes(mFiles);
    refuseUnsoundScenarios(vet);
    std::ranges::stable_sort(mScenarios, {}, &ScenarioInfo::rank);
    std::ranges::stable_sort(mSchemes, {}, [this](const auto& scheme) { return mSchemeRanks.value(scheme->id); });
}

template <typename Interface>
const Interface* Registry::proxyIfOutside(const Interface& plugin, const PluginFile& file)
{
    if (!file.isOutside)
        return &plugin;
    const auto proxy = makeProxy(plugin, mFaultHandlers.emplace_back(std::make_shared<FaultHandler>(file.id)));
    mProxies.push_back(proxy);
    return proxy.get();
}

void Registry::loadLinked()
{
    for (const QStaticPlugin& plugin : QPluginLoader::staticPlugins()) {
        const QJsonObject header = plugin.metaData();
        if (header["IID"] != PURSUITLAB_SCENARIO_IID && header["IID"] != PURSUITLAB_SCHEME_IID)
            continue; // it is one of Qt's own
        PluginFile file{.path = header["className"].toString()};
        add(file, header, plugin.instance);
        mFiles.push_back(file);
    }
}

void Registry::load(PluginFile& file)
{
    if (QFileInfo(file.path).isDir()) {
        add(file, dataHeader(file.path), [] { return nullptr; });
        return;
    }
    QPluginLoader loader(file.path);
    const QJsonObject header = loader.metaData();
    if (header.isEmpty())
        throw InputError(Tr::tr("It is not a Qt plugin, or it is damaged: %1").arg(loader.errorString()));
    add(file, header, [&] { return instantiate(loader); });
}

void Registry::add(PluginFile& file, const QJsonObject& header, const std::function<QObject*()>& root)
{
    const QVariantMap metadata = checkedMetadata(header, file);
    for (const PluginFile& other : mFiles) {
        if (other.refusal.isEmpty() && other.id == file.id)
            throw InputError(Tr::tr("Its id, %1, is already taken by %2.").arg(file.id, other.path));
    }
    if (file.isScheme) {
        mSchemes.push_back(std::make_shared<Scheme>(readScheme(metadata, [&]() -> const sdk::StepperFactory& {
            return *proxyIfOutside(asInterface<sdk::StepperFactory>(root()), file);
        })));
        mSchemeRanks[file.id] = metadata.value("rank", defaultRank).toInt();
    } else {
        ScenarioInfo info = readScenarioInfo(metadata);
        info.plugin = proxyIfOutside(asInterface<sdk::Scenario>(root()), file);
        mScenarios.push_back(std::move(info));
    }
}

void Registry::refuseUnsoundScenarios(Vetting vet)
{
    for (PluginFile& file : mFiles) {
        if (!file.isOutside || file.isScheme || !file.refusal.isEmpty())
            continue;
        try {
            vet(*this, scenario(file.id));
        } catch (const sdk::Error& error) {
            file.refusal = error.message();
            std::erase_if(mScenarios, [&](const ScenarioInfo& scenario) { return scenario.id == file.id; });
        }
    }
}

QStringList Registry::standardFolders()
{
    QStringList folders =
        qEnvironmentVariable("PURSUITLAB_PLUGIN_PATH").split(QDir::listSeparator(), Qt::SkipEmptyParts);
    folders.prepend(ownFolder());
    return folders << QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/pursuitlab/plugins";
}

QFileInfo Registry::pluginNamed(const QString& path)
{
    QFileInfo named(QDir::cleanPath(path));
    if (named.fileName() == dataFileName)
        named = QFileInfo(named.absolutePath());
    if (named.isFile() || isDataPlugin(named))
        return named;
    for (const QFileInfo& entry : pluginsAt(named.absolutePath())) {
        if (entry.completeBaseName() == named.completeBaseName())
            return entry;
    }
    throw InputError(
        Tr::tr("There is no plugin at %1. Name its library, or the folder with its plugin.json.").arg(path));
}

QStringList Registry::faults() const
{
    QStringList faults;
    for (const auto& handler : mFaultHandlers)
        faults << handler->notes();
    return faults;
}

void Registry::explainRefusal(const QString& id) const
{
    const PluginFile* refused = nullptr;
    for (const PluginFile& file : mFiles) {
        const auto isNamed = [&](const QString& name) { return name.compare(id, Qt::CaseInsensitive) == 0; };
        if (file.refusal.isEmpty() && isNamed(file.id))
            return;
        if (!file.refusal.isEmpty() && isNamed(file.id.isEmpty() ? QFileInfo(file.path).baseName() : file.id))
            refused = &file;
    }
    if (refused != nullptr)
        throw InputError(Tr::tr("The plugin %1 was refused. %2").arg(refused->path, refused->refusal));
}

QStringList Registry::schemeIds() const
{
    QStringList ids;
    for (const auto& scheme : mSchemes)
        ids << scheme->id;
    return ids;
}

const ScenarioInfo& Registry::scenario(const QString& id) const
{
    explainRefusal(id);
    return requireItem(mScenarios, id, Tr::tr("There is no scenario \"%1\"."));
}

std::shared_ptr<const Scheme> Registry::scheme(const QString& id) const
{
    explainRefusal(id);
    const QStringList ids = schemeIds();
    return mSchemes[ids.indexOf(requireName(id, ids, Tr::tr("There is no scheme \"%1\".")))];
}

} // namespace pursuit
