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
        why: Nine hundred verses cannot end with "and then he did not wake up".
    secret:
      id: song
      topic: The Song
      text: >-
        The names of the ships. He was a terrible raider. He got lost, he was seasick, and he kept
        making friends. In thirty battles he mostly arrived afterwards. The dragon was a goose. But
        it was a large goose.
      keywords: [song, poem, verses, dragon, saga, "true", made up]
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
          - {who: ottar, place: bedroom, at: "02:05", until: "02:15"}
          - {who: ottar, place: rock, at: "03:30", until: "03:45"}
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
    secret:
      id: words
      topic: The Last Words
      text: >-
        I offered him forty, all magnificent. He turned them down. He wanted, "Tell Gudrun that the
        porridge was never thin." I said that it had no grandeur. He said that she would know what
        it meant.
      keywords:
        [last words, final words, speech, dying words, what would he say, farewell, parting words]
      loose: [words, say, ending, message]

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
        Over the wall, to Bjorn. His servants left two years ago, and he hasn't noticed. Ketil told
        me to be greedy at table, so that Gudrun would cook more, and then to carry it across at
        night. I don't even like sausage.
      keywords: [food, dinners, appetite, leftovers, rest of the food, extra helpings, greedy]
      loose: [dinner, hungry, take, meals, eat, eating]
revelation:
  guilty: false
  text: |-
    **You are innocent.** You dragged him up a hill in the dark, and it is the only real work that you have ever done.

    You know how stories go. When everybody gains by waiting until dawn, look for the one who loses.
