name: Saint Odile's Abbey

rooms:
  - ⛪ Chapel
  - 🔔 Belfry
  - 🍞 Refectory
  - 📜 Scriptorium
  - 🌿 Herb Garden
  - 🍯 Apiary
  - 💊 Infirmary
  - 📚 Library
  - 🍎 Orchard
  - 🍇 Vineyard
  - 🚪 Gatehouse
  - 💤 Dormitory
  - 🍳 Kitchen
  - 🗿 Tomb
  - 🌾 Mill
  - 🎹 Parlor
  - 🧀 Larder

evidence:
  - 📿 Rosary
  - 📕 Tome
  - 🍄 Mushroom
  - 🏮 Lantern
  - 🍷 Goblet
  - 🏺 Jug
  - 🔑 Key
  - ⏳ Hourglass
  - 🧊 Icicle

intros:
  - "{victim} came for a week of silence, and has been granted rather more."
  - "The bell rang thirteen at midnight. By morning prayers, {victim} was past praying for."
  - "{victim} had just declared the famous relic to be a chicken bone. Not everyone was grateful."
  - "Snow has closed the pass, and no tracks lead away from the walls. Whoever killed {victim} is still inside."
  - "{victim} overheard a confession on Sunday and did not live to repeat it."
  - "A page is missing from the abbey's oldest book. One corner of it is in the hand of the late {victim}."
  - "The pilgrims all vowed to give up something. One of them gave up {victim}."
