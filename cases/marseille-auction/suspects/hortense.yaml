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

  You promised him five years ago that you would never touch another drop, and he promised that if you did, you were finished. You respected him enormously. Lucien is a rule book in a raincoat. Bruno is furniture. Zaza has no education and better taste than you. Nino has seen too many films.

  **To play her:** lecture. Be more upset by a wrong date than by a death.
deflections:
  - That is not a question. It is a noise.
  - I do not lecture on that subject.
  - Do some reading, and ask me again.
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
    secret:
      id: coins
      topic: The Greek Coins
      text: >-
        I did not steal them. I put them in the coffee machine, by mistake, after a long lunch. Four
        thousand years of history, for a cup of chicory. I let them call me a thief because it was
        so much less embarrassing.
      keywords: [coins, coin, Greek, university, dismissed, sacked, lost your job]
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
          - {who: hortense, place: wine-room, at: "02:10", until: "02:25"}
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
    secret:
      id: fake
      topic: The Fakes
      text: >-
        The great Madonna that we stole in 1968 was a fake. I saw it at once. But Papa was so happy,
        and he hung it over his bed, so I bought it from him through a friend. It took all my
        savings. It is quite hideous.
      keywords: [fake, fakes, forgery, copy, genuine, worthless, counterfeit]
      loose: [real, worth, value, wrong]
revelation:
  guilty: false
  text: |-
    **You are innocent.** You were the Pig, and the wine was not even good. The Fox that you saw was real: it went past the glass door, on its way to the office.

    You know that catalogue by heart. Was there not something in it that has been moved?
