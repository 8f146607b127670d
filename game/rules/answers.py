"""The answer to a question about odds, as JSON data or as a table to read."""

from collections.abc import Iterator

from game.content.rulebook import Rulebook
from game.rules.dice import Roll, bonus_of
from game.rules.ids import Rule
from game.rules.odds import FIGURE_NAMES
from game.rules.question import Answer, Question
from game.rules.situation import Forbidden

Row = tuple[str, str, str]
"""A name, a value and a note."""

_NAME_WIDTH = max(map(len, FIGURE_NAMES.values()))
_IN_THE_HEADING = {"rules", "action", "actor", "target"}


def as_data(question: Question) -> dict[str, object]:
    answer = question.answer()
    if isinstance(answer, Forbidden):
        return {"allowed": False, "reason": answer.reason, "rule": answer.rule}
    figures = answer.odds.figures._asdict() | {"shots_per_round": answer.shots_per_round}
    return {
        "allowed": True,
        # Twelve places are exact to well within the error of the sums, and read as 0.45 should.
        **{key: round(value, 12) for key, value in figures.items()},
        "modifiers": [modifier._asdict() for modifier in answer.odds.modifiers],
    }


def heading(question: Question) -> str:
    action, target = question.action, question.target
    against = f" against {target.name}" if target and action.has_target else ""
    return f"{action.replace('-', ' ').capitalize()}: {question.actor.name}{against}"


def as_table(question: Question) -> list[str]:
    """The lines under the `heading`: the circumstances, the attack roll and the figures."""
    answer, book = question.answer(), question.rules
    lines = [_circumstances(question), ""]
    if isinstance(answer, Forbidden):
        citation = f" ({_cite(answer.rule, book)})" if answer.rule else ""
        return [*lines, f"Not allowed. {answer.reason}{citation}"]
    rows = [*_attack_rows(answer.odds.attack, book), *_figure_rows(question, answer)]
    table = [f"{name:<{_NAME_WIDTH}} {value:>10}   {note}".rstrip() for name, value, note in rows]
    return lines + (table or ["No harm comes of it."])


def _circumstances(question: Question) -> str:
    """The book, and whatever the question changes from the defaults."""
    changed = question.model_dump(exclude=_IN_THE_HEADING, exclude_defaults=True)
    settings = [_setting(key.replace("_", " "), value) for key, value in changed.items()]
    return "; ".join([question.rules.title, *question.rules.options, *settings])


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
    yield "Attack on d20, before modifiers", needed, ""
    for name, value, rule in attack.modifiers:
        yield f"  {name}", f"{value:+}", _cite(rule, book).removeprefix(f"{name}: ")
    if edge := attack.edge:
        yield f"  {edge.name}", "favoured" if edge.favoured else "hindered", _cite(edge.rule, book)


def _figure_rows(question: Question, answer: Answer) -> Iterator[Row]:
    for key, value in answer.odds.figures._asdict().items():
        if value or (key == "hit" and question.action.has_target):
            shown = f"{value:.2f}" if key.endswith("damage") else f"{value:.2%}"
            yield FIGURE_NAMES[key], shown, ""
    if answer.shots_per_round:
        yield "Shots a round", f"{answer.shots_per_round:g}", ""


def _cite(rule: Rule | None, book: Rulebook) -> str:
    return f"{rule}: {book.source(rule)}" if rule else ""
