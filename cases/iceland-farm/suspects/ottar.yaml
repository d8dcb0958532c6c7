# yaml-language-server: $schema=../../schema/suspect.json
id: ottar
name: Ottar Honey-Mouth
short: Ottar
role: The poet
emoji: "🪕"
colour: "#cf9a2e"
portrait: >-
  A travelling poet, 30. He came for one night, three winters ago, to write the song of Ketil's
  life.
character: |-
  You are paid in dinners until the song is finished, so it now has nine hundred verses. It lacks only an ending. You have never been in a fight, and you faint at the autumn pig-killing.

  You began by flattering the old man, and were annoyed to find that you loved him. Gudrun counts what you eat. Runa once asked you to lift something. Cormac is a fellow man of letters. Bjorn is very hard to rhyme.

  **To play him:** never use one plain word where three fancy ones will do. When frightened, forget to.
deflections:
  - That verse is not yet ready for the public.
  - On that, the poet begs to be excused.
  - I could not say it without my supper.
retorts:
  - Two verses, and they rhyme. Where is your complaint?
  - The word-spear flies, and lands in the midden.
  - Even I could not make anything of that, and I made a dragon.
answers:
  denial: >-
    Murder is a night-word, and no word of mine! Does the bee sting the meadow? I never did anything
    to him that he complained of.
  victim: >-
    He was my oak, my gold-giver, my theme! He also told the same story every night for three
    winters. I was annoyed to find that I loved him.
  motive: The song needed an ending. But when it ends, so do the dinners. I've been torn.
  suspicion: In poetry it's the wife, the heir, the servant or the neighbour. It is never the poet.
  others:
    bjorn: The thunder of the next valley! Nothing rhymes with him, and he spits.
    cormac: A fellow man of letters. He has twenty-three of them, and will show you on a slate.
    gudrun: Frost-queen of the ladle! She counts my mouthfuls, aloud.
    runa: She once asked me to lift something. We have not been close since.
  topics:
    - terms: [spear, weapon, whose spear, stabbed, Bjorn's spear]
      text: The blood-snake! The war-needle! It's Bjorn's. I can't look at it.
    - terms:
        [Valhalla, straw death, die in bed, afterlife, gods, Odin, warrior's death,
         hall of the gods, describe Valhalla, fall fighting]
      text: >-
        The gold-roofed hall, for those who fall fighting! He asked me every night what the food was
        like. I made it up.
    - terms: [wound, back, injury, hurt, spine, backache, strain, sit down]
      text: >-
        It is the lower back. I got it last night, on his account, and nobody has offered me a
        chair.
    - asks: [last-seen]
      terms: [supper, mood, behave, cheerful, last meal, dinner, how did he seem, last evening]
      text: >-
        I last heard him speak at the feast-board, glad as a boy! He gave me the cheese. Let us
        leave him there, where he looked his best.
    - asks: [noticed]
      terms: [footsteps, noises, hear anything]
      text: >-
        The night was full of footfalls! My bench is in the hall, and I put my head under the
        blanket for most of them.
    - terms:
        [cows, law, outlaw, penalty, punishment, fine, fair killing, compensation, afford,
         blood money]
      text: I had hoped to pay in verses. What's a cow, about forty?
    - terms:
        [harp string, harp, tied, string, whose string, your harp string, missing string,
         your instrument, lyre, tie the sword, tied the sword, who tied, sword tied,
         sword to his hand, fasten the sword]
      until: [ottar-third]
      text: >-
        His sword, tied on with a harp string, is it? Anybody might have a string. There are many
        harps in Iceland. There's one.
    - terms: [mittens, gloves, mitts, notice the mittens, wearing mittens]
      text: I've left the mittens out. They don't belong in a heroic poem.
    - about: rock
      terms:
        [blood, groove, frozen, body, bleed, stiff, corpse, tracks in the snow, no blood,
         drag marks, trail in the snow, didn't he bleed]
      text: >-
        The groove is the track of fate, and fate had to stop several times. As for the string, I
        own a harp. I don't deny the harp.
    - about: pillow
      terms:
        [pillow, smothered, how did he die, suffocate, cause of death, bitten, touch the pillow,
         use the pillow, choked, asphyxiated, hold the pillow]
      text: >-
        A pillow. There isn't even a fancy word for it. I never touched the thing.
    - after: runa-feathers
      terms:
        [feathers, beak, eagle, know about the feathers, how did you know, before the pillow,
         explain the verse]
      until: [ottar-knew-feathers, ottar-feather]
      text: >-
        It's a figure of speech! Eagles have feathers! I did see something, on the hill. Let me get
        my breath, and I'll put it properly.
    - after: bjorn-duel
      terms:
        [duel, dawn, secret fight, appointment, planned fight, arranged fight, plan to die,
         know about the duel, meeting on the rock, fight with Bjorn]
      until: [ottar-knew]
      text: A poet is told things. I had reason to keep the morning free.
    - after: gudrun-last
      terms: [amber, bead, necklace, pendant, last see the amber, Gudrun's jewellery]
      text: >-
        The sea-gold, the sun-tear! She wore it at supper. I didn't see it on the hill, but I was at
        the feet end.
    - about: layers
      terms: [list, layers, fist, cord, which layer, snow in the mail, his clothing]
      text: >-
        The string is mine, and the snow. I tied the sword to the right hand. I never troubled the
        left.
    - after: pillow
      terms:
        [move the body, dress him, drag, touch him, carry him, up the hill, haul him, prop him up,
         stage the body]
      until: [ottar-laid-hands, ottar-third]
      text: I may have improved the setting. A poet does not leave a thing where he finds it.
    - after: runa-silver
      terms:
        [silver, fighters, paid, ford, champions, wages, bribe, challengers, never arrived,
         bought off]
      text: >-
        Six champions, and not one arrived! I had a verse ready for each. I've had to use them on
        the dragon.
    - after: cormac-cloth
      terms: [cough, rags, dying, hear her coughing, Gudrun ill, Gudrun sick]
      text: I've heard it through the wall, and complained. I wish that I hadn't.
    - terms: [job, for a living, occupation, chores, duties, your work, skald, your trade, get paid]
      text: I am a smith of the word-hoard! It's paid in dinners.
    - asks: [witness]
      terms: [vouch for you, witness, confirm your story]
      text: >-
        A poet works alone. Nobody saw me, I took some trouble over that. It seemed a good idea at
        the time.
    - asks: [evening]
      terms: [your movements, after supper, your evening]
      until: [ottar-third]
      text: >-
        I lay on my bench in the hall, a few steps from his bed, composing. I did not stay there all
        night.
    - asks: [hiding]
      terms: [holding back, keeping secrets, not telling me]
      text: A poet hides nothing, he merely saves it for a later verse. Name the subject.
    - about: ottar-fight
      terms:
        [moonlight, wolves, wound-wands, plain words, how did you kill, weapon, mean, really fight,
         really kill, describe the fight, explain the verse, translate, slay]
      text: >-
        Yes, I slew him! In plain words: we fought, by moonlight, and I won. A wound-wand is a
        sword. I forget whose. Do you not find the wolves convincing?
    - terms:
        [feathers, beak, eagle, feathers in his beak, mean feathers, what feathers, metaphor,
         why feathers, old eagle]
      until: [ottar-knew-feathers, ottar-feather]
      text: >-
        Did I say feathers? It's only an image. They come to one. I can't think where I got it.
    - about: runa-body
      terms: [lift, hen, too weak, strong enough, chicken, weakling, your strength]
      text: >-
        I could lift a hen, if it were calm. I am stronger than I look, as I have lately discovered.
    - terms:
        [where do you sleep, bench, guest, three winters, how long have you, why stay,
         when did you arrive, living here, your bed]
      text: >-
        I came for one night, three winters ago. I have the bench in the hall. It's the nearest to
        him, and to the larder.
    - terms: [present, gift, give you, cheese, get anything, leave you anything, keepsake]
      text: >-
        He gave me the rest of the cheese! Kings have given me less. No king has given me anything.
    - terms:
        [others confess, everybody confess, five confessions, other four, would everybody,
         all confess, four others, false confessions, others lying, claim the killing]
      text: Four imitators! And not one of them troubled to put it into verse.
    - terms: [ill, frail, weak, his health, his heart, Ketil healthy, his teeth, how old was Ketil]
      text: A withered oak! Eighty, with four teeth, and no two of them acquainted.
    - terms:
        [insult strangers, want to die, wanted to die, death wish, suicide, pick fights, provoke,
         seeking death, write his insults]
      text: >-
        He longed for a glorious end! I wrote his insults for him. People kept asking for copies.
    - terms: [whale, feud, quarrel with Bjorn, rivalry, why enemies]
      text: >-
        The sea-ox of discord! I have forty verses on how it began. Neither would tell me how it
        ended. Ask Bjorn.
    - terms:
        [lock, door, get in, where did he sleep, his bed, unlocked, bolted, break in, key,
         where did Ketil sleep, where does Ketil sleep, where was Ketil sleeping, where is his bed]
      text: >-
        No bolt guards that hall! He slept by the fire, on his back, with his mouth open. I've often
        watched him, for material.
    - terms:
        [their marriage, Gudrun love him, Gudrun and Ketil, happily married, did they argue,
         husband and wife]
      text: >-
        The longest of his wars, and the only one that he was on time for. I think that they both
        enjoyed it.
    - about: ottar-retract
      terms:
        [find him, found him, when did you find, why did you confess, withdraw, really dead,
         already dead, retract, change your story, take it back, what time did you find him,
         how late was it]
      until: [ottar-third]
      text: >-
        I found him dead, in his bed, deep in the night, with the moon up. I never fought him.
        There's a little more, but my back would like to rest first.
    - after: ottar-retract
      terms:
        [Sunday, muttering, cup of water, Christian, poison, bending, what was Cormac doing,
         suspect Cormac, Cormac at the bed]
      until: [water]
      text: >-
        On Sunday night the Christian bent over the bed with a cup, muttering. I don't say poison. I
        only pause, meaningfully. Ask him.
    - about: ottar-runa
      terms:
        [barn, footprints, toes, over his dead body, lovers, affair, whose footprints, Runa's lover,
         romance]
      until: [barn]
      text: >-
        Two sets of footprints, to the barn, nightly. One is Runa's, and one walks like a monk. I
        draw no conclusion. Ask her to draw it.
    - about: gudrun-ottar
      terms:
        [thaw, throw you out, leave, Monday, sent away, evict, lose your dinners, kick you out,
         homeless, nowhere to go]
      text: >-
        He did say the thaw. On Monday. I've nowhere else to go, and I said some things to my harp.
        But he often said it.
    - about: ottar-third
      terms:
        [dragged, by the feet, cold, warm, armour, sick, how long, buckles, help you drag,
         anyone help, really drag, by yourself, haul, accomplice, all alone, pull him]
      text: >-
        Yes, I dragged him, by the feet, all alone. He was in bed, in full armour, and cooling. I
        tied on the sword. I've never worked before. I don't see the attraction.
    - after: ottar-third
      terms:
        [take the mittens off, remove the mittens, undress, strip him, remove anything,
         over the mitten]
      text: >-
        I took nothing off him. I tied the sword on over everything, with my own harp string. My
        fingers were too cold for subtlety.
    - about: ottar-first
      terms:
        [first, accuse Runa, still warm, minor character, suspect Runa, what order, third,
         blame Runa]
      text: >-
        I don't accuse Runa. I merely observe that she was first, and that I was third. Third is a
        very innocent number.
    - about: runa-feathers
      terms: [how did you know, before the pillow, explain the verse]
      until: [ottar-knew-feathers, ottar-feather]
      text: >-
        The feathers? I did see something, on the hill. Let me get my breath, and I'll put it
        properly. I'd no idea that anybody listened to the words.
    - about: ottar-knew
      terms:
        [notes, trusted, told you, hide behind, stop him, really tell you, really know, your role,
         confide in you, record the fight, talk him out]
      text: >-
        Yes. He told me of the fight, and I was to crouch behind the rock. I didn't try to stop him.
        I asked him to fall towards the light.
    - about: ottar-feather
      terms:
        [feathers, lip, picked, beak, eagle, know about the feathers, keep the feather,
         see the feather, how did you know]
      text: >-
        One feather, on his lip, halfway up the hill. I thought "eagle". I kept it, to write with. I
        shan't now.
    - about: ottar-why
      terms:
        [Quiet Hall, kept out, keep him out, women, theory, enemy, why kill him, killer's motive,
         deny him Valhalla, Hel]
      text: >-
        The Quiet Hall is for all who don't die fighting. It's dim, and there's soup. Somebody
        preferred him there. I have the plot, but not the name.
    - about: ottar-farewell
      terms: [ending, bit, teeth, scan, struggle, finish, did he wake, chewed through, end the song]
      text: >-
        He woke, and he bit, with four teeth. It's the bravest thing in the whole song, and I didn't
        make it up.
    - after: runa-dinners
      terms:
        [may stay, carrot, what will you do, future, your plans, keep your bench, where will you go]
      text: >-
        I may stay! She said it without moving her face. I shall write her nine hundred verses,
        unless she asks me not to.
    - after: runa-stitches
      terms: [sewed, sewn, stitches, stitched on, Runa's needlework]
      text: >-
        She sewed them on. In the dark. I've been looking for that line for three winters, and she
        did it with a needle.
    - about: song
      terms: [goose, dragon real, exaggerate, song a lie]
      text: >-
        It was a very large goose. The rest is embroidery. He liked to hear it, though. He used to
        ask what happened next.
    - about: words
      terms: [final message, porridge, what did he mean]
      text: >-
        "The porridge was never thin." A month's work! I still don't know what it means, and it
        makes me cry.
    - about: dinners
      terms: [feed Bjorn, carry the food, does Bjorn know]
      text: >-
        Over the wall, every night, to Bjorn. Please don't tell him. He'd have to kill me, and he'd
        miss.
    - terms:
        [protecting, covering for, shielding, cover for, taking the blame, lying for someone,
         take the fall]
      text: Only the song. It's a delicate thing, and it has been through a great deal.
    - terms:
        [went to the judge, confessed first, who confessed, order of the confessions, knocked first,
         first to confess, go to Aud, when did you confess]
      text: I came in when it would have most effect. It had none.
    - terms:
        [sad, upset, grieving, how do you feel, cry, miss him, sorry he is dead, mourn, tears,
         heartbroken]
      text: I am a harp with one string gone! That's also literally so. Yes. I'm very sad.
    - terms:
        [found the body, who found, discovered the body, find the body, first to find,
         came across him, where was he found]
      until: [ottar-retract]
      text: The dawn found him, rosy and appalled. I'd prefer to leave it with the dawn.
    - terms:
        [treat you, kind to you, good to you, cruel, beat you, good master, good father, patron,
         generous, mistreat]
      text: >-
        He fed me for three winters, and wept at his own adventures. No poet ever had a better
        master.
    - terms:
        [last to see, see him alive, saw him alive, last person, last seen alive, put him to bed,
         when was he alive, last saw Ketil]
      text: We all saw him borne off to bed by his daughter, still chewing.
    - after: pillow
      terms:
        [struggle, fight back, cry out, scream, wake up, bit through, resist, scuffle,
         hear him shout]
      text: >-
        I heard no struggle, and I was nearest. I sleep with my head under the blanket. I know how
        that sounds.
    - after: pillow
      terms:
        [his room, his bedroom, go in to him, went in to him, visit him, at his bed, bedside,
         look in on him, check on him]
      text: I did go to his bed. One looks in on one's subject.
    - after: pillow
      terms:
        [scratches on you, marks on you, any scratches, bruises, any marks, other injuries,
         defensive wounds, bite marks]
      text: My wounds are all within, and low down, on the left.
    - after: gudrun-last
      terms:
        [see anything in his hand, anything in his hand, holding anything, left hand,
         anything in his mitten, in his mitten, inside the mitten, feel the bead, lump, fist closed,
         clutching, gripping, check his hands]
      text: >-
        I saw only mitten. I tied the sword to the right one, and never troubled the left.
    - after: bjorn-duel
      terms:
        [tell anyone about the duel, tell anyone about the fight, pass it on, keep the secret,
         who did you tell, blab, let it slip]
      text: Not a soul in Iceland had it from me!
    - after: ottar-why
      terms:
        [who would want him in the Quiet Hall, who would want him, who wanted him kept out,
         who would deny him, who benefits, keep him from Valhalla]
      until: [ottar-fine-fall]
      text: An enemy, or a Christian, I said. Beyond that my art fails me. I'm better at dragons.
    - terms:
        [use a sword, can you fight, ever fought, been in a fight, swordsman, handle a weapon,
         trained]
      text: I have described a great many swords. It's much the same thing. One holds the blunt end.
    - terms:
        [in the hall, who else sleeps, who slept, sleep nearby, share the hall, alone in the hall]
      text: >-
        I had the benches to myself, so far as I know. People have tended to move away, since I
        began composing aloud.
    - after: cormac-sledge
      terms: [sledge, sled, sleigh, why not the sledge]
      text: There was a sledge? Half the night, by the feet, and there was a SLEDGE?
    - after: ottar-third
      asks: [evening]
      terms: [your movements, timeline, after supper]
      text: >-
        I lay on my bench, composing. Deep in the night I found him in his armour, and I spent the
        rest of it on that hill, backwards.
    - about: ottar-no-fight
      terms:
        [no fight, wolves, really happened, make it up, why lie, invent the fight,
         truth about the fight, how did he die, how did he really die, how did Ketil die,
         what killed him, cause of death, nobody fought, already dead, die in his sleep]
      until: [ottar-retract]
      text: >-
        There was no fight, and how he died is not a thing that I care to sing. The back is genuine,
        and so was the moon. The rest I am still putting into shape.
    - about: ottar-knew-feathers
      terms:
        [feathers, beak, eagle, know about the feathers, how did you know, see the feather,
         before the pillow]
      until: [ottar-feather]
      text: >-
        I saw a feather on him, when he was already dead. I never saw the pillow. I know how that
        sounds, I have an ear.
    - about: ottar-laid-hands
      terms:
        [laid hands, move the body, drag, touch him, carry him, up the hill, drop him, haul him,
         stage the body]
      text: >-
        He was dead, and I moved him. Some distance. I dropped him twice, and once he slid back to
        the bottom.
    - about: ottar-sold-ending
      terms:
        [Norway, sold the ending, spent, told everybody, told the others, buyer, sell the song,
         paid in advance]
      text: >-
        I sold the ending before it happened, yes. The man in Norway has paid for a death at dawn.
        He will not want a pillow.
    - about: ottar-stood-to-lose
      asks: [motive]
      terms:
        [something to lose, true version, left yourself out, poetic selection, your motive,
         lose your place, homeless]
      text: >-
        I stood to lose my bench at the thaw, and my dragon with it. It's a motive. But it's such a
        small, cold, prosy one.
    - after: ottar-third
      terms:
        [harp string, harp, tied, string, whose string, your harp string, tie the sword,
         missing string, fasten]
      text: >-
        The string is from my harp. I tied his sword on with it, at the rock. It was the one that I
        needed for sad parts.
    - after: ottar-knew
      terms:
        [duel, dawn, secret fight, appointment, planned fight, arranged fight, plan to die,
         know about the duel, meeting on the rock, fight with Bjorn]
      text: >-
        I knew of the fight. Dawn, the rock, and Bjorn! I had my place picked out, and a cushion.
    - about: ottar-retract
      after: ottar-third
      terms:
        [find him, found him, when did you find, why did you confess, withdraw, retract,
         change your story, take it back]
      text: >-
        I found him dead, in his bed, in full armour. I never fought him. I only took him uphill,
        which was worse.
    - after: ottar-third
      terms:
        [move the body, dress him, drag, touch him, carry him, up the hill, haul him, prop him up,
         stage the body]
      text: >-
        I dragged him from the bed to the rock, by the feet, unaided, and I met nobody on the way.
        He was dressed already.
    - after: ottar-retract
      terms:
        [found the body, who found, discovered the body, find the body, first to find,
         came across him, where was he found, what time did you find him]
      text: >-
        I found him dead in his bed, deep in the night, with the moon up. We have no clock. I don't
        claim to have been the only one.
    - after: water
      terms:
        [Sunday, muttering, cup of water, Christian, poison, bending, baptism, wrong about Cormac,
         still suspect Cormac]
      text: >-
        So the cup was a baptism. I never said poison. I merely paused, and I take back the pause.
    - about: ottar-runa
      after: barn
      terms:
        [barn, footprints, toes, over his dead body, lovers, secret marriage,
         know they were married, wedding]
      text: >-
        Married six years, with a ewe for witness! And I have been in the house for three, hunting
        for a love interest.
    - terms:
        [eat at supper, for supper, what was served, who cooked, who was at supper, dinner menu,
         what did you eat, at the table]
      text: >-
        Mutton, ale and cheese, from Gudrun's hand! The whole household sat down. Bjorn attended by
        shouting.
    - terms:
        [how far is the rock, how far to the rock, where is the rock, how steep,
         distance to the rock, how long a walk, uphill]
      text: >-
        The rock is straight up the hill from the house. A short stroll, for an eagle.
    - after: pillow
      terms:
        [why were you awake, were you awake, what woke you, wake you, were you asleep, why get up,
         up so late]
      text: >-
        I was composing, between naps. A poet is never wholly awake or wholly asleep. It's why we
        are so little use.
    - after: ottar-third
      terms:
        [mittens come off, mittens fall off, mittens stay on, lose a mitten, mittens slip,
         mittens loose, mittens still on]
      text: >-
        Nothing fell off him but my self-respect. The mittens were on at the bottom of the hill, and
        on at the top.
    - after: ottar-third
      terms:
        [spear in him, spear already, spear there, any spear, already speared, already stabbed,
         see the spear]
      text: >-
        There was no spear in him when I left. I should have fainted, and been found beside him.
    - after: ottar-third
      terms:
        [meet anyone on the hill, see anyone on the hill, anyone at the rock, anyone see you drag,
         pass anyone, alone on the hill, run into Bjorn, see anyone while you dragged,
         anyone while you dragged, see anyone on the way, anyone about outside]
      text: >-
        I met nobody on the hill. I was going backwards, and hoping very much to be offered help.
    - after: ottar-knew
      terms:
        [tell Gudrun, Gudrun know about the duel, Gudrun know about the fight, Gudrun aware,
         mention it to Gudrun, tell his wife]
      text: >-
        I never told Gudrun of the fight. I tell her nothing, except that it was delicious.
    - after: ottar-knew
      terms:
        [rock at dawn, behind the rock at dawn, watch the fight, go back at dawn, warn Bjorn,
         tell Bjorn, see the duel, stop Bjorn, where at dawn, let Bjorn fight]
      text: >-
        At dawn I was flat on my bench, with my back. I saw none of it. And no, I didn't warn Bjorn.
        I wanted him to have his morning.
    - after: gudrun-last
      terms:
        [see Gudrun put, see her put, see Gudrun at the rock, amber this morning, wearing the amber,
         Gudrun come up, see Gudrun come, Gudrun on the hill, Gudrun go up, see Gudrun comb,
         watch Gudrun, Gudrun's neck, necklace today]
      text: >-
        I saw nothing of Gudrun at the rock, I was long gone. She wore the amber at supper. Today I
        have kept my eyes on the ladle.
    - after: pillow
      terms:
        [slept next to him, not hear the murder, how did you not hear, sleep through, so close,
         hear nothing, nearest to him, few steps away]
      text: >-
        I was a few steps off, and I heard no murder. A pillow is a quiet weapon, and I had a
        blanket over my head. I'd give the dragon to have woken.
    - after: gudrun-ottar
      terms:
        [because he was throwing you out, killed him for your dinners, killed him for an ending,
         kill to stay, revenge for eviction, keep your place]
      text: >-
        He did say that I must go at the thaw. But kill him, to keep my dinners? He was my dinners!
        And no poet would choose a pillow. Nothing rhymes with it but willow.
    - terms:
        [go to the rock, go up there, go up the hill, were you at the rock, on the hill,
         climb the hill, up at the rock]
      text: >-
        Yes, I was at the rock, by moonlight. My back will remember every step.
    - after: ottar-no-fight
      terms:
        [where did you find him, where was he, find him, found him, already dead,
         who put his armour on, who dressed him, what state, come upon him, do the buckles]
      until: [ottar-retract]
      text: That is the next verse, and I haven't the courage for it yet.
    - after: gudrun-ottar
      terms:
        [true version, true song, want the truth, four verses, truth sung, real story,
         honest version, change the song, drop the dragon]
      text: >-
        He did ask for the true version, and never said why. I think that he was tired of living up
        to the dragon. I was putting it off.
    - after: ottar-third
      terms:
        [already frozen, frozen when you left, was he frozen, was he stiff, still warm when you,
         when did he freeze, body temperature, rigor, how cold was he]
      text: >-
        He was cooling when I found him, and cold when I left him at the rock. The frost did the
        rest. It's why he stands so well.
    - after: ottar-retract
      terms:
        [who put his armour on, who dressed him, put the mail on, put on his armour,
         dress him in armour, already in armour, who armed him, do the buckles, in full armour]
      text: I did none of the buckles. I can barely get into my own hood.
    - after: ottar-retract
      terms:
        [wake the others, wake anyone, call for help, raise the alarm, tell anyone he was dead,
         fetch anyone, keep quiet, alert the family]
      text: >-
        I woke nobody. With a witness, he would have died in bed. Alone, I could still revise it.
    - after: ottar-why
      terms:
        [woman get into Valhalla, can a woman, women in Valhalla, woman go to Valhalla,
         women allowed, only men, wives go, Gudrun go to Valhalla, where do women go,
         female warriors, Valkyries]
      text: >-
        No woman, in any song that I know. It's the Quiet Hall for them all, and for every man who
        dies in bed. I didn't make the rules, only the rhymes.
    - after: gudrun-retract
      terms:
        [see Gudrun go to his bed, Gudrun go to his bed, Gudrun visit him, give him the amber,
         gave him the amber, see anyone go to his bed, who visited him, anyone approach him,
         see the gift, change hands]
      text: I saw nobody go to his bed. I had my head under the blanket, where the best verses are.
    - after: eyes
      terms:
        [Bjorn was blind, Bjorn is blind, blind, his eyesight, Bjorn can't see, Bjorn's eyes,
         Bjorn's sight]
      text: >-
        Blind, and shouted home every morning! I'd never have dared to invent it.
    - after: rock
      terms:
        [drag him, dragged him up, who dragged, carry him up, haul him, move the body,
         who moved him, prop him up]
      until: [pillow, ottar-laid-hands]
      text: >-
        Dragged is such a prosy word. Say that the hero ascended. And might I sit down?
    - after: layers
      terms:
        [grab something, grabbed, snatch, from his killer, from the killer, tore it off,
         torn off in the struggle, pulled it off, grasped]
      text: >-
        I wasn't there to see. He had his mittens on before I came. I could invent something, but
        you've asked me to stop.
rounds:
  # Round 1
  - statements:
      - id: ottar-fight
        gist: Mine was the hand, and here is the verse
        text: >-
          By moonlight met we, two wolves of the war-field! Long rang the wound-wands! At last the
          old eagle lay still, with feathers in his beak, and I did something to my back. It is
          verse nine hundred and one. I should like to sit down.
        claims:
          - {who: ottar, place: rock, at: "04:30", told: by moonlight, untrue: lie}
        confrontations:
          - id: ottar-no-fight
            with: [rock, five, runa-body, bjorn-fight, runa-fight, gudrun-fight, cormac-fight,
              pillow]
            reaction: >-
              The wound-wands did not, strictly, ring. Nobody fought, and there were no wolves.
              Three winters I have made that man immortal, and he generally dropped off at verse
              six.
            withdraws: [ottar-fight]
        why: >-
          Nine hundred verses must end somehow. And a poet who had killed his own hero would never
          pay for a dinner again.
    secret:
      id: song
      topic: The Song
      text: >-
        The names of the ships. He was a terrible raider. He got lost, he was seasick, and he kept
        making friends. In thirty battles he mostly arrived afterwards. The dragon was a goose. But
        it was a large goose.
      keywords: [song, poem, verses, dragon, saga, "true", made up, ballad, lyrics, exaggerate]
      loose: [story, write, battles, invent]

  # Round 2
  - statements:
      - id: ottar-retract
        gist: I wish to withdraw verse nine hundred and one
        text: >-
          I found him dead. That's all. In plain words. But I saw the Christian bending over that
          same bed on Sunday night, muttering, with a cup of water. And he has been a slave in this
          house.
        withdraws: [ottar-fight]
        leads: [water]
        confrontations:
          - id: ottar-knew-feathers
            with: [runa-feathers, pillow, ottar-fight, ottar-feather]
            reaction: >-
              The feathers. Yes, I sang of them before anybody spoke of a pillow, so that was not
              quite all. I had seen one on him. A poet uses what he finds, and does not ask where it
              has been.
          - id: ottar-laid-hands
            with: [ottar-third, rock, cormac-sledge, layers, runa-dinners]
            reaction: >-
              That was not quite all, no. I found him dead, and then I moved him. Out of the bed,
              and somewhat up a hill. It seemed such a poor place to leave the hero.
      - id: ottar-runa
        gist: The daughter gains a farm and a husband
        text: >-
          Ketil swore that she would marry over his dead body. I merely note that it is now
          available. And two sets of footprints go to the barn every night, and one of them turns
          its toes in, like a monk.
        leads: [barn]
        confrontations:
          - id: ottar-no-bride
            with: [barn]
            reaction: >-
              She had the husband already? Then she gains only sheep, and I have slandered a married
              woman. I wanted your eye on somebody else. It's a very piercing eye.
          - id: ottar-no-gain
            with: [runa-knew, cormac-knew, ottar-why]
            reaction: >-
              A farm and a husband, yes, but both were coming with breakfast in any case. So "gains"
              was gossip. I have always found it hard to tell from poetry.

  # Round 3
  - statements:
      - id: ottar-third
        gist: He was lying in bed in full armour
        text: >-
          I thought, he dressed for battle and died of the buckles. No song could survive it. So I
          dragged him up the hill by the feet, stood him against the rock, and tied on his sword. It
          took half the night. I was sick twice.
        claims:
          - {who: ottar, place: bedroom, at: "02:05", until: "02:15", told: after the mail was on}
          - {who: ottar, place: rock, at: "03:30", until: "03:45", told: later in the night}
        facts: [ottar-third]
      - id: ottar-first
        gist: Somebody had to be first
        text: >-
          I found him after Cormac, and Cormac found him after Runa. But Runa found him after
          nobody. Still warm, she says. In poetry, the one who finds the body still warm is not
          usually a minor character.

  # Round 4
  - statements:
      - id: ottar-knew
        gist: I alone was trusted with the secret
        text: >-
          I was to hide behind the rock and take notes. It was the ending that I had been waiting
          for! He was going to say some last words. We had been working on them for a month.
        facts: [ottar-knew]
        confrontations:
          - id: ottar-sold-ending
            with: [runa-knew, cormac-knew, bjorn-duel, gudrun-knew, runa-eyes, ottar-why]
            reaction: >-
              Not I alone? He said that I was the keeper of his soul! Well, I had already sold the
              ending. To a man in Norway, in the autumn. I've spent it.
      - id: ottar-feather
        gist: I can explain the feathers
        text: >-
          There was one on his lip. I picked it off on the hill, when I stopped to be sick. I
          thought, an eagle! It never crossed my mind to think, a pillow. That is what comes of an
          education.
      - id: ottar-why
        gist: Then why kill him at all?
        text: >-
          Farm, bride, ending: we all had only to wait. So the killer did not want him dead. The
          killer wanted him kept out of Valhalla. All who die in bed go to the Quiet Hall, and so do
          all women. To send him there takes an enemy. Or a Christian.
        leads: [words]
        confrontations:
          - id: ottar-stood-to-lose
            with: [gudrun-ottar]
            reaction: >-
              Yes, I had more to do than wait. He had told me to leave at the thaw, and he wanted
              the true song, with no dragon. I left that out of my list. It's called poetic
              selection.
          - id: ottar-bride-had
            with: [barn]
            reaction: >-
              The bride was had already, yes, six years ago. Strike out "bride". It was such a good
              list of three, and I hated to spoil it with a fact.
          - id: ottar-fine-fall
            with: [bjorn-duel, cormac-heaven, bjorn-farewell]
            reaction: >-
              "An enemy, or a Christian" was more than I know, yes. It had such a fine fall to it,
              and neither of them is me. One hates to end a speech with "or somebody".
    secret:
      id: words
      topic: The Last Words
      text: >-
        I offered him forty, all magnificent. He turned them down. He wanted, "Tell Gudrun that the
        porridge was never thin." I said that it had no grandeur. He said that she would know what
        it meant.
      keywords:
        [last words, final words, speech, dying words, what would he say, farewell, parting words]
      loose: [words, say, ending, message, final]

  # Round 5
  - statements:
      - id: ottar-farewell
        gist: I have no ending
        text: >-
          I have tried all afternoon. He was kind, he was silly, and four people lost a night's
          sleep to lie for him. I cannot make it scan. I keep thinking of that pillow. Eighty years
          old, full of ale, with four teeth, and he bit right through it.
        leads: [dinners]
    secret:
      id: dinners
      topic: The Extra Food
      text: >-
        Over the wall, to Bjorn. His servants left two years ago, and he is too proud to notice.
        Ketil told me to be greedy at table, so that Gudrun would cook more, and then to carry it
        across at night. I don't even like sausage.
      keywords: [food, dinners, appetite, leftovers, rest of the food, extra helpings, greedy]
      loose: [dinner, hungry, take, meals, eat, eating]
revelation:
  guilty: false
  text: |-
    **You are innocent.** You dragged him up a hill in the dark, and it is the only real work that you have ever done.

    You know how stories go. When everybody gains by waiting until dawn, look for the one who loses.
