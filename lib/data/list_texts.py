#!/usr/bin/env python3
"""Write carc.pot, the gettext template of every text for players, and hold the built-in languages to it.

It reads the sources after the C preprocessor, so that texts made by macros are found too.
"""

from __future__ import annotations

import argparse
import os
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

LIB = Path(__file__).resolve().parent.parent
TEMPLATE = LIB / "data/carc.pot"
STRING = r'"(?:[^"\\]|\\.)*"'
STRINGS = rf"((?:{STRING}\s*)+)"
TEXT_MEMBERS = "title|author|description|prompt|pass_label|label|requirement|placement_rule|spot_rule"
VOCABULARY = {"terrains": "terrain", "symbols": "symbol", "pieces": "piece", "colors": "color"}
WORD_LISTS = {"categories": "category", "counters": "counter", "number_words": "choice"}
HEADER = """\
# The texts of libcarc for players. lib/data/list_texts.py writes this file; doc/wording.md explains it.
msgid ""
msgstr ""
"Project-Id-Version: libcarc\\n"
"MIME-Version: 1.0\\n"
"Content-Type: text/plain; charset=UTF-8\\n"
"Content-Transfer-Encoding: 8bit\\n"
"Plural-Forms: nplurals=INTEGER; plural=EXPRESSION;\\n"
"""

#: A context, an English text, and a hint at its use.
Text = tuple[str, str, str]


def preprocessed(path: Path, folder: Path) -> str:
    """The lines of the file itself, with macros expanded."""
    folders = [f"-I{place}" for place in (LIB, LIB.parent / "include", folder)]
    command = [os.environ.get("CC", "cc"), "-E", *folders, str(path)]
    output = subprocess.run(command, check=True, capture_output=True, encoding="utf-8").stdout
    parts = re.split(r'^# \d+ "(.*)".*\n', output, flags=re.MULTILINE)
    return "".join(parts[at + 1] for at in range(1, len(parts), 2) if parts[at] == str(path))


def value(literals: str) -> str:
    parts = (part[1:-1].encode().decode("unicode_escape") for part in re.findall(STRING, literals))
    return "".join(parts).encode("latin-1").decode()


def words(source: str, start: str) -> list[str]:
    """The names in the first list after a pattern."""
    found = re.search(start + r"[^{;]*\{([^}]*)\}", source)
    return [value(word) for word in re.findall(STRING, found[1])] if found else []


def spaced(name: str) -> str:
    return name.replace("-", " ")


def sentences(source: str) -> Iterator[Text]:
    for found in re.finditer(rf"\.({TEXT_MEMBERS})\s*=\s*\(?\s*{STRINGS}", source):
        yield "", value(found[2]), found[1].replace("_", " ")
    for found in re.finditer(rf"\.name\s*=\s*\(?\s*{STRINGS}\)?,\s*\.description", source):
        yield "", value(found[1]), "an option's name, as a label"
    for found in re.finditer(rf"lc_words\(\s*{STRINGS}", source):
        yield "", value(found[1]), ""


def phrases(source: str) -> Iterator[tuple[str, str]]:
    for found in re.finditer(rf"\.key = \(?{STRINGS}\)?, \.english = \({STRINGS}", source):
        yield value(found[1]), value(found[2])


def listed_words(source: str) -> Iterator[tuple[str, str]]:
    for member, context in WORD_LISTS.items():
        for found in re.finditer(rf"\.{member} =\s*(\w+|\()", source):
            is_inline = found[1] == "("
            names = words(source[found.end() :], "") if is_inline else words(source, rf"\b{found[1]}\[")
            yield from ((context, name) for name in names if not name.isdigit())


def vocabulary(source: str) -> Iterator[tuple[str, str]]:
    plainer = {name: value(text) for name, text in re.findall(rf"\[CARC_(\w+)\] = ({STRING})", source)}
    for array, context in VOCABULARY.items():
        for name in words(source, rf"const {array}\["):
            yield context, plainer.get(f"{context}_{name}".upper().replace("-", "_"), spaced(name))
    for found in re.finditer(r"\.choices =", source):
        yield from (("mark", spaced(name)) for name in words(source[found.end() :], ""))


def table_texts(source: str, columns: tuple[int, ...]) -> Iterator[Text]:
    for row in re.findall(rf"\{{((?:{STRING}|[\s,])+)\}}", source):
        cells = [value(cell) for cell in re.findall(STRINGS, row)]
        yield from (("", cells[column], "title") for column in columns if column < len(cells))


def texts(sources: dict[str, str]) -> Iterator[tuple[str, Text]]:
    keys = [key for source in sources.values() for key, _ in phrases(source)]
    # A verb's word needs no translation if its action has a phrase.
    spoken = {key.split("/")[-1] for key in keys if key.startswith("action/")}
    for name, source in sources.items():
        found = list(sentences(source))
        found += [("", text, key) for key, text in phrases(source)]
        for context, word in listed_words(source):
            if context != "choice" or word not in spoken:
                found.append((context, spaced(word), ""))
        if name == "data/vocabulary.c":
            found += [(context, text, "") for context, text in vocabulary(source)]
        if name in ("rules/presets.c", "rules/groups.c"):
            found += table_texts(source, (1, 4))
        if name == "render/panel.c":
            headings = re.search(rf"headings\[\] = \{{((?:{STRING}|[\s,])+)", source)
            found += [
                ("", value(text), "a picture's heading")
                for text in re.findall(STRING, headings[1] if headings else "")
            ]
        yield from ((name, text) for text in found if text[1])


def quoted(text: str) -> str:
    return '"' + text.replace("\\", "\\\\").replace('"', '\\"') + '"'


def template(sources: dict[str, str]) -> str:
    written: dict[tuple[str, str], str] = {}
    for name, (context, english, hint) in texts(sources):
        singular, _, plural = english.partition("|")
        lines = [f"#. {hint}"] if hint else []
        lines += [
            f"#: lib/{name}",
            *([f"msgctxt {quoted(context)}"] if context else []),
            f"msgid {quoted(singular)}",
        ]
        lines += [f"msgid_plural {quoted(plural)}", 'msgstr[0] ""', 'msgstr[1] ""'] if plural else ['msgstr ""']
        written.setdefault((context, singular), "\n".join(lines) + "\n")
    return "\n".join([HEADER, *written.values()])


def entries(po_text: str) -> dict[str, bool]:
    """For each entry's context and English, whether all its forms are translated."""
    found = {}
    for entry in po_text.split("\n\n"):
        parts = [(word, value(text)) for word, text in re.findall(rf"^(msg\S+) {STRINGS}", entry, re.MULTILINE)]
        key = " ".join(f"{word} {quoted(text)}" for word, text in parts if not word.startswith("msgstr"))
        found[key] = all(text for word, text in parts if word.startswith("msgstr")) and "#, fuzzy" not in entry
    return {key: is_done for key, is_done in found.items() if key not in ("", 'msgid ""')}


def gaps(template_text: str, po_text: str) -> list[str]:
    wanted, given = entries(template_text), entries(po_text)
    return [f"lacks {key}" for key in wanted if not given.get(key)] + [
        f"has no use for {key}" for key in given if key not in wanted
    ]


def read_sources() -> dict[str, str]:
    folders = "data", "game", "io", "rules", "modules"
    paths = [path for folder in folders for path in sorted((LIB / folder).rglob("*.c"))]
    paths.append(LIB / "render/panel.c")
    with tempfile.TemporaryDirectory() as folder:
        (Path(folder) / "rules").mkdir()
        (Path(folder) / "rules/built_modules.def").touch()
        return {path.relative_to(LIB).as_posix(): preprocessed(path, Path(folder)) for path in paths}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--check", action="store_true", help="write nothing, and fail if carc.pot is out of date"
    )
    is_check = parser.parse_args().check
    fresh, faults = template(read_sources()), []
    if not is_check:
        TEMPLATE.write_bytes(fresh.encode())
    elif entries(TEMPLATE.read_text(encoding="utf-8")) != entries(fresh):
        faults.append(f"{TEMPLATE.name} is out of date: run lib/data/list_texts.py")
    for language in sorted(LIB.glob("data/languages/*.po")):
        faults += [f"{language.name} {gap}" for gap in gaps(fresh, language.read_text(encoding="utf-8"))]
    sys.exit("\n".join(faults) or None)


if __name__ == "__main__":
    main()
