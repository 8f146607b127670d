"""The campaign: its road, its camp, and the way back to them from a battle."""
