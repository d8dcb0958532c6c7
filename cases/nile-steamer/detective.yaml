# yaml-language-server: $schema=../schema/detective.json
name: Inspector Rushdi Anwar
briefing: |-
  You are the police for forty miles of river, and you were at that wedding yourself, asleep under a table from midnight. Your head hurts. Cairo has already telephoned twice, because the dead man had a title, and would like you to arrest the singer before lunch.

  You prefer to let people talk. Open each round, then use your leads: every suspect has one Secret a round and must give it up if asked about the right subject. Most Secrets are merely embarrassing. Keep a note of who was where, and of who knew what, and when. The killer is one of the five and had no accomplice.
rounds:
  - opening: >-
      Good morning. I have a bolted door, an open window and a headache. Kindly tell me where each
      of you spent the night, and speak softly.
    leads:
      - text: >-
          Wedad's passport has a blot just where the year should be. Ask her real age.
        secret: wedad-age
      - text: >-
          Your mother is Nubian and never mentioned any crocodile. Ask Idris about his proverbs.
        secret: idris-proverbs
      - text: >-
          You cannot find Fawzi in the palace list. Ask about his title.
        secret: fawzi-title
      - text: >-
          There was a cheque in the dead man's wallet, with a ring drawn round the signature. Ask
          Toby.
        secret: toby-cheque
      - text: >-
          Hoda wears a ring but has no photograph in her cabin. Ask about her engagement.
        secret: hoda-fiance

  - opening: >-
      I have sent to the village for anybody who liked Sir Lionel, and the messenger has come back
      alone. Let us discuss what he had done to each of you, and who could have taken that pistol.
    leads:
      - text: >-
          How did such a star come to sign such a contract? Ask Wedad about gambling.
        secret: wedad-cards
      - text: >-
          Idris wears mourning. Ask about his brother.
        secret: idris-brother
      - text: >-
          Ask Fawzi exactly what he mortgaged when he mortgaged the orchards.
        secret: fawzi-orchards
      - text: >-
          A solicitor is waiting at Aswan. Ask Toby about the new will.
        secret: toby-will
      - text: >-
          Sir Lionel was no philanthropist. Ask Hoda how she got the money for her clinic.
        secret: hoda-clinic

  - opening: >-
      I am asked to believe in a murderer who stood on the Nile. I have lived beside it for fifty
      years and have never seen it done. Some of you will now improve your stories.
    leads:
      - text: >-
          Wedad will not let the constable look closely at her diamonds. Ask why.
        secret: wedad-diamonds
      - text: >-
          Idris has been struck off next month's pay list. Ask whether he was dismissed.
        secret: idris-dismissal
      - text: >-
          Fawzi clinks when he sits down. Ask about the spoons.
        secret: fawzi-spoons
      - text: >-
          The night train is underlined in Toby's timetable. Ask whether he meant to elope.
        secret: toby-elopement
      - text: >-
          Hoda's syringe has been scrubbed with unusual violence. Ask about it.
        secret: hoda-syringe

  - opening: >-
      So the boat was turned, and at half past one that window was beside the quay. I want to hear
      from each of you whether you knew it, and at what time you found out.
    leads:
      - text: >-
          Sir Lionel hated music, yet he owned Wedad's famous record. Ask her about it.
        secret: wedad-record
      - text: >-
          Somebody left a clean handprint in the engine room. Ask Idris.
        secret: idris-engine-room
      - text: >-
          Fawzi looks at people and then writes something down. Ask about his notebook.
        secret: fawzi-notebook
      - text: >-
          Sir Lionel's cash box is missing from the trunk room. Ask Toby.
        secret: toby-cashbox
      - text: >-
          Hoda's shoes are caked with mud, and the path is dry. Ask about her missing hour.
        secret: hoda-lost

  - opening: >-
      Cairo wants a name by noon. I have several things left over that fit nowhere, and in my
      experience those are the case. Tell me whatever you have thought too small to mention.
    leads:
      - text: >-
          Half Cairo has proposed to Wedad. Ask why she never married.
        secret: wedad-marriage
      - text: >-
          There is a florist's bill in the wheelhouse. Ask Idris about the jasmine.
        secret: idris-jasmine
      - text: >-
          Fawzi keeps a second plate beside his own. Ask about his wife.
        secret: fawzi-wife
      - text: >-
          The Esna ledger is strangely thin. Ask Toby about the widows.
        secret: toby-widows
      - text: >-
          Hoda winces whenever the year 1921 comes up. Ask about her father.
        secret: hoda-father
closing: |-
  Before you speak, lay it all out. A pistol and a signed note, left behind a bolted door: what story were they meant to tell? Why was one sheet left and the other hidden? What does a person find who comes down those steps in the dark?

  You have spent the morning asking who knew how the boat lay. Be sure that you know which answer is the guilty one. Then make your accusation, and go and lie down.
