"""The simulation. Orders go in; frames and events come out."""
