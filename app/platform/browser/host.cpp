#include "app/platform/browser/host.h"

#include "core/base/errors.h"
#include "core/base/tr.h"

#include <QPointer>

#include <emscripten/bind.h>

#include <deque>

namespace pursuit::platform {
namespace {

struct Callback {
    QPointer<QObject> context;
    std::function<void(const val&)> action;
};

std::deque<Callback>& callbacks()
{
    static std::deque<Callback> all;
    return all;
}

void callBack(std::size_t index, const val& argument)
{
    runAsEvent([&] {
        if (const Callback& chosen = callbacks().at(index); chosen.context != nullptr)
            chosen.action(argument);
    });
}

EMSCRIPTEN_BINDINGS(host)
{
    emscripten::function("callBack", &callBack);
}

} // namespace

val host()
{
    return val::module_property("host");
}

val toScript(const QString& text)
{
    return text.toEcmaString();
}

val toScript(const QByteArray& bytes)
{
    return val::global("Uint8Array")
        .new_(emscripten::typed_memory_view(bytes.size(), reinterpret_cast<const uchar*>(bytes.constData())));
}

QByteArray bytesOf(const val& array)
{
    return QByteArray::fromEcmaUint8Array(array);
}

val callback(QObject* context, const std::function<void(const val&)>& action)
{
    callbacks().push_back({context, action});
    return val::module_property("callBack").call<val>("bind", val::null(), callbacks().size() - 1);
}

void runAsEvent(const std::function<void()>& action)
{
    // Outside an event, deleteLater would never delete.
    QMetaObject::invokeMethod(qApp, action, Qt::QueuedConnection);
    constexpr int passes = 3; // the action, the layouts that it asks for, and their painting
    for (int pass = 0; pass < passes; ++pass)
        QCoreApplication::sendPostedEvents();
}

Parcel parcelOf(const val& files)
{
    Parcel parcel;
    for (const val& file : emscripten::vecFromJSArray<val>(files)) {
        const QString name = QString::fromEcmaString(file["name"]);
        if (file["bytes"].isNull()) {
            throw InputError(
                Tr::tr("%1 cannot be read here. A browser takes files, not folders, of up to %2 MB in all.")
                    .arg(name, QString::number(host()["mostMegabytes"].as<int>())));
        }
        parcel.push_back({name, bytesOf(file["bytes"])});
    }
    return parcel;
}

} // namespace pursuit::platform
