"""Keyed hashes that stand for a person where a rule must outlast `/forgetme`."""

import hmac

from bot.store.cases import installation_secret
from bot.store.database import Transaction


async def of(tx: Transaction, user_id: int, purpose: object) -> str:
    """One person's markers for two purposes have nothing in common."""
    secret = await installation_secret(tx, "marker")
    return hmac.digest(secret.encode(), f"{user_id}:{purpose}".encode(), "sha256").hex()
