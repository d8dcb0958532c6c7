# yaml-language-server: $schema=../../schema/suspect.json
id: zuri
name: Zuri Tanaka
short: Zuri
role: The radio host
emoji: 🎙️
colour: '#8e24aa'
portrait: >-
  Twenty-six, from Mombasa, and the voice of *Good Night, Earth!* Zuri runs the radio and
  the mail. She speaks to an audience even when she is alone, and everything is breaking news.
character: |-
  Everything is a show. Say "Listeners!" Announce your own feelings as headlines.

  Your programme is dying, so last week you faked a fossil. Oyuna found out and gently told you to confess. For one hot second you hated her.

  Last night's "live" show was a recording. You were outside on the hill, alone, which is forbidden, burying a second fossil. From there you saw the lights fail, and some shadows that you did not understand until later. If you tell, your career is over. Keep quiet as long as you can stand it, but do not call Halina a murderer.

  You read everybody's mail, for ideas. Bashir is great radio. Tevita is terrible radio. Noemi once mended your microphone and refused to be thanked.
deflections:
  - Great question! Next caller, please.
  - We will come back to that after the music.
  - 'Breaking news: I have no idea.'
  - Sorry, you are breaking up! Dust storm!
  - Listeners, she looked at them and said nothing.
rounds:
  - statements:
      - gist: I was live on the radio to all of Earth
        text: >-
          Listeners, you know where I was, because you were there! In my studio, live, from
          bell to bell, with nine million of you. Forty minutes, no breaks, and I sang twice.
          Earth has already confirmed it. Other people have a witness. I have a planet.
        claims:
          - {who: zuri, place: studio, at: "00:00", until: "00:40", untrue: lie}
      - gist: The winner's name has been wiped
        text: >-
          Breaking news! Oyuna's message to Earth went out by itself at the second bell, as planned.
          I run the mail, so I have a copy. And the most important word on Mars is missing! One
          moment she is reaching up for an apple, and the next, a blow and a blank. Halina, sit
          down, you will only add it to your enormous medical file.
        clue: form
        leads: [halina-file]
    secret:
      id: zuri-listeners
      topic: Her nine million listeners
      text: >-
        Correction, listeners: two hundred and twelve. It was nine million for the first programme.
        Then people learned that nothing happens on Mars. About forty of the rest use me to
        calm their dogs.
      keywords: [listeners, audience, nine million, ratings, followers, listening figures,
        how many listen, popular]
      loose: [million, numbers, famous, fans]
  - star: true
    statements:
      - gist: With no name, the seat goes to Halina
        text: >-
          Exclusive! I asked Earth what happens when the name is empty, and the answer has
          just come in. The seat goes to whoever has been here longest. That is Halina. She
          flies home on Saturday. If any other name had been sent, she would have waited two
          more years.
        facts: [default-seat]
      - gist: Bashir's hair was wet
        text: >-
          Picture the scene, listeners. The orchard is wet, and nobody knows why. We all walk
          in. And the man beside me, with the custard, has wet hair! Dripping! On a planet
          where we wash with one small cloth! Bashir, you are on the air.
        claims:
          - {who: bashir, place: orchard, at: "00:45"}
    secret:
      id: zuri-fossil
      topic: The fossil
      text: >-
        It is pasta. One pasta shell, baked in red mud. Three universities have written about
        it. Oyuna recognised it, because she grew the wheat. She gave me until Sunday to confess,
        and she was so nice about it that I wanted to scream.
      keywords: [fossil, fossils, life on mars, microscope, pasta, hoax, fake fossil, discovery]
      loose: [shell, fake, rock, laugh]
  - statements:
      - gist: No comment on the fossil. I was on the air
        text: >-
          Rumours are going round about my fossil, listeners, and I will answer them fully,
          one day, in a book. But Oyuna and I were friends! And Earth has checked my show,
          second by second. Forty minutes, no gaps. And now, some music. Does anybody have
          some music?
        claims:
          - {who: zuri, place: studio, at: "00:00", until: "00:40", untrue: lie}
      - gist: Tevita never asked for the seat
        text: >-
          Mystery of the week! By law we must all apply for the seat, want it or not, and there is
          nothing from Tevita. A form, listeners, and Tevita did not fill it in! Second mystery: why
          does our cook never taste his own cooking?
        leads: [tevita-application, bashir-taste]
    secret:
      id: zuri-contract
      topic: Her contract
      text: >-
        They are replacing me with a programme about sleeping cats. I have one month to double
        my audience. And this morning, when I saw Oyuna, a small voice in my head said, "This
        will do it." I hate that voice. It sounds just like me.
      keywords: [contract, cancelled, cancel, sacked, producer, producers, replaced, lose
          your job]
      loose: [job, fired, boss, shouting, career]
  - statements:
      - gist: My show was a recording. I was on the hill
        text: >-
          This is the end of my career, so please enjoy it. The show was a recording. I was
          outside on the hill, alone, which is forbidden, with a lamp on my helmet, burying
          a fake fossil. Yes, like the first one. And Halina is telling the truth about the
          dark. For one minute, every window went black.
        facts: [zuri-dark]
        claims:
          - {who: zuri, place: hill, at: "00:05", until: "00:30"}
      - gist: I saw two shadows, and a skeleton
        text: >-
          Before the dark, two shadows stood behind the orchard's cloudy glass, and one reached up
          into the tree. That is how I knew about the apple! After the dark there was one, and it
          left by the east door. All through the dark, Halina's skeleton pyjamas were glowing in the
          west corridor, and they never moved. And when the lights came on, there was Bashir in the
          cellar window. All of Bashir.
        facts: [shadows, skeleton-seen, bashir-seen]
        claims:
          - {who: halina, place: west, at: "00:20", until: "00:21"}
          - {who: bashir, place: cellar, at: "00:21"}
          - {who: victim, place: orchard, at: "00:20"}
      - gist: Tevita had red marks on his face
        text: >-
          One more headline. When we found Oyuna, Tevita had a line of red marks down one cheek.
          They were not there at supper. Who has been slapping our safety officer, listeners? And
          Halina, why did our doctor look at the ceiling when she saw the blood?
        leads: [halina-blood]
    secret:
      id: zuri-fan
      topic: Her biggest fan
      text: >-
        One letter every week, from "Pedro, aged nine". He said that I was the best thing in the
        sky. I kept going for Pedro. I never asked myself why he cared so much about compost. This
        morning I found his notepaper in Oyuna's desk.
      keywords: [pedro, biggest fan, fan mail, fan letter, fan letters, admirer, weekly letter,
        who writes]
      loose: [fan, letter, letters, boy, mail]
  - statements:
      - gist: I read your mail. All of it
        text: >-
          Final confession: I read your mail. Tevita's mother wants him to meet someone. Halina
          writes to eleven doctors. And Noemi hears from a court, which blames her for a dam that
          broke. Twenty years in prison, from the day she lands. She wrote back once, begging them
          not to tell Oyuna.
        facts: [sentence]
      - gist: I cannot name the shadow
        text: >-
          People want me to name the shadow. I can't! It was a grey shape under the sprinklers,
          getting soaked. And the office has no window. I only know that in there you sit, you sign,
          and you pray for Rule 100. I can only do small mysteries. Noemi, who sings in the water
          tank?
        facts: [killer-soaked]
        leads: [tevita-last-rule, noemi-singing]
      - gist: Once a name is sent, that person must fly
        text: >-
          And an update from Earth! I asked whether we could give the seat to somebody else
          now. We can't. Whatever is sent at the second bell is final. The passenger must
          fly, even if they have to be carried on board. So pack your skeleton, Halina.
        facts: [must-fly]
    secret:
      id: zuri-programme
      topic: Her last programme
      text: >-
        I have written it already. No music and no fossil. I just say what Oyuna did on an
        ordinary day, from morning to night. It takes the whole forty minutes. It is the first
        true thing that I have made, and I can't get through it.
      keywords: [last programme, last program, last show, final show, next show, final programme,
        tribute, farewell, script]
      loose: [programme, program, show, broadcast, tonight]
revelation:
  guilty: false
  text: |-
    **You are innocent.** You faked a fossil and a live show, and you kept quiet for too long. But you were on the hill, and two people saw you there.

    You have one last story to report, and this one is true. The shadow left by the east door. Who was free to be that shadow?
