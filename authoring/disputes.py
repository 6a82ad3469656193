"""Disputed statements, which block publishing until a person rewords or keeps them."""

from django.utils import timezone

from accounts.models import User
from authoring.models import Dispute
from authoring.statements import statements
from trainer.rubric import SnippetSpec


def undecided(spec: SnippetSpec) -> dict[str, Dispute]:
    """The latest dispute over each statement that is still disputed, by the statement's field.

    A later check that passes does not clear one.
    """
    standing = Dispute.objects.filter(
        review__snippet__slug=spec.slug, ending=Dispute.Ending.STANDING
    )
    kept = {dispute.claim for dispute in standing if dispute.kept_at}
    waiting = {dispute.claim: dispute for dispute in standing if dispute.claim not in kept}
    return {
        s.field: waiting[s.text, s.true] for s in statements(spec) if (s.text, s.true) in waiting
    }


def keep(dispute: Dispute, person: User) -> None:
    """A person's ruling that the statement is right as it stands."""
    Dispute.objects.filter(pk=dispute.pk, kept_at=None).update(
        kept_by=person, kept_at=timezone.now()
    )
