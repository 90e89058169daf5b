title: The scratch card
task: Work out the card's expected value. `answer` with it, and say whether to buy, which is wise only if it beats the price.
world:
  maze: |
    ############
    # . .  o . #
    #.  . .  . #
    # o.  . .  #
    #.  .  . o.#
    # .  .  .  #
    ############
  pac: {x: 1, y: 1, facing: right}
hidden:
  - maze: |
      ##########
      # ... ...#
      #........#
      #.. .....#
      #..... ..#
      ##########
  - maze: |
      ########
      # o  o #
      #o  . o#
      # o  o #
      #o .  o#
      ########
  - maze: |
      ###############
      #             #
      #             #
      #         o   #
      #             #
      #             #
      ###############
commands: [tile, dots, mark]
budget: 2
goal:
  - {answer: key.js, part: expected, text: Find the expected value of one card}
  - {answer: key.js, part: buy, text: "Say whether to buy: true or false"}
stars:
  - statements: 24
try: Copy the example into the editor, and print `won` divided by the number of cards. Try 10 cards, then 5,000. Which comes closer to your answer?
hints:
  - "`chance` is a linear search that counts. Go through `squares()`, and add 1 whenever `tile(square) === kind`."
  - Divide the count by `squares().length`, because the empty squares count too. Then there are two prizes to multiply and add.
  - 'Return `count / squares().length`. The blanks are `10 * chance("dot") + 50 * chance("energizer")` and `expected > price`.'
moments:
  - {text: "The 20 winning squares look like plenty. Yet 17 of them only give your 10 points back.", code: winners.js, tick: 0, output: "20", marks: [7, 1]}
mistakes:
  - code: winners-only.js
    when: {hidden: false, answer.expected: 16}
    say: 16 is the average of the winning squares only. Divide by all the squares, empty ones too.
  - code: no-dividing.js
    when: {hidden: false, answer.expected: 320}
    say: 320 is every prize on the card added up, but you scratch just one square. A chance is the count divided by all the squares.
  - code: "answer({expected: 17 / 50 + 3 / 50, buy: false})"
    when: {hidden: false, answer.expected: 0.4}
    say: 0.4 is the chance of winning something. Multiply each chance by its prize before you add.
  - code: "answer({expected: 6.4, buy: false})"
    when: {hidden: true, not: {uses: tile}}
    say: This is a different card. Let your program count the squares.
  - code: never-buy.js
    when: {hidden: true, answer.expected: 17.5, answer.buy: false}
    say: This card is a misprint that pays 17.5 on average, so it really is worth 10. Compare `expected` with `price`.
  - code: usually-wins.js
    when: {answer.expected: ..10, answer.buy: true}
    say: This card pays {{answer.expected}} on average, and costs 10. However often it wins, you lose in the long run.
claims:
  - {answer.expected: 6.4, answer.buy: false}
  - {code: 'answer(dots().filter((place) => tile(place) === "dot").length)', answer: 17}
  - {code: eyes-on-dots.js, passed: true}
teacher:
  aim: Calculate an expected value from counted probabilities, and use it to judge a game of chance.
  minutes: 20
  topics: [probability, expected value, simulation, gambling]
  needs: [the-sequel, searching-a-list]
  note: >-
    The shown card pays 6.4, so the seller keeps 36% in the long run. One hidden card wins 7 times in 8 and still loses money:
    ask why a seller would call your money back a win, and why a card would borrow a character from a game of skill.
    Gambling may be a sore subject in some homes.
