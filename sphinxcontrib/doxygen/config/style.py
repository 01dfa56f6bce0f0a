"""What the settings say of every entry."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum, auto


class Convention(Enum):
    """What a tool that we replace does differently. Its settings turn these on."""

    WHOLE_FILES = auto()  # A file shows its includes and all private members, and is no line of the local contents.
    CHOICES_REACH_INWARDS = auto()  # Options that choose members apply to the classes inside too.
    GROUP_TEXT_ALWAYS = auto()  # The text of a member group is shown even if none of its members is.
    CLASSES_FIRST = auto()  # doxygenindex has classes before namespaces, and has directories too.
    FLAT_CONTENT = auto()  # :content-only: qualifies each member of a namespace, and leaves inner namespaces out.
    MORE_NAMES = auto()  # C symbols are named in the cpp domain too, and labels keep their case.
    FIELDS_LAST = auto()  # Parameters and return values are one list after the text, wherever the comment has them.
    OWN_MEMBER_ORDER = auto()  # A list in :members: only chooses members, and :members-only: shows no titles of sets.
    FULL_NAMES_OF_SCOPES = auto()  # The contents give a class or namespace its full name, and a member its short one.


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
    conventions: frozenset[Convention] = frozenset()
    section_class: str = ""  # One more CSS class for a section of members, and with "-title" for its heading.
    section_id_prefix: str = ""  # With `domain_anchors`, such a heading has an id that begins so.
    release: str = ""  # The name of the current one.
    unknown_domain_patterns: tuple[str, ...] = ()  # The members in these files are also named without their scopes.
    translatable: bool = False  # Comments are being extracted or translated.

    def follows(self, convention: Convention) -> bool:
        return convention in self.conventions
