# yaml-language-server: $schema=../../schema/suspect.json
id: felix
name: Felix Amadi
short: Felix
role: Getting married tomorrow
emoji: "💍"
colour: "#2fa3a3"
portrait: >-
  A dentist's assistant, 29, who is getting married tomorrow morning. He says sorry to everyone,
  including doors.
character: |-
  You marry Ana at eleven tomorrow, if you are not in prison. You only came to wash your wedding shirts. Everything that you touch goes wrong, and then you hide it, and then it gets worse.

  Gloria helped you when you could not tell anyone else. Lately she kept talking about Monday, and you began to cross the street when you saw her.

  Victor once sold you something that you still do not understand. Bibi pinches your cheek. Mina is calming. Raven never blinks.

  **To play him:** talk too fast, say too much, and apologise.
deflections:
  - Sorry, I don't know. Sorry.
  - Is that bad? It sounds bad.
  - Oh no. Was I supposed to know that?
  - Could you ask someone calmer?
  - I do! No, sorry, that's tomorrow.
rounds:
  # Round 1
  - statements:
      - gist: I was in the toilet, practising
        text: >-
          Sorry! From 9:00 until about 9:20. I was saying my wedding speech to the mirror. The
          mirror didn't like it. Will this take long? I'm getting married at eleven.
        claims:
          - {who: felix, place: toilet, at: "21:00", until: "21:20", untrue: lie}
      - gist: Victor brought papers for Gloria
        text: >-
          Sorry, Victor, but you did. Before nine you showed me a big envelope and said, "After
          tonight, this place is mine." Maybe you meant it in a nice way?
        claims:
          - {who: victor, place: shop, at: "20:50"}
    secret:
      id: speech
      topic: The Wedding Speech
      text: >-
        I copied it from the internet. Sorry! I learned it all by heart, and tonight I noticed that
        it's for a funeral. I did wonder why it says that Ana is in a better place.
      keywords:
        [speech, wedding speech, vows, toast, mirror, practising, practicing, rehearse, rehearsing]
      loose: [wedding, words, write, say tomorrow, practice]

  # Round 2
  - statements:
      - gist: Gloria was angry with Raven
        text: >-
          Before nine I heard Gloria say, "I know what you've been doing, Raven, and it stops
          tonight." And Raven said, "Yes. It does." Sorry, Raven. Please don't look at me like that.
        claims:
          - {who: raven, place: shop, at: "20:40"}
      - gist: I liked everybody here, until now
        text: >-
          Bibi gave me this nice blue napkin to cry in, fresh from her wash. I don't even mind the
          cards that fall out of her sleeve. Mina tells me about the Lions' only goal, but her face
          always goes red. They can't be killers, can they?
        leads: [cards, goal]
    secret:
      id: loan
      topic: The Loan
      text: >-
        I bought Ana's ring, and it fell down a drain. Gloria lent me the money for a second ring. I
        was showing her how I lost the first one, and, well. It's the same drain. Tomorrow's ring is
        from a toy shop.
      keywords: [loan, borrow, borrowed, four thousand, debt, owe, lent, lend, wedding ring]
      loose: [money, ring, spend, pay, Monday]

  # Round 3
  - star: true
    statements:
      - gist: I hid my shirts. They turned blue
        text: >-
          They're behind the dryer. They were white! I opened my machine and they were blue, and I
          was so embarrassed. Then everyone started talking about a blue sock. I don't know how it
          happened!
        clue: shirts
      - gist: I did go to the office door
        text: >-
          At 9:17. I can't pay Gloria back, and she said that she would tell my bride. I knocked.
          There was only the television. I stood there for two minutes, but I didn't go in. Sorry!
        claims:
          - {who: felix, place: toilet, at: "21:00", until: "21:17"}
          - {who: felix, place: corridor, at: "21:17", until: "21:19"}

  # Round 4
  - statements:
      - gist: Wait! My wash started before nine
        text: >-
          Sorry, I can't think when I'm frightened. My machine was already locked and running when
          Gloria came for the coins. She was holding the sock! So how could it get inside?
        facts: [felix-started-early]
        claims:
          - {who: felix, place: shop, at: "20:45"}
      - gist: Mine was not the only washing
        text: >-
          Before nine, Gloria checked all the washing, even Raven's. Bibi's was white. Mina had
          yellow football shirts. Raven's was black, and blue wouldn't show on black, would it?
          Sorry! Then they each kept their bags with them. And at ten, everything went straight back
          into the bags, so nobody saw it.
        facts: [yellow-seen, bags-kept]
        claims:
          - {who: felix, place: shop, at: "20:30"}
    secret:
      id: tuesdays
      topic: Tuesday Nights
      text: >-
        Gloria was teaching me to dance, for the wedding. Here, between the machines. I broke one of
        her toes and she came back the next week in boots. She said I was the worst she had ever
        seen, and that Ana was lucky.
      keywords: [Tuesday, Tuesday nights, dance, dancing, music, lessons, waltz, tango, no washing]
      loose: [night, visit, song, every week, teach]

  # Round 5
  - statements:
      - gist: I'm going to wear the bow tie
        text: >-
          With a blue shirt. And I've phoned my bride and told her everything. She laughed! It's
          better to tell people. Mina, sorry, but I saw a red letter about your rent. It was on top
          of your bag. Is everything all right at home?
        facts: [rent-late]
        leads: [rent]
revelation:
  guilty: false
  text: |-
    **You are innocent.** You knocked at 9:17, and Gloria did not answer because she was already dead. Your machine was locked from 8:45, so the sock was never in it.

    One little bow tie changed the colour of all your shirts. What would a huge sock do?
