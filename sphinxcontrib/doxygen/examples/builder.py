"""The ``doxygen-examples`` builder."""

from sphinx.builders import Builder


class ExamplesBuilder(Builder):
    name = "doxygen-examples"
