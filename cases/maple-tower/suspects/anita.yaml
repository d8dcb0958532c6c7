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
  - Thanks so much for asking. No.
retorts:
  - Thanks for flagging. I think you'll find that they agree.
  - Sorry, am I missing an attachment?
  - Happy to go over that again, more slowly.
answers:
  denial: No, I didn't. Apologies if that wasn't clear from my not having done it.
  victim: >-
    Walter was a dear, and a great deal of work. He never read a notice in his life, except to
    correct it.
  motive: I can't think what I'd gain. It's mostly going to be more admin.
  suspicion: I'd hate to name anybody. I'll just leave Teo's name here, for visibility.
  others:
    gordon: >-
      Gordon's marvellous at presenting things that I've written. He's been about to thank me since
      2011.
    teo: >-
      Such a nice boy. Three months behind with his fees, but I'm sure that he has a lot of sleeping
      to do.
    sasha: Sasha's had eleven gentle reminders. The twelfth is going to be a reminder.
    yolanda: >-
      So energetic. She bangs on one's door as if it were on fire, and then she's surprised when it
      stays shut.
  topics:
    - terms: [award, weapon, Good Neighbour, hit]
      text: >-
        I ordered it, and I chased the engraver twice. I did say that we could have got a lighter
        one.
    - terms: [alarm, beep, battery, smoke]
      text: Since June. I bought him a battery, and he used it for his radio. Not a problem!
    - terms: [key, ninth floor, door]
      text: We all have one. Mine's labelled. I don't know why everybody's isn't.
    - terms: [mute, microphone, sound]
      text: I go on mute when I need a moment, like anybody. I do wish that more people would.
    - terms: [laptop, camera]
      text: >-
        He was so proud of that laptop. The camera never worked. I did send a link to a help page.
    - terms: [meeting, agenda, committee, items]
      text: >-
        Bins, Pigeons, Lift, Roof, and then Walter's item. It was all in my email. The one with
        "Agenda" at the top.
    - terms: [lift, third item, during the lift]
      text: Yolanda had a lot to share on the Lift. I'm afraid that I rather drifted.
    - terms:
        [what did you see, what did you hear, see anything, hear anything, notice, unusual,
        see anyone]
      text: >-
        Only what everybody did. He spoke on the first two items, and then he didn't. One doesn't
        like to chase.
    - terms: [last see, last saw, visit]
      text: We spoke on Sunday, about a form. I'm up and down with the notices all week.
    - terms: [job, work, living, secretary, how long]
      text: >-
        I'm the secretary, which is unpaid. I gave up my job six years ago, for Mother. I didn't
        mind at all.
    - terms: [pigeons, birds]
      text: >-
        I've no strong feelings about the pigeons. I've only had to wash the same sheet four times.
    - terms: [background, photo, screen]
      text: There's very little to see. I didn't think that anybody ever looked at my square.
    - terms: [mother, family]
      text: >-
        Mother's eighty-nine, and she doesn't see visitors. It's kind of you to ask. Nobody does.
    - about: minutes
      terms: [minutes, no beeps, beeping stop, sang, singing]
      text: >-
        The computer wrote them, so I can't speak to the beeps. I'd have left out the singing, as a
        courtesy.
    - about: flat
      terms: [card, envelope, tie]
      text: >-
        He did notice things. I've no idea what mine would be. I didn't know that I was noticeable.
    - after: anita-car
      terms: [motive, red pen]
      asks: [motive]
      text: >-
        He corrected my notice, in red. It was a semicolon, and I was right. But one doesn't kill
        people for that. One remembers it.
    - after: sasha-basement
      terms: [wheelchair]
      text: >-
        It's Mother's, yes. She hasn't been going out much. I'll move it, if it's in the way of
        Sasha's boxes.
    - after: teo-perfume
      terms: [two cups, two chairs, girlfriend]
      text: >-
        Walter did like to have things ready for company. I don't think that it's for Teo to count
        his cups.
    - after: yolanda-stairs
      terms: [stairs, chute, rubbish]
      text: Lots of people use the chute. Usually for the wrong things. I have put up a notice.
    - about: log
      terms: [report, log, no sound, sound received]
      text: >-
        I'm not very technical. I see that three of us were on mute for the Lift, and that Teo's
        name is there the most.
    - terms: [in Walter's flat, go to his flat, inside 9C, upstairs]
      text: >-
        I think that I've covered where I was. I'm in and out of everybody's flat with the notices,
        but not usually in the middle of Item 3.
    - after: gordon-fees
      terms: [pension, salary, money]
      text: >-
        It's Mother's pension, and it's for the household. I'm not sure that Gordon needed to share
        that with the group.
    - after: sasha-green
      terms: [green, square, lights up]
      text: Does it? I expect that I breathe. I'll try to do less.
    - about: envelope
      terms: [envelope, item 5, cake, surprise, pension office, motive]
      asks: [motive]
      text: >-
        A cake, and a lady. That's so like him. Mother hates a fuss, but I think that Gordon's is
        rather worse, don't you?
    - after: gordon-order
      terms: [in Walter's flat, go to his flat, inside 9C, with Walter]
      text: >-
        During the meeting? I think that I've been quite clear about the car. Do let me know if
        you'd like it in writing.
    - terms: [found the body, touch the body, who found, how did he die]
      text: >-
        The caretaker found him. It was the award, I gather. I haven't been to look, as there's been
        so much to arrange.
    - terms: [seem, mood, behaviour]
      text: >-
        Very pleased with himself. He had an item. He'd asked me three times to make sure that it
        was last.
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
        why: One doesn't like the neighbours to know how one really lives.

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
          - with:
              [sasha-green, teo-perfume, log, teo-laptop, yolanda-stairs, yolanda-walter, minutes,
              gordon-order]
            reaction: >-
              I do pop up first, on meeting nights, to get him switched on. He didn't like it known.
              If our sound has got tangled, I expect that I pressed something. Then I go down to the
              car. I've been claiming the biscuits as stationery.
      - id: anita-teo
        gist: Just circling back to Teo's key
        text: >-
          I'd hate to point a finger. But Walter asked me on Sunday how one reports a young person
          for taking something. He seemed quite worked up. I sent him the form.
        confrontations:
          - with: [envelope, yolanda-envelope]
            reaction: >-
              He may have said "for taking trouble". I may have sent the other form. Teo is three
              months behind with his fees, and he replies to my emails with a picture of a thumb.
            withdraws: [anita-teo]
        why: >-
          I was a little cross with Teo, and it was so easy to tidy the wording. I've made a note to
          reflect on it.

  # Round 3
  - statements:
      - id: anita-mute
        gist: I had a little scream during the Lift
        text: >-
          So naturally I went on mute. One doesn't like to scream over Yolanda. I'm on and off all
          the time, I couldn't tell you when. I do hope that we'll all be treated equally.
        confrontations:
          - with: [sasha-green, log, minutes, teo-laptop, gordon-order]
            reaction: >-
              Just the once, then. The rest of the time I leave it on, so that you can all hear me
              sigh. I've been doing it for years, whenever Gordon speaks. It's disappointing that it
              took a report for anyone to notice.
      - id: anita-mother
        gist: Please don't go knocking at my flat
        text: >-
          It's only that Mother's asleep. She's eighty-nine, and she's had a long day. That's her in
          my background photo, in the armchair. She doesn't know about the car, and I'd like to keep
          it that way.
        confrontations:
          - with: [sasha-basement, yolanda-rounds, gordon-picture, gordon-fees, envelope]
            reaction: >-
              It's an old photo, and it's her wheelchair. Mother stayed on at her sister's, in
              March. One's meant to tell the pension people when somebody's abroad, and it's on my
              list. I've rather enjoyed the armchair.
            withdraws: [anita-mother]
        why: >-
          There's a form that one's meant to send when a pensioner is away. I'm usually so good
          about forms.
    secret:
      id: drafts
      topic: The Drafts
      text: >-
        I write every email twice. The first one says what I think. There's one to Gordon that is
        just the word "parasite", in a very large font. Then I breathe out, and I write, "Hi all,
        hope you're well!"
      keywords:
        [drafts, draft, unsent, emails, email, never sent, first version, outbox, drafts folder,
        four thousand]
      loose: [phone, write, message, angry, rewrite]

  # Round 4
  - statements:
      - id: anita-focus
        gist: Shall we try to stay focused?
        text: >-
          The main thing is Teo, who I'm sure is very sorry. I'd also just note that Walter's alarm
          is still going, upstairs, and somebody ought to see to it. It goes right through you,
          after a while.
        confrontations:
          - with: [flat, teo-perfume, sasha-green]
            reaction: >-
              No, one can't hear it from outside. I do let myself in sometimes, when he's at the
              shops. I stand under it, with a battery. And I have a little look at his post, to see
              what he's been saying about my notices.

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
