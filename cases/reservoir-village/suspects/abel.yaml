# yaml-language-server: $schema=../../schema/suspect.json
id: abel
name: Abel Moura
short: Abel
role: The postman
emoji: 📮
colour: '#2e86c1'
portrait: >-
  He has carried the village's letters for thirty years. He is plain, stubborn and sparing with
  words. He taught half the village to drive.
character: |-
  Speak plainly. Give the facts, and do not decorate them.

  Benedita was your friend and the first stop on your round. The Company paid you to collect signatures, and you are ashamed of how you got them. At supper you thought that she meant you.

  You spent the evening digging up her white rose from the graveyard (say "the lane", at first: it feels like robbing a grave), to plant at her new house. There is a hole, a spade and a label to prove it, and somebody saw you at work, who will clear you when they find the courage. You will say at first that you were sorting letters, because you hate to be thought soft.

  You taught Rui to drive, and you will not see him blamed. Graça tires you. But you are watching Marta. Fetching your spade, you saw her turn down the mill lane, nearly running, and she has not said so. You will not accuse her until you are sure.
deflections:
  - Wrong address. Try next door.
  - I carry letters. I don't read them.
  - Couldn't tell you.
  - I've nothing on that.
  - If I knew, I'd say it in fewer words than Graça.
rounds:
  - statements:
      - gist: I was sorting the last post
        text: >-
          I was in the post office from ten, sorting the last bag. Sixty houses, all changing
          address. It's slow work. When the lights went, I thought what everyone thought.
        claims:
          - {who: abel, place: post-office, at: "22:00", until: "23:25", untrue: lie}
      - gist: She was the first stop on my round
        text: >-
          Seven every morning, thirty years. We mostly disagreed. She knew who was in trouble before
          I did, and I had their letters. Look in Graça's debt book if you want to know what she
          was.
        leads: [graca-debts]
    secret:
      id: abel-eyes
      topic: His eyesight
      text: >-
        I need spectacles for small handwriting now, and I'm vain about it. She read me the
        worst envelopes over coffee, so that nobody would see me wear them. She never told anyone.
      keywords: [eyesight, eyes, glasses, spectacles, blind, envelopes, vision, handwriting]
      loose: [read, see, sight, addresses, coffee]
  - statements:
      - gist: I lied. I was digging up her rose
        text: >-
          I wasn't in the post office. I was in the lane behind it, digging up her old white rose.
          It was going to drown. I meant it for her new garden. It's in my van. Go and look. Taking
          plants is forbidden, so I said nothing.
        facts: [abel-rose]
        claims:
          - {who: abel, place: lanes, at: "22:35", untrue: lie}
        clue: rose
      - gist: There's deep water under the mill
        text: >-
          I don't like saying it. No trough ever wet a man like that, Rui. There's deep water under
          the mill. And Marta's had a stamped letter in her pocket for a month. For her director,
          she says. I'd like to know what's in it, and why she hasn't given it to me.
        leads: [marta-resignation]
    secret:
      id: abel-wife
      topic: His wife
      text: >-
        Celeste won't look at the new house. She's been at her sister's since August. I tell
        people it's her back. I write every Sunday, and I have to stamp it myself.
      keywords: [wife, celeste, marriage, married, separated, left you, spouse, divorce]
      loose: [sister, home, alone, august, lonely]
  - statements:
      - gist: I was paid for every house that signed
        text: >-
          I took the sale papers round. I told each house that the neighbours had signed already.
          Mostly they hadn't. It's a bad thing to have done, and I'm glad to be rid of it.
        facts: [abel-paid]
      - gist: Father Tomé had an envelope too
        text: >-
          In the spring I carried a thick envelope from the Company to the church. I took it for
          building plans. I'd ask now what it was. Graça can keep her biscuit tin private. That's
          only family business.
        leads: [graca-tin]
    secret:
      id: abel-van
      topic: The new van
      text: >-
        That's where the money went. My knees were finished. I told people I'd won the lottery.
        I've driven every old woman here to the hospital in it, free. It doesn't make it any
        cleaner.
      keywords: [new van, lottery, afford, vehicle, bought, buy, knees, spend]
      loose: [van, car, drive, money, cost]
  - statements:
      - gist: I have to live next door to these people
        text: >-
          Same neighbours in the new village, house for house. Sixty families that I lied to. I
          thought I was the only one the Company had bought, and I dreaded them finding out. Well,
          I've said mine, and I'm still breathing.
        facts: [abel-dread]
      - gist: Somebody watched me dig
        text: >-
          I said the lane. I was ashamed. It was the graveyard rose, that she planted when her little
          girl died. And I wasn't alone there. I heard a cough behind the wall, and I smelled a
          lantern. Whoever it was can tell you where I spent my evening. I wish they would.
        claims:
          - {who: abel, place: graveyard, at: "22:35"}
      - gist: I was too quick about the boy
        text: >-
          I said what I said about the trough. But Rui had a letter from Porto that would
          have taken most boys away, and he stayed with her. He's keeping quiet for somebody.
          It's a poor sort of friend who lets him.
        leads: [rui-mother]
    secret:
      id: abel-postcards
      topic: The postcards
      text: >-
        Old Amélia's son stopped writing from Canada in 1969. So he sends a postcard every
        month. Benedita made up the news and I smudged the stamp. I don't know what he'll
        say now.
      keywords: [postcard, canada, amelia, forged, fake letters, forgery, postmark, widow]
      loose: [card, son, stamp, write, smudged]
  - star: true
    statements:
      - gist: She posted her speech to us
        text: >-
          The sergeant has been through the last bag. There's one from her, posted at noon,
          to the whole village. A copy of her speech, for keeping. Correct stamp, too. It's
          addressed to all of you, so I'm delivering it.
        clue: letter
      - gist: The rose will need planting today
        text: >-
          That rose must be in the ground by noon. South wall, plenty of water. Graça had better
          have it: she asked for the big house, with the spare room. And Marta might tell us the
          lake's name, since we have to look at it.
        leads: [graca-room, marta-lake]
        clue: roots
    secret:
      id: abel-job
      topic: His last round
      text: >-
        There's no round in the new village. They've put up a wall of metal boxes. I was told
        in June. She said she'd expect me at seven anyway, with or without a letter.
      keywords: [last round, job, retire, pension, dismissed, mailboxes, unemployed, future,
        you fired, got fired, been fired, sacked]
      loose: [work, round, uniform, tomorrow, boxes, let go]
revelation:
  guilty: true
  text: |-
    You killed her.

    You started back with the rose at eleven, saw Graça and Marta together on the bridge, and could not bear to interrupt. So you knocked at the mill. Benedita let you in, saw what you were carrying, and wrapped its roots in her own scarf.

    Then you saw the speech, and could make out only "the Company's money". You begged for it. She held on. You pulled, and pushed her away, and the lights went out. You left by the village door.

    You may lie now. If they ask how you came back across the river, the bridge will not do. Say that you waded at the stones with your clothes held over your head, and that the cloth on the rose is a rag of your own.
