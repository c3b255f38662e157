#pragma once

#include "app/export/pdf.h"

#include <QImage>

namespace pursuit {

/// It records `dpi`, and never the screen's resolution. Throws a Failure if memory runs out.
QByteArray makePng(QImage image, double dpi = 72, const FileMetadata& metadata = {});

/// The experiment inside a PNG from makePng; empty if there is none.
QByteArray experimentInPng(const QByteArray& png);

} // namespace pursuit
