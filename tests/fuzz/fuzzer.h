#pragma once

#include <pursuitlab/errors.h>

#include <QByteArray>
#include <QCoreApplication>

#include <cstdint>

namespace pursuit::fuzz {

/// Each fuzzer defines it. Any exception that leaves it is a finding.
void tryInput(const QByteArray& bytes);

/// Refusing an input is right, if it is done with an InputError.
template <typename Read>
void mayRefuse(Read read)
{
    try {
        read();
    } catch (const sdk::InputError& error) {
        if (error.message().isEmpty())
            throw;
    }
}

inline void require(bool holds, const char* promise)
{
    if (!holds)
        throw std::logic_error(promise);
}

} // namespace pursuit::fuzz

// NOLINTBEGIN(misc-definitions-in-headers, readability-identifier-naming): libFuzzer's entries, once in each program
extern "C" int LLVMFuzzerInitialize(int* /*count*/, char*** arguments)
{
    static int count = 1;
    static const QCoreApplication application(count, *arguments); // plugins and GDAL are found from its path
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    pursuit::fuzz::tryInput(QByteArray(reinterpret_cast<const char*>(data), static_cast<qsizetype>(size)));
    return 0;
}
// NOLINTEND(misc-definitions-in-headers, readability-identifier-naming)
