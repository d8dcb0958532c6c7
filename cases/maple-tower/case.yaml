# yaml-language-server: $schema=../schema/case.json
format: 3
id: maple-tower
title: You're on Mute
blurb: >-
  Walter was murdered in the middle of a video meeting. All five suspects were on camera at the
  time, discussing the lift.
victim: Walter Okafor
difficulty: easy
minutes: 40
left_out: yolanda
suspects: [gordon, anita, teo, sasha, yolanda]
glossary:
  - term: On mute
    meaning: With your microphone off, so that the meeting hears nothing from your room.
  - term: Minutes
    meaning: The written record of a meeting.
  - term: Item
    meaning: One subject on a meeting's list.
  - term: Lift
    meaning: An elevator.
  - term: Flat
    meaning: An apartment.
  - term: Pension
    meaning: Money that is paid to an old person every month.
  - term: Caretaker
    meaning: The person who looks after a building.
synonyms:
  - [lift, elevator]
  - [flat, apartment]
  - [mute, muted, unmuted]
  - [award, trophy]
  - [laptop, computer]
  - [microphone, mic]
  - [mother, mum, mom]
  - [rubbish, trash, garbage]
  - [beep, beeping, bleep]
  - [caretaker, janitor]
  - [bath, bathtub, tub]
  - [basement, cellar]
introduction:
  - id: tower
    title: Walter, in flat 9C
    text: |-
      Walter Okafor, 81, held the lift for everybody in Maple Tower. His smoke alarm had been beeping for a new battery since June, but he could not hear it, so he would not let anybody touch it. The committee heard it at every meeting.

      At **8:50** tonight the caretaker found him dead at his desk. He had been hit from behind with his own Good Neighbour Award.
    facts: [alarm, award]
  - id: meeting
    title: The meeting
    text: |-
      From **8:00 to 8:45** Walter was in the monthly video meeting of the Residents' Committee. His camera never works, but you could all hear him. His watch, which counted his heartbeats, says that he died during the third item: **the Lift**.

      The street door shows no visitors, and only you five have keys to the ninth floor. But you were all on screen, apparently at home, just before and just after.

      Detective Leblanc has asked you to come down to the lobby. In person.
    facts: [died-in-lift]
    claims:
      - {who: victim, place: flat, at: "20:00", until: "20:45"}
