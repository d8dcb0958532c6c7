# yaml-language-server: $schema=../../schema/suspect.json
id: marta
name: Marta Pires
short: Marta
role: The Company's engineer
emoji: 📐
colour: '#16a085'
portrait: >-
  Graça's daughter, and the first child of the village to reach university. She came home
  to build the dam. Only Benedita still greeted her in the street.
character: |-
  Be exact. Give times and figures, because they keep your voice steady.

  Benedita taught you fractions with a flour scoop, and paid for your schooling. You repaid her by recommending this valley for the dam. At supper you thought that she meant you.

  The Company has done something tonight that you are ordered to keep secret. You went to the mill at about half past ten to warn her, and left her at her bench. Deny the visit for as long as you can: it would lead to the rest, and this village is ready to believe anything of you.

  Your mother has not spoken to you in public for six years. Rui hates you. Abel nods. Father Tomé cannot meet your eye.
deflections:
  - I have no figures on that.
  - That is outside what I know.
  - Please be more precise.
  - I could guess, but she taught me not to.
  - Give me a moment. No. I cannot help with that.
rounds:
  - statements:
      - gist: I was in the Company hut, working
        text: >-
          I was in the Company hut from 22:00, checking figures. I am told that I do not look
          upset. She paid for eleven years of my education. She even wore her wedding earrings
          for tonight. I am upset.
        facts: [marta-earrings]
        claims:
          - {who: marta, place: hut, at: "22:00", until: "23:35", untrue: lie}
      - gist: Five people were missing from the square
        text: >-
          There were 184 people at the supper. At 23:15, the sergeant counted 178 in the square. He
          also noted the state in which each of us five came back. I suggest that we read it before
          we accuse anyone.
        clue: returns
    secret:
      id: marta-fees
      topic: Her school fees
      text: >-
        I believed that I had won a scholarship. There was no scholarship. She sold her meadow
        and her jewellery, and had the letters typed in town. I found out at twenty-six. I
        never managed to thank her.
      keywords: [school fees, fees, education, scholarship, university, schooling, tuition,
        studies]
      loose: [school, paid, pay, college, study]
  - statements:
      - gist: I was not in the hut. I went to the school
        text: >-
          The sergeant is correct: the hut was empty. I went to the school, sat at my old
          desk, and wrote the names of my class on the blackboard. The person who is drowning
          that room has no right to mourn it, so I lied.
        claims:
          - {who: marta, place: school, at: "22:00", until: "22:20"}
        clue: blackboard
      - gist: Rui was wet to the chest
        text: >-
          Rui was wet to the chest. That takes 130 centimetres of water, and the pool below the mill
          has it. I take no pleasure in that; I taught him to swim. I would ask my mother's opinion,
          but there is the matter of her oath.
        leads: [graca-oath]
    secret:
      id: marta-resignation
      topic: Her resignation
      text: >-
        I have written it four times. In September I showed it to Benedita. She said, "If
        you go, they will send someone who does not know our names." So I stayed, and was
        hated, and she knew why.
      keywords: [resignation, resign, quit, director, stamped letter, give notice, unsent]
      loose: [letter, pocket, job, boss, envelope]
  - star: true
    statements:
      - gist: The Company paid all five of us
        text: >-
          The words in her hand were "took the Company's money". I have the pay book, and
          I am afraid that it rules out nobody. My own line is a bonus, for recommending this
          valley. I had always said that others chose it.
        facts: [marta-paid]
        clue: paybook
      - gist: I never told her that I was sorry
        text: >-
          I had a sentence prepared. At 22:00 she walked away from the table, and I thought,
          tomorrow. When they found her I could not even go and look. I have calculated a
          great many things, and I assumed that there would be time.
        facts: [marta-denial]
        claims:
          - {who: marta, place: square, at: "00:00"}
    secret:
      id: marta-survey
      topic: The survey
      text: >-
        There were two possible valleys. The other had nine hundred people; ours had under
        two hundred. I checked it for a month, hoping for a mistake. She had taught me too
        well.
      keywords: [survey, other valley, two valleys, recommend, bonus, chose, site, choice]
      loose: [valley, map, report, why here, measure]
  - statements:
      - gist: I did go to the mill, to warn her
        text: >-
          The Company closed the dam at 21:00, a week early, and ordered me to hide it. I told her.
          I was there from 22:25 to 22:40. She wore the earrings, and her black scarf with the red
          mending. She made me coffee, and asked whether I was sleeping.
        facts: [scarf-worn, marta-visit]
        claims:
          - {who: marta, place: mill, at: "22:25", until: "22:40"}
          - {who: victim, place: mill, at: "22:25", until: "22:40"}
      - gist: From 22:50 I was on the bridge, with my mother
        text: >-
          I had to read the river level from the bridge and telephone it to the dam. The houses
          stand high, and are safe for days. My mother was beside me until 23:35. The dam has
          dictated its record, and it will cost me my job.
        facts: [marta-vouches]
        claims:
          - {who: marta, place: bridge, at: "22:50", until: "23:35"}
          - {who: graca, place: bridge, at: "22:50", until: "23:35"}
        clue: log
      - gist: I am not the only one with bad records
        text: >-
          Father Tomé was missing for 110 minutes, and Rui for 105. I should like those minutes
          explained. I also know that the postcards Abel brings a lonely widow are false. That is a
          kindness, and I shall not count it.
        leads: [abel-postcards]
    secret:
      id: marta-baby
      topic: The baby
      text: >-
        It is due in April. I married in Lisbon last year, with no family there. Benedita guessed
        before I did. She said that I must tell my mother before the water came, and I said that it
        was impossible. My mother needed one look. If it is a girl, the name is decided.
      keywords: [baby, pregnant, pregnancy, expecting, grandchild, with child]
      loose: [child, sick, wine, ill, april, condition, due]
  - statements:
      - gist: Nobody crossed the bridge
        text: >-
          The boats are sold, so there are three ways over this river: the stones, the mill and the
          bridge. My mother and I sat with our feet across the bridge, and from 22:50 to 23:35
          nobody passed. It was the only time that I have had her to myself.
        facts: [bridge-empty-marta, three-ways]
        claims:
          - {who: marta, place: bridge, at: "22:50", until: "23:35"}
      - gist: The bolt proves less than I thought
        text: >-
          The bolt tells us which door the killer left by, and nothing more. So I have asked the
          sergeant when we each reached the square. Abel, 23:30. Myself, 23:40. My mother, 23:41.
          Rui, 23:45, and only he was wet. Father Tomé, 23:50. I dislike arithmetic tonight.
        facts: [bolt-exit, abel-back, abel-dry]
        claims:
          - {who: abel, place: square, at: "23:30"}
          - {who: marta, place: square, at: "23:40"}
          - {who: graca, place: square, at: "23:41"}
          - {who: rui, place: square, at: "23:45"}
          - {who: tome, place: square, at: "23:50"}
    secret:
      id: marta-lake
      topic: The lake's name
      text: >-
        The Company meant to name it after the director's wife. I had the final map on my
        desk for one night in July. It has been printed now, ten thousand copies. Lake Benedita.
        I was going to show her tomorrow.
      keywords: [lake, reservoir, final map, rename, lake name, printed, naming]
      loose: [name, map, call, called, water]
revelation:
  guilty: false
  text: >-
    You are innocent. You left her alive at 22:40, and when she fell you were on the bridge
    with your mother. You have always thought that you killed the village, but you did not
    kill her. You know this river better than anyone. Work out where everybody must have walked.
