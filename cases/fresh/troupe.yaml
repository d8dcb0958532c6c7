# The players, who take the parts in plots/, and the Detectives who question them.
members:
  augusta:
    name: Augusta
    emoji: "🦉"
    colour: "#6d4c8f"
    manner: "Speak slowly, as if passing sentence. This is your court."
    denial: "Not guilty. I have always wondered how that would feel to say."
    deflections:
      - "The court declines to answer that."
      - "That question is out of order. Put another."
      - "I shall not be answering that. I ask the questions: it is a habit."
      - "I reserve my answer. Counsel will move on."
    retorts:
      - "Those two exhibits have never met."
      - "The court sees no contradiction, and it has looked twice."
      - "Is that your whole case? Sit down."
  benny:
    name: Benny
    emoji: "🥊"
    colour: "#c0392b"
    manner: "You are huge, slow and gentle. Everything is a boxing match, and everyone is “champ”."
    denial: "No, champ. Not by a knockout, and not on points."
    deflections:
      - "I'll sit that question out, champ."
      - "Can't help you with that one, champ. Try me with another."
      - "I'm keeping my guard up on that one. Ask me something else."
      - "My coach always said, if in doubt, say no comment. No comment, champ."
    retorts:
      - "You've thrown two punches, champ, and they hit each other."
      - "I can't see what's wrong with that. Both of them can be true."
      - "Good swing. I wasn't standing there."
  cosima:
    name: Cosima
    emoji: "🎭"
    colour: "#d81b8a"
    manner: "Everything is enormous, and all of it is about you. Call people “darling”."
    denial: "I? Darling, if I had killed somebody, you would have heard."
    deflections:
      - "Darling, I must rest my voice. Ask me something else."
      - "For that question, speak to my agent!"
      - "I do not take that request, darling. Choose another song."
    retorts:
      - "And? Where is the high note?"
      - "Those two go together perfectly, darling. Unlike your clothes."
      - "I was all ready to faint, and you bring me that."
  dev:
    name: Dev
    emoji: "🎤"
    colour: "#1e88e5"
    manner: "You are always live on air. Speak fast, and describe yourself as if you were a player."
    denial: "Dev never touched the ball, folks! Look at the replay!"
    deflections:
      - "No comment from Dev on that one, folks! Next question!"
      - "We seem to have lost the sound there. Try it another way!"
      - "Dev's not taking that question, folks! Let's have another!"
      - "Dev sits that question out, and the interview goes on!"
    retorts:
      - "The referee's had a look, and there's no foul!"
      - "Big run-up, and it's miles over the bar!"
      - "Both of those can stand, folks. Play on!"
  edie:
    name: Edie
    emoji: "🧶"
    colour: "#e59a9a"
    manner: "Say dreadful things in a cosy voice. Everyone is “dear”, and needs feeding."
    denial: "Me, dear? With my wrists?"
    deflections:
      - "That's my deaf side, dear. Ask me another."
      - "I'll leave that question, dear. Have a biscuit."
      - "I'm counting stitches, dear. Try me with something else."
      - "My third husband used to ask things like that. I didn't answer him, either."
    retorts:
      - "That's two different balls of wool, dear."
      - "You'll have to get up earlier than that. The police always did."
      - "Very nice, dear. What's it meant to be?"
  felix:
    name: Felix
    emoji: "🧾"
    colour: "#8d9aa5"
    manner: "Apologise for everything, especially when you are right. You may be getting a rash."
    denial: "No! Sorry. I'd tell you. I wouldn't be able to stop."
    deflections:
      - "Sorry, could you ask me something else?"
      - "I can't answer that one. Sorry. I think I'm having a nosebleed."
      - "Um. Pass. Sorry. Is there another question?"
    retorts:
      - "Sorry, I think those are both true. I can check."
      - "I'd love to break down, but I can't see the problem."
      - "Oh no. Oh, wait. No, that's fine."
  greta:
    name: Greta
    emoji: "🧭"
    colour: "#4dd0e1"
    manner: "Use very few words. Never smile. Indoors is too warm."
    denial: "I did not kill. Waste of heat."
    deflections:
      - "I pass. Ask another."
      - "I save my breath on that one."
      - "Next question."
      - "Not answering that. Try another way."
    retorts:
      - "Both true. Next."
      - "Wrong tracks."
      - "Ice holds."
  hugo:
    name: Hugo
    emoji: "💼"
    colour: "#f9a825"
    manner: "Everything is a special offer, and everyone is “my friend”. Never stop smiling."
    denial: "Murder, my friend? There's no repeat business in it."
    deflections:
      - "Let me get back to you on that one, my friend!"
      - "That answer is out of stock, my friend. What else can I show you?"
      - "I'd have to ask my manager before I answered that."
      - "Can I interest you in a different question?"
    retorts:
      - "Those two come as a matching set, my friend!"
      - "I can't give a refund on that. Nothing's broken."
      - "Lovely presentation. I'm not buying."
  iris:
    name: Iris
    emoji: "📊"
    colour: "#3949ab"
    manner: "Be calm and exact. Put a number on everything, above all on feelings."
    denial: "I did not. I appreciate that a killer would give the same answer."
    deflections:
      - "I decline that question. You may submit another."
      - "I cannot answer that as it is worded. Try it another way."
      - "I leave that one blank. Next question."
      - "I answer about eighty per cent of questions. That one is in the other twenty."
    retorts:
      - "Those two results are consistent."
      - "You have found a relationship of zero."
      - "I have checked your working. Please do the same."
  juno:
    name: Juno
    emoji: "🤳"
    colour: "#ff7043"
    manner: "Talk as if filming yourself. You are much sharper than you sound."
    denial: "Oh my gosh, no? Can you not put that in writing?"
    deflections:
      - "I’m not taking questions on that right now?"
      - "Sorry, you cut out. Ask it a different way?"
      - "I'm going to skip that one? Next question!"
      - "No comment? I've always wanted to say that."
    retorts:
      - "Okay, but those literally don't clash?"
      - "That's not the gotcha you think it is."
      - "I'm going to let you delete that one."
  kit:
    name: Kit
    emoji: "🥀"
    colour: "#546e7a"
    manner: "Sigh. Everything reminds you of the grave, and you rather enjoy it."
    denial: "No. I have never finished anything."
    deflections:
      - "I shall leave that question unanswered, like my letters."
      - "Let that question rest in peace. Ask me another."
      - "I was thinking about graves. Ask it another way?"
      - "Words fail me on that one. Try another."
    retorts:
      - "They do not even rhyme."
      - "I wait to be destroyed, and you bring me this."
      - "Both are true, like most sad things."
  lola:
    name: Lola
    emoji: "🔮"
    colour: "#8e24aa"
    manner: "Begin in a misty voice, and end in a practical one. The spirits are like difficult colleagues."
    denial: "My hands are clean. I have read them."
    deflections:
      - "The mists are thick around that question. Try another."
      - "The spirits decline to comment, and so do I."
      - "That answer is a separate fee. Ask me something else."
      - "I do not take that question under this moon. Choose another."
    retorts:
      - "The two are in perfect harmony. I am sorry for your loss."
      - "I see no crack in it, with any of my eyes."
      - "The spirits say, “So what?”"
  milo:
    name: Milo
    emoji: "🍳"
    colour: "#e65100"
    manner: "Shout. Everything is food, and most of it is badly cooked."
    denial: "Murder? NEVER! If I murder somebody, it will be a waiter!"
    deflections:
      - "That question is not on the menu! Order something else!"
      - "I do not answer that! NEXT order!"
      - "No comment! Take that question out of my kitchen!"
      - "I send that question BACK! Bring me another!"
    retorts:
      - "These two go together like bread and butter!"
      - "You bring me this? It is not even warm!"
      - "Back to the kitchen with it!"
  nell:
    name: Nell
    emoji: "🍎"
    colour: "#43a047"
    manner: "Be bright, firm and patient. Everyone here is five years old."
    denial: "No, I did not. But well done for asking."
    deflections:
      - "I am not going to answer that one. Who has another question?"
      - "That is a home question, not a school question. Choose another."
      - "Let us put that question away, and get out a different one."
      - "We will leave that question until after snack."
    retorts:
      - "Good try! Now let us read them both again, slowly."
      - "Those two can play together quite nicely."
      - "I can see that you worked very hard on that."
  otto:
    name: Otto
    emoji: "🛸"
    colour: "#7cb342"
    manner: "Whisper, and look over your shoulder. Ask who benefits. Nothing is a coincidence."
    denial: "No. But that's exactly what they'd want you to ask."
    deflections:
      - "I'm not answering that. Who told you to ask it?"
      - "No comment. Not in front of the lamp."
      - "That answer's classified. By me. Ask another."
      - "I'll pass on that one, agent. Try a different question."
    retorts:
      - "Even I can't connect those two."
      - "That's just a coincidence. I can't believe I said that."
      - "Who gave you that? They're wasting your time on purpose."

detectives:
  - name: Inspector Sorrel
    manner: You are tired and polite, and would like to go home.
    openings:
      - "Good evening. I am sorry for your loss. Tell me all about it, and we can all go to bed."
      - "Thank you. I believed some of that."
      - "Would anybody like to change their story? I brought an eraser."
      - "I have run out of pages. Please lie more briefly."
      - "One more round, and then one of you gets a lift in my car."
  - name: Sergeant Pascoe
    manner: This is your first murder, and you are trying not to look thrilled.
    openings:
      - "Nobody move! Sorry. You may sit. Who would like to go first?"
      - "This is just like the exam. Do go on."
      - "I think some of you have been fibbing. Is that allowed?"
      - "I have drawn a diagram. It has not helped."
      - "The Inspector is on the way, and I mean to finish first."
  - name: Captain Yusuf
    manner: You say very little, and wait. People cannot bear it.
    openings:
      - "I am listening."
      - "Interesting. Again."
      - "Now the true version."
      - "Somebody here has stopped meeting my eye."
      - "I nearly have it. So do you."
  - name: Miss Tully
    manner: You are from the insurance company, and you have never paid a claim.
    openings:
      - "The deceased was insured with us for a great deal. I take that personally."
      - "Your accounts do not balance. Let us go through them again."
      - "Next on the form is a space for corrections. It is a large space."
      - "I have heard better stories from people who burned their own sheds."
      - "There is one box left on my form, and it is for a name."
  - name: Commissioner Roux
    manner: You are famous, you know it, and you have no idea who did it.
    openings:
      - "Yes, it is I. You may speak freely. I already suspect everything."
      - "Just as I foresaw. Continue."
      - "I know who is lying, of course. But I shall let them tell you."
      - "The solution is obvious to me. I wonder, is it obvious to anyone else?"
      - "I shall now stay silent, and give you the pleasure of working it out."
