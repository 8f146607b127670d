"""What stands on the field: trees, rocks, stakes, walls and props."""
