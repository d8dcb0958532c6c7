# yaml-language-server: $schema=../schema/detective.json
name: Inspector Joan Tench
briefing: |-
  You are Inspector Joan Tench. You once tried to book a table here for your anniversary and were offered a Tuesday in the following year, so you are enjoying the crate.

  Five people had the run of this kitchen, and one of them killed Hector Gault. Not even the guilty player knows it yet, so a shifty face proves nothing. Words are another matter. Keep a note of who says what, and when.

  Open each round, then use your leads. Every suspect has one Secret a round and must give it up if asked about its subject. Secrets are worth having, but the case can be solved from what is said openly. Ask short questions. These people are used to being shouted at in nouns.
rounds:
  - opening: >-
      Good morning. I have had no dinner, and everything in this room is evidence, so I am not at
      my best. We will start simply. Where were you all tonight, and what did that man put in his
      mouth?
    leads:
      - text: Half the dining room heard Fran and Hector. Ask her what the row was about.
        secret: fran-row
      - text: Wilf was walking normally at lunch. Ask about the limp.
        secret: wilf-limp
      - text: There is a jar of fivers over the grill. Ask Sonny about the sweepstake.
        secret: sonny-sweepstake
      - text: >-
          An advance copy of Hector's cookbook is in the pastry bin. Ask Ines about the cookbook.
        secret: ines-cookbook
      - text: Ask Aubrey why the ambulance was called five minutes late.
        secret: aubrey-ambulance
  - opening: >-
      A famous allergy and a bottle of the very thing, with a label on. In twenty-six years I have
      never been given a present like that, and I don't believe that I have been now. Tell me
      about the rest of his evening, and about each other.
    leads:
      - text: Fran's blue plaster never comes off. Ask about the tattoo.
        secret: fran-tattoo
      - text: Ask Wilf whose sleeping bag is in the cellar.
        secret: wilf-bed
      - text: Sonny would not let the constable open his lunchbox. Ask about it.
        secret: sonny-lunch
      - text: Ask Ines about the white box in her freezer.
        secret: ines-box
      - text: >-
          The till takes a service charge and the staff look threadbare. Ask Aubrey about the
          tips.
        secret: aubrey-tips
      - text: Hold everyone's account of the evening up against the service record.
  - opening: >-
      So it was poison, from a tin that you all walk past twice a day. Somebody has washed an ice
      tub, and at least one of you has told me a lie with a time in it. This is the moment to send
      it back and order something else.
    leads:
      - text: Ask Fran what is in her locked cupboard.
        secret: fran-cupboard
      - text: Wilf's bank card does not match the rota. Ask for his real name.
        secret: wilf-name
      - text: Ask Sonny why a grill chef needs a microphone.
        secret: sonny-comedy
      - text: The constable found something made of marzipan and has asked to go home. Ask Ines.
        secret: ines-marzipan
      - text: >-
          The cellar book shows one bottle of the best Burgundy, bought once. Ask Aubrey about it.
        secret: aubrey-wine
  - opening: >-
      A pie that nobody made, ordered by a man who was out, for a guest who didn't ask for it. You
      may keep your alibis for this evening; I have no further use for them. I want to know what
      happened to that dish, and where each of you was at twenty past four.
    leads:
      - text: >-
          The lady on table nine told the constable that her daughter would sort all this out. Ask
          Fran about her mother.
        secret: fran-mother
      - text: Gannet's worst online reviews were sent from beside the sink. Ask Wilf.
        secret: wilf-reviews
      - text: Ask Sonny what is under the tarpaulin.
        secret: sonny-sign
      - text: Ask Ines what she has been telling the Guide.
        secret: ines-guide
      - text: Only one table has a flower on it. Ask Aubrey about the rose.
        secret: aubrey-rose
      - text: >-
          A poisoner who sends a dish into a dining room must be very sure where it will end up.
  - opening: >-
      It is getting light. I have a landlady who never saw her pie, five motives in the dead man's
      own writing, and a constable with no shoelaces. Last orders, please. Whatever you have been
      keeping warm, serve it now.
    leads:
      - text: Fran keeps patting her apron. Ask about the envelope.
        secret: fran-letter
      - text: Ask Wilf about the missing crabs.
        secret: wilf-crabs
      - text: Wilf is not on this month's payroll, yet he gets a pay packet. Ask Sonny.
        secret: sonny-wages
      - text: The Paris diploma has a spelling mistake in 'Paris'. Ask Ines.
        secret: ines-diploma
      - text: Aubrey's vowels slip when he is tired. Ask about his accent.
        secret: aubrey-accent
      - text: When everything is out, read your notes from the very beginning.
closing: |-
  Before you speak, settle three things.

  Was that pie meant to be eaten by the person it was addressed to? If it was not, what did the sender need to know about her?

  Whose story about twenty past four is borne out by somebody else's?

  And the plan went wrong in one small way, although it still killed him. Which of them has been talking about the evening as it was supposed to go?
