from __future__ import annotations

from gridwalk.programs.languages.shared.build import Build
from gridwalk.programs.languages.shared.linking import MICROSOFT_STACK, stack_flags
from gridwalk.programs.launch import Launch
from gridwalk.programs.tools import find_tool, locate

_EDITIONS = ("2021", "2018", "2024", "2015")
# It must panic where the optimised build does, in which numbers wrap round.
_WITH_LINES = ("-g", "-Cdebug-assertions=off", "-Coverflow-checks=off")


def compiler() -> tuple[str, str]:
    return find_tool(["rustc"], "Rust (rustup; Debian: apt install rustc)", "-vV")


def launch(build: Build) -> Launch:
    rustc, version = compiler()
    if build.options.sandbox:  # rustup's stand-in needs the home folder to find the real one
        sysroot = find_tool([rustc], "Rust", "--print", "sysroot")[1]
        rustc = locate("rustc", [f"{sysroot}/bin"]) or rustc
    linking = [MICROSOFT_STACK] if "msvc" in version else stack_flags()
    flags = [*(_WITH_LINES if build.checked else ["-O"]), *(f"-Clink-arg={x}" for x in linking)]
    files = [build.copy("solution.rs"), "-o", build.binary.name]
    build.compile_any({each: [rustc, f"--edition={each}", *flags, *files] for each in _EDITIONS})
    return Launch([str(build.binary)], {"RUST_BACKTRACE": "1"} if build.checked else {})
