"""Turning raw problems into what a modder should read: one message to a mistake, with its mend."""

from collections import defaultdict
from dataclasses import replace

from game.content.problems import Kind, Problem, Steps, subject
from game.content.spelling import closest, quote, suggest


def summarise(problems: list[Problem]) -> list[Problem]:
    """Add suggestions, and merge the missing keys of each object unless a slip explains them."""
    meant = {
        (*problem.steps[:-1], closest(problem.word, problem.choices))
        for problem in problems
        if problem.kind is Kind.KEY
    }
    summary = []
    lacking: dict[Steps, list[Problem]] = defaultdict(list)
    for problem in problems:
        owner = problem.steps[:-1]
        if problem.kind is not Kind.MISSING:
            summary.append(_with_suggestion(problem))
        elif not any((*owner, key) in meant for key in problem.choices):
            lacking[owner].append(problem)
    for owner, group in lacking.items():
        needs = [" or ".join(map(quote, problem.choices)) for problem in group]
        what = subject(owner) if owner else "the file"
        summary.append(Problem(f"{what} needs {', and '.join(needs)}", owner))
    return summary


def _with_suggestion(problem: Problem) -> Problem:
    if not problem.choices:
        return problem
    return replace(problem, message=f"{problem.message}; {suggest(problem.word, problem.choices)}")
