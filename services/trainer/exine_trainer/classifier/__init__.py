"""The MobileNetV3-Large species classifier."""
