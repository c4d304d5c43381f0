"""Compile each problem's kernel. Without a C compiler the install still succeeds."""

from pathlib import Path

from Cython.Build import cythonize
from setuptools import Extension, setup

# kernel.py is built as _kernel, so that importing it can never pick up the uncompiled source.
kernels = cythonize(
    [
        Extension(f"gridwalk.problems.{source.parent.name}._kernel", [source.as_posix()])
        for source in sorted(Path("src/gridwalk/problems").glob("*/kernel.py"))
    ],
    build_dir="build/cython",
    include_path=["src"],
    compiler_directives={
        "language_level": 3,
        "boundscheck": False,
        "wraparound": False,
        "cdivision": True,
        "auto_pickle": False,
    },
)
for kernel in kernels:
    kernel.optional = True  # cythonize drops this flag if it is set beforehand

setup(ext_modules=kernels)
