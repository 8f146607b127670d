"""The window: its screens, widgets and input."""
