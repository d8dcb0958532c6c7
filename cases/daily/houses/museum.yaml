name: The Aldgate Museum

rooms:
  - 🦕 Fossil Hall
  - 🎨 Gallery
  - 📜 Archive
  - ☕ Café
  - 💎 Treasury
  - 🔭 Observatory
  - 🪐 Planetarium
  - 🎁 Shop
  - 🔬 Laboratory
  - 💰 Vault
  - 🐫 Egypt Room
  - 🧰 Workshop
  - 🧳 Basement
  - ⛲ Rotunda
  - 🧭 Map Room
  - 🦋 Insect Room
  - 🐠 Aquarium

evidence:
  - 🏺 Vase
  - 🦴 Jawbone
  - 🗿 Idol
  - 🔱 Trident
  - 🐚 Conch
  - 🌑 Meteorite
  - 🦷 Tusk
  - 👺 Mask
  - 🔮 Orb
  - 🥚 Egg

intros:
  - "The night guard counted one more mummy than usual. It was {victim}."
  - "{victim} was about to name the forgery in the collection, and got as far as “Ladies and gentlemen.”"
  - "The curse promised doom to whoever opened the casket. In the case of {victim}, it had help."
  - "The alarms rang at midnight, yet nothing was taken except the life of {victim}."
  - "{victim} had offered the museum a fortune, and was to sign the papers in the morning."
  - "The private view had champagne, speeches and one exhibit that was not in the catalog: {victim}."
  - "{victim} always wished to end up in a museum, though perhaps not so soon."
