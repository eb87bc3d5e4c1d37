"""One reader for each format of labels. None of them opens an image."""
