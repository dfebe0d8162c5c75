"""Works out a total, an average, a count or a ranking over the rows of a table that a claim names."""
