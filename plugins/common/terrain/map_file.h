#pragma once

#include "plugins/common/terrain/map.h"

#include <pursuitlab/plain_form.h>

#include <memory>
#include <mutex>

namespace pursuit::terrain {

/// Reads maps, and keeps the last two, so that dragging a goal does not read the file again. Thread-safe.
class MapCache {
public:
    /// The map that the settings `map`, `cell_m`, `white_m` and `height_unit` describe. Throws an InputError that
    /// names the file.
    std::shared_ptr<const Map> read(const sdk::Settings& settings);
    sdk::PlainFile plainFile(const sdk::Settings& settings);

private:
    std::mutex mMutex;
    QList<std::pair<QVariantList, std::shared_ptr<const Map>>> mMaps;
};

bool opensWithoutGdal(const QString& path);

/// Nothing for a number that was left empty.
std::optional<double> optionalNumber(const sdk::Settings& settings, const QString& key);

} // namespace pursuit::terrain
