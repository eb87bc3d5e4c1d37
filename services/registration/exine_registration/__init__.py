"""The registration service: hologram reconstruction, and alignment to the optical image."""
