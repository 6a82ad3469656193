"""Cleaning: keep whatever an explanation can contain, and count the rest as noise."""

import unicodedata
from dataclasses import dataclass

import regex

from llm.storable import storable

MAX_ANSWER_CHARACTERS = 6000

# The scripts that Unicode lists as in modern use, wide or limited (UAX 31), and Mongolian.
_LIVING_SCRIPTS = (
    "Zyyy Zinh Arab Armn Beng Bopo Cyrl Deva Ethi Geor Grek Gujr Guru Hang Hani Hebr Hira Kana "
    "Knda Khmr Laoo Latn Mlym Mymr Orya Sinh Taml Telu Thaa Thai Tibt Adlm Bali Bamu Batk Cakm "
    "Cans Cham Cher Hmnp Java Kali Lana Lepc Limb Lisu Mand Mtei Newa Nkoo Olck Osge Plrd Rohg "
    "Saur Sund Sylo Syrc Tale Talu Tavt Tfng Vaii Wcho Yiii Mong"
)
_LIVING = "".join(rf"\p{{Script={script}}}" for script in _LIVING_SCRIPTS.split())
_SUSPECT = regex.compile(
    rf"[^{_LIVING}]|[\p{{C}}\ufffd\u20e3]"
    r"|[\p{Extended_Pictographic}\p{Emoji_Modifier}\p{InDingbats}\p{InMiscellaneousSymbols}]"
    r"|(?=\p{So})[\U00010000-\U0010ffff]"
)
_WRITING = regex.compile(r"[\n\p{Math}©®™‼⁉〰]")
_EMOJI = regex.compile(r"\p{Emoji_Presentation}")
_INVISIBLE = regex.compile(r"[\p{Cf}\p{Default_Ignorable_Code_Point}]")
_LINE_END = regex.compile(r"\r\n?|[\v\f\x85\u2028\u2029]")
_SPACES = regex.compile(r"[\t\p{Zs}]+")


class AnswerTooLongError(ValueError):
    def __init__(self, length: int) -> None:
        super().__init__(
            f"The answer has {length:,} characters and the limit is {MAX_ANSWER_CHARACTERS:,}. "
            f"Shorten it by {length - MAX_ANSWER_CHARACTERS:,}."
        )


@dataclass(frozen=True)
class Cleaned:
    text: str
    removed: int
    length: int  # before anything was removed


def accept(raw: str) -> str:
    """The answer as it is stored: within the limit, and free of what no database can hold."""
    text = raw.replace("\r\n", "\n")
    if len(text) > MAX_ANSWER_CHARACTERS:
        raise AnswerTooLongError(len(text))
    return storable(text)


def clean(raw: str, code: str = "") -> Cleaned:
    own = set(code) - set("\t\r\v\f")
    visible = _INVISIBLE.sub(lambda m: m[0] if m[0] in own else "", raw)
    text = _tidy(_LINE_END.sub("\n", visible))
    kept = _SUSPECT.sub(lambda m: m[0] if m[0] in own or _is_writing(m[0]) else "", text)
    return Cleaned(text=_tidy(kept), removed=len(text) - len(kept), length=len(text))


def _is_writing(character: str) -> bool:
    """Mathematics, arrows and punctuation, some of which Unicode also files as pictographs."""
    if _EMOJI.match(character):
        return False
    return bool(_WRITING.match(character)) or "ARROW" in unicodedata.name(character, "")


def _tidy(text: str) -> str:
    text = _SPACES.sub(" ", unicodedata.normalize("NFC", text))
    return regex.sub(r"\n{3,}", "\n\n", regex.sub(r" ?\n ?", "\n", text)).strip(" \n")
