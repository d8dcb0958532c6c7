# yaml-language-server: $schema=../../schema/suspect.json
id: idris
name: Captain Idris Dahab
short: Idris
role: The captain
emoji: "⚓"
colour: "#1565c0"
portrait: >-
  Born at the First Cataract, Idris has been thirty-one years on the Company's boats and twelve in
  command of the Hoopoe. He knows every sandbank from Cairo to the Sudan and thinks more highly of
  them than of most passengers. He wears a spotless white turban, uses about forty words a day,
  and has an old Nubian proverb for every occasion.
character: |-
  You speak slowly, briefly and last. When people annoy you, give them a proverb and look at the horizon.

  You have hated Sir Lionel for three years, ever since your brother Osman went below on one of his boats and was carried up. You said "Yes, Sir Lionel" every morning, and each time it went in a little deeper. Yesterday he handed you a letter that took away what was left. Last night you made up your mind to do something that could not be undone.

  You also broke his strictest order, for a reason you would blush to give, and you have asked others to keep quiet about it. At a quarter past one you went off alone, and nobody saw you again until two.

  You cannot look at Wedad for long, so you look at the river. You respect Hoda and have never forgiven her. Toby should not be allowed near water. Fawzi calls you "my dear Admiral" and has yet to pay for a ticket.
deflections:
  - I shall not answer that. The river does not answer every stone.
  - That is a question for the Company's office. It is shut.
  - We have a saying about that. It is not polite.
  - I shall not put in at that landing.
  - I shall let that one float past.
  - Ask it another way. I will not steer for that.
retorts:
  - Two boats may pass without a wreck.
  - You have sounded the wrong channel.
  - The heron stabs at its own reflection, and is still hungry.
answers:
  denial: >-
    No. Thirty-one years, and I have never so much as bruised a passenger.
  victim: >-
    He was the owner. We had our ways, and they seldom met. The bank and the river did not choose
    each other.
  motive: >-
    He was a hard employer, as he was to nine boats. Every man on the river has an account with the
    Company. I have mine.
  suspicion: >-
    I do not name a sandbank until I have touched it.
  others:
    wedad: >-
      Madame is a passenger. She sings. The river is high for January.
    fawzi: >-
      He calls me Admiral, and has not paid for a ticket. I put him amidships at meals, for the
      balance.
    toby: >-
      He should not be allowed near water. There is no harm in him, but it follows him about.
    hoda: >-
      A good doctor. We have had a little paperwork in common.
  topics:
    - asks: [witness]
      terms: [vouch for you, confirm your alibi, anyone see you]
      text: >-
        A captain is here and there, and people see him or do not. I could not swear to each minute.
        Who could?
    - terms: [hear anything unusual, notice anything odd, who else was awake]
      until: [idris-four-us]
      asks: [noticed]
      text: >-
        In that mist I saw my own hands, at times. I heard drums, and one shot nearer than the rest.
        Who else was awake is for them to say.
    - asks: [last-seen]
      terms: [last see Sir Lionel, last saw him alive, last speak to him]
      text: >-
        I dined with him, as ordered. He went to his cabin at eleven, and I did not see his face
        again until I broke the bolt.
    - asks: [evening]
      terms: [your evening, do after dinner, your movements]
      until: [idris-turned-boat]
      text: >-
        I dined, as ordered. At ten we watched the bride. At eleven I stopped the dynamo. After that
        I was about the boat. At half past one I was on board, by myself, and heard the shot.
    - after: idris-turned-boat
      asks: [evening]
      terms: [your evening, do after dinner, your movements]
      text: >-
        I dined, and at eleven I stopped the dynamo. At midnight I turned the boat, and at four I
        turned her back. At half past one I was on board, by myself, and heard the shot.
    - asks: [hiding]
      terms: [keeping secrets, your secret, holding something back]
      text: >-
        Every boat has some water in the bottom. Ask me a plain thing and you may get a plain
        answer.
    - about: toby-wedad-say
      terms: [Wedad threaten him, Wedad's threat, Wedad serious]
      text: >-
        Madame did say it. She says many things at dinner. The thunder does not always want the
        tree.
    - about: idris-brother
      terms:
        [revenge, avenge, blame Sir Lionel, Osman's children, want him dead, kill for your brother,
         Osman's letters]
      text: >-
        I blamed him, yes. Wanting is not doing. Four letters, and he answered every one politely.
        Osman left three children. Many families on the river have such a story.
    - about: hoda-clinic
      terms: [know Hoda signed, known about the certificate, resent the doctor]
      text: >-
        I have known for three years whose name was on that paper. She has saved many since. It is
        old water now, or nearly.
    - about: fawzi-boat-white
      terms: [white on both sides, wash it off, hide the whitewash]
      text: >-
        The Bey is right: she is white on both sides. I had meant to have it washed off before
        anybody looked.
    - about: toby-idris-letter
      terms: [get a letter, long envelope, letter from Sir Lionel]
      until: [idris-dismissal]
      text: >-
        I had a letter, yes. I have folded it as small as it will go.
    - about: idris-dismissal
      terms: [angry at being sacked, lose your pension, losing your job]
      text: >-
        It was not welcome. But half the Company has had that envelope, and the rest expect it.
    - after: idris-four-us
      asks: [noticed]
      terms:
        [footsteps, after Hoda left, after the doctor left, anyone on the steps, see the killer,
         anyone else come, hear anyone approach]
      text: >-
        Madame at the turn, Mr Toby in the river, the doctor on the quay at one. After that I saw
        nobody, and heard no step. I heard the shot.
    - about: toby-knew-where
      terms: [explain it to Toby, Toby overhear, Toby understand]
      text: >-
        I explained it to Mr Toby twice, and to the doctor once. He was in a blanket at the time.
    - about: idris-engine-room
      terms: [way you thought of, finish him, open the valve, sink the boat, what was your plan]
      text: >-
        I did not open the valve. A man thinks of many things at night, and then he wipes his hands.
        The way that I thought of needed no pistol, and I shall keep it.
    - about: fawzi-ordered-dish
      terms: [who ordered the turn, Wedad make you, conspire with Wedad]
      text: >-
        The Bey calls me her captain. Madame asked only to sleep. The order to turn was mine, and I
        will not share it.
    - about: hoda-unattractive
      terms: [Hoda says you lied, leave things out, call you a liar]
      text: >-
        The doctor says that I lied. I left things out. It is the same fish, with the head off.
    - about: hoda-stood-window
      terms: [leave Hoda alone, Hoda at his window, snoring when you returned]
      text: >-
        I left the doctor at that window while I fetched her bag. He was still snoring when I came
        back.
    - about: wedad-stirred-twice
      terms: [Wedad go out again, Wedad's second trip, Wedad looking for you]
      text: >-
        I did not see Madame go out again. I was not where she might have looked for me. I shall be
        sorry for that a long time.
    - terms: [pistol, weapon, handbag, piano, whose gun, where the gun was, murder weapon]
      text: >-
        The pistol was in Madame's handbag, on the piano. We all saw it at dinner. I thought mostly
        of the piano.
    - terms:
        [the shot, bang, time of the shot, ship's clock, hear the gunshot, sure of the time,
         clock accurate]
      text: >-
        Half past one, by the ship's clock, and I am sure. I set it myself. That shot was nearer
        than the rest, and I looked to see the time.
    - terms:
        [wedding, drums, village, headman, attend the wedding, invited to the wedding,
         why stay aboard]
      text: >-
        I was invited. A captain stays with his boat. The drums came to me without my going.
    - terms: [mist, moon, dynamo, lamp, fog, how dark, visibility, lights out]
      text: >-
        No moon, and no lamp after eleven. I have known thicker mist once, and we found that we were
        in a field.
    - terms: [dinner, soup, pudding, happened at dinner, dine with him, mood at dinner]
      text: >-
        I dine with the owner because it is in my orders. There was some talk, as there generally
        is. I passed the salt.
    - terms:
        [Hoopoe, your job, how long captain, Aswan, how long with Company, years of service,
         due at Aswan]
      text: >-
        Thirty-one years with the Company, twelve with the Hoopoe. We were due at Aswan on Friday. I
        have never been late.
    - terms:
        [cabins, corridor, where do you sleep, wheelhouse, your quarters, where is your bed,
         your cabin]
      text: >-
        The passengers have cabins off one corridor. I sleep in the wheelhouse. It is airy.
    - terms:
        [found the body, finding him, bolt, bolted door, who found him, break the door,
         discover the body]
      text: >-
        Half past six. The steward fetched me and I broke the bolt. The window was open. I sent the
        deck boy for the doctor.
    - terms: [skiff, rowing boat, key to the skiff, anyone use the skiff, dinghy, lifeboat]
      text: >-
        The skiff was chained all night, and is dry inside. Nobody used her. I looked before the
        constable did.
    - terms: [gangway, plank, gangway taken in, gangway left down]
      text: >-
        The gangway came in at eleven, after the last passenger went ashore. Nobody used it after
        that, but it stops nobody. From deck to quay is one long step.
    - terms: [crew, servants, mate, trust your men, crew's alibi, sailors, could the crew]
      text: >-
        The crew were together all night, and answer for one another. They are good men, and one can
        cook.
    - until: [idris-order-not-kept, idris-turned-boat]
      terms: [swim, swum, swimmer, how deep the river, strong current, tread water]
      text: >-
        Swim to that window? The river is ten feet deep, cold and quick. A man would need both hands
        to stay in one place.
    - terms:
        [inherit, heir, keep the boat, gets the boat, owns the boat now, new owner,
         who gets his money, Sir Lionel's fortune, who gets the steamers]
      text: >-
        Mr Toby, they say. Nine boats. God is merciful, and the river is wide.
    - about: idris-ten-feet
      until: [idris-order-not-kept, idris-turned-boat]
      terms:
        [standing order, really ten feet, really deep, cabin face the river, water under the window,
         depth of the water]
      text: >-
        His order was a cabin facing the river, where there is ten feet of water. The skiff is dry.
        The near shot came at half past one. I have sounded all three.
    - about: idris-watch-sir
      until: [toby-cheque, idris-watch-conceded, idris-off-watch, idris-turned-boat]
      terms:
        [cheque, on watch, go ashore, slip off, really on watch, Toby's cheque,
         leave the boat overnight, keeping watch]
      text: >-
        I was on board all night, mostly alone. What was wrong with the cheque I could not see.
        I think that Mr Toby can tell you.
    - about: cabin
      terms:
        [powder marks, sill, from outside, window, locked room, anything stolen,
         constable's findings]
      text: >-
        The door was bolted, nothing was stolen, and there is no ledge under that window. So far the
        constable is right.
    - about: note
      terms: [confession, suicide, handwriting, violet note, Wedad write the note, note genuine]
      text: >-
        Madame did not leave that there. She would have wanted to be present when it was read.
    - about: toby-heard-him
      terms: [snoring, Sir Lionel snore, hear him snore, loud snorer]
      text: >-
        He could be heard in the wheelhouse. Twelve years I have steered by it. One grows used to a
        thing.
    - about: hoda-names
      terms: [Driver, his nicknames, what he called you, insult you]
      text: >-
        He called me "Driver" for twelve years. He had a name for everybody. One stops hearing it,
        like the engine.
    - about: fawzi-disliked-him
      terms: [frank, dislike Sir Lionel, fond of the owner, Fawzi's challenge]
      text: >-
        The Bey wishes me to be frank. Very well: I was not fond of the owner. It was a common
        condition.
    - about: idris-easy-leave
      terms: [leave the boat, come aboard, sneak aboard, get off unseen, stranger board]
      text: >-
        Anybody could step ashore or aboard, and I would not have seen it. It is so at every
        landing.
    - about: idris-eaten
      until: [hoda-clinic]
      terms: [wages, Hoda's money, who funded the clinic, eaten from his hand]
      text: >-
        He paid all of us, and all of us were tied by it. How the doctor came by her money is for
        the doctor to tell.
    - about: idris-mr-toby
      until: [toby-stepped-out]
      terms: [Toby swim, Toby a good swimmer, Toby's cold, Toby tread water]
      text: >-
        Mr Toby swims like an anchor. That is my opinion as a seaman. How he caught his cold you may
        ask him.
    - about: steward
      terms:
        [skylight, touch the handbag, saloon, close the skylight, alone in the saloon,
         why go back inside]
      text: >-
        I closed the skylight. The damp is bad for the piano. The bag was there. I did not look in
        it, or count who came before or after.
    - about: wet-suit
      terms: [trousers, tear, Toby's wet clothes, Toby's suit, soaked suit]
      text: >-
        The river gives back what it does not want. It gave back Mr Toby.
    - about: fawzi-resent
      terms: [ropes, ladder, use a ladder, lower a rope, Fawzi accuses you]
      text: >-
        There are ropes and ladders, as on any boat. But no ladder reaches that window from the
        deck.
    - about: toby-idris-never
      terms: [smile, never smiled, way you looked, glare at him]
      text: >-
        I never smiled at him. It was not in my orders. Mr Toby notices more than he is paid to.
    - about: certificate
      terms: [fever, death certificate, certificate false, who signed it]
      text: >-
        "Fever", it says, over the doctor's name. I have known for three years who signed it, and
        that it was not fever. The Company's papers often run a little wide.
    - about: idris-turned-boat
      terms:
        [why turn the boat, turn round, boat move, move the boat, really turn, real reason,
         reason for turning, swing the boat, who helped turn her]
      text: >-
        I turned her at midnight, with eight men, because a passenger could not sleep for the drums.
        It was a little against orders. The crew knew, and in time so did others.
    - after: idris-turned-boat
      until: [idris-four-us]
      terms:
        [who knew, who did you tell, tell Wedad, tell Toby, tell Fawzi, tell Hoda, tell anyone,
         who else knew turned, aware of the turn, announce the turn]
      text: >-
        The crew knew that she was turned, and those who fell over the fact. I did not announce it.
        I shall give the names when I have them in order.
    - after: idris-turned-boat
      terms:
        [Sir Lionel wake, Sir Lionel know, permission, owner notice the turn, turn wake him,
         tell Sir Lionel]
      text: >-
        Sir Lionel knew nothing of the turn. He had wax in his ears, and we used poles. I have never
        moved anything so gently.
    - about: idris-nobody-needed
      terms:
        [keep silent, keep quiet, reach, swim, swum, swimmer, why hide the turn,
         who are you protecting, shot from the quay]
      text: >-
        From the quay, anybody could reach his pillow. I kept silent because it points at me, and at
        somebody whom I would rather it did not.
    - about: idris-while-counting
      terms: [spoons, timetable, missing silver, Fawzi stealing, cutlery, railway timetable]
      text: >-
        Seventeen spoons are gone, and the Bey clinks. Mr Toby had the railway timetable. I only
        keep the lists.
    - about: limewash
      terms: [smear, mooring ropes, whitewash mean, white marks, ropes retied]
      text: >-
        The whitewash is from the quay wall. She has lain against it with both sides, and I tied
        those ropes. A boat cannot keep a secret.
    - about: hoda-looking-everybody
      terms: [rope burns, palms, hands, hurt your hands, burn your palms, injured hands]
      text: >-
        The burns are from hauling rope, when we turned her. I pulled with my men. A captain should,
        once a year.
    - about: toby-stepped-out
      terms:
        [boathook, secrecy, rescue, fish out, see Toby, Toby in the water, Toby go in, Toby fall,
         splash, overboard, save Toby, pull Toby out, when Toby fell in]
      text: >-
        I took Mr Toby out with the boathook, at a quarter to one, and swore him to silence. He
        thanked the boathook.
    - about: wedad-stirred
      terms: [Wedad ask, wept, Wedad visit you, Wedad complain, Wedad crying]
      text: >-
        Madame came at a quarter to twelve, and could not sleep. She wept. I have been through the
        Cataract at night, and it was easier.
    - about: wedad-loaded
      terms: [loaded, gun was loaded, know about the bullets, know about the cartridges]
      text: >-
        I did not know that Madame had loaded it. I would have asked her not to keep it on my piano.
    - about: idris-four-us
      terms:
        [who knew, who did you tell, tell Wedad, tell Toby, tell Hoda, tell anyone,
         who else knew turned, aware of the turn, four who knew]
      text: >-
        Madame watched the turn. I told Mr Toby at ten to one, and the doctor at one. She was in a
        great hurry. The Bey I did not tell; he was at the wedding.
    - after: idris-four-us
      terms: [tell Fawzi, Fawzi know, Fawzi aware of turn, warn Fawzi, inform the Bey]
      text: >-
        I did not tell the Bey. He was at the wedding, and I told only those who fell over it.
    - about: sketch
      terms:
        [steps, handrail, middle window, whose window, normally, explain your drawing,
         cabin nearest the steps, order of the windows]
      text: >-
        The steps come down at the middle window, whichever way she lies. The cabins are written in
        their order. I have drawn what was there.
    - about: idris-deckhand-found
      terms: [crack, something square, who hid the page, where the page found, crumpled paper]
      text: >-
        My deckhand found the other sheet this morning, in the wall by the steps. I did not see who
        hid it. For the square thing, ask Mr Toby.
    - about: first-sheet
      terms:
        [first sheet, first page, angry page, Wedad's angry letter, boil upon the Nile,
         Wedad's insults]
      text: >-
        I would rather that Madame had not been read aloud. But it is a fair description of the
        owner.
    - about: idris-skylights-carry
      terms: [overhear, Roda Island, house, which house Fawzi meant, Fawzi's offer, eavesdrop]
      text: >-
        I have given you their words as they came through the skylight. Which house the Bey meant,
        he did not say. Everybody asked, and everybody was refused.
    - about: hoda-lied-came
      terms:
        [her bag, doctor come back, Hoda come back, medical bag, forceps, when Hoda arrived,
         fetch her bag, Hoda on the quay]
      text: >-
        The doctor came at one. I told her about the turn, went for her bag, and passed it out. She
        was alone on the quay while I fetched it.
    - about: hoda-when-left
      terms: [where did you go, when Hoda left, do after Hoda left, leave the deck]
      until: [idris-engine-room]
      text: >-
        The doctor left at five past one. Afterwards I left the deck for a while. Ask me about the
        cuff, if you must.
    - about: wedad-course-knew
      terms: [cotton wool, whose idea, Wedad's idea, Wedad watch the turn, offer earplugs]
      text: >-
        I offered cotton wool. Madame preferred the boat turned. She stood by me while it was done,
        and I made it last twenty minutes.
    - after: hoda-when-left
      asks: [witness]
      terms: [half past one, where during the shot, below deck, whereabouts at the shot]
      text: >-
        I was below about then, more or less. It was not a thing that needed company. I did look at
        the clock.
    - after: idris-four-us
      terms:
        [intended victim, meant for, real target, by mistake, wrong window, wrong person,
         Wedad dead, kill Wedad, Wedad the target, mistaken identity, killed the wrong one]
      text: >-
        A pilot does not guess at the channel aloud. It frightens the passengers.
    - after: idris-deckhand-found
      terms:
        [Sabbagh, notary, sixty pounds, bought the house, Wedad's house, who owns her house,
         who is the speculator, Roda Island]
      text: >-
        I carry passengers, not their deeds. A house, to me, is something to steer by.
    - about: odes
      terms: [funeral ode, Fawzi's poem about you, your obituary, Fawzi's notebook]
      text: >-
        "Gone below." I have had worse reports. It is the first time that he has given me anything.
    - about: idris-sent-doctor
      terms:
        [deck boy, shout, message, what the boy shouted, boy's exact words, send for the doctor]
      text: >-
        The boy shouted "A passenger is shot dead", and no more, for I had told him no more. I was
        very calm. The steward remarked on it.
    - after: idris-sent-doctor
      terms: [oranges, basket, when Fawzi arrived, Fawzi return this morning, bill for the oranges]
      text: >-
        The Bey came at a quarter past seven, and sat in the oranges. Eleven piastres. They were not
        good oranges even before.
    - about: idris-moored
      terms: [same posts, moor somewhere else, moor further down, why the same spot]
      text: >-
        I used the same two posts because they are the only sound ones. It is a dull reason. Most
        good ones are.
    - about: idris-lost-property
      terms: [shawl, chair, whose shawl, who left the shawl, lost property]
      text: >-
        A black shawl, in my chair, at two. I did not see who left it. It smells of violets, and I
        am in no hurry to return it.
    - about: basin
      terms:
        [old woman, ten piastres, poor lady, Umm Saad, who sent ten piastres, woman with the basin,
         washerwoman]
      text: >-
        I did not send for her. She has been shouting at my boat since seven, and I have offered her
        tea. The hippopotamus also has a point of view.
    - about: black-book
      terms: [your page, boilers, black book, get rid of you, entry about you]
      text: >-
        "Get rid of." Three words. He was never so brief with me in life.
    - terms:
        [bolted from inside, locked, door, key, locked room, bolt from outside, door really bolted]
      text: >-
        The door was bolted from inside. I put my shoulder to it twice. That bolt cannot be worked
        from the corridor.
    - terms:
        [investigate, go and look, check on him, raise the alarm, ignore the shot,
         check after the shot, react to the shot]
      text: >-
        I did not go and look. They had been firing all night, and I took it for a guest. Anybody
        would.
    - terms:
        [climb down, top deck, upper deck, ledge, rope ladder, reach from above,
         from the next cabin, lean over the rail]
      text: >-
        Nobody could climb down to that window from the top deck, or along from the next cabin.
        There is no ledge. I have seen a cat try.
    - terms:
        [another boat, other boat, felucca, fisherman, villager, boat come alongside, outsider,
         someone from the village]
      text: >-
        No other boat came near us. I would have felt her. And no villager could have had that
        pistol.
    - after: note
      terms: [frame Wedad, framed, set Wedad up, plant the note, incriminate Wedad]
      text: >-
        Somebody put Madame's pistol and her name on his bed. It was not well done. She deserves
        better manners.
    - terms:
        [can you shoot, ever fired, good shot, know how to shoot, used a gun, firearms experience]
      text: >-
        A little, long ago, like most men on the river. It was chiefly tins.
    - terms:
        [why stop here, why moor here, Kom Sabil, tie up, why this village, stop for the night,
         choose this mooring]
      text: >-
        We tie up at dusk, because the sandbanks move by night. Kom Sabil has the only quay for
        twenty miles.
    - terms:
        [window open, open window, his window usually open, who opened his window, shut his window]
      text: >-
        He always slept with the window open. Air is free.
    - terms: [married, your wife, your family, are you single, bachelor, have a wife]
      text: >-
        I have not married. I was waiting for a suitable moment, and the river kept going by.
    - after: wet-suit
      until: [toby-stepped-out, idris-knew-toby]
      terms:
        [see Toby, Toby in the water, Toby go in, Toby fall, splash, quarter to one, overboard,
         pull Toby out, rescue, wet suit, how Toby got wet, Toby in the river, save Toby]
      text: >-
        If there was a splash, and Mr Toby was in it, that is for him to say first. I do not tell
        another man's weather.
    - after: certificate
      terms:
        [blame Hoda, forgive Hoda, Hoda sign, angry with Hoda, resent the doctor,
         grudge against Hoda]
      text: >-
        I was sorry that Hoda wrote "fever", for the children got nothing. But we all signed things
        for him. She has saved many since.
    - after: idris-turned-boat
      terms:
        [turn it back, turn her back, at four, why turn back, return her to normal, undo the turn]
      text: >-
        I turned her back at four because the drums had stopped, and before Sir Lionel should wake
        and see Egypt.
    - after: idris-turned-boat
      terms:
        [mean to, on purpose, deliberately, his window by the quay, realise his window exposed,
         intend to expose him, know his window faced]
      text: >-
        I knew that it would put his window by the quay. I meant only to move the other one. You
        have my word for that, and nothing else.
    - after: idris-turned-boat
      terms:
        [village see, seen from the village, anyone see the turn, anyone ashore,
         villagers notice the turn, visible from shore, wedding guests see]
      text: >-
        The village could not see the boat turning. There was mist, and we showed no light. They
        were looking at a bride.
    - after: idris-turned-boat
      terms:
        [rock, bump, feel it, noise of the turn, turn wake anyone, passengers feel the turn,
         turn make noise]
      text: >-
        She bumped a little, coming round. A sleeper would take it for a dream.
    - after: toby-stepped-out
      terms:
        [why secrecy, why swear, keep it secret, swear Toby to silence, make Hoda promise,
         protect the crew]
      text: >-
        I swore them to secrecy because Sir Lionel would have dismissed eight men for it. By morning
        it had become a habit.
    - after: idris-sent-doctor
      terms:
        [who was dead, say who, name, why a passenger, why not name him, boy know the victim,
         only say passenger]
      text: >-
        I did not say who was dead. To a captain they are all passengers, even the owner. And I
        wished the boy to run.
    - after: idris-jasmine
      terms:
        [in love, Wedad know, ask her to marry, marry her, marry Wedad, propose, tell her,
         love Wedad, feelings for Wedad, why never propose]
      text: >-
        Since 1909. I had hoped to keep it from the police, and from Madame, in that order. If I
        have a question for her, she shall hear it first.
    - terms:
        [working for him, work for him, good employer, good boss, like your job, he treat you well]
      until: [idris-more-than-wages, idris-brother, idris-dismissal]
      text: >-
        He was no worse than other owners, or not by much. I liked the boat. One may love the well
        and not the bucket.
    - about: idris-order-not-kept
      terms:
        [order kept, standing order, broke his order, disobey, why break, ignore his order,
         window face the quay, lied about the water]
      text: >-
        The order was not kept from midnight until four, when that window lay by the quay. It was a
        small matter of a passenger's sleep.
    - about: idris-watch-conceded
      terms:
        [coming and going, leave your post, not alone, who came, your visitors,
         really alone all night, anyone visit you]
      text: >-
        People came up to me, and later I stepped below for a while. It was a full night. I did not
        write it all down.
    - about: idris-off-watch
      terms:
        [leave your post, leave the deck, off watch, desert your watch, back in the wheelhouse,
         go below]
      text: >-
        I was below, by myself, from a quarter past one, and back in my wheelhouse at two. I did not
        write it down.
    - about: idris-more-than-wages
      until: [idris-brother, idris-dismissal]
      terms:
        [more than wages, other matter, hate him, grudge, between you and him, personal grievance,
         other reasons to hate]
      text: >-
        My brother is the old matter, and the letter is the new. Ask me for either by name. I do not
        bring them out unasked.
    - about: idris-knew-toby
      until: [toby-stepped-out]
      terms:
        [how did you know, knew more, guess, sure Toby can't swim, seen Toby swim,
         know about Toby's swimming]
      text: >-
        I had seen how Mr Toby gets on with water, and not in a deck chair. The rest is his story,
        and he will tell it longer.
    - until: [idris-order-not-kept, idris-turned-boat]
      terms:
        [boat move, move the boat, boat moved, same position all night, boat shift,
         change the mooring, turn the boat, turn round, boat turned, side of the boat,
         against the quay, which way moored]
      after: idris-ten-feet
      text: >-
        She is at the posts where I tied her at dusk, and the order was that his cabin face the
        river. A boat always shifts a little in the night.
    - about: idris-posts-conceded
      terms:
        [whose window, chose the posts, seaman's reason, why those posts, deliberately within reach,
         why the same spot, knew his window reachable]
      text: >-
        I knew which window would lie there, in the way that one knows things. But those are the
        only sound posts on the quay.
    - terms:
        [which side did the shot, shot come from, direction of the shot, where were you standing,
         when you heard the shot, where the sound came, shot from the quay, shot from the river]
      after: idris-ten-feet
      text: >-
        I could not give the shot a side. Mist moves a sound about. It was near, and I was on
        board, by myself.
    - terms:
        [back to normal, by morning, turned back, how long was it turned, how long reversed,
         when was she turned, position this morning]
      after: idris-turned-boat
      text: >-
        She lay turned from twenty past twelve until four. By morning she was as she had been at
        dusk, but for the whitewash.
    - terms:
        [notice that the boat, boat was reversed, tell the difference, look the same,
         notice the turn, look different, turn be obvious, could anyone tell turned,
         killer notice the turn]
      after: idris-turned-boat
      text: >-
        By day a child would see it. In that mist, with no lamp, I would not have seen it myself.
    - after: wedad-stirred
      terms:
        [who was the passenger, which passenger, who couldn't sleep, who could not sleep,
         such trouble, for Madame Wedad, why for Wedad, do that for Wedad, who complained,
         who asked for turning, sleepless passenger]
      text: >-
        The passenger was Madame Wedad; she has said so herself. She wept, and could not sleep. I
        would do the same for any passenger. It has not come up.
    - terms:
        [so you could shoot, so you could reach, turned the boat so, turned it to kill,
         shoot him from the quay, plan the turn, turn her for murder, set him up]
      after: idris-turned-boat
      text: >-
        No. I turned her so that a passenger could sleep. A man who plans a murder does not wake
        eight men to pull it.
    - terms:
        [hadn't turned, had not turned, Wedad be dead, saved her life, saved Wedad,
         without the turn, Wedad have been shot, turn save her, not turned the boat]
      after: idris-four-us
      text: >-
        I steer the river that is there, and not the one that might have been. You have my drawing.
    - terms:
        [Fawzi looking at, Fawzi look at, Fawzi see, when he fell, why did Fawzi fall,
         why did he sit, Fawzi's reaction, what shocked Fawzi, Fawzi collapse]
      after: idris-sent-doctor
      text: >-
        The Bey looked up at my boat, and his legs went. What he saw, ask him. I was watching the
        oranges.
    - terms:
        [village have known, village know, was a man, man or a woman, man or woman, boy say a lady,
         villagers know who died, news reach the village]
      after: idris-sent-doctor
      text: >-
        The village had only what the boy shouted, and I have given you his words. Nobody else left
        the boat.
    - terms:
        [saloon first, last to go, went back first, who was last, what order, which order,
         first into the saloon, last into the saloon, order of the visits]
      after: steward
      text: >-
        I did not count who went in first or last. I was watching a bride.
    - terms:
        [pistol still, still in the bag, still in the handbag, look in the bag, look inside the bag,
         gun still there, see the gun inside, gun already gone]
      after: steward
      text: >-
        The bag was on the piano. Whether the pistol was in it, one could not tell from the
        skylight.
    - terms:
        [written a letter, know about the letter, knew about the letter, read the letter,
         read her letter, Wedad's resignation, see her letter, knew Wedad was quitting]
      after: wedad-my-pistol
      text: >-
        Madame did not tell me of any letter. I carry the post; I do not ask what is in it.
    - terms:
        [go to his window, went to his window, go to his cabin, went to his cabin,
         go near his cabin, visit Sir Lionel, enter his cabin, see him after dinner, call on him]
      text: >-
        I did not call on him. I went into that cabin at half past six, with my shoulder, and not
        before.
    - terms:
        [touch the pistol, take the pistol, took the pistol, handle the pistol, steal the gun,
         take the gun, pick up the gun]
      text: >-
        No. I did not touch Madame's pistol. A captain has enough things that may go off.
    - after: hoda-fourteen-witnesses
      until: [hoda-lied-came, idris-four-us]
      terms:
        [doctor come back, Hoda come back, see the doctor, see Hoda, her bag, medical bag, forceps,
         Hoda return, Hoda on the quay, doctor visit the boat, Hoda fetch anything, doctor came]
      text: >-
        Who was where in the night is for each to tell. I do not read out another person's log.
    - after: idris-engine-room
      terms:
        [until two, where had you been, before two, away from the wheelhouse, how long below,
         how long in the engine room, alone in engine room, where during the shot,
         leave the engine room]
      asks: [witness]
      text: >-
        I was in the engine room, alone, from a quarter past one until two. I heard the shot from
        there. Nobody can say so but the engine.
    - after: idris-engine-room
      asks: [evening]
      terms: [your evening, do after dinner, your movements]
      text: >-
        From a quarter past one until two I was below in the engine room, alone, and there I heard
        the shot. Before that I had turned the boat, and at four I turned her back.
    - after: wedad-stirred
      terms:
        [another cabin, move Wedad, change cabins, swap cabins, different cabin, other side,
         why not swap rooms, give Wedad another room, simpler solution]
      text: >-
        Move Madame to another cabin? She has eleven trunks. It was less work to move the boat.
rounds:
  - statements:
      - id: idris-ten-feet
        gist: Ten feet of water under that window
        text: >-
          Sir Lionel had one standing order: his cabin to face the river, so that he need not look
          at Egypt. Our skiff is chained up and dry. I heard one shot nearer than the rest, at
          half past one by the ship's clock. I took it for a wedding guest.
        facts: [shot-time-idris]
        confrontations:
          - id: idris-order-not-kept
            with: [limewash, fawzi-boat-white, hoda-looking-everybody, toby-stepped-out,
              wedad-stirred, idris-turned-boat, hoda-prescribed-wrong, sketch, idris-nobody-needed,
              wedad-course-knew, idris-four-us, hoda-lied-came, toby-knew-where, hoda-stood-window,
              idris-moored, fawzi-not-told, fawzi-ordered-dish]
            reaction: >-
              I take back the ten feet. That was the order, and I broke it. At half past one there
              was no river under his window. I knew that when I spoke, and I let you go looking for
              a swimmer.
            withdraws: [idris-ten-feet]
        why: >-
          It is true on most nights. A man gives what is on the chart, from habit.
      - id: idris-watch-sir
        gist: I was on watch. So was Sir Lionel, in his way
        text: >-
          I was about my boat all night, mostly alone. Before dinner I saw Sir Lionel holding a
          cheque up to the lamp, and then looking at Mr Toby, and then at the cheque. As we say in
          Nubia, the crocodile reads slowly, but he finishes the page.
        leads: [toby-cheque]
        confrontations:
          - id: idris-watch-conceded
            with: [wedad-stirred, toby-stepped-out, hoda-lied-came, toby-knew-where, idris-four-us,
              wedad-course-knew, idris-turned-boat, sketch, hoda-stood-window, idris-moored,
              fawzi-ordered-dish]
            reaction: >-
              "Mostly alone" was wrong. I had company more than once, and I kept it out of the log.
              But it had all gone by a quarter past one. For the time of the shot, I have nobody.
          - id: idris-off-watch
            with: [idris-engine-room, idris-lost-property, hoda-when-left]
            reaction: >-
              No, I was not on watch all night. I left the deck at a quarter past one, and was not
              in my wheelhouse until two. The shot falls between. It was not the Company's business
              that took me.
    secret:
      id: idris-proverbs
      topic: His proverbs
      text: >-
        I make them up. My grandmother never said anything but "Shut the door." An American lady
        asked me for some ancient wisdom in 1912 and I did not like to disappoint her. A professor
        at Leipzig has now published two hundred of them. He says that some go back to the
        pharaohs.
      keywords: [proverbs, proverb, old saying, crocodile, wisdom, maxims, adage, aphorism,
        nubian saying, nubian wisdom]
      loose: [nubia, quote, made up, grandmother]

  - statements:
      - id: idris-easy-leave
        gist: A boat is easy to leave
        text: >-
          We take in the gangway after the last passenger, but from deck to quay is one long step.
          Anybody could go. Anybody could come. Sir Lionel would not pay for a night lamp, and in
          that mist I would not have known my own mother at two paces.
        facts: [easy-step]
      - id: idris-eaten
        gist: Everybody here has eaten from Sir Lionel's hand
        text: >-
          I had my wages, Madame her contract, the Bey his loans. Even Dr Hoda had one room and a
          kettle until he found the money for her clinic. None of us was grateful. The goat does
          not thank the rope, though it keeps her from the crocodile.
        leads: [hoda-clinic]
        confrontations:
          - id: idris-more-than-wages
            with: [toby-idris-never, toby-idris-letter, certificate, idris-brother, idris-dismissal,
              black-book]
            reaction: >-
              Yes, I had more from him than wages. Three years ago he took something of mine, and
              yesterday he came for the rest. I said "Yes, Sir Lionel" both times. I did not mean to
              say it a third.
      - id: idris-mr-toby
        gist: Mr Toby is no swimmer
        text: >-
          Some of you want a swimmer, and Mr Toby has a cold. But I have watched him get into a
          deck chair. I do not believe that he could tread water, hold a pistol and place a
          letter, all in one night. He who cannot manage the spoon should not be blamed for the
          soup.
        confrontations:
          - id: idris-knew-toby
            with: [wet-suit, toby-stepped-out, hoda-followed-sneeze, idris-four-us, toby-knew-where]
            reaction: >-
              I said a deck chair. It was the river. I knew that Mr Toby had been in it, and at what
              minute. I gave you the chair so that you would not ask how I knew.
    secret:
      id: idris-brother
      topic: His brother
      text: >-
        Osman was engineer of the Ibis. He wrote four times that her boiler was rotten, and Sir
        Lionel wrote back that it would last the season. It lasted until the ninth of March. The
        Company said that he died of fever, so his children got nothing. I carry the four letters
        in my coat.
      keywords: [brother, osman, boiler, ibis, explosion, sibling, black armband, armband,
        mourning]
      loose: [accident, family, burst, grudge, fever]

  - star: true
    statements:
      - id: idris-turned-boat
        gist: I turned the boat round
        text: >-
          At midnight. Eight men, ropes and poles, no engine. In twenty minutes she lay end for
          end, with the quay side to the river and the river side to the quay. At four I turned
          her back, before Sir Lionel should wake. A passenger could not sleep.
        facts: [turn-confessed]
        claims:
          - {who: idris, place: wheelhouse, at: "00:00", until: "00:20"}
      - id: idris-nobody-needed
        gist: Nobody needed to swim
        text: >-
          With the boat turned, a person could stand on the quay at half past one and reach Sir
          Lionel's pillow. I put it there. I kept silent this morning because I can see how that
          looks, and whom else it touches. Hang me if you must, but let the mate take her through
          the Edfu shallows.
        facts: [window-on-quay]
      - id: idris-while-counting
        gist: While we are counting my faults, count the spoons
        text: >-
          We left Cairo with forty-eight, and we have thirty-one. The bread rolls go the same way.
          I say nothing against Fawzi Bey. I only notice that he did not use to clink. And I
          should like to know what Mr Toby wanted with the railway timetable.
        leads: [fawzi-spoons, toby-elopement]
    secret:
      id: idris-dismissal
      topic: His dismissal
      text: >-
        The letter came yesterday, by hand, across eight feet of deck. At Aswan the Hoopoe was to
        be sold for scrap, and I was to be put ashore without a pension. Thirty-one years. He had
        spelled my name wrong. He asked me to return the envelope, as it could be used again.
      keywords: [dismissal, dismissed, sacked, pension, scrap, long envelope, retirement,
        lose your job, laid off, breakers, were you fired, get fired, got fired, been fired,
        being fired, fire you, pay list, payroll, struck off]
      loose: [sack, envelope, letter]

  - statements:
      - id: idris-four-us
        gist: Four of us knew, and I can say when
        text: >-
          Madame Wedad watched it done. Mr Toby I told at ten to one, when I had landed him. The
          doctor I told at one, on the quay. The crew stayed on board all night, and the mist hid
          her from the village. Here is how she lay.
        clue: sketch
        facts: [who-knew]
        claims:
          - {who: wedad, place: wheelhouse, at: "00:00", until: "00:20",
             told: as the boat was turned}
          - {who: toby, place: deck, at: "00:50"}
          - {who: hoda, place: quay, at: "01:00"}
          - {who: idris, place: deck, at: "00:50", until: "01:00"}
      - id: idris-deckhand-found
        gist: My deckhand has found some litter
        text: >-
          It was pushed into a crack in the wall, beside the steps. I would rather have dropped it
          in the river, Madame, but the constable was looking. He may also like to drag the river
          where Mr Toby went in. Something square went down there, and it did not float.
        clue: first-sheet
        leads: [toby-cashbox]
      - id: idris-skylights-carry
        gist: Skylights carry sound
        text: >-
          Yesterday I heard Sir Lionel refuse everybody. The doctor asked for a month. Mr Toby
          asked for a chance. Fawzi Bey offered a house on Roda Island, which would be his any day
          now. Sir Lionel said he had been hearing that for eleven years.
        facts: [roda-offer]
    secret:
      id: idris-engine-room
      topic: The engine room
      text: >-
        I went down to the engine room and put my hand on the sea valve. I meant to rouse the rest
        of you and let her sink with him aboard. But I had only just got a certain passenger off
        to sleep. So I tried to think of a way that would finish him and nobody else. By twenty
        past one I had thought of it.
      keywords: [engine room, sea valve, seacock, scuttle, sink the boat, sabotage, greasy cuff,
        below decks, bilge, handprint]
      loose: [engine, grease, cuff, sink, valve]
      claims:
        - {who: idris, place: engine-room, at: "01:15", told: before twenty past one}

  - statements:
      - id: idris-sent-doctor
        gist: I sent for the doctor, and now I am sent a bill
        text: >-
          The deck boy, who had seen nothing, ran to the headman's and shouted all I had told him:
          "A passenger is shot dead." Nobody else left the boat. The doctor came at seven. Fawzi
          Bey came at a quarter past, looked up from the steps and sat in a basket of oranges. The
          Company is asked to pay.
        facts: [boy-message, fawzi-shock]
        claims:
          - {who: idris, place: deck, at: "06:30", until: "07:00", told: until seven}
          - {who: toby, place: deck, at: "06:30", until: "07:00", told: until seven}
          - {who: wedad, place: deck, at: "06:40", until: "07:00", told: until seven}
          - {who: hoda, place: deck, at: "07:00"}
          - {who: fawzi, place: quay, at: "07:15"}
      - id: idris-moored
        gist: I could have moored her anywhere
        text: >-
          One length further down, past the quay, and nobody could have reached that window. The
          mate said so. I told him to use the same posts. I have never put a boat anywhere by
          accident. Ask Mr Toby why the widows of Esna bless him. I would rather talk of that.
        leads: [toby-widows]
        confrontations:
          - id: idris-posts-conceded
            with: [idris-nobody-needed, sketch]
            reaction: >-
              Yes. Those posts put his pillow within an arm of the quay, and I knew it when I gave
              the order. The mate spoke, and I overruled him. I am a man who likes the same place. I
              have one chair at one café.
      - id: idris-lost-property
        gist: Lost property
        text: >-
          At two I came back to my wheelhouse, from where I had been. Somebody had been sitting a
          long time in my chair, and had left a black shawl. I have folded it. The heron does not
          ask who warmed the stone.
        claims:
          - {who: idris, place: wheelhouse, at: "02:00"}
    secret:
      id: idris-jasmine
      topic: The Thursday jasmine
      text: >-
        It is from me. Every Thursday since 1909. When I am upriver I have an arrangement with a
        tram conductor. I once told her that she was flat in the second verse, and I have been
        trying ever since to think of something better to say. There is no proverb for this.
      keywords: [jasmine, thursday, flowers, bouquet, admirer, secret admirer, in love, florist,
        crush, romance]
      loose: [love, feelings, fond]
revelation:
  guilty: false
  text: |-
    **You are innocent.** At half past one you were in the engine room, failing to sink your boat and copying out Osman's four letters for the newspapers. You heard the shot through her plates, looked at the clock and thought that a wedding guest had lost his way.

    You kept to the same posts because they are the only sound ones. That put his window by the steps, and you will carry it for the rest of your life. But you did it so that a tired woman could sleep, and it may be the best piece of navigation you ever did. Somebody came down those steps in the dark. Take your bearings, and name them in as few words as possible.
