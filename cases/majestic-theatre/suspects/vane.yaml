# yaml-language-server: $schema=../../schema/suspect.json
id: vane
name: Cornelius Vane
short: Vane
role: The farmer
emoji: "🎭"
colour: "#6b4f8f"
portrait: >-
  He once played Hamlet in Chicago, 68. Now he plays the farmer who owns the horse. His manners are
  perfect.
character: |-
  You were to have been the great tragic actor of your age. There was some delay. For eleven years you have put on a straw hat and been stupider than a horse, and only good manners have kept you upright.

  Birdie was a lady, and you have always known what is due to a lady. She once promised that you should play King Lear here. Eddie is a vulgar little man, and your one pleasure. Pearl and Dolores are children. Ida plays everything too fast.

  **To play him:** slow, grand and gloomy. Rise when a woman speaks.
deflections:
  - The rest is silence.
  - I do not take questions from the cheap seats.
  - You must allow an old man his pause.
retorts:
  - I perceive two remarks, sir. I do not perceive a drama.
  - You have come in on the wrong cue.
  - I have been hissed by experts. That was a draught.
answers:
  denial: I have killed eleven kings and a nephew, sir, all before half past ten. Never a lady.
  victim: >-
    She was a great artist and a dreadful manager. She kept me in a straw hat for eleven years. I
    opened doors for her.
  motive: >-
    A fifth part of a leaking roof, sir, like the others. We should all have been on the street by
    morning.
  suspicion: One does not like to say Fink. But one finds that one has.
  others:
    dolores: A large voice, from no part of Spain. She eats onions before the duet.
    eddie: A vulgar little man. Aiming my boot at him has been the one steady pleasure of my decline.
    ida: She plays everything too fast. She once put a frog in my Yorick.
    pearl: A child, with elbows. She asked me whether I had ever been in anything.
  topics:
    - terms: [pills, mints, bottle, weapon]
      text: >-
        The bottle stood on her desk, for all to see. The mints are in the lobby. It is a plot
        without a single difficulty.
    - terms: [sale, sell, her will, inherit, cinema]
      text: >-
        To the cinema, sir. Shadows, on a sheet. We all knew of the will, and we all behaved badly
        about the sale.
    - terms: [heart, exhaustion, how did she die, how did he die]
      text: Her heart had been forbidden everything. It is a thing that I understand.
    - terms: [horse, dance, act, nineteen minutes]
      text: >-
        I lead it on, and it outwits me. That is the whole of the piece. Tonight it outwitted me at
        length.
    - terms: [interval, before the show]
      text: I was in the wings and the corridor, like everybody. One paces.
    - terms: [what did you see, what did you hear, see anything, hear anything, see anyone, notice]
      text: I was facing the audience, sir. It is a habit that I have never been able to break.
    - terms: [last see, last saw, found, body]
      text: I bade her good evening before the first half. She told me that my beard was crooked.
    - terms: [locked, door, dressing room]
      text: I passed that door, as we all did. I do not try ladies' doors.
    - about: sheet
      terms: [running order, sheet]
      text: I am the words "with her Farmer". It is the whole of my billing.
    - after: eddie-swap
      terms: [who knew, did you know]
      text: Nobody told me, sir. Nobody tells the farmer anything.
    - about: key
      terms: [key, coat]
      text: In Fink's coat. I say nothing. I say it rather well.
    - about: request
      terms: [note, Violet Time, typed, music]
      text: Anybody may use that machine. The tune was sprung on me with the rest.
    - after: ida-plans
      terms: [Lear, storms, daughters, lines, muttering]
      text: An actor keeps a part or two aired, sir, as other men do a dark suit.
    - about: costume
      terms: [costume, velvet, chalk, marks]
      text: I would rather not look at it. It has had a harder evening than any of us.
    - about: review
      terms: [review, newspaper, hat]
      text: >-
        "The old farmer." Forty-six years in the profession. It was very warm under those lights.
    - about: doctor
      terms: [doctor, notes, rash, bruise]
      text: I do not read medical notices, sir. They are always so personal.
    - terms: [kick, kick the horse, chalk box]
      text: It is how the act begins, sir. It is the only thing in it that I do from the heart.
    - after: costume
      terms: [no chalk, chalk mark, chalk on the horse]
      text: >-
        No chalk, sir? Then it is a poor sort of chalk, or I am a poorer sort of farmer than I have
        said.
    - after: eddie-secret
      terms: [practise, practice, practising, rehearse, overhear]
      text: >-
        At three in the morning, sir, I am not attending to other people's business. An old building
        is full of noises.
    - terms: [seem, mood, behaviour]
      text: Radiant, sir. I thought it poor taste, in a woman about to sell us.
    - terms: [living, job, work]
      text: I am a tragedian. I am at present between tragedies, and have been since 1903.
rounds:
  # Round 1
  - statements:
      - id: vane-stage
        gist: I stood there, being amazed
        text: >-
          For nineteen minutes, sir. It is longer than Hamlet takes to die. And to a tune that I had
          never rehearsed, some old thing called "Violet Time", from the very first bar. Nobody
          tells the farmer anything.
        claims:
          - {who: vane, place: stage, at: "21:30", until: "21:49", told: for nineteen minutes}
        confrontations:
          - with: [review, pearl-review, request, ida-stop]
            reaction: >-
              I was not wholly amazed. I had a flask in the hat, sir, and could not put it back on.
              And I had the curtain rope by me for nineteen minutes. I did not pull it. It was the
              first ovation that I had stood in since Chicago.
      - id: vane-dolores
        gist: The Nightingale made a threat
        text: >-
          On Tuesday she told Birdie, "You'll sell this place over your dead body." I remarked that
          the expression is "my dead body". She said that she knew what she meant.
    secret:
      id: hamlet
      topic: His Hamlet
      text: >-
        It was one performance. I was the understudy. I walked on, I saw two thousand faces, and I
        said, "To be." I could not think of the alternative. They brought the curtain down after six
        minutes. I have had the rest ready ever since.
      keywords:
        [Hamlet, Chicago, Shakespeare, career, reviews, famous actor, understudy, Denmark,
        to be or not to be]
      loose: [play, actor, past, part]

  # Round 2
  - statements:
      - id: vane-mints
        gist: The mints are from the lobby
        text: >-
          There is a bowl. I take them because they are free, and some days they are luncheon.
          Anybody may have a handful. As for Monday, I was asking for a raise. I went on my knees,
          and she had to send for two men to get me up.
        confrontations:
          - with: [eddie-mints, ida-plans, vane-epitaph, hamlet]
            reaction: >-
              It was not a raise. I asked her for a part. She laughed until she had to sit down, and
              I called her a hoofer. I have been going over the lines ever since, out of spite.

  # Round 3
  - statements:
      - id: vane-kick
        gist: I kicked it
        text: >-
          In the wings, as always, to start it off. With all my strength, since it was the last
          time. Seventy-one years old, and a lady! Do you suppose that I could have done it, had I
          known?
        facts: [vane-claims-kick, never-a-lady]
        claims:
          - {who: vane, place: wings, at: "21:29", told: just before the dance}
        confrontations:
          - with: [doctor, ida-doctor, costume, pearl-costume, pearl-triumph, review, pearl-review]
            reaction: >-
              I missed, sir. It is the hip. I raised the boot, and it would not go, and I kicked the
              air. It has been coming on since the spring. A farmer who cannot kick is of no use to
              any management, and I preferred to be thought a brute.
            withdraws: [vane-kick]
        why: >-
          Everybody else had done something dreadful to that horse, sir. An actor does not care to
          be left out of a scene.
      - id: vane-solo
        gist: The girl had a grievance
        text: >-
          Miss Jackson was promised a solo, and was heard to say that she would get out of that
          horse if she had to kill somebody. I thought it a figure of speech.
        leads: [solo]

  # Round 4
  - statements:
      - id: vane-remorse
        gist: A murderer may repent
        text: >-
          I have played several. He locks the door, he hears the music, and his heart fails him. He
          breaks the door, too late, and is thought a hero. I say it with sorrow. Who else knew?
        confrontations:
          - with: [dolores-tired, eddie-secret, pipes]
            reaction: >-
              I heard a knocking, yes, and I knew that it was not the pipes. I supposed that Fink
              had a woman up there. I put wool in my ears, and wrote an unsigned letter to the
              management. It is not a thing that a gentleman does.
          - with: [doctor, ida-doctor]
            reaction: >-
              The doctor would have called it natural, and Fink made him test the pills. No, sir. No
              murderer that I have played would do that. I cast him in the part because I dislike
              him.
    secret:
      id: pipes
      topic: His Lodgings
      text: >-
        I have no bed, sir. I sleep in the coffin from the vampire sketch. It is five feet long.
        Birdie offered me a hotel every winter, and I told her that I kept an apartment on the
        Boulevard. She sent blankets there, care of the coffin.
      keywords:
        [pipes, yawning, insomnia, bedroom, awake, where do you live, lodgings, under the office,
        knocking, where do you sleep, coffin]
      loose: [night, tired, bed, noise, sleep]

  # Round 5
  - statements:
      - id: vane-epitaph
        gist: She died as she would have wished
        text: >-
          To a full house, at the top of her powers. Which of us will be so lucky? She promised me
          my Lear in 1918, and I never reproached her. I think that whoever did this cannot have
          hated her.
        facts: [lear-promised]
        confrontations:
          - with: [eddie-mints, ida-plans, vane-mints]
            reaction: >-
              I reproached her every Monday for eleven years. I sent her a black-edged card on each
              anniversary. I had hoped that it would not be mentioned at the funeral, at which I
              expect to speak.
revelation:
  guilty: true
  text: |-
    **You are guilty.** For a month you lay under her office and listened to her practise the horse's dance. You changed the pills. You locked the door. All that you had to do then was stand there, and the theatre would never be sold.

    But when the moment came, you could not do it. You could kill Birdie Malone, but you could not kick her. In the dark of the wings, you took off your hat.

    **Do not confess.** Go on weeping about the kick. Remind them that only Eddie knew, and that Eddie had the key.
