# yaml-language-server: $schema=../../schema/suspect.json
id: pearl
name: Pearl Jackson
short: Pearl
role: The front of the horse
emoji: "⭐"
colour: "#d6a21e"
portrait: The front half, 29. She is going to be a star, and regards the back half as luggage.
character: |-
  You can sing, dance and cry with either eye, and you have spent six years inside a cardboard head. You cannot see much in there. You steer by feel.

  Birdie kept promising you a solo, next season. You loved her and you were robbing her, a little. Eddie is always late on the turn. Vane is a museum. Dolores has the spot that should be yours. Ida is the only professional in the building.

  Tonight you got the greatest applause of your life, and you are starting to fear that it was not for you.

  **To play her:** fast, bright and hard. Give your good side to the Detective.
deflections:
  - Talk to my agent. I'm getting one.
  - That's not in my contract.
  - Next question, and get my name right.
retorts:
  - That's your big number? Don't call us.
  - They match, honey. Like my shoes.
  - I've had tougher questions from a fan magazine. Or I will.
answers:
  denial: No! On the best night of my career? Who'd step on her own reviews?
  victim: I loved her. She called me "kid" and kept me in a cardboard head. You can do both.
  motive: >-
    A fifth of this dump? I'm going to Hollywood. Though I guess that a fifth would pay for the
    hats.
  suspicion: Ida. It's always the ones who don't move their faces.
  others:
    dolores: She's got my spot, and she's had it since before I was born, by the look of her.
    eddie: Luggage. Always late on the turn, and he breathes.
    ida: The only professional in the building. I wouldn't sit down anywhere she's been.
    vane: A museum. He stands up when I come in, and it takes so long that I've gone.
  topics:
    - terms: [pills, mints, bottle, weapon]
      text: >-
        On her desk, where they always were. Everybody's in and out of that office. I don't eat
        mints, they're four calories.
    - terms: [sale, sell, her will, inherit, cinema]
      text: >-
        I was the only one who wasn't crying about it. Pictures are the future. I'm going to be in
        them.
    - terms: [heart, exhaustion, how did she die, how did he die]
      text: >-
        She wasn't allowed stairs. I used to run up them in front of her. I never thought about it
        until now.
    - terms: [horse, dance, act, nineteen minutes]
      text: >-
        I'm the front. I do the thinking and the eyelashes. You don't stop until the next act comes,
        and it didn't.
    - terms: [interval, before the show]
      text: I did my face, I went down the corridor, and I got into the head. Yes, I do my face.
    - terms: [what did you see, what did you hear, see anything, hear anything, see anyone, notice]
      text: Through two nostrils? I saw some floor. I heard them screaming for more.
    - terms: [last see, last saw, found, body]
      text: Before the show. She said, "Big night, kid." She looked like she'd swallowed a canary.
    - terms: [locked, door, dressing room]
      text: >-
        I've dreamed of locking Dolores in. But I'd have done it on a night when I could go on
        instead.
    - about: sheet
      terms: [running order, sheet]
      text: Four minutes, and I'm billed as Daisy. Look who gets eleven.
    - after: eddie-swap
      terms: [who knew, did you know]
      text: If I'd known that it was Birdie Malone back there, do you think I'd have led?
    - about: key
      terms: [key, coat]
      text: It was in Eddie's pocket. I only found it. I find a lot of things.
    - about: request
      terms: [note, Violet Time, typed, music]
      text: >-
        I can't type, it ruins the nails. I just heard a new tune, and the back half went off like a
        rocket.
    - about: costume
      terms: [costume, velvet, chalk, marks]
      text: >-
        I brushed it this afternoon, so whatever's on it is from tonight. The two little holes are
        mine.
    - about: review
      terms: [review, newspaper, hat]
      text: >-
        "Very good." Two words. I never saw the farmer's hat, I never see the farmer.
    - about: doctor
      terms: [doctor, notes, rash, bruise]
      text: Two pin marks. He had to go and count them.
    - after: eddie-kick
      terms: [kick, kick the horse, chalk box]
      text: >-
        I can't see behind me. I go when the back end jumps, that's all I know. Tonight I had to
        guess.
    - terms: [feel the kick, felt the kick, started you off]
      text: >-
        I never feel it, I'm the front. I go when the back end jumps, and tonight it didn't.
    - after: eddie-secret
      terms: [practise, practice, practising, rehearse, overhear]
      text: >-
        A month, and nobody asked me to rehearse? I'm the front! I board across town, I never heard
        a thing.
    - terms: [seem, mood, behaviour]
      text: Bouncy. I figured that it was the cinema money.
    - terms: [living, job, work]
      text: I'm a star. I'm just doing the front of a horse until people notice.
rounds:
  # Round 1
  - statements:
      - id: pearl-triumph
        gist: I was magnificent
        text: >-
          I came in a little late, because I go when Eddie jumps, and he didn't. Then something just
          took off. Triple steps! Wings! Even Eddie kept up, and he's never done a triple in his
          life. I went straight out front afterwards, for the flowers.
        claims:
          - {who: pearl, place: stage, at: "21:30", until: "21:49", told: during the dance}
        confrontations:
          - with: [eddie-swap, pearl-noticed, review, ida-feet]
            reaction: >-
              All right, it wasn't me that took off. I was being steered. And I felt those hands go
              slack at the end, and heard the breathing, and I unhooked and went for my flowers. I
              didn't look round.
      - id: pearl-ida
        gist: Ida wasn't speaking to Birdie
        text: >-
          Nine days, ever since she heard about the sale. A cinema doesn't need a piano now that the
          pictures talk. And who kept speeding up tonight? I was dying in there.
        confrontations:
          - with: [ida-pearl, cash]
            reaction: >-
              Sure, I pointed at Ida. She'd heard me in the office. I had that pill bottle in my
              hand at six o'clock, it was sitting on top of the cash box. I moved it, and I put it
              back. I didn't read it.
    secret:
      id: cash
      topic: The Cash Box
      text: >-
        Two dollars a week, for the train to Hollywood. Tonight I went for the last two, and there
        was an envelope in there with my name on it. It said, "You're forty short, kid. Take a
        sleeper." She'd been counting along.
      keywords:
        [cash box, cash, stealing, stole, till, takings, six o'clock, cashbox, theft, petty cash]
      loose: [money, office, take, box]

  # Round 2
  - statements:
      - id: pearl-key
        gist: Look what was in Eddie's coat
        text: >-
          It was hanging in the corridor, and it fell on the floor when I went through the pockets.
          I'm not accusing anybody. I'm just holding it up where the Lieutenant can see.
        clue: key
        confrontations:
          - with: [eddie-door, ida-shoulder, dolores-paint]
            reaction: >-
              So he broke it down. Why would he, with the key in his coat? I never thought of that.
              I go through all the coats, and I only held up that one because I've been wanting a
              new back half since Easter.
      - id: pearl-noticed
        gist: How was I supposed to notice?
        text: >-
          The two halves hook together in the dark, and the back never talks. It had hands, it held
          on. I did think, Eddie's lost weight. And Eddie smells of violets. I had a lot on my mind.
        confrontations:
          - with: [pearl-pin, costume, doctor]
            reaction: >-
              I noticed plenty. It didn't yell when I stuck it, and Eddie always yells. So I did it
              again, harder. I thought he was being superior.
            withdraws: [pearl-noticed]
        why: >-
          Because if I noticed, I should have stopped. And it was going so well.

  # Round 3
  - statements:
      - id: pearl-pin
        gist: I stuck a pin in it
        text: >-
          I keep a hatpin for when Eddie's slow. I gave him two in the shoulder before we even went
          on, to wake him up. And while we waited, I told him all about how I'd been robbing the
          cash box. I told *Birdie* that. Oh, I could die.
        facts: [pearl-pin]
        claims:
          - {who: pearl, place: wings, at: "21:25", told: before the dance}
      - id: pearl-stories
        gist: Anybody can say they did something
        text: >-
          We've all had an hour to think. I know I used that pin, but I didn't see any kiss, or any
          powder. I don't see anything, I'm in a head. Six years, and she never gave me my solo.
        leads: [solo]
        confrontations:
          - with: [solo, vane-solo]
            reaction: >-
              "Never" is show business. It came up. And I did say that I'd kill somebody to get out
              of that horse. I said it to Birdie, and she said, "Start with the critics."
    secret:
      id: solo
      topic: Her Solo
      text: >-
        She did give it to me. Three times. I got as far as the wings, and I was sick in the fire
        bucket. I can only do it with the head on. Birdie let me go round telling everybody that she
        was holding me back.
      keywords:
        [solo, own act, stage fright, promised, audition, spotlight, solo spot, own number,
        big break]
      loose: [alone, chance, star, promise]

  # Round 4
  - statements:
      - id: pearl-costume
        gist: Here's Eddie's half
        text: >-
          It was under the stairs. I brushed it myself this afternoon, for the last night, and
          nobody's touched it since she got out. It's so small without anybody in it.
        clue: costume
    secret:
      id: head
      topic: Inside the Head
      text: >-
        A postcard of Birdie, from 1888, stuck between the eyes. She's in mid-air. I've looked at it
        twice a night for six years, and thought, if I could dance with her just once. And I did,
        and I stuck a pin in her.
      keywords:
        [head, inside your half, front half, horse's head, mask, hiding in, postcard,
        cardboard head, in the head]
      loose: [inside, keep, hide, picture]

  # Round 5
  - star: true
    statements:
      - id: pearl-review
        gist: We got a review!
        text: >-
          Six years, and we finally get a review. Front page! I've read it four times, and I'm
          hardly in it. It's all about the legs. I don't even mind. Isn't that funny?
        clue: review
      - id: pearl-seville
        gist: I hope it's not Eddie
        text: >-
          I've been rotten to him. He's got lovely steady hands. And Dolores can stop glaring at me,
          when she's never been nearer to Seville than the marmalade. And Ida, nine days? Over a
          sale?
        leads: [seville, nine]
revelation:
  guilty: false
  text: |-
    **You are innocent.** You would never have stuck a pin in Birdie, or told her about the cash box.

    But you came in late tonight, for the first time in six years. You were standing there, waiting for something. What was it?
