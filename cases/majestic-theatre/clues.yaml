# yaml-language-server: $schema=../schema/clues.json
clues:
  - id: sheet
    title: The second half
    text: |-
      **9:30.** Daisy the Dancing Horse, with her Farmer. *Music: Turkey in the Straw.*
      **9:34.** Dolores Del Mar, the Nightingale of Seville.
      **9:45.** The Vampire Sketch.
      **10:00.** Whole company. Birdie waves from the office window.
  - id: key
    title: A key
    text: |-
      The key of Dolores's dressing room. It usually stays in the outside of her door.

      Everybody passed that door during the interval, and everybody passed the coat.
  - id: request
    title: A note on the piano
    text: |-
      Typed on the office machine, which anybody may use:

      *"For the horse tonight."*

      It is pinned to the music of "Violet Time".
  - id: costume
    title: The back of the horse
    text: |-
      Black velvet, smelling of violets. It bears the whole history of the evening: brown powder inside the legs, two tiny holes at the shoulder, one red kiss beside the tail, and a heel worn right through.

      There is a mint in the pocket.
    facts: [lipstick, pin-holes, powder-inside, no-chalk]
  - id: review
    title: The morning paper
    text: |-
      *"I came to bury variety, and I saw the greatest dancing of my life. The pianist played like a woman on fire. The old farmer came on with his hat already in his hand, and never put it back. The front legs were very good. But those back legs!*

      *Whoever you are, sir, you should have been famous."*
    facts: [hat-off]
  - id: doctor
    title: The doctor's notes
    text: |-
      *Heart failure. Blisters on both feet. A red rash on both legs. Two small pin marks, left shoulder. Otherwise a perfect skin, and so fine that my own fingers have left a print on her wrist.*

      *I would have called it natural, but Mr Fink insisted that I test the pills.*
    facts: [pin-marks, rash, no-bruise, eddie-asked]
