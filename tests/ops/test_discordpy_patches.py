from unittest.mock import patch

from discord.http import Ratelimit

from bot.app import create_bot


async def test_a_new_channel_does_not_cost_a_look_at_every_other():
    http = create_bot().http
    with patch.object(Ratelimit, "is_inactive", return_value=False) as look:
        for channel in range(400):
            http.get_ratelimit(f"post:{channel}")
        assert look.call_count == 0
        with patch("time.monotonic", return_value=float("inf")):
            http.get_ratelimit("a while later")
        assert look.call_count == 401
