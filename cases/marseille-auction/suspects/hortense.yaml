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
  - I shall not be taking that question. Try another.
  - I do not lecture on that subject.
  - That is outside my field. Ask me something else.
  - I decline to answer. You may put that in a footnote.
retorts:
  - Those two propositions are compatible. See me afterwards.
  - That is not a contradiction. It is merely two things.
  - I would give that a four out of twenty, for the handwriting.
answers:
  denial: >-
    I did not. Happily I saw somebody else about at that very minute, and said so before anybody
    asked.
  victim: >-
    He took me in when nobody would, and he mentioned it at every lunch. One can be grateful for
    about three years. After that it is like a stone in the shoe.
  motive: >-
    He could have finished me with a sentence, and I am too old for a third career. But I did not
    exchange one word with him after the van. Not one word.
  suspicion: >-
    I should hate to say. I did think of Bruno, but that was snobbery, and I take it back.
  others:
    bruno: Furniture. Large, provincial, and of no particular period.
    lucien: >-
      A rule book in a raincoat. He once returned a postcard of mine, with the postage corrected.
    nino: He has seen too many films, and none of them French.
    zaza: No education whatever, and better taste than I have. I find that hard to forgive.
  topics:
    - terms:
        [mask, animal, were you the fox, were you the pig, were you the owl, were you the bear,
        stove]
      until: [hortense-pig]
      text: >-
        Nobody sees her own mask. It is the whole point, and the only philosophy that Papa ever
        produced.
    - terms: [bronze, weapon, how did he die]
      text: >-
        Four kilos, and rather cold to the touch. I should imagine. It is all in the catalogue, or
        ought to be.
    - asks: [noticed]
      terms: [fox, what time]
      text: >-
        A Fox with a torch, at about 2:20, when I looked at a glass door. We were quite close. I
        heard nothing. Those masks cover the ears.
    - asks: [last-seen]
      terms: [office, safe, body, found him]
      text: >-
        In the van. He said that we must have a little chat afterwards. About nothing in particular,
        I am sure.
    - terms: [gallery, plan, layout]
      text: I was not given the gallery, which was an insult. Papa kept the only plan.
    - terms: [watchman]
      text: Bruno tied him up. I do not deal with staff.
    - terms: [for a living, your job, expert, how long, join, professor]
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
      terms: [catalogue, lot, Lot 41, mirror, Venetian]
      text: >-
        Lot 41 is "from a ballroom", and the cataloguer has omitted the noun. I never saw it, and I
        do not concern myself with furniture.
    - about: log
      until: [hortense-proof-crack]
      terms: [notebook, gold doorway, shoulder]
      text: >-
        I was never in the gallery, and cannot speak for its doors. But Lucien's note has no style
        at all, so I am inclined to believe it.
    - about: hortense-ring
      terms: [ring, emerald]
      text: >-
        The ring was in the Long Gallery, and it is not in the sacks. I have not got it. Emeralds
        make me look ill.
    - about: notes
      terms: [porter, notes, moved, Lot 41, mirror, Venetian, Venetian mirror]
      text: >-
        The porter says that Lot 41 went from the dress room to the end wall of the Long Gallery,
        yesterday. Gold frame, three metres, Venetian. I never saw it, and I do not attribute what I
        have not seen.
    - terms: [leave your room, downstairs, stay upstairs]
      until: [hortense-fox-crack, hortense-pig]
      text: >-
        I was given the porcelain, and it was delightful. Do you know Sèvres at all? You must let me
        show you one day.
    - terms: [seem, mood, behaviour]
      text: Papa was insufferably cheerful. He had some surprise in hand, and I distrust surprises.
    - about: nino-sums
      terms: [sums, cuff, adding up]
      until: [hortense-ring-crack]
      text: >-
        I was estimating the night's takings. One may do arithmetic without having killed anybody.
    - about: bruno-hortense
      asks: [motive]
      terms:
        [valuation, worth double, expert, cheat, cheating, undervalue, undervaluing, pocketing,
        pocket the difference, pricing low]
      text: >-
        "Cheating" is a large word. My valuations were a little low, and experts differ. Papa
        proposed to discuss it, and I am sure that we should have agreed.
    - about: bruno-stain
      terms: [promise, breath, stain, red]
      until: [hortense-pig]
      text: >-
        The red is a pigment, of organic origin. I did make him a promise. I decline to give a date
        for either.
    - about: hortense-pig
      terms:
        [promise, red, stain, drunk, wine, drinking, mask, animal, pig, were you the fox,
        really the pig]
      text: >-
        I was the Pig, and I drank the 1811. I have said so once, which is how often I say things.
    - asks: [witness]
      until: [hortense-glass-crack]
      text: >-
        I hardly need a witness. I am one. I saw the Fox.
    - asks: [evening]
      text: >-
        Before the job I read the catalogue, with a red pencil. Since then I have been counting the
        sacks, and wishing that people would speak more softly.
    - asks: [hiding]
      until: [hortense-pig]
      text: >-
        Nothing at all. I fold my arms because it is chilly. Are you quite warm enough yourself,
        Madame?
    - terms: [rules, what are the rules]
      text: >-
        No talking, no telephones, no stealing from one another. It is a convent, with worse hours.
    - terms: [Madame, widow Vidal, harbour, fish shop]
      text: >-
        Madame sells what we steal, and drowns what she cannot sell. I have always admired her
        clarity.
    - about: hortense-fox
      terms:
        [glass door, porcelain, which door, slip out, slip away, sneak out, sneak off, really see a
        fox, dark behind, behind the door]
      text: >-
        I did see a Fox, at about 2:20, quite close, beyond a glass door. It was dark there, but for
        its torch. I do not recall which door. I was among the porcelain throughout.
    - about: hortense-bruno
      terms: [table]
      text: >-
        Papa told Bruno that he was unfit, and the table was in two pieces directly afterwards. It
        was only pine, thank heaven.
    - about: zaza-clothes
      terms: [buttons]
      text: I lost two buttons to that window. It was designed for a thinner scholar.
    - about: hortense-zaza
      terms: [step over]
      text: >-
        "Half, or I step over your body." On Sunday, over the cheese. I heard it perfectly. I expect
        that it was only high spirits.
    - about: hortense-glass
      terms: [elementary]
      text: >-
        One cannot see one's own face. I saw the Fox, therefore I was not the Fox. It is the only
        cheerful syllogism that I know.
    - about: zaza-receipt
      terms: [Rembrandt, dentist]
      text: It was a Rembrandt. The dentist now has a very good copy, and has never been happier.
    - about: hortense-catalogue
      terms: [Lot 12, stuffed]
      text: >-
        Lot 12 is a stuffed fox, on the stairs. That is what the boy outstared. Mine had a torch,
        which they seldom do.
    - about: zaza-coins
      text: Zaza has the story of my dismissal from a waiter. It is inaccurate in every footnote.
    - about: coins
      terms: [coins]
      text: >-
        The coins went into a coffee machine. I have nothing to add, except that it gave me no
        change.
    - after: hortense-pig
      asks: [noticed]
      terms: [which way, direction, come from, fox]
      text: >-
        My Fox passed the wine room at about 2:20, with the bronze, going towards the office. I did
        not see where it began. I was looking through a bottle.
    - about: hortense-checks
      terms: [lace, cord]
      text: >-
        Lace in Zaza's zip, cord on Nino's foot, and wine on me. I examined all three. It is the
        best provenance that I have seen this year.
    - about: hortense-proof
      terms: [flaw]
      text: >-
        The note was written before it mattered, so I believe it. And yet it itches. I cannot tell
        you where.
    - about: zaza-papa
      terms: [wedding]
      text: A wedding? Not mine. I was asked once, by a man who said "less" for "fewer".
    - about: fake
      terms: [Madonna]
      text: >-
        The Madonna is in my bathroom, facing the wall. He never knew. Kindly do not tell Madame.
    - after: zaza-shoulder
      until: [hortense-proof-crack]
      terms: [shoulder]
      text: >-
        I saw no shoulder myself; my Fox went by too fast. The left shoulder is Lucien's note, and
        Zaza's laundry. I merely cite them.
    - after: bruno-rabbit
      terms: [two rabbits]
      text: Two Rabbits, and one on the bill. One of them is a copy. I should need better light.
    - after: zaza-plan
      terms: [pale patch]
      text: >-
        A pale patch means that something hung there for years, and has gone. That is first-year
        work.
    - terms: [ring anyone, ring anybody, call anyone, phone anyone]
      text: I telephoned nobody. Everybody that I wish to speak to died before 1700.
    - terms: [which room, your room, room were you given]
      text: I was given the porcelain, upstairs. Four hundred shepherdesses.
    - terms:
        [how tall, height, how big, describe the fox, recognise, who was the fox, who the fox was,
        think the fox was, fox have been, fox was Bruno, fox was Lucien]
      text: >-
        My Fox could have been anybody. In those overalls everybody is the same shape, that of a
        boiler. I could not tell you its height, or its sex.
    - until: [hortense-pig]
      terms: [drinking, drunk, drink, sober, wine, wine room, the bottle, sips]
      text: >-
        Wine? I gave up drink five years ago. It is a matter of record, and a very dull one. I do
        not propose to bring the record up to date.
    - after: hortense-pig
      terms: [drinking, drunk, drink, sober]
      text: I drank one bottle, of 1811. I was not so drunk as to invent a Fox.
    - terms: [ruin you, sworn, your word]
      until: [hortense-pig]
      text: >-
        Papa and I had a small understanding, about my health. He was always so thoughtful.
    - terms: [swap, swapped masks, change masks, exchange, tell apart, by touch]
      text: The masks are identical to the touch. Mass production has that single virtue.
    - terms: [torch, torches]
      text: We each had a torch. It is no way to look at a glaze.
    - terms: [blood]
      text: >-
        There is no blood on me. I have examined the question, and I do not invite a second opinion.
    - terms: [cry out, scream, hear a noise, hear the blow]
      text: I heard nothing. Those masks cover the ears, which is why I have never objected to them.
    - terms: [safe open, in the safe]
      text: I did not look into the safe. It was Papa's department, and I was looking at Papa.
    - after: log
      terms: [your fox have paint, paint on its shoulder, fox have paint]
      text: I did not see my Fox's shoulders. I was attending to its hands, and to my own composure.
    - after: hortense-ring
      terms: [worth, how much, value of the ring]
      text: The emerald would buy a small house. Or a large one, at my valuation.
    - after: notes
      terms: [sheet, under the sheet]
      text: >-
        A dust sheet, over Lot 41, that would not stay on. What was under it, the porter does not
        say. Nobody in that house can finish a sentence.
    - terms: [how old are you, your age, about yourself, who are you]
      text: Professor Abadie. I am sixty-one, in original condition, with some restoration.
    - terms: [in love, lover, affair, romance, married]
      text: I was once attached to a Byzantinist. It declined and fell.
    - terms: [fingerprints, gloves]
      text: >-
        We wore gloves. I have always worn gloves. It is the one habit that both my careers require.
    - terms: [prison, jail, arrested]
      text: I have never been to prison. I have sat on faculty committees.
    - terms: [lose something, lost anything]
      text: I have lost two buttons and an employer. It has been an expensive night.
    - terms: [carrying, holding, in its hand]
      until: [hortense-pig]
      text: >-
        My Fox had a torch. As to its other hand, I should prefer to check my recollection first.
    - after: hortense-pig
      terms: [carrying, holding, in its hand]
      text: >-
        It had a torch in one hand and the bronze in the other. It was carrying Justice upside down.
    - after: nino-fox
      terms: [Nino's fox, Nino lying, Nino be lying, the boy's fox]
      until: [catalogue]
      text: The boy believes that he saw a fox. He has not the education to invent one.
    - after: catalogue
      terms: [Nino's fox, Nino lying, Nino be lying, the boy's fox]
      text: The boy saw Lot 12. He was not lying. He was merely outwitted by sawdust.
    - after: hortense-ring
      terms: [who took the ring, who has the ring, stole the ring]
      text: I do not know who took the ring. It was in the Long Gallery, and all of us have pockets.
    - after: hortense-proof
      terms: [wrong with, Lucien's note]
      until: [hortense-proof-crack]
      text: >-
        I cannot say what is wrong with Lucien's note. Every word is honest, I am sure. That is what
        makes my teeth itch.
    - about: hortense-fox-crack
      until: [hortense-pig]
      terms: [downstairs, leave your room, stay upstairs, porcelain, glass door, outing]
      text: >-
        I was downstairs at 2:20, for a little while, and I did see a Fox through a glass door. I
        had gone to look at one of the lots. It hardly matters which.
    - about: hortense-glass-crack
      until: [hortense-pig]
      terms: [which door, unsound, elementary, steady]
      text: >-
        Seeing a fox proves less than I said, as the boy has shown. I do know which door it was, and
        I should like a moment before I cite it.
    - about: hortense-ring-crack
      terms: [low figure, ring, emerald, sums, cuff]
      text: >-
        I valued the ring low, as I have one or two things. I did not take it. It was in the Long
        Gallery, and it is not in the sacks.
    - about: hortense-proof-crack
      terms: [flaw, wrong with, Lucien's note, notebook, shoulder]
      text: >-
        There is a flaw in the case against Bruno, and I no longer rely on Lucien's note. What
        follows from that is for the examiners. I have a headache.
    - after: hortense-pig
      terms: [leave your room, downstairs, stay upstairs, porcelain, glass door, which door]
      text: >-
        I left the porcelain for the wine room, and its door is the glass one. I was there for about
        a quarter of an hour. One loses track, with a good year.
    - about: bruno-stain
      after: hortense-pig
      terms: [breath, stain, ruin you, sworn, your word]
      text: >-
        The red is the 1811, as Bruno's nose told him. I had promised Papa never again. I am sure
        that he would have made allowances.
    - after: hortense-pig
      asks: [hiding]
      text: Only the wine, and you have had that. The rest is footnotes.
    - after: hortense-glass-crack
      until: [hortense-pig]
      asks: [witness]
      text: >-
        Nobody was with me. I did see a Fox, though I have stopped offering it as a certificate.
    - after: hortense-pig
      asks: [witness]
      text: Nobody was with me, but Zaza saw a Pig drinking, and you may smell my overalls.
    - terms: [which way, direction, fox going, fox heading]
      after: hortense-fox
      until: [hortense-pig]
      text: >-
        To give you a direction I should have to say where I stood, and I am not ready to.
    - terms: [your own reflection, your reflection, see yourself, saw yourself]
      after: hortense-fox
      text: >-
        My own reflection? I think that I should know my own bearing. I saw a Fox, and I stand by
        the attribution.
    - terms: [who else read, read the catalogue, who knew about the ring, who had the catalogue]
      after: catalogue
      text: >-
        I read the catalogue, and told Papa what was worth having. The ring was on the list.
        Whether the others can read, I have never asked.
    - terms: [fox come back, fox return, fox see you, fox notice you, see it again]
      after: hortense-pig
      text: >-
        I did not see it return, and I do not think that it saw me. I had gone back to the bottle.
    - after: log
      terms:
        [paint on your fox, your fox's shoulder, shoulder had paint, which shoulder, see which
        shoulder]
      text: >-
        I did not see my Fox's shoulders. The paint is Lucien's observation, and not mine.
    - terms:
        [swap left and right, left and right, reverse, Lucien see himself, saw himself,
        seen a reflection]
      after: notes
      text: >-
        A mirror exchanges left and right, as any engraver knows. What Lucien was looking at, I
        cannot attribute. I was never in the room.
    - terms:
        [go to the office, go into the office, go near the office, go in the office,
        touch the bronze, pick up the bronze, touch the weapon]
      text: >-
        No. I did not touch the bronze, and I did not enter the office until we all found him. I do
        not handle minor works.
    - after: bruno-hortense
      terms:
        [confront you, have it out, Papa was on to you, Papa had found out, Papa suspected, second
        opinion, another expert, little chat, know Papa was going]
      text: >-
        I knew that Papa wanted a little chat after the job. He did not give the subject. One can
        generally guess what an examiner has found.
    - after: hortense-fox
      terms:
        [stop the fox, warn Papa, raise the alarm, follow the fox, call out, do nothing, go after,
        challenge the fox]
      text: >-
        Why should I stop it? It was a colleague, in a robbery, and we are not allowed to speak. I
        did not know what it meant to do. I have thought of little else since.
    - after: hortense-fox
      until: [radio]
      terms: [fox is the killer, know the fox, why the fox, fox killed, fox did it]
      text: >-
        I have not said that the Fox did it. I said that I saw one. Observation first, attribution
        afterwards.
    - terms:
        [empty your pockets, turn out your pockets, search you, show me your pockets, in your
        pocket]
      text: >-
        One does not ask a lady to turn out her pockets. Not before breakfast.
    - after: hortense-fox
      until: [hortense-pig]
      terms: [fox see you, fox notice you, fox look at you]
      text: >-
        I do not think that the Fox saw me. I kept extremely still, like a minor work.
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
          - id: hortense-fox-crack
            with: [bruno-stain, radio]
            reaction: >-
              Quite right: that puts me downstairs, and not among the porcelain. I was there at
              about 2:20, and so was my Fox. I told myself all the way down that I would only look.
            withdraws: [hortense-fox]
            claims:
              - {who: hortense, place: upstairs, at: "02:20", absent: true}
        why: >-
          Because I had given him my word about something, and I should like one person to go on
          thinking that I kept it.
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
          - id: hortense-glass-crack
            with: [catalogue, hortense-catalogue, notes, nino-papers]
            reaction: >-
              Quite so. One may see a fox in that house and be wrong about what one saw. The proof
              is unsound. And I do recall the door. I had no business behind it, and I shut it very
              quietly.
            withdraws: [hortense-glass]
          - id: hortense-glass-door
            with: [hortense-pig]
            reaction: >-
              Quite so. I remembered the door perfectly well. One does not forget the door of
              a wine room, when one has sworn never to open it.
        why: >-
          It excused me. I included the boy because a proof looks better with two examples.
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
          - id: hortense-ring-crack
            with: [bruno-hortense, nino-sums, zaza-coins, coins]
            reaction: >-
              You have me there. It is a little like my coins. I put a low figure on that ring, and
              it was not an error. He could not tell an emerald from a cough sweet, and he took the
              largest share.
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
      loose: [museum]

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
          - id: hortense-proof-crack
            with: [notes, nino-papers, zaza-plan, catalogue, bruno-rabbit]
            reaction: >-
              Ah. In that case, what Lucien saw at the end of the gallery need not have been Bruno,
              and there is my flaw. Bruno, I beg your pardon. I marked the paper without reading to
              the end.
            withdraws: [hortense-proof]
        why: >-
          It was late, and everybody seemed so pleased with it. I did not like to be the one who
          coughed.
    secret:
      id: fake
      topic: The Fakes
      text: >-
        The great Madonna that we stole in 1968 was a fake. I saw it at once. But Papa was so happy,
        and he hung it over his bed, so I bought it from him through a friend. It took all my
        savings. It is quite hideous.
      keywords:
        [fake, fakes, forgery, copy, genuine, worthless, counterfeit, forged, imitation, phoney]
      loose: []
revelation:
  guilty: false
  text: |-
    **You are innocent.** You were the Pig, and the wine was not even good. The Fox that you saw was real: it went past the glass door, on its way to the office.

    You know that catalogue by heart. Was there not something in it that has been moved?
