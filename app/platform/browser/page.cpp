#include "app/platform/browser/host.h"
#include "app/platform/platform.h"

#include <QWidget>

namespace pursuit::platform {

void copy(QWidget* parent, const QMap<QString, QByteArray>& formats, const std::function<void(bool)>& then)
{
    // These are the two types that every browser's clipboard takes.
    const QString type = formats.contains("image/png") ? "image/png" : "text/plain";
    host()
        .call<val>("copy", toScript(type), toScript(formats[type]))
        .call<void>("then", callback(parent, [then](const val& isDone) { then(isDone.as<bool>()); }));
}

QString pageAddress()
{
    const val location = val::global("location");
    return QString::fromEcmaString(location["origin"]) + QString::fromEcmaString(location["pathname"]);
}

void showLink(const QString& link)
{
    val::global("history").call<void>("replaceState", val::null(), val(""), toScript(link));
}

void setFullScreen(bool isFull)
{
    host().call<void>("setFullScreen", isFull);
}

bool isTouched()
{
    return host()["isTouched"].as<bool>();
}

} // namespace pursuit::platform
