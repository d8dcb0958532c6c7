# yaml-language-server: $schema=../../schema/suspect.json
id: yannis
name: Yannis Petrou
short: Yannis
role: The fisherman
emoji: "🐙"
colour: "#2b8f9c"
portrait: >-
  A fisherman, 45, with a quick temper and black fingers. He forgives nobody, except his brother.
character: |-
  You and your brother Kostas fought over a boat, and he left for New York with your knife mark in his ear. Then one day he wrote, and begged your pardon. You have been a happier man ever since, and you tell everybody that you won.

  Elias was the only person that you never shouted at. You do some night work that the lieutenant need not hear about. You despise the mayor in public, by arrangement. Marika waters the brandy. Lenio is too good for any man. You leave a fish on Fotini's step each day, and deny it.

  **To play him:** swear by the saints, bang the table, then cry.
deflections:
  - By Saint Nicholas, I will not say!
  - Ask the fish!
  - Who wants to know? Step outside!
retorts:
  - By Saint Nicholas, there's nothing in that net!
  - Both true! Both! Do you want to step outside?
  - I've caught boots with more fight in them!
answers:
  denial: Never! By all the saints! Who says so? I'll kill him!
  victim: The only man I never shouted at! It gave me a pain, keeping it in!
  motive: >-
    What motive? Who'll write to my brother now? He knew my business, yes! He knew everybody's!
  suspicion: The mayor! No, not the mayor. The girl! I don't know! Somebody with clean boots!
  others:
    fotini: A saint! And she hears everything, the old bat!
    lenio: Too good for any man! And sly! I've seen her counting things!
    marika: She waters the brandy! I know, because I water it first!
    stavros: A fat hat! I despise him, and I hardly know him!
  topics:
    - terms: [can you read, can you write, read, school, alphabet]
      text: Not a word! I paint what he draws for me! A man can paint a fish without being one!
    - terms: [paint names, paint the names, names on boats, paint boats]
      text: >-
        I copy the shapes that Elias draws for me! A man can paint a fish without being one!
    - terms: [liar, word, wall, ink, fingers]
      text: >-
        It's cuttlefish! Smell it! And if I called a man a liar, I'd do it so that he could hear!
    - terms: [stone, weapon, how did he die]
      text: I gave him that stone! It came up in my net! Now I wish I'd thrown it back!
    - terms: [wedding, stay behind]
      text: A dark night, and everybody across the bay? A working man has things to do!
    - terms: [what did you see, what did you hear, see anything, hear anything, see anyone, notice]
      text: >-
        I was nowhere near the village! I heard water, and a lot of talk that I could have done
        without!
    - terms: [last see, last saw]
      text: >-
        Yesterday! I took him a mullet! He said that I shouldn't have, and he was right, it was old!
    - terms: [your letters, Kostas, brother]
      text: My brother's in New York! We had a fight, and now we don't! That's all that matters!
    - about: room
      terms: [Bible, pen, full stop]
      text: He didn't even put up his hands! Who hits a man like that? You wait until he stands up!
    - about: palace
      terms: [secretary, palace, king]
      text: No medal! Ha! I've had to hear about that medal in the dark, for hours!
    - about: brother
      terms: [Kostas, brother, apology, your letters, motive]
      asks: [motive]
      text: >-
        He hoped that I'd drown! And I never knew until this minute, so don't look at me like that!
    - about: grocer
      terms: [grocer, Pappas]
      text: Her teeth! I'll row to Alexandria and count his!
    - about: andreas
      terms: [Andreas]
      text: The dog! And he swore to her on the harbour wall! I held the rope!
    - about: box
      terms: [Petros, blank, envelopes]
      text: Blank! And I carried them up that hill! No, I didn't, did I? There weren't any!
    - about: ticket
      terms: [ticket, New York]
      text: In 1900 Kostas wanted me drowned! He'd not have paid for a ship, unless it leaked!
    - about: primer
      terms: [reading book, well, lesson]
      text: I never saw it! There's a ship in it, and the sails are all wrong!
    - terms: [visit, his house, his room, go and see]
      text: Not last night! I go by day, with a fish, like a Christian!
    - after: palace
      terms: [did you know, changed, made up, invented]
      text: How would I know? He looked at the paper and he talked! That's what reading looks like!
    - after: yannis-coffee
      terms: [in love, poems, grey eyes]
      text: In love? Him? With a stove? Oh! Oh, by Saint Nicholas!
    - terms: [found the body, touch the body, who found]
      text: The water boy! I heard him yell! I never touched him, I'd been gutting!
    - terms: [seem, mood, behaviour]
      text: Quiet! He was always quiet! How do you tell, with a man like that?
    - terms: [living, job, work]
      text: Fish! And I paint boats, and carry the mail sack! And nothing else!
rounds:
  # Round 1
  - statements:
      - id: yannis-sea
        gist: I was at sea, by Saint Nicholas!
        text: >-
          All night, alone! And before you ask, this is cuttlefish on my fingers. Look at everybody
          else's! Marika's are black from the coffee pan, the girl's from dye, the mother's from
          olives. Even the mayor has his hair oil!
        claims:
          - {who: yannis, place: sea, at: "22:00", until: "23:00", untrue: lie, told: all night}
        confrontations:
          - with: [fotini-boat, stavros-cannot]
            reaction: >-
              Curse that boat and her knocking! I was not at sea! I was very near it, in a dry
              place, with some boxes! And it's not all cuttlefish on my fingers, either. Some of it
              is off the labels!
            withdraws: [yannis-sea]
            claims:
              - {who: yannis, place: sea, at: "22:00", until: "23:00", absent: true,
             told: all night}
        why: >-
          Because what I was really doing is five years in prison, and I had sworn to that fat hat
          not to tell!
      - id: yannis-girl
        gist: The girl has a pen!
        text: >-
          I saw it, in her apron, on Thursday! A black one with a gold band. What does a weaver want
          with a pen? I only copy the shapes that Elias draws for me. And she was so upset this
          morning. One look at that wall, before the boat was even in, and she said, "But why would
          anybody write *that*?"
        confrontations:
          - with: [stavros-room, stavros-lenio, boat]
            reaction: >-
              All right, I know some shapes! The one like a fish hook, and the round one! I charge
              by the letter, and I put in extra round ones! And I told on the girl so that you'd not
              look at my paint pot!

  # Round 2
  - statements:
      - id: yannis-brother
        gist: Here is where my brother begs my pardon
        text: >-
          From New York, in 1900! "Yannis, the boat was yours. I was a dog. I think of you whenever
          I see water." I wept for a week! I had Elias write back that he was still a thief, but I
          forgave him. Read it out, loud!
        facts: [yannis-wrong]
        clue: brother
        confrontations:
          - with: [brother]
            reaction: >-
              A dog? He said that I was the dog? And I've told it in the café every night for twelve
              years! I made his own godmother say that I'd won! Give me that table, I want to hit
              it!
            withdraws: [yannis-brother]
        why: I didn't lie! I was lied to! There's a difference, and it's twelve years wide!
      - id: yannis-fotini
        gist: Who sends dollars with no stamp?
        text: >-
          I carry the sack up from the mail boat, and I never saw an American stamp for the mother.
          Not in years! I thought that Elias took them off for her. And leave my boat's name out of
          this, all of you!
    secret:
      id: boat
      topic: The Boat's Name
      text: >-
        I had Elias draw me the worst insult in Greek, to paint on her, for the customs men to see.
        Twelve years I have sailed past them, laughing! The lieutenant has just told me. She is
        called the *Good Morning*.
      keywords:
        [boat name, name of your boat, boat called, painted, boats, boat, fishing boat, boat's name,
        vessel]
      loose: [name, paint, call, shapes]

  # Round 3
  - statements:
      - id: yannis-apology
        gist: I never apologised!
        text: >-
          He wrote to Kostas that I was sorry! Me! And now I've loved that dog for twelve years, by
          a trick! He sends me socks! If I'd known, I'd have killed Elias, yes! But I didn't know!
        confrontations:
          - with: [socks, knife, yannis-fotini]
            reaction: >-
              I smelled something, yes! Kostas never begged pardon in his life! I went to Elias
              once, with the boat hook, and stood there. Then I thought, if I ask, he'll tell me! So
              I said that I'd brought him the hook!
        withdraws: [yannis-brother]
      - id: yannis-lamp
        gist: Somebody has been studying at night
        text: >-
          I bring the lamp oil over, so I know! The girl takes double, and says it's for sewing. The
          mayor takes double, to look important. Marika takes double, and says it's for the
          cockroaches. Only the mother takes none.
        facts: [marika-oil]
    secret:
      id: knife
      topic: The Knife
      text: >-
        I tell everyone I cut his ear in a fight. I was cutting his hair. He was leaving the next
        day, and I was crying so that I couldn't see. Then he hit me, and we thought of the boat
        afterwards.
      keywords: [knife, ear, stabbed, cut him, fight with Kostas, scar, dagger, stabbing, wound]
      loose: [fight, blade, cut, quarrel]

  # Round 4
  - statements:
      - id: yannis-cave
        gist: The mayor was with me, God help me
        text: >-
          In the cave, the whole two hours. He sat on a box and told me about the navy. I'd have
          noticed if he left, because it would have been quiet!
        withdraws: [yannis-sea]
        claims:
          - {who: yannis, place: cave, at: "21:30", until: "23:30"}
          - {who: stavros, place: cave, at: "21:30", until: "23:30"}
        facts: [yannis-cave]
      - id: yannis-ticket
        gist: Everybody had someone in New York then
        text: >-
          In 1900? My Kostas had just gone. So had the mother's Petros, and Marika's Andreas, and
          the mayor's uncle. The whole island was waiting for tickets! We all sat in that café on
          credit, watching for smoke.
        leads: [credit]

  # Round 5
  - statements:
      - id: yannis-coffee
        gist: He hated coffee, you know
        text: >-
          It gave him pains! He told me on the boat once. Twelve, fifteen years, every day at that
          corner table, and he poured it in the geranium. I said, then why go? He said he liked the
          view. It faces the wall and the stove!
        facts: [elias-sat]
        leads: [socks]
    secret:
      id: socks
      topic: The Socks
      text: >-
        Every Christmas, a pair. And I send him an octopus. I've asked the lieutenant to write and
        tell him that I never apologised. Then I asked him to cross it out. Then I asked him to put
        that I'm sorry. It's true now, anyway.
      keywords:
        [socks, sock, parcel, presents, knit, write to Kostas, write back, stockings, Christmas,
        woollen]
      loose: [send, gift, brother, write]
revelation:
  guilty: false
  text: |-
    **You are innocent.** You were in the cave with the mayor, and until today you thought that your brother loved you.

    Elias lied to you, and to the mayor, and to the girl, and to the old woman. He lied the way that other men breathe. Why should there be one exception?
