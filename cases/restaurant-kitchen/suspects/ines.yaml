# yaml-language-server: $schema=../../schema/suspect.json
id: ines
name: Ines Varga
short: Ines
role: Pastry chef
emoji: "🍮"
colour: "#b565c9"
portrait: >-
  Paris diploma, spotless sleeves, a faint air of vanilla. Ines has ruled the pastry corner for
  four years and marked its border on the floor with tape. She weighs everything, including the
  tape. She has never raised her voice, or been seen to hurry, or rounded a number up.
character: |-
  You own one thing that cannot be replaced, and two years ago you lent it to Hector for a weekend. You have asked for it back on thirty-one occasions. This week you learned what he had done with it. You did not shout. You went home, cleaned the oven, and considered the problem from every side, as you would any pest.

  You are patient, you are exact about quantities, and you know things about Hector's body that he had told nobody. There are ten minutes of tonight that you intend to leave out. This afternoon's break was the worst hour of your year.

  Fran is loud but correct. Sonny is a noise. Aubrey is a fraud, and you have reasons for not minding frauds. Wilf dries things properly, which is the nearest you come to love.

  **To play Ines:** stay level. Give exact figures. Never shorten a word, and never notice that you have been funny.
deflections:
  - No. I have checked, and no.
  - That question is underbaked.
  - You are wrong by a wide margin. I can give you the margin.
  - I have nothing on that subject. Not one gram.
  - Please stand behind the tape.
  - I will allow you to try again.
rounds:
  - statements:
      - gist: A soufflé cannot be left
        text: >-
          From 22:00 until 22:30 I was at my oven, watching soufflés. Before that I baked what the
          tickets told me to: tarts, custards, a pie. I have not been inside the office since
          Tuesday. I did not care for him, but I also do not care for mint.
        claims:
          - {who: ines, place: pastry, at: "22:00", until: "22:30", untrue: lie}
      - gist: Fran has bought four litres of sesame oil
        text: >-
          It is on the invoices under 'sundries'. There is no sesame on our menu. There is a sign
          on the door forbidding it, with a drawing of his face. I make no accusation, Fran. I
          only observe that it is a great deal of sundries.
    secret:
      id: ines-cookbook
      topic: cookbook
      keywords:
        [recipe book, cookery book, recipes, grandmother, notebook, plagiarism, granny, publisher]
      loose: [book, stolen, copy, credit, author, nan]
      text: >-
        It is called Puddings of My Boyhood. It contains sixty-two recipes, all from my
        grandmother's notebook, which he borrowed and did not return. He has kept her remarks. On
        page ninety he recalls how the plum dumplings comforted him during his first pregnancy.
        Nobody at the publisher noticed. I noticed.
  - statements:
      - gist: Ice is only water
        text: >-
          It is kept in my freezer because there is room. Anyone may open my freezer, if they
          wash. It is cloudy because of air. I do not see why we should discuss the ice, when he
          had eaten four dinners and the tub was in any case nearly empty.
      - gist: Somebody is living in the cellar
        text: >-
          There is a sleeping bag behind the boiler. Also the raisins go down by forty grams a
          night. Wilf, you are the first to arrive and the last to leave, and I have never once
          seen you in a coat. Perhaps you have a theory.
        leads: [wilf-bed]
      - gist: Aubrey also went missing
        text: >-
          For five minutes, a little after 21:30, two of my tarts stood waiting with nobody to
          carry them. The cream slid six millimetres. When Aubrey reappeared he was breathing
          through his mouth. I had not known that he breathed at all.
    secret:
      id: ines-box
      topic: white box
      keywords: [wedding, wedding cake, bride, groom, jilted, marriage, freezer box, top tier,
        box in the freezer]
      loose: [box, cake, marry, marked]
      text: >-
        It is the top tier of my wedding cake. The wedding was to be on a Saturday. Hector
        approved the day off, in writing, and that morning he said that if I went I need not come
        back, nor ask for my property. I thought that I could do lunch and still reach the church.
        I was wrong by fifty minutes. Martin has since married a vet.
  - statements:
      - gist: Very well. I tampered with the ice
        text: >-
          I suspected that he could not taste. So for forty days I have frozen things into it.
          Salt. Vinegar. Since Monday, anchovy. He noticed nothing. The great palate was dead, and
          I have a graph. The police took my spare cubes. Ask what they found.
        clue: lab
      - gist: There were no soufflés
        text: >-
          At 22:10 I went in for the tub. He was on the sofa, facing the wall, groaning. I thought
          that it was the anchovy. I washed the tub, I told nobody, and I had a pleasant half
          hour. I have since revised the word 'pleasant'.
        claims:
          - {who: ines, place: office, at: "22:10"}
          - {who: victim, place: office, at: "22:10"}
      - gist: Standards here are generally low
        text: >-
          Sonny came in one Sunday evening in September with his best shoes tied up in butcher's
          string. Fran keeps a pencil in her ear. And Aubrey has sold the same bottle of 1990
          Burgundy nineteen times. I recognise the stain on the label.
        facts: [sonny-string]
        leads: [aubrey-wine]
    secret:
      id: ines-marzipan
      topic: marzipan
      keywords:
        [effigy, voodoo, doll, figurine, cocktail sticks, pins, almond paste, icing sugar]
      loose: [figure, model, little man, statue, sugar, curse]
      text: >-
        It is Hector, at a scale of one to twelve. I am not superstitious. I merely find that
        after a difficult service it is restful to insert a cocktail stick. There are now one
        hundred and fourteen. This morning I could find no room for another, and I thought: so,
        this method is finished. Then I ate the head.
  - statements:
      - gist: The lid was unbroken
        text: >-
          The pie came back whole. Nobody can know that a closed pie is dry, Aubrey. You put it
          down by the sink, and Wilf had a forkful two centimetres from his open mouth when Hector
          took the fork away. By then you had vanished again.
        facts: [wilf-fork]
        claims:
          - {who: wilf, place: sink, at: "21:31"}
          - {who: victim, place: kitchen, at: "21:31"}
      - gist: I decline to say where I was
        text: >-
          I left at 15:30. Fran and Aubrey had gone, Wilf was riding off, and Sonny was bagging
          the laundry. We all have keys. I returned at 17:00. What occurred in between concerns
          only me and a government employee.
        facts: [sonny-stayed]
        claims:
          - {who: sonny, place: kitchen, at: "15:30"}
          - {who: ines, place: kitchen, at: "17:00"}
      - gist: This was in Aubrey's overcoat
        text: >-
          I was straightening the coats. It is Hector's black book, which never left his desk. I
          have read it, and I regret to say that we are all in it. I would have removed my own
          page, but they are numbered.
        clue: book
    secret:
      id: ines-guide
      topic: the Guide
      keywords: [guidebook, restaurant guide, graph, anonymous letter, whistleblower, tip off,
        informer, correspondence, michelin]
      loose: [letter, stars, report, stamp, envelope]
      text: >-
        I sent the Guide my graph. I thought that they would take away his stars and he would be
        finished without my having to do anything further. They replied on Friday. They thanked me
        for my interest and said that he is to receive a lifetime achievement award. I remember
        thinking that the lifetime was the only part still open to me.
  - star: true
    statements:
      - gist: At 16:20 I was failing my driving test
        text: >-
          For the seventh time. Here is the sheet. 'Ring road, 16:20, candidate closed her eyes
          and put a cyclist in a hedge.' That is two miles from here. He wore a yellow cape. He
          apologised to the car and rode away. I have been looking at your ankle, Wilf, and I feel
          unwell.
        facts: [ines-test]
        claims:
          - {who: ines, place: ring-road, at: "16:20"}
          - {who: wilf, place: ring-road, at: "16:20"}
      - gist: Nobody can taste a closed pie
        text: >-
          Every sauce here passes three spoons. A pie is the one thing that crosses a kitchen
          untasted. I baked it, and I could not have told you what was inside. It is a very well
          designed murder. I am annoyed that I admire it.
        facts: [pie-sealed]
      - gist: I would not have waited for Monday either
        text: >-
          He meant to burn my grandmother's notebook. I had thought of seventeen ways to prevent
          it, and three were legal. But I am not the only one who plans. Fran, there has been an
          envelope in your apron for four years. This week there is not.
        leads: [fran-letter]
    secret:
      id: ines-diploma
      topic: Paris diploma
      keywords: [french, france, qualification, certificate, forged, concrete, pastry school,
        croissant, paris, diploma]
      loose: [training, school, language, study, spelling]
      text: >-
        I have never been to Paris. I made the diploma. For eight years I tested concrete for the
        council, and it is the same work: one weighs, one mixes, one waits, one sees whether it
        falls down. Hector knew. He called me Madame Cement when we were alone. I also hold a
        certificate in handling hazardous materials. That one is real.
revelation:
  guilty: false
  text: |-
    **You are innocent.** You put nothing in Hector but anchovy. At 16:20 you really were on the ring road with your eyes shut, and you owe Wilf a bicycle wheel.

    You heard him groaning and you closed the door. That will stay with you, although the doctor says that by then it would have made no difference. You also had the pie over the bin, and you will never again let anybody overrule you about crimping.

    Somebody used your oven to commit a murder. You notice small things and you remember exact words. The pie was closed, and it never told anyone what it was. Work out who thought they knew, and how early.
