"""`unhorsed odds`: the exact odds of the situations in a file."""

import json
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from game.cli.options import JsonOption
from game.content.spelling import printable

if TYPE_CHECKING:
    from game.rules.question import Question


def odds(
    file: Annotated[
        Path, typer.Argument(metavar="FILE", help="A JSON list of situations.", readable=False)
    ],
    as_json: JsonOption = False,
) -> None:
    """Work out the exact odds of some situations."""
    from game.content.reading import read
    from game.rules.question import Question

    questions = read(file, list[Question])
    if as_json:
        typer.echo(json.dumps([_as_data(question) for question in questions]))
        return
    for number, question in enumerate(questions, 1):
        for line in (f"{number}. {_heading(question)}", *_table(question), ""):
            typer.echo(printable(line))


def _as_data(question: "Question") -> dict[str, object]:
    from game.rules.situation import Forbidden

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


def _heading(question: "Question") -> str:
    action, target = question.action, question.target
    against = f" against {target.name}" if target and action.has_target else ""
    return f"{action}: {question.actor.name}{against} ({question.rules.title})"


def _table(question: "Question") -> list[str]:
    from game.rules.odds import FIGURE_NAMES
    from game.rules.situation import Forbidden

    answer, book = question.answer(), question.rules

    def cite(rule: str | None) -> str:
        return f"{rule}: {book.source(rule)}" if rule else ""

    if isinstance(answer, Forbidden):
        return [f"   Not allowed. {answer.reason}  {cite(answer.rule)}".rstrip()]
    rows = [(name, f"{value:+}", cite(rule)) for name, value, rule in answer.odds.modifiers]
    if edge := answer.odds.edge:
        rows.append((edge.name, "favoured" if edge.favoured else "hindered", cite(edge.rule)))
    for key, value in answer.odds.figures._asdict().items():
        if value or (key == "hit" and question.action.has_target):
            shown = f"{value:.2f}" if key.endswith("damage") else f"{value:.1%}"
            rows.append((FIGURE_NAMES[key], shown, ""))
    if answer.shots_per_round:
        rows.append(("Shots a round", f"{answer.shots_per_round:g}", ""))
    lines = [f"   {name:<34}{value:>8}  {note}".rstrip() for name, value, note in rows]
    return lines or ["   Nothing comes of it."]
