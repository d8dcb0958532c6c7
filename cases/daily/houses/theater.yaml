name: The Orpheum Theater

rooms:
  - 🎭 Auditorium
  - 🌹 Balcony
  - 🎫 Box Office
  - 🍿 Foyer
  - 🌿 Greenroom
  - 🎺 Orchestra
  - 👗 Wardrobe
  - 💄 Vanity Room
  - 🎨 Studio
  - 🧥 Cloakroom
  - 🎹 Parlor
  - 📦 Prop Room
  - 🚪 Trap Room
  - 🍸 Lounge
  - 🩰 Dance Hall
  - 🎼 Music Room

evidence:
  - 🎻 Violin
  - 💐 Garland
  - 👑 Tiara
  - 👺 Mask
  - 🥁 Kettledrum
  - 🎷 Saxophone
  - 🎸 Lute
  - 🎤 Microphone
  - 🧯 Extinguisher

intros:
  - "{victim} died in the third act, as rehearsed, and then missed the curtain call."
  - "{victim} had already written tomorrow's review. Someone in the company had already read it."
  - "Somebody whistled backstage on opening night. By the interval, {victim} had paid for it."
  - "{victim} meant to close the show on Saturday. The show will now go on."
  - "The understudy knew every line a week before {victim} was found. Then again, so did everyone."
  - "The conjuror made {victim} vanish at nine. The reappearance, at ten, was not part of the act."
  - "The applause lasted six minutes: just long enough for nobody to hear {victim} call for help."
