"""Declarations in the syntax of C and C++, which also serves for languages that have none of their own here."""

import re
from dataclasses import dataclass

from ...model.entities import Compound, Entity, Member, Param, Relation
from ...model.graph import Verb
from ...model.kinds import CLASS_KINDS, Kind
from ...model.names import split_template
from ...model.text import Linked, Ref, cut, linked, plain
from ..context import Context
from ..entry_data import has_long_initializer
from ..nodes import PARAMETER, TEMPLATE_PARAMETER, Token
from .hidden_macros import without_macros
from .tokens import Code

_ROLES = {Kind.SIGNAL: "Q_SIGNAL", Kind.SLOT: "Q_SLOT", Kind.PROPERTY: "property", Kind.EVENT: "event"}
_DEFINITION = re.compile(r"=\s*(?:0|default|delete(?:\s*\(.*\))?)$")


@dataclass
class CFamily:
    code: Code
    context: Context
    name: list[Token]  # With its scope, where that is shown.
    in_class: bool

    def write(self, entity: Entity) -> None:
        entity = without_macros(entity, self.context.project.config.hide_macros)
        if isinstance(entity, Compound):
            self.concept(entity) if entity.kind == Kind.CONCEPT else self.compound(entity)
        elif isinstance(entity, Member):
            writers = {Kind.DEFINE: self.macro, Kind.ENUM: self.enum, Kind.ENUMVALUE: self.enumerator}
            writers.get(entity.kind, self.member)(entity)

    def write_name(self) -> None:
        self.code.tokens += self.name
        style, name, link = self.name[-1] if self.name else ("", "", None)
        if link is None and name.endswith(">") and (template := split_template(name)[0]) != name:
            # As in Sphinx's own entries, the arguments of a specialisation follow its name, and are links.
            self.code.tokens[-1] = style, template, None
            self.code.type((name.removeprefix(template),))

    def compound(self, compound: Compound) -> None:
        self.template_line(compound)
        self.code.keywords(*(word for word in compound.specifiers if word not in {"final", "abstract"}), compound.kind)
        if compound.anonymous and compound.name:
            self.code.sign("{...}").space()
        self.write_name()
        if "final" in compound.specifiers:
            self.code.space().add(("k", "final", None))
        self.bases(compound)

    def bases(self, compound: Compound) -> None:
        if bases := direct_bases(compound):
            self.code.space().sign(":").space().each(bases, self.base)

    def base(self, base: Relation) -> None:
        self.code.keywords(base.access, "virtual" if base.virtual else "").type(base_name(base))

    def concept(self, concept: Compound) -> None:
        self.template_line(concept)
        self.code.keywords("concept")
        self.write_name()
        self.value(concept, "=")

    def member(self, member: Member) -> None:
        self.template_line(member)
        self.code.keywords(*self.specifiers(member))
        if "using" in member.specifiers:
            self.write_name()
            self.code.space().sign("=").space().type((*member.type, *member.after))
            return
        self.code.type(member.type).before_name()
        self.write_name()
        if member.params is not None:
            self.code.parameters(member.params, self.param)
        after = member.after
        if member.requires and not _has_leading_constraint(member):
            definition = _DEFINITION.search(plain(after))
            end = definition.start() if definition else len(plain(after))
            after = linked((*cut(after, 0, end), " requires ", *member.requires, " ", *cut(after, end)))
        self.after(after, apart=member.params is not None)
        self.value(member)

    def specifiers(self, member: Member) -> list[str]:
        """Doxygen adds ``inline`` and ``virtual`` where the language implies them."""
        after = plain(member.after)
        implied = {"inline": self.in_class, "virtual": "override" in after or "final" in after}
        return [_ROLES.get(member.kind, ""), *(word for word in member.specifiers if not implied.get(word))]

    def param(self, param: Param) -> None:
        self._declared(param, PARAMETER)

    def template_param(self, param: Param) -> None:
        self._declared(param, TEMPLATE_PARAMETER)

    def _declared(self, param: Param, style: str) -> None:
        self.code.type(param.type)
        if param.name:
            (self.code.before_name() if param.type else self.code).word(param.name, style)
        self.after(param.after, apart=False)
        if param.default:
            self.code.space().sign("=").space().expression(param.default)

    def after(self, text: Linked, *, apart: bool) -> None:
        opening = plain(text)[:1]
        if opening and opening != ")" and (apart or opening not in "[("):
            self.code.space()
        self.code.type(text)

    def template_line(self, entity: Entity) -> None:
        if entity.templates is not None:
            self.code.add(("k", "template", None))
            self.template_parameters(entity.templates)
            if _has_leading_constraint(entity):
                self.code.keywords("requires").type(entity.requires)
            self.code.new_line()

    def template_parameters(self, params: tuple[Param, ...]) -> None:
        self.code.sign("<").each(params, self.template_param).sign(">")

    def macro(self, macro: Member) -> None:
        self.write_name()
        if macro.params is not None:
            self.code.parameters(macro.params, lambda param: self.code.word(plain(param.type) + param.name))
        if self.context.style.macro_bodies and macro.initializer and not has_long_initializer(macro):
            body = (part.replace("\\\n", " ") if isinstance(part, str) else part for part in macro.initializer)
            self.code.space().expression(linked(body))

    def enum(self, enum: Member) -> None:
        self.code.keywords("typedef" if "typedef" in enum.specifiers else "", "enum")
        if "class" in enum.specifiers:
            self.code.keywords("class")
        self.write_name()
        if enum.type:
            self.code.space().sign(":").space().type(enum.type)

    def enumerator(self, enumerator: Member) -> None:
        self.code.keywords("enumerator")
        self.write_name()
        if self.context.style.enumerator_values:
            self.value(enumerator)

    def value(self, entity: Entity, sign: str = "") -> None:
        """Write the initializer. A long one is left to a code block below the signature."""
        text = entity.initializer
        if plain(text).startswith("="):
            sign, text = "=", cut(text, 1)
        if text and not has_long_initializer(entity):
            (self.code.space().sign(sign).space() if sign else self.code).expression(text)


def _has_leading_constraint(entity: Entity) -> bool:
    """Doxygen does not say where ``requires`` stood. One that names a parameter can only follow the parameters."""
    if not entity.requires or entity.templates is None:
        return False
    # A requires-expression has its own parameters.
    if not isinstance(entity, Member) or "requires" in plain(entity.requires):
        return True
    words = set(re.findall(r"(?<![\w.:])\w+", plain(entity.requires)))
    return not any(param.name in words for param in entity.params or ())


def direct_bases(compound: Compound) -> list[Relation]:
    if compound.kind not in CLASS_KINDS:
        return []
    return [relation for relation in compound.relations if relation.verb is Verb.INHERITS and not relation.indirect]


def base_name(base: Relation) -> Linked:
    """Only the template's name is the link, so that its arguments can have their own."""
    name, bracket, arguments = base.target.text.partition("<")
    if not (base.target.id or base.target.url):
        return (base.target.text,)
    if not name or not arguments.endswith(">"):
        return (base.target,)
    return Ref(name, base.target.id, base.target.tagfile, base.target.url), bracket + arguments
