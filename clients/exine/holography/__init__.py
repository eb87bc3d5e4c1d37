"""Lensless holograms: the instrument, the physics, and the client of the registration service."""
