name: Wexcombe College

rooms:
  - 📚 Library
  - 🔬 Laboratory
  - ⛪ Chapel
  - 🚣 Boathouse
  - 🔭 Observatory
  - 🌳 Quad
  - 🍞 Refectory
  - 💤 Dormitory
  - 🎼 Music Room
  - 🤺 Gymnasium
  - 📜 Archive
  - 🎓 Exam Hall
  - 🔔 Tower
  - 🎹 Parlor
  - 📖 Study
  - 💊 Infirmary
  - 🍷 Wine Cellar

evidence:
  - 🏏 Cricket Bat
  - 🌍 Globe
  - 🏆 Trophy
  - 📕 Lexicon
  - 🧲 Magnet
  - 🧮 Abacus
  - 🍎 Apple
  - 📏 Yardstick
  - 🎻 Violin
  - 🏺 Urn

intros:
  - "{victim} had a proof that would ruin three careers. It will now be published posthumously."
  - "The lecture on the perfect murder was well attended. {victim}, who gave it, had one attentive listener."
  - "{victim} held the casting vote for the new Master. The election has been postponed."
  - "Tomorrow's examination paper has vanished, and {victim} is in no position to set another."
  - "The gates were locked at ten, as they have been since 1482. {victim} was alive at five past."
  - "{victim} found the same paragraph in two different theses, and unwisely mentioned it at dinner."
  - "At the Founder's Feast they drink to absent friends. This year {victim} qualified just in time."
