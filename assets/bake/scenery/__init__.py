"""Models of what stands on a field, and the sheets baked from them: one for each season."""
