"""The detector service: pixels in, boxes out."""
