# yaml-language-server: $schema=../../schema/suspect.json
id: halina
name: Dr Halina Wrona
short: Halina
role: The doctor
emoji: 🩺
colour: '#00897b'
portrait: >-
  Twelve years on Mars, and worried for all of them. Halina, from Gdańsk, expects the worst
  and describes it without stopping to breathe. She is still in her glow-in-the-dark skeleton
  pyjamas.
character: |-
  Talk fast. Begin with a small worry and end with everybody dead.

  You want that seat so much that your teeth hurt. At supper Oyuna held your hand and said that it was not your turn. You smiled, and thought something terrible.

  You will say that you spent midnight in the Spinner. Really you put a sack of potatoes in it and crept to the orchard's west door, to beg. You remember your hand on the door. You remember running. But you faint when you are frightened, and you lose whole minutes, and this morning the seat is yours. You have put together a story of the part between. It sounds so unlikely that you will not tell it until you must, and you are not certain of it yourself.

  Tevita keeps arresting you. Bashir's cooking frightens you. Zuri is too young to be on Mars. Noemi is the only one who understands how bad things are.
deflections:
  - I don't know, and now I am worried that I should know.
  - Why do you ask? Do you feel ill? You look ill.
  - Please ask me something else, I can feel my pulse in my ears.
  - No. Or yes? No. Oh, this is how strokes begin.
  - I have eleven things to panic about and that is not one of them.
rounds:
  - star: true
    statements:
      - gist: Oyuna was killed with one blow
        text: >-
          It was instant, she felt nothing, I keep telling myself that. She died during midnight,
          but I cannot say in which minute, because there are no minutes, what a stupid planet.
          I wrote down what I found. Excuse the shaking.
        clue: orchard
      - gist: I was strapped into the Spinner
        text: >-
          I was in the clinic, in the Spinner, going round and round from bell to bell, because
          otherwise our bones turn to biscuit. It only turns with a weight in the seat, and
          the counter shows eight hundred turns. That is forty minutes. Go and look!
        claims:
          - {who: halina, place: clinic, at: "00:00", until: "00:40", untrue: lie}
      - gist: Nobody here is well
        text: >-
          Noemi lies in bed listening to a recording of rain. Tevita has torn a page out of
          his own offence book. And Bashir serves chicken every Friday, and has anybody ever
          seen a chicken here? Oyuna was the only normal one, and now look.
        leads: [noemi-recording, tevita-page, bashir-chicken]
    secret:
      id: halina-file
      topic: Her medical file
      text: >-
        It is nine hundred pages long. I have diagnosed myself with eighty-three diseases,
        and three of them are only found in horses. Every Sunday Oyuna looked at my tongue
        and said, "Not this week." Who will do that now?
      keywords: [medical file, medical record, medical history, hypochondria, hypochondriac,
        diseases, illnesses, symptoms, diagnosis]
      loose: [file, health, sick, ill, patient]
  - statements:
      - gist: Oyuna knew something about Zuri's fossil
        text: >-
          Why is everyone looking at me, look at Zuri! Last week she found a fossil, the first
          life on Mars. Yesterday Oyuna put it under my microscope, laughed until she cried,
          and said, "That child must tell them herself, or I will have to."
        leads: [zuri-fossil]
      - gist: She was lying on an apple
        text: >-
          I have just moved her to the clinic, alone, and I wish that I had not. Her right hand was
          hidden under her body, and in it was an apple, freshly picked. None of us saw that. She
          must have turned her back to get it. She trusted everybody, it is so unhealthy.
      - gist: Bashir is terrified of going home
        text: >-
          Everyone thinks we all want the seat, but when Bashir hears the word Earth his blood
          pressure goes up like a rocket. It is something about his old restaurant. And he
          has been so strange lately, so pink, so relaxed. It cannot be healthy.
        leads: [bashir-restaurant]
    secret:
      id: halina-grandson
      topic: Her grandson
      text: >-
        His name is Olek, he is six, and I have never touched him. He thinks that I live inside
        the screen. Last month he put a biscuit behind it for me. I promised him that I was
        coming on this ship. I promised before I had asked.
      keywords: [grandson, grandchild, grandmother, grandma, granny, olek, little boy, child's
          drawing]
      loose: [drawing, family, child, boy, picture, daughter, cry, crying]
  - star: true
    statements:
      - gist: I lied. I was outside the orchard door
        text: >-
          Yes, the potatoes were me! I went to beg. I stood in the west corridor, at the shut door,
          and Oyuna already had a visitor. The visitor only whispered, and was begging too. Oyuna
          said, "No, no, not another word. Earth will be told."
        facts: [visitor-pleaded]
        claims:
          - {who: halina, place: west, at: "00:10", until: "00:22"}
      - gist: The orchard went dark, and I heard her fall
        text: >-
          The corridor is never lit at night, but the orchard was shining, and then, about
          halfway through midnight, it went black. I heard a blow, and a fall. I stood there
          for a minute, dying, and it lit up again, and I ran. I told myself that it was a
          flowerpot.
        facts: [halina-dark, heard-blow]
        claims:
          - {who: halina, place: west, at: "00:20"}
          - {who: halina, place: clinic, at: "00:25", until: "00:40"}
    secret:
      id: halina-suitcase
      topic: Her suitcase
      text: >-
        I packed it three weeks ago. At supper Oyuna told me that the seat was not mine, and
        I went to my room and did not unpack. I just sat on it, thinking that she was sixty-eight
        and that people do fall off ladders. Only thinking!
      keywords: [suitcase, luggage, baggage, packed, packing, unpack, travel bag, under your
          bed]
      loose: [bag, case, clothes, supper]
  - statements:
      - gist: I saw a star walking on the hill
        text: >-
          I left two things out. Oyuna's very last words were, "One day you will thank me." And
          while the orchard was dark I looked out of the corridor window, and there was a little
          star on the hill, walking about. You cannot see that through the orchard's glass. Please,
          somebody, tell me that it was real.
        facts: [star-on-hill]
        claims:
          - {who: halina, place: west, at: "00:20"}
      - gist: The Reading takes twenty-five minutes, not forty
        text: >-
          Tevita says that my story is impossible, so I have been thinking about his. I have
          had the Reading four times, with all the signing, and I timed it, in case I died.
          Twenty-five minutes, always. Last night it lasted from bell to bell. That is forty!
          What was he doing for the other fifteen?
        facts: [reading-short]
      - gist: Oyuna was worried about Tevita
        text: >-
          This was in Oyuna's pocket, and I hid it because I am on it. But read about Tevita! That
          badge is his whole life, and she was going to take it. The rest is harmless, it is only
          Bashir's toy duck and Zuri's fan letters.
        clue: list
        leads: [tevita-badge, bashir-duck, zuri-fan]
    secret:
      id: halina-blood
      topic: Fear of blood
      text: >-
        I cannot look at it. I chose this farm because it was small and everybody was very careful.
        When I examined Oyuna I had to lie down twice. I think that is why I ran from the door. I
        knew that it was not a flowerpot.
      keywords: [blood, faint, fainted, fainting, squeamish, phobia, bleeding, lie down, passed
          out]
      loose: [fear, afraid, dizzy, finger, cut]
  - statements:
      - gist: The marks on Tevita's cheek were not scratches
        text: >-
          I saw those marks too, and I thought, plague. But they were not scratches, and they
          faded in an hour. They were little rings, pressed into the skin in a straight line,
          exactly like the wire spiral of his rule book. Who hits a man with a book so neatly?
        facts: [cheek-rings]
      - gist: Everyone asks me for false papers
        text: >-
          I am finished with secrets, they cause ulcers. Zuri wanted a note saying that she
          is taller. Bashir wanted a different weight, before he went to ask Oyuna a certain
          question. And last month Noemi begged me to write that her heart is too weak to
          fly home. Her heart is perfect. I refused them all.
        facts: [unfit-note]
        leads: [bashir-proposal]
    secret:
      id: halina-chocolate
      topic: The missing chocolate
      text: >-
        It was the last bar on Mars, and I ate it, in the toilet, in 2138. I let Tevita investigate
        for two years. Oyuna found the wrapper and never said a word. She just began trying
        to grow a cocoa tree.
      keywords: [chocolate, chocolate bar, cocoa, wrapper, candy, sweets, unsolved case, unsolved
          crime]
      loose: [bar, theft, stole, thief, ate]
revelation:
  guilty: false
  text: |-
    **You are innocent.** You wished for something terrible, and then you stood one door away while it happened. You did not faint, and you remember it rightly. That is not murder, although it will keep you awake.

    You told the truth about the dark when nobody believed you. Now ask how anybody could have missed it. Breathe first.
