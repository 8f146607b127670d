"""What is kept: saves, replays, the timeline of a battle, and small documents."""
