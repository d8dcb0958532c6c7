# yaml-language-server: $schema=../schema/solution.json
solution:
  - title: Two voices
    text: |-
      **Col killed the Teacher. He was both voices.**

      The Teacher had no voice at all, so it seemed that two people had stood over him. Col admitted to being the angry one, and the gentle one had come "in the snow". That could only be Jun.

      But the same two voices are on Wednesday's tape, and **on Wednesday night Jun was in the city**. Nobody else came in the snow. And Col goes to his beans alone.

      The voices never spoke at once. There was one spade, and it stopped for both of them. Jun learned "Breathe" through his bedroom wall, from a man who has no visitors. "The day *we* came to this gate" was one lonely man, who has had nobody to talk to for so long that he takes both sides.

      He argued it out, as he argues out whether to pull up a bean. The table spent all night asking who Col's gentle friend could be. He never had one.
  - title: What he would have said
    text: |-
      Nine years ago Col stopped to pull a van off a gatepost. His daughter was waiting at home, with her coat on. He was tired of his life, he looked up at a peaceful face, and he did not go back.

      Every dawn he knelt at the Teacher's door and confessed it, and every dawn the Teacher said nothing. Col took that for forgiveness. He could live on it, just, as one can on lentils. Then came the notice. He was not afraid that the old man would tell the others. He was afraid that he would answer.

      Amos Bell never meant to be holy. He came to the country to get over an operation, and people began to bring him their troubles, and he could not ask them to stop. He had never learned to write. When he shook his head, Prue put it on a tea towel: *Let go.* When he pointed Col towards the gate, Col took it for a blessing. Then at last somebody made a machine that he could afford.

      Next day, Skye played an old lunchtime tape again, slowly. She had taken the noise on it for a bee. It was an old man, alone in his room, practising.

      For Brad: *I cannot read your form. What is it?* For Skye: *Not your father.* For Prue: *Ten per cent.* For Jun: *I can smell them. Bring me one.*

      He tried Col's eleven times, until he had it quite clear.

      *Go home. She is only thirteen.*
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
    cushion: He was old and weak, and was killed with his own cushion.
    would-speak: The Teacher was going to speak in the morning.
    quarrel: The killer was in the Teacher's room at nine.
    brad-monday: Brad first came on Monday, in the heat.
    no-lock: The room has no lock, and the killer needed no strength.
    asleep: The Teacher had taken his sleeping pill.
    skye-monday: Skye first came on Monday, in the heat.
    jun-away: Jun was away in the city on Wednesday night.
    col-alone: Col visits his beans at night, alone.
    snow: Both voices first came to the house in snow.
    girl: The angry voice left a little girl.
    forgiven: The voices took the Teacher's silence for forgiveness.
    no-overlap: The two voices never spoke at the same time.
    brad-says-sausage: Brad says that he was at the woodshed.
    brad-seen: Skye saw Brad at the woodshed, and so was on the tower.
    prue-seen: Skye saw Prue in the office.
    kneeler: Somebody secretly kneels at his door each dawn.
    prue-spring: Prue first came in apple-blossom time.
    same-day: Jun and Col first came on the same day.
    no-voice: The Teacher had no voice, and was asleep.
    col-daughter: Col has sent nine years of birthday cards to a girl.
    jun-snow: Jun first came in the great snow.
    col-mud: Col's boots went up to the room.
    wall: Jun learned the gentle words through his bedroom wall.
    col-angry: Col was the angry voice.
    tape: Both voices were in the bean patch on Wednesday night.
    one-spade: The digging stopped whenever either voice spoke.
    col-solitary: Col hardly speaks to anyone.
    roof-gift: Col gave the house his farm.
proof:
  - id: not-brad
    text: Brad did not come in the snow, and he was seen at the woodshed.
    clears: brad
    supports:
      - [snow, brad-monday]
      - [brad-says-sausage, brad-seen]
  - id: not-prue
    text: Prue came in spring, and was seen in the office.
    clears: prue
    supports:
      - [snow, prue-spring]
      - [prue-seen, quarrel]
  - id: not-skye
    text: Skye came in the heat, and was on the tower, from which she saw Brad.
    clears: skye
    supports:
      - [snow, skye-monday]
      - [brad-seen, brad-says-sausage]
  - id: not-jun
    text: Jun was away when the gentle voice was taped, and he learned its words through Col's wall.
    clears: jun
    supports:
      - [tape, jun-away]
      - [wall, same-day, col-solitary]
  - id: opportunity
    text: Col was in the room, and both voices were his.
    shows: opportunity
    supports:
      - [col-angry, no-voice, tape, col-alone, one-spade]
      - [col-mud, girl, col-daughter, no-overlap, col-solitary]
  - id: motive
    text: Col took the Teacher's silence for forgiveness, and could not face an answer.
    shows: motive
    supports:
      - [would-speak, forgiven, col-daughter]
      - [kneeler, roof-gift, girl]
  - id: means
    text: The door was open, the Teacher asleep, and the cushion at hand.
    shows: means
    supports:
      - [cushion, quarrel]
      - [no-lock, asleep]
