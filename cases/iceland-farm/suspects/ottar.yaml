# yaml-language-server: $schema=../../schema/suspect.json
id: ottar
name: Ottar Honey-Mouth
short: Ottar
role: The poet
emoji: "🪕"
colour: "#cf9a2e"
portrait: >-
  A travelling poet, 30. He came for one night, three winters ago, to write the song of Ketil's
  life.
character: |-
  You are paid in dinners until the song is finished, so it now has nine hundred verses. It lacks only an ending. You have never been in a fight, and you faint at the autumn pig-killing.

  You began by flattering the old man, and were annoyed to find that you loved him. Gudrun counts what you eat. Runa once asked you to lift something. Cormac is a fellow man of letters. Bjorn is very hard to rhyme.

  **To play him:** never use one plain word where three fancy ones will do. When frightened, forget to.
deflections:
  - That verse is not yet ready for the public.
  - Silence, too, is a kind of poem.
  - I could not say it without my supper.
retorts:
  - Two verses, and they rhyme. Where is your complaint?
  - The word-spear flies, and lands in the midden.
  - Even I could not make anything of that, and I made a dragon.
answers:
  denial: >-
    Murder is a night-word, and no word of mine! I mean no. I never did anything to him that he'd
    have minded.
  victim: >-
    He was my oak, my gold-giver, my theme! He also told the same story every night for three
    winters. I was annoyed to find that I loved him.
  motive: The song needed an ending. But when it ends, so do the dinners. I've been torn.
  suspicion: In poetry it's the wife, the heir, the servant or the neighbour. It is never the poet.
  others:
    bjorn: The thunder of the next valley! Nothing rhymes with him, and he spits.
    cormac: A fellow man of letters. His have no plot.
    gudrun: Frost-queen of the ladle! She counts my mouthfuls, aloud.
    runa: She once asked me to lift something. We have not been close since.
  topics:
    - terms: [spear, weapon]
      text: The blood-snake! The war-needle! It's Bjorn's. I can't look at it.
    - terms: [Valhalla, straw death, die in bed]
      text: >-
        The gold-roofed hall, for those who fall fighting! He asked me every night what the food was
        like. I made it up.
    - terms: [wound, back, injury]
      text: >-
        It is the lower back. It was got on that hill, in his service, and nobody has offered me a
        chair.
    - terms: [supper, seem, mood, last see, last saw]
      text: At the feast-board, glad as a boy! He gave me the cheese. I should have been suspicious.
    - terms: [what did you see, what did you hear, see anything, hear anything, see anyone, notice]
      text: The night was full of footfalls! I put my head under the blanket for most of them.
    - terms: [cows, law, outlaw, confess]
      text: I had hoped to pay in verses. What's a cow, about forty?
    - terms: [sword, harp string, mail, helmet, boots]
      text: A harp string, is it? There are many harps in Iceland. There's one.
    - terms: [mittens]
      text: I've left the mittens out. They don't belong in a heroic poem.
    - about: rock
      terms: [blood, groove, frozen, body]
      text: The groove is the track of fate. Fate had to stop several times.
    - about: pillow
      terms: [pillow, smothered, how did he die]
      text: A pillow. There isn't even a fancy word for it. I never touched the thing.
    - after: runa-feathers
      terms: [feathers, beak, eagle]
      text: >-
        It's a figure of speech! Eagles have feathers! I did see something, on the hill. Let me get
        my breath, and I'll put it properly.
    - after: bjorn-duel
      terms: [duel, did you know, dawn, secret fight]
      text: A poet is told things. I had reason to keep the morning free.
    - after: gudrun-last
      terms: [amber]
      text: >-
        The sea-gold, the sun-tear! She wore it at supper. I didn't see it on the hill, but I was at
        the feet end.
    - about: layers
      terms: [list, layers, fist, cord]
      text: >-
        The string is mine, and the snow. I tied the sword to the right hand. I never troubled the
        left.
    - after: pillow
      terms: [move the body, dress him, drag, touch him]
      text: I may have improved the setting. A poet does not leave a thing where he finds it.
    - after: runa-silver
      terms: [silver, fighters, paid]
      text: >-
        Six champions, and not one arrived! I had a verse ready for each. I've had to use them on
        the dragon.
    - after: cormac-cloth
      terms: [cough, rags, dying]
      text: I've heard it through the wall, and complained. I wish that I hadn't.
    - terms: [living, job, work]
      text: I am a smith of the word-hoard! It's paid in dinners.
rounds:
  # Round 1
  - statements:
      - id: ottar-fight
        gist: Mine was the hand, and here is the verse
        text: >-
          By moonlight met we, two wolves of the war-field! Long rang the wound-wands! At last the
          old eagle lay still, with feathers in his beak, and I did something to my back. It is
          verse nine hundred and one. I should like to sit down.
        claims:
          - {who: ottar, place: rock, at: "04:30", told: by moonlight, untrue: lie}
        confrontations:
          - with: [rock, five, runa-body, bjorn-fight, runa-fight, gudrun-fight, cormac-fight]
            reaction: >-
              The wound-wands did not, strictly, ring. It is my harp string, and I was on that hill,
              but nobody fought. I thought that a poet who had killed his own hero would never pay
              for a dinner again.
            withdraws: [ottar-fight]
        why: Nine hundred verses cannot end with "and then he did not wake up".
    secret:
      id: song
      topic: The Song
      text: >-
        The names of the ships. He was a terrible raider. He got lost, he was seasick, and he kept
        making friends. In thirty battles he mostly arrived afterwards. The dragon was a goose. But
        it was a large goose.
      keywords: [song, poem, verses, dragon, saga, "true", made up, ballad, lyrics, exaggerate]
      loose: [story, write, battles, invent]

  # Round 2
  - statements:
      - id: ottar-retract
        gist: I wish to withdraw verse nine hundred and one
        text: >-
          I found him dead. That's all. In plain words. But I saw the Christian bending over that
          same bed on Sunday night, muttering, with a cup of water. And he has been a slave in this
          house.
        withdraws: [ottar-fight]
        leads: [water]
        confrontations:
          - with: [runa-feathers, pillow, ottar-fight]
            reaction: >-
              The feathers. Yes. I saw one on him, before anybody spoke of a pillow. I used it. I
              had a dead friend by the ankles, and I thought, that's good, I'll have that. I'm not a
              nice man.
          - with: [ottar-third, rock, cormac-sledge]
            reaction: >-
              That was not quite all. I moved him. Some distance. I dropped him twice, and once he
              slid back to the bottom. I said things to him then that won't be in the song.
      - id: ottar-runa
        gist: The daughter gains a farm and a husband
        text: >-
          Ketil swore that she would marry over his dead body. I merely note that it is now
          available. And two sets of footprints go to the barn every night, and one of them turns
          its toes in, like a monk.
        leads: [barn]

  # Round 3
  - statements:
      - id: ottar-third
        gist: He was lying in bed in full armour
        text: >-
          I thought, he dressed for battle and died of the buckles. No song could survive it. So I
          dragged him up the hill by the feet, stood him against the rock, and tied on his sword. It
          took half the night. I was sick twice.
        claims:
          - {who: ottar, place: bedroom, at: "02:05", until: "02:15", told: after the mail was on}
          - {who: ottar, place: rock, at: "03:30", until: "03:45", told: later in the night}
        facts: [ottar-third]
      - id: ottar-first
        gist: Somebody had to be first
        text: >-
          I found him after Cormac, and Cormac found him after Runa. But Runa found him after
          nobody. Still warm, she says. In poetry, the one who finds the body still warm is not
          usually a minor character.

  # Round 4
  - statements:
      - id: ottar-knew
        gist: I alone was trusted with the secret
        text: >-
          I was to hide behind the rock and take notes. It was the ending that I had been waiting
          for! He was going to say some last words. We had been working on them for a month.
        facts: [ottar-knew]
        confrontations:
          - with: [runa-knew, cormac-knew, bjorn-duel, gudrun-knew]
            reaction: >-
              Everybody? He said that I was the keeper of his soul! Well, I had already sold the
              ending. To a man in Norway, in the autumn. I've spent it.
      - id: ottar-feather
        gist: I can explain the feathers
        text: >-
          There was one on his lip. I picked it off on the hill, when I stopped to be sick. I
          thought, an eagle! It never crossed my mind to think, a pillow. That is what comes of an
          education.
      - id: ottar-why
        gist: Then why kill him at all?
        text: >-
          Farm, bride, ending: we all had only to wait. So the killer did not want him dead. The
          killer wanted him kept out of Valhalla. All who die in bed go to the Quiet Hall, and so do
          all women. To send him there takes an enemy. Or a Christian.
        leads: [words]
        confrontations:
          - with: [gudrun-ottar, song]
            reaction: >-
              I did have something to lose. He wanted the true version, and he wanted me gone. I hid
              his teeth for two days. But no fight, no ending, and no ending, no Norway.
    secret:
      id: words
      topic: The Last Words
      text: >-
        I offered him forty, all magnificent. He turned them down. He wanted, "Tell Gudrun that the
        porridge was never thin." I said that it had no grandeur. He said that she would know what
        it meant.
      keywords:
        [last words, final words, speech, dying words, what would he say, farewell, parting words]
      loose: [words, say, ending, message, final]

  # Round 5
  - statements:
      - id: ottar-farewell
        gist: I have no ending
        text: >-
          I have tried all afternoon. He was kind, he was silly, and four people lost a night's
          sleep to lie for him. I cannot make it scan. I keep thinking of that pillow. Eighty years
          old, full of ale, with four teeth, and he bit right through it.
        leads: [dinners]
    secret:
      id: dinners
      topic: The Extra Food
      text: >-
        Over the wall, to Bjorn. His servants left two years ago, and he is too proud to notice.
        Ketil told me to be greedy at table, so that Gudrun would cook more, and then to carry it
        across at night. I don't even like sausage.
      keywords: [food, dinners, appetite, leftovers, rest of the food, extra helpings, greedy]
      loose: [dinner, hungry, take, meals, eat, eating]
revelation:
  guilty: false
  text: |-
    **You are innocent.** You dragged him up a hill in the dark, and it is the only real work that you have ever done.

    You know how stories go. When everybody gains by waiting until dawn, look for the one who loses.
