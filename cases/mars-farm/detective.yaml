# yaml-language-server: $schema=../schema/detective.json
name: Marshal Odile Tran
briefing: |-
  You are the only police officer on Mars. Until today your biggest case was a stolen tractor, which you solved by following the tracks.

  Open each round, then use your leads. Every suspect has one Secret a round, and must give it up if asked about the right subject. Most Secrets are only embarrassing.

  No clock can help you here. Put events in order, and ask how long things really take. The killer is one of the five and had no helper.
rounds:
  - opening: >-
      Good morning. I have driven four hundred kilometres, and I am told that the murder happened
      at midnight, and that this does not help. Where were you all?
    leads:
      - text: The thickest medical file in the clinic is Halina's own. Ask about it.
        secret: halina-file
      - text: >-
          Bashir serves chicken every Friday, and the farm has no hens. Ask what it is.
        secret: bashir-chicken
      - text: A page has been torn from the offence book. Ask Tevita what was on it.
        secret: tevita-page
      - text: Noemi plays the same recording of rain every night. Ask about it.
        secret: noemi-recording
      - text: >-
          Zuri claims nine million listeners. Ask for the real size of her audience.
        secret: zuri-listeners
  - opening: >-
      Five alibis and one body. I have decided to believe the body. Who needed that seat,
      and who was afraid of Oyuna?
    leads:
      - text: There is a child's drawing over Halina's bed. Ask about her family.
        secret: halina-grandson
      - text: Bashir once owned a famous restaurant. Ask why he left it.
        secret: bashir-restaurant
      - text: Tevita writes something on the backs of his forms. Ask what.
        secret: tevita-poems
      - text: Noemi shouted at Oyuna at lunch. Ask what the quarrel was about.
        secret: noemi-quarrel
      - text: Oyuna laughed at Zuri's famous fossil. Ask what it really is.
        secret: zuri-fossil
  - opening: >-
      Halina has asked to change her story, and has already told it to everybody in the corridor.
      Let us hear it properly, and see who agrees.
    leads:
      - text: There is a packed suitcase under Halina's bed. Ask when she packed it.
        secret: halina-suitcase
      - text: Bashir never tastes his own cooking. Ask him why.
        secret: bashir-taste
      - text: Tevita loves forms, yet sent no application for the seat. Ask why.
        secret: tevita-application
      - text: Noemi keeps a jar with holes in the lid. Ask what is in it.
        secret: noemi-jar
      - text: Zuri has been shouting at her producers. Ask about her contract.
        secret: zuri-contract
  - opening: >-
      Halina says that the orchard went dark, and nobody believes her. Some of you look very
      uncomfortable. This would be a good time to feel guilty.
    leads:
      - text: >-
          Halina fainted when Bashir cut his finger. Ask her how she feels about blood.
        secret: halina-blood
      - text: Oyuna had a rubber duck in her desk. Ask Bashir whose it is.
        secret: bashir-duck
      - text: Oyuna meant to take Tevita's badge. Ask how he took the news.
        secret: tevita-badge
      - text: >-
          The pipes knock only when Noemi is out of the room. Ask her about the knocking.
        secret: noemi-knocking
      - text: Zuri gets one fan letter a week, from a boy called Pedro. Ask about him.
        secret: zuri-fan
  - opening: >-
      So there was a minute of darkness, and Oyuna died in it. I want every one of those forty
      minutes accounted for. Tell me everything, even if it seems silly.
    leads:
      - text: >-
          Tevita never found out who ate the farm's last bar of chocolate. Ask Halina.
        secret: halina-chocolate
      - text: >-
          You found a ring inside a baked potato. Ask Bashir whom he meant to marry.
        secret: bashir-proposal
      - text: Rule 100 is in different handwriting. Ask Tevita what it says.
        secret: tevita-last-rule
      - text: Somebody sings in the empty water tank. Ask Noemi about it.
        secret: noemi-singing
      - text: Zuri has been writing a script and crying. Ask about her last programme.
        secret: zuri-programme
closing: >-
  Five alibis, and you need only one to be false in the right minute. Place everybody in the
  dark, using somebody else's eyes or ears. Remember that an honest witness can be wrong.
  Then ask what the killer gained by wiping that name.
