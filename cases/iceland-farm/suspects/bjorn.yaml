# yaml-language-server: $schema=../../schema/suspect.json
id: bjorn
name: Bjorn the Loud
short: Bjorn
role: The enemy
emoji: "🪓"
colour: "#b0452f"
portrait: >-
  Ketil's neighbour and deadly enemy, 79. They have been feuding for fifty years, over a whale.
character: |-
  Every morning for fifty years you have gone to the wall between your farms and shouted at Ketil, and he has shouted back. Everybody else that you knew is dead.

  You see very little now, and hear less, and you would die before admitting it. You believe that this morning you won the great fight of your life. Gudrun should have married you. Runa is the only real man on that farm. Cormac prays at you. The poet will say anything for a sausage.

  **To play him:** ROAR. Address your remarks slightly to the left of the person that you mean.
deflections:
  - I DO NOT ANSWER TO CHILDREN!
  - I heard that, and I will NOT be answering it!
  - Ask my axe!
retorts:
  - WHAT OF IT? Both are true! I heard one of them!
  - You have swung, and hit the hill! I know the sound!
  - Is that your blow? I have been bitten harder by SOUP!
answers:
  denial: MURDER? Never! Whatever I did to Ketil, I did it from the front, at the top of my voice!
  victim: >-
    I HATED him! Every morning, at the wall, for fifty years! I never missed a day! Not even for my
    wedding!
  motive: He was my ENEMY! What more does a man need? And his top field is better than mine!
  suspicion: All of them! They have been creeping about that farm for years, being HELPFUL!
  others:
    cormac: He prays at me! I can feel it, on the back of my neck!
    gudrun: She should have married ME! I would have been dead years ago, and glad of it!
    ottar: He rhymed me with "corn"! I am waiting for the thaw, to drown him!
    runa: The only real man on that farm! She once moved my wall, with me on it!
  topics:
    - terms: [spear, weapon, stab, strike, whose spear, own the spear, spear's name, Widow-Worrier]
      text: It is MINE! It is called Widow-Worrier! I have been saving it for him since I had hair!
    - terms:
        [Valhalla, straw death, die in bed, afterlife, gods, Odin, die fighting, warrior's death,
         die in battle, hall of the gods]
      text: >-
        Pork every night, and fighting all day! A man who dies in bed gets NONE of it! Ketil thought
        of nothing else!
    - terms:
        [wound, toe, scratches, injury, scratched, hurt, broken toe, face, break your toe, limping,
         get injured]
      until: [bjorn-no-battle, bjorn-dead]
      text: >-
        A broken toe, and scratches! Got in battle! Or on the way to it!
    - asks: [last-seen]
      terms: [supper, mood, behave, cheerful, last meal, dinner, invited, eat with them]
      text: >-
        I was not ASKED to supper! He came out and shouted good night! I shouted it back, with an
        insult!
    - asks: [noticed]
      terms:
        [see anyone at the wall, anyone about, meet anyone, see anyone else, about the farm,
         around the farm, anyone else about, anyone outside, run into anyone, pass anyone,
         notice anyone]
      text: >-
        Nobody crossed MY path! If they did, they were very quiet about it, and slightly to one
        side!
    - terms:
        [cows, law, outlaw, penalty, punishment, fine, fair killing, compensation, afford,
         blood money]
      text: I have the cows ready! I picked them out forty years ago! They are not the same cows!
    - terms:
        [sword, harp string, mail, helmet, boots, tied, whose string, your harp string, armour,
         his gear, what was he wearing]
      text: Good iron, all of it! I have been wanting to dent that helmet for fifty years!
    - terms: [mittens, gloves, notice his mittens, his mitts]
      text: Mittens? I do not look at a man's MITTENS!
    - about: rock
      terms:
        [blood, groove, frozen, body, bleed, stiff, corpse, tracks in the snow, no blood,
         didn't he bleed, drag marks, trail in the snow]
      until: [eyes]
      text: >-
        I met him there at dawn, all in iron, sword in hand! I did not ask how it was fastened! No
        blood, you say? I thought that was PRIDE!
    - about: pillow
      terms:
        [pillow, feathers, smothered, how did he die, suffocate, cause of death, bitten,
         smother him, your pillow, choked, asphyxiated]
      text: A PILLOW! I have never touched one in my life! I sleep on a saddle!
    - after: bjorn-duel
      terms:
        [duel, dawn, secret fight, appointment, planned fight, arranged fight, plan to die,
         looking forward, spoil the duel, meeting on the rock, really going to kill him,
         go through with it]
      text: >-
        It was MY appointment, and YES, I meant to kill him! As a favour! I had thought of nothing
        else since the autumn! And I KEPT it!
    - after: gudrun-last
      terms: [amber, bead, necklace, pendant, Gudrun's jewellery, see the amber]
      text: >-
        Her amber? She has worn it for fifty-two years, AT me! I did not search him for it on the
        rock! I was BUSY!
    - about: layers
      terms: [list, layers, fist, cord, order of the layers, spear went in last, his clothing]
      text: My spear went in LAST! On TOP! Write that down! I know nothing about any bead!
    - after: ottar-why
      terms: [Quiet Hall, aunts, ordinary dead, other afterlife, Hel]
      text: Where the aunts go! Nobody raises his voice! I would not send a DOG there!
    - after: pillow
      terms:
        [move the body, dress him, drag, touch him, carry him, up the hill, haul him, prop him up,
         stage the body]
      text: I moved NOTHING! He was delivered to the rock, and I attended!
    - after: runa-silver
      terms:
        [silver, fighters, paid, ford, champions, wages, bribe, offer you silver, pay you,
         who told you Gudrun paid, paid them, to go away, know about the silver, know she paid,
         bought off, pay off, challengers, bag of silver, never offered, a penny]
      text: >-
        Six of them, and a bag each from Gudrun! Not one came past the ford! Even I have heard it!
        And I have been his enemy for NOTHING!
    - after: cormac-cloth
      terms:
        [cough, rags, dying, ill, sick, Gudrun's health, Gudrun unwell, coughing blood,
         bloody cloths]
      text: Gudrun? ILL? Nothing would dare!
    - terms: [job, for a living, occupation, chores, duties, your work, farmer, keep goats]
      text: I am an ENEMY! I also keep some goats!
    - asks: [witness]
      terms: [vouch for you, witness, confirm your story]
      text: I need no witness! I live ALONE! The goats will tell you that I am loud, but not when!
    - asks: [evening]
      terms: [your evening, your movements, after supper]
      text: >-
        I had my supper, I shouted good night, and I got ready for the morning! Nobody keeps count
        of my hours!
    - asks: [hiding]
      terms: [holding back, keeping secrets, not telling me]
      text: >-
        HIDING? I can be heard in three valleys! Ask me about a particular thing, and I will shout
        that!
    - about: bjorn-fight
      terms:
        [fight back, move, speak, say anything, defend himself, blink, herring, circled, alive,
         really fight, really kill, really alive, describe the fight, how did you kill,
         fight at dawn, did he react]
      text: >-
        YES, I fought him, at dawn! He stood like a ROCK, and never said a word! I did the moving
        for both of us!
    - about: bjorn-thieves
      terms:
        [queue, stealing, others confess, everybody confess, five confessions, other four,
         believe Gudrun, believe Runa, believe Cormac, believe Ottar, believe them, Gudrun's story,
         why would they confess, others lying, false confessions, claim the killing]
      text: >-
        They confess out of ENVY! Not one of them has put in the years! You cannot stroll up at the
        end and kill another man's enemy!
    - after: runa-body
      terms:
        [promising, never got further, why now, wait so long, why did you wait, kill him sooner,
         take fifty years, empty threats]
      text: >-
        For fifty years I stopped at the wall, because it is a GOOD WALL! A killing like that is not
        to be rushed!
    - about: cormac-supper
      terms:
        [good night, shout at you, shouted, what did he shout, last words to you,
         what did you reply]
      text: He shouted, "Good night, you old goat!" I shouted, "I hope not!" It was one of our best!
    - terms: [present, gift, give you, get anything, leave you anything, keepsake]
      text: >-
        I got NO present! Enemies do not! He gave me fifty years of his worst, and I gave him mine!
    - terms:
        [neighbour, where do you live, live next door, how far do you live, your farm, your house,
         live nearby]
      text: >-
        I live NEXT DOOR! The wall is between us! I built my side higher, and so did he!
    - terms:
        [battles, raids, warrior, Viking, good fighter, fight alongside, raider, his war record]
      text: >-
        Thirty battles, and I was at most of them! I was the one in FRONT! He was generally on his
        way!
    - terms:
        [insult strangers, want to die, wanted to die, death wish, suicide, death on purpose,
         pick fights, seeking death, pedlar]
      text: >-
        Of course he wanted to die! PROPERLY! He called a pedlar a haddock, and the man only
        apologised!
    - terms:
        [wife, family, children, servants, live alone, relatives, are you married, lives with you,
         your household]
      text: >-
        Everybody that I knew is DEAD! It is very inconsiderate! I manage my own house, and I want
        no visitors!
    - terms:
        [ill, frail, weak, his health, his heart, Ketil healthy, how old was Ketil, his condition]
      text: >-
        Ketil was eighty, and as thin as a rake! But he had a fine pair of lungs, right to the end!
    - terms: [lock, door, get in, go inside, enter the house, unlocked, bolted, break in, key]
      text: >-
        There is no lock on that house! I know where the door is! I could find it in the pitch dark,
        as well as at noon!
    - about: bjorn-dead
      terms:
        [sharpening, stay home, leave home, go out, slip out, sneak out, really at home, all night,
         what were you sharpening, stay in, leave your house]
      text: >-
        At HOME, I said! Sharpening! I did the spear, the axe and a spoon!
    - after: bjorn-dead
      terms:
        [notice he was dead, not notice, realise, already dead, parried, dead man, tell he was dead,
         fight a corpse, couldn't you tell, think he was alive]
      text: >-
        How was I to know that he was dead? He was standing up! He was ARMED! I have fought living
        men with less go in them!
    - about: runa-bjorn
      terms:
        [tracks, footprints, come to the house, stood outside, footsteps, your stick,
         prints in the snow]
      until: [bjorn-came-by, bjorn-duel]
      text: >-
        Tracks! Many people have big feet and a stick! A man may walk where he likes! I say no more,
        LOUDLY!
    - about: cormac-bjorn
      terms:
        [oath, curse, swear, autumn fair, warm drink, wish, die in his bed, threaten him,
         why did you curse, regret the curse]
      text: >-
        I said it, at the fair! He had been rude about my goats! The warm drink was going too far,
        and I have lain awake over it!
    - about: bjorn-duel
      terms:
        [shield, let you win, favour, arrange, whose idea, agree, really an appointment,
         really agree, rigged, fixed fight, throw the fight, ask you to kill]
      text: >-
        YES, we had an appointment, and it was HIS idea! He would lift his shield late! I said that
        I would win anyway! We nearly came to blows!
    - after: bjorn-duel
      terms:
        [snore, snoring, listen, tracks, come to the house, how long did you stand, still alive,
         hear him snoring, what time, why did you come, when did you come, was he asleep,
         night visit]
      text: >-
        I stood outside his wall, late in the evening, and he was SNORING! Like a cart on stones! I
        did not go in! I went home when my feet froze!
    - after: bjorn-duel
      terms:
        [who else knew, tell anyone, told anybody, anyone else know, knew about the appointment,
         knew about the duel, knew about the fight, who knew, duel a secret, in on the plan,
         he had told, he told the others, told the whole household, told everyone, told the family,
         they all knew]
      until: [bjorn-told-horse]
      text: >-
        It was a great secret, between us two! He gave me his WORD! If he told anybody else, he
        never told ME that he had!
    - after: gudrun-last
      terms: [combed, beard, groomed, tidied him, comb his hair]
      text: >-
        Combed his BEARD? After I had finished with him? I left him looking FIERCE! I did not stay
        to see it spoiled!
    - about: bjorn-list
      terms: [old wounds, knee, anchor, ever wound him, scar, hurt him before]
      text: >-
        The knee was MY work! I dropped an anchor on it! He said that it was the only wound he
        brought home that year!
    - about: runa-eyes
      terms: [afraid, scared, lose, lost, coward, frightened, nervous, fear, cold feet]
      until: [bjorn-afraid]
      text: >-
        AFRAID? Of Ketil? He had only to remember ONE thing, and lift it late! I hardly thought
        about it more than every hour!
    - after: ottar-why
      terms:
        [kept out, keep him out, takes an enemy, deny him Valhalla, out of Valhalla, spite,
         rob him of Valhalla]
      text: An enemy, he says! Keep him OUT? Then who would I fight for ever? STRANGERS?
    - about: bjorn-farewell
      terms:
        [bear, follow him, seat, miss him, lonely, what will you do, without him, your plans,
         join him, your own death]
      text: >-
        I had picked out the bear! Now there is no hurry! I shall go to the wall tomorrow as usual,
        and I do not want to be looked at!
    - about: bjorn-accuse
      terms:
        [daughter, accuse, blame Runa, think it was Runa, proof, monk, why Runa,
         evidence against Runa, suspect Runa]
      text: >-
        I have NO proof! She was first, and he was warm! It is more than I had about anything else,
        and that lasted fifty years!
    - after: runa-stitches
      terms: [sewed, stitches, sewn, stitched on, attached to his sleeves]
      text: >-
        SEWN ON? I fought a man whose mittens were sewn on, like a baby's? That is NOT to go in the
        song!
    - after: ottar-runa
      terms: [Runa and Cormac, barn, lovers, affair, romance, Runa's lover, a couple]
      text: >-
        The daughter and the MONK? What they do in a barn is nothing to me! I have my own barn, and
        nothing happens in it!
    - after: ottar-third
      terms: [dressed, armour, who put, staged, propped up, set him up]
      text: >-
        So they DRESSED him, and stood him up for me like a skittle! And nobody thought to send
        word!
    - about: whale
      terms: [whale alive, swam away, keep feuding]
      text: It swam AWAY! We both saw it! Neither of us was going to be the first to stop!
    - about: eyes
      terms: [how long blind, lose your sight, manage without seeing]
      text: >-
        Four years! I go by the shouting, and the smell of things! Now I shall have to buy a dog!
    - after: dinners
      terms:
        [food, sausage, leftovers, who feeds you, feeding you, fed you, sending you food,
         Ottar brings food, meals, charity, how do you eat]
      text: >-
        The sausages on the wall? I thought that they were INSULTS! I ate every one, to show him!
    - after: bjorn-farewell
      terms:
        [marry Gudrun, married her, love Gudrun, propose, court Gudrun, jealous, rival,
         turned you down]
      text: >-
        I asked her FIRST! She took the other one! It is the only fight that he ever won, and he was
        late for that!
    - terms:
        [protecting, covering for, shielding, cover for, taking the blame, lying for someone,
         take the fall]
      text: I protect NOBODY! I want the credit, and I want ALL of it!
    - terms:
        [went to the judge, confessed first, who confessed, order of the confessions, knocked first,
         when did you confess, first to confess, go to Aud]
      text: I went to the judge as fast as I could find her! And there were PEOPLE there!
    - terms:
        [sad, upset, grieving, how do you feel, cry, miss him, sorry he is dead, will you miss,
         going to miss, mourn, tears, heartbroken]
      text: >-
        MISS him? SAD? It is the wind! It gets in my eyes, at this wall, at this time of the
        morning!
    - terms:
        [found the body, who found, discovered the body, find the body, first to find,
         came across him, where was he found]
      text: Nobody FOUND him! He was not lost! He was on the rock, where I left him!
    - terms:
        [treat you, kind to you, good to you, cruel, beat you, good master, good father, mistreat,
         nice to you, bully you]
      text: He treated me ABOMINABLY! Every day, without fail! You cannot buy that sort of thing!
    - terms:
        [last to see, see him alive, saw him alive, last person, last seen alive, last hear him,
         last speak to him, when was he alive]
      text: He was alive when he shouted good night! I know a living man when I am insulted by one!
    - after: pillow
      terms:
        [struggle, fight back, cry out, scream, wake up, bit through, resist, scuffle,
         call for help]
      text: He BIT it? Good man! I heard no struggle! I am told that I would not!
    - after: pillow
      terms:
        [his room, his bedroom, go in to him, went in to him, visit him, at his bed, bedside,
         been inside, set foot]
      text: I have not been inside that house for fifty years! I would have to wipe my feet!
    - after: gudrun-last
      terms:
        [see anything in his hand, anything in his hand, holding anything, left hand, clutching,
         gripping, check his hands]
      text: I did not look in his HANDS! One does not search a man in the middle of a fight!
    - after: ottar-why
      terms:
        [who would want him in the Quiet Hall, who would want him, who wanted him kept out,
         who would deny him, who benefits, keep him from Valhalla]
      text: Somebody with NO HEART! Or no ear for a good shout!
    - terms:
        [fought him before, ever fought, fight before, previous fights, come to blows, first fight]
      text: NEVER! We were saving it! You do not open the good barrel for every day!
    - terms:
        [get up the hill, find the rock, find your way, climb, which route, which path,
         reach the rock]
      text: I went up as a warrior does, in a straight line! Through whatever was there!
    - about: bjorn-no-battle
      terms:
        [bush, fight back, move, speak, defend himself, really happened, stiff, hit back,
         didn't react, truth about the fight]
      until: [bjorn-dead]
      text: >-
        He did not hit back, if you must know! Nor speak! I took it for CONTEMPT! The bush, on the
        way up, gave me far more trouble! It was in my PATH!
    - about: bjorn-came-by
      asks: [evening]
      terms:
        [tracks, footprints, come to the house, stood outside, go inside, plank, why did you come,
         hand on the door, open the door, bring your spear, why didn't you go in, why not go in,
         go in, why not knock, what did you want, why were you there, touch the door, night visit]
      until: [bjorn-duel]
      text: >-
        I came to his wall, late, and I touched the door, and I did NOT go in! The spear goes where
        I go! What I wanted there is a matter between enemies!
    - about: bjorn-told-horse
      terms:
        [who else knew, tell anyone, told anybody, horse, whetstones, feast, knew about the duel,
         knew about the fight, who did you tell, keep the secret, celebration, blab, he had told,
         told the whole household, told everyone, they all knew]
      text: >-
        The whole FARM knew! And I told a horse, and a man with whetstones! It was still a great
        secret! It was only a well-known one!
    - about: bjorn-afraid
      terms:
        [afraid, scared, lose, coward, go in the night, wish him dead, want him dead,
         hoped he'd die, frightened, fear]
      text: >-
        I was afraid, and I WISHED it! Wishing is not doing! If it were, there would not be a man
        alive in this valley!
    - about: bjorn-bad-light
      terms: [bad light, gatepost, read the list, can you read, trouble seeing, poor sight]
      until: [eyes]
      text: >-
        I cannot read the list, no! Nor see who is holding it! You may ask about my eyes, but do it
        QUIETLY!
    - about: runa-bjorn
      after: bjorn-duel
      terms:
        [tracks, footprints, come to the house, stood outside, footsteps, your stick,
         prints in the snow]
      text: They are MY tracks! I came to hear him snore, and I went home again! I did not go in!
    - about: rock
      after: eyes
      terms:
        [blood, groove, frozen, body, bleed, stiff, corpse, tracks in the snow, no blood,
         didn't he bleed, notice no blood, how did you find]
      text: >-
        I did not SEE him! I found him by the clank! If there was no blood, nobody was going to hear
        it from me!
    - after: bjorn-duel
      asks: [evening]
      terms: [your movements, your evening, timeline]
      text: >-
        Supper, and a shout! Late in the evening I went to hear him snore! Then home, and the rock
        at dawn! It was a FULL night!
    - after: bjorn-fight
      terms:
        [was it light, still dark, daylight, sun up, light enough, how dark, visibility, sunrise]
      text: >-
        It was DAWN! The cock said so! Light or dark is all one to a warrior!
    - after: bjorn-fight
      terms:
        [others on the rock, see the others, see Gudrun come, see Gudrun on the hill,
         anyone else on the rock, Gudrun come up, alone on the rock, anyone watching,
         who else was there, pass Gudrun, meet Gudrun, on the way down, on the way up,
         meet anyone on the hill]
      text: >-
        I met nobody but KETIL, going up or coming down! Who came before me, or after, they did not
        announce themselves!
    - after: bjorn-came-by
      terms:
        [hear anything through the wall, through the wall, hear inside, hear from inside, overhear,
         what did you hear, eavesdrop]
      until: [bjorn-duel]
      text: >-
        I hear PERFECTLY! What I heard through that wall is between him and me!
    - after: runa-bjorn
      terms:
        [hear anything through the wall, through the wall, how long did you stay, stay outside,
         stand outside, overhear, eavesdrop, linger]
      until: [bjorn-came-by, bjorn-duel]
      text: >-
        Who says that I was at his wall? SNOW says! I will not discuss what I heard, or how long,
        with snow!
    - after: bjorn-came-by
      terms:
        [how long did you stay, stay outside, stand outside, wait outside, light in the house,
         see a light, when did you leave, lamp, how long outside]
      text: >-
        I stayed until my feet froze! I did not look for lights! I was attending to the WALL!
    - after: bjorn-duel
      terms:
        [hear anything through the wall, through the wall, stop snoring, still snoring, hear inside,
         overhear, what did you hear, snoring when you left]
      text: >-
        SNORING! When I came, and when I left! If there was anything else to hear, it had no chance!
    - after: bjorn-fight
      terms:
        [after you struck, after the fight, after you killed him, what did you do next,
         where did you go, afterwards, leave the rock, after the spear]
      text: >-
        I shouted that I had WON! For some time! Then I went down the hill to find the judge!
    - after: bjorn-duel
      terms:
        [Gudrun know about the duel, Gudrun know about the fight, tell Gudrun, talk you out,
         Gudrun try to stop, ask you not to fight, Gudrun aware, speak to Gudrun, Gudrun object,
         what Gudrun knew]
      text: Gudrun never said a WORD to me about the fight, nor I to her! I keep my DISTANCE!
    - after: runa-eyes
      terms: [wearing mittens, mittens on him, notice the mittens, his gloves, mittens at dawn]
      until: [eyes]
      text: >-
        I did not inspect his MITTENS! I was aiming at the middle!
    - terms:
        [go to the rock, go up there, go up the hill, were you at the rock, on the hill,
         climb the hill, when at the rock]
      text: >-
        YES, I was at the rock! At dawn, with my spear! I have never been so punctual!
    - after: bjorn-no-battle
      terms:
        [wound, toe, scratches, injury, scratched, hurt, broken toe, face, break your toe,
         who scratched you, limping]
      until: [bjorn-dead]
      text: >-
        The scratches are from a BUSH! The toe met something hard, up there! Ketil never laid a
        finger on me!
    - after: bjorn-dead
      terms:
        [wound, toe, scratches, injury, scratched, hurt, broken toe, face, break your toe,
         who scratched you, limping]
      text: >-
        Not HIS work, it seems! The toe met something hard, and the face met a bush! They are still
        very good wounds!
    - after: bjorn-came-by
      terms:
        [every night, come often, other nights, come before, usually come, nightly, how often,
         regular visits, habit]
      text: >-
        Every MORNING, at the wall between our farms! That is a feud! Last night, at his house, was
        a special occasion!
    - after: bjorn-fight
      terms:
        [already dead, dead already, was he alive, was he breathing, frozen solid, already frozen,
         speared a corpse, dead when you speared, stab a dead man, how did he really die]
      until: [bjorn-dead]
      text: He was standing up, and ARMED! A little stiff, I grant you! So am I, at that hour!
    - after: eyes
      terms:
        [fight a duel if you are blind, fight blind, fight if you are blind, blind duel,
         fight without seeing, how could you fight, how did you aim, blind man fight]
      text: >-
        Blind, I fight by EAR! I aim at the noise! I did think him very quiet!
rounds:
  # Round 1
  - star: true
    statements:
      - id: bjorn-fight
        gist: I KILLED HIM! That is my spear!
        text: >-
          At dawn, on the rock! He stood there, too proud to speak! I called him a herring. He did
          not blink! We circled for a long time, and then I struck! I have broken a toe, and my face
          is all scratches!
        claims:
          - {who: bjorn, place: rock, at: "07:00", until: "07:15", told: at dawn}
          - {who: victim, place: rock, at: "07:00", until: "07:15", told: at dawn}
        confrontations:
          - id: bjorn-no-battle
            with: [rock, runa-body, five, runa-fight, gudrun-fight, cormac-fight, ottar-fight,
              pillow, layers, ottar-third, runa-pillow, runa-first, cormac-second,
              gudrun-retract, cormac-retract, ottar-retract]
            reaction: >-
              Very well, it was NOT the fight that I said! The scratches are from a bush, which I
              also fought! But that is MY SPEAR, and I put it there, and I have wanted to since
              before you were born!
            withdraws: [bjorn-fight]
        why: >-
          Fifty years I had been promising it! I had the speech READY! Was I to go home and say it
          to the goats?
      - id: bjorn-thieves
        gist: These people are stealing my killing!
        text: >-
          Fifty years I have waited, and now there is a queue! The poet only wants an ending for his
          song. Ask him how much of that song is true! I was at those battles, and I do not remember
          any dragon!
        leads: [song]
        confrontations:
          - id: bjorn-not-mine
            with: [pillow, layers, bjorn-dead, runa-pillow, cormac-retract, ottar-retract,
              runa-first, cormac-second, ottar-third, ottar-first, runa-eyes]
            reaction: >-
              Very well, it was not MY killing! He was dead before I got there! But I had it
              promised to me, and somebody has STILL stolen it!
    secret:
      id: whale
      topic: The Whale
      text: >-
        It lay on the beach, exactly on our border! We argued for three days over who should have
        it! On the third night the tide came in, and it swam away. IT WAS NOT DEAD! We agreed never
        to speak of that part.
      keywords:
        [whale, feud, quarrel, fifty years, beach, stranded, blubber, old grudge, how did it begin]
      loose: [hate, border, tide, first fight]

  # Round 2
  - statements:
      - id: bjorn-dead
        gist: DEAD? He was DEAD?
        text: >-
          The whole time? But he parried! Something parried! It may have been the rock. Who has done
          this? Who has crept in and robbed me? I was at home all night, ALONE, sharpening things!
        withdraws: [bjorn-fight]
        claims:
          - {who: bjorn, place: home, at: "22:00", until: "07:00", untrue: lie, told: all night}
        confrontations:
          - id: bjorn-came-by
            with: [runa-bjorn]
            reaction: >-
              Very well, they are MY tracks, and I was not at home all night! I came by, late, with
              my spear! I stood outside his bed, with one plank between us, and I had my hand on the
              door!
            withdraws: [bjorn-dead]
            claims:
              - {who: bjorn, place: yard, at: "23:00", told: late in the evening}
        why: Because what a man does outside his enemy's house at night is PRIVATE!

  # Round 3
  - statements:
      - id: bjorn-duel
        gist: We had an APPOINTMENT!
        text: >-
          At dawn, on the rock! He asked me at the wall, as a favour! He was going to lift his
          shield a little late! It was a great secret. I came by in the night only to listen to him
          snore, one last time. He WAS snoring!
        facts: [duel]
        claims:
          - {who: bjorn, place: yard, at: "23:00", told: late in the evening}
        withdraws: [bjorn-dead]
        confrontations:
          - id: bjorn-told-horse
            with: [cormac-knew, runa-knew, ottar-knew, gudrun-knew, ottar-why]
            reaction: >-
              They KNEW? Then it was no great secret! He said that it was between us two! I only
              told the horse! And the man who sells whetstones! And I had ordered a feast, to
              celebrate, and charged it to his farm!
          - id: bjorn-afraid
            with: [cormac-bjorn, runa-eyes]
            reaction: >-
              It was not ALL a favour! I did wish him a bed to die in! And I was AFRAID, there!
              Fifty years of boasting, and one morning to be found out in! All week I have thought,
              if only he would go in the night, nobody need ever know!

  # Round 4
  - star: true
    statements:
      - id: bjorn-list
        gist: The women have made a list! Read it to me!
        text: >-
          Not because I cannot see it! I am merely busy! And tell me if they found any old wounds of
          mine. There should be one on the knee, from when I dropped an anchor.
        leads: [eyes]
        clue: layers
        confrontations:
          - id: bjorn-bad-light
            with: [runa-eyes, eyes]
            reaction: >-
              Very well, I can NOT see the list! The light is bad! It has been bad for some years! I
              have been very rude to a gatepost, and it has never had the courage to answer!
    secret:
      id: eyes
      topic: His Eyes
      text: >-
        I have been blind for four years! Ketil knew! That is why he shouted at me every morning
        from the wall, so that I could find my way to my own field! He never said so! He just called
        me a goat, a little to the left, until I got there!
      keywords:
        [eyes, eyesight, blind, cannot see, sight, vision, blindness, half blind, short-sighted,
          actually see, how much can you see, how well can you see]
      loose: [see, look, dark, squint]

  # Round 5
  - statements:
      - id: bjorn-farewell
        gist: Who will I shout at?
        text: >-
          I was to follow in the spring, against a bear! He was going to keep me a seat! Now he is
          in the Quiet Hall, with the aunts! And I never got my silver! Those other fellows had a
          bag each from Gudrun, just for going away! I should have married her.
        facts: [bjorn-wanted, paid-off]
        leads: [proposal]
      - id: bjorn-accuse
        gist: I say it was the daughter!
        text: >-
          She was first! He was warm! I have nothing against her, but somebody must be shouted at,
          and I have been very patient! Or the monk! Is the monk still here?
        confrontations:
          - id: bjorn-not-daughter
            with: [runa-knew, ottar-why, cormac-knew]
            reaction: >-
              The daughter and the monk had only to wait for BREAKFAST? Then it is a poor
              accusation! I knew that when I made it! But it is very quiet here, and I had to shout
              something!
revelation:
  guilty: false
  text: |-
    **You are innocent.** You fought a dead man for a quarter of an hour, and it was close.

    You wanted him in Valhalla, so that you would have somebody to shout at when you came. Who would want him anywhere else?
