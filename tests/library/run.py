"""Compile and run each bundled snippet against its check.

python -m tests.library.run [SLUG_OR_LANGUAGE...]
"""

import re
import shutil
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from trainer.bundled import bundled_files, bundled_snippet

CHECKS = Path(__file__).parent / "checks"
TOOLS = {
    "python": [],
    "sql": [],
    "javascript": ["node"],
    "typescript": ["node", "tsc"],
    "java": ["javac", "java"],
    "go": ["go"],
    "rust": ["rustc"],
    "cpp": ["g++"],
}
JS_PRELUDE = 'import assert from "node:assert/strict";\n'
TS_GLOBALS = """declare const assert: {
  ok(value: unknown, message?: string): void;
  equal(actual: unknown, expected: unknown, message?: string): void;
  notEqual(actual: unknown, expected: unknown, message?: string): void;
  deepEqual(actual: unknown, expected: unknown, message?: string): void;
  throws(block: () => unknown, error?: unknown): void;
  rejects(block: Promise<unknown> | (() => Promise<unknown>), error?: unknown): Promise<void>;
};
"""


def recipe(language, code, check):
    """The files to write and the commands to run in an empty folder."""
    match language:
        case "python" | "sql":
            name = "snippet.py" if language == "python" else "snippet.sql"
            return {name: code, "check.py": check}, [[sys.executable, "check.py"]]
        case "javascript":
            return {"check.mjs": JS_PRELUDE + code + check}, [["node", "check.mjs"]]
        case "typescript":
            files = {
                "check.mts": code + check,
                "globals.d.ts": TS_GLOBALS,
                "main.mjs": JS_PRELUDE + 'globalThis.assert = assert; await import("./check.mjs");',
            }
            flags = "--strict --skipLibCheck --target es2022 --module nodenext --lib es2022,dom"
            return files, [f"tsc {flags} check.mts globals.d.ts".split(), ["node", "main.mjs"]]
        case "java":
            public = re.search(
                r"^public (?:\w+ )*?(?:class|interface|record|enum) (\w+)", code, re.M
            )
            files = {f"{public[1] if public else 'Snippet'}.java": code, "Check.java": check}
            return files, [["javac", "-J-XX:TieredStopAtLevel=1", *files], ["java", "-ea", "Check"]]
        case "go":
            files = {"go.mod": "module m\ngo 1.19\n", "code.go": code, "code_test.go": check}
            return files, [["go", "test", "-vet=off", "."]]
        case "rust":
            compiler = ["rustc", "--edition=2021", "-Awarnings", "check.rs"]
            return {"check.rs": code + check}, [compiler, ["./check"]]
        case "cpp":
            compiler = ["g++", "-std=c++20", "-pthread", "-o", "check", "check.cpp"]
            return {"check.cpp": "#include <cassert>\n" + code + check}, [compiler, ["./check"]]


def check_file(slug):
    return next(CHECKS.glob(f"*/{slug}.*"), None)


def failure(slug):
    """What went wrong in a snippet's check, or None."""
    snippet, check = bundled_snippet(slug), check_file(slug)
    if check is None:
        return "it has no check"
    files, commands = recipe(snippet.language, snippet.code, check.read_text("utf-8"))
    with tempfile.TemporaryDirectory() as folder:
        for name, text in files.items():
            Path(folder, name).write_text(text, "utf-8")
        for command in commands:
            try:
                done = subprocess.run(command, cwd=folder, capture_output=True, timeout=120)
            except subprocess.TimeoutExpired:
                return f"{command[0]} timed out"
            if done.returncode:
                output = (done.stdout + done.stderr).decode(errors="replace")[-3000:]
                return f"{command[0]} exited with {done.returncode}\n{output}"
    return None


def main(wanted):
    languages = {slug: path.parent.name for slug, path in bundled_files("snippets").items()}
    chosen = [slug for slug in languages if not wanted or {slug, languages[slug]} & set(wanted)]
    if not chosen:
        sys.exit(f"No snippet or language is called {', '.join(wanted)}.")
    runnable = [slug for slug in chosen if all(map(shutil.which, TOOLS[languages[slug]]))]
    for slug in sorted(set(chosen) - set(runnable)):
        print(f"SKIPPED {slug}: needs {' and '.join(TOOLS[languages[slug]])}")
    with ThreadPoolExecutor(2) as pool:
        results = dict(zip(runnable, pool.map(failure, runnable), strict=True))
    failed = {slug: problem for slug, problem in results.items() if problem}
    for slug, problem in failed.items():
        print(f"FAILED {slug}: {problem}")
    skipped = len(chosen) - len(runnable)
    print(f"checks: {len(runnable) - len(failed)} passed, {len(failed)} failed, {skipped} skipped")
    return bool(failed)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
