#include "core/plots/extrapolation_table.h"

#include "core/base/numbers.h"
#include "core/base/tr.h"
#include "core/plots/json.h"
#include "core/study/summary.h"

namespace pursuit {

Table extrapolationTable(const Convergence& study)
{
    constexpr int digits = 10;
    Table table{{Tr::tr("Run"), Tr::tr("Steps"), study.layout.variables.front().name, Tr::tr("Estimated error"),
                 Tr::tr("True error"), Tr::tr("Extrapolated"), Tr::tr("Its error"), Tr::tr("Twice"),
                 Tr::tr("Its error")}};
    for (const ConvergenceRun& run : study.runs) {
        for (const RichardsonRow& row : run.richardson) {
            QStringList cells{run.run.spec.shortLabel, exactNumber(row.steps)};
            for (std::size_t i = 0; i < row.values.size(); ++i) {
                cells << readableNumber(row.values[i], digits);
                if (i == 0)
                    cells << errorText(row.estimate, notANumber);
                cells << errorText(row.errors[i], boundIfUnclear(row.errors[i], run.uncertainty));
            }
            cells.resize(table.header.size());
            table.rows.push_back({cells, run.run.spec.lineStyle});
        }
    }
    return table;
}

QJsonArray richardsonJson(const ConvergenceRun& run)
{
    return jsonArray(run.richardson, [](const RichardsonRow& row) {
        return QJsonObject{{"steps", row.steps},
                           {"estimate", jsonNumber(row.estimate)},
                           {"values", jsonNumbers(row.values)},
                           {"errors", jsonNumbers(row.errors)}};
    });
}

} // namespace pursuit
