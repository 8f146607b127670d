"""The battle screen: its clock, its controls and what it draws over the field."""
