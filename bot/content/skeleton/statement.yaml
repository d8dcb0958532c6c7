      - gist: TODO $gist
        text: >-
          TODO $text
        $keys
