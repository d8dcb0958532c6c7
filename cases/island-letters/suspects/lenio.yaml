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
retorts:
  - I think they're both true, sir. Is that allowed?
  - Oh! No. No, that's nothing, sir.
  - I may be simple, sir, but I can see that those match.
answers:
  denial: Oh, no, sir! I couldn't! I can do a hen, but I have to shut my eyes.
  victim: >-
    He was so kind, sir. He read looking out of the window, and his voice went strange. I did wish
    that he'd go faster.
  motive: But he was the only one who could read me my letters, sir! I'd as soon burn the post boat.
  suspicion: I don't like to say, sir. Yannis. He's got the arms.
  others:
    fotini: I want to be just like her. Only not so poor, and not alone.
    marika: >-
      She says that all men are liars. She gave me her own good trunk, though. It smells of being
      disappointed.
    stavros: He pats my head, sir. I've started putting pins in my hair.
    yannis: He frightens me. He shouts at fish that are already dead.
  topics:
    - terms: [can you read, can you write, read, school, alphabet]
      text: No, sir. I've looked and looked at them, and they just lie there.
    - terms: [liar, word, wall, ink, fingers]
      text: >-
        It's a horrible thing to put on a wall. This is dye on my hands, sir. It's for the weaving.
    - terms: [stone, weapon, how did he die]
      text: It was always on top of my letters, sir. I've moved it lots of times. Is that bad?
    - terms: [wedding, stay behind]
      text: I stayed behind, sir. I don't like to see another girl go first.
    - terms: [what did you see, what did you hear, see anything, hear anything, see anyone, notice]
      text: Only the music, sir. I didn't see anybody. I wasn't looking up.
    - after: lenio-pen
      terms: [voices, behind his door, at his door, through the door]
      text: >-
        The door was shut, sir, and I ran. I couldn't tell you if there was anybody with him.
    - terms: [last see, last saw]
      text: Thursday, sir. He read me the one about the sea again. He had to stop in the middle.
    - terms: [your letters, Pappas, engaged, fiance]
      text: Mr Pappas is a grocer in Alexandria, sir. We've never met. It's all been done by post.
    - about: room
      terms: [Bible, pen, full stop]
      text: His poor hands, sir. I don't like to talk about the desk, or what was on it.
    - about: palace
      terms: [secretary, palace, king]
      text: The poor mayor. I did laugh, sir, but I did it in my apron.
    - about: brother
      terms: [Kostas, apology]
      text: So they both got a sorry that nobody sent. I think that's nice, sir. Isn't it?
    - about: grocer
      terms: [grocer, Pappas, your letters, engaged, fiance, motive]
      asks: [motive]
      text: >-
        Goats, sir. All that time, it was goats. If I'd known what he really wrote, I don't know
        what I'd have done. But I didn't.
    - after: grocer
      terms: [teeth]
      text: >-
        They are my own, sir. All of them.
    - after: grocer
      terms: [marry the grocer, marry Mr Pappas, marry him, still going to marry]
      text: >-
        Marry him, sir? He can go and ask a goat.
    - about: andreas
      terms: [Andreas]
      text: It's so short, sir. It doesn't sound like a person. Poor Marika.
    - after: yannis-lamp
      terms: [lamp, oil]
      text: It's six sheets, sir, in red silk. You try it in the dark.
    - about: box
      terms: [Petros, blank, envelopes]
      text: Nothing on them at all. And she's worn them soft, sir.
    - about: ticket
      terms: [ticket, New York]
      text: It was inside the Bible's cover. I was only eight in 1900, sir, so it isn't mine.
    - about: primer
      terms: [reading book, well, lesson]
      text: I'd have given anything for that, sir. If I'd had it, I'd never have sewn those sheets.
    - terms: [visit, his house, his room, go and see]
      text: I went every week, sir, for my letters. I didn't go inside last night.
    - after: palace
      terms: [did you know, changed, made up, invented]
      text: Oh, no, sir. I didn't know that you could. I thought that the words made you say them.
    - after: yannis-coffee
      terms: [in love, grey eyes, view]
      text: I think that he was, sir. It wasn't with me. Mine are brown.
    - terms: [found the body, touch the body, who found]
      text: >-
        It was the water boy, sir. I came when everybody did. I didn't touch him. I looked at the
        wall instead.
    - terms: [seem, mood, behaviour]
      text: I thought that he had a cold, sir. He always did, when he read mine.
    - terms: [living, job, work]
      text: I weave, sir. Blankets, mostly. I was going to be a grocer's wife.
rounds:
  # Round 1
  - statements:
      - id: lenio-sewing
        gist: I was sewing my wedding sheets
        text: >-
          At home, sir, until the lamp ran out. I can't read at all. I wish I could! Then I could
          have Mr Pappas's letters whenever I liked, and not only when Master Elias had time.
        claims:
          - {who: lenio, place: home, at: "22:00", until: "23:00", untrue: lie,
             told: until the lamp ran out}
        confrontations:
          - with: [yannis-girl, room]
            reaction: >-
              It's his pen, sir. It's here. And I wasn't at home quite all the time. I went as far
              as his door. When I heard that he was dead, the first thing I thought was, now I can
              keep it.
            withdraws: [lenio-sewing]
            claims:
              - {who: lenio, place: lane, at: "22:15", told: last night}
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
          - {who: lenio, place: lane, at: "22:10", until: "22:20", told: about quarter past ten}
          - {who: lenio, place: home, at: "22:30", told: afterwards}
        confrontations:
          - with: [stavros-photo, yannis-girl, lenio-word]
            reaction: >-
              I had seen that word before, sir. Only its shape. I go through his desk when he's
              fetching water. I've been doing it for a year. I wanted to see if other girls got
              longer letters.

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
        confrontations:
          - with: [grocer, photograph, lenio-sheets]
            reaction: >-
              Teeth? He asks about my teeth? And I've been so proud, sir. I said those poems to the
              other girls at the well, on purpose, to the ones that nobody writes to.
            withdraws: [lenio-poem]
        why: I didn't know that it wasn't true, sir. I did wonder about the eyes. I decided not to.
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
      keywords:
        [photograph, photo, picture, portrait, camera, likeness, snapshot, biscuit tin,
        sent him a picture]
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
        confrontations:
          - with: [fotini-date, fotini-box]
            reaction: >-
              So she never needed to read it. I'm sorry, Mother Fotini. I did want to say it, sir.
              They'd all been looking at me since the pen, and she's old, and I thought they'd not
              do much to her.
            withdraws: [lenio-knew]
        why: >-
          I was frightened, sir. I thought that if they looked at her, they'd stop looking at me.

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
      keywords: [goats, goat, dowry, how many, animals, herd, livestock, flock, nanny goats]
      loose: [many, number, own, rich]
revelation:
  guilty: false
  text: |-
    **You are innocent.** You went to put back his pen, and lost your courage at the door.

    Those poems were real. Somebody meant every word, only they were not meant for you. Your eyes are brown. What might a man do, to stop such a woman from sailing away?
