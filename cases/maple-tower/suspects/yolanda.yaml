# yaml-language-server: $schema=../../schema/suspect.json
id: yolanda
name: Yolanda Reyes
short: Yolanda
role: The pigeon fighter
emoji: "🪖"
colour: "#7a8b3a"
portrait: >-
  A retired army nurse, 70, who lives alone and likes it. She has been at war with the pigeons for
  six years.
character: |-
  You served in three wars and found them better organised than this building. You have demanded spikes, nets and a hawk. Your whole reputation rests on hating pigeons, so it is unfortunate about the Colonel.

  Walter was a good man with no discipline. You checked his blood pressure every Monday whether he liked it or not, as you do for all the old people who will let you in. Gordon is unfit to command. Teo needs a haircut. Sasha needs a meal. Anita is a good soldier, and looks exhausted.

  **To play her:** bark. Give reports, not opinions.
deflections:
  - That is classified.
  - Name, rank and flat number. That is all you get.
  - Next question. Stand up straight.
  - I am not authorised to discuss it. By me.
retorts:
  - Those reports agree. Dismissed.
  - You have fired, and hit nothing. Reload.
  - I have seen better aim from a man with both eyes bandaged.
answers:
  denial: Negative. I have spent forty years putting people back together. I do not make extra work.
  victim: >-
    A good man, and no discipline. Six years I took his blood pressure, and he told people that it
    was because I was lonely. It was accurate. He had no business reporting it.
  motive: >-
    He noticed things. I do not care to be noticed. But I had no appointment with him until Monday,
    and you may check that.
  suspicion: The student. No haircut, no timetable, no alibi that I would accept.
  others:
    gordon: Unfit to command. I would not put him in charge of a bucket.
    anita: A good clerk. Uses forty words where "Move" would do.
    teo: Needs a haircut and a war.
    sasha: Needs a meal. Films herself crying. I have offered her a handkerchief, and a stew.
  topics:
    - terms: [award, weapon, Good Neighbour, hit, trophy, murder weapon, wound, how many blows]
      text: >-
        Solid glass. One blow, above the ear, would do it. He would not even have looked round. That
        is a professional opinion.
    - terms:
        [alarm, beep, battery, smoke, smoke detector, fire alarm, change the battery,
         how long beeping]
      text: >-
        Since June. I offered to see to it, and he would not hear of it. One stops noticing.
    - terms: [key, ninth floor, door, have a key, your key, access, who has keys]
      text: >-
        Every member has a key to the ninth floor. Five members, five keys. Mine is round my neck. I
        did not enter 9C tonight.
    - terms: [mute, microphone, sound, mic, were you muted, use the mute button]
      until: [yolanda-roof]
      text: I do not go on mute when I am reporting. At other times, as operations require.
    - terms: [laptop, camera, webcam, Walter's video, camera broken, see Walter on screen]
      text: No picture, ever. Sound only. Like a field radio, but with more about his knees.
    - terms:
        [meeting, agenda, committee, items, discuss, meeting about, topics, how long the meeting]
      text: Bins, Pigeons, Lift, Roof. Forty-five minutes. I could have done it in six.
    - terms:
        [third item, during the lift, item 3, lift report, was your report recorded, pre-recorded,
         report live, your speech, presentation, talk the whole time, did you pause]
      text: >-
        I gave the report on the Lift, live. Eleven minutes, no pauses, no questions. I do not
        encourage questions.
    - asks: [noticed]
      terms: [hear Walter, anything unusual, Walter stop talking, notice anything]
      text: Walter spoke on the Bins and the Pigeons. After that, silence. I took it for agreement.
    - asks: [last-seen]
      terms: [visit, last see Walter, last speak to Walter, in person, Monday]
      text: >-
        Monday, for his blood pressure. A hundred and twenty over eighty. He said that he had a
        surprise coming.
    - terms: [job, for a living, nurse, army, how long, military, occupation, served, career]
      text: Army nurse. Three wars. All better run than this building.
    - terms: [pigeons, birds, spikes, hate pigeons, war on pigeons, hawk, like pigeons]
      until: [yolanda-roof]
      text: Vermin. I have demanded spikes, nets and a hawk. My position is on record.
    - terms: [background, photo, screen, behind you, backdrop, virtual background, medals real]
      until: [yolanda-post-crack, yolanda-roof]
      text: >-
        Those are my own medals. If they looked rather still, medals do. Has anybody given you tea,
        Detective?
    - about: sasha-feather
      terms: [feather, pink cheeks, in your hair, grey feather, explain the feather]
      until: [yolanda-roof, yolanda-post-crack]
      text: Feathers occur. It is a city. Eyes front.
    - about: sasha-feather
      after: yolanda-post-crack
      until: [yolanda-roof]
      terms: [feather, pink cheeks, in your hair, grey feather, explain the feather]
      text: >-
        The feather and the pink cheeks did not come from my living room. Agreed. Where they did
        come from is classified.
    - about: gordon-scene
      terms:
        [threat, threaten, remove, one way or another, off the committee, want Walter off,
         rid of Walter, want him gone, grudge, hate Walter, angry with Walter, swore]
      text: >-
        I did say "remove". I meant by a vote. He counted that election, and he declared for Gordon.
        I put it too strongly.
    - about: minutes
      terms:
        [minutes, no beeps, beeping stop, beeping, alarm stop, minutes accurate,
         beeps during your report, without stopping, no beeps while you spoke]
      text: >-
        "Without stopping" is correct. For the beeps, rely on the minutes. I was speaking, not
        listening.
    - about: flat
      terms:
        [card, envelope, item 5, notice about you, door forced, missing envelope, Walter's note,
         where is the envelope, forced entry]
      until: [envelope]
      text: Door not forced. So he knew the enemy. Find the envelope. I have not got it.
    - after: anita-mother
      terms:
        [mother, wheelchair, Anita's mum, seen her mother, old lady, Mrs Rao,
         mother's blood pressure]
      text: >-
        Anita's mother is on my list of patients. I shall report on my rounds in due course.
    - about: teo-perfume
      terms:
        [two cups, two chairs, girlfriend, second cup, Walter's guest, other cup, your cup,
         tea with Walter]
      text: Two cups means two people. Not me. I drink standing up.
    - about: log
      terms:
        [report, log, no sound, sound received, call report, Walter not listed, Walter missing from,
         Walter's name, company's report]
      text: >-
        Muted for the Roof only. Correct. But Walter is not on the roll, and I heard him. Somebody
        has miscounted.
    - terms:
        [in Walter's flat, go to his flat, inside 9C, go up there, go up to Walter, go to 9C,
         visit him tonight, Walter's apartment, enter his flat, at Walter's tonight]
      text: >-
        I did not enter 9C. I had no business there until Monday.
    - about: teo-yolanda
      terms:
        [upstairs, going up, medical bag, see Teo, going with the bag, where were you going,
         up the stairs, going up the stairs, just before eight, carry in your bag, which patient,
         first aid kit, Teo saw you, what's in the bag]
      until: [yolanda-roof]
      text: >-
        I went up to a patient, with bandages and splints in my bag. Name and floor are classified,
        but I did not stop at the ninth. I did not see the boy behind me.
    - about: teo-yolanda
      after: yolanda-roof
      terms:
        [upstairs, going up, medical bag, see Teo, going with the bag, where were you going,
         up the stairs, going up the stairs, just before eight, carry in your bag, which patient,
         first aid kit, Teo saw you, what's in the bag]
      text: >-
        I went up to the Colonel, on the roof, with bandages and splints in my bag. I did not stop
        at the ninth. I did not see the boy behind me.
    - about: sasha-green
      terms: [green, square, lights up, nostril, green mean, green border, glow, highlighted]
      text: Green means transmitting. And that is a perfectly good nostril.
    - about: envelope
      asks: [motive]
      terms:
        [envelope, item 5, newspaper, surprise, motive, article, press, Walter's plan, publicity]
      text: >-
        Me, in the newspaper, with birds. It would have been a little awkward. I dare say that I
        could have talked him out of it. He meant it kindly.
    - terms:
        [found the body, touch the body, who found, how did he die, cause of death,
         discovered the body, how was he killed, examine the body]
      text: >-
        Found by the caretaker, 8:50. Blow to the head. I offered to examine him, and was told to
        wait in the lobby.
    - terms:
        [seem, mood, behaviour, Walter worried, Walter nervous, acting strangely, Walter excited]
      text: Morale high. Too high. I have seen men like that just before they stand up in a trench.
    - asks: [witness]
      terms: [witness, vouch, anyone with you, back you up]
      text: No member was with me. You had my voice and my diagram. That will have to do.
    - asks: [evening]
      terms: [before the meeting, after the meeting, earlier this evening, meeting ended]
      text: >-
        Before: rations, and a rehearsal of my report. After: summoned to this lobby. I was first
        down.
    - asks: [hiding]
      terms: [hiding, secret, not telling us, holding back]
      text: Nothing of consequence. One tidies a report before handing it in. Everybody does.
    - terms:
        [ring anyone, telephone, call anyone, phone anyone, phone call, make any calls, text anyone,
         call someone]
      text: No calls. When I want somebody, I shout up the stairs.
    - terms:
        [caretaker, outsider, visitors, street door, intruder, stranger, janitor,
         someone from outside]
      text: >-
        No visitors through the street door. So the enemy is inside the walls. The caretaker found
        him, and needed sweet tea.
    - terms:
        [roof report, gutters, item 4, fourth item, roof item, roof repairs, read Anita's report]
      until: [yolanda-roof]
      text: >-
        Item 4, gutters. I did not read the report. I oppose any work on that roof. My reasons are
        my own.
    - terms:
        [did not answer, didn't answer, check on him, check on Walter, went quiet, no reply,
         stopped talking, didn't respond, weren't you worried]
      text: >-
        He did not answer, and I did not check. I supposed that he had dropped off. One does, at
        that age.
    - terms:
        [election, cheated, miscounted, rigged, run for chairman, lose to Gordon, who counted,
         vote fair]
      until: [election]
      text: >-
        I stood against Gordon, and lost by one. Walter did the counting. I have never believed it.
    - about: yolanda-post
      terms:
        [living room, medals, slip out, slip away, sneak out, sneak off, really at home,
         leave your post, stay home, leave your flat, lounge, at your post, were you outside,
         outside during the meeting, outdoors]
      text: >-
        I was in my living room, sixth floor, 8:00 to 8:45. The medals were in plain view. I do not
        move during a meeting. I barely blink.
    - about: yolanda-teo
      terms: [plants, Teo's key, spare key, who has Walter's key, Teo get the key]
      text: >-
        The boy has had the key to 9C since August. I saw it handed over. I saw the plants
        afterwards. I have seen kinder things done by artillery.
    - about: yolanda-gordon
      terms: [hot water, Gordon's bill, accounts, Gordon hiding money, Gordon's motive]
      text: >-
        Walter found it in the accounts. The building pays for Gordon's hot water. Enough for a
        submarine. He raised it on Monday.
    - about: yolanda-walter
      terms:
        [blackmail, helped Walter, computer, tin opener, extort, tech support, teach Walter,
         demand money]
      text: >-
        Walter never asked anybody for a cent. As for the computer, he said that he had no help. I
        did not believe it. It was not from me.
    - about: yolanda-song
      terms: [singing, song, duck, who sang, I Will Survive, sure it was Gordon, Gordon's alibi]
      text: >-
        Gordon sang through my entire report. Two verses, with splashes. I would know that voice in
        a gas attack.
    - about: yolanda-roof
      terms:
        [roof, slip out, slip away, sneak out, sneak off, really on the roof, leave the roof,
         rooftop, how long up there, stay on the roof, chimney]
      text: >-
        I was on the roof, 8:00 to 8:45, with the prisoner, and did not leave it. I gave my report
        from behind a chimney.
    - after: yolanda-roof
      terms: [mute, muted, ever on mute, mic off, when did you mute, why did you mute, cooing]
      text: >-
        I went on mute once, for the Roof. The prisoner was cooing. Otherwise I was audible
        throughout.
    - after: yolanda-roof
      terms:
        [feather, medical bag, patient, in your hair, whose feather, what's in the bag, bandages]
      text: >-
        The feather is the Colonel's. So was the bag: splints and bandages. He moults when he is
        shouted at.
    - about: colonel
      terms:
        [bird seed, feed the pigeons, how many pigeons, why propose spikes, vote down the spikes,
         who will vote, spikes pass, spikes now]
      text: >-
        Two hundred pigeons, and I feed them all. Without Walter, the spikes will pass. I shall have
        to vote against myself.
    - about: yolanda-rounds
      terms: [blood pressure, March, check-ups, your rounds, examine Anita's mother, too sleepy]
      text: >-
        I take everybody's, if they open the door. Walter's was excellent. Anita's mother I have not
        had since March. Sasha I shall catch.
    - about: yolanda-stairs
      terms:
        [stairs, footsteps, feet, chute, throw down, went down the chute, what did you hear,
         how many people, see who it was, stairwell]
      text: >-
        At 8:47: ninth-floor door, feet going down, rubbish chute. One person. I did not see who, or
        what they threw. I was a floor above, and heard only shoes.
    - about: yolanda-envelope
      terms:
        [envelope open, opened, where did you find, search the bins, find the envelope, sealed,
         already read]
      text: >-
        It was in the rubbish, at the bottom of the chute, under Gordon's bubble bath. I cannot say
        who read it before me. I read it twice.
    - about: yolanda-verdict
      terms: [suspect Teo, accuse Teo, evidence against Teo, blame Teo]
      text: >-
        The boy had the door, the key and the silence. That is my assessment. I did not see him do
        it, and I would like to be wrong.
    - about: gordon-picture
      terms: [on your head, screenshot, Gordon's picture, Gordon's photo]
      text: >-
        There is a pigeon on my head in that picture. He was seeking high ground. Destroy the
        negative.
    - about: gordon-fees
      terms: [coins, your fees, small change, pay in cash]
      text: I pay in coins so that Gordon has to count them.
    - after: teo-laptop
      terms:
        [fountain, microphone dead, broken microphone, dead mic, broken laptop, Teo sold,
         Teo's scam, hear Walter]
      text: >-
        He sold dead equipment to a pensioner. How it behaved afterwards, I cannot report. In the
        army he would be peeling potatoes.
    - after: teo-door
      terms: [outside the door, Teo in the corridor, Teo in the hallway, Teo's alibi]
      until: [yolanda-verdict-crack]
      text: At the door, all meeting, with a key. In the army we called that a sentry, or a suspect.
    - after: sasha-nobody
      terms:
        [diagram, cable, share your screen, screen share, slides, presentation, cover the screen]
      text: >-
        I shared my screen for the whole report. It was a very good diagram. I drew the cable
        myself.
    - after: yolanda-roof
      terms: [wing, Colonel, break his wing, injured pigeon, hurt bird, prisoner, how is the pigeon]
      text: >-
        The Colonel broke his wing on a window. I set it. He is recovering on the roof, and has
        given no information.
    - after: gordon-teo
      terms: [purchases, bird seed, forty kilos, bird food, why buy seed]
      until: [colonel, yolanda-roof-crack]
      text: The chairman should count his own purchases. Mine are military supplies.
    - after: yolanda-stairs
      terms:
        [footsteps, "8:47", who was on the stairs, so who was, who else was on the stairs,
         whose feet, Teo took the lift, if not Teo, recognise the footsteps, identify,
         who used the chute, see the person]
      text: >-
        I heard the ninth-floor door at 8:47, then feet, then the chute. I did not see whose feet. I
        cannot identify a shoe by ear.
    - terms: [recorded, recording, replay, playback, watch it back, video of the meeting, taped]
      text: No recording. Only the minutes. I can repeat my report from memory, if required.
    - terms:
        [Walter's family, Walter have family, relatives, next of kin, heir, inherit,
         Walter's children, Walter's wife, Walter's will, Walter married]
      text: No family that I ever saw. He had us. Poor devil.
    - terms:
        [deaf, hearing, hearing aid, hard of hearing, Walter's ears, could Walter hear,
         couldn't he hear]
      text: Deaf to high notes only. He could hear me. Everybody can hear me.
    - terms:
        [leave your screen, leave the meeting, missing from the screen, step away, off camera,
         see everyone, see everybody, everyone on screen, everybody on screen, see the others,
         watching the others, anyone leave, anyone disappear, drop off the call, anyone missing,
         their camera off, turn off their camera, stay on camera, everyone on camera, cameras on]
      text: >-
        I did not leave the meeting. During the Lift I was watching my diagram, and not the troops.
    - terms:
        [Walter say, last words, what did he say, Walter talk about, final words, nice necks,
         last thing he said]
      text: He said that pigeons have nice necks. Defeatist talk.
    - terms:
        [wrong with the lift, lift broken, cable, report about, elevator, lift safe, use the lift,
         why take the stairs]
      text: >-
        The lift cable is worn. I have said so for three years. I take the stairs, and I shall
        outlive you all.
    - terms:
        [health, healthy, good health, ill, sick, heart, Walter dying, natural causes,
         medical condition, Walter unwell]
      text: >-
        Walter's health was excellent. Left alone, he had ten more years in him. Most of them on
        this committee.
    - after: anita-mute
      terms:
        [scream, hear Anita, anyone scream, hear a scream, hear anyone scream, screaming, cry out,
         shout, yell, shriek, call for help]
      text: I heard no scream. She says that she was on mute. I heard only myself, and the chairman.
    - after: envelope
      terms:
        [read item 5, know about item 5, before tonight, most to lose, know his plan,
         know about the newspaper, know in advance, strongest motive]
      text: >-
        I first read it at the bins. It would have sunk all five of us. One shell, five ships, and
        he thought that it was a party.
    - terms:
        [how old are you, your age, about yourself, who are you, your name, introduce yourself,
         which floor, where do you live]
      text: Reyes, Yolanda. Seventy. Army nurse, retired. Sixth floor. Fit for duty.
    - terms: [in love, lover, boyfriend, affair, romance, married, dating, single, husband, partner]
      text: No attachments. There was a major, once. I took out his appendix, and the mystery went.
    - terms: [fingerprints, gloves, prints, DNA, forensics]
      text: Take them. I have scrubbed these hands for forty years. You may find some left.
    - terms: [steal, stole, take anything, anything missing, thief, theft, rob]
      text: I took nothing from 9C. Except his blood pressure.
    - terms: [cheeks, pink cheeks, cold, flushed, red face, been outside, rosy]
      after: sasha-feather
      until: [yolanda-roof, yolanda-post-crack]
      text: My cheeks are pink because I am healthy. The rest of you should try it.
    - after: yolanda-roof
      terms:
        [nurse a pigeon, hate pigeons, hate them, why help, rescue, save the pigeon,
         care for a pigeon, soft on pigeons]
      text: >-
        One does not leave the wounded, even the enemy's. He looked at me. It was a breach of
        discipline on both sides.
    - after: yolanda-stairs
      terms: [didn't you look, look who, over the rail, look down, follow them, chase, go and see]
      text: I did not look. I had a pigeon in my coat, and no wish to be seen myself.
    - after: yolanda-verdict
      terms:
        [still think, still think Teo, think Teo did it, Teo did it, the boy, suspect Teo,
         sure about Teo, evidence against Teo, blame Teo]
      until: [yolanda-verdict-crack]
      text: >-
        The boy had the door, the key and the silence. That is all that I have. I would not send a
        man over a wall on it.
    - about: yolanda-post-crack
      until: [yolanda-roof]
      terms:
        [medals, living room, background, where were you really, errand, lie about being home,
         true location, where instead, leave your flat, were you outside,
         outside during the meeting, outdoors, where did you go, go by the stairs, on the roof]
      text: >-
        I was out of my flat for the whole meeting, on an errand. Where, and whether it was
        outdoors, is classified. The medals are a photograph.
    - about: yolanda-roof-crack
      terms:
        [more than one, other pigeons, roof, how many pigeons, more birds, only one pigeon, flock]
      text: >-
        There is more than one pigeon, yes. But I was on that roof from 8:00 to 8:45, and only the
        Colonel is a patient. The rest are visitors.
    - about: yolanda-stairs-crack
      terms:
        [guess, the boy, whose feet, chute, why blame Teo, assume it was Teo,
         sure about the footsteps, who else then]
      text: >-
        I heard the door, the feet and the chute, at 8:47. That part stands. The name was a guess,
        and I have no other to offer.
    - about: yolanda-verdict-crack
      asks: [suspicion]
      terms:
        [still think, Teo did it, the boy, haircut, withdraw the charge, changed your mind,
         Teo innocent, suspect now, apologise to Teo]
      text: >-
        I no longer say that it was Teo. I have no other name. I was wrong, and he is getting a
        haircut out of it.
    - after: yolanda-roof
      terms: [pigeons, birds, spikes, hate pigeons, war on pigeons, like pigeons]
      text: Officially, vermin. Unofficially, I am nursing one. My position is under review.
    - after: yolanda-roof
      terms:
        [background, photo, medals, cheeks, pink cheeks, cold, fake background, backdrop, flushed,
         behind you]
      text: The medals are a photograph. I was on the roof, which also accounts for the cheeks.
    - after: yolanda-roof
      terms:
        [roof report, gutters, item 4, fourth item, roof item, roof repairs, read Anita's report]
      text: >-
        Item 4, gutters. I did not read the report. Workmen on that roof would disturb the Colonel.
    - after: yolanda-roof
      asks: [noticed]
      terms:
        [anyone on the ninth floor, way to the roof, pass anyone, meet anyone, on your way up,
         see anyone upstairs]
      text: >-
        I saw nobody on the way up, on the ninth floor or any other. I went straight to the roof, by
        the stairs. On the call I heard no scream, and no blow.
    - after: yolanda-stairs
      asks: [noticed]
      terms: [see anyone, on your way down, notice anything, anything unusual]
      text: >-
        I saw nobody, going up or coming down. At 8:47 I heard the ninth-floor door, feet, and the
        chute.
    - about: flat
      after: envelope
      terms: [card, door forced, forced entry, break in, killer get in, Walter's note]
      text: >-
        The door was not forced, so Walter knew his visitor. The envelope from that card has been
        recovered.
    - about: election
      terms:
        [election, recount, cheated, miscounted, rigged, real winner, rightful chairman,
         Gordon lost, you actually won]
      text: >-
        So I won, three to two. I always doubted Walter's counting. Well. It is only a committee. I
        shall want the little hammer by Friday.
    - terms:
        [time did the lift, lift item start, lift start, lift begin, when was the lift,
         time of death, start your report, when did he die]
      text: >-
        I opened fire on the Lift at about 8:25. Eleven minutes. No ground was given.
    - terms:
        [interrupt, interrupted, anyone else speak, cut in, ask questions, talk over you,
         anyone comment]
      text: >-
        Nobody addressed me during my report. There was noise. I advanced through it.
    - terms:
        [come back from the trip, mother come back, mother return, mother is dead, mother dead,
         mother alive, seen her since, happened to her mother, last see her mother, mother missing,
         mother still abroad]
      after: yolanda-rounds
      text: >-
        I have not set eyes on Anita's mother since that trip in March. I do not pronounce on a
        patient whom I have not examined.
    - terms:
        [man or a woman, how far down, which floor did they, heavy or light, heels, male or female,
         what shoes, footsteps sound like, where did they stop]
      after: yolanda-stairs
      text: >-
        Man or woman, I cannot say, nor how far down they went. One pair of feet. That stairwell
        echoes like a bucket.
    - terms:
        [dumped the envelope, you dumped, throw the envelope, you threw, planted the envelope,
         get rid of envelope, hide the envelope, you use the chute, take the envelope]
      after: yolanda-envelope
      text: >-
        Negative. I did not put that envelope down the chute. If I had disposed of it, you would
        not have found it.
    - terms:
        [whose microphone, your microphone, through your, coming through, your mic, on your line,
         whose mic, share a microphone, microphone carried Walter, through your microphone]
      after: teo-laptop
      text: >-
        Nothing to report. I was on the roof. And I was a nurse, not a signaller.
    - terms:
        [touch the award, pick up the award, touch the weapon, hold the award, handle the trophy,
         touch the trophy]
      text: >-
        Negative. I did not touch the award. I have never been given one to touch.
    - terms:
        [door open, leave your door, left your door, lights off, lock your door, unlocked,
         flat empty, door ajar, why the hurry]
      after: teo-yolanda
      text: >-
        I left my door open because I was in a hurry. Nobody in this building would dare to go in.
    - terms:
        [Walter know about the Colonel, Walter know, Walter knew, Walter find out, who knows about,
         know you feed, tell Walter, Walter suspect, Walter discover, Walter vote against spikes]
      after: yolanda-roof
      until: [envelope]
      text: >-
        I never told Walter about any pigeon. But he noticed things, and he voted against the spikes
        with a very kind face.
    - terms:
        [Walter know about the Colonel, Walter know, Walter knew, Walter find out, know you feed,
         tell Walter, Walter suspect, Walter discover, how did he know]
      after: envelope
      text: >-
        Walter knew about the birds. It is in his envelope. I never told him, and he never said a
        word.
    - terms:
        [who was singing, who sang, singing, singer, water sounds, hear the song, hear someone sing,
         splashing, were you singing]
      after: minutes
      until: [yolanda-song]
      text: >-
        There was singing during my report. It was not mine. I shall name the offender when I am
        ready.
    - after: teo-yolanda
      until: [yolanda-roof]
      asks: [noticed]
      terms:
        [see anyone on the stairs, anyone else on the stairs, meet anyone, pass anyone,
         on your way up, anyone else on the roof, see anyone upstairs]
      text: >-
        I saw nobody on the stairs. If the boy was behind me, he was a long way behind. Where I went
        next is classified.
    - after: minutes
      until: [log]
      terms:
        [Walter muted, was Walter muted, Walter on mute, Walter mute himself,
         Walter muted during the lift, his microphone off]
      text: >-
        Whether Walter was on mute, I cannot report. I heard nothing from him during the Lift. That
        is how I like an audience.
rounds:
  # Round 1
  - statements:
      - id: yolanda-post
        gist: I was at my post
        text: >-
          Living room, sixth floor, in front of my medals. I proposed spikes for the pigeons and was
          defeated. I then gave a short report on the lift. Eleven minutes. I did not notice a
          murder, because I was speaking.
        claims:
          - {who: yolanda, place: own-flat, at: "20:00", until: "20:45", untrue: lie}
        confrontations:
          - id: yolanda-post-crack
            with: [sasha-feather, teo-yolanda, gordon-backgrounds]
            reaction: >-
              Correction. That is not a woman who stayed in her living room. I was not at home, and
              the medals are a photograph. I left before eight, by the stairs, when they are usually
              empty.
            withdraws: [yolanda-post]
            claims:
              - {who: yolanda, place: own-flat, at: "20:00", until: "20:45", absent: true}
        why: >-
          Because I have a reputation in this building, and it would not survive the truth.
      - id: yolanda-teo
        gist: The student has a key to 9C
        text: >-
          Walter gave it to him in August, to water the plants. The plants are dead. The key has not
          been returned. And I have never seen that boy carry a book. What is he studying? This is
          what comes of Gordon winning that election.
        leads: [studies, election]
        confrontations:
          - id: yolanda-teo-crack
            with: [election]
            reaction: >-
              Correction. Gordon did not win that election. I reported what Walter announced, and I
              never believed it. Eleven months I have been saluting an impostor. The part about the
              key stands.

  # Round 2
  - statements:
      - id: yolanda-gordon
        gist: The chairman is hiding money
        text: >-
          Walter checked the accounts, and found that the building pays Gordon's hot water bill. It
          is enormous. Walter asked him about it on Monday. Gordon went the colour of a boiled ham.
        leads: [water]
      - id: yolanda-walter
        gist: Walter was no blackmailer
        text: >-
          He was proud, that is all. Eighty-one, and he told everybody that he had mastered the
          computer with no help. He could not master a tin opener. But he noticed things. It is a
          dangerous habit in a civilian.
  # Round 3
  - statements:
      - id: yolanda-song
        gist: The chairman was not on mute for the Lift
        text: >-
          He missed the button. I gave my whole report over the top of Gordon singing "I Will
          Survive", with splashes. Something squeaked. I believe it was a duck. I have been shelled,
          and I preferred it.
        facts: [gordon-heard]
      - id: yolanda-roof
        gist: I was on the roof. With a pigeon
        text: >-
          He has a broken wing. His name is the Colonel. He is a prisoner of war, and is being
          treated correctly. I went on mute for the Roof, as he was cooing. Anyone who smiles will
          be given an injection.
        withdraws: [yolanda-post]
        claims:
          - {who: yolanda, place: roof, at: "20:00", until: "20:45"}
        facts: [yolanda-muted-roof]
        confrontations:
          - id: yolanda-roof-crack
            with: [colonel, gordon-teo, envelope]
            reaction: >-
              Fair point. "A pigeon" was on the low side. There are some others. One puts out a
              little something, and it mounts up. It gets me into the fresh air.
    secret:
      id: colonel
      topic: The Bird Seed
      text: >-
        It began as bait. Then I learned their names. There were six pigeons when I declared war,
        and there are now two hundred. I am the pigeon problem. I propose the spikes each month
        because I know that Walter will vote them down.
      keywords:
        [bird seed, seed, birdseed, feed, feeding, forty kilos, bird food, grain, sacks of seed,
        corn]
      loose: [kilos, sack]

  # Round 4
  - statements:
      - id: yolanda-rounds
        gist: I take everybody's blood pressure
        text: >-
          Walter's was excellent, and he expected to live for years. Gordon's is a disgrace. Sasha
          runs away. Anita's mother has been too sleepy since their trip abroad in March. Teo's,
          just now, would lift a car.
        facts: [mother-unseen]
      - id: yolanda-stairs
        gist: Somebody used the stairs at 8:47
        text: >-
          I was coming down from the roof. Below me I heard the ninth-floor door, then feet going
          down, then the rubbish chute. I assumed that it was the boy. Somebody should search the
          bins. It was Item 1, after all.
        claims:
          - {who: yolanda, place: stairs, at: "20:47"}
        confrontations:
          - id: yolanda-stairs-crack
            with: [teo-chair]
            reaction: >-
              The boy took the lift, at 8:45? Then those were not his feet. I put his name to them
              because I had it ready. The door, the feet and the chute, I did hear.
  # Round 5
  - star: true
    statements:
      - id: yolanda-envelope
        gist: The envelope has been recovered
        text: >-
          In the rubbish, under Gordon's bubble bath. I have read it. I had something in my eye for
          some time. The stupid, stupid man.
        clue: envelope
      - id: yolanda-verdict
        gist: I still say it was the boy
        text: >-
          I do not like it. But he had the door, the key and the silence, and he is afraid of his
          mother. Then again, I have only Sasha's word about her ninety thousand followers, and I
          trust nobody.
        leads: [followers]
        confrontations:
          - id: yolanda-verdict-crack
            with: [log, teo-laptop, minutes, gordon-teo]
            reaction: >-
              Accepted. Walter's flat was on the air while the boy was on mute, and I cannot account
              for it. I withdraw the charge. Sorry, Teo. Come on Saturday, and I shall cut your hair
              for nothing.
            withdraws: [yolanda-verdict]
        why: >-
          I was hasty. He is a good lad. I should not like it on my conscience.
revelation:
  guilty: false
  text: |-
    **You are innocent.** You were on the roof, giving a pigeon his medicine, and shouting about the lift.

    A nurse knows when a patient has stopped needing her. You have been wondering since March, and you did not want to ask.
