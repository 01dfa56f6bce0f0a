"""Giving Doxygen the headers as a compiler reads them, with no compiler."""
