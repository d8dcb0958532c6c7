# What really happened. Write this first.
truth:
  # The timeline runs for up to 24 hours from here, so 00:30 comes after 23:30.
  begins: "19:00"

  places:
    dining-room: The dining room
    study: The study
    garden: The garden

  # For each suspect, the victim, and anyone else whom a card places. Stays may touch or leave
  # gaps, but not overlap.
  whereabouts:
    victim:
      - {place: dining-room, from: "19:00", to: "21:00"}
      - {place: study, from: "21:00", to: "00:30"}
    $innocent1:
      - {place: dining-room, from: "19:00", to: "22:30"}
    $innocent2:
      - {place: dining-room, from: "19:00", to: "21:00"}
      - {place: garden, from: "21:00", to: "22:30"}
    $killer_id:
      - {place: dining-room, from: "19:00", to: "21:30"}
      - {place: study, from: "21:30", to: "21:45"}
    $innocent3:
      - {place: dining-room, from: "19:00", to: "22:30"}
    $innocent4:
      - {place: dining-room, from: "19:00", to: "21:15"}
      - {place: garden, from: "21:15", to: "22:30"}

  # What a table can learn. Each card lists, under `facts`, the ones that it establishes.
  facts:
$facts
# Clear the four innocents and show the killer's motive, means and opportunity, but keep at least
# one innocent in doubt until round 4.
# A support is a list of facts and earlier conclusions that are together enough. Each conclusion
# needs two supports with no fact in common, neither of which depends on a Secret.
proof:
$cleared
  - id: motive
    text: Why $killer wanted it.
    shows: motive
    supports: [[finding-1, finding-6], [finding-2, finding-7]]
  - id: means
    text: How $killer did it.
    shows: means
    supports: [[finding-3, finding-8], [finding-4, finding-9]]
  - id: opportunity
    text: When $killer had the chance.
    shows: opportunity
    supports: [[finding-5, $killer-seen], [finding-10, $killer-heard]]

# One or two public cards, posted after the verdict.
solution:
  - title: What happened
    text: >-
      TODO The whole story, using only what the table was given.
  - title: How you could have known
    text: >-
      TODO The facts that click together, and the innocent side of each red herring.
