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
          - {who: vane, place: stage, at: "21:30", until: "21:49"}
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
      keywords: [Hamlet, Chicago, Shakespeare, career, reviews, famous actor]
      loose: [play, actor, past, part]

  # Round 2
  - statements:
      - id: vane-mints
        gist: The mints are from the lobby
        text: >-
          There is a bowl. I take them because they are free, and some days they are luncheon.
          Anybody may have a handful. As for Monday, I was asking for a raise. I went on my knees,
          and she had to send for two men to get me up.

  # Round 3
  - statements:
      - id: vane-kick
        gist: I kicked it
        text: >-
          In the wings, as always, to start it off. With all my strength, since it was the last
          time. Seventy-one years old, and a lady! Do you suppose that I could have done it, had I
          known?
        facts: [vane-claims-kick, never-a-lady]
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
    secret:
      id: pipes
      topic: His Lodgings
      text: >-
        I have no bed, sir. I sleep in the coffin from the vampire sketch. It is five feet long.
        Birdie offered me a hotel every winter, and I told her that I kept an apartment on the
        Boulevard. She sent blankets there, care of the coffin.
      keywords:
        [pipes, sleep, yawning, insomnia, bedroom, awake, where do you live, lodgings,
        under the office]
      loose: [night, tired, bed, noise]

  # Round 5
  - statements:
      - id: vane-epitaph
        gist: She died as she would have wished
        text: >-
          To a full house, at the top of her powers. Which of us will be so lucky? She promised me
          my Lear in 1918, and I never reproached her. I think that whoever did this cannot have
          hated her.
        facts: [lear-promised]
revelation:
  guilty: true
  text: |-
    **You are guilty.** For a month you lay under her office and listened to her practise the horse's dance. You changed the pills. You locked the door. All that you had to do then was stand there, and the theatre would never be sold.

    But when the moment came, you could not do it. You could kill Birdie Malone, but you could not kick her. In the dark of the wings, you took off your hat.

    **Do not confess.** Go on weeping about the kick. Remind them that only Eddie knew, and that Eddie had the key.
