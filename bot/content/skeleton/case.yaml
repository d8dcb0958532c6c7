# Start with the timeline in solution.yaml, then write the cards from it.
# The wiring of this skeleton is already fair. Fill in each blank, move things about as your story
# needs, and run `alibi-bot case check` on this folder as you go. The demo plays it at any stage.
format: 3
id: "$case"
title: TODO The title
blurb: TODO A line or two for the lobby, with no hint of the trick.
victim: $victim

# For the lobby: about how long a live table takes, and easy, medium or hard.
minutes: $minutes
difficulty: medium

# In the order shown to players, who never see these ids. Each has a file in suspects/.
suspects: [$suspects]

# An innocent suspect, whom the bot voices when only four play.
left_out: $left_out

# Optional aids. Players can look at both from the start, so they must give nothing away.
# plan: |
#   +---------+-------+
#   | Dining  | Study |
#   +---------+-------+
#         Garden
# glossary:
#   - term: larder
#     meaning: A cool room where food is kept.

# Optional: single words that mean the same in this case, so that a question may use either.
# synonyms:
#   - [larder, pantry]

# One to three public cards. Under `>-` you may wrap lines and use any punctuation; leave two blank
# lines between paragraphs.
introduction:
  - title: The place
    text: >-
      TODO Where and when we are, and why nobody else could have done it.
  - title: The victim
    text: >-
      TODO Who they were, and how their last evening went.
    claims:
      - {who: victim, place: dining-room, at: "20:30"}
  - title: The body
    text: >-
      TODO What was found, by whom, and what it seems to show.
