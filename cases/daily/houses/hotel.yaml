name: The Grand Meridian Hotel

rooms:
  - 🎹 Parlor
  - 🧳 Lobby
  - 💃 Ballroom
  - 🎰 Casino
  - 🍳 Kitchen
  - 🏊 Pool
  - 👑 Suite
  - ☕ Tearoom
  - 🚗 Garage
  - 💼 Office
  - 🌴 Atrium
  - 💰 Vault
  - 🧥 Cloakroom
  - 🧖 Hammam
  - 🎷 Nightclub
  - 🍹 Rooftop Bar
  - 🎳 Arcade

evidence:
  - 🍾 Magnum
  - 🔔 Gong
  - 🧊 Ice Block
  - 🍸 Martini
  - 👠 Stiletto
  - 🧯 Extinguisher
  - 🪒 Razor
  - 📞 Telephone
  - 🦞 Lobster

intros:
  - "{victim} asked to be woken at seven. The porter has done his best."
  - "The register shows that {victim} checked in on Tuesday. Somebody else arranged the checking out."
  - "When the band struck up at midnight, {victim} had promised the dance to three people. Two of them are still waiting."
  - "{victim} had complained about the soup, the sheets and the other guests. One of them took it personally."
  - "A telegram came for {victim}: LEAVE AT ONCE. It was delivered an hour too late."
  - "The lights failed for four minutes during the gala. {victim} was the only guest not to remark on it."
  - "{victim} broke the bank on Friday night and was in no state to collect on Saturday."
