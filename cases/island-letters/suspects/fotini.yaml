# yaml-language-server: $schema=../../schema/suspect.json
id: fotini
name: Fotini Maraki
short: Fotini
role: The mother
emoji: "🕯️"
colour: "#5a5f73"
portrait: A widow, 74, very small and bent. Her son Petros went to America, and writes every month.
character: |-
  Every month the mail boat comes, and Elias puts on his good coat and walks up the hill with Petros's letter and two dollars. You give him an egg. It is the best hour of the month for you both.

  You know a thing that you have never said, because saying it would have ended that hour. Your eyes failed long ago, and you do not mention it. You are not afraid of the lieutenant, or of anything else. You helped to bring the other four into the world, and you think of them as about seven years old.

  **To play her:** be slow and gentle, and call everybody "child". Leave silences.
deflections:
  - Not now, child.
  - I will leave that one unanswered, child.
  - I am old, and I did not hear that.
retorts:
  - They are both so, child. Many things are.
  - You have put two stones together, and it is not a wall.
  - You were just as sure when you were seven.
answers:
  denial: No, child. I bring people in. I have never seen anybody out.
  victim: >-
    He came up the hill once a month, in his good coat. It was my best hour. He stayed too long, and
    he had a way of sniffing.
  motive: >-
    I have lost my letters. If I had a thing to hold against him, I have had a long time to do it
    in.
  suspicion: >-
    I washed all four of them, the day that they were born. Any of them could. Two of them bit.
  others:
    lenio: A good child. She runs everywhere, as if it might be gone when she got there.
    marika: She sends up soup when I am ill, and says that it was going bad. It generally is.
    stavros: >-
      He stole my figs, and blamed a boy who had a stammer. I have voted for him ever since, to
      remind him.
    yannis: Somebody leaves a fish on my step every day. It is never a very good fish.
  topics:
    - terms:
        [can you read, can you write, read, school, alphabet, literate, learn to read,
         teach yourself, illiterate, know your letters, ever taught, sign your name]
      text: Nobody taught girls, child. Nobody taught boys either, but they minded less.
    - terms: [liar, word, wall, did you write liar, you wrote liar, graffiti, surprised by the word]
      text: >-
        It is a hard word for a soft man, and I did not put it there. I cannot say that it surprised
        me, child.
    - terms:
        [stone, weapon, how did he die, paperweight, cause of death, blow, murder weapon, rock,
         killed with, hit with]
      text: >-
        It was only for keeping the wind off people's news, child. It had done no harm for thirty
        years.
    - terms:
        [wedding, stay behind, across the bay, invited, celebration, skip the wedding,
         miss the wedding, stay in the village]
      text: It is a long way round the bay, at my age. And I have heard what they promise.
    - asks: [noticed]
      terms:
        [hear a scream, hear an argument, any noise, hear shouting, whose step, hear footsteps,
         hear a step, step going to Elias's house, anyone walking]
      text: >-
        I hear a good deal, from my hill. Music, mostly, last night. Nothing from his house. It is
        too far.
    - asks: [last-seen]
      terms: [most recent visit, last speak to him, last talk to Elias, last letter arrive]
      text: When the last boat came. He brought my letter up, and he was slow going down.
    - until: [box]
      terms:
        [your letters, Petros, son, Chicago, shop, stove, America, last letter, latest letter,
         Petros say, how often Petros writes, news from Petros, Petros's wife, how is Petros]
      text: >-
        Elias read me one every month, child, and they were much alike. The shop, the wife, the
        stove, and how are my knees? I have kept them all. Let that be enough.
    - after: marika-candle
      terms:
        [Petros is dead, Petros dead, Petros alive, Petros die, son is dead, son alive, still alive,
         Petros really well, something happened to Petros, son died, is Petros living]
      until: [box, fotini-stove]
      text: >-
        That is a hard thing to ask a mother, child. Elias always told me that he was well. Leave it
        there a little longer.
    - after: fotini-stove
      until: [box]
      terms:
        [Petros is dead, Petros dead, Petros alive, Petros die, son is dead, son alive, still alive,
         Petros really well, something happened to Petros, son died, is Petros living]
      text: >-
        All is not well with my Petros, child. I have told you that much. The rest is a hard thing
        to ask a mother. Leave it a little longer.
    - about: room
      terms:
        [pen, hands in his lap, defend himself, protect himself, struggle, fight back, resist,
         just sit there, defensive wounds]
      text: He did not lift his hands. Then he thought that it was fair. Poor man.
    - about: palace
      terms:
        [secretary, palace, king, medal, mayor's letter, Stavros's letter, royal letter,
         sorry for the mayor]
      text: Poor Stavros. He walked so nicely, when he thought that he had a medal coming.
    - about: brother
      terms:
        [Kostas, apology, Yannis's letter, Yannis's brother, fisherman's letter, brothers made up]
      text: Two bad letters, and he made two good brothers out of them. I have made less with more.
    - about: grocer
      terms: [grocer, Pappas, Lenio's letter, bride's letter, how many goats, Lenio's fiance]
      text: My husband asked about goats too. But he waited until after.
    - about: andreas
      terms:
        [Andreas, could Andreas write, could Andreas read, Andreas ever marry, Andreas really marry,
         Andreas married, news of Andreas, mentioned Andreas, heard from Andreas,
         what became of Andreas, Andreas's wife, Andreas literate, what happened to Andreas]
      text: >-
        Elias said that he married, child, and I never heard more. He had no letters when he left. I
        washed him too. He was a slippery baby.
    - about: yannis-lamp
      after: yannis-lamp
      terms: [lamp, oil, sit in the dark, need no light, buy no oil, without a light]
      text: I have no use for a lamp, child. I know where everything is.
    - about: box
      asks: [motive]
      terms:
        [Petros, blank, envelopes, your letters, motive, hate him, angry, lying about Petros,
         why were they blank, Utah letter, letter from the mine, reason to kill]
      text: >-
        He died in a mine, and Elias could not say it. I have known for six years. I was angry for
        one of them.
    - after: box
      terms:
        [Petros is dead, Petros dead, Petros alive, Petros die, son is dead, son alive, still alive,
         how did Petros die, what happened to Petros, when did Petros die, where did Petros die,
         mining accident]
      text: He died in a coal mine, child, in a place called Utah. I have known it for six years.
    - after: box
      terms:
        [real letter, who read, who told you, read the Utah letter, read the mine letter,
         how you found out, who broke the news]
      text: Nobody read it to me, child. Nobody needed to. My son began asking about my knees.
    - about: ticket
      terms:
        [ticket, New York, steamship, Piraeus, Petros send the ticket, is the ticket yours,
         unused ticket, ticket from your son]
      text: >-
        It is not from my Petros. He never paid for anything. It is a sad thing, child, a ticket
        that never went anywhere.
    - about: primer
      terms:
        [reading book, lesson, down the well, First Reader, primer, recognise this book,
         seen this book, children's book, who used the book]
      text: It is no use showing me. But it is worn very soft. Somebody wanted something badly.
    - terms:
        [visit, his house, his room, go and see, go to his house, go to his room, go up there,
         go there last night, see Elias last night, visit Elias, call on him, enter his house,
         were you at Elias's, go down to Elias]
      text: >-
        I did not go to his house last night, child, and I heard nobody else go. It is too far from
        my hill. He always came to me.
    - after: palace
      terms:
        [did you know, changed, made up, invented, suspect he was lying, letters were fake,
         altering the letters, ever suspect]
      until: [fotini-not-luck, fotini-box, fotini-stove]
      text: I have lived a long time, child, and I never knew so much good news to come from abroad.
    - after: fotini-eyes
      terms:
        [blind, eyes, sight, see, eyesight, how long blind, hide your blindness, lose your sight,
         vision]
      text: >-
        These ten years. I did not care to have it known. People shout at you, as if it were your
        ears.
    - after: yannis-coffee
      terms:
        [in love, poems, grey eyes, view, who did he love, Elias in love, Elias love anyone,
         Elias love someone, have a sweetheart, secret love, sweet on, fond of anyone,
         who did Elias love, was he in love, had a crush, secret admirer, love a woman]
      text: >-
        I could hear it in him, whenever he had come from the village. It was not my place.
    - terms:
        [found the body, touch the body, who found, discover, water boy, who discovered him, corpse,
         lay him out, raised the alarm]
      text: A boy found him. I shall wash him, when you have finished. I do them all.
    - terms:
        [mood, behaviour, worried, acting strangely, how did he seem, afraid, frightened, nervous,
         seem afraid, unhappy, depressed, troubled lately, act differently]
      text: He was always a little sad, child. It is tiring, to bring so much good news.
    - terms:
        [job, for a living, occupation, trade, midwife, what work, earn money, support yourself]
      text: >-
        I have some olives. I used to bring the babies, when there were people here to have them.
    - asks: [witness]
      terms: [vouch for you, confirm your alibi, anyone with you, were you alone]
      text: Nobody, child. Nobody ever knows where an old woman is. It is a great freedom.
    - asks: [evening]
      terms: [spend the evening, when did you sleep, go to bed, your movements]
      text: >-
        I shelled beans, and said my prayers, and sat at my door. I do not sleep now. I know every
        stone of this village in the dark.
    - asks: [hiding]
      terms: [keeping something back, your secret, not telling me, holding back]
      until: [fotini-box]
      text: >-
        One thing, child, for a long time. It has to do with him. You may ask, but ask for it by
        name.
    - terms:
        [fingers, ink, black hands, stained, olives, fingers black, dirty hands, inky,
         show your hands]
      text: It is olives, child. They have been black since I was married.
    - terms:
        [reach, chair, stool, climb, too high, tall, how tall, your height, stand on something,
         too short]
      text: I am too small for that wall, child. I was taller once, but I did not keep it up.
    - terms:
        [his family, his wife, Elias married, relatives, Elias from, his friends,
         did Elias have children, next of kin, bachelor, Elias's background]
      text: He had nobody, child. He borrowed all of ours.
    - terms:
        [call Elias a liar, call him a liar, was he a liar, honest, why write liar, did Elias lie,
         truthful, what does liar mean]
      text: There is more than one way to tell a thing, child. Somebody did not care for his.
    - terms:
        [who can read, anyone read, who could write, who else can read, who is literate,
         secretly read, anyone else write, who knows letters]
      text: None of them could, when I last asked. But children do not tell you everything.
    - about: fotini-bed
      terms:
        [music, listening, slip out, sneak out, go out, really at home, leave your house,
         stay home all night, which song, what were they playing, leave home]
      text: >-
        I was at home, child, and I did not stir. I sat at my door, with the music coming over the
        water. They played the one that I was married to.
    - about: fotini-elias
      terms:
        [good news, lucky, kind, hard island, before he came, only good news, happy island,
         why so lucky, thirty years]
      until: [fotini-box]
      text: >-
        Thirty years, and no bad news to speak of. Nobody drowned, nobody was sorry that they went.
        I have often thought about it.
    - about: fotini-elias
      after: fotini-box
      terms:
        [good news, lucky, kind, hard island, before he came, only good news, happy island,
         why so lucky, thirty years]
      text: >-
        I called it luck, child, and it was only Elias. There was bad news enough. He kept it from
        us, and mine with the rest.
    - about: lenio-fotini
      terms:
        [glad, this month, upset, why was Elias crying, Elias in tears, why weren't you happy,
         made him cry, why were you quiet]
      text: >-
        Some months I have less to say, child. There was no quarrel, and no bad news in what he
        read. He was easily moved. It may have been what I gave him.
    - about: fotini-boat
      terms:
        [knocked, cough, cliff path, hear the mayor, what time, sure, Yannis's boat, Yannis at sea,
         who was coughing, recognise the cough]
      text: >-
        The boat knocked all night, and the cough went down the cliff path early, while the music
        was young. I have no clock, child. But I know a cough.
    - after: marika-candle
      terms: [Marika says, extra candle, how many candles, one candle too many, third candle]
      text: Marika counts my candles as she counts her beans. She is not wrong about the number.
    - about: yannis-fotini
      until: [fotini-box]
      terms:
        [dollars, stamp, who sends, money from, where the money came, American stamp,
         how much money, send you money]
      text: >-
        Two dollars came with every letter, child. Elias put them in my hand. I did not ask to see
        the stamp, or whose they were.
    - after: fotini-box
      terms:
        [dollars, who sends, money from, tobacco, own pocket, own money, Elias pay you,
         why did he pay, whose money, where the money came, Elias gave you money,
         why take the money]
      text: >-
        They were his own dollars, child. A son in America must send something. They smelled of his
        tobacco, and I took them, and he was so pleased.
    - about: fotini-keep
      until: [box]
      terms:
        [box, what is in them, show, hand over, refuse, keep them, what is in your letters,
         know what is in them, how do you know what, if you can't read, see your letters,
         open the box, why won't you show, give me your letters]
      text: >-
        I never read one, child. I listened to him, and that is how I know. They would only make the
        lieutenant sad. Let me have my box one more hour.
    - about: marika-fotini
      terms:
        [curious, more black, mourning, why wear black, dressed in black, black clothes,
         fetch your letters]
      until: [box]
      text: I am not curious, no. And black is warm, child. Marika may add it up as she likes.
    - about: fotini-box
      terms:
        [tell Elias, tell him, knees, pretend, how did you know, why didn't you say,
         tell Elias you knew, let him know, say nothing, keep quiet, Elias know, play along,
         confront Elias, go along with it, never told him]
      text: >-
        I never told him that I knew. He had worked so hard on that stove. He gave me a son each
        month, and I gave him a mother who believed it.
    - about: fotini-eyes
      terms:
        [milk, page, harbour wall, remember, really blind, pretending to be blind, can you see,
         how long blind, lose your sight, faking blindness]
      text: >-
        Yes, child, truly. It went slowly, ten years ago. It is all milk now. I keep everybody as
        they were, and most of them are the better for it.
    - about: lenio-knew
      terms:
        [date, ninth of May, know the day, when he died, know which day, anniversary,
         who told the date]
      until: [fotini-knows-day, fotini-date]
      text: >-
        I do know the day, child, and nobody read it to me. Give me a little while. It is the last
        thing of his that I have.
    - after: stavros-book
      terms:
        [take the book, reading book, candle box, steal the book, mayor's book, find the book,
         have the book, book in the church, near the candle box, at the candle box,
         who took the book, hear in the church, who stole the book, see anyone take it,
         who uses candle box, book go missing]
      text: >-
        I did not take the book, child, and I heard nobody else take it. Everybody goes to that
        candle box. What would I do with a book? Smell it?
    - about: fotini-date
      terms:
        [date, ninth of May, know the day, mended, gate, roof, anniversary, how you knew when,
         repairs, who told the date]
      text: >-
        Every ninth of May he came with no letter, and mended something. He was no good with a
        hammer. The gate has never shut since.
    - after: stavros-found
      terms:
        [village well, the well, lid, bucket, hear anyone at the well, anyone at the well,
         hear at the well, at the well last night, hear anything at the well, who threw the book,
         did you hear anyone at the well, hear anyone at the well last night, before dawn,
         whose footsteps, dropped the book, dumped the book]
      text: >-
        Everybody uses the well. Somebody was there before it was light. I heard the lid, and no
        bucket. I could not tell the step, for the wind.
    - after: stavros-harm
      terms: [forgive, robbed, forgiven Elias, hold a grudge, mayor's speech, bear him ill will]
      text: >-
        I forgave him long ago, child, and did not need to make a speech. But it is a nice speech.
    - about: egg
      terms: [buy the egg, your hen, warm the egg, know it was bought]
      text: He never knew that it was bought. Or he knew, and never said. We were both good at that.
    - about: candle
      until: [box]
      terms:
        [no grave, whose grave, who has no grave, Elias be upset, upset about the candle,
         hide the candle, candle for, little candle, small candle, light it for,
         how long have you known]
      text: >-
        I hid the candle because Elias liked to think that I had nobody to mourn. I will not say the
        name yet, child, or how long I have known. Let it be small a little longer.
    - after: box
      terms:
        [hate him for lying, hate him, blame him, angry with him, resent, grudge, bitter,
         furious with Elias, cruel of him]
      text: >-
        For one winter I hated him, child. Then I thought of him sitting up at night, inventing that
        stove. It is hard to keep it up.
    - terms:
        [door locked, lock his door, break in, forced, get in, unlocked, key, door left open,
         anyone walk in]
      text: He never locked it, child. He thought that somebody might want a letter in the night.
    - after: room
      terms:
        [stolen, anything missing, anything taken, robbery, missing pen, who took the pen, theft,
         who has the pen, burglary]
      text: Only his pen, child. That was not a thief. That was somebody who wanted a piece of him.
    - after: room
      terms:
        [full stop, spelled, spelling, punctuation, dot, period, why a dot, spelt, ends with a dot]
      text: A little dot, they tell me. Somebody had said all that they had to say.
    - after: room
      terms: [Bible, Bible open, his Bible, read his Bible, where he kept Bible, was he religious]
      text: He kept it always by his hand, child. I never heard him turn a page.
    - terms:
        [how far, his house from, where did he live, distance, far is, far from his house,
         where do you live, how long to walk, live near him, where is your house]
      text: He lived down in the village, and I am up the hill. It is a long way, for knees.
    - terms:
        [blackmail, threaten you, knew your secrets, hold over you, extort, demand money,
         ask for anything, use your secrets]
      text: He never asked anybody for anything, child. It was his great fault.
    - after: palace
      terms:
        [why would Elias change, why change the letters, why did he change, why did he lie,
         why would he lie, why make it up, change the letters, why invent good news,
         why hide bad news, his reason for lying, why alter the letters]
      text: He had to watch our faces while he read, child. You try it, for thirty years.
    - after: marika-letter
      terms:
        [Andreas like, know Andreas, remember Andreas, who is Andreas, who was Andreas,
         tell me about Andreas, describe Andreas, Marika's fiance, when Andreas left]
      text: A boy who never stopped talking. He went off waving with both arms.
    - after: ticket
      terms:
        [keep a ticket, keep the ticket, kept the ticket, hide the ticket, whose ticket,
         who was the ticket for, ticket from, ticket meant for, ticket for Marika, Marika's ticket,
         ticket was for, Andreas sent the ticket, Andreas have sent, who sent the ticket,
         who paid for the ticket, why was it folded, who owned the ticket, who bought the ticket,
         Elias feel guilty]
      text: >-
        I do not know whose it was, child. But nobody folds a thing so often who is easy about it.
    - after: yannis-coffee
      terms:
        [Marika know, she know he loved, know he loved her, love Marika, in love with Marika,
         Marika love him, Marika realise, Marika feel about Elias, Marika aware]
      text: You must ask her that, child. I only know how he walked.
    - terms:
        [write back, reply, answer his letters, write to Petros, send letters back, dictate,
         what you tell Petros, answer Petros]
      text: >-
        Every month, child. I tell Elias about the olives and my knees, and his pen scratches away.
        It is a comfortable sound.
    - about: fotini-stove
      terms:
        [stove, legs, six legs, shop, Chicago, believe it, doubt the letters, shop is real,
         stopped believing, what do you believe, letters were fake, suspect he was lying]
      until: [fotini-box]
      text: >-
        I have not believed in that stove for a long while, child. What I believe instead, I am not
        ready to say aloud.
    - about: fotini-not-luck
      terms:
        [not luck, how long have you known, did you know, changed, made up, invented, word for him,
         know he was lying, how did you guess, what gave him away, ever suspect, find it odd,
         always good news, suspicious of good news]
      text: >-
        I knew that he mended the letters, child. Nobody told me. There was too much good news, and
        I know these families.
    - about: fotini-not-all
      terms:
        [bad news, too roundly, leave out, who got bad news, Marika's bad news, how did he choose,
         why not Marika's]
      text: >-
        Marika's is the only bad news that I can think of, child. I do not know how he chose. I only
        had my own to think of.
    - about: fotini-mourning
      terms:
        [something heavy, took your mourning, that winter, want to hit him, want to hurt him,
         no funeral, not allowed to grieve]
      text: >-
        I could not wear my black for him, or have the priest. That was what I hated. It lasted one
        winter, and I never lifted anything but the egg.
    - about: fotini-bad-tooth
      terms:
        [bad tooth, how do you know, know what is in them, read them, without reading them,
         how could you tell, know the contents, if you can't read]
      text: >-
        I never read one, child. I held them, and I listened to him. You learn a good deal from
        where a man stops for breath.
    - about: fotini-knows-day
      terms:
        [date, ninth of May, know the day, when he died, know which day, anniversary,
         who told the date]
      until: [fotini-date]
      text: >-
        I had the day from Elias, child, though he never said it. It was not from any page. Let me
        sit a little, and I will tell it.
    - after: box
      terms:
        [son, Chicago, shop, stove, America, Petros's wife, was Petros married, shop real,
         daughter in law]
      text: >-
        There was no shop, child, and no stove. Elias made them for me, a leg at a time. Petros
        never got as far as a wife.
    - after: fotini-box
      asks: [hiding]
      terms: [any more secrets, anything else to tell, still hiding, holding back]
      text: You have had it now, child. It was Petros. I feel quite light, and I do not care for it.
    - about: fotini-keep
      after: box
      terms:
        [box, what is in them, show, hand over, refuse, keep them, why hide the letters,
         why wouldn't you show, want the box back, empty box]
      text: >-
        You have the box now, child, and you see that there was nothing in it. I should like the
        wool back.
    - about: lenio-knew
      after: fotini-date
      terms:
        [date, ninth of May, know the day, when he died, know which day, anniversary,
         who told the date]
      text: >-
        Nobody read me the day, child. Every ninth of May he came up and mended something. That was
        how I knew.
    - about: candle
      after: box
      terms: [candle for, little candle, extra candle, light it for]
      text: The candle is for Petros, child. Now I may buy a large one.
    - after: fotini-box
      terms:
        [did you know, changed, made up, invented, know he was lying, other people's letters,
         letters were fake, ever suspect]
      text: I knew, child. Once I had caught him out in mine, I could hear it in everybody's.
    - about: marika-fotini
      after: box
      terms:
        [curious, more black, mourning, why wear black, dressed in black, black clothes,
         who are you mourning]
      text: >-
        Marika added it up rightly. The black was for Petros. I put on a little more each year, so
        that Elias would not notice.
    - terms:
        [whose wedding, who got married, who was married, bride and groom, the couple,
         who was getting married, newlyweds]
      text: >-
        Two children from across the bay. I brought them both into the world, so I feel partly to
        blame.
    - terms:
        [left handed, right handed, which hand, left hander, writes with which hand,
         anyone left handed]
      text: >-
        I never noticed which hand, child. They all took figs with both.
    - after: marika-roof
      terms:
        [hear Marika, Marika on her roof, Marika dancing, hear the dancing, Marika's alibi,
         Marika's broom, confirm Marika's story, Marika really dancing]
      text: >-
        I could not hear a broom from my hill, child, with that band playing. I cannot say that she
        did, or that she did not.
    - after: fotini-elias
      terms:
        [ever read anyone bad news, read bad news, ever bad news, any bad news, give bad news,
         find it odd, never any bad news, suspicious of good news, always good news,
         strange nobody died, ever deliver bad news]
      until: [fotini-not-luck, fotini-box]
      text: >-
        There was hardly ever bad news, child, and I have often thought about it. He could not bear
        a face to fall. But I did not sit in on other people's letters.
    - after: marika-letter
      terms:
        [Marika ever show, show you her letter, Marika's letter, seen her letter, know she kept it,
         letter behind the icon, anyone seen Andreas's letter, know about her letter]
      text: >-
        She showed it to nobody, child. We all knew that she kept it, and we all knew not to ask.
    - after: marika-letter
      terms:
        [Andreas love Marika, Andreas love her, Andreas jilt, surprised he married,
         Andreas faithful, would Andreas abandon her, Andreas serious about Marika,
         were they in love]
      text: >-
        He seemed to, child. He went off waving with both arms. But it is a long way, and I have
        been wrong about boys.
    - after: fotini-box
      terms:
        [tell anyone Petros, tell anyone he was dead, who else knew Petros, told anybody,
         anyone else know, confide in anyone, tell the priest, keep his death secret,
         share the secret]
      text: >-
        I told nobody that he was dead, child. Only the candle. It would have got back to Elias.
    - after: stavros-found
      terms:
        [gets up before dawn, up before dawn, up early, early riser, who wakes early, awake at dawn,
         who rises first, out before sunrise]
      text: >-
        All of us, child. There are fish, and goats, and stoves. Even the mayor is woken by his
        cough.
    - after: box
      terms:
        [killed him for lying, lying about your son, killed him for Petros, revenge,
         kill him over Petros, avenge your son, punish him, kill him because]
      text: >-
        No, child. I did not kill him for it. That lie was all the son that I had left. Why would I
        put it out?
    - terms:
        [touch the stone, pick up the stone, hold the stone, lift the stone, strong enough,
         handle the paperweight, touch the weapon]
      text: >-
        No, child, I never touched his stone. It is as much as I can do to lift the egg.
    - after: box
      terms:
        [pages were blank, sheets were blank, know they were blank, knew they were blank,
         nothing written, blank pages, empty pages, notice they were blank, why keep blank letters,
         realise they were empty]
      text: >-
        I could not see that they were blank, child. But I knew that Petros had not written them. It
        was the holding that I wanted.
    - after: lenio-poem
      terms:
        [who has grey eyes, whose eyes are grey, has grey eyes, have grey eyes,
         woman with grey eyes, island has grey eyes, grey eyed, eye colour, gray eyes,
         colour are your eyes, whose eyes, eye color]
      text: I am no judge of eyes, child. Mine are no colour at all now.
    - until: [yannis-coffee]
      terms:
        [Elias in love, Elias love anyone, Elias love someone, have a sweetheart, secret love,
         sweet on, fond of anyone, who did Elias love, have a lover, had a crush, love a woman,
         his love life, his heart]
      text: He never married, child, and he never told me of anybody. He was a shy man.
    - after: stavros-found
      asks: [noticed]
      terms:
        [hear a scream, any noise, hear anything this morning, hear an argument, whose step,
         hear a step, step going to Elias's house, anyone walking]
      text: >-
        Music, mostly, last night, child. Nothing from his house. But before it was light I heard
        the lid of the well, and no bucket. I could not tell the step.
    - after: marika-letter
      terms:
        [Marika change, Marika take the news, Marika react, Marika always bitter,
         Marika after the letter, Marika heartbroken, Marika like before]
      text: >-
        She never had a soft tongue, child, even as a baby. How she took the news, she did not show
        me. She kept the café open.
    - after: ticket
      terms:
        [stop somebody leaving, stop someone from leaving, keep somebody on the island,
         keep her here, stop her sailing, prevent her leaving, stopped anybody]
      text: I do not know what he meant by it, child. He never spoke to me of a ticket.
rounds:
  # Round 1
  - statements:
      - id: fotini-bed
        gist: I was at home, listening to the wedding
        text: >-
          The music comes over the water. I never had letters, child, only from my Petros. He has a
          shop in Chicago now, and a wife, and a stove with six legs. Every month for six years he
          has written. Elias brought them up himself.
        claims:
          - {who: fotini, place: home, at: "22:00", until: "23:00", told: last night}
        confrontations:
          - id: fotini-stove
            with: [yannis-fotini, marika-candle, candle, box, fotini-box, marika-fotini]
            reaction: >-
              I was at home, child, that much is so. But all is not so well with my Petros as I
              said. I have not believed in that shop for a long while, nor the stove. Every month I
              have sat across from Elias, and thanked him for it.
            withdraws: [fotini-bed]
            claims:
              - {who: fotini, place: home, at: "22:00", until: "23:00", told: last night}
        why: >-
          I had said it for so long that it had worn a path. And so long as he thought that I
          believed him, he would keep coming to my door.
      - id: fotini-elias
        gist: He was a kind man
        text: >-
          Before he came, this was a hard island. People got a letter and took to their beds, or
          went for a knife. Since Elias, we have had nothing but good news. Thirty years of it. I
          have often thought how lucky we were.
        confrontations:
          - id: fotini-not-luck
            with:
              [palace, brother, grocer, marika-merchant, candle, stavros-cannot, yannis-apology,
               lenio-sheets]
            reaction: >-
              No, child, it was not luck. The letters were hard, and he made them soft. I have known
              it for years. I had a word for him, and I never said it aloud.
          - id: fotini-not-all
            with: [marika-letter, andreas, marika-truth]
            reaction: >-
              That is so, child. Marika had bad news, and had it from him. I said it too roundly. It
              is the only time that I can think of, and I do not like to count it.
          - id: fotini-mourning
            with: [box, fotini-box, lenio-knew, fotini-date]
            reaction: >-
              No, child. Mine was not good news. He took my mourning from me, and I was not asked.
              There was a winter when I could not hear his step without looking round for something
              heavy.
    secret:
      id: egg
      topic: The Egg
      text: >-
        I gave him one for every letter. My hen died three years ago, child. I buy the egg from
        Marika, with the dollars that come with the letters, and I warm it in my hands before he
        comes, so that he will think it is fresh.
      keywords: [egg, eggs, hen, hens, chicken, pay him, payment, omelette, laying, fresh egg]
      loose: [pay, gift, give, crying]

  # Round 2
  - statements:
      - id: fotini-boat
        gist: Yannis was not at sea
        text: >-
          I was at home, sitting at my door. His boat knocks against the wall in a way of its own,
          and it knocked all night. And somebody with the mayor's cough went down the cliff path. I
          do not say it to make trouble. I only have ears.
        claims:
          - {who: yannis, place: sea, at: "22:00", until: "23:00", absent: true, told: all night}
          - {who: fotini, place: home, at: "22:00", until: "23:00", told: all night}
    secret:
      id: candle
      topic: The Little Candle
      text: >-
        It is for somebody who has no grave that I can visit. I light it small, and at the back, so
        that Elias would not see. He would have been so upset to think that I had any reason.
      keywords:
        [candle, candles, church, who is it for, pray, third candle, extra candle, prayer, memorial]
      loose: [little, mourning, flame]

  # Round 3
  - statements:
      - id: fotini-keep
        gist: I would rather keep mine
        text: >-
          You will not like them, child, and there is no need. I know what is in them. Let an old
          woman have her box.
        confrontations:
          - id: fotini-bad-tooth
            with: [box, fotini-eyes]
            reaction: >-
              No, child, I never read a word of them, and could not. I know what is in them as you
              know a bad tooth. I have slept over that box a long time.

  # Round 4
  - star: true
    statements:
      - id: fotini-box
        gist: Petros is dead. I have always known
        text: >-
          For six years. I did not need to read. My son never once asked about my knees, and
          suddenly he did nothing else. And the dollars smelled of Elias's tobacco. He was so proud
          of that stove. How could I tell him?
        facts: [fotini-knew]
        clue: box
        withdraws: [fotini-bed]
      - id: fotini-eyes
        gist: I have not seen a page for ten years
        text: >-
          It is all milk to me now. I keep you as you were. Stavros with fig on his chin. Yannis
          with no front teeth. Marika on the harbour wall, looking for ships. Lenio I know only by
          her step.
        facts: [fotini-blind]
        confrontations:
          - id: fotini-knows-day
            with: [lenio-knew]
            reaction: >-
              I am blind, child, and I do know the day. Both are so. I did not have it from any
              page. I have kept it six years, with nobody to say it to.

  # Round 5
  - statements:
      - id: fotini-date
        gist: He told me the date himself
        text: >-
          He did not mean to. Every ninth of May he came up the hill with no letter, and mended
          something. My gate, my roof. He never said why, and he would not take his egg.
revelation:
  guilty: false
  text: |-
    **You are innocent.** You have known for six years, and you never blamed him. He gave you a better son than the one that you had.

    He could not bear to read anybody a hard word. Not once, not to anyone. So how did one of those children come by a cruel letter, read out just as it was written?
