    secret:
      id: $id
      topic: TODO Topic
      text: >-
        TODO What they must admit when asked about the topic.
      # What people will type: 3 or more in all. A term with an everyday sense too goes in `loose`.
      keywords: [TODO word, TODO synonym, TODO phrase]
      loose: []
      $clue
