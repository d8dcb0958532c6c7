# yaml-language-server: $schema=../schema/clues.json
clues:
  - id: rock
    title: The body on the rock
    text: |-
      Ketil is frozen upright against the rock. He wears boots, mittens, mail and a helmet. His sword is tied to his right hand with a harp string. Bjorn's spear goes in at the front.

      There is one long groove in the snow, from the house to the rock. **There is no blood at all.**
    facts: [mittens-on]
  - id: pillow
    title: The pillow
    text: >-
      It is bitten through, and there are feathers in Ketil's throat. Somebody held it over his
      face. He was so thin that any of the five could have done it.
    facts: [smothered, he-fought]
  - id: layers
    title: What Ketil was wearing
    text: |-
      From the outside in:

      The **spear** went in last, when he was already frozen. The **harp string** is tied over the mail. The back of the **mail** is packed with snow. The **beard** has been combed. Under the mail, the **boots** and **mittens** are dry, and had to be cut off.

      His left hand is shut tight. In it, with its cord, is an amber bead.
    facts: [layers, fist, cord, spear-last]
