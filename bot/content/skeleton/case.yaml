# Start with the timeline in solution.yaml, then write the cards from it.
# The wiring of this skeleton is already fair. Replace each TODO, move things about as your story
# needs, and run `alibi-bot case check` on this folder as you go.
format: 1
id: "$case"
title: TODO The title
blurb: TODO A line or two for the lobby, with no hint of the trick.
victim: TODO The victim's full name

# In the order shown to players, who never see these ids. Each has a file in suspects/.
suspects: [red, gold, green, blue, violet]

# An innocent suspect, whom the bot voices when only four play.
left_out: violet

# Three public cards. Under `>-` you may wrap lines and use any punctuation; leave two blank
# lines between paragraphs.
introduction:
  - title: TODO The place
    text: >-
      TODO Where and when we are, and why nobody else could have done it.
  - title: TODO The victim
    text: >-
      TODO Who they were, and how their last evening went.
    claims:
      - {who: victim, place: dining-room, at: "20:30"}
  - title: TODO The body
    text: >-
      TODO What was found, by whom, and what it seems to show.
