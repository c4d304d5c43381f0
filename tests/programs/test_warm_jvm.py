"""A run in a warm JVM must look like a fresh one, and leave nothing for the next."""

import psutil
import pytest

from gridwalk.programs.options import Options
from gridwalk.programs.runner import Change, Limits
from gridwalk.programs.solution import SolutionFile
from gridwalk.programs.verdicts import Verdict
from gridwalk.programs.workspace import workspace
from gridwalk.text import UserError

LIMITS = Limits(5, 128)
# One program holds every case, chosen by its input, so each also runs after all the others.
CASES = {
    "statics": "System.out.println(++count + Inner.seen++);",
    "hangul": 'System.out.println("한글"); System.err.println("오류");',
    "exit": 'System.out.print("a"); System.exit(259);',
    "exit-skips-finally": """
        try { System.exit(3); } catch (Throwable t) { System.out.println("caught"); }
        finally { System.out.println("finally"); }""",
    "exit-by-reference": "java.util.function.IntConsumer f = System::exit; f.accept(4);",
    "exit-in-a-thread": "Thread t = new Thread(() -> System.exit(5)); t.start(); t.join();",
    "hook": 'hook(); System.out.println("main");',
    "hook-on-exit": "hook(); Runtime.getRuntime().exit(6);",
    "halt": "hook(); Runtime.getRuntime().halt(7);",
    "late-thread": 'new Thread(() -> { nap(30); System.out.println("late"); }).start();',
    "daemon": """
        Thread t = new Thread(() -> { nap(3000); System.out.println("never"); });
        t.setDaemon(true); t.start();""",
    "thread-throws": 'new Thread(null, () -> { throw new Error("x"); }, "t", 1 << 26).start();',
    "throws": 'System.out.println("a"); new ArrayList<Integer>().get(0);',
    "cause": 'try { Integer.parseInt("x"); } catch (Exception e) { throw new Error(e); }',
    "initialiser": "System.out.println(Broken.value);",
    "handler": """
        Thread.setDefaultUncaughtExceptionHandler((t, e) -> System.out.println(t.getName()));
        throw new Error();""",
    "unflushed": "new PrintWriter(System.out).print(1); System.out.write('2');",
    "bytes": "for (int i = 0; i < 300; i++) System.out.write('a');",
    "closed": "System.out.println(1); System.out.close(); System.in.close();",
    "replaced": "System.setOut(new PrintStream(new ByteArrayOutputStream()));",
    "descriptors": """
        new FileOutputStream(FileDescriptor.out).write('a');
        System.out.println(new FileInputStream(FileDescriptor.in).read());""",
    "device": 'System.out.println(new Scanner(new File("/dev/stdin")).next());',
    "property": 'System.out.println(System.setProperty("a", "b") + System.getProperty("BOJ"));',
    "deep": "System.out.println(depth(1000000) + 5000000000L + 0.5);",
    "litter": 'System.out.println(new File("a.txt").createNewFile() & new File("b").mkdir());',
    "files": """
        try (Writer w = new FileWriter("log/out.txt")) {
            w.write("read " + new Scanner(new File("in.txt")).next());
        }""",
}
ENDINGS = {
    "endless": "while (count == 0) {}",
    "hungry": "List<long[]> all = new ArrayList<>(); while (true) all.add(new long[1 << 20]);",
    "escapes": 'System.out.println(1); System.class.getMethod("exit", int.class).invoke(null, 9);',
}
FRAME = """
import java.io.*;
import java.util.*;
class Main {
    static int count;
    static class Inner { static int seen; }
    static class Broken { static int value = 1 / count; }
    static int depth(int n) { return n == 0 ? 0 : 1 + depth(n - 1); }
    static void nap(int time) { try { Thread.sleep(time); } catch (Exception e) {} }
    static void hook() {
        Runtime.getRuntime().addShutdownHook(new Thread(() -> System.out.println("hook")));
    }
    public static void main(String[] arguments) throws Exception {
        String name = new Scanner(System.in).next();
        %s
    }
}
"""
AWKWARD = FRAME % "\n".join(
    f'if (name.equals("{name}")) {{ {body} }}' for name, body in (CASES | ENDINGS).items()
)


def built(space, path, **change):
    return SolutionFile(space, path, LIMITS, Options()).build(Change(**change))


def seen(runner, name):
    run = runner.run(f"{name}\n", seconds=LIMITS.seconds)
    return run.status, run.stdout, run.stderr, run.exceeded, run.written_files


def jvms():
    """The warm JVMs that this test has running."""
    family = psutil.Process().children(recursive=True)
    living = (each for each in family if each.status() != psutil.STATUS_ZOMBIE)
    return {each.pid for each in living if "gridwalk.WarmServer" in each.cmdline()}


@pytest.fixture(scope="module")
def awkward(tmp_path_factory):
    path = tmp_path_factory.mktemp("java") / "my.java"
    path.write_text(AWKWARD, encoding="utf-8")
    with workspace() as space:
        yield built(space, path, files=("in.txt", "log/out.txt"))


@pytest.mark.parametrize("name", CASES)
def test_warm_equals_fresh(awkward, name):
    fresh = seen(awkward.fresh, name)
    runs = awkward.warm.run("statics", seconds=5), awkward.fresh.run("statics", seconds=5)
    assert [run.writes is None for run in runs] == [True, False]  # it did not fall back
    assert [seen(awkward.warm, name) for _ in range(2)] == [fresh] * 2


def test_one_jvm_serves_runs_that_exit_throw_and_leave_files(awkward):
    seen(awkward.warm, "statics")
    before = jvms()
    for name in ("throws", "litter", "files", "hook"):
        seen(awkward.warm, name)
    assert seen(awkward.warm, "files")[1] == "read files"
    assert jvms() == before != set()


def test_a_run_that_passes_a_limit_ends_its_jvm(awkward):
    for name, seconds, verdict in (("endless", 0.2, Verdict.TLE), ("hungry", 5, Verdict.MLE)):
        assert awkward.warm.run(name, seconds=seconds).verdict("") is verdict
        assert not jvms()
        assert seen(awkward.warm, "statics")[:2] == (0, "1\n")
        assert jvms()


def test_a_run_that_ends_the_jvm_is_done_again_in_a_fresh_one(awkward):
    assert seen(awkward.warm, "escapes")[:2] == (9, "1\n")


def test_builds_have_a_jvm_each_and_a_damaged_cache_is_made_again(write, tmp_path, monkeypatch):
    monkeypatch.setenv("GRIDWALK_CACHE", str(tmp_path / "cache"))
    before = jvms()
    with workspace() as space:
        path = write("a.java", FRAME % 'System.out.print("a");')
        first = built(space, path)
        assert seen(first.warm, "x")[1] == "a"
        kept = list((tmp_path / "cache").rglob("*.*"))
        assert kept
        for file in kept:
            file.write_bytes(file.read_bytes()[: file.stat().st_size // 2])
        second = built(space, path, text=FRAME % "System.out.print(2);")
        assert [seen(each.warm, "x")[1] for each in (second, first, second)] == ["2", "a", "2"]
        assert len(jvms() - before) == 2
    assert jvms() == before


@pytest.mark.parametrize(
    "body",
    [
        'Runtime.getRuntime().exec("true");',
        "Locale.setDefault(Locale.GERMANY);",
        'new FileWriter("/dev/stdout");',
    ],
)
def test_a_program_that_reaches_past_its_run_is_never_warm(write, body):
    with workspace() as space:
        assert built(space, write("a.java", FRAME % body)).warm is None


def test_a_javac_that_is_only_a_stub_is_no_compile_error(write, monkeypatch):
    stub = write("bin/javac", "#!/bin/sh\necho Unable to locate a Java Runtime >&2; exit 1\n")
    stub.chmod(0o755)
    monkeypatch.setenv("PATH", str(stub.parent))
    with workspace() as space, pytest.raises(UserError, match="install a JDK"):
        built(space, write("a.java", FRAME % ""))
