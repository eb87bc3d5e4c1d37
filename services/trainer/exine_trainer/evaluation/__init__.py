"""`exine evaluate`: scores from the served pipeline."""
