"""Two releases side by side, and what their formats let us tell."""

from collections import Counter
from functools import cached_property

from ..model.kinds import Kind
from ..model.type_words import Words, adjusted, is_name
from .declarations import TEMPLATE_PARAMETER_LIKE, Declaration, Format, Listed, Release
from .lookup import Api, inline_namespaces

# A source that lists this much of a sort of symbol is taken to list that sort.
_SHARE_THAT_PROVES = 0.25
_UNDOCUMENTED = {Listed.UNDOCUMENTED_CLASS, Listed.UNDOCUMENTED_VALUE, Listed.UNDOCUMENTED_MEMBER}


class Sides:
    def __init__(self, old: Release, new: Release) -> None:
        inline = inline_namespaces(old) | inline_namespaces(new)
        self.old, self.new = Api(old, inline), Api(new, inline)
        self.has_tag_file = Format.TAG_FILE in (old.format, new.format)
        self.are_xml = old.format is new.format is Format.XML
        self.are_made_alike = (old.format, old.doxygen_version) == (new.format, new.doxygen_version)

    def old_would_list(self, new: Declaration) -> bool:
        """Whether its absence from the old release means that it was not there."""
        return new.listed in self._listed_in_old and (self.are_made_alike or not self.old.files_elsewhere(new))

    def new_would_list(self, old: Declaration) -> bool:
        return old.listed in self._listed_in_new and (self.are_made_alike or not self.new.files_elsewhere(old))

    def same_type(
        self, before: Words, after: Words, old: Declaration, new: Declaration, *, of_parameter: bool = False
    ) -> bool:
        """The old spelling may also be read in the new release, as the source of a caller will be."""
        if before == after:
            return True
        meant = [self.new.expanded(after, new), self.old.expanded(before, old), self.new.expanded(before, new)]
        if "<" in new.scope:
            # A specialisation may have got parameters for the arguments that were left to their defaults.
            more = {*self.new.template_parameters(new).values()} - {*self.old.template_parameters(old).values()}
            meant[0] = _without_arguments(meant[0], more)
        now, *readings = map(adjusted, meant) if of_parameter else meant
        return any(len(now) == len(reading) and all(map(self._same_word, reading, now)) for reading in readings)

    def _same_word(self, before: str, after: str) -> bool:
        shorter, longer = sorted((before, after), key=len)
        # A name that the release does not declare may come from a using-directive.
        if before == after or (is_name(shorter) and longer.endswith(f"::{shorter}")):
            return True
        # A tag file does not have the template parameters of functions.
        return self.has_tag_file and all(map(TEMPLATE_PARAMETER_LIKE.fullmatch, (before, after)))

    @cached_property
    def _listed_in_old(self) -> set[Listed]:
        return self._sorts_listed(self.old, self.new)

    @cached_property
    def _listed_in_new(self) -> set[Listed]:
        return self._sorts_listed(self.new, self.old)

    def _sorts_listed(self, api: Api, other: Api) -> set[Listed]:
        """Neither HTML nor a tag file records Doxygen's settings, so they are told from what the other side has."""
        if api.format is other.format or api.format is Format.XML:
            return set(Listed) if self.are_made_alike else set(Listed) - {Listed.UNRELIABLY}
        total: Counter[Listed] = Counter()
        found: Counter[Listed] = Counter()
        for declaration in other.release.declarations:
            # HTML has a page of source for a file that is not documented.
            is_telling = declaration.kind != Kind.FILE or api.format is Format.TAG_FILE
            # A name proves nothing if its overloads are of several sorts.
            is_telling &= len({namesake.listed for namesake in other.named(*other.place(declaration))}) == 1
            if declaration.is_api and is_telling:
                total[declaration.listed] += 1
                found[declaration.listed] += bool(api.named(*other.place(declaration)))
        size = len(api.release.declarations)
        sorts = {sort for sort in +found if found[sort] >= _SHARE_THAT_PROVES * min(total[sort], size)}
        if Listed.WITH_EXTRACT_ALL in sorts or (api.format is Format.TAG_FILE and Listed.UNDOCUMENTED_MEMBER in sorts):
            sorts |= {Listed.WITH_EXTRACT_ALL, *_UNDOCUMENTED}
        return (sorts | {Listed.ALWAYS}) - {Listed.UNRELIABLY}


def _without_arguments(words: Words, arguments: set[str]) -> Words:
    kept: list[str] = []
    for word in words:
        if word in arguments and kept[-1:] == [","]:
            kept.pop()
        else:
            kept.append(word)
    return tuple(kept)
