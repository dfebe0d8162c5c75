"""A fix as changes to just the words that differ, and where those words stand in the writer's file."""
