# yaml-language-server: $schema=../../schema/suspect.json
id: lenio
name: Lenio Sarri
short: Lenio
role: The bride
emoji: "🧵"
colour: "#d66a8e"
portrait: >-
  A weaver, 20. She is engaged to a grocer in Alexandria, whom she knows only by his wonderful
  letters.
character: |-
  You have never met Mr Pappas, but no woman was ever so loved. You have all his letters by heart. You are to sail next month, with six sheets that you have sewn yourself.

  Elias used to read them looking out of the window, and his voice went strange. You thought that he had a cold. You did take one small thing from his desk, and you are terrified. Marika says that all men are liars, but she gave you her own good trunk. The mayor pats your head. Yannis frightens you. Fotini is who you want to be.

  **To play her:** be breathless and trusting. Underneath, you are much tougher than they think.
deflections:
  - Oh, I couldn't say that in front of everyone!
  - Please ask me something else, sir.
  - I'd rather not answer that one, sir.
retorts:
  - I think they're both true, sir. Is that allowed?
  - Oh! No. No, that's nothing, sir.
  - I may be simple, sir, but I can see that those match.
answers:
  denial: Oh, no, sir! I couldn't! I can do a hen, but I have to shut my eyes.
  victim: >-
    He was so kind, sir. He read looking out of the window, and his voice went strange. I did wish
    that he'd go faster.
  motive: >-
    But he was the only one who could read me my letters, sir! Whatever shall I do when the boat
    comes?
  suspicion: I don't like to say, sir. Yannis. He's got the arms.
  others:
    fotini: I want to be just like her. Only not so poor, and not alone.
    marika: >-
      She called me a fool, sir, and gave me her own good trunk, all in one breath. I didn't know
      which to thank her for.
    stavros: He pats my head, sir. I've started putting pins in my hair.
    yannis: He frightens me. He shouts at fish that are already dead.
  topics:
    - terms:
        [can you read, can you write, read, school, alphabet, literate, learn to read,
         teach yourself, illiterate, know your letters, ever taught, sign your name]
      text: No, sir. I've looked and looked at them, and they just lie there.
    - terms: [liar, word, wall, did you write liar, you wrote liar, graffiti, message in ink]
      text: >-
        It's a horrible thing to put on a wall, sir, and it wasn't me. I can't stop looking at it.
    - terms:
        [stone, weapon, how did he die, paperweight, cause of death, blow, murder weapon, rock,
         killed with, where was the stone]
      text: >-
        It was always on top of the letters, sir, to keep them from blowing about. I never thought
        of it as being heavy.
    - terms:
        [wedding, stay behind, across the bay, invited, celebration, skip the wedding,
         miss the wedding, stay in the village]
      text: I stayed behind, sir. I don't like to see another girl go first.
    - asks: [noticed]
      terms: [see anyone, any noise, hear a scream, anyone around]
      text: Only the music, sir. I didn't see anybody. I wasn't looking up.
    - after: lenio-pen
      terms:
        [voices, behind his door, at his door, through the door, light on, lamp lit,
         hear anything at the door, anyone inside, light on at his house, light in his window,
         was he alone, hear an argument, someone with him, hear him talking]
      text: >-
        The door was shut, sir, and my heart was going so. I couldn't tell you who was in there, or
        what was lit. I ran.
    - asks: [last-seen]
      terms: [most recent visit, last speak to him, last see him alive, last talk to Elias]
      text: Thursday, sir. He read me the one about the sea again. He had to stop in the middle.
    - until: [grocer]
      terms:
        [your letters, Pappas, engaged, fiance, met, meet, grocer, Alexandria, see your letters,
         show me your letters, read your letters, who are you marrying, your betrothed,
         future husband, ever seen him]
      text: >-
        You may see them in my turn, sir. I have them all by heart. Mr Pappas is a grocer in
        Alexandria, and we've never met. It's all been done by post.
    - about: room
      terms:
        [hands in his lap, defend himself, protect himself, struggle, fight back, resist,
         just sit there, defensive wounds]
      text: >-
        His poor hands, sir, in his lap. And that word, so high and neat. I see it whenever I shut
        my eyes.
    - about: palace
      terms:
        [secretary, palace, king, medal, mayor's letter, Stavros's letter, royal letter,
         laugh at the mayor]
      text: The poor mayor. I did laugh, sir, but I did it in my apron.
    - about: brother
      terms:
        [Kostas, apology, Yannis's letter, Yannis's brother, fisherman's letter, brothers made up]
      text: So they both got a sorry that nobody sent. I think that's nice, sir. Isn't it?
    - about: grocer
      asks: [motive]
      terms:
        [grocer, Pappas, engaged, fiance, motive, your letters, Alexandria, met Mr Pappas,
         know about the goats, what he really wrote, know the truth, reason to kill]
      text: >-
        Goats, sir. All that time, it was goats. If I'd known what he really wrote, I don't know
        what I'd have done. But I didn't.
    - after: grocer
      terms: [teeth, false teeth, teeth your own, real teeth]
      text: They are my own, sir. All of them.
    - after: grocer
      terms:
        [marry the grocer, marry Mr Pappas, marry him, still going to marry, call off the wedding,
         break the engagement, go to Alexandria, wedding still on]
      text: Marry him, sir? He can go and ask a goat.
    - about: andreas
      terms:
        [Andreas, Marika's letter, cafe keeper's letter, odd about the letter, pencil letter,
         sound like a person]
      text: It's so short, sir, and so hard. Poor Marika.
    - about: yannis-lamp
      after: yannis-lamp
      terms: [lamp, oil, double, studying, so much oil, extra oil, up at night, burn so much]
      text: It's six sheets, sir, in red silk. You try it in the dark.
    - about: box
      terms:
        [Petros, blank, envelopes, Fotini's letters, empty pages, mother's letters, Fotini's box]
      text: Nothing on them at all. And she's worn them soft, sir.
    - about: ticket
      terms:
        [ticket, New York, steamship, Piraeus, is the ticket yours, where was the ticket,
         how old were you, unused ticket]
      text: It was inside the Bible's cover. I was only eight in 1900, sir, so it isn't mine.
    - about: primer
      terms:
        [reading book, lesson, down the well, First Reader, primer, recognise this book,
         seen this book, children's book, use the book]
      text: I'd have given anything for that, sir. If I'd had it, I'd never have sewn those sheets.
    - terms:
        [visit, his house, his room, go and see, how often, go to his house, go to his room,
         go up there, go there last night, see Elias last night, visit Elias, call on him,
         enter his house, were you at Elias's, weekly visits]
      text: >-
        I went every week, sir, to hear my letters over again. I didn't go inside last night, and I
        didn't see anybody else go.
    - after: palace
      terms:
        [did you know, changed, made up, invented, suspect he was lying, letters were fake,
         altering the letters, ever suspect]
      text: Oh, no, sir. I didn't know that you could. I thought that the words made you say them.
    - after: yannis-coffee
      terms:
        [in love, grey eyes, view, who has grey eyes, Elias love you, had a crush, love a woman,
         secret admirer]
      text: I think that he was, sir. It wasn't with me. Mine are brown.
    - terms:
        [found the body, touch the body, who found, discover, water boy, who discovered him, corpse,
         see the body, raised the alarm]
      text: >-
        It was the water boy, sir. I came when everybody did. I didn't touch him. I looked at the
        wall instead.
    - terms:
        [mood, behaviour, worried, acting strangely, how did he seem, afraid, frightened, nervous,
         seem afraid, unhappy, troubled lately, act differently, seem upset]
      text: I thought that he had a cold, sir. He always did, when he read mine.
    - terms: [job, for a living, occupation, trade, weaver, what work, earn money, what do you make]
      text: I weave, sir. Blankets, mostly. I was going to be a grocer's wife.
    - asks: [witness]
      terms: [vouch for you, confirm your alibi, anyone with you, were you alone]
      text: Nobody, sir. I was by myself the whole evening, and I do wish now that I hadn't been.
    - asks: [evening]
      terms: [spend the evening, go to bed, your movements, sleep well]
      text: >-
        I was at the loom till dark, sir, and then at my sheets. I didn't sleep at all. I'd
        something on my conscience.
    - asks: [hiding]
      terms: [keeping something back, your secret, not telling me, holding back]
      until: [lenio-went-out, lenio-pen]
      text: Oh, sir, does it show? Please don't ask me that, not all at once.
    - terms:
        [fingers, ink, black hands, stained, dye, fingers black, dirty hands, inky, show your hands]
      text: It's only dye, sir. It won't come off till I stop weaving.
    - terms:
        [his family, his wife, Elias married, relatives, Elias from, his friends,
         did Elias have children, next of kin, bachelor, anyone write to Elias]
      text: >-
        He had nobody, sir. No wife, and no people. He's the only one on the island who never got a
        letter.
    - terms:
        [call Elias a liar, call him a liar, was he a liar, honest, why write liar, did Elias lie,
         truthful, did you trust him]
      until: [grocer]
      text: >-
        I can't think why anybody would, sir. I believed every word. I've arranged my whole life on
        it.
    - terms:
        [who can read, anyone read, who could write, who else can read, who is literate,
         secretly read, anyone else write, who knows letters, who on this island can read,
         who do you think can read, anyone on the island read]
      until: [stavros-overstated, stavros-cannot]
      text: Only the mayor, sir. He's told us so ever so many times.
    - terms:
        [sail, leave the island, next month, when is your wedding, trunk, wedding date,
         when do you leave, getting married soon, ever travelled]
      text: >-
        I was to sail next month, sir, with six sheets and Marika's trunk. I've never been further
        than the bay.
    - about: lenio-sewing
      terms:
        [sewing, sheets, lamp ran out, slip out, sneak out, go out, really at home, leave the house,
         go to his house, stay home all night, leave home, what were you sewing, home all evening]
      text: >-
        I was at home, sir, and I didn't go out. I sewed till the lamp ran out. Six sheets, and I'm
        on the last hem.
    - about: lenio-fotini
      terms:
        [crying, egg, glad, Fotini upset, Elias in tears, why was Elias crying, holding an egg,
         saw him weep]
      text: >-
        He came down from her house crying, sir, with an egg in both hands. I don't know why. You
        might ask her about the egg.
    - after: yannis-girl
      terms:
        [pen, apron, gold band, get the pen, steal, have his pen, take his pen, whose pen,
         show me the pen]
      until: [lenio-went-out, lenio-pen]
      text: >-
        A pen, sir? Yannis shouldn't look in a girl's apron. I'd rather not say, just yet. I never
        hurt it.
    - after: yannis-girl
      terms:
        [know what the word said, know the word, knew the word, why would anybody write,
         recognise the word, before it was read, why write that, recognise liar,
         understand the word]
      until: [lenio-seen-word, lenio-word]
      text: >-
        I did say that, sir, at the wall. It slipped out. I can't read, truly. It's only that it
        looked so unkind. Please ask me later.
    - about: lenio-pen
      terms:
        [pen, borrowed, put it back, courage, knock, ran home, quarter past ten, steal, go in,
         go inside, really run home, go to his house, what time did you go, go to his door,
         why take his pen, return the pen, where is the pen, why run away]
      text: >-
        I went to his door at quarter past ten, sir, and saw nothing. I couldn't even knock. I took
        the pen on Thursday, just to hold, and I've still got it.
    - about: stavros-lenio
      terms:
        [teaching, lesson, point to the words, taught, learn, reading lessons, follow the words,
         pick up reading, same letters again]
      text: >-
        They weren't lessons, sir. I only liked to see where the nice parts were. His finger was
        never in the same place twice.
    - about: lenio-poem
      terms:
        [poem, by heart, sea before rain, sailed away, grey eyes, memorise, your eyes are brown,
         wrong eye colour, recite]
      text: >-
        I have them all by heart, sir. I did wonder about the grey eyes. I thought that it was the
        photograph, and he's a busy man.
    - about: lenio-sheets
      terms:
        [red silk, sheets, copied, sewn, embroider, how many goats, stitched, what did you sew,
         which line]
      text: >-
        It's on all six, sir, in red silk, with a border. I copied it ever so carefully. I'm good at
        copying.
    - about: stavros-photo
      terms:
        [simple bride, acting, pretend, playing dumb, faking it, innocent act,
         cleverer than you look]
      text: I'm not acting, sir. I wish I were. I'd have picked somebody cleverer.
    - about: lenio-bible
      terms:
        [looking in his Bible, find the ticket, cover, snooping, search his Bible, how you found it,
         going through his things, touch the Bible]
      text: >-
        I was only tidying, sir, and it slid out of the Bible's cover. I do look in things. It's my
        worst fault, after pens.
    - after: lenio-bible
      terms: [spectacles, glass, mayor's glasses, lenses, fake glasses, no glass]
      until: [spectacles]
      text: I saw the mayor scratch his eye, sir, straight through the frame. You might ask him.
    - after: stavros-book
      terms:
        [take the book, reading book, candle box, steal the book, mayor's book, find the book,
         have the book, book in the church]
      text: >-
        I never had the mayor's book, sir. I do the flowers by that candle box, but I never looked
        behind. For once.
    - about: lenio-knew
      terms:
        [date, ninth of May, candle, accusing Fotini, think Fotini can read, suspect Fotini,
         day Petros died]
      until: [fotini-date]
      text: >-
        She lights it on the ninth of May, sir, and that's the day in the letter. I don't say that
        she read it. I only say, how?
    - after: fotini-eyes
      terms:
        [blind, your step, lost her sight, know she was blind, Fotini's eyesight,
         notice her blindness]
      text: Ten years, sir! And she always tells me that I look nice.
    - about: lenio-word
      terms:
        [blotter, his name, that is me, know the word, knew the word, know what the word said,
         call himself, called himself, call himself a liar, called himself a liar, where you saw it,
         Elias wrote liar, recognise the word, thought it meant]
      text: >-
        He wrote it on his blotter, sir, over and over, and said, "That is me." I thought that it
        spelled Elias. I suppose that he was ashamed, about the letters.
    - about: lenio-poems
      terms:
        [poems for, who meant, meant for, who were the poems, who inspired the poems,
         who were they about, poems about Marika, woman in the poems, letters really meant for,
         letters meant for, never said a kind word]
      text: >-
        He never said who, sir. He looked out of the window, and said them to the glass. I only know
        that it wasn't me.
    - after: stavros-harm
      terms: [forgive, robbed, forgiven Elias, hold a grudge, bear him ill will, mayor's speech]
      text: >-
        I think that I forgive him, sir. I've been loved beautifully for a year, by mistake. Some
        girls don't get that.
    - about: photograph
      terms: [fake photo, picture you sent, biscuit tin, who is in photograph]
      text: >-
        She's a lady off a biscuit tin, sir. She has a parasol. I've been practising holding my head
        like her.
    - about: goats
      terms: [how many goats, are you rich, your inheritance, your herd]
      text: Two hundred and six, sir, and Mr Pappas shan't have one. Not a whisker.
    - after: grocer
      terms:
        [goats do you have, own goats, your goats, your dowry, have any goats, how many goats,
         are you rich, your herd]
      until: [goats]
      text: >-
        Not you too, sir! I've heard enough about goats for one morning. Ask me when I've stopped
        shaking.
    - terms:
        [door locked, lock his door, break in, forced, get in, unlocked, key, door left open,
         anyone walk in]
      text: It's never locked, sir. Nobody's is. Should they be?
    - terms:
        [how tall, your height, tall enough, reach the word, reach that high, could you reach,
         too short, high on the wall, reach the wall]
      text: I suppose that I could reach it, sir. I'm not very small.
    - after: room
      terms:
        [full stop, spelled, spelling, punctuation, dot, period, why a dot, spelt, ends with a dot]
      text: Is that what the dot's called, sir? I thought that it was a drip.
    - after: room
      terms:
        [Bible, Bible open, why was the Bible open, who opened the Bible, which page, which passage,
         what verse, reading the Bible]
      text: >-
        It was lying open on his desk, sir. I don't know why, or at what. I hope that it was a nice
        part.
    - terms:
        [how far, his house from, where did he live, distance, far is, far from his house,
         where do you live, how long to walk, live near him, where is your house]
      text: It's only down the lane, sir. Everything is.
    - terms:
        [blackmail, threaten you, knew your secrets, hold over you, extort, demand money,
         use your secrets, have something on you]
      text: Oh, no, sir. He knew a dreadful thing about me, and he helped.
    - after: palace
      terms:
        [why would Elias change, why change the letters, why did he change, why did he lie,
         why would he lie, why make it up, change the letters, why invent good news,
         why hide bad news, his reason for lying, why alter the letters]
      text: I think he just wanted everybody to go home pleased, sir. I do it myself, with blankets.
    - after: palace
      terms:
        [angry with Elias, angry with him, hate him now, feel about him now, betrayed, resent him,
         furious with Elias, cross with him, blame him]
      text: >-
        I keep starting to be angry, sir, and then I remember that he's dead, and I have to start
        again.
    - after: marika-letter
      terms:
        [Andreas like, know Andreas, remember Andreas, who is Andreas, who was Andreas,
         tell me about Andreas, describe Andreas, Marika's fiance, ever meet Andreas]
      text: I was only little, sir. I know that you mustn't say his name in the café.
    - after: ticket
      terms:
        [keep a ticket, keep the ticket, kept the ticket, hide the ticket, whose ticket,
         who was the ticket for, ticket from, ticket meant for, ticket for Marika, Marika's ticket,
         ticket was for, Andreas sent the ticket, Andreas have sent, who sent the ticket,
         who paid for the ticket, why was it folded, who owned the ticket, who bought the ticket,
         Elias feel guilty]
      text: >-
        I don't know whose it was, sir. He'd folded it nearly in two. I do that with things that I
        shouldn't have.
    - after: stavros-found
      terms:
        [at the well, go to the well, throw the book, threw the book, drop the book, fetch water,
         draw water, dump the book, near the well]
      text: >-
        I go to the well every day, sir, with the other girls. I'd never throw a book. I'd keep it.
    - after: stavros-book
      terms:
        [go to church, church often, in church, attend church, do you pray, churchgoer,
         visit the church]
      text: Every day, sir. I've had such a lot to ask for.
    - after: yannis-coffee
      terms:
        [Marika know, she know he loved, know he loved her, love Marika, in love with Marika,
         Marika love him, Marika realise, Marika feel about Elias, Marika treat him]
      text: >-
        I couldn't say, sir. She was never anything but rude to him. But she's rude to me, and she
        gave me a trunk.
    - terms:
        [love with Elias, love Elias, kiss, make advances, court you, improper, affair, flirt,
         romantic with Elias, were you lovers]
      text: >-
        Master Elias? Oh, sir, he was old! He never so much as looked at me. He looked out of the
        window.
    - terms:
        [his letters say, what does he write, Pappas write, love letters, what Pappas says,
         what letters are about, is he romantic, describe his letters]
      until: [grocer]
      text: >-
        Oh, sir, they're all about the sea, and my eyes, and dying. You'd never think that he sold
        lentils.
    - after: lenio-pen
      asks: [hiding]
      terms: [any more secrets, anything else to tell, still hiding, holding back]
      text: >-
        It was the pen, sir, mostly. If there's anything else, you'd have to ask for it, and I
        expect that I'd cry.
    - after: lenio-pen
      asks: [evening]
      terms: [spend the evening, go to bed, your movements, after you ran home]
      text: >-
        I sewed, sir, and at quarter past ten I went to his door with the pen. Then I ran home, and
        didn't sleep at all.
    - about: lenio-went-out
      until: [lenio-pen]
      asks: [evening, hiding]
      terms:
        [pen, apron, his door, go out, went out, go in, steal, what time did you go, go to his door,
         why did you take, take his pen, took his pen, take the pen, knock, why didn't you go in,
         return the pen, where is the pen, why run away, borrow the pen]
      text: >-
        I took his pen on Thursday, sir, just to hold. I went to his door with it at about quarter
        past ten, but I hadn't the courage to knock. I saw nothing.
    - about: lenio-seen-word
      until: [lenio-word]
      terms:
        [seen that word, know the word, knew the word, know what the word said, recognise the word,
         where had you seen, seen the word, see the word before, seen the word liar,
         word liar before, where had you seen the word, seen it before, before it was read,
         recognise liar, how did you recognise, familiar word]
      text: >-
        I knew the shape of it, sir, from his own desk. I didn't know that it meant that. I'm still
        trying to think how to tell you.
    - about: lenio-not-true
      terms:
        [poem, by heart, sea before rain, grey eyes, so angry, who wrote the poems,
         Elias invented the poems, poems were fake, who composed]
      text: >-
        Mr Pappas never wrote a word of them, sir. It was Master Elias, all the time. I've still got
        them by heart, and I can't get them out.
    - about: lenio-takes-back
      terms:
        [date, ninth of May, take it back, still suspect Fotini, accusing Fotini,
         think Fotini can read, apologise to Fotini]
      text: >-
        I don't think that she read anything, sir. She just knew. I've been horrid, and I'm going to
        carry her water for a month.
    - after: lenio-pen
      terms:
        [pen, apron, gold band, get the pen, have his pen, where is the pen, whose pen,
         when did you take]
      text: >-
        I took his pen on Thursday, sir, just to hold. I went to put it back last night, and I
        couldn't knock. I've still got it.
    - after: grocer
      terms:
        [his letters say, what does he write, Pappas write, love letters, what Pappas says,
         what letters are about, is he romantic, describe his letters]
      text: >-
        I thought that they were about the sea, sir, and my eyes. They're about goats. And teeth.
    - after: grocer
      terms:
        [call Elias a liar, call him a liar, was he a liar, honest, did Elias lie, truthful,
         did you trust him, deserve the word]
      text: >-
        He was one, sir, wasn't he? I believed every word. I'd still not have put it on his wall.
    - after: stavros-cannot
      terms:
        [who can read, anyone read, who could write, who else can read, who is literate,
         secretly read, anyone else write, who knows letters, who on this island can read,
         who do you think can read, anyone on the island read]
      text: Nobody, sir, if the mayor can't. Only somebody must, mustn't they?
    - after: spectacles
      terms: [spectacles, glass, mayor's glasses, lenses, fake glasses, empty frames]
      text: There's no glass in them at all, sir. I think that it's rather brave.
    - after: lenio-sewing
      terms:
        [what time did your lamp, when did your lamp, when did the lamp, stop sewing, lamp go out,
         how late you sewed, finish sewing]
      until: [lenio-went-out, lenio-pen]
      text: >-
        I couldn't say what time, sir. We've no clock. The band was still playing.
    - after: lenio-went-out
      terms:
        [how long were you at his door, how long did you stand, how long did you stay, try the door,
         try the handle, how long you waited, wait outside, open the door, how many minutes]
      until: [lenio-pen]
      text: >-
        Only a few minutes, sir. I never touched the door. I put my hand up, and it came down again.
    - after: lenio-pen
      terms:
        [how long were you at his door, how long did you stand, how long did you stay, try the door,
         try the handle, how long you waited, wait outside, open the door, how many minutes]
      text: >-
        A few minutes, sir, no more. I never touched the door. I put my hand up to knock, and it
        came down again.
    - after: lenio-pen
      terms:
        [cafe lit, light in the cafe, pass the cafe, dancing on the roof, Marika on the roof,
         Marika on her roof, see Marika dancing, Marika's alibi, was the cafe dark,
         see Marika last night]
      text: >-
        I didn't look at the café, sir, or its roof. I had my apron over my head for most of the
        way.
    - after: lenio-poem
      terms:
        [from his window, out of the window, window face, looking at through the window,
         view from his window, window overlook, see from the window, gazing at]
      text: >-
        Only the village, sir. Roofs and washing. I used to look too, to see what was so sad.
    - after: lenio-poem
      terms:
        [who has grey eyes, whose eyes are grey, grey eyes, has grey eyes, have grey eyes,
         woman with grey eyes, island has grey eyes, grey eyed, eye colour, Marika have grey eyes,
         Marika's eyes, Marika grey, gray eyes, colour are your eyes, whose eyes, eye color]
      text: Mine are brown, sir. I don't like to go round staring at people's eyes, not today.
    - after: lenio-bible
      terms:
        [seen the ticket before, know about the ticket, Bible usually open, Bible always open,
         seen it before, Bible normally shut, Bible closed, who opened the Bible,
         ticket there before]
      text: >-
        I never saw the ticket till today, sir. The Bible was always on his desk, but I'd only seen
        it shut. I don't know who opened it.
    - after: lenio-word
      terms:
        [when did he start writing, how long had he been writing, tell anyone about the blotter,
         who else saw the blotter, who knew about blotter, mention the blotter, blotter since when,
         tell Marika about blotter]
      text: >-
        He did it as long as I'd been going, sir. I never told anybody. I thought that he was
        practising his name.
    - after: lenio-sheets
      terms:
        [copied the word, copy the word, onto the wall, you wrote the word, you wrote liar,
         copy it from blotter, did you write liar, could you copy liar, trace the word]
      text: >-
        I didn't put it on the wall, sir! I can copy, but I'd have to know that it was rude. You've
        seen my sheets.
    - terms:
        [touch the stone, pick up the stone, hold the stone, lift the stone, handle the paperweight,
         touch the weapon, fingerprints on the stone]
      text: >-
        No, sir, I never touched the stone. I never touched anything of his that was heavy.
    - after: lenio-went-out
      terms: [see anyone, pass anyone, meet anyone, anyone leaving]
      until: [lenio-pen]
      asks: [noticed]
      text: >-
        I was at his door at about quarter past ten, sir, and I saw nothing and nobody. There was
        only the music, across the bay.
    - after: lenio-pen
      asks: [noticed]
      terms: [see anyone, pass anyone, meet anyone, anyone leaving]
      text: >-
        I was at his door at about quarter past ten, sir, and I saw nothing and nobody. There was
        only the music, across the bay.
    - until: [yannis-coffee, lenio-poems]
      terms:
        [Elias in love, Elias love anyone, Elias love someone, have a sweetheart, secret love,
         sweet on, fond of anyone, who did Elias love, have a lover, had a crush, love a woman,
         his love life]
      text: >-
        He never spoke of anybody, sir. I didn't think that you could, at his age.
    - after: lenio-poem
      until: [lenio-poems]
      terms:
        [letters really meant for, letters meant for, poems meant for, who were they for,
         who were the poems about, poems about Marika, woman in the poems, never said a kind word,
         who was unkind to Elias, who the poems fit]
      text: >-
        I don't know, sir. I had those poems by heart, and I haven't been able to think about them
        yet.
    - after: stavros-overstated
      until: [stavros-cannot]
      terms:
        [who can read, anyone read, who could write, who else can read, who is literate,
         secretly read, who on this island can read, who do you think can read,
         anyone on the island read]
      text: >-
        I thought that the mayor could, sir. Now I don't know of anybody.
    - after: lenio-went-out
      until: [lenio-pen]
      terms:
        [light under his door, light on, lamp lit, voices, through the door, anyone inside,
         light in his window, someone with him, hear him talking]
      text: >-
        The door was shut, sir, and my heart was going so. I couldn't tell you who was in there, or
        what was lit. I ran.
    - after: lenio-went-out
      terms:
        [put the pen back at night, return it at night, why at night, why in the dark, why so late,
         wait until morning, why last night]
      text: >-
        Everybody was at the wedding, sir, so I thought that nobody would see me with his pen. I
        couldn't have borne to give it back by daylight.
    - after: marika-letter
      terms:
        [Marika change, Marika take the news, Marika react, Marika always bitter,
         Marika after the letter, Marika heartbroken, Marika like before]
      text: >-
        I was only eight, sir. I can't remember Marika any other way.
    - after: ticket
      terms:
        [stop somebody leaving, stop someone from leaving, keep somebody on the island,
         keep her here, stop her sailing, prevent her leaving, stopped anybody]
      text: I don't know what he meant by it, sir. He never said a word to me about a ticket.
rounds:
  # Round 1
  - statements:
      - id: lenio-sewing
        gist: I was sewing my wedding sheets
        text: >-
          At home, sir, until the lamp ran out. I can't read at all. I wish I could! Then I could
          have Mr Pappas's letters whenever I liked, and not only when Master Elias had time.
        claims:
          - {who: lenio, place: home, at: "22:00", until: "23:00", untrue: lie,
             told: until the lamp ran out}
        confrontations:
          - id: lenio-went-out
            with: [yannis-girl]
            reaction: >-
              Yannis saw right, sir. It's Master Elias's pen. I can't write with it, truly. But I
              wasn't at home all the time. I went to his door, in the dark, to put it back.
            withdraws: [lenio-sewing]
            claims:
              - {who: lenio, place: lane, at: "22:15", told: last night}
        why: >-
          Because it was his door, sir, and it was that very hour. I thought that they hanged you
          for less.
      - id: lenio-fotini
        gist: Mother Fotini wasn't glad this month
        text: >-
          Usually she tells everybody what Petros says. But last time Master Elias came down from
          her house, he was crying, and he was holding an egg. I didn't like to ask.
        leads: [egg]

  # Round 2
  - statements:
      - id: lenio-pen
        gist: I only borrowed his pen
        text: >-
          I wanted to hold it. I went to put it back last night, at about quarter past ten. But his
          door was shut, and I lost my courage, and I ran home. I didn't see anything at all.
        withdraws: [lenio-sewing]
        claims:
          - {who: lenio, place: lane, at: "22:10", until: "22:20", told: about quarter past ten}
          - {who: lenio, place: home, at: "22:30", told: afterwards}
        confrontations:
          - id: lenio-seen-word
            with: [stavros-photo, yannis-girl, lenio-word]
            reaction: >-
              I said that I didn't see anything, sir, and I meant last night. I had seen that word
              before. I knew it the moment that I looked at the wall. It made me go cold all over. I
              had to go and stand behind the mayor.

  # Round 3
  - star: true
    statements:
      - id: lenio-poem
        gist: Mine are true. Nobody could invent them
        text: >-
          Listen. "Your eyes are the grey of the sea before rain. You have never said a kind word to
          me, and I would not change one of the others. If you sailed away, I should die." Mine are
          brown, but he's only had a photograph.
        facts: [lenio-wrong, grey-poem]
        clue: grocer
        confrontations:
          - id: lenio-not-true
            with: [grocer, lenio-sheets, lenio-poems, marika-truth, goats]
            reaction: >-
              Goats, sir. That's what Mr Pappas wrote. Then the poems aren't his, not one. I said
              them over every night, and Master Elias sat there and let me sew for it. I didn't know
              that I could be so angry.
            withdraws: [lenio-poem]
        why: I didn't know that it wasn't true, sir. I did wonder about the eyes. I decided not to.
      - id: lenio-sheets
        gist: I've sewn his words on my sheets
        text: >-
          I chose the line that he writes most often, because it must be "I love you", and I copied
          it in red silk on all six. Look, sir! Why is the lieutenant biting his hand? What's a "how
          many goats"?
        facts: [sheets]
        confrontations:
          - id: lenio-red-silk
            with: [grocer]
            reaction: >-
              It isn't "I love you", sir, is it? It's the goats. Six times, in red silk, and I went
              over it twice so that it would never come out.
        leads: [photograph]
    secret:
      id: photograph
      topic: The Photograph
      text: >-
        There's no camera on the island, sir. Master Elias cut a lady out of a tin of biscuits. I've
        been so frightened of getting off the boat. I thought, he loves my soul, so perhaps he won't
        mind.
      keywords:
        [photograph, photo, picture, portrait, camera, likeness, snapshot, biscuit tin,
        sent him a picture]
      loose: [send, face, irregular, look]

  # Round 4
  - statements:
      - id: lenio-bible
        gist: There was something in his Bible
        text: >-
          It had slipped down inside the cover, sir. It's so pretty, it has a ship on it. I won't
          steal it. I'm finished with ships. I'm finished with goats, too. And I don't think the
          mayor's spectacles have any glass.
        leads: [spectacles]
        clue: ticket
      - id: lenio-knew
        gist: But if she's blind, how did she know the date?
        text: >-
          I don't want to say it! But she lights that candle on the ninth of May, and that's the day
          in the real letter. I heard the lieutenant. You can't smell a date, can you?
        confrontations:
          - id: lenio-takes-back
            with: [fotini-date, fotini-box]
            reaction: >-
              Oh, then she needn't have read the date at all, sir, and I take it back. I'm sorry,
              Mother Fotini. I wanted it to be somebody, so that they'd all stop looking at me.
            withdraws: [lenio-knew]
        why: I was frightened, sir, and it was the only clever thing that I'd ever thought of.

  # Round 5
  - statements:
      - id: lenio-word
        gist: I had seen that word. I thought it was his name
        text: >-
          He used to write it on his blotter, over and over, when he thought that I wasn't looking.
          I asked him once what it said. He said, "That is me, Lenio." It's the only word I ever
          learned, and it's wrong too.
      - id: lenio-poems
        gist: Somebody meant those poems
        text: >-
          I've been thinking. He never looked at the paper when he said them. I don't think that
          they were for me at all. I was only somebody that he could say them to.
    secret:
      id: goats
      topic: The Goats
      text: >-
        Two hundred and six, sir. My uncle left them to me. I'm the richest person on the island.
        Master Elias told me never to mention it in a letter, because it wasn't romantic. I think he
        was waiting to see if Mr Pappas would ask about anything else.
      keywords: [goats, goat, dowry, how many, animals, herd, livestock, flock, nanny goats]
      loose: [many, number, own, rich]
revelation:
  guilty: false
  text: |-
    **You are innocent.** You went to put back his pen, and lost your courage at the door.

    Those poems were real. Somebody meant every word, only they were not meant for you. Your eyes are brown. What might a man do, to stop such a woman from sailing away?
