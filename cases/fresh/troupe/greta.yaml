id: greta
name: Greta Holm
short: Greta
role: The polar explorer
emoji: "🧭"
colour: "#4dd0e1"
portrait: "Spent ninety days alone on the polar ice, mainly to avoid conversation."
manner: "Use very few words. Never smile. Indoors is too warm."
habit: {portrait: "Whistles through her teeth.", trace: "someone whistling"}
drink: {portrait: "Drinks cold black coffee, and nothing else.", trace: "cold black coffee"}
motives:
  - gist: "{you} never reached the Pole"
    charge: "You are famous for reaching the Pole, but you stopped nine miles short, and {victim} had your real diary."
    reply_gist: "Nine miles"
    reply: "Eight hundred miles towards the Pole, {you}. Lost three toes. Last nine miles look like the rest. {Victim} would not give the diary back. I asked. Once."
    private: "You stopped nine miles short of the Pole. {Victim} had the diary that says so."
    why: "{Victim} had the diary which shows that Greta never reached the Pole."
  - gist: "{you} blames {victim} for her brother"
    charge: "{Victim} bought the cheap ropes for your last climb, and your brother did not come home."
    reply_gist: "His name was Anders"
    reply: "Yes, {you}. My brother. Anders. Cheap rope. I was holding the other end. Found the receipt last week. {Victim} saved eighteen dollars. I have nothing to add."
    private: "Your brother fell because {victim} bought cheap rope. You learned that last week."
    why: "{Victim} had saved eighteen dollars on a rope, and Greta’s brother had been on the end of it."
  - gist: "{Victim} was going to sell {you}’s glacier"
    charge: "{Victim} had bought the glacier that is named after you, and was going to sell it as ice cubes."
    reply_gist: "Ten thousand years old"
    reply: "My glacier is ten thousand years old, {you}. {Victim} wanted it for cocktails. Deal is dead now. Not sorry about the deal."
    private: "{Victim} was going to cut up your glacier for ice cubes."
    why: "{Victim} was going to sell Greta’s glacier as ice cubes, and it was the only thing she had ever loved."
secrets:
  - {topic: The hot water bottle, hint: "What is that pink, fluffy thing under your coat?", doing: "hugging a hot water bottle", text: "Hot water bottle. Shaped like a rabbit. I hate the cold. Always have. {When} I sat and held it. Best part of my year.", keywords: [hot water bottle, fluffy, pink, rabbit, bunny, under your coat, furry, hottie], loose: [coat, cold, warm, bottle]}
  - {topic: Getting lost, hint: "Was it you who chalked those arrows on the wall?", doing: "following chalk arrows in a circle", text: "No sense of direction. {When}, practised. Drew arrows. Followed them. Went in circles, in one room. Tell no one.", keywords: [arrow, chalk, lost, directions, compass, chalking, navigation, find your way], loose: [wall, map, wander, drawing]}
  - {topic: The soap opera, hint: "You keep muttering “Do not marry him, Carmen”. Who is Carmen?", doing: "crying over a soap opera", text: "Soap opera. Hearts of Fire. Four thousand episodes. Seen all. {When} Carmen married him. Warned her. Wept. Leave it.", keywords: [Carmen, soap opera, episode, television, TV, telenovela, series, muttering], loose: [soap, marry, show, crying]}
says:
  charge:
    - "{you}. {fact} Seen people killed for less. A biscuit, once."
    - "No small talk, {you}. {fact} Explain."
    - "Thin ice, {you}. I hear it cracking. {fact}"
  story:
    - "{When}: {room}. {Doing}. Alone. It was good."
    - "Made camp in {room} {when}. {Doing}. No people. No complaints."
    - "My position {when}: {room}. Activity: {doing}. End of report."
  expose:
    - "{Room} {when}, {you}? No. {fact}"
    - "False trail, {you}. You said you were in {room} {when}. {fact} Bad."
    - "{you}. {Room}. {When}. Wrong. {fact}"
  witness:
    - "Was there. Whole hour. You were not."
    - "Camped there all hour. No sign of you."
  vouch:
    - "{Room}, {when}. With {them}. {Doing}. One hour. Too much talk."
    - "Had company {when}. {them}. In {room}, {doing}. Nobody left. Pity."
    - "Stuck in {room} {when} with {them}. {Doing}. Whole hour. Have had easier winters."
  notice:
    - "I read tracks, {you}. {fact} Noted."
    - "{you}. Hold still. {fact} Hm."
    - "Small thing, {you}. {fact} Small things kill."
  pry:
    - "{you}. Question. {fact}"
    - "Not curious, {you}. Just thorough. {fact}"
    - "Everyone buries something in the snow, {you}. {fact}"
  tell:
    - "Report. {fact} That is all."
    - "Listen. Will not repeat. {fact}"
    - "A fact. Use it. {fact}"
  mourn:
    - "Cannot stop thinking of {victim}. And {thing}. A waste. Not crying. Thawing."
    - "{Victim} is gone. Will remember {thing}. That is my speech."
  find:
    - "Went out. Found this. Came back."
    - "Evidence, {you}. Read. I will wait."
    - "Dug this up. Better than talking."
  admit:
    - "Was not in {room} at {time}. Lied. Did it badly. Next."
    - "Correction. Was not in {room} at {time}. Gave a false position."
  needle:
    - "{you}. Knew a wolf with that look. Did not turn my back."
    - "Would not share a tent with you, {you}. Just a feeling."
digs:
  cosima: {gist: "Cosima is loud", text: "Cosima. One high note from you and the roof comes down. Seen it happen. With snow."}
  dev: {gist: "Dev talks", text: "Dev. Ninety days alone on the ice. Never missed talking. Now I remember why."}
  hugo: {gist: "Hugo will sell me nothing", text: "Hugo. You look ready to sell me a fridge. Have lived in one. Do not try."}
  kit: {gist: "Kit should go outside", text: "Kit. You like bleak. Come south with me. You would write about kittens within a week."}
false_confession:
  - {gist: "Fine. Me.", text: "Too much talk. Say it was me. Used a harpoon. Let {you} go. Let everyone go. Please."}
  - {gist: "No harpoon", text: "Confession was false. No harpoon. Wanted the talking to stop. Did not work."}
farewells:
  - {gist: "Nearly there", text: "Last mile is where people die, {you}. They hurry. Do not hurry. Look back at the tracks."}
  - {gist: "We go back for our people", text: "Did not always like {victim}. Does not matter. Nobody gets left on the ice, {you}. Finish it."}
deflections: ["No.", "Wasted breath.", "Next question.", "Hm."]
confessions:
  - "Yes. Me. Is the cell cold? Pity."
  - "Did it. Covered tracks. Not well enough. Will walk to the van."
