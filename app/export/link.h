#pragma once

#include "core/experiment/file_store.h"

namespace pursuit {

/// What the fragment of a page's address holds. docs/files.md has the format.
struct PageLink {
    Parcel files;
    QString lab;   ///< A bundled lab's id, in place of files.
    int scene = 0; ///< Counted from 1, or 0 for none.

    bool operator==(const PageLink&) const = default;
};

/// In characters. Every browser takes an address of this length.
inline constexpr qsizetype longestFragment = 60'000;

/// Without the "#". Throws an InputError if it would be too long.
QString fragmentOf(const PageLink& link);

/// Throws an InputError if it is damaged or too long.
PageLink readFragment(const QString& fragment);

} // namespace pursuit
