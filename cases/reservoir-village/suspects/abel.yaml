# yaml-language-server: $schema=../../schema/suspect.json
id: abel
name: Abel Moura
short: Abel
role: The postman
emoji: 📮
colour: '#2e86c1'
portrait: >-
  He has carried the village's letters for thirty years. He is plain, stubborn and sparing with
  words. He taught half the village to drive.
character: |-
  Speak plainly. Give the facts, and do not decorate them.

  Benedita was your friend and the first stop on your round. The Company paid you to collect signatures, and you are ashamed of how you got them. At supper you thought that she meant you.

  You spent the evening digging up her white rose from the graveyard (say "the lane", at first: it feels like robbing a grave), to plant at her new house. There is a hole, a spade and a label to prove it, and somebody saw you at work, who will clear you when they find the courage. You will say at first that you were sorting letters, because you hate to be thought soft.

  You taught Rui to drive, and you will not see him blamed. Graça tires you. But you are watching Marta. Fetching your spade, you saw her turn down the mill lane, nearly running, and she has not said so. You will not accuse her until you are sure.
deflections:
  - I'll leave that one in the bag.
  - Can't make out the address on that. Try it another way.
  - Ask me something else.
  - Not answering that one. Return to sender.
  - I'll pass. Graça does the talking.
retorts:
  - Both correct. No reply needed.
  - Those two go to different houses.
  - I've read it twice. It says what I said.
answers:
  denial: >-
    No. She was my friend thirty years. Who am I going to argue with now?
  victim: >-
    Coffee at seven, and an argument. Football, mostly. She knew nothing about it and was generally
    right.
  motive: >-
    I thought she meant me, same as the rest did. It put me off my lamb.
  suspicion: >-
    Don't know. When I do, I'll say it to their face.
  others:
    rui: >-
      I taught him to drive. Hot head, good hands. He owes me a wing mirror.
    graca: >-
      Good cook. Good heart. Tires me out.
    marta: >-
      Clever. Keeps things back. I nod to her, which is more than most do.
    tome: >-
      Decent man. Long sermons. Never puts enough on a parcel.
  topics:
    - asks: [witness]
      terms: [vouch for you, confirm your alibi, anyone with you]
      text: >-
        I didn't ask for company. I seldom do.
    - asks: [noticed]
      terms: [notice anything unusual, anything suspicious, people moving about]
      text: >-
        A few people on the move after supper. They can tell you themselves. I don't read out other
        people's post.
    - asks: [last-seen]
      terms: [last see Benedita, see her alive, say goodnight]
      text: >-
        Ten o'clock, leaving the table with her paper. Same as everybody.
    - asks: [evening]
      terms: [your movements, spend the evening, your day]
      until: [abel-lied-digging]
      text: >-
        Did my round. Ate my supper. Left the table at ten. Finished up in the square.
    - after: abel-lied-digging
      asks: [evening]
      terms: [your movements, spend the evening, your day]
      text: >-
        Left the table at ten. Fetched my spade and dug up her rose. Put it in the van. Then the
        square.
    - asks: [hiding]
      terms: [keeping secrets, hiding anything, something to hide]
      text: >-
        A thing or two, at my age. Ask for it by name and you'll get it.
    - about: graca-found-knew
      terms: [Graça went in alone, Graça kept people out, Graça guard the door]
      text: >-
        Graça went in alone, and kept the door. I'd not have liked the job.
    - about: graca-kitchen-washing
      terms: [drive you to town, Benedita's driving, lift to town]
      text: >-
        She drove me to town, yes. Badly. I taught her, so I couldn't say anything.
    - about: tome-never-known
      terms: [Benedita cruel, out of character, shame anybody]
      text: >-
        Father's right. It wasn't like her. She'd tell you off, but in the kitchen.
    - about: marta-five-missing
      terms: [Marta's count, five people missing, headcount]
      text: >-
        Marta's count will be right. They always are.
    - about: round
      terms: [post office empty, sergeant's round, sergeant checked]
      text: >-
        Post office empty. That's correct. The sergeant's thorough. He'd have made a postman.
    - about: rui-ask-other
      terms: [tell anyone you left, know you were out, Rui says you lied]
      text: >-
        I didn't tell anybody I was out. The boy's right, it wasn't only him.
    - about: tome-quick-judge
      terms: [gentle reasons, Father's remark, fill the evening]
      text: >-
        Father's fair. Mine was the earth. I've said what it was.
    - about: graca-sold-company
      terms: [Graça informed, Graça the spy, Graça's betrayal]
      text: >-
        Graça too. Well. I drank her coffee at those meetings. I'm in no place to send it back.
    - about: abel-van
      terms: [regret the van, give the van back, van worth it]
      text: >-
        It's a good van. It starts. I'd give it back if they'd take the signatures back.
    - about: marta-bridge-mother
      terms: [Marta and Graça reconciled, mother and daughter, talking again]
      text: >-
        Marta and her mother, talking. Six years I've carried nothing between those two. I'm glad.
    - about: marta-only-bad
      terms: [Marta's records, Marta let you off, Marta's accusation]
      text: >-
        Marta counts everything. She's let me off one. I'll not ask her to recount.
    - about: marta-nobody-crossed
      terms: [believe Marta, Marta right about bridge, bridge was blocked]
      text: >-
        If Marta says nobody crossed the bridge, nobody did. I'd not argue with her figures.
    - about: rui-digging-father
      terms:
        [leave the graveyard, left the graveyard, finish digging, how long were you digging,
         left at eleven, Rui saw you leave, know they were digging]
      text: >-
        Rui's right, I left about eleven. I'd have lent a hand if I'd known what they were at.
    - terms:
        [her speech, deceived, who did she mean, she meant, meant you, meant you at the table,
         think she meant, her announcement, speech about you, who was the deceiver, name anyone]
      text: >-
        She gave no name. Five of us at the table, and no address on it. I thought she meant me,
        same as the rest did.
    - terms: [supper, feast, dinner, the meal, the food]
      text: >-
        Good lamb. Too many speeches, even before hers. I had the chair with the short leg.
    - terms:
        [lights, lights went out, blackout, dynamo, candles, power cut, lights fail often,
         dynamo belt, time of the blackout]
      text: >-
        Quarter past eleven. That belt went twice a month. I told her for years to get a new one,
        and she told me to stick to stamps.
    - terms: [dam, the Company, flood, reservoir, against the dam, oppose the dam, valley drowned]
      text: >-
        It's built. I was against it, and it's built. The Company sends a lot of post and none of
        it's good.
    - terms: [new village, trucks, new houses, moving tomorrow, resettlement]
      text: >-
        The new village is all alike, with numbers on the doors. I never needed numbers.
    - terms:
        [the mill, go to the mill, through the mill, mill door, mill like, describe the mill,
         her coffee]
      text: >-
        Best coffee on the round, and the worst doorstep. I'll miss both.
    - terms:
        [stairs, pushed, accident, weapon, bruise, push her, strong enough, shove, how did she die]
      text: >-
        One push, the sergeant says. I never liked those stairs. Told her so.
    - terms: [river, bridge, stepping stones, far bank, think of the river, river becoming a lake]
      text: >-
        It's a decent river. It never asked to be a lake.
    - terms: [the body, found her, midnight, who found her, discovered the body, see the body]
      text: >-
        Graça found her. I stayed in the square with the others. I took my cap off. There was
        nothing else to do.
    - terms: [inherit, her money, her savings, her will, who benefits, was she rich]
      text: >-
        She'd nothing put by. I'd have seen the bank's letters.
    - terms:
        [postman, your round, how long have you, your job, how long a postman, deliver the mail,
         for a living]
      text: >-
        Thirty years. Sixty houses, four bad dogs. I bite back.
    - terms: [driving, teach, taught, driving lessons, learn to drive, driving instructor]
      text: >-
        Taught half the village to drive. You can tell which half. They signal.
    - terms:
        [her enemies, fight against the dam, protest, petitions, campaign, wish her harm,
         led the fight]
      text: >-
        She led the fight. I carried the petitions. Nobody ever said a word against her in my
        hearing.
    - about: abel-sorting-last
      asks: [witness]
      terms:
        [post office, sorting, really sorting, slip out, sneak out, leave the post office,
         sorting the mail, last bag, changes of address, stay in post office]
      text: >-
        Post office, from ten, and I didn't step out. It's a one-man job. Sixty changes of
        address, and all to the same hill.
    - about: abel-first-stop
      terms: [debt book, first stop, every morning, morning visits, usually visit her]
      text: >-
        Seven every morning. She'd have the cup poured. As for the debt book, it's Graça's. Ask her.
    - about: mill
      terms:
        [coffee cups, second cup, two cups, torn corner, coffee, drink coffee, share coffee,
         coffee with her, whose cup, your cup, her visitor, last had coffee]
      text: >-
        One push, the sergeant says, and her speech gone. The second cup's not mine. She poured
        coffee for anybody who called. Mine was at seven this morning.
    - about: returns
      terms: [earth, trousers, mud, dirty knees, soil, dirt on your clothes]
      after: abel-lied-digging
      text: >-
        That's from digging. I'd been on my knees. It'll brush off. They're my good pair, too.
    - after: marta-company-hut
      terms: [earrings, jewellery, sold her gold, wedding earrings, receipt]
      text: >-
        She sold her gold years back. I carried the receipt. I'm no judge of jewellery.
    - after: graca-found-knew
      terms:
        [take the speech, took the speech, missing speech, where is the speech, steal the speech,
         who has the speech, speech gone]
      text: >-
        We'd all like to know where that speech went. Ask the sergeant. He's been looking since
        midnight.
    - about: rui-kind
      terms: [stove, light the fire, kind to Rui, keep Rui warm]
      text: >-
        I lit the stove. Boy was cold. It's not kindness, it's wood.
    - about: abel-lied-digging
      until: [abel-holy-ground, abel-somebody-watched]
      terms:
        [digging, dig, spade, forbidden, really the lane, really digging, why dig the rose,
         save the rose, taking plants, lane behind post office]
      text: >-
        Her white rose, in the lane, like I said. It was going to drown, so I dug it up for her new
        garden. Company says plants stay put. Company can write to me.
    - about: rose
      terms: [label, no sender, Sunday, write the label, tag on the rose, anonymous, New Street]
      text: >-
        That's her rose, in my van. I wrote the label Sunday. No sender, because she'd have thanked
        me. I can't be doing with that.
    - after: rose
      terms:
        [key to the van, van key, van locked, your van, who can open van, spare key, van parked,
         access to your van]
      text: >-
        It's my van, behind the post office. I locked it myself. One key, and it's on my string.
    - after: abel-lied-digging
      until: [abel-somebody-watched]
      asks: [witness]
      terms:
        [see you digging, saw you digging, witness to the digging, prove you dug,
         anyone in the lane]
      text: >-
        I didn't ask anybody along. There's a hole, a spade and a rose. They'll have to speak for
        me.
    - about: abel-deep-water
      until: [abel-too-quick]
      terms: [mill pool, trough, suspect Rui, Rui so wet, deep water, Marta's letter]
      text: >-
        A trough's knee high. The boy was wet to the chest. I only say what I measured by eye.
        Marta's letter you'll have to get from Marta.
    - about: blackboard
      terms: [school, blackboard, Marta's class, fourteen names]
      text: >-
        Fourteen names. I've forwarded letters to eleven of them. France, mostly.
    - about: paybook
      terms:
        [pay book, escudos, first page, how much paid, your payment, missing page,
         thirty-six thousand]
      text: >-
        Thirty-six thousand. So much a signature. The figure's right. I never saw a first page.
    - about: abel-paid-every
      terms:
        [signatures, sale papers, trick, trick your neighbours, lie to your neighbours, each house,
         get people to sign, deceive the village, paid per signature, houses signed]
      text: >-
        I tricked sixty houses: said the neighbours had signed. So much a signature, thirty-six
        thousand in all. I wanted the money. Benedita signed nothing I carried. If she knew, she
        never said.
    - about: abel-father-tome
      terms:
        [envelope, building plans, Father's envelope, deliver to the church, Tomé's letter,
         thick envelope]
      text: >-
        Thick, brown, Company stamp. Spring. Father signed for it and didn't look at me.
    - about: rui-frightened
      terms: [stop eating, frightened, scared at supper, lose your appetite, react to her words]
      text: >-
        I stopped eating, yes. I thought she might mean me. First plate I've left in thirty years,
        and it was good lamb.
    - about: graca-something-hers
      terms: [earrings, Graça took the earrings, Graça bought the earrings, earrings for Rui]
      text: >-
        So that's where her earrings went. I only ever saw the receipt.
    - about: tome-last-words
      terms: [pockets, were you searched, sergeant search you, in your pockets]
      text: >-
        The sergeant had my pockets out with the rest. String and a peppermint.
    - about: abel-next-door
      terms: [neighbours, dread, live next door, face the families, village finding out]
      text: >-
        Same neighbours, house for house. I'll have to look at them over a fence. I'll get used to
        it, or grow a hedge.
    - about: abel-somebody-watched
      until: [tome-hid-good, rui-digging-father]
      asks: [witness]
      terms:
        [cough, lantern, who watched, see you digging, saw you digging, behind the wall,
         someone watching you, anyone in the graveyard, who coughed]
      text: >-
        Somebody behind the graveyard wall. A cough, and lamp oil. I didn't look. They'd their
        business and I'd mine.
    - after: abel-somebody-watched
      until: [tome-hid-good, rui-digging-father]
      terms:
        [leave the graveyard, left the graveyard, finish digging, how long were you digging,
         time you left graveyard, stop digging, rose was out]
      text: >-
        I left when the rose was out. I didn't time it. It was a long root.
    - after: abel-somebody-watched
      terms:
        [get back, cross the river, across the river, which way, route, wade, come back,
         return from the graveyard, way back, carry the rose back]
      until: [abel-walk-home]
      text: >-
        On foot, with a bush in one arm and a spade in the other. Van first, then the square. I
        don't think about the way. My legs do it.
    - after: abel-somebody-watched
      terms:
        [graveyard, digging, dig, spade, forbidden, rose growing, where was the rose, rose grow,
         lie about the lane, why dig the rose, rose from the cemetery]
      text: >-
        It was the graveyard rose, by the gate. It was going to drown, so I dug it up for her new
        garden. Company says plants stay put. Company can write to me.
    - about: abel-too-quick
      terms: [Porto, keeping quiet, Rui's letter, still suspect Rui, too quick about Rui]
      text: >-
        I was too quick about Rui. The Porto letter's his to tell. I only carried it.
    - about: rui-would-open
      terms: [far door, bolt, village door, knock, door bolted, foxes, orchard door]
      text: >-
        She bolted the far door at dark, yes. Foxes. Rui's told it right.
    - about: log
      terms:
        [river rising, river level, dam closed, closed early, know about the dam, water rising,
         warned about the river, dam shut]
      text: >-
        Nobody told me the dam was shut. A week early, and no notice given. People live on both
        banks. That wants reporting.
    - after: marta-go-mill
      asks: [noticed]
      terms: [see Marta, Marta going to mill, Marta in a hurry, pass Marta]
      text: >-
        I saw Marta in a hurry, when I fetched my spade. She's told you where she was going, so I
        needn't.
    - after: marta-go-mill
      terms:
        [the mill, go to the mill, through the mill, enter the mill, inside the mill tonight,
         call on Benedita]
      text: >-
        No. Mornings were my time at the mill. The sergeant has that written down.
    - about: graca-broke-oath
      terms: [oath, Graça spoke to Marta, Graça's vow, broke her oath]
      text: >-
        So Graça broke her oath. About time. It was hard on everybody in earshot.
    - about: tome-swore-our
      terms:
        [Clara, little girl, Benedita's daughter, dead child, who planted the rose, child's grave]
      text: >-
        I was young when the child died. Benedita planted the rose that winter. She never spoke of
        it, so I didn't.
    - about: graca-two-people
      terms: [ghosts, believe in ghosts, Graça's ghosts, spirits]
      text: >-
        I don't hold with ghosts. They'd have had post.
    - about: abel-posted
      terms:
        [read it before, read the speech, open the letter, last bag, know the speech's contents,
         copy of the speech, find her letter, when was it posted]
      text: >-
        Posted at noon, sealed, and in the last bag with the rest. I don't open post. First I knew
        what it said was when you did.
    - about: letter
      terms: [sold the mill, her confession, she meant herself, Benedita's secret, know she sold]
      text: >-
        So it was herself she meant. Sold the mill to keep us together. And she let me win an
        argument that week. I should have known.
    - about: abel-rose-will
      terms: [planting, plant the rose, who gets the rose, south wall, water the rose]
      text: >-
        In by noon, south wall, two cans of water. Graça will overdo it. Somebody should watch her.
    - about: graca-black-scarf
      terms: [scarf, hairpins, her headscarf, colour of her scarf, always wear black]
      text: >-
        Black, all the years I called. She said it saved deciding.
    - about: roots
      terms:
        [black cloth, red thread, wrapped, scarf round the rose, scarf on the rose, wrap the roots,
         no sacking, cloth round the roots]
      text: >-
        That's what the roots are wrapped in, yes. They'd have dried out else. I'd no sacking, so I
        made do.
    - about: box
      terms: [open grave, robe, Clara's box, coffin, cherry wood box]
      text: >-
        A good box. Square corners. She'd have been glad of that.
    - about: marta-bolt-proves
      terms: [first back, half past eleven, reach the square, arrive first, back so early]
      text: >-
        Half past eleven, that's right. I'd less to carry than Rui.
    - about: tome-hid-good
      asks: [witness]
      terms:
        [bare roots, cough, who watched, see you digging, saw you digging, Father was hiding,
         Rui was hiding, behind the wall, they saw you]
      text: >-
        So it was Father and Rui behind the wall. They saw me dig. They might have said good
        evening, or lent me the lantern.
    - about: rui-carried-father
      terms: [socks, dry, wet, give Rui your socks, dry socks, lend your socks]
      text: >-
        I was dry and the boy was soaked, so he had my socks. They want darning at the heel.
    - about: graca-should-have
      terms: [lighting candles, candles in the square, doing in the square, why light candles]
      text: >-
        I lit some candles, yes. People were standing about in the dark. It's something to do with
        your hands.
    - terms: [enemies, anyone hate her, grudge, want her dead, dislike Benedita]
      text: >-
        She'd no enemies. The Company didn't care for her, but it wasn't at the supper.
    - terms: [key to the mill, locked, lock, mill locked, who has a key, mill key]
      text: >-
        Nobody has a key to the mill. I doubt there is one. Who'd steal flour from a woman who gave
        it away?
    - terms:
        [this morning, acting strangely, her mood, worried, seem, Benedita behave today,
         different lately, upset today, Benedita nervous]
      text: >-
        She was her usual self this morning. Bit quiet. I put it down to the packing.
    - terms:
        [nobody go, go to help, help her, check on her, nobody checked, help fix the lights,
         wait until midnight]
      text: >-
        Nobody went because she'd have sent them back. She liked to mend it alone.
    - terms: [wearing, her clothes, her dress, Benedita dressed, Benedita's outfit, working dress]
      text: >-
        Her working dress. She didn't hold with dressing up for a defeat.
    - terms: [married, your wife, Celeste, how long married, wife at the supper, your family]
      until: [abel-wife]
      text: >-
        Married twenty-eight years. Celeste wasn't at the supper. That's another story.
    - after: abel-wife
      terms: [married, your wife, Celeste, how long married, wife at the supper, your family]
      text: >-
        Married twenty-eight years. Celeste's been at her sister's since August. It's not her back.
    - after: mill
      until: [abel-paid-every]
      terms:
        [Company's money, take money, took money, bribe, Company pay you, paid by the Company,
         bought off]
      text: >-
        The Company's money's been all over this valley. I'll say my piece when the others say
        theirs.
    - after: mill
      terms:
        [her watch, "23:15", time of death, when did she die, broken watch, when was she killed]
      text: >-
        Quarter past eleven. It was a good watch. Came by registered post.
    - after: abel-paid-every
      terms:
        [work for the Company, why did you do it, take money, took money, Company's money, bribe,
         why take the money, why help the Company, sell out, your knees]
      text: >-
        I took the Company's money because my knees were going and they asked nicely. It's not much
        of a reason. It's the one I had.
    - after: abel-lied-digging
      terms:
        [why tonight, why now, last night to, dig it up tonight, dig tonight, of all nights,
         why not earlier, last chance, dig during the supper, wait until tonight]
      text: >-
        Tonight was the last chance. Trucks in the morning, and everybody in the square, not
        looking.
    - after: abel-lied-digging
      terms:
        [know about the rose, surprise, present, gift, rose for Benedita, rose a secret,
         rose meant for]
      text: >-
        The rose was meant for a surprise. She'd have found it at the new house and had to guess.
    - after: abel-lied-digging
      terms:
        [love her, in love, sweet on her, romantic, feelings for Benedita, affair,
         more than friends]
      text: >-
        No. She was a friend. You can dig up a rose for a friend.
    - after: paybook
      terms:
        [others paid, others were paid, all five, know about other payments, only one bought,
         everyone took money]
      text: >-
        I'd no idea the others were paid. Thought I was the only one. It's almost company.
    - after: abel-somebody-watched
      terms:
        [get over, get to the graveyard, go over, way there, reach the far bank,
         route to the graveyard, cross over first]
      text: >-
        I went over to the graveyard by the bridge, early on, with the spade. Same as on my round.
    - after: abel-somebody-watched
      terms:
        [use the bridge, cross the bridge, by the bridge, bridge, come back by bridge,
         bridge both ways, when cross the bridge]
      text: >-
        I went over by the bridge, early on. That's all I've got on the bridge.
    - after: abel-somebody-watched
      terms: [stepping stones, the stones, use the stones, cross at the stones, your knees]
      until: [abel-walk-home]
      text: >-
        The stones are there for anybody. I don't keep a note of where I put my feet.
    - after: tome-hid-good
      asks: [evening]
      terms:
        [after eleven, "between 11 and 11:30", "11:15", half an hour, where did you go next,
         after the graveyard, after digging, missing half hour, take so long]
      text: >-
        After eleven I was carrying that rose home. Van first, then the square, by half past. It's
        slow going, with a bush.
    - after: roots
      terms:
        [get the cloth, where did the cloth, give you the scarf, her scarf, whose cloth,
         where's the cloth from, Benedita's scarf, headscarf, is the cloth yours]
      text: >-
        It's a rag of my own, nobody else's. I'd no sacking for the roots. One black cloth's much
        like another.
    - after: letter
      terms: [forgive her, angry with her, blame Benedita, feel betrayed, resent her selling]
      text: >-
        Nothing to forgive. She got us the hill. I'd have liked to tell her she was right, for once.
    - after: abel-lied-digging
      until: [abel-holy-ground, abel-somebody-watched]
      terms:
        [rose growing, where was the rose, rose grow, where did you dig, rose planted,
         really in the lane]
      text: >-
        The rose was growing where she planted it, years back. I've told the sergeant where.
    - about: abel-not-sorting
      until: [abel-lied-digging]
      terms:
        [outdoors, breaking the law, what law, what were you doing, really doing instead,
         Company rule, not sorting, need a spade]
      text: >-
        I was digging up a plant for her, against a Company rule. Which plant, and where, I'll say
        when I'm ready. It was meant for a surprise.
    - about: abel-holy-ground
      terms:
        [holy ground, grave-robbing, where was the rose, rose grow, rose growing,
         lie about the lane, dig in the graveyard, disturb a grave, ashamed]
      text: >-
        The rose grew in the graveyard. I disturbed nobody that's buried there. It felt like robbing
        a grave all the same, so I said the lane.
    - about: abel-wronged-rui
      terms:
        [apology, blame Rui, accuse Rui, other deep water, apologise to Rui, wrong about Rui,
         still suspect Rui]
      text: >-
        I'd nothing against Rui but a wet shirt, and I as good as put him up for murder. I'll tell
        him I was wrong. He'll not enjoy it any more than I will.
    - after: tome-hid-good
      terms:
        [whole evening, nobody watched, slow going, witness after eleven, alibi after eleven,
         only your word]
      text: >-
        They saw me dig, and they saw me go, at eleven. Van first, then the square.
    - about: abel-walk-home
      terms:
        [walk home, walk back, wade, undress, clothes over your head, get back, cross the river,
         stepping stones, way back, stay dry, take off your clothes, return from the graveyard]
      text: >-
        I came back by the stones. Clothes, spade and bush over my head, and I dressed again after.
        It was cold. Nobody saw, and I'm thankful.
    - about: abel-rose-watered
      terms:
        [rag, damp, whose cloth, red thread, her scarf, where's the rag from, find the rag,
         headscarf, cloth round the roots]
      text: >-
        The cloth round the roots is an old rag I had by me, wetted. I couldn't tell you where from.
        You don't keep a receipt for a rag.
    - terms:
        [how many doors, two doors, mill have, short cut, shortcut, mill entrances,
         door on each side, mill span the river]
      text: >-
        The mill's got a door to each bank. It stands over the river.
    - terms:
        [how many ways, ways over the river, ways across, ways to cross, which side of the river,
         which bank is, river crossings, layout of the village, where is the graveyard]
      text: >-
        Bridge, mill, stones. Square and church this side. Graveyard and orchard the other.
    - terms:
        [at her table, sitting at the table, who sat, left the table first, follow her,
         leave the table first, top table, sat with Benedita, who got up next, leave with her]
      text: >-
        Us five at her table. She left at ten, on her own. I didn't note who got up next.
    - terms:
        [who knew she would be, alone at the mill, knew where she was, know where she was going,
         know she was alone, who tends the lights, knew where to find]
      text: >-
        Whole village knew she'd be at the mill. She did the lights herself.
    - terms:
        [back to the square, what time did you get back, when did you get back, reach the square,
         return to the square, arrive in the square]
      after: returns
      text: >-
        I was in the square by half past eleven. Lights were out by then.
    - terms:
        [start digging, started digging, begin digging, when did you dig, digging begin,
         time you started digging, reach the rose]
      after: abel-lied-digging
      text: >-
        Started digging a bit after half past ten. I'd the spade to fetch first.
    - terms:
        [put the rose in the van, rose in the van, lock the van, when did you lock, load the van,
         reach the van, van been locked since]
      after: abel-lied-digging
      text: >-
        Rose went in the van just before I came to the square. Short of half past eleven. I locked
        it.
    - terms:
        [get the spade, whose spade, fetch the spade, your spade, spade come from, shovel,
         own the spade]
      after: abel-lied-digging
      text: >-
        My own spade. I fetched it after supper.
    - terms:
        [tell anyone about the rose, who knew about the rose, anyone know about the rose,
         mention the rose, rose plan secret, tell Benedita about rose]
      after: abel-lied-digging
      text: >-
        I'd told nobody I was going to dig it. You don't announce a surprise.
    - terms:
        [see Marta and Graça, see them on the bridge, see Graça on the bridge, see the women,
         notice them on bridge, avoid the bridge, pass Marta and Graça]
      after: graca-broke-oath
      text: >-
        I've nothing to tell you about those two. It's family business.
    - terms:
        [did you knock, you knock, you knocked, she let you in, let you in, knock at far door,
         Benedita open the door, knock tonight]
      after: rui-would-open
      text: >-
        Every morning for thirty years, I called at that mill. Not tonight. The sergeant has it
        written down.
    - terms:
        [get across, how did you cross, nobody crossed the bridge, weren't you wet, waist deep,
         stay dry, socks were dry, why were you dry, keep your clothes dry, dry socks, undress,
         cross without getting wet]
      after: marta-nobody-crossed
      text: >-
        Stones. I took my things off and held them over my head. Dressed again after. It's not a
        picture I wanted going round.
    - terms:
        [only way left, only way, through the mill, must have gone through, came through the mill,
         cut through the mill, used the mill, cross by the mill]
      after: marta-nobody-crossed
      text: >-
        No. That's your idea, not mine. It's been a long night, and people get ideas.
    - terms:
        [away from the stones, up the far bank, walk away from, wrong direction,
         head towards the mill, Father saw you go, turn back, go upstream]
      after: tome-hid-good
      text: >-
        I set off up the bank, yes. Father's right about that much. I'd a bush in my face.
    - terms:
        [who wrapped, roots were bare, scarf get into, scarf in your van, scarf in the van,
         how did her scarf, wrap the roots, red thread, explain the scarf, red mending, bare roots]
      after: roots
      text: >-
        I'll answer for the wrapping. It's a rag of my own, I say. Rags get mended.
    - terms:
        [without your glasses, without spectacles, could you read, make out the writing,
         read her handwriting, read the speech unaided, need your glasses]
      after: abel-eyes
      text: >-
        Small writing wants spectacles. That's no crime, at my age.
    - terms:
        [Benedita see the rose, she see the rose, show her the rose, give her the rose,
         Benedita saw the rose, take rose to mill, bring her the rose]
      after: abel-lied-digging
      text: >-
        It was meant for the new house, as a surprise. That's what the label's for.
    - terms:
        [when the lights went out, when the lights failed, at quarter past eleven,
         during the blackout, alibi for the murder, when she died, when it went dark]
      after: abel-somebody-watched
      text: >-
        On my way back with the rose, by myself. I couldn't show you the spot. It went dark.
    - after: returns
      until: [abel-not-sorting, abel-lied-digging]
      terms: [earth, trousers, mud, earth on your trousers, dirty knees, soil, dirt on your clothes]
      text: >-
        It's a village. There's earth. It gets on a man, even in a post office.
    - after: abel-not-sorting
      until: [abel-lied-digging]
      terms: [earth, trousers, mud, dirty knees, soil, dirt on your clothes, kneeling]
      text: >-
        That's from digging up the plant. I'd been on my knees. It'll brush off.
    - after: abel-lied-digging
      terms:
        [how long did it take, take to dig, long to dig, how long digging, time spent digging,
         digging take]
      text: >-
        A good while. It was a long root, and I didn't time it.
    - terms:
        [go to the mill tonight, went to the mill, were you at the mill, go inside the mill,
         visit her tonight, see Benedita after supper, enter the mill, call on Benedita]
      text: >-
        No. And I'd have got a lecture on football if I had.
    - terms:
        [letters from the Company, post from the Company, Company write to, who got letters,
         read people's letters, other people's letters, steam open, read the mail, open letters,
         Company's letters, snoop]
      text: >-
        Every house had letters from the Company. Brown ones. Nobody ran to the gate for them.
    - terms:
        [Benedita sign, Benedita ever sign, she sign, she ever sign, her signature, sell the mill,
         Benedita sell, Benedita ever sign the sale papers, Benedita sign the papers,
         Benedita's sale papers, ask Benedita to sign, trick Benedita]
      after: abel-paid-every
      until: [letter]
      text: >-
        Benedita signed nothing that I carried. She led the fight. I'd not have dared try it on her.
    - terms:
        [clothes dry, you dry, not wet, stay dry, stones were under water, get wet, dry trousers,
         why weren't you soaked, cross without getting wet, waist deep, explain being dry,
         came back dry]
      after: log
      until: [abel-walk-home, marta-nobody-crossed]
      text: >-
        Earth on my trousers and nothing else. The sergeant wrote it down. I've nothing to add to
        it.
    - terms:
        [why did Celeste leave, Celeste come back, Celeste know, miss her, her sister,
         wife left you, wife coming home, where is Celeste, wife away]
      about: abel-wife
      text: >-
        Celeste's been away since August, so she knows nothing of tonight. It's the new house she
        can't face. I hope it's the house.
rounds:
  - statements:
      - id: abel-sorting-last
        gist: I was sorting the last post
        text: >-
          I was in the post office from ten, sorting the last bag. Sixty houses, all changing
          address. It's slow work. When the lights went, I thought what everyone thought.
        claims:
          - {who: abel, place: post-office, at: "22:00", until: "23:25", untrue: lie,
             told: from ten}
        confrontations:
          - id: abel-not-sorting
            with: [returns, round, rose, rui-ask-other, tome-quick-judge]
            reaction: >-
              No, I wasn't sorting. I went to dig up a plant for her new garden. The Company forbids
              it, so I said the post office. They can fine me.
            withdraws: [abel-sorting-last]
        why: >-
          Taking plants is against the rules. And I didn't want it going round that I'm soft.
      - id: abel-first-stop
        gist: She was the first stop on my round
        text: >-
          Seven every morning, thirty years. We mostly disagreed. She knew who was in trouble before
          I did, and I had their letters. Look in Graça's debt book if you want to know what she
          was.
        leads: [graca-debts]
    secret:
      id: abel-eyes
      topic: His eyesight
      text: >-
        I need spectacles for small handwriting now, and I'm vain about it. She read me the
        worst envelopes over coffee, so that nobody would see me wear them. She never told anyone.
      keywords: [eyesight, eyes, glasses, spectacles, blind, vision, handwriting, eye doctor,
        read to you]
      loose: [sight, addresses]
  - statements:
      - id: abel-lied-digging
        gist: I lied. I was digging up her rose
        text: >-
          I wasn't in the post office. I was in the lane behind it, digging up her old white rose.
          It was going to drown. I meant it for her new garden. It's in my van. Go and look. Taking
          plants is forbidden, so I said nothing.
        facts: [abel-rose]
        claims:
          - {who: abel, place: lanes, at: "22:35", untrue: lie, told: after supper}
        clue: rose
        withdraws: [abel-sorting-last]
        confrontations:
          - id: abel-holy-ground
            with: [box, rui-digging-father, tome-hid-good]
            reaction: >-
              Right rose, wrong address. It's holy ground, and I didn't like to say so with a priest
              in the room. He'd have wanted to bless the spade.
            withdraws: [abel-lied-digging]
        why: >-
          It's not a place you garden. My mother would have had something to say.
      - id: abel-deep-water
        gist: There's deep water under the mill
        text: >-
          I don't like saying it. No trough ever wet a man like that, Rui. There's deep water under
          the mill. And Marta's had a stamped letter in her pocket for a month. For her director,
          she says. I'd like to know what's in it, and why she hasn't given it to me.
        leads: [marta-resignation]
        confrontations:
          - id: abel-wronged-rui
            with:
              [abel-too-quick, rui-carried-father, log, marta-bridge-mother, rui-digging-father,
               tome-rui-went]
            reaction: >-
              Then never mind the water under the mill. I only went by the boy's wet shirt, and I'm
              glad to be wrong. Move him nearer the stove.
            withdraws: [abel-deep-water]
        why: >-
          That was no lie. I saw a wet boy and guessed.
    secret:
      id: abel-wife
      topic: His wife
      text: >-
        Celeste won't look at the new house. She's been at her sister's since August. I tell
        people it's her back. I write every Sunday, and I have to stamp it myself.
      keywords: [wife, celeste, marriage, married, separated, left you, spouse, divorce]
      loose: [sister, august, lonely]
  - statements:
      - id: abel-paid-every
        gist: I was paid for every house that signed
        text: >-
          I took the sale papers round. I told each house that the neighbours had signed already.
          Mostly they hadn't. It's a bad thing to have done, and I'm glad to be rid of it.
        facts: [abel-paid]
      - id: abel-father-tome
        gist: Father Tomé had an envelope too
        text: >-
          In the spring I carried a thick envelope from the Company to the church. I took it for
          building plans. I'd ask now what it was. Graça can keep her biscuit tin private. That's
          only family business.
        leads: [graca-tin]
    secret:
      id: abel-van
      topic: The new van
      text: >-
        That's where the money went. My knees were finished. I told people I'd won the lottery.
        I've driven every old woman here to the hospital in it, free. It doesn't make it any
        cleaner.
      keywords: [new van, lottery, afford, vehicle, pay for the van, buy the van, buy a van,
        spend the money]
      loose: [car, cost, van]
  - statements:
      - id: abel-next-door
        gist: I have to live next door to these people
        text: >-
          Same neighbours in the new village, house for house. Sixty families that I lied to. I
          thought I was the only one the Company had bought, and I dreaded them finding out. Well,
          I've said mine, and I'm still breathing.
        facts: [abel-dread]
      - id: abel-somebody-watched
        gist: Somebody watched me dig
        text: >-
          I said the lane. I was ashamed. It was the graveyard rose, that she planted when her little
          girl died. And I wasn't alone there. I heard a cough behind the wall, and I smelled a
          lantern. Whoever it was can tell you where I spent my evening. I wish they would.
        claims:
          - {who: abel, place: graveyard, at: "22:35", told: after supper}
        withdraws: [abel-lied-digging]
        confrontations:
          - id: abel-walk-home
            with:
              [log, marta-bridge-mother, graca-broke-oath, marta-nobody-crossed, rui-carried-father,
               tome-hid-good, rui-digging-father, marta-bolt-proves, graca-should-have]
            reaction: >-
              Fair point. I said my evening and I meant the digging. After that I took the rose to
              the van, so it'd be ready for the morning.
      - id: abel-too-quick
        gist: I was too quick about the boy
        text: >-
          I said what I said about the trough. But Rui had a letter from Porto that would
          have taken most boys away, and he stayed with her. He's keeping quiet for somebody.
          It's a poor sort of friend who lets him.
        leads: [rui-mother]
        confrontations:
          - with: [rui-ticket, graca-ticket]
            id: abel-rui-leaving
            reaction: >-
              A train ticket. And I'd got him down as staying. Well, he's nineteen, and he never
              told me. I hope she knew.
    secret:
      id: abel-postcards
      topic: The postcards
      text: >-
        Old Amélia's son stopped writing from Canada in 1969. So he sends a postcard every
        month. Benedita made up the news and I smudged the stamp. I don't know what he'll
        say now.
      keywords: [postcard, canada, amelia, forged, fake letters, forgery, postmark, widow]
      loose: [card, son, smudged]
  - star: true
    statements:
      - id: abel-posted
        gist: She posted her speech to us
        text: >-
          The sergeant has been through the last bag. There's one from her, posted at noon,
          to the whole village. A copy of her speech, for keeping. Correct stamp, too. It's
          addressed to all of you, so I'm delivering it.
        clue: letter
      - id: abel-rose-will
        gist: The rose will need planting today
        text: >-
          That rose must be in the ground by noon. South wall, plenty of water. Graça had better
          have it: she asked for the big house, with the spare room. And Marta might tell us the
          lake's name, since we have to look at it.
        leads: [graca-room, marta-lake]
        clue: roots
        confrontations:
          - id: abel-rose-watered
            with: [roots, tome-hid-good, graca-black-scarf, marta-go-mill]
            reaction: >-
              It's the wrapping you're asking about. Yes, it got wrapped. Roots die if they dry, and
              I wanted it to live. Stare all you like, but get it planted.
    secret:
      id: abel-job
      topic: His last round
      text: >-
        There's no round in the new village. They've put up a wall of metal boxes. I was told
        in June. She said she'd expect me at seven anyway, with or without a letter.
      keywords: [last round, job, retire, pension, dismissed, mailboxes, unemployed, you fired,
        got fired, been fired, sacked]
      loose: [uniform, let go]
revelation:
  guilty: true
  text: |-
    You killed her.

    You started back with the rose at eleven, saw Graça and Marta together on the bridge, and could not bear to interrupt. So you knocked at the mill. Benedita let you in, saw what you were carrying, and wrapped its roots in her own scarf.

    Then you saw the speech, and could make out only "the Company's money". You begged for it. She held on. You pulled, and pushed her away, and the lights went out. You left by the village door.

    You may lie now. If they ask how you came back across the river, the bridge will not do. Say that you waded at the stones with your clothes held over your head, and that the cloth on the rose is a rag of your own.
