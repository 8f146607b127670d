"""The tabletop rules, as pure functions of a situation and dice."""
