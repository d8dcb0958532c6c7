# yaml-language-server: $schema=../../schema/suspect.json
id: runa
name: Runa Ketilsdottir
short: Runa
role: The daughter
emoji: "🐑"
colour: "#4c8a57"
portrait: Ketil's only child, 35. She runs the farm, and says one thing at a time.
character: |-
  Your father had adventures, and you had the sheep. You do not resent it. For the last five years you have cut up his meat and found his mittens, and pretended each time that he could have done it himself.

  He told you that you would marry over his dead body, and you are a patient woman. Your mother is made of iron and has never needed anything. Bjorn is a noise. Ottar eats. About Cormac you have nothing to say, and you say it with a red face.

  **To play her:** plain, slow and practical. State feelings as if they were the weather.
deflections:
  - I will not say.
  - I would rather not answer that.
  - There are sheep to feed. Ask something shorter.
retorts:
  - Both are so. It is not difficult.
  - That is two sheep. It is not a wolf.
  - I do not see it. I have looked.
answers:
  denial: I did not murder him. I have done nothing to Father that I would not do again in daylight.
  victim: >-
    He had adventures. I had the sheep. I was twelve. I cut up his meat for five years, and he told
    me about Ireland. I have never seen Ireland.
  motive: I get the farm. I have been doing the farm since I was twelve. Now I get it.
  suspicion: I do not know. Ottar was awake. He is never awake.
  others:
    bjorn: He is a noise. When he stops, I go and see if he is dead.
    cormac: He is a good worker. He sings to the cows. They give the same amount.
    gudrun: Mother is iron. I have always thought so. She has never said that I did a thing well.
    ottar: He eats. I have worked out that he is eleven sheep so far.
  topics:
    - terms: [spear, weapon, whose spear, own the spear, Bjorn's spear]
      text: It is Bjorn's. It has his name on it, spelled wrong.
    - terms:
        [Valhalla, straw death, die in bed, afterlife, gods, Odin, die fighting,
         believe in Valhalla, warrior's death, his obsession]
      text: >-
        He wanted Valhalla, and I wanted him to have it. He talked of it at meals. It sounds like a
        great deal of washing up.
    - terms:
        [wound, thumb, injury, holes, hurt, bleeding, pricked, needle, pricks, needle pricks,
         sewing, sew, small holes, your hand, finger, cut yourself]
      until: [runa-stitches]
      text: >-
        It is my thumb. There are many small holes. I have said all that I want to about how. It
        will mend.
    - asks: [last-seen]
      terms: [supper, mood, behave, cheerful, last meal, dinner, how did he seem, last evening]
      text: >-
        At supper he was cheerful. He gave things away. I had his knife. I took him to bed. He said
        that I was a good boy.
    - asks: [noticed]
      terms: [footsteps, noises, hear anything]
      text: There were steps in the night. There were a great many. It is usually a quiet farm.
    - terms:
        [cows, law, outlaw, penalty, punishment, fine, fair killing, compensation, how many cows,
         blood money]
      text: A fair killing is six cows. A secret one is everything. I have thought about both.
    - terms:
        [sword, harp string, mail, helmet, boots, tied, whose string, your harp string, armour,
         wearing, chainmail, dress himself, his gear]
      text: The mail is heavy. He had not got into it by himself for years. The string is not ours.
    - terms: [mittens, gloves, who made the mittens, knit, mitts]
      until: [runa-stitches]
      text: I made them. They are good mittens. I make a great many.
    - about: rock
      terms:
        [blood, groove, frozen, body, bleed, stiff, corpse, tracks in the snow, no blood,
         didn't he bleed, drag marks, trail in the snow]
      text: >-
        He is on the rock, in his armour, as he would like. There is a groove, and there is no
        blood. I hoped that you would not notice those.
    - about: pillow
      terms:
        [pillow, feathers, smothered, how did he die, suffocate, cause of death, bitten,
         find the pillow, torn, turned over, touch the pillow, where was the pillow, choked,
         strip the bed, asphyxiated]
      text: >-
        It was on his bed, turned over, torn side down. I found it when I stripped the bed. I plump
        it every night, so my hands have been all over it.
    - after: bjorn-duel
      terms:
        [duel, dawn, secret fight, appointment, planned fight, arranged fight, plan to die,
         know about the duel, meeting on the rock, fight with Bjorn]
      until: [runa-knew]
      text: Father had plans for the morning. He was not good at hiding things. He hummed.
    - after: gudrun-last
      terms: [amber, bead, necklace, pendant, last see the amber, mother's jewellery]
      text: >-
        Mother has always worn it. She wore it at supper. I did not see it in the night. It was
        dark, and I was looking at feet.
    - about: layers
      terms: [list, layers, fist, cord, which layer, his clothing, underneath the mail]
      text: Boots and mittens underneath. Those are mine. I did not put anything in his hand.
    - after: ottar-why
      terms: [Quiet Hall, where women go, ordinary dead, Hel]
      text: It is where I will go. I am told that you can sit down.
    - after: pillow
      terms:
        [move the body, dress him, drag, touch him, carry him, up the hill, haul him, prop him up,
         stage the body, do to the body, do with the body, what did you do to him,
         tamper with the body, who dragged]
      text: >-
        I did a little for him, after he was dead. It was against the cold. I did not take him up
        the hill. I would have used the sledge.
    - after: layers
      terms:
        [amber, his hand, left hand, see the amber, see the bead, shut hand, open his hand, fist,
         amber when you dressed, notice the amber, holding, clenched, clutching, bead already there,
         which hand]
      text: >-
        It was dark, and I did his hands by feel. I put the mittens over them as they were. I saw no
        bead. I saw very little.
    - after: cormac-cloth
      terms:
        [cough, rags, dying, Mother ill, Mother sick, Mother dying, Mother was dying,
         know she was ill, thinner, washing, wrong with Mother, mother's cough, her cough,
         bloody cloths, did she tell you]
      text: >-
        She did not tell me. I should have gone into the dairy. I am bigger than she is.
    - terms: [job, for a living, occupation, chores, duties, your work, run the farm, your role]
      text: Sheep. Then hay. Then sheep.
    - asks: [witness]
      terms: [vouch for you, witness, confirm your story]
      text: Nobody was with me when I went to Father. I did not ask anybody. It was a thing for one.
    - asks: [evening]
      terms: [your movements, your evening, what time]
      until: [runa-first]
      text: Supper. Then I put Father to bed. I was up again in the night. We have no clock.
    - asks: [hiding]
      terms: [holding back, keeping secrets, not telling me]
      text: Some things. They are mine. Ask for one by its name.
    - about: runa-fight
      terms:
        [sheep, disagree, weapon, how did you kill, kill him with, fought, really fight,
         really kill, stab, stab him with, what did you use, hit him with, describe the fight,
         argument, quarrel, which weapon]
      text: >-
        Yes. I killed him. It was about a sheep. I used a weapon. It was a usual one. He fought
        well. I have said that. Please write that part large.
    - about: runa-body
      terms:
        [others confess, everybody confess, five confessions, hen, believe them, would everybody,
         all confess, others lying, false confessions, their wounds, their stories]
      text: >-
        I do not believe any of them. I have seen them all try to catch a hen. They mean it kindly,
        I think. It is making a crowd.
    - terms: [inherit, heir, farm, land, gets the farm, estate, property, what do you gain]
      text: >-
        I am the heir. It is sheep, and a roof. I have had plans for it for some time. He would not
        hear of them.
    - terms: [present, gift, give you, his knife, get anything, keepsake, what did everyone get]
      text: >-
        I had his knife. Cormac had his fish hooks. Ottar had the cheese. It is a good knife. I had
        often asked for it.
    - terms:
        [ill, frail, weak, his health, his heart, strong enough, father healthy, his condition,
         how old was he]
      text: He was eighty, and very thin. I could lift him with one arm. I often did.
    - terms:
        [insult strangers, want to die, wanted to die, death wish, suicide, pick fights, provoke,
         seeking death, rude to people]
      text: >-
        He wanted to be killed properly. He was rude to everybody who passed. I went after them with
        butter.
    - terms: [whale, feud, quarrel with Bjorn, rivalry, why enemies]
      text: The whale was before I was born. If you ask Father, he goes red. Went. Ask Bjorn.
    - terms:
        [parents, their marriage, happy together, Mother love him, Mother and Father,
         happily married, did they argue, love each other]
      text: >-
        They were married fifty-two years. She called him a fool. He passed the salt. I thought that
        it was the usual thing.
    - terms:
        [lock, door, get in, who sleeps, where did he sleep, his bed, unlocked, bolted, break in,
         key, where did Ketil sleep, where does Ketil sleep, where was Ketil sleeping,
         where is his bed]
      text: >-
        He slept alone, by the fire. There is no lock. There is a draught.
    - terms:
        [strangers, outsider, visitors, anyone else, intruder, traveller, other suspects, bandit]
      text: Nobody else is within a day's walk. It is us. I have counted.
    - about: runa-pillow
      terms:
        [why did you confess, say you killed, in his sleep, bring, retract, who turned it, why lie,
         natural death]
      text: >-
        I found it on his bed, turned over, when I stripped it. I do not know who turned it. Until
        then I thought that he had died in his sleep.
    - about: runa-bjorn
      terms:
        [tracks, footprints, stick, go inside, come in, whose tracks, sure it was Bjorn,
         Bjorn enter, footsteps]
      text: >-
        They are Bjorn's tracks. Nobody else has those feet, or a stick. They come to the door and
        go back. Snow does not say if he came in.
    - about: ottar-runa
      terms:
        [over his dead body, forbid, allowed to marry, ban on marrying, permission, let you marry]
      until: [barn]
      text: >-
        Father did say over his dead body. He said it often. I am a patient woman. I did not say
        that I liked it.
    - about: runa-first
      terms:
        [warm, find him, found him, fire, shirt, really dead, already dead, still alive,
         time of death, how long dead, why go in, when did you find, find your father]
      text: >-
        He was dead when I came to see to the fire, and warm. I saw nobody, and I woke nobody. I did
        his boots and mittens. Then came Cormac's step, and I hid.
    - after: runa-first
      terms:
        [step, whose step, loom, hide, hid, who came in, who did you hear, see Cormac, watch Cormac,
         why didn't you come out, why hide from Cormac, show yourself, speak to Cormac]
      text: >-
        It was Cormac's step. I stayed behind the loom. He was crying, and doing up buckles. It did
        not seem the time to come out.
    - after: runa-first
      terms:
        [boots, why mittens, put mittens, dress, dead man, took some time, so long, why boots,
         why dress him, clothe a corpse]
      text: >-
        He was going to have to be found outside. It is winter. So, boots and mittens. I know that
        he was dead. I did it properly anyway.
    - about: runa-mother
      terms:
        [shawl, thinner, washing, cloak, worried, wrong with Mother, losing weight, mother's health,
         locked out, what is she hiding]
      until: [cormac-cloth]
      text: >-
        She is thinner, and she has shut the dairy door on me. I asked once. She told me that my hem
        was down. You ask her.
    - about: runa-feathers
      terms: [beak, verse, how did Ottar know, suspect Ottar, Ottar's poem]
      until: [ottar-feather]
      text: >-
        He sang about feathers before I brought the pillow. I do not know how he knew. I only know
        the order that things come in.
    - after: gudrun-last
      terms: [combed, beard, groomed, who combed, forget the beard]
      text: >-
        I forgot the beard. I had the feet and the hands to think of. Mother always finds the thing
        that I forgot.
    - after: cormac-sledge
      terms: [hair, teasing, joke, make fun, what did he say]
      text: >-
        He did tease me about my hair. He said that it was like a roof. I did not answer. I thought
        that there would be time.
    - about: ottar-first
      terms: [first, found him first, before you, anyone before you, what order, prove it]
      text: >-
        I was the first that I know of. He was warm. Somebody had been before me, but I cannot show
        you that.
    - about: runa-knew
      terms:
        [told you, only one, six hours, stop him, really tell you, really know, confide in you,
         talk him out, what did he promise]
      text: >-
        Father told me about the fight, and said that I was the only one. I told nobody, not even
        Mother. I did not try to stop him. I asked what to do about the roof.
    - after: runa-knew
      terms: [buried, where is the silver, treasure, dig, hoard, hidden silver, hiding place]
      text: It is under a stone. I will not say which. We have a great many stones.
    - about: runa-silver
      terms:
        [workers, whose silver, why pay, sent away, silver, fighters, paid, ford, wages, bribe,
         challengers, mother's money, bags of silver, pay off]
      text: >-
        Mother met six fighters at the ford, with a bag of silver each. I did not ask where she got
        it. She said wages. They did no work, but nor does Ottar.
    - about: runa-eyes
      terms:
        [lost, afraid, blind, eyesight, Bjorn scared, can Bjorn see, Bjorn's motive, forget to lose]
      text: >-
        Bjorn talks to the gatepost. He thinks that it is me. And Father might have forgotten to
        lose. Ask Bjorn how he slept.
    - after: ottar-why
      terms: [kept out, keep him out, deny him Valhalla, out of Valhalla, want him to live]
      text: >-
        I did not want him kept out of anywhere. I would have liked him kept in until spring. It is
        not the same.
    - about: runa-stitches
      terms:
        [sewed, sewn, stitches, slip, inside the mitten, gap, needle, thread, sleeves, really sew,
         when did you sew, how tight, stitched on, room for the bead]
      text: >-
        I sewed them on when I found him. All the way round, twice. They do not come off without a
        knife. That is all that I know about.
    - after: runa-stitches
      terms: [thumb, wound, injury, holes, pricked, hurt your thumb, finger, cut yourself]
      text: It was the needle. It was dark, and I could not see for other reasons also.
    - about: runa-dinners
      terms:
        [stay, warm bed, what will you do, future, your plans, what happens now, look after Mother]
      text: >-
        Ottar may stay. I will have Cormac, in daylight. Mother will come in by the fire, if I have
        to carry her.
    - about: barn
      terms:
        [father know you were married, know you were married, know about the marriage,
         father find out, why keep it secret, secret wedding, how long married, tell your father]
      text: >-
        Six years. We did not tell Father. If he knew, he did not say. I think that the ewe has been
        discreet.
    - terms:
        [protecting, covering for, shielding, cover for, taking the blame, lying for someone,
         take the fall]
      text: I am looking after Father. I have always done that. It does not stop because he has.
    - terms:
        [went to the judge, confessed first, who confessed, order of the confessions, knocked first,
         judge first, went first, first to confess, go to Aud, when did you confess]
      text: >-
        I went to the judge on my own. Mother came after me. By the end there were five of us, and
        one bench.
    - terms:
        [sad, upset, grieving, how do you feel, cry, miss him, sorry he is dead, mourn, tears,
         heartbroken]
      text: I am sad. This is what it looks like. It will be worse at milking.
    - terms:
        [found the body, who found, discovered the body, find the body, first to find,
         came across him, where was he found]
      until: [runa-first]
      text: He was on the rock this morning, for anybody to see. I was not surprised.
    - terms:
        [treat you, kind to you, good to you, cruel, beat you, good master, good father, childhood,
         mistreat, kind of father]
      text: >-
        He was kind. He was no use, but he was kind. He brought me a shield once, when I wanted a
        doll.
    - terms:
        [last to see, see him alive, saw him alive, last person, last seen alive, when was he alive,
         last see your father, last speak to him]
      text: I put him to bed after supper. He was alive then. He was singing.
    - after: pillow
      terms:
        [struggle, fight back, cry out, scream, wake up, bit through, resist, was he awake, scuffle]
      text: He bit through it, so he woke. He was not strong. But he did not like to be interrupted.
    - after: pillow
      terms:
        [his room, his bedroom, go in to him, went in to him, visit him, at his bed, bedside,
         look in on him, check on him]
      until: [runa-first]
      text: >-
        I go in to him every night. Last night also. I will tell it in order, when I am asked in
        order.
    - after: pillow
      terms:
        [scratches on you, marks on you, any scratches, bruises, any marks, other injuries,
         defensive wounds, bite marks]
      text: Only the thumb. You may look at the rest. It is mostly wool.
    - after: bjorn-duel
      terms:
        [tell anyone about the duel, tell anyone about the fight, pass it on, keep the secret,
         who did you tell, blab, let it slip]
      text: I told nobody. I do not tell people things. It saves time.
    - after: ottar-why
      terms:
        [who would want him in the Quiet Hall, who would want him, who wanted him kept out,
         who would deny him, who benefits, keep him from Valhalla]
      text: I do not know who would want that. I have been round us all twice, like counting sheep.
    - after: runa-first
      terms:
        [call for help, call anybody, raise the alarm, wake the others, tell anyone, fetch anyone,
         keep quiet, wake your mother, wake anyone, wake anybody, wake anyone when you found him,
         why didn't you wake, tell anyone when you found him, shout for help]
      text: >-
        I did not call anybody. If they came, he would have died in bed. While it was only me, he
        had not quite.
    - after: runa-knew
      terms:
        [not to tell Mother, tell your mother, keep it from Mother, tell Gudrun,
         tell your mother about the fight, tell Mother, why not tell her, mother not to know,
         warn your mother, not want your mother told, mother told, not want Gudrun to know,
         hide it from your mother]
      text: >-
        I did not tell Mother. He said not to. He did not say why. He never told her when he broke
        things, either.
    - after: runa-first
      asks: [evening]
      terms: [your movements, timeline, your evening]
      text: >-
        Supper. I put Father to bed. In the night I came to see to the fire, and he was dead. Boots,
        mittens, loom. We have no clock.
    - about: runa-no-fight
      terms:
        [no fight, really happened, make it up, go to the rock, go up there, were you at the rock,
         how did he really die, really die, true story, why lie, invent the fight,
         truth about the fight]
      until: [runa-pillow]
      text: >-
        We did not fight. I was not on the rock. The thumb is real. I will come to how he died. I do
        one thing at a time.
    - about: runa-takes-back
      terms:
        [beak, verse, bench, take it back, Ottar's feather, believe Ottar, still suspect Ottar,
         feather on his lip]
      text: >-
        He says that he saw one on Father's lip. That would do it. I have nothing else against him,
        except the eleven sheep.
    - about: runa-not-only
      terms:
        [dug up, count the silver, only one, told everybody, told the others, steal the silver,
         why dig, everyone knew, take the money]
      text: >-
        We all knew about the fight. I dug up the silver, and I counted it, and I put it back. I was
        not going to spend it. I like to know.
    - about: runa-books
      terms:
        [wages, silver, fighters, paid, ford, bribe, column, accounts, bookkeeping, bought off,
         why did she pay, challengers]
      text: >-
        The silver was not wages. It was for going home. I did not ask Mother why. One does not ask
        Mother why.
    - after: runa-stitches
      terms: [mittens, gloves, who made the mittens, knit, mitts]
      text: >-
        I made them, and I put them on him, and I sewed them to his sleeves. They are good mittens.
    - after: runa-knew
      terms:
        [duel, dawn, secret fight, appointment, planned fight, arranged fight, plan to die,
         know about the duel, who told you, meeting on the rock]
      text: I knew about the fight. Father told me. It was to be Bjorn, at dawn. He hummed all week.
    - after: runa-first
      terms:
        [his room, his bedroom, go in to him, went in to him, visit him, at his bed, bedside,
         look in on him, check on him]
      text: >-
        I went in to see to the fire. He was dead, and warm. I did his boots and mittens, and then I
        hid.
    - after: runa-first
      terms:
        [found the body, who found, discovered the body, find the body, first to find, what order,
         where was he found]
      text: >-
        I found him. He was in his bed. Then Cormac found him. Then Ottar. He had never been so much
        in demand.
    - about: ottar-runa
      after: barn
      terms:
        [over his dead body, forbid, allowed to marry, permission, ban on marrying,
         defy your father, marry over his dead body]
      text: >-
        Father said over his dead body. We did not wait for that. We have been married six years.
    - terms:
        [eat at supper, for supper, what was served, who cooked, who was at supper, dinner menu,
         what did you eat, at the table]
      text: >-
        Mutton, ale and cheese. Mother cooked. There was Father, Mother, Cormac, Ottar and me. Bjorn
        is not asked.
    - after: runa-body
      terms:
        [mother was in the dairy, know she was in the dairy, see her in the dairy, check the dairy,
         Gudrun was in the dairy, mother's alibi, vouch for your mother, sure about the dairy]
      text: >-
        Mother sleeps in the dairy. So I said that she was there. I did not go and look. I did not
        look for any of them.
    - terms:
        [father say when, say when you put him to bed, say at bedtime, say to you at bedtime,
         put him to bed, last thing he said, his last words, say good night, tuck him in]
      text: >-
        I put him to bed after supper. He said that I was a good boy. Then he sang. I left during
        the singing.
    - after: runa-first
      terms:
        [pillow on his face, pillow over his face, where was the pillow, notice the pillow,
         look peaceful, lying peacefully, signs of a struggle, how did he look, bed disturbed,
         anything odd, think he died naturally]
      text: >-
        He looked asleep. The pillow was not on his face. It was on the bed, and it looked like a
        pillow. I did not turn it over until today.
    - after: runa-first
      terms:
        [how long were you behind the loom, how long did you hide, see Ottar take,
         Ottar take the body, see Ottar drag, leave the loom, come out of hiding, after Cormac left,
         who moved him]
      text: >-
        I stayed behind the loom until Cormac went out. Then I went and lay down. I did not see
        Father taken. I heard bumping.
    - after: runa-first
      terms:
        [mittens take so long, take so long, what took so long, took some time, why so slow,
         why so long, hard to dress him]
      until: [runa-stitches]
      text: >-
        It was dark, and he did not help. And I wanted it done properly. I will say the rest when I
        can say it.
    - after: runa-knew
      terms:
        [when did he tell you, how long have you known, when did you learn, when did you know,
         find out the plan]
      text: >-
        He told me this week, by the sheep. I do not keep the days. He made me promise, and then he
        hummed.
    - after: runa-stitches
      terms:
        [mother know you sewed, Gudrun know you sewed, who knew you sewed, tell anyone you sewed,
         know about the stitches, knew about the stitches, mention the sewing,
         tell us about the sewing, not say you sewed, sewing before, who else knew,
         anyone see you sew, sewing a secret]
      text: >-
        I told nobody about the sewing until now. It is not a thing to tell. He was a Viking.
    - after: runa-stitches
      terms:
        [stitches intact, still intact, stitches cut, unpicked, stitches undone, mittens off,
         take the mittens off, remove the mittens, sewn them back, seam broken, tampered, cut off,
         thread broken]
      text: >-
        The women had to cut the mittens off. You have their list. My stitches do not come undone.
    - after: gudrun-last
      terms:
        [mother killed him, mother did it, Gudrun killed him, Gudrun did it, mother is lying,
         mother lied, suspect your mother, accuse your mother, could your mother,
         believe your mother, say that about your mother]
      text: I will not say that about any of them. I have told you what I did. You are the judge.
    - after: layers
      terms:
        [frame her, frame your mother, frame Gudrun, plant the amber, put the amber in his hand,
         steal the amber, take the bead, touch the amber, planted the bead]
      text: >-
        I did not put the amber there. I have never had it in my hand. I was not allowed to, even as
        a child.
    - after: ottar-first
      terms:
        [you were first so, smothered him yourself, killed him for the farm, kill him for the farm,
         before you dressed him, kill your father, murder for the inheritance, you smothered him]
      text: >-
        No. He was dead when I came. I had the work of the farm already. I did not want the rest so
        much as that.
    - after: runa-pillow
      terms:
        [go to the rock, go up there, go up the hill, were you at the rock, on the hill,
         climb the hill, up at the rock]
      text: >-
        No. I was not on the rock in the night. I only said so. It is a long way up, for a lie.
    - after: barn
      terms:
        [barn all night, together all night, with Cormac all night, together in the barn,
         with Cormac last night, leave the barn, Cormac with you, Cormac leave, Cormac's alibi,
         vouch for Cormac, when did you leave]
      text: >-
        I was in the barn with Cormac for the first part of the night. Then I went in to see to the
        fire. He stayed. We have no clock.
    - after: runa-no-fight
      terms:
        [things to say, left over, twenty-three years, wanted to say, say to him, never said,
         resent him, regret, unsaid, bitter, grievance]
      text: >-
        That I was twelve, and it was a great many sheep. That he might have taken me to Ireland.
        Some of the things were nice. Those were harder.
    - after: runa-first
      terms:
        [anything in his hands, in his hand, fist, fist closed, hand shut, holding anything,
         clenched, left hand, inside the mitten, clutching, gripping, check his hands]
      until: [layers]
      text: It was dark, and I did his hands by feel. I saw nothing in them. I saw very little.
    - after: gudrun-last
      terms:
        [amber when you put him to bed, amber at bedtime, have the amber when, give him the amber,
         gave him the amber, amber after supper, mother visit him, already have the bead,
         necklace at bedtime, change hands, amber on him]
      text: >-
        Mother had her amber at supper. I put him to bed, and I noticed nothing new about him. I was
        not looking.
    - after: water
      terms:
        [baptising, baptised, baptism, holy water, cup of water, christened, know about Sundays,
         Cormac's ritual]
      text: >-
        Father's hair was often damp on Mondays. I blamed the roof. It did him no harm, and it made
        Cormac happy.
    - after: dairy
      terms:
        [mother's cough, her cough, mother coughing, cough, know about the cough, mother's illness,
         real reason she moved, snoring excuse]
      until: [cormac-cloth]
      text: >-
        A cough. She told me that it was his snoring. I believed it. I have heard his snoring.
    - after: runa-pillow
      terms:
        [when did you find, find your father, find him dead, found him dead,
         when did you know he was dead, discover he was dead, where did you find him,
         what time did you find]
      until: [runa-first]
      text: >-
        In the night, when I went in to him. He was in his bed, and he was dead. We have no clock. I
        will tell the rest in order.
    - after: rock
      terms:
        [drag him, dragged him up, who dragged, carry him up, haul him, move the body,
         who moved him, prop him up]
      until: [pillow]
      text: >-
        I did not drag him anywhere. I would have used the sledge.
    - after: runa-first
      asks: [noticed]
      terms:
        [anyone leaving, see anyone leave, anyone coming out, meet anyone on the way,
         as you came in, pass anyone, anyone near his bed]
      text: >-
        I met nobody on my way in. There was only Father. Later there was a step, and that was
        Cormac.
    - after: runa-first
      terms:
        [which hand was more trouble, more trouble, why trouble, which hand, difficult hand,
         wrong with his hand, what trouble]
      until: [layers]
      text: He did not help. It was dark. I will come to it when I can. I do one thing at a time.
rounds:
  # Round 1
  - statements:
      - id: runa-fight
        gist: I killed him
        text: >-
          In the night, on the rock. We disagreed about a sheep. He fought well. He wounded me here,
          in the thumb, many times. I will pay the cows to myself, as I am the heir.
        claims:
          - {who: runa, place: rock, at: "03:00", told: in the night, untrue: lie}
        confrontations:
          - id: runa-no-fight
            with: [rock, five, bjorn-fight, gudrun-fight, cormac-fight, ottar-fight, pillow]
            reaction: >-
              There was no fight. There was no sheep. I have had things to say to Father for
              twenty-three years, and I did not say those either. Now I have them left over.
            withdraws: [runa-fight]
        why: >-
          It was better than what had happened. I thought that if I said it first, nobody would
          look.
      - id: runa-body
        gist: I have looked at the others' wounds
        text: >-
          They are poor. Cormac cannot kill a hen. Ottar cannot lift one. Mother was in the dairy.
          And Bjorn has been promising to kill Father since the whale, and has never got further
          than the wall.
        leads: [whale]
        confrontations:
          - id: runa-misjudged
            with: [runa-bjorn, ottar-third, runa-dinners, bjorn-duel, rock, bjorn-dead, runa-eyes]
            reaction: >-
              Yes. I said that too strongly, about the hens and the wall. They can all do more than
              I thought. I judged them by how they are at haymaking.

  # Round 2
  - star: true
    statements:
      - id: runa-pillow
        gist: I have brought his pillow
        text: >-
          I did not kill him. I said so because I thought that he had died in his sleep, and he
          would have hated that. I did not know about this. It was turned over, with the torn side
          down.
        withdraws: [runa-fight]
        clue: pillow
      - id: runa-bjorn
        gist: Bjorn was here in the night
        text: >-
          His tracks come to our door and go back. Big, with a stick. He stood a long time by the
          wall of Father's bed. He has not said so.
        claims:
          - {who: bjorn, place: yard, at: "23:00", told: late in the evening}
    secret:
      id: barn
      topic: The Barn
      text: >-
        Cormac. We have been married for six years. He did the words himself, and a ewe was the
        witness. We did not tell Father, because he so enjoyed forbidding it.
      keywords:
        [barn, footprints, married, husband, lover, wedding, in love, sweetheart, boyfriend,
        romance]
      loose: [marry, love, night, meet]

  # Round 3
  - star: true
    statements:
      - id: runa-first
        gist: I found him in his bed, in his shirt
        text: >-
          I went in to see to the fire. He was still warm. I thought, he cannot go outside like
          that. I put on his boots and his mittens. It took some time. Then I heard a step, and I
          hid behind the loom.
        claims:
          - {who: runa, place: bedroom, at: "01:00", until: "01:30", told: while he was still warm}
        facts: [runa-first]
      - id: runa-mother
        gist: Mother should be indoors
        text: >-
          She has been up that hill with no cloak, only a shawl wound up to her ears, and she is
          thinner than she was. She will not let me in the dairy. She does her own washing now. I do
          not know why I am telling you this.
        leads: [dairy]
      - id: runa-feathers
        gist: Ottar knew about the feathers
        text: >-
          His verse had feathers in the beak. He sang it before I brought the pillow. Nobody had
          looked in Father's mouth then. I am not quick, but I get there.
        confrontations:
          - id: runa-takes-back
            with: [ottar-feather]
            reaction: >-
              So there was a feather for him to see. Then I take it back. I do not like to. I had
              been looking forward to it being him. I had plans for that bench.
            withdraws: [runa-feathers]
        why: It seemed to add up. I am better with sheep.

  # Round 4
  - statements:
      - id: runa-knew
        gist: He told me. He said that I was the only one
        text: >-
          He showed me where the silver is buried. He said that the farm would be mine by sunrise,
          and that I was not to tell Mother. I had nothing to gain by six hours. I would have liked
          the six hours.
        facts: [runa-knew]
        confrontations:
          - id: runa-not-only
            with: [cormac-knew, ottar-knew, bjorn-duel, gudrun-knew, ottar-why]
            reaction: >-
              So I was not the only one who knew. I thought that I had one thing. I dug up the
              silver yesterday, before he was dead, to count it. It is less than he said.
      - id: runa-silver
        gist: Mother did her best for him
        text: >-
          Six fighters have come to this valley in three years, because Father sent them insults.
          Mother met each one at the ford with a bag of silver. Their wages, she said. None of them
          came any further. It is hard to get good workers.
        confrontations:
          - id: runa-books
            with: [bjorn-farewell]
            reaction: >-
              A bag each, for going away. Then it was not wages, and she was not helping him. I had
              that wrong. I wrote it down as Mother told it to me, and the column came out.
            withdraws: [runa-silver]
        why: >-
          It was tidier to think so. I do not like a thing in the accounts that I cannot explain.
      - id: runa-eyes
        gist: Bjorn might have lost
        text: >-
          He fought a dead man and broke his toe. Father meant to let him win, but Father forgot
          things. If I were Bjorn, I would have been afraid. I do not think that he can see his own
          spear. I do not know what Father meant to say to him.
        leads: [eyes, words]

  # Round 5
  - star: true
    statements:
      - id: runa-stitches
        gist: He always lost his mittens
        text: >-
          Every winter. I have been thinking about that all day, and I would like to stop. Last
          night I sewed them to his sleeves, as one does for a child. All the way round, small
          stitches, twice. That is what happened to my thumb. It was dark, and his left hand would
          not open. But he will not lose them.
        facts: [sewn]
      - id: runa-dinners
        gist: Ottar may stay
        text: >-
          He pulled Father up a hill. I did not think that he could pull a carrot. He may go on
          eating here, and I will not ask where the rest of the food goes. I will have Cormac.
          Mother will have the warm bed.
        leads: [dinners]
revelation:
  guilty: false
  text: |-
    **You are innocent.** You found him dead in his bed, and you dressed him for the cold.

    You know your own stitches. Nothing went into those mittens after you, not so much as a flea. You have understood what that means, and you wish that you had not.
