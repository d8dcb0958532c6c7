# yaml-language-server: $schema=../../schema/suspect.json
id: lenio
name: Lenio Sarri
short: Lenio
role: The bride
emoji: "🧵"
colour: "#d66a8e"
portrait: >-
  A weaver, 20. She is engaged to a grocer in Alexandria, whom she knows only by his wonderful
  letters.
character: |-
  You have never met Mr Pappas, but no woman was ever so loved. You have all his letters by heart. You are to sail next month, with six sheets that you have sewn yourself.

  Elias used to read them looking out of the window, and his voice went strange. You thought that he had a cold. You did take one small thing from his desk, and you are terrified. Marika says that all men are liars, but she gave you her own good trunk. The mayor pats your head. Yannis frightens you. Fotini is who you want to be.

  **To play her:** be breathless and trusting. Underneath, you are much tougher than they think.
deflections:
  - Oh, I couldn't say that in front of everyone!
  - Please ask me something else, sir.
  - I'd rather keep that in my apron.
rounds:
  # Round 1
  - statements:
      - id: lenio-sewing
        gist: I was sewing my wedding sheets
        text: >-
          At home, sir, until the lamp ran out. I can't read at all. I wish I could! Then I could
          have Mr Pappas's letters whenever I liked, and not only when Master Elias had time.
        claims:
          - {who: lenio, place: home, at: "22:00", until: "23:00", untrue: lie}
        why: I'd stolen from him, sir. I thought if you knew that, you'd think I could do anything.
      - id: lenio-fotini
        gist: Mother Fotini wasn't glad this month
        text: >-
          Usually she tells everybody what Petros says. But last time Master Elias came down from
          her house, he was crying, and he was holding an egg. I didn't like to ask.
        leads: [egg]

  # Round 2
  - statements:
      - id: lenio-pen
        gist: I only borrowed his pen
        text: >-
          I wanted to hold it. I went to put it back last night, at about quarter past ten. But his
          door was shut, and I lost my courage, and I ran home. I didn't see anything at all.
        withdraws: [lenio-sewing]
        claims:
          - {who: lenio, place: lane, at: "22:10", until: "22:20"}

  # Round 3
  - star: true
    statements:
      - id: lenio-poem
        gist: Mine are true. Nobody could invent them
        text: >-
          Listen. "Your eyes are the grey of the sea before rain. You have never said a kind word to
          me, and I would not change one of the others. If you sailed away, I should die." Mine are
          brown, but he's only had a photograph.
        facts: [lenio-wrong, grey-poem]
        clue: grocer
      - id: lenio-sheets
        gist: I've sewn his words on my sheets
        text: >-
          I chose the line that he writes most often, because it must be "I love you", and I copied
          it in red silk on all six. Look, sir! Why is the lieutenant biting his hand? What's a "how
          many goats"?
        facts: [sheets]
        leads: [photograph]
    secret:
      id: photograph
      topic: The Photograph
      text: >-
        There's no camera on the island, sir. Master Elias cut a lady out of a tin of biscuits. I've
        been so frightened of getting off the boat. I thought, he loves my soul, so perhaps he won't
        mind.
      keywords: [photograph, photo, picture, portrait, camera, likeness]
      loose: [send, face, irregular, look]

  # Round 4
  - statements:
      - id: lenio-bible
        gist: There was something in his Bible
        text: >-
          It had slipped down inside the cover, sir. It's so pretty, it has a ship on it. I won't
          steal it. I'm finished with ships. I'm finished with goats, too. And I don't think the
          mayor's spectacles have any glass.
        leads: [spectacles]
        clue: ticket
      - id: lenio-knew
        gist: But if she's blind, how did she know the date?
        text: >-
          I don't want to say it! But she lights that candle on the ninth of May, and that's the day
          in the real letter. I heard the lieutenant. You can't smell a date, can you?

  # Round 5
  - statements:
      - id: lenio-word
        gist: I did know that word. I thought it was his name
        text: >-
          He used to write it on his blotter, over and over, when he thought that I wasn't looking.
          I asked him once what it said. He said, "That is me, Lenio." It's the only word I ever
          learned, and it's wrong too.
        leads: [goats]
      - id: lenio-poems
        gist: Somebody meant those poems
        text: >-
          I've been thinking. He never looked at the paper when he said them. I don't think that
          they were for me at all. I was only somebody that he could say them to.
    secret:
      id: goats
      topic: The Goats
      text: >-
        Two hundred and six, sir. My uncle left them to me. I'm the richest person on the island.
        Master Elias told me never to mention it in a letter, because it wasn't romantic. I think he
        was waiting to see if Mr Pappas would ask about anything else.
      keywords: [goats, goat, dowry, how many, animals, herd]
      loose: [many, number, own, rich]
revelation:
  guilty: false
  text: |-
    **You are innocent.** You went to put back his pen, and lost your courage at the door.

    Those poems were real. Somebody meant every word, only they were not meant for you. Your eyes are brown. What might a man do, to stop such a woman from sailing away?
