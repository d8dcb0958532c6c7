# yaml-language-server: $schema=../schema/solution.json
solution:
  - title: The other voice
    text: |-
      **Col killed the Teacher,** and on Wednesday night he was recorded saying the very same words to a bean.

      Nobody had ever heard the Teacher speak. So when the plumber heard one furious voice and one gentle voice, he gave the gentle one to the holy man. Anybody would.

      But who had ruined knees? Who poured his lentils down the drain, sent out for whisky and stole sausages? Who had a false name, and came here because he owed money? **The angry voice was the Teacher.** "Tomorrow there will be no Teacher" was not a threat. He was leaving.

      So the gentle voice was the killer, who told us two things: *I came to this gate in the snow*, and *I left my little girl.*

      **Brad** has a daughter, but he came on Monday, in the heat. **Skye** came on Monday too, and has no child. **Prue** came in spring, and brought her daughter with her. **Jun** came in the snow, but he left only an oven.

      **Col** came on the same day as Jun, and for nine years he has sent birthday cards to a girl called Annie. Nobody had ever heard his gentle voice either, because he keeps it for the dark. But what does he call useless in the morning, and visit at night? What goes yellow, climbs round a stick, and never answers?

      The saint was the one who shouted, and the man who shouted all day was the one who believed.
  - title: What happened
    text: |-
      In 1968 Lenny Sharp hid from his debts in an empty farmhouse. His voice was famous, so he kept his mouth shut. People began to leave food. By the time it was safe to speak, it would have been rude.

      Col pulled a van off a gatepost, looked up, and saw a man at peace. He sold his farm to mend that man's roof. He knelt at the door every morning, and was so shy about it that he spent the rest of the day throwing potatoes at the bell. He was the only one there who believed.

      Tonight he saw that the Teacher was troubled, and for the first time he knocked. Lenny was packing. He had drunk three glasses, and thirty years came out at once. Col never raised his voice. He only wanted the silence back.

      Brad got his form signed, with an egg cup, and saw his daughter be a carrot. Jun runs Stillwater House as a grill. Susan never wrote the story. She went to find a girl of thirteen instead, and sat with her while she opened nine cards.

      Prue has five hundred mugs with the words of a murderer on them. They are selling very well.
truth:
  begins: "20:30"
  places:
    room: The Teacher's room
    office: The office
    kitchen: The kitchen
    garden: The garden
    shed: The garden shed
    woodshed: Behind the woodshed
    cellar-steps: The back steps
    tower: The water tower
  whereabouts:
    victim:
      - {place: room, from: "20:30", to: "21:35"}
    brad:
      - {place: garden, from: "20:30", to: "20:45"}
      - {place: woodshed, from: "20:45", to: "21:20"}
      - {place: garden, from: "21:20", to: "21:35"}
    jun:
      - {place: kitchen, from: "20:30", to: "20:45"}
      - {place: woodshed, from: "20:45", to: "20:55"}
      - {place: cellar-steps, from: "20:55", to: "21:20"}
      - {place: kitchen, from: "21:20", to: "21:35"}
    prue:
      - {place: office, from: "20:30", to: "21:30"}
      - {place: room, from: "21:30", to: "21:35"}
    skye:
      - {place: garden, from: "20:30", to: "20:45"}
      - {place: tower, from: "20:45", to: "21:25"}
      - {place: garden, from: "21:25", to: "21:35"}
    col:
      - {place: shed, from: "20:30", to: "20:55"}
      - {place: room, from: "20:55", to: "21:10"}
      - {place: shed, from: "21:10", to: "21:35"}
  facts:
    never-heard: Nobody had ever heard the Teacher's voice.
    cushion: He was old and weak, and was killed with his own cushion.
    angry-knees: The angry voice had bad knees and hated lentils.
    quarrel: The killer was in the Teacher's room at nine.
    brad-monday: Brad first came on Monday, in the heat.
    no-lock: The room has no lock, and the killer needed no strength.
    suitcase: The Teacher's cupboard had been emptied.
    skye-monday: Skye first came on Monday, in the heat.
    brad-daughter: Brad has a daughter.
    col-blanket: Col calls a failing bean useless by day, and visits it at night.
    angry-name: The angry voice had a false name and debts, and loved the races.
    soft-snow: The gentle voice first came to the house in snow.
    soft-girl: The gentle voice left a little daughter for this life.
    for-nothing: The gentle voice could not bear to hear that it was all for nothing.
    brad-says-sausage: Brad says that he was at the woodshed.
    lentils-thrown: For years, lentils have been poured down a pipe from upstairs.
    prue-kept-daughter: Prue has never left her daughter.
    prue-spring: Prue first came in apple-blossom time.
    skye-childless: Skye has no children.
    brad-seen: Skye saw Brad at the woodshed.
    same-day: Jun and Col first came on the same day.
    col-farm: Col was once a farmer.
    kneeler: Somebody secretly kneels at his door each dawn.
    col-daughter: Col has sent nine years of birthday cards to a Miss Mackie.
    victim-knees: The Teacher had ruined knees, had drunk whisky and had eaten no lentils.
    jun-snow: Jun first came in the great snow.
    lenny: The Teacher had a false name and debts, and worked at the races.
    lenny-childless: The Teacher had no children, and came in a heat wave.
    tape: The gentle voice comforted something thin and yellow that climbs a stick.
    jun-childless: Jun has no children.
    roof-gift: Somebody once gave the house everything that they had.
proof:
  - id: reversed
    text: The angry voice was the Teacher's, so the gentle voice was the killer's.
    supports:
      - [angry-knees, victim-knees, lentils-thrown, suitcase]
      - [angry-name, lenny, never-heard]
  - id: not-brad
    text: Brad did not come in the snow, and he was seen at the woodshed.
    clears: brad
    supports:
      - [reversed, soft-snow, brad-monday]
      - [brad-says-sausage, brad-seen]
  - id: not-jun
    text: Jun has no daughter, and the gentle voice is somebody else's.
    clears: jun
    supports:
      - [reversed, soft-girl, jun-childless]
      - [tape, col-blanket]
  - id: not-prue
    text: Prue came in spring, and never left her daughter.
    clears: prue
    supports:
      - [angry-knees, victim-knees, soft-snow, prue-spring]
      - [angry-name, lenny, soft-girl, prue-kept-daughter]
  - id: not-skye
    text: Skye came in the heat, and has no daughter.
    clears: skye
    supports:
      - [angry-knees, victim-knees, soft-snow, skye-monday]
      - [angry-name, lenny, soft-girl, skye-childless]
  - id: opportunity
    text: >-
      Col is the gentle voice: he uses it on his beans, he came in the snow, and he left a daughter.
    shows: opportunity
    supports:
      - [angry-knees, victim-knees, soft-snow, same-day, jun-snow, soft-girl, col-daughter]
      - [angry-name, lenny, lenny-childless, tape, col-blanket]
  - id: motive
    text: Col had secretly given up everything for the Teacher, and heard that it was for nothing.
    shows: motive
    supports:
      - [roof-gift, col-farm, for-nothing]
      - [kneeler, col-daughter]
  - id: means
    text: The door was open, the cushion was there, and it took no strength.
    shows: means
    supports:
      - [cushion, quarrel]
      - [no-lock]
