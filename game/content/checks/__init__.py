"""Finding the faults that no one model can see, since they take the whole level."""
