project = "Chime"
author = copyright = "The Chime developers"
extensions = ["sphinxcontrib.doxygen"]
exclude_patterns = ["_build"]
html_theme = "furo"
html_title = "Chime"
numfig = True

doxygen_projects = {
    "chime": {"path": "doxygen/cpp", "api": "api"},
    "chime-c": "doxygen/c",
}
doxygen_default_project = "chime"
