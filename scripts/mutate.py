"""Breaks a folder's functions in small ways, and says how many of the breaks the tests notice.

    .venv/bin/uv run --no-project --python .venv/bin/python --with cosmic-ray==8.9.0 \\
        python -m scripts.mutate bot/desk

cosmic-ray makes the mutants. Its own runner would take the whole suite for each, so here a mutant
meets only tests that reach its statement, for a few seconds. The share is therefore a lower bound.
No source file is changed. What is known is kept in build/mutation until the folder changes, so a
second run tries only the survivors, and only with tests that they have not met.
"""
# ruff: noqa: T201

import argparse
import ast
import builtins
import gc
import importlib
import json
import os
import re
import signal
import sys
import time
from collections import Counter
from functools import cache
from hashlib import sha256
from importlib.machinery import SourceFileLoader
from itertools import islice
from pathlib import Path
from random import Random
from typing import NamedTuple

import pytest
from cosmic_ray import plugins
from cosmic_ray.ast import ast_nodes, get_ast
from cosmic_ray.mutating import mutate_code

# Most other swaps either change nothing (`==` to `is`) or cannot run at all (`+` to `<<`).
OPERATORS = re.compile(
    r"core/(AddNot|NumberReplacer|ZeroIterationForLoop|Replace("
    r"AndWithOr|OrWithAnd|TrueWithFalse|FalseWithTrue|BreakWithContinue|ContinueWithBreak"
    r"|UnaryOperator_Delete_Not|BinaryOperator_(Add_Sub|Sub_Add)|ComparisonOperator_"
    r"(Eq_NotEq|NotEq_Eq|Is_IsNot|IsNot_Is|Lt_LtE|LtE_Lt|Gt_GtE|GtE_Gt)))"
)


class Mutant(NamedTuple):
    path: str
    line: int
    operator: str
    occurrence: int
    statement: int
    """The line on which the innermost statement around it begins."""

    def source(self):
        operator = plugins.get_operator(self.operator)()
        return mutate_code(Path(self.path).read_text(), operator, self.occurrence)

    def compiles(self):
        try:
            return bool(ast.parse(self.source()))
        except SyntaxError:
            return False


def statements(tree):
    """Those inside functions."""
    functions = (n for n in ast.walk(tree) if isinstance(n, ast.FunctionDef | ast.AsyncFunctionDef))
    inside = (node for function in functions for top in function.body for node in ast.walk(top))
    return {node for node in inside if isinstance(node, ast.stmt)}


def mutants_of(path):
    source = Path(path).read_text()
    spans = [(node.lineno, node.end_lineno) for node in statements(ast.parse(source))]
    nodes = list(ast_nodes(get_ast(source)))
    for name in sorted(filter(OPERATORS.fullmatch, plugins.operator_names())):
        operator = plugins.get_operator(name)()
        lines = (start[0] for node in nodes for start, _ in operator.mutation_positions(node))
        for occurrence, line in enumerate(lines):
            if around := [first for first, last in spans if first <= line <= last]:
                yield Mutant(path, line, name, occurrence, max(around))


def with_probes(path):
    """Each statement first says that it was reached."""
    tree = ast.parse(Path(path).read_text())
    wanted = statements(tree)

    class Probes(ast.NodeTransformer):
        def visit(self, node):
            self.generic_visit(node)
            if node not in wanted:
                return node
            return [*ast.parse(f"_reached({f'{path}:{node.lineno}'!r})").body, node]

    return Probes().visit(tree)


def run_tests(files, sources, plugin):
    """In a child that imports `sources` in place of their files. Returns pytest's exit code."""
    if child := os.fork():
        return os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
    try:
        real = SourceFileLoader.get_code

        def get_code(loader, name):
            if source := sources.get(os.path.relpath(loader.path)):
                return compile(source, loader.path, "exec")
            return real(loader, name)

        SourceFileLoader.get_code = get_code
        os._exit(
            pytest.main(
                ["-q", "--tb=no", "--disable-warnings", "-pno:cacheprovider", *files], [plugin]
            )
        )
    finally:
        os._exit(pytest.ExitCode.INTERNAL_ERROR)


class Survey:
    """Writes down the time and the reach of each test that passes."""

    def __init__(self, out):
        self.out, self.reached, self.failed, self.tests = out, set(), set(), {}
        # Before pytest starts: importing its conftest already reaches decorators.
        builtins._reached = self.reached.add

    def pytest_runtest_logstart(self):
        self.reached.clear()
        self.began = time.process_time()

    def pytest_runtest_logreport(self, report):
        if not report.passed:
            self.failed.add(report.nodeid)

    def pytest_runtest_logfinish(self, nodeid):
        if nodeid not in self.failed:
            self.tests[nodeid] = time.process_time() - self.began, sorted(self.reached)

    def pytest_sessionfinish(self):
        self.out.write_text(json.dumps(self.tests))


class Trial:
    """Runs these tests in this order, silently, until one fails or hangs."""

    def __init__(self, tests):
        self.tests = tests
        """With the seconds that each usually takes."""

    @pytest.hookimpl(tryfirst=True)
    def pytest_cmdline_main(self, config):
        config.option.maxfail = 1
        config.option.timeout = 0

    def pytest_runtest_logstart(self, nodeid):
        signal.alarm(round(8 + 10 * self.tests[nodeid]))

    def pytest_sessionstart(self, session):
        terminal = session.config.pluginmanager.get_plugin("terminalreporter")
        terminal._tw.write = lambda *_, **__: None

    def pytest_collection_modifyitems(self, items):
        by_id = {item.nodeid: item for item in items}
        items[:] = [by_id[test] for test in self.tests if test in by_id]


def file_of(test):
    return test.partition("::")[0]


def chosen(mutant, tests, seconds):
    """The tests named like its module, and then the quickest of each file in turn."""
    place, taken, ranked = f"{mutant.path}:{mutant.statement}", Counter(), []
    for test in sorted(tests, key=lambda test: tests[test][0]):
        if place in tests[test][1]:
            taken[file_of(test)] += 1
            is_namesake = Path(mutant.path).stem in Path(file_of(test)).stem
            ranked.append((0 if is_namesake else taken[file_of(test)], test))
    for _, test in sorted(ranked, key=lambda each: each[0]):
        if seconds > 0:
            yield test
        seconds -= tests[test][0]


@cache
def digest(*paths):
    return sha256(b"".join(Path(path).read_bytes() for path in paths)).hexdigest()[:12]


def survey(files, paths, notes):
    """By test. Only files that are new or have changed are run."""
    kept = {file: notes / f"{Path(file).stem}-{digest(file)}.json" for file in files}
    if new := [file for file in files if not kept[file].exists()]:
        out = notes / "survey.json"
        if run_tests(new, {path: with_probes(path) for path in paths}, Survey(out)) not in (0, 1):
            sys.exit("The tests do not run.")
        found = json.loads(out.read_text())
        for file in new:
            kept[file].write_text(
                json.dumps({t: v for t, v in found.items() if file_of(t) == file})
            )
    return {t: v for path in kept.values() for t, v in json.loads(path.read_text()).items()}


def load_libraries():
    """Once, for all children. The project itself each of them imports afresh."""
    importlib.import_module("tests.support.running_bot")
    for name in list(sys.modules):
        if name.partition(".")[0] in ("bot", "engine", "renderers", "tests"):
            del sys.modules[name]
    gc.freeze()


def arguments():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("folder", type=Path)
    parser.add_argument("--skip", nargs="*", default=[], help="names of files to leave out")
    parser.add_argument("--only", nargs="*", help="names of the only files to mutate")
    parser.add_argument("--tests", nargs="*", type=Path, default=[Path("tests/chats")])
    parser.add_argument("--sample", type=int, default=100, help="how many mutants (100)")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--seconds", type=float, default=6, help="of tests for a mutant (6)")
    return parser.parse_args()


def main():
    options = arguments()
    paths = sorted(os.path.relpath(p) for p in options.folder.rglob("*.py"))
    names = set(options.only or (Path(path).name for path in paths)) - set(options.skip)
    files = [str(f) for t in options.tests for f in (sorted(t.rglob("test_*.py")) or [t])]
    (notes := Path("build/mutation", digest(*paths))).mkdir(parents=True, exist_ok=True)
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    sys.dont_write_bytecode = False
    load_libraries()
    tests = survey(files, paths, notes)
    mutants = [mutant for path in paths if Path(path).name in names for mutant in mutants_of(path)]
    Random(options.seed).shuffle(mutants)
    sample, caught = list(islice(filter(Mutant.compiles, mutants), options.sample)), 0
    for mutant in sample:
        note = notes / re.sub(r"\W+", "-", str(mutant))
        is_caught, met = json.loads(note.read_text()) if note.exists() else (False, [])
        fitting = chosen(mutant, tests, options.seconds)
        todo = [test for test in fitting if f"{test} {digest(file_of(test))}" not in met]
        if todo and not is_caught:
            trial, source = Trial({t: tests[t][0] for t in todo}), {mutant.path: mutant.source()}
            code = run_tests(sorted(set(map(file_of, todo))), source, trial)
            if code > pytest.ExitCode.TESTS_FAILED:
                sys.exit(f"pytest ended with {code} for {mutant}")
            is_caught, met = code != 0, met + [f"{t} {digest(file_of(t))}" for t in todo]
            note.write_text(json.dumps([is_caught, met]))
        caught += is_caught
        if not is_caught:
            line = mutant.source().split("\n")[mutant.line - 1].strip()
            kind = mutant.operator.removeprefix("core/")
            print(f"{mutant.path}:{mutant.line} {kind}, after {len(met)} tests\n    {line}")
            sys.stdout.flush()
    print(f"Caught {caught} of {len(sample)}, a sample of {len(mutants)} mutants.")


if __name__ == "__main__":
    main()
