# Up to 11 Clues. Each is named, under `clue`, by exactly one Statement or Secret, and comes out
# with it. A Secret may stay hidden, so the proof cannot count on its Clue.
clues:
$clues
