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
    - after: note
      terms: [note, threat, suggestion box, towels]
      text: Yes, I wrote it. It's a SUGGESTION box. And the towels ARE too small.
    - after: brad-form
      terms: [motive, form, prison]
      text: >-
        No circle by Sunday, and I go to prison. So I was FURIOUS. But dead men don't draw circles,
        do they?
    - after: post
      terms: [post, letters, carrot, drawing]
      text: She had my carrot in a BOX? Since WHEN? Give me a minute. I've got something in my EYE.
    - terms: [strange, restless, behaviour, mood, lately, acting]
      text: I've only known him since Monday. He kept looking at the GATE. So did I.
    - terms: [believe, faith, holy, saint, fraud]
      text: I believe in the JUDGE. The rest is cushions.
    - after: paper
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
      text: Wednesday I lay on a plank all night with my eyes open. Same as TUESDAY.
    - after: room
      terms: [pills, parcel, battery, Germany]
      text: >-
        He had SLEEPING PILLS? I'd have paid a thousand dollars for one. The parcel means nothing to
        me.
    - after: paper
      terms: [sandwich paper, little girl, four years old, coat, forgiven]
      text: My daughter's never waited for me in her LIFE. And nobody's forgiven me for ANYTHING.
    - after: doctor
      terms: [doctor, autopsy, voice box, machine]
      text: No VOICE BOX. I spent a week trying to make him crack, and he COULDN'T.
    - after: skye-mud
      terms: [mud, boots, stairs]
      text: They took my SHOES on Monday. Italian. I haven't seen them since.
    - after: tape
      terms: [tape, whisper, digging, spade]
      text: Not me. I can't whisper. I've had LESSONS. And I've never waited for anybody to finish.
    - after: prue-roof
      terms: [roof, microphone]
      text: He sold a FARM, for a ROOF? And got no SECURITY? I feel ill.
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
          - with: [skye-tree, skye-forging]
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
          daughter's school play. She's a carrot. She has ONE LINE. So yes, I had some feelings
          about him.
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
        gist: FINE. I was eating a sausage
        text: >-
          Behind the woodshed, from 8:45 to 9:20. Jun has a little pan. He went off for mustard at
          five to nine, and left me in charge. I had four, and I cried. I'm sorry, Jun. I can't go
          to prison for MURDER.
        withdraws: [brad-garden]
        claims:
          - {who: brad, place: woodshed, at: "20:45", until: "21:20"}
          - {who: jun, place: woodshed, at: "20:45", until: "20:55"}
        facts: [brad-says-sausage]
      - id: brad-flower
        gist: Somebody here is secretly in love with him
        text: >-
          I don't sleep, so I hear things. Every day, before sunrise, somebody creeps up and kneels
          outside his door. For an HOUR. It isn't on the timetable. Nobody's even watching! Who does
          that for free?
        facts: [kneeler]

  # Round 4
  - star: true
    statements:
      - id: brad-doctor
        gist: The doctor left this on the stairs
        text: >-
          So I read it. I read EVERYTHING, there's no television. It wasn't a holy vow at all! And
          that means that he wasn't EITHER of the voices. So there were TWO of us in that room!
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
        gist: Oh no. It's Jun
        text: >-
          He came in the snow with Col. He's got no alibi. He told me to BREATHE. I don't want it to
          be him! Can't we look in Prue's lost property cupboard first? Or find out where he hides
          the sausages? ANYTHING?
        leads: [lost, sausages]
        confrontations:
          - with: [brad-kitchen, tape, skye-tape, offer]
            reaction: >-
              WEDNESDAY. He was in the city on Wednesday. I told you so MYSELF. I wanted it over
              with, all right? He gave me the burnt one, and I've been BROODING.
            withdraws: [brad-jun]
        why: >-
          I wanted it to be OVER. Any name would do, and his was the one I was brooding about.
          Sorry.
revelation:
  guilty: false
  text: |-
    **You are innocent.** At nine you were behind the woodshed with a sausage, and you had not been so peaceful in years.

    You have had a great many quarrels, and in every one of them both people shouted at once. What kind of quarrel has no interruptions?
