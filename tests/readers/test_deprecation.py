import pytest

from sphinxcontrib.doxygen.model.entities import Member, has_deprecating_attribute
from sphinxcontrib.doxygen.model.kinds import Kind


@pytest.mark.parametrize(
    ("written", "deprecates"),
    [
        ("[[gnu::deprecated]]", True),
        ("__attribute__((__deprecated__))", True),
        ("__attribute__((unused, deprecated))", True),
        ("CHIME_DEPRECATED", True),
        ("CHIME_NOT_DEPRECATED", False),
        ("__attribute__((deprecated_later))", False),
    ],
)
def test_each_spelling_of_the_attribute_counts(written, deprecates):
    member = Member(id="f", kind=Kind.FUNCTION, name="f", specifiers=(written,))
    assert has_deprecating_attribute(member) is deprecates
