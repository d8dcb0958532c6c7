# yaml-language-server: $schema=../../schema/suspect.json
id: nino
name: Nino Belkacem
short: Nino
role: The new boy
emoji: "🎬"
colour: "#3d9c6b"
portrait: He opens locks, 19. This was his first job. He learned how gangsters talk from the cinema.
character: |-
  You want to be called "Fingers". Nobody will do it. You have told the gang that you are an orphan who grew up on the streets, because it sounds better than the truth.

  Papa gave you a chance, and said that one mistake would send you home. You made about nine. You have never been so frightened as you were in that dark house. You worship Lucien, you are in love with Zaza, and Bruno keeps checking that you have a scarf.

  **To play him:** talk like a film gangster, until your voice cracks.
deflections:
  - I ain't no singing bird, see?
  - You'll get nothing out of Fingers.
  - I want my lawyer. Do I have a lawyer?
retorts:
  - That all you got, copper? I mean, Madame?
  - Them two ain't even related, see?
  - You can't pin that on me. Can you? No.
answers:
  denial: I didn't do it! I mean, you'll never prove it. No, I mean I didn't do it.
  victim: >-
    He gave me my break, see? He also said one mistake and I go home. He said it in front of Zaza.
  motive: He was going to send me home. A guy could get sore about that. I ain't, but a guy could.
  suspicion: It's always the professor. Or the dame. Or the quiet one. I seen a lot of pictures.
  others:
    bruno: He keeps checking I got a scarf. In front of people. I could take him.
    hortense: She corrects how I talk. It took me years to talk like this.
    lucien: Mister Lucien's the tops. He wrote down all my mistakes. He had to turn over.
    zaza: She's a swell dame. She patted my head. I ain't washed it.
  topics:
    - terms: [mask, animal, were you the fox, pig, owl, bear, rabbit]
      text: I never saw it, boss. I was hoping for a wolf. Was there a wolf?
    - terms: [bronze, weapon, how did he die]
      text: The statue? I bumped it, going in. I said sorry. So my glove's been on it.
    - terms:
        [what did you see, what did you hear, see anything, see anyone, hear anything, notice, fox]
      text: I seen a fox on the stairs, real low down. After that I mostly had my eyes shut.
    - terms: [office, safe, last see, body]
      text: >-
        I never seen a dead guy before. He was just lying there. I grabbed the papers off the desk,
        so as to be doing something.
    - terms: [gallery, plan, layout]
      text: Nobody showed me no plan. They said up the stairs and don't touch nothing.
    - terms: [watchman]
      text: Bruno did the ropes. He took ages. I held the torch, kind of.
    - terms: [living, job, locks, how long, join, new]
      text: I do locks. It's my first job. I done a lot of them at home.
    - terms: [paint, window, overalls]
      text: I got through that window pretty slick. Second try.
    - terms: [police, informer, telephone]
      text: I ain't no informer! Just because a guy's new. I don't even know the cops' number.
    - after: zaza-nino
      terms: [motive, checking up, stories]
      asks: [motive]
      text: >-
        He was checking up on me? So maybe I dressed up my past a little. Everybody's got a past.
        I'm getting one.
    - about: radio
      terms: [news, radio, goat]
      text: The Fox did it, and Papa was the Goat. I don't like the radio so much now.
    - about: masks
      terms: [bill, toy shop]
      text: A rabbit? A guy could've been a rabbit and never known?
    - about: rabbit
      terms: [rabbit, clock, alarm]
      text: Not me, boss. I can't work an alarm clock. Somebody wakes me.
    - about: catalogue
      terms: [catalogue, lot, Lot 41, mirror, stuffed, fox]
      text: Lot 12. Stuffed. Yeah, I read it. I don't know about the other lots. I stopped there.
    - about: log
      terms: [notebook, gold doorway, shoulder]
      text: He wrote it down right there in the dark! That's class. I never went in the gallery.
    - after: hortense-ring
      terms: [ring, emerald]
      text: I ain't got it. I did think how it'd look on Zaza. Thinking ain't stealing.
    - after: nino-owl
      terms: [police, informer, telephone, mask, animal, owl]
      text: I was the Owl, and I rang my mum. I didn't say nothing. You can't inform by breathing.
    - about: notes
      terms: [porter, notes, moved]
      text: >-
        It's from yesterday, off the office desk. They shifted some big gold thing into the gallery.
        Is it worth anything?
    - terms: [leave your room, downstairs, stay upstairs]
      text: A guy might stretch his legs. It was awful dark in that room, and something was ticking.
    - after: catalogue
      terms: [what did you see, what did you hear, see anything, see anyone, hear anything]
      text: Only that fox on the stairs, and he's Lot 12. So no, boss. I didn't see nobody.
    - terms: [seem, mood, behaviour]
      text: The boss was real jolly. That's a bad sign, in the pictures.
rounds:
  # Round 1
  - statements:
      - id: nino-fox
        gist: I saw a Fox too, see?
        text: >-
          I never left my room, boss. But I took a peek down the stairs, and there's a Fox on the
          landing, real low down, like he's hiding. He gives me the eye. I give him the eye. I
          didn't scream or nothing.
        claims:
          - {who: nino, place: upstairs, at: "02:00", until: "02:30", untrue: lie}
        confrontations:
          - with: [catalogue, hortense-catalogue]
            reaction: >-
              Stuffed? I thought he was holding awful still. Okay, I screamed. Inside the mask, so
              it came out as a hum. Then I ran downstairs. I only swore it was a guy because it got
              me off the hook.
            withdraws: [nino-fox]
          - with: [zaza-pig, bruno-owl, zaza-clothes, lucien-phone]
            reaction: >-
              So I left my room! After that fox on the stairs. I went down to the hall, and maybe I
              leaned on the telephone. It wasn't the cops, see? And I never opened one lock up
              there. I said they were all empty.
            withdraws: [nino-fox]
            claims:
              - {who: nino, place: hall, at: "02:15", told: during the job}
        why: A guy can't tell the gang that he rang his mother. I told you all I was an orphan!
      - id: nino-sums
        gist: It's always the professor
        text: >-
          She was real quiet in the van, doing sums on her cuff. What's a dame got to add up, before
          the stuff's even sold? I seen a picture where the professor did it. I seen it four times.
    secret:
      id: name
      topic: Fingers
      text: >-
        I already got a nickname, that's why. Everybody in my street uses it. It's "Little Cabbage".
        I'm nineteen years old! It's on my lock picks. She had them engraved.
      keywords: [Fingers, nickname, gangster name, alias, street name, known as, real name]
      loose: [name, hands, title, known, call you]

  # Round 2
  - star: true
    statements:
      - id: nino-radio
        gist: We're on the news!
        text: >-
          Listen, that's us! They called us "a highly professional gang"! Oh. Oh, no. Wait. He saw
          it happen.
        clue: radio
      - id: nino-news
        gist: The watchman is telling the radio everything
        text: >-
          He's having the time of his life. They've given him breakfast. He says one of us came and
          did his housekeeping! Who'd do a thing like that, in the middle of a job?
        clue: rabbit
    secret:
      id: sandwiches
      topic: The Sandwiches
      text: >-
        My dad. He's a judge. He thinks I got a night job in a bakery, and he's so proud I'm working
        with my hands. I have to buy twelve croissants on the way home every morning. I'm losing
        money on crime.
      keywords:
        [sandwiches, sandwich, crusts, orphan, socks, parents, packed lunch, father, lunchbox, dad]
      loose: [lunch, family, home, iron]

  # Round 3
  - statements:
      - id: nino-lucien
        gist: Lucien gets the whole gang now
        text: >-
          That's how it works, right? The boss gets it, and number two gets the chair. And the
          gallery's right next to the office. I ain't saying nothing, Mister Lucien. I'm just saying
          it's in all the pictures.
        confrontations:
          - with: [log, zaza-log, nino-rules]
            reaction: >-
              Aw, I never thought it was Mister Lucien. He docked me ten francs for whistling,
              that's all. And I figured if number two goes, everybody moves up one. I'd be number
              four.
            withdraws: [nino-lucien]
        why: >-
          I was sore about the ten francs. And in the pictures, the guy who names somebody gets a
          close-up.

  # Round 4
  - statements:
      - id: nino-owl
        gist: I was the Owl. I rang my mum
        text: >-
          After I saw that fox. I just wanted to hear her say it was all right. I didn't talk, Rule
          Two! I only breathed. She knew it was me. She said, "Have you got your scarf?"
        withdraws: [nino-fox]
        claims:
          - {who: nino, place: hall, at: "02:10", until: "02:25", told: after seeing the fox}
        facts: [nino-phone]
        confrontations:
          - with: [lucien-phone, zaza-nino]
            reaction: >-
              Okay, the cops might be on account of me. When a guy rings at two in the morning and
              just breathes, his mum gets the call traced. She knows people. I been sitting here all
              night, letting you look for an informer.
      - id: nino-rules
        gist: Papa really meant Rule One
        text: >-
          He told me on my first day. He said, "Be like Lucien. Twenty-two years, and never one
          franc. If Lucien ever robbed me, I'd stop believing in the sun." And Mister Lucien had to
          go and stand in the yard. Who wrote all them rules, anyhow?
        facts: [lucien-pride]
        leads: [rules]

  # Round 5
  - star: true
    statements:
      - id: nino-papers
        gist: It's just the porter's notes
        text: >-
          I thought they were bonds. I carried them two kilometres. It's only a lot of moaning from
          the guy who moves the furniture, and it's all from yesterday.
        clue: notes
      - id: nino-bruno
        gist: I'm going in the harbour with him
        text: >-
          If Bruno goes, I go. I can't swim, but he can, so it'll probably work out. And I ain't
          being called Fingers no more. I just wish I knew why he took so long, tying up that old
          watchman.
        leads: [father]
revelation:
  guilty: false
  text: |-
    **You are innocent.** You were the Owl, and your mother says that you are to come straight home.

    You were completely sure that you had seen the Fox, and you were wrong. It was dark, and you were scared. Could that happen to somebody who is never wrong?
