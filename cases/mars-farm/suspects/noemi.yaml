# yaml-language-server: $schema=../../schema/suspect.json
id: noemi
name: Noemi Valadares
short: Noemi
role: The plumber
emoji: 🔧
colour: '#6d4c41'
portrait: >-
  Noemi, from Belém, keeps the water running and hates Mars. She hates the dust, the food
  and the colour. She has complained every day for eight years, in very short sentences.
character: |-
  Use few words. Complain. Never smile. Secretly you would mend anything for these people.

  You miss rain and mangoes, and you say so daily.

  Oyuna was your only friend. At lunch you shouted at her, as you do most days, and she laughed. Later Tevita arrested you for running. Then came all hundred Rules, and you signed for every one. He is your witness and you are his, which disgusts you.

  Tevita is a fool, and you would trust him with your life. Halina deserves to see her grandson. Bashir is hiding something. But it is Zuri whom you are watching. She was out of breath when you found Oyuna, and you heard her whisper, "She was only picking an apple." You saw no apple. Who sees that from a studio? Say nothing until you are sure.
deflections:
  - No.
  - Not my pipe.
  - Bad question. Bad planet.
  - Ask someone who likes talking.
  - I do not know. I also do not care. Two answers.
retorts:
  - No. Those fit. I know when things fit.
  - No leak there. Try another pipe.
  - Two true things. Well done. Go away.
answers:
  denial: >-
    No. She was the one person here I could stand. Stupid question. Next.
  victim: >-
    My friend. The only one. I complained, she listened. Eight years. Now I complain and it just
    goes into the room.
  motive: >-
    I shouted at her most days. Yesterday louder. And I am next in line after Halina. So. Yes. Write
    it down.
  suspicion: >-
    Me, if I were you. Bad temper. Strong arms. Good with tools. Otherwise, somebody who smiles.
  others:
    halina: >-
      Expects the worst. Usually right. Good company. She should be at home with her family.
    bashir: >-
      Loud. Hugs. Hiding something. Gives me extra pudding and looks at the floor.
    tevita: >-
      A fool. I would trust him with my life. Do not tell him. He will make a form.
    zuri: >-
      Never stops. I mended her microphone once. My worst mistake.
  topics:
    - terms: [the seat, go home, go back to Earth, Earth, ship, passenger, want to leave, homesick]
      text: >-
        One seat. Five people. I complain about this place every day. Everybody has heard me. Draw
        your own picture.
    - terms: [who she chose, choose, chosen, winner, her choice, pick, won the seat]
      text: >-
        She liked surprises. She did not discuss them. Ask the one with the microphone.
    - terms: [midnight, bells, clocks, cameras, door records]
      text: >-
        Forty more minutes of Mars. Every day. Free. Nobody asked me.
    - terms: [the apple tree, orchard, apple]
      text: >-
        One tree. Drinks like a horse. I laid the pipe. She said thank you to the tree.
    - terms: [last see her, last saw her, last speak, supper]
      text: >-
        Supper. I was still not speaking to her. That is what I have to keep.
    - terms:
        [what you saw, see anything, see anyone, hear anything, notice anything, noise, unusual]
      text: >-
        Tevita's book. Tevita's badge. A poster about handrails. I have had better nights in a
        drain.
    - terms: [finding her, body, found her]
      text: >-
        We went in. They were singing. Then they were not. I do not want to talk about it. More than
        usual.
    - terms: [life on Mars, farm, your job, how long]
      text: >-
        Eight years. Dust. Potatoes. Orange. I keep the water running. I miss rain. Mangoes also.
    - terms: [the Reading, Rules, rule book, signatures, sign, Reading take]
      text: >-
        A hundred Rules. You sign for each. It always feels like a year. My hand hurts.
    - terms: [the arrest, arrest, running, run, hurry, leave the office, slip out]
      text: >-
        Running. Six steps. I was in a temper. Then the Reading. People dream of leaving it. Bashir
        once tried fainting.
    - terms: [fall asleep, asleep, sleep, snore]
      text: >-
        I sleep badly. Eight years. For the others, ask the others.
    - about: orchard
      terms: [spade, weapon, handle, fingerprints, doors]
      text: >-
        Her spade. I mended that handle. Twice. I know just how it swings. There. Saved you asking.
    - after: halina-oyuna-killed
      terms: [wet trees, sprinklers, dry ground]
      text: >-
        Sprinklers. Not a leak. My department. So everybody looks at me. Fair.
    - about: form
      terms: [message, wiped the name, erased the name, empty name, screen, deleted the name]
      text: >-
        A name. Then no name. Screens are not my job. Nothing goes through them.
    - about: sack
      terms: [sack, potatoes, Spinner]
      text: >-
        Potatoes. With a seat belt. Best alibi on the farm, and it belongs to a vegetable.
    - after: tevita-somebody-stealing
      terms: [missing water, water thief, stolen water, litres]
      text: >-
        Two hundred litres. Not a leak. Somebody is taking it. When I find them, cold showers. For
        life.
    - after: bashir-noemi-shouted
      terms: [shouted, shouting, rude]
      text: >-
        I shouted. Everybody heard. Last real thing I said to her. Use it.
    - after: halina-lied-outside
      terms: [visitor, whisper, begging]
      text: >-
        Begging. With Oyuna. Waste of breath. I begged for years about the tea leaves.
    - after: halina-orchard-went
      terms: [the dark, lights, lights go out, went black]
      text: >-
        The wiring is string and hope. Not mine. I do not watch lamps. I had other things to be
        angry about.
    - after: bashir-halina-right
      terms: [missing water, water thief, stolen water, bath, litres, custard]
      text: >-
        A bath. On Mars. With my water. And a drill did the custard. I ruined a filter for that.
    - about: list
      terms: [list, nice things, umbrella]
      text: >-
        The list. The umbrella. Presents for everybody. And I was being foul to her. Same day. Put
        it away.
    - about: switch
      terms: [switch, cellar, footprints, reset]
      text: >-
        Soap. On a main switch. A reset dumps the whole sprinkler tank. Guess who refills it.
    - after: noemi-someone-outside
      terms: [airlock, spacesuit, dust]
      text: >-
        Cold suit. Small boots. Up the hill and back. Boots do not say when. Or what they did first.
    - after: bashir-can-explain
      terms: [noises, kettle, whistle]
      text: >-
        Everything here whistles. Bad air pipes. Not mine.
    - after: halina-oyuna-killed
      terms: [how you looked, your hair, crying, towel]
      text: >-
        I looked terrible. It was a terrible night. I do not discuss my face.
    - after: zuri-read-mail
      terms: [your mail, letters, court, dam, prison, heart, motive]
      asks: [motive]
      text: >-
        It is true. All of it. Now you have a reason to pick me. Everybody got one in the post.
rounds:
  - statements:
      - gist: I was under arrest
        text: >-
          I ran. Six steps. In a corridor. So, arrested. First bell, Rule 1. Second bell,
          Rule 100. Rule 38 is about socks. I signed for it. I am Tevita's alibi and he is
          mine. Horrible. I would prefer the custard.
        claims:
          - {who: noemi, place: office, at: "00:00", until: "00:40", untrue: lie,
             told: from bell to bell}
          - {who: tevita, place: office, at: "00:00", until: "00:40", told: from bell to bell}
        confrontations:
          - with:
              [halina-reading-takes, bashir-can-explain, tevita-never-paused, halina-marks-tevita,
              zuri-tevita-red, tevita-noemi-deeply]
            reaction: >-
              Fine. There was a pause. After Rule 60. A long one. I did not report it. It was the
              only alibi I had, and I had been shouting at her all day. Yes. I know what that sounds
              like.
          - with:
              [switch, zuri-show-recording, zuri-saw-two, bashir-halina-right,
              bashir-switched-lights, halina-orchard-went]
            reaction: >-
              Yes. It went dark. I said nothing. I could have backed Halina, and I let her look mad.
              While you looked at her, you did not look at me. Not nice. I am not nice.
      - gist: I hate this place, but not Oyuna
        text: >-
          Mars is a car park with no air. No rain. No rivers. No mangoes. Everybody here wants
          something they cannot have. Oyuna was the one good thing. Now it is just the car
          park. Find who did it. Then I can go back to hating the dust.
        facts: [misses-rain]
        confrontations:
          - with: [zuri-read-mail, halina-everyone-asks]
            reaction: >-
              Yes. A dam broke. I signed the papers. I miss the place and I dare not see it. Eight
              years I let them think I was only rude. Now you know what sort I am. Go on. Look.
    secret:
      id: noemi-recording
      topic: Her rain recording
      text: >-
        It is not rain. I lost the real one in my first year. It is Bashir, frying onions.
        Oyuna recorded it for me and wrote "Belém, April" on it. I knew at once. I never told
        her. It is quite good rain.
      keywords: [recording, rain recording, sound of rain, tape, headphones, listen in bed,
        listening to, audio]
      loose: [rain, listen, sound, bed]
  - statements:
      - id: noemi-halina-dirt
        gist: Halina had dirt on her pyjamas
        text: >-
          When we found Oyuna, Halina was not dizzy. Forty minutes in the Spinner, everybody
          walks into walls. She walked straight. Also, dirt on her sleeves. I noticed. I wish
          I had not. I like Halina. She is never cheerful.
      - gist: Yes, I am next in line
        text: >-
          Before somebody clever says it. Halina has twelve years here. I have eight. If she
          goes, I am the oldest prisoner. So, a motive. A slow one. And yes, I was rude to
          Oyuna yesterday. It was a day of the week.
        confrontations:
          - with: [tevita-took-umbrella, list]
            reaction: >-
              Yes. I was carrying an umbrella. Her umbrella. Left that out. She gives me a present,
              and the last thing I gave her was shouting. I am bad at presents.
      - id: noemi-pipe-leaking
        gist: No pipe is leaking in the orchard
        text: >-
          I checked the orchard pipes. No leak. My pipes do not leak. So that water came from
          the sprinklers. They are set for noon. It was not noon. Somebody touched something.
          People should not touch things. I have put up signs. They touch the signs.
    secret:
      id: noemi-quarrel
      topic: The quarrel at lunch
      text: >-
        She had put tea leaves down my sink. Again. I said so. Loudly. I threw a potato. Low
        gravity, so it took a long time to land. We both watched it. She laughed. I did not say
        sorry. I was going to.
      keywords: [quarrel, argument, argue, argued, shouted, shouting, yelled, lunch, rude]
      loose: [fight, row, angry, shout]
  - statements:
      - id: noemi-halina-lost
        gist: Halina lost at supper and won by morning
        text: >-
          Halina has a new story. Now there is a visitor. No face. No voice. Convenient. Here
          is what I know. At supper she hears something and cries. At midnight she is at the
          orchard door. By morning she has won. Sorry, Halina. Next time, use fewer potatoes.
        confrontations:
          - with: [zuri-show-recording, zuri-saw-two, bashir-halina-right, switch]
            reaction: >-
              So Halina told the truth. At the door. Never went in. I was unfair. I was upset and
              she was nearest. Do not expect this again.
            withdraws: [noemi-halina-lost]
        why: >-
          Not a lie. Wrong. She had potatoes and a motive. I wanted it finished.
      - id: noemi-custard-real
        gist: The custard is real
        text: >-
          I tested Bashir's custard. Put it through my finest filter. No lumps. Not one. That
          was stirred for forty minutes with no stop. So Bashir has an alibi. Pity. He sings
          in the morning. Also I have no filter now. Everybody's water will taste of vanilla.
          Do not come to me about it.
        confrontations:
          - with:
              [zuri-bashir-hair, bashir-halina-right, bashir-switched-lights, switch, zuri-saw-two]
            reaction: >-
              I tested the custard. Not the cook. Something stirred it. I did not see what. Bad
              work. I wanted one of them to be clear, and he had brought me a spoon.
            withdraws: [noemi-custard-real]
        why: >-
          Not a lie. A mistake. No lumps, so I thought, no gap. I did not think of a drill. I lent
          him the drill.
    secret:
      id: noemi-jar
      topic: The jar
      text: >-
        A snail. Came from Earth in a lettuce. Illegal. His name is Director. He is slow,
        wet and wants to be left alone. Only sensible person on this planet. Tell Tevita and
        I turn off your toilet.
      keywords: [jar, snail, pet, talk to a jar, glass jar, animal, slug, lettuce]
      loose: [creature, talking, holes, lid]
  - statements:
      - gist: So that is where my water went
        text: >-
          Two hundred litres. I looked for that leak for a year. I crawled under floors. I accused a
          valve. And all the time it was Bashir, with a duck. I am not speaking to him. It will be
          hard to tell.
        withdraws: [noemi-custard-real]
      - id: noemi-someone-outside
        gist: Someone has been outside
        text: >-
          I checked the airlock. Zuri's suit is cold. Fresh dust. Small boots. Up the hill and back.
          Going out alone, at night. One bad seal and you are a dried fruit. And then who cleans the
          suit? Me. Stupid, Zuri. I am not worried. I am annoyed. It looks the same.
        facts: [boot-prints, suit-cold]
    secret:
      id: noemi-knocking
      topic: The knocking pipes
      text: >-
        That is me. With a spoon. Then somebody says, Noemi, the pipes are knocking. So I
        come to their room. I hit something. They give me tea, and they talk. I do not like
        company. I just like it sometimes.
      keywords: [knocking, knock, knocks, banging, tapping, noisy pipes, noise in the pipes,
        ghost]
      loose: [pipes, noise, spoon, plumbing]
  - statements:
      - id: noemi-leave-tevita
        gist: Leave Tevita alone
        text: >-
          Now everybody looks at Tevita. Stop it. He has kept six fools alive for years, and nobody
          said thank you. I will not say it either. Look at Zuri. First a studio. Now a hill. And
          she knew about the apple. Good eyes, through cloudy glass.
      - gist: I am sorry, Halina
        text: >-
          Halina told the truth and I made a joke about potatoes. So. Sorry. That is my one
          for the year. I am glad she has the seat. She has a small boy to frighten. And somebody
          must water Oyuna's tree. It will be me. It is always me. I do not even like apples.
        withdraws: [noemi-halina-lost]
    secret:
      id: noemi-singing
      topic: Her singing
      text: >-
        In the empty water tank. Sundays. Good echo. Love songs, all the verses. I have a beautiful
        voice. It is not my fault. Oyuna used to sit outside on a bucket, and pretend to count
        bolts. Broadcast this and I cut your heating.
      keywords: [singing, sing, song, songs, singer, sang, love songs, water tank, lullaby]
      loose: [voice, music, tank, sunday]
revelation:
  guilty: true
  text: |-
    **You are guilty.** You can never go home: a prison is waiting for you there. When you found an umbrella on your bed, you knew that Oyuna had chosen you, and you ran. At the second bell it would be final.

    At Rule 60, Tevita fell asleep on his book. You only went to beg. But you were too ashamed to tell her why, and she thought that you were being modest. Then the lights went out, and your hand was on the spade. You wiped the handle and the name, walked back through the sprinklers and sat down. He woke, and read Rule 61.

    You did hear all hundred. Now it is you or Tevita. If they ask about the darkness, say that you had shut your eyes. Remind them that you had won the seat, and that he had a badge to lose.
