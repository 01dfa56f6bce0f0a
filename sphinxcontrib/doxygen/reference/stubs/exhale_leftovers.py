"""Recognising the files that Exhale wrote into its folder. They are neither read nor changed."""

import re
from pathlib import Path

from ...config.projects import ApiConfig

# Its label, and then its title or its directive.
_PAGE = re.compile(
    r"^\.\. _(?:exhale_\w+_\S+:\n\n(?:Template )?(?:Class|Struct|Union|Enum|Function|Typedef|Variable|Define) "
    r"|namespace_\S+:\n\nNamespace |dir_\S+:\n\n+Directory |file_\S+:\n\nFile "
    r"|program_listing_file_\S+:\n\nProgram Listing for File "
    r"|page_\S+:\n\n(?s:.*)\n\.\. doxygenpage:: )",
    re.MULTILINE,
)
_ROOT = re.compile(r"^\.\. include:: \S+\.rst(\.include)?$", re.MULTILINE)


def is_exhales(path: Path, text: str, api: ApiConfig) -> bool:
    """`text` is how the file begins."""
    if path.name == f"{api.root}.rst":
        # Exhale overwrote this file at each build, so the user cannot have kept anything in it.
        return not api.has_own_root and _ROOT.search(path.read_text("utf-8", errors="replace")) is not None
    # Before 0.3, its include files ended in ".rst".
    fixed_names = {name for file in api.include_files for name in (file.name, file.name.removesuffix(".include"))}
    return path.name in {*fixed_names, f"{api.orphan_list}.rst"} or _PAGE.search(text) is not None
