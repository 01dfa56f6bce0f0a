project = "Chime"
author = copyright = "The Chime developers"
release = "2.0"
extensions = ["sphinxcontrib.doxygen"]
exclude_patterns = ["_build"]
templates_path = ["_templates"]
html_theme = "furo"
html_title = "Chime"
numfig = True

doxygen_projects = {
    "chime": {
        "path": "doxygen/cpp",
        "api": "api",
        "page_names": "readable",
        "tag_file": "chime.tag",
        "compile_commands": "library/compile_commands.json",
        "history": {"1.0": "releases/1.0.tag", "1.1": "releases/1.1.tag"},
    },
    "chime-c": {"path": "doxygen/c", "compile_commands": "library/compile_commands.json"},
}
doxygen_default_project = "chime"
doxygen_warn_unshown = True
