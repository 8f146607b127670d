"""The tournament: its ladder, and a bout in the lists."""
