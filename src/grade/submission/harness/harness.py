"""Describes a student's classes, plays commands on the student's Board, or runs a Same program.

grade/protocol.rs says what it reads and writes, and submission/calls.rs what its arguments are.
"""

from __future__ import annotations

import ast
import importlib
import importlib.machinery
import importlib.util
import io
import os
import runpy
import sys
import time
from pathlib import Path
from typing import Any, Callable, Iterator

ANSWERS = sys.stdout
# It is a `Tracer` if the lines that run are to be noted.
TRACER: Any = None


def describe(files: list[str]) -> None:
    """Only parses, so none of the student's code runs."""
    for file in files:
        try:
            tree = ast.parse(Path(file).read_text(encoding="utf-8"), file)
        except SyntaxError as error:
            print(f"error\t{file}:{error.lineno}: error: {error.msg}")
            continue
        describe_functions(tree, "", file)
        for node in ast.walk(tree):
            if isinstance(node, ast.ClassDef):
                describe_class(node, file)
            elif isinstance(node, ast.Call) and "namedtuple" in ast.unparse(node.func).lower() and node.args:
                print("class", ast.unparse(node.args[0]).strip("'"), file, sep="\t")


def describe_functions(scope: ast.Module | ast.ClassDef, prefix: str, file: str) -> None:
    for node in scope.body:
        if isinstance(node, ast.ClassDef):
            describe_functions(node, f"{prefix}{node.name}.", file)
        elif isinstance(node, ast.FunctionDef):
            body = node.body[1:] if ast.get_docstring(node) else node.body
            is_trivial = len(body) == 1 and isinstance(body[0], (ast.Return, ast.Assign, ast.Expr))
            first = min([node.lineno, *(each.lineno for each in node.decorator_list)])
            print("function", prefix + node.name, file, first, node.end_lineno, is_trivial, sep="\t")


def describe_class(node: ast.ClassDef, file: str) -> None:
    print("class", node.name, file, sep="\t")
    targets = [each.target for each in node.body if isinstance(each, ast.AnnAssign)]
    targets += [each for each in ast.walk(node) if isinstance(each, ast.Attribute) and isinstance(each.ctx, ast.Store)]
    for name in dict.fromkeys(ast.unparse(target).rpartition(".")[2] for target in targets):
        print("field", name, "private", sep="\t")
    methods = [item for item in node.body if isinstance(item, ast.FunctionDef)]
    for method in methods:
        parameters = method.args.args[1:]
        required = len(parameters) - len(method.args.defaults)
        described = [
            parameter(each.arg, each.annotation, place >= required) for place, each in enumerate(parameters)
        ]
        is_private = method.name.startswith("_") and not method.name.endswith("__")
        name = "" if method.name == "__init__" else method.name
        print("method", name, "private" if is_private else "public", *described, sep="\t")
    if all(method.name != "__init__" for method in methods):
        # A data class is made from its fields.
        fields = [item for item in node.body if isinstance(item, ast.AnnAssign)]
        described = [parameter(ast.unparse(each.target), each.annotation, each.value is not None) for each in fields]
        print("method", "", "public", *described, sep="\t")


def parameter(name: str, annotation: ast.expr | None, is_optional: bool) -> str:
    kind = ast.unparse(annotation).strip("'").replace(":", "") if annotation else ""
    return f"{name}:{kind}:{'optional' if is_optional else ''}"


def definitions_only(tree: ast.Module) -> ast.Module:
    """Leaves out a module's own test code and menu, which often have no `__main__` guard."""
    kept: list[ast.stmt] = []
    for statement in tree.body:
        if isinstance(statement, (ast.Assign, ast.AnnAssign)):
            attempt: Any = ast.parse("try:\n  pass\nexcept (Exception, SystemExit):\n  pass").body[0]
            attempt.body = [statement]
            kept.append(attempt)
        elif is_definition(statement):
            kept.append(statement)
    return ast.Module(body=kept, type_ignores=[])


def is_definition(statement: ast.stmt) -> bool:
    if isinstance(statement, ast.Expr):
        return ast.unparse(statement).startswith(("sys.path", "sys.setrecursionlimit"))
    if isinstance(statement, (ast.If, ast.Try)):
        has_import = any(isinstance(item, (ast.Import, ast.ImportFrom)) for item in statement.body)
        return has_import and "__main__" not in ast.unparse(statement)
    return isinstance(statement, (ast.Import, ast.ImportFrom, ast.ClassDef, ast.FunctionDef))


def load_class(root: Path, file: str, name: str) -> Any:
    """Imports the file as part of its package, if it has one, so that relative imports work."""
    path = root / file
    parts = [path.stem]
    folder = path.parent
    is_relative = "from ." in path.read_text(encoding="utf-8")
    while folder != root.parent and ((folder / "__init__.py").exists() or (is_relative and len(parts) == 1)):
        parts.insert(0, folder.name)
        folder = folder.parent
    sys.path[:0] = [str(folder), *(str(parent) for parent in path.parents if parent.is_relative_to(root))]
    module = importlib.import_module(".".join(parts)) if len(parts) > 1 else import_file(path)
    return getattr(module, name)


def import_file(path: Path) -> Any:
    """Goes by the path, since a name such as `j.doe.py` or `time.py` cannot be imported."""
    for module in list(sys.modules.values()):
        if getattr(module, "__file__", None) == str(path):
            return module
    name = path.stem if path.stem.isidentifier() and path.stem not in sys.modules else f"file{len(sys.modules)}"
    spec: Any = importlib.util.spec_from_file_location(name, path)
    sys.modules[name] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(sys.modules[name])
    return sys.modules[name]


def import_definitions_only(root: Path) -> None:
    loader: Any = importlib.machinery.SourceFileLoader
    usual = loader.source_to_code

    def source_to_code(self: Any, data: bytes, path: str, *rest: Any, **options: Any) -> Any:
        if not Path(path).is_relative_to(root):
            return usual(self, data, path, *rest, **options)
        return compile(definitions_only(ast.parse(data, path)), path, "exec", dont_inherit=True)

    loader.source_to_code = source_to_code


def word_for(result: object) -> str:
    if result is None:
        return "none"
    if type(result) is int:
        return str(result)
    # A pair such as (True, "moved") answers with its first part.
    if isinstance(result, tuple) and result and isinstance(result[0], bool):
        print(*result[1:])
        return word_for(result[0])
    return "false" if result is False else "true"


def say(answer: object) -> None:
    sys.stdout.flush()
    ANSWERS.write(f"\x1e{answer}\n")
    ANSWERS.flush()
    if TRACER:
        TRACER.end_command()


def expression_of(words: Iterator[str], target: str) -> str:
    """Reads one call, and writes it in Python. `target` is the object whose method it calls."""
    class_name, method, _, count = (next(words) for _ in range(4))
    arguments = ", ".join(argument_of(words) for _ in range(int(count)))
    if method == "new":
        return f"{class_name}({arguments})"
    # Python hides a name with two underscores behind that of its class.
    hidden_by = f"_{class_name}" if method.startswith("__") else ""
    return f"{target}.{hidden_by}{method}({arguments})"


def argument_of(words: Iterator[str]) -> str:
    word = next(words)
    if word != "object":
        return {"true": "True", "pair": "(x, y)", "out": "sys.stdout"}.get(word, word)
    steps = ["it := " + expression_of(words, "")]
    steps += [expression_of(words, "it") for _ in range(int(next(words)))]
    return f"[{', '.join(steps)}][0]"


def fork_for_each(command_file: str) -> str | None:
    """Returns in each new process with its own file, and at the end with none."""
    word, count, *_ = Path(command_file).read_text(encoding="utf-8").split(maxsplit=2)
    if word != "each":
        return command_file
    for index in range(int(count)):
        child = os.fork()
        if child == 0:
            return f"{command_file}-{index}"
        print(f"\x1d{os.waitpid(child, 0)[1]}", flush=True)
    return None


def play(root: Path, calls: list[str], command_file: str) -> None:
    lines = map(str.split, Path(command_file).read_text(encoding="utf-8").splitlines())
    commands = [(word, tuple(map(int, numbers))) for word, *numbers in lines]
    size = commands[0][1][0]
    import_definitions_only(root)
    names: dict[str, Any] = {"sys": sys, "m": size}
    methods: dict[str, Callable[..., Any]] = {}
    for word, rest in (call.split(" ", 1) for call in calls):
        if word == "class":
            name, file = rest.split(" ", 1)
            sys.stdin = io.StringIO(f"{size}\n")
            names[name] = load_class(root, file, name)
        else:
            # As a function of its own, a call costs next to nothing when it is timed.
            call = expression_of(iter(rest.split()), "the_board")
            methods[word] = eval(f"lambda the_board, id, x, y: {call}", names)

    if TRACER:
        TRACER.start()
    board, is_quiet = None, False
    for word, numbers in commands:
        if word == "quiet":
            is_quiet = True
            sys.stdout = sys.stderr = open(os.devnull, "w", encoding="utf-8")
        elif word == "clock":
            say(time.process_time_ns())
        elif word == "board":
            keys = f"{numbers[0]}" + "\n" * (4 * len(commands) + 4)
            sys.stdin = io.StringIO(keys)
            board = methods["board"](None, *numbers)
            if "size" in methods:
                sys.stdin = io.StringIO(keys)
                methods["size"](board, *numbers)
            if not is_quiet:
                say("void")
        elif is_quiet:
            methods[word](board, *numbers)
        elif word in methods:
            result = methods[word](board, *numbers)
            if word.startswith("print") and isinstance(result, str):
                print(result)
            say(word_for(result))
        else:
            say("missing")


def run(root: Path, file: str) -> None:
    path = root / file
    sys.path[:0] = [str(parent) for parent in path.parents if parent.is_relative_to(root)]
    sys.argv = [str(path)]
    if TRACER:
        TRACER.start()
    runpy.run_path(str(path), run_name="__main__")


def show_own_frames(root: Path, error: BaseException) -> None:
    import traceback

    frames = [frame for frame in traceback.extract_tb(error.__traceback__) if frame.filename.startswith(str(root))]
    for frame in frames[-3:]:
        print(f"{Path(frame.filename).relative_to(root)}:{frame.lineno}: {frame.line}", file=sys.__stderr__)
    print(f"{type(error).__name__}: {error}", file=sys.__stderr__)


def do_nothing(*_: object) -> int:
    return 0


def main(mode: str, folder: str, *rest: str) -> int:
    global TRACER
    root = Path(folder)
    if "BOARDSH_TRACED" in os.environ:
        TRACER = importlib.import_module("boardsh_tracer").Tracer(folder)
    # Clearing the screen and sleeping are for a person, and nobody is watching.
    for module, name in ((os, "system"), (time, "sleep")):
        setattr(module, name, do_nothing)
    try:
        if mode == "describe":
            os.chdir(root)
            describe(list(rest))
        elif mode == "run":
            run(root, rest[0])
        elif command_file := fork_for_each(rest[-1]):
            play(root, list(rest[:-1]), command_file)
    except Exception as error:
        show_own_frames(root, error)
        if TRACER:
            TRACER.note_error(error.__traceback__)
        return 1
    finally:
        if TRACER:
            TRACER.end_command()
    return 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
