# yaml-language-server: $schema=../../schema/suspect.json
id: cormac
name: Cormac
short: Cormac
role: The servant
emoji: "☘️"
colour: "#3a8fa3"
portrait: >-
  Ketil stole him from an Irish monastery as a boy, 40. He was freed long ago, and keeps forgetting
  to leave.
character: |-
  You are the only Christian for two hundred miles, and you try not to go on about it. Ketil carried you off under one arm, then taught you to fish and sat up with you when you had the fever. It has been confusing.

  You do not believe in Valhalla. But he did, and last night you found that this mattered more, and you are worried about what God will say. You would walk into the sea for Runa. Gudrun terrifies you. Bjorn and Ottar are in your prayers, near the end.

  **To play him:** gentle and talkative. You are a very bad liar, and apologise upwards.
deflections:
  - Ah, now, I'd sooner not, God forgive me.
  - I'll keep that for confession, if a priest ever comes.
  - Would you not ask one of the others?
retorts:
  - Ah, now, I think those two agree, God bless them.
  - I'd love to help you, but there's nothing in it.
  - I've plenty to confess, and you've missed it all.
answers:
  denial: Murder? Ah, no. No. I've sins enough, and I know them all by name, and that's not one.
  victim: >-
    He carried me off under one arm, and then he sat up with me through the fever. It's been
    confusing. He never once got my name right.
  motive: >-
    Well, I was a slave in this house, and people will remember that. I remember it myself, on wet
    days.
  suspicion: I did think of Bjorn. It's uncharitable, but he's the only one who ever promised.
  others:
    bjorn: He's in my prayers. Near the end, when I'm nearly asleep.
    gudrun: A fine woman. I go round by the midden, so as not to meet her.
    ottar: >-
      He calls me a fellow man of letters, and he can't read one. I do the poor creature's chores,
      and I keep a count.
    runa: Runa? She's a grand hand with a sheep. You'd go a long way to see better.
  topics:
    - terms: [spear, weapon, whose spear, stabbed, Bjorn's spear]
      until: [cormac-second]
      text: That's Bjorn's. It wasn't in him when I, that's to say, it's Bjorn's.
    - terms:
        [Valhalla, straw death, die in bed, afterlife, gods, Odin, die fighting,
         believe in Valhalla, pagan, warrior's death]
      text: >-
        There's no such place, God forgive me. But he'd set his heart on it, and it seemed hard that
        he should miss it.
    - terms: [wound, black eye, injury, eye, hit you, punch, bruise, who hit you, shiner, swollen]
      until: [cormac-second]
      text: >-
        He gave me that himself, though he meant no harm by it. It's the one true thing that I'll
        swear to.
    - asks: [last-seen]
      terms: [supper, mood, behave, cheerful, last meal, dinner, how did he seem, last evening]
      text: At supper, and never happier. He gave me his fish hooks. I should have known by that.
    - asks: [noticed]
      terms: [noises, creaking, hear anything]
      until: [cormac-second]
      text: There was a deal of creaking in the night. I took it for the frost, or my conscience.
    - terms:
        [cows, law, outlaw, penalty, punishment, fine, fair killing, compensation, afford,
         blood money]
      text: I haven't a cow. I was hoping that I might work it off.
    - terms:
        [sword, harp string, mail, helmet, boots, armour, tied, whose string, your harp string,
         chainmail, his gear, iron shirt]
      until: [cormac-second]
      text: >-
        It's a terrible weight, that mail. Or so I'd imagine. The string's nothing to do with me.
    - terms: [mittens, gloves, mitts, wearing mittens, notice the mittens]
      text: He'd them on, the creature. He always felt the cold in his hands.
    - about: rock
      terms:
        [blood, groove, frozen, body, bleed, stiff, corpse, tracks in the snow, no blood,
         didn't he bleed, see the body, drag marks, made the groove]
      text: >-
        The groove's none of my making, and I'd sooner not guess at it. He looks well up there, does
        he not? But no blood. I never thought of blood. You can't think of everything.
    - about: pillow
      terms:
        [pillow, feathers, smothered, how did he die, suffocate, cause of death, bitten, choked,
         asphyxiated, notice the pillow, know he fought, he fought it, pillow on his face]
      text: >-
        I saw nothing on his face, and I never looked at the pillow. I thought that it was his
        heart. Now Runa shows it bitten through, so he fought it, the poor man.
    - after: bjorn-duel
      terms:
        [duel, dawn, secret fight, appointment, planned fight, arranged fight, plan to die,
         sworn to secrecy, know about the duel, meeting on the rock]
      until: [cormac-knew]
      text: I may have had some notion of it. I was sworn, you see, and I'm no good at being sworn.
    - after: gudrun-last
      terms: [amber, bead, necklace, pendant, last see the amber, Gudrun's jewellery]
      text: She had it on at supper, for he was teasing her about it. I never saw it after.
    - about: layers
      terms: [list, layers, fist, cord, his clothing, which layer, bare hands]
      text: >-
        The mail's my work, and the helmet. I never saw his bare hands at all, nor what was in them.
    - after: ottar-why
      terms: [Quiet Hall, ordinary dead, other afterlife, Hel]
      text: It sounds very like the monastery. I'd not wish it on him.
    - after: pillow
      terms:
        [move the body, dress him, drag, touch him, carry him, up the hill, haul him, prop him up,
         stage the body]
      text: >-
        I did my share for him, indoors. It wasn't I that took him up the hill, though I'd meant to.
    - after: runa-silver
      terms:
        [silver, fighters, paid, ford, champions, wages, bribe, challengers, turn back, bought off]
      text: >-
        I saw them come as far as the ford, great big men. I thought that it was my prayers turned
        them back.
    - terms: [job, for a living, occupation, chores, duties, your work, your role, your tasks]
      text: Whatever's wanted. I was freed years ago, but nobody's told the cows.
    - asks: [witness]
      terms: [vouch for you, witness, confirm your story]
      until: [cormac-second]
      text: >-
        There's a piece of that night I can bring nobody to speak for, God help me. And it's the
        piece you'd want.
    - asks: [evening]
      terms: [during the night, in the night, all night, your movements, after supper, your evening]
      until: [cormac-second]
      text: >-
        I saw to the beasts after supper, and I lay down in the barn. I didn't stay there the whole
        night, God forgive me, nor sleep much of it.
    - asks: [hiding]
      terms: [holding back, keeping secrets, not telling me]
      text: Ah, several things, and badly. Name one, and I'll likely go red.
    - about: cormac-fight
      terms:
        [rage, roaring, sword in hand, write that down, how did you kill, weapon, really fight,
         really kill, what weapon, kill him with, hit him with, did you use, why does it matter,
         had his sword, where did the fight, where did you fight, where did you kill,
         describe the fight, why so angry, lose your temper]
      text: >-
        On the rock, in a great rage. What I hit him with, I forget. But I killed him, and he'd his
        sword in his hand. They don't let you into Valhalla without.
    - about: cormac-supper
      terms:
        [helpings, dog, kissed, happy, fighting somebody, why so cheerful, good spirits,
         expect a fight]
      text: >-
        He was shining, the creature. Three helpings, and the dog kissed on the nose. He was only
        ever that happy before trouble.
    - about: runa-body
      terms: [hen, cannot kill, chicken, too gentle, capable of killing, squeamish]
      until: [cormac-no-fight, cormac-retract]
      text: >-
        It's true about the hen. She looked at me. But a man might be different, might he not? If
        he'd his eyes shut?
    - after: cormac-supper
      terms:
        [present, gift, give you, fish hooks, Gudrun get, everyone get, why presents,
         giving things away, what did Runa get, keepsake]
      text: >-
        He was giving things away like a man going on a journey. I'd his fish hooks, Runa his knife,
        Ottar the cheese. Herself got asked for the salt.
    - terms:
        [slave, freed, free man, leave, go back, go home, stay, servant, back to Ireland,
         return to Ireland, never go back, thrall, why still here, your freedom,
         when were you freed]
      until: [bell]
      text: >-
        I was a slave, and he freed me twenty years ago. I've been meaning to go home. But there's
        always lambing, or something.
    - terms:
        [Christian, religion, God, faith, priest, monk, sin, your beliefs, Jesus, church, religious]
      text: >-
        I'm the only Christian for two hundred miles, and I try not to go on about it. It's lonely
        at Easter.
    - terms:
        [others confess, everybody confess, five confessions, other four, would everybody,
         all confess, four others, false confessions, surprised they confessed, claim the killing]
      text: >-
        I was never so put out. I'd been practising all the way to the judge's door, and there was a
        queue.
    - terms: [ill, frail, weak, his health, his heart, Ketil healthy, his condition, Ketil sick]
      text: >-
        He was frail, the creature. There was no more on him than on a hurdle. But he'd a grand
        appetite.
    - terms:
        [insult strangers, want to die, wanted to die, death wish, suicide, pick fights,
         seeking death, provoke, rude to people]
      text: >-
        He was mad to be killed, poor man. He'd ask me for rude things to say to people, and I'd
        give him bits of Latin.
    - terms: [whale, feud, quarrel with Bjorn, rivalry, why enemies]
      text: >-
        I've heard it was a whale. They both go quiet when you ask how it ended. Try Bjorn, from a
        distance.
    - terms:
        [lock, door, get in, where did he sleep, his bed, unlocked, bolted, break in, key,
         where did Ketil sleep, where does Ketil sleep, where was Ketil sleeping, where is his bed]
      text: >-
        There's no lock. He slept by the fire, where any of us might pass. Who'd he be locking out,
        the sheep?
    - terms:
        [their marriage, Gudrun love him, Gudrun and Ketil, happily married, did they argue,
         husband and wife, nagging]
      text: >-
        She'd scold and he'd beam. It was like living by a waterfall. You'd only notice if it
        stopped.
    - about: cormac-retract
      terms:
        [helped him along, help, touch, afterwards, already dead, dead already, really dead,
         sure he was dead, what did you do, tamper, helped him how]
      until: [cormac-second]
      text: >-
        He was dead when I came, I swear it. I only made him look more like a man who'd been
        fighting. I'll tell it all, when I've the courage.
    - about: cormac-bjorn
      terms:
        [oath, curse, fair, warm drink, mean it, Bjorn threaten, Bjorn swear, what did Bjorn say]
      text: >-
        "May you die in your bed," he said, before the whole fair. I couldn't say if he meant it.
        But it's come true, all but the drink.
    - after: ottar-runa
      terms:
        [toes, footprints, barn, in love, Runa and you, marry Runa, affair, lovers, meet Runa,
         romance]
      until: [barn]
      text: >-
        Many people turn their toes in. It's a great barn for a walk. You'd have to ask Runa, for
        I've promised to say nothing.
    - after: barn
      terms:
        [barn, married, wife, wedding, in love, marry Runa, how long married, secret marriage,
         husband, ceremony]
      text: >-
        Six years married, and we never told himself. I did the words myself. I'm not sure that it
        counts, so I do them again at Easter.
    - about: cormac-second
      terms:
        [boots on, put him in, elbow, find him, found him, mail, helmet, armour, really dead,
         boots already on, mittens already on, chainmail, dress him, how was he dressed]
      text: >-
        He was in the bed, booted and mittened, and gone. I took nothing off him. I got the mail on
        over it all, and the helmet. It was like dressing a gate.
    - after: cormac-second
      terms:
        [loom, see Runa, Runa hiding, who put the boots, know Runa was there, being watched,
         notice Runa]
      text: >-
        I never knew that she was behind the loom. I thought he'd put the boots on himself. And the
        things that I said to him, out loud!
    - about: cormac-sledge
      terms:
        [sledge, empty bed, gone, Resurrection, vanished, look for the body, look for him,
         search for him, follow the groove, sled, body missing, disappeared, how long away,
         pass Ottar, see Ottar, meet Ottar]
      text: >-
        The sledge was to take him up to the rock. I met nobody, going or coming, and the bed was
        empty. You don't go searching after a miracle, so I knelt. And it was Ottar.
    - after: ottar-first
      terms: [first, before you, after Runa, what order, second, Runa before you]
      text: >-
        I came second, it seems. The boots were on already. But don't be thinking that of Runa.
        Think it of me, if you must.
    - about: gudrun-bell
      terms: [resent him, revenge, hold a grudge]
      text: >-
        For thirty years she's thought I'd a grudge, and I let her. It's the only respect I ever
        got.
    - about: cormac-knew
      terms:
        [sharpen, swear, told you, after breakfast, stop him, only you, really tell you,
         really know, permission to marry, what did he promise, confide in you]
      text: >-
        He did. He told me about the fight, and had me swear. I could marry after breakfast, he
        said. I never dreaded a meal so much, or wanted one.
    - about: cormac-heaven
      terms:
        [heaven, our side, keep him out, kept out, convert, soul, out of Valhalla, why dress him,
         why help him, want him saved]
      text: >-
        I wanted him in heaven, I did. But it's no good getting a man there sulking. So I dressed
        him for the other place.
    - after: ottar-why
      terms: [or a Christian, Ottar accuses you, religious motive, Ottar suspects you]
      text: >-
        "Or a Christian," he says, and me doing his chores. I see how it looks. I'd suspect me
        myself.
    - about: cormac-cloth
      terms:
        [rags, cough, dying, how long, ill, sick, brother, spring, blood, bloody cloths,
         will she die, find the rags, consumption]
      text: >-
        They were under the snow, behind the dairy. If it's what my brother had, she'll not see the
        lambs. I wish I'd looked somewhere else.
    - about: cormac-mittens
      terms: [shifted, come off, sleeves, sewn, stitches, stay on, budge, mittens loose, slip off]
      text: >-
        They never budged, and I was hauling like a man landing a net. I put it down to good
        knitting.
    - after: runa-dinners
      terms: [have Cormac, what will you do, future, Runa chose you, in the open, your plans]
      text: >-
        "I will have Cormac." In front of everybody! It's the longest love speech that she ever
        made.
    - terms: [grave, bury, funeral, burial, last rites, dig]
      text: >-
        I'm to dig it, and the ground like iron. I'll say a few words over him, when nobody's
        listening.
    - about: water
      terms:
        [Ketil know, he know, he mind, wake, know you baptised, know about the baptism,
         missed a bit, catch you, was he aware]
      text: >-
        He knew, for he told me I'd missed a bit. Nine years of Sundays, and he never let on till
        last week.
    - about: bell
      terms: [stowaway, run away, kidnapped]
      text: >-
        I stowed away, and he took the credit. It suited us both. I've never been homesick a day.
    - terms:
        [protecting, covering for, shielding, cover for, taking the blame, lying for Runa,
         take the fall]
      text: Ah, I couldn't cover a loaf. It all shows in my ears.
    - terms:
        [went to the judge, confessed first, who confessed, order of the confessions, knocked first,
         first to confess, go to Aud, when did you confess]
      text: >-
        I couldn't tell you the order. I'd my eyes shut, praying, and when I opened them we were
        five.
    - terms:
        [sad, upset, grieving, how do you feel, cry, miss him, sorry he is dead, mourn, tears,
         heartbroken]
      text: I've cried into the porridge twice. I keep turning round to tell him about it.
    - terms:
        [found the body, who found, discovered the body, find the body, first to find,
         came across him, where was he found]
      until: [cormac-second]
      text: I saw him dead before most, God rest him. He was on the rock by daylight, anyway.
    - terms:
        [treat you, kind to you, good to you, cruel, beat you, good master, good father, mistreat,
         nice to you, bully you]
      text: >-
        He was good to me. He taught me to fish, and he sat up when I'd the fever. It makes a grudge
        very hard to keep.
    - terms:
        [last to see, see him alive, saw him alive, last person, last seen alive, put him to bed,
         last hear him, when was he alive]
      text: Runa put him to bed, as she does. I heard him singing as I went out to the beasts.
    - after: pillow
      terms:
        [struggle, fight back, cry out, scream, wake up, bit through, resist, scuffle,
         hear him shout]
      text: I heard no cry, God forgive me. He fought it, the poor man, and none of us came.
    - after: pillow
      terms:
        [his room, his bedroom, go in to him, went in to him, visit him, at his bed, bedside,
         look in on him, check on him]
      text: I was in at his bed, I'll not deny it. I'm often in. It's a habit I have.
    - after: pillow
      terms:
        [scratches on you, marks on you, any scratches, bruises, any marks, other injuries,
         defensive wounds, bite marks]
      text: Only the eye, and it's a beauty.
    - after: gudrun-last
      terms:
        [see anything in his hand, anything in his hand, holding anything, left hand, clutching,
         gripping, check his hands]
      text: I never saw his hands. He'd the mittens on before I came, and I left them on.
    - after: bjorn-duel
      terms:
        [tell anyone about the duel, tell anyone about the fight, pass it on, keep the secret,
         who did you tell, blab, tell Gudrun]
      text: I told nobody but God, and He's very close.
    - after: ottar-why
      terms:
        [who would want him in the Quiet Hall, who would want him, who wanted him kept out,
         who would deny him, who benefits, keep him from Valhalla]
      text: I can think of one who'd a reason, and it's myself. I wish I could think of another.
    - after: cormac-retract
      terms:
        [warm, cold, stiff, how long dead, time of death, rigor, when did he die,
         what time did you find, when did you find]
      text: >-
        It was deep in the night, and we've no clock. He'd not been gone long. He still bent,
        anyway, though not where you'd want him to.
    - after: ottar-retract
      terms: [poison, drug, in the cup, potion, toxic]
      until: [water]
      text: >-
        It was only water, from the stream! Ask me about the water and I'll tell you, God help me.
    - after: cormac-second
      asks: [witness]
      terms: [anyone else there, were you alone, anyone in the room]
      text: >-
        I thought I'd the room to myself, when I was dressing him. I'm told now that Runa was behind
        the loom. I hope she stopped her ears.
    - after: cormac-second
      asks: [evening]
      terms: [during the night, all night, your movements, timeline, after supper]
      text: >-
        The barn, after supper. Deep in the night I went in and found him dead, and put the mail on
        him. Then I went for the sledge, and lost him.
    - about: cormac-no-fight
      terms:
        [no fight, rage, really happened, make it up, boots, go to the rock, go up there,
         were you at the rock, why lie, invent the fight, truth about the fight, how did he die,
         how did he really die, how did Ketil die, what killed him, cause of death, nobody fought,
         already dead, die in his sleep]
      until: [cormac-retract]
      text: >-
        We never fought, and I was in no rage. As to how he died, don't make me say it. The eye's
        real, and I'll tell you of that when I've my breath back.
    - about: cormac-handled
      terms:
        [hands on him, at night, how often, touch, no business, bedside, night visits,
         ever hurt him]
      text: >-
        I've been at his bed by night, before and since he died. I never hurt him, that I know of.
        It was all meant for his good.
    - about: cormac-not-only
      terms:
        [sharpen, pretended, swear, only you, told the others, duel, appointment, blunt,
         everyone knew, sword dull, sabotage]
      text: >-
        We all knew of the fight, it seems. And no, I never put an edge on that sword. He was to
        lose anyway, and it's a long job. I sat in the shed and made the noise.
    - about: cormac-front-door
      terms:
        [front door, back door, his leave, permission, his blessing, resent, bitter, accepted,
         part of the family, nothing to gain]
      text: >-
        I'd little to gain by the morning, it's true. I only wanted to hear him say it. I was sore
        about that, and I'm sorry now.
    - about: cormac-prayed
      terms:
        [prayed, go quietly, our side, heaven, keep him out, kept out, out of Valhalla,
         wish him dead, prayers answered, feel guilty]
      text: >-
        I prayed for it, and that's all I did. When it came I couldn't bear it for him. I'm a poor
        sort of missionary.
    - after: cormac-second
      terms: [spear, weapon, whose spear, stabbed, spear already in]
      text: >-
        That's Bjorn's. There was no spear in him when I dressed him, or I'd never have got the mail
        on.
    - after: cormac-second
      terms: [wound, black eye, injury, eye, hit you, punch, bruise, who hit you, shiner, swollen]
      text: >-
        The eye was his elbow, and he dead at the time. I was getting him into the mail. It's the
        only blow he ever gave me.
    - after: cormac-second
      asks: [noticed]
      terms: [see anyone, notice anyone, hear anything]
      text: >-
        I saw nobody but himself, in the bed with his boots on. There was a deal of creaking, and
        some of it was me.
    - after: cormac-second
      terms:
        [sword, harp string, mail, helmet, boots, armour, tied, whose string, your harp string,
         chainmail, iron shirt, who armed him]
      text: >-
        I put the mail on him, and the helmet, and it's a terrible weight. The boots were on
        already. The string's nothing to do with me.
    - after: cormac-second
      terms:
        [found the body, who found, discovered the body, find the body, first to find,
         came across him, where was he found]
      text: >-
        I found him in his bed, and thought I was the first. It seems that he was found all night
        long, the creature.
    - after: cormac-knew
      terms:
        [duel, dawn, secret fight, appointment, planned fight, arranged fight, plan to die,
         know about the duel, who told you, meeting on the rock]
      text: >-
        I knew of the fight. He told me himself, and swore me to it. It was to be Bjorn, at dawn.
    - after: bell
      terms:
        [slave, freed, free man, leave, go back, go home, stay, servant, back to Ireland,
         return to Ireland, never go back, thrall, homesick, why still here, your freedom]
      text: >-
        He freed me twenty years ago, and I'll never go back. It was I that ran away from the monks.
        They'll be wanting their bell.
    - after: bell
      asks: [victim]
      terms: [stowaway, kept your secret, how did you meet]
      text: >-
        He found me in his boat, and never told a soul, and sat up with me through the fever. He
        never once got my name right.
    - after: cormac-heaven
      asks: [motive]
      terms: [your motive, reason to kill, want him dead]
      text: >-
        I wanted him for heaven, and a man who dies in bed is nearer to it. There's my motive, God
        forgive me, and I handed it to you.
    - about: runa-body
      after: cormac-retract
      terms: [hen, cannot kill, chicken, too gentle, squeamish]
      text: It's true about the hen. She looked at me. She's nine now.
    - about: cormac-retract
      after: cormac-second
      terms:
        [helped him along, help, touch, afterwards, already dead, dead already, what did you do,
         tamper, helped him how]
      text: >-
        He was dead when I came, I swear it. I put him in his mail and his helmet, and that's all
        the helping I did.
    - after: water
      terms: [poison, drug, in the cup, potion, toxic]
      text: >-
        It was no poison, only water from the stream, with a blessing on it. The worst he'd get from
        it is heaven.
    - terms:
        [eat at supper, for supper, what was served, who cooked, who was at supper, dinner menu,
         what did you eat, at the table]
      text: >-
        Mutton, ale and cheese, and herself cooked it. The whole house was there, five of us and the
        dog. Not Bjorn.
    - terms:
        [what time did he go to bed, when did he go to bed, bedtime, turn in, retire, go to sleep]
      text: >-
        Straight after supper, and Runa took him. We've no clock. It was long dark, but it's dark
        from dinner time.
    - terms:
        [where do you sleep, where did you sleep, where were you sleeping, your bed, sleeping place,
         sleep in the house]
      text: >-
        Out in the barn, with the beasts. It's warmer than the house, and the talk is gentler.
    - after: barn
      terms:
        [Runa with you, with Runa last night, together last night, together in the barn,
         Runa leave the barn, when did Runa leave, vouch for Runa, Runa's alibi]
      text: >-
        She was with me the first part of the night, and then she went in to the fire. I slept some.
        I couldn't swear to every minute, for either of us.
    - after: cormac-sledge
      terms:
        [Ketil say about, say about the amber, Gudrun's amber at supper, amber at supper,
         still have the amber, left the table, wearing the amber, teasing, joke about the amber,
         necklace at supper, tease Gudrun]
      text: >-
        He was only teasing her about it, as he teased Runa about her hair. She had it on at the
        table. I went out to the beasts after.
    - after: cormac-second
      terms:
        [why did you go to his bed, why did you go in, why were you there, what brought you,
         why did you come in, why visit him, check on him, go to pray]
      text: >-
        I look in on him at night. It's a habit I have. I'd the notion of a last small prayer, while
        he couldn't object.
    - after: cormac-knew
      terms:
        [when did he tell you, how long have you known, when did you learn, when did you know,
         find out the plan]
      text: >-
        This week, when he gave me the sword to sharpen. I've not had an easy hour since.
    - after: cormac-mittens
      terms:
        [pushed into those mittens, pushed into the mitten, slipped into the mitten,
         put in the mitten, room in the mitten, mittens tight, fit inside the mitten,
         slide the bead, mitten opening, put anything in the mittens]
      text: I only know that those mittens stayed on. Runa made them, you'd want to ask her.
    - after: cormac-heaven
      terms:
        [save his soul, smothered him to save, killed him to save, get him into heaven,
         kill him to keep him out, killed him to keep, kill for religion, for his soul,
         religious killing]
      text: >-
        I did not. I'd have liked his soul, but not that way. You can't come before God with
        feathers on your sleeves.
    - after: cormac-fight
      terms:
        [go to the rock, go up there, go up the hill, were you at the rock, on the hill,
         climb the hill, up at the rock]
      until: [cormac-no-fight, cormac-retract]
      text: >-
        I was on the rock, I was. In my rage. It's a fine view, I'm told.
    - after: cormac-retract
      terms:
        [go to the rock, go up there, go up the hill, were you at the rock, on the hill,
         climb the hill, up at the rock]
      text: >-
        I was never up at the rock in the night, God forgive me. I'd only meant to be.
    - after: pillow
      terms:
        [touch the pillow, hold the pillow, use the pillow, smother him, move the pillow,
         turn the pillow]
      text: >-
        I did not. I never gave the pillow a thought. It was the other end of him that had me
        beaten.
    - after: cormac-no-fight
      terms:
        [had his sword, sword in hand, sword in his hand, sword matter, write that down,
         sword important, why the sword, insist, why armed]
      text: >-
        It's the rule of Valhalla: you must go down fighting, sword in hand. I don't hold with it,
        but he did, and I wanted it written.
    - after: cormac-retract
      terms:
        [lying peacefully, look peaceful, how did he look, how was he lying, signs of a struggle,
         look asleep, anything odd about him, think it was natural, why his heart, marks on him]
      text: >-
        He was lying quiet in his bed, and I saw no mark on him. That's why I thought it was his
        heart. It was dark, and I was crying.
    - after: gudrun-no-fight
      terms: [sea chest, burned, blamed you, take the blame, fire, framed you, penance]
      text: >-
        That was herself? And I did a month's penance for that chest. I thought I must have done it
        in my sleep.
    - after: dairy
      terms:
        [coughing, her cough, Gudrun ill, Gudrun sick, Gudrun unwell, hear her cough,
         Gudrun's health]
      until: [cormac-cloth]
      text: >-
        I'd not be near enough to hear, out in the barn. A cough, and her in that cold dairy. I
        don't like it at all.
    - after: eyes
      terms:
        [Bjorn was blind, Bjorn is blind, blind, his eyesight, Bjorn can't see, Bjorn's eyes,
         Bjorn's sight]
      text: >-
        Blind, the creature! And I thought he was looking past me on purpose. I'll move him up in my
        prayers.
    - after: rock
      terms:
        [drag him, dragged him up, who dragged, carry him up, haul him, move the body,
         who moved him, prop him up]
      until: [pillow]
      text: >-
        It wasn't I that dragged him, and that's the truth, for a change. I'd never have been so
        rough with the creature.
    - after: cormac-retract
      terms:
        [wake Gudrun, wake anyone, wake the others, why didn't you wake, call for help,
         raise the alarm, tell anyone he was dead, fetch anyone]
      text: >-
        I woke nobody, God forgive me. They'd have seen him dead in his bed, and then it would have
        been true.
rounds:
  # Round 1
  - statements:
      - id: cormac-fight
        gist: It was I, God forgive me
        text: >-
          In a great rage, for my stolen childhood. It came on me suddenly, after thirty years. He
          gave me this black eye, and he died roaring, sword in hand. Would you be sure to write
          that down? Sword in hand.
        claims:
          - {who: cormac, place: rock, at: "04:00", told: in the night, untrue: lie}
        confrontations:
          - id: cormac-no-fight
            with: [rock, five, runa-body, bjorn-fight, runa-fight, gudrun-fight, ottar-fight,
              pillow, bell]
            reaction: >-
              There was no fight, God forgive me, and no roaring. And I thought the rage was coming
              along so well. I'd only to think of thirty years of other people's boots, and it came
              by itself.
            withdraws: [cormac-fight]
        why: >-
          I wanted it written down a certain way. And nobody writes down what a servant says, unless
          he's killed somebody.
      - id: cormac-supper
        gist: He was so happy at supper
        text: >-
          He had three helpings, and handed out presents. He kissed the dog. He even went out
          and shouted good night at Bjorn. I thought, there's a man who'll be fighting somebody
          soon.

  # Round 2
  - statements:
      - id: cormac-retract
        gist: I never touched him. Well, I did
        text: >-
          But he was dead already! I only helped him along a bit, afterwards. I thought it was his
          heart. Oh, the poor man. And I'd thank nobody to mention what I was doing with the water
          on Sunday.
        withdraws: [cormac-fight]
        leads: [water]
        confrontations:
          - id: cormac-handled
            with: [ottar-retract, water, cormac-second, cormac-heaven, cormac-mittens]
            reaction: >-
              Ah, "never touched him" was too strong altogether. I've had my hands on that man
              oftener than he liked, and at hours when I'd no business there. I'd go red, only I've
              been red since breakfast.
      - id: cormac-bjorn
        gist: Bjorn swore a terrible oath
        text: >-
          At the autumn fair, before everyone. He said, "May you die in your bed, Ketil, with a warm
          drink!" People covered the children's ears. It's the worst thing that I ever heard one man
          say to another.
    secret:
      id: water
      topic: The Cup of Water
      text: >-
        I baptised him. In his sleep, just in case. I've done it every Sunday for nine years, for
        I'm not sure that it takes if they're snoring. Last week he opened one eye and said, "You
        missed a bit."
      keywords:
        [water, cup, Sunday, baptise, baptism, christen, muttering, baptize, holy water, blessing]
      loose: [pray, bed, wet, drink]

  # Round 3
  - statements:
      - id: cormac-second
        gist: He was in bed with his boots on
        text: >-
          And his mittens. I thought, he felt it coming, and he tried to get up and meet it, and he
          got no further. It broke my heart. So I put him in his mail and his helmet. His elbow
          caught me in the eye. Then I went for the sledge.
        claims:
          - {who: cormac, place: bedroom, at: "01:30", until: "02:00",
             told: after the boots were on}
        facts: [cormac-second]
      - id: cormac-sledge
        gist: When I came back, he'd gone
        text: >-
          I stood there with the sledge, looking at the empty bed. I thought it was the
          Resurrection. And only at supper he'd been sitting there, teasing Gudrun about her amber,
          and Runa about her hair. I went and rang my little bell for a while, in the cowshed.
        leads: [bell]
        facts: [amber-at-supper]
    secret:
      id: bell
      topic: The Bell
      text: >-
        He didn't steal me. I hated that monastery. I hid in his boat, and I brought the bell to pay
        my way. He was halfway home before he found me. He let everyone think that he'd raided us,
        and I let them too. It was the only raid he had.
      keywords:
        [bell, monastery, church, Ireland, kidnapped, stolen, childhood, pigs, monks, abbey, raid]
      loose: [home, ring, boy, grudge]

  # Round 4
  - statements:
      - id: cormac-knew
        gist: He told me about the fight. Only me
        text: >-
          He had me sharpen the sword, and swear to tell nobody. And he said that after breakfast I
          could marry whoever I liked. I'd only to wait for the morning! Why would I take a pillow
          to him?
        facts: [cormac-knew]
        confrontations:
          - id: cormac-not-only
            with: [runa-knew, ottar-knew, bjorn-duel, gudrun-knew, runa-eyes, ottar-why]
            reaction: >-
              Not only me that knew, then? And I was so puffed up. I'll tell you what I did, so. I
              only pretended to sharpen that sword. I thought, if he's to lose, what harm, and it's
              a long job.
          - id: cormac-front-door
            with: [barn]
            reaction: >-
              That's so, we're married already, and I'd no need of his leave. But thirty years I've
              come in at the back door, and I did want to be asked in at the front. He could have
              said it any day.
      - id: cormac-heaven
        gist: I did want him for our side
        text: >-
          I'll not deny it. I'd have liked to meet him again. But you can't get a man into heaven by
          keeping him out of somewhere else. And would I have spent an hour putting him into that
          iron shirt?
        confrontations:
          - id: cormac-prayed
            with: [water]
            reaction: >-
              The water, yes. I did more than want him for our side, I worked at it. And I prayed
              for years that he'd go quietly, at home, where we might get him. Now I can't be sure
              that I wasn't heard.

  # Round 5
  - statements:
      - id: cormac-cloth
        gist: I found these behind the dairy
        text: >-
          I was looking for something to wrap him in. There's a heap of rags under the snow, Gudrun,
          all red. I nursed a brother with that cough. He didn't see the spring. Why did you never
          tell us? Did himself know?
        facts: [gudrun-dying]
        leads: [proposal]
      - id: cormac-mittens
        gist: They never shifted, those mittens
        text: >-
          I dragged the iron sleeves right over them, and I thought, that's a well-made mitten. It's
          the little things that you remember. I hope that it's not too quiet for him, where he is.
          He did like a noise.
        facts: [mittens-held]
revelation:
  guilty: false
  text: |-
    **You are innocent.** You put a dead heathen into his armour so that he could go to a heaven that you do not believe in. You think that it may be the best thing that you ever did.

    You pulled those iron sleeves over his hands. You remember how well the mittens stayed on.
