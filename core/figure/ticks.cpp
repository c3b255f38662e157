#include "core/figure/ticks.h"

#include "core/base/numbers.h"

namespace pursuit::figure {
namespace {

int decadeOf(double value)
{
    return static_cast<int>(std::floor(std::log10(std::abs(value)) + 1e-9));
}

std::vector<Tick> linearTicks(const Range& range, double most)
{
    double step = niceStep(range.length() / most);
    // One number alone gives no scale.
    if (std::floor(range.high / step + 1e-9) <= std::ceil(range.low / step - 1e-9))
        step = niceStep(0.3 * step);
    const double largest = std::max(std::abs(range.low), std::abs(range.high));
    // A power saves no room where most of the digits are needed, as in a map's northings.
    const bool withPower = largest >= (step < 1e4 ? 1e9 : 1e6) || largest < 1e-3;
    std::vector<Tick> ticks;
    const double first = std::ceil(range.low / step - 1e-9);
    for (int i = 0; i < 100 && (first + i) * step <= range.high + 1e-9 * step; ++i) {
        const double value = first + i == 0 ? 0 : (first + i) * step;
        QString label = QString::number(value, 'f', std::max(0, -decadeOf(step))).replace('-', QChar(u'−'));
        if (withPower)
            label = value == 0 ? "0" : scientificNumber(value, decadeOf(value) - decadeOf(step) + 1);
        ticks.push_back({value, scripted(label)});
    }
    return ticks;
}

Text powerLabel(int mantissa, int exponent, bool isPlain)
{
    if (isPlain)
        return scripted(QString::number(mantissa * std::pow(10.0, exponent)));
    return scripted((mantissa == 1 ? "10" : QString::number(mantissa) + "×10") + superscript(exponent));
}

std::vector<Tick> logarithmicTicks(const Range& range, double most)
{
    std::vector<Tick> ticks;
    if (range.length() < 0.8) {
        ticks = linearTicks({std::pow(10.0, range.low), std::pow(10.0, range.high)}, most * 0.7);
        for (Tick& tick : ticks)
            tick.at = std::log10(tick.at);
        return ticks;
    }
    const double rough = range.length() / most;
    const int stride = static_cast<int>(rough <= 4 ? std::ceil(rough) : niceStep(rough));
    const bool fewDecades = std::floor(range.high + 1e-9) - std::ceil(range.low - 1e-9) < 1;
    const bool isPlain = fewDecades && range.low > -3 && range.high < 4; // 5, 10, 20
    for (int exponent = static_cast<int>(std::floor(range.low)); exponent <= range.high + 1e-9; ++exponent) {
        for (int mantissa = 1; mantissa < (stride == 1 && range.length() < 7 ? 10 : 2); ++mantissa) {
            const double at = exponent + std::log10(mantissa);
            const bool labelled =
                mantissa == 1 ? exponent % stride == 0 : fewDecades && (mantissa == 2 || mantissa == 5);
            if (range.grown(1e-9).contains(at) && (labelled || stride <= 5))
                ticks.push_back({at, labelled ? powerLabel(mantissa, exponent, isPlain) : Text()});
        }
    }
    return ticks;
}

} // namespace

double niceStep(double rough)
{
    const double power = std::pow(10.0, std::floor(std::log10(rough)));
    for (const double mantissa : {1, 2, 5}) {
        if (mantissa * power >= rough * (1 - 1e-9))
            return mantissa * power;
    }
    return 10 * power;
}

std::vector<Tick> makeTicks(const Range& range, bool logarithmic, double most)
{
    most = std::clamp(most, 2.0, 30.0);
    return logarithmic ? logarithmicTicks(range, most) : linearTicks(range, most);
}

std::vector<Tick> symmetricTicks(const Range& range, const Scaling& scaling, double most)
{
    most = std::clamp(most, 2.0, 30.0);
    const int first = decadeOf(scaling.linearWithin);
    const int stride = static_cast<int>(niceStep(std::max(range.length() * scaling.decades / most, 1.0)));
    std::vector<Tick> ticks{{0, plain("0")}};
    for (int exponent = first; exponent <= std::numeric_limits<double>::max_exponent10; ++exponent) {
        const double at = scaling.scaled(std::pow(10.0, exponent));
        // The end of the linear part always has one, and the next keeps its distance.
        if (exponent != first && (exponent % stride != 0 || 3 * (exponent - first) < 2 * stride))
            continue;
        const QString power = exponent == 0 ? "1" : "10" + superscript(exponent);
        ticks.insert(ticks.begin(), {-at, scripted("−" + power)});
        ticks.push_back({at, scripted(power)});
    }
    std::erase_if(ticks, [&](const Tick& tick) { return !range.grown(1e-9).contains(tick.at); });
    if (ticks.size() >= 2)
        return ticks;
    ticks = linearTicks({scaling.unscaled(range.low), scaling.unscaled(range.high)}, std::max(0.6 * most, 2.0));
    for (Tick& tick : ticks)
        tick.at = scaling.scaled(tick.at);
    return ticks;
}

} // namespace pursuit::figure
