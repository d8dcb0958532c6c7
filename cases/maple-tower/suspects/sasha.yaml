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
retorts:
  - Those two actually go really well together, guys.
  - I'm not feeling a clash? And I always feel a clash.
  - That's such a brave question. No.
answers:
  denial: No! Oh my gosh. I don't even do negative reviews.
  victim: >-
    He took in all my post, and he told people that I was on television. I loved him. He did go on,
    though. I used to pretend to be on a call.
  motive: >-
    I've lost my biggest supporter, guys. Okay, he could be a bit too honest in public. But I was
    managing that.
  suspicion: I don't want to put blame out into the universe. But Yolanda has such murdery arms.
  others:
    gordon: Gordy's very low vibration. He measured my doormat.
    anita: She keeps writing to me. I haven't opened them. I feel like that's her journey.
    teo: So sweet. He'd be really good-looking if he had money.
    yolanda: She told me that I look like a prisoner of war. I said thank you, and she got angrier.
  topics:
    - terms: [award, weapon, Good Neighbour, hit]
      text: >-
        That glass thing? I borrowed it once, for a shelf video. So I've touched it. Is that bad?
    - terms: [alarm, beep, battery, smoke]
      text: It's in every meeting, guys. I've had to edit it out of so many videos.
    - terms: [key, ninth floor, door]
      text: >-
        We've all got one. Mine's on a really cute ring. I'm up there most days, collecting things.
    - terms: [mute, microphone, sound]
      text: I mute whenever I need to protect my peace. Or make a noise.
    - terms: [laptop, camera]
      text: His camera's always been off. I thought that was such a strong choice.
    - terms: [meeting, agenda, committee, items]
      text: >-
        There were bins, and birds, and then the lift, and I want to say roof? I was mainly checking
        my chin.
    - terms: [lift, third item, during the lift]
      text: Yolanda put up a picture of a cable, and I just went somewhere else. Mentally! Mentally.
    - terms:
        [what did you see, what did you hear, see anything, hear anything, notice, unusual,
        see anyone]
      text: Walter was chatting at the start, and then he went quiet. I thought, good for you.
    - terms: [last see, last saw, visit]
      text: Earlier. Before the meeting. He was so excited about his item, and he wouldn't say why.
    - terms: [job, work, living, influencer, how long]
      text: >-
        I'm Simply Sasha. I teach people to own less. There's a link to everything that you need for
        it.
    - terms: [pigeons, birds]
      text: They're grey, which is very now. But no.
    - terms: [background, photo, screen]
      text: Everything that you see behind me is real, guys. It has all really existed.
    - about: minutes
      terms: [minutes, no beeps, beeping stop, sang, singing]
      text: >-
        "Great meeting, team"? Read the room. I wasn't the singer. And I never noticed the beeps
        stop.
    - about: flat
      terms: [card, envelope, tie]
      text: >-
        He looked so smart in that tie. I didn't take the envelope, guys. I'd have been too scared
        to open it.
    - after: gordon-sasha
      terms: [motive, comment, deleted]
      asks: [motive]
      text: >-
        One comment like that, and I'm over. So yes, I was checking every four minutes. But I'd only
        ever have deleted him online.
    - after: anita-mother
      terms: [mother]
      text: >-
        Anita's mum is so zen. Same chair, same cardigan, every month. I've not seen her around
        since, like, spring?
    - after: teo-perfume
      terms: [two cups, two chairs, girlfriend]
      text: Two cups! Go, Walter! It wasn't me. I never stayed long enough for tea.
    - after: yolanda-stairs
      terms: [stairs, chute, rubbish]
      text: >-
        At 8:47 I was nine floors down. And I never throw anything away, guys. I need the receipts.
    - about: log
      terms: [report, log, no sound, sound received]
      text: >-
        Bins and Lift, that's me. But where's Walter's name? I heard him. Was it, like, a filter?
    - terms: [in Walter's flat, go to his flat, inside 9C, upstairs]
      text: Not during the meeting, guys. I was in a completely different space.
    - after: sasha-basement
      terms: [wheelchair]
      text: >-
        It's got a fourth-floor label on it, and so much dust. Like, months. I've been stacking
        boxes on it.
    - about: envelope
      terms: [envelope, item 5, television, surprise, motive]
      asks: [motive]
      text: >-
        The television news. In my flat. With their own lighting. I'd have had to leave the country,
        guys. But I didn't know!
    - terms: [found the body, touch the body, who found, how did he die]
      text: >-
        The caretaker found him, and it was the award, guys. I haven't been in. I don't do well with
        real things.
    - terms: [seem, mood, behaviour]
      text: >-
        So happy. He said that he had something for everybody. I thought it would be those mints.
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
        confrontations:
          - with: [teo-sasha, flat]
            reaction: >-
              Okay, so I saw the tie in real life. I was up there, earlier. He was totally alive!
              And I filmed the crying video twice, guys, because the first time I was really crying
              and it looked awful.
            withdraws: [sasha-sofa]
          - with: [gordon-sasha, parcels, gordon-backgrounds]
            reaction: >-
              So the sofa is more of an idea. It's a photo, guys. I wasn't in my flat at all, I was
              somewhere with really bad light. And I did block Walter. I blocked an
              eighty-one-year-old man.
            withdraws: [sasha-sofa]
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
        confrontations:
          - with: [teo-sasha, flat, yolanda-walter]
            reaction: >-
              There was no hanger. I put that tie on him myself, at six. And I never showed him
              anything online. I said that I would, about forty times. I mostly just picked up my
              boxes and left.
            withdraws: [sasha-tie]
        why: >-
          Because I gave an old man a present with the label still on, guys, so that I could send it
          back. That's not very on brand.
      - id: sasha-nobody
        gist: Nobody was really looking at the screen
        text: >-
          Can we be honest? I only look at my own little square. And for the Lift, Yolanda shared
          her screen, so all we could see was a diagram of a cable. You could have done anything.
        confrontations:
          - with: [gordon-picture, sasha-green]
            reaction: >-
              Okay, the little squares were still there, down the side. I only said that so it could
              be anybody. I'd turned mine into a still picture and walked off. I do it at weddings
              too.
            withdraws: [sasha-nobody]
        why: >-
          If nobody was looking, then nobody could notice that I wasn't there. It felt like self-
          care, guys.
    secret:
      id: parcels
      topic: The Parcels
      text: >-
        Everything. I order it, I film it, and I send it back within thirty days. The sofa, the
        plates, the dog bed. I've never had a dog. What I really own is a mattress and a fork. So I
        actually am a minimalist, and I hate it.
      keywords:
        [parcels, parcel, boxes, packages, deliveries, refund, returns, send back, package, orders,
        online shopping]
      loose: [box, buy, shopping, post, furniture]

  # Round 3
  - statements:
      - id: sasha-basement
        gist: I was in the basement, with my tape gun
        text: >-
          I gave Walter that tie at six, and it's due back at the shop, okay? Then I packed parcels.
          Tape is loud, so I muted for the Bins and for the Lift. It's so sad down there. Gordon's
          piano, somebody's dusty wheelchair from the fourth floor.
        withdraws: [sasha-sofa, sasha-tie]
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
        confrontations:
          - with: [followers, parcels, envelope]
            reaction: >-
              Okay, I've already picked the music. And I've emailed a mattress company. I really did
              love him, guys, and I also know that this is the best thing that's ever happened to my
              numbers.
    secret:
      id: followers
      topic: Her Followers
      text: >-
        I bought them. They're all computers. I checked last month, and exactly one real person has
        watched every video to the end. He always wrote, "Very nice, dear. From Walter (9C)."
      keywords:
        [followers, follower, fans, subscribers, audience, bots, ninety thousand, viewers,
        your following, who watches]
      loose: [fake, famous, likes, comments, popular]
revelation:
  guilty: false
  text: |-
    **You are innocent.** You were in the basement, packing up your beautiful life to send it back to the shops.

    You know better than anyone that a picture of a home is not a home. And you keep thinking about the dust on that wheelchair.
