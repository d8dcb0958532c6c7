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
  - Sorry, I'd rather not say. Sorry.
  - Is that bad? It sounds bad.
  - Oh no. Do I have to answer that?
  - Could you ask someone calmer?
  - I do! No, sorry, that's tomorrow.
retorts:
  - Sorry, I think both of those are true. Is that allowed?
  - Oh no! Wait. No, that's fine, isn't it? Sorry.
  - I'd love to confess, but I can't see what to.
answers:
  denial: >-
    No! Sorry. No. I can't even kill a spider. I tried once, and I ended up paying for a window.
  victim: >-
    She helped me when I couldn't tell anyone else. She was so kind that I was a bit frightened of
    her. Lately I'd been crossing the street. Sorry.
  motive: >-
    Things were a bit awkward between us. That was my fault. But I'm getting married at eleven, and
    I wouldn't plan two big things in one weekend.
  suspicion: >-
    Oh, I couldn't say. They've all been so nice. Honestly, if I didn't know better, I'd think it
    was me.
  others:
    victor: >-
      He's very confident. He sold me something once, and I still don't know what it is. I keep it
      in the hall.
    bibi: >-
      She pinches my cheek and tells me that I'm starving. She says terrible things, but I think
      it's just how she breathes.
    mina: >-
      She's very calming. She told me to count to ten once, and I've been doing it ever since.
    raven: >-
      She never blinks. Sorry, is that rude? I think she might be nice, a long way down.
  topics:
    - terms: [why did you come, why are you here, why were you here]
      text: >-
        I only came to wash my wedding shirts. It was the one job that Ana gave me. Sorry.
    - terms: [your washing, your laundry, your machine, your shirts]
      text: >-
        Three shirts for tomorrow. They were white when I put them in. Could we talk about something
        else?
    - about: shirts
      terms: [your washing, your laundry, your machine, blue shirts]
      text: >-
        I've shown you. Please don't make me hold them up again. Nobody else opened my machine. I
        wish that they had, sorry.
    - terms: [Ana, bride, fiancee, getting married]
      text: >-
        Ana's wonderful. She's seen me fall off things, and she still said yes. It's at eleven, if
        I'm allowed.
    - terms: [job, dentist, for a living, about yourself]
      text: >-
        I'm a dentist's assistant. I hold the little hose and say sorry. It's the only place where
        that's useful.
    - terms: [sock, coins, weapon]
      text: >-
        I saw her fill it with coins at nine. It looked so heavy that I offered to carry it. Oh no.
        Does that sound bad?
    - about: office
      terms: [desk, glasses, teacup]
      text: >-
        I haven't been in there tonight, and I'd rather not look. Sorry. Those are Bibi's glasses,
        aren't they? I didn't say that.
    - after: raven-saw-felix
      terms: [dryer, behind the dryer]
      text: >-
        It's only some washing that went a bit wrong. It's very embarrassing. Could I have a minute
        to get ready to tell you?
    - after: shirts
      terms: [dryer, behind the dryer]
      text: >-
        My shirts. I panicked, and it was the nearest gap. Sorry.
    - about: sock
      terms: [lost-sock box]
      text: >-
        It's been washed? In one of these? Oh no. Everybody ran past that box when Victor screamed.
        I ran past it twice.
    - about: test
      terms: [wool, dye, warm water]
      text: >-
        It went blue so fast. Even the spoon. I'd like to sit down, please. Oh, I am.
    - about: record
      terms: [record, code, lid]
      text: >-
        That's me at the top. I've never been top of a list. Is it good? Nobody knows my code, I
        hardly do.
    - about: bow-tie
      terms: [bow tie, label]
      text: >-
        She made it for me. It's horrible, and I don't deserve it. I really, really don't. Sorry, I
        need that napkin again.
    - about: message
      terms: [message, recording, voicemail]
      text: >-
        She sounds so cheerful. I'm not in it, am I? That's good. Is it? She didn't know that I was
        coming.
    - about: bags
      terms: [bag, colour, green]
      text: >-
        Mine's empty, because everything was behind the dryer. I know that an empty bag looks worse.
        Sorry.
rounds:
  # Round 1
  - statements:
      - id: felix-toilet
        gist: I was in the toilet, practising
        text: >-
          Sorry! From 9:00 until about 9:20. I was saying my wedding speech to the mirror. The
          mirror didn't like it. Will this take long? I'm getting married at eleven.
        claims:
          - {who: felix, place: toilet, at: "21:00", until: "21:20", untrue: lie,
            told: "9:00 to about 9:20"}
        confrontations:
          - with: [raven-saw-felix]
            reaction: >-
              Oh no. She saw me. Yes, I came out a bit early, and I stood near a door. It was the
              office door. I had something to ask Gloria, and I'd practised that in the mirror too.
              Sorry!
            withdraws: [felix-toilet]
        why: >-
          I was outside her door, at the worst possible time, with a reason. I thought, if I say
          that, I'll miss my wedding. So I hid it, and it got worse. It always does. Sorry.
      - id: felix-saw-papers
        gist: Victor brought papers for Gloria
        text: >-
          Sorry, Victor, but you did. Before nine you showed me a big envelope and said, "After
          tonight, this place is mine." Maybe you meant it in a nice way?
        claims:
          - {who: victor, place: shop, at: "20:50", told: before nine}
    secret:
      id: speech
      topic: The Wedding Speech
      text: >-
        I copied it from the internet. Sorry! I learned it all by heart, and tonight I noticed that
        it's for a funeral. I did wonder why it says that Ana is in a better place.
      keywords:
        [speech, wedding speech, vows, toast, mirror, practising, practicing, rehearse, rehearsing]
      loose: [words, write, say tomorrow, practice]

  # Round 2
  - statements:
      - id: felix-heard-gloria
        gist: Gloria was angry with Raven
        text: >-
          Before nine I heard Gloria say, "I know what you've been doing, Raven, and it stops
          tonight." And Raven said, "Yes. It does." Sorry, Raven. Please don't look at me like that.
        claims:
          - {who: raven, place: shop, at: "20:40", told: before nine}
      - id: felix-got-napkin
        gist: I liked everybody here, until now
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
        confrontations:
          - with: [test, sock]
            reaction: >-
              I know! Blue wool, blue shirts. I'd arrest me. And I did lie a bit, because I said
              that I was embarrassed. I was terrified. But I never saw any sock in there, and I felt
              all round the drum.
          - with: [bow-tie]
            reaction: >-
              So that's how it happened. Sorry, I never looked in the sleeves. I saw blue, and I
              rolled them up and pushed. I did feel a lump, but I thought that it would be something
              worse.
      - gist: I did go to the office door
        text: >-
          At 9:17. I can't pay Gloria back, and she said that she would tell my bride. I knocked.
          There was only the television. I stood there for two minutes, but I didn't go in. Sorry!
        claims:
          - {who: felix, place: toilet, at: "21:00", until: "21:17"}
          - {who: felix, place: corridor, at: "21:17", until: "21:19"}
        withdraws: [felix-toilet]
        confrontations:
          - with: [bow-tie]
            reaction: >-
              She was never going to tell Ana? Oh no. Oh no. So I didn't need to go to that door at
              all. Two weeks I've been lying awake, wishing that something would happen to her.

  # Round 4
  - statements:
      - gist: Wait! My wash started before nine
        text: >-
          Sorry, I can't think when I'm frightened. My machine was already locked and running when
          Gloria came for the coins. She was holding the sock! So how could it get inside?
        facts: [felix-started-early]
        claims:
          - {who: felix, place: shop, at: "20:45", told: before nine}
      - id: felix-saw-colours
        gist: Mine was not the only washing
        text: >-
          Before nine, Gloria checked all the washing, even Raven's. Bibi's was white. Mina had
          yellow football shirts. Raven's was black, and blue wouldn't show on black, would it?
          Sorry! Then they each kept their bags with them. And at ten, everything went straight back
          into the bags, so nobody saw it.
        facts: [yellow-seen, bags-kept]
        claims:
          - {who: felix, place: shop, at: "20:30", told: before nine}
        confrontations:
          - with: [bags]
            reaction: >-
              Oh. That isn't what I said, is it? Sorry! The colours have changed, or I have, and I
              never saw any rabbit. I only told you how it all looked before nine. I shouldn't have
              been looking.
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
