# yaml-language-server: $schema=../../schema/suspect.json
id: teo
name: Teo Marin
short: Teo
role: The student
emoji: "🎧"
colour: "#2fa58d"
portrait: >-
  A student, 21, who shares a flat with four others. He joined the committee by clicking the wrong
  link.
character: |-
  You study something with "media" in it and deliver food at night. You have eleven dollars. You stay on the committee because you cannot find out how to leave.

  Walter called you "young man" and gave you soup. You have not been completely straight with him, in two different ways, and tonight that feels terrible. Gordon thinks that you are a crime wave. Yolanda scares you. Anita's emails scare you more. Sasha is famous, sort of.

  **To play him:** everything is "honestly", "basically" or "not ideal". The worse it gets, the more relaxed you try to sound.
deflections:
  - Yeah, no, I'm going to skip that one.
  - Honestly? Pass.
  - Sorry, you're breaking up. I know I'm in the room.
rounds:
  # Round 1
  - statements:
      - id: teo-bedroom
        gist: I was in my room, basically
        text: >-
          Second floor, the whole time. That was my real bed behind me, with my real pizza box. I
          haven't been up to the ninth floor in, like, weeks. I don't even know what it looks like.
        claims:
          - {who: teo, place: own-flat, at: "20:00", until: "20:45", untrue: lie}
        why: Because "I was sitting against the dead man's door" is, honestly, not a great sentence.
      - id: teo-sasha
        gist: How does Sasha know about the tie?
        text: >-
          Not being weird, but Walter's camera was off. It's always off. And Sasha's already posted
          a crying video about his yellow tie. So, like, when did she see it?
    secret:
      id: studies
      topic: His Studies
      text: >-
        Okay, so I basically left in February. I go to the library every day, so my mum can see me
        on the map. I've started reading the books, out of boredom. I'm learning way more. It's
        really annoying.
      keywords: [study, studying, studies, university, college, degree, course, classes, exams]
      loose: [student, school, book, subject]

  # Round 2
  - star: true
    statements:
      - id: teo-door
        gist: Okay. I was outside Walter's door
        text: >-
          My internet got cut off, and his password is "Walter". So I sit against his door, with a
          photo of my bed behind me. From 7:55 to the end, headphones on. I do it every month. I
          know how it sounds.
        withdraws: [teo-bedroom]
        claims:
          - {who: teo, place: corridor, at: "19:55", until: "20:45"}
      - id: teo-yolanda
        gist: Yolanda's flat was empty
        text: >-
          I passed it on the stairs, just before eight. Door open, lights off, and she's going up
          ahead of me with a little medical bag. Up. Like, towards Walter. She was really fast.
        claims:
          - {who: yolanda, place: own-flat, at: "19:50", told: just before eight, absent: true}

  # Round 3
  - statements:
      - id: teo-mute
        gist: I was on mute for the Lift. Great
        text: >-
          And the Roof. I was eating noodles. But nobody went in or out of that door, I swear! Oh.
          That's worse, isn't it? I'm at the door, I've got a key, and I'm on mute for the murder.
        facts: [teo-muted-roof, door-watched]
      - id: teo-anita
        gist: Anita's emails are terrifying
        text: >-
          No offence. But she left her phone on the stairs once, and it said "Drafts: 4,012". What
          is in four thousand drafts, Anita? Am I in them?
        leads: [drafts]

  # Round 4
  - star: true
    statements:
      - id: teo-laptop
        gist: I ripped him off. I sold him that laptop
        text: >-
          Two hundred dollars, in January. I'd dropped it in a fountain. The camera's dead, the
          battery's dead, the microphone's dead, and there's no letter Q. Then it sort of worked, so
          I figured it had dried out. And every month he thanked me! I didn't kill him!
        facts: [broken-mic]
      - id: teo-perfume
        gist: He always had two cups out
        text: >-
          On meeting nights. I'd see them in the morning, when I took his rubbish down. Two cups,
          two chairs at the desk. I said, "Walter, you got a girlfriend?" and he said a gentleman
          never tells. I miss him, man.
        facts: [two-cups]
    secret:
      id: soup
      topic: The Sunday Soup
      text: >-
        He made me soup every week, because he thought I was starving. It was so bad. Like hot pond.
        And I ate it every week, because I thought he was lonely. I think we were both just being
        polite. For a year.
      keywords: [soup, Sunday, Sundays, pot, cooking, broth, stew]
      loose: [eat, food, visit, cook, dinner, lunch]

  # Round 5
  - statements:
      - id: teo-chair
        gist: He was going to get me a chair
        text: >-
          He knew the whole time. He could have just changed the password. I went down in the lift
          at 8:45, and I was thinking, next month I'll knock. I'll actually knock, and say thanks.
revelation:
  guilty: false
  text: |-
    **You are innocent.** You sat against Walter's door for the whole meeting, with your headphones on, and nobody went in or out.

    That is true, and it is going to get you arrested. Unless somebody was in there already. You know what was wrong with that laptop. So how did you all hear him?
