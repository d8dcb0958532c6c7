"""Keyed hashes that stand for a person where a rule must outlast `/forgetme`."""

import hmac

from bot.store.cases import installation_secret
from bot.store.database import Transaction


async def of(tx: Transaction, user_id: int, purpose: object) -> str:
    """One person's markers for two purposes have nothing in common."""
    return keyed(await installation_secret(tx, "marker"), user_id, purpose)


def keyed(secret: str, user_id: int, purpose: object) -> str:
    return hmac.digest(secret.encode(), f"{user_id}:{purpose}".encode(), "sha256").hex()
