"""What passes: missiles, ropes, dust, splinters, words and firelight."""
