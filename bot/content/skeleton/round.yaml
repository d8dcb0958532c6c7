  # Round $round
  - star: $star
    statements:
      - gist: TODO A headline
        text: >-
          TODO 25 to 60 words that make sense in any order within the round.
        $wiring
      - gist: TODO Another headline
        text: >-
          TODO Provoke $neighbour by name, and hint at their Secret.
        leads: [$neighbour-$round]
    secret:
      id: $suspect-$round
      topic: TODO Topic
      text: >-
        TODO What they must admit when asked about the topic.
      # At least 12 in all. A keyword can only mean this topic; a loose term has an everyday sense.
      keywords: [TODO 1, TODO 2, TODO 3, TODO 4, TODO 5, TODO 6, TODO 7, TODO 8]
      loose: [TODO 9, TODO 10, TODO 11, TODO 12]
      $secret_wiring
