"""Means and their 95% intervals, from whole-number sums that add up the same in any order."""

import math
from dataclasses import dataclass
from statistics import NormalDist

_Z = NormalDist().inv_cdf(0.975)


@dataclass(frozen=True)
class Ratio:
    """Independent rounds, each a total `x` over a count `y`, such as points over deals.

    The round is the unit because its plays share their cards, and so are far from independent.
    """

    rounds: int = 0
    x: int = 0
    y: int = 0
    xx: int = 0
    xy: int = 0
    yy: int = 0

    @classmethod
    def of_round(cls, x: int, y: int) -> "Ratio":
        return cls(1, x, y, x * x, x * y, y * y)

    def __add__(self, other: "Ratio") -> "Ratio":
        return Ratio(*map(sum, zip(vars(self).values(), vars(other).values(), strict=True)))

    @property
    def mean(self) -> float:
        return self.x / self.y if self.y else 0.0

    def margin(self, swing: float) -> float:
        """Half the 95% interval of the mean.

        Two imagined rounds, `swing` above and below the mean, join the spread. Without them, bots that
        seldom differ would get an interval of nothing from a sample in which they happened not to.
        """
        if not self.y:
            return math.inf
        residuals = self.xx * self.y**2 - 2 * self.x * self.y * self.xy + self.x**2 * self.yy
        squares = residuals * self.rounds**2 / self.y**4
        freedom = self.rounds + 1
        return student_t(freedom) * math.sqrt((squares + 2 * swing**2) / freedom / self.rounds)


def student_t(freedom: int) -> float:
    """The 97.5% point of Student's t by Fisher's series: within 1% from two degrees of freedom up."""
    z = _Z
    terms = (
        z,
        (z**3 + z) / 4,
        (5 * z**5 + 16 * z**3 + 3 * z) / 96,
        (3 * z**7 + 19 * z**5 + 17 * z**3 - 15 * z) / 384,
        (79 * z**9 + 776 * z**7 + 1482 * z**5 - 1920 * z**3 - 945 * z) / 92160,
    )
    return float(sum(term / freedom**power for power, term in enumerate(terms)))
