# yaml-language-server: $schema=../../schema/suspect.json
id: dolores
name: Dolores Del Mar
short: Dolores
role: The singer
emoji: "🌺"
colour: "#d0486b"
portrait: >-
  "The Nightingale of Seville", 38. Off the stage she is from Brooklyn, and could lift the piano.
character: |-
  You were born Dolly Marks, over a fish shop. You sing like an angel and have never missed an entrance in your life, until tonight.

  You fought with Birdie about everything, and enjoyed it. You have had millionaires at the stage door, and for reasons that you cannot explain you want the back half of a horse. He has not noticed. Pearl wants your job, Vane kisses your hand too wetly, and Ida is your best friend, though you would not leave her alone with your shoes.

  **To play her:** begin each answer in a Spanish whisper, and lose patience halfway.
deflections:
  - Ah, señor, that one I don't answer. Try another.
  - A lady has her mysteries. Beat it.
  - I'm resting my voice.
retorts:
  - Ah, señor, how fascinating. It's nothing. Next.
  - In Seville we have a saying. So what?
  - You brought me out here for that? In these shoes?
answers:
  denial: Ah, how could you think it? If I kill somebody, mister, you'll hear it in Topeka.
  victim: >-
    We were like two roses on one stem. We fought about everything. She docked me a dollar for
    sweating.
  motive: >-
    A fifth of the joint, señor, and a place to sing. Who else is going to take me? Sure I didn't
    want it sold.
  suspicion: My heart tells me nothing. My gut says Pearl, but it's been saying that for years.
  others:
    eddie: Eddie? He's got a face like a dropped pie. Why, did he say something?
    ida: My dearest friend. I wouldn't leave her alone with my shoes.
    pearl: Such a sweet child. She's been measuring my dressing room.
    vane: A true caballero. He kisses your hand, and you need a towel.
  topics:
    - terms:
        [pills, mints, bottle, weapon, switch the pills, swap the pills, touch the pills,
         keep her pills, where she kept them, who knew about the pills, heart pills,
         got at the bottle, get at the pills, access to the pills, medicine, look alike,
         tell them apart]
      text: >-
        Her little pills, always on the desk. You'd never tell them from mints, señor, not till you
        had one on your tongue. I mean, so I figure.
    - terms:
        [sale, sell, her will, inherit, cinema, sold, the will, midnight, buyer,
         feel about the sale, angry about the sale, oppose the sale]
      text: Ah, it broke my heart. A movie house! I told her what I thought, and so did the street.
    - terms:
        [heart, exhaustion, how did she die, how did he die, cause of death, her health, ill,
         condition, bad heart, how sick, weak heart]
      text: Such a great heart, and so tired. She couldn't run for a streetcar. So you explain it.
    - terms: [horse, dance, act, nineteen minutes, run so long, horse keep going, hear the act]
      text: The horse goes on until I come. That's the rule. I had to listen to it through a door.
    - asks: [evening]
      terms: [interval, before the show, intermission, during the break, in the wings]
      until: [dolores-kiss]
      text: >-
        I took the air in the wings, on a private matter. Then I went to my room to gargle, like a
        sap.
    - asks: [noticed]
      terms: [see anything, see anyone, notice anything]
      text: >-
        Twenty minutes of somebody else's applause, señor. I didn't see a soul, I was looking at a
        door.
    - asks: [last-seen]
      terms: [found, find the body, last see Birdie, last speak to Birdie, last conversation]
      text: >-
        Before the show. She said that I was flat on Tuesday. Those were her last words to me, and I
        wasn't.
    - about: vane-dolores
      after: vane-dolores
      terms:
        [over your dead body, dead body, threat, threaten, why did you say, want her dead,
         threaten Birdie]
      until: [dolores-meant-it]
      text: >-
        It's an expression, señor. I was sore about the sale, and I got it the wrong way round. On
        purpose, okay, but I was only sore.
    - terms:
        [locked, door, dressing room, what time did you go into, when did you go in,
         go to your dressing room, go into your dressing room, trapped, shut in, when was it locked]
      text: >-
        I went in to gargle, señor, five or ten minutes before the second half. Somebody locked it
        from outside. The key lives in the door. First entrance I ever missed.
    - terms:
        [lock yourself, slide the key, locked yourself, lock yourself in, fake it, staged it,
         from the inside]
      text: Lock myself in, and miss my own entrance? On closing night? No, mister. Not for money.
    - about: sheet
      terms:
        [running order, sheet, programme, schedule, when were you due, supposed to go on, your cue,
         next act]
      text: >-
        Nine thirty-four, that's me. Everybody in the building knows that the horse can't quit till
        I show.
    - after: eddie-swap
      terms:
        [who knew, did you know, know it was Birdie, know Birdie was in, knew about the swap,
         any idea, suspect it was Birdie, were you told]
      text: >-
        Did I know? Mister, if I'd known who was in there, there's things I'd have kept to myself.
    - about: key
      terms:
        [key, coat, who had the key, spare key, recognise this key, Eddie's pocket,
         is this your key, Eddie framed]
      text: That's my key. And I don't care whose coat it was in, he didn't put it there.
    - about: request
      terms:
        [note, Violet Time, typed, music, tune, typewriter, type, song, write the note,
         leave the note, did you type]
      text: That was her old closing number. I didn't type it. I got fingers like bananas.
    - about: costume
      terms: [costume, velvet, chalk, marks, lipstick, red mark, kiss mark, your lipstick]
      text: That's my colour. Toreador Red. Quit looking at where it is.
    - about: review
      terms: [review, newspaper, critic, paper, article, morning paper, mention you]
      text: Not one word about me. I was behind a door, but still.
    - about: doctor
      terms:
        [doctor, notes, rash, bruise, blisters, skin, medical report, autopsy, injuries,
         who wanted pills tested]
      text: >-
        Blisters, a rash and two pin holes, the poor old bird. And it was Eddie had the pills
        tested. I hope you wrote that down.
    - after: eddie-kick
      terms: [kick, kick the horse, chalk box, see the kick, see Vane kick, watch the kick]
      text: >-
        I was locked in by then, señor. I never watch it anyhow. It makes me want to kiss it better.
    - after: eddie-secret
      terms:
        [practise, practice, practising, rehearse, overhear, rehearsal, overheard,
         three in the morning, hear tapping, secret rehearsals, where do you live]
      text: >-
        So that's where he was, nights. I thought it was a blonde. I never heard it, I got a room
        over a bowling alley.
    - terms:
        [mood, behaviour, how did she seem, acting strangely, Birdie lately, Birdie seem happy,
         change in Birdie]
      text: Ten years younger, and twice as rude. I thought that she had a fella.
    - terms: [job, for a living, occupation, what do you do, your role, your act]
      text: I am a nightingale, señor. Two shows a night, and I do my own laundry.
    - asks: [witness]
      terms: [alibi, vouch for you, witness, anyone confirm]
      text: Nobody, señor. It's me and a door, and the door ain't talking.
    - asks: [hiding]
      terms: [hiding anything, your secret, not telling me]
      text: A woman is a fan, señor, she opens a little at a time. So pick something and ask.
    - terms: [empty stage, her rule, end the act, Birdie's rule, why not stop, what is the rule]
      text: >-
        Never an empty stage. The horse can't quit till I come on. She'd have had it on her
        tombstone.
    - terms:
        [tap dancer, her career, how long have you known, famous dancer, as a dancer,
         how good was Birdie, Birdie's past, work for Birdie]
      text: >-
        They say that she was the greatest. She said it too. Nine years I worked for her, and I
        never won a round.
    - terms: [key, who had the key, spare key, where's the key kept, how many keys, another key]
      text: >-
        There's one key, señor, and it lives in the outside of the door. I never had nothing worth
        stealing but my spot.
    - about: dolores-locked
      terms:
        [scream, hear you, shout, yell, who locked, what time, when were you locked, really locked,
         slip out, sneak out, get out, leave your room, trapped, how long locked in, stuck inside]
      text: >-
        Locked in, señor, from the end of the interval, and I never got out till it was bust. I
        screamed like a soul in torment. With that piano going? I could have been sawing a cow.
    - after: dolores-locked
      terms:
        [who broke, broke the door, bust, let you out, rescued, who freed you, who opened the door,
         how did you escape]
      until: [dolores-left-out, dolores-paint, eddie-door]
      text: >-
        Somebody bust it in and ran, señor. I had a face full of door. If I had a guess, I'd keep
        it.
    - about: dolores-wet
      terms:
        [hair, wet, slippers, street shoes, fix her hair, touch the body, see the body,
         state of the body, odd about the body]
      text: >-
        Wet through, and her slippers on wrong. I went in to fix her hair, before the doctor. A lady
        shouldn't be seen like that, even that one.
    - after: ida-sheet
      terms:
        [miss your entrance, didn't come on, late, miss your cue, why weren't you on,
         fail to appear]
      text: >-
        I didn't come on because I couldn't, señor. Ida makes it sound like I was doing my nails.
    - after: eddie-swap
      terms: [swap, Birdie in the horse, feel about Birdie dancing, shocked, traded places]
      text: >-
        Birdie, in the horse. With that heart. And everybody waiting on me. I need to sit down, and
        I'm sitting.
    - about: eddie-dolores
      after: eddie-dolores
      terms:
        [own door, thick as thieves, Eddie accused you, Eddie says you locked, fake being locked in]
      text: >-
        Lock myself in, and miss my own entrance? No, mister. Eddie said that? He's been thinking
        about me? I mean, the nerve.
    - about: dolores-money
      terms:
        [bookmaker, six hundred, debt, measured, two men, owe money, gambling, bookie,
         Eddie's debts]
      until: [debt, count, dolores-short-count]
      text: >-
        Six hundred dollars, and two gorillas with a tape measure, on Friday. You couldn't miss
        them. What he spent it on, ask him. It sure wasn't clothes.
    - about: dolores-money
      after: count
      terms:
        [bookmaker, six hundred, debt, measured, two men, owe money, gambling, bookie,
         Eddie's debts]
      until: [debt]
      text: >-
        Six hundred dollars, and two gorillas came for it on Friday. I can guess where it went,
        señor. I've been putting it in water.
    - about: dolores-ida
      terms:
        [trick candy, joke drawer, paper bag, candy, sweets, what did Ida have, same as the mints]
      text: >-
        Little white ones, in a paper bag, before the show. I don't say they were mints. I say they
        were little and white.
    - about: dolores-kiss
      terms:
        [kiss, proposed, proposal, buzzard, shook, marry, answer you, horse answer, reply,
         really kiss, really propose, what did you say, talk to the horse, insult Birdie]
      text: >-
        Sure I did. I asked it to marry me, and I kissed it by the tail. It didn't answer, it just
        shook. She was laughing, señor. The old buzzard was laughing.
    - after: dolores-kiss
      terms:
        [love Eddie, in love, why Eddie, feelings, feel about Eddie, sweet on Eddie, see in Eddie]
      text: >-
        I've had millionaires, señor. And I want the back half of a horse. Don't ask me, ask a
        doctor.
    - after: ida-powder
      terms:
        [see Ida, Ida near, powder, pin, near the horse, anyone else touch it, see Pearl,
         see the others]
      text: >-
        I didn't see what anybody else did to that horse. I had my eyes shut. It was a big moment.
    - about: dolores-eddie
      terms: [no story, cleaning lady, Eddie do nothing, only Eddie, Eddie left it alone]
      text: >-
        All of us got a rotten story about it but Eddie, because he knew. I wish I'd kept my big
        mouth shut.
    - about: ida-shoulder
      terms: [shoulder, splinter, Eddie's arm, Eddie hurt, Eddie's injury]
      text: He's hurt? Which shoulder? Has anybody put anything on it? Not that I care.
    - about: eddie-door
      terms:
        [Eddie at the door, Eddie broke, who broke, Eddie rescued you, Eddie saved you,
         Eddie let you out]
      text: >-
        He went through a door for me. Okay, for her. I was on the other side of it, I'm counting
        it.
    - about: dolores-paint
      terms:
        [green, paint, oh boy, know it was Eddie, what colour is your door, door colour,
         recognise the voice, whose voice, how did you know]
      text: >-
        My door's green, his shoulder's green, and it was going "Oh boy." Sure I knew. You want it
        with castanets?
    - about: vane-remorse
      terms: [repent, Vane's theory, Eddie capable, Vane accuses Eddie]
      text: Repent! Eddie couldn't plan a sandwich. That old ham's been in too many plays.
    - about: dolores-tired
      terms: [pipes, yawns, sleep, heat, knocking, who is tired, insomnia, awake at night]
      text: >-
        They don't sleep right, señor. Eddie's got bags, Ida walks, Pearl grinds, Vane yawns. Ask
        them. Me, I sleep like a dock.
    - about: dolores-yes
      terms:
        [waiting for an answer, hang, if he says no, Eddie refuses, turns you down, Eddie's answer]
      text: I asked, and I want my answer. If it's no, I'll ask again, holding something.
    - after: ida-plans
      terms: [licence, license, plans, marriage licence, wedding, when did you buy]
      text: >-
        I got the licence last week, señor. Two dollars. I left his name in pencil, out of modesty.
    - after: pearl-seville
      terms: [glaring, staring at Pearl, angry with Pearl, dirty looks]
      text: I'm not glaring. This is how my face rests, when Pearl's talking.
    - about: eddie-last
      terms: [last words, say yes, dying words, Birdie's blessing, final message]
      text: >-
        "Say yes to the singer." After what I called her. Oh, the old buzzard. Who's got a hankie?
    - about: count
      terms: [who sends the roses, Spanish Count, know it was Eddie, why not tell Eddie]
      text: Three years I've known. Don't you tell him. He's going to say it himself if it kills me.
    - about: seville
      terms: [prison, jail, criminal record, who did you hit]
      text: It was a big halibut, señor, and he had it coming.
    - terms:
        [after the act, after the dance, afterwards, after the show, after the horse, came off,
         go on stage, door was open, once you were out, after you got out, did you sing, as soon as,
         after you were freed, what happened next, did you perform]
      text: >-
        I went on the second that door gave, señor, with splinters in my hair, and I sang. Never an
        empty stage. Then I heard about Birdie.
    - after: sheet
      terms:
        [wave, office window, ten o'clock, finale, wave from the window, Birdie wave,
         Birdie at the window, see her at ten, final number]
      text: No wave tonight, señor. I figured she was counting the take.
    - terms: [smiling, why smile, look happy, her expression, her face, die happy]
      text: Smiling, señor, like a cat in a dairy. It gave me the creeps.
    - terms:
        [why sell, why was she selling, why did she want to sell, reason for selling, losing money,
         purpose of the sale, need the money, explain the sale]
      text: She wouldn't say, señor. She just looked smug. That's what got my goat.
    - terms:
        [your share, your fifth, do with the theatre, keep the theatre, what now,
         what will you do now, your inheritance, your future, spend your share]
      text: With my fifth, señor, I shall get a dressing room with two doors.
    - terms:
        [in the office, go into the office, her office, visit the office, been in the office,
         enter the office, Birdie's room]
      text: Sure I go in the office, señor. Where else would I complain?
    - terms:
        [how long have you worked, worked here, how long have you been here, how many years,
         join the company, when did you start, when were you hired, time at the Majestic]
      text: Too long, señor. A lady doesn't count, and the ones who do get slapped.
    - terms:
        [look different, seem different, horse different, anything different, notice a difference,
         Eddie different, see the dance, watch the horse, odd about the dancing]
      text: I didn't see it dance, señor. I was looking at the inside of a door.
    - terms:
        [change the pills, swap the pills, switch the pills, pills as a joke, tamper with the pills,
         put the mints, replace the pills, touch the bottle, open the bottle, open the pill bottle,
         handle the bottle, poison her, empty the bottle, fill it with mints]
      text: >-
        No, señor. I'd have told her I was doing it. I tell everybody everything.
    - after: vane-stage
      terms:
        [Violet Time, old song, closing number, know the tune, recognise the song, hear the music]
      text: >-
        Some old number of Birdie's day. I heard it over and over through a door, and I never want
        to again.
    - after: key
      terms:
        [put the key, plant the key, planted, frame Eddie, turn the key, take the key, set Eddie up,
         hide the key, slip the key]
      text: Me, frame Eddie? I'd sooner eat the key.
    - after: eddie-swap
      terms:
        [could have known, who could know, who knew she was dancing, find out she was,
         anyone see her get, get into the costume, anyone else know, who else knew, secret get out]
      text: Somebody knew, señor, besides Eddie. There's got to be. I don't care how.
    - after: costume
      terms: [mint in the pocket, pocket, why a mint, mint in the costume, try to take one]
      text: A mint, señor. She went for a pill and got that. I could spit.
    - after: costume
      terms:
        [chalk on the costume, no chalk, missing from the costume, anything missing, usually chalk,
         boot mark, footprint, notice the chalk]
      text: I only looked at my own bit, señor. It's hard to look anywhere else.
    - after: doctor
      terms:
        [bruise easily, mark easily, any bruises, no bruise, delicate skin, thin skin,
         would a kick bruise]
      text: She had skin like a cigarette paper, señor. Read what the doctor says, I can't.
    - after: review
      terms:
        [wear his hat, farmer's hat, Vane's hat, hat off, hat on stage, hat in his hand, bareheaded,
         remove his hat]
      text: >-
        It's a straw hat, señor, it comes with the part. I wasn't there to see what he did with it.
    - terms:
        [Eddie lock, Eddie locked you, Eddie have locked, suspect Eddie locked, Eddie turn the key,
         Eddie shut you in]
      text: Eddie, lock me in? He can't even look at my door without walking into the fire bucket.
    - terms: [really Spanish, are you Spanish, where are you from, accent, from Seville]
      until: [seville, dolores-yes]
      text: I am as Spanish, señor, as it says on the poster. Next question.
    - after: dolores-kiss
      terms:
        [horse answer, answer you, say yes, get an answer, horse respond, horse react, horse speak]
      text: It never said a word, señor. It just shook. I've had worse answers.
    - after: dolores-kiss
      asks: [evening]
      terms: [interval, before the show, intermission, during the break, when did you propose]
      text: >-
        In the interval I went to the wings and proposed to a horse. Then I went to my room to
        gargle, and got locked in. Some night.
    - about: dolores-left-out
      terms:
        [left out, trimmed, holding out, who broke, broke the door, bust, let you out, rescued,
         protecting Eddie, covering for him, recognise the voice]
      until: [dolores-paint, eddie-door]
      text: >-
        I got a pretty good idea who bust that door. I didn't see him, I heard him. I wasn't going
        to hand him to a cop.
    - about: dolores-herring
      terms:
        [herring, mantilla, trick candy, paper bag, candy, accuse Ida, grudge against Ida,
         see Ida use it]
      text: >-
        I never saw what Ida did with that candy, señor. Nothing, probably. It was the herring
        talking.
    - about: dolores-meant-it
      asks: [motive]
      terms:
        [over your dead body, dead body, threat, threaten, mean it, Tuesday,
         serious about the threat, change your mind, still angry]
      text: >-
        I meant it for about a day, señor. That's a long time, for me. Then I yelled at her about
        something else.
    - after: dolores-meant-it
      terms: [kiss, proposed, proposal, buzzard, shook, what did you say, horse react, ask to marry]
      text: >-
        I asked the horse to marry me, señor, and I kissed it by the tail. It just shook. The old
        buzzard was laughing.
    - about: dolores-short-count
      terms:
        [short Count, your ideas, little story, who sends the roses, admirer, flowers, Count real]
      until: [count]
      text: I got my ideas about who pays for those roses, señor. It ain't anybody with a castle.
    - after: eddie-door
      terms:
        [who broke, broke the door, bust, let you out, rescued, who freed you, who opened the door,
         how did you escape]
      text: It was Eddie bust it in, señor. With his own shoulder. Then he ran off, the dope.
    - after: seville
      terms: [really Spanish, are you Spanish, where are you from, accent, real nationality]
      text: >-
        I'm from Brooklyn, señor, by way of upstate. The songs are Spanish. That's got to count for
        something.
    - about: dolores-money
      after: debt
      terms:
        [bookmaker, six hundred, debt, measured, two men, owe money, bookie, spend the money on,
         Eddie's debts]
      text: Six hundred dollars, and it all went on roses. For me. I could break his legs myself.
    - after: dolores-locked
      terms:
        [hear the key, key turn, footsteps, hear anyone outside, outside your door, hear the lock,
         hear anything, notice being locked]
      text: >-
        I never heard the key, señor, or any feet. I was gargling. You could have moved the
        building.
    - after: dolores-locked
      terms:
        [who was in the corridor, anyone in the corridor, when you went in, follow you,
         anyone in the hallway, pass anyone, anyone hanging around]
      text: >-
        I didn't look, señor. Everybody's up and down that corridor in the interval. I had my mind
        on something else.
    - after: dolores-locked
      terms:
        [who knew you go, knew you go to your room, knew you were in your room,
         always go to your room, your routine, your habit, always gargle, knew where you'd be]
      text: >-
        Everybody knows, señor. Every interval I go in there and gargle. They can hear it in the
        balcony.
    - after: dolores-kiss
      terms:
        [Vane there, who else was there, anyone see you kiss, anyone watching, see you propose,
         anyone nearby, anyone overhear you, alone in the wings]
      text: >-
        I didn't see anybody, señor, and I hope nobody saw me. It's dark in those wings. That's why
        I picked them.
    - after: dolores-kiss
      terms:
        [chalk on it when, chalk when you kissed, clean when you kissed, see any chalk, boot print,
         before the kick]
      text: >-
        I had my eyes shut, señor. Anyhow, that was the interval. The boot comes later.
    - after: dolores-eddie
      terms:
        [take his hat off to, takes his hat off, kick a woman, kick a lady, hit a woman,
         Vane a gentleman, Vane polite, treat women, off comes the hat]
      text: Vane? He's got manners like a head waiter, señor. For the rest, ask him.
    - after: dolores-tired
      terms:
        [how long has Vane been complaining, complaining about the pipes,
         anyone else hear the pipes, hear the pipes, since when, pipes start,
         when did Vane complain, noises at night]
      text: >-
        A few weeks, señor, I didn't mark the calendar. I never heard any pipes myself. I go home
        nights.
    - after: eddie-dolores
      terms:
        [Ida took the key, locked yourself in and, you and Ida, Ida helped, accomplice,
         in it together, pass Ida the key]
      text: >-
        Me and Ida? I wouldn't trust her with a key, she'd put it in a sandwich. I didn't lock
        myself in, mister.
    - terms:
        [what colour is your door, door colour, colour of your door, paint on your door,
         is your door green, door painted, color of your door]
      until: [dolores-paint]
      text: >-
        Who looks at the colour of a door, señor? Ask me later. I'm still sore at it.
    - after: dolores-kiss
      terms:
        [still marry, marry Eddie, still want Eddie, ask him again, still love him, propose again,
         wedding still on]
      text: >-
        In a minute, señor, if the dope would answer.
    - after: eddie-not-me
      terms:
        [who was in the back, who was behind you, really in the back, who was in the horse,
         wasn't Eddie, not Eddie, whose feet, back half was, Birdie the back half,
         Birdie in the horse, took his place, who was dancing, who replaced Eddie,
         inside the costume, Birdie have been in the horse, could Birdie have been,
         Birdie inside the horse, was Birdie dancing]
      until: [eddie-swap]
      text: >-
        Who was in there, señor? I was behind a door. Ask Eddie, and ask him gently.
    - after: dolores-locked
      terms:
        [nobody come, nobody came, why did nobody, nobody hear you, call for help, bang on the door,
         no one heard, no one helped, hear your screams]
      text: >-
        Nobody came for the longest time, señor. Who could hear? There was a piano going, and a full
        house standing on the seats. For a horse!
    - after: dolores-locked
      terms:
        [who would want you locked, why lock you, why would anyone lock, want you out of the way,
         why were you locked, keep you off stage, reason for locking, any enemies,
         keep the horse going]
      text: >-
        Search me, señor. I didn't see who. But if it's people who want me to shut up, I got a list.
    - terms:
        [stood to lose, lose most, who gains, who benefits, most to lose, most to gain, best motive,
         who profits, who inherits, who had a motive]
      text: >-
        All five of us, señor. No sale, a fifth each. With a sale, who's hiring nightingales?
    - after: vane-not-so
      terms:
        [Vane didn't kick, he didn't kick, never kicked, lie about kicking, Vane lie, no kick,
         Vane admits, changed his story, believe Vane, false confession]
      text: >-
        First he kicked it, now he didn't. I was locked in, señor, I couldn't tell you. Me, I'd love
        to take mine back.
    - terms:
        [sleeps in the theatre, stay in the building, overnight, lives in the theatre,
         here at night, in the building at night, where do you live, where do you sleep,
         your address]
      text: >-
        Not me, señor. I got a room over a bowling alley. It's quieter.
    - after: nine
      terms:
        [pension, pensions, know about the pensions, money was for, split five ways,
         planned pensions, surprise at midnight, retirement money, Birdie's surprise,
         selling for you]
      text: >-
        She never said a word about pensions, señor. She let me yell at her. So that's why she
        looked smug.
    - after: dolores-kiss
      terms:
        [why wait to propose, wait until tonight, why propose tonight, why propose now,
         why not ask him before, propose sooner]
      text: >-
        Closing night, señor, last chance. Tomorrow we're all on different trains. And it's easier
        when he's got a horse on.
    - after: dolores-wet
      terms:
        [before the doctor came, when did the doctor come, doctor arrive, how long the doctor took,
         what time did you see the body]
      text: >-
        I went in after the finale, señor, and the doctor came about a quarter past ten. I had time
        to get a comb out, that's all.
    - terms:
        [vote to sell, voted to sell, agree to sell, agreed to sell, block the sale, your vote,
         refuse to sell]
      text: >-
        Me, agree to sell? It takes all five, señor, and they'd have to get my hand open first.
    - until: [dolores-kiss]
      terms:
        [love Eddie, in love with Eddie, sweet on Eddie, feelings for Eddie, fancy Eddie]
      text: >-
        Ah, señor, a lady never tells. That dope? He wouldn't notice if I fell on him.
rounds:
  # Round 1
  - statements:
      - id: dolores-locked
        gist: Somebody locked me in
        text: >-
          Ah, señor, I was a bird in a cage. End of the interval, I go to open my door, and some
          rat's turned the key. Twenty minutes I'm screaming! Then somebody busts it in, and runs
          off before I see who.
        claims:
          - {who: dolores, place: dressing-room, at: "21:25", until: "21:49",
             told: from the end of the interval}
        facts: [locked-in]
        confrontations:
          - id: dolores-left-out
            with: [dolores-paint, eddie-door]
            reaction: >-
              Okay, I trimmed it, señor. I didn't see who bust that door, but I heard him, and I'd
              know that voice anywhere. I wasn't going to hand him to a cop.
      - id: dolores-wet
        gist: Birdie's hair was soaking wet
        text: >-
          I went to fix it, before the doctor came. Wet through, like she'd been swimming. And her
          slippers were on the wrong feet. Eddie was standing there in his street shoes, saying "Oh
          boy, oh boy."

  # Round 2
  - statements:
      - id: dolores-money
        gist: Eddie's in deep with a bookmaker
        text: >-
          It kills me to say it. Two men came on Friday and measured his legs. He could borrow
          plenty on a fifth of this theatre. What did you need six hundred dollars for, you dope?
        leads: [debt]
        confrontations:
          - id: dolores-can-count
            with: [count]
            reaction: >-
              Okay, I had a pretty good idea what the six hundred was for, señor. I know what roses
              cost. I asked in front of a cop so he'd have to say it, and all I did was hand you his
              motive.
      - id: dolores-ida
        gist: Ida had her joke drawer open
        text: >-
          Before the show. She's got everything in there: spiders, fake ink, trick candy. Little
          white trick candy, Ida. In a paper bag. I'm only asking what it was for.
        leads: [spiders]
        confrontations:
          - id: dolores-herring
            with: [vane-mints, spiders, ida-powder]
            reaction: >-
              Okay, so there's nothing in the candy, and I take it back. I had nothing on Ida but a
              paper bag. She put a herring in my mantilla at Easter, and I've been waiting.
            withdraws: [dolores-ida]
        why: You were looking at Eddie, señor. I'd have thrown you my own mother.

  # Round 3
  - star: true
    statements:
      - id: dolores-kiss
        gist: I proposed to it
        text: >-
          Closing night, last chance. I go up to the back end in the wings, and I say, "Eddie, marry
          me, and let that old buzzard sell her flea pit." Then I kissed it. Would I say that to
          Birdie? It sort of shook. I thought he was moved.
        facts: [dolores-kiss]
        claims:
          - {who: dolores, place: wings, at: "21:20", told: in the interval}
        confrontations:
          - id: dolores-meant-it
            with: [vane-dolores]
            reaction: >-
              Okay, so on Tuesday it was "over your dead body", and tonight it's let her sell. I
              meant it on Tuesday, señor. It blew over. I say it to everybody. I said it to my
              canary, and he's eleven.
      - id: dolores-eddie
        gist: So only Eddie's got no story
        text: >-
          Everybody says they did something awful to that horse but him. Even Mr Vane, who takes his
          hat off to the cleaning lady. Eddie, say something! And you can stop looking at my roses
          like that. They're from a Count, and it's none of your business.
        confrontations:
          - id: dolores-short-count
            with: [debt, count]
            reaction: >-
              Okay, there's no Count, señor. The roses come from a lot nearer than Spain, and I've
              had my ideas who. A girl likes to keep a little story going.
    secret:
      id: count
      topic: The Spanish Count
      text: >-
        There's no Count. I've known for three years. What Count spells "adore" with two o's? And
        there's always a bit of horsehair in the ribbon. I've been waiting for the big dope to say
        it himself.
      keywords: [Count, roses, flowers, admirer, castle, bouquet, nobleman, who sends, aristocrat,
        Spanish Count]
      loose: [rich, love, send, card]

  # Round 4
  - statements:
      - id: dolores-paint
        gist: My door is green
        text: >-
          I just thought I'd mention it. And whoever hit it was going "Oh boy, oh boy" the whole
          time. Why would a guy lock a door and then break his own shoulder on it? Lieutenant, I'm
          asking you nicely.
        facts: [green-door]
      - id: dolores-tired
        gist: Nobody in this dump sleeps right
        text: >-
          Eddie's had bags under his eyes for a month, and now we know why. Ida walks the streets.
          Pearl grinds her teeth. Mr Vane yawns all day, complaining about the pipes knocking, and
          the heat's not even on.
        facts: [vane-awake]
        leads: [pipes]

  # Round 5
  - statements:
      - id: dolores-yes
        gist: I'm still waiting for an answer
        text: >-
          I asked a question tonight, and I don't care who was in there. If they hang him, I'll
          marry him first. I'll even tell him where I was when I said I was in Seville.
        leads: [seville]
    secret:
      id: seville
      topic: Seville
      text: >-
        Eighteen months, in a women's prison upstate. I hit a man with a halibut. My cellmate was
        Spanish, and she taught me all my songs. I found out last year that they're mostly about how
        to get out of a window.
      keywords:
        [Seville, Spain, Brooklyn, real name, accent, where are you from, born, prison, jail,
        Andalusia]
      loose: [from, abroad, past, "true"]
revelation:
  guilty: false
  text: |-
    **You are innocent.** You proposed marriage to the wrong person's backside, and then somebody locked you in.

    You left your mark on that costume. So did Pearl, and so did Ida. It ought to be quite crowded back there.
