"""The classifier service: crops in, species out."""
