"""A stand-in for Discord on loopback, for trying the real `alibi-bot serve` process.

`server.StandIn` is Discord, `people.Person` uses it, and `process.BotProcess` runs the bot.
`forked.ForkedBot` does so without the wait for it to load.
"""
