# yaml-language-server: $schema=../schema/clues.json
clues:
  - id: room
    title: The Teacher's room
    text: |-
      A mat, a cushion and a bowl. The door has no lock. He was old and thin, and anyone was strong enough.

      His only cupboard has been emptied all over the floor, as if somebody was searching it.
    facts: [no-lock, suitcase]
  - id: note
    title: A suggestion
    text: |-
      *"STOP SMILING AT ME, OLD MAN, OR I WILL STOP YOU. Also the towels are too small."*

      Pinned to it is a court form. If the Teacher does not draw a circle on it by Sunday, Brad goes to prison. There is no circle.
  - id: paper
    title: The rest of the quarrel
    text: |-
      **Angry voice:** It's all a lie! This isn't even my real name! I only came here because I owed money!
      **The Teacher:** I came to this gate in the snow, with an empty heart, and the silence filled it.
      **Angry voice:** Oh, shut up! I want a steak! I want a day at the races!
      **The Teacher:** I left my little girl for this life. Do not tell me that it was for nothing.
      **Angry voice:** Nobody asked you to!
      **The Teacher:** Hush now. Hush. Let us both be quiet.
    facts: [angry-name, soft-snow, soft-girl, for-nothing]
  - id: post
    title: The post box
    text: |-
      **Skye:** four final demands for money, to Susan Dobbs.
      **Brad:** a drawing of a carrot. *"Come home soon, Daddy."*
      **Col:** a seed catalogue, and nine birthday cards to a Miss A. Mackie, all returned unopened.
      **Jun:** a note. *"Bernadette has settled in with us, and is no trouble. She is still a little slow in the mornings."*
      **Prue:** a price list for mugs.
    facts: [col-daughter]
  - id: doctor
    title: The doctor's report
    text: |-
      He died soon after nine. In his stomach were three glasses of whisky and a sausage. There were no lentils.

      His heart was good, his throat was normal, and his knees were the worst that the doctor has ever seen.
    facts: [victim-knees]
  - id: fax
    title: From the city police
    text: |-
      The dead man is **Lenny Sharp**, who took bets on horses. He disappeared in the heat wave of 1968, owing nine thousand dollars.

      He never married, and had no children. Officers were told that he would be easy to find, because of his loud voice.
    facts: [lenny, lenny-childless]
  - id: tape
    title: Wednesday's tape
    text: |-
      Wind. Then a whisper, which could be anybody's:

      *"Hush now. I'm here. It's only weather. I didn't mean what I said this morning. You're not useless. Look at you, all thin and yellow. Hold on to your stick, my little girl. That's it. Round and round."*
    facts: [tape]
