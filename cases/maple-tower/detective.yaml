# yaml-language-server: $schema=../schema/detective.json
name: Detective Leblanc
briefing: |-
  You are Detective Leblanc. You joined the police so that you would never have to sit in meetings.

  One of these five killed Walter. Open each round by reading your speech, then use your leads. In each round two suspects have a Secret, and must tell it if you ask about the right subject. One lead in three has no Secret behind it.

  The meeting had four items: the Bins, the Pigeons, the Lift and the Roof. You will need to remember them. You are sorry about that.
rounds:
  # Round 1
  - opening: >-
      Good evening. A man was murdered in front of five witnesses, and you went on to discuss the
      roof. I would like to see the minutes, and I would like to hear where each of you was.
    leads:
      - text: Ask Anita who has keys to the ninth floor.
        answer: >-
          Just the five of us, as committee members. I keep a list. I did ask everybody to sign for
          them, in 2019, and I'm sure they'll get round to it.
      - text: Ask Gordon about the last election.
        secret: election
      - text: Ask Teo what he is studying.
        secret: studies

  # Round 2
  - opening: >-
      My niece tells me that a computer can put any photograph behind your head. So I do not care
      what was on the screen. And Walter had noticed something about each of you. Who would like to
      go first?
    leads:
      - text: Ask Sasha what is in all her parcels.
        secret: parcels
      - text: Ask Yolanda what she carries in her medical bag.
        answer: >-
          Bandages, scissors, and some very small splints. The size of the patient is classified.
      - text: Ask Gordon about his hot water bill.
        secret: water

  # Round 3
  - opening: >-
      Walter's alarm went quiet for the Lift. I think that the killer pressed mute on Walter's
      laptop, to hide the noise, and the killer would have gone on mute too. So, item by item: who
      was on mute, and why?
    leads:
      - text: Ask Yolanda about the bird seed.
        secret: colonel
      - text: Ask Anita what is in her drafts.
        secret: drafts
      - text: Ask Sasha why her fingers are covered in little cuts.
        answer: >-
          Cardboard, guys. Nobody talks about how sharp it is. It's been a real journey for my
          hands.

  # Round 4
  - opening: >-
      Three of you were on mute for the Lift: Teo, Sasha and Anita. But only one was at the door
      with a key. Teo, I have the form that Walter filled in about you. Is there anything that you
      would like to tell me first?
    leads:
      - text: Ask Anita about the gutters.
        answer: >-
          Item 4. I seconded the motion. Nobody had read the report, which I only spent a weekend
          on.
      - text: Ask Gordon about the piano in the basement.
        secret: piano
      - text: Ask Teo about Sundays and the big pot.
        secret: soup

  # Round 5
  - opening: >-
      My officers have been through your bins, and there is glass in the paper. They also found an
      envelope. And the video company has finally answered, to say that my call is important to
      them.
    leads:
      - text: Ask Gordon about the duck.
        secret: duck
      - text: Ask Teo what was playing in his headphones.
        answer: >-
          The meeting, man. That's the tragic part. I was a metre away from him, listening to a
          thing about a cable.
      - text: Ask Sasha who her followers really are.
        secret: followers
closing: |-
  Before you vote, think about what everybody heard, and whose name is missing from the company's report.

  Whose microphone was it? Go through the four items. When was there a beep, and who was on mute?
