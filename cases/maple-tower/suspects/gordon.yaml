# yaml-language-server: $schema=../../schema/suspect.json
id: gordon
name: Gordon Pratt
short: Gordon
role: The chairman
emoji: "🔨"
colour: "#3f6fb5"
portrait: >-
  A retired tax inspector, 67, who lives with a cat and the building's rule book. He has read it to
  the cat.
character: |-
  You have chaired the Maple Tower Residents' Committee for nineteen years, and nobody else has ever wanted to. Without rules, people put glass in the paper bin.

  Walter was your oldest friend on the committee, though he never once spoke to the right item. Yolanda wants your job. Teo is a young person. Sasha calls you "Gordy". Anita does all the work, and you keep meaning to propose a vote of thanks.

  You take the dignity of your office very seriously. That is why nobody must learn how you chair the meetings.

  **To play him:** treat the murder as a badly run meeting. Call things out of order.
deflections:
  - That question is out of order.
  - I shall take that under Any Other Business, for which there is no time.
  - Please submit it in writing, fourteen days in advance.
  - The chair declines to comment. Next item.
retorts:
  - Those two items are entirely consistent. Motion denied.
  - I see no conflict, and I was a tax inspector.
  - That is not a point of order. It is barely a point.
answers:
  denial: I did not. It would be a breach of Rule 4, Nuisance to Neighbours.
  victim: >-
    My oldest friend. They all loved him, and he did nothing but hold the lift. I have given this
    building nineteen years, and people take the stairs to avoid me.
  motive: >-
    I gain nothing but a vacancy. Whatever Walter knew to my discredit, it was never properly
    tabled.
  suspicion: >-
    The chair is neutral. It was Teo.
  others:
    anita: Invaluable. I keep meaning to propose a vote of thanks. Her commas are excessive.
    teo: A young person. I have a file.
    sasha: She calls me "Gordy". She has blocked the lobby with cardboard on sixty-one occasions.
    yolanda: She wants my job. She addresses me as though I were a latrine that had been badly dug.
  topics:
    - terms:
        [award, weapon, Good Neighbour, hit, touch the award, pick up the award, touch the weapon,
         trophy, murder weapon, who gave the award, award made of]
      text: >-
        I have not touched it tonight. I presented that award myself. It is solid glass, and my
        fingerprints will be on it for that reason, and no other.
    - terms:
        [alarm, beep, battery, smoke, smoke detector, fire alarm, change the battery,
         complain about the noise]
      text: I have sent him nine notices. One heard it at every meeting. He said, "What beep?"
    - terms: [key, ninth floor, door, have a key, your key, access, who has keys]
      text: >-
        Every member holds a key to the ninth floor, under Rule 8. I have not used mine since
        Monday.
    - terms: [mute, microphone, sound, mic, were you muted, when did you mute, mute yourself]
      until: [gordon-bath]
      text: >-
        The chairman mutes himself when he sees fit. I shall account for it under the proper item.
    - terms: [laptop, camera, webcam, Walter's video, camera broken, see Walter on screen]
      text: His camera has never worked. I have always taken it as a black square of assent.
    - terms: [meeting, agenda, committee, items, discuss, meeting about, topics, how did it go]
      text: >-
        Bins, Pigeons, Lift, Roof, and Walter's item. We finished on time. Apart from the death, it
        was one of our better ones.
    - terms:
        [third item, during the lift, item 3, Yolanda's speech, Yolanda's report, lift report,
         listen to Yolanda]
      text: >-
        Yolanda's report on the Lift took eleven minutes. I did not follow it closely. Nobody could
        have.
    - asks: [noticed]
      terms:
        [hear Walter during, Walter speak during, last hear Walter, Walter stop talking,
         Walter fall silent, when did Walter speak, anything unusual]
      text: >-
        I heard Walter on the first two items, and not during the Lift or afterwards. I assumed that
        he was at last paying attention.
    - asks: [last-seen]
      terms: [visit, last see Walter, last speak to Walter, last talk, face to face]
      text: >-
        In person, on Monday, on a matter of business. I did not stay for tea. I may have shut the
        door firmly.
    - terms:
        [job, for a living, chairman, how long, tax, your role, occupation, retired, tax inspector]
      text: Nineteen years in the chair. Before that I inspected taxes, and was less disliked.
    - terms: [pigeons, birds, like pigeons, hate pigeons, spikes, pigeon problem]
      text: I have no policy on pigeons. They do not pay fees, and are outside my powers.
    - terms: [background, photo, screen, behind you, backdrop, virtual background]
      until: [gordon-study-crack, gordon-backgrounds]
      text: What appears behind the chairman is a matter for the chairman.
    - about: anita-home
      terms:
        [wet hair, hair, clean shirt, wash, shower, change your shirt, change clothes, damp,
         blood on your shirt, other shirt]
      until: [gordon-bath]
      text: >-
        My hair is wet because I washed it, and the other shirt was no longer fit to be seen.
        Nothing worse than water. There is no rule against it. I would know.
    - about: minutes
      terms:
        [minutes, no beeps, beeping stop, sang, singing, beeping, water sounds, who sang, singer,
         minutes accurate, alarm stop, beeps stop]
      until: [yolanda-song, gordon-bath-crack]
      text: >-
        I do not accept "Somebody sang", and I shall not speculate on who. Nor do I answer for the
        beeps. The machine counts those.
    - after: flat
      terms:
        [card, envelope, item 5, notice about you, noticed, take the envelope,
         envelope from his desk, where is the envelope, missing envelope, Walter's note,
         have the envelope, something about each]
      until: [envelope]
      text: >-
        I did not take the envelope. What he had noticed about me, he did not table. It might have
        been any one of several things.
    - about: yolanda-gordon
      asks: [motive]
      terms: [have on you, accounts, Walter confront you, hiding money, Walter discover]
      until: [water, gordon-fees-crack]
      text: >-
        Walter had found a small irregularity, and he was going to be nice about it. You cannot
        imagine how that feels.
    - about: yolanda-gordon
      after: water
      asks: [motive]
      terms: [have on you, accounts, Walter confront you, hiding money, Walter discover]
      text: >-
        Walter had found my hot water in the accounts, and he was going to be nice about it. You
        cannot imagine how that feels.
    - after: anita-mother
      terms: [mother, wheelchair, Anita's mum, seen her mother, old lady, Mrs Rao]
      until: [anita-mother-crack]
      text: >-
        Anita's mother is in good standing. I see her on the screen each month. She never
        interrupts.
    - about: teo-perfume
      terms:
        [two cups, two chairs, girlfriend, second cup, Walter's guest, other cup, your cup,
         tea with Walter]
      text: >-
        Two cups? No guest was ever entered in the book. It was not I. I have other arrangements on
        meeting nights.
    - about: yolanda-stairs
      terms: [stairs, chute, rubbish, footsteps, use the chute, garbage, staircase, your feet]
      text: I did not use the stairs at 8:47. I was not in a condition to be seen on them.
    - about: log
      terms:
        [report, log, no sound, sound received, call report, Walter not listed, Walter missing from,
         Walter's name, company's report]
      text: >-
        Walter is not on the list. But I have recorded him as voting. This could invalidate the
        carpet.
    - terms:
        [in Walter's flat, go to his flat, inside 9C, upstairs, go up there, go up to Walter,
         go to 9C, visit him tonight, Walter's apartment, enter his flat, at Walter's tonight]
      text: >-
        I did not set foot in 9C during the meeting. I shall be glad to sign a statement. I prepared
        one before I came down.
    - about: yolanda-song
      terms:
        [singing, sang, song, splashes, I Will Survive, why sing, which song, were you the singer]
      text: >-
        I sang "I Will Survive". I was under the impression that it was a private moment. It is a
        song about resilience.
    - about: sasha-green
      terms: [green, square, lights up, steamed, foggy, misty, green border]
      text: >-
        My square steams up because of the bath. I think of it as soft focus. I do not study the
        other members' squares.
    - about: envelope
      asks: [motive]
      terms:
        [envelope, item 5, recount, surprise, motive, afraid of a recount, stop the recount,
         Walter's plan, lose the chairmanship]
      text: >-
        A recount. To stop me worrying! It would have finished me. I had not seen that paper, and I
        should like that recorded twice.
    - terms:
        [found the body, touch the body, who found, how did he die, cause of death,
         discovered the body, how was he killed, when was he found]
      text: >-
        The caretaker found him, at 8:50, struck from behind. I viewed the matter from the doorway.
    - terms:
        [seem, mood, behaviour, Walter worried, Walter nervous, acting strangely, Walter excited]
      text: >-
        He was excitable. He had put down an item of his own, for the first time in nineteen years.
    - asks: [witness]
      terms: [witness, vouch, anyone with you, back you up]
      text: I was alone, apart from the cat, who is not a member and cannot give evidence.
    - asks: [evening]
      terms: [before the meeting, after the meeting, earlier this evening, meeting ended]
      text: >-
        Beforehand I read the rules aloud, as usual. Afterwards I dressed for the lobby, and viewed
        9C from the doorway.
    - asks: [hiding]
      terms: [hiding, secret, not telling us, holding back]
      until: [gordon-bath]
      text: >-
        Certain matters are reserved to the chair. They are not hidden. They are merely not
        available.
    - terms:
        [ring anyone, telephone, call anyone, phone anyone, phone call, make any calls, text anyone,
         call someone]
      text: I telephoned nobody. Calls after eight are discouraged, under Rule 22.
    - terms:
        [caretaker, outsider, visitors, street door, intruder, stranger, janitor,
         someone from outside]
      text: >-
        No visitor came through the street door. The caretaker found him, and came to me, quite
        properly, before he had finished being sick.
    - terms:
        [roof report, gutters, item 4, fourth item, roof item, about the roof, read Anita's report]
      text: >-
        Item 4 concerned gutters. I had not read the report, but I had received it, which is the
        main thing.
    - terms:
        [did not answer, didn't answer, check on him, check on Walter, went quiet, no reply,
         postpone, didn't respond, weren't you worried]
      text: >-
        I called Walter's item, and he did not answer. I moved it to next month at once. I may have
        been a little quick. I was not sorry to.
    - terms: [cat, pet, cat's name, Quorum, animals]
      text: The cat is called Quorum. We cannot begin without him.
    - terms: [rule book, rules, regulations, how many rules, who wrote the rules, bylaws]
      text: >-
        There are forty-four rules. I wrote forty of them. None foresaw this, and I shall be
        proposing a forty-fifth.
    - about: gordon-study
      terms:
        [study, bookshelves, slip out, slip away, sneak out, sneak off, really in your study,
         leave your study, at home, stay home, leave your flat, books]
      until: [gordon-backgrounds, water]
      text: >-
        I was in my study from 8:00 to 8:45. You saw the books. I have not read them all, but I have
        had them counted.
    - about: gordon-study
      after: gordon-backgrounds
      terms:
        [study, bookshelves, slip out, slip away, sneak out, sneak off, really in your study,
         leave your study, at home, stay home, leave your flat, books]
      text: >-
        The books are not mine, as I have said. As for the study, if you hold anything against that
        entry, kindly put it to me formally.
    - about: gordon-scene
      terms:
        [inspect, remove Walter, Yolanda's threat, one way or another, go inside afterwards,
         touch anything]
      text: >-
        I looked from the doorway, and touched nothing. As for Yolanda, "one way or another" were
        her exact words. I had them typed.
    - about: election
      terms:
        [true result, real result, reveal the result, going to reveal, really won, Yolanda know,
         expose you, rigged, lose the election, fake result, Walter lie for you]
      text: >-
        I lost by one vote, and Walter announced it backwards, out of pity. I told nobody. Whether
        he meant to reveal it, he never said. When he put down an item, I feared so.
    - about: gordon-backgrounds
      terms:
        [false background, Rule 31, Library, fake backgrounds, virtual backgrounds,
         check the settings, whose background]
      text: >-
        The settings show false backgrounds, including mine. They do not show what is behind them,
        for which I thank the company.
    - about: gordon-sasha
      terms: [comment, Sasha's furniture, ruin Sasha, Sasha's motive, Sasha's videos]
      text: >-
        Walter told me himself. He asked where her furniture was, she deleted it, and he meant to
        ask again. He thought that it had fallen off.
    - about: water
      terms: [hot water, bill, embezzle, pay it back, Committee Premises, so many baths]
      text: >-
        The building pays for my hot water, yes. Four baths a day. Walter made no threats about it,
        which was worse. I shall repay it in instalments, and finish at a hundred and six.
    - about: gordon-bath
      terms:
        [bath, collar, slip out, slip away, sneak out, sneak off, really in the bath,
         get out of the bath, leave the bath, bathtub, tub, naked, laptop in the bath]
      text: >-
        I was in the bath from 8:00 to 8:45, dressed from the collar up. The laptop sits on a tray.
        It is entirely dignified, from the front.
    - about: gordon-teo
      terms:
        [mute other people, mute others, muted Teo, who can mute, host controls, mute anyone else,
         mute Anita]
      text: >-
        I muted Teo for the whole of the Pigeons, and nobody else: certainly not Walter. The
        chairman can mute anybody. It is the only part of the job that I enjoy.
    - about: gordon-picture
      terms: [picture, archive, picture show, screenshot, snapshot, same bananas, photo of the lift]
      text: >-
        The picture shows five squares as the Lift began. The backgrounds are the same every month,
        down to the bananas. It cannot show where anybody really was, except for the pigeon.
    - about: gordon-fees
      terms: [fees, pension, who is behind, finances, who pays, know about their money]
      text: >-
        Teo and Sasha are behind, and the other two are not. I know where everybody's money comes
        from. It is a hobby.
    - about: gordon-log
      terms: [nine pages, who requested the report, survey, get the report]
      text: >-
        I asked the company for it myself. Eight pages are a survey. I have given them two stars.
    - about: gordon-order
      terms:
        [distinctly, could it have been recorded, a recording of Walter, really Walter, imitation,
         sure it was Walter, fake voice, impersonate, recognise his voice]
      text: >-
        I heard Walter on the Bins and on the Pigeons, with the alarm behind him. It was his own
        voice. Nobody else says "necks" like that.
    - about: yolanda-rounds
      terms: [blood pressure, your health, hypertension, Yolanda examine you]
      text: My blood pressure is high because Yolanda is taking it.
    - about: yolanda-envelope
      terms: [bubble bath, your rubbish, your trash, envelope under your, dump the envelope]
      text: >-
        The bubble bath is mine. The envelope was not. Anybody's rubbish may land on anybody's. That
        is the nature of a chute.
    - after: teo-laptop
      terms:
        [fountain, microphone dead, broken microphone, dead mic, broken laptop, Teo sold,
         Teo's scam]
      text: >-
        A dead microphone? But I heard the man. I have been ruling him out of order since January.
    - after: teo-door
      terms: [outside the door, Teo in the corridor, Teo in the hallway, know Teo was there]
      text: >-
        Sitting in a corridor is a breach of Rule 9. Doing so beside a murder is, I think, a second
        offence.
    - about: sasha-basement
      terms: [basement, Sasha's alibi, cellar, see Sasha packing, storage]
      text: >-
        I was not in the basement, and cannot say whether Sasha was. It is for storage, and not for
        commerce.
    - after: yolanda-roof
      terms: [Colonel, injured pigeon, Yolanda's pigeon, Yolanda on the roof, pet pigeon]
      text: Yolanda, nursing a pigeon! I have sat through seventy-two motions on spikes.
    - about: piano
      terms:
        [thank Walter, thank him, playing the piano, her birthday, Margaret, whose piano,
         wife's piano, Walter play]
      text: >-
        It was my wife's piano, and I never thanked Walter for playing it. I should have had to
        admit that I listened. It may stay where it is.
    - about: duck
      terms: [rubber duck, Vice-Chairman, squeak, duck decide]
      text: The duck has no vote, except in a tie. I should like him left out of the newspapers.
    - after: gordon-fees
      terms: [owe, debt, how much, arrears, unpaid, behind on fees, paid up, money problems]
      until: [gordon-fees-crack]
      text: >-
        Teo owes three months. Sasha has had eleven reminders. Yolanda and Anita are paid up. The
        chairman's own position is under review.
    - after: gordon-fees-crack
      terms: [owe, debt, how much, arrears, unpaid, behind on fees, paid up, money problems]
      text: >-
        Teo owes three months. Sasha has had eleven reminders. Yolanda and Anita are paid up. The
        chairman owes more than any of them.
    - after: gordon-backgrounds
      terms:
        [really, real location, in front of them, where were you really, really during the meeting,
         actually were, which room, true location, if not your study, where instead,
         were you at home]
      until: [gordon-bath, water]
      text: >-
        I was on my own premises. As to which room, I have declined to say, and the motion was
        carried.
    - after: gordon-bath
      terms:
        [really, real location, bath, in front of them, true location, which room, where instead,
         bathroom]
      text: In the bath, from 8:00 to 8:45. I had hoped to say so only once.
    - about: sasha-real
      terms: [be brave, Sasha's real flat, Sasha filming]
      text: Sasha may film what she likes. I do not regard bravery as part of the chairman's duties.
    - terms: [recorded, recording, replay, playback, watch it back, video of the meeting, taped]
      text: >-
        The meeting was not recorded. I had that struck out, for reasons of the chairman's privacy.
        There are only the minutes.
    - terms:
        [what floor, which floor, where do you live, live with, live alone, your flat number,
         your apartment, your address, which flat]
      text: >-
        I live in this building, with the cat, at a suitable distance from the ninth floor. My
        address is on every notice.
    - terms:
        [Walter's family, Walter have family, relatives, next of kin, heir, inherit,
         Walter's children, Walter's wife, Walter's will, emergency contact]
      text: Walter entered no next of kin on his form. Under "In an emergency" he wrote "Oh dear".
    - terms:
        [deaf, hearing, hearing aid, hard of hearing, Walter's ears, could Walter hear,
         couldn't he hear]
      text: >-
        Walter could hear voices well enough, when it suited him. High notes, such as alarms, were
        beyond him.
    - terms:
        [leave your screen, leave the meeting, missing from the screen, step away, off camera,
         see everyone, see everybody, everyone on screen, everybody on screen, see the others,
         watching the others, see everybody during, everybody during the lift,
         everyone during the lift, anyone leave, anyone disappear, drop off the call,
         anyone missing, their camera off, turn off their camera, stay on camera,
         everyone on camera, cameras on]
      text: >-
        I did not leave the meeting. All five squares were occupied before the Lift and after it. I
        count them. During it, my attention was not on the members.
    - terms:
        [Walter say, last words, what did he say, Walter talk about, final words, nice necks,
         last thing he said]
      text: >-
        He asked whether we could hear him. Later he observed that pigeons have nice necks. Neither
        was a motion.
    - terms: [water sounds, splashing, running water, tap, water noise, plumbing]
      after: minutes
      until: [gordon-bath, gordon-study-crack, water]
      text: >-
        "Water sounds" is a very loose expression. It is an old building. There are pipes.
    - after: log
      terms:
        [whose microphone, voice come, how did we hear, voice came through, came through,
         Walter sent no sound, explain his voice, whose line, whose mic]
      text: >-
        I cannot say how Walter's voice reached us. I heard it, and the company says that he sent
        none. I have asked for a second report.
    - after: gordon-teo
      terms:
        [mute Walter, muted Walter, silence Walter, cut Walter off, Walter on mute,
         Walter still on mute, was Walter muted]
      text: >-
        I did not mute Walter, tonight or ever, though I was often tempted. What he did with his own
        button, I cannot say.
    - after: gordon-picture
      terms:
        [always the same, same background, backgrounds change, earlier pictures, previous months,
         older screenshots]
      text: >-
        Everybody's background is the same every month. I have a complete set. It is not a lively
        collection.
    - after: envelope
      terms:
        [most to lose, worst surprise, read item 5, know about item 5, before tonight,
         know his plan, know about the recount, know in advance, strongest motive]
      text: >-
        I had not seen Item 5 before tonight. As to who had most to lose, I should like to think
        that it was the chairman.
    - about: yolanda-teo
      terms: [Teo's key, Yolanda bitter, Yolanda blames you, spare key]
      text: >-
        The student's key is not on my register. As for Yolanda's remarks about me, she practises
        them daily.
    - terms:
        [how old are you, your age, about yourself, who are you, your name, introduce yourself,
         what age]
      text: Gordon Pratt, sixty-seven, chairman. There is a fuller account in the annual report.
    - terms: [in love, lover, girlfriend, affair, romance, dating, seeing anyone, romantic, partner]
      text: I have no romantic interests to declare.
    - terms: [fingerprints, gloves, prints, DNA, forensics]
      text: >-
        My fingerprints are in 9C because I inspect it. I should expect them on most surfaces. I am
        thorough.
    - terms: [steal, stole, take anything, anything missing, thief, theft, rob, remove anything]
      text: >-
        I removed nothing from 9C, and that includes envelopes. I have in the past confiscated a
        doormat.
    - terms:
        [pay him, pay Walter, bribe, blackmail, hush money, extort, Walter demand money,
         pay him off]
      text: >-
        I never paid Walter a cent, and he never asked for one. It would have been so much simpler
        if he had.
    - about: flat
      terms:
        [door forced, forced, scene, struggle, break in, forced entry, crime scene,
         describe the room, what was Walter wearing]
      text: >-
        The door was shut, and not forced. Walter was at his laptop, in a tie, with that card by his
        hand. Otherwise the flat complied.
    - after: log
      terms:
        [sound received, what does it mean, five names, explain the report, only five, six people]
      text: >-
        "Sound received" lists those whose microphones sent anything. There are five names, and
        there were six of us. I have queried the arithmetic.
    - after: gordon-teo
      terms: [why did you mute, sarcastic, silence Teo, Teo's breathing, what did Teo do]
      text: I muted Teo because he was breathing in a sarcastic manner. It was on the out-breath.
    - after: yolanda-gordon
      terms: [Monday, confront you, show you the accounts, boiled ham, ask about the bill]
      text: >-
        On Monday Walter showed me the accounts, and asked if I would like a sit down. I have never
        been so frightened of a biscuit.
    - about: gordon-study-crack
      until: [gordon-bath]
      terms:
        [study, bookshelves, books, where were you really, which room, background,
         lie about the study, true location, where instead, if not your study]
      text: >-
        I was not in my study. I was elsewhere on the premises. The books are a photograph, and I
        have read none of them.
    - about: gordon-scene-crack
      terms:
        [wink, drafting error, lose his memory, perfectly in order, Walter threaten you,
         hold it over you, election fair, lie about the election]
      text: >-
        The election was not in order, and Walter knew it. He never threatened me. He winked. I
        should have preferred a solicitor's letter.
    - about: gordon-bath-crack
      terms:
        [missed the button, not on mute, private moment, had on you, mic on, forgot to mute,
         wrong button, unmuted]
      text: >-
        I missed the button, so my microphone was on for the whole of the Lift. My finger was soapy.
        I was in the bath throughout, and in good voice.
    - about: gordon-fees-crack
      terms:
        [debtor, end of the month, sneak, doormat, deadline, how much you owe, fine Walter,
         ultimatum]
      text: >-
        I owe the building for a great deal of hot water, and Walter gave me until the end of the
        month. The doormat fine was two dollars. He paid it with a smile.
    - about: gordon-order-crack
      terms:
        [distinctly, correcting the record, hear Walter, sure it was Walter, whose square,
         still say you heard]
      text: >-
        I did hear Walter, on the Bins and the Pigeons. By what route he reached us, the chair
        cannot say.
    - after: gordon-backgrounds
      terms:
        [background, photo, study, bookshelves, fake background, backdrop, behind you,
         which library]
      text: >-
        My background is a photograph of the Library of Congress. I have always felt that it brings
        out my authority.
    - about: anita-home
      after: gordon-bath
      terms: [wet hair, hair, clean shirt, wash, shower, change your shirt, change clothes, damp]
      text: >-
        My hair was wet because I had been in the bath. So was the shirt, from the third button
        down.
    - after: gordon-bath
      terms: [mute, microphone, mic, when did you mute, mute for the bins, mute during the lift]
      text: >-
        I was on mute for the Bins, while the tap ran, and I muted Teo for the Pigeons. For the Lift
        I aimed at my own button. The others must account for themselves.
    - after: gordon-bath
      terms: [water sounds, splashing, running water, water noise, who was splashing]
      text: The water sounds were the chairman. I move that they be recorded as applause.
    - after: gordon-bath
      asks: [hiding]
      terms: [hiding anything else, other secrets, not telling us, holding back]
      text: You have had the bath. What remains is minor, and must be asked for by name.
    - about: minutes
      after: yolanda-song
      terms:
        [minutes, no beeps, beeping stop, beeping, who sang, singer, minutes accurate, alarm stop]
      text: >-
        "Somebody" was the chairman, and the minutes are otherwise correct. I do not answer for the
        beeps. The machine counts those.
    - terms:
        [time did the lift, lift item start, lift start, lift begin, when was the lift,
         time of death, when did he die, how long the lift]
      text: >-
        The Lift opened at about 8:25, and lasted eleven minutes. It was allotted four.
    - terms:
        [award kept, normally kept, where was the award, award stand, trophy kept,
         where was the weapon, bring the weapon, reach the award]
      text: >-
        The award stood on his desk, within anybody's reach. He kept his bus tickets under it.
    - terms:
        [why did the caretaker, caretaker go up, sent the caretaker, caretaker check,
         who called the caretaker, caretaker doing there]
      text: >-
        I did not ask the caretaker what took him up there. He was in no state to take questions.
    - terms:
        [cups on the desk, how many cups, how many chairs, see two cups, mugs, teacups,
         cups tonight, crockery]
      text: >-
        I did not make a full inventory. I was kept at the door, and listed what I could.
    - terms:
        [beeping while, beeps while, hear the beeping, while you were singing, alarm while you sang,
         beeps during the lift, alarm during the lift, no beeps while]
      after: yolanda-song
      text: >-
        I was not attending to the alarm while I sang. One gives oneself to the song.
    - terms:
        [mother move, ever move, mother in the picture, mother so still, same pose, mother real,
         mother a photo]
      after: gordon-picture
      text: >-
        Anita's mother has never moved, in any picture. One would not expect it. It is a
        background.
    - terms:
        [helped Walter, helped him, help with the computer, log him in, tech support,
         set up his laptop, teach Walter, get him online, who helped]
      after: yolanda-walter
      text: >-
        Walter declared that he managed the computer unaided, and it was so minuted. He had no help
        from the chair.
    - terms:
        [before the meeting, already inside, inside already, been in the flat before,
         visitors' book, before Teo arrived, arrive early, with Walter earlier, who was in 9C]
      after: teo-door
      text: >-
        I keep no watch on 9C. There is a visitors' book, and I am the only person who has ever
        signed it.
    - terms:
        [your microphone, through your, alarm coming through, your mic, on your line,
         share a microphone, beeping from your, Walter come through, through your microphone]
      after: teo-laptop
      text: >-
        I cannot account for the sound, and I accept no responsibility for it. I was in the bath.
    - terms:
        [only for the lift, muted only, who was muted, who was on mute, muted during the murder,
         muted during the lift, which three, mute list, who was unmuted, who was not muted,
         unmuted for the bins, whose microphone was on]
      after: log
      text: >-
        On mute: Sasha and I for the Bins; Teo for the Pigeons; Anita, Sasha and Teo for the Lift;
        Teo and Yolanda for the Roof. I do not draw conclusions. I circulate them.
    - terms:
        [report arrive, company replied, company answered, heard back, video company,
         written to the company, full report, waiting for the report, call log, ask the company,
         when will it come]
      after: gordon-teo
      until: [log]
      text: >-
        The video company has not yet sent its report, and has named no date. I have asked who was
        on mute, and when. I marked it Urgent, and then Very.
    - terms:
        [sets up the meetings, books the meetings, organises the meetings,
         organises the video calls, sends the link, who sends, who organises, arranges the calls,
         host, schedule, invitation, meeting link]
      text: >-
        Anita books the meetings, and sends everybody the link. I declare them open, which is the
        skilled part.
    - terms:
        [how much is the pension, mother's pension, size of the pension, big pension, pension worth,
         how much pension, pension amount, Anita's income, Anita afford, who gets the pension]
      after: gordon-fees
      text: >-
        I shall not read out the size of the pension. It is Anita's mother's, it keeps the
        household, and the fees come out of it on time.
    - after: anita-mother-crack
      terms:
        [Anita's mother, wheelchair, Anita's mum, seen her mother, old lady, Mrs Rao,
         not living here, mother was away]
      text: >-
        I had no idea that Anita's mother was away. I saw her on the screen each month, and counted
        her as resident. No form was submitted.
rounds:
  # Round 1
  - statements:
      - id: gordon-study
        gist: I was in my study, in the chair
        text: >-
          You all saw my bookshelves. I opened the meeting at 8:00 and closed it at 8:45. Walter did
          not ask permission to leave, so as far as I was concerned, he was present.
        claims:
          - {who: gordon, place: study, at: "20:00", until: "20:45", untrue: lie}
        confrontations:
          - id: gordon-study-crack
            with: [anita-home, minutes, gordon-backgrounds, water, yolanda-song]
            reaction: >-
              That is not what one expects of a man in a dry study. I amend the record: I was not
              there at any point, and the books are a photograph. I was surprised how easily the
              members believed it.
            withdraws: [gordon-study]
            claims:
              - {who: gordon, place: study, at: "20:00", until: "20:45", absent: true}
        why: >-
          Because what I was really doing during that meeting is a resigning matter. I would do a
          great deal to avoid resigning.
      - id: gordon-scene
        gist: I have inspected the flat
        text: >-
          The caretaker let me look from the door. I made a list. I would add that Yolanda swore
          last month to "remove Walter from this committee, one way or another". It was about the
          election, which was perfectly in order.
        clue: flat
        confrontations:
          - id: gordon-scene-crack
            with: [election, envelope]
            reaction: >-
              "Perfectly in order" was a drafting error. Walter knew it, and he could have mentioned
              it at any time. He used to wink at me when I called a vote. I have lain awake, wishing
              that he would lose his memory.
    secret:
      id: election
      topic: The Election
      text: >-
        I lost it. Two votes to three. But Walter was counting, and he saw my face, and he announced
        it the other way round. I have been an illegal chairman for eleven months. Nothing that we
        have decided about the bins is valid.
      keywords:
        [election, vote, votes, voting, ballot, elected, chairmanship, rigged, recount, re-elected]
      loose: [win, count]

  # Round 2
  - statements:
      - id: gordon-backgrounds
        gist: False backgrounds are a breach of Rule 31
        text: >-
          I have checked the settings, as chairman, and the practice is widespread. My own
          bookshelves belong to the Library of Congress. I decline to say what was in front of them.
      - id: gordon-sasha
        gist: Walter could have ruined Sasha
        text: >-
          He took in all her parcels, and he had learned how to leave comments on her videos. Last
          week he wrote, "Lovely, dear, but where is all this furniture when I visit?" She deleted
          it in four seconds. He told me that he would try again.
        leads: [parcels]
    secret:
      id: water
      topic: The Hot Water
      text: >-
        Since my wife died I have taken four baths a day. It is the only room that never had her
        things in it. I put the bill under "Committee Premises", because I do all my committee work
        there. It is technically correct.
      keywords:
        [hot water, water bill, bill, boiler, accounts, expenses, heating, utility bill, embezzle,
        water charges]
      loose: [hot, baths]

  # Round 3
  - star: true
    statements:
      - id: gordon-bath
        gist: I chair the meetings from my bath
        text: >-
          In a collar and tie. I was on mute for the Bins, while the tap ran. I also pressed mute
          for the Lift, so that I could enjoy a private moment. I am confident that nobody heard it.
        withdraws: [gordon-study]
        claims:
          - {who: gordon, place: bath, at: "20:00", until: "20:45"}
        facts: [gordon-muted-bins, gordon-bath]
        confrontations:
          - id: gordon-bath-crack
            with: [yolanda-song, minutes, log]
            reaction: >-
              Not on mute? Then I stand corrected. Kindly do not repeat what you heard. Walter would
              have been nice about it. He was nice about everything that he had on me. You cannot
              know what that does to a man.
      - id: gordon-teo
        gist: I muted Teo myself, for the Pigeons
        text: >-
          I have that power. He was breathing in a sarcastic manner. I have written to the video
          company for a full report. Meanwhile, I should like to know why Yolanda has been buying
          forty kilos of bird seed.
        leads: [colonel]
        facts: [teo-muted-pigeons]

  # Round 4
  - statements:
      - id: gordon-picture
        gist: I have a picture of the Lift
        text: >-
          I take one as each item begins, for the archive. There is a pigeon standing on Yolanda's
          head, so I accept the roof. The rest is as always: Teo's pizza box, Sasha's candle,
          Anita's mother and her bananas. No, Sasha, I will not discuss the piano.
        facts: [pigeon-seen]
        claims:
          - {who: yolanda, place: roof, at: "20:25", told: during the Lift}
      - id: gordon-fees
        gist: I must correct the record on fees
        text: >-
          It has been suggested that everybody here is in debt. That is untrue. Teo and Sasha are in
          debt. Yolanda pays in coins, and Anita, who has had no salary for six years, pays promptly
          out of her mother's pension.
        facts: [lives-on-pension]
        confrontations:
          - id: gordon-fees-crack
            with: [yolanda-gordon, water]
            reaction: >-
              You have me there. If one counts hot water, the largest debtor in the building is the
              chairman. Walter gave me until the end of the month. I called him a sneak, and I had
              him fined for his doormat.
    secret:
      id: piano
      topic: The Piano
      text: >-
        It was Margaret's. It went down there in breach of Rule 12, and I have sent myself two
        warnings. Walter used to go and play it, very badly, on her birthday. He thought that I did
        not know. The sound comes up the pipes.
      keywords: [piano, wife, music, widower, instrument, Margaret, pianist, keyboard, late wife]
      loose: [tune]

  # Round 5
  - statements:
      - id: gordon-log
        gist: The company has sent a report
        text: >-
          It is addressed to the chairman. It is nine pages long, and eight of them ask how I would
          rate my experience. I do not understand the ninth. There must be an error.
        clue: log
        confrontations:
          - id: gordon-log-crack
            with: [teo-laptop]
            reaction: >-
              A fountain would account for it. Then there is no error, and I withdraw the word. I
              still do not understand page nine. I had already drafted the complaint, and it was one
              of my best.
      - id: gordon-order
        gist: For the record, I heard him distinctly
        text: >-
          Walter spoke on the Bins and on the Pigeons. We all heard him, and we all heard that
          wretched alarm, as we do every month.
        facts: [walter-spoke]
        confrontations:
          - id: gordon-order-crack
            with: [log, teo-laptop]
            reaction: >-
              His own machine sent no sound? Then I concede that I cannot say whose square it came
              from. I assumed. But I heard Walter, and I heard that alarm, and that stays in the
              record.
    secret:
      id: duck
      topic: The Duck
      text: >-
        His name is Vice-Chairman. When the vote is tied, I consult him. He has decided eleven
        matters so far, including the new carpet, and I have had fewer complaints about his
        decisions than about mine.
      keywords: [duck, rubber duck, squeak, squeaked, bath toy, toy, duckling, ducky, quack]
      loose: [rubber, squeaky]
revelation:
  guilty: false
  text: |-
    **You are innocent.** You were in the bath, in a collar and tie, and during the Lift the whole committee heard you sing.

    It was very quiet while you sang, wasn't it? You had never known a meeting so peaceful. Something was missing.
