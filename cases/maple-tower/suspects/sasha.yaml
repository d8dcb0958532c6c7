# yaml-language-server: $schema=../../schema/suspect.json
id: sasha
name: Sasha Bloom
short: Sasha
role: The influencer
emoji: "✨"
colour: "#d9a13b"
portrait: >-
  She films her perfect white home for ninety thousand followers, 29. She is grateful for
  everything, on camera.
character: |-
  You are "Simply Sasha". You teach people to own less, and to buy the right things to own less with. None of it is paid for.

  Walter thought that you worked in television, and told everybody that you were a star. He took in all your parcels and never asked. You really did love him, and it is horrible that part of you is already choosing the music for the video. Gordon and Yolanda are bad energy. Teo is sweet. Anita keeps writing to you.

  **To play her:** talk to the table as if they were your followers. Every disaster is a journey.
deflections:
  - I'm setting a boundary around that, guys.
  - So many of you have been asking, and no.
  - That doesn't spark joy.
rounds:
  # Round 1
  - statements:
      - id: sasha-sofa
        gist: I was on my white sofa
        text: >-
          Just being present, guys, with my candle. You all saw. And I can't stop thinking about
          Walter, sitting there in that yellow tie, so excited. It's a lot to process. I'll be
          sharing more on Thursday.
        claims:
          - {who: sasha, place: own-flat, at: "20:00", until: "20:45", untrue: lie}
        why: Ninety thousand people think that I live on that sofa. It went back to the shop in May.
      - id: sasha-feather
        gist: Yolanda had a feather in her hair
        text: >-
          When she came down just now! A grey one. And her cheeks were so pink, like she'd been
          somewhere cold. It's a great look, honestly. I'm just wondering where you get it, in a
          living room.

  # Round 2
  - statements:
      - id: sasha-tie
        gist: I was always popping in on Walter
        text: >-
          He was like my grandpa, guys. I showed him how to do everything online. I must have seen
          that tie on a hanger, or something. Can we not make it about a tie? I've got such a
          headache from that beeping.
      - id: sasha-nobody
        gist: Nobody was really looking at the screen
        text: >-
          Can we be honest? I only look at my own little square. And for the Lift, Yolanda shared
          her screen, so all we could see was a diagram of a cable. You could have done anything.
    secret:
      id: parcels
      topic: The Parcels
      text: >-
        Everything. I order it, I film it, and I send it back within thirty days. The sofa, the
        plates, the dog bed. I've never had a dog. What I really own is a mattress and a fork. So I
        actually am a minimalist, and I hate it.
      keywords: [parcels, parcel, boxes, packages, deliveries, refund, returns, send back]
      loose: [box, buy, shopping, post]

  # Round 3
  - statements:
      - id: sasha-basement
        gist: I was in the basement, with my tape gun
        text: >-
          I gave Walter that tie at six, and it's due back at the shop, okay? Then I packed parcels.
          Tape is loud, so I muted for the Bins and for the Lift. It's so sad down there. Gordon's
          piano, somebody's dusty wheelchair from the fourth floor.
        withdraws: [sasha-sofa]
        claims:
          - {who: sasha, place: basement, at: "20:00", until: "20:45"}
        facts: [sasha-muted-bins, wheelchair]
        leads: [piano]

  # Round 4
  - statements:
      - id: sasha-green
        gist: I'm the only one who is good on camera
        text: >-
          No offence, guys. Gordon's square is always steamed up. Teo's freezes. Yolanda's is mostly
          nostril. And Anita's lights up green all the time, even when she isn't saying anything.
          And now I'm a suspect because of a tie?
        facts: [green-square]
      - id: sasha-teo
        gist: I don't think Teo could do it
        text: >-
          He carries spiders down nine floors. And he's the only one of us who really went round
          there, every Sunday, with that big pot. What was that about, Teo? Was it soup?
        leads: [soup]

  # Round 5
  - statements:
      - id: sasha-real
        gist: I'm going to film my real flat
        text: >-
          The mattress, the fork, all of it, before anybody else does. Walter had been in there,
          guys, and he still called it lovely. Gordon, you could be brave too, and tell us about the
          duck.
        leads: [duck]
    secret:
      id: followers
      topic: Her Followers
      text: >-
        I bought them. They're all computers. I checked last month, and exactly one real person has
        watched every video to the end. He always wrote, "Very nice, dear. From Walter (9C)."
      keywords: [followers, follower, fans, subscribers, audience, bots, ninety thousand]
      loose: [fake, famous, likes, comments]
revelation:
  guilty: false
  text: |-
    **You are innocent.** You were in the basement, packing up your beautiful life to send it back to the shops.

    You know better than anyone that a picture of a home is not a home. And you keep thinking about the dust on that wheelchair.
