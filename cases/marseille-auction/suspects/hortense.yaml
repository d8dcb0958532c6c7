# yaml-language-server: $schema=../../schema/suspect.json
id: hortense
name: Hortense Abadie
short: Hortense
role: The expert
emoji: "🧐"
colour: "#8a5fb8"
portrait: >-
  Once a professor of art, 61. She tells the gang what is worth stealing, and corrects their
  grammar.
character: |-
  The university dismissed you over a small matter of some missing Greek coins. Papa gave you a second career, with better colleagues.

  You promised him five years ago that you would never touch another drop, and he promised that if you did, you were finished. You have also been valuing things a little low, and buying them yourself. You respected him enormously. Lucien is a rule book in a raincoat. Bruno is furniture. Zaza has no education and better taste than you. Nino has seen too many films.

  **To play her:** lecture. Be more upset by a wrong date than by a death.
deflections:
  - That is not a question. It is a noise.
  - I do not lecture on that subject.
  - Do some reading, and ask me again.
retorts:
  - Those two propositions are compatible. See me afterwards.
  - That is not a contradiction. It is merely two things.
  - I would give that a four out of twenty, for the handwriting.
answers:
  denial: I did not. And never with that bronze. One has standards.
  victim: >-
    I respected him enormously. He could not tell a Titian from a tea tray, and he patronised me
    about it.
  motive: >-
    He had the power to dismiss me, and I have been dismissed once. I do not recommend it. That is a
    motive, but a dull one.
  suspicion: >-
    The method lacks all refinement, which suggests Bruno. But it also lacks all planning, which
    suggests the boy.
  others:
    bruno: Furniture. Large, provincial, and of no particular period.
    lucien: A rule book in a raincoat. He once timed me looking at a Vermeer.
    nino: He has seen too many films, and none of them French.
    zaza: No education whatever, and better taste than I have. I find that hard to forgive.
  topics:
    - terms: [mask, animal, were you the fox, pig, owl, bear, rabbit]
      text: >-
        Nobody sees her own mask. It is the whole point, and the only philosophy that Papa ever
        produced.
    - terms: [bronze, weapon, how did he die]
      text: >-
        It stood in the passage, where anybody might pick it up. I had told Papa that it was not
        worth taking.
    - terms:
        [what did you see, what did you hear, see anything, see anyone, hear anything, notice, fox]
      text: >-
        I saw a Fox with a torch, through a glass door, at about 2:20. I heard nothing. Those masks
        cover the ears.
    - terms: [office, safe, last see, body]
      text: >-
        I last knew him for himself in the van. I never entered the office. There was nothing in it
        before 1950.
    - terms: [gallery, plan, layout]
      text: I was not given the gallery, which was an insult. Papa kept the only plan.
    - terms: [watchman]
      text: Bruno tied him up. I do not deal with staff.
    - terms: [living, job, expert, how long, join]
      text: >-
        I tell them what is worth stealing, and they bring back something else. It has been a second
        career.
    - terms: [paint, window, overalls]
      text: The window was wet. Lead white, badly applied. Ask Zaza, who does the laundry.
    - terms: [police, informer, telephone]
      text: I telephoned nobody. I know nobody who is awake at that hour and worth talking to.
    - about: radio
      terms: [news, radio, goat]
      text: The Goat. He would have liked that. And 2:20 agrees with my Fox, as I should expect.
    - about: masks
      terms: [bill, toy shop]
      text: >-
        Six animals, one of each. It is a simple matter of elimination, or would be, if anybody here
        told the truth.
    - about: rabbit
      terms: [rabbit, clock, alarm]
      text: I have never corrected a clock. I correct people.
    - about: catalogue
      terms: [catalogue, lot, Lot 41, mirror]
      text: >-
        Lot 41 will be some ballroom fitting. I do not concern myself with furniture. The catalogue
        is a month old.
    - about: log
      terms: [notebook, gold doorway, shoulder]
      text: >-
        It has no style at all, so I am inclined to believe it. I was never in the gallery, and
        cannot speak for its doors.
    - after: hortense-ring
      terms: [ring, emerald]
      text: >-
        It was in the Long Gallery, and it is not in the sacks. I have not got it. Emeralds make me
        look ill.
    - about: notes
      terms: [porter, notes, moved]
      text: >-
        So they moved Lot 41, and did not amend the catalogue. That is exactly the kind of thing
        that leads to error.
    - terms: [leave your room, downstairs, stay upstairs]
      text: >-
        I was given the porcelain. An expert must be free to follow her nose. I put it no higher.
    - terms: [seem, mood, behaviour]
      text: Papa was insufferably cheerful. He had some surprise in hand, and I distrust surprises.
    - after: nino-sums
      terms: [sums, cuff]
      text: >-
        I was estimating the night's takings. One may do arithmetic without having killed anybody.
    - after: bruno-hortense
      terms: [motive, valuation, worth double, expert]
      asks: [motive]
      text: >-
        Valuation is an art, and artists differ. Papa proposed to discuss it. I was not looking
        forward to the discussion.
    - after: bruno-stain
      terms: [promise, breath, stain]
      text: >-
        It is a pigment, of organic origin. I did make him a promise. I decline to give a date for
        either.
    - after: hortense-pig
      terms: [promise, red, stain, drunk, wine, drinking, mask, animal, pig]
      text: >-
        I was the Pig, and I drank the 1811. I have said so once, which is how often I say things.
rounds:
  # Round 1
  - star: true
    statements:
      - id: hortense-fox
        gist: I saw a Fox, through a glass door
        text: >-
          I was among the porcelain, of course, all the time. But at about 2:20 I happened to glance
          at a glass door, and there was a Fox, quite close, with a torch. It gave me a most
          unpleasant shock.
        claims:
          - {who: hortense, place: upstairs, at: "02:00", until: "02:30", untrue: lie}
        confrontations:
          - with: [bruno-stain]
            reaction: >-
              There is no red wine among the porcelain. I was downstairs, examining a lot that is
              sold by the bottle. The Fox was perfectly real. I mentioned Bruno's table so promptly
              because I wished you to smell somebody else.
            withdraws: [hortense-fox]
            claims:
              - {who: hortense, place: wine-room, at: "02:20"}
        why: >-
          I gave Papa my word that I would never drink again. I preferred being a suspect to being a
          disappointment.
      - id: hortense-bruno
        gist: Bruno quarrelled with Papa
        text: >-
          Last week Papa told him that he was no longer fit for the work. Bruno broke a table in
          half. I make no accusation. I merely ask what the table had done, and what was said.
        leads: [table]

  # Round 2
  - statements:
      - id: hortense-zaza
        gist: Zaza wanted a larger share
        text: >-
          She told Papa on Sunday that she would have half, "or step over your body to get it". The
          grammar was sound, for once. I have often wondered what she does with her money.
        leads: [share]
      - id: hortense-glass
        gist: Whoever saw the Fox is not the Fox
        text: >-
          It is elementary. The boy and I each reported a Fox before we knew that it mattered, so we
          may be excused. Which door was mine? An ordinary one, with the dark behind it. I cannot be
          expected to remember every door.
        confrontations:
          - with: [catalogue, hortense-catalogue, nino-owl, hortense-pig]
            reaction: >-
              My proof was unsound. I knew that the boy's Fox was stuffed, and I knew which door was
              mine. But two witnesses are better than one, and I was not going to stand alone beside
              that child's evidence. I have published on less.
            withdraws: [hortense-glass]
        why: >-
          It excused me, and it had the shape of a proof. One is seldom asked for more.

  # Round 3
  - statements:
      - id: hortense-catalogue
        gist: Here is the catalogue. Nino should see Lot 12
        text: >-
          It was printed last month, and it is full of errors. I draw the boy's attention to the
          second line. How low down did you say that your Fox was?
        clue: catalogue
      - id: hortense-ring
        gist: One piece is missing from the sacks
        text: >-
          I have counted twice, and there is no emerald ring. Somebody has kept it. You know Rule
          One: steal from the family, and Papa never speaks your name again. And no, Zaza, this is
          nothing like my coins.
        facts: [ring-missing]
        leads: [coins]
        confrontations:
          - with: [bruno-hortense, nino-sums, zaza-coins, coins]
            reaction: >-
              It is a little like my coins. I told Papa which ring it was, and I told him that it
              was worth half of what it is. I had meant to buy it from Madame afterwards. Somebody
              has stolen it before I could cheat her.
    secret:
      id: coins
      topic: The Greek Coins
      text: >-
        I did not steal them. I put them in the coffee machine, by mistake, after a long lunch. Four
        thousand years of history, for a cup of chicory. I let them call me a thief because it was
        so much less embarrassing.
      keywords:
        [coins, coin, Greek, university, dismissed, sacked, lost your job, professorship, fired,
        drachma]
      loose: [job, steal, museum, past]

  # Round 4
  - star: true
    statements:
      - id: hortense-pig
        gist: I was the Pig
        text: >-
          The 1811. One does not get a second chance. It was vinegar, and I finished it. The glass
          door was the wine room's, and my Fox was perfectly real: it went along the passage with
          the bronze, very fast, towards the office.
        withdraws: [hortense-fox]
        claims:
          - {who: hortense, place: wine-room, at: "02:10", until: "02:25", told: during the job}
        facts: [hortense-wine, hortense-saw]
      - id: hortense-checks
        gist: I can confirm the others
        text: >-
          I dislike unsupported claims. There is antique lace caught in Zaza's zip. Nino brought
          half a metre of telephone cord out with him. And anybody may smell my overalls. We three
          are disgraced, but we are not foxes.
        facts: [wine-stain, cord, lace]

  # Round 5
  - statements:
      - id: hortense-proof
        gist: I can find no flaw in it
        text: >-
          Lucien wrote down that Fox before any of us knew that it mattered, and then he tried to
          hide it. I believe him absolutely. And yet something is wrong, as it is with a very good
          fake. Or with Zaza's story of her four proposals.
        leads: [proposals]
        confrontations:
          - with: [notes, nino-papers, zaza-plan, catalogue, bruno-rabbit]
            reaction: >-
              Then there is a flaw, and I missed it. I did not read the furniture entries. I never
              do. I have been saying "it is elementary" since dawn, with the worst headache in
              France, and hoping that somebody else would think.
            withdraws: [hortense-proof]
        why: >-
          I had not done the reading, and I preferred being wrong to saying so.
    secret:
      id: fake
      topic: The Fakes
      text: >-
        The great Madonna that we stole in 1968 was a fake. I saw it at once. But Papa was so happy,
        and he hung it over his bed, so I bought it from him through a friend. It took all my
        savings. It is quite hideous.
      keywords:
        [fake, fakes, forgery, copy, genuine, worthless, counterfeit, forged, imitation, phoney]
      loose: [real, worth, value, wrong]
revelation:
  guilty: false
  text: |-
    **You are innocent.** You were the Pig, and the wine was not even good. The Fox that you saw was real: it went past the glass door, on its way to the office.

    You know that catalogue by heart. Was there not something in it that has been moved?
