"""What is wrong with a language's folder: `python -m tests.support.locales pl`."""

import re
import sys
from functools import cache
from itertools import product
from pathlib import Path

from fluent.syntax import ast, parse, visitor

import bot
from bot.characters import length
from bot.chats.locales import locale_of
from bot.games import VIEWS
from bot.posts import LONGEST_CAPTION
from bot.views.messages import FILES

_PLURALS = {"zero", "one", "two", "few", "many", "other"}
_SOURCE = "".join(file.read_text() for file in Path(bot.__file__).parent.rglob("*.py"))
# Discord's, which are the tighter. A label must also fit a phone's row.
_LIMITS = {
    "command-.*|.*-title": 100,
    "profile-description": 400,
    "profile-about": 120,
    f"({'|'.join(VIEWS)})-rules": LONGEST_CAPTION - 60,
    r"button-.*|choice-.*|.*\.button": 37,
    # Telegram's, for the answer to a tap.
    "|".join(re.findall(r'Refusal\(\s*"([a-z-]+)"', _SOURCE)): 200,
}
_COUNT_STANDS_ALONE = ("review",)
_A_FACT = "x" * 8


def read(files):
    """The pattern of each message, attribute and term, and what cannot be parsed."""
    patterns, faults = {}, []
    for entry in (entry for file in files for entry in _entries(file)):
        if isinstance(entry, ast.Junk):
            faults.append(f"cannot be parsed: {entry.content.strip()[:60]}")
        elif isinstance(entry, ast.Message | ast.Term):
            name = "-" * isinstance(entry, ast.Term) + entry.id.name
            faults += [f"{name}: twice"] * (name in patterns)
            patterns |= {name: entry.value} if entry.value else {}
            patterns |= {f"{name}.{each.id.name}": each.value for each in entry.attributes}
    return patterns, faults


@cache
def _entries(file):
    return parse(file.read_text(encoding="utf-8-sig"), with_spans=False).body


class _Parts(visitor.Visitor):
    def __init__(self, pattern):
        self.shown, self.selects, self.references = set(), [], set()
        self.visit(pattern)

    def visit_SelectExpression(self, node):
        keys = {getattr(each.key, "name", None) or each.key.value for each in node.variants}
        self.selects.append((getattr(getattr(node.selector, "id", None), "name", ""), keys))
        self.visit(node.variants)

    def visit_VariableReference(self, node):
        self.shown.add(node.id.name)

    def visit_TermReference(self, node):
        self.references.add(f"-{node.id.name}")

    def visit_MessageReference(self, node):
        self.references.add(node.id.name + (f".{node.attribute.name}" if node.attribute else ""))

    @property
    def variables(self):
        return self.shown | {name for name, _ in self.selects if name}


def wordings(pattern):
    def ways(part):
        inner = getattr(part, "expression", part)
        if isinstance(inner, ast.SelectExpression):
            return [text for each in inner.variants for text in wordings(each.value)]
        return [getattr(inner, "value", _A_FACT)]

    return ["".join(parts) for parts in product(*map(ways, pattern.elements))]


def faults(language, files=None):
    own, found = read(files or FILES[language])
    english, russian = read(FILES["en"])[0], read(FILES["ru"])[0]
    found += [f"{name}: missing" for name in english.keys() - own.keys()]
    found += [f"{name}: stray" for name in own.keys() - english.keys() if name[0] != "-"]
    needed = {locale_of(language).plural_form(number) for number in range(200)}
    for name in own.keys() & english.keys():
        parts, model = _Parts(own[name]), _Parts(english[name])
        # The code passes some facts that English has no use for.
        known = model.variables | _Parts(russian.get(name, english[name])).variables
        known |= {"role"} if name.startswith("gingerbread-told-") else set()
        cases = {v for v, keys in model.selects if not keys <= _PLURALS} - {"variant", "role"}
        # A story may call a seat by its short name.
        facts = (model.shown | cases) - ({"role"} if name == "story-role" else set())
        wrong = [f"${v} is missing" for v in facts - parts.variables]
        wrong += [f"${v} is stray" for v in parts.variables - known]
        wrong += [f"{other} is unknown" for other in parts.references - own.keys()]
        counts = {v for v, keys in model.selects if "one" in keys} & parts.shown
        if len(needed) > 1 and name not in _COUNT_STANDS_ALONE:
            wrong += [f"${v} has no plural forms" for v in counts - dict(parts.selects).keys()]
        for variable, keys in parts.selects:
            forms = keys | {w for n, w in enumerate(("zero", "one", "two")) if str(n) in keys}
            is_count = any(
                v == variable and "one" in k for v, k in (*model.selects, *parts.selects)
            )
            if is_count and variable in parts.shown:
                wrong += [f"${variable} lacks [{form}]" for form in needed - forms]
        texts = wordings(own[name])
        limit = next((most for kind, most in _LIMITS.items() if re.fullmatch(kind, name)), None)
        if limit and (longest := max(map(length, texts))) > limit:
            wrong.append(f"{longest} letters, and {limit} fit")
        is_sentence = len(re.findall("[a-z]{3,}", texts[0].replace(_A_FACT, ""))) > 3
        if language != "en" and is_sentence and texts == wordings(english[name]):
            wrong += ["still English"] * (not re.match("zones|typed-", name))
        found += [f"{name}: {each}" for each in wrong]
    return sorted(found)


if __name__ == "__main__":
    print("\n".join(faults(sys.argv[1])) or "Nothing is wrong.")
