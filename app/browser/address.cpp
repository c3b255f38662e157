#include "app/browser/address.h"

#include "app/export/link.h"
#include "app/export/sharing.h"
#include "app/platform/browser/host.h"
#include "core/base/files.h"
#include "core/base/tr.h"

#include <QJsonDocument>
#include <QUrlQuery>

namespace pursuit {
namespace {

using platform::val;
using Arrival = std::function<void(const Destination&)>;

/// Whatever goes wrong in `action` becomes the destination's fault.
void orFault(const Arrival& then, const std::function<void()>& action)
{
    try {
        action();
    } catch (const sdk::Error& error) {
        then({.fault = error.message()});
    }
}

Destination stored(const Parcel& files, int scene)
{
    const QString path = storeFiles(files);
    return {path, lab::isLabFile(path), scene};
}

/// `names` are relative to `folder`, and that to the page.
void fetchFiles(const QString& folder, const QStringList& names, QObject* context, const Arrival& failed,
                const std::function<void(const Parcel&)>& then)
{
    val paths = val::array();
    for (const QString& name : names)
        paths.call<void>("push", platform::toScript(folder + name));
    const auto arrive = [=](const val& contents) {
        orFault(failed, [&] {
            Parcel files;
            for (qsizetype i = 0; i < names.size(); ++i) {
                if (contents[i].isNull()) {
                    throw InputError(
                        Tr::tr("%1 could not be fetched from this site. The link may be wrong, the file may "
                               "have been taken down, or you may be offline.")
                            .arg(folder + names[i]));
                }
                files.push_back({names[i], platform::bytesOf(contents[i])});
            }
            then(files);
        });
    };
    platform::host().call<val>("fetchBeside", paths).call<void>("then", platform::callback(context, arrive));
}

QStringList neighboursOf(const Registry& registry, const NamedFile& file)
{
    TomlDocument document;
    try {
        document = parseToml(decodeText(file.bytes), file.name);
    } catch (const InputError&) {
        return {}; // it may be a figure or a track, and opening it will tell
    }
    QStringList names = filesNamedIn(registry, document);
    names.removeIf(std::not_fn(isPlainPath));
    return names;
}

} // namespace

Address Address::current()
{
    const val location = val::global("location");
    const QUrlQuery query(QString::fromEcmaString(location["search"]).mid(1));
    return {.whole = QString::fromEcmaString(location["href"]),
            .fragment = QString::fromEcmaString(location["hash"]).mid(1),
            .file = query.queryItemValue("open", QUrl::FullyDecoded),
            .language = query.queryItemValue("lang"),
            .scene = query.queryItemValue("scene").toInt(),
            .isEmbedded = query.hasQueryItem("embed"),
            .wantsWorkbench = query.hasQueryItem("workbench")};
}

void keepPlace(QJsonObject place)
{
    place["address"] = Address::current().whole;
    platform::host()["storage"].call<void>("setPlace",
                                           platform::toScript(QString::fromUtf8(QJsonDocument(place).toJson())));
}

QJsonObject keptPlace()
{
    const QString text = QString::fromEcmaString(platform::host()["storage"].call<val>("place"));
    const QJsonObject place = QJsonDocument::fromJson(text.toUtf8()).object();
    return place["address"] == Address::current().whole && platform::host()["isReturn"].as<bool>() ? place
                                                                                                   : QJsonObject();
}

void follow(const Address& address, const Registry& registry, QObject* context, const Arrival& then)
{
    orFault(then, [&] {
        if (!address.fragment.isEmpty()) {
            const PageLink link = readFragment(address.fragment);
            then(link.lab.isEmpty() ? stored(link.files, address.scene > 0 ? address.scene : link.scene)
                                    : Destination{bareName(link.lab), true});
            return;
        }
        if (address.file.isEmpty()) {
            then({});
            return;
        }
        const QString path = address.file.startsWith("./") ? address.file.mid(2) : address.file;
        if (!isPlainPath(path)) {
            throw InputError(
                Tr::tr("?open takes a file that lies beside this page or in a folder below it, and \"%1\" is not one.")
                    .arg(path.left(200)));
        }
        const QString folder = path.left(path.lastIndexOf('/') + 1);
        fetchFiles(folder, {path.mid(folder.size())}, context, then, [=, &registry](const Parcel& document) {
            fetchFiles(folder, neighboursOf(registry, document.front()), context, then, [=](Parcel files) {
                files.insert(files.begin(), document.front());
                then(stored(files, address.scene));
            });
        });
    });
}

} // namespace pursuit
