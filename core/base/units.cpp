#include "core/base/units.h"

#include "core/base/tr.h"

#include <QHash>

#include <numbers>

namespace pursuit {
namespace {

enum class Quantity { Length, Time, Speed, Energy, Angle };

struct Unit {
    Quantity quantity = Quantity::Length;
    double size = 1;
};

std::optional<Unit> unitNamed(const QString& name)
{
    static const auto known = [] {
        using enum Quantity;
        QHash<QString, Unit> units;
        for (const auto& [unit, names] : std::initializer_list<std::pair<Unit, const char*>>{
                 {{Length, 1}, "m м metre metres meter meters metros"},
                 {{Length, 1e-9}, "nm нм"},
                 {{Length, 1e-6}, "µm μm um мкм micron microns micrometre micrometres micrometer micrometers"},
                 {{Length, 1e-3}, "mm мм millimetre millimetres millimeter millimeters"},
                 {{Length, 1e-2}, "cm см centimetre centimetres centimeter centimeters"},
                 {{Length, 1e3}, "km км kilometre kilometres kilometer kilometers"},
                 {{Length, 1609.344}, "mi mile miles"},
                 {{Length, 0.9144}, "yd yard yards"},
                 {{Length, 0.3048}, "ft foot feet"},
                 {{Length, 0.0254}, "in inch inches"},
                 {{Time, 1}, "s с сек sec secs seg second seconds segundos"},
                 {{Time, 1e-9}, "ns нс nsec nanoseconds"},
                 {{Time, 1e-6}, "µs μs us мкс usec microseconds"},
                 {{Time, 1e-3}, "ms мс msec millis milliseconds"},
                 {{Time, 60}, "min мин mins minute minutes minutos"},
                 {{Time, 3600}, "h ч hr hour hours horas"},
                 {{Speed, 1}, "m/s м/с"},
                 {{Speed, 1 / 3.6}, "km/h км/ч"},
                 {{Energy, 1}, "j дж"},
                 {{Energy, 1e3}, "kj кдж"},
                 {{Energy, 1e6}, "mj мдж"},
                 {{Angle, 1}, "° º deg degree degrees град grados"},
                 {{Angle, 180 / std::numbers::pi}, "rad radians рад"}}) {
            for (const QString& spelling : QString(names).split(' '))
                units[spelling] = unit;
        }
        return units;
    }();
    const auto found = known.constFind(name.toLower());
    return found == known.cend() ? std::nullopt : std::optional(*found);
}

} // namespace

std::optional<double> unitRatio(const QString& from, const QString& to)
{
    if (from.compare(to, Qt::CaseInsensitive) == 0)
        return 1;
    const std::optional<Unit> given = unitNamed(from);
    const std::optional<Unit> wanted = unitNamed(to);
    if (!given || !wanted || given->quantity != wanted->quantity)
        return std::nullopt;
    return given->size / wanted->size;
}

QString handierUnit(const QString& unit, double largest)
{
    if (largest * unitRatio(unit, "km").value_or(0) >= 10)
        return Tr::tr("km");
    return largest * unitRatio(unit, "h").value_or(0) >= 2 ? Tr::tr("h", "hours") : unit;
}

} // namespace pursuit
