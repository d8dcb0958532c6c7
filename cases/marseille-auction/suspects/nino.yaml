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
        why: A guy can't tell the gang that he rang his mother. I told you all I was an orphan!
      - id: nino-red
        gist: What's that red stuff on Hortense?
        text: >-
          She was scrubbing at it in the van. And she was walking kind of careful, like the floor
          might go off. I seen a picture where the professor did it. It's always the professor.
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
      keywords: [sandwiches, sandwich, crusts, orphan, socks, parents, packed lunch]
      loose: [lunch, family, home, iron]

  # Round 3
  - statements:
      - id: nino-lucien
        gist: Lucien gets the whole gang now
        text: >-
          That's how it works, right? The boss gets it, and number two gets the chair. And the
          gallery's right next to the office. I ain't saying nothing, Mister Lucien. I'm just saying
          it's in all the pictures.

  # Round 4
  - statements:
      - id: nino-owl
        gist: I was the Owl. I rang my mum
        text: >-
          After I saw that fox. I just wanted to hear her say it was all right. I didn't talk, Rule
          Two! I only breathed. She knew it was me. She said, "Have you got your scarf?"
        withdraws: [nino-fox]
        claims:
          - {who: nino, place: hall, at: "02:10", until: "02:25"}
        facts: [nino-phone]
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
          being called Fingers no more. I don't think I like this picture.
revelation:
  guilty: false
  text: |-
    **You are innocent.** You were the Owl, and your mother says that you are to come straight home.

    You were completely sure that you had seen the Fox, and you were wrong. It was dark, and you were scared. Could that happen to somebody who is never wrong?
