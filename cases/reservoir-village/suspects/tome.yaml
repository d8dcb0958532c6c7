# yaml-language-server: $schema=../../schema/suspect.json
id: tome
name: Father Tomé
short: Tomé
role: The priest
emoji: 🕯️
colour: '#8e44ad'
portrait: >-
  Seventy-four, gentle and slow on his feet. He was a boy here with Benedita, and has baptised
  almost everyone else.
character: |-
  Speak slowly and gently. You often answer with a question, and you are hardest on yourself.

  You have loved Benedita all your life, and said so to nobody. In the spring you signed a false paper about the graves, and took the Company's money for a church roof. It wronged her above all. At supper you were certain that she knew.

  A month ago you told Rui, and made him promise silence. The Company guarded the graveyard until today, so only tonight could you try to put it right. You will need several rounds to find your courage, and you hate what that is costing him.

  You admire Marta, lean on Graça's cooking, and have never had ten words together from Abel.
deflections:
  - Forgive me, my child. I do not know.
  - Is that truly what you wish to ask?
  - I have listened for so long that I am slow to answer.
  - Some things I was not told.
  - Let us be quiet for a moment, and then ask me another.
retorts:
  - May not both be true, my child?
  - I have much to confess, but I do not find it there.
  - Is that a sin? I had not heard.
answers:
  denial: >-
    No, my child. I have wronged her, and I shall answer for it. But not that. How would I have gone
    on afterwards?
  victim: >-
    We were children here together. She corrected me for seventy years, and I do not recall that she
    was ever unkind. What does one call that?
  motive: >-
    What could I gain? An empty Saturday. Who will tell me now when I have gone on too long?
  suspicion: >-
    I baptised nearly all of them. Would you ask me to choose? I could never even judge the cakes.
  others:
    rui: >-
      He is the best of us, and he is paying for it. Be gentle with him, will you?
    graca: >-
      She has kept me alive on soup for years. Have you noticed that those who talk most are often
      keeping something quiet?
    abel: >-
      I have never had ten words together from him. I have sometimes thought that he would have made
      the better priest.
    marta: >-
      I admire her. She did a hard thing openly, and stayed to be hated for it. How many of us can
      say so?
  topics:
    - terms: [her speech, deceived, deceive, read out, secret]
      text: >-
        She did not show it to me. I believed that I knew what was in it. Did not each of us?
    - terms: [the supper, dinner, table, feast]
      text: >-
        I said grace, and she said that it was too long. Then at ten she stood up, and I shut my
        eyes.
    - terms: [the lights, lights went out, blackout, dynamo, power, candles]
      text: >-
        They had failed so often. One thought, she will see to it. Was that not what we always
        thought?
    - terms: [the dam, Company, flood, valley, reservoir]
      text: >-
        I preached patience about it. She said that patience was easy for a man whose house belonged
        to the bishop.
    - terms: [the new village, moving, trucks, tomorrow, new house]
      text: >-
        There is a church, with a very good roof. I cannot look at it.
    - terms: [the mill, go to the mill, mill door, key]
      text: >-
        I went there every Saturday for forty years. I did not go tonight. Would it have been
        different, if I had?
    - terms: [the stairs, push, pushed, fall, accident, weapon, bruise]
      text: >-
        One push. I do not think that it was planned, do you? It is what a frightened person does.
        We were five frightened people.
    - terms: [the river, cross, crossing, bridge, stepping stones, far bank]
      text: >-
        I was taught to swim in it, badly. At my age one likes the bridge, when it is not too far.
    - terms: [last see her, last saw her, last speak, see her after supper]
      text: >-
        At ten, crossing the square with her paper. She did not look round. Why should she?
    - terms: [what you saw, see anyone, see anything, hear anything, notice anything, scream, noise]
      text: >-
        Nothing of her death, my child. What else I saw tonight I shall tell when I can tell it all.
    - terms: [the body, found her, midnight]
      text: >-
        I heard them calling her name. I ought to have gone in and said the words. I could not
        remember them.
    - terms: [inherit, who gains, her money]
      text: >-
        She owned less than I do, and I took a vow. Who could gain by it?
    - about: mill
      terms: [coffee cups, second cup, two cups, visitor, watch, torn corner]
      text: >-
        She gave coffee to everyone who came to her in trouble. It was not I. I had not the courage
        to be comforted.
    - about: returns
      terms: [came back, clothes, changed, change]
      text: >-
        I changed, yes. What I had been wearing was not fit to be seen. It was not blood, my child.
    - after: marta-company-hut
      terms: [earrings, jewellery, jewel]
      text: >-
        I have said what I noticed at supper. I have always noticed what she wore. Is that proper,
        in a priest?
    - after: graca-found-knew
      terms: [take the speech, took the speech, missing speech, where is the speech]
      text: >-
        I have not got it. I confess that I have wished it unwritten all night.
    - about: round
      terms: [sergeant's round, doorstep]
      text: >-
        Five rooms, and nobody in them. And bread on every step. Is it not a fair picture of us?
    - about: blackboard
      terms: [blackboard, school, class]
      text: >-
        I remember that class. Marta used to correct my sums for the collection.
    - about: rose
      terms: [rose, rose bush, label]
      text: >-
        It is white, and has very little scent. She would not have any other. It was kindly thought
        of.
    - after: tome-church
      terms: [where you were, where were you, alibi, parishioners, parish, visit]
      text: >-
        Out of doors, my child, about something that I did not wish her to learn of. Will you wait
        for the rest? It is not only the telling that is hard.
    - about: paybook
      terms: [pay book, paid, payment, Company's money, bribe, first page, escudos]
      text: >-
        Mine is the largest sum, you will have seen. Every coin is in the roof. Does that make it
        better? I know nothing of the first page.
    - after: tome-signed-paper
      terms: [certificate, signature, paper, signed, roof]
      text: >-
        I put my name to something that I knew to be false. It concerned the graves. She trusted it
        because the name was mine.
    - after: rui-would-open
      terms: [far door, bolt, bolted, village door, knock]
      text: >-
        She was at war with those foxes for thirty years. I believe that she had names for them.
    - about: log
      terms: [telephone record, river level, depth, rising, closed early]
      text: >-
        So much water, and all by telephone. How long has Marta known? She sat through my grace
        without a flicker.
    - after: tome-swore-our
      terms: [Clara, grave, little girl, her child]
      text: >-
        I buried her myself, in 1940. And then I certified that she had been moved. Which of those
        was the priest?
    - after: graca-two-people
      terms: [lantern, graveyard, two people]
      text: >-
        It was not ghosts, my child. The dead in that place have been very patient.
    - after: tome-rui-went
      terms: [lantern, graveyard, two people, cough, promise]
      text: >-
        I have confessed it, my child. I asked a boy to keep a secret, and he kept it better than I
        deserved. He even gave me the lighter spade.
    - after: rui-carried-father
      terms: [river, cross, crossing, stepping stones, clothes, changed, wet]
      text: >-
        You have heard Rui. I was no help, and I said a word that I have not used since the
        seminary.
    - after: graca-black-scarf
      terms: [scarf, headscarf, hairpins]
      text: >-
        She put it on when she was widowed. I do not think that I have seen her hair since. Was it
        white?
    - about: roots
      terms: [roots, black cloth, red thread, wrapped]
      text: >-
        It has lived, then. I never could keep a plant. Why does it go on, do you suppose, when she
        does not?
    - about: box
      terms: [small box, open grave, robe, altar]
      text: >-
        That is Clara, and the robe is mine. I hid them both. I have become rather good at hiding
        things.
    - about: letter
      terms: [the copy, her letter, sold the mill, her speech]
      text: >-
        "It does not matter. Come for coffee." Fifty years I have tried to preach that, and she has
        done it in two lines.
    - after: tome-rui-went
      terms: [where you were, where were you, alibi, parishioners, parish, visit]
      text: >-
        In the graveyard, as I have told you. Those were the parishioners whom I had neglected. They
        have been very patient.
rounds:
  - statements:
      - id: tome-church-praying
        gist: I was in the church, praying
        text: >-
          I was in the church from ten o'clock. The saints have gone ahead on a truck, so
          it was very quiet. What does one ask for, on such a night? I stayed until I heard
          voices calling her name.
        claims:
          - {who: tome, place: church, at: "22:00", until: "23:45", untrue: lie, told: from ten}
        confrontations:
          - with: [returns, round, rui-ask-other, tome-quick-judge, tome-hands]
            reaction: >-
              No. One does not spoil a suit of clothes by praying. I was out of doors, my child,
              trying to mend something that I had broken. I have never been handy. Will you let me
              come to it slowly?
            withdraws: [tome-church-praying]
        why: >-
          Where else would you look for a priest? I have said "in the church" for fifty years, even
          when I was fishing.
      - id: tome-never-known
        gist: I have never known her to be cruel
        text: >-
          "Someone at this table has deceived you all." Was that like her? In seventy years
          I never heard her shame anybody. And yet there she stood in her working dress, without
          one jewel, looking at the five of us. Which of us did not look away?
        facts: [all-threatened]
    secret:
      id: tome-sermons
      topic: His sermons
      text: >-
        Every Saturday I took my sermon to the mill, and she told me what I had meant to say.
        The bishop once praised my understanding of mothers. I have her funeral to preach
        now. Whom shall I take it to?
      keywords: [sermon, preach, homily, preaching, pulpit, bishop, saturdays]
      loose: [wrote, write, mass, words, sunday]
  - statements:
      - id: tome-church
        gist: I was not in the church
        text: >-
          The sergeant looked in, and found neither God nor me. Forgive me. I went to visit
          some members of my parish whom I had neglected. I cannot give you their names. Afterwards
          I changed my clothes. May an old man not do that?
        withdraws: [tome-church-praying]
        confrontations:
          - with:
              [tome-hands, abel-somebody-watched, graca-two-people, marta-only-bad, box,
              rui-digging-father, tome-rui-went]
            reaction: >-
              It was not the kind of visit that you supposed. It was hard work, out of doors, and
              those whom I called on could not offer me a chair. Is a true sentence still true, when
              it is meant to mislead?
      - id: tome-quick-judge
        gist: Do not be quick to judge the boy
        text: >-
          You are all looking at Rui, because his trouble can be seen. But did any of us come
          back as we left? Flour, chalk, earth, a change of clothes. No doubt we all have
          gentle reasons. Are they long enough to fill the evening?
    secret:
      id: tome-hands
      topic: His hands
      text: >-
        Blisters, as you see, and two have broken. I had not done an hour's honest work since
        I was a boy. I am rather glad that they hurt. Please do not ask me yet what the work
        was.
      keywords: [hands, blisters, bandage, sleeves, palms, fingers, bleeding, wounds]
      loose: [hurt, injured, blood, cut, hide]
  - statements:
      - id: tome-signed-paper
        gist: I signed a paper that was not true
        text: >-
          The Company needed a priest's signature, and the new church needed a roof. It seemed
          so small a thing, a name. It wronged Benedita more than anyone living. Would she
          have forgiven it? I do not think that she should have.
        facts: [tome-paid]
        confrontations:
          - with: [paybook, abel-father-tome, tome-swore-our]
            reaction: >-
              Ninety thousand. Nobody pays so much for a small thing, do they? I knew it when I felt
              the weight of the envelope. I have called it small ever since, to see if it would
              shrink.
      - gist: One of us has her last words
        text: >-
          Our pockets have been searched, and the speech is not in them. But one of us has held it.
          I ask myself who could sit here so calmly after that. But then, I am sitting calmly. Is
          Graça's weeping better evidence, or Marta's arithmetic?
    secret:
      id: tome-faith
      topic: His faith
      text: >-
        It left me nine years ago, quietly, like a guest who does not wish to wake the house.
        I told only Benedita. She said, "Keep coming to work. I will believe for both of us."
        And now?
      keywords: [faith, pray, prayer, believe in god, belief, atheist, religion, still believe]
      loose: [god, believe, heaven, bless, soul, doubt]
  - star: true
    statements:
      - id: tome-swore-our
        gist: I swore that all our dead had been moved
        text: >-
          That was the paper. But the workmen missed one small grave, and would not go back for it.
          It was Clara's, Benedita's only child, who died at four. All summer she has taken flowers
          to an empty grave on the hill. And I have walked beside her.
        facts: [grave-left]
      - gist: I thought that she had found out
        text: >-
          When she stood up at supper, I thought: she knows what I signed. And I would have
          done almost anything not to hear her say it. Is that not what you are all waiting
          for? There. Give me a little longer for the rest.
    secret:
      id: tome-illness
      topic: His illness
      text: >-
        It is my heart. The doctor thinks that I may see Easter. I was content, you know.
        I thought that I should go first, and that she would be there to tell me I was doing
        it properly.
      keywords: [illness, doctor, sick, dying, diagnosis, health, hospital, medicine, pills]
      loose: [ill, heart, breath, unwell, tired]
  - statements:
      - id: tome-rui-went
        gist: Rui and I went to bring Clara home
        text: >-
          I release Rui from his promise, far too late. He was never out of my reach, from
          a quarter past ten until he set me down on the village bank. We had just found her
          when the lights went out. I thought, Benedita is saying goodnight.
        facts: [tome-vouches]
        claims:
          - {who: tome, place: graveyard, at: "22:15", until: "23:30"}
          - {who: rui, place: graveyard, at: "22:15", until: "23:30"}
      - id: tome-hid-good
        gist: I hid from a good man with a spade
        text: >-
          We crouched behind the wall while Abel dug. At eleven by my watch he went off up the far
          bank, away from the stones. I saw the rose in the moonlight, its poor roots hanging bare.
          He was doing a kindness, and I was hiding. And he with his own job ending! Why did I not
          call out?
        facts: [abel-far-tome, bare-roots, away-from-stones]
        claims:
          - {who: abel, place: graveyard, at: "22:35", until: "23:00", told: until eleven}
        leads: [abel-job]
        confrontations:
          - with: [roots]
            reaction: >-
              Bare, when I saw them. But I own that I spent most of that time with my face to the
              wall, trying not to cough. I looked only once, as he went. Of that once I am sure.
    secret:
      id: tome-photo
      topic: The old photograph
      text: >-
        The midsummer dance, 1925. She is the one laughing. I had meant to ask her something
        that night, and I waited for a slower song. Then the miller's son asked first. It
        has been a good life. I saw her every day.
      keywords: [photograph, photo, picture, dance, in love, sweetheart, snapshot, romance]
      loose: [love, young, marry, feelings, prayer book]
revelation:
  guilty: false
  text: >-
    You are innocent. When she fell you were holding a lantern over her daughter's grave.
    Your sin was cowardice, and you have confessed it. Someone else at this table is where
    you were an hour ago, longing to be asked the right question. Ask it gently.
