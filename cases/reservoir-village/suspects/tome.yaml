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
rounds:
  - statements:
      - gist: I was in the church, praying
        text: >-
          I was in the church from ten o'clock. The saints have gone ahead on a truck, so
          it was very quiet. What does one ask for, on such a night? I stayed until I heard
          voices calling her name.
        claims:
          - {who: tome, place: church, at: "22:00", until: "23:45", untrue: lie}
      - gist: I have never known her to be cruel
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
      - gist: I was not in the church
        text: >-
          The sergeant looked in, and found neither God nor me. Forgive me. I went to visit
          some members of my parish whom I had neglected. I cannot give you their names. Afterwards
          I changed my clothes. May an old man not do that?
      - gist: Do not be quick to judge the boy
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
      - gist: I signed a paper that was not true
        text: >-
          The Company needed a priest's signature, and the new church needed a roof. It seemed
          so small a thing, a name. It wronged Benedita more than anyone living. Would she
          have forgiven it? I do not think that she should have.
        facts: [tome-paid]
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
      - gist: I swore that all our dead had been moved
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
      - gist: Rui and I went to bring Clara home
        text: >-
          I release Rui from his promise, far too late. He was never out of my reach, from
          a quarter past ten until he set me down on the village bank. We had just found her
          when the lights went out. I thought, Benedita is saying goodnight.
        facts: [tome-vouches]
        claims:
          - {who: tome, place: graveyard, at: "22:15", until: "23:30"}
          - {who: rui, place: graveyard, at: "22:15", until: "23:30"}
      - gist: I hid from a good man with a spade
        text: >-
          We crouched behind the wall while Abel dug. At eleven by my watch he went off up the far
          bank, away from the stones. I saw the rose in the moonlight, its poor roots hanging bare.
          He was doing a kindness, and I was hiding. And he with his own job ending! Why did I not
          call out?
        facts: [abel-far-tome, bare-roots, away-from-stones]
        claims:
          - {who: abel, place: graveyard, at: "22:35", until: "23:00"}
        leads: [abel-job]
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
