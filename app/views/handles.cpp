#include "app/views/handles.h"

#include "app/views/editor.h"
#include "app/views/map_tools.h"
#include "app/views/plane_tools.h"
#include "core/base/numbers.h"
#include "core/base/tr.h"
#include "core/inspect/projection.h"

#include <QtMath>

namespace pursuit {
namespace {

using figure::Point;
using ValueAt = std::function<QVariant(const Point&, double)>;

constexpr std::size_t mostPointHandles = 60;
// The lengths of the arrows, as shares of the distance between the agents.
constexpr double vectorLength = 0.25;
constexpr double angleLength = 0.28;

QVariantList toList(const Point& point, int dimension, double resolution)
{
    QVariantList list;
    for (int axis = 0; axis < dimension; ++axis)
        list << roundedByHand(point[axis], resolution);
    return list;
}

class HandleMaker {
public:
    HandleMaker(Editor& editor, const RunResult& run) : mEditor(editor), mRun(run), mDimension(run.layout().dimension)
    {
        for (const Body& body : bodiesOf(*run.solution.problem, PathView::Trajectory, mostPointHandles + 1))
            mStarts.push_back(body.at(0, run.solution.path.values(0)));
        for (const Point& start : mStarts)
            mSize = std::max(mSize, distance(start, mStarts.front()));
    }

    double size() const { return mSize; }

    std::vector<DragHandle> make()
    {
        for (const Parameter& parameter : mRun.spec.scenario->parameters) {
            if (isActive(parameter, mRun.spec.settings) && mEditor.mayChange(parameter.key))
                addFor(parameter, mRun.spec.settings[parameter.key]);
        }
        return mHandles;
    }

private:
    void add(const Parameter& parameter, const Point& at, std::optional<Point> from, const ValueAt& valueAt)
    {
        const auto move = [&editor = mEditor, parameter, valueAt, run = mRun.index](const Point& place, double pixel) {
            setByHand(editor, parameter, valueAt(place, pixel), run);
        };
        const QString hint = mDimension == 3 ? Tr::tr("Drag to change: %1\nHold Shift to drag up or down")
                                             : Tr::tr("Drag to change: %1");
        mHandles.push_back({hint.arg(parameter.title), at, from, false, move});
    }

    Point startOf(const QString& agent) const
    {
        const std::vector<sdk::Agent>& agents = mRun.layout().agents;
        const auto found = std::ranges::find(agents, agent, &sdk::Agent::id);
        return found == agents.end() ? Point() : Body{.sources = found->variables}.at(0, mRun.solution.path.values(0));
    }

    void addVector(const Parameter& parameter, const Point& from, const Point& vector)
    {
        const double duration =
            vectorLength *
            (mRun.reference().end > 0 ? std::min(mRun.reference().end, mSize / distance(vector, Point{})) : 1);
        if (distance(vector, Point{}) == 0 || !(duration > 0))
            return;
        const Point tip{from[0] + duration * vector[0], from[1] + duration * vector[1], from[2] + duration * vector[2]};
        add(parameter, tip, from, [from, duration, dimension = mDimension](const Point& place, double pixel) {
            return toList(
                {(place[0] - from[0]) / duration, (place[1] - from[1]) / duration, (place[2] - from[2]) / duration},
                dimension, pixel / duration);
        });
    }

    void addAngle(const Parameter& parameter, const Point& from, double angle)
    {
        const double length = angleLength * mSize;
        const Point tip{from[0] + length * std::cos(angle), from[1] + length * std::sin(angle), from[2]};
        add(parameter, tip, from, [from](const Point& place, double) { return angleByHand(from, place); });
    }

    void addPoints(const Parameter& parameter)
    {
        for (std::size_t i = 0; i < mStarts.size() && mStarts.size() <= mostPointHandles; ++i) {
            add(parameter, mStarts[i], {},
                [i, starts = mStarts, dimension = mDimension, size = mSize](const Point& place, double pixel) {
                    QVariantList points;
                    for (std::size_t k = 0; k < starts.size(); ++k)
                        points << QVariant(k == i ? toList(place, dimension, pixel)
                                                  : toList(starts[k], dimension, 1e-6 * std::max(size, pixel)));
                    return points;
                });
        }
    }

    void addFor(const Parameter& parameter, const QVariant& value)
    {
        const Point origin = startOf(parameter.handle.agent);
        switch (parameter.handle.kind) {
        case Handle::Kind::Point:
            add(parameter, pointOfValue(value), {},
                [dimension = mDimension](const Point& place, double pixel) { return toList(place, dimension, pixel); });
            break;
        case Handle::Kind::Points:
            addPoints(parameter);
            break;
        case Handle::Kind::Vector:
            addVector(parameter, origin, pointOfValue(value));
            break;
        case Handle::Kind::Angle:
            addAngle(parameter, origin, value.toDouble());
            break;
        case Handle::Kind::Distance:
            add(parameter, origin, {},
                [](const Point& place, double pixel) { return roundedByHand(std::hypot(place[0], place[1]), pixel); });
            break;
        default:
            break;
        }
    }

    Editor& mEditor;
    const RunResult& mRun;
    int mDimension;
    std::vector<Point> mStarts;
    double mSize = 0;
    std::vector<DragHandle> mHandles;
};

} // namespace

std::vector<DragHandle> parameterHandles(Editor& editor, const Comparison& comparison)
{
    const RunResult* run = draggableRun(editor, comparison);
    if (run == nullptr)
        return {};
    HandleMaker maker(editor, *run);
    std::vector<DragHandle> handles = maker.make();
    std::ranges::move(planeHandles(editor, comparison, maker.size()), std::back_inserter(handles));
    std::ranges::move(cellHandles(editor, comparison), std::back_inserter(handles));
    return handles;
}

const RunResult* draggableRun(const Editor& editor, const Comparison& comparison)
{
    const Experiment& solved = comparison.experiment;
    const bool same =
        solved.scenario == editor.experiment().scenario && solved.runs.size() == editor.experiment().runs.size();
    return same ? comparison.baselineOwners().front() : nullptr;
}

void setByHand(Editor& editor, const Parameter& parameter, const QVariant& value, std::size_t run)
{
    const std::vector<Run>& runs = editor.experiment().runs;
    const bool own = run < runs.size() && runs[run].settings.contains(parameter.key);
    try {
        editor.set(parameter, value, own ? std::optional(run) : std::nullopt);
    } catch (const InputError&) {
        return; // the handle stops at the end of the parameter's range
    }
}

Point pointOfValue(const QVariant& list)
{
    const QVariantList items = list.toList();
    return {items.value(0).toDouble(), items.value(1).toDouble(), items.value(2).toDouble()};
}

QString angleByHand(const Point& from, const Point& to)
{
    return exactNumber(roundedByHand(qRadiansToDegrees(std::atan2(to[1] - from[1], to[0] - from[0])), 0.2)) + "°";
}

double roundedByHand(double value, double resolution)
{
    const int decade = static_cast<int>(std::ceil(std::log10(resolution / 2)));
    const double count = std::round(value / std::pow(10.0, decade));
    return QString(exactNumber(count) + 'e' + QString::number(decade)).toDouble();
}

} // namespace pursuit
