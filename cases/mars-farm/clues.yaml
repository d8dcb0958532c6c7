# yaml-language-server: $schema=../schema/clues.json
clues:
  - id: orchard
    title: The orchard
    text: |-
      Oyuna was struck once, from behind, with her own spade. It lay beside her. The handle has been wiped.

      Her back and the trees were wet. The ground under her was dry.

      The dome is made of cloudy glass. It has a west door and an east door, neither locked. Her screen stood on a bench beside her.
    facts: [spade, dry-under]
  - id: form
    title: The message to Earth
    text: |-
      **ONE PASSENGER, MARS TO EARTH**
      Name: *(empty)*

      Oyuna typed a name at 23:35. It was still there at the first bell. By the second bell somebody had wiped it, on the screen in the orchard. It cannot be recovered.
    facts: [name-wiped]
    claims:
      - {who: victim, place: orchard, at: "23:35"}
  - id: sack
    title: The Spinner's passenger
    text: |-
      One sack of potatoes, exactly as heavy as Halina. It has the marks of a seat belt across it, and the potatoes are all squashed towards one side.

      The clinic is twenty steps from the orchard's west door.
  - id: list
    title: Oyuna's list
    text: |-
      **Nice things to do**
      • Halina: her turn next time. Hug.
      • Bashir: give back his rubber duck. Say nothing about the water.
      • Zuri: write this week's letter from Pedro.
      • Tevita: take his badge for a month, so that he rests. I miss hearing him snore through our wall, just like a kettle.
      • Leave the umbrella on the winner's bed. Ask for a landing in the rainy season!
    facts: [kettle-snore, umbrella-prize, rainy-landing]
  - id: switch
    title: The main switch
    text: |-
      It is in the cellar, at the far end of the farm from the orchard. There is dried soap on the handle, and a line of large bare footprints leads to it from a hidden bath, a few steps away.

      The label says: **Controls every light in every room. Must be reset by hand. A reset empties the sprinkler tank over the orchard.**
    facts: [switch-by-hand, all-lights, sprinklers]
