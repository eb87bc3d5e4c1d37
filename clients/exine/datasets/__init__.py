"""Read a lab's training data as it is, and turn it into samples for the trainer."""
