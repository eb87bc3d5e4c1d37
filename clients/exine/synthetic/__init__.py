"""Generated grains, debris and slides. Nothing made here is real pollen."""
