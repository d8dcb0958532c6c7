# yaml-language-server: $schema=../../schema/suspect.json
id: lowell
name: Lowell Pruitt
short: Lowell
role: The song collector
emoji: "🎙️"
colour: "#3f8fc4"
portrait: >-
  Dr Pruitt came from Boston in April, for a fortnight, to record the vanishing songs of the
  Highlands. He is still here and so are they. He carries a tape recorder, a stopwatch and a
  supply of index cards, and has never knowingly given a short answer.
character: |-
  At thirty-four you have had one success, and your grant, your book and your mother's good opinion all hang on it. Sir Fergus knew something about that success and liked to hum at you over the porridge. Last night he said that you would leave on Saturday and your tapes would stay. You have lain awake working out how much simpler life would be without him. You made notes.

  Half an hour of your evening is missing from your index cards, and your visit to the lodge was less casual than it looked. You are in Murdo's debt, bound by a promise to Effie, teased by Tess and frankly afraid of Bunty.

  On Thursdays you do him one small service for half a crown, and you swore on the family Bible to tell nobody. Your cards will say when to break that oath.

  **To play him:** be eager, exact and unstoppable. Give times to the minute. Say "footnote" aloud.
deflections:
  - That lies outside the scope of the present study.
  - What a rich question. May I decline it, with thanks?
  - I would have to check my cards, and I have four thousand. Try another.
  - Could you rephrase that, into the microphone?
  - I propose to leave that one to future scholars.
  - I would rather not go on record about that.
retorts:
  - Fascinating, but the two sources agree. I have checked the variants.
  - I would love that to be a discrepancy. It would make a footnote.
  - With respect, that would not survive peer review.
answers:
  denial: >-
    No. Emphatically no, and you may quote me. I could not even kill the moth in my kilt. I put it
    outside, at 4:12 on Tuesday.
  victim: >-
    He was my host for six months and my principal informant. He used to hum to me at breakfast. I
    have four hundred index cards on him, and not one is a compliment.
  motive: >-
    I would not want to overstate it. There was a misunderstanding about some tapes. I had planned a
    very stiff letter, from Boston.
  suspicion: >-
    It would be premature to publish. They have all been so kind to me. I keep hoping that it will
    turn out to have been the step.
  others:
    effie: >-
      A magnificent informant. She has foretold my death in three different ways, and I have all the
      variants.
    murdo: >-
      He has four hundred songs and releases them one at a time, like a man paying a fine. I am
      somewhat in his debt.
    bunty: >-
      I am frankly afraid of her. She once looked at my teeth, without asking.
    tess: >-
      She teases me. I have logged 212 instances. I find that I reread them.
  topics:
    - terms:
        [changes on Saturday, Saturday, announcement, in the hall, dismissed, why the notice,
         giving everyone notice, give notice, told to leave, sent home, your notice, thrown out]
      text: >-
        He gave no reason. At 7:30 he told me that I would leave on Saturday, and that my sixty
        reels would not. I believe I said "Oh, gee."
    - terms:
        [his routine, routine, habits, pill, memoirs, usual evening, nightly schedule, every night,
         Fergus's timetable]
      text: >-
        Pill 7:45, supper 8:30, bath 9:30, typing 10:15, gun 10:45, lamp 11:00. It is the most
        stable ritual I have ever documented.
    - terms:
        [the tower, key to the tower, spare key, key, tower locked, private steps, who has a key,
         access to his rooms, been up the tower]
      until: [bandage]
      text: >-
        He locked himself in, and Effie has the spare key. I was never invited to the top. I know it
        chiefly by ear.
    - after: bandage
      terms:
        [the tower, key to the tower, spare key, key, tower locked, private steps, who has a key,
         access to his rooms, been up the tower]
      text: >-
        He locked himself in, and Effie has the spare key. I borrowed it on Wednesday, to get at his
        desk, and I put it back. It was not a successful visit.
    - terms:
        [the priest, weapon, porch, touch the priest, use the priest, take the priest,
         touch the weapon, club, murder weapon, why called a priest, priest kept]
      text: >-
        I did not touch it last night, though I once measured it. It hangs in the porch, and is so
        called because it administers the last rites to the salmon.
    - terms:
        [the landing, boat, loch, shore path, go down the shore path, go down to the landing,
         use the shore path, go to the landing, meet him on the landing, follow him, jetty,
         route to the landing]
      text: >-
        I did not go down last night. I have been twice before, to record the water. One gets there
        by his steps or by the shore.
    - terms:
        [the village, ferry, pier, Mrs Garvie, complaints, village feud, hate the village,
         ferry office, fire at the village]
      until: [garvie]
      text: >-
        A feud dating from 1947, kept up by gunfire and correspondence. I had planned a chapter.
    - asks: [last-seen]
      terms: [see him alive, actually see him, last see Fergus, last sighting, last time alive]
      text: >-
        7:45, on the stair, ascending. Everything on my cards after that is audio.
    - asks: [noticed]
      terms: [hear anything unusual, hear a scream, anything strange, odd noises]
      text: >-
        I saw no prowler and heard no cry, and I was listening to everything. Footnote: it is my
        only accomplishment.
    - terms:
        [inherit, his will, who gains, beneficiary, leave you anything, your legacy, in the will]
      text: >-
        I am not in it. I did ask, purely as a matter of kinship structure.
    - terms:
        [the body, touch the body, finding him, found him, who found the body, discovered the body,
         see the corpse]
      text: >-
        Miss Sinclair found him. I never went down. I am not good with primary sources of that kind.
    - about: landing
      terms:
        [constable's list, dressing gown, torch, pockets, wet through, comb, Fergus wearing,
         pyjamas, slippers]
      text: >-
        A comb, but no money. And why a dressing gown, for a boat? I have a card headed "Why?" and
        nothing under it.
    - about: murdo-bath-half
      terms:
        [the bath, pipes, two baths, run the bath, times don't match, Murdo's time, discrepancy,
         hear the pipes]
      until: [tess-thursdays-uncle]
      text: >-
        Murdo says 9:30, and I heard the pipes at 10:02. Two reliable sources may disagree; it is
        how we get journals.
    - about: lowell-effie-catering
      terms: [ham, Effie catering, funeral ham, ham in the larder, how big the ham]
      text: >-
        Nineteen pounds. I have not been offered any. I have visited it.
    - about: accounts
      terms:
        [account book, twelve and six, Thursdays, half a crown, hair oil, peace and quiet,
         Fergus pay you, who was he paying, weekly payment, penny notebook]
      until: [lowell-typewriter]
      text: >-
        Twelve and six is a larger sum than I can account for. I mean, than anyone could. I mean
        that I have no comment.
    - about: empty-box
      terms:
        [missing reel, reel, empty box, recorder, batteries, reel 41, missing tape, flat batteries,
         where is the reel, lose the reel]
      until: [reel]
      text: >-
        I had the reel yesterday, and have not got it now. I played it to nobody. The batteries went
        on fieldwork. Beyond that, I am bound by a promise to an informant.
    - about: draft
      terms:
        [rough draft, menu, draft back, give the draft back, return the draft, suffered enough,
         three out of ten, walrus, page from his desk, your handwriting, railway menu]
      text: >-
        That is my draft, and I wanted it back more than I can say. I had no idea that he meant to
        return it on Saturday. "Walrus" was never seriously considered.
    - about: lowell-typewriter
      terms:
        [Thursdays, half a crown, oath, Bible, twelve and six, typing, charter room,
         hear him upstairs, typing a recording, go upstairs, really type, your Thursday job,
         type his memoirs, paid to type, how long typing]
      text: >-
        I typed from 10:15 to 10:35, under his study, for half a crown, and told nobody. I never
        heard a sound from above, but then I never did. I thought that I was special.
    - about: exchange
      terms:
        [telephone, exchange, telephone calls, talk to your mother, call your mother,
         phone your mother, phone call, call to Boston, call to America, how long on phone]
      text: >-
        That is Mother, 9:15 to 9:45, mainly on the subject of wool. She asked if I had done
        anything foolish, and I said not yet.
    - after: lowell-typewriter
      terms:
        [know about the others, knew about Thursdays, other Thursday, anybody else paid,
         anyone else paid, only one paid, others' jobs, know others were paid]
      text: >-
        I knew only my own part. It is the classic error of the fieldworker: I thought that I was
        the only one he talked to.
    - about: garvie
      terms:
        [Mrs Garvie, wedding, marry, engaged, envelopes, rowed across, know about the wedding,
         Fergus's fiancee, Garvie's statement, know about Mrs Garvie]
      text: >-
        Rowing across in his dressing gown, and sixteen years of love letters! I had no idea. I had
        them classified under Invective.
    - after: effie-woman-back
      terms:
        [eight o'clock, at eight, where were you at eight, alibi for eight, your informant,
         when the torch dropped]
      until: [reel]
      text: >-
        At eight I was with an informant, whom I cannot name. I was wearing the headphones, and
        rather lost in my work.
    - about: notebook
      terms:
        [constable's notebook, lantern, mackintosh, bus shelter, Baird's notes, explain the ballad,
         Baird wrote down]
      text: >-
        "Explained the ballad to me." I had thought that he was enjoying it.
    - about: reel
      terms:
        [reel, singing, sailors, leave the kitchen, on the tape, record Effie, Effie's songs,
         Effie with you]
      text: >-
        That is reel 41: Miss Sinclair and myself, in the kitchen from 7:50, and neither of us left
        it. I had promised never to tell. I apologise for the choruses.
    - after: effie-will-blamed
      terms: [housekeeping, economies, hot-water bottle, get a bottle, candles, cold at night]
      text: >-
        I am issued one candle and one bottle, and I sign for both. I have been sleeping in the
        kilt.
    - after: murdo-ghillie-also
      terms: [tooth, toothache, dentist, remedies, your health, medicine, your ailments, your cold]
      text: >-
        I have had the same cold since April. I have started to think of it as a colleague.
    - about: tess-running-away
      terms:
        [knew you were leaving, Tess had gone, Tess was leaving, Tess had left, Tess's letter,
         Tess running away, know Tess's plan, Glasgow bus, Tess confide]
      text: >-
        She did not confide in me. I would have tried to talk her out of it, with references.
    - about: ring
      terms:
        [ring, flour bin, engraved, inscription, wedding ring, no further complaints, gold band]
      text: >-
        It is the shortest love poem I have collected, and the only one that I am sure is authentic.
    - about: empty-box
      after: reel
      terms:
        [empty box, batteries, who took the reel, flat batteries, missing tape, reel confiscated]
      text: >-
        The box was empty because Miss Sinclair confiscated the reel. The batteries went on the
        sailors.
    - asks: [witness]
      terms: [vouch for you, confirm your alibi, anyone with you]
      until: [reel]
      text: >-
        From 10:42 I have a constable, in writing. My earlier evening is less ready for publication.
        Have you had any tea?
    - asks: [evening]
      terms: [your movements, spend the evening, your alibi, before the lodge]
      until: [lowell-typewriter]
      text: >-
        The hall at 7:30, milk at 10:02, and the lodge from 10:42. In between I was here and there.
        It is all on my cards, or as good as all.
    - after: lowell-typewriter
      asks: [evening]
      terms: [your movements, spend the evening, your alibi, before the lodge]
      until: [reel]
      text: >-
        The hall at 7:30, milk at 10:02, his typing from 10:15 to 10:35, and the lodge from 10:42.
        Those are the main headings.
    - after: reel
      asks: [evening]
      terms: [your movements, spend the evening, your alibi, before the lodge]
      text: >-
        Recording Miss Sinclair from 7:50, Mother at 9:15, milk at 10:02, his typing at 10:15, and
        the lodge from 10:42. I had no idea that I was so much in demand.
    - asks: [hiding]
      terms: [keeping secrets, hiding anything, something to hide]
      text: >-
        A scholar does not hide things. He withholds them pending publication. Which did you have in
        mind?
    - terms:
        [your job, song collector, collect songs, about yourself, why are you here, your research,
         how long staying here, come to Inverskail, for a living]
      text: >-
        I collect vanishing songs. I came in April for two weeks, and they keep failing to vanish.
    - terms:
        [constable, Baird, poachers, stranger, gate lodge, intruder, outsider, policeman,
         anyone come in]
      text: >-
        Constable Baird watched the gate all evening, and no stranger passed. He is a wonderful
        listener. He hardly moves.
    - terms: [the rain, weather, rain start, raining, rain begin]
      text: >-
        It began at 9:00. I have eleven Gaelic words for it, and ten are unprintable.
    - terms: [stopwatch, index cards, take notes, time everything, keep a record, your cards]
      text: >-
        I time everything and put it on a card. People find it restful, or at any rate they fall
        asleep.
    - terms:
        [the gun, gunshot, lamp, hear the shot, lamp go out, see who fired, see the roof,
         on the roof]
      text: >-
        The gun was at 10:45 and the lamp at 11:00. I observed both from the lodge, with the
        constable. We made out no detail, but it was most atmospheric.
    - about: lowell-policeman
      terms:
        [ask the time, time twice, slip away, slip out, leave the lodge, really at the lodge,
         write down the time, convenient alibi, how long with Baird, stay with the constable]
      until: [lowell-alibi-kind]
      text: >-
        I never left the lodge from 10:42 to 11:40. I asked the time twice because one reading is
        only an anecdote. I like to have things in writing.
    - about: lowell-perfectly-typical
      terms: ["10:02", guitar, milk, Tess's guitar, guitar on the dresser, hear the pipes, B flat]
      text: >-
        The pipes were at 10:02 exactly, by stopwatch. And the guitar has been on that dresser since
        Wednesday. There is a cheese on it.
    - after: lowell-those-tapes
      terms:
        [your letters, smell of cloves, cloves, Michaelmas, oil of cloves, letters to your mother,
         your mail smell, post your letters, bakery]
      text: >-
        Mother says that my letters have smelled of cloves since Michaelmas. I cannot account for
        it. I post them in the hall bag, quite unflavoured.
    - about: lowell-discuss
      terms: [gaps, gap in your collection, gap in your evening, informant's confidence]
      until: [reel]
      text: >-
        There is a gap, and there is a promise, and they are the same size. I have never betrayed an
        informant. I have only had six.
    - about: lowell-coughs
      terms: [coughs, Murdo coughing, afternoons off, Murdo blackmail, salmon in the hall]
      text: >-
        Eleven coughs, eleven afternoons off, and always when that salmon was mentioned. I have a
        graph.
    - about: lowell-stand-by
      terms:
        ["10:02", pipes, stopwatch wrong, sure of the time, mistake the time,
         certain about the pipes, bath was late, stand by your time]
      text: >-
        10:02, not 9:30. I was alone in the kitchen, with a stopwatch. It is the one thing in my
        career that I am sure of.
    - about: lowell-alibi-kind
      terms:
        [milking songs, why did you go to the lodge, why were you at the lodge,
         distract the constable, Murdo bribe you, bought your alibi, deal with Murdo]
      text: >-
        Murdo paid me three milking songs to keep the constable facing away from the river. Two of
        them turn out to be the same song.
    - about: lowell-surgeon
      terms:
        [read upside down, see the report, get the report, call good night, report on the table]
      text: >-
        It was lying on the hall table, and I had read it before I could stop. I keep thinking that
        I called good night.
    - about: lowell-doing-arithmetic
      terms: [five half-crowns, arithmetic, your sum, five people paid, add up]
      text: >-
        Twelve and six is five half-crowns, and one of them was mine. I checked it three times. Your
        money is very hard.
    - about: lowell-nursery
      terms: [rocking horse, Bunty in the nursery, Bunty at dawn, hear rocking, Bunty rocking]
      text: >-
        At dawn, for an hour, directly overhead. It was a good steady trot. I did not go up.
    - about: lowell-eight-engaged
      terms: [who was your informant, name the informant, your fieldwork, who were you recording]
      until: [reel]
      text: >-
        At eight I was indoors, recording somebody. I gave my word not to say whom. It is the only
        thing that I have ever been trusted with.
    - about: lowell-timetable
      terms: [timetable, single piece, oral tradition, know the whole schedule]
      text: >-
        I knew my own part and nothing else, and everybody says the same. I find it very beautiful,
        and I feel a perfect fool.
    - about: lowell-bunty-consulting
      terms: [certifiable, Bunty ask to spell, asylum, crossword, Bunty's specialist]
      text: >-
        It was last month, and she wrote it on her cuff. I supplied the spelling and the derivation.
        She left during the derivation.
    - about: murdo-educated
      terms: [which university, turn red, where did you study, boiled crab]
      until: [degree]
      text: >-
        I do not turn any colour. It is a very well-known institution, and I would rather not boast.
    - about: murdo-only-thing
      terms: [mouse, Murdo in your room, Murdo snooping, Murdo search your room]
      text: >-
        There is no mouse in my room. I would have had a card on it. Murdo was snooping.
    - about: murdo-scholarship
      terms: [Murdo's grandmother, Murdo doubts you, never heard that song]
      until: [ballad]
      text: >-
        Murdo's grandmother cannot have met every song. I would prefer to discuss almost anything
        else.
    - about: bunty-effie-visions
      terms: [shingles, Effie's visions, second sight, mother's illness, Effie psychic]
      text: >-
        Mother's shingles! I had not told a soul in the house. I was very much impressed at the
        time.
    - about: effie-creeping
      terms: [stocking soles, creeping about, sneaking on the stair, in your socks, shoes off]
      until: [lowell-typewriter]
      text: >-
        I take my shoes off to spare the stair. I have been in the tower on research, of more than
        one kind.
    - about: murdo-mishaps
      terms: [your injury, hurt yourself, scratch]
      until: [bandage]
      text: >-
        It is the merest scratch. And I do work. It is just that it does not show.
    - about: effie-baskets
      terms: [Effie reads your rubbish, wastepaper basket, Effie snooping]
      text: >-
        Miss Sinclair reads my wastebasket? She is my first regular reader.
    - about: murdo-found-reel
      terms: [meal chest, hide the reel, under the oats, who hid the tape, Murdo found the reel]
      text: >-
        Under the oats! I did not put it there. I would never store tape near a cereal.
    - about: bunty-ate-tripe
      terms: [Bunty ate the tripe, Bunty eating his supper, know about the tripe]
      text: >-
        Miss Dalgarno ate it! I had a whole card on his appetite. I shall have to refile it.
    - about: tess-thursdays-uncle
      terms: [Tess took his bath, Tess ran the bath, Tess's Thursday bath]
      text: >-
        So my 10:02 was Tess! I am vindicated. I am also blushing.
    - about: murdo-gun-heard
      terms: [Murdo fired the gun, Murdo on the roof, Murdo shooting]
      text: >-
        That was Murdo? I pointed it out to the constable as a survival of feudal rage.
    - about: murdo-netting-river
      terms: [tide, Murdo poaching, Murdo netting, high tide, know about the net]
      text: >-
        Yes, I knew about the net. I was the diversion. Of tides I know only what is in the songs,
        where they are always wrong.
    - about: post-mortem
      terms: [surgeon's report, salt water, crab, post mortem, autopsy, medical report, sea water]
      text: >-
        I have read it twice and had to put my head between my knees. It is a model of concision. I
        would have footnoted the crab.
    - about: degree
      terms: [real doctor, fake degree, fail your exam, finish your doctorate]
      text: >-
        Not a doctor, no. I have everything but the last ten minutes.
    - about: ballad
      asks: [motive]
      terms: [forge the ballad, write the Seal Bride, fake song, your motive]
      text: >-
        I wrote it, and he had the proof in his desk. So I had far more to lose than tapes. It is
        rather a good ballad.
    - about: ancestors
      terms: [your kilt, ancestor hanged, related to Fergus, stole a cheese]
      text: >-
        Hanged, for a cheese. I still wear the kilt. I feel that we have paid for it.
    - about: bandage
      terms:
        [your hand, key back, return the key, keep the key, still have the key, chisel,
         break into his desk, how cut your hand, four seconds]
      text: >-
        I cut it on the chisel, on Wednesday, at his desk, and the spare key went back to Effie. I
        did not hit him. I only timed myself not doing it.
    - about: obituary
      terms: [why write an obituary, late Sir Fergus, when write the obituary]
      text: >-
        I wrote it on Wednesday, as an exercise. It is the first thing that I ever finished ahead of
        time.
    - after: accounts
      terms: [hair oil, buy hair oil, oil his hair, hair oil for]
      text: >-
        The hair oil is a complete anomaly. It is the only purchase in the book that is not a
        grievance.
    - terms:
        [your recordings, your tapes, keep the tapes, record Sir Fergus, record him,
         why keep your reels, how many reels, sounds of the tower, confiscate]
      text: >-
        I record everything here, his noises included. Sixty reels, and he proposed to keep them. He
        did not say why. He did not even own a machine to play them on.
    - about: lowell-those-tapes
      terms: [your tapes, losing your tapes, tapes mean to you, life's work, your motive]
      text: >-
        Sixty reels, six months' work, and he meant to keep them. I would have gone home with a kilt
        and a cold.
    - terms:
        [tape recorder, work the machine, use your recorder, borrow the machine, portable,
         operate the recorder]
      text: >-
        It is a portable, with two buttons. Anybody could work it, but I do not let it out of my
        sight. I take it to the bathroom.
    - after: empty-box
      terms:
        [gunshot a recording, gun a recording, fake the sounds, play the tape, loudspeaker,
         playback, play reel last night, fake the gunshot]
      text: >-
        I played nothing to anybody. And my loudspeaker is the size of a cookie. The gun comes out
        like a cough.
    - terms: [his health, good health, was he ill, Fergus sick, his liver, his heart, Fergus dying]
      text: >-
        He took one pill a day and never had a cold. He was surviving on spite and oatmeal, and it
        looked like lasting.
    - terms:
        [lady friend, girlfriend, love life, ever marry, bachelor, Fergus in love, sweetheart,
         mistress, Fergus courting]
      until: [garvie]
      text: >-
        I found no trace of one in the oral record. I did ask him. He asked what I paid for my
        shoes.
    - terms: [kettle, own a kettle, boil water, kettle in your room]
      text: >-
        I have a small one, for my chest. I sit under a towel with it.
    - terms: [how far, distance, walk to the lodge, how long to lodge, run to the lodge]
      text: >-
        The lodge is five minutes from the door, or a little less if one is running. I happen to
        have both figures.
    - after: tess-hobby
      terms:
        [postbag, post the letters, take the letters, read letters, other people's letters,
         read the mail, access to the postbag, where is the postbag, post collected, open letters]
      text: >-
        The bag hangs open in the hall until morning. I write to Mother daily. My interest in it
        ends there.
    - about: postbag
      terms:
        [postbag, letters, steamed, cloves, read the post, who opened the letters,
         tamper with the letters, reading your mail, resealed]
      text: >-
        Somebody has been reading my mail, and never said what they thought of it. I keep carbons,
        if they missed any.
    - after: lowell-typewriter
      terms:
        [how long Thursday, Thursday arrangement, since when, how long been typing,
         arrangement start, how many Thursdays, start typing for him]
      text: >-
        Every Thursday since the nights drew in. We had got from 1899 to 1911, and I had grown very
        fond of the boy.
    - after: lowell-typewriter
      terms:
        [knew about all five, all five jobs, whole timetable, who else knew, anyone know everything,
         know the whole scheme, sworn to silence]
      text: >-
        I knew my own part and no more, and he swore me to silence. I assume that he used the same
        Bible throughout.
    - after: garvie
      terms:
        [five envelopes, in the envelopes, your envelope, envelopes contain, left with Mrs Garvie]
      text: >-
        I have no data on the envelopes. I expect that mine is a bill, with the porridge itemised.
    - after: garvie
      terms:
        [see a torch, torch at eight, torch go out, light on the landing, torch drop,
         notice his torch]
      text: >-
        I saw no torch. I was indoors, and wearing headphones.
    - after: post-mortem
      terms:
        [time of death, when did he die, dead by eight, the pill, when was he killed,
         time of the murder, pill dissolve]
      text: >-
        The surgeon gives no hour, only a pill and a crab. I have copied it all on to one card, and
        I do not like to look at it.
    - terms: [visitors, callers, anyone visit, other guests, Fergus have company]
      text: >-
        I am the only visitor on record since 1947. I believe that he regarded me as a warning.
    - terms: [quarrel, argue, row with Fergus, fight with Fergus, fall out, lose your temper]
      text: >-
        I have never quarrelled with anybody. I go to my room and draft things.
    - terms: [hold over you, blackmail you, leverage, afraid of Fergus, know your secrets]
      until: [degree, ballad]
      text: >-
        A hold? Well, he took an interest in my work. A very close, steady interest, mostly at
        breakfast.
    - after: garvie
      terms:
        [knew he would be on the landing, known he'd be on the landing, know he rowed,
         know he went out, know about his trips, expect him at eight]
      text: >-
        I had no idea that he went down there. On my cards he is upstairs all evening, in capital
        letters.
    - about: accounts
      after: lowell-typewriter
      terms: [account book, your share, Fergus pay you, Thursday payment, paid for the typing]
      text: >-
        Two and six of it was mine, for the typing. I have never before appeared in a primary
        source.
    - about: lowell-on-purpose
      until: [lowell-alibi-kind]
      terms:
        [on purpose, why the lodge, receipt, lucky chance, who sent you, arranged your alibi,
         doing a favour]
      text: >-
        I went to the lodge as a favour to somebody, and I was there from 10:42 to 11:40. The times
        are sound. It is only the luck that was forged.
    - about: lowell-only-pipes
      until: [tess-thursdays-uncle]
      terms:
        [who was in the water, who was in the bath, see who was bathing, sure Fergus was bathing,
         who ran the taps]
      text: >-
        I heard pipes at 10:02, and I saw nobody. I have amended the card to read "a bath, by a
        person or persons".
    - about: lowell-ham-withdrawn
      terms: [accuse Effie, the ham, still suspect Effie, who ordered the ham, Effie foresee]
      text: >-
        Sir Fergus ordered the ham himself, so Miss Sinclair foresaw nothing. I have moved her from
        Prophecy to Catering.
    - about: lowell-whole-reel
      until: [reel]
      terms:
        [which reel, what was on the reel, who has the reel, missing tape, where is the reel,
         who took the reel, play the reel]
      text: >-
        It is reel 41, and I do not have it. I played it to nobody. Who has it, I promised not to
        say.
    - about: lowell-typing-matters
      terms:
        [typing, typewriter, charter room, half a crown, Thursdays, typing prove, who was typing,
         alive while you typed]
      text: >-
        The typing from 10:15 to 10:35 was all mine, so it proves nothing about him. I never heard a
        sound from upstairs.
    - about: lowell-wrong-hour
      terms:
        [silent overhead, typing, typewriter, hear him upstairs, sound from above,
         dead while you typed]
      text: >-
        It was always silent overhead, on Thursdays. I took it for attention. The typing from 10:15
        to 10:35 was all mine.
    - about: lowell-both-times
      terms:
        [could both be right, Murdo wrong, two baths, times don't match, Murdo lying,
         Murdo mistaken]
      text: >-
        I can speak only for 10:02. Murdo may be perfectly right about 9:30. I was not there, and my
        stopwatch was with me.
    - about: lowell-another-way
      terms:
        [another way to know, other way, learn the timetable, how could anyone know,
         find out the scheme, from his letters]
      text: >-
        It was all in his letters, and the letters were in the hall. I walked past a primary source
        every day for six months.
    - after: reel
      asks: [witness]
      terms:
        [eight o'clock, at eight, where were you at eight, alibi for eight, who was your informant,
         your fieldwork, Effie with you]
      text: >-
        At eight I was in the kitchen, recording Miss Sinclair, and the reel will vouch for us both.
        From 10:42 I have the constable.
    - after: ballad
      terms:
        [hold over you, blackmail you, leverage, afraid of Fergus, know about the ballad, humming]
      text: >-
        Yes, he had a hold. He knew that I wrote the ballad, and he kept the draft. That was what
        the humming was.
    - after: degree
      until: [ballad]
      terms: [hold over you, blackmail you, leverage, afraid of Fergus, know about your degree]
      text: >-
        Yes. He knew that I am not a doctor, and he let me feel it. I would rather not say if that
        was all.
    - about: murdo-bath-half
      after: tess-thursdays-uncle
      terms:
        [the bath, pipes, two baths, run the bath, who ran first bath, times don't match,
         second bath, earlier bath]
      text: >-
        Murdo heard pipes at 9:30, and I heard them at 10:02. Mine turn out to have been Tess. About
        his I have no data.
    - about: effie-creeping
      after: lowell-typewriter
      terms:
        [stocking soles, creeping about, sneaking on the stair, in your socks, ink on your cuffs]
      text: >-
        I was on that stair in my socks to do his typing. One cannot be a secret typewriter in
        boots.
    - after: lowell-perfectly-typical
      terms:
        [who else was in the kitchen, anyone in the kitchen, alone in the kitchen,
         witness to the pipes, anyone else hear pipes, company for your milk]
      text: >-
        Nobody else was in the kitchen at 10:02. There was only myself and the milk.
    - terms:
        [see the landing, landing from the house, overlook the landing, view of the landing,
         landing visible, from your window, look out on landing]
      text: >-
        I never saw it from any window of mine. It is tucked under the tower, and last night it was
        perfectly dark.
    - after: empty-box
      until: [reel]
      terms:
        [last have reel, last have the reel, last see the reel, when did it go missing,
         reel disappear, lose the reel, when was reel taken]
      text: >-
        I had it yesterday evening. I know to the minute when I ceased to have it, and that is the
        part that I promised not to tell.
    - after: lowell-typewriter
      terms:
        [tell anyone about the typing, tell anybody about the typing, knew about the typing,
         knew you typed, knew you did the typing, who else knew you, typing a secret,
         mention the typing, anyone know you typed]
      text: >-
        I told nobody about the typing, not even Mother. It is the longest that I have ever gone
        without publishing.
    - after: lowell-doing-arithmetic
      terms:
        [knew the whole timetable, worked out, you knew all along, when did the sum,
         figure out five, guess about the others]
      text: >-
        I did that sum only today, after seeing the book. Last night I knew about one half-crown,
        and I thought it was a compliment.
    - after: post-mortem
      terms:
        [killer run a bath, why run a bath, anyone run a bath, why the first bath,
         purpose of the bath, bath after he died, point of the bath, fake the bath, run that bath]
      text: >-
        I cannot explain the 9:30 bath. I have it only at second hand, and I never theorise ahead of
        my cards.
    - after: postbag
      terms:
        [you steamed, steam the letters, steamed the letters, open the letters, use your kettle,
         read Tess's note, read his letters, tamper with the post]
      text: >-
        I steamed nothing but my chest. And I would hardly flavour my own letters to Mother. She has
        been very sharp about it.
    - after: lowell-policeman
      until: [lowell-alibi-kind, lowell-on-purpose]
      terms:
        [why did you go to the gate lodge, why go to the lodge, why the lodge,
         why were you at the lodge, doing at the lodge, visit the constable, lodge in the rain,
         reason for visiting Baird, talk about with Baird, seek out the constable]
      text: >-
        The constable had never had the ballad explained to him, and it seemed a good night for it.
        If there was another reason, it is not only mine to give.
    - after: garvie
      until: [missing-ring, ring]
      terms:
        [ring found, ring on the body, where is the ring, find a ring, seen the ring, take the ring,
         happened to the ring, missing ring, who has the ring, steal the ring]
      text: >-
        I know of the ring only from Mrs Garvie. I have not got it, and I have never seen it. It is
        an oral tradition.
    - after: lowell-typewriter
      until: [garvie]
      terms:
        [where do you think he was, where he really was, really was on Thursdays,
         really doing on Thursdays, why did he really, why did he want you,
         why do you think he wanted, real reason, why fake, what excuse, reason he gave,
         why not type himself, suspect he went out, upstairs]
      text: >-
        He said that the memoirs needed adjectives, and he gave no other reason. I pictured him
        resting. They did need them.
rounds:
  # Round 1
  - statements:
      - id: lowell-policeman
        gist: I happen to have a policeman
        text: >-
          From 10:42 until 11:40 I was at the gate lodge with Constable Baird. By a lucky chance I
          asked him the time, twice, and had him write it down. We heard the gun together, and we
          watched Sir Fergus's lamp go out together. I feel almost embarrassed.
        facts: [lamp-seen]
        claims:
          - {who: lowell, place: lodge, at: "22:42", until: "23:40"}
        confrontations:
          - with: [lowell-alibi-kind, murdo-netting-river]
            id: lowell-on-purpose
            reaction: >-
              It was not a lucky chance. I was asked to go, and to keep the constable facing one
              way. The times are sound. It was put to me so gently that I was halfway down the drive
              before I noticed that I had agreed.
      - id: lowell-perfectly-typical
        gist: It was a perfectly typical evening
        text: >-
          I keep a record. At 10:02 I was in the kitchen, warming my milk, and I heard the pipes
          start up for his bath. Footnote: they knock in B flat. I checked it on Tess's guitar,
          which has been on the dresser since Wednesday. I remember thinking that here was a man
          who would live forever.
        facts: [pipes-at-ten]
        claims:
          - {who: lowell, place: kitchen, at: "22:02"}
        confrontations:
          - with:
              [murdo-bath-half, tess-thursdays-uncle, tess-somebody-beaten, post-mortem, garvie,
               postbag, tess-keep-thinking, routine, bunty-kindness, bunty-tess-story, tess-who-saw,
               lowell-timetable]
            id: lowell-only-pipes
            reaction: >-
              I wrote "typical", and "his bath". That was interpretation, and I am ashamed. I stand
              by the minute, and the B flat, but I had no evidence as to who was responsible. I
              shall issue an erratum.
      - id: lowell-effie-catering
        gist: Effie was catering for this on Monday
        text: >-
          There is a nineteen-pound ham in the larder, stuck all over with cloves, in a house
          where we share an egg. She has been telling the tradesmen that she foresaw a funeral. As
          a folklorist I am thrilled. As a fellow suspect I would like to know how.
        leads: [ham]
        confrontations:
          - with: [ham, garvie]
            id: lowell-ham-withdrawn
            reaction: >-
              Sir Fergus ordered the ham himself? Then Miss Sinclair foresaw nothing, and I withdraw
              the inference. I had never had a clue before, and it went to my head. I shall
              apologise to her in writing.
            withdraws: [lowell-effie-catering]
        why: >-
          It was not a lie, it was a hypothesis. They look very alike, from the inside.
    secret:
      id: degree
      topic: the doctorate
      text: >-
        I am not, in the narrow sense, a doctor. I fainted at my oral examination and never went
        back. Mother had already ordered the stationery. Sir Fergus found out in May, and called
        me Doctor more often afterward than anyone ever has.
      keywords: [doctorate, phd, diploma, thesis, dissertation, university, qualification,
        credentials, harvard]
      loose: [doctor, degree, title, academic, professor, exam]

  # Round 2
  - statements:
      - id: lowell-those-tapes
        gist: Those tapes are my entire life
        text: >-
          Sixty reels, and he proposed to keep them like a deposit on a bottle. I would be going
          home with nothing. Mother already thinks I have gone peculiar. She says that every
          letter I have sent since Michaelmas smells of cloves, and am I working in a bakery?
        facts: [lowell-motive, letters-smell]
      - id: lowell-discuss
        gist: I cannot discuss everything I record
        text: >-
          An informant's confidence is sacred. If there should be any little gaps in my
          collection, or in my evening, I ask you to regard them as scholarly. One might as well
          ask Effie why her tea caddy rustles, and why she takes it to bed with her.
        leads: [caddy]
        confrontations:
          - with: [empty-box, murdo-only-thing, reel, murdo-found-reel]
            id: lowell-whole-reel
            reaction: >-
              The gap is not so little. It is one whole reel, and I should have said so. I had the
              machine on last night, and I gave my word not to say for whom. It has ruined my
              numbering.
      - id: lowell-coughs
        gist: Murdo has been paid to keep quiet before
        text: >-
          There is a fifty-four-pound salmon in a glass case in the hall, Sir Fergus's record
          catch. Whenever it was mentioned, Murdo coughed, and Sir Fergus gave him the afternoon
          off. I have logged eleven coughs. What happens when a cough stops working?
        leads: [salmon]
        confrontations:
          - with: [salmon]
            id: lowell-not-his-catch
            reaction: >-
              Then it is not Sir Fergus's record catch, and I have been quoting a glass case. The
              coughs stand. I had filed that fish under Heroic Legend, which turns out to be
              correct.
    secret:
      id: ballad
      topic: the famous ballad
      text: >-
        I wrote it. All nineteen verses of the oldest song in Scotland, on the train from Glasgow.
        It has been on the BBC. Sir Fergus found my rough draft, corrected it and locked it in his
        desk, and I have belonged to him ever since.
      keywords: [ballad, seal bride, forgery, hoax, lyrics, verses, composed, oldest song]
      loose: [fake, wrote, discovery, famous, tune]
      clue: draft

  # Round 3
  - statements:
      - id: lowell-typewriter
        gist: I was the typewriter
        text: >-
          On Thursdays only. He said that his memoirs needed adjectives, and that nobody must
          know. So at 10:15 I go to the charter room, under his study, and type for twenty
          minutes. Half a crown. It cannot matter, since he fired his gun afterward.
        facts: [typing-sham]
        claims:
          - {who: lowell, place: charter-room, at: "22:15", until: "22:35"}
        confrontations:
          - with: [murdo-gun-heard, postbag, tess-who-saw, lowell-timetable]
            id: lowell-typing-matters
            reaction: >-
              Then the gun proves nothing, and my twenty minutes do matter. I have been
              manufacturing evidence, at half a crown a session. And I was giving him such a happy
              childhood.
          - with: [post-mortem, garvie, lowell-surgeon]
            id: lowell-wrong-hour
            reaction: >-
              Oh. Then my typing does matter, gun or no gun, and I have cited a source without
              checking it. I sat under that man's floor, resenting him, and giving him adjectives
              that he had no use for. Might I have a glass of water?
      - id: lowell-stand-by
        gist: "I stand by 10:02"
        text: >-
          It has been pointed out that bath time is 9:30. I only collect data. Nobody else was in
          the kitchen, and I heard what I heard. Nor have I any idea what picture Effie keeps in
          that locket, though I saw her kiss it.
        leads: [locket]
        claims:
          - {who: lowell, place: kitchen, at: "22:02"}
        confrontations:
          - with: [murdo-bath-half]
            id: lowell-both-times
            reaction: >-
              I never said that Murdo was wrong! I was not in the room for his. I said that I was
              right, which is a separate claim. What exactly is being implied about my stopwatch?
      - id: lowell-alibi-kind
        gist: My alibi was a kind of purchase
        text: >-
          Murdo offered me three milking songs to keep the constable looking away from the river
          for an hour. I ran all the way, and had the times written down so that I could prove I
          had earned them. I see now that it gives a calculating impression.
        facts: [lodge-explained]
    secret:
      id: ancestors
      topic: Scottish ancestors
      text: >-
        I paid a man in Edinburgh forty guineas to find me a Dalgarno, and he found one. My
        ancestor was hanged by Sir Fergus's in 1721, for stealing a cheese. The kilt was already
        made. I have been to look at the tree.
      keywords: [ancestor, ancestry, genealogy, family tree, kilt, tartan, lineage, descendant,
        forebears]
      loose: [clan, roots, related, cousin, heritage]

  # Round 4
  - star: true
    statements:
      - id: lowell-surgeon
        gist: The surgeon's report has come
        text: >-
          The Inspector left it on the hall table, and I read upside down; it is most of my
          training. I wish I had not. I was in that tower for twenty minutes, putting sunsets into
          his childhood, and I called good night up the stairs.
        clue: post-mortem
        claims:
          - {who: lowell, place: charter-room, at: "22:15", until: "22:35",
             told: twenty minutes from 10.15}
      - id: lowell-doing-arithmetic
        gist: I have been doing the arithmetic
        text: >-
          The account book says twelve and six every Thursday. That, if I understand your
          currency, is five half-crowns. I took mine because I was frightened of him, and
          frightened people think of terrible things. Murdo, what hold did he have on you? Was it
          the war?
        leads: [war]
      - id: lowell-nursery
        gist: Bunty was in the nursery at dawn
        text: >-
          I heard the rocking horse going, over my head, for an hour. I do not offer it as
          evidence. I have simply never heard anyone rock so briskly, and I wonder what a person
          goes up there to think about.
        leads: [nursery]
    secret:
      id: bandage
      topic: the bandaged hand
      text: >-
        On Wednesday, during his bath, I borrowed Effie's spare key and went at his desk with a
        chisel, to recover a paper of mine. He came back for the soap. I stood there bleeding,
        with the chisel raised, for what my stopwatch would call four seconds. He told me to mind
        the carpet. I still think about those four seconds.
      keywords: [bandage, chisel, cut hand, sticking plaster, break in, burgle]
      loose: [hand, cut, desk, injury, wound, hurt, thumb]

  # Round 5
  - statements:
      - id: lowell-eight-engaged
        gist: At eight I was engaged in fieldwork
        text: >-
          Indoors, with an informant whom I promised never to name. I am aware of how that sounds
          from a man with a tape recorder, a motive and an empty box. I can only say that if I had
          planned this there would be a bibliography.
        claims:
          - {who: lowell, place: kitchen, at: "20:00"}
      - id: lowell-timetable
        gist: Not one of us knew the whole timetable
        text: >-
          Each of us had a single piece, and believed in the other four. He never breathed a word
          of the rest to me. It is a perfect oral tradition: five informants, all sincere, all
          wrong. To know all five, you would think, one would have to be Mrs Garvie.
        facts: [each-knew-one]
        confrontations:
          - with: [postbag]
            id: lowell-another-way
            reaction: >-
              Oh, my. Then "one would have to be Mrs Garvie" is withdrawn. The one piece each still
              stands. I have published a conclusion without reading the literature. My examiners
              made the same remark.
            withdraws: [lowell-timetable]
        why: >-
          I generalised from five informants, and forgot the written record. It is the besetting sin
          of my field.
      - id: lowell-bunty-consulting
        gist: Bunty has been consulting a specialist
        text: >-
          She asked me last month how to spell "certifiable", and whether an asylum takes a
          capital. I assumed it was for the crossword. I have since reflected that this household
          does not take a newspaper with a crossword.
        leads: [asylum]
    secret:
      id: obituary
      topic: the obituary
      text: >-
        I wrote it on Wednesday night, to see how it would feel. It felt wonderful for two
        paragraphs. Then I got to how he taught me to eat porridge standing up, and I could not go
        on. The first draft says "suddenly, at home". I wish that it did not.
      keywords: [obituary, obit, eulogy, death notice, epitaph, wastepaper, tribute, late sir]
      loose: [basket, draft, sheet, wrote, buried, bin]
revelation:
  guilty: false
  text: |-
    **You are innocent.** You have the machine, the motive and an alibi that looks bought because it was. But from 7:50 until 8:25 you were in the kitchen, recording Effie over reel 41, and at 9:30 you were on the telephone, being told by your mother to wear wool.

    You were right about 10:02, too. The pipes knocked twice last night. For the first time in your career you have made a genuine discovery, and it would be a pity not to work out what it means.
