"""Robertson's or the HIRES equations by SciPy's Radau, with their Jacobian.

Takes the problem's name, the end time and the two tolerances. Prints the
final state, and then the median of the seconds that solving took.
"""

import statistics
import sys
import time
from collections.abc import Sequence

from scipy.integrate import solve_ivp  # type: ignore

Vector = Sequence[float]


def robertson(t: float, y: Vector) -> Vector:
    a, b, c = map(float, y)
    return [-0.04 * a + 1e4 * b * c, 0.04 * a - 1e4 * b * c - 3e7 * b * b,
            3e7 * b * b]


def robertson_jacobian(t: float, y: Vector) -> Sequence[Vector]:
    _, b, c = map(float, y)
    return [[-0.04, 1e4 * c, 1e4 * b], [0.04, -1e4 * c - 6e7 * b, -1e4 * b],
            [0, 6e7 * b, 0]]


def hires(t: float, y: Vector) -> Vector:
    a, b, c, d, e, f, g, h = map(float, y)
    binding = 280 * f * h
    return [-1.71 * a + 0.43 * b + 8.32 * c + 0.0007,
            1.71 * a - 8.75 * b,
            -10.03 * c + 0.43 * d + 0.035 * e,
            8.32 * b + 1.71 * c - 1.12 * d,
            -1.745 * e + 0.43 * f + 0.43 * g,
            -binding + 0.69 * d + 1.71 * e - 0.43 * f + 0.69 * g,
            binding - 1.81 * g,
            -binding + 1.81 * g]


def hires_jacobian(t: float, y: Vector) -> Sequence[Vector]:
    f, h = 280 * float(y[5]), 280 * float(y[7])
    return [[-1.71, 0.43, 8.32, 0, 0, 0, 0, 0],
            [1.71, -8.75, 0, 0, 0, 0, 0, 0],
            [0, 0, -10.03, 0.43, 0.035, 0, 0, 0],
            [0, 8.32, 1.71, -1.12, 0, 0, 0, 0],
            [0, 0, 0, 0, -1.745, 0.43, 0.43, 0],
            [0, 0, 0, 0.69, 1.71, -h - 0.43, 0.69, -f],
            [0, 0, 0, 0, 0, h, -1.81, f],
            [0, 0, 0, 0, 0, -h, 1.81, -f]]


PROBLEMS = {"Robertson": (robertson, robertson_jacobian, [1.0, 0, 0]),
            "HIRES": (hires, hires_jacobian, [1, 0, 0, 0, 0, 0, 0, 0.0057])}


def main(name: str, end: float, relative: float, absolute: float) -> None:
    rates, jacobian, start = PROBLEMS[name]
    seconds = []
    for _ in range(3):
        began = time.perf_counter()
        solution = solve_ivp(rates, (0, end), start, "Radau", jac=jacobian,
                             rtol=relative, atol=absolute)
        seconds.append(time.perf_counter() - began)
    print(*solution.y[:, -1], statistics.median(seconds))


if __name__ == "__main__":
    main(sys.argv[1], *map(float, sys.argv[2:]))
