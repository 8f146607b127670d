"""The computer player: frames in, orders out. It remembers nothing, so no save need hold it."""
