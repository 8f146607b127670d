"""The `unhorsed` command."""
