# yaml-language-server: $schema=../schema/detective.json
name: Lieutenant Doukas
briefing: |-
  You are Lieutenant Doukas. You were only passing, on the mail boat, and you are now the one person here who admits to being able to read. You will soon wish that you could not.

  One of these five killed Elias. Open each round by reading your speech, then use your leads. In each round two suspects have a Secret, and must tell it if you ask about the right subject. One lead in three has no Secret behind it.

  The question is simple, and it will not change. Which of them can read?
rounds:
  # Round 1
  - opening: >-
      Good morning. The dead man's hands are clean, so he did not write that word. One of you did.
      Where were you last night, and which of you has been keeping an education secret?
    leads:
      - text: Ask Marika why she stayed away from the wedding.
        answer: >-
          I've seen one. Two people make a promise, and everybody else gets a headache. And they'd
          asked my cousin to do the coffee.
      - text: Ask Stavros what is in his newspaper.
        secret: newspaper
      - text: Ask Fotini about the egg.
        secret: egg

  # Round 2
  - opening: >-
      Somebody called Elias a liar, and I would like to know if it was true. Bring me your letters.
      Tell me first what he said was in them. Then I will read them to you.
    leads:
      - text: Ask Fotini about the little candle.
        secret: candle
      - text: Ask Lenio how often she visited Elias.
        answer: >-
          Every week, sir. Sometimes twice. I made him read the same ones again, even when he had
          people waiting. I didn't care about the people.
      - text: Ask Yannis what his boat is called.
        secret: boat

  # Round 3
  - opening: >-
      I am sorry, gentlemen. It seems that Elias improved things. If one of you found that out by
      reading, I think it might be enough. Ladies, I must ask for your letters too. You need not
      stay to hear them.
    leads:
      - text: Ask Yannis about the knife.
        secret: knife
      - text: Ask Lenio about the photograph.
        secret: photograph
      - text: Ask Stavros who paid Elias.
        answer: >-
          The village paid him in eggs, fish and firewood. The mayor's office paid him in respect. I
          believe that we were some years behind.

  # Round 4
  - opening: >-
      Three of you were lied to, and did not know. One was told the truth. That leaves the mother
      who does not need to hear her letters. I am sorry, Fotini. I have sent a man for your box.
    leads:
      - text: Ask Yannis who else handles the mail sack.
        answer: >-
          Nobody! From the boat to his door, on my back, for twenty years! I never opened it. What
          would I do, smell them?
      - text: Ask Stavros about his spectacles.
        secret: spectacles
      - text: Ask Marika about the credit that she gives.
        secret: credit

  # Round 5
  - opening: >-
      The boat leaves in an hour, and somebody must be on it. A boy has just fished something out of
      the village well. It has not been there long. Let us all look at it together.
    leads:
      - text: Ask Yannis about the socks.
        secret: socks
      - text: Ask Fotini who uses the village well.
        answer: >-
          Everybody, child. Somebody was there before it was light. I heard the lid, and no bucket.
          I could not tell the step, for the wind.
      - text: Ask Lenio how many goats she has.
        secret: goats
closing: |-
  Before you vote, remember that Elias never read a hard word to anyone. Four letters were nothing like what he said.

  One was exactly what he said. Read it again, slowly. Who wrote it, and where did they find the words?
