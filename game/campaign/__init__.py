"""What lasts longer than a battle, or comes before one: the company, the lists, quick battles."""
