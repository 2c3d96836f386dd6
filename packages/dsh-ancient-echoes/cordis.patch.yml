- insert:
    - id: dsh-ancient-echoes
      name: dsh-ancient-echoes
