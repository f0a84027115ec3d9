"""The privacy policy, as `/privacy` shows it. docs/privacy.md is the same text."""

from render.words import Words, safe_name


def policy(words: Words, keep_days: int | None = None, contact: str = "") -> list[str]:
    """Its sections, each of which fits a message."""
    kept = (
        words("policy-games-deleted", days=keep_days) if keep_days else words("policy-games-kept")
    )
    who = safe_name(contact, limit=200) if contact else words("policy-no-contact")
    return [
        words("policy-stored"),
        words("policy-seen"),
        words("policy-kept", games=kept),
        words("policy-erasing"),
        words("policy-contact", who=who),
    ]
