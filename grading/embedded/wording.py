"""What can be read off a text without a model, mostly in English, Russian and Ukrainian."""

from dataclasses import dataclass
from typing import Self

import regex

from grading.embedded.notation import Growth, complexities, notations


def any_of(pattern: str) -> regex.Pattern[str]:
    return regex.compile(rf"(?<!\w)(?:{'|'.join(pattern.split())})(?!\w)", regex.IGNORECASE)


FUNCTION_WORDS = frozenset(
    regex.findall(
        r"\S+",
        """a an the it its this that these those there they them their we you i is are was were be
        been being has have had do does did will would can could should may of to in on at by for
        from with without into over under up out as than then so if when while until unless because
        but not no each every all any only just which what who how once after before one more
        в во на с со к по из за от до для при без через о об у не но а если то когда пока что чтобы
        как это этот он она оно они его её ее их мы все всё каждый только уже ещё есть нет так иначе
        з із зі від якщо коли поки що щоб як це цей він вона воно вони його її їх ми всі кожен лише
        вже ще є немає але інакше der die das ein eine ist wird wenn nicht mit von zu el la los las
        un una es se si de en que con por""",
    )
)
NEGATION = any_of(
    r"no not never nothing none nor neither without cannot \w+n['’]t (?:do|does|is|ca|wo|are)nt "
    r"не нет ни без никогда ничего нельзя немає ні ніколи нічого nicht kein\w* nie nunca sin"
)
ABSOLUTE = any_of(
    r"always never only every all any even regardless всегда никогда только все даже завжди лише"
)
HEDGE = any_of(
    r"could would might maybe probably better instead i think guess some something somehow stuff "
    r"можно лучше бы вроде наверное что-то как\w+-то можна краще б мабуть щось якось"
)
MEMORY = any_of(r"memory space alloc\w+ storage памят\w+ пам.ят\w+")
_CONCRETE = regex.compile(
    r"""\d|["«“]|(?<!\w)'[^']*'|\[.*\]|\{.*\}|`[^`]*[=<>(][^`]*`|(?<!\w)(?:"""
    r"empty|blank|null\w*|nil|none|undefined|nan|infinity|zero\w*|negative|one|single|two|three"
    r"|no \w+|nothing|true|false|duplicate\w*|equal|identical|same|ties?|tied|missing|absent"
    r"|unknown|\w*_(?:max|min)\w*|(?:max|min)_\w+"
    r"|пуст\w+|порожн\w+|н[оу]л[ьяюеі]\w*|отрицательн\w+|від.ємн\w+|од[ин]\w+|дв[аеіу]\w*|нет|немає"
    r"|дубл\w+|равн\w+|рівн\w+|отсутств\w+|відсутн\w+)(?!\w)",
    regex.IGNORECASE,
)
_NUMBER_WORDS = {
    "zero": "0",
    "two": "2",
    "twice": "2",
    "three": "3",
    "four": "4",
    "five": "5",
    "six": "6",
    "seven": "7",
    "eight": "8",
    "nine": "9",
    "ten": "10",
}
GRAM = 4


def words(text: str) -> list[str]:
    """Lower-case words and numbers, with identifiers taken apart."""
    return [word.casefold() for word in regex.findall(r"\p{Lu}?\p{Ll}+|\p{L}+|\d+", text)]


def bare(text: str) -> str:
    return text.replace("`", "").rstrip(".!; ").casefold()


def names_an_input(text: str) -> bool:
    """Whether the text gives a concrete input: a literal, or a word such as "empty"."""
    return bool(_CONCRETE.search(text))


@dataclass(frozen=True)
class Wording:
    length: int  # in words
    content: frozenset[str]
    grams: frozenset[str]  # runs of letters from the content words, which survive inflection
    numbers: frozenset[str]
    notations: frozenset[Growth]
    complexities: frozenset[Growth]
    function_share: float
    foreign_share: float  # of words outside ASCII
    negated: bool
    about_memory: bool

    @classmethod
    def of(cls, text: str) -> Self:
        found = [_NUMBER_WORDS.get(word, word) for word in words(text)]
        content = frozenset(found) - FUNCTION_WORDS
        padded = [f" {word} ".ljust(GRAM) for word in content]
        total = len(found) or 1
        return cls(
            length=len(found),
            content=content,
            grams=frozenset(w[i : i + GRAM] for w in padded for i in range(len(w) - GRAM + 1)),
            numbers=frozenset(filter(str.isdigit, content)),
            notations=notations(text),
            complexities=complexities(text),
            function_share=sum(word in FUNCTION_WORDS for word in found) / total,
            foreign_share=sum(not word.isascii() for word in found) / total,
            negated=bool(NEGATION.search(text)),
            about_memory=bool(MEMORY.search(text)),
        )


def share(part: frozenset[str], within: frozenset[str]) -> float:
    return len(part & within) / (len(part) or 1)
