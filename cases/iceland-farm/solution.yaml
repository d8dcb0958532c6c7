# yaml-language-server: $schema=../schema/solution.json
solution:
  - title: What lies under what
    text: |-
      **Gudrun killed Ketil.**

      Bjorn's spear went in last. Before that, Ottar tied on the sword. Before that, Cormac put on the mail. And first of all, Runa put on the mittens, and **sewed them to his sleeves, all the way round**.

      Gudrun said that she came after everybody, and slipped her amber into his mitten. But nothing could be slipped into those mittens. They had to be cut off. So the amber was there before Runa came, and that is why his left hand would not open.

      Gudrun wore it at supper. He tore it off her, and she could not open his hand again. Under her shawl, the cord had cut her neck.

      She knew what they would find when they undressed him, so she had to explain it. She did not know about the stitches.

      Everybody else needed only to wait for dawn, and everybody else spent the night trying to get him into Valhalla.
  - title: The Quiet Hall
    text: |-
      Gudrun was dying, and she had told nobody. She would go to the Quiet Hall, and she had not minded, because she thought that he was coming too. Then he washed his neck.

      Thirty summers she had watched that ship get smaller. This time it would be for ever, and she had paid every other man in Iceland to go away. So she made sure that he died in bed. She claimed a fight only to shield Runa, knowing that a judge's word would never fool the gods.

      She told all this to the judge quite calmly. Aud thought about it, and then she gave her ruling.

      "He woke. He bit through the pillow, and he wounded his enemy in the neck. He died with the prize in his fist. I have heard of many battles with less in them. **Ketil died fighting**, and he is in Valhalla."

      Nobody had ever seen Gudrun with nothing to say.

      Then she asked whether the law said that it was only for men. Aud said that no woman had ever enquired. Gudrun went to the house, and came back with the meat axe. She asked Bjorn whether he still had an appointment free, and told him that he was a herring.

      They met on the rock at dawn. Ottar says that it lasted all day and that sparks fell in Norway. Runa says that it was short, and that neither of them lifted a shield.

      It is said that Valhalla has been less peaceful since, and that the porridge has improved.
truth:
  begins: "22:00"
  places:
    bedroom: Ketil's bed
    dairy: The dairy
    rock: The rock
    yard: The yard
    hall: The hall
    barn: The barn
    home: Bjorn's farm
    hill: The hill
  whereabouts:
    victim:
      - {place: bedroom, from: "22:00", to: "02:15"}
      - {place: hill, from: "02:15", to: "03:30"}
      - {place: rock, from: "03:30", to: "09:00"}
    gudrun:
      - {place: dairy, from: "22:00", to: "00:20"}
      - {place: bedroom, from: "00:20", to: "00:40"}
      - {place: dairy, from: "00:40", to: "07:20"}
      - {place: rock, from: "07:20", to: "07:40"}
      - {place: hall, from: "07:40", to: "09:00"}
    runa:
      - {place: barn, from: "22:00", to: "01:00"}
      - {place: bedroom, from: "01:00", to: "02:00"}
      - {place: hall, from: "02:00", to: "09:00"}
    cormac:
      - {place: barn, from: "22:00", to: "01:30"}
      - {place: bedroom, from: "01:30", to: "02:00"}
      - {place: barn, from: "02:00", to: "09:00"}
    ottar:
      - {place: hall, from: "22:00", to: "02:05"}
      - {place: bedroom, from: "02:05", to: "02:15"}
      - {place: hill, from: "02:15", to: "03:30"}
      - {place: rock, from: "03:30", to: "03:45"}
      - {place: hall, from: "03:45", to: "09:00"}
    bjorn:
      - {place: home, from: "22:00", to: "22:50"}
      - {place: yard, from: "22:50", to: "23:20"}
      - {place: home, from: "23:20", to: "07:00"}
      - {place: rock, from: "07:00", to: "07:15"}
      - {place: hill, from: "07:15", to: "09:00"}
  facts:
    halls: Only those who die fighting go to Valhalla.
    mittens-on: The body wore mittens.
    smothered: Ketil was smothered in his bed.
    he-fought: Ketil woke and struggled.
    runa-first: Runa found him first, and put on his boots and mittens.
    cormac-second: Cormac found him booted and mittened, and put on the mail.
    ottar-third: Ottar found him in armour, and dragged him to the rock.
    gudrun-says-rock: Gudrun says that she put her amber in his mitten at the rock.
    duel: Ketil was to die fighting Bjorn at dawn.
    amber-at-supper: Gudrun wore her amber at supper.
    cormac-knew: Cormac knew of the fight.
    runa-knew: Runa knew of the fight.
    ottar-knew: Ottar knew of the fight.
    gudrun-knew: Gudrun knew of the fight, and that he would go without her.
    layers: The layers lie in the order that Runa, Cormac and Ottar gave.
    fist: The amber was in his fist, inside the mitten.
    cord: The amber and its cord were wholly inside the fist.
    spear-last: The spear went in last, when he was frozen.
    sewn: Runa sewed the mittens to his sleeves, all the way round.
    bjorn-wanted: Bjorn wanted Ketil in Valhalla, to meet him there.
    paid-off: Gudrun paid the fighters to go away.
    gudrun-content: Gudrun is content that he has gone to the Quiet Hall.
    gudrun-dying: Gudrun is dying.
    mittens-held: The mittens stayed on when the mail was dragged over them.
proof:
  - id: not-bjorn
    text: Bjorn believed that he was fighting a living man, and wanted him in Valhalla.
    clears: bjorn
    supports:
      - [duel, spear-last]
      - [bjorn-wanted, halls]
  - id: not-runa
    text: Runa had only to wait, and his fist had already closed on somebody else's amber.
    clears: runa
    supports:
      - [duel, runa-knew]
      - [fist, sewn, amber-at-supper]
  - id: not-cormac
    text: Cormac had only to wait, and he came after the fist had closed.
    clears: cormac
    supports:
      - [duel, cormac-knew]
      - [cormac-second, layers, fist]
  - id: not-ottar
    text: Ottar needed the fight for his song, and he came after the fist had closed.
    clears: ottar
    supports:
      - [duel, ottar-knew]
      - [ottar-third, layers, fist]
  - id: opportunity
    text: Gudrun's amber was in his fist before Runa came, so Gudrun was there first.
    shows: opportunity
    supports:
      - [gudrun-says-rock, sewn, fist, runa-first]
      - [cord, amber-at-supper, mittens-held, mittens-on]
  - id: means
    text: He was smothered, and he tore the amber from the neck of the one who did it.
    shows: means
    supports:
      - [smothered, fist]
      - [he-fought, cord]
  - id: motive
    text: Gudrun is dying, and wanted him with her in the Quiet Hall.
    shows: motive
    supports:
      - [gudrun-dying, halls]
      - [gudrun-knew, gudrun-content, paid-off]
