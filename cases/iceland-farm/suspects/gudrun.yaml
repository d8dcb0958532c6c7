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
      keywords: [dairy, washing, snoring, sleep apart, cough, sick, ill, thinner]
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
      keywords: [proposal, propose, choose, chose, courted, why did you marry]
      loose: [marry, love, young, ask]
revelation:
  guilty: true
  text: |-
    **You are guilty.** You will be dead by spring, in a bed, and go to the Quiet Hall. At dawn he was going to leave for Valhalla, for ever, as cheerfully as he left every summer. You could not stand on that shore again.

    You used the pillow, so that he would be there when you came. He woke, and tore the amber from your neck, and you could not open his hand.

    **Do not confess.** You gave him the amber at the rock, last of all. Say so, and say no more.
