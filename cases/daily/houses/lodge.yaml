name: Edelweiss Lodge

rooms:
  - 🔥 Fire Pit
  - 🧖 Sauna
  - 🎿 Boot Room
  - 🍳 Kitchen
  - 🍺 Taproom
  - 🌲 Woodshed
  - 📦 Attic
  - 🚠 Gondola
  - 🍷 Cellar
  - 💤 Dormitory
  - 🎹 Parlor
  - 📻 Radio Room
  - 📚 Library
  - 🛁 Hot Tub
  - 🧊 Icehouse
  - 💼 Office
  - 🎯 Game Room

evidence:
  - 🏒 Hockey Stick
  - 🛷 Toboggan
  - 🥌 Stone
  - 🔔 Cowbell
  - 🏮 Lantern
  - 🧤 Mitten
  - 🥃 Glass
  - 🧀 Emmental
  - 📯 Alphorn
  - 🍲 Kettle

intros:
  - "An avalanche has closed the only road. It cannot be blamed for {victim}."
  - "{victim} survived the steepest run in the Alps, and then came in for cocoa."
  - "The blizzard cut the telephone line just as {victim} was saying, “Inspector, I know who it was.”"
  - "Ten years ago, a climbing party came down one short. {victim} called the reunion to discuss it."
  - "The snowman by the door has a new hat this morning. {victim} has no further use for it."
  - "{victim} dropped the bread in the fondue. The usual forfeit is a round of drinks."
  - "The rescue dog went out at dawn to look for {victim}, and led everyone straight back indoors."
