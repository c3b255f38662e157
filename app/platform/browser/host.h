#pragma once

// The way to the page's JavaScript. web/page/host.js has the other side.

#include "core/experiment/file_store.h"

#include <QObject>

#include <emscripten/val.h>

#include <functional>

namespace pursuit::platform {

using emscripten::val;

val host();

val toScript(const QString& text);
/// A copy, which stays valid when the program's memory grows.
val toScript(const QByteArray& bytes);
QByteArray bytesOf(const val& array);

/// A function for the page to call. It runs `action` as a Qt event, for as long as `context` lives.
val callback(QObject* context, const std::function<void(const val&)>& action);

/// Runs `action` as a Qt event, and lays out and paints what it changed before the browser's next frame.
void runAsEvent(const std::function<void()>& action);

/// The files that the user chose or dropped. Throws an InputError if one is too large, or could not be read.
Parcel parcelOf(const val& files);

} // namespace pursuit::platform
