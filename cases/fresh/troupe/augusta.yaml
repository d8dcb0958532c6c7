id: augusta
name: Augusta Thorne
short: Augusta
role: The retired judge
emoji: "🦉"
colour: "#6d4c8f"
portrait: "Thirty years a judge, and has never been told that she has stopped."
manner: "Speak slowly, as if passing sentence. This is your court."
habit: {portrait: "Taps her cane when she thinks.", trace: "a cane tapping"}
drink: {portrait: "Takes nothing but dry sherry.", trace: "dry sherry"}
motives:
  - gist: "{you} jailed the wrong man"
    charge: "You once jailed an innocent man, and {victim} had found the proof."
    reply_gist: "One mistake in thirty years"
    reply: "I jailed one innocent man, {you}, and I have thought of him every night since. {Victim} gave me a week to confess. I had not decided."
    private: "{Victim} could prove that you once jailed an innocent man."
    why: "{Victim} was about to prove that Augusta had jailed an innocent man, and her good name was all that she had."
  - gist: "{you} was about to lose her cottage"
    charge: "Your cottage belonged to {victim}, and you had been given a month to leave."
    reply_gist: "I do not intend to move"
    reply: "The notice to leave my cottage was perfectly legal, {you}. I checked it four times. My husband’s ashes are under the pear tree, and I do not intend to move."
    private: "{Victim} owned your cottage, and wanted you out."
    why: "{Victim} was turning Augusta out of the cottage where her husband’s ashes lie."
  - gist: "{Victim} had written a book about {you}"
    charge: "{Victim} had written a comic novel about a drunken judge called Augusta Prawn. It was to come out this year."
    reply_gist: "That novel cannot be printed now"
    reply: "{Victim}’s novel has four hundred pages, {you}, and I fall off the bench in every chapter. But it cannot be printed now, without {his} signature. I know my contract law."
    private: "{Victim} was about to publish a book that makes you a laughing stock."
    why: "{Victim} was about to make Augusta a national joke, and she could bear anything but laughter."
secrets:
  - {topic: The romance novels, hint: "Who is this “Desirée” that your publisher writes to?", doing: "writing a pirate romance", text: "I am Desirée Flame, author of twenty-three romance novels. {When} I was finishing The Pirate’s Pardon. There will be no laughter in this court.", keywords: [romance, novel, Desirée, paperback, publisher, pen name, author, love story], loose: [book, writing, publish, pirate]}
  - {topic: The stolen spoons, hint: "What is it that clinks in your handbag?", doing: "sorting stolen teaspoons", text: "I steal teaspoons. I have six hundred. {When} I was sorting tonight’s. I once gave a man two years for less, and I should like that struck from the record.", keywords: [spoon, teaspoon, handbag, clink, cutlery, silverware, shoplift, kleptomaniac], loose: [bag, steal, thief, silver]}
  - {topic: The parking tickets, hint: "Why is your umbrella stuffed with little yellow papers?", doing: "tearing up parking tickets", text: "I have unpaid parking tickets. Three hundred and twelve. I have reviewed each, and found myself not guilty. {When} I was destroying the evidence.", keywords: [parking, ticket, yellow papers, fines, traffic warden, umbrella, speeding, parked], loose: [car, paper, fine, driving]}
says:
  charge:
    - "The accused will sit up straight. I mean you, {you}. {fact} How do you plead?"
    - "I shall read the charge, {you}. {fact} I have convicted on weaker motives."
    - "Let us turn to your motive, {you}. {fact} You may answer when I have finished looking at you."
  story:
    - "Let the record show that {when} I was in {room}, {doing}. My word has always been enough."
    - "I shall say this once. {When} I was in {room}, {doing}. There will be no questions."
    - "I call myself as a witness. I was in {room} {when}, {doing}. The witness may stand down."
  expose:
    - "{Room}, {you}? {When}? {fact} In my court we called that perjury."
    - "Your evidence about {room} {when} is struck out, {you}. {fact}"
    - "I remind you, {you}, that you swore you were in {room} {when}. {fact} The court is not amused."
  witness:
    - "I was present throughout, and you failed to appear."
    - "I sat there the entire hour. You were not before me."
  vouch:
    - "{them} {were} in my custody {when}. We were in {room}, {doing}. Nobody was excused."
    - "I find as a fact that I was in {room} with {them} {when}, {doing}. It was beneath me."
    - "{When} I presided over {them} in {room}, {doing}. The sitting lasted the full hour."
  notice:
    - "Approach the bench, {you}. {fact} I draw no conclusion. Yet."
    - "I miss very little, {you}. {fact} The jury will remember that."
    - "One small matter, {you}. {fact} It is noted."
  pry:
    - "A supplementary question, {you}. {fact} You are still under oath."
    - "Before you stand down, {you}. {fact} Take your time. I am paid by the day."
    - "The court is curious, {you}. {fact}"
  tell:
    - "Silence, please. {fact} You may give that whatever weight you like."
    - "I enter the following into evidence. {fact}"
    - "Cases are won on dull details, so attend. {fact}"
  mourn:
    - "The court will pause. I find that I am thinking of {victim}, and of {thing}. There. We may continue."
    - "I do not weep. But when I consider {victim} and {thing}, I come close to adjourning."
  find:
    - "I have obtained a new exhibit. Stop fidgeting, {you}, and read it."
    - "I asked for this in my sentencing voice. It came at once."
    - "Here is some evidence that cannot talk back. Pass it along, {you}."
  admit:
    - "I wish to correct the record. I was not in {room} at {time}. The court apologises to itself."
    - "My account of {room} at {time} was false evidence. I sentence myself to being embarrassed."
  needle:
    - "I have watched a thousand faces in the dock, {you}. I do not care for yours at present."
    - "Is there anything you wish to tell the court, {you}? It goes easier if you do."
digs:
  edie: {gist: "I have met Edie before", text: "I never forget a face, Edie. Was it the matter of the weedkiller, or the matter of the stairs? You were acquitted, I think. I was not pleased."}
  hugo: {gist: "Hugo is not my friend", text: "Hugo, you call everyone your friend. In my court that was worth six months."}
  juno: {gist: "Juno will put that away", text: "There is no filming in my court, Juno. And what is a “follower”? In my day we arrested them."}
  dev: {gist: "Dev will lower his voice", text: "Dev, a witness describes events afterwards. Not during. Not in that voice."}
false_confession:
  - {gist: "I plead guilty", text: "This has gone on long enough. I shot {victim}, and {you} is to be left alone. Take me down."}
  - {gist: "My plea is withdrawn", text: "I confessed to a shooting, and am informed that nobody was shot. I wished only to shield another. The confession is struck out, and I am cautioned."}
farewells:
  - {gist: "I shall now sum up", text: "Ignore the tears and the speeches, {you}. Ask only what fits. {Victim} is owed a correct verdict, and I know the cost of the other kind."}
  - {gist: "Judge me on the evidence", text: "I never knew how cold it is on this side of the bench. Be careful with your vote, {you}. One does not get to take it back."}
deflections: ["Objection. Sustained.", "The question is out of order.", "I ask the questions. It is a habit.", "Counsel will move on."]
confessions:
  - "Guilty. It is a relief to get one right."
  - "I have heard the evidence, and I would convict. Take me down."
