# yaml-language-server: $schema=../../schema/suspect.json
id: brad
name: Brad Tanner
short: Brad
role: The angry guest
emoji: "💢"
colour: "#d9483b"
portrait: A banker, 48. A judge sent him here to learn to be calm. He is working on it VERY HARD.
character: |-
  You threw a printer through a bank window. The judge gave you a choice: prison, or a week of silence with a form signed at the end. You are beginning to think about prison.

  The Teacher smiled at you all week, and you could not stand it. It was as if he knew something. The only good thing here is Jun, who understands hunger. Prue has charged you for the air. Skye asks too many questions. Col is the one sane person, because he hates it too.

  **To play him:** start softly, END UP SHOUTING, then count to three and apologise.
deflections:
  - I am choosing not to answer that. I am choosing it CALMLY.
  - I am NOT going to answer that. Next question, PLEASE.
  - Ask me something else. Please. Thank you. NOW.
  - My lawyer says that I should stop talking. He says it a LOT.
retorts:
  - Those two things AGREE. I'm a banker, I can ADD.
  - One. Two. Three. No, it's still NOTHING.
  - You've made me lose my temper for THAT?
answers:
  denial: >-
    NO. No. I have wanted to kill everybody I've met since Monday, and look, they're all still HERE.
  victim: >-
    I met him on Monday. He SMILED at me. All week, like he knew something. I have never disliked
    anybody so much on so little information.
  motive: >-
    I needed him ALIVE. There's paperwork. Did I want to shake him till he rattled? That's a
    different QUESTION.
  suspicion: Prue. Follow the MONEY, I always do. Or the cook. Nobody is that calm without a REASON.
  others:
    prue: >-
      She charged me for a GLASS OF WATER. Then she charged me for the glass. I'd hire her tomorrow.
    col: He called me a TULIP. I have thought it over, and I have decided to RESPECT it.
    skye: >-
      She asks what I earn, and then she says it's BEAUTIFUL. Nobody's that happy. I don't trust it.
    jun: >-
      He can make two hundred sauces, and he gives me THAT. It's like watching a racehorse pull a
      BIN.
  topics:
    - terms:
        [when did you arrive, how long have you been here, first come, why are you here, arrive,
         judge, sent here, send you here, when did you come, why were you sent, court order,
         what brought you here]
      text: >-
        I came on Monday, in this HEAT. A judge sent me, for my TEMPER: a week here, or prison. I
        think about that judge a lot.
    - terms: [job, banker, for a living, occupation, profession, what work, work at a bank]
      text: I'm a banker. I tell people no, and they thank me. It's the only place I'm RELAXED.
    - terms:
        [cushion, weapon, smother, how did he die, how was he killed, suffocate, pillow,
         strong enough]
      text: >-
        His own cushion. They're surprisingly FIRM, you need both hands. I mean, I did with MINE.
    - terms: [knees, kneel, knees hurt, sore knees, knee pain, hours kneeling]
      text: Six hours a day! They sound like GRAVEL. Everybody's do.
    - terms: [lentils, food, bell, hate the lentils, hate the bell, like the food, like lentils]
      text: >-
        I HATE the lentils. I HATE the bell. I know how that sounds. Ask anybody, they'll say the
        SAME.
    - terms: [his voice, silence, vow, was he silent, make him talk, say a word, speak to you]
      text: Not a word, all week. I tried EVERYTHING. I stood on his robe.
    - asks: [last-seen]
      terms: [last see him, see him alive, last saw the Teacher]
      text: >-
        At the evening kneel. He smiled. I stayed behind and told him what I'd like to do to that
        smile. QUIETLY, for me.
    - terms:
        [daughter, children, family, married, wife, have kids, are you a father, have a child,
         any kids]
      text: >-
        One daughter, still at school. She's the only person I've never shouted at. She does the
        shouting.
    - about: jun-brad
      terms:
        [table, tuesday, those very words, shout, stand on the table, climb on the table,
         shout about lentils, yell on Tuesday]
      text: Yes, I shouted that I hate the lentils. ONCE. On a table. It's not a CATCHPHRASE.
    - about: note
      terms:
        [note, threat, threatening, suggestion box, towels, stop you, write, did you threaten him,
         write the note, anonymous letter, your handwriting]
      text: Yes, I wrote it. It's a SUGGESTION box. And the towels ARE too small.
    - about: brad-form
      asks: [motive]
      terms:
        [form, prison, circle, sign, play, jail, refuse to sign, court form, angry with the Teacher]
      text: >-
        No circle on my form by Sunday, and I go to prison. So I was FURIOUS. And now he's dead, and
        who's going to draw it? The PLUMBER?
    - about: post
      terms:
        [post, letters, carrot, drawing, mail, daughter's picture, don't forget me,
         daughter's letter]
      text: Prue had my carrot in a BOX? Since WHEN? Give me a minute. I've got something in my EYE.
    - terms:
        [strange, restless, behaviour, mood, lately, acting, how did he seem, Teacher behave,
         seem different, Teacher upset]
      text: I've only known him since Monday. He kept looking at the GATE. So did I.
    - terms:
        [believe, faith, holy, saint, fraud, religious, spiritual, Teacher a fake, Teacher genuine]
      text: I believe in the JUDGE. The rest is cushions.
    - after: paper
      terms:
        [snow, snowing, winter, season, arrive in the snow, been here before, weather when you came,
         come in winter]
      text: >-
        I came on MONDAY. It was thirty-four degrees. I have never seen this place in snow, and I
        never WILL.
    - terms:
        [plumber, pipe, voices, quarrel, angry voice, shouting, sounds like you, plumber hear you,
         argue with the Teacher, argument]
      text: It does SOUND like me. But when I shout you don't need a PIPE.
    - terms:
        [notice, pinned, announcement, speak tomorrow, going to speak, tell him, told him,
         tell the Teacher, confide, confess to the Teacher, confess to him,
         tell the Teacher in private, tell him in private, feel about the notice,
         react to the notice, share your secrets, knew your secrets]
      text: >-
        I told him things. You can't HELP it, he just SITS there. And then up goes that notice. I
        haven't felt so sick since the audit.
    - terms: [wednesday, Wednesday night, where on Wednesday, asleep on Wednesday, sleep on a plank]
      text: Asleep, on a plank. Same as TUESDAY. It's the only part of the course that I'm passing.
    - about: room
      terms:
        [pills, parcel, battery, Germany, package, sleeping tablets, know about the pills,
         medication]
      text: >-
        He had SLEEPING PILLS? I'd have paid a thousand dollars for one. The parcel means nothing to
        me.
    - about: paper
      terms:
        [sandwich paper, little girl, four years old, coat, forgiven, girl in the coat,
         your daughter's coat, girl your daughter, whose child]
      text: >-
        LOTS of children are four. Lots of them have COATS. I was in a MEETING, and I bought her a
        PONY.
    - about: doctor
      terms:
        [doctor, autopsy, operation, nerves, no voice, machine, mute, couldn't speak,
         know he couldn't talk, medical report]
      text: I had NO idea. No voice! I spent a week trying to make him crack, and he COULDN'T.
    - about: tape
      terms:
        [tape, whisper, digging, spade, recording, you whispering, your voice on tape, Skye's tape]
      text: >-
        The whispering on that tape is NOT me. I have never whispered in my LIFE. At midnight I was
        in BED.
    - about: wages
      terms: [roof, farm, Col's wages, Col's money, Col sell his farm, uncashed cheques]
      text: He sold a FARM, for a ROOF? And got no SECURITY? I feel ill.
    - about: brad-sausage
      asks: [witness]
      terms:
        [sausage, woodshed, together, pan, slip out, slip away, sneak out, sneak off, really eating,
         covering for Jun, made up the sausages, how many sausages, eating with Jun,
         prove the sausages, eat meat]
      text: >-
        Jun and I, behind the woodshed, 8:45 to 9:20. Nobody else saw. Pork and apple. I can
        describe each one in COURT.
    - terms:
        [found the body, touch the body, who found, see the body, discover the body, near the body,
         corpse]
      text: Prue found him. I never went NEAR it. I stayed on the stairs, counting.
    - asks: [noticed]
      terms: [see anybody, notice anything, anything suspicious]
      text: I saw NOBODY. When I get like that I don't SEE much. It all goes sort of RED.
    - asks: [witness]
      terms: [anyone with you, anyone see you, vouch for you]
      until: [brad-garden-crack, brad-sausage]
      text: Do I LOOK like a man that people go for walks with? Write down whatever you LIKE.
    - after: brad-garden-crack
      until: [brad-sausage]
      asks: [witness]
      terms: [anyone with you, anyone see you, vouch for you]
      text: >-
        Nobody saw me in the garden, because I wasn't IN it. Who saw me anywhere ELSE, I am not
        SAYING.
    - about: brad-garden
      terms:
        [feet, walk, pear tree, slip out, slip away, sneak out, sneak off, really in the garden,
         leave the garden, walking in the garden, see Skye, see the gardener, how long walking]
      text: >-
        I was in the garden, round and round, 8:45 to 9:20. Left foot, right foot. I didn't look UP.
        Looking up is week TWO.
    - after: brad-sausage
      asks: [witness]
      terms: [vouch for you, confirm your alibi, anyone else see you]
      text: >-
        Jun was with me the whole time, and nobody else saw us. My only other witnesses have been
        EATEN.
    - asks: [evening]
      terms: [your evening, after supper, do tonight]
      text: >-
        Knelt. Ate lentils. Knelt AGAIN. Then at half past nine Prue screamed, and for once it
        wasn't ME making the noise.
    - asks: [hiding]
      terms: [holding back, not telling us, keeping from us]
      text: My FEELINGS. Under a court order. How am I DOING?
    - terms:
        [upstairs, his room, go inside, go up there, go up to him, go to his room, go upstairs,
         visit him tonight, enter his room, visit the Teacher, near his room]
      text: >-
        I was NOT in his room tonight. I know which door it is. I know which stair creaks. I didn't
        TRUST myself.
    - terms:
        [gate, locked, outsider, stranger, intruder, break in, try to escape, someone from outside]
      text: Locked. I've TRIED it. I've tried it EVERY NIGHT.
    - terms:
        [ring anyone, phone, telephone, call anyone, mobile, make a call, cellphone,
         where's your phone]
      text: I rang NOBODY. Prue took my phone on Monday. I still reach for it, like a missing LEG.
    - terms:
        [angry voice, temper, angry, was that you, lose your temper, anger problem,
         anger management, short tempered]
      text: It wasn't me in that room. I KNOW I have a temper. It's been certified by a COURT.
    - about: prue-knees
      terms:
        [snore, knee cushion, two halves, count in your sleep, rip, tear the cushion,
         cushion in half, do you snore, break your cushion, destroy the cushion, why do you count]
      text: >-
        Yes, I snore, and I count. And that cushion was ALREADY weak. I only leaned on it. In two
        directions.
    - about: brad-col
      terms: [potato, circus, Col's threat, Col throw, shut the place down, Col hit the bell]
      text: >-
        Col threw it yesterday, overarm, and he HIT the bell. Then he said he'd shut the place down.
        I nearly CLAPPED.
    - about: brad-kitchen
      terms:
        [contract, tie, bus, city, raw, Jun go on Wednesday, Jun come back, Jun away, see Jun leave]
      text: >-
        Jun left on Wednesday in a TIE, and came back on Thursday. I watched the bus go, ate RAW
        lentils, and went to BED. I have never wanted to be a bus so much.
    - about: brad-quiet
      terms: [breathe, foot, Jun calm you, calm you down, second Teacher, Jun say to you]
      text: >-
        Jun said "Breathe", very softly, and it WORKED. Four thousand dollars of therapy, and it
        took a COOK.
    - after: brad-form
      terms:
        [how old, how old is your daughter, carrot, school play, collect, forgot, daughter's age,
         forget your daughter, pick her up, her part]
      text: >-
        She was four when I forgot her. She's at school now, and she's a CARROT. She has one line. I
        know it by HEART.
    - about: brad-flower
      terms:
        [kneels, kneeling, outside his door, sunrise, dawn, creeping, creeps, man or woman,
         who kneels, see who it was, secret admirer, four in the morning]
      text: >-
        I never SAW who kneels there. But it's EVERY day since I came: the floor creaks at four, and
        again an hour later. I don't get UP. It's FOUR.
    - about: brad-doctor
      terms: [two people, find the report, get the report, report on the stairs, pick up the report]
      text: >-
        The report was on the STAIRS. I only picked it up to be HELPFUL. Two people, it says. I wish
        I had EATEN it.
    - about: brad-jun
      terms: [hush, if it was us, only complaining, are you confessing, admit being there]
      text: >-
        We were NOT up there. I'm only saying that IF we were, I'm the one complaining. Complaining
        is LEGAL.
    - about: brad-search
      terms: [lost property, cupboard, what's Prue hiding, search Prue, in the cupboard, why search]
      text: >-
        I don't KNOW what's in Prue's cupboard. She locks it, and she comes out with red EYES. And
        Jun never showed me where he keeps the sausages. He KNOWS me.
    - about: jun-sausage
      terms: [ate the evidence, Jun telling the truth, sausage man, any evidence left]
      text: >-
        He's right. I was with him at nine, and I ate the evidence. Nobody TOLD me it was evidence.
    - about: jun-cushion
      terms: [blames you, Jun accuses you, Jun says you, Jun turned on you, Jun betray]
      text: He says it was ME? I had FOUR of that man's sausages. I thought that MEANT something.
    - about: skye-pair
      terms: [Skye accuses you, Skye's theory, do it together, accomplice]
      text: >-
        It was NOT me and Jun. I know how it SOUNDS. I went through it twice, and I nearly arrested
        MYSELF.
    - about: skye-tape
      terms: [planning, plot with Jun, plan the murder, conspire, Wednesday at midnight]
      text: We planned NOTHING, except Friday's sausages. On Wednesday at midnight I was in BED.
    - about: prue-seats
      terms: [tickets, paid in advance, Prue accuses you, Prue would rather, Prue picked you]
      text: She'd RATHER it was me? Because I paid in ADVANCE? That is... very sound, actually.
    - about: prue-note
      terms: [bank's paper, stationery, sign the note, why unsigned]
      text: Yes, it's my bank's paper. I didn't SIGN it. I thought that made it ANONYMOUS.
    - about: printer
      terms: [what happened printer, throw the printer, forty people, why were you convicted]
      text: >-
        The printer went through a window, and forty people kept their jobs. I'd throw it AGAIN.
        Don't write that down.
    - about: circle
      terms: [egg cup, Prue could have signed, Prue's forgery, fake signature]
      text: She could have signed my form? All WEEK? With an EGG CUP? One. Two. Three. Four. Five.
    - after: col-card
      terms: [Susan, reporter, journalist, Skye's real name, what you told Skye, Skye undercover]
      text: A REPORTER? I told her what I EARN. I told her about the MILKMAN.
    - after: jun-pond
      terms: [pond, mugs, gift shop, Teacher threw the mugs, Prue's stock, destroy the mugs]
      text: >-
        He threw the mugs in the pond, and he's a SAINT. I throw ONE thing, and it's a court case.
    - after: brad-sausage
      terms:
        [in his room, upstairs, you and Jun, both in his room, go up with Jun,
         really at the woodshed, two of you upstairs]
      text: >-
        We were NOT in his room. At nine we were behind the WOODSHED. I have the grease on my SHIRT.
    - terms:
        [what was he going to say, what would he say, worried, afraid, say tomorrow,
         scared he would talk, reveal your secrets, expose you, nervous]
      text: >-
        Of COURSE I was worried. I'd told him things that my WIFE doesn't know. That the AUDITORS
        don't know.
    - terms:
        [violent, dangerous, Col violent, capable of murder, aggressive, Col dangerous, hurt anyone]
      text: >-
        Violent? Col throws potatoes. I throw office equipment. Everybody here is ONE LENTIL from
        the edge.
    - terms: [breathe, anger is only weather, like weather, that saying, agree about anger]
      text: Anger is NOT weather. Weather STOPS.
    - terms:
        [heard him speak, ever speak, ever talk, write, could he write, hear him talk, illiterate,
         ever say anything]
      text: Never a word. And he can't WRITE, which I found out after I'd lent him my good PEN.
    - terms:
        [could the plumber, suspect the plumber, plumber do it, plumber the killer,
         plumber kill him, plumber a suspect, where was the plumber]
      text: I'd LOVE it to be the plumber. But he was in the cellar, being paid by the HOUR.
    - after: brad-sausage
      terms:
        [Jun leave, whole time, leave at any point, Jun slip away, out of your sight,
         leave you alone, Jun stay with you]
      text: >-
        Jun never left, from 8:45 to 9:20. I had my eyes shut for some of it, but the sausages kept
        COMING.
    - after: doctor
      terms:
        [two people, who were the two, two of you, which two, who was in there, pair in the room,
         whose voices]
      until: [brad-doctor-crack]
      text: >-
        I don't KNOW who the two were. I know who it SOUNDS like. I was hoping you hadn't NOTICED.
    - after: tape
      terms:
        [snoring on the tape, snore, snoring, you snoring, snorer, counting to three,
         recognise the snore, asleep on the tape, who snores, counting on the tape]
      text: >-
        I WAS in bed, and people HAVE complained. I have never been so glad of a medical CONDITION.
    - terms:
        [how old are you, your age, about yourself, who are you, your name, introduce yourself,
         full name]
      text: Brad Tanner, forty-eight, banker. My doctor says that my ARTERIES are seventy.
    - terms:
        [in love, lover, girlfriend, affair, romance, dating, relationship, crush, seeing someone]
      text: I haven't got TIME to be in love. Being calm takes ALL DAY.
    - terms: [fingerprints, gloves, prints on the cushion, your prints, DNA]
      text: My prints could be on ANY cushion in this house. I've had to be separated from SEVERAL.
    - terms: [steal, stole, take anything, anything missing, theft, thief, rob, take from his room]
      text: I took NOTHING. I'm a banker. We have people SIGN for it first.
    - after: brad-jun
      terms:
        [blaming Jun, blame Jun, accuse Jun, turn on Jun, why Jun, betray Jun, point at Jun,
         think Jun did it]
      until: [brad-jun-crack]
      text: Because it's him or ME, and I have a CARROT to get home to. I'm not PROUD of it.
    - terms:
        [hear the argument, hear the quarrel, hear the shouting, hear the voices, overhear,
         hear the row, hear the fight, hear yelling]
      text: I didn't hear it. The ONE good shout this place has ever had, and I MISSED it.
    - after: note
      terms:
        [stop you, stop him, what did you mean, stop him how, mean to kill him, mean the threat,
         stop smiling]
      until: [brad-jun-note]
      text: I meant that I'd stop him SMILING. I hadn't worked out how. I was going to try SARCASM.
    - about: brad-garden-crack
      until: [brad-sausage]
      terms:
        [garden, thirty-five minutes, where did you go, where were you really, one lap,
         feet take you, feet go, what rule, which rule, breaking a rule, why lie about garden,
         missing time, after one lap, where instead]
      text: >-
        I was NOT in the garden, and I was NOT upstairs. I was breaking a rule. A SMALL one. Ask me
        when I've finished being ASHAMED.
    - about: brad-garden-temper
      until: [brad-form]
      terms:
        [new man, same man, worst thing, have you changed, really calm, what you told him,
         still angry]
      text: >-
        No, I'm NOT a new man. I'm the old one, with worse KNEES. And what I told him is PRIVATE.
        That was the whole POINT of him.
    - after: brad-form
      terms: [worst thing, biggest regret, feel guilty, worst you've done, what did you confess]
      text: The worst thing? I forgot my daughter. Two HOURS. I told him that, and he SMILED.
    - about: brad-col-crack
      terms:
        [potato, circus, probation, hand him the potato, give Col the potato, Col really throw,
         supply the potato]
      text: >-
        Col threw the potato, and he said it. All TRUE. I only supplied it. I picked him out a BIG
        one.
    - about: brad-jun-crack
      terms:
        [blaming Jun, blame Jun, accuse Jun, turn on Jun, take it back, hush, apologise to Jun,
         Jun innocent, still suspect Jun, sorry for Jun]
      text: >-
        It was NOT Jun. He was with me, behind the woodshed, and I threw him at you because he was
        NEAREST. Jun, I'm SORRY.
    - about: brad-jun-note
      terms:
        [milkman, stop you, stop him, what did you mean, working out how, mean the threat,
         threaten the milkman, carry out threats, plan to kill him]
      text: >-
        I meant it when I WROTE it. I mean them ALL. Then I never DO anything. The milkman is in
        Auckland, and perfectly WELL.
    - after: brad-jun-crack
      asks: [suspicion]
      terms: [who else then, suspect now, who instead]
      text: Not Jun. I've DONE that, and I feel sick. Try Prue. Follow the MONEY.
    - after: brad-sausage
      asks: [noticed]
      terms: [notice anything, anyone pass by, see anybody else]
      text: I saw Jun, and a PAN. Nobody else. I wasn't looking AROUND, I was CHEWING.
    - after: brad-sausage
      asks: [evening]
      terms: [after supper, your evening, after the sausages]
      text: >-
        Knelt. Ate lentils. Then SAUSAGES, behind the woodshed, until 9:20. Then I stood in the
        garden, DIGESTING, until Prue screamed. For once it wasn't ME.
    - after: brad-sausage
      asks: [hiding]
      terms: [hiding anything else, holding back, other secrets]
      text: I was hiding FOUR SAUSAGES. They are now hidden for GOOD.
    - terms:
        [go up to make him, make him sign, force him, go up with the form, ask him again,
         threaten him to sign, get it signed, take the form up]
      after: brad-form
      text: >-
        I did NOT go up there with the form. I was going to ask NICELY tomorrow. I'd been
        PRACTISING.
    - terms:
        [whose idea, who suggested, who invited, how did you know, find the sausages,
         Jun invite you, arrange to meet]
      after: brad-sausage
      text: >-
        Jun's pan, Jun's sausages. I followed the SMELL. I don't remember DECIDING.
    - terms:
        [see Col, see Skye, from the woodshed, see the house, view from the woodshed,
         see his window, see Prue, anyone pass the woodshed]
      after: brad-sausage
      text: >-
        From behind the woodshed I saw NOBODY but Jun. It's a WALL of WOOD.
    - terms:
        [kneeler, say anything, hear what they, whisper at the door, kneeler speak,
         hear them talking, hear them praying, kneeler's voice]
      after: brad-flower
      text: >-
        I never made out a WORD from whoever kneels there. Just the floor. I have a pillow over my
        HEAD.
    - terms:
        [hear Jun at night, voice in the wall, voices in the wall, hear the wall,
         where do you sleep, Jun's wall, Jun's voices, your bedroom]
      after: jun-words
      text: >-
        I've never heard Jun, or his WALL. I sleep in the house. All I hear is ME, and that FLOOR.
    - terms:
        [one person, same person, both voices, one man, talking to himself, only one speaker,
         split personality, single person, doing both]
      after: paper
      text: >-
        I don't KNOW who was talking. It wasn't ME. I have ONE volume, and you're listening to it.
    - terms:
        [touch the cushion, pick up the cushion, touch the weapon, handle the cushion,
         hold the cushion, move the cushion, touch his pillow]
      text: >-
        I did NOT touch his cushion. I have been asked not to touch ANYBODY'S.
    - terms:
        [evening kneel, stayed behind, what did you say to him, why stay behind, after the session,
         last conversation, last words to him]
      text: >-
        I stayed behind after the evening kneel, and complained about his SMILE. He smiled. I LEFT.
    - after: brad-form
      terms:
        [tell the Teacher about your daughter, tell him about your daughter,
         forgetting your daughter, tell the Teacher about forgetting, Teacher know about her,
         confess about your daughter, his reaction, Teacher forgive you]
      text: >-
        Yes, I told him about my daughter. Four years old, in her little coat. The worst thing I
        ever did, and he just SAT there.
    - about: brad-doctor-crack
      terms:
        [wrong pair, which pair, who else together, another pair, report genuine, which two then,
         two people, who were the two, who was in there, whose voices]
      text: >-
        I don't know WHO the pair is now. The doctor's report is real. The rest was me, PANICKING
        out loud.
    - after: brad-flower
      terms:
        [come on Wednesday, kneel on Wednesday, come every night, come every morning, miss a day,
         kneeler on Wednesday, how often kneel, every single morning, kneeler come daily, ever skip]
      text: >-
        Whoever kneels at that door comes EVERY day, before sunrise. I haven't had a morning OFF.
    - after: brad-sausage
      terms:
        [smell of smoke, smoke, smoky, smell, grease, how often, who fries, smell of sausages,
         stain, your shirt, who cooked]
      text: >-
        That's SAUSAGE smoke. Jun fried, behind the woodshed, and I stood as close as I could GET.
        I'm never washing this shirt.
    - terms:
        [Teacher have a child, Teacher have children, Teacher have family, Teacher have any family,
         Teacher have a daughter, Teacher married, Teacher's family, Teacher's past,
         Teacher before he came, his relatives, next of kin, Teacher's background, Amos have kids]
      text: >-
        I know NOTHING about his family, or his past. I did all the TALKING.
    - terms:
        [without the Teacher, without him, what will you do now, now he's gone, now that he is dead,
         your plans, miss the Teacher, what happens to you, what next, will you miss him,
         your future]
      text: >-
        Without him? Ring my LAWYER. Then find a wall, and count at it. I might even MISS the smile.
    - after: brad-sausage
      terms:
        [wrappers, bury the wrappers, sausage wrappers, where bury, when bury, burying,
         wrappers in the bean patch, get rid of wrappers]
      text: >-
        Jun buries the wrappers in the vegetable garden, after dark. I don't know which ROW. I'd
        only go and SNIFF it.
    - after: jun-paper
      terms:
        [talk over each other, speak at the same time, voices at the same time, voices ever speak,
         voices interrupt, voices overlap, take turns, polite quarrel, both at once]
      text: >-
        The plumber says that they took TURNS. What kind of quarrel is THAT? I have never let
        anybody finish in my LIFE.
    - after: brad-sausage
      until: [sausages]
      terms:
        [Jun hide the sausages, where does Jun hide, hide the sausages, keep the sausages, hiding place, his stash,
         store the sausages]
      text: >-
        If I knew where he kept the sausages, there wouldn't BE any. Ask JUN.
rounds:
  # Round 1
  - statements:
      - id: brad-garden
        gist: I was in the garden, being CALM
        text: >-
          From 8:45 to 9:20 I walked slowly round the garden. Alone. Noticing my feet. I only got
          here on Monday, it has been boiling ever since, and I am a NEW MAN. One, two, three.
          Sorry.
        claims:
          - {who: brad, place: garden, at: "20:45", until: "21:20", untrue: lie}
        facts: [brad-monday]
        confrontations:
          - id: brad-garden-crack
            with: [skye-tree, col-beans]
            reaction: >-
              Somebody ELSE was in that garden, and never saw me? FINE. I was NOT there. I lasted
              one lap, and my feet just LEFT. That's thirty-five minutes, and I am not giving you
              ONE of them.
            withdraws: [brad-garden]
            claims:
              - {who: brad, place: garden, at: "21:00", absent: true}
          - id: brad-garden-temper
            with: [jun-brad, prue-knees, note, prue-note, brad-quiet]
            reaction: >-
              All right, that is NOT how a calm man behaves. I'm the SAME man, and that was my GOOD
              day. I really TRIED, you know. I told him the worst thing I ever did, and he just SAT
              there.
        why: >-
          Because a JUDGE is going to read this, and I am one bad paragraph from PRISON. I would
          have said ANYTHING.
      - id: brad-col
        gist: Col shouts at everything
        text: >-
          You want an angry voice? Yesterday that gardener threw a potato at the bell. He said, "One
          day I'll shut this whole circus down." I thought, there is a man who needs help. And what
          has he got against those beans?
        leads: [beans]
        confrontations:
          - id: brad-col-crack
            with: [jun-brad, prue-knees, note, prue-note, brad-quiet]
            reaction: >-
              Yes, I have a TEMPER too, and I pointed at the gardener so you wouldn't point at ME. I
              even handed him the potato. I'd have thrown it myself, but I'm on PROBATION.

  # Round 2
  - statements:
      - id: brad-form
        gist: He would not sign my form
        text: >-
          Three times I held it out, and three times he SMILED. If I go to prison, I miss my
          daughter's school play. She's a CARROT. I forgot to collect her once, when she was four.
          Two hours, in her little coat. I am NOT letting her down again.
      - id: brad-kitchen
        gist: The cook has a motive too
        text: >-
          Jun's contract lasts as long as the Teacher does. And on Wednesday he put on a TIE and
          took the bus to the city, and didn't come back until Thursday. We had RAW lentils. Now
          there's a letter from a hotel. Well, Jun?
        leads: [offer]
        facts: [jun-away]
      - id: brad-quiet
        gist: Jun is the only calm one here
        text: >-
          When I was on that table, he just put a hand on my foot and said, "Breathe." And I DID.
          He's like a second Teacher. I'd hate to think that he had anything to do with it.

  # Round 3
  - statements:
      - id: brad-sausage
        gist: FINE. I was eating sausages with Jun
        text: >-
          Behind the woodshed, from 8:45 to 9:20. He has a little pan. I had four, and I cried. He
          buries the wrappers in the vegetable garden, after dark. Nobody saw us, but we were
          TOGETHER, the whole time. So that's both of us in the clear.
        withdraws: [brad-garden]
        claims:
          - {who: brad, place: woodshed, at: "20:45", until: "21:20"}
          - {who: jun, place: woodshed, at: "20:45", until: "21:20"}
        facts: [together]
        confrontations:
          - id: brad-sausage-crack
            with: [doctor, brad-doctor, skye-pair, skye-tape, col-out]
            reaction: >-
              TWO people in that room, and we're the only PAIR. All RIGHT, we are NOT in the clear.
              All I've got is Jun, and all Jun's got is ME. The sausages still HAPPENED.
      - id: brad-flower
        gist: Somebody here is secretly in love with him
        text: >-
          My own snoring wakes me up at four, so I hear things. Every day, before sunrise, somebody
          creeps up and kneels outside his door. For an HOUR. It isn't on the timetable. Who does
          that for FREE?
        facts: [kneeler, brad-snores]

  # Round 4
  - star: true
    statements:
      - id: brad-doctor
        gist: The doctor left this on the stairs
        text: >-
          It wasn't a holy vow at all! He wasn't EITHER of the voices! So it's easy. We just need
          two people who were together at nine, and lied about it. One who shouts, and one who says
          "Breathe", and... Oh. One, two, three. Oh NO.
        clue: doctor
        confrontations:
          - id: brad-doctor-crack
            with: [tape, skye-tape]
            reaction: >-
              The same two voices, and that's ME indoors, SNORING. So it's NOT easy, and I had the
              wrong pair. I'd begun to think that I did it and FORGOT. I do forget things.
    secret:
      id: printer
      topic: The Printer
      text: >-
        It said "paper jam". THERE WAS NO PAPER JAM. But it was printing a list of forty people that
        I had to sack, and afterwards nobody could find the list. They all still work there. I'm not
        sorry. Don't tell the judge.
      keywords:
        [printer, judge, bank window, arrested, why were you sent, paper jam, photocopier,
        convicted]
      loose: [throw, crime, sentence, court]

  # Round 5
  - statements:
      - id: brad-jun
        gist: If it was us, it was JUN
        text: >-
          We were NOT in that room. But if we were, read the words! I'm only COMPLAINING. Who says
          "Hush now"? That's a man with a cushion! I needed the Teacher ALIVE, for my form. Jun's
          contract needed him DEAD.
        confrontations:
          - id: brad-jun-crack
            with: [brad-sausage, jun-sausage, brad-quiet]
            reaction: >-
              Yes, Jun was with ME, being KIND and frying things. I can't have it BOTH ways, and I
              take back "it was Jun". I do this. I pick up the nearest thing and I THROW it.
            withdraws: [brad-jun]
          - id: brad-jun-note
            with: [note, jun-cushion, prue-note]
            reaction: >-
              All right, not ONLY complaining. I wrote "I will stop you". And I MEANT it, I broke
              the pen. I lay on that plank working out how. I wrote the same to the milkman, and
              nobody's seen HIM since. He's MOVED.
        why: >-
          I PANICKED. At the bank, when two people are in trouble, the one who speaks first keeps
          his job.
      - id: brad-search
        gist: Search somebody ELSE
        text: >-
          Why has nobody looked in Prue's lost property cupboard? And ask Jun where he hides the
          sausages. A man who can hide forty sausages can hide ANYTHING.
        leads: [lost, sausages]
revelation:
  guilty: false
  text: |-
    **You are innocent.** At nine you were behind the woodshed with your eyes shut and your mouth full, and you had not been so peaceful in years.

    The angry voice sounds so like you that you have begun to wonder yourself. But you did collect your daughter, in the end. You ran the whole way.

    Nobody is going to believe a sausage. Find something better.
