# yaml-language-server: $schema=../../schema/suspect.json
id: tess
name: Tess Dalgarno
short: Tess
role: The niece
emoji: "🎸"
colour: "#d6568c"
portrait: >-
  Sir Fergus's ward since she was orphaned at seven. Now twenty-two, Tess owns the only guitar and
  the only white boots in the county, and is convinced that the 1960s are going on somewhere
  without her. She treats most things as a joke, especially when they are not.
character: |-
  You could be a singer, if you could only get to somewhere with pavements. Your father left you twelve thousand pounds, and Uncle Fergus has doled it out like cough mixture. Last night he stopped even that. You have done something very stupid about money, and for months a small cold voice has been pointing out that one funeral would put it right. You have begun to agree with it.

  Nobody saw you between the bath and the body, and you do not want to discuss your wet coat, or how little of the evening you spent in your room. Effie brought you up, on texts. Aunt Bunty thinks you need lungeing. Murdo notices everything. Lowell is too easy to tease.

  On Thursdays you do him one small service for half a crown, and you swore on the family Bible to tell nobody. Your cards will say when to break that oath.

  **To play her:** be quick, flippant and bored. Call people darling. Let it slip just once or twice that you mind dreadfully.
deflections:
  - Oh, darling, pass.
  - Is this what people did before television? Ask me another.
  - I'd tell you, but I'd die of boredom halfway through.
  - I didn't follow that, darling. Ask me another.
  - I don't think I'll answer that one. It doesn't suit me.
  - I wasn't listening. Do say it differently.
retorts:
  - Yes, darling, and yes. Was there a third thing?
  - Oh, do try. I was so hoping to be shattered.
  - They match, darling. It's the only thing in this house that does.
answers:
  denial: >-
    No, darling. I can't even finish a library book. And I'd have liked him to see me be famous.
    He'd have hated it so.
  victim: >-
    He took me in at seven and gave me a torch for Christmas. The same torch, every year. I thought
    I couldn't stand him. It's too stupid, I keep listening for him.
  motive: >-
    Money, darling. My own, which he sat on while I got older. I'm twenty-two, and it's all
    happening somewhere else, and he knew that, and he thought it was funny.
  suspicion: >-
    I'd like it to be a tramp. Isn't it usually a tramp? Otherwise it's somebody who taught me to
    tie my shoes. Or Lowell.
  others:
    effie: >-
      She brought me up, on porridge and the Book of Job. She thinks I'm damned, and airs my vests.
    lowell: >-
      Too easy, poor lamb. I told him that haggis mate for life, and he made a card. I shall miss
      him horribly.
    murdo: >-
      I adore Murdo. He notices everything, and only mentions it when it will do the most harm.
    bunty: >-
      She thinks I need lungeing. She's never kissed me, but she once gave me a carrot, on a flat
      hand.
  topics:
    - terms:
        [changes on Saturday, Saturday, announcement, in the hall, dismissed, why the notice,
         giving everyone notice, give notice, cut off, stop your allowance, your notice,
         Uncle announce]
      text: >-
        No more allowance. Just like that, in front of everybody. I said something beastly, and he
        looked delighted.
    - terms:
        [his routine, routine, habits, pill, memoirs, usual evening, nightly schedule, every night,
         Uncle's timetable]
      text: >-
        Pill, tray, bath, tap tap tap, bang, lights out. It's what we have instead of television.
    - terms:
        [the tower, key to the tower, spare key, key, tower locked, private steps, who has a key,
         access to his rooms, enter his rooms]
      text: >-
        Locked, darling, like Rapunzel, only with less hair. Effie has the spare key.
    - terms:
        [the priest, weapon, porch, touch the priest, use the priest, take the priest,
         touch the weapon, club, murder weapon, cosh, priest kept]
      text: >-
        I haven't touched it since I put my dolls to sleep with it, darling. That horrid little cosh
        hangs in the porch. Anybody could have taken it.
    - terms:
        [the landing, boat, loch, shore path, go to the landing, go down to the landing,
         meet him on the landing, follow him, jetty, been on the landing, near the water,
         visit the landing]
      text: >-
        I didn't go down, darling. I never do. It's all weed, and the third step wobbles. Or it used
        to.
    - terms:
        [the village, ferry, pier, Mrs Garvie, complaints, village feud, hate the village,
         village like, write to the ferry]
      until: [garvie]
      text: >-
        He wouldn't go near it, and wrote daily to say so. It has one shop and a bus. I think of it
        as Paris.
    - asks: [last-seen]
      terms: [see him alive, actually see him, last see your uncle, last see Fergus, last sighting]
      text: >-
        A quarter to eight, going up the stair. I put my tongue out at his back. So that's nice to
        have.
    - asks: [noticed]
      terms: [hear anything unusual, anything strange, odd noises, hear a scream]
      text: >-
        Rain, the usual noises, and Murdo with a sack. Then Effie screaming. It was quite a full
        evening, for here.
    - terms: [inherit, his will, who gains, your inheritance, beneficiary, who gets what, heir]
      text: >-
        I get my own money, at last. Effie gets five hundred and Murdo the rods. It's not a very
        exciting will.
    - terms:
        [the body, touch the body, finding him, found him, who found the body, see the corpse,
         hear Effie scream, discovered the body]
      text: >-
        I heard Effie scream, and I got as far as the top of the path. I could see his slippers.
        That was quite enough.
    - about: landing
      terms:
        [constable's list, dressing gown, torch, pockets, wet through, comb, slippers,
         Uncle wearing, pyjamas]
      text: >-
        A comb! He'd hardly anything to comb. Oh, don't. It's the slippers I can't bear.
    - after: murdo-bath-half
      terms:
        [the bath, pipes, two baths, run the bath, hear the pipes, hear his bath, pipes knocking]
      until: [tess-thursdays-uncle]
      text: >-
        You only hear the pipes in the kitchen, darling, and I wasn't in it.
    - about: accounts
      terms:
        [account book, twelve and six, Thursdays, half a crown, peace and quiet, bootlace,
         who was he paying, weekly payment, penny notebook]
      until: [tess-thursdays-uncle]
      text: >-
        One bootlace. That's him all over. I couldn't tell you about twelve and six, darling. I
        never had so much at once.
    - about: empty-box
      terms:
        [missing reel, reel, empty box, recorder, batteries, missing tape, take the reel,
         sounds of the tower, Lowell's recording]
      until: [reel]
      text: >-
        All Uncle's noises on one reel, and it's vanished. It would be thrilling if it were anybody
        but Lowell.
    - about: effie-miss-bunty
      terms: [boots, wet coat, mud, white boots, boots drying, boots behind the range]
      until: [tess-not-in-room, tess-thursdays-uncle]
      text: >-
        They got wet, darling. It's Scotland. One has only to think of going out.
    - about: draft
      terms:
        [rough draft, menu, Lowell wrote the ballad, forged ballad, page from his desk, Seal Bride]
      text: >-
        "Something something me." It's the only line that I ever really felt.
    - about: tess-thursdays-uncle
      terms:
        [Thursdays, half a crown, oath, Bible, twelve and six, late for the bath, your Thursday job,
         paid to bathe, take his bath, why were you late]
      until: [tess-running-away]
      text: >-
        I had his bath on Thursdays, for half a crown, and never told a soul. Last night I went out,
        never mind where, and didn't get there until ten.
    - after: tess-thursdays-uncle
      terms:
        [the bath, pipes, two baths, run the bath, when did you bathe, turn on the taps, first bath,
         second bath]
      text: >-
        I ran mine at ten, darling, half an hour late. I didn't run any other. Four inches, and a
        brown ring. I shan't miss that tub.
    - about: exchange
      terms:
        [telephone, exchange, telephone calls, phone call, call to Glasgow, lie about the guitar,
         Miss Ross]
      text: >-
        So much for the guitar. Miss Ross is quite right, I could do better. I only hope that she
        doesn't repeat what I said about Uncle.
    - after: lowell-typewriter
      terms:
        [know about the others, knew about Thursdays, other Thursday, anybody else paid,
         anyone else paid, only one paid, others' jobs, know others were paid]
      text: >-
        Not a notion. I thought I was his one little secret. It turns out I was the chorus.
    - about: post-mortem
      terms:
        [surgeon's report, salt water, crab, tide, pill, time of death, dead by eight, post mortem,
         autopsy, medical report, empty stomach]
      text: >-
        No supper, and the pill hardly touched. I can't do the sums, darling, I keep sticking at the
        crab. He'd have charged it rent.
    - about: garvie
      terms:
        [Mrs Garvie, wedding, marry, engaged, envelopes, rowed across, know about the wedding,
         Uncle's fiancee, Garvie's statement, know about Mrs Garvie]
      text: >-
        Uncle! In love! In a rowing boat! I hadn't the faintest. I thought I was the only one trying
        to escape.
    - after: effie-woman-back
      terms: [eight o'clock, at eight, alibi for eight, when the torch dropped, wish him dead]
      text: >-
        At eight I was wishing him dead, darling, out loud, at some expense. I do wish you'd picked
        another time.
    - about: notebook
      terms:
        [constable's notebook, lantern, mackintosh, bus shelter, Baird saw you, Baird's notes,
         seen at bus stop]
      text: >-
        He saw me, and pretended not to. I shall have to be nice about policemen now.
    - about: reel
      terms: [reel, singing, sailors, on the tape, Effie's songs, music hall]
      text: >-
        Effie! I've never been so proud of anybody. I want it played at my wedding.
    - after: murdo-ghillie-also
      terms: [tooth, toothache, dentist, remedies, your health, your ailments, medicine, chilblains]
      text: >-
        Chilblains, darling. They're the only thing here that's ever been given me freely.
    - after: tess-running-away
      terms:
        [knew you were leaving, Tess had gone, Tess was leaving, Tess had left, Tess's letter,
         say goodbye, announce you were leaving, warn anyone]
      text: >-
        I didn't send out cards, darling. One wants to be missed, not seen off.
    - about: ring
      terms:
        [ring, flour bin, engraved, inscription, wedding ring, no further complaints, gold band]
      text: >-
        He paid for every letter. Lend me a handkerchief, somebody. It's the flour.
    - asks: [witness]
      terms: [vouch for you, confirm your alibi, anyone with you]
      until: [exchange]
      text: >-
        Not a soul, darling. I'm the only person here under thirty. I'm always alone.
    - asks: [evening]
      terms: [your movements, spend the evening, your alibi]
      until: [tess-running-away, tess-thursdays-uncle]
      text: >-
        Sulking, mostly, in one place and another. I was in my room by a quarter past ten. Do let's
        skip the middle, it drags.
    - after: tess-thursdays-uncle
      asks: [evening]
      terms: [your movements, spend the evening, your alibi]
      until: [tess-running-away]
      text: >-
        I went out in the rain, darling, and got to Uncle's bath at ten. In my room by a quarter
        past. So I was wet nearly all evening.
    - asks: [hiding]
      terms: [keeping secrets, hiding anything, something to hide]
      text: >-
        Heaps, darling. It's the only way to have anything of one's own here. Guess.
    - terms:
        [for a living, about yourself, singer, orphan, ward, your job, your ambition,
         come to Inverskail, how long lived here]
      text: >-
        I'm a singer, darling, only nobody's been told. I came here at seven, with a label on, and
        I've been about to leave ever since.
    - terms:
        [constable, Baird, poachers, stranger, gate lodge, intruder, outsider, policeman,
         anyone come in]
      text: >-
        Baird was at the gate all night, and no strangers came. They never do. I've prayed for one.
    - terms: [the rain, weather, rain start, raining, rain begin]
      text: >-
        It started at nine, darling. I don't know why one says "started". It only ever pauses.
    - terms: [guitar, your music, good guitarist, chords]
      text: >-
        The only one in the county. I know three chords, and Effie says that two of them are sinful.
    - terms: [allowance, pocket money, ask him for money, how much allowance]
      text: >-
        A pound at a time, applied for in writing. He used to correct the spelling and send it back.
    - terms: [the gun, gunshot, lamp, hear the shot, gun go off, lamp go out]
      text: >-
        Bang at a quarter to eleven, dark at eleven. I had it instead of a bedtime story.
    - about: tess-heard-him
      terms: [typing, typewriter, hear the memoirs, see him typing, sure he was typing]
      until: [lowell-typewriter]
      text: >-
        I didn't see him, I heard him. A quarter past ten, across the courtyard. Who else would type
        at that hour?
    - about: tess-in-bed
      terms:
        [in bed, hot-water bottle, slip out, get out of bed, really in bed, alibi for eleven,
         cold bed, no bottle, why freezing]
      until: [effie-will-blamed]
      text: >-
        I never got out of bed, darling. Alone at eleven, and no bottle. Effie always puts one in. I
        thought it was part of being cut off.
    - about: effie-will-blamed
      terms:
        [housekeeping, economies, hot-water bottle, who stopped your bottle,
         Bunty cancel your bottle, why no bottle, told about the bottle]
      text: >-
        So that's where my bottle went. Aunt Bunty stopped it. Nobody told me, darling. I just put
        my feet down and screamed.
    - about: tess-murdo-out
      terms: [sack, which way, see Murdo, Murdo running, Murdo carrying, Murdo in the yard]
      text: >-
        Across the yard and off into the dark, a little before eleven. I couldn't see what was in
        the sack. It didn't wriggle.
    - about: tess-wanted-money
      terms:
        [beastly, really in your room, really play the guitar, stay in your room, after the row,
         after the announcement, say to your uncle, want your money]
      text: >-
        I stayed in my room, darling, and took it out on the guitar. I wanted my money, and I'd been
        beastly about it.
    - about: tess-hobby
      terms:
        [ferry office, postbag, post the letters, his letters, his hobby, read his complaints,
         daily letter]
      until: [garvie]
      text: >-
        Four pages a day, into the bag in the hall, for the morning van. I never read one. I assumed
        that it was all about timetables.
    - about: postbag
      terms:
        [postbag, letters, steamed, cloves, read the post, your note, read your note,
         read your letter, when post the note, seal the envelope, see you post it,
         who opened the letters]
      text: >-
        I licked it and put it in the bag, just before nine, and the hall was empty. Anybody could
        have got at it later. I'd have been nicer, if I'd known.
    - after: tess-aunt-bunty
      terms:
        [slimming, onions, Bunty's dinner, Bunty's diet, Bunty skips dinner, Bunty's secret vice,
         Bunty on Thursdays]
      until: [bunty-ate-tripe]
      text: >-
        Every Thursday, no dinner, and then onions. I haven't dared ask. She might tell me.
    - about: tess-sack
      terms: [accuse Murdo, suspect Murdo, one tap, Murdo kill a salmon]
      until: [murdo-netting-river]
      text: >-
        I don't say that he did, darling. Only that he does it beautifully, and he still hasn't
        explained the sack.
    - about: tess-somebody-beaten
      terms:
        [wet tub, cold tank, really wet, sure the tub was wet, hot water, used up the water,
         who bathed before you, find in the bathroom, water was cold, earlier bath]
      text: >-
        Wet tub, cold tank, ten o'clock. I didn't see him, darling, or anybody. I just sat in it and
        turned blue.
    - about: tess-keep-thinking
      terms:
        [the bath, pipes, two baths, run the bath, wet tub, who ran first bath, earlier bath,
         who bathed before you]
      text: >-
        The tub was wet at ten, and I hadn't run it, and nor had he. It gives me the creeps. I shall
        never feel the same about a loofah.
    - about: tess-only-lived
      terms: [vultures, who knows the wills, Bunty's home, Grandpapa's will, know about the will]
      text: >-
        It's all in the wills, darling. We read them aloud on wet Sundays. Everybody knows what
        everybody gets.
    - about: tess-who-saw
      terms: [see him after, anyone actually see him, set eyes on him]
      text: >-
        Not me. Not after a quarter to eight. I've been fond of a typewriter and a bang.
    - about: tess-effie-knew
      terms: [accuse Effie, suspect Effie, Effie know about Thursdays, pantomime]
      text: >-
        I only mean that Effie misses nothing. She once heard me think about lipstick.
    - about: tess-any-pony
      terms: [knacker, boot jack, pony sales, ponies slaughtered, Bunty throw, October lorry]
      text: >-
        No sales until spring, so it could only be the knacker. I saw her throw the boot jack. I'd
        have cried, but she'd have hated it.
    - about: tess-where-ring
      terms: [the ring, missing ring, steal the ring, who has the ring]
      until: [missing-ring]
      text: >-
        He was bringing a ring, and there's no ring on the list. I haven't got it, darling. I'd be
        wearing it.
    - about: murdo-educated
      terms: [letter Q, can you type, Murdo's hint]
      until: [college]
      text: >-
        I can find Q perfectly well. It's just never where I left it.
    - about: lowell-perfectly-typical
      terms:
        [on the dresser, guitar in the kitchen, where is your guitar, Lowell saw your guitar,
         guitar since Wednesday]
      until: [tess-not-in-room, tess-thursdays-uncle]
      text: >-
        The guitar's on the kitchen dresser, yes. Trust Lowell to notice, darling. If you've a
        point, do put it to me properly.
    - about: bunty-tess-gains
      asks: [motive]
      terms: [twelve thousand, trust fund, your inheritance, need the money, your motive, trustee]
      text: >-
        Twelve thousand, and it's mine now. I do need it rather badly. I keep waiting to feel
        pleased.
    - about: effie-caller
      terms: [man from Glasgow, camel coat, your visitor, man at back door]
      until: [loan]
      text: >-
        Effie thinks that anybody in a nice coat is the Devil. He's just somebody I know slightly.
    - about: effie-miss-tess
      terms: [out in the rain, go outside, dripping coat, get soaked, Effie says you went]
      text: >-
        All right, I was out in it. One's allowed to get wet, darling. It's the only thing here
        that's free.
    - about: bunty-telephone
      terms: [phone bill, fourteen shillings, long call, cost of the call]
      text: >-
        Fourteen shillings, and I didn't even get the last word. Aunt Bunty might have asked me
        privately.
    - about: murdo-miss-tess
      terms: [clanking, heavy nightgown, Murdo carried your case]
      until: [suitcase]
      text: >-
        Murdo might have had the tact to go deaf. It's a very stiff nightgown.
    - about: bunty-ate-tripe
      terms: [Bunty ate the tripe, Bunty eating his supper, know about the tripe]
      text: >-
        Aunt Bunty ate it! And I thought that she had a vice. I'm quite disappointed.
    - about: lowell-typewriter
      terms: [typing, Lowell did the typing, know Lowell typed, Lowell the typewriter]
      text: >-
        It was Lowell that I heard! I might have known. It never stopped to think.
    - about: murdo-gun-heard
      terms: [Murdo fired the gun, Murdo on the roof, Murdo shooting]
      text: >-
        Murdo was the gun? So that's what he was running from. He might have waved.
    - about: effie-put-out
      terms: [Effie drew the fuse, Effie put out lamp, know about the fuse]
      text: >-
        Even the lamp. I used to say good night to that lamp.
    - about: murdo-need-go
      terms:
        [shore path, go down the shore path, go down to the landing, use the shore path,
         path to the landing, know the path, the rock, take the path]
      text: >-
        I didn't go down it, darling. But we all know it. I had my first cigarette behind that rock.
    - about: loan
      terms:
        [how much do you owe, know about the loan, pay it back, your debt, Uncle know you borrowed,
         six hundred pounds, interest on the loan]
      text: >-
        Six hundred, doubling every year, and I daren't do the sum. I never told Uncle. So yes, it's
        come in the nick of time. Isn't that foul?
    - about: boyfriend
      terms: [Ricky, boyfriend involved, Ricky kill him, cliffs, Ricky's alibi]
      text: >-
        Ricky was joking, and I never asked him to do anything. He was in a pub in Glasgow, darling.
        He isn't clever enough to mean things.
    - about: ghost
      terms: [Green Lady, scare your uncle, frighten him to death, haunt]
      text: >-
        I was the ghost, and I hoped that it would stop his heart. He left me out a bucket, for the
        gutters.
    - about: suitcase
      terms: [steal the spoons, twenty pounds, envelope in the lining, return the spoons]
      text: >-
        I've put the spoons back. I'm keeping the envelope. Don't look at me, darling, I'm going to
        be plain for a minute.
    - after: accounts
      terms: [hair oil, buy hair oil, oil his hair, hair oil for]
      until: [garvie]
      text: >-
        Hair oil! For whom, darling? He hadn't bought anything for his head since the Armistice.
    - after: garvie
      terms: [hair oil, buy hair oil, oil his hair, hair oil for]
      text: >-
        The hair oil was for her. Ninepence! It must have been the real thing.
    - after: tess-thursdays-uncle
      terms:
        [your walk, walk to, going out, tell anybody, gone out, know you had gone,
         where did you walk, why go out, out in the rain]
      until: [tess-running-away]
      text: >-
        I went out, darling, and I didn't announce it. Never mind where. It was wet, and I came
        back. That's the story of my life.
    - after: tess-running-away
      terms:
        [your walk, walk to, going out, tell anybody, gone out, know you had gone,
         where did you walk, why go out, who knew you left]
      text: >-
        It wasn't a walk, it was the Glasgow bus, and I told nobody at all. I only wrote it in a
        note, and stuck that down.
    - after: tess-thursdays-uncle
      terms:
        [knew about all five, all five jobs, whole timetable, who else knew, knew you took his bath,
         knew about your bath, tell about the bath, bath a secret, Bunty know you bathed]
      text: >-
        Nobody knew about my bath but Uncle. I never told, and I didn't know about anyone else. I
        thought we were being so clever.
    - after: tess-thursdays-uncle
      terms:
        [how long Thursday, Thursday arrangement, since when, how long taking baths,
         arrangement start, how many Thursdays, start having his bath]
      text: >-
        Since the nights drew in, darling. I've never been so clean or so rich.
    - terms: [his health, good health, was he ill, Uncle sick, his heart, Uncle dying, doctor say]
      text: >-
        The doctor did once mention his heart. We were all so surprised to hear that he had one.
    - terms:
        [lady friend, girlfriend, love life, ever marry, bachelor, Uncle in love, sweetheart,
         mistress, Uncle courting]
      until: [garvie]
      text: >-
        Uncle? Darling! It would have meant buying two teas.
    - terms: [kettle, own a kettle, boil water, kettle in your room]
      text: >-
        I've a tiny one, darling, for my hair. It's contraband.
    - terms: [how far, distance, walk to the gate, how long to lodge, far to the lodge]
      text: >-
        It's five minutes to the gate, darling, and two hundred miles to anywhere.
    - after: garvie
      terms:
        [five envelopes, in the envelopes, your envelope, envelopes contain, left with Mrs Garvie]
      text: >-
        One each! I can't bear to think. Mine will be a list of what I've cost.
    - after: garvie
      terms:
        [see a torch, torch at eight, torch go out, light on the landing, torch drop,
         notice his torch]
      text: >-
        I never saw it. I was indoors, with my face in a lot of coats.
    - after: post-mortem
      terms:
        [time of death, when did he die, dead by eight, when was he killed, time of the murder,
         died earlier]
      text: >-
        The surgeon doesn't say when, darling, and I can't do sums. Whenever it was, I was being
        cross with him.
    - terms: [leave your room, room all evening, out of your room, room the whole time]
      until: [tess-not-in-room, tess-thursdays-uncle]
      text: >-
        My room? One pops in and out, darling. Do I have to account for every pop?
    - terms: [visitors, callers, anyone visit, guests, Uncle have company]
      text: >-
        Nobody visits Uncle, darling. People have been known to go round by Skye.
    - terms: [quarrel, argue, row with your uncle, fight with Fergus, fall out]
      text: >-
        Constantly, darling. It was the only time that he looked up.
    - terms: [hold over you, blackmail you, leverage, control you, control your money]
      text: >-
        He had my money, darling, to begin with. It's like having somebody by the hair.
    - after: garvie
      terms:
        [knew he would be on the landing, known he'd be on the landing, know he rowed,
         know he went out, know about his trips, expect him at eight]
      text: >-
        Not me, darling. I thought he was upstairs, being dirty on purpose.
    - about: accounts
      after: tess-thursdays-uncle
      terms: [account book, your share, Uncle pay you, Thursday payment, paid for the bath]
      text: >-
        Half a crown of that was mine, darling, for the bath. I came cheaper than the lorry.
    - about: effie-miss-bunty
      after: tess-thursdays-uncle
      terms:
        [boots, wet coat, mud, white boots, go outside, out in the rain, boots behind the range]
      text: >-
        I did go out, darling, without telling anybody, and that's how the boots got wet. They'll
        never be white again. Nor shall I.
    - about: tess-running-away
      terms:
        [boots, wet coat, mud, bus, run away, tell anybody, get on the bus, why come back,
         change your mind, when leave the house, miss the bus]
      text: >-
        Through the shrubbery to the Glasgow bus, at nine, without a word to anybody. Then it came,
        and my legs wouldn't. I've never been anywhere, you see.
    - about: tess-wrong-typist
      terms: [who was typing, typing, see the typist, sure he was typing, hear the typewriter]
      text: >-
        I heard a typewriter at a quarter past ten, darling, and I never saw who was at it. I was in
        my room by then. That much is true.
    - about: tess-not-in-room
      until: [tess-thursdays-uncle]
      terms:
        [leave your room, made up your mind, where did you go, guitar, back in your room,
         lie about your room, go near your uncle]
      text: >-
        I was out of my room for quite a lot of it, darling, and back by a quarter past ten. I
        didn't go near Uncle. Do let me work up to the rest.
    - about: tess-handled-letters
      terms:
        [handle the letters, straighten the stamps, open his letters, touch his letters,
         read his complaints]
      text: >-
        I only straightened the stamps, darling. I never opened one. Four pages about a ferry? I was
        bored, not desperate.
    - about: tess-not-a-walk
      until: [tess-running-away]
      terms: [not a walk, had enough of him, meaning to leave, really go, see Uncle while out]
      text: >-
        I went out meaning not to come back, darling, and I came back. I never saw Uncle. I got to
        his bath at ten.
    - about: tess-not-his-bath
      terms:
        [wet tub, who had the bath, cold tank, who bathed before you, who ran first bath,
         earlier bath]
      text: >-
        The tub was wet at ten and the tank was cold. That's all I really know, darling. I didn't
        see who'd been in it.
    - about: tess-told-nobody
      terms:
        [sure you told nobody, how did Bunty know, tell Bunty, mention leaving to anyone,
         who could have known]
      text: >-
        I told nobody, darling, I swear it. There was only the note, and I stuck that down myself. I
        can't think about it any harder.
    - after: exchange
      asks: [witness]
      terms: [alibi for eight, how long on phone, vouch for you]
      text: >-
        Miss Ross had me on the telephone from ten to eight until twenty-five past. For bedtime, not
        a soul, darling.
    - after: tess-running-away
      asks: [evening]
      terms: [your movements, spend the evening, after the phone call]
      text: >-
        The telephone, then packing, then the bus stop, then Uncle's bath at ten. In my room by a
        quarter past. It's the fullest evening I've ever had.
    - after: tess-running-away
      terms:
        [Thursdays, half a crown, late for the bath, why were you late, your Thursday job,
         paid to bathe]
      text: >-
        I had his bath on Thursdays, for half a crown. Last night I was late, darling, because I'd
        been running away. I got there at ten.
    - after: garvie
      terms:
        [lady friend, girlfriend, love life, ever marry, bachelor, Uncle in love, sweetheart,
         mistress, Uncle courting]
      text: >-
        Mrs Garvie, darling! For sixteen years! And I thought that I was the romantic one.
    - after: tess-in-bed
      terms:
        [who normally puts, who puts the bottle, who fills, usually put, bottle every night,
         normally get a bottle, who does the bottles]
      text: >-
        Effie does the bottles, darling, every night of my life. It's how she says things.
    - after: tess-hobby
      terms:
        [collects the post, collect the post, who takes the post, empties the bag, post collected,
         postman, mail picked up, post van]
      text: >-
        The van takes it in the morning, darling. Till then it just hangs in the hall, with its
        mouth open.
    - after: tess-thursdays-uncle
      terms:
        [pass anyone, meet anyone, way to the bathroom, near the bathroom, see anyone in tower,
         bump into anybody, leaving the bathroom]
      text: >-
        I met nobody on the way to the bath, darling. I was taking great pains not to. I squelched.
    - after: tess-thursdays-uncle
      until: [tess-running-away]
      terms:
        [knew you would be late, tell anyone you were going, you were going out, knew you were out,
         tell anyone, Bunty know you'd gone, warn anyone, ask anyone to cover]
      text: >-
        I didn't say a word to anybody about going out, darling, or about being late. I hardly knew
        myself.
    - after: tess-running-away
      terms:
        [seen you leave, see you leave, saw you leave, seen you go, leave with the suitcase,
         watch you go, spotted from the house, shrubbery, were you followed, seen from a window]
      text: >-
        I don't see how anybody in the house could have seen me, darling. It was pitch dark, and I
        went through the shrubbery on purpose. I've the scratches.
    - after: tess-any-pony
      terms:
        [Bunty in the hall, after the row, where did Bunty go, Bunty go after hall,
         Bunty after the announcement, see Bunty leave]
      text: >-
        Aunt Bunty threw the boot jack, and then I went to the cloakroom and shut the door. I didn't
        see where she went, darling.
    - terms:
        [who left the hall, left the hall first, leave the hall, after the announcement,
         after the meeting, order people left]
      text: >-
        Uncle first, then the others in a sort of stampede. I hung about, darling. I like to make an
        exit, and there was a queue.
    - after: tess-any-pony
      terms:
        [who left the hall, left the hall first, leave the hall, last to leave, after the meeting,
         order people left]
      text: >-
        Uncle first, then the others in a sort of stampede. Aunt Bunty and I were last, darling, not
        speaking.
    - after: garvie
      until: [missing-ring, ring, tess-where-ring]
      terms:
        [ring found, ring on the body, where is the ring, find a ring, seen the ring, take the ring,
         happened to the ring, missing ring, who has the ring, steal the ring]
      text: >-
        I never saw a ring, darling. I'd have noticed anything in this house that shone.
    - after: tess-thursdays-uncle
      until: [garvie]
      terms:
        [where do you think he was, where he really was, really was on Thursdays,
         really doing on Thursdays, why did he really, why did he want you,
         why do you think he wanted, real reason, why fake, fake his bath, what excuse,
         reason he gave, suspect he went out]
      text: >-
        He said that six baths a week was enough, and Effie mustn't know. I thought he was upstairs,
        darling, being quietly grubby. One doesn't question half a crown.
    - after: tess-not-in-room
      until: [tess-thursdays-uncle]
      terms:
        [boots get wet, boots wet, white boots, wet coat, mud on your boots, go outside,
         out in the rain, muddy boots, boots behind the range]
      text: >-
        I went out in the rain, darling, and that's how the boots got wet. Never mind where. I was
        back in my room by a quarter past ten.
    - terms:
        [your parents, your father, your mother, orphaned, parents die, Mummy and Daddy,
         how were you orphaned, related to Fergus, lose your parents]
      text: >-
        They died when I was seven, darling. Daddy was Uncle's brother. It's the one thing that I
        haven't got a joke about.
    - after: tess-not-in-room
      until: [tess-running-away]
      terms:
        [running away, run away, leave home, leaving for good, leave a note, bolt, elope,
         planning to leave, escape, run off]
      text: >-
        Don't go guessing, darling. I'm not ready to talk about last night's outing. Let me get my
        face on first.
    - after: exchange
      terms:
        [while you were on the phone, during the call, during your call, from the cloakroom,
         while on the telephone, overhear from the cloakroom, hear while phoning,
         how long in cloakroom]
      text: >-
        I heard nothing but myself, darling. I was shut in the cloakroom until twenty-five past
        eight, with my face in a lot of coats.
    - until: [tess-thursdays-uncle]
      terms:
        [run yourself a bath, have a bath, take a bath, bath at ten]
      text: >-
        What a thing to ask a girl, darling. My baths are my own affair, for the present.
    - after: tess-running-away
      terms:
        [tell your aunt, tell Bunty, tell Aunt Bunty, tell anyone you were leaving]
      text: >-
        I told nobody that I was going, darling, not a living soul. Aunts included.
rounds:
  # Round 1
  - statements:
      - id: tess-heard-him
        gist: I heard him bashing away at his memoirs
        text: >-
          A quarter past ten, right across the courtyard, like hail on a bucket. He'd got up to
          1911. It's awful to think that the last thing I felt about him was a wish that he'd
          stop.
        facts: [typing-heard]
        claims:
          - {who: tess, place: tess-room, at: "22:15"}
          - {who: victim, place: study, at: "22:15", untrue: mistake}
        confrontations:
          - with: [lowell-typewriter, post-mortem, garvie, postbag]
            id: tess-wrong-typist
            reaction: >-
              So it wasn't Uncle. I heard a noise, and supplied the uncle, and lay there hating the
              wrong person. What a waste, darling. It was some of my best hating.
            withdraws: [tess-heard-him]
        why: >-
          It wasn't a fib, darling, I believed it. One hears a typewriter and one doesn't ask to see
          its papers.
      - id: tess-in-bed
        gist: At eleven I was in bed, freezing
        text: >-
          Alone, darlings, this being Inverskail. There wasn't even a hot-water bottle in it. I
          lay there in two jerseys until Effie started screaming. I do see that it's a rotten
          alibi. Nobody told me to book a policeman.
        facts: [no-bottle]
        claims:
          - {who: tess, place: tess-room, at: "23:00", until: "23:30"}
      - id: tess-murdo-out
        gist: Murdo was out, and he was in a hurry
        text: >-
          I looked out a little before eleven and saw him cross the yard, very fast, with a sack.
          I've known Murdo for fifteen years and I had no idea that he could go fast. It was like
          seeing a wardrobe run.
        claims:
          - {who: murdo, place: grounds, at: "22:53", told: a little before eleven}
    secret:
      id: college
      topic: secretarial college
      text: >-
        I went for one morning. Then I spent two years' fees on a guitar and a room over a chip
        shop, and forged all the reports. I gave myself a prize for shorthand. Last week Uncle
        asked me to take a letter, and watched me do it, smiling.
      keywords: [secretarial, college, shorthand, tuition, school fees, diploma, dropout, expelled]
      loose: [school, study, course, secretary, education, fees]

  # Round 2
  - statements:
      - id: tess-wanted-money
        gist: Yes, I wanted my money
        text: >-
          He made me apply for it in writing, a pound at a time. Then last night, no more
          allowance! I said something rather beastly, went straight to my room and played my
          guitar at the wall until bedtime. One always assumes there'll be time to say something
          nicer.
        claims:
          - {who: tess, place: tess-room, at: "19:50", until: "22:15", untrue: lie,
             told: from the row until bedtime}
        confrontations:
          - with:
              [lowell-perfectly-typical, exchange, effie-miss-tess, effie-miss-bunty, notebook,
              postbag, tess-thursdays-uncle, tess-keep-thinking, tess-any-pony, bunty-telephone,
              tess-running-away, tess-somebody-beaten, boyfriend, suitcase]
            id: tess-not-in-room
            reaction: >-
              Oh, bother. Cross out "straight to my room", and the guitar, which I never touched. I
              wasn't settled there until a quarter past ten. No, darling, I haven't anything to put
              in instead. Can't we just leave a gap?
            withdraws: [tess-wanted-money]
        why: >-
          Because I'm not at all proud of where I was, darling, and the guitar sounded artistic. I'd
          got it all ready, in case anybody asked.
      - id: tess-hobby
        gist: He only had one hobby
        text: >-
          Complaining to the ferry office. A letter every single day, into the postbag in the
          hall, four pages, about a ferry he never set foot on. He used to come away from that bag
          looking positively refreshed. Imagine hating anybody so faithfully.
        facts: [daily-letters]
        confrontations:
          - with: [garvie, postbag, ring, bunty-sixteen-years, tess-where-ring, effie-at-eight]
            id: tess-handled-letters
            reaction: >-
              So it wasn't hating. Oh, the old lamb! I take it all back. And I've handled dozens of
              them, darling. Only to straighten the stamps.
      - id: tess-aunt-bunty
        gist: Aunt Bunty is slimming, or says so
        text: >-
          She's given up dinner on Thursdays, and she hasn't lost an ounce. She just retires to
          her room and comes out smelling of onions. I do think it's sad. Everybody ought to have
          a secret vice, but trust Aunt Bunty to pick a boiled one.
        confrontations:
          - with: [bunty-ate-tripe, postbag, bunty-kindness, bunty-to-ponies]
            id: tess-not-slimming
            reaction: >-
              Not slimming, then! Quite the reverse. I take it back, darling. All those onions, and
              she was only earning her living.
      - id: tess-sack
        gist: Murdo still hasn't mentioned the sack
        text: >-
          I adore Murdo, but I've seen him deal with a salmon. One tap, on the back of the head,
          chatting all the while. Lowell couldn't do that, poor lamb. He apologises to his egg.
        confrontations:
          - with: [post-mortem, bandage]
            id: tess-lowell-could
            reaction: >-
              Oh. Then I can't say that Lowell couldn't, poor lamb. So could I, come to that. I used
              to practise on my dolls.
    secret:
      id: loan
      topic: the moneylender
      text: >-
        I borrowed six hundred pounds, to be paid back when Uncle died. It doubles every year that
        he doesn't. The man asked how old he was, and I put on ten years and gave him a cough.
        I've been listening for that cough ever since, hopefully.
      keywords: [moneylender, loan, loan shark, camel coat, creditor, borrow, debt, iou]
      loose: [owe, lender, visitor, caller, interest]

  # Round 3
  - statements:
      - id: tess-thursdays-uncle
        gist: On Thursdays, I have Uncle's bath
        text: >-
          He said that six a week was enough for any man, but Effie mustn't know. Half a crown,
          and all that lovely hot water. Only last night, all right, I did go out for a walk, and
          I didn't get there until ten. I turned on the taps anyway.
        facts: [bath-sham]
        claims:
          - {who: tess, place: bathroom, at: "22:00"}
        withdraws: [tess-wanted-money]
        confrontations:
          - with: [notebook, postbag, murdo-miss-tess, tess-running-away, suitcase]
            id: tess-not-a-walk
            reaction: >-
              Not a walk, no. And I didn't just happen to be late for that bath, darling: I never
              meant to have it at all. I'd had enough of him for good, and I didn't expect to be
              asked about it in the morning.
      - id: tess-somebody-beaten
        gist: Somebody had beaten me to the hot water
        text: >-
          When I reached the tower bathroom at ten, the tub was wet and the tank had been run
          stone cold. So he must have given me up and had his own bath for once. Which means he
          was alive at half past nine, and livid.
        facts: [earlier-bath]
        claims:
          - {who: tess, place: bathroom, at: "22:00"}
          - {who: victim, place: bathroom, at: "21:30", untrue: mistake}
        withdraws: [tess-wanted-money]
        confrontations:
          - with: [post-mortem, garvie, tess-keep-thinking, tess-who-saw, postbag]
            id: tess-not-his-bath
            reaction: >-
              Oh. Then I can't say that he had his own bath, can I? What I found, I found, I swear
              it, and just when I said. I simply filled in the uncle. And I'd got such a good
              apology ready.
      - id: tess-only-lived
        gist: I'm not the only one who lived off him
        text: >-
          Effie's down for five hundred in his will, and Murdo for the rods. Grandpapa left Aunt
          Bunty her home here unless Uncle married, which is the family's one joke. Lowell's had
          six months' free porridge. We're all vultures, darlings. I've just got the nicest legs.
        facts: [home-until-marriage]
    secret:
      id: boyfriend
      topic: the boyfriend
      text: >-
        Ricky plays the drums. I rang to say that I'd been cut off, and he said not to come
        without the money. Then he asked if the old man ever went near any cliffs. He was joking.
        I laughed. I said there was a landing.
      keywords: [boyfriend, ricky, drummer, sweetheart, phone call, trunk call, young man, beau]
      loose: [glasgow, call, telephone, lover, band, dating]

  # Round 4
  - statements:
      - id: tess-who-saw
        gist: So who actually saw him?
        text: >-
          After a quarter to eight, I mean, with eyes. We've been living with a set of noises. I
          used to lie there on Thursdays feeling rather tender, thinking that at least I knew one
          true thing about him. So did half the house, apparently.
        withdraws: [tess-heard-him]
      - id: tess-effie-knew
        gist: Effie, you knew where every soul was
        text: >-
          You boast about it. You hear the pipes, you send up the tray, you've got the spare key.
          If anybody was placed to notice that Thursdays were a pantomime, it's you. And you did
          tell the butcher that there'd be a funeral.
        confrontations:
          - with: [effie-put-out, postbag, lowell-timetable, ham]
            id: tess-effie-perhaps-not
            reaction: >-
              All right, she didn't know where every soul was, and she never saw any funeral coming.
              I take it back. I as good as called her a murderess, darling, and she brought me up. I
              did so want it to be somebody else's turn.
      - id: tess-any-pony
        gist: There aren't any pony sales until spring
        text: >-
          Aunt Bunty knows that perfectly well. An October lorry means the knacker. When he'd gone
          upstairs she threw a boot jack, and took the nose off a stag. I didn't like to say. I'd
          have thrown it myself, only I had a call to make.
        facts: [ponies]
    secret:
      id: ghost
      topic: the ghost
      text: >-
        I'm the Green Lady. A curtain and a bicycle lamp. I went up the outside ladder to his
        window three nights running, after the doctor mentioned his heart. I told myself that it
        was a joke. On the third night he opened the window and asked me to haunt the gutters, as
        they needed clearing.
      keywords: [ghost, haunt, green lady, phantom, spectre, apparition, green curtain, spook]
      loose: [curtain, spirit, scare, costume, fright, green]

  # Round 5
  - star: true
    statements:
      - id: tess-running-away
        gist: I was running away
        text: >-
          I decided at a quarter to nine and told nobody, not a living soul. I put a note in the
          postbag, crept out at nine, and lugged my case the long way round, through the
          shrubbery, to the Glasgow bus. Then I funked it, came home and clean forgot the note.
          The Inspector has the bag now.
        clue: postbag
        facts: [told-nobody]
        claims:
          - {who: tess, place: hall, at: "20:55", told: just before nine}
          - {who: tess, place: bus-stop, at: "21:30", told: after nine}
        withdraws: [tess-wanted-money]
        confrontations:
          - with: [effie-will-blamed]
            id: tess-told-nobody
            reaction: >-
              What are you getting at, darling? I said "told nobody", and it's true, and I shan't
              budge. If it won't go with the other one, I can't help that. I've been frozen all
              night, and I won't be called a liar as well.
          - with: [boyfriend]
            id: tess-talked-of-it
            reaction: >-
              Well, not "not a living soul", if you count Ricky. I'd talked to him about coming,
              darling, and about the money. But that was before a quarter to nine. Once I'd decided,
              I really did tell nobody.
      - id: tess-keep-thinking
        gist: I keep thinking about that wet tub
        text: >-
          I stood there feeling guilty because he'd had to run it himself. Only he can't have, can
          he? And I fibbed about the guitar. At eight I was shut in the cloakroom, saying fourteen
          shillings' worth of unforgivable things about him. I meant every one.
        claims:
          - {who: tess, place: cloakroom, at: "20:00"}
        withdraws: [tess-wanted-money]
      - id: tess-where-ring
        gist: Where's the ring?
        text: >-
          Mrs Garvie says that he was bringing it over to show her. It isn't on the constable's
          list. There were his keys and a comb. Somebody's been through his pockets, and I can only
          think of one person who had him to herself. Effie?
        leads: [missing-ring]
    secret:
      id: suitcase
      topic: the suitcase
      text: >-
        I'd packed the family spoons, to sell. At the bus stop I found an envelope in the lining,
        dated my eighteenth birthday. Twenty pounds, and "For when you bolt. Leave the spoons." I
        had wished him dead all evening, and he'd had that waiting for four years.
      keywords: [suitcase, luggage, spoons, silverware, cutlery, baggage, clank, packed]
      loose: [case, silver, bag, steal, pack, heavy]
revelation:
  guilty: false
  text: |-
    **You are innocent.** You wished it, and you will have to live with that. But from ten to eight until twenty-five past you were on the telephone to Glasgow, with the exchange listening, and at half past nine you were at the bus stop, letting the bus go by.

    You came home to say that you were sorry, and he had been dead for two hours. So he never ran that bath. Somebody was quite sure that you would not be there to run it, and you had told nobody at all.
