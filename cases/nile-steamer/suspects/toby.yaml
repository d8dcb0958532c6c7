# yaml-language-server: $schema=../../schema/suspect.json
id: toby
name: Toby Scaife
short: Toby
role: The nephew
emoji: "🎾"
colour: "#7cb342"
portrait: >-
  Sir Lionel's nephew and unpaid secretary has been tried in the Army, the City and a rubber
  plantation, and returned by all three. At twenty-six he carries the papers, winds the watch and
  is shouted at. He is generally thought too silly to be dangerous. This morning he is wearing
  tennis clothes and sneezing.
character: |-
  You mean well at the top of your voice. Start sentences without knowing how they end, and apologise to furniture.

  Uncle Lionel took you in at seven and has presented the bill daily ever since. Yesterday he found out what you had done with his signature, and promised you prison and not a penny, both to be arranged at Aswan. As long as he died before the boat got there, you would have everything. You noticed that at once, and you did not stop noticing it all through dinner. People forget that you were rather a good shot in the Army.

  You have decided to say that you were in bed all night. In fact you made a desperate plan, and when it went wrong you could see only one thing left to do. At half past one you were out of bed, a few feet from him, with nobody to vouch for you.

  You owe Idris a great deal. Wedad terrifies you. Hoda looks at you as if you were in a jar. Fawzi borrows your cigarettes, and you have called him a sponge.
deflections:
  - I say, is that one of those trick questions?
  - Awfully sorry. Mind's a perfect blank. It often is.
  - Uncle generally told me what I thought about that.
  - Could you ask an easier one first, to warm me up?
  - Ah. Yes. No. Which is the one that means no?
  - Hold on, I'm going to sneeze. No, it's gone. So has the question.
rounds:
  - statements:
      - gist: I heard him stop snoring
        text: >-
          I was in bed from eleven onwards, bone dry and minding my own business. One could hear
          Uncle all down the corridor. At half past one there was an extra loud bang and he left
          off. I thought the wedding had made him turn over. I was rather grateful.
        facts: [shot-time-toby]
        claims:
          - {who: toby, place: toby-cabin, at: "23:00", until: "06:30", untrue: lie}
          - {who: victim, place: owner-cabin, at: "01:30"}
      - gist: Wedad did say she would do it
        text: >-
          One hates to sneak. But Uncle made some remark about dates, and how long Wedad had been
          thirty-nine, and she pulled out the pistol and said "One day, Lionel." Then she put it
          back in her bag and had the caramel pudding.
        facts: [pistol-shown]
        leads: [wedad-age]
    secret:
      id: toby-cheque
      topic: The forged cheque
      text: >-
        I did Uncle's signature on a cheque for two hundred pounds. I sign all his letters, so it
        hardly felt like crime. He only spotted it because I had put "With best wishes" on the
        back. He said he would hand me to the police at Aswan, and he looked happier than I have
        ever seen him.
      keywords: [cheque, forged, forgery, forge, chequebook, checkbook, bank draft, counterfeit,
        fraud, wallet]
      loose: [check, signature, bank]

  - statements:
      - gist: Anybody could have got at that handbag
        text: >-
          It sat on the piano all evening like a cat. I have had a word with the steward, who
          notices everything on account of the tips, and it turns out that we all come out of it
          badly. Me included. I hadn't thought of that when I asked him.
        clue: steward
      - gist: Idris never once smiled at Uncle
        text: >-
          Well, nobody did. But Idris has worn that black armband for three years, ever since
          something happened to his brother on one of our boats. Uncle had me file it under
          Sundries. I shouldn't care to be looked at the way Idris looked at him.
        leads: [idris-brother]
      - gist: Fawzi said something rather strong about catfish
        text: >-
          I was lugging Hoda's instrument bag to her cabin before dinner, when Fawzi came out of
          Uncle's and said he would see him fed to them. In slices. And a chap who was ashore
          could have borrowed a rowing boat, couldn't he? A stoutish one.
    secret:
      id: toby-will
      topic: The new will
      text: >-
        The solicitor was bringing a new will for Uncle to sign at Aswan. Everything was to go to
        a society for the suppression of something. I was to get his second-best umbrella, on
        loan. I typed the telegram myself, so I knew that I had until Friday. It does look bad,
        doesn't it?
      keywords: [new will, solicitor, inheritance, inherit, disinherited, heir, lawyer,
        testament, cut off, attorney]
      loose: [will, telegram, estate, wire, fortune]

  - statements:
      - gist: I stepped out on to the quay and it wasn't there
        text: >-
          All right, I was doing a bunk. My window had been over the quay all evening. I felt some
          bumps, but blamed the whisky. At a quarter to one I opened the shutter, put on my hat
          and strode out into the Nile. Idris landed me with a boathook and swore me to secrecy.
        facts: [toby-fell]
        claims:
          - {who: toby, place: river, at: "00:45"}
      - gist: Idris had a letter from Uncle yesterday
        text: >-
          The long envelope, too. I have seen strong men get the long envelope and go and sit in a
          cupboard. Idris just read it, folded it very small, and went and looked at his engine
          for an hour, the way one looks at an old dog.
        leads: [idris-dismissal]
      - gist: I should like to stop being the favourite
        text: >-
          I know I get the money. But I ask you, as people who have met me: if I had planned a
          murder, would it have worked? Wedad learns whole operas. Fawzi can carve a goose. Pick
          on somebody with a gift for detail.
    secret:
      id: toby-elopement
      topic: His elopement
      text: >-
        I was going for the night train, to marry Miss Samira Boulos of the Luxor telephone
        exchange. We have been courting for a year, three minutes at a time. I have only seen her
        twice, but she is the one person who has ever said "Go ahead, please" when I started
        talking.
      keywords: [elopement, elope, timetable, railway, night train, girlfriend, sweetheart,
        samira, running away, doing a bunk, fiancee, time table]
      loose: [train, girl, marry, love, escape]

  - statements:
      - gist: Yes, I knew where Uncle's window was
        text: >-
          Idris explained it all while he was wringing me out. I was still behind the funnel in a
          blanket at one, when Hoda turned up, and I heard him explain it again to her. She got it
          first go. I went to my cabin at ten past and had a good hard think about Friday.
        facts: [toby-knew, hoda-overheard]
        claims:
          - {who: toby, place: deck, at: "00:50", until: "01:05"}
          - {who: hoda, place: quay, at: "01:00"}
          - {who: toby, place: toby-cabin, at: "01:10"}
      - gist: Uncle had a way of humming at Wedad
        text: >-
          Whenever she got above herself he would hum that famous record of hers, up to the top
          note, and stop. And she would go quiet. Wedad! I have seen her shout down a steam
          whistle. It must have been something pretty frightful.
        leads: [wedad-record]
    secret:
      id: toby-cashbox
      topic: The cash box
      text: >-
        I took Uncle's cash box with me. Three hundred in notes and a stone of best Sheffield
        iron, strapped to my chest, which is why I went down so promptly. Idris had to cut it
        loose. It is the first money I ever got hold of by my own efforts and I had it for about
        four seconds.
      keywords: [cash box, cashbox, strongbox, money box, something square, square thing,
        petty cash, drag the river, lockbox]
      loose: [box, cash, square, sank, trunk room]

  - star: true
    statements:
      - gist: I have found Uncle's black book
        text: >-
          He kept a page on everyone, for reading in bed. I can't follow the figures, but I
          thought it fairest to read out all five of us and let everybody be upset together.
          Wedad, you may want to sit down. Fawzi, you already are.
        clue: black-book
      - gist: I was a bit nearer than I made out
        text: >-
          When I said I heard Uncle stop snoring, I may have given the impression that I was in
          bed. I'd got up again at twenty past one. With the bunk off, there seemed only one way
          out, and I wanted it over before my nerve went. I'd rather not say any more. He did look
          after me, you know.
      - gist: Wedad couldn't have bought herself out
        text: >-
          Uncle did look into taking her house on Roda Island instead of the ten seasons. But it
          turned out she'd sold it eleven years ago and only has it for life. So she was stuck
          with him for good, like me. One does get to feel there's only the one door.
        facts: [roda-house]
    secret:
      id: toby-widows
      topic: The widows of Esna
      text: >-
        Uncle had forty widows in Esna paying him interest. I have been losing their accounts, one
        a week, out of the window. Everybody puts it down to my being an ass, so nobody checks. It
        is the only job I have ever been good at, and I did so want to get to the end of the
        alphabet.
      keywords: [widows, esna, lost accounts, inky thumb, bookkeeping, debtors, cooking the books,
        ledgers, charity]
      loose: [accounts, ink, bless, thumb]
revelation:
  guilty: false
  text: |-
    **You are innocent.** At half past one you were on the mat outside your uncle's door, trying to knock, so that you could own up about the cash box and give notice. You heard him stop snoring, thought that he had woken, and fled, which is going to bother you for some time.

    You now own nine steamers and everybody's debts, and you have some ideas about both. First, though, there is a murderer at this table. You have a feeling that you read out something important a few minutes ago, quite by accident. Try to remember what it was, and accuse somebody.
