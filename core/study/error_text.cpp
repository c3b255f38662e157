#include "core/study/error_text.h"

#include "core/base/numbers.h"
#include "core/base/tr.h"

#include <cmath>

namespace pursuit {

QString errorText(double error, double below, const QString& unit, int digits)
{
    if (std::isnan(error))
        return "–";
    if (std::isnan(below))
        return withUnit(scientificNumber(error, digits), unit);
    const double place = std::pow(10.0, std::floor(std::log10(below)));
    return Tr::tr("below %1").arg(withUnit(scientificNumber(std::ceil(below / place) * place, 1), unit));
}

} // namespace pursuit
