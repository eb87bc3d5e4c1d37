"""The kinds of picture that a model can be taught. One that knows one is blind to the others."""

from typing import Literal

Modality = Literal["optical", "hologram", "raw-hologram"]

IN_WORDS: dict[Modality, str] = {
    "optical": "optical images",
    "hologram": "reconstructed holograms",
    "raw-hologram": "raw holograms",
}
