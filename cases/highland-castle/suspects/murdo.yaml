# yaml-language-server: $schema=../../schema/suspect.json
id: murdo
name: Murdo Gair
short: Murdo
role: The ghillie
emoji: "🎣"
colour: "#4f8f5b"
portrait: >-
  Keeper of the river, like his father before him, and born in the cottage he has been told to
  leave. Murdo is large, soft-spoken and so polite that people are often home in bed before they
  realise they have been insulted. He has a black eye.
character: |-
  For forty years you have put that man where the fish were and let him think he had found them. You owed him a great deal once, and he has been drawing on it ever since. Last night he took the roof from over you. You have lost your temper three times in your life, and two of them were this week. When you said that about the loch, you meant it.

  Nobody can speak for you between the gun and the finding of the body, and the weapon is your own. Effie feeds you and prays for you. Miss Bunty sends you errands. You taught Tess to cast. Lowell will do anything for a song, which has been useful.

  On Thursdays you do him one small service for half a crown, and you swore on the family Bible to tell nobody. Your cards will say when to break that oath.

  **To play him:** never hurry and never raise your voice. The ruder the remark, the more gently you make it.
deflections:
  - That is a lovely cast, and I will not be rising to it.
  - I would sooner not be saying.
  - Well, well. Is that the kind of thing they ask in the south? Ask me another.
  - You might try that again with a smaller fly.
  - I will let that one go by, if it is all the same to you.
  - My father was asked that once. He did not answer either.
retorts:
  - That is two fine fish, and they are swimming the same way.
  - It is a great pity to spoil it, when you were so pleased.
  - You have hooked the bank there. It happens to the best.
answers:
  denial: >-
    I did not. It is a civil question, and I hope that you have better luck with the next.
  victim: >-
    Forty years I put him where the fish were, and let him think he had found them. We had our days,
    of both kinds. The river will be quiet.
  motive: >-
    There was the cottage. I was born in it, and I was to be out by Saturday. We had had a
    difference or two besides.
  suspicion: >-
    I would not like to say. They are all decent people, in dry weather.
  others:
    effie: >-
      She feeds me and she prays for me, and you could not say which is the heavier.
    lowell: >-
      A very learned gentleman, and no harm in him. He will do anything for a song. I have been
      making them last.
    bunty: >-
      She has a fine carrying voice. You are never in any doubt what Miss Bunty is thinking, nor is
      the next parish.
    tess: >-
      I taught her to cast. She has good wrists and no patience. She minds things more than she lets
      on.
  topics:
    - terms:
        [changes on Saturday, Saturday, announcement, in the hall, dismissed, why the notice,
         giving everyone notice, give notice, evicted, your notice, sacked, thrown out]
      text: >-
        He gave no reason. I was to be out of the cottage by Saturday. I made a remark. It was not
        up to my usual standard.
    - terms:
        [his routine, routine, habits, pill, memoirs, usual evening, nightly schedule, every night,
         Fergus's timetable]
      text: >-
        You could tell the hour by him, from the pill to the lamp. It saved the whole glen the price
        of a watch.
    - terms:
        [the tower, key to the tower, spare key, key, tower locked, private steps, outside ladder,
         been up the tower, access to his rooms, climb the tower]
      text: >-
        He kept it locked, and I was never asked in. There is a ladder outside, but that only goes
        to the roof.
    - terms:
        [the priest, weapon, porch, take your priest, touch the priest, use the priest,
         take the priest, touch the weapon, club, murder weapon, who owns the priest, your initials]
      text: >-
        I did not lay a finger on it last night. It is mine, and any hand in the house could lift it
        from the porch. It has had two new handles and one new head.
    - terms:
        [the landing, boat, loch, shore path, go to the landing, go down to the landing,
         meet him on the landing, follow him, jetty, look after the boat, been on the landing,
         visit the landing]
      text: >-
        I was not down before he was found. I see to the boat there, by daylight. It is a slippery
        place, and not much of it.
    - terms:
        [the village, ferry, pier, Mrs Garvie, complaints, village feud, hate the village,
         fire at the village, outvoted]
      text: >-
        They outvoted him about the pier, and he has been firing at them since. It is out of range.
        They would miss it if he stopped.
    - asks: [last-seen]
      terms: [see him alive, actually see him, last see Fergus, last see Himself, last sighting]
      text: >-
        At a quarter to eight, in the hall, swallowing his pill, the same as everybody. He was
        looking well.
    - asks: [noticed]
      terms: [hear anything unusual, anything strange, odd noises]
      text: >-
        Nothing out of the way. The gun, and the rain. It was much like any other Thursday.
    - terms:
        [inherit, his will, who gains, your legacy, leave you anything, beneficiary, fishing rods]
      text: >-
        I am to have the rods, I believe. I have had the use of them for years, without troubling
        him.
    - terms:
        [the body, touch the body, finding him, found him, who found the body, carry the body,
         move the body, lift him]
      text: >-
        Effie found him. I did not go near until the constable wanted help with the lifting. He was
        lighter than I had always thought.
    - about: landing
      terms:
        [constable's list, dressing gown, torch, pockets, wet through, comb, your initials,
         marked MG, Fergus wearing]
      text: >-
        "Marked M.G." The constable has a gift for the obvious. But why a man takes a comb to look
        at a boat, I could not say.
    - about: murdo-bath-half
      terms:
        [the bath, pipes, two baths, run the bath, at your tea, in the kitchen, slip out,
         leave the kitchen, sure of the time, really half past nine, hear the pipes, pipes start,
         tea with Effie]
      text: >-
        The pipes began at half past nine exactly, and Effie and I sat there until a quarter to ten.
        Nobody came in. I had a herring.
    - about: tess-murdo-out
      terms: [sack, running, cross the yard, in the sack, your hurry, Tess saw you, carrying a bag]
      until: [murdo-netting-river]
      text: >-
        It was a sack, right enough. There was nothing in it that would interest anybody but a
        salmon.
    - about: effie-murdo-promised
      terms:
        [threat, see you in the loch, threaten, drown, wet grave, mean your threat,
         promise to drown him, say in the hall]
      text: >-
        I said it, aye. We were all saying things. I had my bonnet on, and it is the bonnet that
        Effie cannot forgive.
    - about: accounts
      terms:
        [account book, twelve and six, Thursdays, half a crown, hair oil, peace and quiet,
         four fifths, other fifths, rest of the money, who gets the rest, Fergus pay you,
         who was he paying, weekly payment]
      until: [murdo-gun-heard]
      text: >-
        Twelve and six is a lot of peace and quiet. I could not account for such a sum. He did not
        go over his books with me.
    - about: empty-box
      terms:
        [missing reel, reel, empty box, recorder, batteries, missing tape, take the reel,
         sounds of the tower, work the recorder]
      until: [reel]
      text: >-
        Fifty-nine full and one empty. I only remarked on it. I would not know one end of the
        machine from the other.
    - about: draft
      terms:
        [rough draft, menu, Lowell wrote the ballad, forged ballad, page from his desk, fake song]
      text: >-
        My grandmother will be relieved. She thought she had missed one.
    - about: exchange
      terms:
        [telephone, exchange, telephone calls, phone calls, Miss Ross, operator, operator reliable]
      text: >-
        Miss Ross never listens, and she is never wrong. It is a wonderful gift.
    - after: lowell-typewriter
      terms:
        [know about the others, knew about Thursdays, other Thursday, anybody else paid,
         anyone else paid, only one paid, others' jobs, know others were paid]
      text: >-
        He never told me what he paid anybody else for. I would not have thought that he had it in
        him to hire.
    - about: murdo-ghillie-also
      terms:
        [errands, oil of cloves, carrier, shopping list, who uses clove oil, buy in the village,
         who ordered cloves]
      text: >-
        The oil of cloves is for Miss Bunty, the ribbon for Lowell, the thread for Effie and the
        paper for Miss Tess. Not one of them has ever put down a thing for me.
    - after: murdo-ghillie-also
      terms: [tooth, toothache, dentist, your health, your ailments, medicine, ever ill]
      text: >-
        I have never had a day's illness. It was not allowed for in the wages.
    - about: murdo-gun-heard
      terms:
        [Thursdays, half a crown, oath, Bible, twelve and six, the gun, ladder, roof, see the body,
         your Thursday job, paid to shoot, see from the roof, fire his gun]
      text: >-
        I fire the gun for him, from the roof, for half a crown. I saw nothing below. It was black
        dark, and I was looking at the village.
    - about: garvie
      terms:
        [Mrs Garvie, wedding, marry, engaged, envelopes, boat gone, rowed across,
         know about the wedding, wet oars, notice the boat used, know about Mrs Garvie]
      text: >-
        I never knew of Mrs Garvie. I see to that boat by daylight, and I did wonder at the oars
        being wet on a Friday. I had been blaming the dew.
    - after: effie-woman-back
      terms: [eight o'clock, at eight, alibi for eight, when the torch dropped, cooling off]
      until: [notebook]
      text: >-
        At eight I was out of doors, trying to cool. It did not take.
    - about: notebook
      terms:
        [constable's notebook, lantern, mackintosh, bus shelter, figure move, Baird's notes,
         Baird wrote down, notebook correct, see at the stables]
      text: >-
        Baird has it right: I was with him until twenty to nine. At the stables there was a lantern
        and a mackintosh, and I put the name to them. I saw no face, and no movement.
    - about: reel
      terms: [reel, singing, sailors, on the tape, Effie's songs, listen to the reel, music hall]
      text: >-
        It is Effie, singing of sailors, and Lowell helping. I will be looking at her differently
        across the porridge.
    - about: tess-running-away
      terms:
        [knew you were leaving, Tess had gone, Tess was leaving, Tess had left, Tess's letter,
         Tess running away, know Tess's plan, Glasgow bus, Tess confide]
      text: >-
        She did not ask me. I would have told her that bus is always late, and she need not hurry.
    - about: ring
      terms:
        [ring, flour bin, engraved, inscription, wedding ring, no further complaints, gold band]
      text: >-
        At fourpence a letter. He must have been very far gone.
    - about: tess-murdo-out
      after: murdo-netting-river
      terms: [sack, running, cross the yard, in the sack, your hurry, Tess saw you, carrying a bag]
      text: >-
        There was a net in the sack, and I was late for the river. I do not run as a rule. It alarms
        people.
    - after: murdo-bath-half
      terms:
        [two baths, ran the bath, run the bath, turn on the taps, first bath, fake the bath,
         turn the tap]
      text: >-
        I was at my tea at half past nine, and I heard the pipes from there. That is as near as I
        come to a bath.
    - asks: [witness]
      terms: [vouch for you, confirm your alibi, anyone with you]
      until: [murdo-advice]
      text: >-
        I was in and out, like the rest. One does not think to collect people as one goes.
    - asks: [evening]
      terms: [your movements, spend the evening, your alibi]
      until: [murdo-netting-river]
      text: >-
        I was about the place, and then I had a herring, and then I was about the place again. It is
        a big place.
    - after: murdo-netting-river
      asks: [evening]
      terms: [your movements, spend the evening, your alibi]
      until: [murdo-gun-heard]
      text: >-
        The gate, then a herring at half past nine, and the river from eleven, with a net. That is
        the bones of it.
    - after: murdo-gun-heard
      asks: [evening]
      terms: [your movements, spend the evening, your alibi]
      text: >-
        The gate, a herring at half past nine, the roof with his gun at a quarter to eleven, and
        then the river. That is the bones of it.
    - asks: [hiding]
      terms: [keeping secrets, hiding anything, something to hide]
      text: >-
        No more than the next man. Was there something that you had in mind?
    - terms: [your job, ghillie, about yourself, your duties, your role, for a living, gamekeeper]
      text: >-
        I keep the river, as my father did. I show gentlemen where the fish are, and then I show
        them where the fish were.
    - terms:
        [constable, Baird, poachers, stranger, gate lodge, intruder, outsider, policeman,
         anyone come in]
      text: >-
        Baird was at the lodge all night, watching for poachers, and no stranger passed him. He has
        my full support.
    - terms: [the rain, weather, rain start, raining, rain begin]
      text: >-
        It came on at nine. It was hardly rain at all, for here. You could breathe between the
        drops.
    - about: murdo-said-priest
      terms:
        [taking the air, use the priest, alibi for eleven, your walk, is the priest yours,
         who could take priest]
      text: >-
        It is my priest, and I had not touched it that day. Anybody could have lifted it from the
        porch. At eleven I was out by myself, taking the air.
    - about: murdo-educated
      terms: [educated, Lowell's university, Tess's college, Tess cannot type, Lowell's doctorate]
      text: >-
        I only remark that the one cannot type and the other cannot name his university. You might
        ask them. I would enjoy it.
    - about: murdo-only-thing
      terms: [Lowell's room, mouse, search Lowell's boxes, Lowell lost, gone astray, snooping]
      text: >-
        It is a reel that he has lost, number 41. I was in his room about a mouse, and I looked for
        it in all sixty boxes. It is a thorough job, mousing.
    - after: murdo-born-cottage
      terms:
        [Bunty's face, watch Bunty, see Bunty, at the stables, Bunty's alibi, Bunty with her ponies,
         how long watching Bunty, vouch for Bunty]
      until: [notebook]
      text: >-
        I was at the gate until near half past eight, and I had Miss Bunty in view at the stables.
        It is a fair step off, but I have known her a long time.
    - about: murdo-scholarship
      terms: [Seal Bride, Lowell's ballad, ballad genuine, oldest song, your grandmother]
      until: [ballad]
      text: >-
        I say only that my grandmother never heard of it, and she was there for most of the old
        days.
    - about: murdo-netting-river
      terms:
        [tide, under water, net, poaching, really at the river, sure about the tide, high tide,
         landing flooded, tide times, landing covered]
      text: >-
        The tide was over the landing from twenty past eight until twenty past nine. I was at the
        river from eleven, with a net. Six fish, and none of them will speak for me.
    - about: post-mortem
      terms:
        [surgeon's report, salt water, crab, pill, post mortem, autopsy, medical report, sea water]
      text: >-
        I could have told the surgeon about that water, and saved him his fee. There is nobody knows
        it as I do. I am glad for the crab.
    - about: murdo-pearls
      terms: [pearls, Bunty's necklace, pearls fake, lost their shine, Bunty and appearances]
      until: [pearls]
      text: >-
        They had a shine once, and now they have not. It may be the damp. You could ask her, if you
        are feeling strong.
    - about: murdo-need-go
      terms:
        [shore path, the rock, go down the shore path, go down to the landing, use the shore path,
         path to the landing, who knows the path, how long to landing, another way down]
      text: >-
        Four minutes, from behind the stables, and the whole house knows it. I was not on it last
        night. You have my word, for what it is fetching.
    - about: murdo-mishaps
      terms: [bandage, polished, odd mishaps, Lowell's hand, slippery stair, accidents]
      text: >-
        A bandage on a man who does no work, and a shine on a stair that never had one. I notice
        things. It is all the entertainment that we get.
    - about: murdo-advice
      terms: [who advised you, given advice, who at the gate]
      until: [notebook]
      text: >-
        At eight I was at the gate, being improved. I would sooner not say by whom. I have a name to
        keep up.
    - about: murdo-found-reel
      terms: [meal chest, oats, find the reel, find the tape, looking for in chest, reel hidden]
      text: >-
        Under the oats, in the meal chest. What I was looking for there is in a flat bottle, and has
        no bearing.
    - about: murdo-miss-tess
      terms: [suitcase, spoons, Tess's luggage, clanking, heavy nightgown, box room]
      text: >-
        It clanked. I have carried a good many nightgowns for this family, and it is the first that
        did.
    - after: bunty-field
      terms: [sulking, Bunty saw you, standing at the lodge, bullock]
      text: >-
        I was at the lodge, as she says. I would not call it sulking. A bullock has a great deal on
        its mind.
    - about: lowell-coughs
      terms: [your cough, afternoons off, why do you cough]
      until: [salmon]
      text: >-
        It is a damp climate, and Lowell has too much time.
    - about: tess-sack
      terms: [one tap, kill a salmon, Tess accuses you, back of the head]
      text: >-
        One tap, aye. It is a kindness, done properly. Miss Tess always shut her eyes.
    - about: effie-miss-tess
      terms: [smell of barley, mud on you, muddy clothes]
      until: [still]
      text: >-
        Effie has a great nose. It is only that I have been walking in a field.
    - about: lowell-alibi-kind
      terms:
        [milking songs, distract the constable, bribe Lowell, send Lowell to Baird,
         deal with Lowell]
      text: >-
        Three milking songs, to keep the constable looking the other way. I had not asked him to get
        a receipt.
    - after: tess-only-lived
      terms: [the rods, kill for the rods, left you in will, your legacy]
      text: >-
        The rods, aye. I would not kill a man for them. There is one that I might wound him for.
    - about: lowell-doing-arithmetic
      after: murdo-gun-heard
      terms: [five half-crowns, Lowell's arithmetic, Lowell's sum]
      text: >-
        One of the half-crowns was mine. Lowell is coming on at the counting.
    - after: lowell-perfectly-typical
      terms: ["10:02", pipes at ten, Lowell's time, times don't match, Lowell wrong]
      text: >-
        I was gone from the kitchen by ten. I heard them at the half hour, and I would not
        contradict a man with a stopwatch.
    - after: effie-ask-constable
      terms: [barrow, your wheelbarrow, cans at the tower, Effie saw the cans]
      until: [paraffin]
      text: >-
        It is my barrow, right enough. Effie would miss a thimbleful.
    - about: bunty-to-ponies
      terms: [Bunty says you saw, back up Bunty, confirm Bunty's story]
      until: [notebook]
      text: >-
        I told you what I saw from the gate, and she is welcome to it.
    - about: bunty-ate-tripe
      terms: [Bunty ate the tripe, Bunty eating his supper, know about the tripe]
      text: >-
        A pound of that, every week, for half a crown. I have been underrating her.
    - about: lowell-typewriter
      terms: [Lowell did the typing, know Lowell typed, Lowell the typewriter]
      text: >-
        So it was Lowell. I thought that the old man had got very quick with two fingers.
    - about: effie-put-out
      terms: [Effie drew the fuse, Effie put out lamp, know about the fuse]
      text: >-
        Effie too! And her so hard on deceit.
    - about: black-eye
      terms:
        [miser, bridge, drop him, fight on Wednesday, who hit you, Fergus punch you, dangle him]
      text: >-
        I called him a miser on Wednesday, it being the truth. He gave me the eye, and I held him
        over the bridge. I put him back where I found him.
    - about: salmon
      terms: [buy the salmon, who caught the salmon, fake record, record fish]
      text: >-
        Bought in Aberdeen. It was the best fish that he never caught.
    - about: still
      terms:
        [know about the still, knew about the still, decanters, found out about the whisky,
         how much whisky, swap his whisky, moonshine, talk on Saturday]
      text: >-
        Forty gallons a year, and I think that he knew by Monday. We were to have a talk on
        Saturday. He used to say that it was the only malt that had not gone off since the war.
    - about: war
      terms: [shoot yourself, saved your life, carried you, your wound]
      text: >-
        Eleven miles, and he never told. I have said it the once, and I will not be saying it again.
    - about: paraffin
      terms: [burn the tower, arson, set fire, light the matches]
      text: >-
        I meant to burn him out, and I did not. The matches were damp, and by and by so was I.
    - after: accounts
      terms: [hair oil, buy hair oil, oil his hair, hair oil for]
      text: >-
        Hair oil! He had not the acreage for it. I could not tell you what he was at.
    - about: bunty-cancel-lorry
      terms: [keep your cottage, sorry he's dead, glad he's dead]
      text: >-
        I keep the cottage, aye. I am as sorry as I know how to look. It is not a face that has had
        much practice.
    - terms:
        [your cottage, where would you have lived, where would you live, where would you go,
         homeless, lose your home, how long in cottage, cottage mean to you, eviction]
      text: >-
        Two rooms and a spring, indoors. I was born in it, and I had been meaning to die in it. I
        had nowhere else to go.
    - about: murdo-born-cottage
      terms:
        [cottage, leave the gate, slip away, really at the gate, how long at gate, why go to gate,
         after the row, stay at the gate]
      text: >-
        I was born in that cottage, and I had nowhere else to go. I went down to the gate to think
        about it, and I was there until near half past eight.
    - after: notebook
      terms:
        [with the constable, with Baird, how long with Baird, leave the constable,
         Baird vouch for you]
      text: >-
        I was with Baird from ten to eight until twenty to nine, and I never got away for a minute.
        I tried twice.
    - terms: [his health, good health, was he ill, Fergus sick, Fergus fit, his heart, Fergus dying]
      text: >-
        He could walk me off the hill. It was being so light in the pocket.
    - terms:
        [lady friend, girlfriend, love life, ever marry, bachelor, Fergus in love, sweetheart,
         mistress, Fergus courting]
      until: [garvie]
      text: >-
        I never knew him cast at anything that he would have to feed.
    - terms: [kettle, own a kettle, boil water, kettle at the cottage]
      text: >-
        I have one at the cottage. It was a wedding present to my mother, and it is nearly run in.
    - terms: [how far, distance, gate to the stables, how long to lodge, walk to the gate]
      text: >-
        It is five minutes from the gate to the house and the stables. It is a pleasant walk, if you
        like rhododendrons.
    - after: tess-hobby
      terms:
        [postbag, post the letters, take the letters, read letters, other people's letters,
         read the mail, access to the postbag, where is the postbag, post collected]
      text: >-
        The bag is in the hall, and the van comes for it. I am not a great reader, even of my own.
    - about: postbag
      terms:
        [postbag, letters, steamed, cloves, read the post, who opened the letters,
         tamper with the letters, carry the bag, resealed]
      text: >-
        I only fetch the stamps. I did wonder what he found to say, and I have carried that bag a
        good many times.
    - after: murdo-gun-heard
      terms:
        [how long Thursday, Thursday arrangement, since when, how long firing gun,
         arrangement start, how many Thursdays, start shooting for him]
      text: >-
        Since the nights drew in. It was a great relief to his shoulder, and none to mine.
    - after: lowell-typewriter
      terms:
        [knew about all five, all five jobs, whole timetable, who else knew, anyone know everything,
         know the whole scheme, compare notes]
      text: >-
        I knew my own business, and it was not much. He was as close with news as he was with coal.
    - after: garvie
      terms:
        [five envelopes, in the envelopes, your envelope, envelopes contain, left with Mrs Garvie]
      text: >-
        I could not say what is in them. It is the first time that he ever used five new ones.
    - after: garvie
      terms:
        [see a torch, torch at eight, torch go out, landing from the gate, light on the landing,
         see the landing]
      text: >-
        I saw no torch. You cannot see the landing from the gate. The castle has its back to
        everything.
    - after: post-mortem
      terms:
        [time of death, when did he die, dead by eight, when was he killed, time of the murder,
         died before the tide]
      text: >-
        I could not put an hour on it. I can tell you how long a salmon has been dead, but lairds I
        leave to men with certificates.
    - terms: [were you poaching, poach, steal his fish, illegal fishing, are you a poacher]
      until: [murdo-netting-river]
      text: >-
        That is a large word for a small river. I will let it go by for now.
    - after: murdo-netting-river
      terms:
        [were you poaching, poach, steal his fish, illegal fishing, why net the river,
         are you a poacher]
      text: >-
        I was, from eleven. If I was to lose the river on Saturday, I thought that I would take some
        of it with me.
    - terms: [visitors, callers, anyone visit, guests, Fergus have company]
      text: >-
        There was a man came about the rates, in 1956. I showed him the short way back, through the
        bog.
    - terms: [quarrel, argue, row with Fergus, fall out, cross words]
      until: [black-eye]
      text: >-
        We had a word now and again. So did everybody. It passed the winter.
    - after: black-eye
      terms: [quarrel, argue, row with Fergus, fall out, cross words]
      text: >-
        We had it out on Wednesday. He blacked my eye, and I held him over the bridge. It was the
        longest talk that we had had in years.
    - terms: [hold over you, blackmail you, leverage, know your secrets, Fergus blackmail people]
      until: [still, war]
      text: >-
        He knew a little about all of us. It is a small glen.
    - after: still
      terms: [hold over you, blackmail you, leverage, know your secrets, Fergus blackmail people]
      until: [war]
      text: >-
        I think that he knew about the whisky. We were to have a talk on Saturday, and I was not
        looking forward to my half of it.
    - after: war
      terms: [hold over you, blackmail you, leverage, know your secrets, Fergus blackmail people]
      text: >-
        He knew about my leg, in 1940, and he never told. That is a hold, if a man never pulls on
        it.
    - after: garvie
      terms:
        [knew he would be on the landing, known he'd be on the landing, know he rowed,
         know he went out, know about his trips, expect him at eight]
      text: >-
        I could not say who knew that he would be there. I did not, and it is my boat to look after.
    - about: accounts
      after: murdo-gun-heard
      terms: [account book, your share, Fergus pay you, Thursday payment, paid for the gun]
      text: >-
        One half-crown of it was mine, for the gun. I bought my own cartridges.
    - about: murdo-not-air
      until: [murdo-netting-river]
      terms:
        [taking the air, what errand, the sack, really doing at eleven, priest in the sack,
         carrying the priest]
      text: >-
        I had an errand out of doors, with a sack, and it was nowhere near Himself. I never had the
        priest with me. That part will stand.
    - about: murdo-particular-place
      terms:
        [taking the air, what errand, the sack, particular place, really doing at eleven,
         in the sack, distract the constable]
      text: >-
        The place was the river, and the sack had a net in it. Lowell was to keep the constable's
        back to me. It is the most useful that he has been.
    - about: murdo-two-times
      terms:
        [who was in the bath, the pipes, see him in the bath, two baths, times don't match,
         sure Fergus was bathing]
      text: >-
        My pipes began at half past nine, and Effie and I sat there until a quarter to ten. I saw
        nobody. Lowell must answer for his own.
    - about: murdo-not-in-bath
      terms:
        [who was in the bath, the pipes, see him in the bath, ten minutes clear,
         sure Fergus was bathing, tide go out, landing clear]
      text: >-
        I heard the pipes at half past nine, and saw nobody. The tide was off the landing at twenty
        past. A man with a net has to know these things.
    - about: murdo-never-came-up
      terms: [who was in the bath, the pipes, see him in the bath, wet oars]
      text: >-
        I heard the pipes at half past nine, and saw nobody. As for the oars, I had been blaming the
        dew. I never knew that he took the boat out.
    - about: murdo-in-writing
      terms:
        [who was in the bath, the pipes, see him in the bath, who ran the taps,
         letter says Tess bathes, sure Fergus was bathing]
      text: >-
        The pipes began at half past nine, whatever the letter says should have happened. Whose hand
        was on the tap I could not tell you.
    - about: murdo-only-pipes
      terms:
        [who was in the bath, the pipes, see him in the bath, who ran the taps,
         sure Fergus was bathing, see who was bathing]
      text: >-
        The pipes began at half past nine, and Effie and I sat there until a quarter to ten. Who was
        at the tap I could not tell you.
    - about: murdo-put-it-high
      terms:
        [see Bunty, watch Bunty, Bunty's face, at the stables, only a coat, Bunty's alibi,
         vouch for Bunty, recognise Bunty]
      text: >-
        I saw a lantern and a mackintosh at the stables, and I put her name to them. I never saw a
        face. I was at the gate, as I said.
    - about: murdo-advised
      terms:
        [what advice, who advised you, with Baird, who at the gate, talk about with Baird,
         how long with Baird, lecture on poaching]
      text: >-
        It was Constable Baird, on the subject of poaching, from ten to eight until twenty to nine.
        I agreed with every word.
    - after: notebook
      asks: [witness]
      terms: [eight o'clock, at eight, alibi for eight, vouch for you, when the torch dropped]
      text: >-
        Baird had me from ten to eight until twenty to nine, and Effie had me at my tea. After that
        you must take my word.
    - about: bunty-to-ponies
      after: notebook
      terms:
        [Bunty's face, watch Bunty, see Bunty, Bunty's alibi, vouch for Bunty, back up Bunty,
         only a coat]
      text: >-
        I said that I saw her, and what I saw was a lantern and a mackintosh. She should not lean on
        me too hard.
    - after: murdo-gun-heard
      asks: [noticed]
      terms: [notice from the roof, view from the roof, hear the gun]
      text: >-
        The gun was my own doing, so I can hardly say that I noticed it. From the roof I saw nothing
        but the dark.
    - after: murdo-said-priest
      terms:
        [last see your priest, last see the priest, priest missing, priest was gone,
         priest before eight, notice it gone, priest taken, priest on its nail, priest disappear,
         last use the priest]
      text: >-
        I could not say when I last saw it on its nail. You do not look at a thing that is always
        there. It could have gone at any hour.
    - terms:
        [hear the pipes from, where can you hear, pipes be heard, pipes anywhere else,
         pipes audible, pipes only in kitchen, pipes knock, plumbing]
      text: >-
        The pipes are heard in the kitchen and nowhere else. The plumber was a cousin of Effie's,
        and wished to be remembered to her.
    - until: [garvie]
      terms:
        [why would he go down, why did he go down, boat at night, why was he on the landing,
         check the boat, boat need attention, why outside at night]
      text: >-
        To see to the boat, they are saying. It did not need seeing to. But he liked to be sure that
        a thing was still his.
    - after: murdo-born-cottage
      until: [notebook, murdo-put-it-high]
      terms:
        [Bunty herself, only her lantern, actually see Bunty, Bunty move, did she move,
         really see her, somebody else in her coat, Bunty's coat, sure it was Bunty,
         sure it was her, recognise Bunty, see her clearly]
      text: >-
        I would say that it was Miss Bunty, at the stables. I was at the far end of the drive, with
        troubles of my own, and it is not manners to stare.
    - after: notebook
      terms:
        [Bunty herself, only her lantern, actually see Bunty, Bunty move, did she move,
         really see her, mackintosh move, mackintosh ever move, coat move, only a coat, empty coat,
         recognise Bunty]
      text: >-
        A lantern and a mackintosh, and no face. I cannot say that I saw it move. I thought that she
        was taking it quietly.
    - after: murdo-netting-river
      terms:
        [knew about the tide, know about the tide, who else knew the tide, tide table,
         others know the tides, tide common knowledge, killer know the tide]
      text: >-
        The tide is no secret. It comes twice a day. But I never knew another soul in this house
        take an interest in it.
    - after: murdo-gun-heard
      terms:
        [already dead, know he was dead, knew he was dead, think he was alive, realise he was dead,
         dead when you fired]
      text: >-
        I did not know. I fired his gun and thought of him in below, resting his shoulder. I would
        have taken off my bonnet.
    - after: postbag
      terms:
        [open the letters, you steamed, steam the letters, steamed the letters, read Tess's note,
         read his letters, tamper with the post, use your kettle]
      text: >-
        I opened no letters. These fingers were made for gutting. You would have had them back in
        strips.
    - terms:
        [who left the hall, left the hall first, leave the hall, after the announcement,
         after the meeting, order people left]
      text: >-
        Himself went up, and I was out of the door directly after. I did not wait to see who else
        had a home to go to.
    - after: garvie
      until: [missing-ring, ring]
      terms:
        [ring found, ring on the body, where is the ring, find a ring, seen the ring, take the ring,
         happened to the ring, missing ring, who has the ring, steal the ring]
      text: >-
        I never saw any ring, and I have not got it. I would have remembered him buying a thing.
    - until: [murdo-gun-heard]
      terms:
        [fire the gun, fired the gun, who fired, gunshot, shotgun, the shot, hear the gun,
         gun go off, time of the shot, shoot at the village]
      text: >-
        The gun went off at a quarter to eleven, the same as always, and the village is still
        standing. There is not much more to be said for it.
    - after: murdo-netting-river
      terms:
        [see the body, body on the landing, see him on the landing, pass the landing,
         notice the body, see him lying, corpse from the river, landing from the river,
         spot the body]
      text: >-
        I saw nothing of him until he was found. The river is not the landing, and I was not down
        there. It was black dark besides.
    - after: murdo-netting-river
      until: [post-mortem]
      terms:
        [before the tide, under the tide, tide covered him, tide came in, there at high tide,
         lying there earlier, body under water, killed before the tide, submerged,
         tide mean for death]
      text: >-
        The tide was over the landing from twenty past eight until twenty past nine. I can speak for
        the water, and no more. For Himself you would need the surgeon.
    - after: post-mortem
      terms:
        [salt water in his clothes, why salt water, before the tide, tide covered him,
         how did the crab, lay in the sea, sea water, soaked with salt, sand in his ears,
         crab get there]
      text: >-
        It does not rain salt, even here. I have told you all that I know about that landing, and
        the surgeon has told you the rest.
    - after: murdo-netting-river
      terms:
        [six fish, do with the fish, where are the fish, sell the fish, your catch, fish now,
         happened to the salmon]
      text: >-
        The six fish have gone to a good home. I would not like to give the address, with the police
        in the house.
rounds:
  # Round 1
  - statements:
      - id: murdo-said-priest
        gist: I said it, and it is my priest
        text: >-
          It hangs in the porch, where any hand could lift it. As for eleven o'clock, I was taking
          the air, by myself, in the rain, in no particular place. I would not call it an alibi. I
          would hardly call it a walk.
        facts: [priest-to-hand]
        confrontations:
          - with: [tess-murdo-out, tess-sack]
            id: murdo-not-air
            reaction: >-
              I did not think that there was anybody at a window. No, I was not taking the air. I
              crossed the yard before eleven, with a sack, and I was not dawdling. Where I had come
              from, and where I was going, I would sooner not say.
            withdraws: [murdo-said-priest]
          - with: [lowell-alibi-kind]
            id: murdo-particular-place
            reaction: >-
              Lowell was never a man to keep a thing in. Aye, "no particular place" is wrong. I had
              chosen it, and I had seen to it beforehand that the constable would be looking
              elsewhere. It cost me three good songs.
            withdraws: [murdo-said-priest]
        why: >-
          It did not seem to be of much interest. I tidied it a little, as you would a room for a
          visitor.
      - id: murdo-bath-half
        gist: He was in his bath at half past nine
        text: >-
          I was in the kitchen at my tea, with Effie across the table disapproving of it, and the
          pipes began on the stroke of the half hour. Neither of us stirred until a quarter to
          ten. You would not think four inches of water could make such a noise.
        facts: [kitchen-at-bath, pipes-at-half-past]
        claims:
          - {who: murdo, place: kitchen, at: "21:30", until: "21:45"}
          - {who: effie, place: kitchen, at: "21:30", until: "21:45"}
          - {who: victim, place: bathroom, at: "21:30", untrue: mistake}
        confrontations:
          - with: [lowell-perfectly-typical, lowell-stand-by]
            id: murdo-two-times
            reaction: >-
              Two times, and the one bath. Mine will stand: half past nine, with Effie looking at
              me. But I heard pipes, and I told you that I heard a man. By ten I was gone from the
              kitchen, and you will not find anybody who can say where.
          - with:
              [tess-thursdays-uncle, tess-somebody-beaten, tess-keep-thinking, bunty-kindness,
               bunty-tess-story, tess-who-saw, lowell-timetable]
            id: murdo-only-pipes
            reaction: >-
              Well, that is me gaffed. The half past nine will stand, and so will my tea. But I said
              that he was in his bath, and I never saw him in it. It suited me to have him there, I
              suppose.
          - with: [garvie]
            id: murdo-never-came-up
            reaction: >-
              Then it was not Himself in the bath, and I should not have told you that it was. The
              pipes I did hear. And I will correct another thing: I knew that the oars were wet on
              Fridays, and I mentioned it to nobody.
          - with: [post-mortem]
            id: murdo-not-in-bath
            reaction: >-
              Then he was not in his bath, whatever the pipes were doing at half past nine. I
              withdraw the four inches. Salt water, the surgeon says. Aye, it would be. The stones
              were only ten minutes clear.
          - with: [postbag]
            id: murdo-in-writing
            reaction: >-
              So he wrote it down. I had not thought of his doing that. No, the bath was not his, on
              a Thursday, and the time is all that is left of my story. "Murdo shoots." Forty years,
              and I get two words.
      - id: murdo-educated
        gist: We are a very educated household
        text: >-
          There is Miss Tess, with two years of reports from the secretarial college, who cannot
          find the letter Q. And there is Lowell, who speaks of a doctorate, and turns the colour of
          a boiled crab when you ask him from which university. I left school at twelve myself.
        leads: [college, degree]
    secret:
      id: black-eye
      topic: the black eye
      text: >-
        Himself gave me it on Wednesday, when I called him a miser. So I took him by the belt and
        held him out over the bridge for a while. He asked was I going to drop him, and I said
        that I was considering it. I was, too.
      keywords: [black eye, shiner, bruise, punch, fistfight, brawl, who hit, swollen]
      loose: [eye, fight, hit, face, wednesday, blow]

  # Round 2
  - star: true
    statements:
      - id: murdo-only-thing
        gist: I am not the only one with a thing gone astray
        text: >-
          You are all very taken up with my priest. I was in Lowell's room this morning, seeing to
          a mouse, and there is a man who counts his socks and has a place for everything. I was
          sorry to see him getting careless.
        clue: empty-box
      - id: murdo-born-cottage
        gist: I was born in that cottage
        text: >-
          So was my father, and we have both been rained on through the same hole. I went down to
          the gate to cool, and watched Miss Bunty at her ponies until near half past eight, and I
          did not cool. He gave no reason, you see. He only twinkled. It is hard to forgive a
          twinkle.
        facts: [murdo-motive]
        claims:
          - {who: murdo, place: lodge, at: "19:50", until: "20:25",
             told: until near half past eight}
          - {who: bunty, place: stables, at: "19:50", until: "20:25", untrue: mistake,
             told: until near half past eight}
        confrontations:
          - with: [notebook]
            id: murdo-put-it-high
            reaction: >-
              Aye, "watched" was putting it high. I saw what Baird saw and no more, and it was
              twenty to nine when I left, not the half hour. My mind was on the cottage, and on the
              man who was taking it from me.
            withdraws: [murdo-born-cottage]
        why: >-
          It was no lie, only a little more than I knew. It is the trade. Every splash is a
          twenty-pounder.
      - id: murdo-scholarship
        gist: It is a wonderful thing, scholarship
        text: >-
          Lowell was not a week here when he discovered "The Seal Bride", the oldest ballad in
          Scotland, he tells us. My grandmother had four hundred songs and she never met that one.
          Himself used to hum it at breakfast, and Lowell would leave his egg.
        leads: [ballad]
    secret:
      id: salmon
      topic: the record salmon
      text: >-
        Himself never caught it. I bought it off a boat in Aberdeen and hooked it on while he was
        at his sandwiches. He guessed in the end, and I have been coughing for my holidays ever
        since. There is a word for that, and the sheriff knows it.
      keywords: [record salmon, glass case, trophy, blackmail, stuffed fish, record catch, big fish,
        fifty-four]
      loose: [salmon, cough, catch, record]

  # Round 3
  - statements:
      - id: murdo-netting-river
        gist: I was netting his river
        text: >-
          From eleven, since you will have it. I would have gone earlier but for the tide, the
          biggest of the year. It was over the castle landing from twenty past eight until twenty
          past nine, and a yard below it by eleven. I got six fish and no witness.
        facts: [tide]
        claims:
          - {who: murdo, place: river, at: "23:00", until: "23:40", told: from eleven}
        withdraws: [murdo-said-priest]
      - id: murdo-ghillie-also
        gist: I am ghillie, and I am also the carrier
        text: >-
          Every Friday I am sent to the village like a collie. Typewriter ribbon for Lowell. Black
          thread for Effie. Oil of cloves for Miss Bunty's tooth, since Michaelmas, a dentist being
          dearer. A music paper for Miss Tess. And for Himself, stamps, counted.
        facts: [bunty-cloves]
      - id: murdo-pearls
        gist: Miss Bunty knows a thing about appearances
        text: >-
          I mind when those pearls of hers had a shine on them, before the winter that hay was so
          dear. I would not be suggesting anything. It is only that everyone is looking at me, and
          I thought you might like a change.
        leads: [pearls]
    secret:
      id: still
      topic: the whisky still
      text: >-
        Forty gallons a year, under the ice house. I have been filling his own decanters with it
        since 1955 and selling his good malt to the hotel. On Monday he held his glass to the
        light and said that we must have a talk about this on Saturday.
      keywords: [whisky, whiskey, distil, moonshine, ice house, bootleg, barley, illicit, hooch]
      loose: [still, drink, brew, malt, mud]

  # Round 4
  - statements:
      - id: murdo-gun-heard
        gist: That was my gun you heard
        text: >-
          He said that the doctor had ordered his shoulder one night's rest in the week, and the
          village was not to know. So on Thursdays I go up the outside ladder and fire at them for
          him. Half a crown. I never saw him. I never do.
        facts: [gun-sham]
        claims:
          - {who: murdo, place: roof, at: "22:45"}
      - id: murdo-need-go
        gist: You need not go through the tower at all
        text: >-
          His own steps he kept locked, but the shore path starts behind the stables and has you
          on the landing in four minutes. There is a rock at the foot where a person could wait. I
          have waited there myself, more than once, with hard thoughts.
        facts: [path-by-stables]
      - id: murdo-mishaps
        gist: There have been some odd mishaps this year
        text: >-
          Lowell has had a bandage on his hand since Wednesday, and he does no work. And last
          winter the top of the tower stair was polished like a curling pond, by a woman who has
          not polished anything else since the war.
        leads: [bandage, polish]
    secret:
      id: war
      topic: the war
      text: >-
        He carried me eleven miles in 1940, with a bullet in my leg, complaining of the weight.
        The bullet was my own. I was frightened and I did it myself, and he knew, and never told.
        You can love a man for that, and you can wish him dead for it.
      keywords: [war, wartime, army, soldier, regiment, bullet, dunkirk, "1940", coward, battle]
      loose: [debt, owe, hold, leg, service]

  # Round 5
  - statements:
      - id: murdo-advice
        gist: At eight I was being given advice
        text: >-
          At the gate, by a person I would sooner not be seen with. I had just promised to
          drown a man, you will remember, and I was in the humour for it. It is a strange thing to
          have your wish so promptly.
        claims:
          - {who: murdo, place: lodge, at: "20:00"}
        confrontations:
          - with: [notebook]
            id: murdo-advised
            reaction: >-
              So he was writing at the time. Aye, it was Baird, and the subject was poaching. "In a
              temper" is fair. He has me as far as twenty to nine, I see, and I am just as glad that
              his pencil stopped there.
      - id: murdo-found-reel
        gist: I have found Lowell's reel
        text: >-
          It was in the meal chest, under the oats, where I was looking for something of my own. I
          gave it to the Inspector and we listened to it together. I have seen a stag swim the
          loch with a gull on its head, but I never heard the like.
        clue: reel
      - id: murdo-miss-tess
        gist: Miss Tess has a heavy nightgown
        text: >-
          I carried her suitcase up to the box room this morning, and it clanked. I make no remark
          on it. I only mention that there used to be more spoons, and that she was fond of her
          uncle in a very impatient way.
        leads: [suitcase]
    secret:
      id: paraffin
      topic: the paraffin cans
      text: >-
        I took them from the store last night and wheeled them to the foot of his tower. If I was
        to have no roof, he would have none. I had the matches in my hand. Then it came on to
        rain, and I have wondered since if that was all that stopped me.
      keywords: [paraffin, kerosene, arson, petrol, set fire, burn down, two cans, fuel]
      loose: [cans, fire, burn, matches, oil, flames]
revelation:
  guilty: false
  text: |-
    **You are innocent.** You made the threat and you own the weapon, and whoever lifted it from the porch knew both. But from ten to eight until twenty to nine you were at the lodge, being lectured by Constable Baird, and at half past nine you were at your tea under Effie's eye.

    He carried you eleven miles. You stood on his roof and fired his gun for him while he lay below in the rain. There is one more thing you can do for him, and you were always good at telling where a fish is lying.
