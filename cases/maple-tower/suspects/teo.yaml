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
retorts:
  - Yeah, no, those both sound fine to me?
  - Is this a trick? Because I don't get it.
  - Honestly, I've done loads wrong, but that's not one.
answers:
  denial: No! Honestly, no. I can't even end a phone contract.
  victim: >-
    He called me "young man". He was basically the only person here who was glad to see me. And I
    wasn't great to him, so.
  motive: >-
    I've got eleven dollars, and now I've still got eleven dollars. If he'd found out some stuff,
    that would've been not ideal.
  suspicion: Yolanda's got the training. I'm not saying that to her face. Is she behind me?
  others:
    gordon: >-
      He thinks I'm a crime wave. He's got a notebook. I've started doing stuff just to fill it.
    anita: She signs off "Warmly", and I feel it in my stomach.
    sasha: >-
      She's famous, sort of. She's called me Leo for a year, and she made me carry a sofa. Both
      ways.
    yolanda: She took my pulse in the lift without asking. She said it was lazy.
  topics:
    - terms: [award, weapon, Good Neighbour, hit]
      text: >-
        The glass thing? It's well heavy. My fingerprints might be on it. I cracked a nut with it
        once.
    - terms: [alarm, beep, battery, smoke]
      text: >-
        Every meeting, man. I offered to change it, and he said, "Change what?" I hear it in my
        dreams.
    - terms: [key, ninth floor, door]
      text: >-
        We've all got the floor key. And I've sort of got his actual one. It was for plants. I
        didn't use it tonight.
    - terms: [mute, microphone, sound]
      text: I'm on mute a lot. It's basically how I take part.
    - terms: [laptop, camera]
      text: His laptop? It's, like, a normal laptop. Bit old. Why, has somebody said something?
    - terms: [meeting, agenda, committee, items]
      text: >-
        Bins, Pigeons, Lift, Roof. I only joined because I clicked the wrong link. I can't find how
        you leave.
    - terms: [lift, third item, during the lift]
      text: Yolanda was doing the cable thing. Honestly, I left my body for a bit.
    - terms:
        [what did you see, what did you hear, see anything, hear anything, notice, unusual,
        see anyone]
      text: >-
        I had headphones on, so just the meeting. Walter said that pigeons have nice necks. That's
        the last thing I heard him say.
    - terms: [last see, last saw, visit]
      text: Like, face to face? Not today. I didn't knock. I wish I had.
    - terms: [job, work, living, how long]
      text: I deliver food at night. Most of it arrives.
    - terms: [pigeons, birds]
      text: I don't mind them. They live here for free and everybody hates them. I relate.
    - terms: [background, photo, screen]
      text: That's my real bed. Like, it's really a bed that I have.
    - after: yolanda-teo
      terms: [plants]
      text: >-
        Yeah, they died. I watered them loads. It turns out one was plastic, and even that one
        doesn't look good.
    - about: minutes
      terms: [minutes, no beeps, beeping stop, sang, singing]
      text: No beeps in the Lift? Huh. I thought it felt nice. The singing wasn't me.
    - about: flat
      terms: [card, envelope, tie]
      text: >-
        "Something about each of you." Yeah, I can think of two for me. I haven't got the envelope.
        Search me, it's quick.
    - after: anita-teo
      terms: [motive, form, report you, taking something]
      asks: [motive]
      text: >-
        He was going to report me? I mean, fair. I didn't know that, though. So it can't be a
        motive, right? Right?
    - after: anita-mother
      terms: [mother, wheelchair]
      text: >-
        Anita's mum? I see her in the background. She's really still. I haven't met her in the lift
        for ages.
    - after: teo-laptop
      terms: [laptop, camera, microphone, fountain]
      text: >-
        I sold it to him, and it had been in a fountain. Camera, battery, microphone, all dead. I
        don't know how we heard him. I didn't want to ask.
    - after: yolanda-stairs
      terms: [stairs, chute, rubbish]
      text: Not me. I took the lift, at 8:45. I've never taken the stairs down in my life.
    - about: log
      terms: [report, log, no sound, sound received]
      text: >-
        Five names, and none of them's Walter. That's my laptop, isn't it? So what were we listening
        to?
    - terms: [in Walter's flat, go to his flat, inside 9C, upstairs]
      text: I wasn't in his flat tonight. Not in it. I want to be really exact about the word "in".
    - after: teo-door
      terms: [go in or out, come out, pass you, went in]
      text: Nobody. From 7:55 to the end, that door didn't move. I'd have fallen in.
    - after: sasha-green
      terms: [green, square, lights up, freezes]
      text: >-
        Mine freezes because of the door. It's really thick. Green means there's sound coming from
        you, right?
    - about: envelope
      terms: [envelope, item 5, letter, surprise, motive]
      asks: [motive]
      text: >-
        A letter to my mum. Oh, man. She'd have driven here. I didn't know, I swear. And then he
        goes and gets me a chair.
    - terms: [found the body, touch the body, who found, how did he die]
      text: >-
        The caretaker did. Somebody hit him with the glass thing. I didn't go in. I can't even watch
        hospital shows.
    - terms: [seem, mood, behaviour]
      text: >-
        Buzzing, honestly. He kept saying, "Wait for Item 5, young man." I thought I was getting
        evicted.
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
        confrontations:
          - with: [yolanda-teo, anita-teo, gordon-backgrounds]
            reaction: >-
              Okay, so I know what the ninth floor looks like. I know the carpet really well. I've
              got his key, and the bed's a photo. I was sort of up there tonight. Not in! Just,
              like, extremely near.
            withdraws: [teo-bedroom]
            claims:
              - {who: teo, place: corridor, at: "20:00", until: "20:45"}
        why: Because "I was sitting against the dead man's door" is, honestly, not a great sentence.
      - id: teo-sasha
        gist: How does Sasha know about the tie?
        text: >-
          Not being weird, but Walter's camera was off. It's always off. And Sasha's already posted
          a crying video about his yellow tie. So, like, when did she see it?
        confrontations:
          - with: [yolanda-teo, teo-door]
            reaction: >-
              Yeah, okay, I'm one to talk. I brought up her tie thing so nobody would bring up my
              key thing. I've been in his flat loads. I've been in his fridge.
    secret:
      id: studies
      topic: His Studies
      text: >-
        Okay, so I basically left in February. I go to the library every day, so my mum can see me
        on the map. I've started reading the books, out of boredom. I'm learning way more. It's
        really annoying.
      keywords:
        [study, studying, studies, university, college, degree, course, classes, exams, dropped out,
        lectures, uni]
      loose: [student, school, book, subject, library]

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
        confrontations:
          - with: [yolanda-stairs, teo-chair]
            reaction: >-
              Okay, not the very end. I left the second Gordon said "closed". I didn't look back.
              I'd dropped noodles all down Walter's door, and I didn't want to be there when he
              found out.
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
        confrontations:
          - with: [gordon-teo, log]
            reaction: >-
              The Pigeons too? He muted me? I gave a whole speech! So that's three out of four.
              Honestly, I was asleep for some of it. So "nobody went in" is more, like, nobody
              stepped on me.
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
        confrontations:
          - with: [log, minutes, gordon-order]
            reaction: >-
              Yeah, it never dried out. I knew it hadn't. I tested it the night before I sold it,
              and I put the price up anyway. When we all heard him, I just thought, don't ask, Teo.
              Take the miracle.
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
