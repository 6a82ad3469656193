"""Staff's pages for attempts, appeals, audits and regrades."""

from appeals.admin import attempts, cases, regrades

__all__ = ["attempts", "cases", "regrades"]
