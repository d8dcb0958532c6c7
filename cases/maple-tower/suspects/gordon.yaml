# yaml-language-server: $schema=../../schema/suspect.json
id: gordon
name: Gordon Pratt
short: Gordon
role: The chairman
emoji: "🔨"
colour: "#3f6fb5"
portrait: >-
  A retired tax inspector, 67, who lives with a cat and the building's rule book. He has read it to
  the cat.
character: |-
  You have chaired the Maple Tower Residents' Committee for nineteen years, and nobody else has ever wanted to. Without rules, people put glass in the paper bin.

  Walter was your oldest friend on the committee, though he never once spoke to the right item. Yolanda wants your job. Teo is a young person. Sasha calls you "Gordy". Anita does all the work, and you keep meaning to propose a vote of thanks.

  You take the dignity of your office very seriously. That is why nobody must learn how you chair the meetings.

  **To play him:** treat the murder as a badly run meeting. Call things out of order.
deflections:
  - That question is out of order.
  - I shall take that under Any Other Business.
  - Please submit it in writing, fourteen days in advance.
rounds:
  # Round 1
  - statements:
      - id: gordon-study
        gist: I was in my study, in the chair
        text: >-
          You all saw my bookshelves. I opened the meeting at 8:00 and closed it at 8:45. Walter did
          not ask permission to leave, so as far as I was concerned, he was present.
        claims:
          - {who: gordon, place: study, at: "20:00", until: "20:45", untrue: lie}
        why: A chairman must command respect. It is difficult to do that from behind a rubber duck.
      - id: gordon-scene
        gist: I have inspected the flat
        text: >-
          The caretaker let me look from the door. I made a list. I would add that Yolanda swore
          last month to "remove Walter from this committee, one way or another". It was about the
          election, which was perfectly in order.
        clue: flat
    secret:
      id: election
      topic: The Election
      text: >-
        I lost it. Two votes to three. But Walter was counting, and he saw my face, and he announced
        it the other way round. I have been an illegal chairman for eleven months. Nothing that we
        have decided about the bins is valid.
      keywords: [election, vote, votes, voting, ballot, elected, chairmanship]
      loose: [win, chair, count, job]

  # Round 2
  - statements:
      - id: gordon-backgrounds
        gist: False backgrounds are a breach of Rule 31
        text: >-
          I have checked the settings, as chairman, and the practice is widespread. My own
          bookshelves belong to the Library of Congress. I decline to say what was in front of them.
      - id: gordon-sasha
        gist: Walter could have ruined Sasha
        text: >-
          He took in all her parcels, and he had learned how to leave comments on her videos. Last
          week he wrote, "Lovely, dear, but where is all this furniture when I visit?" She deleted
          it in four seconds. He told me that he would try again.
        leads: [parcels]
    secret:
      id: water
      topic: The Hot Water
      text: >-
        Since my wife died I have taken four baths a day. It is the only room that never had her
        things in it. I put the bill under "Committee Premises", because I do all my committee work
        there. It is technically correct.
      keywords: [hot water, water bill, bill, boiler, accounts, expenses, heating]
      loose: [water, money, hot, pay]

  # Round 3
  - star: true
    statements:
      - id: gordon-bath
        gist: I chair the meetings from my bath
        text: >-
          In a collar and tie. I was on mute for the Bins, while the tap ran. I also pressed mute
          for the Lift, so that I could enjoy a private moment. I am confident that nobody heard it.
        withdraws: [gordon-study]
        claims:
          - {who: gordon, place: bath, at: "20:00", until: "20:45"}
        facts: [gordon-muted-bins, gordon-bath]
      - id: gordon-teo
        gist: I muted Teo myself, for the Pigeons
        text: >-
          I have that power. He was breathing in a sarcastic manner. I have written to the video
          company for a full report. Meanwhile, I should like to know why Yolanda has been buying
          forty kilos of bird seed.
        leads: [colonel]
        facts: [teo-muted-pigeons]

  # Round 4
  - statements:
      - id: gordon-picture
        gist: I have a picture of the Lift
        text: >-
          I take one as each item begins, for the archive. There is a pigeon standing on Yolanda's
          head, so I accept the roof. The rest is as always: Teo's pizza box, Sasha's candle,
          Anita's mother and her bananas. No, Sasha, I will not discuss the piano.
        facts: [pigeon-seen]
      - id: gordon-fees
        gist: I must correct the record on fees
        text: >-
          It has been suggested that everybody here is in debt. That is untrue. Teo and Sasha are in
          debt. Yolanda pays in coins, and Anita, who has had no salary for six years, pays promptly
          out of her mother's pension.
        facts: [lives-on-pension]
    secret:
      id: piano
      topic: The Piano
      text: >-
        It was Margaret's. It went down there in breach of Rule 12, and I have sent myself two
        warnings. Walter used to go and play it, very badly, on her birthday. He thought that I did
        not know. The sound comes up the pipes.
      keywords: [piano, wife, music, widower, instrument, Margaret]
      loose: [play, basement, sing, song]

  # Round 5
  - statements:
      - id: gordon-log
        gist: The company has sent a report
        text: >-
          It is addressed to the chairman. It is nine pages long, and eight of them ask how I would
          rate my experience. I do not understand the ninth. There must be an error.
        clue: log
      - id: gordon-order
        gist: For the record, I heard him distinctly
        text: >-
          Walter spoke on the Bins and on the Pigeons. We all heard him, and we all heard that
          wretched alarm, as we do every month. Sound does not come from nowhere.
        facts: [walter-spoke]
    secret:
      id: duck
      topic: The Duck
      text: >-
        His name is Vice-Chairman. When the vote is tied, I consult him. He has decided eleven
        matters so far, including the new carpet, and I have had fewer complaints about his
        decisions than about mine.
      keywords: [duck, rubber duck, squeak, squeaked, bath toy, toy]
      loose: [bath, rubber, yellow, noise]
revelation:
  guilty: false
  text: |-
    **You are innocent.** You were in the bath, in a collar and tie, and during the Lift the whole committee heard you sing.

    It was very quiet while you sang, wasn't it? You had never known a meeting so peaceful. Something was missing.
