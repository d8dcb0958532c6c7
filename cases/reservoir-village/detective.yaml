# yaml-language-server: $schema=../schema/detective.json
name: Sergeant Nuno Vaz
briefing: |-
  You were sent to see the village safely on to the trucks. Benedita once hit you with a protest sign, and then brought you lunch. You would give a great deal not to be doing this.

  Open each round, then use your leads. Each suspect has one Secret a round, and must give it up if asked about the right subject. Most are griefs rather than crimes. All five are ashamed of something, so a lie alone proves little. Keep a note of where each one was, and when.
rounds:
  - opening: >-
      I am sorry. She was good to me too. We have until dawn, so tell me where each of you
      went after supper.
    leads:
      - text: Rui was heard shouting at the mill yesterday. Ask about the quarrel.
        secret: rui-quarrel
      - text: Somebody kept paying the bills in Graça's debt book. Ask who.
        secret: graca-debts
      - text: Benedita read Abel's envelopes aloud every morning. Ask about his eyesight.
        secret: abel-eyes
      - text: Ask Marta how her school fees were paid.
        secret: marta-fees
      - text: People say that Tomé's sermons sounded like Benedita. Ask who wrote them.
        secret: tome-sermons
  - opening: >-
      I walked round this village tonight, and not one of you was where you say. Let us begin
      again.
    leads:
      - text: Rui was seen at the railway station. Ask about his train ticket.
        secret: rui-ticket
      - text: Ask Graça why she swore her oath of silence.
        secret: graca-oath
      - text: Abel's wife Celeste was not at the supper. Ask where she is.
        secret: abel-wife
      - text: >-
          Marta carries a stamped letter to her director. Ask whether she means to resign.
        secret: marta-resignation
      - text: Tomé keeps his hands in his sleeves. Ask to see them.
        secret: tome-hands
  - opening: >-
      The paper in her hand speaks of the Company's money. I would like to know who took any.
    leads:
      - text: Benedita's old dog vanished last week. Ask Rui about it.
        secret: rui-dog
      - text: Graça will not let her biscuit tin go on the truck. Ask what is in it.
        secret: graca-tin
      - text: A postman's wage does not buy a new van. Ask Abel how he could afford it.
        secret: abel-van
      - text: Marta's first survey covered two valleys. Ask why she chose this one.
        secret: marta-survey
      - text: Tomé has not said one prayer for her. Ask about his faith.
        secret: tome-faith
  - opening: >-
      You have told me what you are ashamed of. Now tell me where you stood when the lights
      went out.
    leads:
      - text: A letter came from Porto for Rui. Ask about his birth mother.
        secret: rui-mother
      - text: Graça's oven has not been lit for years. Ask about her famous bread.
        secret: graca-bread
      - text: A widow gets postcards from Canada with no real postmark. Ask Abel.
        secret: abel-postcards
      - text: >-
          Marta drank no wine at supper. Ask about her condition, and whether she is expecting.
        secret: marta-baby
      - text: Tomé saw a doctor in town. Ask about his illness.
        secret: tome-illness
  - opening: >-
      It is getting light, and I can hear the river. Tell me the rest. Then we will follow
      each of you, step by step, back to the square.
    leads:
      - text: Ask Rui who made the wooden box, and from what.
        secret: rui-box
      - text: Graça lives alone, but asked for a spare room. Ask who it is for.
        secret: graca-room
      - text: Abel has been told to hand in his uniform. Ask about his job.
        secret: abel-job
      - text: Marta changed something on the final map. Ask about the lake's name.
        secret: marta-lake
      - text: Tomé keeps an old photograph in his prayer book. Ask about it.
        secret: tome-photo
closing: >-
  All five feared that speech, so motive will not choose between them. Look at the plan of
  the river. Put each person where they were last seen before the lights went out, and walk
  them back to the square. Then ask yourself what is missing from the mill, and whether you
  have seen it since.
