"""What Doxygen shows."""

from msgspec import Struct


class Extraction(Struct, frozen=True):
    """Which private members Doxygen's own pages show. Its XML holds them all."""

    private: bool = False  # EXTRACT_PRIVATE
    private_virtual: bool = False  # EXTRACT_PRIV_VIRTUAL


EVERYTHING = Extraction(private=True)
