# yaml-language-server: $schema=../schema/solution.json
solution:
  - title: The kick
    text: |-
      **Cornelius Vane killed Birdie.**

      The killer knew who was in the horse. So four people each confessed to a thing that was meant for Eddie.

      **Pearl** said that she used a pin, and there were two pin marks. **Ida** said that she used itching powder, and there was a rash. **Dolores** said that she kissed it, and there was the kiss.

      **Vane** said that he kicked it with all his strength. But Birdie, who marked at a touch, had **no bruise**. He chalks his boot, and there was **no chalk** on the black velvet. Pearl came in late because the back half never jumped. Nobody saw what he did instead, in the dark of the wings, but he came on with his hat in his hand.

      He takes it off to ladies. He did it before she had danced one step, so it was not her dancing that told him. He already knew that there was a lady in there.

      **Eddie** knew too. But Eddie broke a door to stop it, and made the doctor test the pills.
  - title: King Lear
    text: |-
      Vane sleeps under the office. For a month he lay in the dark and listened to every step and every word, through bare boards. He also understood that if she did not live until midnight, there would still be a theatre, and it could never be sold without his vote. He began to learn his lines.

      He left her old song on the piano, with a typed note, because he knew that she would never stop while it was playing. He changed the pills, turned the key, and dropped it in the coat of a man he had never liked. Then he went to lead her on. He had thought of everything. He chalked his boot, and lifted it, and found that he could murder Birdie Malone, but he could not kick her.

      So when no kick came, Birdie knew that he knew. In the sixth minute she took a pill, and tasted mint, and knew the rest. She had only to sit down. She listened to that house, and she danced for thirteen minutes more. She never gave Eddie the name. She had always said that Cornelius would never get a better part.

      He confessed in the end, beautifully, for fifty minutes, to a full police station. He did not forget a word.

      The others kept the Majestic open. Eddie said yes. Pearl dances alone now, with the head on a chair where she can see it.

      In the spring, Ida opened the piano stool to look for a waltz, and a rubber snake hit her in the face. There was a label on it, in Birdie's writing: *Your turn.*

      They heard her laughing from the street.
truth:
  begins: "21:00"
  places:
    office: The office
    stage: The stage
    wings: The wings
    pit: At the piano
    corridor: The corridor
    dressing-room: Dolores's dressing room
  whereabouts:
    victim:
      - {place: office, from: "21:00", to: "21:10"}
      - {place: wings, from: "21:10", to: "21:30"}
      - {place: stage, from: "21:30", to: "21:49"}
      - {place: wings, from: "21:49", to: "21:55"}
      - {place: office, from: "21:55", to: "22:20"}
    eddie:
      - {place: office, from: "21:00", to: "21:10"}
      - {place: wings, from: "21:10", to: "21:45"}
      - {place: corridor, from: "21:45", to: "21:49"}
      - {place: wings, from: "21:49", to: "21:55"}
      - {place: office, from: "21:55", to: "22:20"}
    pearl:
      - {place: corridor, from: "21:00", to: "21:20"}
      - {place: wings, from: "21:20", to: "21:30"}
      - {place: stage, from: "21:30", to: "21:49"}
      - {place: wings, from: "21:49", to: "22:20"}
    vane:
      - {place: wings, from: "21:00", to: "21:24"}
      - {place: corridor, from: "21:24", to: "21:27"}
      - {place: wings, from: "21:27", to: "21:30"}
      - {place: stage, from: "21:30", to: "21:49"}
      - {place: wings, from: "21:49", to: "22:20"}
    dolores:
      - {place: wings, from: "21:00", to: "21:23"}
      - {place: dressing-room, from: "21:23", to: "21:49"}
      - {place: stage, from: "21:49", to: "22:00"}
      - {place: wings, from: "22:00", to: "22:20"}
    ida:
      - {place: wings, from: "21:00", to: "21:28"}
      - {place: pit, from: "21:28", to: "22:00"}
      - {place: wings, from: "22:00", to: "22:20"}
  facts:
    will: The five inherit the theatre if it is not sold.
    pills: Somebody changed her heart pills for mints.
    locked-in: Dolores was locked in during the interval, so that the horse had to go on.
    swap: Birdie secretly danced as the back of the horse.
    dolores-kiss: Dolores says that she kissed the horse and proposed to Eddie.
    pearl-pin: Pearl says that she stuck a pin in the back half.
    ida-powder: Ida says that she put itching powder in the back legs.
    vane-claims-kick: Vane says that he kicked the horse as hard as ever.
    never-a-lady: Vane would never strike a lady.
    real-kick: Vane's kick always leaves a bruise.
    routine: Vane starts the horse with a kick in the wings, from a chalked boot.
    practised: Birdie and Eddie practised and planned in her office, on bare boards.
    eddie-shoulder: Eddie has a hurt shoulder with green paint in it.
    eddie-door: Eddie broke down the door to end the dance.
    lipstick: There is lipstick on the costume.
    pin-holes: There are two pin holes in the costume.
    powder-inside: There is itching powder in the legs.
    no-chalk: There is no chalk on the costume.
    green-door: Dolores's door is green.
    vane-below: Vane lives under the office.
    vane-awake: Vane has been kept awake at night for a month.
    hat-off: The farmer had taken off his hat before the horse had danced a step.
    lear-lines: Vane has been learning a long part.
    pin-marks: Birdie had two pin marks.
    rash: Birdie had a rash on both legs.
    no-bruise: Birdie had no bruise.
    eddie-asked: Eddie made the doctor test the pills.
    birdie-heard: Birdie told Eddie to say yes to Dolores.
    lear-promised: Birdie had promised Vane King Lear.
proof:
  - id: not-pearl
    text: Pearl really used the pin, so she did not know.
    clears: pearl
    supports:
      - [swap, pearl-pin, pin-marks]
      - [locked-in, pin-holes]
  - id: not-ida
    text: Ida really used the powder, so she did not know.
    clears: ida
    supports:
      - [swap, ida-powder, rash]
      - [locked-in, powder-inside]
  - id: not-dolores
    text: Dolores really proposed to the horse, so she did not know.
    clears: dolores
    supports:
      - [swap, dolores-kiss, lipstick]
      - [locked-in, birdie-heard]
  - id: not-eddie
    text: Eddie fought to end the dance, and exposed the murder himself.
    clears: eddie
    supports:
      - [eddie-door, eddie-shoulder, green-door]
      - [pills, eddie-asked]
  - id: means
    text: Vane knew who was in the horse, for he did not kick it.
    shows: means
    supports:
      - [vane-claims-kick, real-kick, no-bruise, never-a-lady]
      - [routine, no-chalk, hat-off]
  - id: opportunity
    text: Vane heard her practise, and could reach the door and the pills.
    shows: opportunity
    supports:
      - [practised, vane-below, vane-awake, pills]
      - [hat-off, locked-in]
  - id: motive
    text: Vane needed the theatre unsold, to play King Lear.
    shows: motive
    supports:
      - [lear-lines]
      - [will, lear-promised]
