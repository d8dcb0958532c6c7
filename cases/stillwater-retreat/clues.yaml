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
      **The Teacher:** Remember the snow, the day we came to this gate. Remember how quiet it was.
      **Angry voice:** She was four years old! She had her coat on, ready!
      **The Teacher:** We have been forgiven for that. Every day, and never a word against us.
      **Angry voice:** And what if there's a word tomorrow?
      **The Teacher:** Hush now. Hush. Let us keep things as they are.
    facts: [snow, girl, forgiven, no-overlap]
  - id: doctor
    title: The doctor's report
    text: |-
      He died soon after nine, fast asleep, with two pills inside him.

      **He had no voice box.** It was taken out about thirty years ago. He could not have said a word.

      Under his mat was a new electric machine, which a person holds to the throat in order to speak. It has been used once.
    facts: [no-voice]
  - id: post
    title: The post box
    text: |-
      **Skye:** four final demands for money.
      **Brad:** a drawing of a carrot. *"Come home soon, Daddy."*
      **Col:** nine birthday cards to a Miss Annie Mackie, all returned unopened.
      **Jun:** a letter from a hotel, and a butcher's bill.
      **Prue:** a price list for mugs.
    facts: [col-daughter]
  - id: tape
    title: Wednesday's tape
    text: |-
      Somebody is digging. The spade stops whenever either of them speaks.

      *"It's no good! It'll never come to anything! I'm pulling it up!"*
      *"Breathe. Give it one more week."*
      *"You always say that."*
      *"And you always listen."*
    facts: [tape, one-spade]
