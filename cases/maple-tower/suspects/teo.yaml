# yaml-language-server: $schema=../../schema/suspect.json
id: teo
name: Teo Marin
short: Teo
role: The student
emoji: "🎧"
colour: "#2fa58d"
portrait: >-
  A student, 21, who shares a flat with four others. He joined the committee by clicking the wrong
  link.
character: |-
  You study something with "media" in it and deliver food at night. You have eleven dollars. You stay on the committee because you cannot find out how to leave.

  Walter called you "young man" and gave you soup. You have not been completely straight with him, in two different ways, and tonight that feels terrible. Gordon thinks that you are a crime wave. Yolanda scares you. Anita's emails scare you more. Sasha is famous, sort of.

  **To play him:** everything is "honestly", "basically" or "not ideal". The worse it gets, the more relaxed you try to sound.
deflections:
  - I'm going to skip that one, if that's cool.
  - Honestly? Pass.
  - I'd rather not answer that one, honestly.
  - Can I get an extension on that question?
retorts:
  - Yeah, no, those both sound fine to me?
  - Is this a trick? Because I don't get it.
  - Honestly, I've done loads wrong, but that's not one.
answers:
  denial: No! Honestly, no. I can't even end a phone contract.
  victim: >-
    He was the only person here who was glad to see me, and I just kept taking stuff off him. You
    ever owe somebody so much that you sort of can't stand them?
  motive: >-
    I've got eleven dollars, and now I've still got eleven dollars. If he'd found out some stuff,
    that would've been not ideal.
  suspicion: >-
    Gordon? He's got the eyes. I'm not saying that to his face. Is he behind me?
  others:
    gordon: >-
      He thinks I'm a crime wave. He's got a notebook. I've started doing stuff just to fill it.
    anita: She sends really long emails. I read the first line and the bit where it says "Warmly".
    sasha: >-
      She's famous, sort of. She's called me Leo for a year, and she made me carry a sofa. Both
      ways.
    yolanda: >-
      She took my pulse without asking. Then she said "Hm", and she won't tell me what it was.
  topics:
    - terms:
        [award, weapon, Good Neighbour, hit, touch the award, pick up the award, touch the weapon,
         trophy, murder weapon, prints on the award, how heavy]
      text: >-
        I didn't touch the award tonight. It's well heavy. My fingerprints might be on it, though. I
        cracked a nut with it once.
    - terms:
        [alarm, beep, battery, smoke, smoke detector, fire alarm, change the battery,
         annoying noise]
      text: >-
        Every meeting, man. I offered to change it, and he said, "Change what?" I hear it in my
        dreams.
    - terms: [key, floor key, have a key, access, who has keys, ninth floor key]
      text: >-
        We've all got the floor key. And I've sort of got his actual one. I didn't use it tonight,
        though.
    - terms: [mute, microphone, sound, mic, were you muted, use the mute button]
      text: I'm on mute a lot. It's basically how I take part.
    - terms: [laptop, camera, Walter's computer, webcam, old computer, the wireless]
      until: [teo-laptop]
      text: >-
        His laptop? Bit old. He seemed happy with it. He called it "the wireless".
    - terms:
        [meeting, agenda, committee, items, why did you join, discuss, meeting about, wrong link]
      text: >-
        Bins, Pigeons, Lift, Roof. I only joined because I clicked the wrong link. I can't find how
        you leave.
    - terms:
        [third item, during the lift, item 3, Yolanda's speech, Yolanda's report, lift report,
         listen to Yolanda]
      text: Yolanda was doing the cable thing. Honestly, I left my body for a bit.
    - asks: [noticed]
      terms: [headphones, anything unusual, hear anything, notice anything, last hear Walter]
      text: >-
        I didn't see anybody leave or do anything, and I had headphones on, so I only heard the meeting.
        Walter said that pigeons have nice necks. That's the last I heard from him.
    - asks: [last-seen]
      terms: [visit, last see Walter, in person, see him today, avoiding Walter]
      text: Like, face to face? Not today. I've been sort of avoiding his face. It was so trusting.
    - terms: [job, for a living, how long, work, earn money, delivery, occupation]
      text: I deliver food at night. Most of it arrives.
    - terms: [pigeons, birds, like pigeons, hate pigeons, spikes]
      text: I don't mind them. They live here for free and everybody hates them. I relate.
    - terms: [background, photo, screen, behind you, backdrop, virtual background, fake background]
      until: [teo-bedroom-crack, teo-door]
      text: That's my real bed. Like, it's really a bed that I have.
    - after: yolanda-teo
      terms: [plants, kill the plants, dead plants, water the plants, houseplants, plants die]
      text: >-
        Yeah, I killed the plants. I watered them loads. It turns out one was plastic, and even that
        one doesn't look good.
    - about: minutes
      terms:
        [minutes, no beeps, beeping stop, sang, singing, beeping, who sang, singer, alarm stop,
         were you singing, no beeps in the lift]
      text: >-
        I wasn't counting beeps, man. I'll go with whatever the minutes say. The singing wasn't me.
    - after: flat
      terms:
        [card, envelope, item 5, notice about you, missing envelope, Walter's note,
         where is the envelope, have on you]
      until: [envelope]
      text: >-
        "Something about each of you." Yeah, I can think of two for me. I haven't got the envelope.
        Search me, it's quick.
    - about: anita-teo
      asks: [motive]
      terms:
        [form, report you, taking something, take from, steal, what did you take,
         Walter complain about you, thief, being reported, going to report you,
         report you for stealing, stealing his wifi, steal his internet]
      until: [envelope]
      text: >-
        Report me, for taking something? Could be his internet, if that counts as taking. I didn't
        know about any form, though. So it can't be a motive, right?
    - after: anita-mother
      terms: [mother, wheelchair, Anita's mum, seen her mother, old lady, Mrs Rao]
      text: >-
        Anita's mum? I see her in the background. I don't really know her, man. We keep different
        hours.
    - after: teo-laptop
      terms:
        [laptop, camera, microphone, fountain, hear him, dead mic, what was broken, laptop work,
         sell the laptop]
      text: >-
        I sold it to him, and it had been in a fountain. Camera, battery, microphone, all dead. I
        don't know how we heard him. I didn't want to ask.
    - about: yolanda-stairs
      terms:
        [stairs, chute, rubbish, footsteps, throw the envelope, use the chute, garbage, your feet,
         walk down, how did you get down]
      text: >-
        Those weren't my feet at 8:47. I'd gone by then, and I never touched the chute. I don't do
        stairs going down, man. There's a machine for that.
    - about: log
      terms:
        [report, log, no sound, sound received, call report, Walter not listed, Walter missing from,
         Walter's name, company's report]
      text: >-
        Five names, and none of them's Walter. That's my laptop, isn't it? So what were we listening
        to?
    - terms:
        [in Walter's flat, go to his flat, inside 9C, upstairs, go up there, go up to Walter,
         go to 9C, visit him tonight, Walter's apartment, enter his flat, go inside]
      text: >-
        I wasn't in his flat tonight. Not in it. I want to be really exact about the word "in".
    - after: teo-door
      terms:
        [anyone go in, anybody go in, anyone come out, sat there, sitting there, pass you, went in,
         enter, door open, anyone leave his flat, any visitors, come or go, door stay shut]
      text: >-
        Nobody that I noticed. I was leaning on that door from 7:55 to the end. If it had opened,
        I'd have fallen in.
    - about: sasha-green
      terms: [green, square, lights up, freezes, green mean, green border, lag]
      text: >-
        Mine freezes because of the door. It's really thick. Green means there's sound coming from
        you, right?
    - about: envelope
      asks: [motive]
      terms:
        [envelope, item 5, letter, surprise, motive, tell your mum, write to your mother,
         Walter's plan, mum find out]
      text: >-
        A letter to my mum. Oh, man. She'd have driven here. I didn't know, I swear. And then he
        goes and gets me a chair.
    - terms:
        [found the body, touch the body, who found, how did he die, cause of death,
         discovered the body, how was he killed, see the body]
      text: >-
        The caretaker did. Somebody hit him with the glass thing. I didn't go in. I can't even watch
        hospital shows.
    - terms:
        [seem, mood, behaviour, Walter worried, Walter nervous, acting strangely, Walter excited]
      text: >-
        Buzzing, honestly. He kept saying, "Wait for Item 5, young man." I thought I was getting
        evicted.
    - asks: [witness]
      terms: [flatmates, roommates, witness, vouch, who do you live]
      text: >-
        Nobody can really back me up. I've got four flatmates, and they're not totally sure I live
        there.
    - asks: [evening]
      terms: [before the meeting, after the meeting, earlier this evening, meeting ended]
      text: >-
        Before, I bought noodles. After, I went down to mine, and then there were sirens, and I
        thought it was about the fees.
    - asks: [hiding]
      terms: [hiding, secret, not telling us, holding back]
      text: Like, two things? Three. None of them's a murder. You'd have to ask about the right one.
    - terms:
        [ring anyone, telephone, call anyone, phone anyone, phone call, make any calls, text anyone,
         call someone]
      text: I didn't ring anyone. I've got no credit. I can only receive, like a bin.
    - terms:
        [caretaker, outsider, visitors, street door, intruder, stranger, janitor,
         someone from outside]
      text: >-
        Nobody came in off the street, apparently. Which is not ideal, because that was my whole
        theory.
    - terms:
        [roof report, gutters, item 4, fourth item, roof item, about the roof, read Anita's report]
      text: Gutters, I think? I didn't read it. I voted yes, to be nice to the gutters.
    - terms:
        [did not answer, didn't answer, check on him, check on Walter, went quiet, no reply,
         stopped talking, didn't respond, weren't you worried]
      text: I figured he'd nodded off. I could have checked, really easily. Like, really easily.
    - about: teo-bedroom
      terms:
        [bedroom, your room, pizza, slip out, slip away, sneak out, sneak off, really in your room,
         leave your room, at home, stay home, leave your flat, which floor]
      text: >-
        I was in my room, second floor, the whole meeting. You saw the bed. It's a really real bed.
    - about: teo-sasha
      terms: [tie, crying video, Sasha know, suspect Sasha, Sasha's post, what he was wearing]
      text: >-
        His camera was off, so none of us could see a tie. But it's in Sasha's video. Yellow. I'm
        just asking, I'm not, like, a lawyer.
    - about: studies
      terms:
        [Walter know you, dropped out, who knows, why did you quit, why did you leave, university,
         college, your studies, does your mum know]
      text: >-
        I left in February, yeah. I just sort of stopped going. I never told Walter, but he noticed
        stuff. My mum doesn't know. Please don't put it in anything she reads.
    - about: teo-door
      terms:
        [internet, wifi, password, slip out, slip away, sneak out, sneak off, really outside,
         leave the door, corridor, hallway, why sit outside, leave Walter's door, get up and leave,
         when did you leave]
      text: >-
        I was against his door from 7:55 till it ended, at 8:45, borrowing his internet. Never
        moved, never went in. There's a dent in the carpet that's basically me.
    - after: teo-door
      asks: [witness]
      terms: [witness, vouch, anyone see you, prove it]
      text: Nobody saw me there. I pick that spot because nobody does. Great system, until tonight.
    - after: teo-door
      terms:
        [already inside, inside already, before you got there, someone inside, anyone already,
         anybody already, in there with him, in there already, with Walter already,
         was Walter alone, before you arrived, arrive before you, hiding inside, somebody inside,
         before you sat down, inside the flat already, in there before, somebody in there]
      text: >-
        No idea, man. I can't see or hear through that door, and it was shut when I got there, at
        7:55. I don't knock, that's the whole arrangement.
    - about: teo-yolanda
      terms: [medical bag, follow Yolanda, Yolanda's bag, where was she going, Yolanda's flat empty]
      text: >-
        About ten to eight, going up, with the little bag. I lost her around the seventh floor. I
        don't know where she stopped. I had to have a rest.
    - about: teo-mute
      terms:
        [noodles, muted, mute to eat, eating, why did you mute, when did you mute,
         mute during the lift, mic off]
      text: >-
        I muted for the Lift and the Roof, because noodles are loud. The door stayed shut the whole
        time. I wish I was lying, it'd help.
    - about: teo-anita
      terms: [drafts, Anita's phone, Anita's emails, read her emails, unsent]
      text: It said 4,012 drafts. I didn't open any. I just gave it back, with both hands.
    - about: gordon-teo
      terms: [sarcastic, Gordon mute you, breathing, Gordon silence you]
      text: Gordon muted me for the Pigeons? That's just how I breathe.
    - about: teo-laptop
      terms:
        [two hundred, ripped off, really dead, really broken, scam, cheat Walter, how much he paid,
         con Walter]
      text: >-
        Yeah, it was dead, microphone and all. Two hundred dollars, for a laptop out of a fountain.
        He gave me a biscuit for carrying it up.
    - about: teo-perfume
      terms:
        [two cups, two chairs, girlfriend, second cup, second chair, Walter's guest, other cup,
         your cup, who visited him]
      text: >-
        I never found out who the second cup was for. Only after meeting nights, always two. Not me.
        I was on the other side of the door.
    - about: soup
      terms: [soup, big pot, Sunday visits, Walter cook]
      text: Every Sunday, yeah. It was the worst soup in the world. I'd give anything for a bowl.
    - about: sasha-teo
      terms: [spiders, Sasha defends you, Sasha thinks you're innocent, wouldn't hurt a fly]
      text: >-
        That's nice of Sasha. I do take the spiders down. It's not really an alibi, though, is it?
    - about: gordon-fees
      terms: [debt, fees, owe, arrears, broke, money problems, behind on payments]
      text: Three months, yeah. I've got a plan. It's basically to keep walking fast in the lobby.
    - about: yolanda-rounds
      terms: [blood pressure, nervous, stressed, pulse, heart racing]
      text: My blood pressure's high because everybody thinks I did a murder.
    - about: teo-chair
      terms:
        [chair, take the lift, when did you leave, elevator, get downstairs, in the lift with you]
      text: >-
        He knew I was out there, and he wanted to get me a chair. I took the lift at 8:45, by
        myself, and I never knocked. That's the bit I keep doing again.
    - about: yolanda-verdict
      terms: [afraid of your mother, Yolanda accuses you, looks bad, prime suspect]
      text: >-
        Door, key, mute. Yeah, I'd pick me too. It wasn't, though. And I'm not afraid of my mum.
        Don't tell her I said that.
    - after: gordon-bath
      terms: [bath, bathtub, Gordon in the tub, Gordon bathing]
      text: He's been in the bath? Every time? He told me off for wearing a hoodie.
    - after: yolanda-roof
      terms: [Colonel, injured pigeon, Yolanda's pigeon, Yolanda on the roof, pet pigeon]
      text: So that's where she was going. A pigeon! Can I smile yet? Is she looking?
    - after: teo-door
      asks: [noticed]
      terms: [hear anything, notice anything, anything unusual, see anyone]
      text: >-
        I heard nothing through that door, it's like sitting against a bank. Just the meeting, in my
        headphones. And I didn't see anybody.
    - after: teo-door
      terms:
        [through the door, hear inside, internet, wifi, soundproof, thick door, lean on the door,
         why so close]
      text: >-
        You can't hear a thing through that door. Only the internet gets through, and only if your
        head's touching the wood.
    - about: gordon-picture
      terms: [picture, screenshot, same pizza box, Gordon's photo]
      text: >-
        That's my pizza box in Gordon's picture, yeah. It's a photo of a pizza box. I ate that pizza
        in May.
    - about: anita-focus
      terms: [Anita blames you, Anita accuses you, are you sorry]
      text: >-
        Anita's sure I'm very sorry? I am! Just not for that. Can we focus on somebody else for a
        bit?
    - terms: [recorded, recording, replay, playback, watch it back, video of the meeting, taped]
      text: I don't think it's recorded. I hope not. I do faces.
    - terms:
        [Walter's family, Walter have family, relatives, next of kin, heir, inherit,
         Walter's children, Walter's wife, Walter's will, Walter married]
      text: I never saw any family. I think he just had, like, us. Which is bleak.
    - terms:
        [deaf, hearing, hearing aid, hard of hearing, Walter's ears, could Walter hear,
         couldn't he hear]
      text: Sort of deaf? He could hear you fine. He just couldn't hear the beep. Lucky man.
    - terms:
        [leave your screen, leave the screen, anyone leave, leave the meeting,
         missing from the screen, step away, off camera, see everyone, see everybody,
         everyone on screen, everybody on screen, see the others, watching the others, get up,
         toilet break, anyone disappear, anyone missing, their camera off, turn off their camera,
         stay on camera, everyone on camera, cameras on]
      text: >-
        I didn't move the whole meeting. My leg went dead. Everyone was on camera before the Lift
        and after, but I wasn't really watching the others.
    - terms:
        [Walter say, last words, what did he say, Walter talk about, final words, nice necks,
         last thing he said]
      text: He said pigeons have nice necks. That's his last words, man. They do, as well.
    - terms: [owe, owe Walter, borrow, debt, loan, lend you money, money from Walter]
      until: [teo-laptop]
      text: >-
        I didn't borrow off him. If anything, money went from him to me. Can we not stay on this?
    - terms:
        [last on the ninth floor, been up to the ninth, go up to the ninth, how often upstairs,
         top floor, last time up there]
      until: [teo-bedroom-crack, teo-door]
      text: The ninth floor? That's, like, really high up. I'd say I go there a normal amount.
    - after: teo-door
      terms:
        [last on the ninth floor, been up to the ninth, go up to the ninth, top floor,
         last time up there, how long up there]
      text: Tonight, 7:55 to the end of the meeting. So, pretty recently.
    - after: teo-door
      terms:
        [Walter know, his wifi, permission, Walter allow, Walter mind, let you use, did he know]
      until: [envelope, teo-chair]
      text: >-
        I never asked if I could use his internet. I figured he didn't know. His password's his
        name, it's basically an invitation.
    - after: teo-door
      terms:
        [past you, sneak past, slip past, get past, get by you, step over you, blocking the door,
         without you noticing]
      text: >-
        Nobody could've got past me. I was against the actual door. They'd have had to move my legs.
    - after: teo-laptop
      terms:
        [another device, his phone, tablet, Walter have a phone, other computer, smartphone, iPad,
         external microphone, second device]
      text: >-
        I never saw him with a mobile, or a tablet or anything. Just my laptop. And a radio, for the
        cricket.
    - after: teo-perfume
      terms:
        [see the cups, never go in, his rubbish, how do you know, take out his trash, mornings,
         when were the cups]
      text: >-
        I go in some mornings, to take his rubbish down. That's when I saw the cups. It's just
        meeting nights I don't knock.
    - after: envelope
      terms:
        [nomination, nominated, award nomination, reported for the award, put you forward,
         know about the award, deserve the award]
      text: >-
        I had no idea. That's what he was reporting me for? The Good Neighbour Award? I sold him a
        wet laptop, man.
    - after: envelope
      terms:
        [read item 5, know about item 5, before tonight, most to lose, know his plan,
         know about the letter, know in advance, know beforehand]
      text: I never saw Item 5 till now. I thought I was getting evicted, and it was a chair.
    - after: yolanda-teo
      terms:
        [his key, still have, return the key, keep the key, give it back, spare key, why have a key]
      text: >-
        Yeah, I've still got his key. It was for the plants, and then they died, and it felt rude to
        bring it up. I didn't use it tonight.
    - terms:
        [how old are you, your age, about yourself, who are you, your name, introduce yourself,
         what age]
      text: Teo. Twenty-one. That's basically everything that's happened so far.
    - terms:
        [in love, lover, girlfriend, affair, romance, married, dating, single, seeing anyone,
         partner]
      text: A girlfriend? I've got eleven dollars and four flatmates.
    - terms: [fingerprints, gloves, prints, DNA, forensics]
      text: >-
        My prints are going to be on loads of stuff. The door, mainly. Like, a weird amount on the
        door.
    - after: flat
      terms:
        [door forced, forced, scene, break in, forced entry, killer get in, lock broken,
         crime scene]
      text: The door wasn't forced. Which is bad for, like, a person with a key. Which is me.
    - after: teo-door
      terms:
        [get to the door, arrive, what time did you get, sit down, when did you arrive,
         door already shut, get there, since when]
      text: >-
        I sat down at his door at 7:55, and it was already shut, so I can't tell you about inside. I
        like to be early for the bit of carpet that isn't sticky.
    - after: teo-yolanda
      terms:
        [see Yolanda, Yolanda go, Yolanda enter, Yolanda visit Walter, Yolanda on the ninth,
         pass Yolanda]
      text: >-
        I saw Yolanda going up the stairs, about ten to eight. I didn't see her go in anywhere. She
        wasn't on the ninth when I got there.
    - after: teo-mute
      terms: [asleep, sleep, doze, nap, nod off, awake, drift off]
      text: >-
        I might have rested my eyes. But I was leaning on the door, so it'd have had to rest them
        with me.
    - after: yolanda-stairs
      terms:
        [who took the stairs, who was on the stairs, whose footsteps, whose feet, anyone behind you,
         anyone follow you]
      text: No idea who that was. I went as soon as the meeting ended, and I didn't look back.
    - about: teo-bedroom-crack
      until: [teo-door]
      terms:
        [bed, background, ninth floor, how near, carpet, where were you really, go up to the ninth,
         lie about your room, corridor, true location, hallway]
      text: >-
        I was on the ninth floor tonight, in the corridor. I never went in, and I never used the
        key. The bed's a photo. Give me a minute to work up to the rest.
    - about: teo-mute-crack
      terms:
        [speech, three out of four, noodles, muted, muted so much, how many items,
         muted three times, when were you muted]
      text: >-
        Muted for the Pigeons, the Lift and the Roof, then. I was at the door for all of it, and it
        stayed shut. The speech was pro-pigeon.
    - about: teo-laptop-crack
      terms:
        [two hundred, ripped off, dried out, he knows, afraid he'd find out, scam,
         know it was broken, keep the money]
      text: >-
        I knew that laptop was dead, and I kept his two hundred dollars. I thought Item 5 was going
        to be about me. I still didn't touch him, man.
    - after: teo-door
      terms: [background, photo, bed, bedroom, fake background, backdrop, behind you, pizza box]
      text: The bed's a photo. It is my bed. I just can't get internet in it.
    - after: teo-laptop
      terms: [owe Walter, borrow, loan, lend you money, money from Walter]
      text: >-
        I never borrowed off him. I just sold him a dead laptop for two hundred dollars. So,
        morally, two hundred dollars.
    - after: teo-laptop
      asks: [hiding]
      terms: [hiding anything else, other secrets, not telling us, holding back]
      text: The door, the internet, the laptop. That's basically the set, man. I'm out of crimes.
    - about: anita-teo
      after: envelope
      terms:
        [form, report you, taking something, take from, what did you take,
         Walter complain about you, being reported, taking trouble]
      text: >-
        He was reporting me for an award, man. I thought it was the internet, or the laptop. It was
        for being nice.
    - after: envelope
      terms:
        [Walter know, his wifi, permission, Walter allow, Walter mind, let you use, did he know]
      text: >-
        He knew I was using his internet, the whole time. I never asked. He never even changed the
        password.
    - after: teo-door
      terms:
        [alarm through the door, beep through the door, hear the smoke alarm, hear the alarm,
         beeping from the corridor, alarm from outside, hear the beeps, beeping in your headphones]
      text: Not through that door, no. I only heard the alarm on the call, in my headphones.
    - terms:
        [struggle, hear a fight, thud, hear a bang, hear him fall, hear voices inside,
         hear the murder, hear a scream, crash, hear the blow]
      after: teo-door
      text: >-
        No struggle, no bump, nothing. You can't hear through that door, and I had headphones on.
        I keep thinking about that.
    - terms:
        [another way in, other way in, way into the flat, back door, fire escape, balcony, window,
         other entrance, second door, other exit, climb in]
      text: >-
        There's just the one door, as far as I know. And it's nine floors up, so the window's not
        ideal.
    - terms:
        [let yourself in, use the key, used your key, unlock the door, open his door, key tonight,
         where was the key, lend the key]
      after: yolanda-teo
      text: >-
        I didn't let myself in. The key never left my pocket. I know that's what a guy with a key
        would say.
    - terms:
        [see Anita, see Gordon, see Sasha, anyone else on the stairs, meet anyone, pass anyone,
         on your way up, who else was upstairs]
      after: teo-yolanda
      text: >-
        I only saw Yolanda on the stairs. Not Anita, not Gordon, not Sasha. I was mostly looking
        at steps.
    - terms:
        [who else knew, knew the mic, tell anyone, told anyone, anyone know about laptop, who knew,
         Anita know, mention the microphone]
      after: teo-laptop
      text: >-
        I never told anybody the laptop was dead. It's not, like, a thing you put in the group
        chat.
    - terms:
        [lipstick, cups start, see the guest, guest leave, see the visitor, guest arrive,
         who was the guest, since when two cups, meet his girlfriend, whose cup, cups there before,
         two cups before, cups before January, cups before the laptop]
      after: teo-perfume
      text: >-
        I never saw the guest come or go, and I didn't study the cups. I couldn't say when it
        started. I always leave the second it ends.
    - terms:
        [left after you, leave after you, after you left, after you went, come out after,
         once you had gone, stay behind, wait until you left, still inside, come out later,
         who came out, came out after the meeting, see who came out, anyone leave afterwards,
         after you'd gone]
      after: teo-door
      text: >-
        No idea, man. I can only do that door from 7:55 till the meeting closed.
    - terms:
        [your microphone, through your, alarm coming through, your mic, on your line,
         share a microphone, beeping from your, Walter come through, through your mic]
      after: teo-laptop
      text: >-
        Nothing to do with me, man. No sound gets through that door. All I had going on was noodles.
    - terms:
        [whose square, when Walter spoke, when Walter talked, Walter's square, who lit up,
         green when Walter, Walter light up, Walter go green, who went green]
      after: sasha-green
      text: >-
        I wasn't watching the squares, man. My screen's mostly frozen. It's like a meeting of
        paintings.
    - terms:
        [killer have left, killer left, killer leave, slipped out later, killer escape,
         killer get out, murderer leave, killer wait, killer left after you]
      after: teo-door
      text: >-
        No idea, man. I didn't hang about, and I didn't look back.
    - terms:
        [teach Walter, taught Walter, teach him, help Walter with, helped Walter, show him how,
         log him in, set it up for him, tech support, computer lessons, who helped him,
         get him online]
      text: >-
        I never taught him the computer, no. He told everybody he'd worked it out by himself. He
        called it "the wireless".
    - terms:
        [wifi working, internet working, wifi drop, lose connection, connection, disconnected,
         signal, drop out of the call, go offline, internet go down, kicked off, stay connected]
      after: teo-door
      text: >-
        His wifi held up the whole meeting. I freeze a bit, because of the door, but I never got
        thrown off. I've prayed for it.
    - terms:
        [Gordon singing, Gordon sing, hear the singing, who sang, song, splashing, I Will Survive,
         singer, Gordon's voice, Gordon audible]
      after: yolanda-song
      text: >-
        Yeah, I heard Gordon singing, all through the Lift. In headphones, man. It was like he was
        inside my skull, with a sponge.
    - terms:
        [just knock, never knock, sit inside, why not ask, ask to come in, just ask him,
         why not go in, why the corridor, embarrassed, ask for his wifi]
      after: teo-door
      text: >-
        If I knocked, I'd have to say why I was there. And he'd have been so nice about it. The
        corridor's easier.
    - terms:
        [cut off, internet cut, pay your internet, find out his password, know his password,
         guess the password, get the password, hack, no internet, own wifi, what is the password]
      after: teo-door
      text: >-
        My internet got cut off because I've got eleven dollars. And his password's "Walter". I
        wouldn't call it hacking. It was my first go.
    - terms:
        [ever complain, complain about the laptop, test the microphone, check the microphone,
         get it fixed, repair, ask for a refund, Walter notice it's broken, money back, mend,
         replace the microphone]
      after: teo-laptop
      text: >-
        He never complained. He thanked me, every month. And I never tested it or fixed it, man. We
        could hear him, so I didn't want to touch it.
    - terms:
        [for weeks, in weeks, hadn't been up, been up for weeks, lie about the ninth, why say weeks,
         why did you lie]
      after: teo-door
      text: >-
        Yeah, "weeks" was a lie. I'm up on the ninth loads. I panicked, and picked a unit.
    - after: teo-door
      asks: [evening]
      terms:
        [before the meeting, after the meeting, meeting ended, your movements, your evening,
         what did you do afterwards]
      text: >-
        I bought noodles, and sat down at his door at 7:55. When the meeting ended I went straight
        down to mine. Nobody had come out, and I didn't look back.
    - after: teo-yolanda
      terms:
        [why take the stairs, why did you take the stairs, stairs and not the lift, why walk up,
         why not the lift, climb the stairs, lift going up]
      text: >-
        I took the stairs up because people talk to you in the lift. They ask where you're going,
        and I didn't have a good answer.
    - after: teo-laptop
      terms:
        [dead battery, laptop battery, laptop run, plugged in, charger, laptop switch on,
         laptop power]
      text: >-
        With the battery dead, it only runs plugged in. So it's basically a desk. I told him that
        was a security feature.
    - after: minutes
      until: [log]
      terms:
        [Walter muted, was Walter muted, Walter on mute, Walter mute himself,
         Walter muted during the lift, his microphone off]
      text: >-
        Was Walter on mute? No idea, man. I didn't hear him in the Lift, but I wasn't checking the
        little icons.
rounds:
  # Round 1
  - statements:
      - id: teo-bedroom
        gist: I was in my room, basically
        text: >-
          Second floor, the whole time. That was my real bed behind me, with my real pizza box. I
          haven't been up to the ninth floor in, like, weeks. I don't even know what it looks like.
        claims:
          - {who: teo, place: own-flat, at: "20:00", until: "20:45", untrue: lie}
        confrontations:
          - id: teo-bedroom-crack
            with: [yolanda-teo, gordon-backgrounds]
            reaction: >-
              Okay, so I know what the ninth floor looks like. I know the carpet really well. I've
              got his key, and the bed's a photo. I was sort of up there tonight. Not in! Just,
              like, extremely near.
            withdraws: [teo-bedroom]
            claims:
              - {who: teo, place: corridor, at: "20:00", until: "20:45"}
        why: >-
          Because where I really was is, honestly, the worst place I could have been. I thought I'd
          start with the bed and see how it went.
      - id: teo-sasha
        gist: How does Sasha know about the tie?
        text: >-
          Not being weird, but Walter's camera was off. It's always off. And Sasha's already posted
          a crying video about his yellow tie. So, like, when did she see it?
    secret:
      id: studies
      topic: His Studies
      text: >-
        Okay, so I basically left in February. I go to the library every day, so my mum can see me
        on the map. I've started reading the books, out of boredom. I'm learning way more. It's
        really annoying.
      keywords:
        [study, studying, studies, university, college, degree, classes, exams, dropped out,
        lectures, uni]
      loose: [student, school, library, course]

  # Round 2
  - star: true
    statements:
      - id: teo-door
        gist: Okay. I was outside Walter's door
        text: >-
          My internet got cut off, and his password is "Walter". So I sit against his door, with a
          photo of my bed behind me. From 7:55 to the end, headphones on. I do it every month. I
          know how it sounds.
        withdraws: [teo-bedroom]
        claims:
          - {who: teo, place: corridor, at: "19:55", until: "20:45"}
      - id: teo-yolanda
        gist: Yolanda's flat was empty
        text: >-
          I passed it on the stairs, about ten to eight. Door open, lights off, and she's going up
          ahead of me with a little medical bag. Up. Like, towards Walter. She was really fast.
        claims:
          - {who: yolanda, place: own-flat, at: "19:50", told: about ten to eight, absent: true}

  # Round 3
  - statements:
      - id: teo-mute
        gist: I was on mute for the Lift. Great
        text: >-
          And the Roof. I was eating noodles. But nobody went in or out of that door all meeting, I
          swear! Oh. That's worse, isn't it? I'm at the door, I've got a key, and I'm on mute for
          the murder.
        facts: [teo-muted-roof, door-watched]
        confrontations:
          - id: teo-mute-crack
            with: [gordon-teo, log]
            reaction: >-
              The Pigeons too? Okay, so it's three out of four. That's most of a meeting where
              nobody knows what I was doing. I gave a whole speech, man. I thought you'd all gone
              quiet because it was good.
      - id: teo-anita
        gist: Anita's emails are terrifying
        text: >-
          No offence. But she left her phone on the stairs once, and it said "Drafts: 4,012". What
          is in four thousand drafts, Anita? Am I in them?
        leads: [drafts]

  # Round 4
  - star: true
    statements:
      - id: teo-laptop
        gist: I ripped him off. I sold him that laptop
        text: >-
          Two hundred dollars, in January. I'd dropped it in a fountain. The camera's dead, the
          battery's dead, the microphone's dead, and there's no letter Q. Then it sort of worked, so
          I figured it had dried out. And every month he thanked me! I didn't kill him!
        facts: [broken-mic]
        confrontations:
          - id: teo-laptop-crack
            with: [log, minutes, gordon-order, meeting, tower]
            reaction: >-
              Yeah, we all heard him, and that mic's dead. So it never dried out, did it? I never
              really believed it had. I don't know how we heard him. I just took his money and let
              him thank me.
      - id: teo-perfume
        gist: He always had two cups out
        text: >-
          On meeting nights. I'd see them in the morning, when I took his rubbish down. Two cups,
          two chairs at the desk. I said, "Walter, you got a girlfriend?" and he said a gentleman
          never tells. I miss him, man.
        facts: [two-cups]
    secret:
      id: soup
      topic: The Sunday Soup
      text: >-
        He made me soup every week, because he thought I was starving. It was so bad. Like hot pond.
        And I ate it every week, because I thought he was lonely. I think we were both just being
        polite. For a year.
      keywords: [soup, Sunday, Sundays, pot, cooking, broth, stew]
      loose: [cook, dinner, lunch]

  # Round 5
  - statements:
      - id: teo-chair
        gist: He was going to get me a chair
        text: >-
          He knew the whole time. He could have just changed the password. I went down in the lift
          at 8:45, and I was thinking, next month I'll knock. I'll actually knock, and say thanks.
revelation:
  guilty: false
  text: |-
    **You are innocent.** You sat against Walter's door for the whole meeting, with your headphones on, and nobody went in or out.

    That is true, and it is going to get you arrested. Unless somebody was in there already. You know what was wrong with that laptop. So how did you all hear him?
