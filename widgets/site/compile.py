"""Runs under Pyodide at build time. Compiling in the browser would double the start-up time.

Only the modules that the first screen imports are compiled, since bytecode is larger than source.
"""

import marshal
import sys
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from zipfile import ZipFile, ZipInfo

WORK = Path("/work")
# PEP 552: bytecode that is never checked against a source file.
_HEADER = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)
# What the site has no use for: tools for terminals, debugging, mail and servers, and the
# pure-Python twins of built-in modules.
_UNUSED = (
    *("_pyrepl/", "curses/", "argparse.", "optparse.", "pydoc", "unittest/", "doctest."),
    *("pdb.", "bdb.", "profile.", "pstats.", "trace.", "pickletools.", "modulefinder."),
    *("mailbox.", "imaplib.", "smtplib.", "poplib.", "ftplib.", "xmlrpc/", "wsgiref/"),
    *("http/server.", "http/cookiejar.", "socketserver.", "multiprocessing/", "dbm/"),
    *("logging/handlers.", "logging/config.", "asyncio/windows_", "plistlib.", "wave."),
    *("_pydecimal.", "_pydatetime.", "_pyio."),
)


def _write(target: str, sources: dict[str, bytes], root: str, imported: set[str]) -> None:
    """Uncompressed, because the build gzips the whole, which comes out smaller."""
    with ZipFile(WORK / "compiled" / target, "w") as archive:
        for name, content in sorted(sources.items()):
            if f"{root}/{name}" in imported:
                code = compile(content, name, "exec", dont_inherit=True, optimize=2)
                name, content = f"{name}c", _HEADER + marshal.dumps(code)
            archive.writestr(ZipInfo(name), content)


def main() -> None:
    root, stdlib = WORK / "python", next(each for each in sys.path if each.endswith(".zip"))
    sys.dont_write_bytecode = True
    sys.path.insert(0, str(root))
    import_module("tutor.app.static_site").answerer(root)('{"do": "hello", "value": ""}')
    imported = {str(getattr(module, "__file__", "")) for module in list(sys.modules.values())}
    own = {
        path.relative_to(root).as_posix(): path.read_bytes()
        for path in root.rglob("*")
        if path.is_file()
    }
    _write("tutor.zip", own, str(root), imported)
    with ZipFile(stdlib) as archive:
        _write(
            "python_stdlib.zip",
            {
                name: archive.read(name)
                for name in archive.namelist()
                if not name.startswith(_UNUSED)
            },
            stdlib,
            imported,
        )


if __name__ == "__main__":
    main()
