#include "app/export/geojson.h"

#include "core/base/tr.h"
#include "core/inspect/projection.h"
#include "core/plots/json.h"

#include <QJsonDocument>

namespace pursuit {
namespace {

const sdk::Backdrop& mapOf(const RunResult& run)
{
    const std::optional<sdk::Backdrop>& backdrop = run.solution.problem->scenery.backdrop;
    if (!backdrop)
        throw InputError(Tr::tr("GeoJSON needs a scenario that has a map."));
    return *backdrop;
}

QJsonObject lineFeature(const RunResult& run, const Body& body)
{
    const sdk::Placing placing = mapOf(run).placing.value_or(sdk::Placing());
    const Path& path = run.solution.path;
    QJsonArray points;
    for (std::size_t i = 0; i < path.size(); ++i) {
        const figure::Point at = body.at(0, path.values(i));
        const auto [x, y] = placing.ownCoordinates({at[0], at[1]});
        points << QJsonArray{x, y};
    }
    QJsonObject properties{{"run", run.spec.label},
                           {"agent", run.layout().agents.at(body.agent).id},
                           {"outcome", outcomeId(run.solution.outcome)}};
    for (const MetricInfo& metric : run.spec.scenario->metrics)
        properties[metric.id] = jsonNumber(ownMetric(run.solution, metric.id));
    const bool isLine = points.size() > 1;
    return {{"type", "Feature"},
            {"properties", properties},
            {"geometry",
             QJsonObject{{"type", isLine ? "LineString" : "Point"}, {"coordinates", isLine ? points : points.at(0)}}}};
}

} // namespace

DataExport routesGeoJson(const Comparison& comparison)
{
    const std::optional<sdk::Placing>& placing = mapOf(*comparison.baselineOwners().front()).placing;
    const QString system = placing ? placing->system : QString();
    QJsonArray features;
    for (const RunResult* run : comparison.shown()) {
        if (mapOf(*run).placing.value_or(sdk::Placing()).system != system)
            throw InputError(Tr::tr("The runs' maps have different coordinate systems. Hide all but those of one."));
        for (const Body& body : bodiesOf(*run->solution.problem, PathView::Trajectory))
            features << lineFeature(*run, body);
    }
    QJsonObject file{{"type", "FeatureCollection"}, {"features", features}};
    DataExport result;
    if (!system.isEmpty())
        file["crs"] = QJsonObject{{"type", "name"}, {"properties", QJsonObject{{"name", system}}}};
    else if (placing)
        result.remarks << Tr::tr(
            "The map names no coordinate system, so the file does not either. Give both the same one in your GIS.");
    else
        result.remarks << Tr::tr(
            "The map does not say where it is, so the coordinates are metres from its south-west corner.");
    result.text = QJsonDocument(file).toJson(QJsonDocument::Compact) + '\n';
    return result;
}

} // namespace pursuit
