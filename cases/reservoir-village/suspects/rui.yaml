# yaml-language-server: $schema=../../schema/suspect.json
id: rui
name: Rui Rocha
short: Rui
role: Her foster son
emoji: 🪓
colour: '#c0392b'
portrait: >-
  Nineteen. He was left at the mill door as a baby, and Benedita kept him. He sits wrapped
  in a blanket and will not eat.
character: |-
  Speak in short bursts. Grief comes out of you as anger.

  Benedita gave you everything, and yesterday you shouted at her. You took the Company's wages to cut down her cherry orchard, and let her blame strangers. When she spoke at supper, you were sure that she meant you.

  A month ago you made Father Tomé a promise, and it means that you cannot say why you are wet. You will keep it until he frees you, however bad it looks.

  Graça has fed you all your life. Abel taught you to drive. Marta was like a big sister, until she came back with the dam.
deflections:
  - Leave me alone.
  - I don't know. I don't know anything.
  - Will that bring her back? No.
  - Ask the others. They like talking.
  - Not that. Ask me something else.
rounds:
  - statements:
      - gist: I was in the hayloft. Then I fell in the trough
        text: >-
          I was in the hayloft behind the inn. From ten. Alone. I came down in the dark and
          fell in the horse trough. That's why I was wet. Stop looking at me.
        claims:
          - {who: rui, place: hayloft, at: "22:00", until: "23:30", untrue: lie}
      - gist: Everyone is being kind, and I can't bear it
        text: >-
          Graça brought soup. Abel lit the stove. Marta found a blanket. Father Tomé started a
          sermon and couldn't finish it without her. I don't want kindness. I want a name.
        leads: [tome-sermons]
    secret:
      id: rui-quarrel
      topic: The quarrel
      text: >-
        She asked me to wear a tie to the supper. That's all. A tie. I said, "You're not my
        mother." She said, "No. I was luckier. I got to choose." And I slammed the door.
      keywords: [quarrel, argument, argue, shouting, shouted, fight, slammed, fall out]
      loose: [angry, yesterday, tie, door, temper, yell]
  - star: true
    statements:
      - gist: All right. I went to her orchard
        text: >-
          The sergeant says the trough's empty. Fine. I went over to her orchard, on the far
          bank. I learned to walk there. Later I ended up in the river. No, I won't say how.
        claims:
          - {who: rui, place: orchard, at: "22:10"}
      - gist: Ask the other four where they were
        text: >-
          The sergeant went round the houses. Read it. It wasn't only me. Abel, did your wife
          Celeste know you were out? And Father, you've kept your hands in your sleeves all
          night. They must hurt.
        leads: [abel-wife, tome-hands]
        clue: round
    secret:
      id: rui-ticket
      topic: The train ticket
      text: >-
        Paris. Monday. One way. I hid it in my mattress and never told her. Before supper I looked,
        and there's money pinned to it. And a note. "Take the thick coat."
      keywords: [ticket, train, paris, france, emigrate, suitcase, railway, abroad]
      loose: [leave, station, travel, monday, going away]
  - statements:
      - gist: I cut down her cherry trees
        text: >-
          The Company paid by the tree. Twelve trees. I did it while she was at market. She
          came home and cried and cursed the strangers who did it. I made her tea. I thought
          that paper was about me.
        facts: [rui-paid]
      - gist: I wasn't the only one frightened at supper
        text: >-
          When she said "deceived", Abel stopped eating. Father shut his eyes. Graça dropped a
          plate. Marta just looked at her watch. And how does a postman pay for a new van, Abel? You
          could have said no. We all could.
        facts: [abel-afraid]
        leads: [abel-van]
    secret:
      id: rui-dog
      topic: Her old dog
      text: >-
        The new houses don't allow dogs. I was told to shoot Farrusco. I couldn't. He's with
        a shepherd over the hill. I let her think he'd run off. She kept putting his bowl
        out.
      keywords: [dog, farrusco, puppy, hound, shepherd, pet, sheepdog]
      loose: [bowl, animal, shoot, vanish, disappear, missing]
  - statements:
      - gist: She would open either door to anyone
        text: >-
          The sergeant says the village door was unlocked, and the far door bolted from inside. She
          always bolted that at dark. Foxes. But you only had to knock. She'd let you in, bolt it
          again, and ask if you'd eaten. She was never afraid of anybody. She should have been.
        facts: [mill-doors, far-door-bolted, opens-to-knock]
      - gist: I gave my word, so arrest me
        text: >-
          I know how it looks. I promised somebody, and she taught me to keep promises. So
          take me. Just let Father sit down. He's ill, he's been to the doctor. And Graça,
          stop giving me bread.
        leads: [tome-illness, graca-bread]
    secret:
      id: rui-mother
      topic: His birth mother
      text: >-
        She wrote last spring. She's in Porto and wants to meet me. Benedita ironed my shirt
        and put me on the bus. I got off at the first stop and walked home. I already had
        one.
      keywords: [birth mother, real mother, porto, parents, adopted, foundling, abandoned,
        orphan]
      loose: [mother, letter, baby, born, family]
  - statements:
      - gist: I was digging with Father Tomé
        text: >-
          Father says I can tell it. I fetched a box from the orchard, and we were in the graveyard
          from a quarter past ten, digging for her little girl. We covered the lantern and hid while
          Abel took the rose. He left at eleven. When the lights died, Father was right beside me.
        facts: [rui-vouches, abel-far-rui]
        claims:
          - {who: rui, place: graveyard, at: "22:15", until: "23:30"}
          - {who: tome, place: graveyard, at: "22:15", until: "23:30"}
          - {who: abel, place: graveyard, at: "23:00"}
      - gist: I carried Father Tomé through the river
        text: >-
          The stepping stones were dry when we went over. At half past eleven they were gone. The
          bridge was too far for Father, and I thought it was shallow, so I took him on my back. It
          came up to my chest. It nearly had us. I was still shaking when Abel pulled off his dry
          socks for me.
        facts: [rui-waded, abel-socks]
        claims:
          - {who: rui, place: stones, at: "23:35"}
          - {who: tome, place: stones, at: "23:35"}
        clue: box
    secret:
      id: rui-box
      topic: The wooden box
      text: >-
        I made it. Cherry wood, from her trees. I kept the best planks and hid them in the
        orchard. I thought, if she sees what I made from them, maybe I can tell her the rest.
      keywords: [box, coffin, casket, cherry wood, planks, carpentry, timber, carved]
      loose: [wood, made, lid, built, cherry]
revelation:
  guilty: false
  text: >-
    You are innocent. When she fell you were on your knees in the graveyard, bringing her
    daughter home. She knew about the trees: she washed the sawdust out of your shirt. Someone
    who loved her has let you carry the blame all night. Find out who.
