#include "core/experiment/host_services.h"

#include "core/base/files.h"
#include "core/base/numbers.h"
#include "core/base/tr.h"
#include "core/equations/reader.h"
#include "core/table/number_table.h"
#include "core/table/track.h"

namespace pursuit {
namespace {

class TextService final : public sdk::TextReader {
public:
    QStringDecoder decoderFor(QByteArrayView start) const override { return unicodeDecoderFor(start); }
    std::optional<WrittenNumber> readNumber(QStringView text) const override { return pursuit::readNumber(text); }
};

class TableService final : public sdk::TableReader {
public:
    sdk::TableColumns read(const QString& text, const sdk::TableRequest& request) const override
    {
        return table::readNumberTable(text, request);
    }
};

class TrackService final : public sdk::TrackReader {
public:
    sdk::Track read(const sdk::Settings& settings, const QString& key) const override
    {
        const QString path = settings.text(key);
        if (path.isEmpty())
            throw InputError(Tr::tr("%1: no file is chosen.").arg(key), key);
        return withContext(
            key,
            [&] {
                return table::readTrack(path, settings.value(table::columnsKey(key)).toStringList(),
                                        settings.number("t_end"), [&] { settings.poll(); });
            },
            key);
    }
};

/// sdk::Host casts the pointer back to the interface, so it must point to that and not to the class behind it.
template <typename Interface, typename Service>
std::pair<std::string_view, const void*> offered()
{
    static const Service service;
    return {Interface::id, static_cast<const Interface*>(&service)};
}

} // namespace

const void* hostService(std::string_view id)
{
    for (const auto& [known, service] :
         {offered<sdk::TextReader, TextService>(), offered<sdk::TableReader, TableService>(),
          offered<sdk::EquationReader, equations::ReaderService>(), offered<sdk::TrackReader, TrackService>()}) {
        if (known == id)
            return service;
    }
    return nullptr;
}

} // namespace pursuit
