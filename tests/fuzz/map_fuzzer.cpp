#include "core/experiment/host_services.h"
#include "plugins/common/terrain/map_file.h"
#include "tests/fuzz/fuzzer.h"

#include <QFile>
#include <QTemporaryDir>

namespace pursuit::fuzz {
namespace {

class MapSettings final : public sdk::Settings {
public:
    explicit MapSettings(const QString& path)
        : mValues{{"map", path}, {"cell_m", 30}, {"white_m", 100}, {"height_unit", "file"}}
    {
    }

    QVariant value(const QString& key) const override { return mValues[key]; }
    std::shared_ptr<const sdk::Formula> compile(const QString& /*key*/, const QString& /*text*/,
                                                const QStringList& /*variables*/) const override
    {
        return nullptr;
    }
    QString fileText(const QString& /*key*/) const override { return {}; }
    const void* findService(std::string_view id) const override { return hostService(id); }
    void poll() const override {}
    bool wantsNames() const override { return true; }

private:
    QVariantMap mValues;
};

} // namespace

/// Maps in every format, which are told apart by their content.
void tryInput(const QByteArray& bytes)
{
    static const QTemporaryDir folder;
    QFile file(folder.filePath("input"));
    require(file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size() && file.flush(),
            "the input is written");
    mayRefuse([&] {
        const auto map = terrain::MapCache().read(MapSettings(file.fileName()));
        require(map->size() > 0 && map->heights.size() == map->size() && map->cover.size() == map->size(),
                "every cell has a height and a cover");
        require(map->grid.cellWidth > 0 && map->grid.cellHeight > 0, "cells have a size");
    });
}

} // namespace pursuit::fuzz
