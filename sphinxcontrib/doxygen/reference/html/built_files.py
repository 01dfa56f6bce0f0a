"""What the reference leaves in the output folder. Sphinx itself never removes a file there."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from html import escape
from pathlib import Path

from sphinx.builders import Builder
from sphinx.builders.html import StandaloneHTMLBuilder

from ...environment.staleness import StateFile
from ...links.domain import DoxygenDomain
from ...links.hrefs import href
from ...links.resolver import Target
from ...log import warn
from ...messages import _
from ...model.problems import Problem, Subtype
from ...storage.cache import digest

# The script keeps the reader's fragment, unless it is that of one of Exhale's own headings.
_PAGE = """\
<!DOCTYPE html>
<html lang="{language}">
<head>
<meta charset="utf-8">
<meta name="robots" content="noindex">
<title>{title}</title>
<link rel="canonical" href="{address}">
<script>
const to = new URL(document.querySelector("link").href);
if (location.hash && !/^#exhale-|-documentation$/.test(location.hash)) to.hash = location.hash;
location.replace(to);
</script>
<meta http-equiv="refresh" content="0; url={address}">
</head>
<body><p role="main">{moved} <a href="{address}">{title}</a></p></body>
</html>
"""


def write_extra_files(builder: StandaloneHTMLBuilder, files: Mapping[Path, str], written: Iterable[Path]) -> None:
    """Files that are no documents, beside those already `written`.

    The last build's others go, unless a page has taken their place.
    """
    folder = Path(builder.outdir)
    state = DoxygenDomain.of(builder.env).session.folder / f"extra-{digest(builder.name, str(folder))[:8]}"
    record = StateFile(state, list[str])
    names = {path.relative_to(folder).as_posix() for path in (*files, *written)}
    if gone := {folder / name for name in record.load() if name not in names}:
        for path in gone - {Path(builder.get_outfilename(docname)) for docname in builder.env.all_docs}:
            delete_built_file(path)
    record.save(sorted(names))
    for path, text in files.items():
        try:
            if not path.is_file() or path.read_bytes() != text.encode():
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_bytes(text.encode())
        except OSError as error:
            warn(Problem(Subtype.SITE, f"cannot write {path} ({error.strerror})"))


def delete_built_pages(builder: Builder, docnames: Iterable[str]) -> None:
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
            delete_built_file(path)


def delete_built_file(path: Path) -> None:
    """With its folder, if nothing else is in it."""
    with suppress(OSError):
        path.unlink()
        path.parent.rmdir()


def redirect_files(builder: StandaloneHTMLBuilder, targets: Mapping[str, Target]) -> dict[Path, str]:
    """`targets` are by the old document's name."""
    return {
        Path(builder.get_outfilename(old)): _PAGE.format(
            language=escape(builder.config.language),
            title=escape(target.title or target.docname),
            address=escape(href(builder, old, target)),
            moved=escape(_("This page has moved:")),
        )
        for old, target in targets.items()
    }
