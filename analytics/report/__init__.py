"""The eleven blocks. Code drafts all of them; a language model, if there is one, adds words."""
