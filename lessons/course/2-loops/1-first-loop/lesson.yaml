title: Again and again
task: Fill the three blanks, so that Pac-Man runs down the stairs and stops on the flag.
world:
  maze: |
    ########################
    # ######################
    # ######################
    #   ..##################
    #####...################
    #######...##############
    #########...############
    ###########...##########
    #############...########
    ###############...######
    #################...####
    ###################...##
    #####################..#
    ########################
  pac: {x: 3, y: 3, facing: right}
  ghosts: [{name: blinky, x: 1, y: 1, heading: down}]
  schedule: [0]
worlds:
  uphill:
    maze: |
      #######
      #####.#
      #####.#
      ####..#
      ####.##
      ###..##
      ###.###
      ##..###
      ##.####
      # .####
      #######
    pac: {x: 1, y: 9, facing: right}
    ghosts: []
targets: false
goal:
  - {end: [17, 10], text: Stop on the flag}
  - free
  - uses: loop
stars: [no-bumps]
try: Make the loop repeat just once, then twice, then three times. Watch the yellow route grow by one stair each time.
hints:
  - Look at the first stair only. How many steps go right? How many go down?
  - One stair is 2 right and 1 down. Now count how many times Pac-Man must go down to get to the flag.
  - The blanks are 7, 2 and 1.
moments:
  - {text: "Once round the loop, and Pac-Man is up one stair.", world: uphill, tick: 3, pac: [2, 7]}
  - {text: "Four times round, from the same two lines.", world: uphill, tick: 12, pac: [5, 1]}
mistakes:
  - code: for (let i = 0; i < 7; i++) { right(1) down(1) }
    when: {all: [{tick: bump, pac.facing: down, pac: [4, 3]}]}
    say: He tried to go down before the edge of the stair. Count the steps to the right again.
  - code: for (let i = 0; i < 7; i++) { right(2) down(2) }
    when: {bumps: 1.., caughtBy: blinky}
    say: Each bump wastes a moment, so Blinky caught up. Make the moves fit one stair exactly.
  - code: for (let i = 0; i < 6; i++) { right(2) down(1) }
    when: {outcome: finished, bumps: 0, pac.y: 4..9}
    say: Your stair is just right! Now repeat it more times, to get all the way to the flag.
  - code: for (let i = 0; i < 8; i++) { right(2) down(1) }
    when: {pac.y: 11..}
    say: Whoosh, right past the flag! Repeat the loop fewer times.
claims:
  - {code: example, world: uphill, outcome: cleared, bumps: 0}
teacher:
  aim: Spot a repeating piece of a route, and repeat it with a for loop.
  minutes: 5
  topics: [loops, patterns]
  needs: [turning-corners]
  note: Do not unpack the loop's first line yet, because the last lesson of this chapter does. Clap a short rhythm four times, and ask for the briefest way to describe it.
