"""`exine experiment`: the experiment of arXiv 2512.08589, with rows for the default recipes."""
