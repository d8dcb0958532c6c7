# yaml-language-server: $schema=../../schema/suspect.json
id: fotini
name: Fotini Maraki
short: Fotini
role: The mother
emoji: "🕯️"
colour: "#5a5f73"
portrait: A widow, 74, very small and bent. Her son Petros went to America, and writes every month.
character: |-
  Every month the mail boat comes, and Elias puts on his good coat and walks up the hill with Petros's letter and two dollars. You give him an egg. It is the best hour of the month for you both.

  You know a thing that you have never said, because saying it would have ended that hour. Your eyes failed long ago, and you do not mention it. You are not afraid of the lieutenant, or of anything else. You helped to bring the other four into the world, and you think of them as about seven years old.

  **To play her:** be slow and gentle, and call everybody "child". Leave silences.
deflections:
  - Not now, child.
  - Some bread is better left in the oven.
  - I am old, and I did not hear that.
retorts:
  - They are both so, child. Many things are.
  - You have put two stones together, and it is not a wall.
  - You were just as sure when you were seven.
answers:
  denial: No, child. I bring people in. I have never seen anybody out.
  victim: >-
    He came up the hill once a month, in his good coat. It was my best hour. He stayed too long, and
    he had a way of sniffing.
  motive: >-
    I have lost my letters. If I had a thing to hold against him, I have had a long time to do it
    in.
  suspicion: >-
    I washed all four of them, the day that they were born. Any of them could. Two of them bit.
  others:
    lenio: A good child. Harder than she sounds. She walks on her heels.
    marika: She was a sweet girl once. She has worked very hard to get over it.
    stavros: >-
      He stole my figs, and blamed a boy who had a stammer. I have voted for him ever since, to
      remind him.
    yannis: Somebody leaves a fish on my step every day. It is never a very good fish.
  topics:
    - terms: [can you read, can you write, read, school, alphabet]
      text: Nobody taught girls, child. Nobody taught boys either, but they minded less.
    - terms: [liar, word, wall, ink, fingers]
      text: >-
        It is a hard word for a soft man. My fingers are black from olives. They have been since I
        was married.
    - terms: [stone, weapon, how did he die]
      text: I knew that stone. He let me hold it when he had something long to tell.
    - terms: [wedding, stay behind]
      text: It is a long way round the bay, at my age. And I have heard what they promise.
    - terms: [what did you see, what did you hear, see anything, hear anything, see anyone, notice]
      text: >-
        I hear a good deal, from my hill. Music, mostly, last night. Nothing from his house. It is
        too far.
    - terms: [last see, last saw]
      text: When the last boat came. He brought my letter up, and he was slow going down.
    - terms: [your letters, Petros, son]
      text: Elias brought one every month, and I have kept them all. Let that be enough, child.
    - after: marika-candle
      terms: [Petros is dead, Petros dead, Petros alive, Petros die, son is dead]
      text: >-
        That is a hard thing to ask a mother, child. Elias always told me that he was well. Leave it
        there a little longer.
    - about: room
      terms: [Bible, pen, full stop]
      text: He did not lift his hands. Then he thought that it was fair. Poor man.
    - about: palace
      terms: [secretary, palace, king]
      text: Poor Stavros. He walked so nicely, when he thought that he had a medal coming.
    - about: brother
      terms: [Kostas, apology]
      text: Two bad letters, and he made two good brothers out of them. I have made less with more.
    - about: grocer
      terms: [grocer, Pappas]
      text: My husband asked about goats too. But he waited until after.
    - about: andreas
      terms: [Andreas]
      text: >-
        Is that all that he put? He was a boy who never stopped talking. Well, America changes them.
    - after: yannis-lamp
      terms: [lamp, oil]
      text: I have no use for a lamp, child. I know where everything is.
    - about: box
      terms: [Petros, son, blank, envelopes, your letters, motive]
      asks: [motive]
      text: >-
        He died in a mine, and Elias could not say it. I have known for six years. I was angry for
        one of them.
    - after: box
      terms: [Petros is dead, Petros dead, Petros alive, Petros die, son is dead]
      text: >-
        Yes, child. He is dead, in a mine, and I have known it for six years.
    - after: box
      terms: [real letter, who read, who told you]
      text: >-
        Nobody read it to me, child. Nobody needed to. My son began asking about my knees.
    - about: ticket
      terms: [ticket, New York]
      text: >-
        It is not from my Petros. He never paid for anything. Somebody has been waiting a long time,
        child.
    - about: primer
      terms: [reading book, well, lesson]
      text: It is no use showing me. But it is worn very soft. Somebody wanted something badly.
    - terms: [visit, his house, his room, go and see]
      text: He came to me, child. I have not been down those steps since Easter.
    - after: palace
      terms: [did you know, changed, made up, invented]
      text: I have lived a long time, child, and I never knew so much good news to come from abroad.
    - after: fotini-eyes
      terms: [blind, eyes, sight]
      text: >-
        These ten years. I did not care to have it known. People shout at you, as if it were your
        ears.
    - after: yannis-coffee
      terms: [in love, poems, grey eyes, view]
      text: I could hear it in him, whenever he had come from the village. It was not my place.
    - terms: [found the body, touch the body, who found]
      text: A boy found him. I shall wash him, when you have finished. I do them all.
    - terms: [seem, mood, behaviour]
      text: He was always a little sad, child. It is tiring, to bring so much good news.
    - terms: [living, job, work]
      text: >-
        I have some olives. I used to bring the babies, when there were people here to have them.
rounds:
  # Round 1
  - statements:
      - id: fotini-bed
        gist: I was at home, listening to the wedding
        text: >-
          The music comes over the water. I never had letters, child, only from my Petros. He has a
          shop in Chicago now, and a wife, and a stove with six legs. Every month for six years he
          has written. Elias brought them up himself.
        claims:
          - {who: fotini, place: home, at: "22:00", until: "23:00", told: last night}
        confrontations:
          - with: [yannis-fotini, marika-candle, candle, box, fotini-box, lenio-fotini]
            reaction: >-
              It is a good many legs for a stove, child. I have thought so myself. I do not ask
              where the dollars come from. I know whose coat gets thinner every winter, and I have
              taken them all the same.
        why: >-
          I was at home, child, that much is so. The rest I had said for so long that it had worn a
          path. And it was his story. I did not like to spoil it.
      - id: fotini-elias
        gist: He was a kind man
        text: >-
          Before he came, this was a hard island. People got a letter and took to their beds, or
          went for a knife. Since Elias, we have had nothing but good news. Thirty years of it. I
          have often thought how lucky we were.
        confrontations:
          - with: [palace, brother, grocer]
            reaction: >-
              No, it was not luck. I have known for a long time what he was doing to you all. I
              could have said. But I liked to hear the mayor tell about his medal. One has so few
              pleasures.
          - with: [marika-letter, andreas, marika-truth]
            reaction: >-
              Not all good news, no. There was Marika's. I left her out, child, as we all do. It was
              the one hard thing that he ever read to anybody, and I did not like to count it.
          - with: [box, fotini-box]
            reaction: >-
              No, child. Mine was not good news. It was only told to me as if it were, and I called
              that luck, because I had no other kind.
    secret:
      id: egg
      topic: The Egg
      text: >-
        I gave him one for every letter. My hen died three years ago, child. I buy the egg from
        Marika, with the dollars that Petros sends, and I warm it in my hands before he comes, so
        that he will think it is fresh.
      keywords: [egg, eggs, hen, hens, chicken, pay him, payment, omelette, laying, fresh egg]
      loose: [pay, gift, give, crying]

  # Round 2
  - statements:
      - id: fotini-boat
        gist: Yannis was not at sea
        text: >-
          His boat knocks against the wall in a way of its own, and it knocked all night. And
          somebody with the mayor's cough went down the cliff path. I do not say it to make trouble.
          I only have ears.
        claims:
          - {who: yannis, place: sea, at: "22:00", until: "23:00", absent: true, told: all night}
          - {who: fotini, place: home, at: "22:00", until: "23:00", told: all night}
    secret:
      id: candle
      topic: The Little Candle
      text: >-
        It is for somebody who has no grave that I can visit. I light it small, and at the back, so
        that Elias would not see. He would have been so upset to think that I had any reason.
      keywords:
        [candle, candles, church, who is it for, pray, third candle, extra candle, prayer, memorial]
      loose: [little, mourning, flame]

  # Round 3
  - statements:
      - id: fotini-keep
        gist: I would rather keep mine
        text: >-
          You will not like them, child, and there is no need. I know what is in them. Let an old
          woman have her box.
        confrontations:
          - with: [box, fotini-eyes, marika-fotini]
            reaction: >-
              I did not say that I had read them. I have thumbs, child. Ink leaves a roughness. I
              let you think it of me for a while, because it is years since anybody thought that I
              could do anything.

  # Round 4
  - star: true
    statements:
      - id: fotini-box
        gist: Petros is dead. I have always known
        text: >-
          For six years. I did not need to read. My son never once asked about my knees, and
          suddenly he did nothing else. And the dollars smelled of Elias's tobacco. He was so proud
          of that stove. How could I tell him?
        facts: [fotini-knew]
        clue: box
        withdraws: [fotini-bed]
      - id: fotini-eyes
        gist: I have not seen a page for ten years
        text: >-
          It is all milk to me now. I keep you as you were. Stavros with fig on his chin. Yannis
          with no front teeth. Marika on the harbour wall, looking for ships. Lenio I know only by
          her step.
        facts: [fotini-blind]
        confrontations:
          - with: [lenio-knew]
            reaction: >-
              I do know the day. He let it slip, without a word. And I once held that real letter
              under his nose and asked what it was, to hear what he would say. He said that it was a
              recipe. It was cruel of me.

  # Round 5
  - statements:
      - id: fotini-date
        gist: He told me the date himself
        text: >-
          He did not mean to. Every ninth of May he came up the hill with no letter, and mended
          something. My gate, my roof. He never said why, and he would not take his egg.
revelation:
  guilty: false
  text: |-
    **You are innocent.** You have known for six years, and you never blamed him. He gave you a better son than the one that you had.

    He could not bear to read anybody a hard word. Not once, not to anyone. So how did one of those children come by a cruel letter, read out just as it was written?
