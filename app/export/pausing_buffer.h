#pragma once

#include "core/base/work.h"

#include <QBuffer>

namespace pursuit {

/// Qt compresses a picture, or embeds a PDF's fonts, in one long call. Its writes are the only places to give way.
class PausingBuffer final : public QBuffer {
protected:
    qint64 writeData(const char* data, qint64 size) override
    {
        giveWay();
        return QBuffer::writeData(data, size);
    }
};

} // namespace pursuit
