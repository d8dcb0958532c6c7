# yaml-language-server: $schema=../../schema/suspect.json
id: vane
name: Cornelius Vane
short: Vane
role: The farmer
emoji: "🎭"
colour: "#6b4f8f"
portrait: >-
  He once played Hamlet in Chicago, 68. Now he plays the farmer who owns the horse. His manners are
  perfect.
character: |-
  You were to have been the great tragic actor of your age. There was some delay. For eleven years you have put on a straw hat and been stupider than a horse, and only good manners have kept you upright.

  Birdie was a lady, and you have always known what is due to a lady. She once promised that you should play King Lear here. Eddie is a vulgar little man, and your one pleasure. Pearl and Dolores are children. Ida plays everything too fast.

  **To play him:** slow, grand and gloomy. Rise when a woman speaks.
deflections:
  - I must decline that question, sir.
  - I do not take questions from the cheap seats.
  - You must allow an old man his pause.
retorts:
  - I perceive two remarks, sir. I do not perceive a drama.
  - You have come in on the wrong cue.
  - I have been hissed by experts. That was a draught.
answers:
  denial: >-
    No, sir, I did not. I have been rude to her, and about her, but I did not kill her.
  victim: >-
    A great artist and a dreadful manager. She once paid me in pickles. I shall miss being shouted
    at by someone who could be heard at the back.
  motive: >-
    A fifth of a theatre, sir, like the others. And she kept me eleven years in a straw hat, on a
    boy's wages. I took that very ill, and I told her so.
  suspicion: One does not like to say Fink. But one finds that one has.
  others:
    dolores: A large voice, from no part of Spain. One does not so much hear it as lean against it.
    eddie: >-
      A vulgar little man. He eats his lunch in the costume. But he has never once missed a
      performance, damn him.
    ida: She plays everything too fast. She once put a frog in my Yorick.
    pearl: A child, with elbows. She asked me whether I had ever been in anything.
  topics:
    - terms:
        [pills, bottle, weapon, switch the pills, swap the pills, touch the pills, keep her pills,
         where she kept them, who knew about the pills, heart pills, got at the bottle,
         get at the pills, access to the pills, medicine, see the pills, where was the bottle]
      text: >-
        They stood on her desk, among the unpaid bills. I did not touch them. One of the bills was
        mine.
    - terms:
        [sale, sell, her will, inherit, cinema, sold, the will, midnight, buyer,
         want the theatre sold, against the sale, where would you have gone, where would you go,
         theatre was sold, after the sale, homeless, nowhere to go, know about the will,
         feel about the sale, lose your home]
      text: >-
        Sold for a cinema, sir. Shadows, on a sheet. We all knew of the will. I had thought of going
        to my sister's, in Omaha, and being a burden.
    - terms:
        [heart, exhaustion, how did she die, how did he die, cause of death, her health, ill,
         condition, bad heart, how sick, know she was ill]
      text: We all knew of her heart. She used it to end discussions about wages.
    - terms:
        [horse, dance, act, nineteen minutes, your part, what the farmer does, how the act works]
      text: >-
        I lead it on, and it outwits me. That is the whole of the piece. Tonight it outwitted me at
        length.
    - asks: [evening]
      terms:
        [interval, before the show, during the interval, in the interval, intermission,
         during the break, before going on]
      text: >-
        In the interval I gummed on my beard, sir, and took a turn about the wings and the corridor,
        and grumbled, like everybody.
    - asks: [noticed]
      terms: [see anything, notice anything, see anyone]
      text: I was facing the audience, sir. It is a habit that I have never been able to break.
    - asks: [last-seen]
      terms: [found, body, last see Birdie, last speak to Birdie, see her alive]
      text: I bade her good evening before the first half. She told me that my beard was crooked.
    - terms:
        [locked, door, dressing room, lock Dolores, lock Dolores in, lock her in,
         locked Dolores in her room, lock the singer in, at Dolores's door, anybody at her door,
         who locked, shut her in, trap Dolores]
      text: >-
        I did not lock her in, sir, nor see it done. A shabby trick. And she has such a large voice,
        for so small a room.
    - about: sheet
      terms:
        [running order, sheet, programme, schedule, your billing, are you listed, order of acts]
      text: I am the words "with her Farmer". It is the whole of my billing.
    - after: eddie-swap
      terms:
        [who knew, did you know, know Birdie was in, know it was Birdie, knew about the swap,
         were you told, in on the plan, any idea]
      text: Nobody told me, sir. Nobody tells the farmer anything.
    - about: key
      terms: [key, coat, Eddie's pocket, where was it found, Eddie framed]
      text: >-
        It was found in Fink's coat, sir, which hangs where we all pass. I draw no conclusion. I am
        too tired.
    - about: request
      terms:
        [note, Violet Time, typed, music, tune, typewriter, type, song, write the note,
         leave the note, did you type]
      text: Anybody may use that machine. The tune was sprung on me with the rest.
    - after: ida-plans
      terms:
        [Lear, storms, daughters, lines, muttering, rehearsing Lear, learning lines, King Lear,
         reciting, Shakespeare, why rehearse]
      text: An actor keeps a part or two aired, sir, as other men do a dark suit.
    - about: costume
      terms: [costume, velvet, marks, back half, examine the costume, look at this]
      text: I would rather not look at it. It has had a harder evening than any of us.
    - about: review
      terms: [review, newspaper, critic, paper, article, morning paper, said about you]
      text: >-
        "The old farmer." Forty-six years in the profession. It was very warm under those lights.
    - about: doctor
      terms: [doctor, notes, rash, blisters, skin, medical report, autopsy, injuries]
      text: I do not read medical notices, sir. They are always so personal.
    - after: eddie-kick
      terms:
        [kick, kick the horse, chalk box, start the horse, why kick Eddie, part of the act,
         usual routine]
      until: [vane-not-so]
      text: >-
        It is how the act begins, sir. The farmer applies his boot. I was trained for better things,
        but it gets its laugh.
    - after: costume
      terms:
        [no chalk, chalk mark, chalk on the horse, no chalk mark, no chalk mark on the costume,
         chalk on the costume, boot print, footprint, where's the chalk, velvet clean, chalk]
      until: [vane-not-so]
      text: I cannot answer for the velvet, sir. The management buys everything of the cheapest.
    - after: eddie-secret
      terms:
        [practise, practice, practising, rehearse, overhear, rehearsal, overheard,
         three in the morning, hear the office, hear her, hear them, from your room, tap dancing,
         hear tapping, dancing at night, awake at night, noises upstairs, secret rehearsals]
      until: [vane-rhetoric]
      text: >-
        At three in the morning, sir, I am not attending to other people's business. An old building
        is full of noises.
    - terms:
        [mood, behaviour, how did she seem, acting strangely, Birdie lately, Birdie seem happy,
         change in Birdie]
      text: Radiant, sir. I thought it poor taste, in a woman about to sell us.
    - terms: [job, for a living, occupation, what do you do, your profession, are you an actor]
      text: I am a tragedian. I am at present between tragedies, and have been since 1903.
    - asks: [witness]
      terms: [alibi, vouch for you, witness, anyone confirm]
      text: >-
        Nine hundred people, sir, from half past nine. I do not say that they were looking at me.
    - asks: [hiding]
      terms: [hiding anything, your secret, not telling me]
      text: My age, sir, and a small flask. Neither with any success.
    - terms:
        [your mints, eat mints, gin, drink, drunk, flask, mints, alcohol, carry mints, peppermints]
      text: >-
        I eat the lobby's mints, sir, as does the whole company. The gin is for the voice. It has
        not reached it yet.
    - terms:
        [empty stage, her rule, stop the act, lead the horse off, end the act, curtain, walk off,
         keep going, fetch Dolores, look for Dolores, why not stop, Birdie's rule, carry on so long]
      text: >-
        Never an empty stage, sir. One goes on until the next act comes. I once milked that horse
        for ten minutes, while a juggler was found.
    - terms:
        [tap dancer, her career, how long have you known, famous dancer, as a dancer, see her dance,
         first see Birdie, how good was Birdie]
      text: >-
        I saw her in 1890, from the gallery. She made the rest of us look as if we were wearing
        furniture.
    - terms:
        [afterwards, after the dance, after the act, came off, after the show, got out of the horse,
         get out of the horse, climbed out, came out of the costume, take off the costume, unhooked,
         see who got out, what happened next, where did you go, after your bow]
      text: >-
        I did not watch the horse undress, sir. I took my bow, and three that were not mine. Then I
        sat on a barrel until my knees returned.
    - about: vane-stage
      terms:
        [amazed, unrehearsed, recognise, first bar, Violet Time, tune, her closing number,
         some old thing, which song, surprised by the music, know the song]
      text: >-
        "Violet Time", sir, from the first bar. Anybody of my age knows it by name, but I had never
        rehearsed it. I stood and was amazed, and for once it required no art.
    - about: vane-dolores
      terms:
        [threat, dead body, Tuesday, mean it, what did Dolores say, Dolores threaten Birdie,
         who else heard]
      text: >-
        "Over your dead body," on Tuesday, before the stage cat and myself. I do not say that she
        meant it. I say that she projected.
    - about: eddie-mints
      terms: [Monday, argue, big scene, quarrel, row, fight with Birdie, shouting, disagreement]
      until: [vane-cupboard, vane-mentioned]
      text: >-
        On Monday I had words with the management, sir. Mine were longer. It was a professional
        matter, and I lost.
    - about: dolores-wet
      terms: [hair, wet, slippers, see the body, sweat, go and see her]
      text: >-
        Wet hair, and the slippers reversed? I did not go in, sir. I am no good at the real thing.
    - about: eddie-swap
      terms: [swap, Birdie in the horse, feel about Birdie dancing, shocked, traded places]
      text: >-
        Nobody told me that it was Birdie, sir. I stood beside the finest dancing in America,
        pretending to look for a bucket.
    - about: vane-mints
      terms:
        [lobby, bowl, raise, Monday, argue, knees, luncheon, really ask, really beg, beg Birdie,
         beg her for, really a raise, more money, wages, get the mints]
      until: [vane-mentioned]
      text: >-
        A raise, sir, as I told you. I asked on Monday for two dollars, on my knees, in blank verse,
        and was refused. And the mints are free, in the lobby.
    - about: ida-plan
      terms: [door was the weapon, Ida's theory, how was it done, agree with Ida]
      text: >-
        Miss Moss has it all worked out, and so quickly. I could not have followed it without a
        programme.
    - about: eddie-kick
      terms:
        [chalk box, step in the chalk, chalk your boot, warn, chalk your shoe, why the chalk,
         were you warned]
      until: [vane-not-so]
      text: >-
        The chalk, then the boot. That is the custom, sir, and Fink describes it with feeling. I
        wish that he had warned me.
    - about: vane-kick
      terms:
        [how hard, kick her, all your strength, really kick, did you kick, sure you kicked,
         kick Birdie, kick tonight, feel about kicking]
      text: >-
        Yes, sir, I kicked it. With all my strength, in the wings, as always. I shall hear it for
        the rest of my life.
    - about: vane-solo
      terms: [solo, grievance, kill somebody, Pearl's threat, Pearl's motive, what did Pearl say]
      text: >-
        Miss Jackson said that she would kill to get out of that horse. One hears such things in any
        dressing room. Ask her about the solo.
    - after: dolores-eddie
      terms: [cleaning lady, manners, gentleman, polite to women, tip your hat, Mrs Dooley]
      text: I do uncover to Mrs Dooley, sir. She is the only person here who has seen all my work.
    - after: pearl-stories
      terms:
        [prove, see you kick, witness the kick, anyone confirm the kick, Pearl doubts you,
         anybody see you kick, anyone see the kick, who saw the kick, see you kick the horse]
      until: [vane-not-so]
      text: >-
        Nobody saw the kick, sir. Miss Jackson was in a head, and it is the dark of the wings. None
        of us had an audience.
    - about: vane-remorse
      terms: [repent, accuse Eddie, think Eddie, hero, why suspect Eddie, Eddie guilty, your theory]
      text: >-
        I say only that Fink knew, and Fink had the key. I should be sorry to be right. Moderately
        sorry.
    - after: dolores-tired
      terms: [yawn, tired, sleepy, exhausted]
      until: [vane-rhetoric]
      text: I yawn, sir, because I have seen the show.
    - after: vane-rhetoric
      terms: [yawn, tired, sleepy, exhausted]
      text: I yawn, sir, because I sleep badly. Having seen the show does not help.
    - after: review
      terms: [hat, hat in your hand, hat off, bareheaded, remove your hat, why not wear it]
      text: >-
        The critic noticed my hat, sir, and not my performance. It is very warm under those lights,
        and the straw tickles.
    - after: doctor
      terms:
        [no bruise, bruise, no mark, perfect skin, why wasn't she bruised, unmarked,
         kick leave no injury]
      until: [vane-not-so]
      text: I am thankful for anything that she was spared, sir. Beyond that I am no physician.
    - about: vane-epitaph
      terms:
        [as she would have wished, promised, "1918", reproach, hated her, Birdie's promise,
         owed a part, good way to die]
      text: >-
        She promised me Lear in 1918. Managers promise, sir, as cocks crow. And she did go out to a
        full house. One must say something.
    - after: ida-plans
      terms: [plans, your future, after the theatre closed, planning to do]
      text: We had all made plans, sir. Mine was to be found somewhere, in a cloak.
    - about: ida-stop
      terms: [rope, stopped it, lead it off, could have stopped, pull the rope]
      text: >-
        I had the horse's rope, yes. Miss Moss had the piano lid, and Miss Jackson her own legs. Not
        one of us has ever stopped an ovation.
    - about: eddie-last
      terms: [last words, blame, dying words, final words, Birdie's last question]
      text: >-
        She asked what the house had taken. Of course she did. I could not have written it, and nor
        could Shakespeare.
    - about: hamlet
      terms: [Hamlet, forget your lines, Chicago, froze]
      text: >-
        "To be," sir. I still maintain that it was the better half.
    - about: pipes
      terms: [where do you sleep, your bed, why a coffin, comfortable]
      text: It is a good coffin, sir, but short. I have learned to sleep like a question mark.
    - after: eddie-mints
      terms:
        [hole, your room, live in the theatre, hear the office, said in the office, from your room,
         under the office, where do you live, where do you sleep, downstairs, noises]
      until: [pipes, vane-rhetoric]
      text: >-
        I have the use of a room below the office, sir, and mind my own business in it. My real
        establishment is elsewhere.
    - after: sheet
      terms:
        [wave, office window, ten o'clock, finale, wave from the window, Birdie wave,
         Birdie at the window, see her at ten, final number]
      text: There was no wave, sir. We all turned to the window and smiled at a blind.
    - terms: [smiling, why smile, look happy, her expression, die happy, her face]
      text: It was a full house, sir. She would have smiled at that from the bottom of a well.
    - terms: [her reason, losing money, she selling, why sell, purpose of the sale, need the money]
      text: She did not confide in me, sir. I assumed that she had seen the act.
    - terms:
        [your share, your fifth, do with the theatre, keep the theatre, what now,
         what will you do now, your inheritance, your future, sell your share]
      text: I have not thought, sir. I should like the roof seen to, over the part where I stand.
    - terms:
        [in the office, go into the office, her office, visit the office, enter the office,
         office today, last in the office]
      text: >-
        I have been in that office this week, sir, as has everybody. It is where one goes to be
        refused things.
    - terms:
        [how long have you worked, worked here, how long have you been here, how many years,
         join the company, when did you start, when were you hired, played the farmer]
      text: Eleven years in the straw hat, sir. I was told that it would be for a fortnight.
    - terms:
        [look different, seem different, horse different, anything different, notice a difference,
         Eddie different, odd about the dancing, back legs, dance better]
      text: It danced, sir. In eleven years I had not known it to do that.
    - terms:
        [change the pills, swap the pills, switch the pills, pills as a joke, tamper with the pills,
         put the mints, replace the pills, touch the bottle, open the bottle, open the pill bottle,
         handle the bottle, poison her, empty the bottle, fill it with mints]
      text: >-
        I did not, sir. I have never been trusted with the small properties.
    - after: key
      terms:
        [pass the door, past the door, past Dolores's door, in the corridor, near her door,
         walk past, hallway, go by her room]
      text: >-
        I passed that door in the interval, sir, as we all did. There is no other way to anywhere.
    - after: key
      terms:
        [put the key, plant the key, planted, frame Eddie, turn the key, take the key,
         key in Eddie's coat, set Eddie up, hide the key, slip the key]
      text: I did not, sir. I would not put my hand in Fink's pocket without a glove.
    - after: eddie-swap
      terms:
        [could have known, who could know, who knew she was dancing, find out she was,
         anyone see her get, get into the costume, anyone else know, who else knew, secret get out]
      until: [vane-rhetoric]
      text: Fink assures us that he told nobody. I have always found him truthful, to a fault.
    - after: costume
      terms: [mint in the pocket, pocket, is this your mint, mint in the costume, whose mint]
      text: It is not one of mine, sir, in any personal sense. They are all alike.
    - after: vane-kick
      terms:
        [cry out, flinch, react, make a sound, jump, horse cry out, cry out when you kicked,
         horse respond, yell, scream]
      until: [vane-not-so]
      text: >-
        It made no sound, sir. Fink generally says "oof". I was not attending as I should have been.
    - after: vane-kick
      terms:
        [kick a woman, kick a lady, hit a woman, strike a lady, harm a woman, hurt a lady,
         ever strike a woman]
      until: [vane-not-so]
      text: Knowingly, sir? What a question. Would you?
    - about: vane-cupboard
      terms:
        [request, raise, Monday, what did you ask, argue, hoofer, lobby, really ask, really beg,
         beg her for, ask Birdie for Lear, ask for Lear, Lear on Monday, beg for Lear, which part,
         which role, Birdie refuse]
      text: >-
        On Monday I asked her for Lear, sir, a part with words in it. She said no. The mints are
        from the lobby, as I told you.
    - about: vane-not-so
      terms:
        [kick, kick the horse, really kick, why not kick, miss, no chalk, chalk mark, no bruise,
         bruise, withdraw the speech, really happened, no chalk mark, no chalk mark on the costume,
         chalk on the costume, instead of kicking, lie about the kick, hold back, change your story]
      text: >-
        I did not kick it, sir, so I left no chalk and no bruise. I lifted the boot, and put it
        down. It was dark, it was the last night, and I am sixty-eight.
    - about: vane-rhetoric
      terms:
        [who else knew, could have known, who could know, rhetoric, overstated, hear her, hear them,
         overhear, knocking, practising, hear the plan, hear tapping, noises upstairs]
      text: >-
        I heard knocking overhead, sir, and took it for the pipes. I heard no words, and no plan. I
        sleep badly, but I do not take notes.
    - about: vane-spoiled
      terms:
        [pills tested, accuse Eddie, think Eddie, repent, spoil, Eddie innocent,
         still suspect Eddie, wrong about Eddie]
      asks: [suspicion]
      text: >-
        Fink had the pills tested, and I cannot make that fit. I do not say that he is innocent,
        sir. I say that he is badly constructed.
    - about: vane-mentioned
      terms:
        [reproach, mention it, promised, "1918", remind her, hated her, resent her, nag her,
         keep asking, broken promise, Monday, big scene, quarrel]
      text: >-
        I reminded her of Lear, sir, in sickness and in health. She always said next season, and I
        always went away and called her names.
    - about: eddie-kick
      after: vane-not-so
      terms:
        [chalk box, step in the chalk, chalk your boot, warn, chalk your shoe, usual routine,
         follow the custom]
      text: >-
        I stepped in the chalk, sir, as is the custom, and as Fink says. It was the boot that I did
        not deliver.
    - after: pipes
      terms:
        [hole, your room, live in the theatre, where do you sleep, apartment, your address,
         homeless]
      text: >-
        I live below the office, sir, in the coffin. There is no other establishment. I should be
        obliged if the Boulevard were not told.
    - after: vane-stage
      terms:
        [where were you standing, when the act began, when the act started, where do you stand,
         your position, behind the horse, before your entrance]
      text: >-
        In the wings, sir, at the horse's tail, where the farmer always begins. Then on the stage,
        slightly in the way.
    - after: eddie-swap
      terms:
        [realise it wasn't Eddie, realise it was Birdie, when did you realise, when did you know,
         recognise her dancing, guess it was Birdie, when did you learn, suspect it wasn't Eddie,
         find out]
      text: >-
        Fink has just told us, sir, and you saw my face. I had thought only that he was dancing
        above his station.
    - after: pearl-noticed
      terms:
        [smell of violets, smell violets, perfume, scent, notice a smell, Birdie's fragrance,
         horse smell different]
      text: >-
        I smelled no violets, sir. I wear a beard stuck on with gum, and I smell gum.
    - after: vane-kick
      terms:
        [where on the horse, where did you kick, which foot, which boot, chalk your boot tonight,
         where did it land, which part, aim the kick]
      until: [vane-not-so]
      text: >-
        The right boot, sir, well chalked, to the seat of the animal. There is only the one place.
    - after: vane-kick
      terms:
        [didn't it jump, didn't jump, not jump, never jumped, Pearl came in late, no reaction,
         horse not move, missed the cue, why no jump]
      until: [vane-not-so]
      text: >-
        I cannot answer for the animal, sir. I suppose that a great artist has her own way of
        beginning.
    - after: vane-not-so
      terms:
        [didn't it jump, didn't jump, not jump, never jumped, Pearl came in late, no reaction,
         horse not move, missed the cue]
      text: >-
        It did not jump, sir, because it was not kicked. I have withdrawn the boot.
    - after: pipes
      terms:
        [knocking start, when did the knocking, heat is off, heat off, heat's not on, pipes knock,
         what was knocking, knocking was, how long the knocking, what time the noises,
         investigate the noise]
      text: >-
        Some weeks, sir, in the small hours. I called it pipes. If the heat is off, then I am no
        plumber. One does not climb out of a coffin to enquire.
    - after: eddie-secret
      terms:
        [heard her practising, heard her practise, heard the plan, heard them planning,
         listened to them, through the floor, through the ceiling, through the boards,
         heard the whole plan, pipes were Birdie, knocking was Birdie, you heard everything,
         eavesdrop, overheard the plan, spy on them, heard from below, lie below]
      text: At that hour, sir, I have gin in me and a blanket over my head. I attend to nothing.
    - after: eddie-kick
      terms:
        [show me your boot, see your boot, look at your boot, chalk on your boot, check your shoes,
         examine your boot, boot clean]
      text: >-
        Here is the boot, sir. It has been nineteen minutes on the stage since, and will tell you
        only that it needs a sole.
    - after: vane-kick
      terms:
        [skipped the kick, missed the kick, ever not kicked, always kick, forgotten the kick,
         kick every night, ever miss]
      until: [vane-not-so]
      text: >-
        It has had my boot at every performance for eleven years, sir. It is the only business that
        I have.
    - after: review
      terms:
        [before she danced, before a step, hat already, take your hat off, hat off to a lady,
         hat off to the horse, hat off for, bareheaded, out of respect, remove your hat,
         enter holding your hat, uncovered]
      text: >-
        I was hot, sir, from first to last. It is a heavy straw, and there is no more in it than
        that.
    - after: ida-plans
      terms:
        [why learn Lear, Lear if, learning Lear, where would you play Lear, expect to play Lear,
         rehearse if it's closing, expect the theatre saved, preparing Lear, theatre to play it in]
      text: I expected nothing, sir. A man may pack for a journey that he will not take.
    - after: vane-epitaph
      terms:
        [stop the sale, killed her to stop, killed her for Lear, to play Lear,
         keep it from being sold, your motive, save the theatre, prevent the sale]
      text: >-
        Kill her, to stop the sale? I disliked the sale, sir, as did four others. I went on my
        knees. I went no lower.
    - after: eddie-swap
      terms:
        [was her song, was her tune, her old number, know the tune, knew the tune,
         her signature song, her closing number, know it was hers]
      text: >-
        Anybody of my age has heard it, sir. I had not thought of it for years. One does not keep up
        with other people's triumphs.
    - after: vane-not-so
      terms:
        [didn't kick because, knew it was a lady, you knew a lady, kick because you knew,
         lady was in there, because you knew, knew it was her, knew it was a woman,
         why didn't you kick, couldn't kick her, spare Eddie, why spare, if you hate him,
         why hold back, too much a gentleman, mercy on Eddie, a lady in it]
      text: >-
        It was the last night, sir, and I spared Fink, as I supposed. You may call that unlikely. I
        was surprised myself.
    - after: vane-not-so
      terms:
        [skipped the kick before, ever skipped the kick, missed the kick before, first time,
         why only tonight, ever spared him before, always kick, kick every night, ever miss,
         after eleven years]
      text: >-
        I never missed the kick before tonight, sir, in eleven years. But there had never been a
        last night, and I had not the heart.
    - after: vane-stage
      terms:
        [know its name, know the name, how did you know the tune, never rehearsed,
         recognise the song, name the tune, know the title]
      text: >-
        Forty-six years on the stage, sir. One knows a tune without having rehearsed it.
    - terms: [leave the stage, slip out, slip away, slip off, stay on stage, whole time, sneak off]
      text: >-
        No, sir. I was on the stage for all nineteen minutes. I have never left one willingly.
    - after: eddie-not-me
      terms:
        [who was in the back, who was behind you, really in the back, who was in the horse,
         wasn't Eddie, not Eddie, whose feet, back half was, Birdie the back half,
         Birdie in the horse, took his place, who was dancing, who replaced Eddie,
         inside the costume, Birdie have been in the horse, could Birdie have been,
         Birdie inside the horse, was Birdie dancing]
      until: [eddie-swap]
      text: >-
        If it was not Fink, sir, I was not introduced. You must ask Fink who had his legs.
    - after: dolores-kiss
      terms:
        [Dolores propose, proposal, hear Dolores, Dolores kiss, see the kiss, see the pin,
         Ida put the powder, itching powder, see the others, anyone else touch it,
         witness the proposal]
      text: >-
        I saw no kiss, sir, no pin and no powder. It is dark in the wings, and one does not stare at
        a lady's business.
    - terms:
        [stood to lose, lose most, who gains, who benefits, most to lose, most to gain, best motive,
         who profits, who inherits, who had a motive]
      text: >-
        We stood to lose a living apiece, sir, and to gain a fifth. It is a true ensemble.
    - after: nine
      terms:
        [pension, pensions, know about the pensions, money was for, split five ways,
         planned pensions, surprise at midnight, retirement money, Birdie's surprise,
         selling for you]
      text: >-
        I knew of no pensions, sir. She let me go on my knees, and never said a word. She always did
        save her effects.
    - about: vane-mints
      after: vane-epitaph
      terms:
        [ask Birdie for Lear, ask for Lear, Lear on Monday, Monday about Lear, beg for Lear, lobby,
         bowl, raise, Monday, argue, knees, luncheon, really a raise, beg her for, more money,
         wages, get the mints]
      until: [vane-cupboard, vane-mentioned]
      text: >-
        On Monday I asked for a raise, sir, as I told you. Lear was promised in 1918, and is a
        separate wound. The mints are from the lobby.
    - after: vane-not-so
      terms:
        [why should I believe you, believe you now, trust you now, lied once, lying again,
         which story is true]
      text: >-
        You need not believe me, sir. I told you a worse thing of myself than was true, and now I
        tell you a duller one.
    - terms:
        [vote to sell, voted to sell, agree to sell, agreed to sell, block the sale, your vote,
         refuse to sell]
      text: >-
        Agree to sell, sir? It takes all five, and we have never agreed on a sandwich. I should be
        sorry to see it go.
    - terms:
        [at six o'clock, where were you at six, this afternoon, earlier today, during the day,
         before the first half]
      text: >-
        About the building, sir, like everybody. An actor's afternoon is not worth a policeman's
        pencil.
    - after: eddie-mints
      until: [pipes, vane-rhetoric]
      terms:
        [real establishment, where is your real establishment, other establishment, your address,
         sleep in the theatre, do you sleep in the theatre]
      text: >-
        A gentleman does not give his address to the police, sir. They might call.
rounds:
  # Round 1
  - statements:
      - id: vane-stage
        gist: I stood there, being amazed
        text: >-
          For nineteen minutes, sir. It is longer than Hamlet takes to die. And to a tune that I had
          never rehearsed, some old thing called "Violet Time", from the very first bar. Nobody
          tells the farmer anything.
        claims:
          - {who: vane, place: stage, at: "21:30", until: "21:49", told: for nineteen minutes}
      - id: vane-dolores
        gist: The Nightingale made a threat
        text: >-
          On Tuesday she told Birdie, "You'll sell this place over your dead body." I remarked that
          the expression is "my dead body". She said that she knew what she meant.
    secret:
      id: hamlet
      topic: His Hamlet
      text: >-
        It was one performance. I was the understudy. I walked on, I saw two thousand faces, and I
        said, "To be." I could not think of the alternative. They brought the curtain down after six
        minutes. I have had the rest ready ever since.
      keywords:
        [Hamlet, Chicago, Shakespeare, career, reviews, famous actor, understudy, Denmark,
        to be or not to be]
      loose: [play, actor, past, part]

  # Round 2
  - statements:
      - id: vane-mints
        gist: The mints are from the lobby
        text: >-
          There is a bowl. I take them because they are free, and some days they are luncheon.
          Anybody may have a handful. As for Monday, I was asking for a raise. I went on my knees,
          and she had to send for two men to get me up.
        confrontations:
          - id: vane-cupboard
            with: [ida-plans, vane-epitaph]
            reaction: >-
              Very well, sir, it was not a raise. On Monday I went on my knees for a part, the one
              that I have always wanted. She refused it with her mouth full, and I called her a
              finished old hoofer.

  # Round 3
  - statements:
      - id: vane-kick
        gist: I kicked it
        text: >-
          In the wings, as always, to start it off. With all my strength, since it was the last
          time. Seventy-one years old, and a lady! Do you suppose that I could have done it, had I
          known?
        facts: [vane-claims-kick, never-a-lady]
        claims:
          - {who: vane, place: wings, at: "21:29", told: just before the dance}
        confrontations:
          - id: vane-not-so
            with: [doctor, ida-doctor, costume, pearl-costume, pearl-triumph, review, pearl-review]
            reaction: >-
              That does not fit with a kick, sir, because there was none. I lifted my boot, and I
              put it down again. It was the last night, and I had not the heart, even for Fink. Then
              the others all had something to confess, and I wanted a scene.
            withdraws: [vane-kick]
        why: >-
          The others all had speeches, sir. I have never been able to stand by while other people
          had speeches.
      - id: vane-solo
        gist: The girl had a grievance
        text: >-
          Miss Jackson was promised a solo, and was heard to say that she would get out of that
          horse if she had to kill somebody. I thought it a figure of speech.
        leads: [solo]
        confrontations:
          - id: vane-no-grievance
            with: [solo]
            reaction: >-
              She was given it, and three times? Then I have miscast her, sir. I repeated the remark
              because it was the best line that I had been near all year.

  # Round 4
  - statements:
      - id: vane-remorse
        gist: A murderer may repent
        text: >-
          I have played several. He locks the door, he hears the music, and his heart fails him. He
          breaks the door, too late, and is thought a hero. I say it with sorrow. Who else knew?
        confrontations:
          - id: vane-rhetoric
            with: [dolores-tired, eddie-secret, pipes, eddie-mints]
            reaction: >-
              Who else might have known? I might, sir, I grant it. I lie under that office, and I
              sleep badly. I heard knocking, and I took it for the pipes. I asked only because I
              wished to see Fink sweat.
          - id: vane-spoiled
            with: [doctor, ida-doctor]
            reaction: >-
              He had the pills tested, when the doctor would have called it natural? No murderer
              does that, sir, and it spoils my speech. I would have seen him hanged on it, because I
              cannot abide him.
          - id: vane-miss-moss
            with: [ida-feet]
            reaction: >-
              "Who else knew?" Miss Moss has said that she may have, sir, and I passed over it. It
              did not suit the speech. One cuts what does not suit the speech.
    secret:
      id: pipes
      topic: His Lodgings
      text: >-
        I have no bed, sir. I sleep in the coffin from the vampire sketch. It is five feet long.
        Birdie offered me a hotel every winter, and I told her that I kept an apartment on the
        Boulevard. She sent blankets there, care of the coffin.
      keywords:
        [pipes, yawning, insomnia, bedroom, awake, where do you live, lodgings, under the office,
        knocking, where do you sleep, coffin]
      loose: [night, tired, bed, noise, sleep]

  # Round 5
  - statements:
      - id: vane-epitaph
        gist: She died as she would have wished
        text: >-
          To a full house, at the top of her powers. Which of us will be so lucky? She promised me
          my Lear in 1918, and I never reproached her. I think that whoever did this cannot have
          hated her.
        facts: [lear-promised]
        confrontations:
          - id: vane-mentioned
            with: [eddie-mints, vane-mints]
            reaction: >-
              Monday, yes. They heard me in the street. "Never" was for the funeral, sir. I
              reproached her constantly. I once did it when she had influenza, thinking that she
              might be too weak to refuse.
revelation:
  guilty: true
  text: |-
    **You are guilty.** For a month you lay under her office and listened to her practise the horse's dance. You changed the pills. You locked the door. All that you had to do then was stand there, and the theatre would never be sold.

    But when the moment came, you could not do it. You could kill Birdie Malone, but you could not kick her. In the dark of the wings, you took off your hat.

    **Do not confess.** Go on weeping about the kick. Remind them that only Eddie knew, and that Eddie had the key.
