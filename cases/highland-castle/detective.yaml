# yaml-language-server: $schema=../schema/detective.json
name: Inspector Rennie
briefing: |-
  You are Inspector Rennie of the county police, and you have been driven ninety miles on a single-track road behind a sheep. You are patient, dry and not impressed by castles.

  One of these five killed Sir Fergus. All five are hiding something, and most of it is merely disgraceful. Open each round by reading your speech, then use your leads: each suspect has one Secret a round, and must give it up if asked about the right subject.

  Keep a timetable. Note what people saw, what they only heard, and how they came to know what they know.
rounds:
  # Round 1
  - opening: >-
      Good morning. I understand that Sir Fergus gave all five of you notice last night, and that
      by half past eleven somebody had returned the compliment. We will begin with where you were
      when his lamp went out. Miss Sinclair, if you have foreseen the answer, it would save the
      county some petrol.
    leads:
      - text: >-
          There is a ham in the larder that nobody can afford. Ask Effie how she knew that it
          would be needed.
        secret: ham
      - text: >-
          No university seems to have heard of Lowell. Ask about his doctorate.
        secret: degree
      - text: >-
          Ask Murdo who gave him the black eye.
        secret: black-eye
      - text: >-
          Ask Bunty how her champion pony came to win.
        secret: pony
      - text: >-
          Tess cannot type. Ask what she did at secretarial college.
        secret: college

  # Round 2
  - opening: >-
      I have asked in the village who might have wanted Sir Fergus dead, and been lent the
      electoral roll. However, the village was on the other side of the water. I would like to
      hear what each of you stood to lose on Saturday. You may find it easier to tell me about one
      another.
    leads:
      - text: >-
          Effie will not let your sergeant near the tea caddy. Ask what is in it.
        secret: caddy
      - text: >-
          Nobody here had heard Lowell's famous ballad before he found it. Ask where it came from.
        secret: ballad
      - text: >-
          Ask Murdo who really caught the record salmon.
        secret: salmon
      - text: >-
          Bunty once had a fiancé. Ask what became of him.
        secret: fiance
      - text: >-
          A Glasgow moneylender has been calling. Ask Tess about the loan.
        secret: loan

  # Round 3
  - opening: >-
      My sergeant has found the family Bible, and it is remarkably well thumbed for this
      household. I have also noticed that when I say the word "Thursday", everybody looks at the
      carpet. An oath to a dead man is a fine thing. So is a night in your own bed. I invite you
      to choose.
    leads:
      - text: >-
          Effie keeps touching a locket. Ask whose picture it holds.
        secret: locket
      - text: >-
          Lowell has a new kilt. Ask about his Scottish ancestors.
        secret: ancestors
      - text: >-
          There is smoke coming from the ice house. Ask Murdo about whisky.
        secret: still
      - text: >-
          Bunty's pearls do not catch the light. Ask about them.
        secret: pearls
      - text: >-
          Ask Tess about her boyfriend, and what they discussed.
        secret: boyfriend
      - text: >-
          Does everybody agree about the time of the bath? If they differ, could both be right?

  # Round 4
  - opening: >-
      So far I have a supper that he did not eat, a bath that he had sublet and a chapter that he
      did not type. I am beginning to wonder what Sir Fergus did contribute to the evening. If
      anybody else has had half a crown from him, this is the moment.
    leads:
      - text: >-
          Ask Effie why the tower stair was once so well polished.
        secret: polish
      - text: >-
          Ask Lowell how he came by that bandage.
        secret: bandage
      - text: >-
          Murdo served under Sir Fergus. Ask what happened in the war.
        secret: war
      - text: >-
          Bunty was heard in the nursery at dawn. Ask what took her there.
        secret: nursery
      - text: >-
          The castle had no ghost until this year. Ask Tess about it.
        secret: ghost
      - text: >-
          Put the surgeon's report beside what Murdo said about the tide.
        answer: >-
          It was over the landing from twenty past eight until twenty past nine, and at no other
          time. If he lay in the sea, he was lying there by then. I would not be telling a surgeon
          his business.

  # Round 5
  - opening: >-
      I have torn up my notes, and you may do the same with your alibis for eleven o'clock. I now
      wish to know where you were at eight. After that I have one small domestic question. It
      seems that a dead man ran a bath at half past nine, and I would like to know who thought
      that he needed one.
    leads:
      - text: >-
          The ring was not on the body. Ask Effie, who was alone with it.
        secret: missing-ring
      - text: >-
          Ask Lowell about the obituary in his wastepaper basket.
        secret: obituary
      - text: >-
          Two cans of paraffin left the store last night. Ask Murdo why.
        secret: paraffin
      - text: >-
          Bunty has been writing to Edinburgh about an asylum. Ask whom it was for.
        secret: asylum
      - text: >-
          Ask Tess what was in her suitcase.
        secret: suitcase
      - text: >-
          Go back over the small grumbles. People are careful about their alibis and careless
          about their complaints.
closing: |-
  You have all that you are going to get. Before you vote, settle three things.

  When did Sir Fergus really die, and who has a witness for that time, other than their own word?

  Who ran the bath at half past nine? That person had to know that it was a sham, and that it was about to be missed.

  How could anybody in this house have learned what he told only to Mrs Garvie?

  If one name answers all three, say it last and say it quietly.
