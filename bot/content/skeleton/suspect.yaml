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

# What the bot says for them when a question misses: three or more. Each declines to answer, and
# none says "I don't know".
deflections:
  - TODO An offended reply
  - TODO An amused reply
  - TODO A reply that points at someone else

# Optional: what the bot says for them when no Statement answers. Each must be safe in round 1.
# answers:
#   denial: Did you do it?
#   victim: How did you get on with the victim?
#   motive: What did you stand to gain?
#   suspicion: Who do you think did it?
#   others:
$others
#   topics:
#     - terms: [word, another word]
#       text: Whatever else players will ask.
#     - about: clue-1
#       text: What they say of that Clue or Statement, once it is out.
#     - asks: [noticed]
#       text: Did you see or hear anything?

# Once any Statement has confrontations, every suspect needs a reply to a pair that breaks nothing.
# retorts:
#   - And what has the one to do with the other?

# Five cards, each with one to four Statements and perhaps a Secret. Any of these texts may have:
#   facts:   what it establishes, from the truth in solution.yaml
#   claims:  where it says someone was; add `untrue: lie` or `untrue: mistake` if they were not
#   leads:   the Secrets that its words point at
#   clue:    the Clue that comes out with it
# A Statement that can be broken may also have:
#   id: $story
#   confrontations:
#     - with: [clue-1]
#       reaction: They admit the point, and give a little more.
#       withdraws: [$story]
#   why: Why they lied, said only once the Statement is withdrawn.
# A later Statement or Secret that owns up has `withdraws` too.
# One suspect in each round has the star, and speaks first.
rounds:
$rounds
revelation:
  guilty: $guilty
  text: >-
    TODO Private, after round 5. $verdict
