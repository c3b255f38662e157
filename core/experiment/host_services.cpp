#include "core/experiment/host_services.h"

#include "core/base/files.h"
#include "core/base/numbers.h"
#include "core/equations/reader.h"
#include "core/table/number_table.h"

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
          offered<sdk::EquationReader, equations::ReaderService>()}) {
        if (known == id)
            return service;
    }
    return nullptr;
}

} // namespace pursuit
