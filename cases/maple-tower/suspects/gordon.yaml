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
retorts:
  - Those two items are entirely consistent. Motion denied.
  - I see no conflict, and I was a tax inspector.
  - That is not a point of order. It is barely a point.
answers:
  denial: I did not. It would be a breach of Rule 4, Nuisance to Neighbours.
  victim: >-
    My oldest friend on the committee. In nineteen years he never once spoke to the right item. I
    have sometimes had to go and lie down.
  motive: >-
    I gain nothing but a vacancy. If Walter knew anything to my discredit, it was never properly
    tabled.
  suspicion: The chair is neutral. It was Teo or Yolanda.
  others:
    anita: >-
      Invaluable. I keep meaning to propose a vote of thanks. She does sigh, and her commas are
      excessive.
    teo: A young person. I have a file.
    sasha: She calls me "Gordy". She has blocked the lobby with cardboard on sixty-one occasions.
    yolanda: She wants my job. She would have us all up at six, doing drill by the bins.
  topics:
    - terms: [award, weapon, Good Neighbour, hit]
      text: I presented that award myself. It is solid glass. I queried the cost at the time.
    - terms: [alarm, beep, battery, smoke]
      text: I have sent him nine notices. One heard it at every meeting. He said, "What beep?"
    - terms: [key, ninth floor, door]
      text: >-
        Every member holds a key to the ninth floor, under Rule 8. I have not used mine since
        Monday.
    - terms: [mute, microphone, sound]
      text: >-
        The chairman mutes himself when he sees fit. I shall account for it under the proper item.
    - terms: [laptop, camera]
      text: His camera has never worked. I have always taken it as a black square of assent.
    - terms: [meeting, agenda, committee, items]
      text: >-
        Bins, Pigeons, Lift, Roof, and Walter's item. We finished on time. Apart from the death, it
        was one of our better ones.
    - terms: [lift, third item, during the lift]
      text: >-
        Yolanda's report on the Lift took eleven minutes. I did not follow it closely. Nobody could
        have.
    - terms:
        [what did you see, what did you hear, see anything, hear anything, notice, unusual,
        see anyone]
      text: >-
        I heard Walter on the first two items, and not afterwards. I assumed that he was at last
        paying attention.
    - terms: [last see, last saw, visit]
      text: In person, on Monday, on a matter of business. I did not stay for tea.
    - terms: [job, work, living, chairman, how long]
      text: Nineteen years in the chair. Before that I inspected taxes, and was less disliked.
    - terms: [pigeons, birds]
      text: I have no policy on pigeons. They do not pay fees, and are outside my powers.
    - terms: [background, photo, screen]
      text: What appears behind the chairman is a matter for the chairman.
    - after: anita-home
      terms: [wet hair, clean shirt]
      text: A man may wash. There is no rule against it. I would know.
    - about: minutes
      terms: [minutes, no beeps, beeping stop, sang, singing]
      text: >-
        I do not accept "Somebody sang". The beeps I cannot account for. I have never known them to
        stop.
    - about: flat
      terms: [card, envelope, tie]
      text: >-
        "Something about each of you." It was not on the agenda in that form. I did not take the
        envelope.
    - after: yolanda-gordon
      terms: [motive]
      asks: [motive]
      text: >-
        He had found a small irregularity, and he was going to be nice about it. You cannot imagine
        how that feels.
    - after: anita-mother
      terms: [mother, wheelchair]
      text: >-
        Anita's mother is in good standing. I see her on the screen each month. She never
        interrupts.
    - after: teo-perfume
      terms: [two cups, two chairs, girlfriend]
      text: >-
        Two cups? No guest was ever entered in the book. It was not I. I have other arrangements on
        meeting nights.
    - after: yolanda-stairs
      terms: [stairs, chute, rubbish]
      text: I did not use the stairs at 8:47. I was not in a condition to be seen on them.
    - about: log
      terms: [report, log, no sound, sound received]
      text: >-
        Walter is not on the list. But I have recorded him as voting. This could invalidate the
        carpet.
    - terms: [in Walter's flat, go to his flat, inside 9C, upstairs]
      text: >-
        I did not set foot in 9C during the meeting. A chairman does not leave the chair, wherever
        he has put it.
    - after: yolanda-song
      terms: [singing, sang, song, splashes]
      text: I was under the impression that it was a private moment. It is a song about resilience.
    - after: sasha-green
      terms: [green, square, lights up, steamed]
      text: >-
        My square is not steamed up. It is in soft focus. I do not study the other members' squares.
    - about: envelope
      terms: [envelope, item 5, recount, surprise, motive]
      asks: [motive]
      text: >-
        A recount. To stop me worrying! It would have finished me. I had not seen that paper, and I
        should like that recorded twice.
    - terms: [found the body, touch the body, who found, how did he die]
      text: >-
        The caretaker found him, at 8:50, struck from behind. I viewed the matter from the doorway.
    - terms: [seem, mood, behaviour]
      text: >-
        He was excitable. He had put down an item of his own, for the first time in nineteen years.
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
        confrontations:
          - with: [anita-home, minutes, gordon-backgrounds, water, yolanda-song]
            reaction: >-
              I wish to amend the record. The chair was not in a chair. I was in another room of my
              own flat, which is tiled. I have been voting with a wet hand for some years, and I
              shall take no further questions.
            withdraws: [gordon-study]
            claims:
              - {who: gordon, place: bath, at: "20:00", until: "20:45"}
        why: A chairman must command respect. It is difficult to do that from behind a rubber duck.
      - id: gordon-scene
        gist: I have inspected the flat
        text: >-
          The caretaker let me look from the door. I made a list. I would add that Yolanda swore
          last month to "remove Walter from this committee, one way or another". It was about the
          election, which was perfectly in order.
        clue: flat
        confrontations:
          - with: [election, envelope]
            reaction: >-
              "Perfectly in order" was a drafting error. Walter knew it, and he could have mentioned
              it at any time. He used to wink at me when I called a vote. I have lain awake, wishing
              that he would lose his memory.
    secret:
      id: election
      topic: The Election
      text: >-
        I lost it. Two votes to three. But Walter was counting, and he saw my face, and he announced
        it the other way round. I have been an illegal chairman for eleven months. Nothing that we
        have decided about the bins is valid.
      keywords:
        [election, vote, votes, voting, ballot, elected, chairmanship, rigged, recount, re-elected]
      loose: [win, chair, count, job, lose]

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
      keywords:
        [hot water, water bill, bill, boiler, accounts, expenses, heating, utility bill, embezzle,
        water charges]
      loose: [water, money, hot, pay, baths]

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
        confrontations:
          - with: [yolanda-song, minutes, log]
            reaction: >-
              Not on mute? The whole song? I pressed something. It must have been the soap. I do the
              high part as well, you know. And I changed the words, to be about Yolanda.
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
        claims:
          - {who: yolanda, place: roof, at: "20:25", told: during the Lift}
      - id: gordon-fees
        gist: I must correct the record on fees
        text: >-
          It has been suggested that everybody here is in debt. That is untrue. Teo and Sasha are in
          debt. Yolanda pays in coins, and Anita, who has had no salary for six years, pays promptly
          out of her mother's pension.
        facts: [lives-on-pension]
        confrontations:
          - with: [yolanda-gordon, water]
            reaction: >-
              Very well. If one counts hot water, the largest debtor in the building is the
              chairman. Walter gave me until the end of the month. I called him a sneak, and I had
              him fined for his doormat.
    secret:
      id: piano
      topic: The Piano
      text: >-
        It was Margaret's. It went down there in breach of Rule 12, and I have sent myself two
        warnings. Walter used to go and play it, very badly, on her birthday. He thought that I did
        not know. The sound comes up the pipes.
      keywords: [piano, wife, music, widower, instrument, Margaret, pianist, keyboard, late wife]
      loose: [play, basement, sing, song, tune]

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
          wretched alarm, as we do every month.
        facts: [walter-spoke]
        confrontations:
          - with: [sasha-green, log, teo-laptop]
            reaction: >-
              I heard him. I did! But I concede that I cannot have heard his laptop. I put "Walter's
              square lit up" in eleven sets of notes, and I never once looked. I had steam on my
              glasses.
    secret:
      id: duck
      topic: The Duck
      text: >-
        His name is Vice-Chairman. When the vote is tied, I consult him. He has decided eleven
        matters so far, including the new carpet, and I have had fewer complaints about his
        decisions than about mine.
      keywords: [duck, rubber duck, squeak, squeaked, bath toy, toy, duckling, ducky, quack]
      loose: [bath, rubber, yellow, noise, squeaky]
revelation:
  guilty: false
  text: |-
    **You are innocent.** You were in the bath, in a collar and tie, and during the Lift the whole committee heard you sing.

    It was very quiet while you sang, wasn't it? You had never known a meeting so peaceful. Something was missing.
