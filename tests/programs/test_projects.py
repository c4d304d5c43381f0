"""Programs of several files."""

import json
import pickle
from pathlib import PurePosixPath

import pytest

from gridwalk.judging.judge import judge_file
from gridwalk.judging.suite import suite
from gridwalk.programs.options import Options
from gridwalk.programs.projects import SUFFIXES, project_at, projects
from gridwalk.programs.sandbox import open_sandbox
from gridwalk.text import UserError
from tests.support import gridwalk

JAVA_MAIN = "public static void main(String[] a) { System.out.println(%s); }"
# The first file of each is the main one, and it uses all the others.
SEVERAL = {
    "python": {
        "main.py": "import heapq, solution as s\nfrom pkg import two\nK = 1\n"
        "if __name__ == '__main__': print(s.read() * two.TWO)",
        "solution.py": "from main import K\ndef read(): return int(input()) * K",
        "pkg/__init__.py": "",
        "pkg/two.py": "from .one import ONE\nTWO = 2 * ONE",
        "pkg/one.py": "ONE = 1 # 하나".encode("cp949"),
    },
    "python-own-queue": {
        "a.py": "from queue import Ring\nprint(Ring.size)",
        "queue.py": "class Ring: size = 42",
    },
    "java": {
        "src/app/Main.java": "package app; import lib.*;\n"
        f"public class Main {{ {JAVA_MAIN % 'Util.twice(Box.n)'} }}",
        "src/app/things.java": "package app; class Box { static int n = 21; }",
        "src/lib/util.java": "package lib; public class Util "
        "{ public static int twice(int n) { return 2 * n; } }",
    },
    "c": {
        "src/main.c": '#include <stdio.h>\n#include "Util.H"\n#include "..\\k.h"\nextern int n;\n'
        'int main() { printf("%d", same(twice(n)) * K); }',
        "include/util.h": "int twice(int);",
        "k.h": "#define K 1",
        "src/solution.c": "int n = 21;",
        "src/OPS.C": '#include "util.h"\nint twice(int new) { return 2 * new; }',
        "src/same.c": "int same(int n) { return n; }",
    },
    "c++": {
        "a.cpp": '#include <cstdio>\n#include "die.hpp"\n#include "one.cpp"\nextern "C" int two();'
        '\nint main() { std::printf("%d", Die(21).top * two() * one()); }',
        "die.hpp": "#pragma once\nstruct Die { int top; Die() {} Die(int); };",
        "die.cpp": '#include "die.hpp"\nDie::Die(int n) : top(n) {}',
        "one.cpp": "int one() { return 1; }",
        "two.c": "int two(void) { int class = 2; return class; }",
    },
    "script": {
        "app/a.js": 'console.log(require("./Lib").twice(require("../n")))',
        "app/lib/index.js": "exports.twice = n => 2 * n",
        "n.js": 'module.exports = +require("fs").readFileSync("dev/stdin", "utf8")',
    },
    "module": {"a.js": 'import{n}from"./n.js";console.log(n)', "n.js": "export const n = 42"},
    "rust": {
        "내 풀이.rs": 'mod solution; mod b { pub mod c; }\nfn main() { println!("{}", '
        "solution::d::N * b::c::N); }",
        "solution.rs": "pub mod d;",
        "solution/d.rs": "pub const N: i32 = 21;",
        "b/c/mod.rs": "pub const N: i32 = 2;",
    },
}


def held(files):
    return {
        PurePosixPath(name): text if isinstance(text, bytes) else text.encode()
        for name, text in files.items()
    }


def found(files):
    return [[str(path) for path, _ in each.files] for each in projects(held(files))]


@pytest.mark.parametrize("kind", SEVERAL)
def test_files_are_built_together_from_disk_and_from_memory(kind, double, write):
    files = held({f"kim/{name}": text for name, text in SEVERAL[kind].items()})
    [project] = projects({**files, PurePosixPath("kim/1.out"): b"42"})
    assert (project.main, dict(project.files)) == (next(iter(files)), files)
    assert {pickle.loads(pickle.dumps(project))} == {project}
    confined = judge_file(double, project, suite(double), Options(sandbox=open_sandbox([])))
    assert confined.verdict == "AC", confined.compiler_message or confined.failure

    main, *_ = [write(str(path), data) for path, data in files.items()]
    assert project_at(main) == project.rooted()
    assert judge_file(double, main, suite(double), Options()).verdict == "AC"


@pytest.mark.parametrize(
    "files",
    [
        {"a.py": "from queue import Queue", "queue.py": "class Queue: pass\nprint(input())"},
        {"a.py": "import heapq\nheapq.heappop", "heapq.py": "def solution(): pass"},
        {"a.py": "# import b\n'import b'", "b.py": ""},
        {"A.java": f"class A {{ {JAVA_MAIN % 'B.n'} }}", "B.java": f"class B {{ {JAVA_MAIN} }}"},
        {"A.java": "import java.util.Stack; class A { Stack s; }", "S.java": "class Stack {}"},
        {"A.java": "class A { class P {} P p; }", "P.java": "class P {}"},
        {"a.c": "int f(); int main() { f(); }", "b.c": "int f() {} int main() {}"},
        {"a.c": '#include "b.c"', "b.c": "int main() {}"},
        {"a.c": "int f(); int main() { f(); strlen(0); } int f() {}", "b.c": "f() {} strlen() {}"},
        {"a.cpp": "int main() { swap(a, b); }", "b.cpp": "void swap(int &a, int &b) {}"},
    ],
)
def test_a_neighbour_that_is_not_used_stays_apart(files):
    assert found(files) == [[name] for name in files]


def test_what_can_run_is_a_program_and_no_file_vanishes():
    dice = "def roll(): pass\nif __name__ == '__main__': roll()"
    assert found({"dice.py": dice, "t.py": "import dice"}) == [["dice.py"], ["t.py", "dice.py"]]
    assert found({"a.py": "import b", "b.py": "import a"}) == [["a.py", "b.py"]]
    assert found({"a.h": "", "a.txt": "", "a.c": "int n;"}) == [["a.c"]]
    assert {".h", ".hpp", ".py", ".java"} <= SUFFIXES


def test_a_compilers_own_headers_are_left_where_they_are():
    assert found({"bin/a.c": "#include <stdio.h>", "include/stdio.h": ""}) == [["bin/a.c"]]


def test_an_import_is_found_after_another_from():
    text = "def f(): yield from g\nimport b"
    assert found({"a.py": text, "b.py": ""}) == [["a.py", "b.py"]]


def test_only_sources_are_taken_along(write, tmp_path):
    (tmp_path / "link.h").symlink_to(write("1.out", "42"))
    main = write("a.c", '#include "1.out"\n#include "link.h"\nint main() {}')
    assert [str(path) for path, _ in project_at(main).files] == ["a.c"]


def test_a_path_cannot_lead_out_of_the_workspace(double):
    [project] = projects(held({"a.py": "print(42)"}))
    outside = (PurePosixPath("../../../b.py"), b"")
    with pytest.raises(UserError, match="cannot use a file"):
        judge_file(double, type(project)(project.main, (*project.files, outside)), [], Options())


def test_a_neighbour_with_the_name_of_a_library_class_does_no_harm(double, write):
    write("Stack.java", "class Stack {}")
    text = f"import java.util.*; class A {{ {JAVA_MAIN % 'new Stack<Integer>().push(42)'} }}"
    assert judge_file(double, write("A.java", text), suite(double), Options()).verdict == "AC"


def test_an_error_in_a_helper_names_it(double, write):
    write("util.h", "\nint n = ;")
    main = write("a.c", '#include "util.h"\nint main() {}')
    message = judge_file(double, main, suite(double), Options()).compiler_message
    assert message.startswith("In file included from a.c:1:\nutil.h:2:")


def test_a_folder_lists_no_helper_as_a_program(double, write, tmp_path):
    for name, text in SEVERAL["c"].items():
        write(f"work/{name}", text)
    done = gridwalk("judge", tmp_path / "double", tmp_path / "work", "--json")
    assert (done.returncode, json.loads(done.out)["verdict"]) == (0, "AC")
    assert done.err.count("part of another program") == 5
