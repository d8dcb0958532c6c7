# yaml-language-server: $schema=../../schema/suspect.json
id: lucien
name: Lucien Roche
short: Lucien
role: The right hand
emoji: "⏱️"
colour: "#4a6a85"
portrait: >-
  Papa's second for twenty-two years, 54. He holds the stopwatch. He knows all Papa's rules by
  number.
character: |-
  You were a clerk who had never been noticed by anybody. Then Papa noticed you. In twenty-two years you have not been late, or drunk, or one franc out.

  His good opinion was the floor that you stood on. You do not know what you are without it. You report exactly what you see, whoever it hurts. The other four are children, and you have kept them out of prison by counting for them. You have one small private hope, and it sells cigarettes.

  **To play him:** flat, exact and tired. Quote a rule whenever you might have a feeling.
deflections:
  - Rule Six. Never explain.
  - That is not required for the job.
  - I have nothing to report on that.
retorts:
  - I have checked the two entries. They balance.
  - Rule Nine. Do not waste a colleague's time.
  - That took eleven seconds, and produced nothing.
answers:
  denial: No. It was not in the plan.
  victim: >-
    Twenty-two years. He noticed me, when nobody had. He was never once on time, and I was never
    once thanked for it.
  motive: >-
    I am second, so I suppose that I am now first. I have never wanted it. It involves speaking to
    people.
  suspicion: I do not guess. But this gang had no deaths until it had a new member.
  others:
    bruno: Reliable, up to a weight. Lately he hesitates. I have had to report it.
    hortense: She is right about pictures. She takes an average of nine minutes to say so.
    nino: He made nine mistakes tonight before we left the van. I advised against him.
    zaza: She moves my pencils. She believes that it is friendship.
  topics:
    - terms: [mask, animal, were you the fox, pig, owl, bear, rabbit]
      text: >-
        I drew one from the bag in the dark, and burnt it in the dark. So did we all. Nobody saw his
        own.
    - terms: [bronze, weapon, how did he die]
      text: It stood in the passage. It was not on our list. Everybody passed it on the way in.
    - terms:
        [what did you see, what did you hear, see anything, see anyone, hear anything, notice, fox]
      text: >-
        I was there to work, not to look. Rule Five. What a man sees on a job is not for passing
        round.
    - terms: [office, safe, last see, body]
      text: >-
        Papa had the office, alone. We found him at 2:30. I gave the order to leave him. It was
        correct.
    - terms: [gallery, plan, layout]
      text: >-
        Papa kept the only plan. I was shown one door, and went through it. It is a long room, and
        it was dark.
    - terms: [watchman]
      text: He was tied up at the start, by Bruno. That is the procedure.
    - terms: [living, job, stopwatch, how long, join]
      text: >-
        I hold the stopwatch. Before that I was a clerk. Nobody at that office has noticed that I
        left.
    - terms: [paint, window, overalls]
      text: The window had been painted. It was not in our information. Most of us were marked.
    - terms: [police, informer, telephone]
      text: I made no call. I have nobody to telephone.
    - about: radio
      terms: [news, radio, goat]
      text: >-
        The Goat. I did not know that. None of us could have. I would like the radio turned down.
    - about: masks
      terms: [bill, toy shop]
      text: Six masks, one of each. The bill is correct. Zaza's arithmetic usually is not.
    - about: rabbit
      terms: [rabbit, clock, alarm]
      text: The clock was four minutes slow. "Like a bank clerk" is not an insult.
    - about: catalogue
      terms: [catalogue, lot, Lot 41, mirror]
      text: >-
        I was given nine paintings and four cases. I did not read about the other rooms. It was not
        required.
    - about: log
      terms: [notebook, gold doorway, shoulder, fox, see anything, see anyone]
      text: >-
        It is my writing. A Fox, in a gold doorway, at 2:15, for one second. I did not report it,
        because it was one of us.
    - after: hortense-ring
      terms: [ring, emerald]
      text: >-
        It was listed for the gallery. It did not reach the sacks. I am aware of how that reflects
        on my department.
    - about: notes
      terms: [porter, notes, moved]
      text: It is a list of complaints. I did not study the furniture. My torch was on my work.
    - terms: [leave your room, leave the gallery, passage]
      text: >-
        My place was the gallery, and the work there was completed. That can be checked against the
        sacks.
    - after: hortense-ring
      terms: [steal, rule one, rob Papa]
      text: >-
        Rule One has never been broken in twenty-two years. I would prefer to believe that the ring
        fell behind something.
    - terms: [seem, mood, behaviour]
      text: He was in good spirits. He looked at me twice, and smiled. I checked my buttons.
rounds:
  # Round 1
  - statements:
      - id: lucien-gallery
        gist: I saw nobody
        text: >-
          I was in the Long Gallery from start to finish. Nine paintings, four cases, thirty
          minutes. If everybody had stayed where they were put, nobody would have seen anybody. That
          is the purpose of the plan.
        claims:
          - {who: lucien, place: gallery, at: "02:00", until: "02:30", untrue: lie}
        confrontations:
          - with: [log, zaza-log]
            reaction: >-
              I saw somebody. For one second, at 2:15. I gave a false report, and I was going to put
              that page in the stove. I let four colleagues be questioned while I sat on it. I found
              that I could do it quite easily.
            withdraws: [lucien-gallery]
            claims:
              - {who: lucien, place: gallery, at: "02:15"}
          - with: [lucien-clock, rabbit]
            reaction: >-
              "From start to finish" was not exact. I will not say more than that. I have fined
              every one of you for leaving your places, and I have kept the fines in a tin. I did
              not wish to have to give them back.
            withdraws: [lucien-gallery]
        why: >-
          The plan says that we stay in our rooms and see nobody. I did not care to report that the
          plan had failed.
      - id: lucien-phone
        gist: A telephone call means the police
        text: >-
          Rule Three. The police arrived four minutes after we left, which is early for Marseille.
          If one of us is an informer, and Papa knew, that is a reason. I would like to know who is
          new here.

  # Round 2
  - statements:
      - id: lucien-numbers
        gist: I have no way to prove what I was
        text: >-
          Nor have Zaza and Bruno. That is what the masks were for. I told Papa in 1958 that the
          system had this weakness. He said, "Lucien, when would it ever come up?"
      - id: lucien-clock
        gist: The watchman's clock was four minutes slow
        text: >-
          I saw it through his door, on my way in. I notice such things. A wrong clock is a kind of
          lie. I do not see that it is anybody's business what I did about it.

  # Round 3
  - statements:
      - id: lucien-plan
        gist: I do not inform on colleagues
        text: >-
          Rule Five. Whatever anybody saw in that house, they saw by accident, and it should stay
          there. I would ask Madame to remember that five of us came out, and that four of us have
          done nothing.
    secret:
      id: colette
      topic: The Widow Colette
      text: >-
        I have bought one packet a day for nine years. I have three thousand of them, in a wardrobe.
        On Tuesday she said, "You know, Monsieur Roche, you could just ask me." I said that I would
        need to make arrangements.
      keywords:
        [Colette, widow, cigarettes, tobacco, girlfriend, in love, sweetheart, smoke, tobacconist,
        fiancee, romance]
      loose: [love, woman, shop, marry]

  # Round 4
  - statements:
      - id: lucien-rabbit
        gist: It follows that I was the Rabbit
        text: >-
          Two masks are left, and I saw the Fox, so I am the other. I did leave the gallery once, to
          check the watchman. I cannot pass a wrong clock. It was too small a thing to write down.
          The ring's case was already empty when I reached it.
        withdraws: [lucien-gallery]
        claims:
          - {who: lucien, place: lodge, at: "02:10", untrue: lie, told: just once}
        confrontations:
          - with: [log, zaza-log, bruno-rabbit, rabbit, canary, zaza-shoulder]
            reaction: >-
              The notebook has me at the small cases at 2:11. I sometimes write down where I ought
              to have been. I have done it for years, so that the page is tidy. Two men may look at
              one clock. It is not pleasant to be doubted for Bruno.
          - with: [hortense-ring, zaza-coins, colette]
            reaction: >-
              The case was not empty when I first passed it. I stopped, and looked, and thought
              about a private matter. I lost three minutes. When I came back to it, the ring had
              gone. I have never lost three minutes before.
    secret:
      id: rules
      topic: The Rules
      text: >-
        I did. All but the first. Papa could never remember them, and he would look at me, and I
        would hold up the number on my fingers. Rule Fourteen is "Everybody has lunch together on
        Sunday." It has no criminal purpose.
      keywords:
        [rules, rule, rule book, who wrote, numbers, invented, commandments, author,
        made up the rules]
      loose: [write, list, law, made]

  # Round 5
  - statements:
      - id: lucien-stand
        gist: I saw what I saw
        text: >-
          I take no pleasure in it. Bruno is a good man, and he would say anything now. But the note
          was written at the time, and it cannot be changed. The Fox was there. I do not expect to
          forget its face.
        confrontations:
          - with:
              [notes, nino-papers, catalogue, zaza-plan, zaza-shoulder, bruno-silent, bruno-rabbit]
            reaction: >-
              It was one second, and I wrote "doorway". I may have the wrong end of the room. I have
              needed spectacles since 1968, and I have hidden it, because Papa would have retired
              me. I have been guessing at the stopwatch for three years.
revelation:
  guilty: true
  text: |-
    **You are guilty.** Once, in twenty-two years, you took something for yourself: a ring, for Madame Colette. You looked up, and the Fox was watching from the gold doorway. It could only be Papa.

    You could not live with his knowing. You went round to the office and struck him from behind. Then the radio said that Papa was the Goat. That was when you understood what the doorway was.

    **Do not confess.** You saw the Fox, so you cannot be the Fox. Say it calmly, and keep saying it.
