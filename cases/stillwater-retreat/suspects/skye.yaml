# yaml-language-server: $schema=../../schema/suspect.json
id: skye
name: Skye
short: Skye
role: The seeker
emoji: "🦋"
colour: "#b06ad0"
portrait: >-
  A guest, 33, who is looking for herself. She adores silence and can talk about it for hours.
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
    - terms: [plumber, pipe, voices, quarrel, angry voice, shouting]
      text: >-
        It wasn't me! His first words in thirty years, and a plumber got them. A plumber! I could
        cry.
    - terms: [speak, his voice, silence, vow]
      text: Not a sound! I asked him forty questions. I even dropped a bowl behind him.
    - terms: [see anything, hear anything, see anyone, notice, unusual]
      text: >-
        Oh, I notice everything. I just like to let it ripen before I share. Nothing from his room,
        though.
    - terms: [last see, last saw, upstairs, his room]
      text: At the evening session. I stayed behind, staring, until Prue said that it was extra.
    - terms: [daughter, children, family, married]
      text: No children. Family's such a big word, isn't it? Let's leave it lying there.
    - terms: [real name, false name, debts, races, horses]
      text: >-
        What's a name, really? Or a bank balance? I'd rather not be tied down by either just now.
    - after: col-card
      terms: [Susan, Dobbs, reporter, journalist, real name, false name, job, newspaper]
      text: >-
        Okay. Susan Dobbs, Sunday News. Skye is a shampoo. And he could have just handed that card
        back, the old toad.
    - after: skye-susan
      terms: [motive, why are you here]
      text: >-
        I came because I thought that he'd walked out on me. I wanted him sorry. I wanted it on page
        one. That's not the same as dead.
    - after: room
      terms: [cupboard, search]
      text: That wasn't me! When I go through a cupboard, you can't tell. I imagine.
    - after: note
      terms: [note, threat, suggestion box, towels]
      text: >-
        "Or I will stop you." What a quote! Poor Brad. Is Tanner two n's?
    - after: paper
      terms: [sandwich paper, little girl, steak]
      text: >-
        False name, owes money. I know who that sounds like. But I wasn't in there, and I've never
        been to the races.
    - after: post
      terms: [post, letters, demands, debts]
      text: Four? It was two when I left. I came partly because nobody can ring you here.
    - after: doctor
      terms: [doctor, autopsy, whisky, stomach]
      text: Three whiskies and a sausage! And I spent the week asking him about the soul.
    - after: fax
      terms: [fax, Lenny, Sharp, bookmaker, motive]
      text: >-
        No children. So he was nothing to me at all. It's the best story I ever had, and I feel
        sick.
    - after: tape
      terms: [tape, whisper, wednesday]
      text: >-
        I couldn't see who. It came from down below, outside. Nobody answered, and that's what I
        can't forget.
    - terms: [strange, restless, behaviour, mood, lately, acting]
      text: He seemed so far away! Actually he seemed bored. But in a holy way.
    - terms: [believe, faith, holy, saint, fraud]
      text: I believe everything! And then I like to get a second source.
    - after: paper
      terms: [snow, winter, season]
      text: Snow? I came on Monday, in a sun hat!
    - after: brad-flower
      terms: [outside his door, sunrise, dawn, who kneels]
      text: Before sunrise? Not me, I'm not that spiritual. I wish I'd got a picture.
    - after: prue-drain
      terms: [drain, drainpipe, blocked, buckets]
      text: For years, from upstairs! I've only been hiding mine since Monday. In a vase.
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
          - {who: skye, place: garden, at: "20:45", until: "21:25", untrue: lie}
        facts: [skye-monday]
        confrontations:
          - with: [col-card, col-beans, skye-shed]
            reaction: >-
              Okay, so the tree and I are seeing other people. I was up the water tower. You get
              such a beautiful view of everybody's windows! And one bar of signal. Who said anything
              about a phone?
            withdraws: [skye-tree]
            claims:
              - {who: skye, place: tower, at: "20:45", until: "21:25"}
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
        session with the Teacher since Monday, and I have eighteen hours of nothing at all. At one
        point there's a bee.
      keywords:
        [crystals, crystal, stones, tape recorder, recorder, microphone, gems, rocks, quartz, pouch,
        gemstones]
      loose: [bag, record, tape, carry, stone]

  # Round 3
  - statements:
      - id: skye-susan
        gist: Yes, I'm Susan. I think he was my father
        text: >-
          Mine walked out thirty years ago, when I was three. It's why I've never had children. So
          yes: false name, big debts, and I was furious with him. But I was up the water tower,
          trying to get a signal. I never even asked him!
        withdraws: [skye-tree]
        claims:
          - {who: skye, place: tower, at: "20:45", until: "21:25"}
        facts: [skye-childless]
        confrontations:
          - with: [fax]
            reaction: >-
              No children. So I spent a week hating a total stranger. I went through his laundry. I
              had the headline ready: MONK ABANDONS TOT. I'd have printed it, too, without checking.
      - id: skye-forging
        gist: I could see Prue and Brad from up high
        text: >-
          From 8:50 to 9:20. Brad was crouching over a little flame, behind the woodshed. And Prue
          was in her office, drawing circles in books, one after another. Isn't a circle how the
          Teacher signed things?
        claims:
          - {who: prue, place: office, at: "20:50", until: "21:20"}
          - {who: brad, place: woodshed, at: "20:50", until: "21:20"}
        leads: [circle]
        facts: [brad-seen]
    secret:
      id: father
      topic: The Old Photograph
      text: >-
        It's the only one I have. He's half turned away, so he could be anyone. So far I've thought
        that he was a bus driver, two poets and the man who reads the weather. I just want to ask
        him if it was worth it.
      keywords:
        [photograph, photo, picture, father, dad, snapshot, parents, who is the man, daddy,
        old photo]
      loose: [family, man, old, card, relative]

  # Round 4
  - star: true
    statements:
      - id: skye-fax
        gist: There's a fax from the city. Oh
        text: >-
          I asked the Sergeant to check his fingerprints. I thought that I'd be finding out my real
          surname. Could somebody else read it? Brad, you're good with office machines. Tell us
          about the printer, while I sit down.
        leads: [printer]
        clue: fax

  # Round 5
  - star: true
    statements:
      - id: skye-tape
        gist: I have some of those words on tape!
        text: >-
          From Wednesday night, in that big wind. Somebody was whispering outside, down in the dark,
          so I held my recorder out of the window. I think they were comforting a sick child. Only
          there isn't a child here, and nobody answered.
        clue: tape
        confrontations:
          - with: [col-beans, beans]
            reaction: >-
              Okay, I never thought it was a child. "Sick child at holy man's house" is just a
              better headline. I don't know who it was, and I've had that tape since Wednesday
              without telling a soul.
      - id: skye-roof
        gist: I did find one real story
        text: >-
          It's in the accounts. Somebody gave this house three hundred thousand dollars, with no
          name, to mend the roof. That's a restaurant! That's a farm! Imagine doing that, and then
          he opens his mouth.
        facts: [roof-gift]
revelation:
  guilty: false
  text: |-
    **You are innocent.** At nine you were on top of the water tower, the only place where your phone works, asking your editor for one more day.

    He was not your father. But somebody in that room did leave a little girl behind, and you know better than anyone that she is still waiting.
