# yaml-language-server: $schema=../../schema/suspect.json
id: gudrun
name: Gudrun Sharp-Tongue
short: Gudrun
role: The wife
emoji: "🗝️"
colour: "#7a6a9c"
portrait: >-
  Ketil's wife, 72. They were married for fifty-two years, and she has not finished telling him what
  she thinks of it.
character: |-
  He went raiding every summer and came home every winter with something useless. You have called him a fool daily since the wedding. Since autumn you have slept in the dairy, because of the snoring. You do not say whose.

  You have no patience with heroes, poems or fuss. Runa is the one good thing that he ever helped with. Cormac is soft. Ottar is a stomach with a harp. Bjorn asked for you first, and you have never been sorry.

  **To play her:** dry, brisk and unimpressed. If you need to cough, turn it into a remark.
deflections:
  - Mind your own pot.
  - I have buried people for asking less.
  - That is between me and the fool.
retorts:
  - Yes, and the sea is wet. What of it?
  - I have had better arguments from the cow.
  - Fifty-two years I listened to nonsense. You will have to do more than that.
answers:
  denial: >-
    Murder him? I had fifty-two years of chances, and a kitchen full of knives. Ask a sensible
    question.
  victim: >-
    He went away every summer and came home with something useless. I called him a fool every day.
    He never once disputed it.
  motive: I get a widow's third, and the whole blanket. I have been managing on less.
  suspicion: The poet. I have no reason. I should just like the bench back.
  others:
    bjorn: He asked for me first. Every time that he opens his mouth, I am grateful again.
    cormac: Soft. He apologises to the fish. He has been about to go home for twenty years.
    ottar: A stomach with a harp. He came for one night.
    runa: The one good thing that Ketil ever helped with. She is slow, and she over-salts.
  topics:
    - terms: [spear, weapon]
      text: That is Bjorn's. He may have it back when he has wiped his feet.
    - terms: [Valhalla, straw death, die in bed]
      text: Drinking and hitting each other, for ever. Only a man would have thought of it.
    - terms: [wound, foot, injury]
      text: My foot is trodden on. The rest of me is seventy-two. I do not show either to visitors.
    - terms: [supper, seem, mood, last see, last saw]
      text: He had three helpings, and kissed the dog. I told him that he would be sick.
    - terms: [what did you see, what did you hear, see anything, hear anything, see anyone, notice]
      text: The dairy has thick walls. That is what I like about it.
    - terms: [cows, law, outlaw, confess]
      text: Six cows, for that. He was never worth more than four.
    - terms: [sword, harp string, mail, helmet, boots]
      text: >-
        All that iron, and I have oiled it every spring. It never had a scratch on it that he did
        not get from a door.
    - terms: [mittens]
      text: He lost eleven pairs last winter. Ask Runa, she makes them.
    - about: rock
      terms: [blood, groove, frozen, body]
      text: No blood, and a groove like a turnip sack's. I have seen better work from children.
    - about: pillow
      terms: [pillow, feathers, smothered, how did he die]
      text: >-
        That was my best goose. Anybody in the house could have got at it, and Bjorn knows where the
        door is.
    - after: bjorn-duel
      terms: [duel, did you know, dawn, secret fight]
      text: Two old fools on a rock, in this weather. Nobody asked my opinion.
    - after: gudrun-last
      terms: [amber]
      text: It was mine, and now he has it. It is not a thing that I care to discuss.
    - after: runa-mother
      terms: [shawl, neck, cloak]
      text: It is winter. I wear a shawl. My daughter should look to her own ears.
    - about: layers
      terms: [list, layers, fist, cord]
      text: So they cut off good boots. The bead is mine, I have told you that. Let him keep it.
    - after: ottar-why
      terms: [Quiet Hall]
      text: >-
        Most people go there. It has never been thought a disgrace, except by those with nothing to
        do.
    - after: pillow
      terms: [move the body, dress him, drag, touch him]
      text: >-
        I did not haul him anywhere. I have been trying to get him out of that bed for years, and
        never managed it.
    - after: runa-silver
      terms: [silver, fighters, paid]
      text: I met some men at the ford, and they went home. What is said at a ford is housekeeping.
    - after: cormac-cloth
      terms: [cough, rags, dying]
      text: >-
        It is a cough. It will be over by the spring, one way or the other. That Irishman should
        leave snow where he finds it.
    - terms: [living, job, work]
      text: I keep this house, and everybody in it. They think that it keeps itself.
rounds:
  # Round 1
  - statements:
      - id: gudrun-fight
        gist: I killed him, and not before time
        text: >-
          Before milking, with the meat axe. He said that the porridge was thin. He trod on my foot.
          He wanted killing, and in this house you must do everything yourself.
        claims:
          - {who: gudrun, place: rock, at: "05:00", told: before milking, untrue: lie}
        confrontations:
          - with: [rock, five, runa-body, bjorn-fight, runa-fight, cormac-fight, ottar-fight]
            reaction: >-
              No, there is no axe mark on him. You have eyes, then. I was not going to sit at home
              while four fools took the credit for my husband. If anybody had earned it, I had.
            withdraws: [gudrun-fight]
        why: My daughter had just told the judge that she did it. What would your mother have done?
      - id: gudrun-rock
        gist: Go and look at him
        text: >-
          He is still up there. He looks very pleased with himself. I have seen that face come home
          from Ireland with a bell.
        clue: rock

  # Round 2
  - statements:
      - id: gudrun-retract
        gist: Then I did not do it either
        text: >-
          The axe has not left its hook since autumn. The foot was the cow. I sleep in the dairy,
          and I heard nothing. I only tidied him, and combed his beard. I was not having him turn up
          in Valhalla like that.
        withdraws: [gudrun-fight]
        claims:
          - {who: gudrun, place: dairy, at: "22:30", until: "07:00", untrue: lie,
             told: all night}
        confrontations:
          - with: [runa-mother, cormac-cloth, dairy]
            reaction: >-
              I do not lie in that dairy all night. I walk about. It eases my chest, and I count
              what the poet has eaten. The shawl is because I am cold. I am seventy-two, and this is
              Iceland.
          - with: [bjorn-farewell, runa-silver, gudrun-farewell]
            reaction: >-
              Valhalla. Yes, I paid six men to go home, and with Runa's wool money. A dead husband
              cuts no hay. Once he was dead anyway, he might as well go tidy.
      - id: gudrun-ottar
        gist: The poet was about to lose his dinners
        text: >-
          Ketil told him on Monday that the song was long enough, and that he could leave at the
          thaw. And Ketil had been saying that he wanted the true version sung. That would be about
          four verses.

  # Round 3
  - statements:
      - id: gudrun-last
        gist: I came last, and I combed his beard
        text: >-
          I went up after dawn, when Bjorn had finished shouting. He had boots, he had iron, he had
          a spear, and nobody had thought to comb his beard. So I did that. Then I untied my amber
          and slipped it into his mitten, for the journey. Then I heard what Runa had told you, and
          I came after her.
        claims:
          - {who: gudrun, place: rock, at: "07:30", told: after dawn}
        facts: [gudrun-says-rock]
        confrontations:
          - with: [runa-stitches, layers, cormac-mittens, bjorn-list]
            reaction: >-
              Then it was not at the rock. I went in at bedtime and put it in his hand, and he shut
              his fist on it like a baby, and went on snoring. I do go in, some nights. I would
              sooner have been outlawed than have that known.
            withdraws: [gudrun-last]
            claims:
              - {who: gudrun, place: bedroom, at: "22:15", untrue: lie, told: at bedtime}
        why: >-
          I had told him for fifty-two years that I could do without him. I was not going to tell a
          judge that I go in at night to look.
      - id: gudrun-bell
        gist: That Irishman has a grudge
        text: >-
          Ketil took him from his home, and took the bell from his church, and used it to call the
          pigs. A man might smile for thirty years and still remember that. Leave my daughter alone
          and ask him.
        leads: [bell]
    secret:
      id: dairy
      topic: The Dairy
      text: >-
        It is not his snoring, though he does. I have a cough, and it kept him awake, and he would
        lie there patting me. I cannot bear being patted. So I blamed the snoring, and I moved. It
        is very cold in there without the old fool.
      keywords:
        [dairy, washing, snoring, sleep apart, cough, sick, ill, thinner, illness, unwell, coughing]
      loose: [sleep, cold, health, door]

  # Round 4
  - statements:
      - id: gudrun-knew
        gist: Of course I knew. He had washed his neck
        text: >-
          He never said a word to me. He never did, before a voyage. He would be very cheerful at
          supper, and in the morning there would be a ship getting smaller. Thirty summers I stood
          on that beach. One learns the signs.
        facts: [gudrun-knew]
        confrontations:
          - with: [runa-knew, cormac-knew, ottar-knew]
            reaction: >-
              So he told the girl, the servant and the poet. Everybody but me and the dog, and he
              kissed the dog. I put salt in his ale for that, a whole spoon. He drank it and said
              that it was very good.

  # Round 5
  - statements:
      - id: gudrun-farewell
        gist: You all meant well
        text: >-
          But the gods are not fooled by a helmet. He has gone to the Quiet Hall, with the ordinary
          people, and he will have to make the best of it. Put his spare socks in. I expect that it
          is damp.
        facts: [gudrun-content]
    secret:
      id: proposal
      topic: Bjorn's Proposal
      text: >-
        Bjorn brought me a gold cup and a dead wolf. Ketil had been to the end of the world, and he
        brought me one amber bead with a fly in it. He said that it had looked lonely, and he had
        thought of me. I have never been so insulted.
      keywords:
        [proposal, propose, choose, chose, courted, why did you marry, suitor, courtship,
        pick Ketil]
      loose: [marry, love, young, ask, wedding]
revelation:
  guilty: true
  text: |-
    **You are guilty.** You will be dead by spring, in a bed, and go to the Quiet Hall. At dawn he was going to leave for Valhalla, for ever, as cheerfully as he left every summer. You could not stand on that shore again.

    You used the pillow, so that he would be there when you came. He woke, and tore the amber from your neck, and you could not open his hand.

    **Do not confess.** You gave him the amber at the rock, last of all. Say so, and say no more.
