// See sources.ts for the `@@` conditions, the `@` labels and the `$` names.

const queue = `
class Queue:
    def __init__(self):
@@ rings
        self._n = $capacity
        self._slots = [None] * $room
@@ ring
        self._$pk = $startPk
        self._$kk = $startKk
@@ count|flag
        $stored = 0
@@ ring

    def is_empty(self):
        return $isEmpty

    def is_full(self):
        return $isFull

    def at(self, i):
        return self._slots[$nth]

    def size(self):
@@ flag
        if self.is_full():
            return self._n
@@ reset
        if self.is_empty():
            return 0
@@ ring !usual
        return $size
@@ usual !negative-size
        if self._$kk < self._$pk:
            return self._$kk + self._n - self._$pk
        return self._$kk - self._$pk
@@ negative-size
        return self._$kk - self._$pk @bug
@@ counted-ring
        self._$kk, self._length = -1, 0

    def is_full(self):
        return self._length == self._n

    def at(self, i):
        first = (self._$kk + self._n - self._length + 1) % self._n
        return self._slots[(first + i) % self._n]
@@ deque
        self._slots = deque()

    def size(self):
        return len(self._slots)

    def at(self, i):
        return self._slots[i]
@@ shift
        self._slots = [None] * (COLS * ROWS)
        self._length = 0

    def at(self, i):
        return self._slots[self._length - 1 - i]
@@ counted-ring|shift

    def size(self):
        return self._length
@@ grow

    def grow(self):
        total = self.size()
        bigger = [None] * (2 * self._n$shift)
        for i in range(total):
            bigger[i$shift] = self.at(i) @queue.copy
        self._slots, self._n = bigger, 2 * self._n
@@ grow ring
        self._$pk = $grownPk
        self._$kk = total$past @queue.grow
@@ grow counted-ring
        self._$kk = total - 1 @queue.grow
@@

    def enqueue(self, item):
@@ grow|refuse
        if self.is_full(): @queue.full
@@ grow
            self.grow()
@@ refuse
            return
@@ reset
        if self.is_empty():
            self._$pk = $base @queue.start
@@ next
        self._slots[self._$kk] = item @queue.write queue.full
@@ counted-ring
        self._length = min(self._length + 1, self._n) @queue.full
@@ rings !no-modulo
        self._$kk = $nextKk @queue.rear
@@ no-modulo
        self._$kk = self._$kk + 1 @queue.rear bug
@@ rings !next
        self._slots[self._$kk] = item @queue.write
@@ count|flag
        $stored = $added @queue.added
@@ deque
        self._slots.append(item) @queue.write
@@ shift
        self._length += 1 @queue.length
        for i in range(self._length - 1, 0, -1):
            self._slots[i] = self._slots[i - 1] @queue.copy
        self._slots[0] = item @queue.write
@@

    def dequeue(self):
@@ before
        self._$pk = $nextPk @queue.front
@@ ring
        item = self._slots[self._$pk] @queue.read
@@ reset
        if self._$pk == self._$kk:
            self._$pk = self._$kk = $startPk @queue.reset
        else:
            self._$pk = $nextPk @queue.front
@@ next|last !reset|no-modulo
        self._$pk = $nextPk @queue.front
@@ ring no-modulo
        self._$pk = self._$pk + 1 @queue.front bug
@@ count|flag
        $stored = $removed @queue.removed
@@ counted-ring
        item = self.at(0) @queue.read
        self._length -= 1 @queue.length
@@ deque
        item = self._slots.popleft() @queue.read
@@ shift
        self._length -= 1
        item = self._slots[self._length] @queue.read
@@
        return item`;

const game = `
from random import randrange
@@ deque
from collections import deque
@@

COLS, ROWS = $cols, $rows
EMPTY, FOOD, SNAKE = 0, 1, 2
MOVES = {"U": (0, -1), "R": (1, 0), "D": (0, 1), "L": (-1, 0)}
${queue}

def index(cell):
    return cell[1] * COLS + cell[0]

def mark(i, value):
    global free
    free += (value == EMPTY) - (grid[i] == EMPTY)
    grid[i] = value

def draw(cell, char):
    screen[index(cell)] = char

def hits_snake(cell):
@@ by-map
    return grid[index(cell)] == SNAKE and cell != snake.at(0) @map.read:move
@@ by-screen
    return screen[index(cell)] in "O@" and cell != snake.at(0) @screen.read
@@ by-scan
    for i in range(1, snake.size()):
        if snake.at(i) == cell: @scan.compare
            return True
    return False
@@

def is_free(i):
@@ !food-on-snake
    return grid[i] == EMPTY @map.read
@@ food-on-snake
    return True @bug
@@

def place_food():
    wanted = min(3, free)
@@ deal
    deck = list(range(COLS * ROWS)) @deck.fill
    for i in range(COLS * ROWS):
        if not is_free(i):
            deck[i] = -1 @deck.mark
    i, j = 0, COLS * ROWS - 1
    while i <= j:
        if deck[i] != -1:
            i += 1 @deck.front
        elif deck[j] == -1:
            j -= 1 @deck.back
        else:
            deck[i], deck[j] = deck[j], deck[i] @deck.pack
    live = i @deck.count
    while len(food) < wanted:
        j = randrange(live) @random
        deck[j], deck[live - 1] = deck[live - 1], deck[j] @deck.swap
        live -= 1 @deck.shrink
        cell = (deck[live] % COLS, deck[live] // COLS)
@@ retry
    while len(food) < wanted:
        cell = (randrange(COLS), randrange(ROWS)) @random
        if not is_free(index(cell)): @retry.accept
            continue @retry.reject
@@
        food.append(cell)
        mark(index(cell), FOOD) @map.write:food
        draw(cell, "*") @screen.draw:food

def tick(move):
    global head, dx, dy, score
    if MOVES[move] != (-dx, -dy):
        dx, dy = MOVES[move]
    cell = x, y = head[0] + dx, head[1] + dy @aim
    if x < 0 or x >= COLS or y < 0 or y >= ROWS or hits_snake(cell):
        return "over" @crash
    eats = cell in food
    draw(head, "O") @screen.draw:neck
@@ !refuse
    if not eats:
@@ refuse
    if not eats or snake.is_full(): @queue.full:tail
@@
        tail = snake.dequeue()
        mark(index(tail), EMPTY) @map.write:tail
        draw(tail, " ") @screen.draw:tail
    head = cell
    snake.enqueue(head)
@@ !swapped-index
    mark(y * COLS + x, SNAKE) @map.write:head
@@ swapped-index
    mark(x * COLS + y, SNAKE) @map.write:head bug
@@
    draw(head, "@") @screen.draw:head
@@ paint-all
    for i in range(snake.size()):
        draw(snake.at(i), " ") @screen.draw:erase
    for i in range(snake.size()):
        draw(snake.at(i), "@" if snake.at(i) == head else "O") @screen.draw:redraw
@@
    if eats:
        food.remove(head)
        score += 1 @eat
        if free == 0 and not food:
            return "won" @win
        if not food:
            place_food()
@@ linear
    if snake.is_full():
        return "broken" @bug
@@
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

export const python = { game, queue };
