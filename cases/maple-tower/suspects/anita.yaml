# yaml-language-server: $schema=../../schema/suspect.json
id: anita
name: Anita Rao
short: Anita
role: The secretary
emoji: "📎"
colour: "#c2578a"
portrait: >-
  She sends the emails, 58. She lives on the fourth floor, and is never angry, just a little
  surprised.
character: |-
  You book the meetings, chase the money and put up the notices. Nobody reads them. You do not mind. You gave up your job six years ago to look after Mother, and you did not mind that either.

  Walter was a dear, and a great deal of work. He noticed things about people, and he could never leave them alone. Gordon takes the credit. Yolanda bangs on doors. Teo owes three months' fees. Sasha has had eleven gentle reminders.

  **To play her:** speak like a polite email that has been rewritten four times to take out the rage.
deflections:
  - I'll have to come back to you on that.
  - I don't think that's one for the whole group, is it?
  - Thanks so much for asking. I'm going to park it.
  - Could we take that one offline? Do ask me something else.
retorts:
  - Thanks for flagging. I think you'll find that they agree.
  - Sorry, am I missing an attachment?
  - Happy to go over that again, more slowly.
answers:
  denial: >-
    No, I didn't. If I were going to start, I'd have gone through the committee alphabetically.
  victim: >-
    A dear, and a great deal of work. He corrected my notices and pinned them back up, in the lobby,
    where everybody could see. They all thought that it was sweet. I used to come down early and
    look.
  motive: >-
    Well, the red pen. Nineteen years of unpaid work, and he gave it marks. I did tell him that it
    was absolutely fine. It wasn't, and I left him off the Christmas card.
  suspicion: >-
    Gordon. I've no evidence. I'd just so enjoy it.
  others:
    gordon: >-
      Gordon's marvellous at presenting things that I've written. He's been about to thank me since
      2011.
    teo: >-
      Such a nice boy. Three months behind with his fees, but I'm sure that he has a lot of sleeping
      to do.
    sasha: Sasha's had eleven gentle reminders. The twelfth is going to be a reminder.
    yolanda: >-
      So energetic. She once replied to one of my emails with the single word "Negative". I've kept
      it.
  topics:
    - terms:
        [award, weapon, Good Neighbour, hit, touch the award, pick up the award, touch the weapon,
         trophy, murder weapon, who ordered the award, hold the award]
      text: >-
        I've handled the award, yes: I ordered it. They left the U out of "Neighbour", and we had to
        send it back. Gordon wanted to sue.
    - terms:
        [alarm, beep, battery, smoke, smoke detector, fire alarm, change the battery,
         how long beeping]
      text: Since June. I bought him a battery, and he used it for his radio. Not a problem!
    - terms: [key, ninth floor, door, have a key, your key, access, who has keys]
      text: We all have one. Mine's labelled. I don't know why everybody's isn't.
    - terms: [mute, microphone, sound, mic, why do you mute, use the mute button]
      until: [anita-mute-crack]
      text: >-
        I go on mute to say what I think of people. I'd recommend it to Gordon.
    - terms: [laptop, camera, webcam, Walter's video, camera broken, see Walter on screen]
      text: His camera never worked. I did send a link to a help page. He printed it.
    - terms: [meeting, agenda, committee, items, discuss, meeting about, topics, running order]
      text: >-
        Bins, Pigeons, Lift, Roof, and then Walter's item. It was all in my email. The one with
        "Agenda" at the top.
    - terms:
        [third item, during the lift, item 3, Yolanda's speech, Yolanda's report, lift report,
         how long was Yolanda]
      text: >-
        Eleven minutes, on a cable. If you'd told me that somebody would be killed during it, I'd
        have guessed Yolanda.
    - asks: [noticed]
      terms: [anything unusual, anything odd, notice anything, anything strange]
      text: >-
        Nothing that isn't in the minutes, I'm afraid. Bins, pigeons, a long cable. I was mostly
        wondering who'd read my report.
    - asks: [last-seen]
      terms: [visit, last see Walter, last speak to Walter, last talk, in person]
      text: >-
        He kept me an hour on Sunday, about a form, and I left with a headache. And I heard him at
        the meeting, on pigeons.
    - terms:
        [job, for a living, secretary, how long, your role, your duties, occupation, are you paid]
      text: >-
        I'm the secretary, which is unpaid. Nineteen years. I do the emails, the notices and the
        Christmas card, and Gordon does the signature.
    - terms: [pigeons, birds, like pigeons, hate pigeons, spikes, droppings]
      text: >-
        I've no strong feelings about the pigeons. I've only had to wash the same sheet four times.
    - terms: [background, photo, screen, behind you, backdrop, virtual background]
      until: [anita-car]
      text: >-
        It's my kitchen. It's the only room in this building where nobody asks me about the bins.
    - terms: [married, husband, pen friend, single, partner, spouse, ever marry]
      text: >-
        I never married. I had a very promising pen friend, but he wouldn't use paragraphs. Mother
        thought that I could do better.
    - about: minutes
      terms:
        [minutes, beeping, beeping stop, edit, item 3, who wrote the minutes, alter the minutes,
         tamper, minutes accurate]
      text: >-
        The computer wrote the minutes, and I didn't change a word, not even the beeps. I'd have
        left out the singing, as a courtesy.
    - after: flat
      terms:
        [card, envelope, item 5, notice about you, throw the envelope, take the envelope,
         missing envelope, where is the envelope, Walter's note, have on you]
      until: [envelope]
      text: >-
        I haven't got his envelope, and I can't tell you anything about it. He did notice things,
        but I didn't know that I was noticeable.
    - after: anita-car
      asks: [motive]
      terms:
        [red pen, corrected, semicolon, notice say, fall down, fall down the chute,
         tell him to fall, quarrel, argue, threaten Walter, row with Walter, angry with Walter,
         apology]
      text: >-
        He corrected my notice, in red, so I told him to fall down the chute. It was a semicolon,
        and I was right. I apologised the same day, and he corrected that too.
    - after: sasha-basement
      terms: [wheelchair, whose wheelchair, dusty, wheelchair in the basement, need her wheelchair]
      until: [anita-mother-crack]
      text: >-
        The wheelchair's Mother's, yes. She hasn't been going out much, so she hasn't needed it.
        I'll move it, if it's in the way of Sasha's boxes.
    - about: teo-perfume
      terms:
        [two cups, two chairs, girlfriend, second cup, tea, tea with Walter, your cup,
         Walter's guest, other cup]
      text: >-
        Two cups? Walter gave tea to anybody who stood still. I've had my share. I don't think that
        it's for Teo to count them.
    - about: yolanda-stairs
      terms: [stairs, chute, rubbish, footsteps, use the chute, garbage, trash, staircase]
      text: Lots of people use the chute. Usually for the wrong things. I have put up a notice.
    - about: log
      terms:
        [call report, log, no sound, sound received, muted, company's report, Walter not listed,
         Walter missing from, explain the report]
      text: >-
        I'm not very technical. I was on mute for the Lift, as I said, and so were two others. I
        can't explain the rest of the report.
    - terms:
        [in Walter's flat, go to his flat, inside 9C, upstairs, go up there, go up to Walter,
         go to 9C, visit him tonight, Walter's apartment, enter his flat, at Walter's tonight]
      until: [anita-car-crack]
      text: >-
        Tonight? No. We all pop up to 9C now and then. One goes with a form, and comes away with a
        jar of something.
    - about: gordon-fees
      terms: [pension, salary, fees, income, pay your fees, mother's money, afford]
      text: >-
        It's Mother's pension, and it's for the household. I'm not sure that Gordon needed to share
        that with the group.
    - about: sasha-green
      terms:
        [green, square, lights up, not talking, glow, green border, highlighted,
         light up when silent]
      text: Does my square light up? I expect that I breathe. I'll try to do less.
    - about: envelope
      asks: [motive]
      terms:
        [item 5, cake, surprise, pension office, pension lady, Friday, birthday,
         cake for your mother, ninetieth, turning ninety, Walter's plan]
      text: >-
        A cake, and a lady from the pension office. That's so like him. I'd have had to hoover.
        Gordon's is rather worse, don't you think?
    - after: gordon-order
      terms:
        [in Walter's flat, go to his flat, inside 9C, with Walter, next to Walter, beside Walter,
         sitting next, in the room with, sitting with Walter, at his desk, join from Walter's]
      until: [anita-car-crack]
      text: >-
        During the meeting? I think that I've been quite clear about the car. Do let me know if
        you'd like it in writing.
    - terms:
        [found the body, touch the body, who found, how did he die, cause of death,
         discovered the body, how was he killed, who discovered]
      text: >-
        The caretaker found him. Hit with the award, from behind. And guess who'll be ringing round
        about the carpet.
    - terms:
        [seem, mood, behaviour, Walter worried, Walter nervous, acting strangely, Walter excited]
      text: >-
        Very pleased with himself. He had an item. He'd asked me three times to make sure that it
        was last.
    - asks: [witness]
      terms: [anyone see you, witness, vouch, back you up]
      text: >-
        Only the committee, on screen. I'd had my hair cut, so I can tell you that none of them was
        looking.
    - about: anita-home
      terms:
        [kitchen, slip out, slip away, sneak out, sneak off, really in your kitchen,
         leave your kitchen, at home, stay home, leave your flat, where were you sitting]
      text: >-
        I was in my kitchen, on the fourth floor, for the whole meeting. It's not very exciting, I'm
        afraid.
    - after: anita-car
      asks: [witness]
      terms:
        [confirm, see you in the car, saw you in the garage, anyone see you, anybody see you,
         see you in the garage, witness, vouch, prove it, back you up]
      until: [anita-car-crack]
      text: >-
        Nobody saw me in the car, no. That's rather the idea of a garage. I'd have brought a
        witness, if I'd been told in advance.
    - asks: [evening]
      terms: [before the meeting, after the meeting, earlier this evening, meeting ended]
      text: >-
        Beforehand I checked the agenda and had a yoghurt. Afterwards I sent the minutes, at 8:46.
        Then we were all asked down here.
    - asks: [hiding]
      terms: [hiding, secret, not telling us, holding back]
      text: What I think of people, mostly. It's called being the secretary.
    - terms:
        [ring anyone, telephone, call anyone, phone anyone, phone someone, ring someone,
         call someone, phone call, make any calls, text anyone]
      text: >-
        I didn't ring anybody. I prefer things in writing. People can't say that they never got it.
    - terms:
        [caretaker, outsider, visitors, street door, intruder, stranger, janitor,
         someone from outside]
      text: >-
        The caretaker found him, poor man. And no visitors came in tonight. So it does seem to be a
        committee matter.
    - terms:
        [roof report, gutters, item 4, fourth item, who wrote the report, roof item, about the roof]
      text: >-
        Item 4 was the gutters. I wrote the report, and I seconded the motion. Nobody had read it,
        which is absolutely fine.
    - terms:
        [did not answer, check on him, check on Walter, went quiet, no reply, stopped talking,
         didn't respond, weren't you worried]
      text: >-
        Gordon moved it to next month, and nobody objected. Walter did once go off to make toast in
        the middle of the budget.
    - about: anita-minutes
      terms: ["8:46", send the minutes, email the minutes, so quickly, minutes sent]
      text: >-
        I sent the minutes at 8:46, from my phone. It's one button. I can see who's opened them, by
        the way.
    - about: anita-car
      terms:
        [car, garage, wine, slip out, slip away, sneak out, sneak off, really in the car, parked,
         car park, stay in the car, drive]
      text: >-
        I was in the car, in the garage, the whole time, and nobody saw me. It's a very small box of
        wine. I don't drive anywhere, I just indicate.
    - about: anita-teo
      terms: [report, taking something, what did Teo take, Teo steal, which form, young person]
      until: [anita-teo-crack]
      text: >-
        Walter asked me on Sunday how to report a young person. He didn't say Teo, but we've only
        got the one. I simply sent the form.
    - about: anita-mute
      terms: [scream, why did you mute, mute during the lift, why on mute]
      text: >-
        Yes, I was on mute for the Lift. Eleven minutes is a long time to hear about a cable. It was
        quite a small scream.
    - about: anita-mother
      terms:
        [talk to your mother, see your mother, wake, asleep, knock, really asleep, meet your mother,
         question your mother, mother at home, check your flat]
      text: >-
        Yes, she's asleep, and I'd rather that you didn't disturb her. She's not at her best with
        strangers. I'm happy to pass on a message.
    - about: yolanda-rounds
      terms:
        [March, abroad, trip, sleepy, blood pressure, holiday, travel, overseas, where did you go]
      until: [anita-mother-crack]
      text: >-
        We went abroad in March, to see Mother's sister. It was a tiring trip. And not everybody
        enjoys being squeezed by Yolanda.
    - about: gordon-picture
      terms: [bananas, picture, fruit, screenshot, same bananas, Gordon's photo]
      text: >-
        Yes, that's my usual background, with Mother and the bananas. I didn't know that Gordon kept
        pictures. I'd have done my hair.
    - about: anita-focus
      terms: [know it's still beeping, stay focused, see to the alarm]
      text: >-
        I assume that the alarm's still going, as nobody has changed the battery. I only meant that
        somebody should see to it, and to Teo. I'm happy to draw up a rota.
    - about: anita-thanks
      terms: [silence, why so tired, tribute, what time is it]
      text: >-
        A minute's silence seems the least that we can do. I'll time it. I'm only tired because it's
        past ten.
    - about: teo-anita
      terms: [lose your phone, phone on the stairs, Teo read your phone]
      text: >-
        I did leave my phone on the stairs once. It was kind of Teo to return it, and thorough of
        him to read it.
    - about: drafts
      terms:
        [drafts about Walter, write about Walter, in your drafts, unsent emails, drafts about me,
         parasite, draft emails]
      text: >-
        Yes, you're all in my drafts. Walter's only in two, both about red pen. Gordon has his own
        folder.
    - after: teo-laptop
      terms:
        [fountain, microphone dead, broken microphone, dead mic, broken laptop, Teo sold,
         Teo's scam, know the microphone was broken, microphone was broken, know it was broken]
      text: >-
        A fountain! Two hundred dollars! Teo never told me that it was broken, and I can't explain
        how anything works. I do think that there should be a refund.
    - after: teo-door
      terms:
        [Teo outside, outside the door, Teo in the corridor, Teo in the hallway, know Teo was there]
      text: Teo sits outside that door every month? It's a fire route. I shall have to do a notice.
    - after: gordon-bath
      terms: [bath, bathtub, Gordon in the tub, Gordon bathing]
      text: From his bath. All those times that he asked me to hold on while he found a document.
    - about: yolanda-walter
      terms:
        [helped Walter, help him, mastered, log in, help with the computer, tech support,
         set up his laptop, teach Walter]
      text: >-
        Walter said that he managed the computer by himself, and I never liked to contradict him. We
        all helped with this and that.
    - about: gordon-order
      terms: [hear Walter, Walter speak, really Walter]
      text: >-
        Yes, we all heard Walter, on the Bins and the Pigeons. It's in the minutes. It's nice to
        have them confirmed.
    - terms: [argue, quarrel, disagreement, fall out, fight, row, dispute, get on with Walter]
      until: [anita-car]
      text: >-
        I don't have arguments. I have threads. Walter and I had rather a long one about
        punctuation.
    - after: anita-car
      terms: [argue, quarrel, disagreement, fall out, fight, row, dispute, get on with Walter]
      text: >-
        Only last week, over his red pen. I said something about the rubbish chute, and I followed
        up to apologise. He corrected that too.
    - after: anita-mute
      terms: [muted, on mute, scream, mic off, mute during the lift, press mute, microphone off]
      text: >-
        I was on mute for the Lift, yes. It was a very long cable. I do feel that the others have
        been asked about it less.
    - terms: [recorded, recording, replay, playback, watch it back, video of the meeting, taped]
      text: It isn't recorded, no. Gordon was very much against. There are just the minutes.
    - terms:
        [Walter's family, Walter have family, Walter have any family, relatives, next of kin, heir,
         inherit, Walter's children, Walter's wife, Walter's will, Walter married]
      text: I've no next of kin for Walter. I did send the form. I think that he felt we were it.
    - terms:
        [deaf, hearing, hearing aid, hard of hearing, Walter's ears, could Walter hear,
         couldn't he hear]
      text: >-
        He could hear us, more or less. It was only the high notes that had gone, like the alarm.
        And my reminders.
    - terms:
        [leave your screen, leave the meeting, missing from the screen, step away, off camera,
         see everyone, see everybody, everyone on screen, everybody on screen, see the others,
         watching the others, anyone leave, anyone disappear, drop off the call, anyone missing,
         their camera off, turn off their camera, stay on camera, everyone on camera, cameras on]
      text: >-
        I didn't leave the meeting, and everybody was on screen before the Lift and after. During
        it, I'm afraid that I wasn't taking the register.
    - terms:
        [Walter say, last words, what did he say, say in the meeting, Walter talk about,
         final words, nice necks, last thing he said]
      text: >-
        He asked if we could hear him, and he said that pigeons have nice necks. It's all in the
        minutes.
    - after: anita-car
      terms: [signal, wifi, internet, reception, connection, get online, network, mobile data]
      until: [anita-car-crack]
      text: >-
        There's just enough signal in the garage, by the pillar. I've asked for that space in
        writing.
    - after: anita-car
      terms: [drunk, drinking, wine, alcohol, tipsy, sober, how many glasses]
      until: [anita-car-crack]
      text: I wasn't drunk, no. It's one glass per item, and it's a very small glass.
    - after: anita-car
      terms:
        [background, fake background, false background, kitchen, virtual background, backdrop,
         kitchen real, behind you]
      text: >-
        My background's a photo of my kitchen, yes. I gather that everybody's is a photo. Mine is at
        least my own.
    - after: anita-car
      terms:
        [lobby, after the meeting, get from the garage, come up, when the meeting ended,
         come downstairs, go afterwards]
      text: >-
        I sent the minutes, tidied myself up, and came to the lobby when I was asked. One doesn't
        like to arrive flushed.
    - after: anita-mute
      terms:
        [muted for the bins, mute for the roof, mute for the pigeons, which items, bins,
         when were you muted, when did you mute, other items, mute any other time]
      until: [anita-mute-crack, log]
      text: >-
        I can only promise you the Lift. For the Bins and the Roof, I really couldn't say when I was
        on or off.
    - after: anita-mother
      terms:
        [mother alive, mother dead, mother die, last see your mother, where is your mother,
         mother well, mother ill, mother okay, happened to your mother]
      until: [anita-mother-crack]
      text: >-
        Mother's eighty-nine, and she isn't seeing people at the moment. I'm not sure how she's got
        onto the agenda.
    - after: envelope
      terms:
        [read item 5, know about item 5, before tonight, most to lose, show you the envelope,
         show you what, what was in the envelope, read the envelope, tell you his surprise,
         know his plan, know about the cake, know in advance, know beforehand]
      text: >-
        I asked him twice for Item 5, for the agenda, and he said that it would spoil the surprise.
        I've nothing to add about that envelope, except that it wasn't circulated properly.
    - terms:
        [what floor, which floor, where do you live, your flat number, your apartment, your address,
         which flat]
      text: The fourth floor. It's the door with the notice about notices.
    - terms:
        [how old are you, your age, about yourself, who are you, your name, introduce yourself,
         what age]
      text: >-
        I'm Anita, the secretary. Fifty-eight. There's a short paragraph about me on the notice
        board, under the takeaway menus.
    - terms: [in love, lover, boyfriend, affair, romance, dating, seeing anyone, romantic, partner]
      text: Goodness, no. I wouldn't know where to put it in the week.
    - terms: [fingerprints, gloves, prints, DNA, forensics]
      text: Do take my prints. Is it the inky kind? Only I've the newsletter to fold.
    - terms: [steal, stole, take anything, anything missing, thief, theft, rob]
      text: I haven't taken anything but minutes. And the computer does those now.
    - about: flat
      terms:
        [door forced, forced, scene, tie, break in, forced entry, what was Walter wearing,
         crime scene]
      text: >-
        I've read Gordon's list. The door wasn't forced, and Walter was at his desk, in a yellow
        tie. It was a brave choice.
    - after: anita-home
      terms:
        [wet hair, Gordon's hair, clean shirt, Gordon wet, Gordon change clothes, damp,
         accusing Gordon]
      text: >-
        Gordon came down with wet hair and a fresh shirt, that's all. I'm not suggesting anything.
        I'm just leaving it there.
    - terms:
        [keys to Walter's flat, key to 9C, key to his flat, spare key, who has Walter's key,
         let yourself in, his door key]
      text: >-
        We all have a key to the ninth floor, but not to 9C itself. Teo has that. The rest of us
        knock.
    - after: anita-focus
      terms:
        [alarm still going, still going, still beeping, know the alarm, alarm is still,
         going upstairs, hear it from here, hear it now, alarm hasn't stopped]
      text: >-
        Well, nobody's changed the battery, have they? It's been going since June. I don't suppose
        that it's stopped out of respect.
    - after: teo-perfume
      terms:
        [girlfriend, Walter's girlfriend, dating Walter, affair with Walter, romantic with Walter,
         Walter's lady friend]
      text: >-
        Goodness, no. There was nothing of that kind. He was eighty-one, and he used semicolons as
        decoration.
    - after: log
      terms:
        [only muted, only for the lift, only on mute, just the lift, only muted once, why that item,
         mute only then]
      text: >-
        The Lift was when I needed to scream. The other items were more bearable. Three of us
        pressed that button, you know.
    - about: anita-car-crack
      terms:
        [car, garage, correction, where were you really, really, signal, on file, lie about the car,
         true location, where instead, if not the car]
      text: >-
        The car is withdrawn, for tonight, and I've nothing to put in its place. I do own a car, and
        I do scream in it. The correction will follow.
    - after: anita-car-crack
      asks: [witness]
      terms: [confirm, witness, vouch, prove it, back you up]
      text: >-
        Nobody can speak for me, no. I've withdrawn the car, so there isn't even a pillar. I'd have
        arranged something, with more notice.
    - after: anita-car-crack
      terms:
        [in Walter's flat, go to his flat, inside 9C, with Walter, next to Walter, beside Walter,
         sitting next, go up there, go up to Walter, go to 9C, in the room with,
         sitting with Walter, Walter's apartment, at his desk]
      text: >-
        I've withdrawn the car, and I'm not going to be drawn on other venues. You may put that I
        was unhelpful. It will make a change.
    - after: anita-car-crack
      terms: [drunk, drinking, wine, alcohol, tipsy, sober, how many glasses]
      text: >-
        I'm perfectly sober, thank you. I'd have been a good deal ruder otherwise.
    - about: anita-teo-crack
      terms:
        [taking trouble, taking something, shortened, thumb, frame Teo, lie about Teo,
         Walter's exact words, what did Teo take, twist his words]
      text: >-
        Walter said "taking trouble". He wanted to report Teo for being kind, and I left off a word.
        Teo took nothing. Including any notice of my reminders.
    - about: anita-mute-crack
      terms:
        [on and off, scream, wrong figures, which items, lie about muting, when did you mute,
         mic live, how often muted]
      text: >-
        I wasn't on and off all the time, no. I was on mute for the Lift. As for Gordon's figures,
        he only had to ask.
    - after: log
      terms:
        [muted for the bins, mute for the roof, mute for the pigeons, which items, bins,
         when were you muted, when did you mute, other items, mute any other time]
      text: >-
        Just the Lift, according to the company. I'm sure that they keep very good records. It's
        nice that somebody does.
    - about: anita-mother-crack
      terms:
        [mother, where is your mother, mother alive, mother dead, mother die, last see your mother,
         talk to your mother, asleep, sister, your aunt, lie about your mother,
         happened to your mother, mother still abroad]
      text: >-
        Mother isn't in the flat, no. She stayed on at her sister's, and I hadn't got round to
        circulating it. I shan't be giving out the address, or anything else on Mother tonight.
    - after: anita-mother-crack
      terms: [wheelchair, whose wheelchair, dusty, wheelchair in the basement, need her wheelchair]
      text: >-
        The wheelchair's Mother's, yes. She isn't here to use it, and it was blocking the hall.
    - about: yolanda-rounds
      after: anita-mother-crack
      terms:
        [March, abroad, trip, sleepy, blood pressure, holiday, come back alone, return alone,
         mother come back]
      text: >-
        We went abroad in March, to Mother's sister, and I came back by myself. I should have told
        Yolanda. "Sleepy" was quicker.
    - after: anita-mother
      terms:
        [Walter know, Walter knew, Walter know your mother, Walter know about your mother,
         Walter suspect, Walter ask about mother, Walter find out, Walter notice]
      until: [envelope]
      text: >-
        I couldn't say what Walter had noticed. He always sent Mother his regards, and I always said
        that I'd pass them on.
    - until: [anita-mother-crack]
      terms: [mother, family, live with, live alone, carer, quit your job, stop working, old job]
      text: >-
        I gave up my job six years ago, to look after Mother. I had an office with a door. People
        here seem to think that it freed me up for the bins.
    - about: anita-focus-crack
      terms:
        [hear the alarm, goes right through you, on his fees, hear it from here, fire door,
         soundproof, hear it now]
      text: >-
        I can't hear the alarm from down here, no. Nobody could. I only assumed that it's still
        going, as nobody has read my notice about it.
    - after: minutes
      until: [yolanda-song]
      terms: [sang, singing, who sang, song, singer, hear someone sing, hear the singing]
      text: I couldn't possibly say who sang. I'd have left it out of the minutes, as a courtesy.
    - after: yolanda-song
      terms: [sang, singing, who sang, song, singer, Gordon sing, I Will Survive, hear the singing]
      text: The singing was Gordon, I gather. I'd have put "The chairman made some remarks".
    - after: anita-car-crack
      asks: [evening]
      terms: [before the meeting, after the meeting, your movements, your evening]
      text: >-
        For the meeting itself, I've withdrawn the car and not yet replaced it. Beforehand I had a
        yoghurt, and at 8:46 I sent the minutes.
    - terms:
        [time did the lift, lift item start, lift start, lift begin, order of the agenda,
         chose the order, when was the lift, time of death, when did he die, who set the agenda]
      text: >-
        I set the order, and the Lift was third. It began at about twenty-five past eight, and ran
        for eleven minutes. It felt like a season.
    - terms:
        [phone or a laptop, which device, what device, join the meeting on, on your phone, mobile,
         dial in, own a laptop, which computer]
      after: anita-car
      text: >-
        I join on my phone. I did ask the committee for a laptop, in 2016. It's under
        consideration.
    - terms:
        [go down to the car, get to the car, go to the garage, leave the car, arrive at the garage,
         how long in car, get in the car]
      after: anita-car
      until: [anita-car-crack]
      text: >-
        I didn't note the time, I'm afraid. I was settled before eight, and I stayed to the end. I
        always do.
    - terms:
        [already inside, inside already, before Teo, there before, arrive early, came early,
         hiding inside, before Teo arrived, get past Teo, go in earlier, there all along,
         inside before, before Teo sat down]
      after: teo-door
      text: >-
        That's very inventive, but I can't help you with Walter's door. I'd just note who had the
        key.
    - terms:
        [take the stairs, you on the stairs, your footsteps, throw the envelope, dump the envelope,
         envelope down the chute, get rid of envelope, run downstairs, you use the chute, your feet,
         that you on the stairs]
      after: yolanda-stairs
      text: >-
        Yolanda heard some feet on the stairs, at 8:47. I believe that we all have them. I shan't be
        signing for those, or for the chute.
    - terms:
        [your microphone, through your, Walter's voice, his voice, whose microphone,
         your phone picked, how did we hear, your mic, share a microphone, Walter use your phone,
         on your line, through your microphone, everybody hear him, how could we hear]
      after: teo-laptop
      text: >-
        I really can't help you there. I'm not technical, and I'd suggest asking whoever sold him
        the laptop.
    - terms:
        [beeps stopped when, stopped exactly, when you muted, same time as you, coincidence,
         went quiet when, alarm stop when, no beeps when, cut out when, beeps stop when you muted,
         beeping stop when, stopped exactly when]
      after: anita-mute
      text: >-
        I can't answer for the beeps, I'm afraid. I'm only the secretary. If you're asking round, do
        copy in Teo and Sasha.
    - terms:
        [collecting her pension, still collecting, claiming, pension fraud, drawing her pension,
         live on her pension, stealing her pension, cashing, benefit fraud, spending her money]
      after: gordon-fees
      text: >-
        The pension arrives, and the fees get paid. I don't propose to go through Mother's affairs
        in a lobby.
    - terms:
        [coming back, come home, ring your mother, phone your mother, sister's number,
         contact your mother, sister's address, mother return, speak to your aunt, name and address,
         sister's name, where does her sister live]
      after: anita-mother-crack
      text: >-
        I haven't a date for Mother, and I shan't be circulating her sister's address or number. I'd
        rather that nobody rang.
    - terms:
        [lady have found, would have found, pension lady find, found on Friday, stop the visit,
         afraid of the visit, cancel the visit, happen on Friday, pension office discover]
      after: envelope
      text: >-
        A visit on Friday wouldn't have suited us. I'd have asked the lady to move the date. People
        do.
    - terms:
        [sets up the meetings, books the meetings, organises the meetings,
         organises the video calls, sends the link, who sends, who organises, arranges the calls,
         host, schedule, invitation, meeting link]
      text: >-
        I book the meetings, and I send everybody the link, twice. Any buttons for keeping order are
        the chairman's department.
    - terms:
        [need to scream, why scream, why do you scream, makes you scream, scream about, so angry,
         so stressed, frustrated, why the car, what upsets you, let off steam]
      after: anita-car
      text: >-
        Why do I scream? Nineteen years of writing "No worries if not". It has to go somewhere, and
        a car is very well padded.
    - terms:
        [mother in your background, mother in the photo, keep your mother in, old photo,
         change the photo, mother never moves, mother on screen, same photo, mother in the armchair]
      after: anita-mother
      text: >-
        Mother's in the photo because she was in the armchair when I took it. I've never got round
        to taking another.
    - after: minutes
      until: [log, anita-mute-beeps]
      terms:
        [Walter muted, was Walter muted, Walter on mute, Walter mute himself,
         Walter muted during the lift, his microphone off]
      text: >-
        I couldn't tell you what Walter's laptop was doing. There's nothing from him in the minutes
        for the Lift, but then nobody gets a word in with Yolanda.
rounds:
  # Round 1
  - star: true
    statements:
      - id: anita-minutes
        gist: Please find the minutes attached
        text: >-
          The computer writes them now, which is lovely, as it only took me nineteen years to learn
          how. I did send them round at 8:46. I'm sure you've all just been too busy.
        clue: minutes
      - id: anita-home
        gist: I was in my kitchen, as usual
        text: >-
          I'm always in my kitchen. I haven't had any kind of disagreement with Walter, in case
          anybody was going to ask. Just flagging that Gordon came downstairs with wet hair and a
          clean shirt.
        claims:
          - {who: anita, place: own-flat, at: "20:00", until: "20:45", untrue: lie}
        why: Because the kitchen is where people expect me to be, and the minutes go to every flat.

  # Round 2
  - statements:
      - id: anita-car
        gist: I do the meetings from my car
        text: >-
          In the garage, with a box of wine. It's where I go to scream. I had a really good one last
          week, after Walter corrected my notice in red pen and I told him to fall down the rubbish
          chute. I did send a follow-up to apologise.
        withdraws: [anita-home]
        claims:
          - {who: anita, place: garage, at: "20:00", until: "20:45", untrue: lie}
        confrontations:
          - id: anita-car-crack
            with: [sasha-green, teo-perfume, log, teo-laptop]
            reaction: >-
              Yes, I see. If that's right, then we weren't all where we said, and nobody saw me in
              that garage. Very well: the car is withdrawn, for tonight. It's where I'd have liked
              to be. Please disregard my previous message.
            withdraws: [anita-car]
        why: >-
          It's such a good story against myself that nobody ever asks a second question. I was
          rather pleased with it.
      - id: anita-teo
        gist: Just circling back to Teo's key
        text: >-
          I'd hate to point a finger. But Walter asked me on Sunday how one reports a young person
          for taking something. He seemed quite worked up. I sent him the form.
        confrontations:
          - id: anita-teo-crack
            with: [envelope, yolanda-envelope, teo-chair]
            reaction: >-
              Reported for the Good Neighbour Award. Yes. His full phrase was "taking trouble", and
              I shortened it. That was catty. But it's three months of fees, Teo, and you answered
              my reminder with a picture of a thumb.
            withdraws: [anita-teo]
        why: >-
          I was cross about the fees, and it came out as evidence. I'd usually sleep on that sort of
          message.
  # Round 3
  - statements:
      - id: anita-mute
        gist: I had a little scream during the Lift
        text: >-
          So naturally I went on mute. One doesn't like to scream over Yolanda. I'm on and off all
          the time, I couldn't tell you when. I do hope that we'll all be treated equally.
        confrontations:
          - id: anita-mute-crack
            with: [sasha-green, log]
            reaction: >-
              No, not "on and off". My microphone was live all evening, apart from the Lift. I was
              being vague at you. If it picked anything up, I expect that it was my breathing.
          - id: anita-mute-beeps
            with: [minutes, teo-laptop]
            reaction: >-
              Yes, "naturally I went on mute" was a bit breezy. Walter's end went quiet for the
              Lift, beeps and all, just when I muted. I should have flagged it. But I wasn't the
              only one to press that button, and batteries do come and go.
      - id: anita-mother
        gist: Please don't go knocking at my flat
        text: >-
          It's only that Mother's asleep. She's eighty-nine, and she's had a long day. That's her in
          my background photo, in the armchair. She doesn't know about the car, and I'd like to keep
          it that way.
        confrontations:
          - id: anita-mother-crack
            with: [sasha-basement, yolanda-rounds, envelope]
            reaction: >-
              No, Mother hasn't been seen about for months, and you wouldn't be waking her. She
              stayed on at her sister's. I say "asleep" because it makes people go away. I get so
              sick of being knocked for.
            withdraws: [anita-mother]
        why: >-
          It's the only excuse that this building accepts. I've tried "I'm busy", and they come in
          and wait.
    secret:
      id: drafts
      topic: The Drafts
      text: >-
        I write every email twice. The first one says what I think. There's one to Gordon that is
        just the word "parasite", in a very large font. Then I breathe out, and I write, "Hi all,
        hope you're well!"
      keywords:
        [drafts, draft, unsent, never sent, first version, outbox, drafts folder, four thousand]
      loose: [rewrite, email, emails]

  # Round 4
  - statements:
      - id: anita-focus
        gist: Shall we try to stay focused?
        text: >-
          The main thing is Teo, who I'm sure is very sorry. I'd also just note that Walter's alarm
          is still going, upstairs, and somebody ought to see to it. It goes right through you,
          after a while.
        confrontations:
          - id: anita-focus-crack
            with: [flat]
            reaction: >-
              No, nothing gets through that fire door, so I can't hear it from here. I meant that it
              goes through you in meetings. I just wanted somebody else sent on an errand, for once.
  # Round 5
  - statements:
      - id: anita-thanks
        gist: I'd like to propose a minute's silence
        text: >-
          I think it's what he would have wanted, though of course he wouldn't have heard it. And
          could somebody else send round the card this time? I'm just a little tired. I'll still buy
          it.
revelation:
  guilty: true
  text: |-
    **You are guilty.** Mother died in March, on a visit to her sister abroad. You came home alone and told nobody, because her pension is all that you have.

    You were at Walter's tonight, as you are for every meeting, so that he could pretend to manage the computer. During the Pigeons he slid you his lovely surprise. As the Lift began you pressed mute, and asked him not to. He patted your hand. You picked up the award.

    **Do not confess.** Teo was at the door, Teo had a key, and Teo was on mute. Remind them, gently.
