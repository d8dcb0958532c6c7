# yaml-language-server: $schema=../../schema/suspect.json
id: ida
name: Ida Moss
short: Ida
role: The pianist
emoji: "🎹"
colour: "#3f8577"
portrait: >-
  She has played every show since 1904, 59. She never smiles, and she is behind every practical joke
  in the building.
character: |-
  From the piano you see only feet, and you know everybody by them. At least, you thought that you did. You keep time, you keep the cue sheets, and you keep a drawer full of rubber spiders.

  Birdie was your oldest friend. When she told you about the sale, you did not speak to her for nine days, and the ninth was today. Eddie is your favourite victim. Pearl is good and knows it. Vane drags. Dolores tells you everything.

  **To play her:** no expression at all. Short sentences. Count things.
deflections:
  - Not in my music.
  - I'll sit that one out.
  - No. Two, three, four.
retorts:
  - Same key. Same time. No clash.
  - You came in early. Count again.
  - That's two notes. It isn't a tune.
answers:
  denial: No. I'd have used something with a spring in it.
  victim: Twenty-five years. Oldest friend. We weren't speaking. It was going well.
  motive: One fifth. And a job. Pictures don't need a piano. That's two motives. I can count.
  suspicion: Somebody with good timing. That rules out most of them.
  others:
    dolores: Tells me everything. Twice. Sharp on the high notes.
    eddie: Falls for it every time. Eleven years. It's like shooting a cow.
    pearl: Good. Knows it. Counts out loud.
    vane: Drags. Always has. He'd be late for his own pause.
  topics:
    - terms: [pills, mints, bottle, weapon]
      text: On the desk. White, round. So are mints. Five of us, and no lock.
    - terms: [sale, sell, her will, inherit, cinema]
      text: She told me nine days ago. I haven't had anything to say since.
    - terms: [heart, exhaustion, how did she die, how did he die]
      text: Doctor said no dancing. That was 1919. She kept time with one finger.
    - terms: [horse, dance, act, nineteen minutes]
      text: Four minutes, as a rule. Nineteen tonight. I play until the next act comes. It didn't.
    - terms: [interval, before the show]
      text: In the wings. Had a small job to do. At the piano by 9:28.
    - terms: [what did you see, what did you hear, see anything, hear anything, see anyone, notice]
      text: I see feet. That's all, from the pit. There were six, and two were better than usual.
    - terms: [last see, last saw, found, body]
      text: Seven o'clock, on the stairs. She opened her mouth. I looked at my watch.
    - terms: [locked, door, dressing room]
      text: Not one of mine. It isn't funny. Mine are funny.
    - about: sheet
      terms: [running order, sheet]
      text: I keep it. It's pinned up by the stage. Everybody knows it by heart.
    - after: eddie-swap
      terms: [who knew, did you know, know Birdie, know it was Birdie, going to be in the horse]
      text: >-
        She didn't tell me. I wasn't speaking to her. She could have written. All I had was the
        feet.
    - about: key
      terms: [key, coat]
      text: >-
        One key. One coat. Five people in that corridor. It doesn't add up to Eddie, or to anybody
        else.
    - about: request
      terms: [note, Violet Time, typed, music]
      text: On my piano, at the interval. Typed. Her old closing number. I didn't see who left it.
    - about: costume
      terms: [costume, velvet, chalk, marks, powder]
      text: The brown is mine. Best quality. I wish I'd bought the cheap.
    - about: review
      terms: [review, newspaper, hat]
      text: >-
        "Like a woman on fire." I was sitting perfectly still.
    - about: doctor
      terms: [doctor, notes, rash, bruise]
      text: Blisters, rash, two pin marks. That's the whole list. I read it three times.
    - terms: [change the music, change the tune, different tune]
      text: >-
        I played what was on the piano. It wasn't what's on the sheet. I had my reasons. One reason.
    - after: eddie-kick
      terms: [kick, kick the horse, chalk box]
      text: >-
        It's done in the wings. I can't see it. Usually I hear Eddie say "oof". Can't say that I was
        listening.
    - after: eddie-secret
      terms: [practise, practice, practising, rehearse, overhear]
      text: A month. With no pianist. No wonder she rushed.
    - terms: [seem, mood, behaviour]
      text: Her step was lighter. All month. I didn't ask. I couldn't, for nine days of it.
    - terms: [living, job, work]
      text: Piano. Since 1904. Eighty-eight keys, and six of them work.
rounds:
  # Round 1
  - star: true
    statements:
      - id: ida-sheet
        gist: The horse ran nineteen minutes
        text: >-
          It should run four. It opens the second half, at 9:30. Dolores didn't come on, so we kept
          going. Never an empty stage. Best house in twenty-five years. They stood on the seats.
          Here's the running order.
        claims:
          - {who: ida, place: pit, at: "21:30", until: "21:50", told: from 9:30}
        clue: sheet
        confrontations:
          - with: [vane-stage, request]
            reaction: >-
              The sheet says "Turkey in the Straw". I didn't play it. I changed the tune, and told
              nobody. I saw it throw the farmer, and I enjoyed that. One, two, three bars, he was
              lost.
      - id: ida-pearl
        gist: Pearl was in the office at six
        text: >-
          Door shut. Birdie out. Pills on the desk. I heard the cash box, and then I heard Pearl
          walking away, heavier on one side.
        leads: [cash]

  # Round 2
  - statements:
      - id: ida-plan
        gist: Then the door was the weapon
        text: >-
          Four minutes is safe. Nineteen isn't. Lock up the singer, and the horse can't stop. Birdie
          would never stop, it's her own rule. Change the pills, and that's that. Very neat. I
          played it for them.
      - id: ida-feet
        gist: I should have known the feet
        text: >-
          I played for those feet for fifteen years. I sat there thinking, where has Eddie seen that
          step? Maybe I did know, by the end. Maybe that's why I sped up. She always liked it fast.
        leads: [spiders]
        confrontations:
          - with: [ida-powder, doctor, costume]
            reaction: >-
              I didn't know. I said maybe, because it sounded better. Twenty-five years of knowing
              everybody by their feet. I thought that it was the powder. I thought, I should have
              done this years ago.
            withdraws: [ida-feet]
        why: >-
          Pride. I'm the one who knows everybody's feet. I didn't want to have missed hers.
    secret:
      id: spiders
      topic: The Joke Drawer
      text: >-
        Birdie and I started it in 1904. One trick a week, turn about. She never once laughed and
        neither did I. That was the game. It was her turn. I keep opening things, hoping.
      keywords:
        [drawer, jokes, joke, spiders, tricks, pranks, candy, practical joke, prank, rubber snake,
        gags]
      loose: [trick, bag, fun, sweets]

  # Round 3
  - statements:
      - id: ida-powder
        gist: I put itching powder in it
        text: >-
          Down the gap at the waist, while it stood in the wings. I said, "Goodbye, Eddie." I only
          ever gave Birdie snakes. She couldn't even wear wool. The tune? It was left on my piano,
          with this. I thought it was from her.
        facts: [ida-powder]
        clue: request
        claims:
          - {who: ida, place: wings, at: "21:15", told: in the interval}
        confrontations:
          - with: [pearl-ida, nine]
            reaction: >-
              I thought that the note was her saying sorry. So I thought, good. Let her wait. I was
              going to speak to her on day ten. I'd won, you see.
      - id: ida-shoulder
        gist: Eddie can't lift his arm
        text: >-
          Right shoulder. He's been hiding it all night. There's green paint on the shirt, and a
          splinter. I don't know what it means. Nor why he flinches at Dolores's roses.
        facts: [eddie-shoulder]
        leads: [count]

  # Round 4
  - statements:
      - id: ida-hand
        gist: Eddie's the one who had her pills
        text: >-
          It sat on her desk all day, but I saw him take it, in the interval. He says now that it
          was to put in her pocket. It may be. That's the pills, the key, and the secret. Three. I
          don't like it when things come in threes.
        confrontations:
          - with: [doctor, ida-doctor, eddie-door, dolores-paint]
            reaction: >-
              So he broke the door, or had the pills tested, or both. That's not what a killer does.
              I counted three and stopped. I wanted it to be somebody. She told him about the dance,
              and not me.
            withdraws: [ida-hand]
        why: >-
          I was jealous. She picked him to tell. So I counted what suited me.
      - id: ida-basket
        gist: That basket has no catch
        text: >-
          I checked. Four minutes, he says it was meant to be. It ran nineteen. He could have got
          out when he liked. I like Eddie. But I've seen him act, and it's the first time he's been
          convincing. Pearl, what have you got in that head?
        leads: [head]

  # Round 5
  - statements:
      - id: ida-plans
        gist: We'd all made plans
        text: >-
          Funny, what people do when it's the end. Pearl bought a train timetable. Eddie sent off to
          be a plumber. Dolores got a marriage licence. Mr Vane's been muttering in the corridor
          about storms and daughters. I bought a hat with a spring in it.
        facts: [lear-lines]
      - id: ida-doctor
        gist: The doctor left his notes on my piano
        text: >-
          I read them. I wish I hadn't. He says she had the feet of a girl of twenty. He says the
          rash would have been very uncomfortable. She never missed a beat.
        clue: doctor
      - id: ida-stop
        gist: Any of us could have stopped it
        text: >-
          That's what I keep counting. I could have shut the piano. Pearl could have sat down. Mr
          Vane had the rope in his hand. But we'd never heard applause like it. Somebody knew that
          we wouldn't.
    secret:
      id: nine
      topic: The Nine Days
      text: >-
        It wasn't the sale. She told me what it was for. The money was going to be split five ways,
        as pensions, and she'd keep nothing. I said that she was a fool. She made me promise not to
        tell. It was to be a surprise, at midnight.
      keywords:
        [nine days, not speaking, silence, quarrel, sulk, fell out, argument, sulking, not talking,
        feud]
      loose: [days, speak, angry, sale]
revelation:
  guilty: false
  text: |-
    **You are innocent.** You put itching powder in your best friend's last costume, and you played for her for nineteen minutes, and you have never played better.

    Your powder left its mark on her. Did everybody's story leave one?
