"""The YOLOv8s grain detector."""
