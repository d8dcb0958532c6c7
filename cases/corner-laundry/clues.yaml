# yaml-language-server: $schema=../schema/clues.json
clues:
  - id: office
    title: The office
    text: |-
      Gloria was hit once, from behind. There is blue wool in her hair. Anyone was strong enough to do it.

      **On the desk:** Bibi's reading glasses, an empty teacup, and a contract to sell the building, torn in half.
    facts: [wool-in-hair]
  - id: sock
    title: The sock
    text: |-
      It is Gloria's sock, with one coin still stuck in the toe. It is damp, smells of soap, and is much paler than before. Every trace of the killer's hand is gone.

      A sink could not do this. **It has been through a full wash in one of the washing machines.**
    facts: [sock-washed]
  - id: test
    title: A cup of warm water
    text: >-
      In one minute the water is dark blue. So is the spoon. **This wool gives its colour to
      anything that is washed with it.**
    facts: [wool-runs]
  - id: shirts
    title: Felix's shirts
    text: >-
      Three wedding shirts in a wet ball. They were white. Now they are **blue, like Gloria's
      wool**.
    facts: [felix-blue]
  - id: record
    title: The machine record
    text: |-
      **Felix:** 8:45 to 9:25
      **Bibi:** 9:21 to 10:01
      **Mina:** 9:21 to 10:01
      **Raven:** 9:22 to 10:02

      There were no other washes. (Three machines stay off until 9:20, to save money.) The lids have no windows. **A lid stays locked for the whole wash.** Then only that customer's own code opens it.
    facts: [felix-locked, no-other-wash, own-code, late-washes]
    claims:
      - {who: felix, place: shop, at: "20:45"}
      - {who: bibi, place: shop, at: "21:21"}
      - {who: mina, place: shop, at: "21:21"}
      - {who: raven, place: shop, at: "21:22"}
  - id: bow-tie
    title: Inside a sleeve
    text: >-
      A very ugly bow tie, knitted from **the same blue wool** as the sock. It went through the wash
      with Felix's shirts. A plastic label says: *Surprise! Forget the money. I only wanted you to
      worry a little. Gloria.*
    facts: [bow-tie]
  - id: message
    title: Gloria's message, 9:10
    text: >-
      *"Victor just left. I wasted good tea on him. Bibi wants me dead again. Raven cannot sleep on
      my floor one more night. The Lions lost, but they looked so sweet today in their yellow
      shirts. Funny, the bus company has never heard of them. I must ask about that. Well, I have a
      sock full of coins to count. Kisses!"*
    facts: [yellow-today, bus-unpaid, sock-at-ten-past]
    claims:
      - {who: victim, place: office, at: "21:10"}
  - id: bags
    title: Inside the bags
    text: |-
      **Bibi:** white tablecloths and white napkins, damp. Cake crumbs.
      **Mina:** twelve small green football shirts, damp. Some homework, dry.
      **Raven:** black clothes and one pure white toy rabbit, all damp from the same wash.
      **Felix:** empty.
      **Victor:** a sandwich.
    facts: [bibi-white, shirts-green, rabbit-white]
