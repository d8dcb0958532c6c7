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
      keywords: [printer, judge, court, bank window, crime, sentence, arrested, why were you sent]
      loose: [window, throw, bank, angry]

  # Round 5
  - statements:
      - id: brad-jun
        gist: Oh no. It's Jun
        text: >-
          He came in the snow with Col. He's got no alibi. He told me to BREATHE. I don't want it to
          be him! Can't we look in Prue's lost property cupboard first? Or find out where he hides
          the sausages? ANYTHING?
        leads: [lost, sausages]
revelation:
  guilty: false
  text: |-
    **You are innocent.** At nine you were behind the woodshed with a sausage, and you had not been so peaceful in years.

    You have had a great many quarrels, and in every one of them both people shouted at once. What kind of quarrel has no interruptions?
