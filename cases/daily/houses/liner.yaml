name: The S.S. Halcyon

rooms:
  - 🧭 Wheelhouse
  - 🍳 Galley
  - 📦 Hold
  - 🔥 Boiler Room
  - 🚣 Lifeboat
  - 💊 Infirmary
  - 📻 Radio Room
  - 🍸 Saloon
  - 💤 Cabin
  - 🎹 Parlor
  - 📬 Mailroom
  - 🥊 Gymnasium
  - ☕ Tearoom
  - 🐾 Kennel
  - 🧸 Nursery
  - 🎬 Movie House
  - 💼 Office
  - 🎲 Arcade

evidence:
  - ⚓ Anchor
  - 🔱 Trident
  - 🔭 Telescope
  - 🧨 Flare
  - 🐟 Marlin
  - 🎣 Gaff
  - 🧊 Ice Block
  - 🦪 Oyster
  - 🧳 Valise
  - 🏮 Lantern

intros:
  - "Three days from land, in thick fog, the passenger list has grown shorter by one: {victim}."
  - "{victim} boarded under a false name. Somebody knew the real one."
  - "The whole ship turned out for the fire drill except {victim}, who had the best of excuses."
  - "{victim} was to dine with the captain and promised him a remarkable story. The soup is getting cold."
  - "The foghorn sounded every two minutes all night. Somebody timed the end of {victim} to match."
  - "{victim} swore this crossing would be the last. A fellow passenger made sure of it."
  - "The ship docks at dawn, and then whoever killed {victim} walks down the gangway with all the rest."
