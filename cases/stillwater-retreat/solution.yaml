# yaml-language-server: $schema=../schema/solution.json
solution:
  - title: Two voices
    text: |-
      **Col killed the Teacher. He was both voices.**

      The Teacher had no voice, so it seemed that two people had stood over him, and Brad and Jun fitted perfectly. But the same two voices are on Wednesday's tape. **That night Jun was in the city, and Brad is on the tape himself, snoring.** They really were just eating sausages.

      So who were the two? There was one spade, and it stopped for both voices. They never once spoke at the same time. It was one person, who has been alone for so long that he takes both sides.

      Jun has no child. Prue came in spring, and Brad and Skye on Monday. Only Col has both halves. He has the temper, the knees, and nine birthday cards to a Miss Mackie. He came on the same day as Jun, so he came in the snow. And Jun learned "Breathe" through his bedroom wall, from a neighbour who has no visitors. You even heard Col do it: he answered for the tomatoes.

      On Wednesday he was arguing about whether to pull up a bean. Tonight he argued in just the same way, and the gentle voice won.
  - title: What he would have said
    text: |-
      Nine years ago Col stopped to pull a van off a gatepost. His daughter Annie was waiting at home, with her coat on. He was tired of his life, he looked up at a peaceful face, and he did not go back.

      Every dawn he knelt at the Teacher's door and confessed it, and every dawn the Teacher said nothing. Col took that for forgiveness. He sold his farm to mend the old man's roof. He could live on that silence, just, as one can on lentils. Then came the notice. He was not afraid that the old man would tell the others. He was afraid that he would answer.

      Amos never meant to be holy. He came to the country to get over an operation, and people began to bring him their troubles, and he could not ask them to stop. He had never learned to write. When he shook his head, Prue put it on a tea towel: *Let go.* When he pointed Col towards the gate, Col took it for a blessing. Then at last somebody made a machine that he could afford.

      Next day, Skye played that lunchtime tape again, with the sound turned up. She had taken the noise on it for a bee. It was an old man, alone in his room, practising.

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
      - {place: woodshed, from: "20:45", to: "21:20"}
      - {place: garden, from: "21:20", to: "21:30"}
      - {place: kitchen, from: "21:30", to: "21:35"}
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
    snow: The gentle voice first came to the house in snow.
    girl: The angry voice left a little girl waiting.
    forgiven: The voices took the Teacher's silence for forgiveness, and feared his words.
    no-overlap: The two voices never spoke at the same time.
    together: Brad and Jun say that they were together at the woodshed.
    brad-snores: Brad snores, and counts in his sleep.
    kneeler: Somebody secretly kneels at his door each dawn.
    prue-spring: Prue first came in apple-blossom time.
    prue-seats: Prue had sold seats for the speech, and needed it to happen.
    same-day: Jun and Col first came on the same day, and have neighbouring rooms.
    no-voice: The Teacher had no voice, and was asleep.
    col-daughter: Col has sent nine years of birthday cards to a girl with his surname.
    col-comforted: Col valued the Teacher for never saying that he was wrong.
    tomatoes: Col speaks for the tomatoes, and answers them.
    jun-snow: Jun first came in the great snow.
    jun-childless: Jun has no child.
    wall: Jun learned the gentle words through his bedroom wall.
    tape: Both voices were in the vegetable garden on Wednesday night.
    one-spade: There was one spade, and it stopped whenever either voice spoke.
    snore-on-tape: Somebody indoors snores and counts to three while the voices talk.
    skye-taped: Skye was at her window, recording the voices.
    col-solitary: Col has no friend and no visitors.
proof:
  - id: one-person
    text: The two voices were one person.
    supports:
      - [tape, one-spade]
      - [no-overlap, wall, col-solitary, tomatoes]
  - id: not-brad
    text: Brad was snoring while the voices were taped, and he did not come in the snow.
    clears: brad
    supports:
      - [tape, snore-on-tape, brad-snores]
      - [one-person, snow, brad-monday, together]
  - id: not-jun
    text: Jun was in the city when the voices were taped, and he has no little girl.
    clears: jun
    supports:
      - [tape, jun-away]
      - [one-person, girl, jun-childless, together]
  - id: not-prue
    text: Prue came in spring, and she wanted the Teacher to speak.
    clears: prue
    supports:
      - [one-person, snow, prue-spring]
      - [forgiven, prue-seats]
  - id: not-skye
    text: Skye came in the heat, and she was at her window while the voices dug.
    clears: skye
    supports:
      - [one-person, snow, skye-monday]
      - [tape, skye-taped]
  - id: opportunity
    text: Both voices were Col's, so he was in the room.
    shows: opportunity
    supports:
      - [quarrel, tape, one-spade, col-alone, girl, col-daughter]
      - [no-voice, no-overlap, snow, jun-snow, same-day, wall, tomatoes]
  - id: motive
    text: Col took the Teacher's silence for forgiveness, and could not face an answer.
    shows: motive
    supports:
      - [would-speak, forgiven, col-daughter]
      - [kneeler, col-comforted, girl]
  - id: means
    text: The door was open, the Teacher asleep, and the cushion at hand.
    shows: means
    supports:
      - [cushion, quarrel]
      - [no-lock, asleep]
