# yaml-language-server: $schema=../schema/clues.json
clues:
  - id: mill
    title: Inside the mill
    text: |-
      She died at once. Her watch broke at 23:15. A bruise on her shoulder shows one hard push, which anyone could have given.

      On her bench are two used coffee cups.

      Her speech is gone. One torn corner was still in her hand:

      *…took the Company's money, and then sat at your tables and…*
    facts: [watch-time, pushed, scrap]
  - id: returns
    title: Who came back to the square
    text: |-
      The sergeant noticed how each of the five looked:

      **Rui**: soaked to the chest, and shaking.
      **Graça**: flour on her dress.
      **Abel**: earth on his trousers.
      **Marta**: chalk on her sleeve, eyes red.
      **Father Tomé**: in different clothes from those he wore at supper.
  - id: round
    title: The sergeant's round
    text: |-
      Between 22:30 and 22:50 the sergeant checked the village for fires left burning.

      The hayloft, the inn kitchen, the post office, the Company hut and the church were all empty. The horse trough was dry.

      He has now been round again. There is a piece of bread on every doorstep, on both banks.
  - id: blackboard
    title: The blackboard
    text: |-
      In the empty school, one small desk has been wiped clean. Fourteen names are on the blackboard, in Marta's writing, under *Class of 1955*.

      Below them she has added: *And Benedita, who taught me fractions with a flour scoop.*
  - id: rose
    title: The white rose
    text: |-
      Through the window of Abel's locked van, behind the post office, the sergeant saw a muddy spade and an old white rose bush.

      A label is tied to it, dated last Sunday: *B. Rocha, 14 New Street. No sender.*
  - id: roots
    title: The rose, by daylight
    text: |-
      The sergeant carries the rose in from the van, which has been locked since before half past eleven.

      It has come to no harm. Its roots are wrapped in damp black cloth, neatly tied, and mended at one corner with red thread.
    facts: [rose-cloth]
  - id: paybook
    title: The Company's pay book
    text: |-
      Private payments, in escudos:

      **Rui Rocha**, clearing trees: 8,000
      **Graça Pires**, information: 30,000
      **Abel Moura**, signatures: 36,000
      **Marta Pires**, bonus: 50,000
      **Father Tomé**, one certificate: 90,000

      The first page was cut out before Marta was given the book.
    facts: [paybook]
  - id: log
    title: The dam's telephone record
    text: |-
      Line open to the bridge, 22:50 to 23:35. Depths are worked out from the river level there.

      **22:50** Engineer Pires reports river rising. Stepping stones already under water, knee-deep.
      **23:00** Waist-deep at the stones.
      **23:15** She reports village lights out. An older woman is with her, asking if she eats properly.
      **23:35** Chest-deep at the stones. Line closed. Both women could be heard the whole time.
    facts: [log-both, stones-flooded]
    claims:
      - {who: marta, place: bridge, at: "22:50", until: "23:35"}
      - {who: graca, place: bridge, at: "23:15"}
  - id: box
    title: A small box
    text: |-
      At the top of the graveyard hill, the sergeant found two spades and a lantern beside a small open grave. By the gate is the hole where the rose grew.

      Behind the church altar are a priest's robe, wet through, and a box of new cherry wood.

      The lid is carved: *Clara Rocha, 1936–1940.*
    facts: [box-found]
  - id: letter
    title: Benedita's speech
    text: |-
      *My dear neighbours. Someone has deceived you, and it is me.*

      *Three years ago I saw that we would lose. They meant to scatter us over five towns. So I sold them the mill, secretly, before any of you signed. I took the Company's money, and then sat at your tables and told you to fight on.*

      *It bought the hill. It is why you will all have the same neighbours.*

      *If anyone else did something in these years that keeps them awake, I probably know, and it does not matter. Come for coffee.*
    facts: [meant-herself]
