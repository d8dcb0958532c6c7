# yaml-language-server: $schema=../../schema/suspect.json
id: tevita
name: Tevita Moala
short: Tevita
role: The safety officer
emoji: 🦺
colour: '#1e88e5'
portrait: >-
  Tevita, from Tonga, wrote the farm's Hundred Rules and carries them in a spiral-bound book.
  Break one and you get the Reading: all hundred, aloud. He has never been known to lie.
character: |-
  Speak like an official report. Quote Rules by number. You never joke and never lie, and you do not know why people laugh.

  The Rules are how you love people. Six lived on this farm and you meant to keep all six alive. You have failed, and can hardly bear it.

  Yesterday Oyuna said that she might take your badge away for a while. You raised your voice, for the first time in your life. You will not mention it unless asked.

  At five to midnight you arrested Noemi for running. You remember reading her every Rule, one after another, and you will defend that against anybody.

  Halina is a frequent offender. Bashir hugs without a permit. Zuri is a hazard. Noemi complains, but her pipes never leak.
deflections:
  - That question is not on the form.
  - 'Rule 44: do not guess.'
  - I have no record of that. I have a record of everything else.
  - Your question has been received and will be filed.
  - Please do not lean on the table while accusing people.
rounds:
  - statements:
      - gist: I was giving Noemi the Reading
        text: >-
          Report. At 23:55 I arrested Noemi for running, and took her to my office for the
          Reading. We sat face to face from the first bell to the second. After each Rule
          she signed the book, and I signed under her. That is two hundred signatures. You
          may admire them.
        facts: [bell-to-bell]
        claims:
          - {who: tevita, place: office, at: "00:00", until: "00:40"}
          - {who: noemi, place: office, at: "00:00", until: "00:40", untrue: mistake}
          - {who: noemi, place: east, at: "23:55"}
          - {who: tevita, place: east, at: "23:55"}
      - gist: Five alibis is one too many
        text: >-
          Oyuna entered the orchard at 23:30, alive, and wished me good night. Nobody else
          is within four hundred kilometres. If we all have alibis, then nobody killed her,
          and she is dead without authorisation. I shall inspect everybody's. I am very upset.
          This is how it looks.
        claims:
          - {who: victim, place: orchard, at: "23:30"}
    secret:
      id: tevita-page
      topic: The torn page
      text: >-
        On 9 March I ate a biscuit in the airlock, against Rule 23. Nobody saw. I arrested
        myself and gave myself the Reading in a mirror. Later I was so ashamed that I tore
        out the page. That is against Rule 24.
      keywords: [torn page, missing page, offence book, offense book, tore, ripped, own offence,
        broken a rule, break a rule]
      loose: [page, torn, biscuit, offence]
  - statements:
      - gist: The Spinner was carrying potatoes
        text: >-
          I have inspected the Spinner. It did make eight hundred turns. However, I found
          earth on the seat, and behind the clinic door I found the passenger. I have written
          it up. Halina, this is not an accusation. The accusation is on a separate form.
        clue: sack
      - gist: Somebody is stealing water
        text: >-
          Second matter, and our worst theft since the chocolate that Halina will not discuss. Two
          hundred litres of water have gone missing this year. By law, a water thief must be named
          for the next seat and sent home in disgrace. Yesterday Oyuna told me that she knew who it
          was. She would not give me the name. She was smiling.
        leads: [halina-chocolate]
    secret:
      id: tevita-poems
      topic: His secret poems
      text: >-
        They are poems. There are three hundred and six. I shall recite one. "Your eyes are
        like two exits, clearly marked." They are not addressed to anybody yet. I like to
        be prepared.
      keywords: [poems, poem, poetry, verses, backs of your forms, backs of forms, back of
          the forms, secret writing, rhymes]
      loose: [write, writing, forms, hide]
  - statements:
      - gist: The orchard lamps have no switch
        text: >-
          I have taken Halina's new statement, and one part can be tested. She says that the orchard
          went dark. The orchard lamps burn day and night, for the trees. There is no switch in
          there, and nobody goes near the one in the cellar. So we have potatoes, a darkness and a
          visitor, and evidence only of the potatoes.
      - gist: The spade was there for anybody
        text: >-
          I have inspected the spade. It hangs in the middle of the orchard, between the two
          doors, on a hook that I approved. On Mars it weighs very little, and it hits just
          as hard. Any of us could have swung it. I shall be reviewing the hook.
        facts: [spade-anyone]
    secret:
      id: tevita-application
      topic: His missing application
      text: >-
        I did not apply, and I have fined myself. I have read the safety report on the ship, and I
        was sick for two days. Also, if I left, who would tell you all to hold the handrail? You
        would be dead in a week. I think about it constantly.
      keywords: [application, apply, applied, ask for the seat, want the seat, fear of flying,
        afraid of flying, fill in]
      loose: [form, seat, ship, flying, home]
  - statements:
      - gist: The lights did not fail in my office
        text: >-
          Bashir has come to me in tears, claiming that every light on the farm went out.
          That is incorrect. I was reading small print, by one lamp, and I never missed a
          word. Each Rule followed the one before. I have checked whether I could be mistaken,
          and I could not.
        facts: [missed-dark]
        claims:
          - {who: tevita, place: office, at: "00:00", until: "00:40"}
      - gist: I am in perfect condition
        text: >-
          It is true that I have been on duty for three days and three nights, preparing for the
          ship. It has had no effect on me. I have even found time for a minor matter, Noemi's
          knocking pipes. I have not yet discovered who put my boots in the fridge.
        facts: [three-nights]
        leads: [noemi-knocking]
    secret:
      id: tevita-badge
      topic: His badge
      text: >-
        Oyuna said that she would keep it in her drawer for one month. I said, "You will have
        to kill me first," and then, "or the other way round." I have never said such a thing
        before. I went and stood in a cupboard. It was our last real conversation.
      keywords: [badge, suspended, suspension, lose your job, holiday, vacation, dismissed,
        raised your voice, threaten]
      loose: [job, duty, argument, fired, drawer]
  - star: true
    statements:
      - gist: I never paused, but my tea went cold
        text: >-
          If the Reading was long, then I read with more feeling. I did not stop, even to
          make tea: Rule 12 forbids kettles in the office. I poured one cup from my flask.
          At Rule 60 it was too hot to drink. At Rule 61 it was cold. I have reported the
          cup.
        facts: [tea-cold, no-kettle]
      - gist: Noemi was deeply moved by the Reading
        text: >-
          I wish to say a word for the prisoner. Most people only endure the Reading. But when I
          looked up at Rule 61, Noemi was trembling, and her face was wet with tears. So was her
          hair. Luckily, a plumber's overalls are waterproof. I issued a towel, and by Rule 100 she
          was dry. Nobody has ever been so moved.
        facts: [noemi-wet]
      - gist: I took an umbrella from Noemi
        text: >-
          I did not understand its importance until I saw Oyuna's list. When I arrested Noemi,
          she was running towards the orchard with an umbrella. I locked it up, as a pointed
          object. So Noemi had won the seat, and had no reason to harm anybody. Congratulations,
          Noemi.
        facts: [had-umbrella]
        claims:
          - {who: noemi, place: east, at: "23:55"}
    secret:
      id: tevita-last-rule
      topic: Rule 100
      text: >-
        By then, people sign without listening. I had only ninety-nine, and Oyuna said that she
        would write the last. It is: "If you have broken all the others, come and find me, and we
        will have some tea." I do not know how to amend it.
      keywords: [rule 100, rule one hundred, last rule, final rule, hundredth rule, 100th
          rule, last page, different handwriting]
      loose: ['100', hundred, handwriting, ending]
revelation:
  guilty: false
  text: |-
    **You are innocent.** You never left your chair, and every word of your report was honest.

    But three people saw a darkness that you did not, and a Reading has never taken forty minutes before. An honest report can still be wrong. Inspect your own evidence as strictly as you would inspect anybody else's.
