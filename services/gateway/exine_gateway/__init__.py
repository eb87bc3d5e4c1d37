"""The gateway service: the client's pipeline behind one call, for scanner software."""
