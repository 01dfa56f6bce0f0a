"""What the settings say of every entry."""

from collections.abc import Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Style:
    """What the settings say of every entry."""

    macro_bodies: bool = True
    enumerator_values: bool = True
    includes: bool = True
    parameters_first: bool = False
    line_lengths: Mapping[str, int | None] = field(default_factory=dict)  # By domain.
    parents_in_contents: str | None = "domain"  # As toc_object_entries_show_parents. None keeps entries out.
    function_parentheses: bool = True
    attribute_words: frozenset[str] = frozenset()  # Names that are neither types nor values.
    domain_anchors: bool = False
    like_breathe: bool = False  # The project has Breathe's settings, so we show and name what Breathe did.
    release: str = ""  # The name of the current one.
    unknown_domain_patterns: tuple[str, ...] = ()  # Breathe declares the members in these files outside their scopes.
    translatable: bool = False  # Comments are being extracted or translated.
