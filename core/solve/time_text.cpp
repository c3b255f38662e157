#include "core/solve/time_text.h"

#include "core/base/numbers.h"

namespace pursuit {

QString timeText(double elapsed, const sdk::Layout& layout)
{
    // A zero that rounding gives is kept, so that 0.666670 can be compared with 0.666667.
    const double t = layout.clock.timeAt(elapsed);
    QString number = readableNumber(t);
    if (t > 1e-3 && t < 1e5 && number != readableNumber(t, 9))
        number = QString::number(t, 'f', 5 - static_cast<int>(std::floor(std::log10(t * (1 + 5e-7)))));
    return layout.timeUnit.isEmpty() ? "t = " + number : withUnit(number, layout.timeUnit);
}

} // namespace pursuit
