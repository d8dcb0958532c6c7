# yaml-language-server: $schema=../../schema/suspect.json
id: stavros
name: Stavros Kallergis
short: Stavros
role: The mayor
emoji: "🎩"
colour: "#3b66b0"
portrait: >-
  The mayor, 60. He owns the island's only pair of spectacles, and corresponds with the King.
character: |-
  Your father was mayor, and so was his. You carry a newspaper under your arm, and you frown at it in the café every morning. You have always had Elias read your letters aloud, "to rest your eyes".

  You would rather be hanged than be laughed at. Elias never once laughed. Yannis is a low fellow with whom you have no connection of any kind. Marika has no respect. Lenio is a credit to the island. Old Fotini looks at you as if you were still six, and stealing her figs.

  **To play him:** make speeches. Put on your spectacles before you say anything important.
deflections:
  - That is a matter of state.
  - The mayor's office has no comment.
  - I shall appoint someone to look into it.
retorts:
  - The mayor finds those two matters in perfect agreement.
  - I have heard stronger cases from a man about a donkey.
  - Your objection has been noted, and will be lost.
answers:
  denial: I? The mayor does not kill people. He has them refused permits.
  victim: >-
    A valued servant of the community. In twenty years we had not one disagreement. He never once
    laughed at me.
  motive: >-
    None whatever. He conducted all my correspondence. He did know certain things that a voter
    should not.
  suspicion: >-
    Yannis is violent, the girl is sly, and Marika has no respect. I should be content with any of
    them.
  others:
    fotini: A monument. She tells people about some figs that I took in 1858.
    lenio: A credit to the island. She curtsies. I wish that it would spread.
    marika: She calls me "the hat". In my own café, of which she is merely the owner.
    yannis: A low fellow. He shouts, he smells of bait, and he has never once voted correctly.
  topics:
    - terms:
        [can you read, can you write, read, school, alphabet, literate, learn to read,
         teach yourself, illiterate, know your letters, sign your name, are you educated]
      until: [stavros-overstated, stavros-cannot, newspaper, stavros-not-educated]
      text: The mayor's relations with the written word are a matter of state.
    - after: newspaper
      until: [stavros-overstated, stavros-cannot]
      terms:
        [can you read, can you write, read, school, alphabet, literate, learn to read,
         teach yourself, illiterate, know your letters, sign your name, are you educated]
      text: >-
        A man who finds the top of his newspaper by a battleship is not a great reader, Lieutenant.
        I had hoped that you would not press it.
    - after: stavros-not-educated
      until: [newspaper, stavros-overstated, stavros-cannot]
      terms:
        [can you read, can you write, read, school, alphabet, literate, learn to read,
         teach yourself, illiterate, know your letters, sign your name, are you educated]
      text: >-
        I am not the scholar that I gave out, Lieutenant. I have admitted as much, and once a day is
        the limit.
    - terms: [liar, word, wall, did you write liar, you wrote liar, graffiti, message in ink]
      text: >-
        A disgraceful word, in a public building, and not from my hand. I shall have it whitewashed,
        at somebody's expense.
    - terms:
        [stone, weapon, how did he die, paperweight, cause of death, blow, murder weapon, rock,
         killed with, how heavy]
      text: >-
        It held down his papers. A local stone, and it sits in the hand better than one would
        expect. So I should imagine.
    - terms:
        [wedding, stay behind, across the bay, invited, celebration, skip the wedding,
         miss the wedding, stay in the village]
      text: >-
        I was not asked to make the speech. They had it from an uncle. I could not lend my presence
        to that.
    - asks: [noticed]
      terms: [see anyone, any noise, hear a scream, anyone around]
      until: [stavros-cannot]
      text: I heard the band across the bay. I saw nobody, and I trust that nobody saw me.
    - after: stavros-cannot
      asks: [noticed]
      terms: [see anyone, any noise, hear a scream, anyone around]
      text: >-
        I heard the band across the bay. I saw nobody but Yannis, and of him I saw a great deal.
    - asks: [last-seen]
      terms: [last speak to him, last see him alive, last meet Elias, see him yesterday]
      text: >-
        Alive, do you mean? Yesterday, at noon, in the square. He raised his hat, and I acknowledged
        it. I should like the hour written down.
    - until: [palace]
      terms:
        [your letters, king, medal, write to the King, royal letters, who writes to you,
         correspondence]
      text: >-
        His Majesty and I correspond on the navy, and on a certain medal. Elias handled the paper.
        You shall hear a specimen in due course.
    - about: room
      terms:
        [pen, hands in his lap, defend himself, protect himself, struggle, fight back, resist,
         take his pen, defensive wounds]
      text: His hands in his lap, like a man at a meeting. I took no pen. I have one, for wearing.
    - about: palace
      until: [stavros-no-medal, stavros-cannot]
      terms:
        [secretary, palace, medal, king, your letters, King's replies, letter says otherwise,
         not what it says, you misread it, police will be informed]
      text: >-
        I gave you His Majesty's letter word for word as it was given to me. If your reading
        differs, Lieutenant, you may put it to me formally.
    - about: brother
      terms:
        [Kostas, apology, Yannis's letter, Yannis's brother, fisherman's letter, brothers' quarrel]
      text: >-
        "You are a dog." I have often wished to put that to Yannis in writing.
    - about: grocer
      terms: [grocer, Pappas, Lenio's letter, bride's letter, how many goats, Lenio's fiance]
      text: A sound man of business. I should have asked the same questions.
    - about: andreas
      terms:
        [Andreas, Marika's letter, cafe keeper's letter, pencil letter, Andreas's letter,
         see Marika's letter before]
      text: >-
        I never saw Marika's letter before today, though we all knew that she kept one. Short, and
        to the point. I could wish that the palace had been as brief.
    - after: stavros-cannot
      terms:
        [can you read, can you write, read, school, alphabet, literate, learn to read,
         teach yourself, illiterate, know your letters, admit you can't read, sign your name]
      text: >-
        I cannot read, and I was in the cave with Yannis. I have now said it twice, which is a
        record for a mayor.
    - after: stavros-cannot
      terms:
        [leave the cave, Yannis leave, slip out, slip away, really in the cave, step outside,
         together whole time, out of your sight, when did you leave]
      text: >-
        Neither of us left it, from half past nine until half past eleven. I was addressing him.
    - about: yannis-lamp
      after: yannis-lamp
      terms: [lamp, oil, double, studying, so much oil, extra oil, up at night, burn so much]
      text: A light in the mayor's window reassures the people. I am generally asleep.
    - about: box
      terms: [Petros, blank, envelopes, Fotini's letters, empty pages, Fotini's son, Fotini's box]
      text: Seventy blank pages. And I congratulated her on that stove, in a speech.
    - about: ticket
      terms:
        [ticket, New York, steamship, Piraeus, uncle, is the ticket yours, uncle send the ticket,
         unused ticket, ticket in the Bible]
      text: >-
        My uncle was in New York in 1900. He would not have sent me a ticket. He went there to get
        away from us.
    - about: primer
      terms:
        [reading book, lesson, down the well, First Reader, primer, is this your book,
         recognise this book, did you finish it, how far you got]
      text: It is my book, but it is not my thumb. I never got past the hen.
    - terms:
        [visit, his house, his room, go and see, go to his house, go to his room, go up there,
         go there last night, see Elias last night, visit Elias, call on him, enter his house,
         were you at Elias's, when you went in]
      text: >-
        I did not call on him last night, and I saw nobody who did. I first entered that room this
        morning, officially.
    - after: palace
      asks: [motive]
      terms:
        [did you know, changed, made up, invented, motive, fake, letters were fake, ever suspect,
         making up, suspect Elias, know he was lying, altering the letters, know there's no medal,
         reason to kill]
      text: >-
        I never suspected Elias of improving anything. Should I otherwise have handed you my letter,
        in public, and asked you to check it?
    - after: stavros-cannot
      terms:
        [go on writing, keep writing, write again, writing to the King, write another letter,
         stop writing, continue writing, give up writing]
      text: >-
        The correspondence is suspended. The King will have to manage the navy by himself.
    - after: yannis-coffee
      terms:
        [in love, poems, view, Elias in love, Elias love anyone, Elias love someone,
         have a sweetheart, secret love, sweet on, fond of anyone, who did Elias love, have a lover,
         had a crush, love a woman, his love life]
      text: If Elias had feelings, he never applied to me about them.
    - terms:
        [found the body, touch the body, who found, discover, water boy, who found the body,
         found the body this morning, who discovered him, corpse, raised the alarm, who called you]
      text: >-
        The boy who brings his water found him, early this morning. I was sent for, and took charge,
        from the doorway.
    - terms:
        [mood, behaviour, worried, acting strangely, how did he seem, afraid, frightened, nervous,
         seem afraid, unhappy, troubled lately, act differently, seem upset]
      text: He seemed as usual. That is to say, apologetic.
    - terms:
        [job, for a living, occupation, trade, how you became mayor, elected, what work,
         your duties]
      text: I am the mayor. It is not a living, Lieutenant, it is an inheritance.
    - asks: [witness]
      terms: [vouch for you, confirm your alibi, anyone with you, back up your story]
      text: The mayor's word requires no support. It has never had any.
    - after: stavros-cannot
      asks: [witness]
      terms: [vouch for you, confirm your alibi, anyone with you, back up your story]
      text: >-
        Yannis, I regret to say. It has come to this: the mayor is vouched for by a man who smells
        of octopus.
    - asks: [evening]
      terms: [spend the evening, go to bed, your movements, have dinner]
      until: [stavros-cannot]
      text: >-
        I dined, I inspected the square, and I reflected. I retired late. Office is a great enemy to
        sleep.
    - asks: [hiding]
      terms: [keeping something back, your secret, not telling me, holding back]
      text: A public man has no secrets, Lieutenant. He has confidential matters. Specify one.
    - after: stavros-cannot
      asks: [hiding]
      terms: [keeping something back, your secret, not telling me, holding back]
      text: >-
        You have had the reading and the tobacco, Lieutenant. If anything remains, it is small, and
        you must specify it.
    - terms:
        [fingers, ink, black hands, stained, hair oil, fingers black, dye your hair, dirty hands,
         show your hands]
      text: >-
        The black on my fingers is hair oil, and that is confidential. The colour of my hair is
        natural. The oil merely agrees with it.
    - terms:
        [his family, his wife, Elias married, relatives, Elias from, his friends,
         did Elias have children, next of kin, Elias's background, when did Elias arrive]
      text: >-
        He was a bachelor, without relations. He came thirty years ago. My father meant to give him
        a permit.
    - until: [stavros-no-medal, stavros-cannot]
      terms:
        [call Elias a liar, call him a liar, was he a liar, honest, why write liar, did Elias lie,
         truthful, did you trust him]
      text: >-
        I cannot think why. He always spoke of me in the highest terms, and so did everybody whose
        letters he read.
    - terms:
        [who can read, anyone read, who could write, who else can read, who is literate,
         secretly read, why no school, anyone else write, who on this island can read,
         who do you think can read, anyone on the island read]
      text: >-
        None of the other four can read, to my knowledge. I have always opposed a school. It leads
        to petitions.
    - terms:
        [pay Elias, paid Elias, wages, salary, how Elias earned, his fee, charge for letters,
         owe Elias money]
      text: >-
        The village paid him in eggs, fish and firewood. The mayor's office paid him in respect. We
        were some years behind.
    - until: [stavros-no-medal, stavros-cannot]
      terms:
        [mail boat, island, abroad, young people, emigrants, people leaving, how are they doing]
      text: >-
        Half our young people are abroad, and all doing splendidly, by their letters. I take it as a
        tribute to my administration.
    - about: stavros-reads
      terms:
        [prove, read this, read something, rest your eyes, beneath you, spell, spell liar,
         really read, slip out, sneak out, go out, really at home, stay home all night, demonstrate,
         read it for me, why not tell us]
      until: [newspaper, stavros-not-educated]
      text: >-
        Certainly I can read, and I did not leave the house. I was at my newspaper all evening. I do
        not do it on request, like a performing dog.
    - about: stavros-reads
      after: stavros-not-educated
      terms:
        [prove, read this, read something, rest your eyes, beneath you, spell, spell liar,
         really read, slip out, sneak out, go out, really at home, stay home all night, demonstrate,
         read it for me, why not tell us]
      text: >-
        I did not leave the house. As to my reading, I have conceded that my education was a
        courtesy, and I shall not be giving a demonstration.
    - about: stavros-reads
      after: newspaper
      terms:
        [prove, read this, read something, rest your eyes, beneath you, spell, spell liar,
         really read, slip out, sneak out, go out, really at home, stay home all night, demonstrate,
         read it for me, why not tell us]
      text: >-
        I did not leave the house. As to my reading, you have heard about the battleship, and I
        shall not be giving a demonstration.
    - about: stavros-room
      terms:
        [sealed, noted, first on the scene, boats, paints, secure the room, crime scene,
         accusing Yannis, suspect Yannis]
      text: >-
        I sealed the room myself, with string. And I repeat that Yannis paints letters on boats. I
        do not accuse. I underline.
    - about: marika-mayor
      terms: [slow reader, same newspaper, since Easter, old newspaper, paper so long]
      until: [newspaper, stavros-overstated, stavros-cannot, stavros-not-educated]
      text: It is a very full issue. Marika should attend to her cups.
    - about: stavros-king
      terms:
        [George, your friend, reciting, by heart, believe the King wrote, memorise,
         King really say that, King's exact words]
      text: >-
        Those are His Majesty's words, as Elias gave them to me. I never doubted them for a moment.
        They were so exactly what I should have said.
    - about: stavros-lenio
      terms:
        [lesson, elbow, point to the words, girl learn, can Lenio read, Elias teaching Lenio,
         suspect Lenio, reading lessons]
      text: >-
        Every week, the same letters, with his finger under the words. I do not say that she
        learned. I say that it is how one would.
    - about: fotini-boat
      terms:
        [cough, cliff path, Fotini heard you, was that you coughing, down the cliff,
         go to the cliff]
      until: [stavros-cough, stavros-cannot]
      text: >-
        A cough is not a signature. The cliff path is public, and if the mayor used it, it would be
        for the public good.
    - about: stavros-cannot
      terms:
        [cave, tobacco, smuggling, customs, contraband, cliff path, how long, doing in the cave,
         smuggler, illegal business, why in the cave]
      text: >-
        It is tobacco, in the sea cave, and it has gone on for some years. Yannis carries, and I
        supervise. I regard it as a form of foreign policy.
    - after: stavros-cannot
      terms:
        [anyone else know, who knew, knows that you can't read, pretend, Elias knew your secret,
         who knew your secret, people know you're illiterate, hide your illiteracy]
      text: >-
        Only Elias knew that I cannot read. So I believed. I now see from their faces that it was
        more widely held.
    - about: stavros-photo
      terms:
        [knew the word, irregular, photograph, knife, accusing Lenio, Lenio's photo,
         Yannis stabbed his brother, Lenio recognise the word]
      text: >-
        She cried out at that word before it was read. As to her photograph, and Yannis's knife, ask
        them. I merely open the inquiry.
    - after: yannis-cave
      terms:
        [two hours, talked, what you talked about, Yannis telling the truth, talk whole time,
         confirm Yannis's story]
      text: >-
        Yannis is correct as to the two hours. I do not accept that I talked throughout. I paused
        for applause.
    - after: yannis-ticket
      terms:
        [waiting for a ticket, expecting a ticket, plan to emigrate, want to leave,
         hoping for a ticket]
      text: >-
        My uncle was in New York that year. I was not waiting for a ticket. I merely happened to be
        packed.
    - about: stavros-book
      terms:
        [candle box, church, who took, taken, second page, who came in, taken your reading book,
         take your book, who could have taken, where you hid it, who stole the book,
         when did it disappear, lose the book]
      text: >-
        I hid it behind the candle box, two winters ago, and it went. The whole island passes that
        box. I did not see who came in. I was being at prayer.
    - after: fotini-eyes
      terms:
        [fig, blind, lost her sight, know she was blind, Fotini's eyesight, notice her blindness]
      text: Blind! And for ten years I have been wiping my chin whenever she looked at me.
    - about: stavros-found
      terms:
        [threw, thrown, who used, worn, a hundred times, how long has the book, been in the well,
         book in the well, when was it thrown, who dumped the book, why is it dry, who studied it,
         dropped the book]
      text: >-
        I do not know who threw it down the well, but it is dry, and cannot have been there long.
        Somebody has had two winters of education at my expense.
    - about: stavros-harm
      terms:
        [forgive, robbed, really forgive, forgiven Elias, hold a grudge, who lost most,
         anyone harmed]
      text: >-
        I do forgive him, for myself. If anybody lost more than a medal, they have not filed a
        complaint. I was the King's friend for twenty years, and enjoyed it.
    - after: stavros-harm
      terms:
        [grey eyes, Marika's eyes, who has grey eyes, whose eyes are grey, has grey eyes,
         have grey eyes, woman with grey eyes, island has grey eyes, grey eyed, eye colour,
         gray eyes, eye color, colour are Marika's eyes, rolling her eyes]
      text: >-
        Marika's are grey, and she has been rolling them at me since she was six.
    - about: newspaper
      terms: [what's the news, what's in the paper, the Balkans, headlines]
      text: The Balkans, Lieutenant. Very grave. You see? It never fails.
    - about: spectacles
      terms: [glasses, lenses, why wear them, empty frames]
      text: They have no glass. But I do think better in them.
    - after: stavros-king
      terms: [navy, your ideas, naval plan, fleet, advise the King, battleships]
      text: My idea for the navy was to paint it blue, so that it could not be seen.
    - terms:
        [door locked, lock his door, break in, forced, get in, unlocked, key, door left open,
         anyone walk in]
      text: His door was never locked. Nothing was forced. One simply walked in, and he apologised.
    - after: room
      terms:
        [stolen, anything missing, anything taken, robbery, missing pen, theft, burglary,
         take his pen, anything valuable]
      text: Only his best pen is missing. I took no pen. I have one, for wearing.
    - terms:
        [how tall, your height, tall enough, reach the word, reach that high, could you reach,
         who could reach, high on the wall, reach the wall]
      text: >-
        I am of commanding height, in the hat. I could reach that word. So could anybody but Fotini.
    - after: room
      terms:
        [full stop, spelled, spelling, punctuation, dot, spelled correctly,
         know the word is spelled, know it is spelled, how do you know the word, period, why a dot,
         spelt, who checked the spelling]
      text: >-
        The spelling and the full stop were confirmed by yourself, Lieutenant. I endorsed them. I
        use full stops constantly, in speeches.
    - after: room
      terms: [Bible, Bible open, which page, which passage, what verse, reading the Bible]
      text: His Bible was open on the desk. I did not note the page. It was one of the long ones.
    - terms:
        [how far, his house from, where did he live, distance, far is, far from his house,
         how long to walk, live near him, where is his house, how many minutes]
      text: He lived in the village, within a few minutes of everybody. It is that kind of village.
    - terms:
        [blackmail, threaten you, knew your secrets, hold over you, extort, demand money,
         use your secrets, have something on you]
      text: Blackmail? Never. He merely knew, and was kind about it. It was very much worse.
    - after: palace
      terms:
        [why would Elias change, why change the letters, why did he change, why did he lie,
         why would he lie, why make it up, change the letters, why invent good news,
         why hide bad news, his reason for lying, why alter the letters]
      text: >-
        If he altered anybody's letters, I suppose that he could not bear to see a face fall. It is
        a weakness from which I have never suffered.
    - after: palace
      terms:
        [angry with Elias, angry with him, hate him now, feel about him now, betrayed, resent him,
         furious with Elias, cross with him, humiliated]
      text: >-
        The mayor is never angry, Lieutenant. At most he is in a condition of official displeasure,
        and has to lie down.
    - after: marika-letter
      terms:
        [Andreas like, know Andreas, remember Andreas, who is Andreas, who was Andreas,
         could Andreas write, could Andreas read, Andreas ever marry, Andreas really marry,
         Andreas married, news of Andreas, mentioned Andreas, heard from Andreas,
         tell me about Andreas, describe Andreas, what became of Andreas, Andreas literate]
      text: >-
        A loud young man, with ears. He could not write when he left. That he married we had from
        Elias, and I have heard nothing since.
    - after: ticket
      terms:
        [keep a ticket, keep the ticket, kept the ticket, hide the ticket, whose ticket,
         who was the ticket for, ticket from, ticket meant for, ticket for Marika, Marika's ticket,
         ticket was for, Andreas sent the ticket, Andreas have sent, who sent the ticket,
         who paid for the ticket, why Elias had it, who owned the ticket, who bought the ticket,
         why in his Bible]
      text: >-
        Whose it was, or why he kept it, I cannot say. It bears no name. Half the island was
        expecting one.
    - after: yannis-coffee
      terms:
        [Marika know, she know he loved, know he loved her, love Marika, in love with Marika,
         Marika love him, Marika realise, Marika feel about Elias, were they a couple,
         Marika encourage him]
      text: I cannot speak to that. Nothing of the kind was brought before my office.
    - after: stavros-cannot
      terms:
        [knows about the cave, know about the cave, who else knows, Elias know about smuggling,
         who knew about tobacco, Elias involved, accomplices]
      text: >-
        Only Yannis and myself know of the cave. And Elias, who wrote the orders. And now, I see,
        the police.
    - after: stavros-book
      terms:
        [book about, what kind of book, what was in the book, contents, lessons, pictures,
         sentences, what sort of sentences, sentences in the book, sentences in the reading book,
         what was in the reading book, in the reading book, inside the book, learn to read from,
         learn from that book, without a teacher, describe the book, first page,
         teach yourself from it, self taught]
      text: >-
        Pictures, with short sentences under them. One might learn from it alone. The first page
        concerned a hen, and the second defeated me, so I cannot say what the rest sounds like.
    - after: stavros-cannot
      asks: [evening]
      terms: [spend the evening, your movements, after the cave, before the cave]
      text: >-
        I dined. From half past nine until half past eleven I was in the cave with Yannis. I then
        went home, and changed my shoes.
    - about: stavros-overstated
      until: [stavros-cannot]
      terms:
        [can you read, can you write, read, withdraw, Elias knew, illiterate, admit you can't read,
         why pretend, lie about reading]
      text: >-
        My reading is not all that I gave out. Even the spelling on that wall I had from you. Elias
        knew, and never used it. I shall make a full statement when I have found the words.
    - about: stavros-cough
      asks: [evening]
      terms:
        [cough, cliff path, muffler, where did you go, not at home, why did you go,
         where were you going, down the cliff, why sneak out]
      until: [stavros-cannot]
      text: >-
        I was out, and I went down the cliff path. What for is a confidential matter, and I should
        like it to remain one for a little longer.
    - about: stavros-no-medal
      terms:
        [no medal, medal, recite, reciting, George, your friend, by heart, king, secretary,
         your letters, write again, was he a liar, when you found out, know it was fake,
         know before today, Elias fooled you]
      text: >-
        I did not know until you read it out. There is no medal, and it was a Secretary who wrote. I
        recited what Elias told me was there.
    - about: stavros-no-grounds
      terms:
        [lesson, elbow, girl learn, pins, no grounds, can Lenio read, still suspect Lenio,
         Elias teaching Lenio, proof against Lenio]
      text: >-
        I have no evidence that the girl learned anything. It was a theory, and it has been retired
        with honour.
    - about: stavros-amends
      terms:
        [too broadly, adjectives, funeral speech, forgive, robbed, ticket change your mind,
         still forgive him, took something real, eulogy]
      text: >-
        I had forgotten the ticket. That was real, and somebody paid for it. I forgive him on my own
        account only.
    - after: stavros-cannot
      terms:
        [your letters, king, medal, how many letters, who really answered, other replies,
         King ever reply]
      text: >-
        Forty-one letters to the King, and the answers were from a Secretary. You have read one out.
        I beg you not to read the others.
    - about: palace
      after: stavros-cannot
      terms:
        [secretary, palace, medal, medal real, King's friend, who invented the medal,
         Elias fooled you]
      text: >-
        There is no medal, and there never was. Elias made it up, and the King's friendship with it.
        It was very well done.
    - about: marika-mayor
      after: stavros-cannot
      terms: [slow reader, same newspaper, since Easter, old newspaper, ever read the paper]
      text: >-
        Marika is right. I have not read that newspaper. I have, however, carried it with
        distinction.
    - about: fotini-boat
      after: stavros-cannot
      terms:
        [cough, cliff path, Fotini heard you, was that you coughing, down the cliff,
         where the path leads]
      text: The cough was mine. The path goes to the cave, and so did I.
    - after: stavros-cannot
      terms:
        [mail boat, island, abroad, young people, emigrants, people leaving, how are they doing]
      text: >-
        Half our young people are abroad, and all doing splendidly, according to Elias. I no longer
        like to think about it.
    - after: stavros-cannot
      terms:
        [call Elias a liar, call him a liar, was he a liar, honest, did Elias lie, truthful,
         deserve the word, why write liar]
      text: >-
        The word is not inaccurate, as it turns out. But there are proper channels.
    - terms:
        [first see the word, who was there when, when the word was read, who was at the wall,
         who else was at the wall, learn what it said, first saw the wall, who read it out,
         see the writing]
      text: >-
        All five of us stood before the wall this morning, until you came and read it out. I stood
        in front.
    - terms:
        [what time was the body found, when was the body found, when was he found,
         when was he discovered, what hour found, time of discovery, how early]
      text: >-
        The water boy found him, early this morning, before the mail boat. I cannot give the minute.
        My watch is chiefly a chain.
    - after: room
      terms:
        [ink still wet, ink wet, ink dry, inkpot, ink bottle, fresh ink, had it dried,
         touch the ink, state of the ink]
      text: >-
        The ink was quite dry by this morning. I did not touch it. I had a constituent do so.
    - after: stavros-cough
      terms:
        [pass on the cliff path, meet on the cliff path, see on the cliff path, pass anyone,
         meet anyone, anyone on the path, anyone follow you, run into anyone]
      until: [stavros-cannot]
      text: >-
        I passed nobody on the cliff path. I had chosen it for that quality.
    - after: stavros-cannot
      terms:
        [how far is the cave, where is the cave, cave from his house, cave from the village,
         walk from the cave, time to get back, distance to the cave, cave's location]
      text: >-
        The cave is at the foot of the cliff path, well out of the village. One does not pop back.
        One climbs, and then one sits down.
    - after: stavros-cannot
      terms:
        [light at Elias's, on your way home, on the way back, pass his house, see a light,
         which way home, route home, his lamp burning, walk back]
      text: >-
        I went home by the back way, at half past eleven, looking at my feet. I noticed no lights,
        his or anybody's.
    - after: stavros-book
      terms:
        [tell anyone about the book, who knew about the book, know about the book,
         told about the book, who ordered the book, Elias know about book, book a secret,
         how you got it]
      text: >-
        I told nobody of the book. Elias wrote the order. I gave out that it was for a nephew.
    - after: stavros-book
      terms:
        [another copy, other copy, only copy, island in 1900, book in 1900, how old is the book,
         when did the book come, when did you buy, when did it arrive, second copy, other books]
      text: >-
        It came new, two winters ago, and I know of no other on the island. We have never had a
        school to need one.
    - after: primer
      terms:
        [Marika's letter, same as the last lesson, same as the letter, letter match, same sentences,
         like her letter, compare the letter, letter copied from book, same words, Andreas's letter]
      text: >-
        I cannot give an opinion on a text, Lieutenant. That is your department. I shall endorse the
        result.
    - after: stavros-cannot
      terms:
        [covering for each other, cover for each other, in it together, both lying,
         made up the cave, invent the alibi, false alibi, lying for Yannis, prove the cave]
      text: >-
        If I were inventing a companion, Lieutenant, should I choose Yannis? Go and count the boxes.
        No, do not.
    - after: stavros-cannot
      terms:
        [pass on the cliff path, meet on the cliff path, see on the cliff path, pass anyone,
         meet anyone, anyone on the path, anyone follow you, run into anyone]
      text: >-
        I passed nobody on the cliff path. I had chosen it for that quality.
    - after: stavros-book
      terms:
        [who came into the church when you hid the book, when you hid the book, hid the book,
         who came into the church, who came in, came into the church, who interrupted, see you hide,
         saw you hide, whose footsteps, who walked in, who disturbed you, anyone watching you]
      text: >-
        I hid the book because I heard a step. Whose, I did not see. I had shut my eyes, so as to be
        found praying.
    - terms:
        [touch the stone, pick up the stone, hold the stone, lift the stone, handle the paperweight,
         touch the weapon, fingerprints on the stone]
      text: >-
        I did not touch the stone. The mayor lays stones, Lieutenant. He does not pick them up.
    - until: [stavros-book]
      terms:
        [schoolbook, school book, primer, reading book, textbook, any books here, order a book,
         children's book, alphabet book]
      text: >-
        We have no school, Lieutenant. As to what may have come on the boat, the mayor does not
        discuss parcels.
    - after: stavros-harm
      terms:
        [rob Marika, robbed Marika, Marika of a husband, Marika lose, Marika lost,
         what about Marika, take from Marika, Marika harmed, left Marika out, Elias wrong Marika,
         cheated Marika, robbery]
      text: I spoke for those of us who had presents, Lieutenant. On other cases I cannot rule.
    - after: lenio-poem
      until: [stavros-harm]
      terms:
        [who has grey eyes, whose eyes are grey, has grey eyes, have grey eyes,
         woman with grey eyes, island has grey eyes, grey eyed, eye colour, gray eyes, eye color,
         whose eyes, colour are Marika's eyes]
      text: The mayor's office keeps no register of eyes. It has enough to do with goats.
    - until: [yannis-coffee]
      terms:
        [Elias in love, Elias love anyone, Elias love someone, have a sweetheart, secret love,
         sweet on, fond of anyone, who did Elias love, have a lover, had a crush, love a woman,
         his love life]
      text: >-
        He was a bachelor. If he had a sweetheart, it was never reported to this office.
    - after: marika-roof
      terms:
        [Marika on her roof, Marika on the roof, Marika dancing, see Marika dancing,
         anyone on the roof, café roof, Marika's alibi, Marika's broom, confirm Marika's story,
         Marika really dancing]
      text: >-
        I did not look at Marika's roof, and cannot say who was on it. There is no permit for
        dancing there.
    - after: stavros-overstated
      until: [stavros-cough, stavros-cannot]
      terms:
        [really at home, at home last night, stay at home, home all evening, leave the house,
         go out last night, where were you really, leave home, sneak out, lied about being home]
      text: >-
        I have withdrawn that statement entire, Lieutenant, the evening with it. My movements are
        under review.
    - after: yannis-fotini
      until: [fotini-box]
      terms:
        [Elias get dollars, two dollars a month, Fotini's dollars, who sent the dollars,
         Elias afford, Fotini's money, no stamps]
      text: >-
        Where Fotini's dollars came from, I was never told. Elias handed them over, and nothing
        passed through my office. I should have noticed. Some would have stayed.
    - after: fotini-box
      terms:
        [Elias get dollars, two dollars a month, Fotini's dollars, who sent the dollars,
         Elias afford, Fotini's money, no stamps]
      text: >-
        The dollars were his own, Fotini says. How he found two a month, on eggs and firewood, I
        cannot think. He never applied for a rise.
    - after: marika-letter
      terms:
        [Marika change, Marika take the news, Marika react, Marika always bitter,
         Marika after the letter, Marika heartbroken, Marika like before]
      text: >-
        How Marika took the news was not reported to me. She was disrespectful before it, and has
        been disrespectful since.
    - after: ticket
      terms:
        [stop somebody leaving, stop someone from leaving, keep somebody on the island,
         keep her here, stop her sailing, prevent her leaving, kept from sailing]
      text: >-
        I cannot say what he meant by it. He had no authority over shipping. That is my department.
rounds:
  # Round 1
  - star: true
    statements:
      - id: stavros-reads
        gist: Naturally, I can read
        text: >-
          I am the mayor! I was at home all evening with my newspaper. Elias merely read my letters
          aloud, to rest my eyes. I did not tell you the word on the wall because it was beneath me.
        claims:
          - {who: stavros, place: home, at: "22:00", until: "23:00", untrue: lie, told: all evening}
        confrontations:
          - id: stavros-overstated
            with: [palace, marika-mayor, newspaper, wall, spectacles, stavros-book, island]
            reaction: >-
              Very well. My reading is not what I gave out, and I withdraw the statement. I did not
              tell you the word on the wall because it had not been introduced to me. The newspaper
              I hold chiefly for the look of the thing.
            withdraws: [stavros-reads]
          - id: stavros-cough
            with: [fotini-boat]
            reaction: >-
              Very well, the cough was mine, and I was not at home. It is the price of office to
              have a chest that everybody knows. I had put on a muffler, expressly.
            withdraws: [stavros-reads]
            claims:
              - {who: stavros, place: home, at: "22:00", until: "23:00", absent: true,
             told: last night}
        why: >-
          A mayor must be thought to be at home, with a newspaper, understanding it. The whole of
          local government rests on that.
      - id: stavros-room
        gist: I have sealed the room
        text: >-
          As the first educated man on the scene, I noted everything. I also note that Yannis paints
          the names on all our boats. A curious trade, for a man who does not know his letters!
        leads: [newspaper]
        clue: room
        confrontations:
          - id: stavros-not-educated
            with:
              [newspaper, stavros-cannot, stavros-book, palace, island, wall, marika-mayor,
               spectacles]
            reaction: >-
              "Educated" was a courtesy title. I noted everything in my head, having no other
              means. But the room was as I described it, and Yannis does paint those boats.
    secret:
      id: newspaper
      topic: The Newspaper
      text: >-
        It came wrapped round a lamp. I chose it for the picture of a battleship, which tells me
        which way is up. When people ask me the news, I say, "The Balkans," and shake my head. I
        have never once been wrong.
      keywords:
        [newspaper, news, paper, headline, Easter, what is in the news, gazette, headlines,
        front page]
      loose: [read, page, print, frown]

  # Round 2
  - star: true
    statements:
      - id: stavros-king
        gist: I shall recite my letter from the King
        text: >-
          Stand, please. Ahem. "My dear Stavros. Your ideas for the navy keep me awake with
          admiration. Your medal is being made, but it is so large that there is a delay. Your
          friend, George." There. You may check it.
        facts: [stavros-wrong]
        clue: palace
        confrontations:
          - id: stavros-no-medal
            with: [palace]
            reaction: >-
              It does not say that, no. There is no medal. A small misunderstanding, and I bear
              nobody any grudge. I regret only the bow, which I had been practising in private,
              before a goat.
            withdraws: [stavros-king]
        why: >-
          I gave it word for word as it was given to me. I had been over it so often. I had even
          added the part about the navy.
      - id: stavros-lenio
        gist: The girl was always at his elbow
        text: >-
          Every week she had him read the same letters again, and point to the words as he went. I
          call that a lesson! A quick young mind might pick up anything. And Yannis has a curious
          name on his own boat.
        leads: [boat]
        confrontations:
          - id: stavros-no-grounds
            with: [lenio-sheets, grocer, lenio-word]
            reaction: >-
              No, a girl who could read would not have made such a mistake as that. It was no
              lesson, and I withdraw it. She has taken to wearing pins in her hair, where I pat it,
              and I allowed that to colour my judgement.
            withdraws: [stavros-lenio]
          - id: stavros-no-lesson
            with: [lenio-poems]
            reaction: >-
              If he was not looking at the paper, he was pointing at nothing. It was no lesson, and
              I withdraw it. I saw it only through the window, and I was passing at a dignified
              speed.
            withdraws: [stavros-lenio]
        why: I was thinking aloud. In a mayor, it is easily mistaken for a statement.

  # Round 3
  - statements:
      - id: stavros-cannot
        gist: I cannot read. There, it is said
        text: >-
          And I was not at home. I was in the sea cave with Yannis, from half past nine until half
          past eleven, counting tobacco that has not troubled the customs. Forty-one letters! I told
          the whole island about that medal.
        withdraws: [stavros-reads, stavros-king]
        claims:
          - {who: stavros, place: cave, at: "21:30", until: "23:30"}
          - {who: yannis, place: cave, at: "21:30", until: "23:30"}
        facts: [stavros-cave]
      - id: stavros-photo
        gist: The girl knew the word on the wall
        text: >-
          Before the lieutenant read it! Has nobody else noticed? It is easy to act the simple
          bride. There was something irregular about her photograph. And let us not forget that
          Yannis once took a knife to his brother.
        leads: [photograph, knife]
        confrontations:
          - id: stavros-no-knife
            with: [knife, photograph, lenio-word]
            reaction: >-
              The word, the photograph, the knife: I made each sound like a hanging matter, and here
              is one with an innocent explanation. I withdraw the insinuation. I had just been
              laughed at, Lieutenant, and I wished it to be somebody else's turn.
          - id: stavros-only-cried-out
            with: [wall]
            reaction: >-
              "Knew the word" was too strong. She did not say what it was. She cried out at it, and
              I supplied the rest. But she did cry out, and before the boat was in.
          - id: stavros-no-act
            with: [lenio-sheets, grocer]
            reaction: >-
              No, the "simple bride" is not an act. Nobody would go through that for a part. I
              withdraw the phrase. It remains that she cried out at the wall, and I should like to
              know why.

  # Round 4
  - statements:
      - id: stavros-book
        gist: I did once try to learn
        text: >-
          Two winters ago I sent for a child's reading book, with pictures. I reached the second
          page. Then somebody came in, and I pushed it behind the candle box in the church, and
          later it was gone. Anybody might have it. Do not look at my spectacles.
        facts: [primer-lost]
        leads: [spectacles]
    secret:
      id: spectacles
      topic: The Spectacles
      text: >-
        The glass fell out in my grandfather's time. Elias knew, of course. Whenever I brought him a
        letter, he would take them from me, breathe on the holes, and polish them carefully with his
        sleeve.
      keywords: [spectacles, glasses, lenses, glass, eyes, eyesight, frames, lens, specs]
      loose: [see, wear, look]

  # Round 5
  - star: true
    statements:
      - id: stavros-found
        gist: That is my book!
        text: >-
          A boy has found it, halfway down the well. And look at the state of it! I left it as good
          as new. Somebody has been through it a hundred times, right to the last page. Two winters,
          with only the pictures for a teacher. I could almost admire it.
        clue: primer
      - id: stavros-harm
        gist: I have decided to forgive him
        text: >-
          What did he take from me? I had twenty years of being the King's friend. Yannis has a
          brother, and socks. Fotini had a son. The girl has kept her goats. He robbed none of us of
          anything real. Do not roll those grey eyes at me, Marika.
        leads: [goats, socks]
        facts: [marika-grey]
        confrontations:
          - id: stavros-amends
            with: [ticket, lenio-bible]
            reaction: >-
              The ticket. Yes. That was real, and somebody paid for it, and somebody never had it. I
              spoke too broadly. I shall amend the funeral speech, in which I had allowed him four
              adjectives. He will now have three.
revelation:
  guilty: false
  text: |-
    **You are innocent.** You were in a cave with Yannis and forty boxes of tobacco, and you cannot read a word.

    But you did once own that little book, and somebody got much further in it than you. Have you not heard its last page somewhere before?
