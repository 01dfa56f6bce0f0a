"""Declarations in C, Python, Java, C#, PHP, Fortran, Objective-C and VHDL."""

from msgspec.structs import replace

from ...model.entities import Compound, Entity, Member, Param, Relation
from ...model.kinds import CLASS_KINDS, Kind
from ...model.text import cut, plain
from .syntax import CFamily, base_name, direct_bases


class C(CFamily):
    def bases(self, compound: Compound) -> None:
        """C has no base clause, so what ``\\extends`` names is a note below the description."""


class Python(CFamily):
    def compound(self, compound: Compound) -> None:
        self.code.keywords("module" if compound.kind == Kind.NAMESPACE else "class")
        self.write_name()
        if bases := direct_bases(compound):
            self.code.parameters(bases, self.base)

    def base(self, base: Relation) -> None:
        self.code.type(base_name(base))

    def member(self, member: Member) -> None:
        if member.params is not None:
            self.code.keywords("static" if "static" in member.specifiers else "", "def")
        self.write_name()
        if member.params is not None:
            self.code.parameters(member.params, self.param)
        # Older versions give "def" as the type of a function that has none.
        if plain(member.type) not in {"", "def"}:
            self.code.sign(": " if member.params is None else " -> ").type(member.type)
        self.value(member)

    def param(self, param: Param) -> None:
        self.code.word(param.name)
        if param.type:
            self.code.sign(": " if param.name else "").type(param.type)
        if param.default:
            self.code.sign(" = " if param.type else "=").expression(param.default)


class Java(CFamily):
    namespace_keyword = "package"

    def compound(self, compound: Compound) -> None:
        if compound.kind in CLASS_KINDS:
            keyword = "" if "enum" in compound.specifiers else compound.kind
            self.code.keywords(self.access(compound), *compound.specifiers, keyword)
        else:
            self.code.keywords(self.namespace_keyword)
        self.write_name()
        if compound.templates:
            self.template_parameters(compound.templates)
        self.bases(compound)

    def bases(self, compound: Compound) -> None:
        bases = direct_bases(compound)
        implemented = [base for base in bases if compound.kind != Kind.INTERFACE and self.is_interface(base)]
        for keyword, listed in (("extends", [b for b in bases if b not in implemented]), ("implements", implemented)):
            if listed:
                self.code.keywords(keyword).each(listed, self.base)

    def base(self, base: Relation) -> None:
        self.code.type(base_name(base))

    def is_interface(self, base: Relation) -> bool:
        info = self.context.info(base.target.id)
        return info is not None and info.kind == Kind.INTERFACE

    def template_line(self, entity: Entity) -> None:
        """A generic method's parameters are already in its type or its name."""

    def specifiers(self, member: Member) -> list[str]:
        role = "event" if member.kind == Kind.EVENT else ""
        return [self.access(member), *(word for word in member.specifiers if word != "inline"), role]

    def access(self, entity: Entity) -> str:
        return "" if entity.access == "package" else entity.access


class CSharp(Java):
    namespace_keyword = "namespace"

    def bases(self, compound: Compound) -> None:
        if bases := direct_bases(compound):
            self.code.space().sign(":").space().each(bases, self.base)

    def access(self, entity: Entity) -> str:
        return "internal" if entity.access == "package" else entity.access


class Php(Java):
    namespace_keyword = "namespace"

    def access(self, entity: Entity) -> str:
        return entity.access if isinstance(entity, Member) and self.in_class else ""

    def member(self, member: Member) -> None:
        modifiers = [word for word in ("abstract", "final") if word in member.specifiers]
        self.code.keywords(*modifiers, self.access(member), "static" if "static" in member.specifiers else "")
        if member.params is None:
            self.code.type(member.type).space()
            self.write_name()
            self.value(member, "=")
            return
        returns_reference = plain(member.type) == "&"
        self.code.keywords("function").sign("&" if returns_reference else "")
        self.write_name()
        self.code.parameters(member.params, self.param)
        if member.type and not returns_reference:
            self.code.sign(": ").type(member.type)

    def param(self, param: Param) -> None:
        spelling = plain(param.type)
        end = len(spelling.rstrip("&. "))
        self.code.type(cut(param.type, 0, end)).space().sign(spelling[end:].replace(" ", "")).word(param.name)
        if param.default:
            self.code.space().sign("=").space().expression(param.default)


class Vhdl(CFamily):
    """Doxygen does not tell a signal from a constant, so neither has a keyword."""

    def compound(self, compound: Compound) -> None:
        self.code.keywords(*compound.specifiers or ["package" if compound.kind == Kind.NAMESPACE else "entity"])
        style, name, link = self.name[-1]
        if "architecture" in compound.specifiers:
            self.code.add((style, name, link)).keywords("of").type((compound.scope,))
        elif "package body" in compound.specifiers:
            self.code.add((style, name.removeprefix("_"), link))
        else:
            self.write_name()

    def member(self, member: Member) -> None:
        if "process" in member.specifiers:
            self.write_name()
            self.code.space().sign(":").space().add(("k", "process", None))
        else:
            self.code.keywords(*member.specifiers)
            self.write_name()
        if member.params:
            self.code.parameters(member.params, self.param)
        if member.type and member.params is None and "type" not in member.specifiers:
            self.code.space().sign(":").space().expression(member.type)
        elif member.type:
            self.code.keywords("is" if member.params is None else "return").expression(member.type)
        self.value(member, ":=")


class Fortran(CFamily):
    def compound(self, compound: Compound) -> None:
        self.code.keywords({Kind.NAMESPACE: "module", Kind.STRUCT: "type"}.get(compound.kind, compound.kind))
        for base in direct_bases(compound):
            self.code.keywords("extends").sign("(").type(base_name(base)).sign(")").space().sign("::").space()
        self.write_name()

    def member(self, member: Member) -> None:
        self.code.type(member.type).space()
        if member.params is None:
            self.code.sign("::").space()
            self.write_name()
            self.code.expression(member.after)
            self.value(member)
            return
        self.write_name()
        self.code.parameters(member.params, lambda param: self.code.word(param.name))
        for param in member.params:
            if param.type and plain(param.type) != param.name:
                self.code.new_line().type(param.type).space().sign("::").space().word(param.name).expression(
                    param.after
                )


class ObjectiveC(CFamily):
    def compound(self, compound: Compound) -> None:
        if compound.kind not in {Kind.CLASS, Kind.INTERFACE, Kind.PROTOCOL, Kind.CATEGORY}:
            super().compound(compound)
            return
        self.code.keywords("@protocol" if compound.kind == Kind.PROTOCOL else "@interface")
        self.write_name()
        protocols = [base.target for base in direct_bases(compound) if base.target.text.startswith("<")]
        for base in direct_bases(compound):
            if base.target not in protocols:
                self.code.space().sign(": ").type(base_name(base))
        if protocols:
            names = [(replace(protocol, text=protocol.text.strip("<> ")),) for protocol in protocols]
            self.code.space().sign("<").each(names, self.code.type).sign(">")

    def member(self, member: Member) -> None:
        self.code.keywords("@optional" if "optional" in member.specifiers else "")
        if member.kind == Kind.PROPERTY:
            self.code.keywords("@property")
            if member.attributes:
                self.code.sign("(").each(member.attributes, self.code.word).sign(")").space()
        if member.params is None or not self.in_class:
            super().member(member)
            return
        self.code.sign("+ (" if "static" in member.specifiers else "- (").type(member.type).sign(")")
        *scope, (style, selector, link) = self.name
        keywords = selector.split(":")
        self.code.tokens += scope
        if not member.params:
            self.code.add((style, selector, link))
        for position, param in enumerate(member.params):
            if "..." in {plain(param.type), param.name}:
                self.code.sign(", ...")
                continue
            keyword = keywords[position] if position < len(keywords) else ""
            (self.code.space() if position else self.code).add((style, f"{keyword}:", link))
            self.code.sign("(").type((*param.type, *param.after)).sign(")").word(param.name)

    def specifiers(self, member: Member) -> list[str]:
        return [] if member.kind == Kind.PROPERTY else super().specifiers(member)


SYNTAXES: dict[str, type[CFamily]] = {
    "C": C,
    "Python": Python,
    "Java": Java,
    "C#": CSharp,
    "PHP": Php,
    "VHDL": Vhdl,
    "Fortran": Fortran,
    "Objective-C": ObjectiveC,
}
