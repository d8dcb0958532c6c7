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
      keywords: [crystals, crystal, stones, tape recorder, recorder, microphone, gems, rocks]
      loose: [bag, record, tape, carry]

  # Round 3
  - statements:
      - id: skye-clever
        gist: What if the plumber got them backwards?
        text: >-
          Ooh, listen! Nobody's ever heard the Teacher, have they? Who's been kneeling longest?
          Who's had the most lentils? Maybe *he* was the angry one, and the killer's the gentle one!
          I love it. It's so obviously the twist.
      - id: skye-forging
        gist: I could see Prue and Brad from up high
        text: >-
          Okay, I'm Susan, and I was up the water tower, ringing my editor. From 8:50 to 9:20, Brad
          was crouching over a little flame, behind the woodshed. And Prue was in her office,
          drawing circles in books, one after another. Isn't a circle how the Teacher signed things?
        claims:
          - {who: prue, place: office, at: "20:50", until: "21:20"}
          - {who: brad, place: woodshed, at: "20:50", until: "21:20"}
          - {who: skye, place: tower, at: "20:45", until: "21:25"}
        leads: [circle]
        withdraws: [skye-tree]
        facts: [brad-seen, prue-seen]
    secret:
      id: father
      topic: The Old Photograph
      text: >-
        My father. He left thirty years ago, and in the picture he's half turned away, so he could
        be anyone. So far I've thought that he was a bus driver, two poets and the Teacher. I just
        want to ask him if it was worth it.
      keywords: [photograph, photo, picture, father, dad, snapshot, parents, who is the man]
      loose: [family, man, old, card]

  # Round 4
  - statements:
      - id: skye-mud
        gist: Somebody left mud on the stairs
        text: >-
          Garden boots, going up and coming down. Sorry, Col. Of course the rest of us go barefoot,
          so we wouldn't show. Brad says that he's been framed before, by a printer, but I don't
          think that's this.
        leads: [printer]
        facts: [col-mud]

  # Round 5
  - star: true
    statements:
      - id: skye-tape
        gist: I've got the same two voices on tape!
        text: >-
          I nearly forgot! It's from Wednesday, about midnight. They were whispering, down in the
          vegetables, so I held my recorder out of the window. You can't tell who it is. But they've
          been planning this for days!
        clue: tape
      - id: skye-pair
        gist: They're like an old married couple
        text: >-
          That's what's so creepy! One does all the shouting and one makes all the decisions. You'd
          have to know somebody so well, to talk to them like that. I've never been that close to
          anyone. Have you?
revelation:
  guilty: false
  text: |-
    **You are innocent.** At nine you were on top of the water tower, the only place where your phone works, asking your editor for one more day.

    You recorded two voices on Wednesday. But when you looked out, how many lanterns did you see?
