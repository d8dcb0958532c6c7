# yaml-language-server: $schema=../schema/clues.json
clues:
  - id: room
    title: The Teacher's room
    text: |-
      A mat, a cushion, a bowl and a bottle of sleeping pills. The door has no lock. He was old and thin, and anyone was strong enough.

      On the shelf is a small parcel from Germany, opened, with nothing in it but a spare battery.
    facts: [no-lock, asleep]
  - id: note
    title: A suggestion
    text: |-
      *"STOP SMILING AT ME, OLD MAN, OR I WILL STOP YOU. Also the towels are too small."*

      Pinned to it is a court form. If the Teacher does not draw a circle on it by Sunday, Brad goes to prison. There is no circle.
  - id: paper
    title: The rest of the quarrel
    text: |-
      **The Teacher:** I came to this gate in the snow. It was so quiet. It can be quiet again.
      **Angry voice:** She was four years old! She had her coat on, ready!
      **The Teacher:** That is forgiven. Every day, and never one word of blame.
      **Angry voice:** And what if there's a word tomorrow?
      **The Teacher:** Hush now. Hush. Let us keep things as they are.
    facts: [snow, girl, forgiven, no-overlap]
  - id: doctor
    title: The doctor's report
    text: |-
      He died soon after nine, fast asleep, with two pills inside him.

      **He had no voice.** An operation damaged the nerves, thirty years ago. He could not even whisper.

      Under his mat was a new electric machine, which a person holds to the throat in order to speak. It has been used once.

      The doctor has added, in pencil: *"So two of you were in that room."*
    facts: [no-voice]
  - id: post
    title: The post box
    text: |-
      **Brad:** a drawing of a carrot. *"Don't forget me this time, Daddy."*
      **Skye:** four final demands, and a letter to "Dad", marked *Not known here*.
      **Col:** a seed catalogue, and nine birthday cards to a Miss A. Mackie, returned.
      **Prue:** a bill from her daughter Kate, for "one childhood".
      **Jun:** a long and loving letter from a butcher.
    facts: [col-daughter]
  - id: tape
    title: Skye's tape
    text: |-
      *Wednesday, midnight.* Two whispers, and one spade, digging. It stops when either of them speaks.

      **Angry voice:** It's no good! I can't stand the sight of him! He's got to go!
      **Gentle voice:** Breathe. Give him a few more days.
      **Angry voice:** You always say that.
      **Gentle voice:** And you always listen.

      The digging goes on. Indoors, somebody snores, counts to three, and snores again.
    facts: [tape, one-spade, snore-on-tape]
