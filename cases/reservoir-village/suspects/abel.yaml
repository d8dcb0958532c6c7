# yaml-language-server: $schema=../../schema/suspect.json
id: abel
name: Abel Moura
short: Abel
role: The postman
emoji: 📮
colour: '#2e86c1'
portrait: >-
  He has carried the village's letters for thirty years. He is plain, stubborn and sparing
  with words. He drank his morning coffee at the mill.
character: |-
  Speak plainly. Give the facts, and do not decorate them.

  Benedita was your friend and the first stop on your round. The Company paid you to collect signatures, and you are ashamed of how you got them. At supper you thought that she meant you.

  After supper you took a spade over the bridge and dug up her white rose, to plant at her new house. It is safe in your van. You will say at first that you were sorting letters: you hate to be thought soft, and the Company has forbidden taking plants.

  You are worried for Rui, whom you taught to drive. Graça tires you. You do not trust Marta's figures, and you think that Father Tomé is hiding something.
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
          Coffee at seven, thirty years. We mostly disagreed. She knew who was in trouble
          before I did, and I had their letters. Look in Graça's debt book if you want to
          know what she was.
        leads: [graca-debts]
    secret:
      id: abel-eyes
      topic: His eyesight
      text: >-
        I can't read small handwriting now. Two years. They'd have retired me. She read me
        the envelopes over coffee, and I put them in order and learned them. She never told
        anyone.
      keywords: [eyesight, eyes, glasses, spectacles, blind, envelopes, vision, handwriting]
      loose: [read, see, sight, addresses, coffee]
  - statements:
      - gist: I lied. I was digging up her rose
        text: >-
          I wasn't in the post office. She planted a rose at the graveyard gate when her little
          girl died. It was going to drown. I went over the bridge, dug it up and brought
          it to my van. Taking plants is forbidden, so I said nothing.
        facts: [abel-rose]
        claims:
          - {who: abel, place: bridge, at: "22:30"}
          - {who: abel, place: graveyard, at: "22:35"}
        clue: rose
      - gist: That trough has been dry since Monday
        text: >-
          I don't like saying it. The horse trough was drained on Monday, Rui. There's deep
          water under the mill. And Marta's had a stamped letter to her director in her pocket
          for a month. I'd like to know what's in it, and why she hasn't given it to me.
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
          Mostly they hadn't. Yes, I thought she meant me. And no, I've no witness for a quarter
          past eleven. Has anyone?
        facts: [abel-paid]
      - gist: Father Tomé had an envelope too
        text: >-
          I delivered the Company's envelopes, so I know who got the thick one. It went to
          the church. I'd ask what for. I'd also ask what Graça keeps in that biscuit tin.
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
          Same neighbours in the new village, house for house. I'll be walking up sixty paths
          that I lied on. I dreaded them finding out. Well, I've said mine, and I'm still
          breathing. Those with something left to say might try it.
        facts: [abel-dread]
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
          That rose must be in the ground by noon. South wall, plenty of water. Graça had
          better have it: she asked for the big house, with the spare room. And Marta can
          tell me the lake's name. I'll need it for the addresses.
        leads: [graca-room, marta-lake]
    secret:
      id: abel-job
      topic: His last round
      text: >-
        There's no round in the new village. They've put up a wall of metal boxes. I was told
        in June. She said she'd expect me at seven anyway, with or without a letter.
      keywords: [last round, job, retire, pension, dismissed, fired, mailboxes, unemployed,
        future]
      loose: [work, round, uniform, tomorrow, boxes]
revelation:
  guilty: true
  text: |-
    You killed her.

    You started back with the rose at eleven, saw Graça and Marta together on the bridge, and could not bear to interrupt. So you knocked at the mill. Benedita let you in, saw what you were carrying, and wrapped its roots in her own scarf.

    Then you saw the speech, and could make out only "the Company's money". You begged for it. She held on. You pulled, and pushed her away, and the lights went out. You left by the village door.

    You may lie now. If they ask how you came back across the river, the bridge will not do. Say that you waded at the stones with your clothes held over your head, and hope that nobody looks at the rose.
