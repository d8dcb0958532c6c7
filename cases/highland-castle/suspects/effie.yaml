# yaml-language-server: $schema=../../schema/suspect.json
id: effie
name: Effie Sinclair
short: Effie
role: The housekeeper
emoji: "🗝️"
colour: "#7d6b9e"
portrait: >-
  Housekeeper at Inverskail for thirty-two years, and in black for all of them. Effie is credited
  with the second sight, which has never yet shown her anything pleasant. She keeps the keys, the
  kitchen and a complete record of everyone's failings.
character: |-
  You came at twenty-nine and gave this house the life you might have spent elsewhere. You have warmed his bed with a stone bottle and had not one word of thanks. Last night he dismissed you in front of an American. You have no family and nowhere to go, and as he climbed the stair you asked the Lord to strike him down.

  You cannot prove where you were at eleven, and you were alone with the body for longer than you have said. Miss Bunty counts your candle ends. Murdo is a sinner, but you feed him. You brought up Miss Tess and blame yourself. Lowell has heard you do something that the minister must never learn of.

  On Thursdays you do him one small service for half a crown, and you swore on the family Bible to tell nobody. Your cards will say when to break that oath.

  **To play her:** speak slowly, as at a graveside. Announce that you say nothing, then say it.
deflections:
  - I do not follow you. You may ask it again, in plainer words.
  - That will be asked on the Last Day, and I will answer it then.
  - I have a pan on. Ask me something else.
  - I will not be drawn on that.
  - You may put that another way, or you may leave it on the mat.
  - Wipe your feet and try another question.
retorts:
  - Both are true. It is a rare thing in this house, and you have wasted it.
  - I say nothing. There is nothing there to say it about.
  - You will have to do better than that on the Last Day.
answers:
  denial: >-
    I did not. I asked the Lord to do it, and I left it with Him. I never thought He would be so
    prompt.
  victim: >-
    Thirty-two years I warmed that man's bed with a stone bottle, and never a word of thanks. I say
    nothing. There will not be another like him, and that is a mercy, and I cannot bear it.
  motive: >-
    He asked for my keys, before them all, as you would ask for the salt. I have no other door in
    the world. I gave that man my whole life, and he had not noticed that it was a gift.
  suspicion: >-
    I say nothing. But there is a man who made threats, and a girl who needs money, and a foreigner.
  others:
    lowell: >-
      A civil, obliging soul. He carries my coals, and tells me the history of the scuttle.
    murdo: >-
      A sinner. I feed him, so that he may be spared to repent. He is taking his time.
    bunty: >-
      Miss Bunty counts my candle ends. I cut them in two, so that she will have more to do.
    tess: >-
      I brought her up from seven years old, on texts. I do not know where I went wrong, but I go
      over it nightly.
  topics:
    - terms:
        [changes on Saturday, Saturday, announcement, in the hall, dismissed, why the notice,
         giving everyone notice, give notice, sacked, were you fired, give up your keys,
         lose your job]
      text: >-
        I was to give up my keys on Saturday. He gave no reason. He looked like a man with a sweetie
        in his cheek. I went and put the tripe on.
    - terms:
        [his routine, routine, habits, pill, memoirs, usual evening, nightly schedule, every night,
         Fergus's timetable]
      text: >-
        Pill, supper, bath, typing, gun, lamp. You could have set the Day of Judgment by him.
    - terms:
        [the tower, key to the tower, spare key, key, tower locked, private steps, who has a key,
         use your key, access to his rooms, enter his rooms]
      text: >-
        It is kept locked, top and bottom. I have the spare key, and I did not use it last night.
    - terms:
        [the priest, weapon, porch, touch the priest, use the priest, take the priest,
         touch the weapon, club, murder weapon, wipe the priest, fingerprints]
      text: >-
        I touched it only with a duster, as I do on Thursdays. It hangs in the porch, by the
        waterproofs.
    - terms:
        [the landing, boat, loch, shore path, go to the landing, go down to the landing,
         meet him on the landing, follow him, jetty, been on the landing, landing earlier,
         visit the landing]
      text: >-
        I went down at half past eleven with the ash pail, as on every night, and not before. It is
        a pleasant enough step, in the dry.
    - terms:
        [the village, ferry, pier, Mrs Garvie, complaints, ferry woman, village feud,
         hate the village, ferry office, read his complaints]
      until: [garvie]
      text: >-
        He had not set foot in the village since 1947, and he wrote daily to Mrs Garvie at the ferry
        to tell her why. I never saw inside the letters. It kept him regular.
    - asks: [last-seen]
      terms: [see him alive, actually see him, last see Fergus, last see Himself, last sighting]
      text: >-
        At a quarter to eight, going up the stair. The back of his head. The next time I saw it, it
        was not the same.
    - asks: [noticed]
      terms: [hear anything unusual, anything strange, odd noises, premonition]
      text: >-
        Every noise that I heard was in its place. That should have warned me. Nothing in this house
        goes right without a reason.
    - terms:
        [inherit, his will, who gains, your legacy, five hundred pounds, leave you anything,
         beneficiary]
      text: >-
        There is some small thing for me, I am told. I would rather have had it in civility, weekly.
    - terms:
        [the body, touch the body, finding him, found him, scream, cry out, raise the alarm,
         straight away, who found the body, discovered the body, move the body, call for help]
      until: [effie-pockets, missing-ring]
      text: >-
        I found him, at half past eleven, face down in the rain. I did not move him. I stayed by him
        a little before I raised the house.
    - terms:
        [household matter, ten minutes, step out, stepped out for, what household matter,
         matter you stepped out, leave the linen, small duty, errand at eleven, leave Bunty]
      until: [effie-put-out]
      text: >-
        It was a small duty, and it was indoors. I am not free to name it.
    - about: landing
      terms:
        [constable's list, dressing gown, torch, pockets, wet through, in his pockets,
         Fergus wearing, pyjamas, list complete]
      until: [effie-pockets, missing-ring]
      text: >-
        In his dressing gown, on the stones, for anybody to see. I sat by him a while. What was in
        his pockets is on the list, so far as the list goes.
    - about: murdo-bath-half
      terms:
        [the bath, pipes, two baths, run the bath, ran the bath, knock twice, second time,
         hear the pipes, hear his bath, second bath, pipes start]
      text: >-
        I heard the pipes the once, at half past nine, with Murdo. By ten I was at the beds, where
        you cannot hear them.
    - about: accounts
      terms:
        [account book, twelve and six, Thursdays, half a crown, hair oil, peace and quiet,
         blackmail, paid on Thursdays, extort, hush money, Fergus pay you, bad colour]
      until: [effie-put-out]
      text: >-
        I never squeezed a penny out of him by threats. Twelve and six is more than he ever handed
        me with a good grace. I say nothing.
    - about: empty-box
      terms:
        [missing reel, reel, empty box, recorder, batteries, missing tape, take the reel,
         seen the reel, Lowell's recording]
      until: [reel]
      text: >-
        Things get tidied, in a house of this size. It will turn up when it is not wanted.
    - about: bunty-effie-visions
      terms:
        [second sight, visions, foretold, shingles, new minister, psychic, predict his death,
         foresee the murder, see the future]
      until: [ham]
      text: >-
        I see what I am given to see. It did not show me this, and I have complained.
    - about: exchange
      terms:
        [telephone, exchange, telephone calls, phone calls, use the phone, Tess's call,
         Lowell's call]
      text: >-
        Fourteen shillings! And the other one reversing charges on his own mother. I have never used
        the instrument. It is not natural.
    - after: lowell-typewriter
      terms:
        [know about the others, knew about Thursdays, other Thursday, know Lowell typed,
         know others were paid, anyone else paid, others' jobs, half-crowns]
      text: >-
        I knew nothing of what anybody else did for him. I would not have believed that he could
        spare the money.
    - about: effie-put-out
      terms:
        [Thursdays, half a crown, oath, Bible, twelve and six, fuse, lamp, your Thursday job,
         paid to do, put out the lamp, turn off the light]
      text: >-
        I draw the tower fuse at eleven, for half a crown. I thought it was a thing between the two
        of us.
    - about: post-mortem
      terms:
        [surgeon's report, salt water, crab, tide, pill, time of death, post mortem, autopsy,
         empty stomach, ate no supper]
      text: >-
        No supper in him. A pound of good tripe, and he never had the benefit. The rest I did not
        need to read. I saw him.
    - about: garvie
      terms:
        [Mrs Garvie, wedding, marry, engaged, envelopes, getting married, rowed across,
         know about the wedding, Fergus's fiancee, Garvie's statement, know about Mrs Garvie]
      text: >-
        I did not know. Married! And I had her ham in my own larder. If he thought that I would hand
        her my keys and curtsy, he did not know me.
    - about: effie-will-blamed
      terms:
        [housekeeping, economies, hot-water bottle, Bunty come to the kitchen, Bunty in the kitchen,
         Tess's bottle, who stopped the bottle, why no bottle, Bunty's order]
      text: >-
        "No sense wasting one on that room," Miss Bunty said, at twenty past nine, and went off, I
        did not see where. I do not ask reasons. I have never liked one that I got.
    - after: murdo-ghillie-also
      terms:
        [tooth, toothache, dentist, remedies, medicine, your ailments, use clove oil, your knee]
      text: >-
        I have a knee, and I keep my own remedies in the larder. I do not trouble doctors.
    - after: effie-woman-back
      terms:
        [eight o'clock, at eight, torch went out, alibi for eight, cooking the tripe,
         when the torch dropped]
      until: [effie-rose-up, reel]
      text: >-
        At eight I would be about the tripe, in my kitchen. It needs little watching, once it is on.
    - after: effie-put-out
      terms:
        [household matter, ten minutes, leave the linen, errand at eleven, why take so long,
         leave Bunty]
      text: >-
        That was the fuse. One minute to draw it, and nine to compose myself.
    - about: notebook
      terms:
        [constable's notebook, lantern, mackintosh, bus shelter, Baird's notes, Baird see you,
         Baird wrote down]
      text: >-
        He has everybody in it but the poachers. I am not there. I am not a person that gets
        noticed.
    - about: reel
      terms:
        [reel, singing, sailors, hide the reel, why hide the tape, your songs, music hall,
         learn those songs]
      text: >-
        It is my voice, and I hid it in the oats, for fear of the minister. It is a thing that I do
        when I am upset. I learned them from an aunt.
    - about: tess-running-away
      terms:
        [knew you were leaving, Tess had gone, Tess was leaving, Tess had left, Tess's letter,
         Bunty know, Tess running away, know Tess's plan, Glasgow bus, tell Bunty about Tess]
      text: >-
        She told me nothing, and nor did anybody else. News does not come to the kitchen until it is
        cold.
    - about: ring
      terms: [ring, flour bin, engraved, inscription, wedding ring, give the ring back, gold band]
      text: >-
        "No further complaints." Every letter paid for, and he never spent one on me. She may have
        it, when it has been washed.
    - after: effie-linen
      asks: [witness]
      terms: [vouch for you, confirm your alibi, anyone with you]
      until: [reel]
      text: >-
        Miss Bunty had me at the linen, all but ten minutes. For those I have nobody. For the rest
        of the night I will not be calling anyone.
    - asks: [evening]
      terms: [your movements, spend the evening, your alibi, after the kitchen]
      text: >-
        The kitchen until a quarter to ten, then the beds, then the linen, all but ten minutes, then
        the pail. I expect that it will be much the same in Heaven.
    - asks: [hiding]
      terms: [keeping secrets, hiding anything, something to hide]
      text: >-
        I have thirty-two years of things that I have not said. You would need to name the year.
    - terms:
        [your job, housekeeper, about yourself, your duties, your role, come to Inverskail,
         start working here]
      text: >-
        I keep the keys, the kitchen and my own counsel. I came at twenty-nine, for a month's trial.
        I have not been told the result.
    - terms:
        [constable, Baird, poachers, stranger, gate lodge, intruder, outsider, policeman,
         anyone come in]
      text: >-
        Constable Baird was at the lodge all evening, and let no stranger by. I knew him in his
        pram. He missed things then.
    - terms: [the rain, weather, rain start, raining, rain begin]
      text: >-
        It came on at nine. It washes everything, the rain. It is the only help that I get.
    - terms:
        [supper, tripe, hoist, tray, plate, send up his supper, time was supper, supper go up,
         cook last night, his dinner, his last meal, Thursday menu]
      text: >-
        A pound of tripe and onions, up the hoist at half past eight, as on every Thursday.
        Dismissed or not, I did not stint the pepper.
    - terms: [the gun, gunshot, hear the shot, gun go off, shotgun, time of the shot]
      text: >-
        One barrel, at a quarter to eleven. I have dropped a stitch at it every night for sixteen
        years.
    - about: effie-found
      terms: [ash pail, when find the body, recognise him, empty the ashes, why at the landing]
      text: >-
        At half past eleven, with the ash pail, as on every night. I knew him by the dressing gown.
        I had turned the cuffs.
    - about: effie-linen
      terms: [linen room, counting sheets, linen with Bunty, doing the linen]
      until: [effie-put-out]
      text: >-
        At the linen with Miss Bunty from half past ten. The ten minutes at eleven were a small
        duty, indoors, and I did not see him. She counts, and I am told that I have miscounted.
    - about: effie-murdo-promised
      terms: [threat, Murdo threaten, Murdo's words, wet grave, Murdo mean it]
      text: >-
        "I will see you in the loch." I heard it as I hear you. Murdo does not waste words, so I
        took it for an appointment.
    - about: effie-notice
      terms: [skull, want him dead, angry at being sacked, think of killing, resent the notice]
      text: >-
        I thought it, and I do not deny it. A day's notice, after thirty-two years! The coalman
        would have got a week.
    - about: effie-miss-bunty
      terms: [white boots, whose boots, wet boots, Tess's boots, boots drying]
      text: >-
        The boots are Miss Tess's, and they were behind my range this morning, wet. How they got so,
        you may ask her. As for the vet, ask Miss Bunty, from a distance.
    - about: effie-caller
      terms: [camel coat, moneylender, man from Glasgow, Tess's visitor, man calling for Tess]
      text: >-
        Twice, at the back door, asking after Himself's health. He gave no name. I counted the
        spoons when he had gone.
    - about: effie-miss-tess
      terms: [wet coat, Tess go out, Tess in the rain, muddy boots, dripping coat]
      until: [tess-running-away]
      text: >-
        Her coat was dripping and her boots were mud to the top. She was out, and not for a minute.
        Where, she has not told me.
    - about: effie-listens
      terms:
        [pipes hadn't knocked, pipes were late, no pipes, check on him, raise suspicion,
         missed his bath, anything late]
      text: >-
        If the tray or the pipes were late, I would go up with my key. Everybody knows that. Last
        night nothing was late.
    - about: effie-creeping
      terms:
        [stocking soles, Lowell creeping, Lowell on the stair, Lowell sneaking, Lowell in the tower]
      text: >-
        On the tower stair, in his socks, more than once. An honest man wears boots.
    - about: effie-woman-back
      terms: [back door, Mrs Garvie arrive, Mrs Garvie crying, woman at the door, Mrs Garvie want]
      text: >-
        She came this morning with her eyes red, and asked for the Inspector. She wiped her feet. I
        will say that for her, and nothing else.
    - about: effie-at-eight
      until: [reel]
      terms:
        [slip out, leave the kitchen, really in the kitchen, doing in the kitchen,
         you and your Maker, stay in the kitchen]
      text: >-
        I did not leave my kitchen. At eight I had the pan on, and I was not idle. I will go no
        further than that.
    - about: effie-ask-constable
      terms: [paraffin, Murdo's barrow, cans, kerosene, Murdo start a fire]
      text: >-
        Two cans, out of my store, in Murdo's barrow at the foot of the tower. I do not think that
        he was going to fill a lamp.
    - about: effie-baskets
      terms:
        [obituary, baskets, Lowell's wastepaper, late Sir Fergus, go through the rubbish,
         find in Lowell's basket]
      text: >-
        "The late Sir Fergus", in Lowell's basket, and the man alive. I do not pry. I smooth things
        out and they catch my eye.
    - about: lowell-effie-catering
      terms: [buy the ham, funeral ham, catering, ham in the larder]
      until: [ham]
      text: >-
        It is a good ham, and it is not for him to count the cloves in it. A house should be ready
        for what is coming.
    - about: lowell-perfectly-typical
      terms: ["10:02", pipes at ten, Lowell heard the pipes, late bath, Lowell's time]
      text: >-
        I was at the beds by ten, so I cannot say what he heard. But it is not the time for the
        pipes, and I do not like it.
    - about: bunty-heard-gun
      terms: [wander off, Bunty says you left, leave Bunty alone]
      text: >-
        I stepped out for ten minutes, as she says. I did not wander. I have never wandered in my
        life.
    - about: bunty-effie-told
      terms: [red eyes, eyes red, why were you crying, crooked cap, been weeping]
      until: [effie-put-out]
      text: >-
        My eyes were red, and I had cause. I had been dismissed. Where I went was indoors, and it
        was a duty.
    - about: bunty-effie-told
      after: effie-put-out
      terms: [red eyes, eyes red, why were you crying, crooked cap, been weeping]
      text: >-
        I was in the pantry, at the fuse, and then I wept. Miss Bunty may have the cap. It was
        crooked.
    - about: lowell-discuss
      terms: [take to bed, rustles, Lowell's hint]
      until: [caddy]
      text: >-
        What I take to my bed is my own affair. That man hears too much.
    - about: lowell-stand-by
      terms: [kiss it, Lowell saw you kiss, kissing a picture]
      until: [locket]
      text: >-
        He saw nothing of the kind. I was breathing on it, to polish it.
    - about: bunty-ate-tripe
      terms: [Bunty ate, know Bunty ate it, Bunty eating the tripe, who ate the tripe]
      text: >-
        I did not know. Every Thursday I put in an extra onion, because he seemed to enjoy it so.
        And it was her!
    - after: tess-thursdays-uncle
      terms:
        [Tess's bath, Tess had his bath, Tess in his bath, know about Tess's bath,
         Tess using his tub]
      text: >-
        That child, in his bath! I did not know. I wondered at the hairpins, and I prayed about
        them.
    - about: tess-somebody-beaten
      terms: [wet tub, cold tank, used the hot water, who ran first bath, tub already wet]
      text: >-
        A wet tub and a cold tank. I was in my kitchen when it was run, and I did not see who had
        the good of it.
    - about: tess-effie-knew
      terms: [notice the pantomime, tell the butcher, predict a funeral, never notice Thursdays]
      text: >-
        I noticed nothing, and that is my shame. I heard what I expected to hear. And I tell the
        butcher of a funeral most weeks.
    - about: murdo-mishaps
      terms: [Murdo's hint, your polishing, odd mishaps]
      until: [polish]
      text: >-
        I polish what needs it. Murdo would do better to look at his own boots.
    - about: murdo-gun-heard
      terms: [Murdo fired the gun, Murdo on the roof, Murdo shooting]
      text: >-
        Murdo, on the roof! And I listened every Thursday, thinking how well he was keeping.
    - about: murdo-need-go
      terms:
        [shore path, go down the shore path, go down to the landing, use the shore path,
         path to the landing, take the path, know the path, route to the landing]
      text: >-
        I went down at half past eleven, with the pail, and not before. I could walk to that landing
        with my eyes shut.
    - after: bunty-sixteen-years
      terms: [worship, jealous, rival, Bunty accuses you, jealousy, jealous of Mrs Garvie]
      text: >-
        Miss Bunty has no call to speak of my feelings. I did not know of that woman, and it is as
        well for somebody that I did not.
    - about: tess-where-ring
      terms: [Tess accuses you, alone with the body, had him to yourself]
      until: [effie-pockets, missing-ring]
      text: >-
        The child has a sharp eye for a thing that is not there. I was alone with him. I do not deny
        that much.
    - about: ham
      terms:
        [iced cake, cake for, expecting a guest, celebration, party, who was it for,
         who ordered the ham, ham for, really have the Sight, fake visions]
      text: >-
        He ordered the ham and the cake himself, for Saturday. He named no guest and gave no reason.
        And there is no Sight. I would be obliged if the butcher did not hear.
    - about: caddy
      asks: [motive]
      terms: [steal from Fergus, pad the bills, nine hundred pounds, Fergus find the money]
      text: >-
        Nine hundred pounds, and he had seen it. He made no threat, he only put back the lid. So I
        had more to lose than my keys. I meant it for my funeral, with horses.
    - about: locket
      terms: [propose to him, his answer, in love with Fergus, your proposal]
      text: >-
        I asked him in 1936. He never said no, and he never spoke to me of another. There is many a
        marriage has less to go on.
    - about: polish
      terms: [wax the stairs, try to kill before, make him fall, slippery steps]
      text: >-
        I waxed three steps, last winter, and nothing came of it. I have asked forgiveness, for
        both.
    - about: missing-ring
      terms: [steal the ring, try the ring on, why take the ring, ring fit]
      text: >-
        I took it from his pocket, and he was dead when I did. It fitted. That is what I cannot
        forgive.
    - after: accounts
      terms: [hair oil, oil his hair, buy hair oil, hair oil for]
      text: >-
        Hair oil. I found it on the pillowcase, and I thought that he was sickening for something.
    - about: tess-in-bed
      terms: [Tess's bed, forget the bottle, no hot-water bottle, cold bed]
      until: [effie-will-blamed]
      text: >-
        There was no bottle in her bed, that is true. It was not forgetfulness. I do not forget
        things. I am not able.
    - terms: [his health, good health, was he ill, Fergus sick, his liver, his heart, Fergus dying]
      text: >-
        He had a liver, and he never let it be forgotten. Otherwise he was like an old boot. I had
        thought that he would see me out.
    - terms:
        [lady friend, girlfriend, love life, ever marry, bachelor, marry someone else,
         another woman, going to marry, getting married, planning to marry, sweetheart, mistress,
         Fergus courting]
      until: [garvie]
      text: >-
        There was never any woman that he looked at. I would have known. I was well placed to see
        him not looking.
    - terms: [kettle, own a kettle, boil water, steam in your kitchen, steam]
      text: >-
        Mine is never off the range. It is the only thing in this house that sings.
    - terms: [how far, distance, walk to the lodge, how long to lodge, how many steps, tower height]
      text: >-
        It is five minutes to the lodge, and ninety-one steps to the top of the tower. I have
        offered up every one.
    - after: tess-hobby
      terms:
        [postbag, post the letters, take the letters, read letters, other people's letters,
         read the mail, access to the postbag, who handles the post, post collected, open letters]
      text: >-
        Each puts their own in the bag in the hall, and the van takes it in the morning. I have no
        dealings with it, beyond dusting.
    - about: postbag
      terms:
        [postbag, letters, steamed, cloves, read the post, cloves from your ham,
         who opened the letters, tamper with the letters, see anyone steaming, resealed]
      text: >-
        I never opened them, and I never saw who did. There are cloves in my ham, and a kettle on my
        range from morning to night, and I know what you will make of that.
    - after: effie-put-out
      terms:
        [how long Thursday, Thursday arrangement, since when, how long drawing fuse,
         arrangement start, how many Thursdays, first ask you]
      text: >-
        Since the nights drew in. He asked me in the pantry, very low, and I thought for a moment
        that it was something else.
    - after: lowell-typewriter
      terms:
        [knew about all five, all five jobs, whole timetable, who else knew, anyone know everything,
         know the whole scheme, compare notes, your part]
      text: >-
        Himself told me nobody else's business, and I cannot say what they knew. He would not give
        you the time twice.
    - after: effie-will-blamed
      terms:
        [bottle before, usually stop, ever cancel, Bunty done that before, bottle stopped before,
         unusual order, Bunty's economies]
      text: >-
        She has stopped my candles and Lowell's marmalade. I do not recall a bottle. But I do not
        keep a list of her meannesses. I have not the paper.
    - after: garvie
      terms:
        [five envelopes, in the envelopes, your envelope, envelopes contain, left with Mrs Garvie]
      text: >-
        That woman has them, and I will not ask her for mine. It will be my character, and I know
        what that is.
    - after: garvie
      terms:
        [see a torch, torch at eight, torch go out, landing from the kitchen, light on the landing,
         kitchen window]
      text: >-
        I saw no torch. My kitchen looks on the coal.
    - after: post-mortem
      terms:
        [time of death, when did he die, dead by eight, when was he killed, time of the murder,
         died before supper]
      text: >-
        The surgeon names no hour, and I will not be wiser than a doctor. It came too soon, whenever
        it was.
    - terms: [visitors, callers, anyone visit, guests, Fergus have company]
      text: >-
        He had no visitors. He did not hold with them. They wear out the gravel.
    - terms: [quarrel, argue, row with Fergus, fight with Fergus, fall out, cross words]
      text: >-
        I never quarrelled with him in thirty-two years. I put things down on the table in a certain
        way.
    - terms: [hold over you, blackmail you, Fergus blackmail people, leverage, know your secrets]
      text: >-
        He knew something about every one of us, and he never used it. He just let you see it, now
        and then, like a good watch.
    - after: garvie
      terms:
        [knew he would be on the landing, known he'd be on the landing, know he rowed,
         know he went out, know about his trips, expect him at eight]
      text: >-
        I did not know that he went down at eight. I would have put out his galoshes.
    - about: accounts
      after: effie-put-out
      terms: [account book, your share, Fergus pay you, Thursday payment, paid for the lamp]
      text: >-
        Half a crown of that twelve and six was mine, for the lamp. I had thought that I was the
        whole of his peace and quiet.
    - about: effie-never-saw-eat
      terms: [clean plate, see him eat, empty plate, sure he ate, Fergus eat supper]
      text: >-
        The tripe went up at half past eight, and the plate came down clean. That is all that I saw.
        I have been taking compliments from a plate.
    - about: effie-pockets
      until: [missing-ring]
      terms:
        [what did you keep, what did you take, touch the body, pockets, search his pockets,
         steal from the body, take from the body, rob him]
      text: >-
        I kept the ring from his pocket, and he was dead when I took it. Ask me outright where the
        ring is, and I will not lie.
    - about: effie-between-us
      until: [effie-put-out]
      terms:
        [between you, household matter, ten minutes, paid service, errand at eleven, Fergus pay you,
         sworn to secrecy]
      text: >-
        It was a small service that he paid me for, at eleven, indoors. I did not see him. I swore
        on the Book, and I am not ready to be damned.
    - about: effie-misheard
      terms:
        [fooled, how were you wrong, go up the tower, why not check, never checked on him,
         trust the noises]
      text: >-
        I heard each noise at its time, so I did not go up. Had one been missing, I would have. It
        was the noises that I knew, and not the man.
    - about: effie-late-pipes
      terms:
        [fooled, how were you wrong, go up the tower, why not check, never checked on him,
         trust the noises]
      text: >-
        I heard each noise at its time, so I did not go up. Had one been missing, I would have. It
        was the noises that I knew, and not the man.
    - after: missing-ring
      terms:
        [the body, touch the body, finding him, found him, pockets, what did you take, scream,
         cry out, raise the alarm, search his pockets, move the body, steal from the body]
      text: >-
        I found him at half past eleven, and I went through his pockets before I raised the house. I
        took the ring. I did not move him.
    - after: reel
      asks: [witness]
      terms:
        [eight o'clock, at eight, alibi for eight, doing in the kitchen, you and your Maker,
         Lowell with you]
      text: >-
        At eight I was in my kitchen, singing, and Lowell can swear to it, and so can his machine. I
        would sooner have had no witness.
    - after: garvie
      terms:
        [lady friend, girlfriend, love life, ever marry, bachelor, Fergus in love, sweetheart,
         mistress, Fergus courting]
      text: >-
        There was that Garvie woman, it seems, for sixteen years. I said that I would have known. I
        have said a number of things.
    - about: bunty-effie-visions
      after: ham
      terms:
        [second sight, visions, foretold, shingles, new minister, squint, Lowell's mother, psychic,
         how do you predict, read the rubbish, fake visions]
      text: >-
        There is no Sight. The shingles, the minister and the rest came out of the wastepaper
        baskets. People should tear things smaller.
    - about: empty-box
      after: reel
      terms:
        [missing reel, empty box, missing tape, who took the reel, hide the reel, steal the tape]
      text: >-
        I took the reel, and I put it under the oats. I would have burned it, but it smells.
    - after: effie-linen
      until: [effie-put-out, effie-between-us]
      terms:
        [where did you go, those ten minutes, go for ten minutes, go at eleven, leave the linen,
         errand at eleven, leave Bunty]
      text: >-
        I went on a small duty, indoors, and I did not see him. Where, I am not free to say.
    - terms:
        [anyone actually see, anybody see him after, see Sir Fergus after, seen after,
         see him after, see him that evening, set eyes on him, only heard him]
      text: >-
        I did not set eyes on him from a quarter to eight until I found him. He was not one for
        company of an evening.
    - after: effie-found
      terms:
        [body cold, was he cold, still warm, stiff, how long dead, rigor, state of the body,
         body temperature, body wet]
      text: >-
        He was cold, and wet through. But he was never a warm man, and I am no doctor.
    - after: effie-found
      terms:
        [plate come down, plate came down, tray come down, tray come back, plate returned,
         hoist come back, time of the plate]
      text: >-
        The plate came down in its usual time, not long after it went up. I did not look at the
        clock. I looked at the plate.
    - after: effie-miss-bunty
      terms:
        [boots turn up, when did the boots, find the boots, boots behind your range,
         who left the boots, boots appear, notice the boots]
      text: >-
        They were behind my range this morning, wet. I did not see them put there. Things are left
        for me, as for the tide.
    - after: ham
      terms:
        [cloves been in the ham, cloves in the ham, when did the ham, how long have the cloves,
         stud the ham, ham prepared, how old the ham, cloves since Monday]
      text: >-
        The ham has had its cloves since Monday. I put in every one myself, and thought of somebody
        each time.
    - after: effie-listens
      terms:
        [who knew you would go up, knew you would check, pipes were silent, go up if,
         would have gone up, who knew you listened, everyone know you listen, knew you'd come up]
      text: >-
        The whole house knew that I would go up if the pipes were silent. I have said it often
        enough, and generally at meals.
    - after: murdo-bath-half
      terms:
        [where was Bunty, Bunty at half past nine, where were the others, who was in kitchen,
         others during the bath, Murdo with you]
      text: >-
        At half past nine I can answer for Murdo, who was eating. The rest were not in my kitchen,
        and I do not see through walls.
    - after: effie-will-blamed
      terms:
        [which way did Bunty, Bunty go after, where did Bunty go, Bunty go next,
         Bunty leave the kitchen, follow Bunty, Bunty head for tower]
      text: >-
        She took her head out of my door and shut it. Which way she went I did not see. I do not
        follow her about. It is the other way round.
    - after: effie-will-blamed
      terms:
        [exactly did Bunty say, Bunty's exact words, what did Bunty say, Bunty give a reason,
         Bunty's wording, Bunty explain the bottle]
      text: >-
        "No sense wasting one on that room." Those were the words, at twenty past nine. She gave no
        reason, and I had told her nothing.
    - after: postbag
      terms:
        [you steamed, steam the letters, steamed the letters, open the letters, use your kettle,
         read Tess's note, read his letters, tamper with the post]
      text: >-
        I steamed nothing but the pudding. I have cloves and I have a kettle, and so has any
        Christian kitchen. I read only what is thrown away.
    - terms:
        [who left the hall, left the hall first, leave the hall, after the announcement,
         after the meeting, order people left]
      text: >-
        Himself went first, up the stair, and I went to my tripe. I did not look back. We know what
        happened to Lot's wife.
    - until: [effie-put-out]
      terms:
        [put out his lamp, put out the lamp, lamp go out, lamp went out, turn off the light,
         his light, douse the lamp, who switched it off, lights out]
      text: >-
        The lamp went out at eleven, as it should. So do we all go out, at our appointed time. I
        will say no more about it.
    - after: effie-put-out
      terms:
        [lamp already on, lamp was lit, who lit the lamp, lamp left on, light was on,
         switched it on, lamp burning, who turned it on, lamp on all evening]
      text: >-
        It was burning until I drew the fuse, for it was seen to go out. I supposed him asleep under
        it. I cannot see the tower from the pantry.
    - after: garvie
      terms:
        [Garvie have killed, Garvie kill, Garvie do it, suspect Mrs Garvie, Garvie lying,
         believe Mrs Garvie, Mrs Garvie guilty, Mrs Garvie's alibi, trust Mrs Garvie, Garvie's son]
      text: >-
        I would like fine to think it of her. But she was on the pier with her son, and no boat
        crossed. I have been over it twice.
    - until: [postbag]
      terms:
        [steam open, steaming open letters, steam the letters]
      text: >-
        I have steamed open nobody's letters. The idea! My kettle is for tea.
rounds:
  # Round 1
  - star: true
    statements:
      - id: effie-found
        gist: I found him, as I knew I would
        text: >-
          At half past eleven I took the ash pail down to the loch, as I do every night. There he
          lay on the landing, wet through. And him so well at supper time! I sent up a pound of
          tripe and onions, and the plate came down clean.
        clue: landing
        facts: [plate-clean]
        claims:
          - {who: effie, place: landing, at: "23:30"}
          - {who: victim, place: landing, at: "23:30"}
        confrontations:
          - with:
              [bunty-ate-tripe, post-mortem, tess-aunt-bunty, postbag, bunty-kindness,
               bunty-to-ponies, tess-who-saw]
            id: effie-never-saw-eat
            reaction: >-
              Then I had it wrong. I said that he supped well, and I had only the crockery's word
              for it. Is it a matter for the police now, to be proud of your cooking?
          - with: [tess-where-ring, ring, missing-ring, garvie]
            id: effie-pockets
            reaction: >-
              I did more than find him. There was a ring, and it is not on the list. I was five
              minutes by him before I cried out, and I went through his pockets, and I kept what I
              found. It was the first time that I ever had him to myself.
          - with: [ham]
            id: effie-never-knew
            reaction: >-
              I did not know that I would find him. I have said "as I knew I would" of everything
              since 1934, and it came out by itself. I went down with that pail thinking of nothing
              but the ashes.
      - id: effie-linen
        gist: I was at the linen with Miss Bunty
        text: >-
          From half past ten until I went for the pail. I stepped out for ten minutes about
          eleven, on a household matter. She talked throughout of her champion pony, that won in a
          shower and sent the judge home with a black hand. I say nothing.
        leads: [pony]
        claims:
          - {who: effie, place: linen-room, at: "22:30", until: "22:55",
             told: half past ten to about eleven}
          - {who: bunty, place: linen-room, at: "22:30", until: "22:55",
             told: half past ten to about eleven}
          - {who: effie, place: linen-room, at: "23:05", until: "23:25",
             told: after eleven until the pail}
          - {who: bunty, place: linen-room, at: "23:05", until: "23:25",
             told: after eleven until the pail}
        confrontations:
          - with: [bunty-effie-told, effie-put-out, lowell-doing-arithmetic, postbag]
            id: effie-between-us
            reaction: >-
              Those ten minutes were no household matter. It was a thing between him and me, and
              paid for, and I did it, for all that he had said in the hall. My hand was quite
              steady. It was afterwards that I had to sit down.
      - id: effie-murdo-promised
        gist: Murdo promised him a wet grave
        text: >-
          In the front hall, with his bonnet on. "I will see you in the loch before I see you in
          my house." Those were the words. And he has been going about since Wednesday with a
          black eye that he never got at the prayer meeting.
        facts: [murdo-threat]
        leads: [black-eye]
    secret:
      id: ham
      topic: the funeral ham
      text: >-
        I never foresaw it. Himself ordered that ham for Saturday, and an iced cake, and would not
        say why. I let folk think it was the Sight. I have no Sight. I invented it in 1934 to get
        an afternoon off, and it has rather got away from me.
      keywords: [ham, gammon, second sight, premonition, prophecy, foresee, foretell, clairvoyant,
        psychic]
      loose: [funeral, vision, predict, omen, order, cake]

  # Round 2
  - statements:
      - id: effie-notice
        gist: Thirty-two years, and a day's notice
        text: >-
          I have buried his mother and turned his collars twice. I looked at the back of his head
          going up that stair, and I thought what a thin thing a skull is. A thought is not a sin.
          It is only the makings of one.
        facts: [effie-motive]
        confrontations:
          - with: [polish]
            id: effie-more-than-thought
            reaction: >-
              It did not always stop at a thought. There was the once, with the wax. I had hoped
              that a sin which does not come off is not written down.
      - id: effie-miss-bunty
        gist: Miss Bunty will get over the ponies
        text: >-
          She got over a fiancé, a vet from Dingwall, and we had eleven years of dusters out of
          the wedding dress. It is I who get over nothing. I have a ham in my larder, white boots
          drying behind my range, and policemen on my clean floor.
        leads: [fiance]
        confrontations:
          - with: [fiance]
            id: effie-not-got-over
            reaction: >-
              Then she did not get over him, and I spoke out of turn. I was the one who cut up the
              dress. I thought at the time that she held the scissors out very slowly.
      - id: effie-caller
        gist: A man has been calling for Miss Tess
        text: >-
          A man from Glasgow in a camel coat, twice, at the back door. I know a moneylender when I
          smell one. He did not ask how she was keeping. He asked how her uncle was keeping, and
          he seemed sorry to hear it.
        leads: [loan]
    secret:
      id: caddy
      topic: the tea caddy
      text: >-
        I have padded the grocer's bill every week since the Coronation. The old King's. There is
        nine hundred pounds in that caddy. On Tuesday Himself lifted the lid, looked in, looked at
        me, and put it back. I have not slept since.
      keywords: [caddy, tea tin, embezzle, skim, housekeeping money, nest egg, grocer, hoard]
      loose: [savings, steal, bills, rattle]

  # Round 3
  - statements:
      - id: effie-miss-tess
        gist: Miss Tess was out in that rain
        text: >-
          Her coat was dripping on its peg this morning and those boots were a disgrace. A girl who
          has been snug in her room does not bring home half the drive. Murdo has mud on him too,
          but his smells of barley, from whatever he is distilling in the ice house.
        leads: [still]
      - id: effie-listens
        gist: Nothing could go amiss without my knowing
        text: >-
          I listen for him all evening. Let the tray be late, or those pipes five minutes behind
          their time, and I would be up that tower with the spare key. The whole house knows it. I
          have never once had to go.
        facts: [effie-would-check]
        confrontations:
          - with:
              [tess-thursdays-uncle, bunty-ate-tripe, lowell-typewriter, murdo-gun-heard,
               post-mortem, garvie, postbag, bunty-kindness, lowell-timetable,
               lowell-doing-arithmetic, tess-who-saw, tess-effie-knew, tess-keep-thinking,
               effie-put-out, reel]
            id: effie-misheard
            reaction: >-
              Then a thing could go amiss without my knowing, and it did. What I said I would do, I
              would have done. That stands. I have been made a fool of in my own kitchen, and I hope
              that you enjoyed telling me.
          - with:
              [lowell-perfectly-typical, lowell-stand-by, tess-somebody-beaten, bunty-tess-story]
            id: effie-late-pipes
            reaction: >-
              Then there is a thing that got past me. The pipes that I heard came on their time, and
              by that other hour I was at the beds. I cannot keep count of everybody. There are some
              that come in to their tea, and I never think to ask where from.
      - id: effie-creeping
        gist: Lowell has been creeping about the tower
        text: >-
          I have met him on that stair in his stocking soles, with ink on his cuffs. He says he is
          tracing his ancestors, having discovered that he is one of the family. He has bought a
          kilt on the strength of it.
        leads: [ancestors]
    secret:
      id: locket
      topic: the locket
      text: >-
        It is Himself inside it, cut from a photograph of the curling club. I asked him to marry
        me on the twenty-ninth of February, 1936. He said he would think it over, and was there
        any more toast. He never gave me his answer. I considered the matter open.
      keywords: [locket, pendant, keepsake, in love, propose, proposal, unrequited, leap year]
      loose: [love, chain, picture, neck, feelings, crush]

  # Round 4
  - statements:
      - id: effie-put-out
        gist: It was I who put out his lamp
        text: >-
          God forgive me, I thought I was the only one. He said he nodded off on Thursdays and
          could not bear the waste. So at eleven I go to the pantry and draw the tower fuse. Half
          a crown. Last night I stayed there a while and wept.
        facts: [lamp-sham]
        claims:
          - {who: effie, place: pantry, at: "23:00"}
      - id: effie-will-blamed
        gist: I will not be blamed for a cold bed
        text: >-
          Miss Tess may stop sighing about her hot-water bottle. Miss Bunty put her head in at
          twenty past nine and said there was no sense wasting one on that room. I took it for
          discipline. And I will thank the child for my green curtain, that vanished the week our
          ghost began walking.
        facts: [bottle-cancelled]
        leads: [ghost]
        claims:
          - {who: bunty, place: kitchen, at: "21:20"}
          - {who: effie, place: kitchen, at: "21:20"}
      - id: effie-woman-back
        gist: There is a woman at the back door
        text: >-
          It is that Mrs Garvie from the ferry, whom he wrote to every day to complain. She has
          been crying, and she has no right that I know of. She has given the Inspector a
          statement. I did not offer her a chair.
        clue: garvie
        confrontations:
          - with: [garvie, postbag, ring, missing-ring, bunty-sixteen-years, tess-where-ring]
            id: effie-her-right
            reaction: >-
              Then she has a right, and more than I have. I knew it when I saw her face at the door.
              That is why I did not give her the chair.
    secret:
      id: polish
      topic: the polished stair
      text: >-
        Last winter he called my broth an insult to the sheep. That night I waxed the top three
        steps of the tower stair until I could see my face in them, and I did not care for the
        face. He came down next morning as sure as a goat. I have kept the tin.
      keywords: [polish, beeswax, wax, slippery, booby trap, greased, buffed, top steps]
      loose: [slip, fall, shine, accident]

  # Round 5
  - statements:
      - id: effie-at-eight
        gist: At eight I was in my kitchen
        text: >-
          With the tripe. What else I was doing there is between me and my Maker. And if I had
          known about that Garvie woman, and what was in all those complaints, I cannot tell you
          what I might have done.
        claims:
          - {who: effie, place: kitchen, at: "20:00"}
        confrontations:
          - with: [reel]
            id: effie-rose-up
            reaction: >-
              Turn it off. Very well: that is what I was doing, and it is no longer between me and
              my Maker. I had been put out like a cat, and something rose up in me. God forgive me,
              I enjoyed it.
      - id: effie-ask-constable
        gist: Ask the constable what else he saw
        text: >-
          He sat at that lodge window the whole night with his pencil, and nobody has asked him
          about anything before the gun. And he might ask why two cans of my paraffin were at the
          foot of the tower this morning, in Murdo's barrow.
        clue: notebook
        leads: [paraffin]
      - id: effie-baskets
        gist: Lowell had him buried by Wednesday
        text: >-
          I empty the baskets in this house, and it is a great help to the Sight. There was a
          sheet in Lowell's that began "The late Sir Fergus". An obituary, with the man upstairs
          eating his porridge! And they say that I am morbid.
        leads: [obituary]
        confrontations:
          - with: [ham]
            id: effie-only-baskets
            reaction: >-
              It is not a help to the Sight. It is the Sight. There is nothing that goes into a
              basket in this house but I have read it, and ironed it first if need be.
    secret:
      id: missing-ring
      topic: the missing ring
      text: >-
        It was in his pocket. I sat by him in the rain and tried it on, and for five minutes I
        believed that he had thought it over. Then I held it up to my lantern and read what was
        inside. It has been in the flour ever since.
      keywords: [wedding ring, gold band, engagement ring, rob the body, wedding band, jewellery,
        engraved, his pocket]
      loose: [ring, gold, pocket, took, missing, finger]
      clue: ring
revelation:
  guilty: false
  text: |-
    **You are innocent.** You prayed for it, and you have been afraid all day that you were heard. But from ten to eight until twenty-five past you were in your kitchen, singing into Lowell's machine, and at half past nine you were there with Murdo, listening to the pipes and thinking that all was well.

    Somebody was counting on you to think so. Somebody knew that a silent pipe would bring you up that tower with your key. You have said nothing for thirty-two years. Say something now.
