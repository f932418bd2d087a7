"""What a state is worth: a general solver, faster ones, and estimates where none is exact."""
