# yaml-language-server: $schema=../schema/solution.json
solution:
  - title: Yellow and blue make green
    text: |-
      **Mina killed Gloria.**

      The killer washed the sock, and that wool gives its colour to everything in the machine. So whose washing changed?

      **Victor** washed nothing.

      **Felix's** shirts turned blue, but his machine was locked from 8:45 to 9:25, and Gloria still had the sock at 9:10. Her surprise bow tie did the damage.

      **Bibi's** tablecloths were still white, and she was on the radio. The blue on her fingers and her napkin really was cake.

      **Raven's** black clothes could hide any colour, but Mr Snowball was in the same wash, and he was still white too.

      **Mina** arrived with yellow football shirts. At 9:21 she put them into her machine. At 10:01 they came out **green**.

      Nobody else put the sock there. Mina kept her bag with her, and filled the machine herself. The lid locked, and only her code could open it. She found twelve green shirts and a blue sock, pushed them into her bag before anybody saw, and said nothing.
  - title: What happened
    text: |-
      Mina could not pay her rent, so she had used the team's bus money. That is why she was so afraid of a new coach, who would ask where it was. At 9:12 she went to the office to beg. Gloria asked about the bus, and Mina told the truth. Gloria, who never thought before she acted, turned to phone the school. The sock was on the desk.

      Mina poured out the coins and hid the sock under the homework. She had touched it, so she washed it. When Victor screamed, she dropped it in the lost-sock box. But there was nowhere to hide twelve shirts.

      Felix was married at eleven, in the bow tie. Bibi cried louder than both mothers. Raven got her things out of the store room, as Gloria had told her to, and learned why: Gloria had made up the spare bed at home. Victor kept the laundry. It is his first business to make money, because Raven runs it. He is paying back his buyer slowly, partly in umbrellas for dogs.

      Bibi is the new coach. The children liked their green shirts, so the team is now called the Frogs. Last Friday they lost by only six.
truth:
  begins: "20:30"
  places:
    shop: The shop
    corridor: The corridor
    office: The office
    kitchen: The kitchen
    ironing-room: The ironing room
    store-room: The store room
    toilet: The toilet
  whereabouts:
    victim:
      - {place: shop, from: "20:30", to: "21:00"}
      - {place: office, from: "21:00", to: "22:06"}
    victor:
      - {place: shop, from: "20:30", to: "21:05"}
      - {place: office, from: "21:05", to: "21:09"}
      - {place: shop, from: "21:09", to: "22:05"}
      - {place: office, from: "22:05", to: "22:06"}
    bibi:
      - {place: shop, from: "20:30", to: "21:00"}
      - {place: office, from: "21:00", to: "21:04"}
      - {place: ironing-room, from: "21:04", to: "21:20"}
      - {place: shop, from: "21:20", to: "22:06"}
    mina:
      - {place: shop, from: "20:30", to: "21:00"}
      - {place: kitchen, from: "21:00", to: "21:12"}
      - {place: office, from: "21:12", to: "21:15"}
      - {place: kitchen, from: "21:15", to: "21:20"}
      - {place: shop, from: "21:20", to: "22:06"}
    felix:
      - {place: shop, from: "20:30", to: "21:00"}
      - {place: toilet, from: "21:00", to: "21:17"}
      - {place: corridor, from: "21:17", to: "21:19"}
      - {place: shop, from: "21:19", to: "22:06"}
    raven:
      - {place: shop, from: "20:30", to: "21:00"}
      - {place: store-room, from: "21:00", to: "21:19"}
      - {place: corridor, from: "21:19", to: "21:20"}
      - {place: shop, from: "21:20", to: "22:06"}
  facts:
    sock-at-nine: Gloria had the sock at 9:00.
    only-one-sock: Gloria knitted only one sock.
    weapon: The sock full of coins was the weapon.
    wool-in-hair: There was blue wool in Gloria's hair.
    sock-washed: The sock went through a washing machine and lost colour.
    wool-runs: The wool colours whatever is washed with it.
    felix-blue: Felix's white shirts turned blue.
    bow-tie: A bow tie of the same wool coloured Felix's shirts.
    felix-locked: Felix's machine was locked from 8:45 to 9:25.
    felix-started-early: Felix's wash was running before Gloria took the coins.
    no-other-wash: There were only four washes, and none was Victor's.
    own-code: Only a customer's own code opens their machine.
    late-washes: Bibi, Mina and Raven started washes after 9:20.
    own-machines: Each person opened only their own machine.
    victor-no-machine: Victor never went near a washing machine.
    victor-no-washing: Victor brought no washing.
    victor-dryer: Victor used the dryer for his jacket.
    alive-after-bibi: Gloria was alive after Bibi left the office.
    bibi-radio: Bibi says that she was on the radio from 9:05 to 9:20.
    radio-heard: Victor heard Bibi on the radio from 9:09 to 9:20.
    raven-hid-something: Raven put something small and soft in her wash.
    mina-loaded: Mina filled her machine herself, shaking each shirt.
    mina-quarrel: Bibi saw Mina's rage at losing the team.
    mina-admits-quarrel: Mina admits that she loves the team and fought to keep it.
    bags-kept: Bibi, Mina and Raven each kept their bag with them.
    rent-late: Mina is late with her rent.
    bus-money-given: Gloria gave Mina three thousand dollars for a bus.
    bus-not-booked: Mina has booked no bus.
    bus-unpaid: Gloria knew that no bus was booked, and meant to ask.
    sock-at-ten-past: Gloria was alive and had the sock at 9:10.
    yellow-seen: Mina's shirts were yellow when she arrived.
    yellow-today: The Lions wore yellow that afternoon.
    shirts-green: Mina's shirts came out green.
    bibi-white: Bibi's tablecloths came out white.
    rabbit-white: The toy rabbit in Raven's wash came out white.
proof:
  - id: not-victor
    text: The sock was washed in a machine, and Victor used none.
    clears: victor
    supports:
      - [sock-washed, no-other-wash, own-code]
      - [victor-no-machine, victor-no-washing, sock-at-ten-past]
  - id: not-felix
    text: Felix's machine was locked while Gloria still had the sock.
    clears: felix
    supports:
      - [felix-locked, sock-at-nine, sock-washed, own-code]
      - [felix-started-early, bow-tie, sock-at-ten-past, own-machines]
  - id: not-bibi
    text: Bibi's washing stayed white, and she was on the radio.
    clears: bibi
    supports:
      - [bibi-white, wool-runs, sock-washed]
      - [bibi-radio, radio-heard, alive-after-bibi]
  - id: not-raven
    text: The only sock was not in Raven's wash.
    clears: raven
    supports:
      - [rabbit-white, raven-hid-something, wool-runs, sock-washed]
      - [only-one-sock, yellow-seen, shirts-green, bow-tie, own-machines]
  - id: means
    text: "The weapon was in Mina's wash: it turned yellow shirts green."
    shows: means
    supports:
      - [weapon, yellow-seen, shirts-green, wool-runs]
      - [wool-in-hair, sock-washed, late-washes, felix-locked, bibi-white, rabbit-white, bow-tie]
  - id: opportunity
    text: >-
      Mina started her wash after the murder, and nobody else could put the sock in or take it out.
    shows: opportunity
    supports:
      - [late-washes, own-code, bags-kept, sock-at-nine]
      - [mina-loaded, own-machines, sock-at-ten-past]
  - id: motive
    text: Mina had spent the bus money, and was about to lose her team.
    shows: motive
    supports:
      - [bus-money-given, bus-unpaid, mina-quarrel]
      - [bus-not-booked, rent-late, mina-admits-quarrel]
