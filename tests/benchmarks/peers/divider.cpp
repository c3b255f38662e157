#include "tests/benchmarks/peers/divider.h"

#include <array>
#include <cmath>
#include <numbers>

namespace pursuit::bench {

void takeRootsAndQuotients(std::size_t count)
{
    std::array<double, 512> numbers{};
    for (std::size_t i = 0; i < numbers.size(); ++i)
        numbers[i] = std::numbers::pi + static_cast<double>(i);
    for (std::size_t done = 0; done < count; done += numbers.size()) {
        for (double& x : numbers)
            x = std::sqrt(x) + std::numbers::e / x;
    }
    [[maybe_unused]] const volatile double kept = numbers.front(); // or the compiler would drop the work
}

} // namespace pursuit::bench
