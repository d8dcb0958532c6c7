# yaml-language-server: $schema=../../schema/suspect.json
id: sasha
name: Sasha Bloom
short: Sasha
role: The influencer
emoji: "✨"
colour: "#d9a13b"
portrait: >-
  She films her perfect white home for ninety thousand followers, 29. She is grateful for
  everything, on camera.
character: |-
  You are "Simply Sasha". You teach people to own less, and to buy the right things to own less with. None of it is paid for.

  Walter thought that you worked in television, and told everybody that you were a star. He took in all your parcels and never asked. You really did love him, and it is horrible that part of you is already choosing the music for the video. Gordon and Yolanda are bad energy. Teo is sweet. Anita keeps writing to you.

  **To play her:** talk to the table as if they were your followers. Every disaster is a journey.
deflections:
  - I'm setting a boundary around that, guys.
  - So many of you have been asking, and I'm not ready to share.
  - That question doesn't spark joy. Try another?
  - I'm going to save that for a future video.
retorts:
  - Those two actually go really well together, guys.
  - I'm not feeling a clash? And I always feel a clash.
  - That's such a brave question. No.
answers:
  denial: No! Oh my gosh. I don't even do negative reviews.
  victim: >-
    He took in all my post, and he told people that I was on television. We never had one bad
    moment. He thought that my ring light was for growing tomatoes.
  motive: >-
    I honestly can't think of one, guys. He was my biggest supporter. I've actually lost a viewer.
  suspicion: >-
    I don't want to put blame out into the universe. But Gordy's eyes don't move when he smiles.
    I've zoomed in.
  others:
    gordon: Gordy's very low vibration. He measured my doormat.
    anita: She keeps sending me reminders. I haven't opened them. I feel like that's her journey.
    teo: So sweet. He'd be really good-looking if he had money.
    yolanda: She's so scary, guys. She looked at my lunch and asked where the rest of the body was.
  topics:
    - terms:
        [award, weapon, Good Neighbour, hit, touch the award, pick up the award, touch the weapon,
         trophy, murder weapon, wipe the award, borrow the award]
      text: >-
        Not tonight, guys. I borrowed the award once, for a shelf video. I gave it a really good
        wipe after. It shows every mark.
    - terms: [alarm, beep, battery, smoke, smoke detector, fire alarm, annoying noise]
      text: It's in every meeting, guys. I've had to edit it out of so many videos.
    - terms: [key, ninth floor, door, have a key, your key, access, who has keys]
      text: >-
        We've all got one. Mine's on a really cute ring. I'm up there most days, collecting things.
    - terms: [mute, microphone, sound, mic, why do you mute, use the mute button]
      until: [sasha-basement]
      text: I mute whenever I need to protect my peace. Or make a noise.
    - terms: [laptop, camera, webcam, Walter's video, camera broken, see Walter on screen]
      text: His camera's always been off. I thought that was such a strong choice.
    - terms: [meeting, agenda, committee, items, discuss, meeting about, topics, paying attention]
      text: >-
        There were bins, and birds, and then the lift, and I want to say roof? I was mainly checking
        my chin.
    - terms:
        [third item, during the lift, item 3, Yolanda's speech, Yolanda's report, lift report,
         listen to Yolanda]
      text: Yolanda put up a picture of a cable, and I just went somewhere else. Mentally! Mentally.
    - asks: [noticed]
      terms: [anything unusual, anything odd, hear anything, notice anything]
      text: >-
        Walter was chatting at the start, and then he went quiet. In the Lift I just heard Yolanda,
        and some singing, and water. Nothing murdery, guys.
    - asks: [last-seen]
      terms: [visit, last see Walter, last speak to Walter, see him today, see him alive]
      text: >-
        Earlier today, before the meeting. So I might be the last one who saw him! He was so excited
        about his item. I really tried to get it out of him.
    - terms:
        [job, for a living, influencer, how long, your channel, occupation, your brand, minimalism]
      text: >-
        I'm Simply Sasha. I teach people to own less. There's a link to everything that you need for
        it.
    - terms: [pigeons, birds, like pigeons, hate pigeons, spikes]
      text: They're grey, which is very now. But no.
    - terms: [background, photo, screen, behind you, backdrop, virtual background, fake background]
      until: [sasha-sofa-photo, parcels, sasha-basement, sasha-sofa-tie]
      text: Everything that you see behind me is real, guys. It has all really existed.
    - about: minutes
      terms:
        [minutes, no beeps, beeping stop, sang, singing, beeping, who sang, singer, alarm stop,
         were you singing]
      text: >-
        "Great meeting, team"? Read the room. I wasn't the singer. And I don't count beeps, guys.
    - after: flat
      terms:
        [card, envelope, item 5, notice about you, missing envelope, Walter's note,
         where is the envelope, have on you, see an envelope]
      until: [envelope]
      text: >-
        I never noticed an envelope, guys, and I didn't take one. "Something about each of you"? I'd
        have been too scared to open it.
    - about: gordon-sasha
      asks: [motive]
      terms: [comment, deleted, delete, expose you, ruin you, where is the furniture, Walter's post]
      text: >-
        I deleted his comment because one like that, and I'm over. I was checking every four
        minutes. But I'd only ever have deleted him online.
    - after: anita-mother
      terms: [mother, Anita's mum, seen her mother, old lady, Mrs Rao]
      text: >-
        Anita's mum is so zen. Same chair, same cardigan, every month. We don't really hang out.
    - about: teo-perfume
      terms:
        [two cups, two chairs, girlfriend, second cup, second chair, Walter's guest, other cup,
         your cup, tea with Walter]
      text: Two cups! Go, Walter! It wasn't me. I never stayed long enough for tea.
    - about: yolanda-stairs
      terms:
        [stairs, chute, rubbish, footsteps, use the chute, garbage, your feet, dump the envelope]
      text: >-
        At 8:47 I was nine floors down. And I never throw anything away, guys. I need the receipts.
    - about: log
      terms:
        [report, log, no sound, sound received, call report, Walter not listed, Walter missing from,
         Walter's name, company's report]
      text: >-
        Bins and Lift, that's me. But where's Walter's name? I heard him. Was it, like, a filter?
    - terms:
        [in Walter's flat, go to his flat, inside 9C, upstairs, go up there, go up to Walter,
         go to 9C, visit him tonight, Walter's apartment, enter his flat, at Walter's tonight,
         sit with Walter, with Walter during, next to Walter]
      text: >-
        I saw him earlier, for a second, just as a neighbour. But I wasn't in his flat during the
        meeting, guys. I was in a completely different space.
    - after: sasha-basement
      terms: [wheelchair, whose wheelchair, dusty, label, how long down there]
      text: >-
        It's got a fourth-floor label on it, and so much dust. Like, months. I've been stacking
        boxes on it.
    - about: envelope
      asks: [motive]
      terms:
        [envelope, item 5, television, surprise, motive, TV, news, film crew, reporters,
         Walter's plan, cameras in your flat]
      text: >-
        The television news. In my flat. With their own lighting. I'd have had to leave the country,
        guys. But I didn't know!
    - terms:
        [found the body, touch the body, who found, how did he die, cause of death,
         discovered the body, how was he killed, see the body]
      text: >-
        The caretaker found him, and it was the award, guys. I haven't been in. I don't do well with
        real things.
    - terms:
        [seem, mood, behaviour, excited, excited about, so happy, looking forward, Walter worried,
         Walter nervous, acting strangely, hint about his item]
      text: >-
        He was so excited about his item, when I saw him earlier. He said that he had something for
        everybody, but not what. I thought it would be those mints.
    - asks: [witness]
      terms: [witness, vouch, anyone with you, back you up]
      until: [followers]
      text: >-
        I was totally alone. With ninety thousand people, in my heart. But none of them could see
        me.
    - after: followers
      asks: [witness]
      terms: [witness, vouch, anyone with you, back you up]
      text: >-
        I was totally alone, guys, and nobody saw me. I didn't even have followers, in the human
        sense.
    - asks: [evening]
      terms: [before the meeting, after the meeting, earlier this evening, meeting ended]
      text: >-
        Before the meeting I had some errands, in the building. After, I heard about Walter, and I
        went straight to my ring light.
    - asks: [hiding]
      terms: [hiding, secret, not telling us, holding back]
      text: I share everything, guys! After editing. There's quite a lot of editing.
    - terms:
        [ring anyone, telephone, call anyone, phone anyone, phone call, make any calls,
         call someone]
      text: Ring somebody? With my voice? No, guys. I'm twenty-nine.
    - terms:
        [caretaker, outsider, visitors, street door, intruder, stranger, janitor,
         someone from outside]
      text: >-
        No visitors, they said. So it's one of us. The caretaker found him, and he wouldn't even do
        it again for the camera.
    - terms:
        [roof report, gutters, item 4, fourth item, roof item, about the roof, read Anita's report]
      text: There was a report? I saw an attachment, and I sent it love.
    - terms:
        [did not answer, didn't answer, check on him, check on Walter, went quiet, no reply,
         stopped talking, didn't respond, weren't you worried]
      text: >-
        He didn't answer, and I just felt so relieved. About the item! I thought that he'd dozed
        off.
    - terms:
        [tie, yellow tie, how did you know, know about the tie, see the tie, what he was wearing,
         tie colour, necktie]
      after: sasha-sofa
      until: [sasha-sofa-tie, sasha-tie-crack, sasha-basement]
      text: >-
        I'd seen the yellow tie before, guys, okay? That's all that I'm ready to share. I guess he
        wanted to look smart for his item.
    - terms: [crying video, video, posted, upload, tribute, post so fast, when did you post]
      text: >-
        I posted at five past nine. People grieve at different speeds, guys, and mine is really
        fast.
    - about: sasha-sofa
      terms:
        [sofa, candle, slip out, slip away, sneak out, sneak off, really on the sofa,
         leave the sofa, couch, at home, leave your flat, stay home]
      until: [parcels]
      text: >-
        I was on my white sofa, the whole meeting, with my candle. It's called Linen Sunday. You
        could see it right behind me.
    - about: sasha-sofa
      after: parcels
      terms:
        [sofa, candle, slip out, slip away, sneak out, sneak off, really on the sofa,
         leave the sofa, couch, at home, leave your flat, stay home]
      text: >-
        The sofa went back to the shop, guys, like I said. So that post has a bit of a hole in it.
        Please don't hold the two up together.
    - about: sasha-feather
      terms: [feather, Yolanda's hair, pink cheeks, Yolanda cold, Yolanda been outside]
      text: >-
        A grey feather, just over her ear, and such cold pink cheeks. I didn't see where she'd been.
        I only do the look.
    - about: teo-sasha
      terms: [camera was off, Teo asks, explain the tie]
      until: [sasha-sofa-tie, sasha-tie-crack, sasha-basement]
      text: >-
        Okay, his camera was off. I know about the tie because I'd seen it before, guys. That's all
        that I'm ready to share.
    - about: sasha-tie
      terms:
        [hanger, popping in, grandpa, how often visit, close to Walter, where was the tie,
         like a grandfather]
      until: [sasha-sofa-tie, sasha-tie-crack]
      text: >-
        I was in and out of his flat all the time, so I must have seen the tie there. On a hanger. A
        wooden one, I want to say?
    - after: sasha-tie
      terms:
        [log in, help him, helped Walter, set up his laptop, tech support, connect him,
         help with the computer, teach Walter, use the computer, log him in, teach Walter how,
         show him how, mute button]
      until: [sasha-tie-crack, sasha-basement]
      text: >-
        "Teach" is a big word, guys. I'm more of a big-picture helper. And I didn't do any computer
        stuff for him tonight.
    - after: sasha-basement
      until: [sasha-tie-crack]
      terms:
        [log in, help him, helped Walter, set up his laptop, tech support, connect him,
         help with the computer, teach Walter, use the computer, log him in, teach Walter how,
         showed Walter how, everything online]
      text: >-
        I wasn't his computer teacher, guys, tonight or ever. I did his tie. That's more my area.
    - about: sasha-nobody
      terms: [diagram, cable, screen share, shared her screen, nobody looking, leave unnoticed]
      text: >-
        For the whole Lift it was just Yolanda's cable, guys. Eleven minutes! You could have gone
        anywhere. Not that I timed it.
    - after: sasha-basement
      terms: [tie, yellow tie, six, Walter alone, gift, present, buy the tie, Walter okay at six]
      text: >-
        I gave Walter the tie at six, and he was alone, and totally fine. It's due back at the shop.
        Is it too soon to ask?
    - about: sasha-basement
      terms:
        [basement, tape gun, slip out, slip away, sneak out, sneak off, really in the basement,
         leave the basement, packing, cellar, boxes, stay downstairs]
      text: >-
        I was in the basement for the whole meeting, taping boxes. I saw nobody, and nobody saw me,
        guys. I go to a lot of trouble about that.
    - about: parcels
      terms: [return everything, send it back, deliveries, Walter know about parcels]
      text: >-
        It all goes back, guys. Everything but the mattress and the fork. Walter signed for every
        box, and he never asked.
    - about: sasha-green
      terms:
        [green, square, lights up, green mean, Anita's square, green border, Anita lights up,
         which item, who was speaking]
      text: >-
        I just notice how people look on screen, guys. I didn't keep track of the green, and I don't
        know what it means. I do lighting.
    - about: sasha-teo
      terms: [spiders, defend Teo, Teo innocent, trust Teo, Teo's Sunday visits]
      text: >-
        I just don't get murder from Teo. He went round every Sunday, guys. I only went when there
        was a box.
    - about: sasha-real
      terms: [real flat, mattress, fork, come clean, tell your followers, empty flat, really own]
      text: >-
        I'm really going to show it. One mattress, one fork. I'm thinking of calling it "Even Less".
    - about: followers
      terms: [fake followers, bots, buy followers, only real viewer]
      text: I bought them, guys. All but Walter. I keep checking to see if he's commented.
    - about: gordon-fees
      terms: [debt, fees, owe, broke, money problems, arrears, behind on payments]
      text: I'm not in debt, guys. I'm between refunds.
    - about: yolanda-rounds
      terms: [blood pressure, run away, avoid Yolanda, check-up, cuff]
      text: I do run away from Yolanda. That cuff leaves a mark.
    - about: gordon-picture
      terms: [picture, screenshot, candle never burns, same candle, Gordon's photo]
      text: >-
        That's my candle in Gordy's picture, yes. It's a photo, guys. It's been in exactly the same
        spot since May.
    - after: teo-laptop
      terms:
        [fountain, microphone dead, broken microphone, dead mic, broken laptop, Teo sold,
         Teo's scam]
      text: >-
        A fountain? Teo! But I heard Walter, guys. He sounded better than I do, and my mic was four
        hundred dollars.
    - after: teo-door
      terms:
        [outside the door, Teo in the corridor, Teo in the hallway, see Teo there,
         know Teo was there]
      text: >-
        Teo was at the door the whole time? On the floor? That's so raw. I never saw him, I wasn't
        up there then.
    - after: gordon-bath
      terms: [bath, bathtub, Gordon in the tub, Gordon bathing]
      text: In the bath, guys. With a tie on. I'd honestly watch that.
    - about: yolanda-verdict
      terms: [how many followers, followers real, fake followers, ninety thousand]
      until: [followers]
      text: Ninety thousand is the number on the screen, guys. Yolanda can count them if she likes.
    - after: sasha-basement
      asks: [last-seen]
      terms: [last see Walter, see him alive, last speak to Walter, last visit]
      text: >-
        At six, when I gave him the tie. He was on his own, and so excited. He did a little turn.
    - terms: [recorded, recording, replay, playback, watch it back, video of the meeting, taped]
      text: It's not recorded, guys. Forty-five minutes of content, just gone.
    - terms:
        [Walter's family, Walter have family, relatives, next of kin, heir, inherit,
         Walter's children, Walter's wife, Walter's will, Walter married]
      text: >-
        I don't think that he had anybody, guys. He had my Christmas card up all year. It was a
        discount code.
    - terms:
        [deaf, hearing, hearing aid, hard of hearing, Walter's ears, could Walter hear,
         couldn't he hear]
      text: He heard me fine. He just couldn't hear the alarm. He was so present, and so not.
    - terms:
        [leave your screen, leave the meeting, missing from the screen, step away, off camera,
         see everyone, see everybody, everyone on screen, everybody on screen, see the others,
         watching the others, anyone leave, anyone disappear, drop off the call, anyone missing,
         their camera off, turn off their camera, stay on camera, everyone on camera, cameras on]
      until: [sasha-nobody-crack]
      text: >-
        Everybody's square was there before the Lift, and after. In between, I couldn't tell you,
        guys. I was mainly looking at me.
    - terms:
        [Walter say, last words, what did he say, Walter talk about, final words, nice necks,
         last thing he said]
      text: He said that pigeons have nice necks. I'm thinking of getting it as a tattoo.
    - terms: [Thursday, sharing, next video, next post, upcoming video]
      after: sasha-sofa
      text: Thursday's video is called "Losing Walter, and What It Taught Me About Storage".
    - terms:
        [key to his flat, key to 9C, Walter's key, spare key, let yourself in, how did you enter,
         his door key]
      text: >-
        I've only got the floor key, like everybody. For his flat I just knocked. He always let me
        in. He'd let anybody in.
    - after: sasha-tie
      terms:
        [hear the beeping, headache, where could you hear, head hurt, migraine, hear the alarm,
         what beeping]
      text: >-
        I heard the beeping in the meeting, guys, like everybody. It goes straight in your earbuds.
    - after: sasha-basement
      terms:
        [mute, muted, muted during the bins, when did you mute, why did you mute, mic off,
         mute during the lift, microphone on, mic on, during the roof, mute for the roof]
      text: >-
        I muted for the Bins and for the Lift, and that's all, because a tape gun is so loud. It
        sounds like a scream, honestly.
    - after: sasha-basement
      terms:
        [garage, Anita's car, see Anita, car park, Anita downstairs, hear Anita scream,
         Anita's alibi]
      text: I can't see the garage from my bit of the basement, guys. I'm behind a wall of boxes.
    - after: envelope
      terms:
        [read item 5, know about item 5, before tonight, most to lose, know his plan,
         know about the TV, know in advance, know beforehand]
      text: I never read it, guys. But I'd have lost everything. And I don't even own it.
    - terms:
        [how old are you, your age, about yourself, who are you, your name, introduce yourself,
         what age]
      text: Hi guys, I'm Sasha! I'm twenty-nine, and I have been for a while.
    - terms:
        [in love, lover, boyfriend, affair, romance, married, dating, single, seeing anyone,
         partner]
      text: I'm dating myself right now, guys. It's not going great.
    - terms: [fingerprints, gloves, prints, DNA, forensics]
      text: Mine will be all over his flat. I pick things up, to see if they'd film.
    - terms: [steal, stole, take anything, anything missing, thief, theft, rob]
      text: I never take things, guys. I have them for thirty days.
    - after: flat
      terms:
        [door forced, forced, scene, break in, forced entry, killer get in, let the killer in,
         crime scene]
      text: >-
        The door wasn't forced, so he let them in. That's so Walter. He let me in, and I'm a lot.
    - after: gordon-sasha
      terms:
        [seen your flat, Walter visit, your real flat, Walter know about furniture,
         Walter come round, Walter been inside]
      text: >-
        Walter had been in my flat, guys. He saw exactly what it's like, and he still said that it
        was lovely.
    - after: sasha-basement
      terms:
        [tie going back, back to the shop, return the tie, buy Walter a tie, buy him a tie,
         why a tie, why give him, tie cost, price of the tie, expensive, tie refund]
      text: >-
        I got him the tie so that he'd feel smart for his item. It was sixty dollars, guys, and I
        only had it for thirty days. I was going to say that it was being cleaned.
    - about: sasha-sofa-tie
      until: [sasha-tie-crack, sasha-basement]
      terms:
        [tie, yellow tie, collar, go up, popped up, what time did you go up, when were you there,
         how was he, see the tie, visit earlier, why did you go up, anyone with Walter,
         Walter alone, when did you leave]
      text: >-
        I popped up before the meeting, just to see how he looked for his item. Yellow tie, crooked
        collar. I fixed it and left. He was on his own, guys, and glowing.
    - about: sasha-sofa-photo
      until: [sasha-basement]
      terms:
        [sofa, candle, background, photo, where were you really, fig, lie about the sofa,
         true location, where instead, fake background]
      text: >-
        The sofa's a photo, and I wasn't in my flat. I was somewhere in the building with really bad
        lighting. I'm not ready to tag the location.
    - about: sasha-tie-crack
      until: [sasha-basement]
      terms:
        [tie, yellow tie, hanger, six, wear a tie, go up, lie about the tie, gift, who gave the tie]
      text: >-
        The tie was my present, so he'd look smart for his item. I put it on him at six, and I left
        straight after. He was on his own, guys, and totally fine.
    - about: sasha-nobody-crack
      terms:
        [squares, paused, lips, diagram, cable, leave your screen, off camera,
         missing from the screen, freeze your video, see the others, thumbnails, lipstick]
      text: >-
        The squares were there for the whole Lift, just tiny. I only looked at mine, so I can't
        vouch for anybody. It was a lip liner thing.
    - about: teo-sasha
      after: sasha-basement
      terms: [know about the tie, camera was off, explain the tie, see the tie]
      text: >-
        I knew about the tie because I gave it to him, at six. Teo's right, it was never on camera.
        Which is such a waste.
    - after: sasha-basement
      terms: [background, photo, sofa, candle, fake background, backdrop, behind you, couch]
      text: My background's a photo, guys. The sofa went back to the shop. We're still close.
    - about: yolanda-verdict
      after: followers
      terms: [how many followers, followers real, fake followers, ninety thousand]
      text: >-
        Yolanda's right not to trust the number, guys. I bought them. She doesn't have to look so
        well on it.
    - after: sasha-basement
      asks: [evening]
      terms: [before the meeting, after the meeting, your movements, your evening]
      text: >-
        I gave Walter the tie at six, and then I packed parcels in the basement. After, I heard the
        news, and went straight to my ring light.
    - after: sasha-basement
      terms: [hiding anything else, other secrets, not telling us, holding back]
      until: [followers]
      asks: [hiding]
      text: You've had the basement and the tie, guys. Anything else is, like, a numbers thing.
    - after: followers
      asks: [hiding]
      terms: [hiding anything else, other secrets, not telling us, holding back]
      text: Nothing now, guys. No furniture, no followers. I've never felt so seen, by so few.
    - terms:
        [go up to Walter's, time did you go up, why did you go up, when were you there,
         visit earlier, what time exactly]
      after: sasha-sofa
      until: [sasha-sofa-tie, sasha-tie-crack, sasha-basement]
      text: >-
        I saw him earlier, before the meeting, for a second. I'm not doing times yet, guys. He was
        totally fine.
    - terms:
        [envelope on his desk, envelope at six, see the envelope, two cups out, cups out when,
         cups at six, laptop on, laptop at six, laptop open, computer on, notice his desk,
         on the table, second chair, see the card]
      after: sasha-basement
      text: >-
        I didn't look at the desk at six, guys, so I've no idea what was on it. I was doing a really
        difficult knot.
    - terms:
        [expecting anyone, expecting somebody, expecting a visitor, anyone coming,
         mention a visitor, waiting for someone, guest, company tonight, having someone over,
         anybody was coming]
      after: sasha-basement
      text: >-
        He didn't tell me his plans, guys. He just kept asking if the tie was too much. It was, and
        I said no.
    - terms:
        [stay hidden, stay in his flat, hide in his flat, stayed after six, never left,
         leave after the tie, how long you stay, go back up, hang around]
      after: sasha-basement
      text: >-
        I didn't stay, guys! I did the tie and I left. I had so many boxes, and a thirty-day
        deadline.
    - terms:
        [when Walter talked, when Walter spoke, Walter's square, whose square, who lit up,
         green when Walter, Walter light up, Walter go green, who was talking, who went green]
      after: sasha-green
      text: >-
        I didn't keep track of the squares like that, guys. And Walter's is just black. There's
        nothing to learn.
    - terms:
        [your microphone, through your, alarm coming through, your mic, on your line,
         share a microphone, beeping from your, Walter come through, through your mic]
      after: teo-laptop
      text: >-
        That's nothing to do with me, guys. I was in the basement, and all I put out was my
        personality.
    - terms:
        [want to wear a tie, wear a tie, dress up, why was he smart, tie with camera off,
         special occasion, dressed smartly]
      after: sasha-sofa
      text: >-
        Walter wore the tie for his item, guys. He wanted to sound smart. And I know about it
        because I'd seen it earlier, in real life.
    - terms:
        [sofa went back, sent the sofa back, no sofa, sofa is gone, returned the sofa,
         where were you sitting, sitting on, still have the sofa, couch went back, own a sofa,
         returned the couch]
      after: parcels
      until: [sasha-basement]
      text: >-
        Okay, the sofa did go back. Where I was sitting tonight is a whole other video, guys, and
        I'm not ready to tag the location.
    - after: sasha-tie-crack
      terms:
        [teach Walter, use the computer, log him in, helped Walter, set up his laptop, tech support,
         help with the computer, showing him things online, lie about showing, who helped him,
         teach Walter how, showed Walter how, everything online]
      text: >-
        I never taught him the computer, guys. I only said it because it sounded so giving. That's
        all I know about it.
    - after: minutes
      until: [log]
      terms:
        [Walter muted, was Walter muted, Walter on mute, Walter mute himself,
         Walter muted during the lift, his microphone off]
      text: >-
        I didn't check if Walter was on mute, guys. He just went quiet. I thought that he was
        holding space.
rounds:
  # Round 1
  - statements:
      - id: sasha-sofa
        gist: I was on my white sofa
        text: >-
          Just being present, guys, with my candle. You all saw. And I can't stop thinking about
          Walter, sitting there in that yellow tie, so excited. It's a lot to process. I'll be
          sharing more on Thursday.
        claims:
          - {who: sasha, place: own-flat, at: "20:00", until: "20:45", untrue: lie}
        confrontations:
          - id: sasha-sofa-tie
            with: [teo-sasha, flat]
            reaction: >-
              Okay, so I saw the tie in real life. I popped up for, like, a second, earlier on, and
              his collar was crooked. So it wasn't exactly a sofa evening, guys. I edited.
            withdraws: [sasha-sofa]
          - id: sasha-sofa-photo
            with: [gordon-sasha, parcels, gordon-backgrounds]
            reaction: >-
              Okay, you're right, I wasn't on the sofa, or in my flat. Cut that bit. It's a photo,
              guys. And while I'm being real, the candle's never been lit. I just stand near it and
              say "fig".
            withdraws: [sasha-sofa]
        why: My whole channel is me living on that sofa. It went back to the shop in May.
      - id: sasha-feather
        gist: Yolanda had a feather in her hair
        text: >-
          When she came down just now! A grey one. And her cheeks were so pink, like she'd been
          somewhere cold. It's a great look, honestly. I'm just wondering where you get it, in a
          living room.

  # Round 2
  - statements:
      - id: sasha-tie
        gist: I was always popping in on Walter
        text: >-
          He was like my grandpa, guys. I showed him how to do everything online. I must have first
          seen that tie on a hanger, or something. Can we not make it about a tie? I've got such a
          headache from that beeping.
        confrontations:
          - id: sasha-tie-crack
            with: [teo-sasha, flat, yolanda-walter, sasha-sofa]
            reaction: >-
              Okay, scrap the hanger. I put that tie on him myself, at six. And I never showed him
              anything online. I'm not even that good at it, guys. For a year I thought that the
              cloud was weather.
            withdraws: [sasha-tie]
        why: >-
          Because I gave an old man a present with the label still on, guys, so that I could send it
          back. That's not very on brand.
      - id: sasha-nobody
        gist: Nobody was really looking at the screen
        text: >-
          Can we be honest? I only look at my own little square. And for the Lift, Yolanda shared
          her screen, so all we could see was a diagram of a cable. You could have done anything.
        confrontations:
          - id: sasha-nobody-crack
            with: [gordon-picture, sasha-green]
            reaction: >-
              Okay, so I don't only look at my own square, and you could still see people. The
              little squares were there, down the side, the whole Lift. I just wasn't watching them
              then. I might have paused mine for a minute, to do my lips.
            withdraws: [sasha-nobody]
        why: >-
          I just didn't want anybody to feel watched. It felt like a kind thing, guys.
    secret:
      id: parcels
      topic: The Parcels
      text: >-
        Everything. I order it, I film it, and I send it back within thirty days. The sofa, the
        plates, the dog bed. I've never had a dog. What I really own is a mattress and a fork. So I
        actually am a minimalist, and I hate it.
      keywords:
        [parcels, parcel, boxes, packages, deliveries, refund, returns, send back, package, orders,
        online shopping]
      loose: [box, shopping, furniture]

  # Round 3
  - statements:
      - id: sasha-basement
        gist: I was in the basement, with my tape gun
        text: >-
          I gave Walter that tie at six, and it's due back at the shop, okay? Then I packed parcels.
          Tape is loud, so I muted for the Bins and for the Lift. It's so sad down there. Gordon's
          piano, somebody's dusty wheelchair from the fourth floor.
        withdraws: [sasha-sofa, sasha-tie]
        claims:
          - {who: sasha, place: basement, at: "20:00", until: "20:45"}
        facts: [sasha-muted-bins, wheelchair]
        leads: [piano]

  # Round 4
  - statements:
      - id: sasha-green
        gist: I'm the only one who is good on camera
        text: >-
          No offence, guys. Gordon's square is always steamed up. Teo's freezes. Yolanda's is mostly
          nostril. And Anita's lights up green nearly all the time, even when she isn't saying
          anything. And now I'm a suspect because of a tie?
        facts: [green-square]
      - id: sasha-teo
        gist: I don't think Teo could do it
        text: >-
          He carries spiders down nine floors. And he's the only one of us who really went round
          there, every Sunday, with that big pot. What was that about, Teo? Was it soup?
        leads: [soup]
        confrontations:
          - id: sasha-teo-crack
            with: [teo-perfume, sasha-tie, gordon-sasha, sasha-basement, yolanda-rounds]
            reaction: >-
              Okay, so Teo wasn't the only one who went round. I was up there all the time myself,
              guys. I just thought that this was a good night to leave that out.

  # Round 5
  - statements:
      - id: sasha-real
        gist: I'm going to film my real flat
        text: >-
          The mattress, the fork, all of it, before anybody else does. Walter had been in there,
          guys, and he still called it lovely. Gordon, you could be brave too, and tell us about the
          duck.
        leads: [duck]
    secret:
      id: followers
      topic: Her Followers
      text: >-
        I bought them. They're all computers. I checked last month, and exactly one real person has
        watched every video to the end. He usually wrote, "Very nice, dear. From Walter (9C)."
      keywords:
        [followers, follower, fans, subscribers, audience, bots, ninety thousand, viewers,
        your following, who watches]
      loose: [famous, popular]
revelation:
  guilty: false
  text: |-
    **You are innocent.** You were in the basement, packing up your beautiful life to send it back to the shops.

    You know better than anyone that a picture of a home is not a home. And you keep thinking about the dust on that wheelchair.
