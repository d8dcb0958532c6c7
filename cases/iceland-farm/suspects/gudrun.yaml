# yaml-language-server: $schema=../../schema/suspect.json
id: gudrun
name: Gudrun Sharp-Tongue
short: Gudrun
role: The wife
emoji: "🗝️"
colour: "#7a6a9c"
portrait: >-
  Ketil's wife, 72. They were married for fifty-two years, and she has not finished telling him what
  she thinks of it.
character: |-
  He went raiding every summer and came home every winter with something useless. You have called him a fool daily since the wedding. Since autumn you have slept in the dairy, because of the snoring. You do not say whose.

  You have no patience with heroes, poems or fuss. Runa is the one good thing that he ever helped with. Cormac is soft. Ottar is a stomach with a harp. Bjorn asked for you first, and you have never been sorry.

  **To play her:** dry, brisk and unimpressed. If you need to cough, turn it into a remark.
deflections:
  - Mind your own pot.
  - I have buried people for asking less.
  - That is between me and the fool.
retorts:
  - Yes, and the sea is wet. What of it?
  - I have had better arguments from the cow.
  - Fifty-two years I listened to nonsense. You will have to do more than that.
answers:
  denial: >-
    No, I did not murder him. I have made his life a misery, and that is a different trade.
  victim: >-
    He was untidy, he sang, and he brought home things that we had no shelf for. I called him a fool
    every day. He never once disputed it.
  motive: >-
    A widow's third. And I did the work of two, while he was admired for it. I have not forgiven
    that, and I do not plan to.
  suspicion: The poet. I have no reason. I should just like the bench back.
  others:
    bjorn: He asked for me first. Every time that he opens his mouth, I am grateful again.
    cormac: Soft. He apologises to the fish.
    ottar: A stomach with a harp. He came for one night.
    runa: The one good thing that Ketil ever helped with. She is slow, and she over-salts.
  topics:
    - terms: [spear, weapon, whose spear, stabbed, Bjorn's spear]
      text: That is Bjorn's. He may have it back when he has wiped his feet.
    - terms:
        [Valhalla, straw death, die in bed, afterlife, gods, Odin, die fighting,
         believe in Valhalla, warrior's death, his obsession]
      text: >-
        Drinking and hitting each other. He had it all from the poet, who has never been anywhere.
        It kept him out of my kitchen.
    - terms: [wound, foot, injury, trod, limp, hurt, stepped on, toe, bruise]
      text: >-
        My foot was trodden on. It has gone the colour of a turnip, and I am still the only one
        working.
    - asks: [last-seen]
      terms: [supper, mood, behave, cheerful, last meal, dinner, how did he seem, last evening]
      text: He had three helpings, and kissed the dog. I told him that he would be sick.
    - asks: [noticed]
      terms: [noises, hear anything, sounds in the night]
      text: >-
        Nothing but the cow. She has a great deal to say at night, and it is better than the poet.
    - terms:
        [cows, law, outlaw, penalty, punishment, fine, fair killing, compensation, afford,
         blood money]
      text: Six cows, for that. He was never worth more than four.
    - terms:
        [sword, harp string, mail, helmet, boots, tied, whose string, your harp string, armour,
         chainmail, his gear]
      text: >-
        All that iron, and I have oiled it every spring. It never had a scratch on it that he did
        not get from a door.
    - terms: [mittens, gloves, mitts, lose his mittens, how many pairs]
      text: He lost eleven pairs last winter. I expect that the sheep have them.
    - about: rock
      terms:
        [blood, groove, frozen, body, bleed, stiff, corpse, tracks in the snow, no blood,
         didn't he bleed, drag marks, trail in the snow]
      text: >-
        He is up there in all his iron, with no blood, and a groove behind him like a turnip sack's.
        I have seen better work from children.
    - about: pillow
      terms:
        [pillow, feathers, smothered, how did he die, suffocate, cause of death, bitten,
         turn the pillow, turned over, torn side, whose pillow, choked, flip the pillow,
         asphyxiated]
      text: >-
        I have better things to do than turn pillows. That was my best goose. Anybody in the house
        could have got at it, and Bjorn knows where the door is.
    - after: bjorn-duel
      terms:
        [duel, dawn, secret fight, appointment, planned fight, arranged fight, plan to die,
         approve of the duel, meeting on the rock, fight with Bjorn]
      text: Two old fools on a rock, in this weather. Nobody asked my opinion.
    - after: gudrun-last
      terms:
        [amber, bead, necklace, which mitten, which hand, cord, pendant, where is your amber,
         your jewellery]
      until: [gudrun-not-so]
      text: >-
        It was mine, and now he has it, in his left hand. He gave it to me, so he cannot complain
        that it is small.
    - after: runa-mother
      terms: [shawl, neck, cloak, scarf, take off your shawl, wrapped up, throat, no coat]
      text: It is winter. I wear a shawl. My daughter should look to her own ears.
    - about: layers
      terms:
        [list, layers, fist, cord, inside his fist, bead get, in his hand, shut tight,
         explain the bead, clutching, under the mitten, clenched]
      text: >-
        So they cut off good boots. The bead is mine, and I gave it to him. He never in his life let
        go of anything that he was given.
    - after: ottar-why
      terms:
        [Quiet Hall, when you die, where will you go, your afterlife, where women go, ordinary dead,
         Hel]
      text: >-
        I shall go there, like every woman, and most men. It has never been thought a disgrace,
        except by those with nothing to do.
    - after: pillow
      terms:
        [move the body, dress him, drag, touch him, carry him, up the hill, haul him, prop him up,
         stage the body]
      text: >-
        I did not haul him anywhere. I am seventy-two. I leave the heavy lifting to those who eat.
    - after: runa-silver
      terms:
        [silver, fighters, paid, pay, go away, send away, ford, champions, wages, bribe,
         where did you get the silver, pay the fighters, bought off, pay off, challengers,
         turn them back]
      until: [gudrun-for-show]
      text: >-
        I met some men at the ford, with silver that I had put by, and they went home. What is said
        at a ford is housekeeping.
    - after: cormac-cloth
      terms:
        [cough, rags, dying, blood, how long, going to die, never tell, bloody cloths,
         hide your illness, terminal, consumption]
      text: >-
        It is a cough, and I never showed Ketil or anybody the rags. It will be over by the spring,
        one way or the other. That Irishman should leave snow where he finds it.
    - terms: [job, for a living, occupation, chores, duties, your work, housekeeping, your role]
      text: I keep this house, and everybody in it. They think that it keeps itself.
    - asks: [witness]
      terms: [vouch for you, witness, confirm your story]
      text: >-
        The cow, if you can get her to swear. We do not sit up watching one another here. It wastes
        oil.
    - asks: [evening]
      terms: [after supper, your movements, your evening]
      text: >-
        I cleared the supper, I scoured the pot, and I went to my bed. It is what I have done since
        before you had teeth.
    - asks: [hiding]
      terms: [holding back, keeping secrets, not telling me]
      text: >-
        The good cheese. It is in the roof, and if the poet hears of it I shall know who told him.
    - about: gudrun-fight
      terms:
        [axe wound, porridge, thin, how did you kill, weapon, really fight, really kill, meat axe,
         where is the axe, cleaver, no axe mark]
      text: >-
        Yes, I killed him. The meat axe, before milking, over the porridge. It is back on its hook.
        If you cannot find the place on him, look harder. I am a neat worker.
    - about: gudrun-rock
      terms: [face, pleased, smiling, look, his expression, smug, grin]
      text: >-
        He looks as he does when he has done something stupid and expects thanks. Go up and see.
        Take a scarf.
    - terms:
        [love, loved, fond, happy marriage, marriage, miss him, grieve, sad, care for him, mourn,
         affection, how long married]
      text: >-
        Love is for people with no cows. I had fifty-two years of him, and I knew where everything
        was. Ask me something useful.
    - after: cormac-supper
      terms: [present, gift, give you, get anything, leave you anything, keepsake, salt]
      text: >-
        The girl had his knife, the Irishman his hooks, and the poet the cheese. I was asked for the
        salt. I have enough to dust.
    - terms:
        [others confess, everybody confess, five confessions, other four, would everybody,
         all confess, four others, false confessions, others lying, claim the killing]
      text: >-
        Nobody in this house will wash a pot, but offer them a killing and they all have their hands
        up.
    - terms:
        [Ketil ill, he ill, frail, weak, his health, his heart, Ketil healthy, Ketil sick,
         his condition]
      text: He was eighty and thin, with nothing wrong that a day's work would not have cured.
    - terms:
        [insult strangers, want to die, wanted to die, death wish, suicide, pick fights, provoke,
         seeking death, pedlar]
      text: >-
        He stood at the gate calling people names, and hoping. We have not had a pedlar for two
        years. I am out of needles.
    - terms: [whale, feud, quarrel with Bjorn, rivalry, why enemies]
      text: >-
        Two grown men and a fish. I have never been told the whole of it, and I am grateful. Ask
        Bjorn.
    - terms: [inherit, heir, farm, gets the farm, estate, property, his will]
      text: Runa gets the farm. She has been doing the work, so she may as well have the worry.
    - terms:
        [lock, door, get in, where did he sleep, makes the beds, unlocked, bolted, break in, key,
         where did Ketil sleep, where does Ketil sleep, where was Ketil sleeping, where is his bed]
      text: >-
        He slept by the fire, where anybody may walk in. We have no locks. We have nothing to put
        behind them.
    - terms: [battles, raids, warrior, Viking, good fighter, raider, brave, his war record]
      text: Thirty battles, and he never tore a shirt. Draw your own conclusions. I did the mending.
    - after: runa-body
      terms: [Runa says, Runa claims, Runa right, according to Runa]
      text: Runa says that I was in the dairy. Runa says a great deal today, for her.
    - about: gudrun-retract
      terms:
        [axe, hook, cow, tidied, why did you confess, really in the dairy, really sleep, slip out,
         sneak out, retract, change your story, take it back]
      text: >-
        I sleep in the dairy, and I did not slip out. I never touched the axe, and the foot was the
        cow. In the morning, on the rock, I made him fit to be seen.
    - about: gudrun-ottar
      terms:
        [thaw, leave, Monday, true version, throw out, four verses, Ottar evicted, kick out,
         Ottar react, send Ottar away]
      text: >-
        Ketil told him on Monday: out at the thaw. The poet went quite white, and had a second
        helping to steady himself.
    - after: ottar-runa
      terms:
        [barn, footprints, Runa marry, Runa and Cormac, over his dead body, affair, lovers, romance,
         know about them]
      text: I have known about that barn for years. Nobody needs to look at one ewe so often.
    - about: gudrun-last
      terms:
        [comb, beard, after dawn, go up, slipped, journey, really last, really slip, go to the rock,
         go up there, egg, groom, when did you go, what order]
      text: >-
        Yes, I came last. I went up after dawn, with my comb. There was egg in his beard. Four
        people had been at him, and not one of them saw the egg.
    - about: gudrun-bell
      terms:
        [grudge, pigs, Irishman, bell, church, Cormac resent, suspect Cormac, revenge,
         Cormac's motive]
      text: >-
        Ketil called the pigs with that man's church bell for thirty years. I would have minded. Ask
        him whether he did.
    - after: cormac-sledge
      terms:
        [amber at supper, wearing the amber, wear, teasing, necklace at supper, joke,
         what did he say, fly]
      text: >-
        I had it on at supper, yes. He said that the fly in it was wearing better than I was. He had
        one joke, and that was it.
    - after: runa-mother
      terms: [indoors, worried, Runa concerned, go inside, thinner, losing weight]
      text: >-
        My daughter has never noticed a thing that did not have wool on it. She has picked a fine
        day to begin.
    - about: gudrun-knew
      terms:
        [washed his neck, signs, beach, voyage, guess, stop him, angry, tell you, ship,
         told the others, told everybody, not tell you, left out, really know, ask him not to go,
         ask him to stay, beg him, talk him out, confront him, how did you know,
         know about the duel, suspect his plan, find out]
      text: >-
        I knew, though he told me nothing. He washed his neck, and that always meant a journey. I
        did not ask him to stay. I have never argued with weather.
    - about: runa-silver
      terms: [whose silver, whose money, accounts, household silver]
      until: [gudrun-for-show]
      text: >-
        I met some men at the ford, and they went home. Runa does the accounts, and she has not
        complained.
    - after: ottar-why
      terms:
        [kept out, keep him out, want him to go, want him in Valhalla, deny him Valhalla,
         Ottar's theory, out of Valhalla]
      until: [gudrun-for-show]
      text: >-
        I combed his beard for it, did I not? The poet has had one thought, and he will want feeding
        for a week.
    - about: bjorn-farewell
      terms: [married Bjorn, bag each, Bjorn wants silver, Bjorn's share, Bjorn's complaint]
      text: >-
        Bjorn wants a bag of silver for going away. If I thought that he would go, he could have
        two.
    - about: gudrun-farewell
      terms:
        [socks, damp, gods fooled, glad, content, so sure, how do you know where he,
         not in Valhalla, certain, where is he now, trick the gods, why socks, reach Valhalla]
      text: >-
        He died in his bed, and the gods have seen a helmet before. So it is the Quiet Hall, and he
        will need socks. Somebody must be practical.
    - about: cormac-cloth
      terms: [red, know you were ill, Ketil know, your rags, tell your husband, keep it from him]
      text: >-
        They are my rags, and it is my cough. No, I did not tell him. He would have made me a
        present of something.
    - after: runa-stitches
      terms:
        [sewed, sewn, stitches, sewn shut, amber in, get the amber in, stitched on,
         Runa's needlework, know she had sewn, bead past the stitches]
      until: [gudrun-not-so]
      text: Twice round, in the dark. I taught her that stitch. It is more than he deserved.
    - after: words
      terms: [last words, porridge was never thin, final message, what did he mean, message for you]
      text: >-
        Never thin. Fifty-two years, and he leaves it with the poet. Go and look at something else
        for a moment.
    - about: dairy
      terms:
        [Ketil know you were sick, know you were sick, know you were ill, know about the cough,
         patting, why move out, your illness]
      until: [cormac-cloth]
      text: >-
        He knew that I coughed, hence the patting. It is a cough, and I will not be patted. That is
        the whole of it. Do not tell Runa.
    - about: proposal
      terms: [why choose Ketil, gold cup, refuse Bjorn, courtship]
      text: A bead with a fly in it, against a gold cup. I was young, and not good at sums.
    - terms:
        [sleep with your husband, sleep with him, share a bed, separate beds, sleep alone,
         where do you sleep, sleep in your bed, in your bed, same bed, why do you sleep,
         sleep together, sleep in the dairy, sleep apart, since when, own bed, snoring]
      until: [dairy, gudrun-wakeful]
      text: >-
        He has his bed, and I have slept in the dairy since the autumn. There is snoring. At my age
        a bed to oneself is not a tragedy.
    - terms:
        [protecting, covering for, shielding, cover for, taking the blame, lying for Runa,
         take the fall]
      text: In this house I cover the milk and the bread. The rest may shift for themselves.
    - terms:
        [went to the judge, confessed first, who confessed, order of the confessions, knocked first,
         first to confess, go to Aud, when did you confess]
      text: Runa was there before me. I went after her. I did not expect to have to wait my turn.
    - terms:
        [found the body, who found, discovered the body, find the body, first to find,
         came across him, where was he found]
      text: He did not need finding. He is on top of a hill with a spear in him.
    - terms:
        [treat you, kind to you, good to you, cruel, beat you, good master, good father, hit you,
         violent, abuse, good husband]
      text: He never raised a hand in this house, either to strike anybody or to help.
    - terms:
        [last to see, see him alive, saw him alive, last person, last seen alive, put him to bed,
         last see your husband, when was he alive]
      text: >-
        We all saw him at supper, and Runa took him off to bed. He was alive enough to be a
        nuisance.
    - after: pillow
      terms:
        [struggle, fight back, cry out, scream, wake up, bit through, resist, scuffle,
         hear him shout]
      text: I heard no struggle. He always did chew the bedding.
    - after: pillow
      terms:
        [his room, his bedroom, go in to him, went in to him, visit him, at his bed,
         go into his room, into his room, enter his room, go to his bed, bedside, look in on him,
         check on him, say good night]
      text: >-
        No, I did not go to his bed. I was in the dairy. That bed stands where everybody passes, and
        it wants airing.
    - after: pillow
      terms:
        [scratches on you, marks on you, any scratches, bruises, any marks, other injuries,
         defensive wounds, bite marks]
      text: I have a trodden foot. If you want to see more than that, you must marry me first.
    - after: ottar-why
      terms:
        [who would want him in the Quiet Hall, who would want him, who wanted him kept out,
         who would deny him, who benefits, keep him from Valhalla]
      text: Ask the poet. It is his idea, and he has so few.
    - after: gudrun-rock
      terms: [what bell, bell from Ireland, Ireland, church bell, bring back]
      text: >-
        He went to Ireland for gold, and came home with a church bell and a boy. We have had the use
        of both.
    - after: gudrun-last
      terms:
        [see Bjorn, meet Bjorn, Bjorn on the rock, wait for Bjorn, Bjorn still there,
         Bjorn shouting]
      text: >-
        I waited until Bjorn had finished shouting. One does not need to see Bjorn. One hears when
        he has gone.
    - after: gudrun-farewell
      terms:
        [want him with you, together, be with him, have him with you, join him, reunited,
         same afterlife, company in death]
      text: I have had him for fifty-two years. Ask anybody whether I seemed to enjoy it.
    - after: gudrun-last
      terms:
        [why give, give him the amber, why the amber, parting gift, why the bead, part with it,
         give away the amber, why did you give away, give it away, give up the amber]
      until: [gudrun-not-so]
      text: >-
        A man should take something on a journey. It was that or a cheese.
    - about: gudrun-no-fight
      terms:
        [axe, porridge, no fight, really happened, make it up, why lie, invent the fight,
         truth about the fight, how did he die, how did he really die, how did Ketil die,
         what killed him, cause of death, nobody fought, already dead, die in his sleep]
      until: [gudrun-retract]
      text: >-
        I did not fight him, with an axe or without. As to how he died, you are the judge. The foot
        is real. I had to say something.
    - about: gudrun-wakeful
      terms:
        [awake, lie awake, cannot sleep, keeps you up, hear anything while awake, insomnia,
         sleepless, up all night]
      text: >-
        I lie awake a good deal, yes. Old women do. It is a thick wall, and I have nothing to tell
        you from the other side of it.
    - about: gudrun-for-show
      terms:
        [better wife, behind his back, silver, fighters, paid, ford, bribe, kept out, keep him out,
         want him in Valhalla, sabotage, stop the fights, against Valhalla, keep him alive]
      text: >-
        Valhalla was his notion, and never mine. The men at the ford had their silver, and went home
        with all their fingers. Their wives should thank me.
    - about: gudrun-not-so
      terms:
        [amber, bead, when did you give, why give, amber in, get the amber in, slipped, comb, beard,
         really happened, earlier, gave it earlier, why lie, change your story, hand it over,
         truth about the amber, lie about the amber]
      text: >-
        I gave him the bead earlier, after supper, and the rest is between me and the fool. I said
        the rock, so as not to be thought soft. I did go up with the comb.
    - about: runa-stitches
      after: gudrun-not-so
      terms: [sewed, sewn, stitches, sewn shut, stitched on, Runa's needlework]
      text: >-
        Twice round, in the dark. I taught her that stitch, and I did not know that she had used it.
        It is good work. Do not tell her.
    - after: dairy
      terms:
        [sleep with your husband, sleep with him, share a bed, separate beds, sleep alone,
         where do you sleep, sleep in your bed, in your bed, same bed, why do you sleep,
         sleep together, sleep apart, real reason, why move out]
      text: >-
        I sleep in the dairy, and you know why. It is my cough, and not his snoring. I would thank
        you to go on saying snoring.
    - about: dairy
      after: cormac-cloth
      terms: [your cough, your illness, your washing]
      text: It is a cough, and now you have all seen the washing. I still will not be patted.
    - terms:
        [eat at supper, for supper, what was served, who cooked, who was at supper, dinner menu,
         what did you eat, at the table]
      text: >-
        Ketil, Runa, the Irishman and the poet sat, and I served. Mutton, ale and cheese. Bjorn was
        not asked.
    - after: gudrun-retract
      terms:
        [hear his bed from the dairy, hear from the dairy, how far is the dairy, where is the dairy,
         thick wall, sound carry, within earshot]
      text: >-
        The dairy is through a turf wall, and the wall is thick. I hear the cow. I do not hear his
        bed.
    - after: gudrun-retract
      terms:
        [leave the dairy, left the dairy, out of the dairy, get up in the night, stay in the dairy,
         doing in the dairy, sneak out, dairy all night, go anywhere]
      text: >-
        I was in the dairy until morning. It is too cold to go visiting, and I had seen them all at
        supper.
    - after: runa-mother
      terms:
        [under that shawl, under your shawl, under the shawl, hiding under that shawl,
         show me your neck, mark on your neck, remove your shawl, bruise on your neck, your throat,
         cord mark]
      text: It is winter, and I am seventy-two. I do not unwrap for company.
    - after: gudrun-last
      terms:
        [mitten easy to open, open the mitten, open his hand, mitten loose, take the mitten off,
         cord broken, untied, untie, how did you insert, at the wrist, undo the knot]
      until: [gudrun-not-so]
      text: >-
        I untied the cord, and I pushed it in at the wrist, bead and all. I was not taking notes. It
        was cold.
    - after: gudrun-not-so
      terms:
        [mitten easy to open, open the mitten, open his hand, cord broken, untied, untie, cord snap,
         cord torn, how did it break, cord cut]
      text: >-
        I opened no mitten, and I have said so. He has the bead, and I will not go into the rest.
    - after: gudrun-last
      terms:
        [know he was on the rock, know where he was, know where to go, anyone see you at the rock,
         see you on the rock, see you comb, who saw you, how did you find, witness at the rock]
      text: >-
        Bjorn was telling three valleys where he was. I went up when it stopped. Nobody saw me. I do
        not comb for an audience.
    - after: pillow
      terms:
        [held the pillow, hold the pillow, pillow over him, pillow over his face, you smothered him,
         touch the pillow, use the pillow, suffocate him, did you smother, press the pillow]
      text: >-
        I held no pillow over anybody. I was in the dairy. If I had wanted him quiet, I would not
        have waited fifty-two years.
    - after: layers
      terms:
        [tore the amber, tore it off, off your neck, from your neck, ripped it, grabbed the amber,
         pulled it off, snatched, yanked, grab your necklace, torn in the struggle, broke the cord]
      text: >-
        That man could not get the skin off a herring. The bead was mine, and I gave it to him, and
        he has it.
    - after: layers
      terms:
        [before Runa came, before Runa, you were there first, you were first, already in his fist,
         already in his hand, before the mittens, first at his bed, earlier than Runa,
         order of the layers]
      text: No, I was in the dairy. I have never queued for that man in my life.
    - after: ottar-why
      terms:
        [be with you in the Quiet Hall, so he'd be with you, keep him with you, killed him so,
         leave you behind, going without you, killed for love, together for ever,
         afraid to lose him, have more of him]
      text: >-
        No. I had fifty-two years, and I complained throughout. Take that to the poet, he is short
        of an ending.
    - after: runa-stitches
      terms:
        [how did you slip, slip it in, past the stitches, through the stitches, sewn on so how,
         impossible, sewn shut, explain the stitches, slipped it in, sewed it shut]
      until: [gudrun-not-so]
      text: I have said what I did, and I have thin fingers. I am not going to draw it for you.
    - terms:
        [go to the rock, go up there, go up the hill, were you at the rock, on the hill,
         climb the hill, visit the body]
      text: >-
        Yes, I have been up to the rock this morning. Somebody had to see that he was decent.
    - after: gudrun-retract
      terms:
        [tidy him, when did you tidy, time did you tidy, where did you tidy, when did you comb,
         where did you comb, tidied him, clean him up, groom him, make him presentable,
         where was he when you combed, combed his beard, already in his armour,
         in armour when you found, how was he dressed, when you found him, where did you find him]
      text: >-
        I tidied him this morning, up on the rock, when it was light enough to see the damage. He
        was in all his iron already. It was mostly beard.
    - after: gudrun-retract
      terms:
        [notice feathers, see feathers, feathers in his beard, any feathers, look in his mouth,
         feather on his lip, spot a feather, his throat, feathers on him]
      text: >-
        I was not looking for feathers, and I did not open his mouth. It was the first time that I
        had seen it shut.
    - after: gudrun-last
      terms:
        [ever gave you, ever give you, only thing he, only present, where did the amber come from,
         amber mean to you, bring you home, who gave you, sentimental, why wear it, other gifts]
      text: >-
        He brought me something useless every winter, and the amber before any of it. I wore that
        because it took up no shelf.
    - after: dairy
      terms:
        [are you dying, going to die, how long have you got, is it serious, how bad, get better,
         long to live, terminal, fatal, will you recover, dying]
      until: [cormac-cloth]
      text: I said a cough. I am seventy-two, and there is cheese to turn. Do not fuss.
    - after: gudrun-no-fight
      terms:
        [sea chest, burn, burned, another woman, take the blame, jealous, your temper, set fire,
         blame Cormac]
      text: >-
        He praised her porridge twice. The chest was mostly seaweed, and it burned very well. The
        Irishman is used to being forgiven.
    - after: gudrun-retract
      terms:
        [learn he was dead, know he was dead, find out he was dead, hear he was dead,
         who told you he was dead, get the news, when did you learn, hear of his death]
      text: >-
        By morning there was nobody in three valleys who did not know. Bjorn was announcing it. I
        went and got my comb.
    - after: runa-silver
      terms:
        [pay Bjorn, pay Bjorn off, bribe Bjorn, buy Bjorn off, offer Bjorn, Bjorn any silver,
         stop Bjorn, why not Bjorn, Bjorn to go away]
      text: Bjorn has had nothing from me. He would have taken it for a courting gift.
    - after: gudrun-not-so
      terms:
        [awake when you gave, where did you give, where did you give it, never left the dairy,
         what did he say when you gave, anyone see you give, what time exactly, witness the gift,
         did he thank you]
      text: >-
        After supper, and before I went to my dairy. Nobody was asked to watch. What he said about
        it is mine, and I am keeping it.
    - after: eyes
      terms:
        [Bjorn was blind, Bjorn is blind, blind, his eyesight, Bjorn can't see, Bjorn's eyes,
         Bjorn's sight]
      text: >-
        Blind. That explains why he has been so civil to my washing.
    - after: dinners
      terms:
        [food went to Bjorn, feeding Bjorn, extra food, over the wall, sausages, cooking for Bjorn,
         Ottar's appetite, missing food]
      text: >-
        Two years I have been cooking for Bjorn, and counting it against the poet. If I had known, I
        would have used less butter.
    - after: gudrun-knew
      terms:
        [afraid of being alone, alone after you die, alone for ever, parted for ever,
         never see him again, lonely, left behind, widow, separated, alone]
      text: I had thirty summers to myself, and I got a great deal done.
    - after: rock
      terms:
        [drag him, dragged him up, who dragged, carry him up, haul him, move the body,
         who moved him, prop him up]
      until: [pillow]
      text: >-
        I dragged him nowhere. I could never get him as far as the wash tub.
    - after: cormac-knew
      terms:
        [hurt that he told, told everyone but you, everybody but you, only one not told,
         feel left out, hurt your feelings, upset that he, why did he not tell you]
      text: >-
        Hurt? He told the girl, the Irishman and the stomach. He did not tell me, because I would
        have had an opinion.
    - after: runa-bjorn
      terms:
        [see Bjorn outside, hear Bjorn outside, Bjorn in the night, Bjorn at the door,
         Bjorn in the yard, his tracks, Bjorn came to the house]
      text: >-
        I neither saw Bjorn in the night nor heard him. It must be the first quiet thing that he has
        ever done.
rounds:
  # Round 1
  - statements:
      - id: gudrun-fight
        gist: I killed him, and not before time
        text: >-
          Before milking, with the meat axe. He said that the porridge was thin. He trod on my foot.
          He wanted killing, and in this house you must do everything yourself.
        claims:
          - {who: gudrun, place: rock, at: "05:00", told: before milking, untrue: lie}
        confrontations:
          - id: gudrun-no-fight
            with: [rock, five, runa-body, bjorn-fight, runa-fight, cormac-fight, ottar-fight,
              pillow]
            reaction: >-
              No, there was no fight, and I never swung anything. The temper is true. He once
              praised another woman's porridge, and I burned his sea chest, and let the Irishman
              take the blame.
            withdraws: [gudrun-fight]
        why: My daughter had just told the judge that she did it. What would your mother have done?
      - id: gudrun-rock
        gist: Go and look at him
        text: >-
          He is still up there. He looks very pleased with himself. I have seen that face come home
          from Ireland with a bell.
        clue: rock

  # Round 2
  - statements:
      - id: gudrun-retract
        gist: Then I did not do it either
        text: >-
          The axe has not left its hook since autumn. The foot was the cow. I sleep in the dairy,
          and I heard nothing. I tidied him, and combed his beard. I was not having him turn up in
          Valhalla like that.
        withdraws: [gudrun-fight]
        claims:
          - {who: gudrun, place: dairy, at: "22:30", until: "07:00", untrue: lie,
             told: all night}
        confrontations:
          - id: gudrun-wakeful
            with: [cormac-cloth, dairy]
            reaction: >-
              Very well, I do not sleep much, with this cough. I lie awake in that dairy half the
              night. I still heard nothing. It is a thick wall, and I was making my own noise.
          - id: gudrun-for-show
            with: [bjorn-farewell, runa-silver, gudrun-farewell]
            reaction: >-
              No, I was never eager to see him off to Valhalla, and I said it to sound a better wife
              than I was. It was a fool's notion, and I did nothing to help it along. But I would
              not have him go anywhere with egg in his beard.
      - id: gudrun-ottar
        gist: The poet was about to lose his dinners
        text: >-
          Ketil told him on Monday that the song was long enough, and that he could leave at the
          thaw. And Ketil had been saying that he wanted the true version sung. That would be about
          four verses.

  # Round 3
  - statements:
      - id: gudrun-last
        gist: I came last, and I combed his beard
        text: >-
          I went up after dawn, when Bjorn had finished shouting. He had boots, he had iron, he had
          a spear, and nobody had thought to comb his beard. So I did that. Then I untied my amber
          and slipped it into his mitten, for the journey. Then I heard what Runa had told you, and
          I came after her.
        claims:
          - {who: gudrun, place: rock, at: "07:30", told: after dawn}
        facts: [gudrun-says-rock]
        confrontations:
          - id: gudrun-not-so
            with: [runa-stitches, layers, cormac-mittens, bjorn-list]
            reaction: >-
              No, nothing could be slipped into that mitten, and I did not do it. He had the amber
              already. I gave it to him earlier, and I did not care to be thought soft. At the rock
              I only combed him, and harder than I needed.
            withdraws: [gudrun-last]
        why: >-
          Everybody else had done something fine for him, and I had a comb. I will not be outdone in
          my own house by a poet.
      - id: gudrun-bell
        gist: That Irishman has a grudge
        text: >-
          Ketil took him from his home, and took the bell from his church, and used it to call the
          pigs. A man might smile for thirty years and still remember that. Leave my daughter alone
          and ask him.
        leads: [bell]
        confrontations:
          - id: gudrun-no-grudge
            with: [bell]
            reaction: >-
              So he came of his own accord, and brought the bell. Then he has no grudge, and I have
              been wary of him for thirty years for nothing. I wanted you looking at somebody who
              was not my daughter.
    secret:
      id: dairy
      topic: The Dairy
      text: >-
        It is not his snoring, though he does. I have a cough, and it kept him awake, and he would
        lie there patting me. I cannot bear being patted. So I blamed the snoring, and I moved. It
        is very cold in there without the old fool.
      keywords: [dairy, washing, snoring, sleep apart, cough, thinner, illness, unwell, coughing,
        are you ill, you sick, your illness]
      loose: [sleep, cold, health, door, ill, sick]

  # Round 4
  - statements:
      - id: gudrun-knew
        gist: Of course I knew. He had washed his neck
        text: >-
          He never said a word to me. He never did, before a voyage. He would be very cheerful at
          supper, and in the morning there would be a ship getting smaller. Thirty summers I stood
          on that beach. One learns the signs.
        facts: [gudrun-knew]

  # Round 5
  - statements:
      - id: gudrun-farewell
        gist: You all meant well
        text: >-
          But the gods are not fooled by a helmet. He has gone to the Quiet Hall, with the ordinary
          people, and he will have to make the best of it. Put his spare socks in. I expect that it
          is damp.
        facts: [gudrun-content]
    secret:
      id: proposal
      topic: Bjorn's Proposal
      text: >-
        Bjorn brought me a gold cup and a dead wolf. Ketil had been to the end of the world, and he
        brought me one amber bead with a fly in it. He said that it had looked lonely, and he had
        thought of me. I have never been so insulted.
      keywords:
        [proposal, propose, choose, chose, courted, why did you marry, suitor, courtship,
        pick Ketil]
      loose: [marry, love, young, ask, wedding]
revelation:
  guilty: true
  text: |-
    **You are guilty.** You will be dead by spring, in a bed, and go to the Quiet Hall. At dawn he was going to leave for Valhalla, for ever, as cheerfully as he left every summer. You could not stand on that shore again.

    You used the pillow, so that he would be there when you came. He woke, and tore the amber from your neck, and you could not open his hand.

    **Do not confess.** You gave him the amber at the rock, last of all. Say so, and say no more.
