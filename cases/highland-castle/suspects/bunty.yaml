# yaml-language-server: $schema=../../schema/suspect.json
id: bunty
name: Bunty Dalgarno
short: Bunty
role: The sister
emoji: "🐴"
colour: "#c0703a"
portrait: >-
  Sir Fergus's younger sister, fifty-eight, breeder of Highland ponies and terror of the county
  show. Bunty does the household accounts, wears pearls with gumboots and addresses people in the
  voice that she uses for getting things into a horsebox.
character: |-
  You were born at Inverskail and have run it for him since Mother died, on an allowance that would shame a kitchen maid. He has always had the last word, and once it cost you the only offer you ever had. Last night he told you, before the whole house, that a lorry would come for your nine ponies. You have not been so angry since 1935, and you wished him dead with all your heart.

  You were on your own for ten minutes at eleven, and neither your jewel case nor your stable would bear inspection. Effie resents you and Murdo laughs at you. You hate waste, fuss and dentists. Tess has her father's chin and no sense. You cannot see what Lowell is for.

  On Thursdays you do him one small service for half a crown, and you swore on the family Bible to tell nobody. Your cards will say when to break that oath.

  **To play her:** bark. Leave out every word you can. Judge people as you would a horse, and tell them the result.
deflections:
  - Shan't answer that. Next.
  - Didn't follow. Say it again, shorter.
  - Had a mare who asked questions like that. Sold her.
  - Not taking that fence. Try another.
  - Not done to ask. Not going to answer.
  - Pass. Ask something else, and stand up straight.
retorts:
  - Both sound. Nothing wrong with either. Trot on.
  - Refused at the first fence. Try again.
  - Rot. Same thing said twice.
answers:
  denial: >-
    Did not! Felt like it, most days since 1935, and don't care who knows it. Speak up, if you've
    anything else.
  victim: >-
    Mean as a ferret. Cheated at snap. Had the last word for fifty-eight years. Shan't go soft on
    him just because he's dead.
  motive: >-
    Nine ponies, and he sent for a lorry! Was livid. Still am. Whole house heard me, and I dare say
    the village did.
  suspicion: >-
    No idea. Known three of them for ever, and the fourth can't open a jar. Never could spot a
    winner.
  others:
    effie: >-
      Good worker, bad temperament. Resents me. Heavy on candles.
    lowell: >-
      Can't see what he's for. Too long in the leg. Eats.
    murdo: >-
      Laughs at me. Thinks I don't know. Sound with animals, so one overlooks it.
    tess: >-
      Her father's chin and no sense. Wants lungeing, twice a day. Fond of her.
  topics:
    - terms:
        [changes on Saturday, Saturday, announcement, in the hall, dismissed, threaten you with,
         your notice, household meeting, Fergus announce]
      text: >-
        Lorry for my ponies, Saturday. Before the whole house. No reason given. Called him a toad.
    - terms:
        [his routine, routine, habits, pill, memoirs, usual evening, nightly schedule, every night,
         Fergus's timetable]
      text: >-
        Pill, supper, bath, typewriter, gun, lamp. Same every night. Like living with a cuckoo
        clock.
    - terms:
        [the tower, key to the tower, spare key, key, tower locked, private steps, who has a key,
         been up the tower, access to his rooms, enter his rooms]
      text: >-
        Locked. Always. Effie's got the spare. Haven't been to the top since the war.
    - terms:
        [the priest, weapon, porch, touch the priest, use the priest, take the priest,
         touch the weapon, club, murder weapon, who owns the priest, priest kept]
      text: >-
        Never touched it. Murdo's. Hangs in the porch, with the dog leads. Haven't had a dog since
        1950.
    - terms:
        [the landing, boat, loch, shore path, go to the landing, go down to the landing,
         meet him on the landing, follow him, jetty, been on the landing, near the water,
         visit the landing]
      text: >-
        Didn't go down till Effie screeched. Nasty slimy place. Fell off it when I was five. Fergus
        charged me for the rescue.
    - terms:
        [the village, ferry, pier, Mrs Garvie, complaints, village feud, hate the village,
         ferry office, write to the ferry]
      until: [garvie]
      text: >-
        Quarrelled with it in 1947. Wrote to the ferry woman daily. Shocking waste of stamps.
    - asks: [last-seen]
      terms:
        [see him alive, actually see him, last see Fergus, last see your brother, last sighting]
      text: >-
        Quarter to eight, going upstairs. Smirking. Hole in his sock.
    - asks: [noticed]
      terms: [hear anything unusual, hear a scream, anything strange, odd noises]
      text: >-
        The usual racket. A bang, on time. Rain. Then Effie screeching. Thought she'd seen the coal
        bill.
    - terms: [the ponies, ponies, stables, lorry, how many ponies, your horses, breed ponies]
      text: >-
        Nine. Eldest is thirty and bites. Youngest ate the minister's hat. Highly commended, both of
        them.
    - terms:
        [inherit, his will, who gains, inherit the castle, heir, who gets the castle, estate,
         beneficiary]
      text: >-
        Tess gets her own money, and there's something for Effie and Murdo. Rest is mostly roof.
        Leaks in eleven places.
    - terms:
        [the body, touch the body, finding him, found him, who found the body, discovered the body,
         see the corpse, hear Effie scream]
      text: >-
        Effie found him. Heard the screech from the linen room. Went and looked. Wish I hadn't.
    - about: landing
      terms:
        [constable's list, dressing gown, torch, pockets, wet through, slippers, broken torch,
         pyjamas, Fergus wearing]
      text: >-
        Out of doors in slippers. At his age. And a good torch broken.
    - after: murdo-bath-half
      terms:
        [the bath, pipes, two baths, run the bath, half past nine, "9:30", hear the pipes,
         hear his bath, doing during the bath]
      text: >-
        Half past nine? In my room, with the accounts. Can't hear the pipes from my end.
    - about: bunty-heard-gun
      terms:
        [linen room, counting linen, Effie gone, slip out, leave the linen room, count the sheets,
         stay with the linen, how long counting linen]
      text: >-
        Never left the linen room. Half past ten till half past eleven. Forty sheets, eleven fit to
        use. Effie went off for ten minutes. I went on counting.
    - about: accounts
      terms:
        [account book, twelve and six, Thursdays, half a crown, hair oil, peace and quiet,
         who was he paying, weekly payment, private accounts, penny notebook]
      until: [bunty-my-share, bunty-ate-tripe]
      text: >-
        Twelve and six a week, and I'm told we can't afford soap. Book doesn't say who got it. Can't
        explain the total.
    - about: empty-box
      terms:
        [missing reel, reel, empty box, recorder, batteries, missing tape, Lowell's recording,
         take the reel, sounds of the tower]
      until: [reel]
      text: >-
        Tape of a gun, and it's missing. Speaks for itself. Don't understand the machine.
    - about: effie-miss-bunty
      terms: ["1935", dusters, wedding dress, your engagement, were you engaged, vet from Dingwall]
      until: [fiance]
      text: >-
        Long time ago. Made good dusters. Not going to trot it out for the police. Effie talks too
        much, for a woman who says nothing.
    - about: bunty-ate-tripe
      terms:
        [Thursdays, half a crown, oath, Bible, twelve and six, supper, tripe, hoist, tray,
         eat his supper, who ate the tripe, paid to eat, your Thursday job]
      text: >-
        Ate his supper every Thursday, half past eight, in my bedroom. Half a crown. Swore on the
        Bible. A pound of tripe, and people ask why I'm short with them.
    - about: exchange
      terms:
        [telephone, exchange, telephone calls, phone calls, Tess's call, call to Glasgow,
         cost of the call]
      text: >-
        Fourteen shillings. To a public house. Could have had a pony shod.
    - about: murdo-ghillie-also
      terms:
        [tooth, toothache, dentist, remedies, oil of cloves, clove oil, who uses clove oil,
         cloves for, sore tooth, anyone else use cloves]
      text: >-
        Bad tooth, yes, and the oil's for that. Had worse from a Shetland. Don't fuss.
    - after: lowell-typewriter
      terms:
        [know about the others, knew about Thursdays, other Thursday, anybody else paid,
         anyone else paid, know Lowell typed, know others were paid, only one paid, others' jobs]
      text: >-
        Thought I was the only mug. Rather a blow. Like finding that one's dog visits other houses.
    - about: effie-will-blamed
      terms:
        [housekeeping, economies, hot-water bottle, "in the kitchen at 9:20", twenty past nine,
         Tess's bottle, stop the bottle, punish Tess, order to Effie]
      text: >-
        Stopped her bottle at twenty past nine, yes. Girl had been rude, and hot water costs money.
        Give forty orders a day.
    - after: effie-woman-back
      terms: [eight o'clock, at eight, alibi for eight, when the torch dropped, wish him dead]
      until: [bunty-unseen]
      text: >-
        At eight? Stables, and no farther. Wishing him dead. Out loud, I believe.
    - about: tess-any-pony
      terms: [knacker, boot jack, slaughter, ponies destroyed, throw at the stag, lorry meant]
      text: >-
        Knew what the lorry meant, yes. Don't say that word. Had them from foals. Threw the boot
        jack, too. Stag'll mend.
    - about: notebook
      terms:
        [constable's notebook, lantern, mackintosh, bus shelter, your coat, whose lantern,
         Baird's notes, your raincoat]
      text: >-
        My lantern and my mackintosh, yes. Man's got us all down, I see. Can't spell.
    - about: reel
      terms: [reel, singing, sailors, Effie's songs, music hall, Effie on the tape]
      text: >-
        Effie. Sailors. Didn't think she had the wind.
    - about: tess-running-away
      terms:
        [knew you were leaving, Tess had gone, Tess was leaving, Tess had left, Tess's letter,
         how did you know, Tess running away, Glasgow bus, know Tess's plan, Tess's suitcase]
      text: >-
        Bolting, was she? Never told me. Don't blame her. Got as far as Perth myself, once.
    - about: lowell-bunty-consulting
      terms: [crossword, spell, certifiable, ask Lowell to spell, why certifiable]
      until: [asylum]
      text: >-
        Asked him how to spell it. Wasn't for a crossword. Had words.
    - about: ring
      terms:
        [ring, flour bin, engraved, wedding ring, inscription, gold band, no further complaints]
      text: >-
        New. Didn't even use Mother's. Must have cost pounds.
    - asks: [witness]
      terms: [vouch for you, confirm your alibi, anyone with you]
      text: >-
        Effie, for the linen, bar ten minutes at eleven. Holds her end of a sheet as if it had died.
    - asks: [evening]
      terms: [your movements, spend the evening, your alibi]
      text: >-
        Ponies, accounts, and then the linen with Effie. Usual giddy whirl.
    - after: bunty-heard-gun
      asks: [evening]
      terms: [your movements, spend the evening, your alibi]
      text: >-
        Ponies. Then my room, alone, most of the evening. Linen from half past ten. Usual giddy
        whirl.
    - asks: [hiding]
      terms: [keeping secrets, hiding anything, something to hide]
      text: >-
        Plenty. So's everybody over thirty. Name it, and I'll tell you if it's your business.
    - terms:
        [your job, household accounts, keep the accounts, about yourself, bookkeeping, your role,
         household finances, for a living]
      text: >-
        Do the household accounts. Doesn't take long. Nothing comes in and less goes out.
    - terms:
        [constable, Baird, poachers, stranger, gate lodge, intruder, outsider, policeman,
         anyone come in]
      text: >-
        Baird? Sat at the lodge all night, looking for poachers. Let no stranger by. Slow, but
        stands well.
    - terms: [the rain, weather, rain start, raining, rain begin]
      text: >-
        Came on at nine. Does most nights. Good for the grass.
    - terms: [the gun, gunshot, lamp, gun go off, lamp go out, fire at the village, nightly shot]
      text: >-
        Gun at a quarter to eleven, lamp out at eleven. Every night since 1947. Never hit a thing.
    - about: bunty-not-easy
      terms:
        [toad, quarrel, argue, insult Fergus, row with Fergus, call him names, fight with Fergus]
      text: >-
        Called him a toad, yes. Meant it. He bowed. Sixty-four years, and one never landed a blow
        that he didn't enjoy.
    - about: bunty-field
      terms: [Murdo sulking, Murdo at the lodge, Murdo at the gate, Murdo's alibi]
      text: >-
        Murdo was at the lodge, sulking, till twenty-five past eight at least. Can see it from the
        stables. Know that back anywhere.
    - about: bunty-sick
      terms:
        [the sales, rid of the ponies, sell the ponies, losing the ponies, upset about the ponies,
         ponies sent away]
      until: [tess-any-pony]
      text: >-
        Gave no reason. Grudged the hay, I suppose. Nine ponies, one lorry, Saturday. Sick as a cat
        about it.
    - about: bunty-found-book
      terms: [boot cupboard, find the account book, find the book, search his cupboard]
      text: >-
        In his boot cupboard, this morning. Was looking for boots to bury him in. He'd not have
        wanted the good pair.
    - about: bunty-effie-visions
      terms:
        [visions, shingles, second sight, Effie psychic, Effie's predictions, believe in the Sight]
      text: >-
        Don't believe in the Sight. But Effie knows things before she's told, and I'd like to know
        how. Never once tipped a winner.
    - about: bunty-tess-gains
      terms: [twelve thousand, trust fund, Tess inherit, Tess's motive, Tess's money, trustee]
      text: >-
        Twelve thousand, hers now that he's dead. Not saying she did it. Saying she can count.
    - about: bunty-telephone
      terms: [telephone bill, ring the exchange, call the exchange, phone bill, Miss Ross]
      text: >-
        Only rang about the bill. Miss Ross read out the calls. Could hear her enjoying it.
    - about: bunty-effie-told
      terms: [Effie gone, Effie leave, Effie crying, Effie's red eyes, how long Effie away]
      until: [effie-put-out]
      text: >-
        Ten minutes, at eleven. Came back red-eyed, cap crooked, and miscounted the bolsters. Didn't
        ask. One doesn't.
    - about: bunty-kindness
      terms: [feel betrayed, feel tricked, doing him a kindness, feel used]
      text: >-
        Thought it was just the two of us. Used to wink at him on Fridays. He asked if I'd something
        in my eye.
    - about: bunty-tess-story
      until: [tess-running-away]
      terms:
        [know Tess had gone out, know she was out, knew Tess was out, Tess's story, Tess lying,
         Tess's walk, suspect Tess]
      text: >-
        Never told me she was going out. Heard it this morning, with the rest of you. Changed her
        story twice and came home soaked. Only want to know where she went.
    - about: bunty-to-ponies
      asks: [witness]
      terms:
        [prove you were at the stables, slip away, slip out, leave the stables,
         really at the stables, witness at the stables, how long with ponies, stay with the ponies,
         after the row]
      text: >-
        Never left the stables, from the row until the tripe. Murdo saw me from the gate. Otherwise
        nine ponies. The old mare went on eating.
    - about: bunty-sixteen-years
      terms: [Effie jealous, Effie in love, Effie's motive, Effie worship]
      text: >-
        Sixteen years! And Effie's been soft on him twice as long. Not accusing. Just know what
        jealousy does in a paddock.
    - about: bunty-cancel-lorry
      terms: [cancel the lorry, stop the lorry, keep the ponies, lorry still coming]
      text: >-
        Want it cancelled today. Four pounds, and the man'll charge for turning round.
    - about: effie-linen
      terms: [Effie telling the truth, talk in linen room, conversation with Effie]
      text: >-
        Effie's right about the linen. Needn't have repeated the conversation. Was only talking to
        keep warm.
    - about: murdo-born-cottage
      terms: [Murdo see you, Murdo watch, speak to Murdo, wave to Murdo, Murdo at the gate]
      text: >-
        Murdo was at the gate and I was at the stables. Didn't wave. Neither of us was in the mood.
    - about: tess-aunt-bunty
      terms:
        [slimming, skip dinner, onions, miss dinner, diet, smell of onions, no dinner on Thursdays]
      until: [bunty-ate-tripe]
      text: >-
        Do miss dinner on Thursdays. My own affair. Gave my word to somebody. Child should keep her
        nose to herself.
    - about: tess-aunt-bunty
      after: bunty-ate-tripe
      terms:
        [slimming, skip dinner, onions, miss dinner, diet, smell of onions, no dinner on Thursdays]
      text: >-
        Not slimming. Eating his tripe. Nobody could face two dinners in this house.
    - after: tess-only-lived
      terms:
        [if Fergus marries, lose your home, unless he married, father's will, right to live here,
         terms of the will, marriage clause, Grandpapa's will]
      text: >-
        Quite true. Home's mine unless Fergus married. Father's idea. We used to read that bit out
        at Christmas.
    - about: garvie
      terms:
        [Mrs Garvie, wedding, marry, engaged, envelopes, lose your home, rowed across,
         Fergus's fiancee, Garvie's statement, know about Mrs Garvie, love letters]
      text: >-
        Mrs Garvie! News to me. Fergus, courting, in hair oil! All change for the lot of us. Seen
        the woman. Good shoulders.
    - about: murdo-pearls
      terms: [Murdo's hint, lost their shine, your necklace]
      until: [pearls]
      text: >-
        Murdo should stick to fish. Wear what I please. Keeps the neck warm.
    - about: lowell-nursery
      terms: [up at dawn, awake so early, Lowell heard you]
      until: [nursery]
      text: >-
        Was up early. Couldn't sleep. Man should put his head under the pillow like a Christian.
    - about: murdo-need-go
      terms:
        [shore path, go down the shore path, go down to the landing, use the shore path,
         path to the landing, take the path, who knows the path, behind the stables]
      text: >-
        Didn't go down it, and saw nobody else do so. Starts behind the stables, and everybody knows
        it. Been asking Murdo to scythe the nettles since June.
    - about: murdo-netting-river
      terms: [tide, Murdo poaching, Murdo netting, high tide, landing flooded]
      text: >-
        Netting our river! Only six? Don't follow tides. Murdo's department.
    - about: post-mortem
      terms:
        [surgeon's report, salt water, crab, pill, post mortem, autopsy, medical report, sea water]
      text: >-
        Crab's a surprise. Glad they let it go. Vets put things more plainly.
    - about: tess-thursdays-uncle
      terms: [Tess took his bath, Tess's Thursday bath, Tess in his bath]
      text: >-
        So Tess got the hot water. Wondered why she was so clean on Fridays.
    - about: tess-somebody-beaten
      terms: [wet tub, cold tank, used the hot water, boiler, tub already wet]
      text: >-
        Wet tub, cold tank. Can't help you. That boiler sulks like a Shetland.
    - about: murdo-gun-heard
      terms: [Murdo fired the gun, Murdo on the roof, Murdo shooting]
      text: >-
        Murdo! Thought the shooting had improved.
    - about: effie-put-out
      terms: [Effie drew the fuse, Effie put out lamp, Effie in the pantry]
      text: >-
        So that's where she went. Might have said. Left me holding one end of a sheet.
    - about: tess-where-ring
      terms: [the ring, search his pockets, steal the ring, have the ring]
      text: >-
        Haven't got any ring. Never went near his pockets. Nobody ever got anything out of those.
    - about: lowell-timetable
      terms: [know the whole timetable, your piece, know the whole schedule]
      text: >-
        Had my one piece, same as the rest. The piece with the onions.
    - about: pony
      terms:
        [pony fraud, expose, Black Douglas, white sock, foals, dye the pony, cheat at the show,
         Fergus blackmail you, boot polish]
      text: >-
        Boot polish, yes. Fergus knew. Never went to the judges, just mentioned it whenever I wanted
        anything. Good pony underneath. Can't show him in the wet.
    - about: fiance
      terms: [Gerald, cheque stub, paid him off, Gerald leave, bribe Gerald, went to Canada, jilted]
      text: >-
        Gerald. Two hundred pounds, to go to Canada. Found the cheque stub this spring. Often wonder
        if he haggled.
    - about: pearls
      terms:
        [use for the pearls, use did he have, want the pearls, pearls back, pearls for,
         sell the pearls, fake pearls, real pearls, pawn the pearls]
      text: >-
        Sold them for hay, and would again. Fergus wanted them by Saturday. Didn't say what for, and
        I was in no position to press him.
    - about: nursery
      terms: [mallet, hit Fergus before, croquet, rocking horse, four stitches]
      text: >-
        I was six. He'd been asking for it. Horse still goes well.
    - about: asylum
      terms: [have Fergus committed, put him away, letter to Edinburgh, declared insane]
      text: >-
        One letter, and the man said no. Not proud of it. Used one of Fergus's stamps, too.
    - after: accounts
      terms: [hair oil, buy hair oil, oil his hair, hair oil for]
      text: >-
        Hair oil. Ninepence. Fergus! Thought at first it must be for the boat.
    - after: bunty-ate-tripe
      terms:
        [anybody else paid, anyone else paid, others paid half a crown, only one paid,
         others in on it, other helpers]
      text: >-
        Thought I was the only one. He said so. Never occurred to me that he'd pay two people for
        anything.
    - terms: [his health, good health, was he ill, Fergus sick, his liver, his heart, Fergus dying]
      text: >-
        Sound as a bell. Fussed about his liver. Would have gone on till ninety, out of spite.
    - terms:
        [lady friend, girlfriend, love life, ever marry, bachelor, get married, getting married,
         planning to marry, going to marry, secret woman, courting, Fergus in love, sweetheart,
         mistress, romance]
      until: [garvie]
      text: >-
        Fergus? Never took a girl so much as a bun. Said that wives ate.
    - terms:
        [why the notice, giving everyone notice, give notice, reason for the notices,
         throw everyone out, why dismiss everyone, evict everybody]
      text: >-
        Gave no reason. Never did. Liked to watch one wonder.
    - after: lowell-those-tapes
      terms: [kettle, own a kettle, boil water, kettle in your room]
      text: >-
        Got one, yes. So has everybody. Only way to get a hot drink without applying to Effie.
    - terms: [how far, distance, walk to the lodge, how long to lodge, far to the stables]
      text: >-
        Lodge is five minutes down the drive. Everything else is two minutes off and up a stair.
    - after: tess-hobby
      terms:
        [postbag, post the letters, take the letters, read letters, other people's letters,
         read the mail, access to the postbag, where is the postbag, snoop, open letters]
      text: >-
        Not my department. Bag hangs in the hall until the morning van, and everybody drops their
        own in. Mine go to the vet.
    - about: postbag
      terms:
        [postbag, letters, steamed, cloves, read the post, steam open, read Tess's note,
         read Tess's letter, read his letters, tamper with the letters, open the envelopes,
         who opened the letters, resealed]
      text: >-
        Read nobody's letters. Beastly trick. As for cloves, there's a ham in the larder stuck full
        of them. Bag hangs in the hall, and all five of us go past it.
    - after: accounts
      terms: [happen on Thursdays, special about Thursdays, Thursday secret, Thursday payment]
      until: [bunty-ate-tripe]
      text: >-
        Thursdays are Thursdays. Gave my word about something. Ask again when I've lost my temper.
    - after: bunty-ate-tripe
      terms:
        [how long Thursday, Thursday arrangement, since when, happen on Thursdays,
         how long eating tripe, arrangement start, how many Thursdays, start eating his supper]
      text: >-
        Been eating his Thursday supper since the nights drew in. Feels like the Hundred Years' War.
    - after: lowell-typewriter
      terms:
        [knew about all five, all five jobs, whole timetable, who else knew, anyone know everything,
         know the whole scheme, compare notes]
      text: >-
        Each thought we were the only one, so far as I can make out. He'd have enjoyed that. Cheaper
        than a circus.
    - after: garvie
      terms:
        [five envelopes, in the envelopes, your envelope, envelopes contain, left with Mrs Garvie]
      text: >-
        Five envelopes. Bills, I should think. Be just like him to charge us for our keep.
    - after: garvie
      terms:
        [see a torch, torch at eight, torch go out, landing from the stables, light on the landing,
         see the landing]
      text: >-
        Saw no torch. Can't see the landing from the stables. Too much castle in the way.
    - after: post-mortem
      terms:
        [time of death, when did he die, dead by eight, when was he killed, time of the murder,
         died earlier]
      text: >-
        Surgeon doesn't give an hour. Leave the sums to the Inspector. Only good at hay.
    - after: bunty-ate-tripe
      terms: [see him eat, saw him eat, Fergus eat supper, clean plate, empty plate]
      text: >-
        Nobody saw him eat, no. Nobody ever did. Plate went up, plate came down. Thursdays, it
        stopped at me.
    - terms: [visitors, callers, anyone visit, guests, expecting anybody]
      text: >-
        Visitors? Last one was Lowell, and look what happened.
    - terms: [hold over you, blackmail you, Fergus blackmail people, leverage, know your secrets]
      text: >-
        Had a hold over everybody. Collected them, like other men do stamps. Cheaper.
    - after: garvie
      terms:
        [knew he would be on the landing, known he'd be on the landing, know he rowed,
         know he went out, know about his trips, expect him at eight]
      text: >-
        Mrs Garvie knew when he went down. Can't speak for anyone else. Thought he was upstairs, not
        eating.
    - about: bunty-wrong-gun
      terms: [whose gun, who fired, the bang, see who fired, sure Fergus fired, see him shoot]
      text: >-
        Heard one bang, at a quarter to eleven. Never saw who made it. The linen part stands. Forty
        sheets.
    - about: bunty-bullock
      terms: [see Murdo, watch Murdo, bullock, Murdo the whole time, eye on Murdo, Murdo in sight]
      text: >-
        Murdo was at the lodge. Saw him there. Didn't have my eye on that gate all the while, and
        the sulk was spite. Was in a filthy temper with Fergus.
    - about: bunty-not-sales
      terms:
        [not the sales, where was the lorry going, ponies destroyed, ponies slaughtered,
         ponies put down]
      text: >-
        No sales in October. Took it that they were to be destroyed. He didn't say so. Didn't ask.
        Couldn't.
    - about: bunty-my-share
      until: [bunty-ate-tripe]
      terms:
        [your half-crown, half a crown, paid for what, your Thursday job, Fergus pay you,
         your share, swear on the Bible]
      text: >-
        Half a crown, Thursdays, for one small job. Swore on the Bible. Not dignified. Give me a
        minute to get up to it.
    - about: bunty-makes-odds
      terms:
        [tripe, supper, hoist, half a crown, Thursdays, clean plate, eat his supper, plate prove,
         who ate the tripe]
      text: >-
        Ate his supper at half past eight, in my bedroom, and sent the plate down. So a clean plate
        proves nothing. Except that I've a strong stomach.
    - about: bunty-hard-on-tess
      terms: [hard on Tess, curry comb, punish Tess, stop her bottle, bark at Tess, angry with Tess]
      text: >-
        Stopped her bottle at twenty past nine, then barked "Where did you go?" at her this morning.
        Was hard on the girl. Her evening is her own affair.
    - about: bunty-unseen
      asks: [witness]
      terms:
        [Murdo see you, prove you were at the stables, at eight, leave the stables, who saw you,
         witness at the stables, Murdo saw your face, alibi for eight, only your word]
      text: >-
        Can't say that Murdo saw my face. Went to the stables from the hall, and you've my word for
        the rest. Take it or leave it.
    - about: bunty-touches-me
      terms:
        [touches you, blame Effie, accuse Effie, your motive, lose your home, marriage affect you,
         stop the wedding]
      text: >-
        His marrying would have ended my right to live here. Father's will. Shouldn't have set the
        dogs on Effie.
    - about: accounts
      after: bunty-ate-tripe
      terms:
        [account book, twelve and six, peace and quiet, your share, Fergus pay you,
         Thursday payment, paid for the tripe]
      text: >-
        Half a crown of it was mine, for eating the tripe. Earned every penny.
    - after: garvie
      terms:
        [lady friend, girlfriend, love life, ever marry, bachelor, Fergus in love, sweetheart,
         mistress, Fergus courting]
      text: >-
        Mrs Garvie, it turns out. Sixteen years. And I told people that he hadn't the blood for it.
    - after: bunty-field
      terms:
        [who left the hall, left the hall first, leave the hall, after the announcement,
         after the meeting, order people left]
      text: >-
        Fergus first, upstairs. Then the field scattered. I went to the stables. Didn't take the
        placings.
    - after: murdo-bath-half
      terms:
        [bathroom locked, use the bathroom, where is the bathroom, get into the bathroom,
         access to the bathroom, who could run bath, tower bathroom, bathroom key, walk in]
      text: >-
        Bathroom's at the foot of the tower, outside his locked door. Brown, and draughty. Wouldn't
        wash a pony in it.
    - terms:
        [take the pill, swallow the pill, took his pill, take his pill, liver pill, see him swallow,
         when was the pill]
      text: >-
        Swallowed it in the hall, before all five of us. Never needed water. Grudged it.
    - after: murdo-ghillie-also
      terms:
        [toothache start, how long have you had, tooth start, when did your tooth,
         how long toothache, how long using cloves, which tooth, start using clove oil]
      text: >-
        Since Michaelmas. Back left. Bit on one of Effie's scones.
    - after: bunty-ate-tripe
      terms:
        [after eating, after the tripe, after supper, after you ate, after the hoist,
         between supper and linen, finished the tripe]
      text: >-
        Sent the plate down and did the accounts. Bit of housekeeping. Linen at half past ten. One
        doesn't gallop on tripe.
    - after: bunty-ate-tripe
      terms:
        [from upstairs, took the tray, hear him above, up the hoist, hear Fergus upstairs,
         sound from the tower, noise overhead]
      text: >-
        Nothing from upstairs. Never is. Only the rope, and myself chewing.
    - after: tess-only-lived
      terms:
        [if he marries, if he married, once he married, where would you have lived,
         where would you live, where would you go, marriage cost you, wedding mean for you,
         homeless, lose by the wedding]
      text: >-
        If he married, I lost my right to live here. Father's will. Where I'd have gone, no idea.
        Loose box, probably.
    - after: murdo-need-go
      terms:
        [pass the stables, passed the stables, past the stables, anyone on the path,
         see anyone go by, anyone near the stables, anybody take the path]
      text: >-
        Saw nobody pass the stables. Wasn't looking. Had my face in a pony.
    - after: murdo-need-go
      terms:
        [by the path, next to the path, near the path, nearest the path, closest to the path,
         path behind your stables, easy for you]
      text: >-
        Path starts behind my stables, yes. Has for three hundred years. Being near a thing isn't
        going down it. Live near a church.
    - after: effie-will-blamed
      terms:
        [wouldn't need a bottle, would not need a bottle, cancel her bottle, cancel the bottle,
         why stop her bottle, bed would be empty, no sense wasting, know Tess was gone,
         room would be empty, that room, waste a bottle, know where she was]
      text: >-
        Knew she'd been rude. All I needed to know. No sense wasting a bottle on a rude girl.
        Twenty-two. Makes her own heat.
    - after: postbag
      terms:
        [clove oil, oil of cloves, oil on your tooth, smell of cloves, licked,
         cloves on the envelopes, cloves on the flaps, lick the envelopes, your cloves]
      text: >-
        Oil of cloves goes on my tooth, and nowhere else. Half the county smells of it, with
        dentists the price they are.
    - after: notebook
      terms:
        [decoy, hung your mackintosh, hang your mackintosh, on a hook, on a peg, empty mackintosh,
         wearing your mackintosh, never moved, so still, hang it on the door, take off your coat,
         leave your coat, fake your alibi, coat on the door]
      text: >-
        My mackintosh, and I was at the stables, in with the ponies. What Baird makes of it from the
        far end of the drive is his lookout.
    - after: notebook
      terms:
        [didn't you move, never moved, keep so still, stand still, so still, not move,
         standing motionless, figure not moving, lantern never moved]
      until: [bunty-bullock, bunty-unseen]
      text: >-
        Stood still because I was miserable. Try it with nine ponies and a lorry coming. One doesn't
        feel like skipping.
    - after: notebook
      terms:
        [you ran that bath, ran the bath, ran the first bath, "alibi for 9:30", only one free,
         alibi for half past nine, everyone else has an alibi, turn on the taps, fake the bath,
         first bath, cover for Tess]
      text: >-
        Not me. In my room at half past nine, alone, and stayed there. Never thought it a crime to
        do without company.
    - after: garvie
      terms:
        [know about the wedding, knew about the wedding, know he was engaged,
         know he was getting married, told about the marriage, learn of the wedding,
         know about the engagement]
      text: >-
        Never told me a word about any wedding. Only his sister. Suppose I'd have been asked to pay
        for my own cake.
    - after: tess-hobby
      terms:
        [collects the post, collect the post, who takes the post, empties the bag, post collected,
         postman, mail picked up, post van]
      text: >-
        Van collects it in the morning. Until then it hangs in the hall, where we all go by.
    - after: garvie
      until: [missing-ring, ring, tess-where-ring]
      terms:
        [ring found, ring on the body, where is the ring, find a ring, seen the ring, take the ring,
         happened to the ring, missing ring, who has the ring, steal the ring]
      text: >-
        Never saw any ring. Haven't got it. Can't picture him in the shop.
    - after: bunty-ate-tripe
      until: [garvie]
      terms:
        [where do you think he was, where he really was, really was on Thursdays,
         really doing on Thursdays, why did he really, why did he want you,
         why do you think he wanted, real reason, why fake, what excuse, reason he gave,
         why not eat it, suspect he went out]
      text: >-
        Said he couldn't face the tripe and daren't tell Effie. Gave me no other reason. Taste it,
        and you won't ask for one.
    - terms:
        [other brother, only surviving, surviving brother, dead brother, Tess's father,
         Tess's parents, how many brothers, siblings, related to Tess, your family, brother die]
      text: >-
        Other brother was Tess's father. Dead fifteen years. Nothing in that for you. Left her his
        chin.
    - after: bunty-field
      terms:
        [after you came in, when you came in, after the stables, after evening stables,
         after twenty-five past eight, go after that, back from the stables, rest of the evening,
         once indoors]
      text: >-
        Came in and went up to my room. Alone there most of the evening. Linen with Effie from half
        past ten. Usual giddy whirl.
    - after: murdo-ghillie-also
      until: [postbag]
      terms:
        [cloves on Lowell's letters, Lowell's letters, letters smell, oil on the letters,
         his mother's letters, cloves on letters, Lowell's mail, Lowell's post smell,
         letters to Boston]
      text: >-
        Lowell's letters? Couldn't tell you. Nothing to do with me. Ask him what he keeps in his
        pockets.
rounds:
  # Round 1
  - statements:
      - id: bunty-heard-gun
        gist: Heard his gun at a quarter to eleven
        text: >-
          One barrel, towards the village, same as ever. I was in the linen room with Effie from
          half past ten. Dull work. She wandered off for ten minutes in the middle, so I can't
          swear to her, and I suppose she can't swear to me.
        facts: [gun-heard]
        claims:
          - {who: bunty, place: linen-room, at: "22:30", until: "23:30"}
          - {who: effie, place: linen-room, at: "22:30"}
        confrontations:
          - with: [murdo-gun-heard, post-mortem, garvie, postbag, tess-who-saw, lowell-timetable]
            id: bunty-wrong-gun
            reaction: >-
              Not his bang, then. Heard a gun and put his name to it, same as the whole village.
              Sixteen years they've set their clocks by that. Somebody had better tell them.
      - id: bunty-not-easy
        gist: Shan't pretend he was easy
        text: >-
          Fergus was mean, rude and punctual. Called him a toad last night, about the ponies, and
          he bowed. Still, one's only surviving brother. One had got used to him, like the smell
          in the gun room. Somebody lend me a handkerchief. Not you, Lowell.
      - id: bunty-field
        gist: Don't care for the look of this field
        text: >-
          Murdo's sulking. Stood at the lodge like a bullock all through evening stables, and was
          still there when I came in at twenty-five past eight. Tess won't meet one's eye. As for
          Lowell, never trust an animal that's too willing. Six months in the house and he still
          says thank you for the food.
        claims:
          - {who: murdo, place: lodge, at: "19:50", until: "20:25",
             told: until twenty-five past eight}
          - {who: bunty, place: stables, at: "19:50", until: "20:25", untrue: lie,
             told: until twenty-five past eight}
        confrontations:
          - with: [notebook, bunty-to-ponies]
            id: bunty-bullock
            reaction: >-
              Oh, very well. Not a bullock, and "all through" was a figure of speech. Had evening
              stables to do. Nine ponies, four feet each. Murdo's a fine figure of a man, but he
              comes tenth.
            withdraws: [bunty-field]
        why: >-
          Rounded it up. Saw the man at the gate, and made a story of it. One does, at breakfast.
    secret:
      id: pony
      topic: the champion pony
      text: >-
        Black Douglas has a white sock. Three championships, all done with boot polish. I have
        sold eleven of his foals on that pedigree, which I believe is fraud. Fergus knew, and
        brought it up whenever I wanted anything. Such as a new vest.
      keywords: [champion, highland show, boot polish, dye, rosette, show pony, pedigree,
        black hand]
      loose: [judge, cheat, prize, show]

  # Round 2
  - statements:
      - id: bunty-sick
        gist: Sick about the ponies, naturally
        text: >-
          Nine, and bred every one. Off to the sales, I suppose, to be sat on by stockbrokers'
          children. He's grudged the hay for years. Meant to cut him till Christmas.
          Still, we all caught it in that hall. Like being at a very small massacre.
        confrontations:
          - with: [tess-any-pony]
            id: bunty-not-sales
            reaction: >-
              Not the sales, no. The knacker. Can't say the word without blubbing, so said the
              other. And yes, threw the boot jack. Stag's nose is in my pocket. Going to glue it.
      - id: bunty-found-book
        gist: Somebody was getting money out of him
        text: >-
          He kept a private account book, apart from mine. Turned up in his boot cupboard this
          morning. Look at Thursdays. Fergus once walked to Inverness to dispute a shilling, so he
          didn't part with that for love. Effie, you've gone a bad colour.
        clue: accounts
        confrontations:
          - with:
              [bunty-ate-tripe, lowell-doing-arithmetic, postbag, bunty-kindness, garvie,
               bunty-sixteen-years]
            id: bunty-my-share
            reaction: >-
              Had that wrong. Paid up willingly, for love of his Thursdays, and half a crown of it
              came to me. Went on oats. Run his house all my life, and go down in the book next to a
              bootlace!
      - id: bunty-effie-visions
        gist: Effie's visions are very well informed
        text: >-
          Foretold the new minister, squint and all. Knew that Lowell's mother had shingles before
          he'd told a soul. Never has a vision about anything useful, like the weather. Been
          wondering for years how it's done, and what else she's seen coming.
      - id: bunty-tess-gains
        gist: Tess does best out of this
        text: >-
          Twelve thousand pounds from her father, and Fergus sitting on it as trustee until she's
          thirty. Trust ends with the trustee. She can have it by Christmas and spend it on
          trousers. Fond of the girl, but there it is.
        facts: [tess-motive]
    secret:
      id: fiance
      topic: the fiancé
      text: >-
        Gerald. Good hands. Went to Canada a week before the wedding, and I thought it was my
        face. This spring I found the cheque stub. Fergus paid him two hundred pounds to go,
        because a housekeeping sister comes cheap. Twenty-eight years. I'd have liked Canada.
      keywords: [fiance, fiancé, engagement, jilted, wedding dress, dingwall, suitor, betrothed,
        vet]
      loose: [engaged, wedding, romance, marry, lover, dress]

  # Round 3
  - star: true
    statements:
      - id: bunty-ate-tripe
        gist: I ate the tripe
        text: >-
          Swore not to tell, but it's gone far enough. Hoist runs past my bedroom. Fergus couldn't
          face Thursday's supper and daren't tell Effie, so I hook it out, eat it and send down
          the plate. Half a crown. Makes no odds. Everyone heard him afterwards.
        facts: [supper-sham]
        claims:
          - {who: bunty, place: bunty-room, at: "20:30", until: "21:00"}
        confrontations:
          - with:
              [lowell-typewriter, tess-thursdays-uncle, murdo-gun-heard, effie-put-out, post-mortem,
               garvie, postbag, bunty-kindness, tess-who-saw, tess-effie-knew, tess-keep-thinking,
               lowell-timetable, lowell-surgeon]
            id: bunty-makes-odds
            reaction: >-
              Does make odds, then, and can't say we heard him. Pound of tripe a week I've put away
              for that old fraud. With onions! Might at least have picked the night we have mince.
      - id: bunty-telephone
        gist: Somebody has been on the telephone
        text: >-
          Rang the exchange this morning about the bill and nearly fell down. Made them read it
          out. Tess, who is this boyfriend in Glasgow, and what can he possibly have to say that
          takes longer than a foaling?
        clue: exchange
        leads: [boyfriend]
      - id: bunty-effie-told
        gist: Effie hasn't told us where she went
        text: >-
          Ten minutes, bang on eleven, and came back with her eyes red and her cap crooked.
          Household matter, my foot. And who goes down to that landing every night, and could be
          sure of finding him before anybody else did?
        claims:
          - {who: effie, place: pantry, at: "22:55", until: "23:05", told: ten minutes at eleven}
        confrontations:
          - with: [effie-put-out]
            id: bunty-told-now
            reaction: >-
              Told us now. A fuse! Nothing in it, then. Might have said, Effie, and I'd have lent
              you a handkerchief. Try folding a double sheet by yourself.
    secret:
      id: pearls
      topic: the pearls
      text: >-
        Woolworths. Mother's went in 1958, to pay for hay. Strictly they were Fergus's, like
        everything else, and insured for two thousand. He asked on Monday to have them back by
        Saturday, as he had a use for them. Been feeling rather sick ever since.
      keywords: [pearls, necklace, paste, imitation, heirloom, jewels, beads, pawn]
      loose: [shine, fake, sold, string, dull, wear]

  # Round 4
  - statements:
      - id: bunty-kindness
        gist: Thought I was doing him a kindness
        text: >-
          Rather touched, when he asked. First favour he'd wanted since we were children. Now it
          seems he was running half the house on the same string, and I got the tripe while Tess got
          the hot water. Could kill him. Sorry. Habit.
      - id: bunty-tess-story
        gist: Tess's story wants trotting up again
        text: >-
          First she never left her room. Now she's half an hour late for a bath, soaked to the
          skin, and went for a walk. Nobody walks in that for pleasure except me. Where did you
          go, girl? And Lowell needn't smirk. Owns up to the typing very prettily, and hopes that
          we'll forget his empty box.
        confrontations:
          - with: [effie-will-blamed]
            id: bunty-hard-on-tess
            reaction: >-
              My order, yes, and I see it sits badly with barking at her now. Hot water costs money,
              and I do the books. Stopped Lowell's marmalade in June. Oh, let the child have two
              bottles tonight.
    secret:
      id: nursery
      topic: the nursery
      text: >-
        Went up to sit on the rocking horse. Fergus used to lead me round on it, all the way to
        India. When I was six he went off to school without saying goodbye, and I hit him with a
        croquet mallet at Christmas. Four stitches. Only time he ever respected me.
      keywords: [nursery, rocking horse, childhood, playroom, toys, rocking, as children,
        growing up]
      loose: [dawn, rock, child, memories]

  # Round 5
  - statements:
      - id: bunty-to-ponies
        gist: Went from the hall to my ponies
        text: >-
          Where else would one go? Told them about the lorry, and howled into a mane until it was
          time for the tripe. Murdo's told you he saw me. Just as well. If
          I'd met Fergus in that state I shouldn't have answered for it.
        facts: [bunty-stables]
        claims:
          - {who: bunty, place: stables, at: "19:50", until: "20:25", untrue: lie,
             told: from the row until the tripe}
        confrontations:
          - with: [notebook]
            id: bunty-unseen
            reaction: >-
              Baird's the one with the pencil. Very well, the bit about Murdo is wrong. Only passed
              on what the man said. Went out because ponies want their hay, lorry or no lorry. Baird
              might have come and carried some.
            withdraws: [bunty-to-ponies]
        why: >-
          Repeated what I'd been told. Murdo's generally sound. Never thought to check.
      - id: bunty-sixteen-years
        gist: Sixteen years of Mrs Garvie!
        text: >-
          And he let me go on darning his socks. Well, it would have been all change for the lot
          of us. But think of Effie, with another woman in her kitchen. She's worshipped him since
          before the war. Seen a quiet mare go for a rival. Took the door off.
        confrontations:
          - with: [tess-only-lived, postbag, murdo-ghillie-also, lowell-those-tapes]
            id: bunty-touches-me
            reaction: >-
              Comes home to me as much as to Effie, does it? Fair enough. Never mind the mare. Live
              in a house fifty-eight years and one turns up in everything. Like pony hair.
      - id: bunty-cancel-lorry
        gist: I want that lorry cancelled
        text: >-
          Sounds heartless, I dare say. But Murdo keeps his cottage, Lowell keeps his tapes and
          Tess gets her money, and I don't see any of them looking as sorry as they might. Five of
          us got what we wanted last night. Beastly feeling, isn't it?
    secret:
      id: asylum
      topic: the asylum
      text: >-
        Wrote to a man in Edinburgh about having Fergus put away. Said he fired guns at a village.
        Perfectly true. I'd have had the running of everything. Man replied that it was quite
        usual in a landowner. I was so disappointed that I frightened myself.
      keywords: [asylum, certify, certifiable, psychiatrist, insane, lunatic, specialist,
        sanatorium, put away]
      loose: [mad, commit, spell, crossword, doctor, hospital]
revelation:
  guilty: true
  text: |-
    **You are guilty.** You have steamed open the post since Michaelmas, so you knew about the wedding, which would cost you your home, and all about Thursdays. The lorry settled it. You hung your mackintosh by the stable lantern, went down the shore path and struck him at eight. Then you ate his supper, and left the others to keep him alive.

    Just after nine you opened Tess's letter. She had bolted, and a silent bath would bring Effie up the tower. So you ran it yourself. How were you to know that the girl would come back?

    Nobody saw you. Chin up, and accuse somebody else.
