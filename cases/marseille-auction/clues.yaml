# yaml-language-server: $schema=../schema/clues.json
clues:
  - id: radio
    title: The six o'clock news
    text: |-
      *"The watchman, tied to his chair, could see straight into the office. At twenty past two, he says, **a thief in a Fox mask** came along the passage, picked up a bronze, and struck the man at the safe, who never turned round.*

      *The dead man was wearing the mask of a Goat."*
    facts: [fox-killed]
  - id: masks
    title: The toy shop's bill
    text: |-
      *Six paper masks, one of each:*
      *Bear, Fox, Goat, Owl, Pig, Rabbit.*

      *Have a lovely party!*
    facts: [six-masks]
  - id: catalogue
    title: The sale catalogue
    text: |-
      **Lot 7.** Emerald ring. *Long Gallery.*
      **Lot 12.** Fox, stuffed. *Stairs.*
      **Lot 19.** Bronze of Justice. *Passage.*
      **Lot 23.** Wedding dress of a princess. *Dress room.*
      **Lot 30.** Six bottles, 1811. *Wine room.*
      **Lot 41.** From a ballroom. Three metres, Venetian. *Dress room.*
      **Lot 55.** Harp, no strings. *Upstairs.*
      **Lot 60.** Portrait of a bishop. *Long Gallery.*
    facts: [lot-41, stuffed]
  - id: log
    title: Lucien's notebook
    text: |-
      *2:00. In. Window wet.*
      *2:04. Nine paintings.*
      *2:11. Small cases. Nearly done.*
      *2:15. A soft noise, like cloth. Turned. A Fox, in the gold doorway, office end. Paint on left shoulder. One second. Torch off.*
      *2:30. Out.*
    facts: [gold-door, left-shoulder]
  - id: rabbit
    title: The seven o'clock news
    text: >-
      *"At ten past two, the watchman says, **the Rabbit** came in. It read the labels on his shelf.
      It noticed that his clock was four minutes slow, corrected it, set the alarm for three
      exactly, and left. He says that it was like being robbed by a bank clerk."*
    facts: [rabbit-kind]
  - id: notes
    title: The porter's notes
    text: |-
      *Window painted. Do not touch.*
      *Lot 12 has moths.*
      *Lot 55 still has no strings. Not my fault.*
      *Lot 41 moved, took four men. Gold frame scratched, not my fault. Now against end wall of Long Gallery. Sheet will not stay on.*
      *Lot 60 is upside down. Nobody has noticed.*
      *I want a chair like the watchman's.*
    facts: [lot-moved]
