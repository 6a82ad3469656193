"""Choosing the judge: an LLM whenever one is configured, and otherwise the embedded one."""

from grading.judge import Judge
from llm.callers import NOBODY, Caller
from llm.profiles import is_configured


def get_judge(caller: Caller = NOBODY, patient: bool = True) -> Judge:
    """`caller` pays for model calls. A judge that is not `patient` refuses a long queue."""
    # Each judge takes a second to import, and a process only ever needs one.
    if is_configured():
        from grading.llm_judge.judge import LlmJudge

        return LlmJudge(caller)
    from grading.embedded.loading import embedded_judge

    return embedded_judge(patient)
