# A configuration for lichess-bot. docs/protocols.md says where the engine goes.
token: "YOUR_TOKEN"
url: "https://lichess.org/"

engine:
  dir: "./engines/"
  # A copy of the binary, or a link to it. Under this name it speaks UCI.
  name: "reversi-uci"
  protocol: "uci"
  ponder: true
  # lichess-bot stops at an option that the engine does not declare, such as SyzygyPath.
  uci_options:
    Move Overhead: 100
    Threads: 2
    Hash: 128
    UCI_ShowWDL: true
    Network: "level6"

move_overhead: 2000

challenge:
  concurrency: 1
  variants:
    - standard
  time_controls:
    - bullet
    - blitz
    - rapid
    - classical
  modes:
    - casual
    - rated
