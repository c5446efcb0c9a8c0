"""Figures and ratios, one to a line."""

from collections import defaultdict
from collections.abc import Awaitable, Callable, Mapping, Sequence
from statistics import median


def percentile(samples: Sequence[float], percent: float) -> float:
    return sorted(samples)[min(len(samples) - 1, int(len(samples) * percent / 100))]


async def alternate(trials: Mapping[str, Callable[[], Awaitable[float]]], times: int = 5) -> dict[str, float]:
    """The median of each trial. They take turns, so that a slow spell of the machine hits all alike."""
    results: defaultdict[str, list[float]] = defaultdict(list)
    for _ in range(times):
        for name, trial in trials.items():
            results[name].append(await trial())
    return {name: median(values) for name, values in results.items()}


def figure(label: str, value: float, unit: str) -> None:
    print(f"  {label:<66}{_number(value):>10} {unit}", flush=True)


def target(
    label: str, value: float, unit: str = "×", *, at_least: float | None = None, at_most: float | None = None
) -> None:
    holds = (at_least is None or value >= at_least) and (at_most is None or value <= at_most)
    bound = ", ".join(
        f"{sign} {limit:g}" for sign, limit in (("≥", at_least), ("≤", at_most)) if limit is not None
    )
    figure(label, value, f"{unit:<4} target {bound}: {'holds' if holds else 'MISSED'}")


def _number(value: float) -> str:
    return f"{value:,.0f}" if value >= 100 or isinstance(value, int) else f"{value:.3g}"
