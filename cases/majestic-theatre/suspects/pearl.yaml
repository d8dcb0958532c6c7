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
          - {who: pearl, place: stage, at: "21:30", until: "21:49"}
      - id: pearl-ida
        gist: Ida wasn't speaking to Birdie
        text: >-
          Nine days, ever since she heard about the sale. A cinema doesn't need a piano now that the
          pictures talk. And who kept speeding up tonight? I was dying in there.
    secret:
      id: cash
      topic: The Cash Box
      text: >-
        Two dollars a week, for the train to Hollywood. Tonight I went for the last two, and there
        was an envelope in there with my name on it. It said, "You're forty short, kid. Take a
        sleeper." She'd been counting along.
      keywords: [cash box, cash, stealing, stole, till, takings, six o'clock]
      loose: [money, office, take, box]

  # Round 2
  - statements:
      - id: pearl-key
        gist: Look what was in Eddie's coat
        text: >-
          It was hanging in the corridor, and it fell on the floor when I went through the pockets.
          I'm not accusing anybody. I'm just holding it up where the Lieutenant can see.
        clue: key
      - id: pearl-noticed
        gist: How was I supposed to notice?
        text: >-
          The two halves hook together in the dark, and the back never talks. It had hands, it held
          on. I did think, Eddie's lost weight. And Eddie smells of violets. I had a lot on my mind.

  # Round 3
  - statements:
      - id: pearl-pin
        gist: I stuck a pin in it
        text: >-
          I keep a hatpin for when Eddie's slow. I gave him two in the shoulder before we even went
          on, to wake him up. And while we waited, I told him all about how I'd been robbing the
          cash box. I told *Birdie* that. Oh, I could die.
        facts: [pearl-pin]
      - id: pearl-stories
        gist: Anybody can say they did something
        text: >-
          We've all had an hour to think. I know I used that pin, but I didn't see any kiss, or any
          powder. I don't see anything, I'm in a head. Six years, and she never gave me my solo.
        leads: [solo]
    secret:
      id: solo
      topic: Her Solo
      text: >-
        She did give it to me. Three times. I got as far as the wings, and I was sick in the fire
        bucket. I can only do it with the head on. Birdie let me go round telling everybody that she
        was holding me back.
      keywords: [solo, own act, stage fright, promised, audition, spotlight]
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
      keywords: [head, inside your half, front half, horse's head, mask, hiding in]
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
