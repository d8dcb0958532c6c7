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
         stove, which mask, what were you wearing, disguise, see your mask]
      until: [hortense-pig]
      text: >-
        Nobody sees her own mask. It is the whole point, and the only philosophy that Papa ever
        produced.
    - terms: [bronze, weapon, how did he die, murder weapon, statue, how heavy, weigh]
      text: >-
        Four kilos, and rather cold to the touch. I should imagine. It is all in the catalogue, or
        ought to be.
    - asks: [noticed]
      terms: [fox, what time, when see the fox, see the fox, where was the fox, how close]
      text: >-
        A Fox with a torch, at about 2:20, when I looked at a glass door. We were quite close. I
        heard nothing. Those masks cover the ears.
    - asks: [last-seen]
      terms: [office, safe, body, found him, last see Papa, last saw him, speak to Papa, last words]
      text: >-
        In the van. He said that we must have a little chat afterwards. I did not press him for the
        subject.
    - terms: [gallery, plan, layout, Long Gallery, map, know the building, who had the plan]
      text: I was not given the gallery, which was an insult. Papa kept the only plan.
    - terms: [watchman, who tied, guard, see the watchman, visit the watchman]
      text: Bruno tied him up. I do not deal with staff.
    - terms:
        [for a living, your job, expert, how long, join, professor, your role, what do you do,
         in the gang, career]
      text: >-
        I tell them what is worth stealing, and they bring back something else. It has been a second
        career.
    - terms: [paint, window, overalls, paint on you, wet paint, white marks, climb in]
      text: The window was wet. Lead white, badly applied. Ask Zaza, who does the laundry.
    - terms:
        [police, informer, telephone, tip off, snitch, call the cops, use the phone, ring anyone,
         ring anybody, call anyone, phone anyone, make a call, who did you call]
      text: I telephoned nobody. Everybody that I wish to speak to died before 1700.
    - about: radio
      terms: [news, radio, goat, broadcast, Papa's mask, watchman's story, time of the murder]
      text: The Goat. He would have liked that. And 2:20 agrees with my Fox, as I should expect.
    - about: masks
      terms: [bill, toy shop, receipt, list of masks, how many masks, two foxes]
      text: >-
        Six animals, one of each. It is a simple matter of elimination, or would be, if anybody here
        told the truth.
    - about: rabbit
      terms: [rabbit, clock, alarm, fix the clock, were you the rabbit, set the alarm]
      text: I have never corrected a clock. I correct people.
    - about: catalogue
      terms:
        [catalogue, lot, Lot 41, mirror, Venetian, catalog, what is Lot forty-one, ballroom,
         three metres]
      text: >-
        Lot 41 is "from a ballroom", and the cataloguer has omitted the noun. I never saw it, and I
        do not concern myself with furniture.
    - about: log
      until: [hortense-proof-crack]
      terms:
        [notebook, gold doorway, shoulder, Lucien's note, believe Lucien, golden door,
         gallery doors]
      text: >-
        I was never in the gallery, and cannot speak for its doors. But Lucien's note has no style
        at all, so I am inclined to believe it.
    - about: hortense-ring
      terms: [ring, emerald, take the ring, steal the ring, missing jewel, what is missing]
      text: >-
        The ring was in the Long Gallery, and it is not in the sacks. I have not got it. Emeralds
        make me look ill.
    - about: notes
      terms:
        [porter, notes, moved, Lot 41, mirror, Venetian, Venetian mirror, where is the mirror,
         gold frame, end wall, mirror in the gallery]
      text: >-
        The porter says that Lot 41 went from the dress room to the end wall of the Long Gallery,
        yesterday. Gold frame, three metres, Venetian. I never saw it, and I do not attribute what I
        have not seen.
    - terms:
        [leave your room, downstairs, stay upstairs, leave your post, come down,
         leave the porcelain, upstairs all night]
      until: [hortense-fox-crack, hortense-pig, hortense-glass-crack]
      text: >-
        I was given the porcelain, and it was delightful. Do you know Sèvres at all? You must let me
        show you one day.
    - terms: [seem, mood, behaviour, Papa acting, Papa happy, Papa worried, acting strangely]
      text: Papa was insufferably cheerful. He had some surprise in hand, and I distrust surprises.
    - about: nino-sums
      terms: [sums, cuff, adding up, calculating, arithmetic, figures, writing in the van]
      until: [hortense-ring-crack]
      text: >-
        I was estimating the night's takings. One may do arithmetic without having killed anybody.
    - about: bruno-hortense
      asks: [motive]
      terms:
        [valuation, worth double, expert, cheat, cheating, undervalue, undervaluing, pocketing,
         pocket the difference, pricing low, swindle, skimming, steal from Papa, lie about prices]
      until: [hortense-ring-crack]
      text: >-
        "Cheating" is a large word. My valuations were a little low, and experts differ. Papa
        proposed to discuss it, and I am sure that we should have agreed.
    - about: bruno-hortense
      after: hortense-ring-crack
      asks: [motive]
      terms:
        [valuation, worth double, expert, cheat, cheating, undervalue, undervaluing, pocketing,
         pocket the difference, pricing low, swindle, skimming, steal from Papa, lie about prices]
      text: >-
        My valuations were low on purpose, and Papa had found it out. He proposed to discuss it
        after the job. I had not prepared a defence.
    - about: bruno-stain
      terms:
        [promise, breath, stain, red, what did you promise, arms folded, on your front, wine stain]
      until: [hortense-pig]
      text: >-
        The red is a pigment, of organic origin. I did make him a promise. I decline to give a date
        for either.
    - about: hortense-pig
      terms:
        [promise, red, stain, drunk, wine, drinking, mask, animal, pig, were you the fox,
         really the pig, which mask, break your promise, prove you were pig, what were you]
      text: >-
        I was the Pig, and I drank the 1811. I have said so once, which is how often I say things.
    - asks: [witness]
      terms: [alone, anyone with you, vouch for you, alibi]
      until: [hortense-glass-crack]
      text: >-
        I hardly need a witness. I am one. I saw the Fox.
    - asks: [evening]
      terms: [before the job, after the job, your movements, afterwards]
      text: >-
        Before the job I read the catalogue, with a red pencil. Since then I have been counting the
        sacks, and wishing that people would speak more softly.
    - asks: [hiding]
      terms: [hiding something, secret, arms folded, concealing]
      until: [hortense-pig]
      text: >-
        One does not publish everything at once. And I fold my arms as I please. Are you quite warm
        enough yourself, Madame?
    - terms: [rules, what are the rules, Papa's rules, gang's code, forbidden, allowed to talk]
      text: >-
        No talking, no telephones, no stealing from one another. It is a convent, with worse hours.
    - terms:
        [Madame, widow Vidal, harbour, fish shop, Papa's wife, punishment, what will Madame do,
         fence]
      text: >-
        Madame sells what we steal, and drowns what she cannot sell. I have always admired her
        clarity.
    - about: hortense-fox
      terms:
        [glass door, porcelain, which door, slip out, slip away, sneak out, sneak off,
         really see a fox, dark behind, behind the door, where was the door, where was the fox,
         what door, where were you standing]
      until: [hortense-glass-crack]
      text: >-
        I did see a Fox, at about 2:20, quite close, beyond a glass door. It was dark there, but for
        its torch. I do not recall which door. I was among the porcelain throughout.
    - about: hortense-bruno
      terms: [table, Bruno's quarrel, Bruno argue, Bruno's motive, Bruno unfit]
      text: >-
        Papa told Bruno that he was unfit, and the table was in two pieces directly afterwards. It
        was only pine, thank heaven.
    - about: zaza-clothes
      terms: [buttons, missing buttons, lose your buttons, torn overalls]
      text: I lost two buttons to that window. It was designed for a thinner scholar.
    - about: hortense-zaza
      terms: [step over, Zaza's threat, Zaza's share, Zaza's motive, Zaza wanted half]
      text: >-
        "Half, or I step over your body." On Sunday, over the cheese. I heard it perfectly. I expect
        that it was only high spirits.
    - about: hortense-glass
      terms: [elementary, your logic, why not the fox, clears you, could you be fox]
      text: >-
        One cannot see one's own face. I saw the Fox, therefore I was not the Fox. It is the only
        cheerful syllogism that I know.
    - about: zaza-receipt
      terms: [Rembrandt, dentist, painting genuine, waiting room, Zaza's joke]
      text: It was a Rembrandt. The dentist now has a very good copy, and has never been happier.
    - about: hortense-catalogue
      terms: [Lot 12, stuffed, Lot twelve, what did Nino see, same fox, fox on the stairs]
      text: >-
        Lot 12 is a stuffed fox, on the stairs. That is what the boy outstared. Mine had a torch,
        which they seldom do.
    - about: zaza-coins
      terms: [lose your job, Greek coins, sacked, university]
      until: [coins]
      text: Zaza has the story of my dismissal from a waiter. It is inaccurate in every footnote.
    - about: coins
      terms: [coins, Greek coins, coffee machine, why were you sacked, lose your job]
      text: >-
        The coins went into a coffee machine. I have nothing to add, except that it gave me no
        change.
    - after: hortense-pig
      asks: [noticed]
      terms:
        [which way, direction, come from, fox, where was it going, where did it go, fox heading,
         see the killer]
      text: >-
        My Fox passed the wine room at about 2:20, with the bronze, going towards the office. I did
        not see where it began. I was looking through a bottle.
    - about: hortense-checks
      terms: [lace, cord, confirm the others, who is cleared, ruled out, proof of masks]
      text: >-
        Lace in Zaza's zip, cord on Nino's foot, and wine on me. I examined all three. It is the
        best provenance that I have seen this year.
    - about: hortense-proof
      terms: [flaw, something wrong, your doubts, what bothers you, believe Lucien]
      text: >-
        The note was written before it mattered, so I believe it. And yet it itches. I cannot tell
        you where.
    - about: zaza-papa
      terms: [wedding, getting married, whose wedding, engaged, bride]
      text: A wedding? Not mine. I was asked once, by a man who said "less" for "fewer".
    - about: fake
      terms: [Madonna, fake painting, forgery, your savings, buy the fake]
      text: >-
        The Madonna is in my bathroom, facing the wall. He never knew. Kindly do not tell Madame.
    - after: zaza-shoulder
      until: [hortense-proof-crack]
      terms: [shoulder, paint on the fox, Bruno's paint, Bruno's shoulder, which side]
      text: >-
        I saw no shoulder myself; my Fox went by too fast. The left shoulder is Lucien's note, and
        Zaza's laundry. I merely cite them.
    - after: bruno-rabbit
      terms: [two rabbits, real rabbit, who is lying, Bruno or Lucien, both the rabbit]
      text: Two Rabbits, and one on the bill. One of them is a copy. I should need better light.
    - after: zaza-plan
      terms: [pale patch, bare wall, mark on the wall, dress room wall, what hung there]
      text: >-
        A pale patch means that something hung there for years, and has gone. That is first-year
        work.
    - terms:
        [which room, your room, room were you given, assigned room, your post, supposed to be,
         what did you steal]
      text: I was given the porcelain, upstairs. Four hundred shepherdesses.
    - terms:
        [how tall, height, how big, describe the fox, recognise, who was the fox, who the fox was,
         think the fox was, fox have been, fox was Bruno, fox was Lucien, fox look like,
         man or woman, identify the fox, fox's build]
      text: >-
        My Fox could have been anybody. In those overalls everybody is the same shape, that of a
        boiler. I could not tell you its height, or its sex.
    - until: [hortense-pig]
      terms:
        [drinking, drunk, drink, sober, wine, wine room, the bottle, sips, alcohol, teetotal,
         have a drink, tipsy]
      text: >-
        Wine? I gave up drink five years ago. It is a matter of record, and a very dull one. I do
        not propose to bring the record up to date.
    - after: hortense-pig
      terms: [drinking, drunk, drink, sober, how much wine, imagine the fox, tipsy, seeing things]
      text: I drank one bottle, of 1811. I was not so drunk as to invent a Fox.
    - terms: [ruin you, sworn, your word, promise to Papa, agreement, vow, understanding]
      until: [hortense-pig]
      text: >-
        Papa and I had a small understanding, about my health. He was always so thoughtful.
    - terms:
        [swap, swapped masks, change masks, exchange, tell apart, by touch, switch masks,
         trade masks, feel the difference, masks identical]
      text: The masks are identical to the touch. Mass production has that single virtue.
    - terms: [torch, torches, flashlight, carry a light, lamp]
      text: We each had a torch. It is no way to look at a glaze.
    - terms: [blood, bloodstains, bloody, is that blood]
      text: >-
        There is no blood on me. I have examined the question, and I do not invite a second opinion.
    - terms:
        [cry out, scream, hear a noise, hear the blow, hear anything, any sound, shout, hear Papa]
      text: I heard nothing. Those masks cover the ears, which is why I have never objected to them.
    - terms: [safe open, in the safe, safe empty, safe cracked, inside the safe, anything taken]
      text: I did not look into the safe. It was Papa's department, and I was looking at Papa.
    - after: hortense-ring
      terms:
        [worth, how much, value of the ring, ring worth, ring valuable, emerald's price, ring cost]
      text: The emerald would buy a small house. Or a large one, at my valuation.
    - after: notes
      terms: [sheet, under the sheet, dust sheet, cloth, covered, what was underneath]
      text: >-
        A dust sheet, over Lot 41, that would not stay on. What was under it, the porter does not
        say. Nobody in that house can finish a sentence.
    - terms:
        [how old are you, your age, about yourself, who are you, your name, introduce yourself,
         your background]
      text: Professor Abadie. I am sixty-one, in original condition, with some restoration.
    - terms: [in love, lover, affair, romance, married, husband, sweetheart, single, love life]
      text: I was once attached to a Byzantinist. It declined and fell.
    - terms: [fingerprints, gloves, prints, wear gloves, leave traces]
      text: >-
        We wore gloves. I have always worn gloves. It is the one habit that both my careers require.
    - terms: [prison, jail, arrested, criminal record, done time, been inside, convicted]
      text: I have never been to prison. I have sat on faculty committees.
    - terms: [lose something, lost anything, drop anything, leave anything behind, missing anything]
      text: I have lost two buttons and an employer. It has been an expensive night.
    - terms:
        [carrying, holding, in its hand, fox armed, fox have a weapon, fox have the bronze,
         other hand]
      until: [hortense-pig]
      text: >-
        My Fox had a torch. As to its other hand, I should prefer to check my recollection first.
    - after: hortense-pig
      terms:
        [carrying, holding, in its hand, fox armed, fox have a weapon, fox have the bronze, statue]
      text: >-
        It had a torch in one hand and the bronze in the other. It was carrying Justice upside down.
    - after: nino-fox
      terms:
        [Nino's fox, Nino lying, Nino be lying, the boy's fox, believe Nino, Nino see a fox,
         fox on the landing, Nino make it up]
      until: [catalogue]
      text: The boy believes that he saw a fox. He has not the education to invent one.
    - after: catalogue
      terms:
        [Nino's fox, Nino lying, Nino be lying, the boy's fox, believe Nino, what did Nino see,
         fox on the landing, Nino mistaken]
      text: The boy saw Lot 12. He was not lying. He was merely outwitted by sawdust.
    - after: hortense-ring
      terms:
        [who took the ring, who has the ring, stole the ring, ring thief, who kept the ring,
         where is the ring, Lucien take the ring]
      text: I do not know who took the ring. It was in the Long Gallery, and all of us have pockets.
    - after: hortense-proof
      terms: [wrong with, Lucien's note, what bothers you, Lucien lying, your doubts, notebook fake]
      until: [hortense-proof-crack]
      text: >-
        I cannot say what is wrong with Lucien's note. Every word is honest, I am sure. That is what
        makes my teeth itch.
    - about: hortense-fox-crack
      until: [hortense-pig]
      terms:
        [downstairs, leave your room, stay upstairs, porcelain, glass door, outing, why come down,
         where were you really, you lied, leave the porcelain]
      text: >-
        I was downstairs at 2:20, for a little while, and I did see a Fox through a glass door. I
        had gone to look at one of the lots. It hardly matters which.
    - about: hortense-glass-crack
      until: [hortense-pig]
      terms:
        [which door, unsound, elementary, steady, your logic, remember the door, still cleared,
         what door]
      text: >-
        Seeing a fox proves less than I said, as the boy has shown. I do know which door it was, and
        I should like a moment before I cite it.
    - about: hortense-ring-crack
      terms:
        [low figure, ring, emerald, sums, cuff, undervalue, cheat Papa, take the ring, skimming]
      text: >-
        I valued the ring low, as I have one or two things. I did not take it. It was in the Long
        Gallery, and it is not in the sacks.
    - about: hortense-proof-crack
      terms:
        [flaw, wrong with, Lucien's note, notebook, shoulder, Bruno innocent, changed your mind,
         still believe Lucien, Bruno the fox]
      text: >-
        There is a flaw in the case against Bruno, and I no longer rely on Lucien's note. What
        follows from that is for the examiners. I have a headache.
    - after: hortense-pig
      terms:
        [leave your room, downstairs, stay upstairs, porcelain, glass door, which door,
         where were you really, wine room, how long downstairs, why come down]
      text: >-
        I left the porcelain for the wine room, and its door is the glass one. I was there for about
        a quarter of an hour. One loses track, with a good year.
    - about: bruno-stain
      after: hortense-pig
      terms:
        [breath, stain, ruin you, sworn, your word, wine stain, break your promise, red mark,
         what did you promise]
      text: >-
        The red is the 1811, as Bruno's nose told him. I had promised Papa never again. I am sure
        that he would have made allowances.
    - after: hortense-pig
      asks: [hiding]
      terms: [other secrets, hiding anything else, anything more]
      text: Only the wine, and you have had that. The rest is footnotes.
    - after: hortense-glass-crack
      terms: [alone, anyone with you, vouch for you, alibi]
      until: [hortense-pig]
      asks: [witness]
      text: >-
        Nobody was with me. I did see a Fox, though I have stopped offering it as a certificate.
    - after: hortense-pig
      asks: [witness]
      terms: [alone, vouch for you, alibi, anyone see you]
      text: Nobody was with me, but Zaza saw a Pig drinking, and you may smell my overalls.
    - terms:
        [which way, direction, fox going, fox heading, where did it go, fox come from,
         towards the office]
      after: hortense-fox
      until: [hortense-pig]
      text: >-
        To give you a direction I should have to say where I stood, and I am not ready to.
    - terms:
        [your own reflection, your reflection, see yourself, saw yourself, a mirror,
         reflected in the glass, was it you, own mask, my own reflection]
      after: hortense-fox
      text: >-
        I think not. I saw a Fox, beyond the glass, and I stand by the attribution.
    - terms:
        [who else read, read the catalogue, who knew about the ring, who had the catalogue,
         know about the ring, who saw the catalogue, who chose the loot, ring on the list,
         Papa ask about the ring, Papa ask you about the emerald, Papa mention the ring,
         Papa interested in the ring, tell Papa about the ring]
      after: catalogue
      text: >-
        I read the catalogue, and told Papa what was worth having. The ring was on the list. Whether
        the others can read, I have never asked.
    - terms:
        [fox come back, fox return, fox see you, fox notice you, see it again, come back past,
         fox spot you, second time, after it passed]
      after: hortense-pig
      text: >-
        I did not see it return, and I do not think that it saw me. I had gone back to the bottle.
    - after: log
      terms:
        [paint on your fox, your fox's shoulder, shoulder had paint, which shoulder,
         see which shoulder, left or right shoulder, fox painted, white mark, see any paint,
         your fox have paint, paint on its shoulder, fox have paint, marks on the fox]
      text: >-
        I did not see my Fox's shoulders. The paint is Lucien's observation, and not mine.
    - terms:
        [swap left and right, left and right, reverse, Lucien see himself, saw himself,
         seen a reflection, mirror image, mirror flip, Lucien's reflection, opposite shoulder,
         mirror exchanges, Lucien looking at]
      after: notes
      text: >-
        It is an ingenious thesis, and I cannot mark it. I was never in the gallery.
    - terms:
        [go to the office, go into the office, go near the office, go in the office,
         touch the bronze, pick up the bronze, touch the weapon, enter the office,
         inside the office, handle the statue, touch the statue]
      text: >-
        No. I did not touch the bronze, and I did not enter the office until we all found him. I do
        not handle minor works.
    - after: bruno-hortense
      terms:
        [confront you, have it out, Papa was on to you, Papa had found out, Papa suspected,
         second opinion, another expert, little chat, know Papa was going, know he knew,
         being exposed, caught you out, chat about]
      text: >-
        I knew that Papa wanted a little chat after the job. He did not give the subject. One can
        generally guess what an examiner has found.
    - after: hortense-fox
      terms:
        [stop the fox, warn Papa, raise the alarm, follow the fox, call out, do nothing, go after,
         challenge the fox, why not intervene, shout a warning, chase the fox, try to help]
      text: >-
        Why should I stop it? It was a colleague, in a robbery, and we are not allowed to speak. I
        did not know what it meant to do. I have thought of little else since.
    - after: hortense-fox
      until: [radio]
      terms:
        [fox is the killer, know the fox, why the fox, fox killed, fox did it, accusing the fox,
         fox guilty, fox the murderer]
      text: >-
        I have not said that the Fox did it. I said that I saw one. Observation first, attribution
        afterwards.
    - terms:
        [empty your pockets, turn out your pockets, search you, show me your pockets,
         in your pocket, frisk, what are you carrying, check your pockets]
      text: >-
        One does not ask a lady to turn out her pockets. Not before breakfast.
    - after: hortense-fox
      until: [hortense-pig]
      terms: [fox see you, fox notice you, fox look at you, fox spot you, were you seen, fox react]
      text: >-
        I do not think that the Fox saw me. I kept extremely still, like a minor work.
    - after: bruno-hortense
      terms:
        [money you skimmed, do with the money, spend the difference, where did the money go,
         keep the profit, how much did you make]
      until: [fake]
      text: >-
        Where any money went is between me and my bookseller. He is the soul of discretion, and so
        am I.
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
            with: [catalogue, hortense-catalogue, notes, nino-papers, bruno-rabbit]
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
            with:
              [notes, nino-papers, zaza-plan, catalogue, bruno-rabbit, bruno-silent, zaza-shoulder]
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
