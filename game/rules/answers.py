"""The answer to a question about odds, as JSON data or as a table to read."""

from collections import Counter
from collections.abc import Iterator, Sequence

from game.content.rulebook import Rulebook
from game.rules.dice import Roll, bonus_of
from game.rules.figures import SHOTS, Figures, figure_name, is_damage, rounded
from game.rules.ids import Rule
from game.rules.question import Answer, Question
from game.rules.situation import Forbidden

Row = tuple[str, str, str]
"""A name, a value and a note."""

_ATTACK = "Attack on d20, before modifiers"
_NAME_WIDTH = len(_ATTACK)


def as_data(question: Question) -> dict[str, object]:
    answer = question.answer()
    if isinstance(answer, Forbidden):
        return {"allowed": False, "reason": answer.reason, "rule": answer.rule}
    figures = answer.odds.figures._asdict() | {"shots_per_round": answer.shots_per_round}
    return {
        "allowed": True,
        # Twelve places are exact to well within the error of the sums, and read as 0.45 should.
        **{key: round(value, 12) for key, value in figures.items()},
        "modifiers": [
            {"name": each.name, "value": each.value, "rule": each.rule}
            for each in answer.odds.modifiers
        ],
        "ignored": question.ignored(),
    }


def heading(question: Question) -> str:
    action, target = question.action, question.target
    against = f" against {target.name}" if target and action.has_target else ""
    return f"{action.replace('-', ' ').capitalize()}: {question.actor.name}{against}"


def as_table(question: Question) -> list[str]:
    """The lines under the `heading`: the circumstances, the attack roll and the figures."""
    answer, book = question.answer(), question.rules
    lines = ["; ".join([book.title, *book.options, *_circumstances(question)]), ""]
    if isinstance(answer, Forbidden):
        citation = f" ({_cite(answer.rule, book)})" if answer.rule else ""
        return [*lines, f"Not allowed. {answer.reason}{citation}"]
    rows = _rows(question, answer)
    table = [f"{name:<{_NAME_WIDTH}} {value:>11}   {note}" for name, value, note in rows]
    return [*lines, *(table or ["No harm comes of it."]), *_ignored_by_all([question])]


def side_by_side(questions: Sequence[Question]) -> list[str]:
    """As `as_table`, for one situation with a column for each book."""
    allowed, columns, refusals = [], {}, []
    for question in questions:
        answer, book = question.answer(), question.rules.name
        if isinstance(answer, Forbidden):
            refusals.append(f"Not allowed under {book}. {answer.reason}")
        else:
            allowed.append(question)
            columns[book] = {name: value for name, value, _ in _rows(question, answer)}
    figures = [*map(figure_name, Figures._fields), SHOTS]
    names = dict.fromkeys(name for column in columns.values() for name in column)
    rows = [("", list(columns))] * bool(columns) + [
        (name, [column.get(name, "-") for column in columns.values()])
        for name in sorted(names, key=lambda name: figures.index(name) if name in figures else -1)
    ]
    return [
        "; ".join(_circumstances(questions[0])),
        *(f"{name:<{_NAME_WIDTH}}" + "".join(f"{c:>12}" for c in cells) for name, cells in rows),
        *refusals,
        *_ignored_by_all(allowed),
    ]


def _ignored_by_all(questions: Sequence[Question]) -> list[str]:
    counts = Counter(key for question in questions for key in question.ignored())
    keys = [f"`{key}`" for key, count in counts.items() if count == len(questions)]
    return [f"The odds are the same without {' or '.join(keys)}."] if keys else []


def _rows(question: Question, answer: Answer) -> list[Row]:
    return [*_attack_rows(answer.odds.attack, question.rules), *_figure_rows(question, answer)]


def _circumstances(question: Question) -> list[str]:
    return [_setting(key.replace("_", " "), value) for key, value in question.circumstances.items()]


def _setting(name: str, value: object) -> str:
    if value is True:
        return name
    return f"{name} {value:g}" if isinstance(value, float) else f"{name} {value}"


def _attack_rows(attack: Roll | None, book: Rulebook) -> Iterator[Row]:
    if attack is None or attack.trial is None:
        return
    if attack.trial.at_most:
        needed = f"{attack.needed - bonus_of(attack.modifiers)} or less"
    else:
        needed = f"{attack.needed} or more"
    yield _ATTACK, needed, ""
    for name, value, rule, _ in attack.modifiers:
        yield f"  {name}", f"{value:+}", _cite(rule, book).removeprefix(f"{name}: ")
    if edge := attack.edge:
        yield f"  {edge.name}", "favoured" if edge.favoured else "hindered", _cite(edge.rule, book)


def _figure_rows(question: Question, answer: Answer) -> Iterator[Row]:
    for key, value in answer.odds.figures._asdict().items():
        if value or (key == "hit" and question.action.has_target):
            shown = f"{rounded(value, 2):.2f}" if is_damage(key) else f"{rounded(value, 4):.2%}"
            yield figure_name(key), shown, ""
    if answer.shots_per_round:
        yield SHOTS, f"{answer.shots_per_round:g}", ""


def _cite(rule: Rule | None, book: Rulebook) -> str:
    return f"{rule}: {book.source(rule)}" if rule else ""
