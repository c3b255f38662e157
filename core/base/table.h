#pragma once

#include <QStringList>

#include <optional>
#include <vector>

namespace pursuit {

/// Text in rows and columns, for the window, the terminal and reports alike.
struct Table {
    struct Row {
        QStringList cells;
        std::optional<int> lineStyle; ///< That goes beside the row: a run's, or `referenceRow`.
    };
    static constexpr int referenceRow = -1;

    QStringList header;
    std::vector<Row> rows;
};

} // namespace pursuit
