name: Ravensmoor Manor

rooms:
  - 🎹 Parlor
  - 📚 Library
  - 🌳 Garden
  - 🍳 Kitchen
  - 📦 Attic
  - 💃 Ballroom
  - 🍷 Cellar
  - 🌿 Hothouse
  - 🧸 Nursery
  - 🍊 Orangery
  - 📜 Study
  - 🏰 Tower
  - 🎨 Gallery
  - 🚪 Foyer
  - 🧺 Washroom
  - 🎱 Den

evidence:
  - 🏏 Cricket Bat
  - 🏆 Trophy
  - 🎻 Violin
  - 🏺 Vase
  - 🥃 Glass
  - 🏮 Lantern
  - 🍄 Mushroom
  - 👢 Jackboot
  - 🧊 Icicle

intros:
  - "{victim} announced a new will over the soup. By the cheese course, the old one was in force."
  - "The flood took the bridge at six, and someone took care of {victim} at seven. Nobody has left."
  - "Every clock in the house stopped at ten past two. So, it seems, did {victim}."
  - "{victim} proposed a game of hide-and-seek, and was winning until the maid screamed."
  - "The dogs barked at every stranger for twelve years. On the night {victim} died, they slept soundly."
  - "{victim} came for the weekend with one suitcase and a great many old letters. The letters are gone."
  - "At the séance, the table spelled out a name. An hour later, {victim} proved it right."
