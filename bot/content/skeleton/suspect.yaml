# Nobody, the killer included, learns who is guilty before the Revelation. Give all five suspects
# a motive, a gap in their evening, something to be ashamed of, and about as much to say.
id: $suspect
name: $name
short: $short # what the table calls them: easy to type on a phone
role: TODO What they were to the victim
emoji: $emoji # players vote with it
colour: "$colour"

portrait: >-
  TODO Public. What everyone knows about them.

character: >-
  TODO Private. Their recent history, their ties to the others and how they talk.

# What the bot says for them when a question misses: three or more.
deflections:
  - TODO An offended reply
  - TODO An amused reply
  - TODO A reply that points at someone else

# Five cards, each with one to four Statements and perhaps a Secret. Any of these texts may have:
#   facts:   what it establishes, from the truth in solution.yaml
#   claims:  where it says someone was; add `untrue: lie` or `untrue: mistake` if they were not
#   leads:   the Secrets that its words point at
#   clue:    the Clue that comes out with it
# One suspect in each round has the star, and speaks first.
rounds:
$rounds
revelation:
  guilty: $guilty
  text: >-
    TODO Private, after round 5. $verdict
