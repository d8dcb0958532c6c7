"""What the fork server loads once for all the bots that it starts."""

import gc

import bot.cli.doctor
import bot.cli.serve  # noqa: F401
from bot.content.casebook import load_casebook

load_casebook(None)
gc.freeze()
