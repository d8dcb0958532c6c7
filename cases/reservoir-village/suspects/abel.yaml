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
retorts:
  - Both correct. No reply needed.
  - Those two go to different houses.
  - I've read it twice. It says what I said.
answers:
  denial: >-
    No. She was my friend thirty years. I'll say it once, and that's once.
  victim: >-
    First stop on my round. Coffee at seven, and an argument. She was generally right. I don't know
    where I'll start the day now.
  motive: >-
    I thought she meant me, at supper. Thirty years' good name, gone by midnight. I'd have given a
    lot to stop her. There's your motive.
  suspicion: >-
    I don't post a thing till I'm sure of the address. But somebody was in a hurry tonight who is
    never in a hurry. It isn't the boy.
  others:
    rui: >-
      I taught him to drive. Hot head, good hands. He loved her. I'll not see him blamed.
    graca: >-
      Good cook. Good heart. Tires me out.
    marta: >-
      Clever. Keeps things back. I nod to her, which is more than most do.
    tome: >-
      We've not had ten words in thirty years. No quarrel. He does his round and I do mine.
  topics:
    - terms: [her speech, deceived, deceive, read out, secret]
      text: >-
        She didn't tell me what was in it. I had coffee with her this morning and she talked about
        the weather.
    - terms: [the supper, dinner, table, feast]
      text: >-
        Good supper, until ten. Then she said her piece. I put my fork down and didn't pick it up
        again.
    - terms: [the lights, lights went out, blackout, dynamo, power, candles]
      text: >-
        Quarter past eleven. It was always going. That belt was older than my bag. Nobody thought
        twice.
    - terms: [the dam, Company, flood, valley, reservoir]
      text: >-
        It's built. I was against it, and it's built. The Company sends a lot of post and none of
        it's good.
    - terms: [the new village, moving, trucks, tomorrow, new house]
      text: >-
        Sixty houses, all alike, with numbers. I never needed numbers.
    - terms: [the mill, go to the mill, mill door, key]
      text: >-
        Every morning at seven. I know it blind, and she'd have opened to me at any hour. Same as to
        all five.
    - terms: [the stairs, push, pushed, fall, accident, weapon, bruise]
      text: >-
        Steep stairs. No rail. I told her for years that somebody'd go down them. I wish I'd not
        said it so often.
    - terms: [the river, cross, crossing, bridge, stepping stones, far bank, get back, which way,
        route]
      text: >-
        Over and back on foot, same as thirty years. I wasn't taking notes. I'd that speech on my
        mind.
    - terms: [last see her, last saw her, last speak, see her after supper]
      text: >-
        She stood up at ten with her paper. Straight as a post. I'd meant to tell her the soup was
        good.
    - terms: [what you saw, see anyone, see anything, hear anything, notice anything, scream, noise]
      text: >-
        No cry. I'd have run, knees or no knees. You can't hear much over that wheel.
    - terms: [the body, found her, midnight]
      text: >-
        Graça found her. I stayed in the square with the others. I took my cap off. There was
        nothing else to do.
    - terms: [inherit, who gains, her money]
      text: >-
        She'd nothing put by. I'd have seen the bank's letters.
    - about: mill
      terms: [coffee cups, second cup, two cups, visitor, watch, torn corner]
      text: >-
        Not my cup. Mine was at seven this morning, and she'd washed it. Somebody sat down with her.
        They should say.
    - about: returns
      terms: [came back, clothes, earth, trousers, mud, socks]
      text: >-
        Earth on the trousers, and the rest as you see it. On my knees in the dark, digging up a
        rose.
    - after: marta-company-hut
      terms: [earrings, jewellery, jewel]
      text: >-
        She sold her gold years back. I carried the receipt. That's all I know about jewellery.
    - after: graca-found-knew
      terms: [take the speech, took the speech, missing speech, where is the speech]
      text: >-
        The sergeant's had my pockets out. String and a peppermint.
    - about: round
      terms: [sergeant's round, doorstep]
      text: >-
        Post office empty. That's correct. He's thorough. He'd have made a postman.
    - about: blackboard
      terms: [blackboard, school, class]
      text: >-
        Fourteen names. I've forwarded letters to eleven of them. France, mostly.
    - about: rose
      terms: [rose, rose bush, label]
      text: >-
        It's my van and my label. It was going to drown. It doesn't make up for anything.
    - after: abel-lied-digging
      terms: [spade, digging, dig]
      text: >-
        My spade. I'd no permission. Add it to the list.
    - about: paybook
      terms: [pay book, paid, payment, Company's money, bribe, first page, escudos]
      text: >-
        Thirty-six thousand. So much a signature. The figure's right. I never saw a first page.
    - after: abel-paid-every
      terms: [signatures, sale papers, signed]
      text: >-
        Sixty doors, and the same lie at each. They believed it because it was me. If she'd found
        that out, I couldn't have faced her.
    - after: abel-father-tome
      terms: [envelope, building plans]
      text: >-
        Thick, brown, Company stamp. Spring. Father signed for it and didn't look at me.
    - after: rui-would-open
      terms: [far door, bolt, bolted, village door, knock]
      text: >-
        Foxes. She lost nine hens one winter and never forgave it.
    - about: log
      terms: [telephone record, river level, depth, rising, closed early]
      text: >-
        A week early, and no notice given. People live on both banks. That wants reporting.
    - after: tome-swore-our
      terms: [Clara, grave, little girl, her child]
      text: >-
        I was young when the child died. Benedita planted the rose that winter. She never spoke of
        it, so I didn't.
    - after: graca-two-people
      terms: [lantern, graveyard, two people]
      text: >-
        I've said what I know of that. I don't hold with ghosts. They'd have had post.
    - after: abel-lied-digging
      terms: [rest of the evening, after eleven, come back to the village]
      text: >-
        Van first, then the square. I'd been dreading midnight all the way.
    - after: graca-black-scarf
      terms: [scarf, headscarf, hairpins]
      text: >-
        Black, all the years I called. She said it saved deciding.
    - about: roots
      terms: [roots, black cloth, cloth, red thread, wrapped]
      text: >-
        That's the cloth I wrapped it in, yes. I used what came to hand. If it's her scarf, I know
        how that looks.
    - about: box
      terms: [small box, open grave, robe, altar]
      text: >-
        A good box. Square corners. She'd have been glad of that.
    - about: letter
      terms: [the copy, her letter, sold the mill, her speech]
      text: >-
        Posted at noon, and in my bag all day. And me sick with fright about it. I'm ashamed of what
        I thought of her.
rounds:
  - statements:
      - id: abel-sorting-last
        gist: I was sorting the last post
        text: >-
          I was in the post office from ten, sorting the last bag. Sixty houses, all changing
          address. It's slow work. When the lights went, I thought what everyone thought.
        claims:
          - {who: abel, place: post-office, at: "22:00", until: "23:25", untrue: lie,
             told: from ten}
        confrontations:
          - with: [returns, round, rose, rui-ask-other, tome-quick-judge]
            reaction: >-
              You don't get earth on you sorting letters. No. I shut the post office and went out in
              the dark with a spade, and lied about it with her lying dead. I know what I'd think.
            withdraws: [abel-sorting-last]
        why: >-
          I was out alone when she died, with no one to speak for me. I took fright. It's a guilty
          man's trick, and I did it.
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
      - id: abel-lied-digging
        gist: I lied. I was digging up her rose
        text: >-
          I wasn't in the post office. I was in the lane behind it, digging up her old white rose.
          It was going to drown. I meant it for her new garden. It's in my van. Go and look. Taking
          plants is forbidden, so I said nothing.
        facts: [abel-rose]
        claims:
          - {who: abel, place: lanes, at: "22:35", untrue: lie, told: after supper}
        clue: rose
        withdraws: [abel-sorting-last]
        confrontations:
          - with: [round, box, rui-digging-father, tome-hid-good]
            reaction: >-
              The sergeant would have tripped over me in that lane. True. It grew somewhere I'd no
              right to put a spade. That's twice I've lied to you in one night. I'd not believe a
              third go, in your place.
            withdraws: [abel-lied-digging]
        why: >-
          I'd been where I'd no right to be. I lied to sixty houses for the Company, too. It comes
          easier than I'd like.
      - id: abel-deep-water
        gist: There's deep water under the mill
        text: >-
          I don't like saying it. No trough ever wet a man like that, Rui. There's deep water under
          the mill. And Marta's had a stamped letter in her pocket for a month. For her director,
          she says. I'd like to know what's in it, and why she hasn't given it to me.
        leads: [marta-resignation]
        confrontations:
          - with: [abel-too-quick, rui-carried-father, log]
            reaction: >-
              I said I wouldn't see the boy blamed, and then I pointed at him. There's more deep
              water tonight than the mill pool. I was frightened, like the rest. I'm sorry, Rui.
            withdraws: [abel-deep-water]
        why: >-
          Fright. I'd as much to lose by that speech as anybody, and he was nearest.
    secret:
      id: abel-wife
      topic: His wife
      text: >-
        Celeste won't look at the new house. She's been at her sister's since August. I tell
        people it's her back. I write every Sunday, and I have to stamp it myself.
      keywords: [wife, celeste, marriage, married, separated, left you, spouse, divorce]
      loose: [sister, home, alone, august, lonely]
  - statements:
      - id: abel-paid-every
        gist: I was paid for every house that signed
        text: >-
          I took the sale papers round. I told each house that the neighbours had signed already.
          Mostly they hadn't. It's a bad thing to have done, and I'm glad to be rid of it.
        facts: [abel-paid]
      - id: abel-father-tome
        gist: Father Tomé had an envelope too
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
      - id: abel-somebody-watched
        gist: Somebody watched me dig
        text: >-
          I said the lane. I was ashamed. It was the graveyard rose, that she planted when her little
          girl died. And I wasn't alone there. I heard a cough behind the wall, and I smelled a
          lantern. Whoever it was can tell you where I spent my evening. I wish they would.
        claims:
          - {who: abel, place: graveyard, at: "22:35", told: after supper}
        withdraws: [abel-lied-digging]
        confrontations:
          - with:
              [tome-hid-good, rui-digging-father, marta-bolt-proves, rui-carried-father, returns]
            reaction: >-
              Till eleven, then. I said the evening. I hoped whoever it was had no watch, and would
              make it longer. And I did get back before the rest, and drier. A man with my line in
              that pay book grabs what cover he can.
          - with: [log, marta-bridge-mother, graca-broke-oath, marta-nobody-crossed]
            reaction: >-
              No, I didn't come by the bridge. I saw the two of them under the lamp, and kept out of
              sight. Six years they'd waited. It wasn't for a postman to walk in on. I know where
              that leaves me.
      - id: abel-too-quick
        gist: I was too quick about the boy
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
      - id: abel-rose-will
        gist: The rose will need planting today
        text: >-
          That rose must be in the ground by noon. South wall, plenty of water. Graça had better
          have it: she asked for the big house, with the spare room. And Marta might tell us the
          lake's name, since we have to look at it.
        leads: [graca-room, marta-lake]
        clue: roots
        confrontations:
          - with: [roots, tome-hid-good, graca-black-scarf, marta-go-mill]
            reaction: >-
              It left the graveyard bare, yes. I'd brought no sacking. I found that cloth
              afterwards, on my way, and made do. I didn't look at it, in the dark. If it's hers, I
              know what you'll think.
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
