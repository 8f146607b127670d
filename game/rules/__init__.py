"""The tabletop rules, as pure functions of a situation, a rulebook and dice.

An action changes nothing: it returns a `Result` for the caller to apply. Beside it stands a
`why_not_...` function, which needs no dice, and which the action assumes has been asked.
"""
