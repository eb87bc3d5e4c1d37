"""The generated gRPC stubs. Change `protos/`, then run `make stubs`."""
