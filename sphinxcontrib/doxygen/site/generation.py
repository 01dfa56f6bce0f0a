"""Bringing the stubs of every generated reference up to date."""

from collections.abc import Iterable
from pathlib import Path

from sphinx.builders import Builder
from sphinx.builders.html import StandaloneHTMLBuilder
from sphinx.errors import ConfigError

from ..model.problems import Problem, Subtype
from ..state.log import warn
from ..state.session import Session
from .plan import Plan, plan_of
from .stubs import stub_text, sync_folder


def plans(session: Session) -> list[Plan]:
    return [plan_of(session.project(name)) for name, config in session.settings.projects.items() if config.api]


def write_stubs(session: Session) -> None:
    suffixes = session.config.source_suffix
    for name, config in session.settings.projects.items():
        if config.api is None:
            continue
        suffix = next((suffix for suffix, kind in suffixes.items() if kind in {None, "restructuredtext"}), None)
        if suffix is None:
            raise ConfigError("a generated reference needs '.rst' in source_suffix")
        plan, folder = plan_of(session.project(name)), session.source_folder / config.api.folder
        wanted = {
            docname.removeprefix(f"{config.api.folder}/") + suffix: stub_text(
                name, is_orphan=page is plan.root and config.api.is_orphan
            )
            for docname, page in plan.pages.items()
        }
        try:
            sync_folder(folder, wanted, suffixes)
        except OSError as error:
            warn(Problem(Subtype.SITE, f"cannot write the generated reference to {folder} ({error.strerror})"))


def delete_built_pages(builder: Builder, docnames: Iterable[str]) -> None:
    """Sphinx leaves the output of a removed document behind."""
    for docname in docnames:
        built = [Path(builder.doctreedir, f"{docname}.doctree")]
        if isinstance(builder, StandaloneHTMLBuilder) and builder.name != "singlehtml":
            built.append(Path(builder.get_outfilename(docname)))
            suffix = builder.config.html_sourcelink_suffix
            built += (
                Path(builder.outdir, "_sources", docname + source + suffix) for source in builder.config.source_suffix
            )
        elif suffix := getattr(builder, "out_suffix", ""):
            built.append(Path(builder.outdir, docname + suffix))
        for path in built:
            path.unlink(missing_ok=True)
            if builder.name == "dirhtml" and path.parent.is_dir() and not any(path.parent.iterdir()):
                path.parent.rmdir()
