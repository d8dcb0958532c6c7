id: iris
name: Iris Nakamura
short: Iris
role: The statistician
emoji: "📊"
colour: "#3949ab"
portrait: "Has measured everything, including her friendships. You are all on a graph."
manner: "Be calm and exact. Put a number on everything, above all on feelings."
habit: {portrait: "Counts aloud without noticing.", trace: "someone counting aloud"}
drink: {portrait: "Has proved green tea best, and sticks to it.", trace: "green tea"}
motives:
  - gist: "{you} invented some results"
    charge: "You made up numbers in your prize-winning study, and {victim} had noticed."
    reply_gist: "Only six per cent were invented"
    reply: "I invented six per cent of my study, {you}. Those were the numbers that should have happened. {Victim} was writing to the prize committee. My distress was nine out of ten."
    private: "You invented part of your famous study, and {victim} had noticed."
    why: "{Victim} had found the invented numbers in Iris’s life’s work, and was writing to the prize committee."
  - gist: "{Victim} got rich on {you}’s formula"
    charge: "You wrote a formula on a napkin once. {Victim} sold it, and never paid you."
    reply_gist: "Four million, three hundred thousand"
    reply: "My formula earned four million, three hundred thousand, {you}. I received a fruit basket. With {victim} dead, the rights return to me. I used to think about that only thirty times a day."
    private: "{Victim} sold your formula. With {his} death, the rights return to you."
    why: "{Victim} had sold Iris’s formula and paid her with a fruit basket. Only {victim}’s death would give her back the rights."
  - gist: "{Victim} wiped out {you}’s research"
    charge: "{Victim} unplugged your computer to make toast, and lost nineteen years of your work."
    reply_gist: "Nineteen years, for toast"
    reply: "Nineteen years of work, {you}, for one slice of toast. {Victim} said, “Oh, was that on?” I have never had a feeling go off the top of the scale before."
    private: "{Victim} destroyed nineteen years of your work, to make toast."
    why: "{Victim} had wiped out nineteen years of Iris’s work to make toast, and had never said sorry."
secrets:
  - {topic: The horoscopes, hint: "Why do you ask everyone for their star sign?", doing: "reading a horoscope", text: "I believe in horoscopes. There is no evidence for them. I have checked. {When} I was reading mine. It said to avoid gatherings, so that is one data point.", keywords: [horoscope, star sign, astrology, zodiac, astrologer, birth chart, Capricorn, superstition], loose: [stars, sign, birthday, planets]}
  - {topic: The joke lessons, hint: "Why is “pause for laughter” written on your hand?", doing: "practising a joke", text: "I am learning to tell jokes. {When} I practised one fifty-two times. It concerns a horse and a bar. I planned to use it tonight, but the conditions changed.", keywords: [joke, laughter, comedy, comedian, punchline, funny, stand-up, laugh], loose: [hand, pause, written, humour]}
  - {topic: The lottery tickets, hint: "Why do you always carry a coin, and have such a worn thumbnail?", doing: "scratching lottery cards", text: "Scratch cards. I know the odds. I teach the odds. {When} I did sixty, because I had a feeling. I won two dollars, and I have never been so alive.", keywords: [lottery, scratch card, scratchcard, thumbnail, silver dust, gambling, jackpot, lotto], loose: [silver, scratch, ticket, luck]}
says:
  charge:
    - "I have ranked us by motive, {you}, and you did very well. {fact}"
    - "One data point, {you}. {fact} Your chance of guilt has tripled."
    - "This is only four per cent personal, {you}. {fact}"
  story:
    - "{When} I was in {room}, {doing}. Duration: sixty minutes. Witnesses: zero."
    - "I was in {room} {when}, {doing}. I enjoyed it six out of ten."
    - "My location, for your records: {room}, {when}, {doing}. Sample size, one."
  expose:
    - "The chance that you were in {room} {when}, {you}, is zero. {fact}"
    - "I tested your claim about {room} {when}, {you}. It failed. {fact}"
    - "Your statement about {room} {when} has an error, {you}, of one hundred per cent. {fact}"
  witness:
    - "I was there for sixty minutes. You were there for none."
    - "I spent that hour in that room. Sightings of you: none."
  vouch:
    - "{When} I observed {them} in {room} for sixty minutes. We were {doing}. Departures: none."
    - "I was in {room} with {them} {when}, {doing}. It was my third best hour this month."
    - "Confirmed: {them} {were} with me in {room} {when}, {doing}. Margin of error, nil."
  notice:
    - "You are an outlier, {you}. {fact}"
    - "I record everything, {you}. It saves choosing. {fact}"
    - "Observation ninety-one concerns you, {you}. {fact}"
  pry:
    - "I can explain ninety-four per cent of you, {you}. Please help with the other six. {fact}"
    - "One item does not fit my model, {you}. {fact}"
    - "Please answer in under fifty words, {you}. {fact}"
  tell:
    - "I have a finding. {fact} I am seventy per cent sure that this matters."
    - "Please update your estimates. {fact}"
    - "This has been checked twice. {fact} I felt something. Possibly excitement."
  mourn:
    - "Fourteen times in ten minutes, I have thought about {victim} and {thing}. I believe this is grief."
    - "I was not sad about {victim} until I remembered {thing}. Now I am at eight out of ten."
  find:
    - "New data. Please read all of it, {you}. Most people stop at sixty-two per cent."
    - "I prefer this to testimony. It has no feelings to adjust for."
    - "I asked nine people, and one was useful. That is above average."
  admit:
    - "I must publish a correction. For “{room} at {time}”, read “somewhere else”. The rest of me stands."
    - "I was not in {room} at {time}. The average person lies twice a day, so I am still behind."
  needle:
    - "I am counting your blinks, {you}. Please carry on as normal."
    - "Would you rate your own guilt from one to ten, {you}? Whole numbers only."
digs:
  lola: {gist: "Lola’s predictions need testing", text: "Lola, may I test your predictions against a coin? I should warn you that the coin is very good."}
  otto: {gist: "Some things are coincidences, Otto", text: "Otto, coincidences happen at exactly the rate that we expect. Please do not ask who “we” are."}
  cosima: {gist: "Cosima exaggerates", text: "Cosima, how many times can one person nearly die in an evening? I have counted twelve, and I am running out of column."}
  benny: {gist: "Benny is suspiciously nice", text: "Benny, I would rate you the nicest person here by a wide margin. In books, that makes you the killer."}
false_confession:
  - {gist: "I confess", text: "I killed {victim}, by electricity. Please all look shocked. {you}, a little more, if you can."}
  - {gist: "That was an experiment", text: "My confession was false. I wished to measure who looked relieved. Everyone did, so I have learned nothing."}
farewells:
  - {gist: "We have enough data", text: "A guess is right one time in five, {you}. We can do better than that. Exactly one answer fits, and I dislike it already."}
  - {gist: "My circle is shrinking", text: "At dinner I had five friends. Now I have four, {you}, and shortly three. I dislike the trend. Please do not subtract the wrong friend."}
deflections: ["Insufficient data.", "That question has two flaws.", "I would only be guessing, and I do not.", "Not statistically significant."]
confessions:
  - "I put my chance of being caught at three per cent. I should like to see your working."
  - "That is the correct answer. I have run that minute again four hundred times, and it never comes out differently."
