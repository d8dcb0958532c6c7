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
      - id: anita-teo
        gist: Just circling back to Teo's key
        text: >-
          I'd hate to point a finger. But Walter asked me on Sunday how one reports a young person
          for taking something. He seemed quite worked up. I sent him the form.

  # Round 3
  - statements:
      - id: anita-mute
        gist: I had a little scream during the Lift
        text: >-
          So naturally I went on mute. One doesn't like to scream over Yolanda. I'm on and off all
          the time, I couldn't tell you when. I do hope that we'll all be treated equally.
      - id: anita-mother
        gist: Please don't go knocking at my flat
        text: >-
          It's only that Mother's asleep. She's eighty-nine, and she's had a long day. That's her in
          my background photo, in the armchair. She doesn't know about the car, and I'd like to keep
          it that way.
    secret:
      id: drafts
      topic: The Drafts
      text: >-
        I write every email twice. The first one says what I think. There's one to Gordon that is
        just the word "parasite", in a very large font. Then I breathe out, and I write, "Hi all,
        hope you're well!"
      keywords: [drafts, draft, unsent, emails, email, never sent, first version]
      loose: [phone, write, message, angry]

  # Round 4
  - statements:
      - id: anita-envelope
        gist: I'm sure that the envelope isn't important
        text: >-
          Shall we park that for now? The main thing is Teo, who I'm sure is very sorry. I'd also
          just note that Walter's alarm is still going, upstairs, and somebody ought to see to it.
          It goes right through you, after a while.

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

    You were at Walter's tonight, as you are for every meeting, so that he could pretend to manage the computer. During the Lift he showed you his lovely surprise. You pressed mute, and picked up the award.

    **Do not confess.** Teo was at the door, Teo had a key, and Teo was on mute. Remind them, gently.
