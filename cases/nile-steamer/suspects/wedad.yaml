# yaml-language-server: $schema=../../schema/suspect.json
id: wedad
name: Madame Wedad Ramzi
short: Wedad
role: The singer
emoji: "🎶"
colour: "#c2185b"
portrait: >-
  The Nightingale of Cairo has sung for two kings and thrown a shoe at one. She has been giving
  farewell performances since the war, and this season she gives them nightly in the Hoopoe's
  saloon, under contract to Sir Lionel. She travels with eleven trunks, wears diamonds at
  breakfast and speaks of herself as of a national monument.
character: |-
  You were born over a pickle shop in Tanta and have been making an entrance ever since. Play it large. Say "Wedad" where lesser people say "I".

  Sir Lionel owned you. His contract had nine seasons to run, and he knew something about your famous record that would make Cairo laugh. You could bear to be hated. At dinner you pointed a pistol at him, and what frightened you was how steady your hand was. You have pictured his funeral so often that you have chosen the hat.

  You told everyone that you were going to bed at eleven. You did not stay there, and you asked somebody a favour that looks dreadful this morning. Later you got up a second time, to do something that you had been putting off for years. For half past one you have no witness at all.

  Idris is the one man who has never paid you a compliment, and you notice it daily. Hoda bullies you, which you enjoy. Fawzi asks after your health and never after your art. Toby is a puppy, and you will throw him to the police if you must.
deflections:
  - Wedad declines that request. Ask for another.
  - A journalist asked me that once. He sells insurance now.
  - Louder, my dear, and to somebody else.
  - You have a lovely speaking voice. Rest it.
  - You must wait for my memoirs, like everybody else.
  - I was not listening. Was it about me?
retorts:
  - Wedad sees no contradiction. Wedad sees a person wasting her morning.
  - That was flat, my dear. Try it again from the beginning.
  - I have been heckled by kings, and they did it better.
answers:
  denial: >-
    Wedad, shoot a man in the dark, with nobody watching? When I kill somebody, my dear, there will
    be tickets.
  victim: >-
    He was a toad in a dinner jacket, and he owned my evenings. I sang, and he counted the house
    aloud. I shall wear black because it suits me.
  motive: >-
    I loathed him, and I had a contract with him. If that is a motive, you must arrest every singer
    in Egypt.
  suspicion: >-
    Toby, for choice. Nobody is so silly by accident. But I am open to offers, provided that it is
    not Wedad.
  others:
    idris: >-
      The only man in Egypt who has never paid me a compliment. I have not noticed. I do not notice
      it every day.
    fawzi: >-
      A sofa with a moustache. One is always finding crumbs in him.
    toby: >-
      A puppy. One is fond of it, and one would throw it to the police without a thought.
    hoda: >-
      A tyrant. She takes away my sweets and calls me a silly woman. I would not be without her.
  topics:
    - asks: [witness]
      terms: [vouch for you, confirm your alibi, anyone see you]
      text: >-
        For half past one, nobody. The one night in forty years that Wedad has had no audience, and
        they go and shoot somebody.
    - asks: [noticed]
      terms: [hear anything unusual, notice anything odd, see anything suspicious]
      text: >-
        I heard drums, my dear, and shotguns, and none of it in time. As for seeing, one could not
        see one's own earrings.
    - asks: [last-seen]
      terms: [last see Sir Lionel, last saw him alive, last speak to him]
      text: >-
        I saw him last at dinner, where he was offensive and I was magnificent. We all went on deck
        at ten to see the bride.
    - asks: [evening]
      terms: [your evening, do after dinner, your movements]
      text: >-
        I dined, I was insulted, I replied. At ten we went on deck to see the bride, who was
        upstaged. At eleven I made my exit.
    - asks: [hiding]
      terms: [keeping secrets, your secret, holding something back]
      text: >-
        Everything, my dear. It takes two hours each morning. You must say which part interests you.
    - about: hoda-fourteen-witnesses
      terms: [Hoda's alibi, believe Hoda, Hoda's witnesses]
      until: [hoda-left-patient, hoda-fetched-forceps, hoda-lied-came]
      text: >-
        Fourteen witnesses! I have sung to fewer. It is rather vulgar of Hoda to have so many.
    - about: wedad-toby-changed
      terms: [Toby's clothes, why Toby changed, Toby's tennis outfit]
      text: >-
        Grey flannel at dinner, tennis things at breakfast. In the theatre, my dear, a change of
        costume means that something happened in the interval.
    - about: fawzi-cage
      terms: [Fawzi's gossip, under contract, in a cage]
      text: >-
        Nine more seasons, yes. Fawzi collects gossip as his waistcoat collects gravy.
    - about: idris-eaten
      terms: [eaten from his hand, depend on Sir Lionel, goat proverb]
      text: >-
        I had my contract, as Idris says. I object to being the goat.
    - about: toby-handbag
      terms: [handbag unattended, why on the piano, leave the gun there]
      text: >-
        I left it on the piano because one cannot wave to a bride with a handbag. I did not know
        that I was dining with burglars.
    - about: idris-nobody-needed
      terms: [Idris protecting you, Idris cover for you, whom else it touches]
      text: >-
        "Whom else it touches." He means me. He would be hanged for me, my dear, and he has never
        once said that he liked my hat.
    - about: toby-stepped-out
      terms: [Toby fell in, Toby running away, Toby's escape]
      text: >-
        Into the Nile, in a hat! I have seen worse exits, but they were paid for.
    - about: wedad-diamonds
      terms:
        [who knew they were glass, diamonds were glass, Hoda know, tell Hoda, knew they were fake,
         fake jewels, pawn your diamonds, diamonds real]
      text: >-
        Glass, every one, and I told nobody, not even Hoda. Only the pawnbroker knew. Do not look at
        her just now. I cannot.
    - about: idris-deckhand-found
      terms: [Idris found the page, Idris shield you, deckhand's find]
      text: >-
        He would rather have dropped it in the river! It is the nearest that Idris has come to a
        compliment.
    - about: toby-humming
      terms: [Sir Lionel humming, hum your record, he taunt you]
      text: >-
        He did hum, the toad. He was flat, too.
    - about: hoda-lied-came
      terms: [Hoda came back, Hoda lied, Hoda on the quay]
      text: >-
        So the doctor was creeping about the quay! And she takes away my sweets for being deceitful.
    - about: idris-skylights-carry
      terms: [Fawzi's offer, Fawzi's expectations, house Fawzi offered]
      text: >-
        Everybody begged, it seems. As for Fawzi's house, he has been about to come into something
        ever since I have known him.
    - about: fawzi-ordered-dish
      terms: [Fawzi accuses you, Fawzi blames you, ordered the dish]
      text: >-
        My pistol, my letter, my captain! Fawzi has eaten at my table for years. I shall send him
        the bill.
    - about: hoda-unattractive
      terms: [Hoda says you lied, bad liar, lied badly]
      text: >-
        Lied badly? Hoda may call me a liar, but I will not have notices like that.
    - terms: [pistol, weapon, handbag, piano, whose gun, where the gun was, knew about the gun]
      text: >-
        The pistol is mine, and everybody knew where it was. I showed it to the whole table, and
        left it in my handbag on the piano, like a dish of almonds.
    - terms:
        [where did you get the pistol, why carry a pistol, mother-of-pearl, who gave you it,
         why own a gun, pistol a gift]
      text: >-
        The pistol is mother-of-pearl, from an admirer. He hoped that I would use it on his rival.
        It goes with everything.
    - terms: [can you shoot, good shot, ever fired, know how to shoot, used a gun, your aim]
      text: >-
        Wedad once put out a chandelier in Beirut, one candle at a time. It was thought to be part
        of the act.
    - terms: [the shot, bang, shotguns, hear the gunshot, hear the fatal shot, gunfire]
      text: >-
        They were firing at the sky all night, my dear. One bang is very like another, and none was
        in time.
    - terms:
        [wedding, drums, village, headman, attend the wedding, invited to the wedding,
         sing at the wedding]
      text: >-
        I was not asked to sing. So they had drums instead, until four, and I hope that they are
        satisfied.
    - terms: [mist, moon, dynamo, fog, how dark, visibility, weather]
      text: >-
        No moon, no lamp, and a mist like wet flannel. One could not see one's own earrings.
    - terms: [dinner, soup, pudding, happened at dinner, quarrel at dinner, mood at dinner]
      text: >-
        At dinner he was offensive and I was magnificent. I remember being surprised at how steady
        my hand was.
    - terms:
        [singer, singing, career, why are you here, farewell, your job, why on this boat,
         perform on board, reason for your trip]
      text: >-
        I sing every night on this boat, between the fish and the complaints. It is called a
        farewell tour. I had hoped to say farewell to the boat.
    - terms: [kings, shoe, trunks, throw a shoe, sing for royalty, your luggage]
      text: >-
        Two kings, one shoe, eleven trunks. He had talked during the slow part. He kept the shoe.
    - terms: [your cabin, which cabin, corridor, where is your cabin, side is your cabin, your room]
      text: >-
        My cabin is on the quay side, and would be small for my hats. I have complained in writing
        and in song.
    - terms:
        [found the body, finding him, bolt, bolted door, who found him, hear of the death,
         steward scream]
      text: >-
        I heard the door go at half past six, and the steward scream. A good natural top note. I
        dressed at once, for tragedy.
    - terms: [inherit, heir, who gets his money, Sir Lionel's fortune, who gets your contract]
      text: >-
        Toby has it all, I suppose. Including me. I have been left to a puppy.
    - until: [wedad-cards]
      terms: [contract, seasons, how long your contract, seasons left, terms of your contract]
      text: >-
        The contract has nine seasons to run. Nine! I should have been singing to soup until 1941.
    - about: wedad-my-pistol
      terms:
        [giving notice, why resign, letter, really your notice, really resign, going to quit,
         planning to leave, Sir Lionel read the letter, Sir Lionel see the letter,
         why not deliver it, letter of resignation, why quit]
      text: >-
        The pistol is mine, and the page is the end of my notice, which Sir Lionel never saw. I
        could not bear another night of him. I was waiting for a moment with people watching.
    - about: note
      terms: [confession, suicide, handwriting, violet note, write the note, explain the note]
      text: >-
        It is my writing, but it is no confession: it is the end of a letter to Sir Lionel. Wedad
        cannot help it if everything that she writes sounds like a last act.
    - after: note
      until: [first-sheet]
      terms:
        [first page, first sheet, other sheet, other page, rest of the letter, missing page,
         who took the page, where is the rest]
      text: >-
        The first sheet of the letter was in my handbag with the second, and now it is not. I did
        not remove it. I am in no hurry to have it found.
    - about: wedad-bed-doctor
      terms:
        [sleeping draught, draught, stir, really asleep, really in bed, slip out, sneak out,
         asleep all night, in bed all night, sleeping medicine]
      text: >-
        I was in bed, and I never stirred. I took my draught at eleven, as announced. It tastes of
        violets. Wedad sleeps like a monument.
    - about: toby-wedad-say
      terms:
        [threat, threaten, One day Lionel, pointed, pull the gun, wave the pistol, mean your threat]
      text: >-
        I pointed it, yes. I said, "One day, Lionel." I did not say which day. And it went down very
        well.
    - about: cabin
      until: [idris-turned-boat, wedad-stirred, wedad-no-climb]
      terms:
        [powder marks, sill, from outside, window, reach his window, anything stolen, locked room]
      text: >-
        Through the window, from outside, over the river, and not even a robbery? Wedad has been
        lowered on wires, but never for nothing.
    - about: toby-heard-him
      terms: [Sir Lionel snoring, his snoring, hear him snore, his snoring annoy you, loud snorer]
      text: >-
        Sir Lionel snored like a dredger. Night after night I have lain there, composing his
        obituary.
    - after: toby-heard-him
      terms: [do you snore, you snore, are you a snorer, your snoring, snore in your sleep]
      text: >-
        Wedad does not snore. Wedad sustains a note.
    - about: wedad-murderess-heart
      terms:
        [climb, cousins, lute player, people you support, your dependants, tell Hoda of bequest]
      until: [wedad-diamonds]
      text: >-
        Four cousins, a lute player and a clinic, all on my back. I told Hoda of her good fortune
        myself. And I have never climbed anything but a bill.
    - about: wedad-everybody-turn
      terms:
        [your turn, your talk, slam the door, Hoda slam, sneering, lentils, why was Hoda angry,
         who visited him yesterday, who quarrelled with him, why Hoda slammed]
      text: >-
        Fawzi, Toby and Hoda each went in to him, and each came out worse. I heard Hoda's door, but
        not her reason; ask her. I went in too, but I came out beautifully.
    - about: steward
      terms:
        [mirror, glass, still in the bag, saloon, why go back inside, open your handbag,
         check on the gun]
      text: >-
        I went back to look in the glass. It had been twenty minutes. The bag was on the piano and I
        did not open it, so I cannot say whether the pistol was still there.
    - about: wet-suit
      terms: [swim, Toby's wet clothes, Toby's suit, under Toby's mattress]
      text: >-
        So that is where the flannel went. I said that tennis was a symptom.
    - after: wedad-murderess-heart
      terms:
        [if you die, your death, benefits from your death, want you dead, wants you dead,
         your enemies, kill you, gains if you die, anyone hate you, wish you harm, want Wedad dead]
      text: >-
        Wedad has no enemies, only sopranos, and they have not the energy. What is in my will, I
        have told the whole saloon. What a morbid person you are.
    - about: certificate
      terms: [Osman, Ibis, fever, death certificate, Hoda's signature, Hoda blackmailed]
      text: >-
        Hoda's name, on that? So he had a paper for her too. He collected us, like beetles.
    - about: wedad-cards
      terms: [contract, seasons, poker game, he cheated, lose at cards]
      text: >-
        Nine seasons are left on the contract. I lost ten on one hand, and he cheated better than I
        did. That is what I could not forgive.
    - about: wedad-stirred
      terms:
        [ask Idris, wheelhouse, wept, really ask Idris, really the drums, visit the captain,
         complain about the drums, ask him to turn]
      text: >-
        I went up to Idris at a quarter to twelve, about the drums, and wept from the left eye. He
        turned the boat, and afterwards I went down to my bed.
    - about: wedad-loaded
      terms:
        [cartridges, who knew it was loaded, load, planning to shoot, going to shoot, what target,
         mean to shoot, why load the gun, when you loaded it, bullets, loaded, usually loaded,
         know you had loaded, knew it was loaded, who knew gun loaded, keep it loaded]
      text: >-
        It is never loaded, as a rule. I loaded it yesterday, alone, and told nobody. I had a target
        in mind. It belonged to Sir Lionel; let us leave it there.
    - about: wedad-where-hoda
      terms: [forceps, Hoda carrying anything, Hoda's bag, sure hands were empty]
      text: >-
        Hoda's hands were empty at eleven; I looked, to see the ring. Forceps do not walk, my dear.
        Doctors do.
    - about: idris-turned-boat
      terms:
        [turn round, know the boat was turned, from outside, sill, powder marks, why hide the turn,
         boat was reversed, aware of the turn]
      text: >-
        I knew that the boat was turned; I had asked for it. I kept quiet because it would have
        hanged the Captain, and I can see how that looks.
    - about: limewash
      terms: [smear, whitewash mean, white marks, whitewash on both sides]
      text: >-
        Whitewash on both sides? That is my doing, in a sense. The boat was turned for Wedad, and it
        has left a mark, as I do.
    - about: hoda-waiting-wedad
      terms:
        [thirty more years, your health, Hoda's prognosis, your checkup, who heard thirty years]
      text: >-
        Thirty more years! Hoda told me yesterday, and I announced it over the soup. I thought that
        they might have clapped.
    - about: hoda-looking-everybody
      terms: [steady, your hands, not trembling, so calm]
      text: >-
        Of course my hands are steady. I have held a top note and a live dove at the same time.
    - about: toby-favourite
      terms: [operas, Toby accuses you, gift for detail, learn whole operas]
      text: >-
        I learn whole operas, yes, and in most of them I kill somebody. The puppy is growing teeth.
    - about: wedad-course-knew
      terms: [cotton wool, whose idea, really watch, watch the turn, your idea to turn, back in bed]
      until: [wedad-stirred-twice]
      text: >-
        Turning the boat was my idea, and I watched it from the wheelhouse. By half past twelve I
        was in bed, with the river under my window. Bliss.
    - about: wedad-feelings
      terms: [wrapper, rail, your pose, stand this morning, tragic figure]
      text: >-
        I was at the rail at a quarter past seven, in white, facing the steps, for anybody to see.
        The light was perfect. Nobody said one word about it.
    - about: idris-four-us
      terms: [tell anyone, tell Fawzi, mention the turn, pass it on, keep the turn secret]
      text: >-
        I watched it done, and I told nobody. It is the only secret that I have ever kept, and it
        has been agony.
    - about: sketch
      terms:
        [steps, handrail, middle window, captain's drawing, sketch accurate, your window in sketch]
      text: >-
        A drawing of the whole boat, and Wedad is a small square. He might have put in a curl.
    - about: first-sheet
      terms:
        [first sheet, first page, angry page, hide the page, other sheet, other page,
         rest of the letter, put it in wall, write the angry page, call him a toad]
      text: >-
        I wrote it, and meant every word, particularly "toad". But I did not put it in a wall. Wedad
        does not hide her best work.
    - after: idris-deckhand-found
      terms:
        [your house, bought your house, Roda Island, Sabbagh, notary, sixty pounds, speculator,
         buyer, miss a payment, sell your house, annuity, who pays you monthly]
      text: >-
        I never asked who bought my house, and nobody has ever told me. Sabbagh the notary arranged
        it, and sixty pounds comes every month, without fail. One signs, and a man blots it.
    - after: idris-deckhand-found
      until: [toby-wedad-bought]
      terms:
        [where is your house, where is the house, house you sold, which house, your house on Roda,
         house worth, value of the house, valuable, house's address, describe your house,
         river view, house on Roda Island]
      text: >-
        I sold the house through Sabbagh, and it is mine while I breathe. I have never asked what it
        is worth, and I do not give out the address. People come and sing under it.
    - after: idris-deckhand-found
      terms:
        [gave you a year, "1921", dying, illness, year to live, your diagnosis, doctors were wrong]
      text: >-
        In 1921 the doctors gave me a year. I gave a farewell concert, and it went so well that I
        have been giving it ever since.
    - after: idris-four-us
      terms:
        [intended victim, meant for, real target, by mistake, wrong window, wrong person,
         mistaken identity, killed the wrong one, Sir Lionel not intended]
      text: >-
        Theories, my dear? They are like reviews. I have them read to me afterwards, if they are
        kind.
    - about: odes
      terms: [funeral ode, Fawzi's poem about you, your obituary, Fawzi's notebook]
      text: >-
        He has done all of us, like a caterer. I shall want to see proofs.
    - about: wedad-let-village
      terms: [calf, water wheel, farmer's story, lady with black bag, Hoda and the calf]
      text: >-
        The farmer says a lady with a black bag, on his water wheel, bargaining with a calf. I name
        nobody. I merely look at Hoda.
    - about: wedad-stirred-twice
      terms:
        [second time, went out again, rehearsed, leave your cabin, left your cabin, go out, get up,
         your private errand, how long out again, where in the shawl]
      text: >-
        I was out from a quarter past one for half an hour, and the errand was private. It had
        nothing to do with Sir Lionel. For once, something had not.
    - about: idris-lost-property
      terms:
        [shawl, your shawl, wait for Idris, waiting for Idris, in the wheelhouse, his chair,
         sit in the chair, lose your shawl, shawl yours, where you left it]
      text: >-
        It is my shawl. Very well, I waited in the wheelhouse, in his chair. It is a hard chair, and
        nobody came. He has folded it, you say?
    - about: wedad-condemned
      until: [idris-jasmine, wedad-marriage]
      terms: [death sentence, jasmine, who sends the flowers, secret admirer, Hoda's father]
      text: >-
        Hoda's father gave me a year, and I outlived him. The jasmine comes every Thursday with no
        card. I have my hopes, and I shall not name them.
    - about: basin
      terms:
        [old woman, ten piastres, poor lady, Umm Saad, who sent ten piastres, woman with the basin,
         pay the old woman]
      text: >-
        I did not send for her; I have not left this boat. But what a voice! From the chest, and no
        training. I could have made something of her.
    - about: black-book
      terms: [your page, window open, Fawzi bang on wall, snore like Sir Lionel, entry about you]
      text: >-
        I sleep with my window open, and Fawzi has been known to knock on the wall. The snoring is a
        libel. If I had read that yesterday, I should not have waited for the pudding.
    - about: toby-wedad-bought
      terms: [buy yourself out, life tenancy, buy your freedom, house only for life]
      text: >-
        It is true: the house is mine only while I live, so I had nothing to buy my freedom with.
        The puppy might have said it more quietly.
    - about: idris-sent-doctor
      terms: [oranges, see Fawzi fall, Fawzi collapse, Fawzi's arrival]
      text: >-
        Fawzi sat in the oranges, yes, in the middle of my best pose. Somebody always drops
        something.
    - until: [wedad-rose, wedad-stirred]
      terms:
        [leave your cabin, left your cabin, go out, get up, leave your room, stay in your cabin,
         out of bed]
      after: wedad-bed-doctor
      text: >-
        I announced at dinner that I should not leave my cabin last night. Wedad's announcements are
        not to be cross-examined.
    - after: wedad-stirred
      until: [wedad-promenade, wedad-stirred-twice]
      terms:
        [leave your cabin, left your cabin, go out, get up, leave your room, out of bed,
         when you went out]
      text: >-
        I left my cabin at a quarter to twelve, to see Idris about the drums. That much I have
        confessed, and it was very well received.
    - until: [wedad-loaded]
      terms: [loaded, usually loaded, keep it loaded, bullets in the gun, gun normally empty]
      text: >-
        The pistol is not usually loaded. Whether it was yesterday is a separate number, my dear,
        and comes later in the programme.
    - after: note
      terms:
        [frame you, framed, framing, set you up, who planted the note, incriminate you,
         pin it on you]
      text: >-
        Somebody is trying to frame Wedad, with her own pistol and her own prose. It must be one of
        these four, and I have been charming to all of them.
    - terms:
        [why leave the bag, leave your handbag, forget your handbag, fetch your bag,
         not collect your bag, bag left overnight, go back for handbag]
      text: >-
        I left the handbag on the piano when we went to see the bride, and then I forgot it.
        Somebody generally brings me things.
    - after: cabin
      terms:
        [window open, open window, who knew window open, shut your window, sleep with open shutters,
         sleep with window open]
      text: >-
        Wedad does what is good for the voice, and everybody has heard about it. What she does not
        do, window or no window, is snore.
    - terms:
        [bolted from inside, locked, key, Sir Lionel lock door, locked room, always bolt his door]
      text: >-
        He bolted his door every night. He flattered himself.
    - terms:
        [your childhood, where are you from, Tanta, where you were born, grow up, your background]
      text: >-
        Over a pickle shop in Tanta. I left at twelve, and the smell a little later.
    - terms: [your money, rich, poor, your finances, are you wealthy, your savings]
      text: >-
        Wedad has earned three fortunes, and can remember spending one.
    - after: wedad-everybody-turn
      terms:
        [talk about, talk yesterday, what did he say, meeting with Sir Lionel,
         your conversation with him, ask to be released]
      text: >-
        Sir Lionel and I talked yesterday about my leaving. He laughed. I have a very good ear, and
        I did not care for the note.
    - after: wedad-murderess-heart
      terms:
        [your will, in your will, your heirs, who inherits from you, who gets your diamonds,
         your beneficiaries]
      text: >-
        In my will Hoda's clinic has the diamonds, such as they are, and the cousins may fight over
        the hats. There is nothing else to leave.
    - after: wedad-stirred
      terms:
        [sleep after, get to sleep, sleep well, after the boat was turned, after the turn, do after,
         fall asleep afterwards, lie awake, back to bed]
      text: >-
        After the boat was turned I went to my bed, my dear; that was the point of it. I found that
        I had too much to think about.
    - after: idris-deckhand-found
      terms:
        [when you die, house when you die, gets the house, gets your house, who inherits your house,
         house after your death, buyer gain]
      text: >-
        When I die the house goes to the buyer, whoever he is. It is all in my letter. I have never
        given the poor man a thought.
    - after: idris-deckhand-found
      terms:
        [why hide, why would someone hide, why hide first page, why leave second page,
         separate the pages]
      text: >-
        Why hide the best page and leave the dull one? I cannot imagine. Somebody has no ear.
    - after: idris-four-us
      terms:
        [meant for you, bullet was meant, you the target, shoot you, aiming at you,
         someone tried killing you, you the intended victim, mistaken for you, meant for Wedad,
         bullet meant for you]
      text: >-
        My dear, what a dreadful idea. Do you really think so? I shall need a chair, and somebody to
        see me sink into it.
    - after: basin
      terms: [washerwoman, washer, which guest, hire the washer, pay the child, say poor lady]
      text: >-
        I sent for no washerwoman. I have not left this boat, and I do not carry small change.
    - about: wedad-warmer-sheet
      terms:
        [mention shooting, threaten in the letter, warmer, dressmaker, what first page said,
         threat in writing, mean what you wrote, shoot him in bed]
      text: >-
        The first sheet of the letter had a threat in it. I wrote it, and felt better, and had
        lunch. My dressmaker is alive to this day.
    - about: wedad-rose
      terms:
        [cold cream, why did you get up, leave your cabin, left your cabin, why leave your bed,
         what woke you, lied about sleeping]
      text: >-
        I left my cabin because of those drums. No draught could sleep through them. I went to
        complain, and I complained magnificently.
    - about: wedad-no-climb
      terms:
        [stroll, no need to climb, no defence, walk to his window, knew his window reachable,
         step onto the quay]
      text: >-
        I knew that his window was on the quay, yes. I did not stroll to it. I had been at some
        pains to get away from that side.
    - about: wedad-thanked
      terms:
        [generous, things you have not, thanked, deceive Hoda, worthless bequest, empty promises]
      text: >-
        I have promised rather more than is in the cupboard. The cousins eat, and the lute player is
        paid in the end. Posterity must take its chance.
    - about: wedad-promenade
      terms:
        [promenade, no shoes, without shoes, get up again, why barefoot, out during the shot,
         your second walk]
      text: >-
        I went out again at a quarter past one, for half an hour, and not to Sir Lionel. It was a
        private performance, and nobody came.
    - about: idris-jasmine
      terms: [jasmine, Idris sent the flowers, know it was Idris, your secret admirer]
      text: >-
        It was Idris. Every Thursday! I had hoped so, my dear, and I had very nearly stopped. Do not
        look at my face; it is not ready.
    - after: wedad-my-pistol
      terms:
        [who knew about the letter, knew that the letter, letter was in your handbag,
         letter in your bag, know about the letter, who could read it, where was the letter,
         show anyone the letter]
      text: >-
        Anybody might have known. I never delivered the letter; it lay in my handbag on the piano,
        with the pistol, and a handbag has no lock.
    - terms:
        [when did you write, write the letter, wrote the letter, letter written when,
         how old the letter, date of the letter]
      after: wedad-my-pistol
      text: >-
        I wrote it yesterday, in one breath, and put both sheets in my handbag. I read it aloud
        only to the mirror.
    - terms:
        [pistol was missing, notice it was gone, miss the pistol, pistol was gone,
         notice the pistol, realise gun was stolen, last see your gun, check your handbag]
      after: wedad-my-pistol
      text: >-
        Not until this morning, when it turned up on his pillow. I left the bag on the piano at
        ten, and never opened it again.
    - terms:
        [who heard you, who knew you would be in bed, who knew about the draught,
         who knew you were in bed, announce your bedtime, knew your sleeping plans,
         tell everyone about draught]
      after: wedad-bed-doctor
      text: >-
        The whole table heard that I should take my draught and be in bed at eleven. Wedad does
        not murmur.
    - terms:
        [so you could reach, so you could shoot, boat turned so, reach his window, turned to kill,
         plan the turn, trick Idris, drums an excuse]
      after: wedad-stirred
      text: >-
        No! I wanted the drums moved, not Sir Lionel. If I had meant to shoot him, should I have
        ordered eight men and a captain to watch?
    - terms:
        [hadn't turned, had not turned, who would have been, normally at the steps,
         usually by the steps, without the turn, your window by steps, your usual position,
         boat not been turned]
      after: idris-four-us
      text: >-
        It is all in the Captain's drawing, my dear. Wedad does not do geometry, or
        might-have-beens.
    - after: toby-wedad-bought
      terms:
        [where is your house, which house, your house on Roda, house worth, value of the house,
         valuable, house's address, describe your house, river view, where is the house,
         house you sold]
      text: >-
        My house is on Roda Island, with the river under the bedroom. I have never asked what it is
        worth. I say mine. It is mine while I breathe.
    - terms:
        [your suicide note, like a suicide note, like your suicide, kill yourself, your own suicide,
         fake your suicide, farewell note, end your life, kill herself]
      after: note
      text: >-
        Certainly not, with nine hats unworn. That page is the end of my notice. I meant to leave
        the boat, and to be seen leaving.
    - terms:
        [Fawzi look, Fawzi react, when he saw you, Fawzi's face, surprised to see you,
         Fawzi shocked, Fawzi's expression, Fawzi see you alive]
      after: wedad-feelings
      text: >-
        I could not study faces, my dear, I was presenting my profile. People came and went below
        it.
    - after: idris-deckhand-found
      terms:
        [Fawzi bought, Fawzi buy, Fawzi the buyer, Fawzi is the buyer, Fawzi is the one,
         Fawzi bought your house, Fawzi who bought, Fawzi pays you, Fawzi owns, it was Fawzi,
         Fawzi the speculator, Fawzi get your house, Fawzi behind Sabbagh]
      text: >-
        I was never told any name, my dear. Sabbagh said "a client", and that might be anybody.
    - terms:
        [go to his window, went to his window, go to his cabin, went to his cabin,
         go near his cabin, visit Sir Lionel, enter his cabin, approach his window,
         see him after dinner]
      text: >-
        No. Wedad does not go to a man's cabin, or to his window. They come to hers, and are left
        standing.
    - terms:
        [touch the pistol, take the pistol, took the pistol, handle the pistol, last handle the gun,
         take the gun back, gun after dinner]
      text: >-
        It is my pistol, so naturally I have handled it. I waved it at dinner and put it back in my
        bag, and there I left it.
    - terms:
        [last in the saloon, who was last, went back first, what order, which order, last to leave,
         near your handbag, near the piano, first into the saloon, last into the saloon,
         order of the visits]
      text: >-
        Who was first or last in the saloon, I cannot say. I left my bag there at ten, and we all
        went on deck for the bride. Wedad does not count other people's exits.
    - after: wedad-murderess-heart
      terms:
        [ask after your health, ask about your health, asks how you are, enquire after,
         interest in your health, concerned about your health, Fawzi ask about health,
         worried about your health, curious about your health]
      text: >-
        People ask after my health as they ask after the weather. Does one of them ask after my art?
    - after: wedad-stirred
      terms:
        [take the sleeping draught, take your draught, drink the draught, draught work,
         swallow the draught, skip your draught, sleeping medicine work]
      text: >-
        I took my draught at eleven, as announced. Against those drums it might have been lemonade.
    - about: wedad-marriage
      terms:
        [going to propose, propose to Idris, is it Idris, love Idris, ask him yourself, marry Idris,
         feelings for Idris, love the captain]
      text: >-
        Yes, it is Idris. How many captains do you suppose I keep? What I may have meant to say to
        him, he shall hear before the police.
    - after: wedad-stirred-twice
      terms:
        [from the wheelhouse, while you waited, see anyone when you went out, anyone on deck,
         see the killer, meet anyone outside, hear the shot outside]
      text: >-
        I saw nobody, my dear, which was the whole tragedy. Only mist, for half an hour, and guns
        going off in it.
rounds:
  - star: true
    statements:
      - id: wedad-my-pistol
        gist: My pistol, my handwriting, and what of it?
        text: >-
          That page is the end of a letter to Sir Lionel, giving my notice. I never delivered it.
          I left both sheets in my handbag on the piano, with the pistol. Do you suppose Wedad
          would shoot a man and leave her autograph? People pay for that.
        clue: note
        facts: [letter-in-bag]
        confrontations:
          - id: wedad-warmer-sheet
            with: [toby-wedad-say, first-sheet, wedad-loaded, idris-deckhand-found, wedad-age]
            reaction: >-
              Very well, I did threaten him, and "giving my notice" was the concert version. The
              original has more brass in it. It is a figure of speech, my dear. I have said the same
              to my dressmaker.
      - id: wedad-bed-doctor
        gist: I was in bed, and the doctor was at a party
        text: >-
          At eleven I retired with my sleeping draught, as I had promised the whole table, and I
          never stirred. My last sight was Hoda going off to the wedding with Fawzi, swinging her
          two empty hands like a schoolgirl. And she an engaged woman, or so we are told.
        facts: [bed-announced]
        claims:
          - {who: wedad, place: middle-cabin, at: "23:00", until: "06:30", untrue: lie}
          - {who: hoda, place: path, at: "23:00"}
        leads: [hoda-fiance]
        confrontations:
          - id: wedad-rose
            with: [idris-turned-boat, idris-four-us, idris-lost-property]
            reaction: >-
              Very well, Wedad stirred. She rose, she left her cabin, and she did it with cold cream
              on her face. If that reaches the newspapers I shall know whom to blame.
            withdraws: [wedad-bed-doctor]
        why: >-
          Because I had announced that I should sleep, and Wedad does not change a programme.
          Besides, by morning the truth had become most unbecoming.
    secret:
      id: wedad-age
      topic: Her real age
      text: >-
        Wedad is thirty-nine. She has been thirty-nine for nineteen years, and it takes a great
        deal of work. Sir Lionel got hold of my birth certificate and proposed to print the date
        on the posters, as an attraction, like the Pyramids. That is when I took out the pistol.
      keywords: [real age, how old, birthday, birth certificate, date of birth, thirty-nine,
        years old, birth date, passport, year of birth, 39, blot]
      loose: [age, born, young, posters]

  - statements:
      - id: wedad-murderess-heart
        gist: A murderess, with a heart like mine?
        text: >-
          Ask anybody. I keep four cousins and a blind lute player. I have left my diamonds to
          Hoda's clinic, and told her so, in order to be thanked while I can enjoy it. Does such a
          woman go climbing about the outside of a boat? In these shoes?
        facts: [hoda-legacy]
        leads: [wedad-diamonds]
        confrontations:
          - id: wedad-no-climb
            with: [idris-turned-boat, idris-nobody-needed, wedad-stirred, wedad-course-knew, sketch,
              idris-four-us, limewash, hoda-prescribed-wrong, toby-knew-where, hoda-stood-window,
              idris-moored, fawzi-ordered-dish, wedad-stirred-twice]
            reaction: >-
              Then nobody had to climb. My shoes are no defence, and I knew it when I showed them to
              you. What are you implying? There are four other pairs of feet in this saloon, and
              nobody asks after those.
          - id: wedad-thanked
            with: [wedad-diamonds]
            reaction: >-
              Yes, the diamonds are glass, and I let Hoda thank me for them. Wedad is generous with
              everything that she has, and with several things that she has not.
      - id: wedad-everybody-turn
        gist: Everybody had a turn with Sir Lionel yesterday
        text: >-
          Fawzi went in to beg for his orchards and came out the colour of lentils. Toby went in
          and came out sneering, which he does badly. Even Hoda slammed the door. So why is the
          constable looking only at me? I know why. It is called stage presence.
        leads: [fawzi-orchards]
      - id: wedad-toby-changed
        gist: Toby has changed his costume
        text: >-
          Yesterday Toby wore a nice grey flannel suit. This morning his uncle lies murdered and
          he appears in tennis things, with a cold in the head. Is there a court on board? Has
          somebody been keeping it from me?
    secret:
      id: wedad-cards
      topic: Her gambling
      text: >-
        I lost myself at poker. Ten seasons on this floating soap dish, against four hundred
        pounds, on a single hand. And I was cheating! I had dealt myself four queens. Sir Lionel
        laid down four kings, and we both knew that I had put one of them in my stocking.
      keywords: [gambling, gamble, poker, card game, playing cards, card table, wager, baccarat,
        casino, green cloth, green table]
      loose: [cards, bet, contract, cheat]

  - statements:
      - id: wedad-stirred
        gist: Very well, I stirred
        text: >-
          Those wedding drums came through my window like a tram. At a quarter to twelve I went up
          to the wheelhouse and told Idris that if I did not sleep I should die. I may have wept.
          What a gentleman does about that is his own affair.
        claims:
          - {who: wedad, place: wheelhouse, at: "23:45"}
          - {who: idris, place: wheelhouse, at: "23:45"}
        withdraws: [wedad-bed-doctor]
      - id: wedad-loaded
        gist: Naturally it was loaded
        text: >-
          That pistol has been a stage property since 1919. Yesterday, after my little talk with
          Sir Lionel, I went through eleven trunks until I found the cartridges. A woman may load
          a pistol without meaning anything by it. Hoda carries knives everywhere, and is thanked.
        confrontations:
          - id: wedad-meant-something
            with: [first-sheet, toby-wedad-say, wedad-age, idris-deckhand-found]
            reaction: >-
              Very well, I meant something by loading it. One does not go through eleven trunks for
              the exercise. I was in a rage, and I wanted to hear a bang. At what, I decline to say.
      - id: wedad-where-hoda
        gist: Where did Hoda find her forceps?
        text: >-
          Hoda left this boat with nothing in her hands, and by her account never quitted the
          bedside. Then at a quarter past two she produces her very own forceps. I have worked with
          conjurors, my dear, and I have seen that dress. There is nowhere to put them.
    secret:
      id: wedad-diamonds
      topic: Her diamonds
      text: >-
        Glass. The real ones went to a pawnbroker in Alexandria, one bad evening at a time. I
        meant to confess to Hoda, but she looked so tired, and she has already chosen where the
        new ward will go. It is the only bequest I have ever made, and it is worth about two
        pounds.
      keywords: [diamonds, jewels, jewellery, jewelry, necklace, gems, pawnbroker, pawned,
        bequest, earrings, valuation]
      loose: [paste, glass, fake, stones, legacy]

  - statements:
      - id: wedad-course-knew
        gist: Of course I knew. I had the best seat
        text: >-
          I stood beside Idris while the whole steamer went round, and by half past twelve I was
          in bed. Other women have been given bracelets. He did offer me cotton wool first, and I
          may have said that only turning the boat would do. One says these things.
        facts: [wedad-knew]
        claims:
          - {who: wedad, place: wheelhouse, at: "00:00", until: "00:20",
             told: as the boat was turned}
          - {who: idris, place: wheelhouse, at: "00:00", until: "00:20",
             told: as the boat was turned}
          - {who: wedad, place: middle-cabin, at: "00:30"}
        confrontations:
          - id: wedad-promenade
            with: [idris-lost-property, wedad-stirred-twice]
            reaction: >-
              In bed by half past twelve, I said. I did not say that I stayed. There was one more
              little promenade, at about the time of the shot. Without shoes, yes. They pinch.
      - id: wedad-feelings
        gist: Not one of you thought of my feelings
        text: >-
          At a quarter past seven I took up a position at the rail, facing the steps, in my white
          wrapper. A tragic figure. I had been practising it for some time. Toby sneezed. Hoda had
          no eyes for anyone living. And has Fawzi shown me one line in that little notebook of
          his?
        facts: [wedad-at-rail]
        leads: [fawzi-notebook]
        claims:
          - {who: wedad, place: deck, at: "07:15"}
    secret:
      id: wedad-record
      topic: Her famous record
      text: >-
        The top note on my record, the one that made a pasha faint, belongs to my dresser. I had
        lost it that winter and it has never come back. She stood behind me and I pointed. Sir
        Lionel bought the story from the engineer, and hummed it whenever I asked for a night off.
      keywords: [famous record, gramophone, recording, top note, high note, dresser, disc,
        phonograph, mime, lip sync]
      loose: [record, hum]

  - statements:
      - id: wedad-let-village
        gist: Let the village have its turn
        text: >-
          The whole quay has a grievance, and it is drawing my audience. One farmer says that a
          lady with a black bag spent part of the night on his water wheel, offering money to his
          calf. Hoda, you have gone pink. And that old woman has been complaining since breakfast.
          Constable, bring her on.
        clue: basin
      - id: wedad-stirred-twice
        gist: Very well, I stirred twice
        text: >-
          At a quarter past one I went out again, in a black shawl and no shoes. There was
          something that I had rehearsed for years, and I should never have a darker night for it.
          I was back in half an hour. I seem to have mislaid the shawl. No, I shall not say where.
      - id: wedad-condemned
        gist: I have been condemned by experts
        text: >-
          Hoda's own father signed my death sentence, and I sang at his funeral. So accuse me, by
          all means. Somebody sends me jasmine every Thursday, with no card, and I decline to be
          hanged until he has owned up.
        leads: [hoda-father, idris-jasmine]
    secret:
      id: wedad-marriage
      topic: Why she never married
      text: >-
        I have refused two pashas and a Belgian. In 1909 a young deckhand carried my trunk off a
        boat, and told me that I had been flat in the second verse. Nobody else has ever listened
        so closely. I thought that I would wait until he asked. He is a captain now. I am still
        waiting.
      keywords: [never married, marriage, marry, husband, proposal, suitor, in love, unmarried,
        sweetheart, lover, spinster]
      loose: [love, single, propose]
revelation:
  guilty: false
  text: |-
    **You are innocent.** At half past one you were sitting in the wheelhouse in your stockings, waiting to propose to a man who had turned a steamer round for you. He never came, and you lost your nerve and your shawl. The cartridges were for Sir Lionel's gramophone.

    Somebody took your pistol and your letter from the piano, and somebody chose with care which sheet to leave. You have been too insulted to be frightened. Think it over, then rise, wait for silence, and accuse them so that it carries to the back row.
