"""Builds that start early, are shared or are cheaper, and runs that are made in batches."""

import os
import signal
from contextlib import contextmanager

import psutil
import pytest

from gridwalk.debugging.repair.batch import Batch
from gridwalk.programs.languages.c.edits import C_EDITS
from gridwalk.programs.options import Options
from gridwalk.programs.runner import Change, CompileError, Limits
from gridwalk.programs.solution import SolutionFile
from gridwalk.programs.workspace import workspace
from tests.programs.test_watching import needs
from tests.support import started, wait_until

C = '#include <stdio.h>\nint main() { printf("%d", 1); }'


@contextmanager
def opened(path):
    with workspace() as space:
        yield SolutionFile(space, path, Limits(5, 512), Options())


def printed(solution, **change):
    return solution.build(Change(**change)).fresh.run("", seconds=5).stdout


def compilers_of(path):
    return [each for each in psutil.process_iter(["cwd"]) if str(path) in (each.info["cwd"] or "")]


@needs("gcc")
def test_a_prepared_build_goes_on_beside_another_and_ends_with_the_workspace(write, tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe.h")
    with opened(write("a.c", C)) as solution:
        solution.prepare(Change(f'#include "{pipe}"'))
        program = solution.build(Change())
        scratch = program.trace_file.parent
        wait_until(lambda: compilers_of(scratch))
        assert program.fresh.run("", seconds=5).stdout == "1"
        assert solution.build(Change()) is program
    assert not compilers_of(scratch)
    assert not scratch.exists()


@needs("gcc")
@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGKILL])
def test_a_signal_during_both_builds_leaves_nothing(number, write, tmp_path, monkeypatch):
    os.mkfifo(pipe := tmp_path / "pipe.h")
    (temporary := tmp_path / "temporary").mkdir()
    monkeypatch.setenv("TMPDIR", str(temporary))
    with started("debug", "dice", write("a.c", f'#include "{pipe}"')) as process:
        wait_until(lambda: len({each.info["cwd"] for each in compilers_of(temporary)}) == 2)
        process.send_signal(number)
        assert b"Traceback" not in process.communicate()[1]
    assert process.returncode == (130 if number == signal.SIGINT else -number)
    wait_until(lambda: not compilers_of(temporary) and not any(temporary.iterdir()))


@needs("gcc")
def test_a_copy_is_optimised_if_it_would_not_link_otherwise(write):
    source = "inline int one() { return 1; }\n" + C.replace(", 1", ", one()")
    with opened(write("a.c", source)) as solution:
        assert printed(solution, text=source, is_instrumented=True) == "1"


@needs("g++")
def test_a_copy_gets_a_rare_header_of_stdc_plus_plus(write):
    source = '#include <bits/stdc++.h>\nint main() { printf("%g", std::complex<float>(2).real()); }'
    with opened(write("a.cpp", source)) as solution:
        assert printed(solution, checked=True) == "2"
        assert printed(solution, text=source, is_instrumented=True) == "2"


@needs("javac")
def test_one_javac_serves_several_copies_and_names_the_faulty_line(write):
    frame = "class Main { public static void main(String[] a) {\nSystem.out.print(%s); } }"
    with opened(write("a.java", frame % 0)) as solution:

        def copy_prints(value):
            return printed(solution, text=frame % value, is_instrumented=True)

        assert copy_prints('"한".length()') == "1"
        with pytest.raises(CompileError, match=r"^a\.java:2: error"):
            copy_prints("unknown")
        assert copy_prints(2) == "2"
        commands = [each.cmdline() for each in psutil.Process().children(recursive=True)]
        assert sum("gridwalk.WarmServer$Javac" in each for each in commands) == 1


@needs("gcc")
def test_a_batch_gives_what_single_runs_do(write):
    main = """int calls, pipe;
    int main() {
        int variant = gridwalk_variant(), given = 0;
        scanf("%d", &given);
        while (variant == 2) gridwalk_variant();
        for (volatile int on = variant == 3; on;) {}
        printf(variant == 4 ? "%d %d\\n" : "%d %d", variant * given, ++calls);
        return variant == 5;
    }"""
    texts = [f"{variant} 1000\n7 한\n" for variant in range(7)]

    def seen(runner):
        runs = (runner.run(text, seconds=0.05) for text in texts)
        return [None if run.status else run.stdout for run in runs]

    with opened(write("a.c", C_EDITS.before + main)) as solution:
        runner = solution.build(Change()).warm
        batch = Batch(runner, 5, is_able=True)
        batch.run_ahead(texts, 0.05)
        assert seen(batch) == ["0 1", "7 1", None, None, "28 1\n", None, "42 1"]
        assert solution.runs == 1
        assert seen(batch) == seen(runner)
