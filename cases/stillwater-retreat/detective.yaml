# yaml-language-server: $schema=../schema/detective.json
name: Sergeant Ngata
briefing: |-
  You are Sergeant Ngata. You have four children, and you had always thought that a silent retreat sounded rather nice.

  One of these five killed the Teacher. Open each round by reading your speech, then use your leads. In each round two suspects have a Secret, and must tell it if you ask about the right subject. One lead in three has no Secret behind it.

  You have every word of the quarrel, or you will have. Find out who fits the words.
rounds:
  # Round 1
  - opening: >-
      Good evening. I know that you came here to be quiet, but that is over. Where were you at nine?
      And which of you has bad knees and hates lentils? Please do not all put your hands up.
    leads:
      - text: Ask Prue who wrote the book of sayings.
        secret: book
      - text: Ask Skye why she takes notes at night.
        answer: >-
          It's my dream diary! I just happen to dream about who went where, and what they said, and
          how to spell their names.
      - text: Ask Col what he says to his beans.
        secret: beans

  # Round 2
  - opening: >-
      Two of you were alone in one small garden, and neither saw the other. I have heard better
      stories from my youngest. Now, all of you have told that man something. Who did not want him
      to speak?
    leads:
      - text: Ask Skye what is in her bag of crystals.
        secret: crystals
      - text: Jun had a letter from a hotel. Ask what it said.
        secret: offer
      - text: Ask Prue what she will do with the house.
        answer: >-
          Extend the car park. I have had the drawings for some time. I see that I should have
          waited until tomorrow to say so.

  # Round 3
  - opening: >-
      The plumber has remembered that he left his sandwich paper near the kitchen. Somebody please
      look in the bin. And one of you smells of something that is not a lentil. I would like that
      explained.
    leads:
      - text: Ask Brad why he smells of smoke.
        answer: >-
          Because I was standing over a FRYING PAN. It isn't a crime. It's against the rules, which
          here is WORSE.
      - text: Ask Skye about the man in the old photograph.
        secret: father
      - text: Ask Prue why she was drawing circles.
        secret: circle

  # Round 4
  - opening: >-
      I enjoyed Susan's theory very much. Unfortunately the doctor has now finished, and he has
      spoiled it. He has spoiled mine too. I also want to see everybody's post.
    leads:
      - text: Ask Brad what really happened with the printer.
        secret: printer
      - text: Ask Jun what was said over the frying pan.
        answer: >-
          Brad said that he hated everything, and I told him to breathe. I see that I should have
          remembered some other conversation.
      - text: Ask Col about his wages.
        secret: wages

  # Round 5
  - opening: >-
      An angry voice and a gentle one, and two men whose alibi has been eaten. But it is a small
      cushion, and only one person held it. That is the one I want. Gentlemen, you may now stop
      being friends.
    leads:
      - text: Ask Jun where he hides the sausages.
        secret: sausages
      - text: Ask Prue what is in the lost property cupboard.
        secret: lost
      - text: Ask Col what he will do without the Teacher.
        answer: Dig. Same as before. The weeds haven't heard the news.
closing: |-
  The shouter, or the one who said "Hush"? You may arrest only one person.

  Before you vote, read the quarrel and the tape once more. Whoever you choose must fit both.
