# yaml-language-server: $schema=../schema/detective.json
name: Inspector Tanaka
briefing: |-
  You are Inspector Tanaka. You were on your way home, and you have washing of your own to do.

  One of these five killed Gloria. Open each round by reading your speech, then use your leads. In each round, three suspects have a Secret, and must tell it if you ask about the right subject. Most Secrets are only embarrassing.

  People lie, but things do not. Follow the sock.
rounds:
  # Round 1
  - opening: >-
      Good evening. I am sorry about Gloria. Everybody loses a sock at the laundry, but I mean to
      find this one. First, where was each of you between 9:00 and 9:20?
    leads:
      - text: Victor is always holding a car key. Ask him about his sports car.
        secret: car
      - text: Ask Felix about his wedding speech.
        secret: speech
      - text: No student is listed as Raven. Ask for her real name.
        secret: real-name

  # Round 2
  - opening: >-
      So everybody loved Gloria, and nobody visited her office. I do not believe it. Let us try
      again. Who was angry with her? And will somebody please look for that sock?
    leads:
      - text: Ask Bibi whether she cheats at cards.
        secret: cards
      - text: The Lions have scored only one goal. Ask Mina about that goal.
        secret: goal
      - text: Felix borrowed money from Gloria. Ask what the loan was for.
        secret: loan

  # Round 3
  - opening: >-
      So the killer washed the sock to clean it, here, in front of everybody. I would like to know
      whose machine it was in. I would also like to know what is behind that dryer.
    leads:
      - text: Ask Victor who is on the other end of his phone calls.
        secret: calls
      - text: Ask Mina how carefully she checks the homework.
        secret: homework
      - text: Ask Raven about the spare key around her neck.
        secret: key

  # Round 4
  - opening: >-
      Felix, please breathe. Your shirts look very bad for you. But before I spoil a wedding, I want
      to know when each machine started, and who touched it.
    leads:
      - text: Victor had a contract ready. Ask him about the buyer.
        secret: buyer
      - text: Ask Bibi what she said on the radio programme.
        secret: radio
      - text: Ask Felix what he did here on Tuesday nights.
        secret: tuesdays

  # Round 5
  - opening: >-
      My search team has arrived at last. Three people started a wash after 9:20, and I have not yet
      seen what came out. If you have anything more to say, say it now.
    leads:
      - text: Ask Bibi who paid for the lottery ticket.
        secret: ticket
      - text: Mina has had letters from her landlord. Ask about her rent.
        secret: rent
      - text: Ask Raven who ate Gloria's soup.
        secret: soup
closing: |-
  Before you vote, ask three questions.

  Which machines were still open after Gloria died? What does that wool do in a wash? And what did each person's washing look like before, and after?
