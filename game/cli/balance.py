"""The report of `unhorsed simulate`: who wins how often, at what cost, and why."""

import math
import textwrap
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from statistics import fmean, pstdev
from typing import TYPE_CHECKING

from rich.cells import cell_len

from game.battle.frame import Standing

if TYPE_CHECKING:
    from game.batch import Run
    from game.content.level import Level, Side
    from game.content.story import Trigger

_Z = 1.96
"""Standard deviations to either side that hold 95%."""
_MOST_RULES = 10
_RULES_TO_A_BOOK = 2
_FEWEST_TO_COMPARE = 2
_LONGEST_MESSAGE = 60


def report(level: "Level", runs: Sequence["Run"]) -> Iterator[str]:
    yield f"{level.name}, under {level.rules.title}: {_seeds(runs)}"
    yield ""
    rows = [["side", "won", "win rate (95% interval)", "mean losses"]]
    for side in _armies(level):
        wins = str(sum(run.winner == side.name for run in runs))
        rows.append([side.name, wins, _rate(runs, side.name), _losses(side, runs)])
    if undecided := sum(run.winner is None for run in runs):
        rows.append(["undecided", str(undecided), _rate(runs, None), ""])
    yield from _table(rows)
    yield f"\nMean length: {fmean(run.seconds for run in runs):.1f} seconds."
    for table in (_endings(runs), _objectives(level, runs), _triggers(level, runs)):
        if table[1:]:
            yield ""
            yield from _table(table)
    if rules := deciding_rules(runs)[:_MOST_RULES]:
        yield from _rule_table(runs, rules)


def comparison(level: "Level", books: Mapping[str, Sequence["Run"]]) -> Iterator[str]:
    yield f"{level.name}, under each book: {_seeds(next(iter(books.values())))}"
    yield ""
    sides = _armies(level)
    heads = [head for side in sides for head in (f"{side.name} wins", "losses")]
    rows = [["book", *heads, "undecided", "seconds", "deciding rules"]]
    for book, runs in books.items():
        cells = [cell for each in sides for cell in (_rate(runs, each.name), _losses(each, runs))]
        undecided = str(sum(run.winner is None for run in runs))
        seconds = f"{fmean(run.seconds for run in runs):.0f}"
        rules = ", ".join(deciding_rules(runs)[:_RULES_TO_A_BOOK])
        rows.append([book, *cells, undecided, seconds, rules])
    yield from _table(rows, words=(0, len(rows[0]) - 1))
    yield "\nWin rates come with their 95% intervals. Losses are means."
    yield "Where one side nearly always won, the rules shown are the most frequent."


def interval(wins: int, runs: int) -> tuple[float, float]:
    """Wilson's, which stays honest with few runs and at 0% or 100%."""
    middle = (wins + _Z**2 / 2) / (runs + _Z**2)
    reach = _Z * math.sqrt(wins * (runs - wins) / runs + _Z**2 / 4) / (runs + _Z**2)
    return max(middle - reach, 0), min(middle + reach, 1)


def deciding_rules(runs: Sequence["Run"]) -> list[str]:
    """Those whose count best tells who won. If that hardly varied, the most frequent."""
    counts = sum((Counter(run.rules) for run in runs), Counter[str]())
    groups = _by_winner(runs).values()

    def telling(rule: str) -> float:
        means = [_mean(rule, group) for group in groups]
        spread = pstdev(run.rules.get(rule, 0) for run in runs)
        # The 1 keeps a rule that came up once or twice from leading by chance.
        return (max(means) - min(means)) / (spread + 1) if means else 0

    return sorted((rule for rule, _ in counts.most_common()), key=telling, reverse=True)


def _endings(runs: Sequence["Run"]) -> list[list[str]]:
    endings = Counter(run.ending or "Stopped by --seconds." for run in runs).most_common()
    return [["how it ended", "battles"], *([words, f"{count:,}"] for words, count in endings)]


def _objectives(level: "Level", runs: Sequence["Run"]) -> list[list[str]]:
    rows = [["objective", "met", "failed"]]
    for number, (side, objective) in enumerate(level.objectives):
        left = Counter(run.objectives[number] for run in runs)
        shares = (f"{left[each] / len(runs):.0%}" for each in (Standing.MET, Standing.FAILED))
        rows.append([f"{level.sides[side].name}: {objective.text}", *shares])
    return rows


def _triggers(level: "Level", runs: Sequence["Run"]) -> list[list[str]]:
    rows = [["trigger", "fired", "mean second"]]
    for number, trigger in enumerate(level.triggers):
        times = [second for run in runs if (second := run.triggers[number]) is not None]
        mean = f"{fmean(times):.0f}" if times else ""
        rows.append([_name_of(trigger), f"{len(times) / len(runs):.0%}", mean])
    return rows


def _name_of(trigger: "Trigger") -> str:
    if trigger.bring:
        words = f"brings {', '.join(trigger.bring)}"
    else:
        words = trigger.say or f"alarms {trigger.alarm}"
    return trigger.id or textwrap.shorten(words, _LONGEST_MESSAGE, placeholder="…")


def _by_winner(runs: Sequence["Run"]) -> dict[str, list["Run"]]:
    """Empty, unless there are two sides' victories to compare."""
    wins = Counter(run.winner for run in runs)
    winners = sorted(name for name in wins if name and wins[name] >= _FEWEST_TO_COMPARE)
    groups = {name: [run for run in runs if run.winner == name] for name in winners}
    return groups if len(groups) > 1 else {}


def _rule_table(runs: Sequence["Run"], rules: list[str]) -> Iterator[str]:
    if groups := _by_winner(runs):
        yield "\nRules most tied to who won, by the times they took effect in a battle:\n"
    else:
        yield "\nRules that took effect most often, by the times in a battle:\n"
    columns = {"mean": runs} | {f"when {name} won": group for name, group in groups.items()}
    rows = [[rule, *(f"{_mean(rule, each):.1f}" for each in columns.values())] for rule in rules]
    yield from _table([["rule", *columns], *rows])


def _mean(rule: str, runs: Sequence["Run"]) -> float:
    return fmean(run.rules.get(rule, 0) for run in runs)


def _armies(level: "Level") -> list["Side"]:
    return [side for side in level.sides if any(squad.troop for squad in side.squads)]


def _seeds(runs: Sequence["Run"]) -> str:
    if len(runs) == 1:
        return f"one battle, on seed {runs[0].seed}"
    return f"{len(runs):,} battles, on seeds {runs[0].seed} to {runs[-1].seed}"


def _rate(runs: Sequence["Run"], winner: str | None) -> str:
    wins = sum(run.winner == winner for run in runs)
    low, high = interval(wins, len(runs))
    return f"{wins / len(runs):.0%} ({low * 100:.0f}-{high:.0%})"


def _losses(side: "Side", runs: Sequence["Run"]) -> str:
    strength = sum(squad.count for squad in side.squads if squad.troop)
    return f"{fmean(run.lost[side.name] for run in runs):.1f} of {strength:,}"


def _table(rows: list[list[str]], words: tuple[int, ...] = (0,)) -> Iterator[str]:
    """Columns of `words` keep to the left, and figures to the right. No line is ever wrapped."""
    widths = [max(map(cell_len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        gaps = (" " * (width - cell_len(cell)) for cell, width in zip(row, widths, strict=True))
        cells = (
            cell + gap if place in words else gap + cell
            for place, (cell, gap) in enumerate(zip(row, gaps, strict=True))
        )
        yield ("  " + "  ".join(cells)).rstrip()
