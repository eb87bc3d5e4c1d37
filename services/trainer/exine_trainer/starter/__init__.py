"""The training images of the `starter` detector."""
