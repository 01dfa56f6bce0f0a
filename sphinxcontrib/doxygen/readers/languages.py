"""The language of a source file, for entities whose own is not recorded."""

_BY_EXTENSION = {
    extension: language
    for language, extensions in {
        "Python": "py pyw pyi",
        "Java": "java",
        "C#": "cs",
        "Fortran": "f for f90 f95 f03 f08 f18",
        "Objective-C": "m mm",
        "PHP": "php php4 php5 phtml",
        "JavaScript": "js",
        "D": "d",
        "IDL": "idl odl ddl",
        "VHDL": "vhd vhdl",
    }.items()
    for extension in extensions.split()
}


def language_of(path: str) -> str:
    return _BY_EXTENSION.get(path.rpartition(".")[2].lower(), "C++")
