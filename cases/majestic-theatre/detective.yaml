# yaml-language-server: $schema=../schema/detective.json
name: Lieutenant Kowalski
briefing: |-
  You are Lieutenant Kowalski. You were in row F tonight, with your mother, and you clapped until your hands hurt.

  One of these five killed Birdie. Open each round by reading your speech, then use your leads. In each round two suspects have a Secret, and must tell it if you ask about the right subject. One lead in three has no Secret behind it.

  They are all performers. Believe nothing that they say they did, until it has left a mark.
rounds:
  # Round 1
  - opening: >-
      Sit down, all of you. Anybody could have got at those pills. What I want to know is how a
      woman runs a mile in an armchair. Tell me about tonight's show, and anything that was
      different.
    leads:
      - text: Ask Vane about his Hamlet.
        secret: hamlet
      - text: Ask Pearl about the cash box.
        secret: cash
      - text: Ask Dolores who has a key to her dressing room.
        answer: >-
          There's one key, señor, and it lives in the outside of the door. I never had nothing worth
          stealing but my spot.

  # Round 2
  - opening: >-
      The dead woman is wet through, and the man who danced for nineteen minutes did it in street
      shoes. I have also had a look at her feet. Eddie, I am going to count to three.
    leads:
      - text: Ask Vane what he does during the interval.
        answer: >-
          I walk the corridor, sir, and become the farmer. It takes less time every year. Everybody
          passes there.
      - text: Ask Eddie about the six hundred dollars.
        secret: debt
      - text: Ask Ida about her joke drawer.
        secret: spiders

  # Round 3
  - opening: >-
      So the killer knew who was in that horse. Eddie says that only he knew, which is noble and may
      hang him. The rest of you stood beside it for the whole interval. Convince me that you thought
      it was Eddie.
    leads:
      - text: Ask Dolores about her Spanish Count.
        secret: count
      - text: Ask Eddie what he could see from the basket.
        answer: >-
          Wicker. I could hear feet, and people saying things to my back end. I couldn't make out
          the words. I figured it was the usual.
      - text: Ask Pearl about her solo.
        secret: solo

  # Round 4
  - opening: >-
      Four stories, all disgraceful. I would like to believe them, so I have sent for the back half
      of the horse. Eddie, tell me about that shoulder.
    leads:
      - text: Ask Pearl what is inside her half of the horse.
        secret: head
      - text: Ask Vane why he sleeps so badly.
        secret: pipes
      - text: Ask Ida how fast she played.
        answer: >-
          A hundred and twenty to start. A hundred and sixty by the end. Nobody asked me to. Those
          feet kept up.

  # Round 5
  - opening: >-
      It is nearly midnight, and the man from the cinema has gone home. The doctor has finished, and
      the morning paper is in. If there is anything that anybody has not told me, this is the last
      show.
    leads:
      - text: Ask Pearl what the Lieutenant should tell the papers.
        answer: >-
          Pearl Jackson, with a K. Twenty-four. Say that I was brave, and that I'm available from
          Monday.
      - text: Ask Dolores about Seville.
        secret: seville
      - text: Ask Ida about the nine days.
        secret: nine
closing: |-
  Before you vote, remember that four people told you what they did to that horse. Each story should have left a mark, on the costume or on Birdie.

  Count the marks. And think about who would know not to leave one.
