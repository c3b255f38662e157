#include "core/identify/printed_column.h"
#include "tests/fuzz/fuzzer.h"

namespace pursuit::fuzz {

/// What a student's program printed.
void tryInput(const QByteArray& bytes)
{
    mayRefuse([&] {
        const table::Printout printout = table::readPrintout(QString::fromUtf8(bytes), "input");
        for (const identify::PrintedColumn& column : identify::columnsOf(printout))
            require(column.values.size() == printout.rows.size(), "each column has a value in each row");
    });
}

} // namespace pursuit::fuzz
