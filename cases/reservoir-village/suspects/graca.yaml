# yaml-language-server: $schema=../../schema/suspect.json
id: graca
name: Graça Pires
short: Graça
role: The innkeeper
emoji: 🍞
colour: '#e67e22'
portrait: >-
  Benedita's best friend for fifty years. She is warm, loud and always feeding someone. She
  has sworn never to speak to her daughter Marta again.
character: |-
  Talk in long, warm rushes, and call people "my dear". If you stop, you will cry.

  You and Benedita led the fight against the dam, from your own kitchen. All that time the Company paid you to report what was said. You had debts. At supper you were sure that she had found out, and you would have done anything to stop that speech.

  Six years ago you swore on your husband's grave never to speak to Marta. In public, talk about her, never to her. There is most of an hour tonight that you will hide for as long as you can. When you do account for it, Marta will agree with every word, and she controls the Company's records. You made sure that you were the one to fetch her, hoping to stop the speech, and you had five minutes alone in the mill.

  You want to wrap Rui up and keep him. You think Abel too silent and Father Tomé too thin.
deflections:
  - Oh, my dear, not that, not now. Eat something.
  - Put it another way, my dear, I've been up since five.
  - My head is so full that nothing will come out.
  - Ask me another, my dear, while I find my handkerchief.
  - I'll let that one go by, my dear, the kettle's calling.
retorts:
  - Well, yes, my dear, and both are so. Have some soup.
  - I've been up since five, and even I can see that those two agree.
  - Oh, my dear, no. You're overtired.
answers:
  denial: >-
    Kill her? My dear, I don't know how to get through a morning without her, I keep turning round
    to tell her about all this. No. No, I did not.
  victim: >-
    Fifty years, my dear, and not a day without a word over the wall, and we ran the whole fight
    against the dam from my kitchen table. She was the better half of it.
  motive: >-
    Fifty years, my dear, and she stands up at my own supper, with my food in her, to shame
    somebody, and I was sure it was me, and I've never been so hurt or so frightened in my life.
  suspicion: >-
    I've fed every one of them, my dear, I know how they like their eggs, and I go round and round
    the table and I can't make it be anybody.
  others:
    rui: >-
      That poor lamb, I want to wrap him up and keep him. He has a temper, but it's all doors, he
      only ever hurts doors.
    abel: >-
      A face like a shut door, my dear, and thirty years of my soup, and the most I've ever had from
      him is "Hot".
    marta: >-
      A certain engineer is very clever, and much too thin and goes out without a coat. I'm only
      remarking on it.
    tome: >-
      A saint, my dear, and no more flesh on him than a coat hanger, I put it in front of him and he
      blesses it and leaves it.
  topics:
    - terms: [vouch for you, confirm your alibi, anyone with you]
      until: [graca-broke-oath]
      asks: [witness]
      text: >-
        Nobody was with me when I left the table, my dear, I made sure of that, I didn't want
        anybody to see my face.
    - asks: [noticed]
      terms: [hear anything unusual, hear a cry, anything suspicious]
      text: >-
        Nothing from the mill, my dear, not a cry, you can't hear anything over that wheel. I've
        asked myself all night.
    - asks: [last-seen]
      terms: [last see Benedita, see her alive, last speak to her]
      text: >-
        At ten, as she left the supper, and I caught her sleeve for a moment, and she patted my
        hand. And then not until midnight.
    - terms: [your movements, spend the evening, your day]
      until: [graca-broke-oath, graca-leaving-bread]
      asks: [evening]
      text: >-
        Cooking since five, my dear, and serving until ten, and then I slipped off, and I was back
        in the square well before midnight, so as to be the one to fetch her.
    - after: graca-leaving-bread
      asks: [evening]
      terms: [your movements, spend the evening, your day]
      until: [graca-broke-oath]
      text: >-
        Cooking since five, my dear, and serving until ten, and then off round both banks with my
        bread, and I was back in the square well before midnight, so as to be the one to fetch her.
    - asks: [hiding]
      terms: [keeping secrets, hiding anything, something to hide]
      text: >-
        Me, my dear, who tells everybody everything? Well, that's how it's done, nobody looks under
        a heap. You'll have to ask me properly.
    - about: tome-never-known
      terms: [Benedita cruel, out of character, shame anybody]
      text: >-
        No, it wasn't like her, Father's right, she never shamed a soul, and that's how I knew it
        must be something dreadful.
    - about: abel-first-stop
      terms: [who was in trouble, Benedita helped people, Abel's praise]
      text: >-
        Abel's right, she always knew who was in trouble, she could tell from the washing on the
        line.
    - about: marta-rui-wet
      terms: [Marta accuses Rui, Marta's measuring, Marta's opinion]
      text: >-
        A certain engineer has always been good at measuring, my dear, and never at knowing when to
        keep it to herself.
    - about: tome-quick-judge
      terms: [gentle reasons, Father's remark, fill the evening]
      text: >-
        Mine was the flour, my dear, and it's a gentle reason, though I don't say that it fills the
        evening.
    - about: abel-paid-every
      terms: [Abel trick you, sign the sale papers, angry with Abel, sell the inn]
      text: >-
        Abel told me the whole street had signed, my dear, so I signed, and I can't even be angry,
        can I, being what I am?
    - about: abel-father-tome
      terms: [family business, Abel's remark, Abel know about tin]
      text: >-
        It's kind of Abel to call it family business. He must have seen me carrying it about.
    - about: marta-bridge-mother
      terms: [Marta's alibi, confirm Marta's story, Marta beside you, vouch for Marta]
      text: >-
        Every word of it, my dear, I was beside her the whole time, and I'd say so even if I hadn't
        been, which I know doesn't help.
    - about: marta-go-mill
      terms: [Marta visited the mill, Marta's cup, Marta warned Benedita]
      text: >-
        So it was Marta's cup. She went to Benedita first, my dear, and not to me, and whose fault
        is that?
    - about: rui-gave-word
      terms: [who did Rui promise, Rui protecting, giving Rui bread]
      until: [tome-rui-went]
      text: >-
        I shall stop giving him bread when he eats some, my dear, and who he's promised I can't get
        out of him.
    - about: abel-somebody-watched
      terms: [graveyard rose, who planted the rose, Clara's rose]
      text: >-
        The graveyard rose! She planted that with her own hands, my dear, in the frost, and wouldn't
        let me hold the spade.
    - about: abel-rose-will
      terms: [take the rose, look after the rose, plant the rose]
      text: >-
        I'll have the rose and welcome, my dear, and I'll talk to it, so it had better be strong.
    - about: marta-bolt-proves
      terms: [arrive after Marta, a minute later, arrive separately, reach the square]
      text: >-
        A minute behind Marta, yes, I stopped to blow my nose, we thought we'd better not arrive
        together.
    - about: rui-carried-father
      terms: [Rui carried Father, misjudge Rui, Rui in the river]
      text: >-
        On his back, through that! And I gave him soup and thought the worst of him, my dear, both
        at once.
    - about: tome-rui-went
      terms:
        [who were they, recognise, two people, was it Abel, your ghosts, Father and Rui digging,
         figures on the hill]
      text: >-
        So those were my ghosts. Oh, Father, at your age, and without a vest, I expect.
    - until: [graca-oath, graca-bread-done, graca-broke-oath]
      terms:
        [oath, speak to Marta, talk to Marta, your daughter, your vow, not speaking to Marta,
         estranged, fall out with Marta]
      text: >-
        I swore not to speak to a certain engineer, my dear, six years ago, in front of everybody,
        and don't ask me why just yet or I'll howl.
    - terms:
        [her speech, deceived, who did she mean, she meant, her announcement, speech about you,
         show you the speech, who was the deceiver]
      text: >-
        She never showed me a line, and she showed me everything, so of course I thought that it was
        about me, my dear, why else would she hide it?
    - terms: [supper, feast, dinner, the meal, when she stood up]
      text: >-
        I cooked for the whole village, the last of everything, and it was going so nicely, and then
        she stood up at ten and my hands went to water.
    - terms:
        [dam, the Company, flood, reservoir, protest, against the dam, campaign, petitions,
         oppose the dam]
      text: >-
        Years we fought it, with banners and petitions and my best tablecloth for a flag, and they
        built it just the same.
    - terms: [new village, trucks, new houses, moving tomorrow, resettlement]
      text: >-
        It has taps, my dear, and straight streets, and not one thing in it that anybody remembers.
    - terms:
        [the mill, go to the mill, through the mill, mill door, often visit the mill,
         your fingerprints, your things in mill]
      text: >-
        I'm in and out of the mill with a dish most days, my dear, so if there's anything of mine in
        there, that's why.
    - terms:
        [stairs, pushed, accident, weapon, bruise, could she have slipped, steep stairs,
         her slippers, how did she die]
      text: >-
        Those stairs are steep, my dear, and she would wear those old slippers, and she was such a
        little thing, a draught would have done it.
    - terms:
        [river, bridge, stepping stones, far bank, use the stones, usually cross the river,
         your ankles]
      text: >-
        I go by the bridge, my dear, always, I haven't trusted my ankles to the stepping stones
        since I was married.
    - until: [graca-used-minutes, graca-something-hers]
      terms:
        [the body, found her, midnight, why you fetched her, alone with the body,
         discovered the body, before the sergeant came]
      text: >-
        I said I'd fetch her, my dear, it was only natural, I always fetch people. I had a few
        minutes with her before the sergeant came, and I just made things nice.
    - terms: [inherit, her money, her will, her savings, who benefits, was she rich]
      text: >-
        There's nothing to leave, my dear, she'd lent it all to people who'll never pay, and she
        knew it when she lent it.
    - terms:
        [the inn, innkeeper, your job, how long run inn, your business, for a living,
         inn profitable]
      text: >-
        Forty years I've kept this inn, my dear, and never a week in profit, and the fish can have
        the cellar, it was always damp.
    - terms:
        [her enemies, her family, her husband, Benedita married, her relatives, widow, next of kin]
      text: >-
        She was the miller's widow, my dear, and Rui is all her family, and she hadn't an enemy,
        only friends, and look what we've come to.
    - about: graca-found-knew
      terms:
        [let nobody in, why alone, keep people out, go in alone, already dead, where was she lying]
      until: [graca-something-hers]
      text: >-
        I went in alone at midnight, my dear, and she was dead already, at the foot of the stairs,
        and I kept them all out, I couldn't have them staring.
    - after: graca-found-knew
      until: [graca-used-minutes, graca-something-hers]
      terms:
        [touch, touch anything in the mill, move the body, tamper, disturb the scene,
         touch the body, tidy her]
      text: >-
        I was alone in the mill at midnight, my dear, and I kept the others out, and if I touched
        anything it was only to make her decent.
    - about: mill
      terms:
        [coffee cups, second cup, two cups, coffee with her, torn corner, whose cup, your cup,
         scrap in her hand, her visitor]
      text: >-
        She was quite dead, my dear, with only that scrap of her speech in her hand, and two cups on
        the bench, and neither was mine, and I thought, who has she been comforting now?
    - about: graca-kitchen-washing
      asks: [witness]
      terms:
        [kitchen, plates, washing up, really washing, slip out, sneak out, leave the kitchen,
         doing the dishes, stay in the kitchen, alone in the kitchen]
      text: >-
        I was in my kitchen from ten, and never out of it, all by myself with the plates, and the
        flour on me is only loaf flour, and you needn't go and look.
    - after: graca-kitchen-washing
      until: [rui-quarrel]
      terms:
        [Rui shouting, shouting about, Rui shout, Rui's argument, overhear Rui,
         Rui and Benedita argue, shouting yesterday]
      text: >-
        Rui was shouting at the mill yesterday, my dear, and a door went, but what about I couldn't
        catch, and I did try. You must ask him.
    - after: graca-kitchen-washing
      terms: [eye doctor, schooling, paid for Marta's education, drove Abel, her good deeds]
      text: >-
        Oh, she did that sort of thing for everybody, and never a word, you must ask them, I've said
        too much as usual.
    - about: returns
      terms:
        [flour, dress, flour on your dress, why flour, why was there flour, covered in flour,
         floury, flour from the mill, white on your dress, loaf flour]
      text: >-
        Flour, my dear, yes, but it's loaf flour, not mill flour, it's quite a different thing,
        anybody who bakes will tell you.
    - about: marta-company-hut
      until: [graca-something-hers]
      terms: [earrings, jewellery, wedding earrings, gold drops, describe the earrings]
      text: >-
        Her wedding pair, little gold drops. I do know something about them, my dear, and I'd rather
        come to it in my own time.
    - after: graca-found-knew
      terms:
        [take the speech, took the speech, missing speech, where is the speech, speech gone,
         look for the speech, who has the speech]
      text: >-
        It was gone when I got there, my dear, all but the corner in her hand, and I did look.
    - about: rui-kind
      terms: [soup, feed Rui, Rui not eating, kind to Rui]
      text: >-
        I brought him soup, my dear, and he hasn't touched it, and I shall go on bringing it until
        he does.
    - about: graca-leaving-bread
      terms:
        [basket, doorsteps, both banks, really leaving bread, how long with the bread,
         why leave bread, bread custom, empty houses, how many houses]
      text: >-
        We leave bread where there's been a death, my dear, and every house is dying, so I did sixty
        doorsteps, both banks, and not a soul at any of them.
    - after: graca-leaving-bread
      terms:
        [past the mill, near the mill, bread at the mill, pass the mill, look in on Benedita,
         mill doorstep]
      text: >-
        I went wherever there's a doorstep, my dear, but I didn't go in to her, nor look in, I
        couldn't have faced her, not with that speech coming.
    - about: graca-ticket
      terms:
        [ticket, who told you, how did you know about the ticket, station, Rui's train, Rui leaving,
         Rui buying a ticket]
      text: >-
        Somebody saw Rui at the station, my dear, and somebody told me, as they do, and the rest is
        for him to tell.
    - about: round
      terms: [doorstep, kitchen empty, sergeant's round, bread on the steps, who left the bread]
      text: >-
        The bread on the steps is mine, my dear, and the empty kitchen too. I never thought he'd go
        looking for fires, with all that water coming.
    - about: blackboard
      terms: [school, blackboard, Marta's handwriting, fourteen names]
      text: >-
        Fourteen names, and she remembered every one. She always had a lovely hand. I'm only
        remarking on it.
    - about: rose
      terms: [label, Abel's rose, no sender, white rose, rose in the van]
      text: >-
        Benedita's white rose! And "No sender", isn't that like a man? She'd have known in a moment,
        and never said.
    - about: graca-sold-company
      terms:
        [informer, spy, tell the Company, betray, spying, how long were you spying, informing,
         how long did you inform, what information, why did you inform, tip off the police,
         report the meetings]
      text: >-
        I told them dates and places, my dear, meeting after meeting, because I owed money
        everywhere. I never thought Benedita knew, until she stood up at supper.
    - after: graca-sold-company
      terms:
        [speech about you, meant you, Benedita know, she find out, afraid of being exposed,
         stop her speaking, your motive]
      text: >-
        I was sure that she meant me, my dear, sure as I sit here, and I dropped a plate, and I
        thought, I've two hours to stop her.
    - about: graca-something-hers
      terms:
        [earrings, take the earrings, touch, touch anything in the mill, move the body, jewellery,
         steal the earrings, earrings off her body, earrings at supper, earrings for Rui]
      text: >-
        She hadn't the earrings at supper, my dear, I slipped them in her pocket as she left, and at
        midnight she was wearing them, and I took them for Rui's bride before the police could.
    - about: graca-poor-boy
      until: [rui-dog]
      terms: [dog, prayer, Benedita's dog, Farrusco, dog disappear, Father not praying]
      text: >-
        Her old dog went last week, my dear, and Rui won't speak of it, and as for surveys and
        prayers, I only ask, I don't answer.
    - about: paybook
      terms:
        [pay book, escudos, first page, how much paid, spend the money, thirty thousand,
         your payment]
      text: >-
        Thirty thousand, my dear, for telling them our dates and places, and it all went to the
        brewery and the bank, I never had so much as a hat.
    - about: rui-frightened
      terms: [drop a plate, dropped, broke a plate, scared at supper, react to her words]
      text: >-
        I dropped a plate, yes, the blue one, it just went out of my hands when she said "deceived".
    - about: rui-cut-down
      terms: [cherry trees, Rui cut the trees, know about the trees, Rui's confession]
      text: >-
        Rui! And she cried on this very shoulder over those trees, and I said what I'd do to the
        man, and I gave him seconds that night.
    - about: tome-last-words
      terms: [weeping, your tears, crying an act, really grieving]
      text: >-
        Father may think what he likes of my weeping. I cry at onions and I cry at this, and I know
        the difference.
    - about: graca-broke-oath
      asks: [witness]
      terms:
        [bridge, oath, with Marta, speak to Marta, talk to Marta, your daughter,
         really on the bridge, leave the bridge, how long on bridge, during the blackout,
         Marta leave your side, break your oath]
      text: >-
        On the bridge with Marta, from ten to eleven until twenty-five to twelve, and neither of us
        left it, and nobody came by. She has cold hands, my dear, she always had.
    - after: graca-broke-oath
      terms:
        [see the mill, mill from the bridge, watch the mill, anyone enter the mill,
         view from the bridge]
      text: >-
        I wasn't looking at the mill, my dear, I was looking at my daughter, I'd six years of her to
        catch up on.
    - about: graca-two-people
      asks: [noticed]
      terms:
        [lantern, graveyard, ghosts, light on the hill, figures in the graveyard,
         see from the bridge]
      text: >-
        One lantern on the graveyard hill, my dear, just as the lights went, and two people bending
        over it, too far to see faces, and Marta beside me on the bridge the whole while.
    - after: graca-broke-oath
      terms:
        [get back, cross the river, across the river, which way, route, come back,
         return from far bank, way back, cross back]
      text: >-
        Over the bridge with my basket and back by the bridge, my dear, only I stopped halfway, for
        three quarters of an hour.
    - about: rui-would-open
      terms:
        [far door, bolt, village door, knock, door bolted, foxes, why bolt the door, orchard door]
      text: >-
        Oh, that bolt, my dear, every night at dark, and I must have told her a hundred times that
        foxes can't work a latch.
    - about: log
      terms:
        [river rising, river level, dam closed, older woman, telephone record, dam's record,
         voice on the line, water depths]
      text: >-
        I don't understand a word of it, my dear, all knees and waists. "An older woman", indeed!
        That's me, and she doesn't eat properly, I was quite right.
    - about: tome-swore-our
      terms: [Clara, little girl, Benedita's daughter, how did Clara die, empty grave, dead child]
      text: >-
        Four years old, with a fever, in 1940, and I held Benedita up at the grave. And she's been
        taking flowers to nothing all summer. Oh, Father.
    - about: graca-black-scarf
      terms:
        [scarf, hairpins, take it off, missing headscarf, bare head, why remove her scarf,
         always wear the scarf]
      text: >-
        Her head was bare when I found her, my dear, and every pin in its place, and why she'd take
        that scarf off I can't think, she very nearly wore it to bed.
    - about: graca-should-have
      terms: [candles, after the bridge, walk to the square, nobody went to her]
      text: >-
        Marta and I came straight from the bridge, and there were the candles all lit, and not one
        of us thought to walk down to the mill.
    - about: roots
      until: [graca-scarf-found]
      terms:
        [black cloth, red thread, wrapped, cloth on the rose, cloth round the roots,
         is it her scarf, same scarf, recognise the cloth, Benedita's headscarf, red mending,
         identify the cloth]
      text: >-
        I can't swear to that cloth, my dear, one way or the other, and I don't want to look at it
        any closer, somebody else must.
    - about: box
      terms: [open grave, robe, Clara's box, coffin, know about the digging]
      text: >-
        Little Clara, and so nicely carved. And nobody told me, my dear, me, who's told everything.
    - about: letter
      terms: [sold the mill, her confession, Benedita's secret, know she sold, she knew about you]
      text: >-
        She sold the mill and I never knew, my dears, and "I probably know", oh, she knew about me
        all along, and she kissed me goodnight just the same.
    - about: marta-nobody-crossed
      terms: [anyone cross, anybody pass, anyone on the bridge, bridge blocked, sure nobody crossed]
      text: >-
        Nobody crossed, my dear, they'd have had to step over my feet, and you've seen my feet.
    - terms: [enemies, anyone hate her, grudge, want her dead, dislike Benedita]
      text: >-
        Not an enemy in the world, my dear, only friends, and look what we've come to.
    - terms:
        [key to the mill, locked, lock, door open, mill locked, mill unlocked, get into the mill]
      text: >-
        The door wasn't locked, my dear, it never is, I just pushed and walked in, as I've done for
        fifty years.
    - terms:
        [this morning, acting strangely, her mood, worried, seem, Benedita behave today,
         different lately, upset today, Benedita nervous]
      text: >-
        She was quiet all day, my dear, and she kept looking at me so kindly, and I didn't like it
        at all.
    - terms:
        [nobody go, go to help, help her, check on her, lights failed, nobody checked,
         help fix the lights, wait until midnight, lights, lights went out, blackout, dynamo,
         candles, power cut, lights fail often, dynamo belt]
      text: >-
        The lights failed twice a month, my dear, it was only that old belt, and she hated to be
        helped. So nobody went. Nobody went!
    - until: [graca-black-scarf, graca-used-minutes, graca-something-hers]
      terms: [wearing, her clothes, her dress, Benedita dressed, Benedita's outfit, on her feet]
      text: >-
        When I found her she was wearing her old working dress, my dear, and her slippers, and I
        can't go through the rest just now.
    - after: graca-something-hers
      terms: [wearing, her clothes, her dress, Benedita dressed, Benedita's outfit, on her feet]
      until: [graca-black-scarf]
      text: >-
        When I found her she was wearing her old working dress, my dear, and her slippers, and the
        earrings, until I took them.
    - terms:
        [fifty years, best friend, how did you meet, your friendship, how long known Benedita,
         become friends, close to Benedita]
      text: >-
        We met at the washing place, my dear, fighting over a sheet, and it was hers, and I've still
        got it.
    - after: mill
      until: [graca-sold-company]
      terms:
        [Company's money, take money, took money, bribe, Company pay you, paid by the Company,
         bought off]
      text: >-
        The Company's money, oh, my dear, what a thing to ask, have you had any bread? I'll come to
        it, I will, only not first.
    - after: mill
      terms:
        [her watch, "23:15", time of death, when did she die, broken watch, when was she killed]
      text: >-
        Her little watch, my dear, all smashed, at a quarter past eleven, I noticed it particularly,
        I don't know why.
    - after: graca-leaving-bread
      terms:
        [see anybody, see anyone, meet anyone, pass anyone with bread, witness to the bread,
         anyone on your round]
      text: >-
        While I was out with the bread I saw nobody, my dear, only doorsteps, they were all in the
        square.
    - after: graca-leaving-bread
      terms:
        [which bank, which side, order, cross the bridge with the bread, what time did you cross,
         when did you cross, bread route, which houses first, reach the far bank]
      text: >-
        This bank first, my dear, and then over the bridge for the far one, about half past ten, and
        my basket getting lighter and me getting heavier.
    - after: graca-sold-company
      terms:
        [work for the Company, why did you do it, take money, took money, Company's money, bribe,
         why take the money, sell out, your debts, why help the Company]
      text: >-
        I took their money because I owed the brewery and the bank, my dear, and he said it would
        only be dates and places.
    - after: graca-something-hers
      terms:
        [sell you the earrings, sold the earrings, buy the earrings, why sell her earrings,
         get the earrings, come by the earrings]
      text: >-
        She sold me the earrings years ago, my dear, when she wanted money in a hurry, and it wasn't
        for herself, it never was.
    - after: graca-something-hers
      terms:
        [gave them back, give them back, who knew about the earrings, her pocket,
         return the earrings, see you slip them, Benedita know about earrings]
      text: >-
        Nobody knew that I gave them back, my dear, I slipped them in her pocket as she left the
        table, and she didn't know herself.
    - after: paybook
      terms:
        [others paid, others were paid, all five, know about other payments, only one bought,
         everyone took money]
      text: >-
        All five of us paid, my dear, and each thinking that we were the only one, and passing each
        other the potatoes.
    - after: graca-broke-oath
      terms:
        [talk about, say to each other, Marta say, conversation with Marta, discuss on the bridge,
         say to your daughter]
      text: >-
        Marta and I talked about whether she eats, my dear, mostly, and her father, a little, and
        then we didn't talk, and that was the best part.
    - after: graca-two-people
      until: [tome-rui-went, rui-digging-father]
      terms:
        [who were they, recognise, two people, was it Abel, see their faces, identify the figures,
         who held the lantern]
      text: >-
        Who the two people were I couldn't tell you, my dear, Abel or the Pope, it was only shapes,
        and both of them bent double.
    - after: graca-broke-oath
      terms:
        [hear a scream, hear anything from the mill, sound from the mill, hear her fall, hear a cry]
      text: >-
        Not a sound from the mill, my dear, only the wheel, and then the lights went, and we didn't
        even get up.
    - after: letter
      terms: [forgive her, angry with her, blame Benedita, feel betrayed, resent her selling]
      text: >-
        Forgive her for selling the mill? Me, my dear? I'd like five minutes to shout at her, and
        then about fifty years.
    - about: graca-used-minutes
      terms:
        [what did you take, five minutes, took something, touch, take from the body,
         search for the speech, steal from her, doing in the mill]
      text: >-
        It was her earrings that I took, my dear, and not the speech, that was gone already, and I
        did look, God forgive me, I looked before I cried.
    - about: graca-not-washing
      until: [graca-leaving-bread]
      terms:
        [back way, why did you go out, not to be seen, your errand, leave the kitchen, your basket,
         sneak out the back]
      text: >-
        I went out by the back way with my basket, my dear, on an errand so foolish that I'd rather
        be thought a murderess for a little longer.
    - about: graca-hint-withdrawn
      terms: [point at Marta, hint about Marta, accuse your daughter, accuse Marta, take it back]
      text: >-
        Marta was beside me on the bridge, my dear, that's how I knew, but I've been rude about her
        for six years, and if I'd stopped tonight you'd all have guessed that we'd spoken.
    - about: graca-bread-done
      terms:
        [after the bread, sworn, what thing, three quarters of an hour, break your oath,
         speak to Marta, rest of the time]
      text: >-
        After the bread I spoke to my daughter, my dear, on the bridge, the very thing I'd sworn
        against, and having started I didn't stop for three quarters of an hour.
    - about: graca-scarf-found
      terms:
        [hunting, what have you moved, handled, touch the scarf, take the scarf, move the scarf,
         search for the scarf]
      text: >-
        I never touched that scarf, my dear, it was gone before I came, and I had the sergeant
        hunting all through the mill for it.
    - about: graca-oath
      until: [graca-broke-oath]
      terms:
        [oath, speak to Marta, talk to Marta, your daughter, regret your oath, how long the oath,
         keep your vow]
      text: >-
        Six years I kept that oath, my dear, and I was sorry by the graveyard gate, and she's grown
        so thin with nobody to tell her so.
    - after: graca-something-hers
      terms: [the body, found her, midnight, fetch Benedita, already dead]
      text: >-
        I made sure of being the one to fetch her, my dear, I wanted to stop that speech, and she
        was dead already, and I had five minutes, and I took her earrings.
    - after: graca-broke-oath
      asks: [evening]
      terms: [your movements, spend the evening, your alibi]
      text: >-
        Serving until ten, my dear, then the bread until ten to eleven, then the bridge with Marta
        until twenty-five to twelve, then the square, and at midnight I went to fetch her.
    - after: graca-black-scarf
      terms:
        [wearing, her clothes, her dress, Benedita dressed, Benedita's outfit, scarf on the body]
      text: >-
        Her old working dress, my dear, and her slippers, and the earrings until I took them, and no
        scarf, her poor head was bare.
    - about: roots
      after: graca-scarf-found
      terms:
        [black cloth, red thread, wrapped, cloth on the rose, cloth round the roots,
         is it her scarf, same scarf, recognise the cloth, Benedita's headscarf, red mending,
         identify the cloth]
      text: >-
        It's hers, my dear, it's her scarf, I'd know that red mending anywhere, and I can't look at
        it any longer.
    - terms:
        [how many doors, two doors, mill have, short cut, shortcut, mill entrances,
         door on each side, mill span the river]
      text: >-
        The mill has a door on each bank, my dear, and a draught between them that would skin a
        rabbit.
    - terms:
        [how many ways, ways over the river, ways across, ways to cross, which side of the river,
         which bank is, river crossings, layout of the village, where is the graveyard]
      text: >-
        There's the bridge, the mill and the stones, my dear, and we're all this side but the
        orchard, the graveyard and some houses.
    - terms:
        [at her table, sitting at the table, who sat, left the table first, follow her,
         leave the table first, top table, sat with Benedita, who got up next, leave with her]
      text: >-
        We five were at her table, my dear, and she went off alone at ten, and then we scattered
        like hens, I couldn't say who first.
    - terms:
        [who knew she would be, alone at the mill, knew where she was, know where she was going,
         know she was alone, who tends the lights, knew where to find]
      text: >-
        The whole square knew that she'd be at the mill, my dear, and by herself, she'd never have
        help with the lights.
    - terms:
        [what did you serve, what was served, what did you cook, serve at supper, menu, the food,
         eat at supper]
      text: >-
        Lamb, my dear, and potatoes, and cabbage soup, and bread, and the last of the wine, for a
        hundred and eighty-four.
    - terms:
        [still warm, coffee warm, coffee cold, still hot, cups warm, feel the cups, fresh coffee,
         coffee temperature]
      after: graca-found-knew
      text: >-
        I never felt the cups, my dear, and it was three quarters of an hour since the lights
        went, everything in there was cold.
    - terms:
        [which door, door did you go in, enter the mill, get into the mill, village door unlocked]
      after: graca-found-knew
      text: >-
        By the village door, my dear, it wasn't locked, it never is, I just pushed and called out.
    - terms:
        [finish with the bread, finish the bread, finished the bread, bread take, last loaf,
         how long delivering bread, basket empty]
      after: graca-leaving-bread
      until: [graca-bread-done, graca-broke-oath]
      text: >-
        I'd rather not put a time to the last loaf just yet, my dear, it was sixty doorsteps, and
        you may think it took as long as you like.
    - terms:
        [see Abel digging, Abel in the lane, see Rui in, Rui in the orchard, pass Abel, pass Rui,
         go near the orchard]
      after: graca-leaving-bread
      text: >-
        I didn't see Abel or Rui, my dear, nor anybody, I had my head down over the doorsteps, and
        I never went near the orchard.
    - terms:
        [report to, who paid you, your contact, who at the Company, your handler, who recruited you,
         Marta know you informed, head office]
      after: graca-sold-company
      text: >-
        A polite young man from head office, my dear, with a briefcase, and never Marta, she knew
        nothing about it.
    - terms:
        [you took the speech, minutes alone, hide the speech, burn the speech, steal the speech,
         destroy the speech, five minutes alone]
      after: graca-found-knew
      text: >-
        I was alone in there, my dear, yes, but I never took her speech, it was gone already, all
        but the corner in her hand.
    - terms:
        [slipped past, slip past, sneak past, get past you, missed someone, missed somebody,
         cross unseen, too dark to see, distracted on the bridge, cross unnoticed]
      after: graca-broke-oath
      text: >-
        Past us, my dear? We were under the lamp with our feet across, a cat couldn't have got by
        without my saying good evening.
    - terms:
        [covering for each other, cover for each other, protecting each other, lying for Marta,
         lying for your mother, lie for your daughter, invent the alibi, prove the bridge story]
      after: marta-bridge-mother
      text: >-
        I'd lie for her, my dear, of course I would, but I needn't, there was a man at the dam
        listening to every word.
    - terms:
        [you put the scarf, put the scarf on, wrap the rose, wrap the roots, plant the scarf,
         go near the van, frame Abel]
      after: roots
      text: >-
        I've not been near that van, my dear, nor laid a finger on anything in it.
    - terms:
        [finish with the bread, finish the bread, finished the bread, bread take, last loaf,
         how long delivering bread, basket empty]
      after: graca-bread-done
      text: >-
        The basket was empty by ten to eleven, my dear, it's quick work when nobody's in to talk
        to.
    - terms:
        [go to the mill tonight, went to the mill, were you at the mill, go inside the mill,
         visit her tonight, see Benedita after supper, enter the mill earlier, call on Benedita]
      text: >-
        Not until midnight, my dear, when I went to fetch her, and I'd give anything to have gone an
        hour sooner.
    - after: graca-leaving-bread
      terms:
        [cross to the far bank, cross with your basket, get to the far bank, use the stones,
         bread across the river, cross both ways]
      text: >-
        By the bridge, my dear, over and back, I haven't trusted my ankles to the stones since I was
        married.
    - terms:
        [where did Benedita get the money, where did she get the money, how could she afford,
         Benedita's money come from, pay for everything, her income]
      text: >-
        I never asked where she found the money, my dear, she sold a thing here and a thing there,
        and went without.
    - after: graca-leaving-bread
      terms:
        [see Abel on the far bank, Abel on the far bank, meet Abel over there,
         Abel near the graveyard, spot Abel]
      text: >-
        I never saw Abel on either bank, my dear, while I was out with the bread, I had my head down
        over the doorsteps.
    - terms:
        [Abel come over, Abel cross, Rui cross, Father cross, Tomé cross, cross the bridge,
         come over the bridge, anyone on the bridge, pass you, Abel use the bridge, Abel pass you,
         who crossed the bridge]
      after: graca-broke-oath
      text: >-
        Nobody came over the bridge while we sat there, my dear, not Abel, not Rui, not Father, from
        ten to eleven until twenty-five to twelve.
    - terms:
        [wash the plates, leave the plates, left the plates, washing up, dirty plates,
         lie about the kitchen, do the dishes, abandon the plates]
      after: graca-leaving-bread
      text: >-
        I never washed one plate, my dear, who'd ever eat off them? The houses seemed to need me
        more.
    - terms:
        [Abel wet, Abel dry, Abel look, Abel in the square, his trousers, Abel's clothes,
         Abel soaked, state of Abel, Abel when you arrived]
      after: graca-should-have
      text: >-
        Abel had earth on his trousers, my dear, and nothing else the matter that I saw, and he was
        going round with the matches. It was Rui who dripped.
rounds:
  - star: true
    statements:
      - id: graca-found-knew
        gist: I found her, and I knew from the top of the stairs
        text: >-
          I went in alone, calling out that she was late for her own speech, and there she was, my
          dears, at the bottom, so small. I let nobody in until the sergeant came. He has written it
          down, for my hand shakes so.
        claims:
          - {who: graca, place: mill, at: "00:00"}
        clue: mill
        confrontations:
          - id: graca-used-minutes
            with: [graca-something-hers]
            reaction: >-
              Well, I didn't stay at the top of the stairs, my dear, no, I went down to her, and she
              wasn't quite as I found her when the sergeant came, but it was only the earrings, and
              who had seen her in them?
      - id: graca-kitchen-washing
        gist: I was in my kitchen, washing up
        text: >-
          From ten I was in my kitchen, washing plates that nobody will ever use. And to think that
          Rui was shouting at her only yesterday, and she so good, driving Abel to the eye doctor,
          and paying for a certain engineer's schooling!
        claims:
          - {who: graca, place: inn, at: "22:00", until: "23:35", untrue: lie, told: from ten}
        leads: [rui-quarrel, abel-eyes, marta-fees]
        confrontations:
          - id: graca-not-washing
            with: [round, rui-ask-other]
            reaction: >-
              No, the kitchen was empty, my dear, I never touched a plate, I went out by the back
              way just after ten, and I did think that in all that crowd nobody would miss me.
            withdraws: [graca-kitchen-washing]
        why: >-
          Because everybody believes it of me, my dear, say Graça and they see a sink, and one
          question leads to another, and there's a part of tonight that I didn't mean anybody to
          have.
    secret:
      id: graca-debts
      topic: The debt book
      text: >-
        Half the village owed me money, and every winter somebody's page got paid, and I said
        it was a cousin in Brazil. It was Benedita, my dears. She made me swear. There isn't
        a family here she didn't feed.
      keywords: [debt, debt book, owed, credit, ledger, unpaid, bills, brazil]
      loose: [tab, cousin]
  - statements:
      - id: graca-leaving-bread
        gist: I was leaving bread at the empty houses
        text: >-
          Yes, the sergeant has caught me, I left the plates. We put bread on the step when
          a house has a death, and tonight every house has, so I took my basket round both
          banks. I felt too foolish to say so.
        claims:
          - {who: graca, place: lanes, at: "22:15", told: after supper}
          - {who: graca, place: lanes, at: "22:45", told: after supper}
        withdraws: [graca-kitchen-washing]
        confrontations:
          - id: graca-bread-done
            with:
              [log, marta-bridge-mother, marta-nobody-crossed, graca-broke-oath, graca-two-people,
               graca-should-have]
            reaction: >-
              The bread didn't take so long, my dear, you're quite right, the basket was empty by
              ten to eleven, and I let it stretch over the next three quarters of an hour, because
              sixty doorsteps does sound like a whole evening.
      - id: graca-ticket
        gist: I must ask Rui about that ticket
        text: >-
          Drink your coffee, all of you, it's the last that this kitchen will make. Now Rui, my
          dear, I don't like to ask, but why were you buying a train ticket? And why won't you look
          at us?
        leads: [rui-ticket]
    secret:
      id: graca-oath
      topic: Her oath
      text: >-
        My Joaquim died the week the dam was announced, and I needed someone to blame, so
        I swore it at his grave with everyone listening. I was sorry before I reached the
        gate. Six years, because people were listening.
      keywords: [oath, swore, sworn, vow, husband, joaquim, silence, not speaking, speak to Marta,
        talk to Marta]
      loose: [daughter, promise, speak, funeral]
  - statements:
      - id: graca-sold-company
        gist: I sold the Company what was said in my kitchen
        text: >-
          Every meeting, every plan, I wrote it down and they paid me, and that's why the
          police were always there before us. And she kissed me goodnight after every one.
          I thought she meant me, my dears. I still do.
        facts: [graca-paid]
        confrontations:
          - id: graca-not-meant
            with: [letter]
            reaction: >-
              No, she didn't mean me, my dear, I see that now, and I'd been so sure, and I sat
              through that supper hating her for it, and I can never take it back.
      - id: graca-something-hers
        gist: I have something of hers for Rui
        text: >-
          Her wedding earrings, my dear, for your bride one day. She sold them to me years
          ago, and I slipped them into her pocket as she left the supper. She had them on
          when I found her, and I took them before the sergeant came.
        facts: [earrings-unseen]
      - id: graca-poor-boy
        gist: That poor boy has lost everything
        text: >-
          First the dog goes, and now this, and I know what you're all thinking about Rui.
          But who drew the first survey of this valley? And who hasn't said one prayer tonight,
          Father, not one?
        leads: [rui-dog, marta-survey, tome-faith]
        confrontations:
          - id: graca-hint-withdrawn
            with: [graca-broke-oath, marta-bridge-mother, log]
            reaction: >-
              Yes, I pointed at my own daughter, my dear, with that about the survey, and I knew
              perfectly well while I said it that she'd pushed nobody, so I take it back, and
              Father's prayers too, I only wanted the talk to move along.
    secret:
      id: graca-tin
      topic: The biscuit tin
      text: >-
        Newspaper cuttings, that's all it is. Every time a certain engineer is mentioned,
        even in a list. Benedita cut them out and left them under the flour, and we never
        once spoke of it.
      keywords: [biscuit tin, tin, cuttings, clippings, newspaper, scrapbook, cookie, articles]
      loose: [biscuit]
  - statements:
      - id: graca-broke-oath
        gist: 'I broke my oath: I was on the bridge with Marta'
        text: >-
          I came back with my basket at ten to eleven, and there was my daughter on the bridge,
          crying, and I said, "You'll catch cold." Six years, and that's what I said. We sat there
          until twenty-five to twelve, and nobody came by to see it.
        facts: [graca-vouches, bridge-empty-graca]
        claims:
          - {who: graca, place: bridge, at: "22:50", until: "23:35"}
          - {who: marta, place: bridge, at: "22:50", until: "23:35"}
      - id: graca-two-people
        gist: Two people were in the graveyard
        text: >-
          When the lights went out there was just one spark left on the far bank, a lantern on the
          graveyard hill, with two people bending over it. I saw it from the bridge, too far off to
          say who. I thought of ghosts, and I didn't like to frighten Marta, in her condition, which
          is happy news and hers to tell.
        facts: [two-diggers]
        leads: [marta-baby]
    secret:
      id: graca-bread
      topic: Her famous bread
      text: >-
        It was never mine, my dears. I can't bake, I never could. Benedita made it before
        dawn and passed it through my back window, for thirty years, and let me win the prizes.
        That's the last of it you're eating.
      keywords: [recipe, loaf, loaves, bake, baking, dough, oven, famous bread]
      loose: [prize, famous, cook, bread]
  - statements:
      - id: graca-black-scarf
        gist: Her black scarf is gone
        text: >-
          The sergeant let me get her ready, and I can't find her black headscarf. Her head was bare
          when I found her, and he says it's nowhere in the mill. Nobody tore it off, her hairpins
          are all in place. She must have taken it off herself.
        facts: [scarf-gone]
        confrontations:
          - id: graca-scarf-found
            with: [roots]
            reaction: >-
              Then it isn't lost, my dear, and I had it wrong, and you needn't wave it at me, I know
              it when I see it. I only said that it wasn't in the mill.
      - id: graca-should-have
        gist: We should all have gone to her
        text: >-
          We walked from the bridge straight to the square, and Abel was there before us, lighting
          candles, and I thought, how pretty. Five of us, all so ashamed. And Father sighing over
          that old photograph of her, and Rui always sawing at some box.
        facts: [abel-there-first]
        leads: [tome-photo, rui-box]
    secret:
      id: graca-room
      topic: The spare room
      text: >-
        I asked for a house with a second bedroom, and told the Company it was for guests.
        I've had the bed made up since March. It's yellow, Marta. You used to like yellow.
      keywords: [spare room, bedroom, guest room, second bed, extra room, yellow, new house]
      loose: [guests, lodger, curtains]
revelation:
  guilty: false
  text: >-
    You are innocent. When she fell you were on the bridge, holding your daughter's hand.
    Benedita had spent six years trying to bring that about. You sat there for three quarters
    of an hour, and you know who passed and who did not. Speak for your friend.
