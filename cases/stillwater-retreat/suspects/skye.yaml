# yaml-language-server: $schema=../../schema/suspect.json
id: skye
name: Skye
short: Skye
role: The seeker
emoji: "🦋"
colour: "#b06ad0"
portrait: >-
  A guest, 34, who is looking for herself. She adores silence and can talk about it for hours.
character: |-
  You arrived with a bag of crystals and a name that you found on a bottle of shampoo. You have reasons for being here, and inner peace is not one of them. Keep that quiet for as long as you can.

  All week you stared at the Teacher's face and tried to find something in it. Now you will never be able to ask him. You notice everything, and you write it down at night. Prue is hiding something, Jun smells delicious, and Col looks at you as if you had stepped on a grave.

  **To play her:** talk fast, and find everything *so* beautiful. Now and then, ask a very sharp question.
deflections:
  - Ooh, I don't feel that question wants to be answered.
  - That's so deep. I'm going to let it float past.
  - No comment! I mean, peace.
retorts:
  - Wow. They're both so true! Together!
  - I love that you tried that. It's nothing, but I love it.
  - I wouldn't print that. I mean, I wouldn't chant it.
answers:
  denial: No! I wouldn't hurt a fly. And I hadn't finished with him. Spiritually, I mean.
  victim: >-
    I only had since Monday. I looked and looked at his face, and he just smiled. It was so
    beautiful, and I could have slapped him.
  motive: >-
    I came all this way to get something out of him, and now I never will. Wisdom! Obviously wisdom.
  suspicion: Ooh, follow the money. That's an old Tibetan saying. Who owns the house now?
  others:
    brad: Such a big red energy! He's going to burst something. I'd love to be there.
    prue: She's so grounded. She's hiding something, and I bet it's in a ledger.
    col: >-
      He looks at me as if I'd stepped on a grave. It was only a lettuce. Horrible man. So
      authentic!
    jun: Such a sad soul, and he smells delicious. Why does a lentil cook smell delicious?
  topics:
    - terms:
        [when did you arrive, how long have you been here, first come, why are you here, arrive]
      text: Monday, in all this gorgeous heat! I'm here to find somebody. Myself! To find myself.
    - terms: [job, work, living, before]
      text: Oh, I listen to people, and I pass it on. It's more of a calling.
    - terms: [cushion, weapon, smother, how did he die]
      text: >-
        His own cushion! So soft, and so awful. It wouldn't take any strength, would it? I'm just
        wondering.
    - terms: [knees, kneel]
      text: They're purple! It's such a spiritual colour. I want to scream.
    - terms: [lentils, food, bell]
      text: The soup is amazing. The bell is amazing. I've got a chocolate bar in my sock.
    - terms: [his voice, silence, vow]
      text: Not a sound! I asked him forty questions. I even dropped a bowl behind him.
    - terms: [last see, last saw, upstairs, his room]
      text: At the evening session. I stayed behind, staring, until Prue said that it was extra.
    - terms: [daughter, children, family, married]
      text: No children. Family's such a big word, isn't it? Let's leave it lying there.
    - after: col-card
      terms: [Susan, Dobbs, reporter, journalist, real name, false name, job, newspaper]
      text: >-
        Okay. Susan Dobbs, Sunday News. Skye is a shampoo. And he could have just handed that card
        back, the old toad.
    - about: note
      terms: [note, threat, suggestion box, towels]
      text: >-
        "Or I will stop you." What a quote! Poor Brad. Is Tanner two n's?
    - about: post
      terms: [post, letters, demands, debts]
      text: Four? It was two when I left. I came partly because nobody can ring you here.
    - terms: [strange, restless, behaviour, mood, lately, acting]
      text: He seemed so far away! Actually he seemed bored. But in a holy way.
    - terms: [believe, faith, holy, saint, fraud]
      text: I believe everything! And then I like to get a second source.
    - about: paper
      terms: [snow, winter, season]
      text: Snow? I came on Monday, in a sun hat!
    - after: brad-flower
      terms: [outside his door, sunrise, dawn, who kneels]
      text: Before sunrise? Not me, I'm not that spiritual. I wish I'd got a picture.
    - terms: [plumber, pipe, voices, quarrel, angry voice, shouting]
      text: >-
        It wasn't me! The biggest moment in thirty years, and a plumber got it. A plumber! I could
        cry.
    - terms: [the notice, put up, pinned, tomorrow, announcement, tell him, told him, confide]
      text: >-
        So exciting! And a tiny bit awful, because I'd told him exactly who I am. He was so easy to
        tell.
    - terms: [wednesday]
      text: In my room, by the window. I don't sleep much. There's so much to overhear.
    - about: room
      terms: [pills, parcel, battery, Germany]
      text: A battery, from Germany! For what? He didn't even have a torch. Ooh, I hate not knowing.
    - after: paper
      terms: [sandwich paper, little girl, four years old, coat, forgiven]
      text: >-
        A little girl with her coat on, waiting. I know how that goes. I'd rather not be beautiful
        about it.
    - about: doctor
      terms: [doctor, autopsy, operation, nerves, no voice, machine]
      text: >-
        He had no voice! And I asked him forty questions. It's the best story I ever had, and I feel
        sick.
    - about: tape
      terms: [tape, whisper, digging, spade]
      text: >-
        It came from the vegetables, and it was pitch dark. I just hung out of the window and held
        my breath. So spiritual!
    - after: wages
      terms: [roof, farm]
      text: >-
        The grumpy one paid for the roof! That's so sweet. It'll never sell a paper.
    - terms: [found the body, touch the body, who found]
      text: >-
        Prue found him. I only got as far as the door. I didn't take a picture! It didn't come out.
    - terms:
        [what did you see, what did you hear, see anything, hear anything, see anyone,
        notice anything, unusual]
      text: >-
        Oh, I notice everything. I just like to let it ripen before I share. Nothing from his room,
        though.
rounds:
  # Round 1
  - statements:
      - id: skye-tree
        gist: I was with the pear tree
        text: >-
          In the garden, from 8:45 until nearly half past nine, just *being* with it. I only came on
          Monday, in all this gorgeous heat, and already that tree and I have no secrets. I didn't
          see anybody at all!
        claims:
          - {who: skye, place: garden, at: "20:45", until: "21:25", untrue: lie,
             told: 8:45 to nearly 9:30}
        facts: [skye-monday]
        confrontations:
          - with: [col-card, col-beans, skye-shed]
            reaction: >-
              Okay, so the tree and I are seeing other people. I was up the water tower. You get
              such a beautiful view of everybody's windows! And one bar of signal. Who said anything
              about a phone?
            withdraws: [skye-tree]
            claims:
              - {who: skye, place: tower, at: "21:00"}
        why: >-
          Because seekers don't climb water towers to ring a newspaper. I would have been out of the
          gate by breakfast.
      - id: skye-prue
        gist: Prue's filing cabinet clinks
        text: >-
          It makes such a beautiful sound, like little bottles! And I love the book that she sells,
          *The Sayings of Teacher Amos*. I just wonder how a man gets so many sayings, without
          saying any?
        leads: [book]
        confrontations:
          - with: [col-card, crystals]
            reaction: >-
              I didn't just hear it clink. I picked the lock, on Tuesday, with an earring. I've been
              through every drawer in this house except his. I was saving his for tonight. I didn't
              get there!

  # Round 2
  - statements:
      - id: skye-shed
        gist: Col's shed was empty
        text: >-
          The door was wide open at nine, and there was nobody in it but a spade. And this afternoon
          I heard him tell someone, "You've had your last chance, you useless old fraud." Who was
          that, Col?
        claims:
          - {who: col, place: shed, at: "21:00", absent: true}
    secret:
      id: crystals
      topic: The Crystals
      text: >-
        They're bath salts. Underneath is a tape recorder. I have secretly recorded every single
        session with the Teacher since Monday, and I have eighteen hours of nothing at all. Today I
        left it in his room until lunch, and all I got was a sort of bee.
      keywords:
        [crystals, crystal, stones, tape recorder, recorder, microphone, gems, rocks, quartz, pouch,
        gemstones]
      loose: [bag, record, tape, carry, stone]

  # Round 3
  - statements:
      - id: skye-clever
        gist: What if the plumber got them backwards?
        text: >-
          Ooh, listen! Nobody's ever heard the Teacher, have they? Who's been kneeling longest?
          Who's had the most lentils? Maybe *he* was the angry one, and the killer's the gentle one!
          I love it. It's so obviously the twist.
        confrontations:
          - with: [doctor, brad-doctor]
            reaction: >-
              Okay, so it's not the twist. I'd already phoned it in! SAINT WAS SECRET SHOUTER. I
              never believed it, really. I just needed something by ten o'clock.
            withdraws: [skye-clever]
        why: >-
          It was such a lovely headline! And I had a deadline, and no facts at all.
      - id: skye-forging
        gist: Okay, I'm Susan, and I saw Prue
        text: >-
          I was up the water tower, ringing my editor. He didn't answer, so you'll have to trust me!
          At ten to nine Prue was in her office, drawing circles in books. Isn't that how the
          Teacher signed things? Then she pulled down the blind. Where did you go next, Prue?
        claims:
          - {who: prue, place: office, at: "20:50"}
          - {who: skye, place: tower, at: "20:45", until: "21:25", told: around nine}
        leads: [circle]
        withdraws: [skye-tree]
    secret:
      id: father
      topic: The Old Photograph
      text: >-
        My father. He left thirty years ago, and in the picture he's half turned away, so he could
        be anyone. So far I've thought that he was a bus driver, two poets and the Teacher. I just
        want to ask him if it was worth it.
      keywords:
        [photograph, photo, picture, father, dad, snapshot, parents, who is the man, daddy,
        old photo]
      loose: [family, man, old, card, relative]

  # Round 4
  - statements:
      - id: skye-pair
        gist: It's Brad and Jun! It's so beautiful
        text: >-
          The knees, the lentils, the little coat: Brad! The breathing: Jun! And their alibi is each
          other! Ask Brad what he did to that printer. I mean, I say "Breathe" too, and I was four
          when my dad left, and nobody saw me. But let's stay with the boys.
        leads: [printer]
        confrontations:
          - with: [post, father, col-card]
            reaction: >-
              Yes, I thought that he might be my dad. I went up on Tuesday and shouted at him for an
              hour. He gave me half his biscuit. I've still got it.

  # Round 5
  - statements:
      - id: skye-tape
        gist: I've got them both on tape!
        text: >-
          I nearly forgot! They were whispering in the vegetables, right where Jun buries his
          wrappers, so I held my recorder out of the window. It was too dark to see. But the
          plumber's listened, and he swears it's the same pair. Boys, you've been planning this for
          days!
        facts: [skye-taped]
        clue: tape
        confrontations:
          - with: [brad-kitchen, prue-staff, offer, prue-knees, brad-flower]
            reaction: >-
              Oh. Don't do that, I've already sent the headline! Okay, I never saw who it was. I put
              the names in afterwards, I always do. But the tape's real, and so is the date.
          - with: [crystals, col-card, skye-forging]
            reaction: >-
              I didn't "nearly forget". I've been sitting on it all night, for Sunday's paper. I'd
              have let you arrest the wrong person first. It makes a much better page two.
revelation:
  guilty: false
  text: |-
    **You are innocent.** At nine you were on top of the water tower, the only place where your phone works, asking your editor for one more day.

    He was not your father. You think that you knew by Tuesday, and you stayed because he looked so pleased to see you.

    You have a lovely headline about Brad and Jun. But your headlines have been wrong before, and this time somebody will go to prison.
