# yaml-language-server: $schema=../../schema/suspect.json
id: brad
name: Brad Tanner
short: Brad
role: The angry guest
emoji: "💢"
colour: "#d9483b"
portrait: A banker, 48. A judge sent him here to learn to be calm. He is working on it VERY HARD.
character: |-
  You threw a printer through a bank window. The judge gave you a choice: prison, or a week of silence with a form signed at the end. You are beginning to think about prison.

  The Teacher smiled at you all week, and you could not stand it. It was as if he knew something. The only good thing here is Jun, who understands hunger. Prue has charged you for the air. Skye asks too many questions. Col is the one sane person, because he hates it too.

  **To play him:** start softly, END UP SHOUTING, then count to three and apologise.
deflections:
  - I am choosing not to answer that. I am choosing it CALMLY.
  - One. Two. Three. No.
  - Ask me something else. Please. Thank you. NOW.
retorts:
  - Those two things AGREE. I'm a banker, I can ADD.
  - One. Two. Three. No, it's still NOTHING.
  - You've made me lose my temper for THAT?
answers:
  denial: >-
    NO. No. I have wanted to kill everybody I've met since Monday, and look, they're all still HERE.
  victim: >-
    I met him on Monday. He SMILED at me. All week, like he knew something. I have never disliked
    anybody so much on so little information.
  motive: >-
    I needed him ALIVE. There's paperwork. Did I want to shake him till he rattled? That's a
    different QUESTION.
  suspicion: >-
    Anybody who's been here more than a week. Nobody eats that food for YEARS and stays harmless.
  others:
    prue: >-
      She charged me for a GLASS OF WATER. Then she charged me for the glass. I'd hire her tomorrow.
    col: >-
      The only sane person here. He hates it as much as I do. He also called me a tulip, and I
      haven't FORGOTTEN.
    skye: >-
      She asks what I earn, and then she says it's BEAUTIFUL. Nobody's that happy. I don't trust it.
    jun: A good man. He understands hunger. But he SIGHS. You can hear it through two walls.
  topics:
    - terms:
        [when did you arrive, how long have you been here, first come, why are you here, arrive]
      text: >-
        Monday. In this HEAT. A judge thought that it would be good for me. I think about that judge
        a lot.
    - terms: [job, banker, work, living]
      text: I'm a banker. I tell people no, and they thank me. It's the only place I'm RELAXED.
    - terms: [cushion, weapon, smother, how did he die]
      text: His own cushion. I know what you're thinking. I only ever attacked MINE.
    - terms: [knees, kneel]
      text: Six hours a day! They sound like GRAVEL. Everybody's do.
    - terms: [lentils, food, bell]
      text: >-
        I HATE the lentils. I HATE the bell. I know how that sounds. Ask anybody, they'll say the
        SAME.
    - terms: [his voice, silence, vow]
      text: Not a word, all week. I tried EVERYTHING. I stood on his robe.
    - terms: [last see, last saw, upstairs, his room]
      text: At the evening kneel. He smiled. I didn't go up to his room, I didn't TRUST myself.
    - terms: [daughter, children, family, married]
      text: One daughter. She's the only person I've never shouted at. She does the shouting.
    - after: jun-brad
      terms: [table, tuesday, those very words]
      text: I said it ONCE. On a table. It's not a CATCHPHRASE.
    - about: note
      terms: [note, threat, suggestion box, towels]
      text: Yes, I wrote it. It's a SUGGESTION box. And the towels ARE too small.
    - after: brad-form
      terms: [motive, form, prison]
      asks: [motive]
      text: >-
        No circle by Sunday, and I go to prison. So I was FURIOUS. But dead men don't draw circles,
        do they?
    - about: post
      terms: [post, letters, carrot, drawing]
      text: Prue had my carrot in a BOX? Since WHEN? Give me a minute. I've got something in my EYE.
    - terms: [strange, restless, behaviour, mood, lately, acting]
      text: I've only known him since Monday. He kept looking at the GATE. So did I.
    - terms: [believe, faith, holy, saint, fraud]
      text: I believe in the JUDGE. The rest is cushions.
    - about: paper
      terms: [snow, winter, season]
      text: >-
        I came on MONDAY. It was thirty-four degrees. I have never seen this place in snow, and I
        never WILL.
    - terms: [plumber, pipe, voices, quarrel, angry voice, shouting]
      text: It does SOUND like me. But when I shout you don't need a PIPE.
    - terms: [the notice, put up, pinned, tomorrow, announcement, tell him, told him, confide]
      text: >-
        I told him things. You can't HELP it, he just SITS there. And then up goes that notice. I
        haven't felt so sick since the audit.
    - terms: [wednesday]
      text: >-
        Asleep, on a plank. Same as TUESDAY. It's the only part of the course that I'm passing.
    - about: room
      terms: [pills, parcel, battery, Germany]
      text: >-
        He had SLEEPING PILLS? I'd have paid a thousand dollars for one. The parcel means nothing to
        me.
    - after: paper
      terms: [sandwich paper, little girl, four years old, coat, forgiven]
      text: >-
        LOTS of children are four. Lots of them have COATS. I was in a MEETING, and I bought her a
        PONY.
    - about: doctor
      terms: [doctor, autopsy, operation, nerves, no voice, machine]
      text: >-
        No VOICE. I spent a week trying to make him crack, and he COULDN'T.
    - about: tape
      terms: [tape, whisper, digging, spade]
      text: >-
        I never said that. I've THOUGHT it. Can they tape what you THINK now?
    - after: wages
      terms: [roof, farm]
      text: >-
        He sold a FARM, for a ROOF? And got no SECURITY? I feel ill.
    - after: brad-sausage
      terms: [sausage, woodshed, together, alibi]
      text: Pork and apple. I can describe each one of them in COURT, if I have to.
    - terms: [found the body, touch the body, who found]
      text: Prue found him. I never went NEAR it. I stayed on the stairs, counting.
    - terms:
        [what did you see, what did you hear, see anything, hear anything, see anyone,
        notice anything, unusual]
      text: >-
        Tonight? I had my head down. I was concentrating on ONE THING, like they keep telling us.
rounds:
  # Round 1
  - statements:
      - id: brad-garden
        gist: I was in the garden, being CALM
        text: >-
          From 8:45 to 9:20 I walked slowly round the garden. Alone. Noticing my feet. I only got
          here on Monday, it has been boiling ever since, and I am a NEW MAN. One, two, three.
          Sorry.
        claims:
          - {who: brad, place: garden, at: "20:45", until: "21:20", untrue: lie}
        facts: [brad-monday]
        confrontations:
          - with: [skye-tree, col-beans]
            reaction: >-
              FINE. I left the garden. It had nothing more to SAY to me. I was behind the woodshed,
              with something that I'm not proud of, and I'd do it AGAIN. One, two, three.
            withdraws: [brad-garden]
            claims:
              - {who: brad, place: woodshed, at: "21:00"}
          - with: [jun-brad, prue-knees, note, prue-note]
            reaction: >-
              All right, I'm the SAME man. I stood on a table, I tore a cushion in half, and I put
              my feelings in writing. And on Wednesday I followed him down the corridor, just
              BREATHING at him. I wanted to see him stop smiling.
        why: >-
          Because one sausage breaks the rules, and one broken rule sends me to PRISON. Also I had
          promised Jun.
      - id: brad-col
        gist: Col shouts at everything
        text: >-
          You want an angry voice? Yesterday that gardener threw a potato at the bell. He said, "One
          day I'll shut this whole circus down." I thought, there is a man who needs help. And what
          has he got against those beans?
        leads: [beans]
        confrontations:
          - with: [jun-brad, prue-knees, note]
            reaction: >-
              Yes, I pointed at the gardener so you wouldn't point at ME. And I handed him the
              potato. I'd have thrown it myself, but I'm on PROBATION.

  # Round 2
  - statements:
      - id: brad-form
        gist: He would not sign my form
        text: >-
          Three times I held it out, and three times he SMILED. If I go to prison, I miss my
          daughter's school play. She's a CARROT. I forgot to collect her once, when she was four.
          Two hours, in her little coat. I am NOT letting her down again.
      - id: brad-kitchen
        gist: The cook has a motive too
        text: >-
          Jun's contract lasts as long as the Teacher does. And on Wednesday he put on a TIE and
          took the bus to the city, and didn't come back until Thursday. We had RAW lentils. Now
          there's a letter from a hotel. Well, Jun?
        leads: [offer]
        facts: [jun-away]
      - id: brad-quiet
        gist: Jun is the only calm one here
        text: >-
          When I was on that table, he just put a hand on my foot and said, "Breathe." And I DID.
          He's like a second Teacher. I'd hate to think that he had anything to do with it.

  # Round 3
  - statements:
      - id: brad-sausage
        gist: FINE. I was eating sausages with Jun
        text: >-
          Behind the woodshed, from 8:45 to 9:20. He has a little pan. I had four, and I cried. He
          buries the wrappers in the vegetable garden, after dark. Nobody saw us, but we were
          TOGETHER, the whole time. So that's both of us in the clear.
        withdraws: [brad-garden]
        claims:
          - {who: brad, place: woodshed, at: "20:45", until: "21:20"}
          - {who: jun, place: woodshed, at: "20:45", until: "21:20"}
        facts: [together]
      - id: brad-flower
        gist: Somebody here is secretly in love with him
        text: >-
          My own snoring wakes me up at four, so I hear things. Every day, before sunrise, somebody
          creeps up and kneels outside his door. For an HOUR. It isn't on the timetable. Who does
          that for FREE?
        facts: [kneeler, brad-snores]

  # Round 4
  - star: true
    statements:
      - id: brad-doctor
        gist: The doctor left this on the stairs
        text: >-
          It wasn't a holy vow at all! He wasn't EITHER of the voices! So it's easy. We just need
          two people who were together at nine, and lied about it. One who shouts, and one who says
          "Breathe", and... Oh. One, two, three. Oh NO.
        clue: doctor
    secret:
      id: printer
      topic: The Printer
      text: >-
        It said "paper jam". THERE WAS NO PAPER JAM. But it was printing a list of forty people that
        I had to sack, and afterwards nobody could find the list. They all still work there. I'm not
        sorry. Don't tell the judge.
      keywords:
        [printer, judge, court, bank window, arrested, why were you sent, paper jam, photocopier,
        convicted]
      loose: [window, throw, bank, angry, machine, crime, sentence]

  # Round 5
  - statements:
      - id: brad-jun
        gist: If it was us, it was JUN
        text: >-
          We were NOT in that room. But if we were, read the words! I'm only COMPLAINING. Who says
          "Hush now"? That's a man with a cushion! I needed the Teacher ALIVE, for my form. Jun's
          contract needed him DEAD.
        confrontations:
          - with: [brad-sausage, brad-quiet]
            reaction: >-
              I know what I SAID. He never left the pan. But one of us is going to prison, and he's
              USED to the food. Also he gave me the burnt one, and I've been BROODING.
            withdraws: [brad-jun]
          - with: [note, jun-cushion]
            reaction: >-
              Yes, I wrote "I will stop you". I write that to EVERYBODY. I wrote it to the milkman,
              and he's FINE. He's moved, but he's fine.
        why: >-
          I PANICKED. At the bank, when two people are in trouble, the one who speaks first keeps
          his job.
      - id: brad-search
        gist: Search somebody ELSE
        text: >-
          Why has nobody looked in Prue's lost property cupboard? And ask Jun where he hides the
          sausages. A man who can hide forty sausages can hide ANYTHING.
        leads: [lost, sausages]
revelation:
  guilty: false
  text: |-
    **You are innocent.** At nine you were behind the woodshed with your eyes shut and your mouth full, and you had not been so peaceful in years.

    The angry voice sounds so like you that you have begun to wonder yourself. But you did collect your daughter, in the end. You ran the whole way.

    Nobody is going to believe a sausage. Find something better.
