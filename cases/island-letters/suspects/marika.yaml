# yaml-language-server: $schema=../../schema/suspect.json
id: marika
name: Marika Vlachou
short: Marika
role: The café keeper
emoji: "☕"
colour: "#8a5a44"
portrait: She keeps the café, 36. Her coffee is bitter, and people come for the insults.
character: |-
  You have run the café alone since you were twenty-four. You keep the accounts with beans, and you are never wrong by a bean. You do not believe in love, doctors or the government.

  Elias sat at your corner table every day, and never gave you any trouble, which was irritating. There was a man once; the whole island knows, and knows better than to mention it. Stavros is a drum, loud and empty. Yannis owes you money. Lenio is a little fool and you would kill anyone who hurt her. Fotini sees too much, for a blind woman.

  **To play her:** wipe the table, and say the rudest true thing.
deflections:
  - Order something or stop talking.
  - That's my business, and it's closed.
  - I'm not answering that. Drink your coffee.
retorts:
  - That's two beans. It doesn't make a soup.
  - Is that it? I've had stronger from the second pressing.
  - You'll have to get up earlier than that. I'm up at four.
answers:
  denial: >-
    No, I didn't kill him. And take your elbows off my table.
  victim: >-
    He paid on the day, and he wiped his feet. If I had twenty like him I could afford to be
    pleasant.
  motive: >-
    He had my best table all day for the price of one coffee, and he knew my business. I can't stand
    anybody knowing my business.
  suspicion: The mayor, I hope. Yannis, I expect.
  others:
    fotini: >-
      She brought me into the world, and she's been waiting for an apology ever since. She misses
      nothing.
    lenio: A little fool. She thinks that the moon's been put there for her. I gave her a trunk.
    stavros: A drum. Loud, round, and you know what's inside.
    yannis: He owes me for four hundred coffees and a table.
  topics:
    - terms:
        [can you read, can you write, read, school, alphabet, literate, learn to read,
         teach yourself, illiterate, know your letters, ever taught, sign your name]
      text: >-
        I can't read, and nobody taught me. There's no school here, and never was. If you want
        something added up, I'm your woman.
    - terms: [liar, word, wall, did you write liar, you wrote liar, graffiti, message in ink]
      text: >-
        I didn't write it. It's a short word for so much fuss. I've called the butcher worse, and he
        still comes in.
    - terms:
        [stone, weapon, how did he die, paperweight, cause of death, blow, touch the stone,
         pick up the stone, hold the stone, murder weapon, rock, killed with, lift the stone]
      text: >-
        I never touched it. The stone off his desk, they say. It's a waste of a good stone. I'd been
        after it for the olives.
    - terms:
        [wedding, stay behind, across the bay, invited, celebration, skip the wedding,
         miss the wedding, hate weddings]
      text: I don't go to weddings. I see the results every day.
    - asks: [noticed]
      terms: [from the roof, see anyone, any noise, hear a scream, anyone in the street]
      text: >-
        I saw nobody. I heard a clarinet, across the water, for five hours, and flat. That's the
        crime you should be looking into.
    - asks: [last-seen]
      terms: [last speak to him, last see him alive, last conversation, come in yesterday]
      text: He had his coffee yesterday, same as ever. He said that it looked like rain. It didn't.
    - until: [marika-letter]
      terms:
        [Andreas, fiance, married, sweetheart, engaged, husband, are you single, never marry,
         spinster, live alone]
      text: >-
        I'm not married, and I've a whole bed to myself. Ask the wives which of us looks tired.
    - until: [marika-letter]
      terms:
        [get any letters, get letters, other letters, receive letters, letters from anyone, post,
         where is your letter, show your letter, your own letter, brought me a letter,
         bring your letter, fetch your letter, your letters, who writes to you, any mail,
         see your letters, Elias read for you]
      text: >-
        Bills, mostly. If you want to see my post, you can wait your turn. I've a stove to watch.
    - about: room
      terms:
        [pen, hands in his lap, defend himself, protect himself, struggle, fight back, resist,
         just sit there, defensive wounds]
      text: >-
        Sitting down, they say, and a pen gone. It's more than I know. I don't go poking round the
        dead.
    - after: palace
      terms:
        [secretary, palace, king, medal, mayor's letter, Stavros's letter, royal letter,
         forty one letters, laugh at the mayor]
      text: >-
        The mayor's letter? Forty-one times! I'll give a free coffee to anyone who wants to hear it
        again.
    - after: brother
      terms:
        [Kostas, apology, Yannis's letter, Yannis's brother, fisherman's letter, brothers made up,
         brothers' quarrel]
      text: That's more like Kostas. I always thought that America had improved him too fast.
    - after: grocer
      terms:
        [grocer, Pappas, Lenio's letter, bride's letter, how many goats, Lenio's fiance, warn Lenio]
      text: Teeth. I told her. I wish I'd been wrong, and I don't say that often.
    - about: andreas
      until: [marika-poor-thing, marika-book-words]
      terms:
        [Andreas, your letters, fiance, married, pencil, sweetheart, engaged, husband,
         Andreas's letter say, Elias said about Andreas, why in pencil, why is it torn]
      text: >-
        He's married, don't wait. That's what I was told, and that's what it says. It's torn because
        it's old, and it's in pencil because he was cheap.
    - about: yannis-lamp
      after: yannis-lamp
      terms:
        [lamp, oil, cockroaches, double, studying, at night, so much oil, extra oil, burn so much,
         up late]
      text: You've not seen my cockroaches. Yannis should count what he owes, not what I burn.
    - about: box
      terms: [Petros, blank, envelopes, Fotini's letters, empty pages, Fotini's son, Fotini's box]
      text: Six years, and she thanked him every month. I'd not have had the patience.
    - about: ticket
      terms:
        [ticket, New York, steamship, Piraeus, unused ticket, recognise this ticket, boat ticket,
         ticket in the Bible]
      text: >-
        There's no name on it. Everybody had a man in New York that year. Most of us have got over
        it.
    - about: primer
      terms:
        [reading book, lesson, down the well, First Reader, primer, recognise this book,
         seen this book, children's book, whose book]
      until: [marika-poor-thing, marika-book-words]
      text: >-
        Hens and hats. So that's what all the fuss is about. It's the mayor's book, and he's welcome
        to it back.
    - about: primer
      after: marika-book-words
      terms:
        [reading book, lesson, down the well, First Reader, primer, recognise this book,
         seen this book, children's book, whose book]
      text: >-
        It's the mayor's book, and yes, I heard that last page as well as you did. He's welcome to
        it back.
    - about: primer
      after: marika-poor-thing
      terms:
        [reading book, lesson, down the well, First Reader, primer, recognise this book,
         seen this book, children's book, whose book]
      text: >-
        It's the mayor's book, and its last page is near enough my letter. I've said so once. He's
        welcome to it back.
    - after: stavros-book
      terms:
        [take the book, take the reading book, mayor's reading book, mayor's book, steal the book,
         find the book, have the book, behind the candle box, borrow the book]
      text: No. What would I do with it, prop up a table? I go to church for funerals.
    - terms:
        [visit, his house, his room, go and see, go to his house, go to his room, go up there,
         go there last night, see Elias last night, visit Elias, call on him, enter his house,
         were you at Elias's, ever been inside]
      text: >-
        I didn't go to his house last night, and I saw nobody who did. I've been up there other
        days, about the coffee order, like anybody. He never dusted.
    - after: palace
      terms:
        [did you know, changed, made up, invented, sugared, fake letters, know Elias was changing,
         know he was changing, know he changed, know Elias changed, ever suspect,
         did you know Elias was changing the letters, know Elias was changing the letters,
         know he was changing the letters, know about the letters, suspect he was lying,
         altering the letters, realise he lied, any idea he lied]
      text: >-
        That he sugared them? No, or I'd have charged him more. I thought that people were just
        getting soft.
    - after: andreas
      until: [marika-poor-thing]
      terms:
        [write it yourself, write that letter, forge, fake, forged, wrote it, handwriting,
         wrote that letter, wrote the letter, you wrote, letter yourself,
         letter from Andreas yourself, write this letter yourself, forgery, is the letter genuine,
         swap the letter, how old is it]
      text: >-
        It's the paper I got in 1900, and it's been behind my icon twelve years. You can smell the
        lamp on it. What more do you want?
    - after: yannis-coffee
      terms:
        [in love, poems, view, love you, loved you, feelings for you, he came for you, watching you,
         sweet on you, admirer]
      until: [marika-not-whole]
      text: What a man looks at while he drinks is his own affair. He paid for the coffee.
    - after: lenio-poem
      terms:
        [your eyes, grey eyes, colour are your eyes, gray eyes, eye color, are yours grey,
         eye colour]
      text: They're grey, and they're tired.
    - after: yannis-coffee
      terms: [geranium, poured, plant, flowerpot, tip it away, never drank it]
      text: >-
        So that's what killed the geranium. I blamed the cat.
    - terms:
        [found the body, touch the body, who found, discover, water boy, who discovered him, corpse,
         see the body, raised the alarm]
      text: >-
        The water boy found him, and told the whole square. I looked in with the rest. I didn't go
        close.
    - terms:
        [mood, behaviour, worried, acting strangely, how did he seem, afraid, frightened, nervous,
         seem afraid, unhappy, troubled lately, act differently, seem upset]
      text: Like a wet hen. Same as every day.
    - terms:
        [job, for a living, occupation, trade, run the cafe, what work, earn money, own the cafe]
      text: I boil coffee and listen to fools. Twelve years, and no holiday from either.
    - asks: [witness]
      terms: [vouch for you, confirm your alibi, anyone with you, were you alone]
      text: >-
        Who'd there be? They were all across the bay. You could try the cat, but he'll want paying.
    - asks: [evening]
      terms: [when did you close, closing time, your movements, spend the day]
      text: >-
        I opened at five, I served nobody worth mentioning, and I shut early. In the morning I
        opened again. It's a giddy life.
    - asks: [hiding]
      terms: [keeping something back, your secret, not telling me, holding back]
      text: What goes in the brandy. And you'll not get that out of me with a horse.
    - terms: [fingers, ink, black hands, stained, fingers black, dirty hands, inky, show your hands]
      text: It's from the coffee pan. So is everything I own. You'll have it on your lip by now.
    - until: [yannis-coffee]
      terms:
        [come to your cafe, customer, regular, corner table, every day, Elias drink here,
         how often he came, who drinks here, what did he order]
      text: >-
        They all come in, there's nowhere else. Elias had a coffee, and paid. The mayor has a chair,
        and doesn't.
    - terms:
        [customers last night, cafe open, busy, anyone come in, serve anyone, cafe empty,
         who was in cafe]
      text: Not a soul last night. They were all across the bay, drinking my cousin's dishwater.
    - terms:
        [his family, his wife, Elias married, relatives, Elias from, his friends,
         did Elias have children, next of kin, Elias's background, when did Elias arrive]
      text: >-
        He had no family that I heard of. He came on a boat thirty years ago, and was too shy to ask
        when it left.
    - terms:
        [call Elias a liar, call him a liar, was he a liar, honest, did Elias lie, truthful,
         ever lie to you, did you trust him]
      until: [palace]
      text: He told me that the coffee was good. Beyond that I couldn't say.
    - terms:
        [who can read, anyone read, who could write, who else can read, who is literate,
         secretly read, anyone else write, who knows letters, who on this island can read,
         who do you think can read, anyone on the island read]
      until: [stavros-cannot]
      text: >-
        Nobody here can read, that I know of. The mayor has said that he can, but the mayor's said a
        lot of things.
    - terms:
        [mail boat, abroad, young people, how often the boat, emigrate, when the post comes,
         people leaving, life on the island, about the island]
      text: >-
        The boat comes once a month, takes the best of us, and leaves a bag of paper. It's not much
        of a trade.
    - about: marika-cafe
      terms:
        [washing cups, cups, door shut, slip out, sneak out, go out, leave the cafe, really washing,
         how many cups, wash up, cafe all evening, why so long washing]
      text: >-
        I was in the café, washing cups, and I didn't go out. There are eleven, and one has a
        handle. It fills an evening.
    - about: marika-mayor
      terms:
        [newspaper, mayor read, Easter, frowning, mayor really read, mayor pretending,
         Stavros literate, same paper]
      until: [newspaper, stavros-cannot]
      text: >-
        The same paper since Easter. I've seen him turn the page twice, and once it was the wind.
        Ask him what's in it.
    - about: marika-roof
      terms:
        [dancing, broom, brandy, drunk, roof, band, slip out, sneak out, come down, leave the roof,
         really on the roof, really dancing, why were you dancing, how much you drank,
         how long on roof, when you came down]
      text: >-
        Yes, on the roof, with a broom and the brandy, and I didn't come down until the band
        stopped. I saw nobody. I was looking at my partner.
    - about: marika-candle
      terms:
        [candle, stand for the dead, Fotini's candle, extra candle, who is it for, Fotini in church]
      until: [box]
      text: >-
        It's a little one, at the back, among the dead. She's buried nobody new that I know of. Ask
        her.
    - about: marika-merchant
      terms:
        [merchant, thief, calendar, kitten, angry, who is the coffee merchant, insulting letters,
         coffee supplier, feud, your insults, wrote to the merchant, know what Elias wrote]
      text: >-
        The merchant's the thief who sells me coffee. I never knew what Elias put. I've only just
        worked it out: nobody sends a kitten to a woman who's called him that.
    - about: marika-letter
      terms:
        [icon, kept it, send for you, jilted, write back, reply, "1900", really say married,
         really from Andreas, why keep the letter, did you answer, where you kept it,
         write to Andreas]
      text: >-
        Yes, that's the letter, and that's what Elias read me. I never answered. It lives behind the
        icon, with the other things that don't work. How often I take it down is my business.
    - after: andreas
      until: [marika-poor-thing]
      terms:
        [pencil, torn, other half, half a sheet, rest of the letter, why in pencil, why not ink,
         ripped, why is it torn]
      text: >-
        It's twelve years old, and it's been folded the whole time. You'd be in two halves yourself.
        As for the pencil, he was always cheap.
    - after: andreas
      terms:
        [still love, miss Andreas, love Andreas, over him, heartbroken, broke your heart,
         feelings for Andreas, think about Andreas, pine for him]
      text: Love Andreas? I was twenty-four. I had measles too, and nobody asks if I miss those.
    - after: andreas
      until: [marika-poor-thing, marika-book-words]
      terms:
        [Andreas read, who wrote it, sound like, Andreas write this, Andreas write it,
         letter himself, write it himself, could Andreas write, like a child, childish, so simple,
         short sentences, Andreas literate, who wrote for Andreas, odd wording, strange style]
      text: >-
        Andreas couldn't write when he left. How he got it written is his affair. They've men for
        that in New York, I suppose, and he'd pay by the word.
    - about: marika-fotini
      terms:
        [curious, more black, mourning, suspect Fotini, Fotini wears black, Fotini hiding something,
         accusing Fotini]
      until: [box]
      text: >-
        She's the only one who didn't run for her letters, and she's in black to the eyes. I count
        things. It's a habit.
    - about: lenio-poem
      terms:
        [poem, sea before rain, poems about you, poems for you, you inspired the poems,
         woman in the poems, love poetry, verses about you, rhymes]
      until: [marika-not-whole]
      text: >-
        I've no time for poems. The sea before rain! I told her to ask that grocer what he charges
        for rice.
    - about: marika-truth
      terms:
        [only one, truth, no sugar, lie to you, spare you, why you, why was yours true,
         read yours honestly, yours unchanged, the exception]
      until: [marika-waited, marika-poor-thing]
      text: >-
        Why I got it plain, you'd have to ask him. People don't sugar things for me. I haven't the
        face for it.
    - about: marika-truth
      after: marika-waited
      terms:
        [only one, truth, no sugar, lie to you, spare you, why you, why was yours true,
         read yours honestly, yours unchanged, the exception]
      text: >-
        I got it with no sugar, that much I know. Whether it was all true, with that ticket on the
        table, you'd have to ask him.
    - about: marika-truth
      after: marika-poor-thing
      terms:
        [only one, truth, no sugar, lie to you, spare you, why you, why was yours true,
         read yours honestly, yours unchanged, the exception]
      text: >-
        I said that I got the truth, and I can't swear to it now. I know what he told me. It had no
        sugar on it, whatever else it had.
    - after: fotini-eyes
      terms:
        [harbour wall, looking for ships, blind, watch for ships, wait for the boat,
         sit on the wall, Fotini remembers you]
      until: [marika-waited]
      text: >-
        I sat on that wall, yes. So did every girl on the island. It was the only seat with a
        breeze.
    - after: yannis-ticket
      terms:
        [waiting for tickets, watching for smoke, expecting a ticket, everyone waiting,
         hoping for a ticket, cafe on credit]
      until: [marika-waited]
      text: >-
        They all sat in my café that year, watching for smoke. It was the best trade I ever had, and
        I'm still waiting to be paid.
    - after: ticket
      terms:
        [ticket yours, meant for you, your ticket, Andreas send, Andreas sent, ticket belong to you,
         Andreas paid for it, your passage, ticket from Andreas, married man buy, buy you a ticket,
         why send a ticket]
      text: >-
        That ticket's got no name on it, and the ship went twelve years ago. It's no use to anybody
        now.
    - after: primer
      terms:
        [match, same words, same sentences, copied, similar, last lesson, letter match,
         match the reading book, same as the book, like the book, from the book, same phrases,
         identical, sea is wide, coincidence, alike]
      until: [marika-poor-thing, marika-book-words]
      text: >-
        I've no head for lessons, and I can't help what's in a book. You're the one with the
        education.
    - about: yannis-coffee
      terms:
        [stove, pains, come to your cafe, every day, corner table, hated coffee, customer, regular,
         why he kept coming, didn't like coffee, why did he come, disliked your coffee]
      until: [marika-not-whole]
      text: >-
        Every day for fifteen years, and he didn't like it? He never said why he came. I'd have told
        him to go somewhere else, and there isn't anywhere.
    - after: stavros-harm
      terms:
        [forgive, robbed, roll, forgiven Elias, rolling your eyes, mayor's speech,
         mayor forgives him]
      text: >-
        The mayor forgives him. That'll be a comfort. I'll roll my eyes where I like, in my own
        café.
    - about: marika-end
      terms:
        [meddling, chair, miss him, old fool, sorry, are you sad, grieve, move his chair,
         empty chair]
      text: >-
        He meddled, and he meant well, and I don't know which is worse. I'll miss the coin. Is
        nobody going to move that chair?
    - after: lenio-poems
      terms:
        [poems for, who meant, Lenio's theory, somebody meant them, is Lenio right,
         who inspired the poems]
      text: >-
        The girl's had a bad day, and now she's thinking. Let her have her poems. They're paid for.
    - about: credit
      terms: [bean jars, soup, cancel debts, what people owe]
      text: It's only beans. If you tell them, they'll start being grateful, and I'll have to move.
    - terms:
        [door locked, lock his door, break in, forced, get in, unlocked, key, door left open,
         anyone walk in]
      text: >-
        Nobody locks a door here. There's nothing to take, and you'd only have to get up and let
        them in.
    - after: room
      terms:
        [stolen, anything missing, anything taken, robbery, missing pen, theft, burglary,
         pen is gone, anything valuable]
      text: A pen's gone, they say. It's like stealing a comb in a village of bald men.
    - terms:
        [how tall, your height, tall enough, reach the word, reach that high, could you reach,
         too short, high on the wall, reach the wall]
      text: I can reach my top shelf. So can everybody here but the old woman.
    - after: room
      terms:
        [full stop, spelled, spelling, punctuation, dot, period, why a dot, spelt, ends with a dot]
      text: So it's got a dot after it. My walls have hundreds. They're flies.
    - after: room
      terms:
        [Bible, Bible open, Elias's Bible, touch the Bible, open the Bible, look in his Bible,
         Bible in your hands, Bible ever been, hold his Bible, handle the Bible, his Bible,
         look inside the Bible, search the Bible, pick up the Bible, leave the Bible open]
      text: >-
        What would I want with his Bible? He'd had it by him for years, and I never saw that it
        cheered him up.
    - terms:
        [how far, his house from, where did he live, distance, far is, far from his house,
         how long to walk, live near him, cafe close to his, how many minutes]
      text: Nothing here is five minutes from anything. That's what's wrong with it.
    - terms:
        [blackmail, threaten you, knew your secrets, hold over you, extort, demand money,
         use your secrets, have something on you]
      text: Him? He couldn't ask for his change.
    - after: palace
      terms:
        [why would Elias change, why change the letters, why did he change, why did he lie,
         why would he lie, why make it up, why invent good news, why hide bad news,
         his reason for lying, why alter the letters]
      text: >-
        He was soft. He couldn't tell a dog that it was raining. Not that I knew he was at it with
        the post.
    - after: palace
      terms:
        [angry with Elias, angry with him, hate him now, feel about him now, betrayed, resent him,
         furious with Elias, cross with him, bitter about Elias]
      text: Angry's my usual. You'd not notice a difference.
    - after: marika-letter
      terms:
        [Andreas like, know Andreas, remember Andreas, who is Andreas, who was Andreas,
         tell me about Andreas, describe Andreas, Andreas look like, attracted to Andreas]
      text: >-
        He had big ears and he could whistle through a crab. At twenty-four you think that's a
        character.
    - after: ticket
      terms:
        [keep a ticket, keep the ticket, kept the ticket, hide the ticket, whose ticket,
         who was the ticket for, ticket from, why Elias had it, why hide it, who owned the ticket,
         why in his Bible]
      text: Why he kept it, I couldn't tell you. He kept string, too. There's no name on it.
    - after: stavros-found
      terms:
        [at the well, go to the well, throw the book, threw the book, drop the book, fetch water,
         draw water, dump the book, near the well]
      text: >-
        I'm at the well every morning. It's where coffee comes from. I don't put things in, I take
        them out.
    - after: stavros-book
      terms:
        [go to church, church often, in church, attend church, do you pray, churchgoer,
         visit the church]
      text: Funerals, and when it rains. I see what there is to see.
    - after: andreas
      terms:
        [anyone else read, ever read your letter, show it to anyone, second opinion, shown it,
         who else read it, have it checked, anyone seen the letter, who has read it]
      text: >-
        Elias told me what Andreas wrote, and now the lieutenant's had his turn. Twice is plenty. I
        didn't pass it round with the olives.
    - after: andreas
      terms:
        [hear from Andreas, hear from him again, other letters from Andreas, second letter,
         another letter, any more letters, ever again, Andreas write again, only letter,
         any news since, how many letters]
      text: >-
        I only ever had one letter from Andreas. It didn't call for a sequel.
    - after: andreas
      terms:
        [own a pencil, have a pencil, your pencil, pencil in the cafe, use a pencil, keep a pencil,
         who has a pencil]
      text: There's a stub in the café somewhere. The customers score their cards with it.
    - after: andreas
      until: [marika-poor-thing, marika-book-words]
      terms:
        [really write, really say, real letter, letter really say that, Elias read it right,
         what it actually says, read it correctly]
      text: >-
        You've read it, which is more than I can. He's married, don't wait. What did you want, a
        recipe?
    - after: marika-letter
      terms:
        [get any letters, get letters, other letters, receive letters, letters from anyone,
         where is your letter, show your letter, your own letter, who writes to you, any mail,
         personal letters, how many letters]
      text: >-
        One that wasn't a bill, in 1900, from Andreas. We've been into that in front of everybody.
    - about: marika-poor-thing
      terms:
        [alike, match, same words, same sentences, copied, no answer, icon, kept it, similar,
         last lesson, letter match, match the reading book, same as the book, like the book,
         from the book, Andreas write it, who wrote it, really from Andreas, write it yourself,
         forge, handwriting, pencil, torn, same phrases, identical, forgery, sea is wide]
      text: >-
        The letter and that lesson are alike, and I don't swear any more that Andreas wrote it. I'll
        not guess for you who did. You're the one with the education.
    - about: marika-waited
      terms:
        [wait for him, waiting for tickets, harbour wall, looking for ships, watching for smoke,
         jilted, send for you, expecting a ticket, get a ticket, receive the ticket,
         wait for the boat]
      text: >-
        I watched for the boat, the same as the rest, and nothing came that I could use. If there
        was a ticket, nobody handed it to me.
    - about: marika-spoke-too-soon
      terms:
        [spoke too soon, only one, no sugar, lie to you, spare you, why you, why was yours true,
         read yours honestly, yours unchanged, the exception]
      text: >-
        Why mine should be different, I can't tell you. I crowed, and I shouldn't have. He's not
        here to ask, and he'd only have blushed.
    - about: marika-not-whole
      terms:
        [whole of him, why he came, in love, love you, loved you, feelings for you, view, chair,
         miss him, know he loved you, did he confess, ever tell you, sweet on you, poems about you,
         poems for you, woman in the poems, hated coffee, why did he come]
      text: >-
        I knew that it wasn't the coffee he came for. He never said, and I never asked. It was a
        coin a day.
    - about: marika-candle
      after: box
      terms:
        [candle, stand for the dead, Fotini's candle, extra candle, who is it for,
         regret accusing Fotini]
      text: So the candle was for Petros. I wish that I'd counted something else.
    - about: marika-mayor
      after: stavros-cannot
      terms:
        [newspaper, mayor read, Easter, frowning, mayor can't read, mayor pretending,
         Stavros illiterate, same paper]
      text: So he can't read it. Since Easter he's been taking up a table to look at a picture.
    - after: stavros-cannot
      terms:
        [who can read, anyone read, who could write, who else can read, who is literate,
         secretly read, anyone else write, who knows letters, who on this island can read,
         who do you think can read, anyone on the island read]
      text: Not even the mayor, it turns out. Nobody's owned up to it in my café.
    - after: palace
      terms:
        [call Elias a liar, call him a liar, was he a liar, honest, did Elias lie, truthful,
         deserve the word, why write liar]
      text: >-
        You've heard the mayor's letter. I'd say the word fits. It's the manners that I object to.
    - terms:
        [first see the word, when did you see the word, who was at the wall,
         who else was at the wall, when the word was read, learn what it said, first saw the wall,
         who read it out, see the writing]
      text: >-
        This morning, with the rest of them. All five of us stood gaping at that wall till the
        lieutenant came and read it.
    - terms:
        [see his door, see his house, his door from the cafe, see his window, view of his house,
         watch his door, overlook his house, visible from the cafe, see Elias's door,
         door from the roof, house from the roof]
      text: >-
        I don't watch his door, from the café or anywhere else. I've a stove and a row of debtors to
        look at.
    - after: marika-letter
      terms:
        [where did Elias read, where did he read, who else was there, when he read it,
         anyone else hear it, any witness to reading, who heard him read, who else was present,
         were you alone then, where did Elias read you, where were you when he read,
         read you the letter, where you heard it, when did he read, who read it you, read it aloud]
      text: >-
        He read me Andreas's letter at the corner table, in 1900, with me standing over him. Nobody
        else was listening. They all knew by supper.
    - after: marika-letter
      terms:
        [envelope, where is the envelope, else in the envelope, come with the letter, postmark,
         keep the envelope, anything enclosed, who opened the letter, came with it]
      text: >-
        The envelope's long gone. Elias opened it, not me. I was handed a letter, and I didn't ask
        for seconds.
    - after: yannis-lamp
      terms:
        [how long have you been buying, since when, start buying, more oil than before,
         when you started ordering, always taken double, oil for how long, when cockroaches came]
      text: >-
        Since the cockroaches got bold. I don't keep their birthdays.
    - after: andreas
      until:
        [marika-spoke-too-soon, marika-book-words, marika-poor-thing, marika-waited,
         marika-ticket-kept]
      terms:
        [lie to everyone but you, everyone but you, everyone except you, only yours,
         tell you the truth, bad news, only bad news, give you bad news, why was yours true,
         yours unchanged, the exception, why not soften yours]
      text: >-
        I suppose he thought I could take bad news. People don't sugar things for me. I haven't the
        face for it.
    - after: ticket
      terms:
        [show you the ticket, seen the ticket, know about the ticket, tell you about the ticket,
         confront Elias, confront him, ask him about the ticket, argue about the ticket,
         quarrel over the ticket, find the ticket, he mention the ticket, fight about the ticket,
         words with him]
      text: >-
        I never heard a word from him about any ticket. Twelve years he sat in my café, and all he
        put on my table was a coin.
    - after: ticket
      terms:
        [kept your ticket, found out he kept, found out about the ticket, stole your ticket,
         hid your ticket, ruined your life, kill him over ticket, revenge, kept you from Andreas,
         cheated you]
      text: >-
        There's no name on that ticket. And I didn't kill him, for any reason you like. I was on my
        roof.
    - after: ticket
      terms:
        [would you have gone, gone to New York, would you have sailed, would you have left,
         would you have emigrated, join Andreas, used the ticket, gone to America]
      text: At twenty-four I'd have gone anywhere, in a washtub. So would any girl here.
    - after: primer
      until: [marika-poor-thing, marika-book-words]
      terms:
        [Andreas quote, how could Andreas, two winters ago, book came later, older than the book,
         before the book, letter predates the book, dates don't fit, Andreas have the book,
         letter is older, books in New York]
      text: >-
        How should I know? I sell coffee. I don't suppose that they printed only the one, for the
        mayor.
    - after: yannis-lamp
      terms:
        [oil to learn, learn to read at night, lamp oil to learn, taught yourself at night,
         studying at night, reading at night, secretly studying, practise reading,
         study by lamplight, oil for reading]
      text: >-
        The oil's for cockroaches, and I haven't taught them to read either. I'm up at four. When
        would I study?
    - after: stavros-found
      terms:
        [before dawn, before it was light, early this morning, at the well this morning,
         when you got up, what time you woke, up early, at sunrise]
      text: >-
        Up at four, lighting the stove, like every day. If you want a witness, the stove's still
        warm.
    - after: andreas
      terms:
        [other half of the sheet, on the other half, missing half, who tore, tear it,
         where is the rest, who ripped it, bottom half, top half]
      text: >-
        It went at the fold, and I've not got the rest. You've had all that there is to read. Wasn't
        it enough?
    - about: marika-book-words
      until: [marika-poor-thing]
      terms:
        [alike, same words, same sentences, copied, copier, last lesson, same phrases, identical,
         match the book, coincidence]
      text: >-
        They're alike, yes, and I can't tell you why. I've stopped calling mine the true one. Isn't
        that enough for one morning?
    - about: andreas
      after: marika-poor-thing
      terms:
        [Andreas, your letters, fiance, married, sweetheart, really write, really say, real letter,
         original letter, other half, is the letter genuine, where is the original,
         stand by the letter, Elias said about Andreas]
      text: >-
        You've had the only paper I've got, and I've finished vouching for it. Andreas went to New
        York, and Elias told me that he'd married.
    - about: andreas
      after: marika-book-words
      until: [marika-poor-thing]
      terms:
        [Andreas, your letters, fiance, married, sweetheart, really write, really say, real letter,
         original letter, other half, is the letter genuine, where is the original,
         stand by the letter, Elias said about Andreas]
      text: >-
        Andreas went to New York, and Elias told me that he'd married. I've stopped calling that the
        truth. You've had the only paper I've got.
    - until: [yannis-coffee, marika-not-whole]
      terms:
        [Elias in love, Elias love anyone, Elias love someone, have a sweetheart, secret love,
         sweet on, fond of anyone, who did Elias love, in love with you, love you, feelings for you,
         have a lover, had a crush, sweet on you, did he propose]
      text: He never told me his business. He said good morning, and it took him two tries.
    - terms:
        [sell eggs, sell her eggs, buy eggs, buys the egg, eggs to Fotini, the egg, Fotini's eggs,
         where Fotini gets eggs, Fotini buy from you, who buys eggs]
      text: >-
        I sell eggs to anybody with a coin. What they do with them afterwards is between them and
        the egg.
    - after: yannis-fotini
      until: [fotini-box]
      terms:
        [Elias get dollars, two dollars a month, Fotini's dollars, who sent the dollars,
         Elias afford, Fotini's money, no stamps]
      text: >-
        Where Fotini's dollars came from, I never asked. They spend like anybody's, and some of them
        end up in my drawer.
rounds:
  # Round 1
  - statements:
      - id: marika-cafe
        gist: I was washing cups
        text: >-
          In the café, alone, with the door shut. I don't go to weddings. Read? I count with beans.
          If I could read, would I be here, looking at these faces?
        claims:
          - {who: marika, place: cafe, at: "22:00", until: "23:00", untrue: lie, told: last night}
        why: >-
          Because it's nobody's business what I do when there's a wedding on. I hate them, every
          one, and I'd been hoping all week for rain.
      - id: marika-mayor
        gist: Ask the mayor what's in the news
        text: >-
          He's been frowning at that same newspaper in my café since Easter. Either he's a very slow
          reader or it's very bad news. If he can read, arrest him. I'll hold his hat.
        leads: [newspaper]

  # Round 2
  - statements:
      - id: marika-roof
        gist: Fine. I was on my roof, dancing
        text: >-
          With a broom, and most of a bottle of brandy. I could hear the wedding band. If that
          leaves this room, I'll poison the lot of you. The broom leads better than any man on this
          island.
        withdraws: [marika-cafe]
        claims:
          - {who: marika, place: roof, at: "22:00", until: "23:00", untrue: lie, told: last night}
      - id: marika-candle
        gist: The old woman lights one candle too many
        text: >-
          One for her husband, one for her parents. And a little one at the back, on the stand for
          the dead, when she thinks that the church is empty. Who's that for, Fotini?
        leads: [candle]
      - id: marika-merchant
        gist: So that's why the coffee merchant likes me
        text: >-
          Every year I have Elias write and call him a thief and the son of a thief. Every year he
          sends me a calendar, with a kitten. I thought that he was being sarcastic. I was rather
          enjoying the fight.

  # Round 3
  - statements:
      - id: marika-letter
        gist: Here's mine. It's no poem
        text: >-
          Andreas went to New York, and was going to send for me. In 1900 I got this. Elias said:
          he's married, don't wait. It's been behind my icon ever since. Go on, tell me it's really
          a love song. I could do with a laugh.
        facts: [marika-exact, andreas]
        clue: andreas
        confrontations:
          - id: marika-poor-thing
            with: [primer, stavros-found]
            reaction: >-
              The sea is wide, the ship is gone. Yes, that's my letter, near enough word for word.
              It's out of a child's book, so I take it back: I can't swear that those are Andreas's
              words, or when they were put there. It's the paper from behind my icon. That's all
              you'll get.
            withdraws: [marika-letter]
          - id: marika-waited
            with: [ticket, lenio-bible]
            reaction: >-
              A ticket from New York, paid for in 1900, the year he was to send for me. No, that
              doesn't sit with a wife. But there's no name on it, and every girl here was waiting
              for one. I know what I was told.
        why: >-
          Everybody was fetching letters, and the whole island knows that I keep one. And Elias did
          tell me that he was married. I'll swear to that on anything you like.
      - id: marika-fotini
        gist: She knows what's in them, does she?
        text: >-
          Listen to her. Everybody else ran home for their letters like children for a sweet. She's
          the only one who isn't curious. And she wears more black every year. I'm only saying what
          the beans add up to.

  # Round 4
  - statements:
      - id: marika-truth
        gist: So mine's the only one that he read as it was
        text: >-
          A medal for him, a poet for her, a son for her. And for me, the truth, with no sugar. I
          suppose he thought I could take it. Well, it's the first time that bad luck has been any
          use to me.
        confrontations:
          - id: marika-spoke-too-soon
            with: [fotini-elias, marika-merchant]
            reaction: >-
              No, he never could get a hard word out, and I can't tell you why he managed it for me.
              I crowed too soon. Perhaps he thought I'd not notice one more.
          - id: marika-book-words
            with: [primer, stavros-found]
            reaction: >-
              So my one true letter is the last page of a child's book. I heard it too, I'm not
              deaf. Then it's no proof that he read
              me the truth, and I'll stop saying so. There goes my bit of luck.
            withdraws: [marika-truth]
          - id: marika-ticket-kept
            with: [ticket, lenio-bible]
            reaction: >-
              A ticket from New York, that same year, hidden in his Bible. Then maybe I didn't get
              the whole truth either. But there's no name on it, and I'll not cry over another
              girl's ticket.
        why: It's the only prize that I ever won here. I wasn't going to look it in the teeth.
    secret:
      id: credit
      topic: The Credit
      text: >-
        There's a jar for each of you, one bean for each cup that you owe. When somebody has a bad
        winter, I make soup. Out of their jar. Don't you dare thank me. You've all been eating your
        debts for years.
      keywords: [credit, debts, owes, owe, beans, accounts, tab, bill, on credit, unpaid, slate]
      loose: [money, pay, count, jar]

  # Round 5
  - statements:
      - id: marika-end
        gist: Are we finished? I have a café to open
        text: >-
          He was a meddling old fool who thought he knew what people could bear. Now you've all got
          the truth, and look at you. Somebody take his chair away. I keep walking round it.
        confrontations:
          - id: marika-not-whole
            with: [yannis-coffee, lenio-poem, lenio-poems]
            reaction: >-
              All right, he was more than a meddler. He was sweet on somebody, and it was my corner
              table he sat at. I'm not blind. He never said it, so I never had to answer, and I took
              his coin.
revelation:
  guilty: true
  text: |-
    **You are guilty.** You taught yourself from the mayor's little book, two winters, just to see the words that ended your life. On Sunday you were ready. The letter said: *Here is your ticket. I will meet every ship until you come.*

    You asked Elias why. He took the ticket from his Bible, and told you. Then you went home, and wrote a new letter on the blank half of the sheet, with the only words that you could spell.

    **Do not confess.** You are the one person that he never lied to. You have it in writing.
