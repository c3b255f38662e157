#include "core/written/written_rule.h"
#include "tests/fuzz/fuzzer.h"

namespace pursuit::fuzz {

/// A scheme's step, as a book prints it.
void tryInput(const QByteArray& bytes)
{
    mayRefuse([&] {
        require(readWrittenRule({{"step", QString::fromUtf8(bytes)}}) != nullptr,
                "a step that is not refused is a rule");
    });
}

} // namespace pursuit::fuzz
