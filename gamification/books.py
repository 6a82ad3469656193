"""A learner's rewards, opened for change. An award and a replay write through the same steps."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from django.db.models import QuerySet

from accounts.models import User
from gamification.achievements import Achievement, Record
from gamification.catalogue import ACHIEVEMENTS
from gamification.models import Balance, Progress, Unlock, XpEntry
from gamification.streaks import Days
from gamification.tally import Deed, Tally
from gamification.xp import payouts
from trainer.bulk import insert
from trainer.modes import Mode


def record_of(progress: Progress) -> Record:
    return Record(Tally(progress.tally), Days(progress.days))


class Books:
    """Open them with the learner locked. `entries` must hold those of every attempt to be paid."""

    def __init__(self, learner: User, progress: Progress, entries: QuerySet[XpEntry]) -> None:
        self.learner, self.progress, self.record = learner, progress, record_of(progress)
        self.xp: dict[str, int] = defaultdict(
            int, Balance.objects.filter(learner=learner).values_list("mode", "xp")
        )
        unlocked = set(Unlock.objects.filter(learner=learner).values_list("achievement", flat=True))
        self.locked = {key: a for key, a in ACHIEVEMENTS.items() if key not in unlocked}
        self._paid: dict[int, list[int]] = defaultdict(list)
        for attempt_id, amount in entries.exclude(kind=XpEntry.Kind.ACHIEVEMENT).values_list(
            "attempt", "amount"
        ):
            self._paid[attempt_id].append(amount)
        self._entries: list[XpEntry] = []
        self._unlocks: list[Unlock] = []

    @property
    def has_paid(self) -> bool:
        return bool(self._entries)

    def settle(self, deeds: Sequence[Deed], start: int = 0) -> None:
        """Pay the difference between what a round's attempts are owed and what they have had."""
        owed = list(payouts(deed.worth for deed in deeds))
        for deed, amount in zip(deeds[start:], owed[start:], strict=True):
            paid = self._paid[deed.attempt_id]
            if difference := amount - sum(paid):
                kind = XpEntry.Kind.CORRECTION if paid else XpEntry.Kind.ATTEMPT
                self._enter(deed, kind, f"{deed.attempt_id}:{len(paid)}", difference)
                paid.append(difference)

    def unlock(self, deed: Deed, among: Iterable[Achievement]) -> None:
        for achievement in [a for a in among if a.is_met(self.record)]:
            del self.locked[achievement.key]
            self._enter(deed, XpEntry.Kind.ACHIEVEMENT, achievement.key, achievement.xp)
            self._unlocks.append(
                Unlock(
                    learner_id=self.learner.pk,
                    achievement=achievement.key,
                    mode=deed.mode,
                    attempt_id=deed.attempt_id,
                    unlocked_at=deed.submitted_at,
                )
            )

    def save(self) -> None:
        insert(self._entries)
        Unlock.objects.bulk_create(self._unlocks)
        Balance.objects.bulk_create(
            [self._balance(Mode(mode)) for mode in {entry.mode for entry in self._entries}],
            update_conflicts=True,
            unique_fields=["learner", "mode"],
            update_fields=["xp", "simulated"],
        )
        self.progress.tally = self.record.tally.marks
        self.progress.days = sorted(self.record.days.ordinals)
        self.progress.save()

    def _balance(self, mode: Mode) -> Balance:
        learner = self.learner
        return Balance(learner=learner, mode=mode, xp=self.xp[mode], simulated=learner.simulated)

    def _enter(self, deed: Deed, kind: XpEntry.Kind, what: str, amount: int) -> None:
        self.xp[deed.mode] += amount
        self._entries.append(
            XpEntry(
                learner_id=self.learner.pk,
                mode=deed.mode,
                attempt_id=deed.attempt_id,
                kind=kind,
                source=f"{kind}:{what}",
                amount=amount,
                balance=self.xp[deed.mode],
            )
        )
