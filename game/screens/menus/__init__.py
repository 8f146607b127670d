"""The screens before and after a battle."""
