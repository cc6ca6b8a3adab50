import { queueCode } from '../queue.js';
import type { GameSpec } from '../spec.js';
import { code, on } from '../template.js';

const HITS_SNAKE = {
  map: `return grid[index(cell)] == SNAKE and cell != snake.at(0) ${on('map.read:move')}`,
  screen: `return screen[index(cell)] in "O@" and cell != snake.at(0) ${on('screen.read')}`,
  scan: code`
    for i in range(1, snake.size()):
        if snake.at(i) == cell: ${on('scan.compare')}
            return True
    return False`,
};

/** Each ends inside a loop, with a `cell` for the next food. */
const CHOOSE_CELLS = {
  deal: code`
    deck = list(range(COLS * ROWS)) ${on('deck.fill')}
    for i in range(COLS * ROWS):
        if not is_free(i):
            deck[i] = -1 ${on('deck.mark')}
    i, j = 0, COLS * ROWS - 1
    while i <= j:
        if deck[i] != -1:
            i += 1 ${on('deck.front')}
        elif deck[j] == -1:
            j -= 1 ${on('deck.back')}
        else:
            deck[i], deck[j] = deck[j], deck[i] ${on('deck.pack')}
    live = i ${on('deck.count')}
    while len(food) < wanted:
        j = randrange(live) ${on('random')}
        deck[j], deck[live - 1] = deck[live - 1], deck[j] ${on('deck.swap')}
        live -= 1 ${on('deck.shrink')}
        cell = (deck[live] % COLS, deck[live] // COLS)`,
  retry: code`
    while len(food) < wanted:
        cell = (randrange(COLS), randrange(ROWS)) ${on('random')}
        if not is_free(index(cell)): ${on('retry.accept')}
            continue ${on('retry.reject')}`,
};

const MARK = `mark(y * COLS + x, SNAKE) ${on('map.write:head')}`;
const WRONG_MARK = `mark(x * COLS + y, SNAKE) ${on('map.write:head', 'bug')}`;

const REPAINT = code`
  for i in range(snake.size()):
      draw(snake.at(i), " ") ${on('screen.draw:erase')}
  for i in range(snake.size()):
      draw(snake.at(i), "@" if snake.at(i) == head else "O") ${on('screen.draw:redraw')}`;

const STOP_WHEN_FULL = code`
  if snake.is_full():
      return "broken" ${on('bug')}`;

export const pythonGame = ({ cols, rows, collision, placement, paint, bug, queue }: GameSpec): string => code`
  from random import randrange
  ${queue.storage === 'deque' && 'from collections import deque'}

  COLS, ROWS = ${cols}, ${rows}
  EMPTY, FOOD, SNAKE = 0, 1, 2
  MOVES = {"U": (0, -1), "R": (1, 0), "D": (0, 1), "L": (-1, 0)}

  ${queueCode(queue)}

  def index(cell):
      return cell[1] * COLS + cell[0]

  def mark(i, value):
      global free
      free += (value == EMPTY) - (grid[i] == EMPTY)
      grid[i] = value

  def draw(cell, char):
      screen[index(cell)] = char

  def hits_snake(cell):
      ${HITS_SNAKE[collision]}

  def is_free(i):
      ${bug === 'food-on-snake' ? `return True ${on('bug')}` : `return grid[i] == EMPTY ${on('map.read')}`}

  def place_food():
      wanted = min(3, free)
      ${CHOOSE_CELLS[placement]}
          food.append(cell)
          mark(index(cell), FOOD) ${on('map.write:food')}
          draw(cell, "*") ${on('screen.draw:food')}

  def tick(move):
      global head, dx, dy, score
      if MOVES[move] != (-dx, -dy):
          dx, dy = MOVES[move]
      cell = x, y = head[0] + dx, head[1] + dy ${on('aim')}
      if x < 0 or x >= COLS or y < 0 or y >= ROWS or hits_snake(cell):
          return "over" ${on('crash')}
      eats = cell in food
      draw(head, "O") ${on('screen.draw:neck')}
      ${queue.storage === 'linked' && 'snake.enqueue(cell)'}
      ${queue.overflow === 'refuse' ? `if not eats or snake.is_full(): ${on('queue.full:tail')}` : 'if not eats:'}
          tail = snake.dequeue()
          mark(index(tail), EMPTY) ${on('map.write:tail')}
          draw(tail, " ") ${on('screen.draw:tail')}
      head = cell
      ${queue.storage !== 'linked' && 'snake.enqueue(head)'}
      ${bug === 'swapped-index' ? WRONG_MARK : MARK}
      draw(head, "@") ${on('screen.draw:head')}
      ${paint === 'all' && REPAINT}
      if eats:
          food.remove(head)
          score += 1 ${on('eat')}
          if free == 0 and not food:
              return "won" ${on('win')}
          if not food:
              place_food()
      ${queue.fullTest === 'linear' && STOP_WHEN_FULL}
      return "alive"

  grid = [EMPTY] * (COLS * ROWS)
  screen = [" "] * (COLS * ROWS)
  snake, food = Queue(), []
  free, score, dx, dy = COLS * ROWS, 0, 1, 0
  for x in range(min(4, COLS - 1)):
      head = (x, ROWS // 2)
      snake.enqueue(head)
      mark(index(head), SNAKE)
      draw(head, "O")
  draw(head, "@")
  place_food()

  for move in "RRUULL":
      status = tick(move)
      for y in range(ROWS):
          print("|" + "".join(screen[y * COLS:(y + 1) * COLS]) + "|")
      print(status, score, snake.size())
      if status != "alive":
          break`;
