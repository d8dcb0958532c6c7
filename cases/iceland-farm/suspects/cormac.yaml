# yaml-language-server: $schema=../../schema/suspect.json
id: cormac
name: Cormac
short: Cormac
role: The servant
emoji: "☘️"
colour: "#3a8fa3"
portrait: >-
  Ketil stole him from an Irish monastery as a boy, 40. He was freed long ago, and keeps forgetting
  to leave.
character: |-
  You are the only Christian for two hundred miles, and you try not to go on about it. Ketil carried you off under one arm, then taught you to fish and sat up with you when you had the fever. It has been confusing.

  You do not believe in Valhalla. But he did, and last night you found that this mattered more, and you are worried about what God will say. You would walk into the sea for Runa. Gudrun terrifies you. Bjorn and Ottar are in your prayers, near the end.

  **To play him:** gentle and talkative. You are a very bad liar, and apologise upwards.
deflections:
  - Ah, now, I'd sooner not, God forgive me.
  - I'll keep that for confession, if a priest ever comes.
  - Would you not ask one of the others?
retorts:
  - Ah, now, I think those two agree, God bless them.
  - I'd love to help you, but there's nothing in it.
  - I've plenty to confess, and you've missed it all.
answers:
  denial: >-
    Murder? Ah, no. No. Whatever I may have said to the judge, I never did a thing to him but for
    his own good.
  victim: >-
    He carried me off under one arm, and then he sat up with me through the fever. It's been
    confusing. He never once got my name right.
  motive: >-
    I'd be free to go, I suppose. But I've been free for years. There's things he'd forbidden, that
    I'd like.
  suspicion: >-
    I'd not like to judge anybody. But Bjorn's a heathen of the worst kind, and Ottar takes the top
    of the milk.
  others:
    bjorn: He's in my prayers. Near the end, when I'm nearly asleep.
    gudrun: A fine woman. I go round by the midden, so as not to meet her.
    ottar: >-
      He calls me a fellow man of letters, and he can't read one. I do the poor creature's chores,
      and I keep a count.
    runa: Runa? She's a grand hand with a sheep. I've hardly noticed the way the light falls on her.
  topics:
    - terms: [spear, weapon]
      text: That's Bjorn's. It wasn't in him when I, that's to say, it's Bjorn's.
    - terms: [Valhalla, straw death, die in bed]
      text: >-
        There's no such place, God forgive me. But he'd set his heart on it, and it seemed hard that
        he should miss it.
    - terms: [wound, black eye, injury]
      text: He gave me that himself, and it's the one true thing that I'll swear to.
    - terms: [supper, seem, mood, last see, last saw]
      text: At supper, and never happier. He gave me his fish hooks. I should have known by that.
    - terms: [what did you see, what did you hear, see anything, hear anything, see anyone, notice]
      text: There was a deal of creaking in the night. I took it for the frost, or my conscience.
    - terms: [cows, law, outlaw, confess]
      text: I haven't a cow. I was hoping that I might work it off.
    - terms: [sword, harp string, mail, helmet, boots]
      text: >-
        It's a terrible weight, that mail. Or so I'd imagine. The string's nothing to do with me.
    - terms: [mittens]
      text: He'd them on, the creature. He always felt the cold in his hands.
    - about: rock
      terms: [blood, groove, frozen, body]
      text: No blood. I never thought of blood. You can't think of everything.
    - about: pillow
      terms: [pillow, feathers, smothered, how did he die]
      text: >-
        I never looked at the pillow. I thought that it was his heart. And he fought it, the poor
        man.
    - after: bjorn-duel
      terms: [duel, did you know, dawn, secret fight]
      text: I may have had some notion of it. I was sworn, you see, and I'm no good at being sworn.
    - after: gudrun-last
      terms: [amber]
      text: She had it on at supper, for he was teasing her about it. I never saw it after.
    - about: layers
      terms: [list, layers, fist, cord]
      text: >-
        The mail's mine, over the mittens and under the string. I never saw his bare hands at all.
    - after: ottar-why
      terms: [Quiet Hall]
      text: It sounds very like the monastery. I'd not wish it on him.
    - after: pillow
      terms: [move the body, dress him, drag, touch him]
      text: >-
        I did my share for him, indoors. It wasn't I that took him up the hill, though I'd meant to.
    - after: runa-silver
      terms: [silver, fighters, paid]
      text: >-
        I saw them come as far as the ford, great big men. I thought that it was my prayers turned
        them back.
    - terms: [living, job, work]
      text: Whatever's wanted. I was freed years ago, but nobody's told the cows.
rounds:
  # Round 1
  - statements:
      - id: cormac-fight
        gist: It was I, God forgive me
        text: >-
          In a great rage, for my stolen childhood. It came on me suddenly, after thirty years. He
          gave me this black eye, and he died roaring, sword in hand. Would you be sure to write
          that down? Sword in hand.
        claims:
          - {who: cormac, place: rock, at: "04:00", told: in the night, untrue: lie}
        confrontations:
          - with: [rock, five, runa-body, bjorn-fight, runa-fight, gudrun-fight, ottar-fight]
            reaction: >-
              Ah, there was no roaring. I couldn't kill a hen, it's true, I've been letting them go
              and blaming the fox. I had a hand in how he looks, and I'll say no more. God forgive
              me, I enjoyed being feared.
            withdraws: [cormac-fight]
        why: I thought that if a judge said he died fighting, his gods might take her word for it.
      - id: cormac-supper
        gist: He was so happy at supper
        text: >-
          He had three helpings, and gave everyone a present. He kissed the dog. He even went out
          and shouted good night at Bjorn. I thought, there's a man who'll be fighting somebody
          soon.

  # Round 2
  - statements:
      - id: cormac-retract
        gist: I never touched him. Well, I did
        text: >-
          But he was dead already! I only helped him along a bit, afterwards. I thought it was his
          heart. Oh, the poor man. And I'd thank nobody to mention what I was doing with the water
          on Sunday.
        withdraws: [cormac-fight]
        leads: [water]
        confrontations:
          - with: [ottar-retract, water, cormac-second]
            reaction: >-
              I touched him a good deal, so. I've been in at that bed more nights than last night,
              and he never asked me to. I'd stand there thinking how easy it would be, and how he'd
              never know. The blessing, I mean!
      - id: cormac-bjorn
        gist: Bjorn swore a terrible oath
        text: >-
          At the autumn fair, before everyone. He said, "May you die in your bed, Ketil, with a warm
          drink!" People covered the children's ears. It's the worst thing that I ever heard one man
          say to another.
    secret:
      id: water
      topic: The Cup of Water
      text: >-
        I baptised him. In his sleep, just in case. I've done it every Sunday for nine years, for
        I'm not sure that it takes if they're snoring. Last week he opened one eye and said, "You
        missed a bit."
      keywords:
        [water, cup, Sunday, baptise, baptism, christen, muttering, baptize, holy water, blessing]
      loose: [pray, bed, wet, drink]

  # Round 3
  - statements:
      - id: cormac-second
        gist: He was in bed with his boots on
        text: >-
          And his mittens. I thought, he felt it coming, and he tried to get up and meet it, and he
          got no further. It broke my heart. So I put him in his mail and his helmet. His elbow
          caught me in the eye. Then I went for the sledge.
        claims:
          - {who: cormac, place: bedroom, at: "01:30", until: "02:00",
             told: after the boots were on}
        facts: [cormac-second]
      - id: cormac-sledge
        gist: When I came back, he'd gone
        text: >-
          I stood there with the sledge, looking at the empty bed. I thought it was the
          Resurrection. And only at supper he'd been sitting there, teasing Gudrun about her amber,
          and Runa about her hair. I went and rang my little bell for a while, in the cowshed.
        leads: [bell]
        facts: [amber-at-supper]
    secret:
      id: bell
      topic: The Bell
      text: >-
        He didn't steal me. I hated that monastery. I hid in his boat, and I brought the bell to pay
        my way. He was halfway home before he found me. He let everyone think that he'd raided us,
        and I let them too. It was the only raid he had.
      keywords:
        [bell, monastery, church, Ireland, kidnapped, stolen, childhood, pigs, monks, abbey, raid]
      loose: [home, ring, boy, grudge]

  # Round 4
  - statements:
      - id: cormac-knew
        gist: He told me about the fight. Only me
        text: >-
          He had me sharpen the sword, and swear to tell nobody. And he said that after breakfast I
          could marry whoever I liked. I'd only to wait for the morning! Why would I take a pillow
          to him?
        facts: [cormac-knew]
        confrontations:
          - with: [runa-knew, ottar-knew, bjorn-duel, gudrun-knew]
            reaction: >-
              Them too? And I was so puffed up. I'll tell you what I did, so. I only pretended to
              sharpen that sword. I thought, if he's to lose, what harm, and it's a long job.
          - with: [barn, ottar-runa]
            reaction: >-
              I'd not much need of his leave, it's true. We've been somewhat ahead of him. And I've
              let him go on forbidding it, and sighed at him, and got the best blanket out of it.
      - id: cormac-heaven
        gist: I did want him for our side
        text: >-
          I'll not deny it. I'd have liked to meet him again. But you can't get a man into heaven by
          keeping him out of somewhere else. And would I have spent an hour putting him into that
          iron shirt?
        confrontations:
          - with: [water, ottar-why]
            reaction: >-
              I did think it. If he died in his bed, Valhalla wouldn't have him, and then our side
              might, for want of other offers. I prayed for it, some Sundays. When I found him, I
              thought that I'd done it.

  # Round 5
  - statements:
      - id: cormac-cloth
        gist: I found these behind the dairy
        text: >-
          I was looking for something to wrap him in. There's a heap of rags under the snow, Gudrun,
          all red. I nursed a brother with that cough. He didn't see the spring. Why did you never
          tell us? Did himself know?
        facts: [gudrun-dying]
        leads: [proposal]
      - id: cormac-mittens
        gist: They never shifted, those mittens
        text: >-
          I dragged the iron sleeves right over them, and I thought, that's a well-made mitten. It's
          the little things that you remember. I hope that it's not too quiet for him, where he is.
          He did like a noise.
        facts: [mittens-held]
revelation:
  guilty: false
  text: |-
    **You are innocent.** You put a dead heathen into his armour so that he could go to a heaven that you do not believe in. You think that it may be the best thing that you ever did.

    You pulled those iron sleeves over his hands. You remember how well the mittens stayed on.
