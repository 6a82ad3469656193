"""A reading written out in the rubric's own phrasings, with the facts that a judge would find."""

from random import Random

from grading.facts import Answer, AxesFacts, Clarity, Facts, FalseStatement, ItemFact, Sentence
from practice.simulation.readers import Reading
from practice.simulation.shelf import Shelved
from trainer.modes import Mode
from trainer.rubric import Bug, Item

AT_A_LOSS = "I can follow each line but I am not sure what it is all for."
FEEDBACK = "This answer and its grade were simulated."
CLARITY_BY_SHARE = (Clarity.POOR, Clarity.AVERAGE, Clarity.GOOD, Clarity.GOOD, Clarity.EXCELLENT)


def write_up(rng: Random, shelved: Shelved, mode: Mode, reading: Reading) -> Facts:
    spec = shelved.spec
    sentences: list[Sentence] = []

    def say(text: str) -> Sentence:
        start = sentences[-1].end + 1 if sentences else 0
        number, end = len(sentences) + 1, start + len(text)
        sentences.append(Sentence(number=number, start=start, end=end, text=text))
        return sentences[-1]

    def fact(name: str, claim: Item | Bug, conveyed: bool) -> ItemFact:
        if not conveyed:
            return shelved.missed[name]
        said = say(rng.choice((claim.text, *claim.also)))
        return ItemFact(id=name, conveyed=True, sentence=said.number, quote=said.text)

    key_points = tuple(fact(i.id, i, i.id in reading.noticed) for i in spec.key_points)
    errors = tuple(
        FalseStatement(
            sentence=say(m.text).number, quote=m.text, correction=m.correction, misconception=m.id
        )
        for m in reading.mistakes
    )
    depth = tuple(fact(i.id, i, i.id in reading.noticed) for i in spec.depth)
    bug = fact("bug", spec.bug, reading.spotted_bug) if spec.bug else None
    if not sentences:
        say(AT_A_LOSS)
    text = " ".join(sentence.text for sentence in sentences)
    clarity = _clarity(rng, len(reading.noticed) / len(spec.items))
    return Facts(
        answer=Answer(text=text, sentences=tuple(sentences), removed=0, length=len(text)),
        axes=AxesFacts(
            key_points=key_points,
            depth=depth,
            errors=errors,
            bug=bug,
            clarity=clarity,
            feedback=FEEDBACK,
        ),
        tags=shelved.tag_facts(mode, reading.noticed),
    )


def _clarity(rng: Random, share: float) -> Clarity:
    """Those who understand more tend to explain better."""
    place = round(rng.gauss(0.8 + 3.4 * share, 0.6))
    return CLARITY_BY_SHARE[max(0, min(place, len(CLARITY_BY_SHARE) - 1))]
