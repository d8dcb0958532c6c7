# yaml-language-server: $schema=../../schema/suspect.json
id: bruno
name: Bruno Sabatini
short: Bruno
role: The muscle
emoji: "🥊"
colour: "#b5523b"
portrait: >-
  A former boxer, 45. He carries the safes. He has no heart, and would like everyone to remember
  that.
character: |-
  You are the most feared man on the docks. It is all that you have, and it takes constant work. If people knew what you are really like, you would have to start hitting them.

  Papa found you in a gutter and gave you a coat. Last week he said that you were getting too soft for the job, and you broke a table. You would die for Zaza or Nino, and you will not talk about the watchman. Hortense uses long words at you. Lucien has never been wrong about anything, which is what frightens you tonight.

  **To play him:** growl. Use very few words. Deny all kindness.
deflections:
  - Don't want to say.
  - Ask again. See what happens.
  - No.
retorts:
  - So?
  - Don't see it. Don't think you do.
  - Two things. Both true. Next.
answers:
  denial: No. Would've used my hand.
  victim: Found me in a gutter. Gave me a coat. Never let me forget the coat.
  motive: Said I was finished. Made me angry. Get angry a lot. People mostly live.
  suspicion: Don't know. Find out, tell me first. Five minutes before the others.
  others:
    hortense: Uses long words at me. Looked one up once. Wasn't nice.
    lucien: Never been wrong. Not once. Don't like it.
    nino: Kid. Talks too much. Going to get somebody killed.
    zaza: Laughs at me. Mends my shirts. Sews little flowers inside, where I can't get at them.
  topics:
    - terms: [mask, animal, were you the fox, pig, owl, bear, rabbit]
      text: Had a mask on. Couldn't see it. That's how masks work.
    - terms: [bronze, weapon, how did he die]
      text: Little thing. In the passage. Anybody could lift it. Even the kid.
    - terms:
        [what did you see, what did you hear, see anything, see anyone, hear anything, notice, fox]
      text: Saw a Bear in a dress. That's all. No Fox. Didn't hear nothing.
    - terms: [office, safe, last see, body]
      text: Saw him after. Face down. Wanted to carry him. No time, they said.
    - terms: [gallery, plan, layout]
      text: Never been in the gallery. Go where I'm pointed.
    - terms: [watchman]
      text: Tied him up. It's my job. Ask about something else.
    - terms: [living, job, muscle, boxer, how long, join]
      text: Carry safes. Frighten people. Used to box.
    - terms: [paint, window, overalls]
      text: Window was wet. Tight fit. Got some on me.
    - terms: [police, informer, telephone]
      text: Don't use telephones. Fingers don't fit.
    - after: zaza-clothes
      terms: [feather]
      text: Pillow. Punched one.
    - about: radio
      terms: [news, radio, goat]
      text: Watchman's all right, then. Talking. Good. For the evidence.
    - about: masks
      terms: [bill, toy shop]
      text: Six animals. Says have a lovely party. Didn't.
    - about: rabbit
      terms: [rabbit, clock, alarm]
      text: Somebody fixed a clock. So what. Turn it off.
    - about: catalogue
      terms: [catalogue, lot, Lot 41, mirror]
      text: Don't read much. Three metres, that's four men. Or me.
    - about: log
      terms: [notebook, gold doorway, shoulder]
      text: Lucien wrote it, it's so. Never saw any gold door myself.
    - after: hortense-ring
      terms: [ring, emerald]
      text: Haven't got it. Wouldn't go on.
    - after: bruno-rabbit
      terms: [rabbit, clock, set the alarm, alarm, mask, animal]
      text: Was the Rabbit. Old man needed his pill. That's all you get.
    - about: notes
      terms: [porter, notes, moved]
      text: Took four men. Amateurs. Don't know what it's got to do with me.
    - terms: [leave your room, downstairs, stay upstairs]
      text: Was meant to be upstairs. Big house. Man can get turned round.
    - terms: [seem, mood, behaviour]
      text: Papa? Happy. Humming. Didn't say why.
rounds:
  # Round 1
  - statements:
      - id: bruno-bear
        gist: I saw a Bear. In a wedding dress
        text: >-
          Stayed upstairs. But if I hadn't, I'd have seen a Bear in the dress room. Wedding dress,
          over the overalls. Turning round and round. Then it did the splits. Didn't see any Fox.
        facts: [bear-dress]
        claims:
          - {who: bruno, place: upstairs, at: "02:20", told: during the job}
        confrontations:
          - with: [zaza-bear, bruno-nothing, zaza-pig]
            reaction: >-
              So I came down. Watched that Bear a good minute. Could've kept my mouth shut about the
              dress. Didn't. She calls me "baby" in front of people.
      - id: bruno-sweets
        gist: Have a liquorice
        text: >-
          Go on. Everybody takes one, every job. Not a present. I just got too many. Kid, put your
          scarf on. And stop telling people to call you Fingers.
        leads: [name]
    secret:
      id: table
      topic: The Broken Table
      text: >-
        Papa said I'd gone soft. Because of the bank job. There was a spider on the safe and I
        wouldn't move it till she'd finished her web. Didn't break the table on purpose. Put my head
        down on it to cry.
      keywords:
        [table, broke the table, too soft, not fit, quarrel, argument, furniture, smashed,
        row with Papa, gone soft]
      loose: [broke, soft, angry, fight]

  # Round 2
  - statements:
      - id: bruno-hortense
        gist: Papa had caught Hortense out
        text: >-
          Took one of our pictures to another expert. Worth double what she said. Reckoned she'd
          been at it for years. Was going to have it out with her, after the job. Asked me to stand
          by the door.
      - id: bruno-words
        gist: Had words with Papa
        text: >-
          Don't know what I was. Papa said last week, any watchman sees too much, he gets dealt
          with. Told Papa he'd better not. Said it twice. Somebody else talk now.
        confrontations:
          - with: [hortense-bruno, table]
            reaction: >-
              More than words. Said if he touched one watchman, ever, I'd put him through the wall.
              Meant it. He laughed. Didn't like that.

  # Round 3
  - statements:
      - id: bruno-nothing
        gist: Never went near the watchman
        text: >-
          Went in first, tied him up in the dark. Left him. Didn't go back. Why would I? Went
          upstairs, lifted things. Came down, saw the Bear. Went up again.
        claims:
          - {who: bruno, place: lodge, at: "02:05", until: "02:30", absent: true, untrue: lie,
             told: after tying him up}
        confrontations:
          - with: [rabbit, zaza-shoulder, canary, bruno-words]
            reaction: >-
              Tied him loose. All right? Papa said tight. Did a bow. Could've got out any time, rung
              the police, had us all put away. Knew that. Did it anyway. Not talking about clocks.
        why: Police hear I went back to him, they ask why. Then they ask him. Rather drown.
      - id: bruno-owl
        gist: Kid was crying in the van
        text: >-
          Not saying he's the Owl. Just saying somebody had the telephone cord round his foot when
          he came out. Took it off for him. So he wouldn't trip. So he wouldn't slow me down.
      - id: bruno-stain
        gist: Red all down Hortense's front
        text: >-
          She's had her arms folded over it. Not blood. Smelled it. She made Papa a promise, five
          years back. Breaks it, she's out. No share, no home.

  # Round 4
  - statements:
      - id: bruno-silent
        gist: Got nothing to say
        text: >-
          Lucien saw the Fox. Lucien's never wrong. So. Never been in that gallery, though. Never
          saw any gold door. Somebody feed my bird, after.
        confrontations:
          - with: [log, zaza-log, zaza-shoulder]
            reaction: >-
              It's my shoulder. Can't argue with a shoulder. Tried to scrub it off in the yard, soon
              as I heard. Used Hortense's scarf. Know how that looks. Still never been in that
              gallery.
    secret:
      id: canary
      topic: The Canary
      text: >-
        Name's Killer. Got eleven more. Papa sent me to collect a debt from a pet shop, and the man
        couldn't pay. Paid it for him. Been paying his rent since 1966. Tell people I own him.
      keywords: [canary, bird, drops, pet, birdcage, medicine, budgie, birds, pet shop]
      loose: [sing, feed, cage, night, feather]

  # Round 5
  - statements:
      - id: bruno-rabbit
        gist: Fine. I was the Rabbit
        text: >-
          Label said one pill at three. His clock was slow. Know how it sounds, saying it now, after
          I said I never. Had a reason to keep quiet. Not mine to give. So put me in the harbour,
          and leave that watchman be.
        withdraws: [bruno-nothing]
        claims:
          - {who: bruno, place: lodge, at: "02:10", until: "02:15"}
        facts: [bruno-rabbit]
      - id: bruno-lucien
        gist: Don't be hard on Lucien
        text: >-
          He only wrote what he saw. Came out of that house like a ghost. Hand in his pocket the
          whole way home. Didn't even stop his stopwatch. Still going.
    secret:
      id: father
      topic: The Old Watchman
      text: >-
        He's my dad. Didn't know he'd got that job till I was tying him up. If it gets out, they'll
        say he let us in. He'd die in prison. He said I had gentle hands, for a thief. Thinks I'm a
        postman.
      keywords:
        [watchman, night guard, father, dad, relative, related, keep quiet, kept quiet, protecting]
      loose: [family, pill, old man, parent]
revelation:
  guilty: false
  text: |-
    **You are innocent.** You were the Rabbit. The watchman is your father, and he would have missed his pill.

    Lucien wrote that he saw the Fox, and Lucien does not write lies. But you were never in that gallery. So who else could he have been looking at?
