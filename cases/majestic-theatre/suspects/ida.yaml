# yaml-language-server: $schema=../../schema/suspect.json
id: ida
name: Ida Moss
short: Ida
role: The pianist
emoji: "🎹"
colour: "#3f8577"
portrait: >-
  She has played every show since 1904, 59. She never smiles, and she is behind every practical joke
  in the building.
character: |-
  From the piano you see only feet, and you know everybody by them. At least, you thought that you did. You keep time, you keep the cue sheets, and you keep a drawer full of rubber spiders.

  Birdie was your oldest friend. When she told you about the sale, you did not speak to her for nine days, and the ninth was today. Eddie is your favourite victim. Pearl is good and knows it. Vane drags. Dolores tells you everything.

  **To play her:** no expression at all. Short sentences. Count things.
deflections:
  - Not answering that. Ask another.
  - I'll sit that one out.
  - No comment. Next question.
retorts:
  - Same key. Same time. No clash.
  - You came in early. Count again.
  - That's two notes. It isn't a tune.
answers:
  denial: No. I'd have used something with a spring in it.
  victim: Twenty-five years. Oldest friend. We weren't speaking. It was going well.
  motive: One fifth. And a job. Pictures don't need a piano. That's two motives. I can count.
  suspicion: Somebody with good timing. That rules out most of them.
  others:
    dolores: Tells me everything. Twice. Second time louder.
    eddie: Falls for it every time. Eleven years. It's like shooting a cow.
    pearl: Good. Knows it. Counts out loud.
    vane: Drags. Always has. Sat on my rubber egg in 1922 and apologised to it.
  topics:
    - terms:
        [pills, mints, bottle, weapon, switch the pills, swap the pills, touch the pills,
         keep her pills, where she kept them, who knew about the pills, heart pills,
         got at the bottle, get at the pills, access to the pills, medicine, look like mints,
         look alike]
      text: >-
        On her desk, all day. We all knew. White, round. So are mints. Same size, same rattle. I
        notice that kind of thing. It's how you build a joke.
    - terms:
        [sale, sell, her will, inherit, cinema, sold, the will, midnight, buyer, what will you do,
         when did you learn, feel about the sale, who told you]
      until: [nine]
      text: >-
        She told me nine days ago. Twenty-five years, and pictures don't need a piano. I haven't had
        anything to say since.
    - terms:
        [heart, exhaustion, how did she die, how did he die, cause of death, her health, ill,
         condition, knew about her heart, bad heart, forbidden to dance, when did she retire]
      text: Doctor said no dancing. 1919. We all knew. She kept time with one finger.
    - terms:
        [horse, dance, act, nineteen minutes, how long normally, run so long, how long it lasted]
      text: Four minutes, as a rule. Nineteen tonight. I play until the next act comes. It didn't.
    - asks: [evening]
      terms:
        [interval, before the show, where were you during the interval, during the interval,
         in the interval, intermission, during the break, when did you sit, small job]
      until: [ida-powder]
      text: >-
        In the interval? In the wings. Had a small job to do. Private. It can wait. Noticed nobody,
        it's dark. At the piano by 9:28.
    - asks: [noticed]
      terms: [see anything, notice anything, anything unusual]
      text: I see feet. That's all, from the pit. There were six, and two were better than usual.
    - asks: [last-seen]
      terms: [found, body, last see Birdie, see her alive, last time you met]
      text: >-
        To look in the face? Seven o'clock, on the stairs. She opened her mouth. I looked at my
        watch. That's how I'm so sure of the time.
    - terms:
        [locked, door, dressing room, lock Dolores, lock Dolores in, lock her in,
         locked Dolores in her room, lock the singer in, your prank, shut her in, who locked]
      text: >-
        I didn't lock her in. Didn't see who did. Not one of mine. It isn't funny. Mine are funny.
    - about: sheet
      terms:
        [running order, sheet, programme, schedule, who knew the order, who comes next,
         order of acts]
      text: >-
        Horse at 9:30. Dolores at 9:34. Vampire. Finale. It's pinned up by the stage. Everybody
        knows it by heart.
    - after: eddie-swap
      terms:
        [who knew, did you know, know Birdie, know it was Birdie, going to be in the horse,
         Birdie confide in you, were you told, in on the plan]
      text: >-
        She didn't tell me. I wasn't speaking to her. She could have written. All I had was the
        feet.
    - about: key
      terms: [key, coat, Eddie's pocket, who could plant it, who had access]
      text: One key. One coat. Five people in that corridor. I was one.
    - about: request
      terms:
        [note, Violet Time, typed, music, tune, typewriter, type, song, who typed, who left,
         handwriting, signed, office typewriter, who uses the typewriter, who wrote, who sent,
         where was the note]
      text: >-
        On my piano, at the interval. Her old closing number, so I thought it was from her. Didn't
        see who left it. Typed on the office machine. We all use that.
    - about: costume
      terms: [costume, velvet, chalk, marks, brown powder, inside the legs, brown stuff]
      text: The brown is mine. Best quality. I wish I'd bought the cheap.
    - about: review
      terms: [review, newspaper, hat, critic, paper, article, morning paper, said about you]
      text: >-
        "Like a woman on fire." I was sitting perfectly still.
    - about: doctor
      terms:
        [doctor, notes, rash, bruise, blisters, skin, medical report, autopsy, injuries,
         marks on her body]
      text: Blisters, rash, two pin marks. That's the whole list. I read it three times.
    - terms:
        [change the music, change the tune, different tune, different music, wrong tune,
         Turkey in the Straw, what did you play, usual tune, switch songs]
      until: [ida-other-tune, ida-powder]
      text: >-
        I played what was on the piano. It wasn't what's on the sheet. I had my reasons. One reason.
    - after: eddie-kick
      terms: [kick, kick the horse, chalk box, see Vane kick, see the kick, watch the kick]
      text: It's done in the wings. I can't see it from the pit. I count four and start.
    - after: eddie-secret
      terms:
        [practise, practice, practising, rehearse, overhear, rehearsal, overheard,
         three in the morning, secret rehearsals, play for her practice, know she was training]
      text: A month. With no pianist. No wonder she rushed.
    - terms:
        [mood, behaviour, how did she seem, acting strangely, Birdie lately, Birdie seem happy,
         change in Birdie]
      text: Her step was lighter. All month. I didn't ask. I couldn't, for nine days of it.
    - terms: [job, for a living, occupation, what do you do, your role, pianist]
      text: Piano. Since 1904. Eighty-eight keys, and six of them work.
    - asks: [witness]
      terms: [alibi, vouch for you, witness, anyone confirm]
      text: >-
        From 9:28, the front row. Before that, nobody. I'm good at not being seen. Twenty-five years
        of practice.
    - asks: [hiding]
      terms: [hiding anything, your secret, not telling me]
      text: Several things. Most are in other people's shoes. Name one.
    - terms:
        [empty stage, her rule, stop playing, keep playing, end the act, shut the piano,
         fetch Dolores, look for Dolores, go and fetch, send somebody, why not stop, Birdie's rule,
         carry on playing]
      text: >-
        Never an empty stage. While I play, they dance. Couldn't fetch Dolores, I had both hands
        full. I kept playing.
    - terms: [speed up, sped up, faster, tempo, how fast, play so fast, pace, quicker]
      text: >-
        A hundred and twenty to start. A hundred and sixty by the end. Nobody asked me to. Those
        feet kept up.
    - terms:
        [tap dancer, her career, how long have you known, famous dancer, as a dancer,
         when did you meet, how good was Birdie, old friends]
      text: Since 1904. Best feet in America. I know what she could stand, to the bar.
    - terms: [never smile, smile, laugh, so serious, ever happy, straight face]
      text: I smiled in 1911. It wasn't worth it.
    - about: ida-sheet
      terms:
        [nineteen minutes, ran long, overran, stood on the seats, audience, leave the piano,
         slip out, slip away, how long it lasted, stay at the piano, how many times]
      text: >-
        Nineteen minutes. Never left the piano. No Dolores, so no ending. I went round the tune
        thirty-one times.
    - about: ida-pearl
      terms:
        [office, six, heard Pearl, cash box, heavier, Pearl stealing, Pearl touch the pills,
         what did you hear]
      text: >-
        Six o'clock. I was outside the door. Heard the cash box, then Pearl. Didn't hear the pills.
        Pills are quiet. Ask her.
    - about: pearl-ida
      terms: [cinema piano, lose your job, not speaking, out of work, silent treatment, talkies]
      until: [nine]
      text: True. Nine days, not a word. And no piano in a cinema. Pearl can count too.
    - about: pearl-ida
      after: nine
      terms: [cinema piano, lose your job, not speaking, out of work, silent treatment, talkies]
      text: >-
        Nine days, not a word. That part's true. It wasn't about the piano. It was about the
        pensions.
    - after: vane-stage
      terms: [farmer says, Vane says, unrehearsed tune, Vane right]
      until: [ida-other-tune, ida-powder]
      text: He's right. It wasn't the tune on the sheet. I don't explain myself to farmers.
    - about: dolores-wet
      terms: [hair, wet, slippers, who dressed her, sweat, state of the body]
      text: >-
        Wet hair. Wrong feet. Birdie never had a foot wrong in her life. Somebody else put those on.
    - about: eddie-swap
      terms: [swap, feel about Birdie dancing, Birdie in the horse, shocked]
      text: Birdie. Ten feet from me, for nineteen minutes. And I wasn't speaking to her.
    - about: eddie-dolores
      terms:
        [thick as thieves, pick up the key, help Dolores, accomplice, in it together,
         Eddie's theory]
      text: >-
        Dolores slides the key, I pick it up. It would work. I've done it to a tenor. Not tonight.
    - about: ida-plan
      terms:
        [door was the weapon, work it out, how do you know, neat, your theory, how was it done,
         method, killer's plan]
      text: >-
        Lock the door, change the pills, let her own rule do the rest. It's how I'd have done it.
        That's how I know.
    - about: ida-feet
      terms:
        [feet, recognise, know the step, realise, guess it was Birdie, when did you know,
         whose dancing]
      text: >-
        I knew the step. Couldn't place it. By the end, maybe. I've gone over it. It comes out
        different each time.
    - about: dolores-ida
      terms: [paper bag, trick candy, white candy, candy for, sweets, joke drawer, who was it for]
      text: >-
        The candy turns your teeth blue. It was for the man from the cinema. It isn't mint. Have
        one.
    - about: ida-powder
      terms:
        [itching, powder, goodbye Eddie, see you put, waist, really put, really use the powder,
         react to the powder, scratch, prank the horse, how much powder, who was it for]
      text: >-
        Half a tin. Down the waist, in the wings. Nobody saw, and I didn't stay for the scratching.
        It was for Eddie. A leaving present.
    - about: ida-shoulder
      terms:
        [shoulder, arm, green paint, splinter, Eddie's injury, Eddie hurt, what's wrong with Eddie]
      until: [eddie-door]
      text: >-
        Right shoulder. Green paint. One splinter. He's been reaching for things with his left. Ask
        him.
    - after: pearl-stories
      terms: [prove the powder, any proof, Pearl doubts you, evidence of the powder]
      text: Pearl didn't see any powder. She isn't meant to. Look in the legs.
    - about: ida-hand
      terms:
        [saw him take, took the bottle, threes, Eddie take, saw Eddie take,
         where were you when you saw, take the bottle, when did Eddie take, Eddie open it,
         Eddie tamper]
      text: >-
        I saw him take the bottle off her desk. Start of the interval. I was backstage, not being
        noticed. Didn't see him open it. Didn't see him not.
    - about: ida-basket
      terms: [basket, catch, on purpose, stayed, latch, Eddie trapped, could Eddie get out]
      text: >-
        No catch. I tried it, from inside. Nothing kept him in there but Eddie. Fifteen minutes.
        That's a lot of bars.
    - after: dolores-tired
      terms: [walk the streets, walks, out at night, where do you walk, can't sleep]
      text: I walk. Nights. Past the theatre, mostly. Nine nights running. It isn't against the law.
    - about: ida-plans
      terms: [plans, hat with a spring, licence, why buy a hat, everyone's future, others planning]
      text: >-
        Timetable, plumbing, licence, muttering. And my hat. It goes up when you pull a string. I
        was going to wear it to the signing.
    - about: ida-doctor
      terms: [read the notes, get the notes, why read them, doctor leave them]
      text: >-
        He left them on the piano. So I read them. Feet of a girl of twenty. I could have told him
        that.
    - about: ida-stop
      terms:
        [stopped it, rope, applause, regret, why didn't anyone stop, could have stopped,
         feel guilty]
      text: Piano lid, two legs, one rope. Three ways to stop. Nobody wanted to. I wanted to least.
    - about: eddie-last
      terms: [last words, itched, dying words, message for you, final words]
      text: >-
        "Tell Ida it itched." That's speaking. She spoke first. I win. Give me a minute.
    - after: pearl-seville
      terms: [over a sale, just the sale, real reason, why so angry]
      until: [nine]
      text: Pearl thinks nine days is a lot, over a sale. She's right.
    - about: spiders
      terms: [whose turn, your game, pranks with Birdie, miss her]
      text: Her turn. Still is. I've looked in the piano twice.
    - about: nine
      terms: [regret, sorry, why call her fool, why stop speaking, real quarrel]
      text: Pensions. For us. And I called her a fool, and stopped there. I had day ten all planned.
    - after: nine
      asks: [motive]
      text: One fifth. Or one pension, if she'd signed. I knew that. So not the job. Just temper.
    - terms:
        [after the act, after the dance, afterwards, after the show, after the horse, came off,
         see who got out, got out of the horse, came out of the costume, what happened next,
         when did you leave, where did you go]
      text: >-
        Didn't see the horse come apart. Stayed at the piano, and played for Dolores. At ten I went
        round to the wings. Nobody had waved.
    - after: sheet
      terms:
        [wave, office window, ten o'clock, finale, wave from the window, Birdie wave,
         Birdie at the window, see her at ten, always wave]
      text: She waves at ten. Every night for ten years. Not tonight. I held the chord.
    - terms:
        [why sell, why was she selling, why did she want to sell, reason for selling, losing money,
         need the money, purpose of the sale, what was her reason]
      until: [nine]
      text: She had a reason. She told me. I didn't care for it. Not now.
    - terms:
        [your share, your fifth, do with the theatre, keep the theatre, what now,
         what will you do now, your inheritance, your future, sell your share, agree to sell,
         agreed to sell, vote to sell, your vote]
      text: >-
        Keep it open. Tune the piano. In that order, probably.
    - terms:
        [in the office, go into the office, her office, visit the office, been in the office,
         enter the office, last in the office]
      text: >-
        Me, not for nine days. I've been outside it a good deal. The others go in and out as they
        like.
    - terms:
        [how long have you worked, worked here, how long have you been here, how many years,
         join the company, when did you start, when were you hired, time at the Majestic]
      text: Since 1904. Every show. I was here before the roof.
    - terms:
        [look different, seem different, horse different, anything different, notice a difference,
         Eddie different, odd about the dancing, back legs, dance better]
      text: The back feet were early. They've been late since 1918.
    - terms:
        [change the pills, swap the pills, switch the pills, pills as a joke, tamper with the pills,
         put the mints, replace the pills, touch the bottle, open the bottle, open the pill bottle,
         handle the bottle, one of your pranks, empty the bottle, poison her]
      text: >-
        No. Not the pills. A joke has to be got over.
    - after: vane-stage
      terms:
        [Violet Time, old song, closing number, music appear, when did the music, on your stand,
         find the music, last play it, whose song]
      text: >-
        "Violet Time". Birdie's old number. Hadn't played it for ten years. It was on my stand when
        I sat down, at 9:28. Didn't see it arrive. Anybody could have dug it out.
    - after: key
      terms:
        [pass the door, past the door, past Dolores's door, in the corridor, near her door,
         key in the lock, see the key, hallway]
      text: Passed it. Twice. Everybody did. The key was in it, as usual.
    - after: key
      terms:
        [put the key, plant the key, planted, frame Eddie, turn the key, take the key, set Eddie up,
         hide the key, slip the key]
      text: No. When I put something in Eddie's coat, it moves.
    - after: eddie-swap
      terms:
        [could have known, who could know, who knew she was dancing, find out she was,
         anyone see her get, get into the costume, anyone else know, who else knew, secret get out]
      text: >-
        Eddie knew. He says he told nobody. Somebody else did, or it's Eddie. I can't make it come
        out any other way.
    - after: costume
      terms: [mint in the pocket, pocket, why a mint, mint in the costume, try to take one]
      text: One mint. So she opened the bottle. And kept dancing.
    - after: costume
      terms:
        [chalk on the costume, no chalk, missing from the costume, anything missing, usually chalk,
         boot mark, footprint, what's on the costume]
      text: Powder, holes, kiss, heel, mint. That's what's on it. I looked twice.
    - after: review
      terms:
        [wear his hat, farmer's hat, Vane's hat, hat off, hat on stage, hat in his hand, bareheaded,
         remove his hat]
      text: I see feet. He doesn't wear it on those.
    - after: ida-plans
      terms:
        [muttering, storms, daughters, Vane muttering, Vane reciting, what was he saying, mumbling]
      text: >-
        Storms. Daughters. Somebody's ingratitude. I don't listen. He mutters at the coal man too.
    - about: ida-other-tune
      terms:
        [change the music, change the tune, different tune, wrong tune, Turkey in the Straw,
         on the stand, reason for playing, why play Violet Time, why did you play, switch songs,
         not follow the sheet, hide the tune change]
      until: [ida-powder]
      text: >-
        It was on my stand after the interval, so I played it. "Violet Time". I didn't put it there.
        I thought I knew who had.
    - about: ida-not-feet
      terms:
        [feet, recognise, know the step, realise, angry, sped up, guess it was Birdie,
         why play faster, lie about knowing]
      text: >-
        I didn't know the feet. Not at the start, not at the end. Thought it was Eddie, showing off.
        So I tried to lose him.
    - about: ida-no-check
      terms:
        [check, ask her, from her, making up, expression, why not ask Birdie, think Birdie wrote it,
         peace offering]
      text: >-
        I thought the note was her, making up. Typed, so she needn't say it. I could have asked. Ten
        steps. I counted them since.
    - after: ida-no-check
      terms:
        [itching, powder, goodbye Eddie, waist, prank the horse, how much powder, who was it for]
      text: Half a tin. Down the waist, in the wings. It was for Eddie. A leaving present.
    - about: ida-takes-back
      terms:
        [saw him take, took the bottle, threes, take it back, still suspect Eddie,
         wrong about Eddie, Eddie innocent]
      text: He did take the bottle. I saw that. The rest was arithmetic. Bad arithmetic.
    - after: ida-powder
      terms:
        [change the music, change the tune, different tune, different music, wrong tune,
         Turkey in the Straw, reason for playing, why play Violet Time, why did you play,
         switch songs, what did you play, who requested it]
      text: >-
        "Violet Time", not "Turkey in the Straw". It was left on my piano with a note. I thought it
        was from her.
    - after: ida-powder
      terms: [farmer says, Vane says, why not tell Vane, unrehearsed tune]
      text: He's right. Different tune. There was a note. Farmers don't get notes.
    - after: ida-powder
      asks: [evening]
      terms:
        [interval, before the show, where were you during the interval, during the interval,
         intermission, during the break, small job]
      text: >-
        In the wings, in the interval, with the itching powder. At the piano by 9:28. There till
        ten.
    - after: nine
      terms:
        [sale, sell, her will, inherit, cinema, sold, the will, midnight, buyer, what will you do,
         truth about the sale, who gets the money, proceeds]
      text: >-
        She was selling it for us. Five pensions. Nothing for her. I knew, and I called her a fool.
    - after: nine
      terms:
        [why sell, why was she selling, why did she want to sell, reason for selling, losing money,
         need the money, purpose of the sale, what was her reason]
      text: For pensions. Ours. Split five ways. It was going to be a surprise, at midnight.
    - after: nine
      terms: [over a sale, real reason, why stop speaking, why fall out]
      text: It wasn't over the sale. It was over what the sale was for. Still too long.
    - about: ida-shoulder
      after: eddie-door
      terms: [shoulder, arm, green paint, splinter, Eddie's injury, Eddie hurt, how did Eddie hurt]
      text: >-
        Right shoulder. Green paint. That was Dolores's door. First thing he ever hit on the beat.
    - after: vane-stage
      terms:
        [who chose the music, who picked the tune, who chose the tune, who picks the music,
         who decides the music, who requested it, Birdie's choice]
      until: [ida-other-tune, ida-powder]
      text: >-
        Birdie picks the music, as a rule. Tonight I played what was on the piano. More later.
    - after: ida-powder
      terms:
        [who chose the music, who picked the tune, who chose the tune, near the piano,
         anyone at the piano, see anybody near the piano, who left the music, had left the music,
         who requested it, who wrote the note, who sent the note]
      text: >-
        Whoever left the note. I thought Birdie. Didn't see. I was in the wings with a tin. It was
        there when I sat down.
    - terms:
        [see the wings, see from the piano, see from the pit, where is the piano, your view,
         see backstage, where do you sit]
      text: >-
        Piano's in the pit, below the stage. I see feet. I don't see the wings.
    - after: eddie-swap
      terms:
        [who knew Violet Time, was her song, was her tune, knew the tune, know her signature song,
         knew her closing number, song well known]
      text: >-
        Anybody who saw her dance. Anybody who listened to her talk. That's everybody.
    - after: ida-plans
      terms:
        [King Lear, Lear, which play, what is he learning, Shakespeare, Vane reciting, which part]
      text: Storms and daughters. Could be his sister's. I don't know plays. No tunes in them.
    - after: ida-plans
      terms:
        [how long has Vane been muttering, when did he start muttering, muttering begin,
         reciting since when, before tonight]
      text: >-
        Lately. I didn't count. It's the one thing I didn't.
    - after: request
      terms:
        [typed the note yourself, typed it yourself, wrote the note yourself, sped up to kill,
         played faster to kill, forge the note, fake the note, speed up deliberately]
      text: >-
        No. Didn't type it. Found it. I did speed up, and I'll have that for good. But I didn't
        start out knowing whose feet.
    - after: nine
      terms:
        [tell anyone about the pensions, who knew about the pensions,
         others know about the pensions, anyone else know, Vane know about pensions,
         keep the secret, break your promise]
      text: >-
        Told nobody. I promised. It's easy when you're not speaking.
    - after: ida-sheet
      terms:
        [horse start on time, horse start late, horse come on late, begin on time, horse delayed,
         what time it began, miss the cue, start on time, came in late, start late, Pearl late]
      text: >-
        I started on time. 9:30. The front legs were a beat behind. Why, I couldn't see.
    - after: vane-stage
      terms:
        [reason for playing, why play Violet Time, why did you play, switch songs,
         why change the tune, why that song]
      until: [ida-other-tune, ida-powder]
      text: >-
        It was on the stand, so I played it. I thought I knew who'd left it.
    - after: vane-stage
      terms:
        [sheet music kept, where is the music kept, old sheet music, get at the music,
         who had the music, music come from, score stored, sheet music for Violet Time,
         where is the sheet music, Violet Time kept]
      text: >-
        Old music's all over this building. Nothing's locked. Anybody could have dug it out. No
        handwriting on it that I saw.
    - terms:
        [Vane know Birdie, Vane knew Birdie, how long has Vane known, did Vane know,
         Vane know Birdie back, back when she danced, Vane see her dance, Vane's history,
         when did Vane join]
      text: >-
        Vane's been here eleven years. What he saw of her before that, ask him. Allow an hour.
    - after: eddie-not-me
      terms:
        [who was in the back, who was behind you, really in the back, who was in the horse,
         wasn't Eddie, not Eddie, whose feet, back half was, Birdie the back half,
         Birdie in the horse, took his place, whose feet were those, who was dancing,
         who replaced Eddie, inside the costume, Birdie have been in the horse,
         could Birdie have been, Birdie inside the horse, was Birdie dancing]
      until: [eddie-swap]
      text: Not Eddie's feet in that horse. Too good. I'm not guessing out loud. Ask Eddie.
    - after: vane-stage
      terms:
        [near the piano, anybody at the piano, anyone near your piano, see anybody near the piano,
         who left the music, who put the music, had left the music, who did you think,
         who brought the music, who requested it, touch your piano]
      until: [ida-powder]
      text: >-
        Saw nobody at the piano. I was in the wings till 9:28, and the music was there when I sat
        down. I had a guess who. Keeping it, for now.
    - after: dolores-kiss
      terms:
        [Dolores propose, proposal, hear Dolores, Dolores kiss, see the kiss, see the pin,
         Pearl stick, see the others, anyone else touch it, witness the proposal]
      text: >-
        Didn't hear any proposal. Didn't see the kiss, or the pin. I was busy with a tin. It's dark
        back there.
    - terms:
        [stood to lose, lose most, who gains, who benefits, most to lose, most to gain, best motive,
         who profits, who inherits, who had a motive]
      text: >-
        Five of us. Five jobs lost if she signs. Five fifths if she doesn't. It comes out even. I
        checked.
    - after: vane-not-so
      terms:
        [Vane didn't kick, he didn't kick, never kicked, lie about kicking, Vane lie, no kick,
         Vane admits, changed his story, believe Vane, false confession]
      text: >-
        Said he kicked. Says he didn't. Two versions. Couldn't see either from the pit. Ask him why.
    - terms:
        [sleeps in the theatre, stay in the building, overnight, lives in the theatre,
         here at night, in the building at night, where do you live, where do you sleep,
         who stays here]
      text: >-
        Not me. I go home. Who stays, ask them. I don't do bed checks.
    - after: dolores-tired
      terms:
        [pipes, pipes knocking, heard the pipes, heating, heat is off, noises at night, radiators,
         boiler]
      text: >-
        Never heard the pipes. I'm not in here nights. Heat's off, that's true. I play in mittens.
    - after: ida-pearl
      terms:
        [anyone go into the office, who went into the office, see anyone go into the office,
         who else was in the office, office visitors, who entered the office, who was near desk,
         who else went into the office]
      until: [ida-hand]
      text: >-
        Pearl, at six. I heard that. The rest of the day, anybody. I wasn't keeping the door.
    - after: ida-powder
      terms:
        [powder found on Birdie, powder on her body, powder on Birdie, did it itch, did she scratch,
         have a rash]
      until: [doctor]
      text: >-
        What the powder did to her, I haven't been told. Haven't looked. Half a tin. It'll show.
    - after: ida-hand
      terms:
        [anyone go into the office, who else went into the office, who went into the office,
         who else was in the office, office visitors, who entered the office, who was near desk]
      text: >-
        Pearl, at six. Eddie, in the interval. The rest of the day, anybody. I wasn't keeping the
        door.
    - terms:
        [signature tune, signature song, Birdie's tune, her favourite tune,
         signature tune as a dancer]
      text: >-
        "Violet Time". Her closing number. I played. She danced. Nobody went home.
    - after: vane-stage
      terms:
        [old enough to remember, who remembers, remember her closing, remember Violet Time]
      text: >-
        Me, for one. But nobody needs to be old. Anybody who listened to her talk knew that number.
rounds:
  # Round 1
  - star: true
    statements:
      - id: ida-sheet
        gist: The horse ran nineteen minutes
        text: >-
          It should run four. It opens the second half, at 9:30. Dolores didn't come on, so we kept
          going. Never an empty stage. Best house in twenty-five years. They stood on the seats.
          Here's the running order.
        claims:
          - {who: ida, place: pit, at: "21:30", until: "21:50", told: from 9:30}
        clue: sheet
        confrontations:
          - id: ida-other-tune
            with: [vane-stage, request, ida-powder]
            reaction: >-
              True. The sheet says "Turkey in the Straw". I played something else. It was on the
              stand, so I played it. Didn't seem worth a mention. Tunes get changed.
      - id: ida-pearl
        gist: Pearl was in the office at six
        text: >-
          Door shut. Birdie out. Pills on the desk. I heard the cash box, and then I heard Pearl
          walking away, heavier on one side.
        leads: [cash]

  # Round 2
  - statements:
      - id: ida-plan
        gist: Then the door was the weapon
        text: >-
          Four minutes is safe. Nineteen isn't. Lock up the singer, and the horse can't stop. Birdie
          would never stop, it's her own rule. Change the pills, and that's that. Very neat. I
          played it for them.
        confrontations:
          - id: ida-had-a-lid
            with: [ida-stop]
            reaction: >-
              True. I said the horse couldn't stop. It could. It only needed one of us to quit. I
              had a piano lid. I liked it better when the door did it.
      - id: ida-feet
        gist: I should have known the feet
        text: >-
          I played for those feet for fifteen years. I sat there thinking, where has Eddie seen that
          step? Maybe I did know, by the end. Maybe that's why I sped up. She always liked it fast.
        leads: [spiders]
        confrontations:
          - id: ida-not-feet
            with: [ida-powder, doctor, costume, pearl-costume, ida-doctor, eddie-last]
            reaction: >-
              True. The powder. I'd never have done that to her, so I didn't know the feet. Not
              then, not by the end. I made that up afterwards. I sped up because I was angry. Nine
              days. It has to go somewhere.
            withdraws: [ida-feet]
        why: Pride. I'm the one who knows everybody's feet. Never missed before.
    secret:
      id: spiders
      topic: The Joke Drawer
      text: >-
        Birdie and I started it in 1904. One trick a week, turn about. She never once laughed and
        neither did I. That was the game. It was her turn. I keep opening things, hoping.
      keywords: [drawer, jokes, spiders, tricks, pranks, practical joke, prank, rubber snake, gags]
      loose: [trick, bag, fun, sweets, candy, joke]

  # Round 3
  - statements:
      - id: ida-powder
        gist: I put itching powder in it
        text: >-
          Down the gap at the waist, while it stood in the wings. I said, "Goodbye, Eddie." Birdie
          got snakes, never powder. She couldn't even wear wool. The tune? It was left on my piano,
          with this. I thought it was from her.
        facts: [ida-powder]
        clue: request
        claims:
          - {who: ida, place: wings, at: "21:15", told: in the interval}
        confrontations:
          - id: ida-no-check
            with: [pearl-ida, nine, pearl-seville]
            reaction: >-
              True. We weren't speaking. So why would she send me a note? I hoped. I didn't check.
              I'd have had to open my mouth first.
      - id: ida-shoulder
        gist: Eddie can't lift his arm
        text: >-
          Right shoulder. He's been hiding it all night. There's green paint on the shirt, and a
          splinter. I don't know what it means. Nor why he flinches at Dolores's roses.
        facts: [eddie-shoulder]
        leads: [count]

  # Round 4
  - statements:
      - id: ida-hand
        gist: Eddie's the one who had her pills
        text: >-
          It sat on her desk all day, but I saw him take it, in the interval. He says now that it
          was to put in her pocket. It may be. That's the pills, the key, and the secret. Three. I
          don't like it when things come in threes.
        confrontations:
          - id: ida-takes-back
            with: [doctor, ida-doctor, eddie-door, dolores-paint]
            reaction: >-
              I made it sound like Eddie. A man who wants her dead doesn't go to that trouble for
              her. So not him, maybe. I take it back. He did take the bottle. The rest was me,
              counting to three and stopping.
            withdraws: [ida-hand]
        why: Miscounted. It happens. Not to me, usually.
      - id: ida-basket
        gist: That basket has no catch
        text: >-
          I checked. Four minutes, he says it was meant to be. It ran nineteen. He could have got
          out when he liked. I like Eddie. But I've seen him act, and it's the first time he's been
          convincing. Pearl, what have you got in that head?
        leads: [head]
        confrontations:
          - id: ida-not-acting
            with: [dolores-paint, doctor, ida-doctor]
            reaction: >-
              True. He went to some trouble for her, in the end. So maybe it isn't acting. The
              basket still has no catch. I wanted somebody to have been slower than me.

  # Round 5
  - statements:
      - id: ida-plans
        gist: We'd all made plans
        text: >-
          Funny, what people do when it's the end. Pearl bought a train timetable. Eddie sent off to
          be a plumber. Dolores got a marriage licence. Mr Vane's been muttering in the corridor
          about storms and daughters. I bought a hat with a spring in it.
        facts: [lear-lines]
      - id: ida-doctor
        gist: The doctor left his notes on my piano
        text: >-
          I read them. I wish I hadn't. He told me she had the feet of a girl of twenty, under the
          blisters. He said the rash would have been very uncomfortable. She never dropped a step.
        clue: doctor
      - id: ida-stop
        gist: Three of us could have stopped it
        text: >-
          That's what I keep counting. I could have shut the piano. Pearl could have sat down. Mr
          Vane had the rope in his hand. But we'd never heard applause like it. Somebody knew that
          we wouldn't.
    secret:
      id: nine
      topic: The Nine Days
      text: >-
        It wasn't the sale. She told me what it was for. The money was going to be split five ways,
        as pensions, and she'd keep nothing. I said that she was a fool. She made me promise not to
        tell. It was to be a surprise, at midnight.
      keywords:
        [nine days, not speaking, silence, quarrel, sulk, fell out, argument, sulking, not talking,
        feud]
      loose: [days, speak, angry, sale]
revelation:
  guilty: false
  text: |-
    **You are innocent.** You put itching powder in your best friend's last costume, and you played for her for nineteen minutes, and you have never played better.

    Your powder left its mark on her. Did everybody's story leave one?
